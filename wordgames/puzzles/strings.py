"""Every string that fits some clues, found exactly and without listing all strings.

A letter in a place flips the replies of the probes that have it there. Taking those probes as the
bits of a number, a string fits when its letters' numbers, combined by XOR, give the odd probes.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import getitem, xor

from wordgames.errors import TooLargeError
from wordgames.position import Clue
from wordgames.puzzles.notes import Notes

MOST_STATES = 300_000


class Half:
    """Some places of the string, and how many ways they have of flipping each set of replies."""

    def __init__(self, flips: Sequence[dict[str, int]]) -> None:
        self.flips = flips
        self.ways = [{0: 1}]
        for place in flips:
            ways: dict[int, int] = {}
            for bits, letters in Counter(place.values()).items():
                for state, count in self.ways[-1].items():
                    ways[state ^ bits] = ways.get(state ^ bits, 0) + count * letters
                if len(ways) > MOST_STATES:
                    raise TooLargeError(
                        "These clues are too many and too long to try on every string. "
                        "Give fewer, or a list of words to choose from."
                    )
            self.ways.append(ways)

    def uses(self, endings: Mapping[int, int]) -> list[Counter[str]]:
        """Count the strings with each letter in each place, given the ways to finish each state."""
        uses = [Counter[str]() for _ in self.flips]
        for place in reversed(range(len(self.flips))):
            ways = self.ways[place]
            earlier = Counter[int]()
            for letter, bits in self.flips[place].items():
                for state, count in endings.items():
                    if state ^ bits in ways:
                        uses[place][letter] += ways[state ^ bits] * count
                        earlier[state ^ bits] += count
            endings = earlier
        return uses

    def spellings(self, state: int, length: int) -> Iterator[str]:
        """Yield each way to fill the first `length` places that flips just these replies."""
        if length == 0:
            yield ""
            return
        for letter, bits in self.flips[length - 1].items():
            if state ^ bits in self.ways[length - 1]:
                yield from (start + letter for start in self.spellings(state ^ bits, length - 1))


class Fitting:
    """The strings that fit the clues, among those that the notes allow."""

    def __init__(self, notes: Notes, clues: Sequence[Clue]) -> None:
        flips = [dict.fromkeys(sorted(allowed), 0) for allowed in notes.allowed]
        self.odd = sum(1 << number for number, (_, reply) in enumerate(clues) if reply == "odd")
        for number, (probe, _) in enumerate(clues):
            for place, letter in zip(flips, probe, strict=True):
                if letter in place:
                    place[letter] |= 1 << number
        middle = len(flips) // 2
        self.left = Half(flips[:middle])
        self.right = Half(flips[middle:])
        # A probe would have won, whatever the number of its hits.
        self.probes = {
            probe
            for probe, _ in clues
            if False not in notes.marks(probe)
            and reduce(xor, map(getitem, flips, probe)) == self.odd
        }
        left = self.left.ways[-1]
        right = self.right.ways[-1]
        self.states = [state for state in left if state ^ self.odd in right]  # of the left half
        self.count = sum(left[s] * right[s ^ self.odd] for s in self.states) - len(self.probes)

    def letters(self) -> list[frozenset[str]]:
        """Return, for each place, the letters that some fitting string has there."""
        left = self.left.uses({s: self.right.ways[-1][s ^ self.odd] for s in self.states})
        right = self.right.uses({s ^ self.odd: self.left.ways[-1][s] for s in self.states})
        return [
            frozenset(uses - Counter(probe[place] for probe in self.probes))
            for place, uses in enumerate(left + right)
        ]

    def __iter__(self) -> Iterator[str]:
        for state in self.states:
            for start in self.left.spellings(state, len(self.left.flips)):
                for end in self.right.spellings(state ^ self.odd, len(self.right.flips)):
                    if start + end not in self.probes:
                        yield start + end
