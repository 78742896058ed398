"""The best fixed order of hangman's letters, against brute force."""

import random
from itertools import permutations

import pytest

import wordgames as wg
from wordgames.errors import TooLargeError
from wordgames.search import best_order


def total(order, words):
    return sum(1 + max(map(order.index, word)) for word in words)


@pytest.mark.parametrize("alphabet", ["a", "abcdef", "бвгдеж"])
def test_it_is_the_first_of_the_best_of_all_orders(alphabet):
    chance = random.Random(alphabet)
    words = {"".join(chance.choices(alphabet, k=3)) for _ in range(12)}
    least = min((total(order, words), "".join(order)) for order in permutations(alphabet))
    assert best_order(wg.Hangman(words, alphabet)) == least[::-1]


def test_a_large_alphabet_is_refused():
    with pytest.raises(TooLargeError, match="up to 28 letters, not 30"):
        best_order(wg.Hangman(["ab"], "abcdefghijklmnopqrstuvwxyzäöüß"))
