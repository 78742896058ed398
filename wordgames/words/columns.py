"""A column of a file, and what its cells hold."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from wordgames.words.wordlist import is_word

Choice = str | int | None
Item = TypeVar("Item")

HEADINGS = {"word", "words", "wordlist", "word list", "lemma", "headword", "spelling", "spellings",
            "vocabulary", "wort", "wörter", "mot", "mots", "palabra", "palabras", "ord", "parola",
            "woord", "слово", "λέξη"}  # fmt: skip
ARTICLES = "the|der|die|das|le|la|les|un|une|el|los|las|il|lo|gli|de|het|en|ett|o|os|as"
ARTICLE = re.compile(rf"^(?:(?:{ARTICLES}) |l['’])(?=[^\W\d]+$)", re.IGNORECASE)
GRAMMAR = re.compile(
    rf"\b({ARTICLES}|an?|to|for|from|by|of|or|in|it|is|that|with|eine?|una)\b", re.IGNORECASE
)
BULLET = re.compile(r"^\s*(\(?\d+[.)]\s*(?=\D)|([-*•–☐]\s+|\[[ x]\]\s+|[a-z]\)\s+)+)")


@dataclass(eq=False)
class Column:
    """A run of cells that may be the words. `table` is its sheet or variable, if it has one."""

    cells: list[str]
    heading: str = ""
    number: int = 1
    table: str = ""

    @cached_property
    def entries(self) -> list[str]:
        """What the cells hold, less bullets and articles. A cell may hold a list of words."""
        cells = [cell if cell.isalpha() else undecorated(cell) for cell in self.cells if cell]
        some = sample(cells)
        if 4 * sum(bool(ARTICLE.match(cell)) for cell in some) >= len(some):
            cells = [ARTICLE.sub("", cell) for cell in cells]
        else:
            in_runs = sum(len(pieces(cell)) for cell in some if _is_run(cell))
            if 2 * in_runs > len(pieces(" ".join(some))):
                cells = [", ".join(pieces(cell)) if _is_run(cell) else cell for cell in cells]
        return [word for cell in cells for word in _listed(cell)]

    @cached_property
    def words(self) -> list[str]:
        return [entry.lower() for entry in sample(self.entries) if is_word(entry)]

    @cached_property
    def headed(self) -> bool:
        return names_words(self.heading)

    @property
    def is_wordy(self) -> bool:
        return 2 * len(self.words) > len(sample(self.entries))

    @property
    def repeats(self) -> bool:
        """Terms, parts of speech and other labels repeat; the words of a list do not."""
        return 2 * len(set(self.words)) <= len(self.words)

    @property
    def names(self) -> list[str]:
        """What `--column` may call it, the handiest first."""
        names = [self.table, self.heading, f"{self.table}/{self.number}", str(self.number)]
        return [name for name in names if name and not name.startswith("/")]


def _is_run(cell: str) -> bool:
    """Whether a cell is several words, and no sentence."""
    words = pieces(cell)
    plain = 5 * sum(map(is_word, words)) > 3 * len(words)
    return len(words) > 1 and plain and not GRAMMAR.search(cell)


def _listed(cell: str) -> list[str]:
    """The words of a cell such as "fig, yam"; any other cell whole."""
    if cell.isalpha():
        return [cell]
    parts = [undecorated(part.strip()) for part in re.split("[,;]", cell.rstrip(",;"))]
    return parts if len(parts) == 1 or 2 * sum(map(is_word, parts)) > len(parts) else [cell]


def pieces(cell: str) -> list[str]:
    return [undecorated(piece) for piece in re.split(r"[\s,;]+", cell) if piece]


def undecorated(cell: str) -> str:
    """A cell less its number or bullet, and the quotes or emphasis round a lone word."""
    cell = BULLET.sub("", cell)
    wrapped = re.fullmatch(r"""(?:\d+ |[*_`"'“‘]+)([^\s*_`"'”’]+)[*_`"'”’]*""", cell)
    return wrapped[1] if wrapped and is_word(wrapped[1]) else cell


def names_words(heading: str) -> bool:
    """Whether a heading says that words are below: "Spelling word" does, "Word class" does not."""
    name = re.sub(r"[\W\d_]+", " ", heading.lower()).strip()
    definition = name.startswith(("a ", "an ")) or name.count(" ") > 2
    return name in HEADINGS or (name.rpartition(" ")[2] in HEADINGS and not definition)


def sample(items: list[Item]) -> list[Item]:
    """About a thousand, evenly spread: enough to judge a file by."""
    return items[:: len(items) // 1000 + 1]
