"""From what a person types or pastes to the rows of a game played elsewhere."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from wordgames.errors import IllegalMoveError
from wordgames.game import Game
from wordgames.letters import Letters
from wordgames.playing.advice.notation import SQUARES, Notation
from wordgames.playing.advice.pasted import read_paste
from wordgames.position import Clue

# Not `answer=gybbgb`, which gives the colours of the guess ANSWER.
ANSWER = re.compile(r"\banswer\s*[=:](?!\s*(?:[-_.gybx]+|odd|even|win)\s*$)(.+)", re.IGNORECASE)
COLOURS = re.compile(rf"[{SQUARES}][{SQUARES}\s/|\ufe0e\ufe0f]*")


class Entry(NamedTuple):
    """One row. Pasted colours that wait for their word have no guess and no clues."""

    guess: str | None
    reply: str
    text: str  # reads back as this row
    clues: tuple[Clue, ...] = ()  # several for a hangman board


class Message(NamedTuple):
    """What was typed or pasted at one time."""

    lines: list[str]
    answer: str | None
    shared: bool  # whether it holds the shared result of a whole game
    hard: bool


def split_message(text: str, notation: Notation) -> Message:
    """Split a message into its lines and its `answer=`, without the text around a pasted grid.

    A form feed ends a pasted text, so that what follows it is not taken for a remark.
    """
    if not isinstance(text, str):
        raise IllegalMoveError(f"Expected text, not {text!r}.")
    pastes = [read_paste(part) for part in text.split("\f")]
    lines = []
    answer = None
    for paste in pastes:
        for line in paste.lines:
            given = ANSWER.search(line)
            if given and not COLOURS.search(given[1]):
                answer = given[1].strip()
                line = line[: given.start()]
            lines += [part.strip() for part in notation.split(line) if part.strip()]
    shared = any(paste.shared for paste in pastes)
    hard = any(paste.hard for paste in pastes)
    return Message(lines, answer, shared, hard)


def implied_length(message: Message, notation: Notation, letters: Letters) -> int | None:
    """Return the length of the words, going by the first line that shows it."""
    lines = [message.answer] if message.answer else message.lines
    by_words = [notation.length(COLOURS.sub("", line).strip(), letters) for line in lines]
    by_squares = [len(row) for row in re.findall(f"[{SQUARES}]+", " ".join(lines))]
    lengths = [*by_squares, *by_words] if message.shared else [*by_words, *by_squares]
    return next(filter(None, lengths), None)


@dataclass
class EntryList:
    """The rows of one game, as they are added to."""

    game: Game
    notation: Notation
    entries: list[Entry]

    @property
    def clues(self) -> list[Clue]:
        """The different clues so far."""
        return list(dict.fromkeys(clue for entry in self.entries for clue in entry.clues))

    @property
    def waiting(self) -> list[int]:
        """The numbers of the rows that wait for their words."""
        return [number for number, entry in enumerate(self.entries) if entry.guess is None]

    def read(self, text: str) -> Entry:
        """Return the row that a line stands for, after the rows so far."""
        if text.startswith("="):
            reply = self.notation.read_reply(self.game, self.game.guesses[0], text[1:], ())
            return Entry(None, reply, f"={reply}")
        clues = self.notation.read(self.game, text, self.clues)
        if not clues:  # a hangman board with nothing on it
            return Entry("", "", text)
        if len(clues) == 1:
            return _entry(clues[0])
        guess, reply = clues[-1]
        return Entry(guess, reply, text, tuple(clues))

    def add(self, lines: Sequence[str], answer: str | None) -> None:
        """Add clues and squares as rows.

        Bare guesses fill the rows that wait for them, and then take their replies from the answer.
        """
        bare: list[str] = []
        for line in lines:
            colours = COLOURS.search(line)
            word = COLOURS.sub(" ", line).strip(" =")
            if colours and not any(map(str.isalnum, word)):
                for reply in self.notation.read_squares(self.game, line):
                    self._append(Entry(None, reply, f"={reply}"))
            elif colours:
                self._append(self.read(f"{word}={colours[0]}"))
            elif "=" in line:
                self._append(self.read(line))
            else:
                bare += self._add_unless_bare(line, answer, lines)
        for guess in bare:
            self._add_guess(guess, answer)
        if answer and not self.entries:
            raise IllegalMoveError("Give the guesses too, before the answer.")
        if answer and len(self.waiting) == 1:
            with suppress(IllegalMoveError):  # the last row needs no word if it is the winning one
                guess = self.notation.read_guess(self.game, answer)
                if self.entries[self.waiting[0]].reply == self.game.rule(guess, answer):
                    self._add_guess(guess, answer)

    def _add_unless_bare(self, line: str, answer: str | None, lines: Sequence[str]) -> list[str]:
        """Add a line of the form `guess reply`, or else return the guesses that it holds."""
        if answer:
            return self.notation.read_guesses(self.game, line)
        try:
            entry = self.read(line)
        except IllegalMoveError:
            if not (self.waiting or any(COLOURS.match(other) for other in lines)):
                raise
            return self.notation.read_guesses(self.game, line)
        self._append(entry)
        return []

    def _add_guess(self, guess: str, answer: str | None) -> None:
        if self.waiting:
            number = self.waiting[0]
            self.entries[number] = self.read(f"{guess}={self.entries[number].reply}")
        elif answer:
            self._append(_entry((guess, self.game.rule(guess, answer))))
        else:
            raise IllegalMoveError(f"No row waits for {self.game.letters.show(guess)}.")

    def _append(self, entry: Entry) -> None:
        if entry.guess is not None and set(entry.clues) <= set(self.clues):
            return
        if None not in self.notation.answers(self.game, self.clues):
            raise IllegalMoveError("The game is over: it was solved before that move.")
        if self.waiting and self.entries[self.waiting[0]].reply == entry.reply and entry.guess:
            self.entries[self.waiting[0]] = entry
        else:
            self.entries.append(entry)


def _entry(clue: Clue) -> Entry:
    guess, reply = clue
    return Entry(guess, reply, f"{guess}={reply}", (clue,))
