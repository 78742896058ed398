"""The state of one game against a host. The terminal and the board drive this."""

from collections.abc import Sequence

from wordgames._util.phrases import plural
from wordgames.adversary import dodge
from wordgames.errors import IllegalMoveError
from wordgames.game import Game
from wordgames.playing.advice.hints import advise, judge, verdict_table
from wordgames.playing.catalogue import GameInfo, info_of
from wordgames.position import Clue, Position
from wordgames.words import decent


class Session:
    """You guess. With no `target` the host is the adversary. A refused move changes nothing."""

    shows_candidates = True

    def __init__(self, game: Game, target: str | None = None, lives: int | None = None) -> None:
        self.game = game
        self.target = target
        self.lives = lives
        self.history = [game.start()]
        self.gave_up = False
        self.answer_seen = False  # whether play was taken up again after its end
        self.hints = 0
        self.undos = 0
        self.allows_repeats = False  # true only while a saved game, which may hold one, is replayed

    @property
    def info(self) -> GameInfo:
        return info_of(self.game)

    @property
    def automatic(self) -> bool:
        """Whether the game goes on by itself, a step for each `submit`."""
        return False

    @property
    def asks_for_secret(self) -> bool:
        """Whether the next thing to be typed must be kept from the other player."""
        return False

    @property
    def takes_any_text(self) -> bool:
        """Whether the next thing to be typed is free text, and not one of the game's guesses."""
        return self.asks_for_secret

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def secret(self) -> str:
        """The target; for the adversary, one that fits all its replies."""
        if self.target:
            return self.target
        words: list[str] = []
        for board in self.position.boards:
            first = board.candidates[: 50 + len(words)]
            fitting = decent(first, board.game) or first
            unused = [word for word in fitting if word not in words]
            words.append(unused[0] if unused else fitting[0])
        return " ".join(words)

    @property
    def answer(self) -> str:
        return self.game.letters.show(self.secret)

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
    def scored(self) -> bool:
        """Whether there is a result to share: a game against a host has ended."""
        return self.over

    @property
    def score(self) -> int:
        """The number of guesses, or of misses in a game whose hits are free."""
        return self.misses if self.game.hits_are_free else len(self.tried())

    @property
    def prompt(self) -> str:
        return "Guess"

    @property
    def rules(self) -> str:
        if self.game.hard == "ultra":
            return f"{self.info.rules} Each guess must fit all the clues."
        if self.game.hard:
            return f"{self.info.rules} Each guess must use all that is revealed."
        return self.info.rules

    @property
    def status(self) -> str:
        turns = len(self.tried())
        if self.won and self.answer_seen:
            return f"{self.answer} is right, but the answer had been shown, so it does not count."
        if self.won:
            return f"You win in {plural(turns, 'guess')}: {self.answer}."
        if self.gave_up:
            return f"The answer was {self.answer}."
        if self.over:
            return f"You lose. The answer was {self.answer}."
        cap = f" of {self.game.max_guesses}" if self.game.max_guesses else ""
        lives = f" Lives left: {self.lives - self.misses}." if self.lives else ""
        return f"Turn {turns + 1}{cap}.{lives}"

    def submit(self, text: str) -> None:
        self.require_unfinished()
        game = self.game
        guess = game.read_guess(text)
        objection = game.objection(guess, self.position.clues)
        if objection:
            raise IllegalMoveError(objection)
        self.require_new(guess)
        if game.hits_are_free and guess not in game.guess_numbers:
            raise IllegalMoveError(f"{game.letters.show(guess)} is not in this list's alphabet.")
        reply = game.rule(guess, self.target) if self.target else dodge(self.position, guess)
        self.history.append(self.position.after(guess, reply))

    def undo(self) -> None:
        if len(self.history) == 1 and not self.gave_up:
            raise IllegalMoveError("There is nothing to undo.")
        if self.over:
            self.answer_seen = True
        if not self.gave_up:
            self.history.pop()
        self.gave_up = False
        self.undos += 1

    def give_up(self) -> None:
        if not self.over:
            self.gave_up = True

    def hint(self) -> list[str]:
        self.require_unfinished()
        self.hints += 1
        return self.hint_lines()

    def hint_lines(self) -> list[str]:
        return advise(self.position, self.lives).lines()

    def remarks(self) -> list[str]:
        """Return the lines that are shown below the board without being asked for."""
        return []

    def review(self) -> list[list[str]]:
        return verdict_table(self.game, judge(self.history, self.lives))

    def tried(self) -> Sequence[Clue]:
        """Return the guesses that count, with their replies."""
        return self.position.clues

    def counts(self) -> list[int]:
        """Count the candidates at the start and after each move."""
        return [position.size for position in self.history] if self.shows_candidates else []

    def require_new(self, guess: str) -> None:
        """Refuse a repeated guess, so that it costs no turn."""
        if guess in dict(self.tried()) and not self.allows_repeats:
            raise IllegalMoveError(f"You have tried {self.game.letters.show(guess)} already.")

    def require_unfinished(self) -> None:
        if self.over:
            raise IllegalMoveError("The game is over.")
