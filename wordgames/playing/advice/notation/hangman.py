"""How hangman's clues are typed."""

import re
from collections.abc import Sequence
from itertools import combinations
from string import ascii_lowercase

from wordgames.errors import IllegalMoveError
from wordgames.game import Game
from wordgames.games.hangman import BLANKS, MISS_WORDS, Hangman
from wordgames.letters import Letters
from wordgames.playing.advice.notation.clues import Notation, written
from wordgames.playing.phrase import BLANK, read_board, read_phrase, shape_of
from wordgames.position import Clue

CALL = re.compile(r"([^\W\d_])(\s*=\s*|\s+)(.+)")


class Calls(Notation):
    """`p=_pp__`, `z=miss`, a board alone, or a board and its missed letters: `_pp__=zq`."""

    def join(self, arguments: Sequence[str]) -> list[str]:
        """Put together a board that the shell has split at its spaces."""
        lines: list[str] = []
        was_quoted = True
        for argument in arguments:
            is_quoted = len(argument.split()) > 1
            if was_quoted or is_quoted:
                lines.append(argument)
            elif "=" not in lines[-1] or len(argument) == 1 or lines[-1].endswith("/"):
                lines[-1] += f" {argument}"
            else:
                lines.append(argument)
            was_quoted = is_quoted
        return lines

    def split(self, line: str) -> list[str]:
        """Cut a line before each call, and after the letters that were missed."""
        parts = [""]
        for gap, word in re.findall(r"([\s;]*)([^\s;]+)", line.rstrip(" ;")):
            if _starts_a_clue(word, parts[-1]):
                parts.append(word)
            else:
                parts[-1] += gap + word
        return [part for part in parts if part]

    def read(self, game: Hangman, text: str, earlier: Sequence[Clue] = ()) -> list[Clue]:
        shape = game.board([])
        if len(text) == 1 and text.isalpha() and len(shape) > 1:
            raise IllegalMoveError(f"Give {text} with its places, or as {text}=miss.")
        if not _is_call(text, shape):
            board, _, misses = text.partition("=")
            return game.read_board(_of_shape(game, board), misses)
        letter, reply = _call(text)
        letter = game.read_guess(letter)
        if _is_miss(reply):
            return [(letter, shape)]
        # A reply may be the whole board, and then it speaks for the other letters on it too.
        board = _of_shape(game, reply)
        own = (letter, game.read_reply(letter, board))
        return list(dict.fromkeys([*game.read_board(board), own]))

    def read_guesses(self, game: Game, text: str) -> list[str]:
        return [game.read_guess(letter) for letter in re.sub(r"[\s,]", "", text)]

    def answers(self, game: Hangman, clues: Sequence[Clue]) -> list[str | None]:
        board = game.board(clues)
        return [None if BLANK in board else game.listed_spelling(board)]

    def length(self, text: str, letters: Letters) -> int | None:
        return None  # the assistant goes by `shape` instead

    def shape(
        self, lines: Sequence[str], answer: str | None, letters: Letters, expected: str
    ) -> str:
        """Return the shape of the first board in a message, or else the `expected` shape."""
        if answer:
            return shape_of(read_phrase(answer, letters))
        for line in lines:
            board = _call(line)[1] if _is_call(line, expected) else line.partition("=")[0]
            is_a_letter = len(board) == 1 and board.isalpha()
            if not (_is_miss(board) or is_a_letter):
                return shape_of(read_board(board, letters, expected))
        return expected

    def contradiction(self, game: Hangman, clues: Sequence[Clue]) -> str:
        """Say why no word at all could give these clues, or return "" if one could."""
        for (first, one), (second, other) in combinations(clues, 2):
            both = written(game, [(first, one), (second, other)])
            if first == second:
                return f"{both} conflict: a letter is shown in all its places at once, or in none."
            if any(pair == (first, second) for pair in zip(one, other, strict=True)):
                return f"{both} conflict: a place holds only one letter."
        called = {letter for letter, _ in clues}
        if BLANK in game.board(clues) and called >= {*game.guesses, *ascii_lowercase}:
            return "Every letter has been called, but the board still has a blank."
        return ""


def _starts_a_clue(word: str, so_far: str) -> bool:
    """Say whether a word of a line starts a new clue, or goes on with the one `so_far`."""
    if _is_call(word):
        return True
    after_the_sign = so_far.partition("=")[2].strip()
    if not after_the_sign:
        return False
    if "=" in word or _is_miss(after_the_sign):
        return True
    is_a_missed_letter = len(word) == 1 and word.isalpha()
    return not (_is_call(so_far) or is_a_missed_letter)


def _is_miss(reply: str) -> bool:
    return reply.lower() in MISS_WORDS


def _call(text: str) -> tuple[str, str]:
    """Split a call into its letter and its reply."""
    return text[0], text[1:].strip().removeprefix("=").strip()


def _is_call(text: str, shape: str = "") -> bool:
    """Tell a letter with its reply from a board. `a ___` is a phrase, unless the shape is `___`."""
    call = CALL.fullmatch(text)
    if not call:
        return False
    letter, joint, reply = call.groups()
    if _is_miss(reply):
        return True
    if "=" not in joint:
        return shape_of(reply) == shape
    # In `_ _ e=zq`, the letters after the sign are misses.
    return letter.lower() in reply.lower() or any(mark in BLANKS for mark in reply)


def _of_shape(game: Hangman, text: str) -> str:
    """Read a board, which must have the game's shape."""
    shape = game.board([])
    board = read_board(text, game.letters, shape)
    if shape_of(board) != shape:
        raise IllegalMoveError(
            f"The board {text.strip()!r} does not have this game's shape, {shape}, which has "
            f"{shape.count(BLANK)} places."
        )
    return board
