"""Hangman strategies that never look at which words still fit."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordgames.errors import WordGamesError
from wordgames.games.hangman import Hangman
from wordgames.position import Position


def alphabetical(position: Position) -> str:
    """Call the letters from a to z."""
    return _first_uncalled(position, _hangman(position).alphabet)


def reverse(position: Position) -> str:
    """Call the letters from z to a."""
    return _first_uncalled(position, reversed(_hangman(position).alphabet))


def v3(position: Position) -> str:
    """Call the letters in order of their frequency in the words (flyingsalmon.net, 2022)."""
    return _first_uncalled(position, _hangman(position).frequency_order)


def v4(position: Position) -> str:
    """Call the commonest letter, then the rarest, and so on inward (flyingsalmon.net, 2022)."""
    order = _hangman(position).frequency_order
    return _first_uncalled(position, reversed(order) if len(position.clues) % 2 else order)


def proximity(position: Position) -> str:
    """Call the letter likeliest to fill a blank, judged by the list's runs of three letters.

    It needs no listed word to fit. Ties are alphabetical.
    """
    game = _hangman(position)
    return _first_uncalled(position, _speller(game)(game.board(position.clues), position.played))


def _hangman(position: Position) -> Hangman:
    if not isinstance(position.game, Hangman):
        raise WordGamesError(f"That strategy plays hangman only, not {position.game.name}.")
    return position.game


def _first_uncalled(position: Position, order: Iterable[str]) -> str:
    called = position.played
    for letter in order:
        if letter not in called:
            return letter
    raise WordGamesError("Every letter of the list has been called, and the word is not whole.")


@lru_cache(maxsize=4)
def _speller(game: Hangman) -> Callable[[str, set[str]], list[str]]:
    """Make a function that ranks the letters for a board, by the forward-backward algorithm."""
    letters = list(game.alphabet)
    numbers = {letter: number for number, letter in enumerate([*letters, " "])}
    chances = _trigram_chances(map(game.letters.plain, game.targets), numbers)
    # follows[b, a, c], with the middle letter first so that one matrix product takes each step.
    follows = np.ascontiguousarray(chances.transpose(1, 0, 2))
    # A letter that is shown needs only its own part of that array, and a blank needs all of it.
    parts = {letter: slice(n, n + 1) for letter, n in numbers.items()} | {"_": slice(None)}

    def rank(board: str, called: set[str]) -> list[str]:
        blank = np.array([letter not in called for letter in letters] + [False], float)
        # Letters more than two places from every blank tell a trigram model nothing.
        text = re.sub(r"^[^_]*(?=[^_]{2})|(?<=[^_]{2})[^_]*(?=[^_]{2}|$)", "", f"  {board} ")
        runs = zip(text, text[1:], text[2:], strict=False)
        steps = [(follows[parts[b], parts[a], parts[c]], c == "_") for a, b, c in runs]
        forward = [np.ones((1, 1))]  # the text starts with two known characters
        for step, is_blank in steps:
            after = (forward[-1].T[:, None, :] @ step)[:, 0, :]
            forward.append(after * blank if is_blank else after)
        backward = np.ones_like(forward[-1])
        absent = np.ones(len(numbers))
        for step, is_blank in reversed(steps):
            reached = forward.pop()
            if is_blank:
                chance = (reached * backward).sum(axis=0)
                absent *= 1 - chance / (chance.sum() or 1)
                backward = backward * blank
            backward = (step @ backward[:, :, None])[:, :, 0].T
        return [letters[i] for i in np.argsort(absent[:-1].round(9), kind="stable")]

    return rank


def _trigram_chances(words: Iterable[str], numbers: dict[str, int]) -> NDArray[np.float64]:
    """Estimate the chance of c after a and b, as [a, b, c], smoothed by shorter runs."""
    if len(numbers) > 300:
        raise WordGamesError(f"Proximity takes up to 299 letters, not {len(numbers) - 1:,}.")
    counts = np.zeros((len(numbers),) * 3)
    rows = np.array([[numbers[letter] for letter in f"  {word} "] for word in words])
    np.add.at(counts, (rows[:, :-2], rows[:, 1:-1], rows[:, 2:]), 1)
    chances = np.full(len(numbers), 1 / len(numbers))
    for seen in (counts.sum(axis=(0, 1)), counts.sum(axis=0), counts):
        chances = (seen + 2 * chances) / (seen.sum(axis=-1, keepdims=True) + 2)
    return chances
