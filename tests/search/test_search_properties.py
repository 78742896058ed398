"""`solve` against a brute force that knows only the plain rules."""

from itertools import product
from math import inf

import pytest
from brute import KINDS, SEEDS, brute_force, plain_optimum, random_game
from hypothesis import given, settings
from hypothesis import strategies as st

import wordgames as wg
from wordgames.adversary import dodge
from wordgames.errors import ImpossibleError, TooLargeError
from wordgames.search.anytime import Anytime
from wordgames.search.engine import Engine
from wordgames.search.question import Question
from wordgames.search.sweep import sweep
from wordgames.search.sweeps.fewest_misses import LOW_BITS
from wordgames.search.workers import settle_openers


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=120)
@given(seed=SEEDS, cap=st.none() | st.integers(1, 7), fixed=st.booleans())
def test_solve_matches_brute_force(kind, seed, cap, fixed):
    game = random_game(kind, seed, 9 if kind == "yinique" else 14)
    opener = game.guesses[seed % len(game.guesses)] if fixed else None
    expected = brute_force(game, cap, opener)
    if expected == inf:
        with pytest.raises(ImpossibleError):
            wg.solve(game, opener, cap)
    else:
        best = wg.solve(game, opener, cap)
        assert (best.total, best.lower_bound, best.proven) == (expected, expected, True)
        assert wg.replay(best.tree, cap) == expected
    if fixed:
        total = None if expected == inf else expected
        assert settle_openers(object(), game, cap, [opener], None)[opener] == (total, True)


@pytest.mark.parametrize(("kind", "most"), [("yinique", 22), ("hangman", 150), ("wordle", 70)])
@settings(max_examples=25)
@given(seed=SEEDS, memory=st.sampled_from([64, 4096, 10**7]))
def test_larger_games_on_two_threads_with_a_memo_too_small(kind, most, seed, memory):
    game = random_game(kind, seed, most)
    best = wg.solve(game, max_guesses=None, memory=memory, threads=2)
    assert best.proven and wg.replay(best.tree) == plain_optimum(game)
    assert best.tree == wg.solve(game, max_guesses=None, threads=1).tree


@settings(max_examples=60)
@given(seed=SEEDS)
def test_the_sweep_matches_brute_force(seed):
    game = random_game("hangman", seed, 150)
    best = sweep(game)
    assert wg.replay(best.tree) == best.lower_bound == plain_optimum(game)


@pytest.mark.parametrize("length", [3, 4, 5])
def test_the_sweep_and_the_search_agree_on_real_words(length):
    words = wg.load_words("scowl", length)
    game = wg.Hangman(word for word in words if set(word) <= set("abeghlmnopstz"))
    assert len(game.guesses) > LOW_BITS + 1
    swept, searched = sweep(game), wg.solve(game)
    assert swept.proven and searched.proven and wg.replay(swept.tree) == searched.total


@pytest.mark.parametrize(("length", "extra"), [(3, ["été"]), (6, [])])
def test_the_sweep_refuses_too_many_letters_or_misses(length, extra):
    with pytest.raises(TooLargeError, match="use solve"):
        sweep(wg.Hangman([*wg.load_words("scowl", length), *extra]))


@pytest.mark.parametrize("hard", [False, True])
def test_symmetry_changes_no_total(hard):
    words = ["".join(word) for word in product("abcd", repeat=3)]

    class Asymmetric(wg.Wordle):
        def symmetries(self):
            return iter(())

    game = wg.Wordle(words, hard=hard)
    assert len(Engine(game, 6, 4096, 1).problem.target_maps) == 6 + 3 + 6 * 3
    assert wg.solve(game).total == wg.solve(Asymmetric(words, hard=hard)).total


def test_a_false_symmetry_is_not_used():
    class Lopsided(wg.Game):
        def rule(self, guess, target):
            return "win" if guess == target else str(guess < target)

    game = Lopsided(map("".join, product("abcd", repeat=2)))
    assert len(Engine(game, None, 4096, 1).problem.target_maps) == 0
    assert wg.solve(game).total == plain_optimum(game)


@pytest.mark.parametrize(("kind", "most"), [("yinique", 22), ("hangman", 150), ("wordle", 70)])
@settings(max_examples=25)
@given(seed=SEEDS)
def test_every_partial_search_brackets_the_optimum(kind, most, seed):
    game = random_game(kind, seed, most)
    if len(game.targets) == 1:
        return
    optimum = plain_optimum(game) - Question.of(game).total(0)
    engine = Engine(game, None, 10**6, 2)
    for horizon in range(5):
        assert engine.ask(game.start(), widths=(horizon + 1,) * 2).misses >= optimum
        assert engine.ask(game.start(), horizon=horizon).misses <= optimum
    search = Anytime(engine, None)
    search.first_tree()
    assert search.lower <= optimum <= search.misses
    assert engine.ask(game.start()).misses == optimum


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=25)
@given(seed=SEEDS)
def test_shortest_win_matches_breadth_first_search(kind, seed):
    game = random_game(kind, seed, 8)
    frontier = [game.start()]
    while not any(position.won for position in frontier):
        moves = (
            position.after(guess, dodge(position, guess))
            for position in frontier
            for guess in set(game.guesses) - position.played
            if not game.objection(guess, position.clues)
        )
        frontier = list({frozenset(position.clues): position for position in moves}.values())
    win = wg.shortest_win(game)
    assert win.proven and len(win.clues) == len(frontier[0].clues)
    assert game.position(win.clues).won
