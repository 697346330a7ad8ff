"""Prints the store and the cost of each purchase."""
import sys

for line in sys.stdin:
    day, time, shop, item, cost, payment = line.rstrip("\n").split("\t")
    print(shop, cost, sep="\t")
