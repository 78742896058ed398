"""How every guess would split the candidates."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordgames.errors import NoCandidatesError, WordGamesError
from wordgames.game import Game, as_position
from wordgames.games.hangman import Hangman
from wordgames.position import Indices, Position

Array = NDArray[Any]
Sums = Callable[[Game, Indices, Sequence[str] | None, Array], Array]

BLOCK = 2_000_000  # replies worked out at a time
MANY = 100  # with more hangman words, counting letter by letter is quicker than word by word
BIT = 2**24  # logarithms are summed as integers, so that ties do not depend on the order


class Splits(NamedTuple):
    """One value for each guess. Chances follow the position's weights, if it has any."""

    classes: Array  # distinct replies
    bits: Array  # entropy of the reply
    expected: Array  # candidates left on average; a winning guess leaves none
    largest: Array  # candidates left at worst
    hits: Array  # chance of a hit, summed over the boards


def splits(position: Game | Position, guesses: Sequence[str] | None = None) -> Splits:
    """Measure how well each guess would divide the candidates.

    Parameters
    ----------
    position : Position or Game
        Where the guess is to be played. A game means its start.
    guesses : sequence of str, optional
        The guesses to measure, as typed. By default, all of `game.guesses`.

    Returns
    -------
    Splits
        Five arrays, each with a value for every guess:

        - `classes`: the number of different replies;
        - `bits`: the information in the reply;
        - `expected`: the candidates left, on average;
        - `largest`: the candidates left, at worst;
        - `hits`: the chance of a hit.

        Chances follow the position's weights, if it has any.

    Examples
    --------
    >>> import wordgames as wg
    >>> found = wg.splits(wg.Hangman(["bat", "cat", "cot", "cut"]).start(), ["a", "t"])
    >>> found.bits.tolist(), found.hits.tolist()
    ([1.0, 0.0], [0.5, 1.0])
    """
    position = as_position(position)
    if guesses is not None:
        # In hangman a string is a list of letters. In any other game it is one guess.
        one = isinstance(guesses, str) and not position.game.hits_are_free
        guesses = [position.game.as_guess(guess) for guess in ([str(guesses)] if one else guesses)]
        if not guesses:
            raise WordGamesError("`guesses` is empty: give at least one, or leave it out for all.")
    if not position.size:
        raise NoCandidatesError("No target fits the clues, and measuring a guess needs one.")
    first, *others = [_board_splits(board, guesses) for board in position.boards]
    for other in others:
        first = Splits(
            first.classes * other.classes.astype(float),
            first.bits + other.bits,
            first.expected * other.expected,
            first.largest * other.largest.astype(float),
            first.hits + other.hits,
        )
    return first


def _board_splits(board: Position, guesses: Sequence[str] | None) -> Splits:
    if board.weights is not None:
        return _weighted_splits(board, board.game.guesses if guesses is None else guesses)
    size = board.size
    terms = _log_terms(board.size.bit_length())
    classes, logs, squares, largest, hits = _quickest_sums()(board.game, board.fits, guesses, terms)
    won = 0 if board.game.hits_are_free else hits
    bits = (terms[size] - logs) / (BIT * size)
    return Splits(classes, bits, (squares - won) / size, largest, hits / size)


def _weighted_splits(board: Position, guesses: Sequence[str]) -> Splits:
    game = board.game
    chances = board.chances
    blocks = []
    for codes in codes_in_blocks(game, guesses, board.fits):
        sizes, shares = _class_totals(codes, None, chances)
        bits = -shares * np.log2(shares, out=np.zeros_like(shares), where=shares > 0)
        blocks.append([(sizes > 0).sum(1), bits.sum(1), (shares * sizes).sum(1), sizes.max(1)])
    classes, bits, expected, largest = (np.concatenate(part) for part in zip(*blocks, strict=True))
    by_guess = count_hits(game, board.fits, chances)
    hits = np.array([by_guess[guess] for guess in guesses], float)
    if not game.hits_are_free:
        expected -= hits
    return Splits(classes, abs(bits).round(10), expected.round(10), largest, hits.round(12))


def plain_sums(game: Game, fits: Indices, guesses: Sequence[str] | None, logs: Array) -> Array:
    """Add up five things over the classes of each guess, with numpy alone.

    They are the number of classes, logs[size], size squared, the largest size, and the number of
    candidates that the guess hits.
    """
    guesses = game.guesses if guesses is None else guesses
    blocks = []
    for codes in codes_in_blocks(game, guesses, fits):
        (sizes,) = _class_totals(codes, None)
        blocks.append(
            [
                (sizes > 0).sum(1),
                logs[sizes].sum(1),
                (sizes.astype(np.int64) ** 2).sum(1),
                sizes.max(1),
            ]
        )
    hits = count_hits(game, fits, np.ones(len(fits), np.int64))
    return np.vstack([np.hstack(blocks), [hits[guess] for guess in guesses]])


@cache
def _quickest_sums() -> Sums:
    try:
        from wordgames.kernels.sums import class_sums
    except ImportError:  # no numba, as in a browser
        return plain_sums
    return class_sums


def codes_in_blocks(game: Game, guesses: Sequence[str], fits: Indices) -> Iterator[Array]:
    step = max(BLOCK // len(fits), 1)
    return (game.codes(guesses[i : i + step], fits) for i in range(0, len(guesses), step))


def _class_totals(codes: Array, *amounts: Array | None) -> list[Array]:
    """Sum each of `amounts` by guess and class. For None, count the class's candidates."""
    guesses, size = codes.shape
    if codes.min() < 0 or codes.max() >= size:  # number each guess's replies from 0
        order = np.argsort(codes, axis=1)
        ranked = np.take_along_axis(codes, order, axis=1)
        codes = np.zeros(codes.shape, np.intp)
        np.put_along_axis(codes, order[:, 1:], (ranked[:, 1:] != ranked[:, :-1]).cumsum(1), axis=1)
    width = int(codes.max()) + 1
    cells = (codes.astype(np.intp) + width * np.arange(guesses)[:, None]).ravel()
    repeated = (None if amount is None else np.tile(amount, guesses) for amount in amounts)
    totals = (np.bincount(cells, amount, guesses * width) for amount in repeated)
    return [total.reshape(guesses, width) for total in totals]


def count_hits(game: Game, fits: Indices, amounts: Array) -> defaultdict[str, Any]:
    """For each guess, add up the amounts of the candidates that need it."""
    hits = defaultdict[str, Any](int)
    if isinstance(game, Hangman) and len(fits) > MANY and not game.overrides("needs", "symbols"):
        for letter in game.guesses:
            has_letter = game.places(ord(letter))[fits] > 0
            if has_letter.any():
                hits[letter] = amounts[has_letter].sum().item()
        return hits
    for number, amount in zip(fits.tolist(), amounts.tolist(), strict=True):
        for guess in game.needs(game.targets[number]):
            hits[guess] += amount
    return hits


@cache
def _log_terms(bit_length: int) -> Array:
    sizes = np.arange(1 << bit_length, dtype=np.int64)
    return np.asarray(sizes * np.round(np.log2(np.maximum(sizes, 1)) * BIT).astype(np.int64))
