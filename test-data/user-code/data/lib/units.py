def per_lap(secs):
    return secs * 2
