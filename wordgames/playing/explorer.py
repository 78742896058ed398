"""Letter frequencies by list, length and position, in JupyterLab."""

from collections import Counter
from collections.abc import Sequence

import ipywidgets as widgets

from wordgames.playing import pages
from wordgames.playing.setups import Words, as_list
from wordgames.playing.widgets import GIVEN, Live, choice, row
from wordgames.words import SHIPPED

ANY = "any"


class Explorer(Live):
    def __init__(self, words: Words, length: int) -> None:
        named = isinstance(words, str) and words in SHIPPED
        self.lists: dict[str, Sequence[str]] = {} if named else {GIVEN: as_list(words)}
        self.list = choice("List", [*self.lists, *SHIPPED], words if named else GIVEN, self._draw)
        lengths = {*range(2, 16), *map(len, self._words())}
        nearest = min(sorted(set(map(len, self._words()))), key=lambda n: abs(n - length))
        self.length = choice("Length", [ANY, *sorted(lengths)], nearest, self._draw)
        self.place = choice("Position", [ANY, *range(1, max(lengths) + 1), "last"], ANY, self._draw)
        self.view = widgets.HTML(self.still())
        self.box = widgets.VBox([row([self.list, self.length, self.place]), self.view])
        self.box.add_class("wg-explorer")

    def _words(self) -> Sequence[str]:
        if self.list.value not in self.lists:
            self.lists[self.list.value] = as_list(self.list.value)
        return self.lists[self.list.value]

    def counts(self) -> list[tuple[str, int]]:
        """Letters by their occurrences, most first."""
        place = self.place.value
        part = (
            slice(None)
            if place == ANY
            else slice(-1, None)
            if place == "last"
            else slice(place - 1, place)
        )
        letters = "".join(w[part] for w in self._words() if self.length.value in (ANY, len(w)))
        return sorted(Counter(letters).items(), key=lambda item: (-item[1], item[0]))

    def _title(self) -> str:
        return (
            f"Letters of {self.list.value}, length {self.length.value}, position {self.place.value}"
        )

    def still(self) -> str:
        counts = self.counts()
        total = sum(count for _, count in counts)
        rows = [
            (c, count / counts[0][1], f"{count / total:.1%} ({count:,})") for c, count in counts
        ]
        empty = pages.warning("No word has a letter there: choose another length or position.")
        return pages.framed(pages.bars(self._title(), rows, 380) if rows else empty)

    def _draw(self) -> None:
        self.view.value = self.still()

    def __repr__(self) -> str:
        return f"{self._title()}: {', '.join(f'{c} {count:,}' for c, count in self.counts())}"
