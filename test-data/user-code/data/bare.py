def kind(value):
    return type(value).__name__

@outputSchema("text:chararray")
def decoded(raw):
    return raw.tostring().upper()

@outputSchema("near:(low:int, high:int)")
def around(n):
    return n - 1, n + 1

@outputSchema("text:chararray")
def accent(text):
    return text + u"\u00e9"
