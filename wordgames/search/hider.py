"""Best play when the hider may favour the hard targets, and the guesser knows it."""

from __future__ import annotations

import time
from math import inf

import numpy as np

from wordgames.errors import ImpossibleError, OutOfTimeError, WordGamesError, check_seconds
from wordgames.game import Game, check_game
from wordgames.kernels.table import Array
from wordgames.search.anytime import Anytime
from wordgames.search.branch_and_bound.problem import INFINITE
from wordgames.search.engine import Engine
from wordgames.search.mixtures import Equilibrium
from wordgames.search.question import Question
from wordgames.search.solving import watched
from wordgames.tree import Tree

SCALE = 2**32  # the hider's chances are whole numbers of about this total
CLOSED = 1e-7  # a bracket this narrow is as good as the linear programme's arithmetic
FEW_GROUPS = 100  # up to here a linear programme is solved after every reply
FEWEST_ROUNDS = 4  # so few exact replies teach the hider more than many greedy ones
STEP = 2.5
PULL = 0.8
MEMORY = 32_000_000


def equilibrium(game: Game, lives: int | None = None, seconds: float | None = None) -> Equilibrium:
    """Find how to hide, and how to guess, when each side tries to outwit the other.

    The hider chooses a probability for each target, and the guesser one for each of several trees.
    The value of the game is the mean cost, counted as in `solve`, when both choose well.

    Parameters
    ----------
    game : Game
        The game.
    lives : int, optional
        The number of misses that loses. The value is then the share of games lost.
    seconds : float, optional
        Stop after this long, as Ctrl-C does. Give it for more than a few hundred targets.

    Returns
    -------
    Equilibrium
        Both sides' choices, and true bounds on the value.

    Examples
    --------
    >>> import wordgames as wg
    >>> wg.equilibrium(wg.Hangman(["bat", "cat", "hat"]), lives=1)
    Equilibrium(Hangman, share lost from 0.6666 to 0.6667)
    """
    check_seconds(seconds)
    check_game(game)
    began = time.monotonic()
    question = Question.of(game, lives=lives)
    allowed = inf if seconds is None else seconds
    interrupted = False
    with question.engine(MEMORY, None, allowed / 4, reweighing=True) as engine:
        duel = Duel(question, engine, began + engine.compiling_seconds + allowed)
        with watched(engine, lambda: f"From {duel.low:.4f} to {duel.high:.4f}."):
            try:
                duel.run()
            except KeyboardInterrupt:
                if not duel.trees:
                    raise
                interrupted = True
    return duel.outcome(interrupted)


