"""The other ways to play: Holt's race, Gardner's puzzles, and the computer as guesser."""

import random
from collections.abc import Sequence
from typing import cast

from wordgames.errors import IllegalMoveError, WordGamesError, WordListError
from wordgames.game import Game
from wordgames.games.hangman import Hangman
from wordgames.games.yinique import Yinique
from wordgames.letters import shout, tidy
from wordgames.playing.advice import suggest
from wordgames.playing.catalogue import row_of
from wordgames.playing.layout import Panel, panels
from wordgames.playing.puzzles import explain, make_puzzle
from wordgames.playing.session import Session, counted
from wordgames.playing.setups import Setup
from wordgames.playing.targets import fair_targets, random_target
from wordgames.position import Position
from wordgames.strategies import find_strategy

GUESSERS = ("v3", "v4", "likeliest")


class Race(Session):
    """You and the computer each hide a word and take turns to probe. You go first."""

    def __init__(self, game: Game, target: str) -> None:
        super().__init__(game, target)
        self.yours: str | None = None
        self.rival = [(game.widened() or game).start()]  # your word may be any legal one

    @property
    def beaten(self) -> bool:
        return self.yours in self.rival[-1].played

    @property
    def over(self) -> bool:
        return super().over or self.beaten

    @property
    def prompt(self) -> str:
        return "Probe" if self.yours else "Your secret word"

    @property
    def status(self) -> str:
        if self.beaten:
            probes = counted(len(self.rival) - 1, "probe")
            return f"The computer wins in {probes}. Its word was {shout(self.secret)}."
        return super().status if self.yours or self.over else "Choose a word to hide."

    def submit(self, text: str) -> None:
        if self.yours is None:
            self.require_unfinished()
            word = self.game.read_target(text)
            if word not in self.game.guess_numbers:
                raise IllegalMoveError(self.game.unlisted(word))
            self.yours = word
            return
        super().submit(text)
        if not self.won:
            probe = suggest(self.rival[-1], 1)[0].guess
            self.rival.append(self.rival[-1].after(probe, self.game.rule(probe, self.yours)))

    def undo(self) -> None:
        if self.yours and len(self.history) == 1 and not self.gave_up:
            self.yours = None
        else:
            super().undo()
            del self.rival[len(self.history) :]

    def panels(self) -> Sequence[Panel]:
        rival = self.rival[-1]
        title = f"Computer ({counted(rival.size, 'candidate')})"
        theirs = panels(self.game, rival.clues, title)[0]._replace(key=[])
        return [*panels(self.game, self.position.clues, "You"), theirs]


class Riddle(Session):
    """A puzzle like Gardner's: all the clues are given, and one word fits them."""

    shows_candidates = False

    def __init__(self, game: Yinique, target: str, seed: object) -> None:
        super().__init__(game, target)
        puzzle = make_puzzle(game, target, fair_targets(game), seed)
        if puzzle is None:
            raise WordListError("The list has too few words of this length to make a puzzle.")
        self.puzzle, self.steps, self.hints = puzzle, list(explain(puzzle)), 0

    @property
    def prompt(self) -> str:
        return "Answer"

    @property
    def status(self) -> str:
        return (
            f"Right: {shout(self.secret)}."
            if self.won
            else super().status
            if self.over
            else "Which word fits every clue?"
        )

    def submit(self, text: str) -> None:
        self.require_unfinished()
        word = self.game.read_target(text)
        for probe, reply in self.puzzle.clues:
            if (given := self.game.rule(probe, word)) != reply:
                raise IllegalMoveError(
                    f"Not {shout(word)}: {shout(probe)} would be {given}, not {reply}."
                )
        super().submit(word)

    def hint(self) -> list[str]:
        self.require_unfinished()
        self.hints = min(self.hints + 1, len(self.steps) - 1)
        return self.steps[: self.hints]

    def remarks(self) -> list[str]:
        return self.steps if self.over else []

    def review(self) -> list[list[str]]:
        return []

    def panels(self) -> Sequence[Panel]:
        return [panels(self.game, self.puzzle.clues)[0]._replace(key=[])]


