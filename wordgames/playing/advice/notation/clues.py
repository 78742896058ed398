"""How each game's clues are typed, and what they say about the answer."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from textwrap import wrap
from typing import Any, cast

from wordgames.errors import IllegalMoveError
from wordgames.game import Game, Words, altered
from wordgames.games.dordle import Dordle, Product
from wordgames.letters import Letters
from wordgames.position import Clue, Position

SQUARES = "🟩🟧🟨🟦⬛⬜"
MISFIT = (LookupError, TypeError, ValueError)  # what a user's rule raises on a stranger


class Notation:
    """A guess and its reply, as `guess=reply` or `guess reply`. It serves any game."""

    exact = True  # whether the game played elsewhere gives the very replies that ours does

    def join(self, arguments: Sequence[str]) -> list[str]:
        """Return the lines that a command's arguments stand for."""
        return list(arguments)

    def split(self, line: str) -> list[str]:
        """Split a line that holds several clues."""
        if line.count("=") < 2:
            return [line]
        return re.split(r"(?<![\s;])[\s;]+(?=[^\s=]+=)", line)

    def read(self, game: Any, text: str, earlier: Sequence[Clue] = ()) -> list[Clue]:
        """Return the clues that one typed line stands for."""
        error = IllegalMoveError(f"Give a guess and its reply, as GUESS=REPLY; not just {text!r}.")
        for cut in re.finditer("=" if "=" in text else r"\s+", text):
            try:
                guess = self.read_guess(game, text[: cut.start()])
            except IllegalMoveError as refusal:
                error = refusal
            else:
                return [(guess, self.read_reply(game, guess, text[cut.end() :], earlier))]
        raise error

    def read_guess(self, game: Game, text: str) -> str:
        """Read a guess. It must look like one, but the other game's list may differ from ours."""
        guess = game.read_guess(text)
        if guess in game.guess_numbers or _defines(game, "read_guess", "read_target"):
            return guess
        if _resembles(guess, game.guesses):
            with suppress(*MISFIT):
                game.rule(guess, game.targets[0])
                return guess
        example = game.letters.show(game.guesses[0])
        raise IllegalMoveError(f"{text.strip()!r} is not a guess in {game.name}, as {example} is.")

    def read_guesses(self, game: Game, text: str) -> list[str]:
        """Read guesses without their replies, parted by commas or spaces."""
        with suppress(IllegalMoveError):
            return [self.read_guess(game, text)]
        parts = text.split("," if "," in text else None)
        return [self.read_guess(game, part) for part in parts if part.strip()]

    def read_answer(self, game: Game, text: str) -> str:
        """Read an answer, which need not be listed."""
        answer = game.read_target(text)
        if _defines(game, "read_target") or answer in game.targets:
            return answer
        if _resembles(answer, game.targets) and _own_reply(game, answer) is not None:
            return answer
        raise IllegalMoveError(f"{text.strip()!r} is not a target in {game.name}.")

    def read_reply(self, game: Any, guess: str, text: str, earlier: Sequence[Clue]) -> str:
        """Read the reply to a guess that followed the `earlier` clues."""
        if game.overrides("rule") and _own_reply(game, guess) is not None:
            game = self.including(game, [guess], [])  # so that a win is among the known replies
        reply: str = game.read_reply(guess, text)
        if _defines(game, "read_reply"):
            return reply
        possible = game.start().split(guess)
        if reply not in possible:
            examples = " or ".join(repr(str(other)) for other in list(possible)[:2])
            raise IllegalMoveError(
                f"Nothing in the list gives {text.strip()!r} to {game.letters.show(guess)}. "
                f"A reply looks like {examples}."
            )
        return reply

    def read_squares(self, game: Any, text: str) -> list[str]:
        """Read the replies in the coloured squares of a shared result."""
        raise IllegalMoveError(
            f"Squares do not hold {game.name}'s replies. Give the guesses and answer=ANSWER."
        )

    def answers(self, game: Any, clues: Sequence[Clue]) -> list[str | None]:
        """Return, for each board, the answer that the clues give away, listed or not."""
        for guess, reply in clues:
            if _own_reply(game, guess) == reply:
                return [guess]
        return [None]

    def after(self, position: Position, clue: Clue) -> Position:
        """Return the position that a clue leads to."""
        return position.follow(*clue)

    def elsewhere(self, game: Any) -> Game:
        """Return the game as it is played elsewhere."""
        return cast(Game, game)

    def including(self, game: Any, answers: Iterable[str], guesses: Iterable[str]) -> Game:
        """Return the game with these answers and guesses too, which the other game had."""
        answers = [answer for answer in answers if answer not in game.targets]
        guesses = list(guesses)
        for answer in answers:
            guesses += game.needs(answer)
        if not answers and all(guess in game.guess_numbers for guess in guesses):
            return cast(Game, game)
        return altered(
            game,
            targets=Words.of([*answers, *game.targets], game.letters),
            guesses=Words.of([*guesses, *game.guesses], game.letters),
        )

    def length(self, text: str, letters: Letters) -> int | None:
        """Return the length of word that a line implies, before there is a game to read it."""
        first_word = re.split(r"[\s=,/|]", letters.read(text))[0]
        return len(first_word) if first_word else None


