import os


@outputSchema("n:int")
def share(n):
    return 12 // n


@outputSchema("n:int")
def word(n):
    return "many"


def leave(n):
    os._exit(7)
