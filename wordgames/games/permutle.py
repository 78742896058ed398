"""Scott Harper's Permutle: Wordle on the permutations of 1 to 7."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, permutations, product

import numpy as np
from numpy.typing import NDArray

from wordgames.errors import IllegalMoveError
from wordgames.game import Symmetry
from wordgames.games.wordle import Wordle
from wordgames.letters import tidy

POINTS = "1234567"
BASE = "12 23 45 56 67"
MNEMONIC = "o---o---o o---o----o---o"
# Reading either path of the base backwards reorders the squares like this.
REVERSALS = ((0, 1, 2, 3, 4), (1, 0, 2, 3, 4), (0, 1, 4, 3, 2), (1, 0, 4, 3, 2))


def relabel(images: Sequence[str], word: str, order: Sequence[int] = REVERSALS[0]) -> str:
    """Replace each point i with `images[i - 1]` in a word's five pairs."""
    pairs = word.translate(str.maketrans(POINTS, "".join(images))).split()
    return " ".join([min(pairs[i], pairs[i][::-1]) for i in order])


class Permutle(Wordle):
    """Play Scott Harper's Wordle on the 5,040 permutations of 1 to 7.

    A permutation is written as what it does to the five pairs 12 23 45 56 67. Each whole pair gets
    a colour, as a letter does in Wordle.

    Parameters
    ----------
    hard : bool or "ultra", default False
        Hard mode, as in `Wordle`.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.Permutle().reply("12 23 45 56 67", "12 23 45 57 67")
    'GGG-G'
    """

    unit = "pair"

    def __init__(self, hard: bool | str = False) -> None:
        super().__init__([relabel(images, BASE) for images in permutations(POINTS)], hard=hard)

    def symbols(self, word: str) -> Sequence[str]:
        return word.split()

    def spell(self, words: Sequence[str]) -> NDArray[np.uint32]:
        return np.array([word.split() for word in words]).astype(np.uint32)

    def read_target(self, text: str) -> str:
        digits = re.sub(r"[\s,;{}()\[\]-]", "", tidy(text))
        if stray := [symbol for symbol in digits if symbol not in POINTS]:
            raise IllegalMoveError(f"Use the digits 1 to 7, not {stray[0]!r}, as in {BASE}.")
        if len(digits) != 10:
            raise IllegalMoveError(f"Type five pairs, as in {BASE}; that was {len(digits)} digits.")
        word = " ".join("".join(sorted(digits[i : i + 2])) for i in range(0, 10, 2))
        self.check_form(word)
        return word

    def check_form(self, word: str) -> None:
        pairs = word.split()
        base = BASE.split()
        for pair in pairs:
            if pair[0] == pair[1]:
                raise IllegalMoveError(f"A pair holds two different digits, unlike {pair}.")
        for i, j in combinations(range(5), 2):
            shared = len(set(base[i]) & set(base[j]))
            if len(set(pairs[i]) & set(pairs[j])) != shared:
                raise IllegalMoveError(
                    f"Not a permutation: pairs {i + 1} and {j + 1} ({pairs[i]} and {pairs[j]}) "
                    f"must share {'exactly one digit' if shared else 'no digit'}."
                )

    def check_lists(self) -> None:
        """Check nothing, since the lists are made from the permutations themselves."""

    def symmetries(self) -> Iterator[Symmetry]:
        """Yield the swaps of two points, and then what fixes the first guess's pairs."""
        for a, b in combinations(POINTS, 2):
            yield partial(relabel, POINTS.translate(str.maketrans(a + b, b + a)))
        opener = self.guesses[0]
        pairs = set(opener.split())
        fixing = [p for p in permutations(POINTS) if set(relabel(p, opener).split()) == pairs]
        for images, order in list(product(fixing, REVERSALS))[1:]:
            yield partial(relabel, images, order=order)
