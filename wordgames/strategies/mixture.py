"""Hangman for a word that is probably in the list, but may not be."""

import math
from collections.abc import Iterable

import numpy as np

from wordgames.errors import WordGamesError
from wordgames.games.hangman import Hangman
from wordgames.position import Position
from wordgames.strategies.letter_model import Chances, LetterModel, combine


def mixed_chances(
    model: LetterModel,
    games: Iterable[Hangman | Position],
    board: str,
    missed: str = "",
    unlisted: float = 0.1,
) -> Chances:
    """Find each uncalled letter's chance, from the listed words that fit and from a letter model.

    Either the word is listed, or it is spelled as the model expects. Bayes' rule weighs the two by
    how well each explains the board. So the listed words lead while they fit, and the model carries
    on alone when none does. Each word of a phrase is weighed by itself.

    Parameters
    ----------
    model : LetterModel
        It stands for the words that are not listed.
    games : list of Hangman or Position
        The listed words, as a game for each length. A word of another length is left to the model.
        A position stands for its game with its weights (see `Position.weighted`), and its clues
        are not read.
    board, missed : str
        A word or a phrase, and the letters that are absent, as for `LetterModel.chances`.
    unlisted : float, default 0.1
        The chance, before any call, that a word is not listed. It is above 0 and below 1.

    Returns
    -------
    dict of str to float
        The chance of each uncalled letter, the likeliest first. It is empty once every letter of
        the model and the games has been called; `LetterModel.best_letter` can still go on.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.strategies import mixed_chances
    >>> words = ["cat", "cot", "hat", "hut"]
    >>> model, games = wg.LetterModel(words), [wg.Hangman(words)]
    >>> mixed_chances(model, games, "_ot")["c"] > 0.95
    True
    >>> list(mixed_chances(model, games, "_ot", missed="c"))[0]
    'h'
    """
    if not isinstance(unlisted, float) or not 0 < unlisted < 1:
        raise WordGamesError(f"unlisted must be a chance above 0 and below 1, not {unlisted!r}.")
    starts = _starts_by_length(games)
    words, called = model._read(board, missed)

    by_word = []
    for word in words:
        chances, evidence = model._complete(word, called)
        if len(word) in starts:
            listed, fitting = _listed_chances(starts[len(word)], word, called)
            # Each side's chance of giving this board, among words of this length.
            by_list = (1 - unlisted) * fitting
            by_model = unlisted * math.exp(evidence - model._evidence_of_length(len(word)))
            trust = by_list / (by_list + by_model) if fitting else 0
            chances = {
                letter: trust * listed.get(letter, 0) + (1 - trust) * chances.get(letter, 0)
                for letter in listed | chances
            }
        by_word.append(chances)
    return combine(by_word)


def _starts_by_length(games: Iterable[Hangman | Position]) -> dict[int, Position]:
    """Return the position before the first call, with any weights, for each length."""
    starts = {}
    for given in games:
        position = given.start() if isinstance(given, Hangman) else given
        if not isinstance(position, Position) or not isinstance(position.game, Hangman):
            raise WordGamesError(f"`games` must be a list of Hangman games, and holds {given!r}.")
        game = position.game
        starts[game.length] = Position(game, (), game.start().fits, position.weights)
    return starts


def _listed_chances(start: Position, word: str, called: set[str]) -> tuple[Chances, float]:
    """Return each letter's chance among the listed words that fit, and their share of the list."""
    game = start.game
    assert isinstance(game, Hangman)
    fits = start.fits
    for letter in called:
        shown_at = sum(1 << place for place, shown in enumerate(word) if shown == letter)
        fits = fits[game.places(ord(letter))[fits] == shown_at]
    weights = start.chances[fits]
    fitting = float(weights.sum())
    if fitting:
        weights = weights / fitting
    chances = {
        letter: float(np.dot(weights, game.places(ord(letter))[fits] != 0))
        for letter in game.alphabet
        if letter not in called
    }
    return chances, fitting
