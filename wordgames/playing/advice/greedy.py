"""The best guesses one move ahead, with numpy alone and in a fixed amount of work."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordgames._util.phrases import amount, plural
from wordgames.errors import NoCandidatesError
from wordgames.game import Game
from wordgames.letters import Letters
from wordgames.position import Indices, Position
from wordgames.scoring import Array, splits
from wordgames.strategies.splitting import sure_hit
from wordgames.words import WordList, commonness, decent

MOST_REPLIES = 6_000_000  # what a browser scores in about a second
SLOW_RULE = 12  # how many times more a reply costs in a game that has only `rule`
MOST_SEARCHED = 2_000
LEAST_SAMPLE = 100
LEAST_FINALISTS = 20


class Suggestion(NamedTuple):
    """A guess, with figures for how it splits the candidates."""

    guess: str
    classes: int = 0  # none if there are no candidates, as for a phrase
    bits: float = 0
    worst_case: int = 0
    hit_chance: float = 0  # with several boards, the expected number of hits

    def describe(self, letters: Letters, certain: bool = True) -> str:
        """Write the figures in a line. A hit is called sure only if the list is `certain`."""
        chance = f"{min(self.hit_chance, 1):.0%} to hit"
        if chance.startswith("100") and not certain:
            chance = "likely to hit if the answer is listed"
        if not self.classes:
            return f"{letters.show(self.guess)}: {chance}"
        return (
            f"{letters.show(self.guess)}: {plural(self.classes, 'class')}, {self.bits:.2f} bits, "
            f"worst case {amount(self.worst_case)}, {chance}"
        )

    def __str__(self) -> str:
        return self.describe(Letters())


def suggest(position: Position, count: int = 5) -> list[Suggestion]:
    """Find the best guesses, looking one move ahead.

    Among very many candidates, a sample of them picks the guesses to weigh.

    Parameters
    ----------
    position : Position
        The position to play from.
    count : int, default 5
        The most guesses to return.

    Returns
    -------
    list of Suggestion
        The best first. Each has `guess`, `classes`, `bits`, `worst_case` and `hit_chance`.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import suggest
    >>> print(suggest(wg.Hangman(["bat", "bee", "cab"]).start())[0])
    B: 2 classes, 0.92 bits, worst case 2, 100% to hit
    """
    if not position.size:
        raise NoCandidatesError("No target fits the clues.")
    if position.won:
        return []
    sure = sure_hit(position)
    if sure:
        return weigh(position, [sure])
    guesses = _offered_guesses(position)
    if is_sampled(position):
        guesses = _finalists(position, guesses, count)
    found = weigh(position, guesses, count)
    return found[:1] + [other for other in found[1:] if merit(position, other) > 0]


def weigh(position: Position, guesses: Sequence[str], count: int | None = None) -> list[Suggestion]:
    """Return the figures of these guesses, best first. A tie goes to the earlier."""
    if position.boards[0].weights is None:  # weighted splits need no compiled code
        position = position.weighted(defaultdict(lambda: 1))
    found = splits(position, guesses)
    order = np.argsort(-_merits(position, found.bits, found.hits), kind="stable")[:count]
    return [
        Suggestion(
            guesses[i],
            int(found.classes[i]),
            float(found.bits[i]),
            int(found.largest[i]),
            float(found.hits[i]),
        )
        for i in order
    ]


def merit(position: Position, suggestion: Suggestion) -> float:
    """Score a suggestion as `weigh` does."""
    return float(_merits(position, np.array(suggestion.bits), np.array(suggestion.hit_chance)))


def is_sampled(position: Position) -> bool:
    """Return True if there are too many candidates to score every guess against them all."""
    return _size(position) * len(position.game.guesses) > _budget(position)


def is_searchable(position: Position) -> bool:
    """Return True if a search has any hope of finishing in a second."""
    return position.size <= MOST_SEARCHED and not is_sampled(position)


def _merits(position: Position, bits: Array, hits: Array) -> Array:
    """Add a bit for a win to the information. In hangman or on the last turn, count just wins."""
    is_last_turn = len(position.clues) + 1 == position.game.max_guesses
    if position.game.hits_are_free or is_last_turn:
        return hits
    return np.asarray((bits + hits).round(9))


def _size(position: Position) -> int:
    return sum(board.size for board in position.boards)


def _budget(position: Position) -> int:
    """Return how many replies may be worked out for one hint."""
    game = position.boards[0].game
    if not game.has_fast_rule:
        return MOST_REPLIES // SLOW_RULE
    length = 5 if game.hits_are_free else getattr(game, "length", 5)
    return MOST_REPLIES * 25 // max(length, 5) ** 2  # replies to longer words cost more


def _offered_guesses(position: Position) -> list[str]:
    """Return the legal guesses that are fit to suggest, commonest first."""
    game = position.game
    played = position.played
    offered = _decent_guesses(game)
    guesses = [game.guesses[i] for i in offered[position.allowed()[offered]].tolist()]
    if position.size <= LEAST_FINALISTS:  # the last candidates may all be offensive
        needed: list[str] = []
        for board in position.boards:
            for word in board.candidates:
                needed += board.game.needs(word)
        if not decent(set(needed) - played, position.boards[0].game):
            guesses += needed
    return [guess for guess in dict.fromkeys(guesses) if guess not in played]


@lru_cache(maxsize=4)  # a review asks again at every move
def _decent_guesses(game: Game) -> Indices:
    """Return the numbers of the guesses that are not offensive, commonest first."""
    words = decent(game.guesses, game.start().boards[0].game)
    usage = commonness(WordList(words, letters=game.letters))
    words.sort(key=lambda word: -usage[word])
    return np.array([game.guess_numbers[word] for word in words], np.intp)


def _finalists(position: Position, guesses: Sequence[str], count: int) -> list[str]:
    """Keep the guesses that do best against a sample of each board's candidates."""
    budget = _budget(position)
    boards = position.boards
    # Two thirds of the budget go to the samples, and the rest to the finalists.
    for_each_board = 2 * budget // 3 // len(boards)
    step = len(guesses) * LEAST_SAMPLE // for_each_board + 1
    guesses = guesses[::step]
    merits = np.zeros(len(guesses))
    for board in boards:
        found = splits(_sample(board, for_each_board // len(guesses)), guesses)
        merits += _merits(position, found.bits, found.hits)
    kept = max(budget // 3 // _size(position), LEAST_FINALISTS, count)
    return [guesses[i] for i in np.sort(np.argsort(-merits, kind="stable")[:kept])]


def _sample(board: Position, size: int) -> Position:
    """Draw candidates evenly by their chances, and weigh each by how often it is drawn."""
    golden_steps = np.arange(1, size + 1) * 0.6180339887 % 1  # even, and in step with no pattern
    drawn = board.fits[np.searchsorted(board.chances.cumsum()[:-1], golden_steps)]
    weights = np.bincount(drawn, minlength=len(board.game.targets)).astype(float)
    return Position(board.game, board.clues, np.unique(drawn), weights)
