"""What a solver has pencilled in so far, and how to say it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import prod

from wordgames._util.phrases import listing
from wordgames.letters import Letters

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
FEW = 4  # so many letters are easier to name than those ruled out


def ordinal(place: int) -> str:
    """Name a place, counting from 0, as in "first" or "12th"."""
    if place < len(ORDINALS):
        return ORDINALS[place]
    number = place + 1
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


@dataclass
class Notes:
    """The letters that each place may still hold. Notes are replaced, never changed."""

    allowed: list[frozenset[str]]
    letters: Letters
    _marks: dict[str, list[bool | None]] = field(default_factory=dict, compare=False)

    @classmethod
    def blank(cls, length: int, alphabet: Iterable[str], letters: Letters) -> Notes:
        """Allow every letter in every place."""
        return cls([frozenset(map(letters.plain, alphabet))] * length, letters)

    @property
    def size(self) -> int:
        return prod(map(len, self.allowed))

    @property
    def settled(self) -> int:
        """Count the places that have one letter left."""
        return sum(len(place) == 1 for place in self.allowed)

    def marks(self, probe: str) -> list[bool | None]:
        """Mark each letter: True for a hit, False for a miss, None if not known yet."""
        if probe not in self._marks:
            marks: list[bool | None] = []
            for letter, allowed in zip(probe, self.allowed, strict=True):
                if letter not in allowed:
                    marks.append(False)
                elif len(allowed) == 1:
                    marks.append(True)
                else:
                    marks.append(None)
            self._marks[probe] = marks
        return self._marks[probe]

    def open_places(self, probe: str) -> list[int]:
        return [place for place, mark in enumerate(self.marks(probe)) if mark is None]

    def keeping(self, kept: Mapping[int, Iterable[str]]) -> Notes:
        """Return new notes in which some places hold only these letters."""
        allowed = list(self.allowed)
        for place, letters in kept.items():
            allowed[place] = allowed[place].intersection(letters)
        return Notes(allowed, self.letters)

    def striking(self, struck: Mapping[int, Iterable[str]]) -> Notes:
        """Return new notes in which some places no longer hold these letters."""
        kept = {place: self.allowed[place].difference(struck[place]) for place in struck}
        return self.keeping(kept)

    def show(self, text: str) -> str:
        return self.letters.show(text)

    def either(self, letters: Iterable[str]) -> str:
        return listing(map(self.show, self.letters.sort(letters)), "or")

    def names(self, probe: str, places: Sequence[int]) -> str:
        """Name some letters of a probe, as in "T and second E", or "T and two Es"."""
        chosen = [probe[place] for place in places]
        names = []
        for place, letter in zip(places, chosen, strict=True):
            if probe.count(letter) == 1:
                names.append(self.show(letter))
            elif probe.count(letter) == chosen.count(letter) == 2:
                names.append(f"two {self.show(letter)}s")
            else:
                names.append(f"{ordinal(probe[:place].count(letter))} {self.show(letter)}")
        return listing(dict.fromkeys(names))

    def known(self, probe: str) -> str:
        """Say what is known of a probe's letters, as in "S hits but its B and Y miss"."""
        parts = []
        for hit, one, several in ((True, "hits", "hit"), (False, "misses", "miss")):
            places = [place for place, mark in enumerate(self.marks(probe)) if mark is hit]
            if places:
                verb = one if len(places) == 1 else several
                parts.append(f"{self.names(probe, places)} {verb}")
        return " but its ".join(parts)

    def letters_left(self) -> list[str]:
        """Return the letters that each place may hold, in alphabetical order."""
        return ["".join(self.letters.sort(place)) for place in self.allowed]

    def pattern(self) -> str:
        """Write the settled letters, as in "S _ E"."""
        return " ".join(self.either(place) if len(place) == 1 else "_" for place in self.allowed)
