"""Small random games, and a brute force that knows only their plain rules."""

import random
from functools import cache
from itertools import product
from math import inf

from hypothesis import strategies as st

import wordgames as wg

KINDS = ["yinique", "hangman", "wordle", "wordle hard", "permutle", "permutle hard", "dordle"]
SEEDS = st.integers(0, 10**9)
PERMUTATIONS = wg.Permutle().targets


def brute_force(game, cap, opener=None, *, clues=(), weights=None, lives=None):
    """The least total, trying every legal guess at every turn, with no bounds."""
    opening = [opener] if isinstance(opener, str) else opener or []

    def weight(target):
        return 1 if weights is None else weights[target]

    def after(guess, targets, clues, opening):
        classes = {}
        for target in targets:
            classes.setdefault(game.rule(guess, target), []).append(target)
        paying = [t for t in targets if not (game.hits_are_free and guess in game.needs(t))]
        rest = (best(tuple(c), clues | {(guess, reply)}, opening) for reply, c in classes.items())
        return (0 if lives else sum(map(weight, paying))) + sum(rest)

    @cache
    def best(targets, clues, opening):
        played = {guess for guess, _ in clues}
        if lives and len(played - set(game.needs(targets[0]))) >= lives:
            return sum(map(weight, targets))
        if cap is not None and any(len(played | set(game.needs(t))) > cap for t in targets):
            return inf
        left = game.remaining(targets[0], clues)
        if opening and left:
            return after(opening[0], targets, clues, opening[1:])
        if len(targets) == 1:
            return 0 if game.hits_are_free or lives else len(left) * weight(targets[0])
        legal = [g for g in game.guesses if not game.objection(g, list(clues))]
        telling = [g for g in legal if len({game.rule(g, t) for t in targets}) > 1]
        return min((after(guess, targets, clues, ()) for guess in telling), default=inf)

    fitting = [t for t in game.targets if all(game.rule(g, t) == r for g, r in clues)]
    return best(tuple(fitting), frozenset(clues), tuple(opening))


def plain_optimum(game, weights=None, lives=None):
    """The same without caps or hard mode, where only the candidates matter: for larger games."""
    replies = {g: {t: game.rule(g, t) for t in game.targets} for g in game.guesses}
    weights = weights or dict.fromkeys(game.targets, 1)

    @cache
    def cost(targets, lives):
        if lives == 0:
            return sum(weights[target] for target in targets)
        options = []
        for guess in game.guesses if len(targets) > (lives or 1) else ():
            classes = {}
            for target in targets:
                classes.setdefault(replies[guess][target], []).append(target)
            if len(classes) > 1:
                parts = [(tuple(c), guess not in game.needs(c[0])) for c in classes.values()]
                paid = 0 if lives else sum(weights[t] for c, miss in parts if miss for t in c)
                options.append(paid + sum(cost(c, lives and lives - miss) for c, miss in parts))
        return min(options, default=0)

    hits = sum(len(game.needs(target)) * weights[target] for target in game.targets)
    return cost(tuple(game.targets), lives) + (0 if lives or game.hits_are_free else hits)


class FewPermutations(wg.Permutle):
    def __init__(self, targets, guesses, hard):
        wg.Wordle.__init__(self, targets, guesses, hard)
        self.suggested = None

    def symmetries(self):
        if self.suggested is None:  # listing them takes longer than solving so small a game
            self.suggested = list(super().symmetries())
        return iter(self.suggested)


def random_lists(seed, most, pool=None):
    chance = random.Random(seed)
    letters = "abcdef"[: chance.randint(2, 6)]
    words = ["".join(word) for word in product(letters, repeat=chance.randint(2, 4))]
    pool = words if pool is None else pool[: chance.choice([24, 120, 5040])]
    targets = chance.sample(pool, min(len(pool), chance.randint(1, most)))
    return targets, chance.sample(pool, chance.randint(0, 4))


def random_game(kind, seed, most):
    targets, extra = random_lists(seed, most, PERMUTATIONS if "permutle" in kind else None)
    if kind == "hangman":
        return wg.Hangman(targets)
    if kind == "dordle":
        return wg.Dordle(targets[:4], extra)
    if kind == "yinique":
        return wg.Yinique(targets, extra)
    hard = "ultra" if "ultra" in kind else "hard" in kind
    return (FewPermutations if "permutle" in kind else wg.Wordle)(targets, extra, hard)
