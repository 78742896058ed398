"""`equilibrium`, against a linear programme over every tree, and against Wiener's figure."""

import json
from itertools import product

import numpy as np
import pytest
from brute import SEEDS, plain_optimum, random_game
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import wordgames as wg
from wordgames.errors import StoredFileError


def every_tree(game, targets):
    """The misses of each target, for every strategy that never wastes a guess."""
    if len(targets) == 1:
        return {((targets[0], 0),)}
    found = set()
    for guess in game.guesses:
        classes = {}
        for target in targets:
            classes.setdefault(game.rule(guess, target), []).append(target)
        if len(classes) > 1:
            for parts in product(*(every_tree(game, part) for part in classes.values())):
                misses = ((t, m + (guess not in game.needs(t))) for part in parts for t, m in part)
                found.add(tuple(sorted(misses)))
    return found


def value(game, lives):
    costs = np.array([[m for _, m in tree] for tree in every_tree(game, list(game.targets))])
    if lives:
        costs = (costs >= lives).astype(int)
    elif not game.hits_are_free:
        costs = costs + 1
    trees, targets = costs.shape
    rows = np.hstack([-costs, np.ones((trees, 1))])
    return -linprog([0] * targets + [-1], rows, [0] * trees, [[1] * targets + [0]], [1]).fun


@pytest.mark.parametrize("kind", ["yinique", "hangman", "wordle"])
@settings(max_examples=25)
@given(seed=SEEDS, lives=st.none() | st.integers(1, 3))
def test_small_games_close_on_their_value(kind, seed, lives):
    game = random_game(kind, seed, 6)
    found, expected = wg.equilibrium(game, lives), value(game, lives)
    assert found.low <= found.high == found.replay()
    assert (found.low, found.high) == pytest.approx((expected, expected), abs=1e-6)
    assert sum(found.hider.values()) == pytest.approx(1)
    assert plain_optimum(game, found.hider, lives) >= found.low - 1e-9


@pytest.mark.slow
def test_wieners_mastermind():
    class Mastermind(wg.Game):
        def rule(self, guess, target):
            shared = sum(min(guess.count(c), target.count(c)) for c in set(guess))
            return sum(map(str.__eq__, guess, target)), shared

    found = wg.equilibrium(Mastermind(map("".join, product("123456", repeat=4))))
    assert (found.low, found.high) == pytest.approx((5600 / 1290,) * 2, abs=1e-6)
    assert found.hider["1111"] == pytest.approx(0, abs=1e-6)
    assert found.hider["1234"] == pytest.approx(1 / 1290, rel=1e-3)


@pytest.mark.parametrize("seconds", [0, 2])
def test_a_bracket_cut_short_is_true_and_can_be_stored(seconds, tmp_path):
    game, path = wg.Hangman(wg.load_words("common", 3)[::2]), tmp_path / "hider.json"
    found = wg.equilibrium(game, lives=4, seconds=seconds)
    assert 0 <= found.low <= wg.solve(game, weights=found.hider, lives=4).total + 1e-6
    assert found.low < found.high == found.replay() and found.hide(1) in game.targets
    found.save(path)
    loaded = wg.load_equilibrium(path, game)
    assert (loaded.low, loaded.replay(), loaded.hider) == (found.low, found.high, found.hider)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"high": 0.1}))
    with pytest.raises(StoredFileError, match="damaged"):
        wg.load_equilibrium(path, game)
