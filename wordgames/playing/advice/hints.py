"""Hints before a move, and the review after a game."""

from collections.abc import Sequence
from itertools import pairwise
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
from wordgames.position import Position

BY_FIT = greedy_costs("The closest fits are taken to be the likeliest.")


class Advice(NamedTuple):
    """The suggested guesses, and what they cost where that is known."""

    suggestions: list[Suggestion]
    move_costs: MoveCosts
    letters: Letters

    def lines(self, certain: bool = True) -> list[str]:
        """Write a line for each suggestion, and a last one on what the advice rests on."""
        _, why, aim, costs = self.move_costs
        lines = []
        for suggestion in self.suggestions:
            line = suggestion.describe(self.letters, certain)
            if suggestion.guess in costs:
                line += f"; {_cost(aim, costs[suggestion.guess], certain)}"
            lines.append(line)
        return [*lines, why]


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

    The advice assumes that the target is in the list. It has one of three bases.

    - "proven": `solve` finished from this position within a second. The first guess has the fewest
      expected guesses, or misses in hangman. With lives, or when no strategy can keep to the cap on
      guesses, it has the best chance of winning. A hint never compiles the search. Absurdle is not
      searched, and nor is Dordle while two boards are open.
    - "stored": the game has a stored tree, all targets are equally likely, and play has followed
      the tree so far.
    - "greedy": the first guess has the most information plus chance of winning. In hangman, and on
      the last turn, it is the likeliest hit. Ties go to the commoner word.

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
    verdicts = []
    for before, after in pairwise(history):
        if before.won or not after.size:
            break
        if len(after.clues) == len(before.clues) + 1:
            verdicts.append(_verdict(before, after, lives, search))
    return verdicts


def verdict_table(game: Game, verdicts: Sequence[Verdict]) -> list[list[str]]:
    """Return headings and a row for each move. A move that was judged greedily has no cost."""
    if not verdicts:
        return []
    aims = [MISSES if game.hits_are_free else GUESSES]
    luck = "luck (hits)" if game.hits_are_free else "luck (bits)"
    headings = ["guess", "before", "after", "best move", "skill", luck, f"{aims[0]} lost"]
    if any(LOSSES in verdict.lost for verdict in verdicts):
        aims.append(LOSSES)
        headings.append("wins lost")

    show = game.letters.show
    table = [[*headings, "basis"]]
    for move, basis, lost in verdicts:
        cells = [show(move.guess), amount(move.before), amount(move.after), show(move.best)]
        cells += [f"{move.skill:.0%}", f"{move.luck:+.2f}"]
        for aim in aims:
            if aim not in lost:
                cells.append("-")
            elif aim == LOSSES:
                cells.append(f"{lost[aim]:.1%}")
            else:
                cells.append(f"{lost[aim]:.2f}")
        table.append([*cells, basis])
    return table


def _verdict(before: Position, after: Position, lives: int | None, search: bool) -> Verdict:
    """Judge a move. Skill is judged before the reply is seen, and luck is what the reply added."""
    game = before.game
    guess, _ = after.clues[-1]
    (mine,) = weigh(before, [guess])
    move_costs = cost_moves(before, [guess], lives) if search else BY_FIT
    if move_costs.costs.get(guess) == inf:  # it endangers the cap, so count the games that it loses
        move_costs = cost_moves(before, [guess], game.max_guesses)
    lost = _lost(move_costs, guess)
    if lost:
        best = next(iter(move_costs.costs))
        basis = move_costs.basis
        skill = _skill(move_costs.aim, move_costs.costs[guess], move_costs.costs[best])
        if move_costs.aim == LOSSES:
            lost |= _lost(cost_moves(before, [guess], capped=False), guess)
    else:
        (greedy,) = suggest(before, 1)
        best = greedy.guess
        basis = GREEDY
        my_merit = merit(before, mine)
        best_merit = merit(before, greedy)
        skill = 1 if my_merit >= best_merit else my_merit / best_merit
    if game.hits_are_free:
        luck = (guess in game.needs(after.candidates[0])) - mine.hit_chance
    else:
        luck = _surprise(before, after) - mine.bits
    luck = round(luck, 4) + 0.0  # adding 0.0 turns -0.0 into 0.0
    if skill == 1:
        best = guess
    move = Move(guess, before.size, after.size, best, skill, luck)
    return Verdict(move, basis, lost)


def _lost(move_costs: MoveCosts, guess: str) -> dict[str, float]:
    costs = move_costs.costs
    return {move_costs.aim: costs[guess] - min(costs.values())} if guess in costs else {}


def _skill(aim: str, mine: float, best: float) -> float:
    """Compare a move's cost with the best one's, as a share from 0 to 1."""
    if mine <= best:
        return 1
    if aim == LOSSES:
        return (1 - mine) / (1 - best)
    if aim == MISSES:  # the best may be no misses at all
        return (1 + best) / (1 + mine)
    return best / mine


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
