"""Dordle: several Wordles at once, every guess played on all of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from wordgames.errors import IllegalMoveError, TooLargeError, check_counts
from wordgames.game import Game, Symmetry
from wordgames.games.wordle import Wordle
from wordgames.position import Clue, Position, Weights

MOST_BOARDS = 64  # so that a count of candidates fits a float


class Dordle(Game):
    """Play several Wordles at once, with every guess going to all the boards.

    A target is one answer for each board, such as "crane slate", and a reply has a part for each.
    The boards are independent, so two may hide the same word. The cap is five guesses more than the
    number of boards.

    Parameters
    ----------
    answers : iterable of str
        The words that a board may hide, all of one length.
    guesses : iterable of str, optional
        Further legal guesses.
    boards : int, default 2
        The number of boards, up to 64.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.Dordle(["crane", "slate"]).reply("crane", "crane slate")
    'GGGGG --G-G'
    """

    def __init__(
        self, answers: Iterable[str], guesses: Iterable[str] | None = None, boards: int = 2
    ) -> None:
        check_counts(boards=boards)
        if boards > MOST_BOARDS:
            raise TooLargeError(f"Dordle takes up to {MOST_BOARDS} boards, not {boards:,}.")
        self.board = Wordle(answers, guesses)
        self.boards = boards
        self.letters = self.board.letters
        self.targets = Product([self.board.targets] * boards)
        self.guesses = self.board.guesses
        self.max_guesses = boards + 5

    def rule(self, guess: str, target: str) -> str:
        return " ".join(self.board.rule(guess, word) for word in target.split())

    def needs(self, target: str) -> Sequence[str]:
        return sorted(set(target.split()))

    def symmetries(self) -> Iterator[Symmetry]:
        return iter(())

    def start(self) -> Position:
        return Boards(self, (), [self.board.start()] * self.boards)

    def could_give(self, guess: str, reply: str) -> bool:
        return all(self.board.could_give(guess, part) for part in reply.split())

    def widened(self) -> Game | None:
        return Dordle(self.guesses, boards=self.boards) if self.board.widened() else None

    def read_guess(self, text: str) -> str:
        return self.board.read_guess(text)

    def read_target(self, text: str) -> str:
        return " ".join(map(self.board.read_target, self._each_board(text)))

    def read_reply(self, guess: str, text: str) -> str:
        return " ".join(self.board.read_reply(guess, part) for part in self._each_board(text))

    def _each_board(self, text: str) -> list[str]:
        parts = self.letters.read(text).translate(str.maketrans(",/|", "   ")).split()
        if len(parts) != self.boards:
            raise IllegalMoveError(
                f"Expected {self.boards} parts, one for each board, with a space or / between "
                f"them; {text.strip()!r} has {len(parts)}."
            )
        return parts

    @property
    def identity(self) -> dict[str, Any]:
        return self.board.identity | {"name": self.name, "boards": self.boards}


class Boards(Position):
    """A position kept as one for each board, so that their product is never listed."""

    def __init__(self, game: Game, clues: tuple[Clue, ...], parts: Sequence[Position]) -> None:
        self.game = game
        self.clues = clues
        self.parts = parts
        self.weights = None

    @property
    def boards(self) -> Sequence[Position]:
        return self.parts

    @property
    def size(self) -> int:
        return prod(board.size for board in self.parts)

    @property
    def candidates(self) -> Sequence[str]:
        return Product([board.candidates for board in self.parts])

    def weighted(self, weights: Weights | None) -> Position:
        return Boards(self.game, self.clues, [board.weighted(weights) for board in self.parts])

    def weight(self, weights: Weights, target: str) -> float:
        """Weights are given for single words, and the boards are independent."""
        return prod(self.parts[0].weight(weights, word) for word in target.split())

    def after(self, guess: str, reply: str) -> Position:
        guess = self.game.as_guess(guess)
        return self.follow(guess, self.game.read_reply(guess, reply))

    def branches(self, guess: str, replies: Iterable[str] | None = None) -> dict[str, Position]:
        wanted = None if replies is None else [reply.split() for reply in replies]
        splits = [
            board.branches(guess, [parts[number] for parts in wanted] if wanted else None)
            for number, board in enumerate(self.parts)
        ]
        found: dict[str, Position] = {}
        for parts in wanted or product(*splits):
            boards = [split[part] for split, part in zip(splits, parts, strict=True)]
            reply = " ".join(parts)
            found[reply] = Boards(self.game, (*self.clues, (guess, reply)), boards)
        return found


@dataclass(frozen=True, repr=False, eq=False)
class Product(Sequence[str]):
    """Every choice of one word from each list, in order, made on demand."""

    lists: Sequence[Sequence[str]]

    def __len__(self) -> int:
        return prod(map(len, self.lists))

    def __getitem__(self, index: Any) -> Any:
        numbers = range(prod(map(len, self.lists)))[index]
        if isinstance(numbers, range):
            return [self[number] for number in numbers]
        words = []
        for choices in reversed(self.lists):
            numbers, place = divmod(numbers, len(choices))
            words.append(choices[place])
        return " ".join(reversed(words))

    def __contains__(self, target: object) -> bool:
        words = str(target).split()
        return len(words) == len(self.lists) and all(
            word in choices for word, choices in zip(words, self.lists, strict=True)
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        size = prod(map(len, self.lists))
        return repr(self[:10]) if size <= 10 else f"[{self[0]!r}, ... {size:,} in all]"
