import datetime
import os

calls = 0


@outputSchema("title:chararray")
def title(text):
    os.system("echo not a row")
    return text.title()


@outputSchema("n:int")
def count():
    global calls
    calls += 1
    return calls


def echo(value):
    return repr(value)


@outputSchema("t:datetime")
def later(moment):
    return moment + datetime.timedelta(days=1)


def upper(text):
    return "not the built-in one"
