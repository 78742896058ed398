"""Letter frequencies by list, length and position."""

from collections.abc import Sequence
from typing import Any

from wordgames.errors import check_counts
from wordgames.playing.setups import Words, as_list
from wordgames.playing.views.boards import html
from wordgames.playing.views.boards.controller import Controller, Json
from wordgames.playing.views.boards.controls import Menu
from wordgames.playing.views.boards.menus import GIVEN
from wordgames.words import SHIPPED, WordList

ANY, LAST = "any", "last"


class LetterController(Controller):
    title = "Letter frequencies"

    def __init__(self, words: Words, length: int | str | None, lists: Sequence[str] = SHIPPED):
        named = isinstance(words, str) and words in lists
        self.own = {} if named else {GIVEN: as_list(words)}
        self.lists = [*self.own, *lists]
        self.chosen: Json = {"list": words if named else GIVEN, "length": ANY, "place": ANY}
        check_counts(length=None if length == ANY else length)
        self.choose("length", length or ANY)

    @property
    def words(self) -> WordList:
        return self.own.get(self.chosen["list"]) or as_list(self.chosen["list"])

    def choose(self, name: str, value: Any) -> None:
        """Take a choice, and then move to the nearest length and position that the list has."""
        self.chosen[name] = value
        self.lengths = sorted(set(map(len, self.words)))
        length, place = self.chosen["length"], self.chosen["place"]
        if length != ANY:
            self.chosen["length"] = min(self.lengths, key=lambda n: abs(n - length))
        if place not in (ANY, LAST) and place > self._longest:
            self.chosen["place"] = LAST

    @property
    def _longest(self) -> int:
        return self.lengths[-1] if self.chosen["length"] == ANY else int(self.chosen["length"])

    def menus(self) -> dict[str, Menu]:
        places = [ANY, *range(1, self._longest + 1), LAST]
        return {
            "list": Menu.of("List", self.lists, self.chosen["list"]),
            "length": Menu.of("Length", [ANY, *self.lengths], self.chosen["length"]),
            "place": Menu.of("Position", places, self.chosen["place"]),
        }

    def recipe(self) -> Json | None:
        name, length = self.chosen["list"], self.chosen["length"]
        return None if name == GIVEN else {"mode": "letters", "words": name, "length": length}

    def counts(self) -> list[tuple[str, int]]:
        """Count the letters, the most frequent first."""
        length, place, letters = self.chosen["length"], self.chosen["place"], self.words.letters
        part = {ANY: slice(None), LAST: slice(-1, None)}.get(place) or slice(place - 1, place)
        words = [word[part] for word in self.words if length == ANY or len(word) == length]
        return letters.counts(words).most_common()

    @property
    def caption(self) -> str:
        name, length, place = (self.chosen[key] for key in ("list", "length", "place"))
        name = "your list" if name == GIVEN else name
        return f"Letters of {name}, length {length}, position {place}"

    def body(self, live: bool) -> str:
        counts = self.counts()
        total = sum(count for _, count in counts)
        rows = [(c, n / counts[0][1], f"{n / total:.1%} ({n:,})") for c, n in counts]
        return html.tag(
            "div",
            html.listed([self.words.how_read])
            + html.bars(self.caption, rows, 380)
            + html.warning(self.error),
            kind="wg-explorer",
        )
