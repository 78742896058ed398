"""The state of one game against a host. Both views drive this and nothing else."""

from collections.abc import Sequence

from wordgames.adversary import dodge
from wordgames.errors import IllegalMoveError
from wordgames.game import Game
from wordgames.letters import shout
from wordgames.playing.advice import review_table, suggest
from wordgames.playing.layout import Panel, panels
from wordgames.position import Position
from wordgames.words import decent


class Session:
    """You guess. With no `target` the host is the adversary. A refused move changes nothing."""

    automatic = False  # whether the game goes on by itself, a step for each `submit`
    shows_candidates = True

    def __init__(self, game: Game, target: str | None = None, lives: int | None = None) -> None:
        self.game, self.target, self.lives = game, target, lives
        self.history = [game.start()]
        self.gave_up = False

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def secret(self) -> str:
        """The target; for the adversary, one that fits all its replies."""
        return self.target or (decent(self.position.candidates[:50]) or self.position.candidates)[0]

    @property
    def misses(self) -> int:
        return len(self.position.played - set(self.game.needs(self.secret)))

    @property
    def won(self) -> bool:
        return not self.game.remaining(self.secret, self.position.clues)

    @property
    def over(self) -> bool:
        out_of_turns = len(self.position.clues) == self.game.max_guesses
        return self.gave_up or self.won or out_of_turns or self.misses == self.lives

    @property
    def prompt(self) -> str:
        return "Letter" if self.game.hits_are_free else "Guess"

    @property
    def status(self) -> str:
        turns = len(self.position.clues)
        if self.won:
            return f"You win in {counted(turns, 'guess')}: {shout(self.secret)}."
        if self.over:
            return f"{'' if self.gave_up else 'You lose. '}The answer was {shout(self.secret)}."
        cap = f" of {self.game.max_guesses}" if self.game.max_guesses else ""
        lives = f" Lives left: {self.lives - self.misses}." if self.lives else ""
        return f"Turn {turns + 1}{cap}.{lives}"

    def submit(self, text: str) -> None:
        self.require_unfinished()
        guess, position = self.game.read_guess(text), self.position
        if objection := self.game.objection(guess, position.clues):
            raise IllegalMoveError(objection)
        reply = self.game.rule(guess, self.target) if self.target else dodge(position, guess)
        self.history.append(position.after(guess, reply))

    def undo(self) -> None:
        if self.gave_up:
            self.gave_up = False
        elif len(self.history) > 1:
            self.history.pop()
        else:
            raise IllegalMoveError("There is nothing to undo.")

    def give_up(self) -> None:
        self.gave_up = self.gave_up or not self.over

    def hint(self) -> list[str]:
        self.require_unfinished()
        return [str(suggestion) for suggestion in suggest(self.position)]

    def remarks(self) -> list[str]:
        """What is shown below the board without being asked for."""
        return []

    def review(self) -> list[list[str]]:
        return review_table(self.position.game, self.position.clues) if self.position.clues else []

    def panels(self) -> Sequence[Panel]:
        return panels(self.game, self.position.clues)

    def counts(self) -> list[int]:
        """The candidates at the start and after each move."""
        return [position.size for position in self.history] if self.shows_candidates else []

    def require_unfinished(self) -> None:
        if self.over:
            raise IllegalMoveError("The game is over.")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("es" if noun.endswith("s") else "s") * (number != 1)
