"""From a game's name and a few choices to the game."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property

from wordgames._util.files import PathLike
from wordgames.errors import IllegalMoveError, WordGamesError, check_counts
from wordgames.game import Game
from wordgames.games.spelled import LONGEST_WORD
from wordgames.letters import tidy
from wordgames.playing.catalogue import CATALOGUE, GameInfo, info_named
from wordgames.words import SHIPPED, WordList, decent, load_words

LEGAL_GUESSES = {
    "common": "scowl",
    "wordle-answers": "wordle-guesses",
    "wordle-answers-2023": "wordle-guesses-2023",
}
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
        for field in fields(self)[1:]:
            value = getattr(self, field.name)
            if value is None or value is False or info.takes(field.name):
                continue
            takers = [name for name, other in CATALOGUE.items() if other.takes(field.name)]
            raise WordGamesError(f"{self.name} has no '{field.name}'; {', '.join(takers)} only.")
        check_counts(length=self.length, boards=self.boards, rounding=self.rounding)

    @property
    def info(self) -> GameInfo:
        """The game's entry in the catalogue."""
        return info_named(self.name)

    def targets(self) -> WordList:
        """Return the list that targets come from, with its words of every length."""
        return self._targets

    @cached_property
    def _targets(self) -> WordList:
        return as_list("common" if self.words is None else self.words)

    def legal(self) -> WordList:
        """Return the words of every length that may be typed."""
        targets = self.targets()
        guesses = self._more_guesses
        if not (guesses or targets.left_out):
            return targets
        legal = targets.only(dict.fromkeys([*guesses, *targets, *targets.left_out]))
        legal.source = guesses.source or targets.source
        legal.left_out = ()
        return legal

    @property
    def how_read(self) -> list[str]:
        """A line on how each of the user's own files was read."""
        if not self.info.takes("words"):
            return []
        return [words.how_read for words in (self._targets, self._more_guesses) if words.how_read]

    @cached_property
    def _more_guesses(self) -> WordList:
        if self.guesses is not None:
            return as_list(self.guesses)
        if self.targets().source in LEGAL_GUESSES:
            return as_list(LEGAL_GUESSES[self.targets().source])
        return WordList()

    def lengths(self) -> list[int]:
        """Return the lengths of the words in the list, the shortest first."""
        return self._lengths

    @cached_property
    def _lengths(self) -> list[int]:
        return sorted(set(map(len, self.targets())))

    def chosen_length(self) -> int:
        """Return the length asked for, or else the list's nearest to the game's usual one."""
        if self.length is not None:
            return self.length
        usual = self.info.length or 0
        return min(self.lengths(), key=lambda length: abs(length - usual))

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
        length = len(words[0])
        if self.info.name == "hangman":  # its host needs no listed word of the target's length
            if len(words) > 1 or length not in self.lengths() or length > LONGEST_WORD:
                return self
        elif len(words) > 1 and not self.info.takes("boards"):
            raise IllegalMoveError(f"This game takes single words, and {target!r} has a space.")
        if self.length is not None or length == self.chosen_length():
            return self
        return replace(self, length=length)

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
        listed = self.targets()
        length = self.chosen_length()
        targets: Sequence[str] = listed.of_length(length)
        if polite:
            targets = decent(targets) or targets
        legal = [*listed, *listed.left_out, *self._more_guesses]
        return info.game(targets, info.guesses(legal, length), **options)

    def widened(self) -> Game:
        """Build the game in which every legal word is a target."""
        if self.info.length is None:
            return self.game()
        return replace(self, length=self.chosen_length(), words=self.legal(), guesses=None).game()


Source = Game | Setup


def polite_game(source: Source) -> Game:
    """Return a game as it is, or build a setup's game with no offensive word as a target."""
    return source if isinstance(source, Game) else source.game(polite=True)


def as_list(words: Words) -> WordList:
    """Load a list by its name or its path, or make one from the words themselves."""
    if isinstance(words, WordList):
        return words
    if isinstance(words, str) and words in SHIPPED:
        return _shipped(words)
    if isinstance(words, str) or not isinstance(words, Sequence):
        return load_words(words)
    return WordList.from_entries("the given list", words, [], [], False)


_shipped = cache(load_words)  # every new game and change of menu asks for these again
