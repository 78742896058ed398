"""What counts as a letter: how text is read, compared, shown and put in order."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordgames.errors import IllegalMoveError

FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
DOTLESS = ("tr", "az")  # languages in which I is the capital of ı, and İ of i
SORTED_AS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})
# The letters that an alphabet counts as its own, each group led by the letter that it follows.
OWN_LETTERS = {
    "az": "cç eə gğ hı oö sş uü", "cs": "cč rř sš zž", "da": "zæøå", "es": "nñ",
    "et": "sš wõäöü zž", "fi": "zåäö", "hr": "cčć dđ sš zž", "hu": "oöő uüű",
    "is": "aá dð eé ií oó uú yý zþæö", "lt": "aą cč eęė iį sš uųū zž", "nb": "zæøå", "no": "zæøå",
    "lv": "aā cč eē gģ iī kķ lļ nņ sš uū zž", "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sșş tțţ", "ru": "её ий", "sk": "aä cč oô sš zž", "sl": "cč sš zž", "sv": "zåäö",
    "tr": "cç gğ hı oö sş uü", "uk": "гґ еє иіїй",
}  # fmt: skip


def tidy(text: str) -> str:
    """Give typed text its one spelling: lower case, Unicode's form NFC, and single spaces."""
    if not isinstance(text, str):
        raise IllegalMoveError(f"Expected text, not {text!r}.")
    lower = text.replace("İ", "i").lower()  # lower() alone gives İ a second dot
    return unicodedata.normalize("NFC", " ".join(lower.split()))


def shout(text: str) -> str:
    """Put text in capitals. A letter such as ß, whose capital is two letters, stays as it is."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


def code_points(text: str) -> NDArray[np.uint32]:
    """Turn text into an array, with the number of each character."""
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


@dataclass(frozen=True)
class Letters:
    """The way in which a list's language reads, compares, shows and sorts letters."""

    language: str = ""  # a code such as "es", if it is known
    fold_accents: bool = False
    keep: str = ""  # the letters that are never folded
    finals_apart: bool = False  # as version 0.1 had them, for the trees that it saved

    @classmethod
    def of(cls, words: Iterable[str]) -> Letters:
        """Return a word list's own letters. Plain words get Turkish ones if they look Turkish."""
        carried = getattr(words, "letters", None)
        if isinstance(carried, Letters):
            return carried
        listed = list(words)
        sample = listed[:: len(listed) // 1000 + 1]
        turkish = sum(not set(str(word)).isdisjoint("ıİğĞ") for word in sample)
        return cls("tr" if 20 * turkish > len(sample) else "")

    def read(self, text: str) -> str:
        """Spell typed text as the list spells it."""
        if self.language in DOTLESS and isinstance(text, str):
            text = unicodedata.normalize("NFC", text).replace("I", "ı")
        text = tidy(text)
        if self.fold_accents and not text.isascii():
            return "".join(letter if letter in self.keep else _bare(letter) for letter in text)
        return text

    def plain(self, text: str) -> str:
        """Replace each final form, such as ς, with the ordinary letter, σ."""
        return text if text.isascii() or self.finals_apart else text.translate(FINAL_FORMS)

    def show(self, text: str) -> str:
        """Put text in capitals, for display."""
        return shout(text.replace("i", "İ") if self.language in DOTLESS else text)

    def sort(self, words: Iterable[str]) -> list[str]:
        """Sort words or letters alphabetically: é with e, and ñ after n in Spanish."""
        ordered = sorted(words)
        if not all(map(str.isascii, ordered)):
            ranks = {ord(letter): _rank(letter, self.language) for letter in set("".join(ordered))}
            ordered.sort(key=lambda word: word.translate(ranks))
        return ordered

    def counts(self, words: Iterable[str]) -> Counter[str]:
        """Count each letter. The order is alphabetical, and `most_common` keeps it for ties."""
        found = np.bincount(code_points(self.plain("".join(words))))
        present = self.sort(map(chr, np.flatnonzero(found)))
        return Counter({letter: int(found[ord(letter)]) for letter in present})


@cache
def _bare(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return unicodedata.normalize("NFC", "".join(p for p in parts if not unicodedata.combining(p)))


def _rank(letter: str, language: str) -> str:
    """Return what a letter sorts as: a base letter, and a digit for its place after that one."""
    for group in OWN_LETTERS.get(language, "").split():
        if letter in group:
            return f"{group[0]}{group.index(letter)}"
    bases = _bare(letter).casefold().translate(FINAL_FORMS).translate(SORTED_AS)
    return "".join(f"{base}0" for base in bases)