class Duel:
    """The rounds between the two sides. Targets that symmetry makes alike are one group."""

    def __init__(self, question: Question, engine: Engine, end: float) -> None:
        self.question = question
        self.engine = engine
        self.end = end
        self.group_of = _groups(engine.problem.target_maps)
        self.sizes = np.bincount(self.group_of)
        self.trees: list[Tree] = []
        self.costs: list[Array] = []  # for each tree: its mean cost on each group
        self.low = -inf
        self.hider = np.ones(len(self.group_of), np.int64)
        self.high = inf
        self.guesser = np.zeros(0)
        certain = not (question.lives or question.game.hits_are_free)
        self.certain = np.array(
            [len(question.game.needs(t)) if certain else 0 for t in question.game.targets]
        )

    def run(self) -> None:
        chances = self.sizes / self.sizes.sum()
        if len(self.sizes) > FEW_GROUPS:
            self._learn(chances)
            chances = self._mix()
        if self._left() or not self.trees:
            self._alternate(chances)

    def _left(self) -> float:
        return max(self.end - time.monotonic(), 0)

    def _alternate(self, chances: Array) -> None:
        """Reply to the hider's best mixture against the trees so far, until no reply helps.

        That mixture swings wildly, so while replies do help it is pulled towards the best one
        proven.
        """
        pull = 0.0
        while True:
            steady = np.bincount(self.group_of, self.hider) / self.hider.sum()
            proven = self._reply(pull * steady + (1 - pull) * chances, self._left() / 4)
            helped = self.costs[-1] @ chances < self.high - CLOSED
            chances = self._mix()
            if self.high - self.low < CLOSED or not self._left():
                return
            if proven and not helped and not pull:
                return
            pull = PULL if helped else 0.0

    def _learn(self, chances: Array) -> None:
        """Let the hider learn by multiplicative weights (Freund and Schapire, 1999).

        It moves towards whatever the last reply found hard, in ever smaller steps. The average of
        its recent mixtures is its best offer.
        """
        began = time.monotonic()
        proven = self._reply(chances, min(self._left() / 4, 30))
        exact = proven and time.monotonic() - began < min(self._left() / FEWEST_ROUNDS, 20)
        reserve = 0.0 if self.end == inf else self._left() * (0.1 if exact else 0.3)
        spread = 2 * float(self.costs[0].std())
        if self.question.lives or spread == 0:
            spread = 1.0
        history = [chances]
        checked = time.monotonic()
        while self._left() > reserve and len(history) < 4 * len(self.sizes):
            step = STEP / len(history) ** 0.5 / spread
            chances = chances * np.exp(step * (self.costs[-1] - self.costs[-1] @ chances))
            chances = chances / chances.sum()
            history.append(chances)
            if len(history) >= 32 and len(history).bit_count() == 1:
                offer = np.mean(history[len(history) // 2 :], axis=0)
                self._reply(offer, min((time.monotonic() - checked) / 8, self._left()))
                self.high = np.mean(self.costs[len(self.costs) // 2 :], axis=0).max()
                checked = time.monotonic()
            self._reply(chances, self._left() if exact else 0)
        offer = np.mean(history[len(history) // 2 :], axis=0)
        self._reply(offer, min(self._left() * 0.9, time.monotonic() - began))

    def _reply(self, chances: Array, seconds: float) -> bool:
        """Add the best tree found against this mixture. Only a true bound counts for the hider."""
        weights = np.round(chances / self.sizes * SCALE).astype(np.int64)[self.group_of]
        self.engine.reweigh(weights)
        search = Anytime(self.engine, None)
        search.run(None if seconds == inf else seconds)
        search.first_tree()  # in case the time was too short for any
        if search.lower == INFINITE:
            raise ImpossibleError(
                f"No strategy wins every game within {self.question.cap} guesses."
            )
        if search.misses == INFINITE:
            raise OutOfTimeError(
                "No strategy within the cap was found in time. Allow more seconds."
            )
        tree = self.question.tree(search.root, whole=False)
        costs = np.array([tree.costs[target] for target in self.engine.game.targets])
        self.costs.append(np.bincount(self.group_of, costs) / self.sizes)
        self.trees.append(tree)
        low = (search.lower + int(self.certain @ weights)) / int(weights.sum())
        if low > self.low:
            self.low = low
            self.hider = weights
        self.engine.tick()
        return search.lower == search.misses

    def _mix(self) -> Array:
        """Find the best mixture of the trees so far. Returns the hider's best against them."""
        from scipy.optimize import linprog

        costs = np.array(self.costs[: len(self.trees)]).T
        groups, trees = costs.shape
        # With lives most entries are losses, and the wins make a sparser matrix.
        shifted = costs - 1 if self.question.lives else costs
        # The unknowns are each tree's chance, and last the cost of the worst group.
        found = linprog(
            c=np.append(np.zeros(trees), 1),
            A_ub=np.hstack([shifted, -np.ones((groups, 1))]),
            b_ub=np.zeros(groups),
            A_eq=[np.append(np.ones(trees), 0)],
            b_eq=[1],
            bounds=[(0, None)] * trees + [(None, None)],
            method="highs-ds" if groups <= FEW_GROUPS else "highs-ipm",
        )
        if not found.success:
            raise WordGamesError(f"The linear programme failed: {found.message}")
        self.guesser = _as_chances(found.x[:-1])
        self.high = float((costs @ self.guesser).max())
        return _as_chances(-found.ineqlin.marginals)

    def outcome(self, interrupted: bool) -> Equilibrium:
        if len(self.guesser) < len(self.trees):
            self._mix()
        guesser = [
            (p, tree) for p, tree in zip(self.guesser.tolist(), self.trees, strict=True) if p
        ]
        for _, tree in guesser:
            self.question.check(tree)
        targets = self.question.game.targets
        hider = dict(zip(targets, (self.hider / self.hider.sum()).tolist(), strict=True))
        groups = (np.flatnonzero(self.group_of == n) for n in np.flatnonzero(self.sizes > 1))
        alike = [[targets[i] for i in group.tolist()] for group in groups]
        # Rounding can leave the two ends of a closed bracket crossed by a part in 10^15.
        low = self.low - 1e-12 if abs(self.high - self.low) < 1e-12 else self.low
        return Equilibrium(low, hider, guesser, alike, interrupted)


def _as_chances(values: Array) -> Array:
    kept = np.where(values > 1e-12, values, 0)
    return np.asarray(kept / kept.sum())


def _groups(maps: Array) -> Array:
    """Label each target, so that those which the symmetries make alike share a label."""
    labels = np.arange(maps.shape[1])
    while True:
        lowest = np.vstack([labels, labels[maps]]).min(axis=0)
        if (lowest == labels).all():
            break
        labels = lowest
    return np.unique(labels, return_inverse=True)[1]