class Watch(Session):
    """The computer guesses your word, call by call, with several strategies side by side."""

    shows_candidates = False

    def __init__(self, game: Game, words: Sequence[str], strategies: Sequence[str]) -> None:
        super().__init__(game)
        self.words, self.strategies = words, {name: find_strategy(name) for name in strategies}
        self.rounds: list[dict[str, Position]] = []

    @property
    def automatic(self) -> bool:  # type: ignore[override]
        return bool(self.rounds)

    @property
    def over(self) -> bool:
        return self.gave_up or (self.automatic and all(p.won for p in self.rounds[-1].values()))

    @property
    def prompt(self) -> str:
        return "Enter for the next call" if self.automatic else "Your word"

    @property
    def status(self) -> str:
        if not self.automatic:
            return "No word was given." if self.over else "Think of a word of 3 to 15 letters."
        if not self.over:
            return f"Calls so far: {len(self.rounds) - 1}."
        scores = ", ".join(f"{name} {len(p.clues)}" for name, p in self.rounds[-1].items())
        return f"Attempts to find {shout(self.secret)}: {scores}."

    def submit(self, text: str) -> None:
        self.require_unfinished()
        if self.automatic:
            self.rounds.append({name: self._call(name, p) for name, p in self.rounds[-1].items()})
            return
        word = tidy(text)
        if not 3 <= len(word) <= 15:
            raise IllegalMoveError(f"The word must have 3 to 15 letters; that has {len(word)}.")
        if word not in self.words:
            raise IllegalMoveError(f"{shout(word)} is not in the word list.")
        same_length = [other for other in self.words if len(other) == len(word)]
        self.game, self.target = Hangman(same_length, set("".join(self.words))), word
        self.rounds.append(dict.fromkeys(self.strategies, self.game.start()))

    def _call(self, name: str, position: Position) -> Position:
        if position.won:
            return position
        letter = self.strategies[name](position)
        return position.after(letter, self.game.rule(letter, self.secret))

    def undo(self) -> None:
        if self.rounds:
            self.rounds.pop()
        else:
            super().undo()

    def give_up(self) -> None:
        """There is nothing to concede, so skip to the end."""
        while self.automatic and not self.over:
            self.submit("")
        super().give_up()

    def hint(self) -> list[str]:
        return ["Short words with many neighbours are the hardest to guess."]

    def panels(self) -> Sequence[Panel]:
        found = []
        for name, position in (self.rounds[-1] if self.rounds else {}).items():
            called = position.clues and len(position.clues) == len(self.rounds) - 1
            title = f"{name} calls {position.clues[-1][0]}" if called else name
            found.append(panels(self.game, position.clues, title)[0]._replace(key=[]))
        return found


def modes_of(game: Game) -> list[str]:
    """The ways to play this game, the usual one first."""
    return ["evil"] if game.adversarial else ["solo", *row_of(game).modes, "evil"]


def begin(
    source: Game | Setup,
    mode: str | None,
    chance: random.Random,
    *,
    target: str | None = None,
    lives: int | None = None,
    strategies: Sequence[str] = GUESSERS,
) -> Session:
    """A new game."""
    game = source if isinstance(source, Game) else source.game(polite=True)
    mode = mode or modes_of(game)[0]
    if mode not in modes_of(game):
        raise WordGamesError(
            f"{game.name} has no mode {mode!r}; it has {', '.join(modes_of(game))}."
        )
    if lives is not None and not (isinstance(lives, int) and lives > 0):
        raise WordGamesError(f"lives must be a whole number from 1 up, not {lives!r}.")
    if mode == "computer":
        watch = Watch(
            game, game.targets if isinstance(source, Game) else source.legal(), strategies
        )
        if target is not None:
            watch.submit(target)
        return watch
    if mode == "evil":
        if target is not None:
            raise WordGamesError("The evil host has no fixed target.")
        return Session(game, None, lives)
    target = random_target(game, chance) if target is None else game.read_target(target)
    if target not in game.targets:
        raise IllegalMoveError(f"{shout(target)} is not among this game's targets.")
    if mode == "puzzle":
        return Riddle(cast(Yinique, game), target, chance.random())
    return Race(game, target) if mode == "race" else Session(game, target, lives)