class Colours(Notation):
    """A colour for each tile, typed or pasted."""

    def read_squares(self, game: Any, text: str) -> list[str]:
        squares = "".join(mark for mark in text if mark in SQUARES)
        if len(squares) % game.length:
            raise IllegalMoveError(f"{squares} is not in rows of {game.length} squares.")
        return [game.read_reply(game.guesses[0], row) for row in wrap(squares, game.length)]


class Boards(Colours):
    """Colours for each board, as in `G-Y--/--G--`. A solved board needs none."""

    def read_reply(self, game: Dordle, guess: str, text: str, earlier: Sequence[Clue]) -> str:
        solved = self.answers(game, earlier)
        parts = [part.strip() for part in re.split(r"[/|,]", text)]
        if len(parts) == 1 or len(parts) != game.boards:
            parts = re.findall(r"[^\s/|,]+", text)
            if len(parts) == solved.count(None):
                given = iter(parts)
                parts = ["" if answer else next(given) for answer in solved]
        if len(parts) != game.boards:
            return game.read_reply(guess, text)
        replies = []
        for number, (answer, part) in enumerate(zip(solved, parts, strict=True), 1):
            if answer:
                replies.append(game.board.rule(guess, answer))
            elif part:
                replies.append(game.board.read_reply(guess, part))
            else:
                raise IllegalMoveError(f"Board {number} is not solved, so it needs its colours.")
        return " ".join(replies)

    def read_squares(self, game: Dordle, text: str) -> list[str]:
        parts = super().read_squares(game.board, text)
        if len(parts) % game.boards:
            raise IllegalMoveError(f"A row needs squares for each of the {game.boards} boards.")
        return [" ".join(parts[i : i + game.boards]) for i in range(0, len(parts), game.boards)]

    def answers(self, game: Dordle, clues: Sequence[Clue]) -> list[str | None]:
        found: list[str | None] = []
        for board in range(game.boards):
            winners = [guess for guess, reply in clues if set(reply.split()[board]) == {"G"}]
            found.append(winners[0] if winners else None)
        return found

    def including(self, game: Dordle, answers: Iterable[str], guesses: Iterable[str]) -> Game:
        board = super().including(game.board, answers, guesses)
        if board is game.board:
            return game
        return altered(
            game, board=board, targets=Product([board.targets] * game.boards), guesses=board.guesses
        )


def written(game: Game, clues: Iterable[Clue]) -> str:
    """Write clues as they are typed."""
    return " and ".join(f"{game.letters.show(guess)}={reply}" for guess, reply in clues)


def _defines(game: Game, *methods: str) -> bool:
    """Return True if the game has its own version of any of these methods."""
    return any(getattr(type(game), name) is not getattr(Game, name) for name in methods)


def _resembles(text: str, listed: Sequence[str]) -> bool:
    """Return True if the text has the length of some listed word, and only listed symbols."""
    return len(text) in set(map(len, listed)) and set(text) <= set("".join(listed))


def _own_reply(game: Game, guess: str) -> str | None:
    """Return the reply which says that the guess is the answer, if it could be one."""
    with suppress(*MISFIT):
        could_be_target = (
            guess in game.targets
            or _defines(game, "read_target")
            or _resembles(guess, game.targets)
        )
        if could_be_target and list(game.needs(guess)) == [guess]:
            return game.rule(guess, guess)
    return None
