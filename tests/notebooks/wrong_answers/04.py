"""Plausible wrong answers to the exercises of "Hangman: V3 and V4"."""

from collections import Counter
from itertools import permutations


def calls(order, word):
    return 1 + max(map(order.index, word))


def gain(order, word):
    """Plays the order backwards, and not inward."""
    return calls(order, word) - calls(order[::-1], word)


def best_by_trying(words):
    """Counts all the orders, and not only the best."""
    orders = list(permutations(set("".join(words))))
    return min(sum(calls(order, word) for word in words) for order in orders), len(orders)


def total_counting_once(words):
    """Is V3 itself."""
    counts = Counter("".join(words))
    order = sorted(sorted(counts), key=counts.get, reverse=True)
    return sum(calls(order, word) for word in words)


words_needed = 250  # twice the words, for half the spread
