import os


@outputSchema("n:int")
def share(n):
    if n == 0:
        raise ValueError("nobody to share with")
    return 12 // n


@outputSchema("n:int")
def word(n):
    return "many"


def leave(n):
    os._exit(7)
