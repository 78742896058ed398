"""A puzzle, and the games among whose targets it has one answer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wordgames.games.yinique import Yinique
from wordgames.letters import Letters
from wordgames.position import Clue, Position
from wordgames.puzzles.deduction import Deduction, work_out
from wordgames.puzzles.notes import Notes
from wordgames.words import WordList


class Puzzle(NamedTuple):
    """Hold some clues, and the one answer that fits them.

    Attributes
    ----------
    clues : tuple of (str, str)
        Each probe with its reply, "odd" or "even".
    answer : str
        The hidden word.
    field : Yinique
        The game among whose targets the answer is the only one that fits.
    note : str
        What the solver should be told: that an accent or a hyphen is dropped from the answer, or
        that some clues are not words. It never gives the answer away, and is usually empty.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.puzzles import Puzzle
    >>> puzzle = Puzzle((("day", "even"), ("say", "odd")), "see", wg.Yinique(["dog", "see"]))
    >>> puzzle
    Even: DAY. Odd: SAY.
    >>> puzzle.deduction().answers
    ['see']
    """

    clues: tuple[Clue, ...]
    answer: str
    field: Yinique
    note: str = ""

    @property
    def grade(self) -> str | None:
        """Return "easy", "medium" or "hard", or None if the puzzle needs the word list."""
        return self.deduction().grade

    def deduction(self) -> Deduction:
        """Solve the puzzle step by step.

        Returns
        -------
        Deduction
            The steps, as sentences and as data, and the grade.
        """
        game = self.field
        every_string = len(game.targets) == len(game.alphabet) ** game.length
        start = Notes.blank(game.length, game.alphabet, game.letters)
        return work_out(start, self.clues, None if every_string else game.targets)

    def probes(self, reply: str) -> list[str]:
        """List the probes that got one reply.

        Parameters
        ----------
        reply : {"odd", "even"}
            The reply to look for.

        Returns
        -------
        list of str
            The probes, in capitals.
        """
        return [self.field.letters.show(probe) for probe, given in self.clues if given == reply]

    def __repr__(self) -> str:
        even = ", ".join(self.probes("even")) or "none"
        odd = ", ".join(self.probes("odd")) or "none"
        return f"Even: {even}. Odd: {odd}. {self.note}".strip()


def all_strings(game: Yinique) -> Yinique:
    """Make the game whose target may be any string of another game's letters.

    Parameters
    ----------
    game : Yinique
        The game that gives the alphabet and the length.

    Returns
    -------
    Yinique
        A game with every such string as a target. Beyond three letters it is very large.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.puzzles import all_strings
    >>> list(all_strings(wg.Yinique(["on", "no"])).targets)
    ['nn', 'no', 'on', 'oo']
    """
    return _strings_game(game.alphabet, game.length, game.letters)


@lru_cache(maxsize=1)  # building it takes longer than making a puzzle
def _strings_game(alphabet: tuple[str, ...], length: int, letters: Letters) -> Yinique:
    return game_of(map("".join, product(alphabet, repeat=length)), letters)


def possible_letters(position: Position) -> list[str]:
    """List the letters that are still possible in each place of a game.

    Parameters
    ----------
    position : Position
        A position in a game on words.

    Returns
    -------
    list of str
        For each place, the letters that some candidate has there.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.puzzles import possible_letters
    >>> game = wg.Yinique(["day", "dog", "see", "sun"])
    >>> possible_letters(game.position([("day", "even")]))
    ['s', 'eu', 'en']
    """
    return [
        "".join(position.game.letters.sort(set(column)))
        for column in zip(*position.candidates, strict=True)
    ]


def explain(puzzle: Puzzle) -> Iterator[str]:
    """Explain how to solve a puzzle, one reason at a time.

    Parameters
    ----------
    puzzle : Puzzle
        The puzzle to solve.

    Yields
    ------
    str
        Each reason, and last the answer. These are the `steps` of `puzzle.deduction()`.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.puzzles import explain, make_puzzle
    >>> words = wg.load_words("common", length=3)
    >>> list(explain(make_puzzle(wg.Yinique(words), "cat", words)))[-1]
    'So the word is CAT.'
    """
    yield from puzzle.deduction().steps


def game_of(words: Iterable[str], letters: Letters) -> Yinique:
    """Make the game on some words that are already spelled with these letters."""
    return Yinique(WordList(dict.fromkeys(words), letters=letters))
