"""From what a person types or pastes to the rows of a game played elsewhere."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from wordgames.errors import IllegalMoveError
from wordgames.game import Game
from wordgames.letters import Letters
from wordgames.playing.advice.notation import SQUARES, Notation
from wordgames.position import Clue

# "Wordle 1,234 3/6*" or "Daily Dordle 0123 4&X/7": a name, a number, a score, a star if hard.
HEADING = re.compile(
    rf"(?:^|(?<=\f))[^=\n\f{SQUARES}]*?(?:le|#)\s*#?\d[^={SQUARES}]{{0,20}}?[\s&][X\d]{{1,2}}/\d{{1,2}}(?!\d)(\*?)"
    rf"[^\n\f{SQUARES}]*",
    re.IGNORECASE | re.MULTILINE,
)
LINK = re.compile(r"https?://\S+|\b[\w.-]+\.[a-z]{2,3}/\S*|#[^\W\d]\w*|\|\|")
# Not `answer=gybbgb`, which gives the colours of the guess ANSWER.
ANSWER = re.compile(r"\banswer\s*[=:](?!\s*(?:[-_.gybx]+|odd|even|win)\s*$)(.+)", re.IGNORECASE)
COLOURS = re.compile(rf"[{SQUARES}][{SQUARES}\s/|\ufe0e\ufe0f]*")
# Slack and Discord copy a square as its name, such as :large_green_square:.
NAMED_SQUARE = re.compile(r":(?:large_)?(green|orange|yellow|blue|black|white)(?:_large)?_square:")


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
    shared: bool  # whether it has the heading of a shared result
    hard: bool


def split_message(text: str) -> Message:
    """Split a message into its lines, its heading and its `answer=`, dropping links and remarks.

    A form feed ends a pasted text, so that what follows it is not taken for a remark.
    """
    if not isinstance(text, str):
        raise IllegalMoveError(f"Expected text, not {text!r}.")
    text = NAMED_SQUARE.sub(_square, text)
    heading = HEADING.search(text)
    text = "\n".join(map(_without_remark, LINK.sub(" ", HEADING.sub("", text)).split("\f")))
    answer = ANSWER.search(text)
    if answer and not COLOURS.search(answer[1]):
        text = text.replace(answer[0], "")
    else:
        answer = None
    lines = [
        part
        for line in re.split(r"[\r\n]", text)
        for part in (re.split(r"[\s;]+(?=[^\s=]+=)", line) if line.count("=") > 1 else [line])
    ]
    return Message(
        [line.strip() for line in lines if line.strip()],
        answer[1].strip() if answer else None,
        shared=heading is not None,
        hard=heading is not None and heading[1] == "*",
    )


def _square(name: re.Match[str]) -> str:
    return next(square for square in SQUARES if name[1].upper() in unicodedata.name(square))


def _without_remark(text: str) -> str:
    """Drop the text below a grid of squares, unless it gives the guesses or the answer."""
    *_, grid = [None, *COLOURS.finditer(text)]
    if not grid or "\n" not in grid[0][len(grid[0].rstrip()) :]:
        return text
    below, rows = text[grid.end() :], grid[0].strip().splitlines()
    words, width = (
        below.replace(",", " ").split(),
        len(re.findall(f"[{SQUARES}]", grid[0].split()[0])),
    )
    set_apart = grid[0].count("\n") > len(rows)
    guesses = all(len(word) == width for word in words) and (
        len(words) == len(rows) or not set_apart
    )
    return text if guesses or re.search(r"(?i)=|answer:|^[\d\s,]+$", below) else text[: grid.end()]


def implied_length(message: Message, notation: Notation, letters: Letters) -> int | None:
    """Return the length of the words, going by the first line that shows it."""
    lines = [message.answer] if message.answer else message.lines
    typed = [notation.length(COLOURS.sub("", line).strip(), letters) for line in lines]
    rows = [len(re.findall(f"[{SQUARES}]", row)) for row in re.split(r"[\s/]", " ".join(lines))]
    return next(filter(None, rows + typed if message.shared else typed + rows), None)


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
        if not (clues := self.notation.read(self.game, text, self.clues)):
            return Entry("", "", text)
        return _entry(clues[0]) if len(clues) == 1 else Entry(*clues[-1], text, tuple(clues))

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
            elif colours or "=" in line:
                self._append(self.read(f"{word}={colours[0]}" if colours else line))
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
    return Entry(*clue, f"{clue[0]}={clue[1]}", (clue,))
