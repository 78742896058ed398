"""Hangman's boards as people type them, and the game on a board that no listed word has.

The *shape* of a board is the board with every letter blank, such as ``___ ______ __ __``.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from wordgames.errors import IllegalMoveError, TooLargeError
from wordgames.game import Words
from wordgames.games.hangman import MISS_WORDS, Hangman
from wordgames.letters import Letters
from wordgames.position import Clue, Position
from wordgames.words import WordList

LONGEST_PHRASE = 200  # characters, with the spaces
BLANK = "_"
OTHER_BLANKS = "?*.-"
INSIDE_A_WORD = "_'-."
AFTER_A_WORD = ",:;!?"


def read_phrase(text: str, letters: Letters) -> str:
    """Spell a typed word or phrase with one space between its words. Only `_` is a blank."""
    phrase = _joined(text, letters)
    for word in phrase.split():
        stem = word.rstrip(AFTER_A_WORD)
        if stem.rstrip(".").isdecimal() or stem == "&":
            continue
        for character in stem:
            if not (character.isalpha() or character in INSIDE_A_WORD):
                raise IllegalMoveError(
                    f"A word holds letters, blanks (_), hyphens and apostrophes, not {character!r}."
                )
    if BLANK not in shape_of(phrase):
        raise IllegalMoveError(f"There is no letter or blank (_) in {text.strip()!r}.")
    return phrase


def read_board(text: str, letters: Letters, shape: str = "") -> str:
    """Spell a typed board as `read_phrase` does, with `_` for each blank.

    A board that has no `_` may use one of `?*.-` for its blanks, unless that mark is part of the
    `shape` that the board is known to have.
    """
    as_typed = letters.read(text)
    if shape_of(as_typed) == shape:
        return as_typed
    if BLANK not in text and shape_of(_joined(text, letters)) != shape:
        blank = next((mark for mark in OTHER_BLANKS if mark in text), BLANK)
        text = text.replace(blank, BLANK)
    return read_phrase(text, letters)


def _joined(text: str, letters: Letters) -> str:
    """Join single characters that are parted by single spaces. A slash or a wider gap stays."""
    letters.read(text)  # refuses anything that is not text
    words = []
    for group in re.split(r"/|\s{2,}|\t", text.replace("’", "'")):
        parts = letters.read(group).split()
        if all(len(part) == 1 for part in parts):
            parts = ["".join(parts)]
        words += parts
    phrase = " ".join(word for word in words if word)
    check_length(len(phrase))
    return phrase


def check_length(length: int) -> None:
    """Refuse a word or phrase that is past the limit."""
    if length > LONGEST_PHRASE:
        raise TooLargeError(
            f"A word or phrase can have up to {LONGEST_PHRASE} characters, not {length:,}."
        )


def shape_of(board: str) -> str:
    """Blank out every letter."""
    return "".join(BLANK if character.isalpha() else character for character in board)


def is_one_word(shape: str) -> bool:
    """Return True if a shape has no spaces or punctuation."""
    return set(shape) == {BLANK}


class Phrase(Hangman):
    """Hangman on a phrase, or on a word whose length the list lacks. It has no candidates.

    Spaces, digits and punctuation are shown from the start, and in every reply.
    """

    name = "Hangman"

    def __init__(self, shape: str, words: WordList, alphabet: Iterable[str]) -> None:
        # The parent's constructor is not called, because it requires at least one target.
        self.shape = shape
        self.words = words
        self.length = len(shape)
        self.letters = words.letters
        self.targets = ()
        self.guesses = Words.of(map(self.letters.plain, alphabet), self.letters)

    def start(self) -> Position:
        return Position(self, (), np.arange(len(self.targets)))

    def rule(self, guess: str, target: str) -> str:
        hidden = self.letters.plain(target)
        return "".join(BLANK if c.isalpha() and c != guess else c for c in hidden)

    def needs(self, target: str) -> Sequence[str]:
        return [letter for letter in super().needs(target) if letter.isalpha()]

    def board(self, clues: Sequence[Clue]) -> str:
        places = zip(self.shape, super().board(clues), strict=True)
        return "".join(letter if mark == BLANK else mark for mark, letter in places)

    def read_target(self, text: str) -> str:
        phrase = self._read(text)
        if BLANK in phrase:
            raise IllegalMoveError("An answer has no blanks.")
        return phrase

    def read_reply(self, guess: str, text: str) -> str:
        if self.letters.read(text) in MISS_WORDS:
            return self.shape
        return self.rule(guess, self._read(text))

    def read_board(self, board: str, misses: str = "") -> list[Clue]:
        board = self.letters.plain(self._read(board))
        missed = self.letters.plain(self.letters.read(misses))
        hits = [(letter, self.rule(letter, board)) for letter in self.needs(board)]
        return hits + [(letter, self.shape) for letter in self.needs(missed)]

    def _read(self, text: str) -> str:
        board = read_board(text, self.letters, self.shape)
        if shape_of(board) != self.shape:
            raise IllegalMoveError(f"{text.strip()!r} does not have the shape {self.shape}.")
        return board

    @cached_property
    def frequency_order(self) -> str:
        """The letters in order of how often they occur in the listed words of every length."""
        counts = self.letters.counts(self.words)
        return "".join(sorted(self.alphabet, key=lambda letter: -counts[letter]))
