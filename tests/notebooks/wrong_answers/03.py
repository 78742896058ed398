"""Plausible wrong answers to the exercises of "Letter frequencies"."""

from collections import Counter


def commonest_at(words, index):
    """Counts the letters in every position."""
    return Counter("".join(words)).most_common(1)[0][0]


def order_by_words(words):
    """Still counts a repeated letter twice."""
    counts = Counter("".join(words))
    return "".join(sorted(sorted(counts), key=counts.get, reverse=True))


def without_plurals(words):
    """Takes every word that ends in S for a plural."""
    return [word for word in words if not word.endswith("s")]
