"""Random choices that a seed repeats in every version of Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """Make random choices with `random()` alone, the only method that Python promises to keep."""

    def __init__(self, seed: object) -> None:
        self.random = random.Random(str(seed)).random

    def pick(self, items: Sequence[Item]) -> Item:
        """Choose one of the items."""
        return items[int(self.random() * len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """Return the items in a random order."""
        return sorted(items, key=lambda _: self.random())
