"""From a game's name and a few choices to the game, and to a fair random target."""

import datetime
import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass

from wordgames.errors import WordGamesError
from wordgames.files import PathLike
from wordgames.game import Game
from wordgames.games.absurdle import Absurdle
from wordgames.games.dordle import Dordle
from wordgames.games.hangman import Hangman
from wordgames.games.permutle import Permutle
from wordgames.games.primel import Primel
from wordgames.games.wordle import Wordle
from wordgames.games.worldle import Worldle
from wordgames.games.yinique import Yinique
from wordgames.words import WordList, decent, load_words

USUAL_LENGTH = {"yinique": 3, "hangman": 7, "wordle": 5, "absurdle": 5, "dordle": 5}
GAMES = (*USUAL_LENGTH, "permutle", "primel", "worldle")
HAVE_HARD_MODE = ("wordle", "absurdle", "permutle", "primel")
LEGAL_GUESSES = {"common": "scowl", "wordle-answers": "wordle-guesses"}
Words = PathLike | Sequence[str]


@dataclass(frozen=True)
class Setup:
    """By default targets come from `common`, and any `scowl` word is a legal guess."""

    name: str
    length: int | None = None
    words: Words | None = None
    guesses: Words | None = None
    hard: bool = False
    boards: int | None = None
    rounding: int | None = None

    def __post_init__(self) -> None:
        if self.name not in GAMES:
            raise WordGamesError(f"There is no game {self.name!r}. Choose from {', '.join(GAMES)}.")
        takers = dict.fromkeys(("length", "words", "guesses"), tuple(USUAL_LENGTH))
        takers |= {"hard": HAVE_HARD_MODE, "boards": ("dordle",), "rounding": ("worldle",)}
        for option, games in takers.items():
            value = getattr(self, option)
            if value is not None and value is not False and self.name not in games:
                raise WordGamesError(f"{self.name} has no '{option}'; {', '.join(games)} only.")

    def targets(self) -> WordList:
        return as_list("common" if self.words is None else self.words)

    def legal(self) -> WordList:
        """Words of every length that may be typed."""
        targets = self.targets()
        other = LEGAL_GUESSES.get(targets.source) if self.guesses is None else self.guesses
        if other is None:
            return targets
        guesses = as_list(other)
        return WordList(dict.fromkeys([*guesses, *targets]), guesses.source)

    def game(self, polite: bool = False) -> Game:
        """`polite` leaves offensive words out of the targets, so that no host ends up with one."""
        if self.name == "worldle":
            return Worldle(self.rounding or 1)
        if self.name in ("permutle", "primel"):
            return Permutle(self.hard) if self.name == "permutle" else Primel(self.hard)
        listed = self.targets()
        lengths = sorted(set(map(len, listed)))
        length = self.length or min(lengths, key=lambda n: abs(n - USUAL_LENGTH[self.name]))
        targets: Sequence[str] = listed.of_length(length)
        targets = (polite and decent(targets)) or targets
        guesses = [word for word in self.legal() if len(word) == length]
        if self.name == "hangman":
            return Hangman(targets, set("".join(listed)).union(*guesses))
        if self.name == "yinique":
            return Yinique(targets, guesses)
        if self.name == "dordle":
            return Dordle(targets, guesses, self.boards or 2)
        return (Absurdle if self.name == "absurdle" else Wordle)(targets, guesses, self.hard)


def as_list(words: Words) -> WordList:
    if isinstance(words, WordList):
        return words
    if isinstance(words, str) or not isinstance(words, Sequence):
        return load_words(words)
    return WordList.from_entries("the given list", words, [], [], False)


def fair_targets(game: Game) -> Sequence[str]:
    """The targets that are fair to set: decent ones, and from a whole dictionary, common ones."""
    targets = game.targets
    length = len(targets[0])
    common = {word for word in load_words("common") if len(word) == length}
    if len(common.intersection(targets)) > len(common) / 3 and len(targets) > 1.8 * len(common):
        targets = [word for word in targets if word in common]
    return decent(targets) or targets


def random_target(game: Game, chance: random.Random) -> str:
    boards = game.start().boards
    pool = list(fair_targets(boards[0].game))
    # Unlike `choice`, `random` is promised to give the same values in every Python version.
    picks = [pool.pop(int(chance.random() * len(pool))) for _ in boards[: len(pool)]]
    return " ".join(picks[number % len(picks)] for number in range(len(boards)))


def daily_target(game: Game, day: datetime.date) -> str:
    """The targets in a fixed shuffle, one a day: none returns until all have been used."""
    order = sorted(game.targets, key=lambda target: hashlib.sha256(target.encode()).digest())
    return order[day.toordinal() % len(order)]
