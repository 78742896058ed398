"""Letter frequencies by list, length and position."""

from collections.abc import Sequence
from typing import Any

from wordgames.errors import check_counts
from wordgames.playing.setups import Words, as_list
from wordgames.playing.views.boards import html
from wordgames.playing.views.boards.controller import Controller, Json
from wordgames.playing.views.boards.controls import Menu
from wordgames.playing.views.boards.menus import GIVEN, SITE_LISTS, shipped_name
from wordgames.words import SHIPPED, WordList

ANY = "any"
LAST = "last"


class LetterController(Controller):
    title = "Letter frequencies"

    def __init__(self, words: Words, length: int | str | None, lists: Sequence[str] = SHIPPED):
        check_counts(length=None if length == ANY else length)
        name = shipped_name(words)
        self.own = {} if name in lists else {GIVEN: as_list(words)}
        self.lists = [*self.own, *lists]
        self.chosen: Json = {"list": GIVEN if self.own else name, "length": ANY, "place": ANY}
        self.choose("length", length or ANY)

    @property
    def words(self) -> WordList:
        name = self.chosen["list"]
        return self.own[GIVEN] if name == GIVEN else as_list(name)

    def choose(self, name: str, value: Any) -> None:
        """Take a choice, and then move to the nearest length and position that the list has."""
        self.chosen[name] = value
        self.lengths = sorted(set(map(len, self.words)))
        length = self.chosen["length"]
        if length != ANY:
            self.chosen["length"] = min(self.lengths, key=lambda n: abs(n - length))
        place = self.chosen["place"]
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
        if self.chosen["list"] not in SITE_LISTS:
            return None
        recipe = {"mode": "letters", "words": self.chosen["list"], "length": self.chosen["length"]}
        if self.chosen["place"] != ANY:
            recipe["place"] = self.chosen["place"]
        return recipe

    def counts(self) -> list[tuple[str, int]]:
        """Count the letters, the most frequent first."""
        length = self.chosen["length"]
        place = self.chosen["place"]
        if place == ANY:
            part = slice(None)
        elif place == LAST:
            part = slice(-1, None)
        else:
            part = slice(place - 1, place)
        words = [word[part] for word in self.words if length == ANY or len(word) == length]
        return self.words.letters.counts(words).most_common()

    @property
    def caption(self) -> str:
        chosen = self.chosen
        name = "your list" if chosen["list"] == GIVEN else chosen["list"]
        return f"Letters of {name}, length {chosen['length']}, position {chosen['place']}"

    def body(self, live: bool) -> str:
        counts = self.counts()
        total = sum(count for _, count in counts)
        most = counts[0][1]
        rows = [
            (letter, count / most, f"{count / total:.1%} ({count:,})") for letter, count in counts
        ]
        parts = [
            html.listed([self.words.how_read]),
            html.bars(self.caption, rows, width=380),
            html.warning(self.error),
        ]
        return html.tag("div", "".join(parts), kind="wg-explorer")
