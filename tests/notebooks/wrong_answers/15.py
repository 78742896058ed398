from collections import Counter


def recount(position):
    """Forget to skip the letters that have been called."""
    return Counter("".join(position.candidates)).most_common(1)[0][0]


def count_words(position):
    """Count a repeated letter each time."""
    counts = Counter("".join(position.candidates))
    return max(sorted(counts.keys() - position.played), key=counts.get)
