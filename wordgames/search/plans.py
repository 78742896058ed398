"""The best known play from a position, as a tree that the search goes on improving."""

from __future__ import annotations

from dataclasses import dataclass, field

from wordgames.position import Position
from wordgames.search.branch_and_bound.problem import INFINITE
from wordgames.search.engine import Engine
from wordgames.strategies.splitting import likeliest
from wordgames.walk import Node, grow


@dataclass(slots=True, eq=False)
class Plan:
    """The play from one position. `misses` is its cost, and `lower` a bound on any plan's cost."""

    position: Position
    guess: str | None = None
    branches: dict[str, Plan] = field(default_factory=dict)
    paid: int = 0  # for the guess itself
    misses: int = INFINITE
    lower: int = 0
    lost: bool = False  # no life is left

    @classmethod
    def at(cls, position: Position, engine: Engine) -> Plan:
        problem = engine.problem
        budget = engine.budget(position)
        if position.size > 1 and not (problem.lives and budget < problem.least_need):
            lower = 0 if problem.by_weight else int(problem.floor[position.size])
            return cls(position, lower=lower)
        if budget >= problem.most_need or problem.needs[engine.rows(position)[0]] <= budget:
            return cls(position, misses=0)
        cost = engine.weight(position) if problem.lives else INFINITE
        return cls(position, misses=cost, lower=cost, lost=problem.lives)

    @property
    def open(self) -> bool:
        """Whether there is any choice left to make."""
        return self.position.size > 1 and not self.lost

    def trying(self, guess: str, engine: Engine) -> Plan:
        """Make a plan that starts with this guess. If it is this plan's own, keep the branches."""
        if guess == self.guess:
            return Plan(self.position, guess, self.branches, self.paid)
        game = engine.game
        afters = self.position.branches(guess)
        paid = 0
        if not engine.problem.lives:
            for after in afters.values():
                if guess not in game.needs(game.targets[after.fits[0]]):
                    paid += engine.weight(after)
        branches = {reply: Plan.at(after, engine) for reply, after in afters.items()}
        return Plan(self.position, guess, branches, paid)

    def adopt(self, other: Plan) -> None:
        """Play as the other plan does, unless that is worse."""
        misses = other.paid + sum(branch.misses for branch in other.branches.values())
        if misses <= min(self.misses, INFINITE - 1):
            self.guess = other.guess
            self.branches = other.branches
            self.paid = other.paid
            self.misses = misses

    def node(self, whole: bool = True) -> Node | str:
        """Turn the plan into a tree. A `whole` tree plays on greedily where the game is lost."""
        if self.guess is None:
            if self.position.size > 1:
                return grow(self.position, likeliest, direct=True)
            return self.position.candidates[0]
        kept = ((reply, plan) for reply, plan in self.branches.items() if whole or not plan.lost)
        return Node(self.guess, {reply: plan.node(whole) for reply, plan in kept})
