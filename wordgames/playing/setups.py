"""From a game's name and a few choices to the game."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property

from wordgames._util.files import PathLike
from wordgames.errors import IllegalMoveError, WordGamesError, check_counts
from wordgames.game import Game
from wordgames.letters import tidy
from wordgames.playing.catalogue import CATALOGUE, GAMES, GameInfo, info_named
from wordgames.playing.targets import daily_target, fair_targets, random_target
from wordgames.words import SHIPPED, WordList, decent, load_words

# All but Setup have moved, and are still imported from here by programs for release 0.1.
__all__ = ["GAMES", "Setup", "daily_target", "fair_targets", "random_target"]

USUAL_LENGTH = {name: info.length for name, info in CATALOGUE.items() if info.length}
LEGAL_GUESSES = {
    "common": "scowl",
    "wordle-answers": "wordle-guesses",
    "wordle-answers-2023": "wordle-guesses-2023",
}
SINGLE_WORDS = "The games take single words, and {!r} has a space in it."
Words = PathLike | Sequence[str]


@dataclass(frozen=True)
class Setup:
    """Describe a game by its name and a few choices, so that it can be built when needed.

    Parameters
    ----------
    name : str
        One of `GAMES`, or the name of a game that was added with `add_game`.
    length : int, optional
        The number of letters in a word. By default it is the game's usual length.
    words : str, path or sequence of str, optional
        The targets: a list's name, a file, or the words. The default is "common".
    guesses : str, path or sequence of str, optional
        More legal guesses. With "common", the default is every word of "scowl".
    hard : bool or "ultra", default False
        Whether to play in hard mode.
    boards : int, optional
        The number of words that Dordle hides.
    rounding : int, optional
        Worldle rounds its distances to this many kilometres.

    Examples
    --------
    >>> from wordgames.playing import Setup
    >>> Setup("wordle", words=["pan", "pen", "pens"], length=3).game()
    Wordle(2 targets, 2 guesses)
    """

    name: str
    length: int | None = None
    words: Words | None = None
    guesses: Words | None = None
    hard: bool | str = False
    boards: int | None = None
    rounding: int | None = None

    def __post_init__(self) -> None:
        info = self.info
        for option in (field.name for field in fields(self)[1:]):
            value = getattr(self, option)
            if value is not None and value is not False and not info.takes(option):
                takers = ", ".join(name for name, other in CATALOGUE.items() if other.takes(option))
                raise WordGamesError(f"{self.name} has no '{option}'; {takers} only.")
        check_counts(length=self.length, boards=self.boards, rounding=self.rounding)

    @property
    def info(self) -> GameInfo:
        """The game's entry in the catalogue."""
        return info_named(self.name)

    row = info  # its name in release 0.2

    def targets(self) -> WordList:
        """Return the list that targets come from, with its words of every length."""
        return self._targets

    @cached_property
    def _targets(self) -> WordList:
        return as_list("common" if self.words is None else self.words)

    def legal(self) -> WordList:
        """Return the words of every length that may be typed."""
        targets, guesses = self.targets(), self._more_guesses
        if not (guesses or targets.left_out):
            return targets
        legal = targets.only(dict.fromkeys([*guesses, *targets, *targets.left_out]))
        legal.source, legal.left_out = guesses.source or targets.source, ()
        return legal

    @property
    def how_read(self) -> list[str]:
        """A line on how each of the user's own files was read."""
        lists = (self._targets, self._more_guesses) if self.info.takes("words") else ()
        return [words.how_read for words in lists if words.how_read]

    @cached_property
    def _more_guesses(self) -> WordList:
        other = LEGAL_GUESSES.get(self.targets().source) if self.guesses is None else self.guesses
        return WordList() if other is None else as_list(other)

    def lengths(self) -> list[int]:
        """Return the lengths of the words in the list, the shortest first."""
        return self._lengths

    @cached_property
    def _lengths(self) -> list[int]:
        return sorted(set(map(len, self.targets())))

    def chosen_length(self) -> int:
        """Return the length asked for, or else the list's nearest to the game's usual one."""
        return self.length or min(self.lengths(), key=lambda n: abs(n - (self.info.length or 0)))

    def for_target(self, target: str) -> "Setup":
        """Give this setup the length of a target, unless it has a length already.

        Parameters
        ----------
        target : str
            A word, or for Dordle one word for each board.

        Returns
        -------
        Setup
            A setup whose game can hide the target.
        """
        words = tidy(target).split()
        if not (words and self.info.takes("length")):
            return self
        if len(words) > 1 and not self.info.takes("boards"):
            raise IllegalMoveError(SINGLE_WORDS.format(target))
        stays = self.length or len(words[0]) == self.chosen_length()
        return self if stays else replace(self, length=len(words[0]))

    def game(self, polite: bool = False) -> Game:
        """Build the game.

        Parameters
        ----------
        polite : bool, default False
            Leave offensive words out of the targets, so that no host ends up with one.

        Returns
        -------
        Game
            A new game.
        """
        info = self.info
        options = {name: getattr(self, name) for name in info.options if getattr(self, name)}
        if info.length is None:
            return info.game(**options)
        listed, length = self.targets(), self.chosen_length()
        words = listed.of_length(length)
        targets = (decent(words) or words) if polite else words
        legal = [*listed, *listed.left_out, *self._more_guesses]
        return info.game(targets, info.guesses(legal, length), **options)

    def widened(self) -> Game:
        """Build the game in which every legal word is a target."""
        if self.info.length is None:
            return self.game()
        return replace(self, length=self.chosen_length(), words=self.legal(), guesses=None).game()


def polite_game(source: Game | Setup) -> Game:
    """Return a game as it is, or build a setup's game with no offensive word as a target."""
    return source if isinstance(source, Game) else source.game(polite=True)


def as_list(words: Words) -> WordList:
    if isinstance(words, WordList):
        return words
    if isinstance(words, str) and words in SHIPPED:
        return _shipped(words)
    if isinstance(words, str) or not isinstance(words, Sequence):
        return load_words(words)
    return WordList.from_entries("the given list", words, [], [], False)


_shipped = cache(load_words)  # every new game and change of menu asks for these again
