"""Hints before a move, and the review after a game."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile
from math import inf, log2
from typing import NamedTuple

import numpy as np

from wordgames._util.phrases import amount
from wordgames.game import Game
from wordgames.letters import Letters
from wordgames.playing.advice.greedy import Suggestion, is_sampled, merit, suggest, weigh
from wordgames.playing.advice.move_costs import (
    GREEDY,
    GUESSES,
    LOSSES,
    MISSES,
    MoveCosts,
    cost_moves,
    greedy_costs,
)
from wordgames.position import Clue, Position, Weights

BY_FIT = greedy_costs("The closest fits are taken to be the likeliest.")


class Advice(NamedTuple):
    """The suggested guesses, and what they cost where that is known."""

    suggestions: list[Suggestion]
    move_costs: MoveCosts
    letters: Letters

    def lines(self, certain: bool = True) -> list[str]:
        """Write a line for each suggestion, and a last one on what the advice rests on."""
        _, why, aim, costs = self.move_costs
        lines = [
            one.describe(self.letters, certain)
            + (f"; {_cost(aim, costs[one.guess], certain)}" if one.guess in costs else "")
            for one in self.suggestions
        ]
        return [*lines, why]

    @property
    def prices(self) -> MoveCosts:
        """The name that `move_costs` had in release 0.2."""
        return self.move_costs


class Move(NamedTuple):
    """One move of a review."""

    guess: str
    before: int  # candidates
    after: int
    best: str
    skill: float  # the guess's merit as a share of the best one's
    luck: float  # what the reply gave beyond expectation: bits, or in hangman hits


class Verdict(NamedTuple):
    """A move, what the judgement of it rests on, and how much it lost."""

    move: Move
    basis: str
    lost: dict[str, float]  # against the best move, for each aim in which both have a cost


def advise(
    position: Position, lives: int | None = None, count: int = 5, search: bool = True
) -> Advice:
    """Suggest guesses, led by the best of all where that is known.

    Parameters
    ----------
    position : Position
        The position to play from.
    lives : int, optional
        The lives at the start of the game. With them, the aim is the best chance of winning.
    count : int, default 5
        The most guesses to suggest.
    search : bool, default True
        Whether a short search or a stored tree may be used, or only a look one move ahead.

    Returns
    -------
    Advice
        Its `suggestions` are the guesses, `move_costs` their costs, and `lines()` both as text.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.playing import advise
    >>> position = wg.Wordle(["bat", "cat", "hen"]).position([("bat", "-GG")])
    >>> advise(position).suggestions[0].guess
    'cat'
    """
    greedy = suggest(position, count)
    guesses = [suggestion.guess for suggestion in greedy]
    move_costs = cost_moves(position, guesses, lives) if search and greedy else BY_FIT
    if move_costs.costs:
        safe = [guess for guess, cost in move_costs.costs.items() if cost < inf]
        uncosted = [guess for guess in guesses if guess not in move_costs.costs]
        order = list(dict.fromkeys([*safe, *uncosted, *guesses]))[:count]
        figures = {suggestion.guess: suggestion for suggestion in weigh(position, order)}
        greedy = [figures[guess] for guess in order]
    elif greedy and is_sampled(position):
        move_costs = move_costs._replace(
            why=f"{move_costs.why} A sample of the candidates made the shortlist."
        )
    return Advice(greedy, move_costs, position.game.letters)


def judge(
    history: Sequence[Position], lives: int | None = None, search: bool = True
) -> list[Verdict]:
    """Judge each single move. Clues that came together have no order, so they are passed over."""
    steps = takewhile(lambda step: step[1].size and not step[0].won, pairwise(history))
    return [
        _verdict(before, after, lives, search)
        for before, after in steps
        if len(after.clues) == len(before.clues) + 1
    ]


def review(
    game: Game, clues: Sequence[Clue], lives: int | None = None, weights: Weights | None = None
) -> list[Move]:
    """Judge each move. Skill is judged before the reply is seen, and luck is what it added."""
    return [verdict.move for verdict in judge(_history(game, clues, weights), lives)]


def review_table(
    game: Game, clues: Sequence[Clue], lives: int | None = None, weights: Weights | None = None
) -> list[list[str]]:
    """Judge each move, and return the rows of a table."""
    return verdict_table(game, judge(_history(game, clues, weights), lives))


def verdict_table(game: Game, verdicts: Sequence[Verdict]) -> list[list[str]]:
    """Return headings and a row for each move. A move that was judged greedily has no cost."""
    usual = MISSES if game.hits_are_free else GUESSES
    aims = [usual, LOSSES] if any(LOSSES in verdict.lost for verdict in verdicts) else [usual]
    luck, show = "luck (hits)" if game.hits_are_free else "luck (bits)", game.letters.show
    losses = ["wins lost" if aim == LOSSES else f"{aim} lost" for aim in aims]
    table = [["guess", "before", "after", "best move", "skill", luck, *losses, "basis"]]
    for move, basis, lost in verdicts:
        cells = [show(move.guess), amount(move.before), amount(move.after), show(move.best)]
        costs = [
            format(lost[a], ".1%" if a == LOSSES else ".2f") if a in lost else "-" for a in aims
        ]
        table.append([*cells, f"{move.skill:.0%}", f"{move.luck:+.2f}", *costs, basis])
    return table if verdicts else []


def _history(game: Game, clues: Sequence[Clue], weights: Weights | None) -> list[Position]:
    start = game.start().weighted(weights)
    return list(accumulate(clues, lambda position, clue: position.after(*clue), initial=start))


def _verdict(before: Position, after: Position, lives: int | None, search: bool) -> Verdict:
    guess, game = after.clues[-1][0], before.game
    (mine,) = weigh(before, [guess])
    move_costs = cost_moves(before, [guess], lives) if search else BY_FIT
    if move_costs.costs.get(guess) == inf:  # it endangers the cap, so count the games that it loses
        move_costs = cost_moves(before, [guess], game.max_guesses)
    lost = _lost(move_costs, guess)
    if lost:
        best, basis = next(iter(move_costs.costs)), move_costs.basis
        skill = _skill(move_costs.aim, move_costs.costs[guess], move_costs.costs[best])
        if move_costs.aim == LOSSES:
            lost |= _lost(cost_moves(before, [guess], capped=False), guess)
    else:
        (greedy,), basis = suggest(before, 1), GREEDY
        best, merits = greedy.guess, (merit(before, mine), merit(before, greedy))
        skill = 1 if merits[0] >= merits[1] else merits[0] / merits[1]
    if game.hits_are_free:
        luck = (guess in game.needs(after.candidates[0])) - mine.hit_chance
    else:
        luck = _surprise(before, after) - mine.bits
    best = guess if skill == 1 else best
    move = Move(guess, before.size, after.size, best, skill, round(luck, 4) + 0.0)
    return Verdict(move, basis, lost)


def _lost(move_costs: MoveCosts, guess: str) -> dict[str, float]:
    costs = move_costs.costs
    return {move_costs.aim: costs[guess] - min(costs.values())} if guess in costs else {}


def _skill(aim: str, mine: float, best: float) -> float:
    if mine <= best:
        return 1
    if aim == LOSSES:
        return (1 - mine) / (1 - best)
    return best / mine if aim == GUESSES else (1 + best) / (1 + mine)


def _surprise(before: Position, after: Position) -> float:
    """Return the bits that the reply gave."""
    shares = [
        whole.chances[np.isin(whole.fits, part.fits)].sum()
        for whole, part in zip(before.boards, after.boards, strict=True)
    ]
    return -sum(map(log2, shares)) if all(shares) else inf


def _cost(aim: str, cost: float, certain: bool) -> str:
    if cost == inf:
        return "may run out of guesses"
    if aim != LOSSES:
        return f"{cost:.2f} {aim} expected"
    if cost == 0:
        return "always wins" if certain else "wins if the answer is listed"
    return f"{min(1 - cost, 0.999):.1%} to win"
