"""Known optima, and the promises of a search that is cut short."""

from dataclasses import replace

import pytest

import wordgames as wg
from wordgames.errors import ImpossibleError, TooLargeError
from wordgames.search.anytime import Anytime
from wordgames.search.engine import Engine
from wordgames.walk import Node


@pytest.mark.parametrize(
    ("opener", "hard", "total"),
    [("salet", False, 7920), ("raise", False, 8014), ("salet", True, 8122)],
)
def test_wordle(wordle_lists, opener, hard, total):
    best = wg.solve(wg.Wordle(*wordle_lists, hard=hard), opener)
    assert (best.total, best.proven, wg.replay(best.tree, 6)) == (total, True, total)


def test_absurdle_takes_four(wordle_lists):
    game = wg.Absurdle(*wordle_lists)
    win = wg.shortest_win(game)
    assert (len(win.clues), win.proven, game.position(win.clues).won) == (4, True, True)


@pytest.mark.parametrize(
    ("hard", "cap", "total"),
    [
        (False, 6, 19_670),
        pytest.param(True, 6, 20_198, marks=pytest.mark.slow),
        pytest.param(False, 5, 19_694, marks=pytest.mark.slow),
    ],
)
def test_permutle(hard, cap, total):
    best = wg.solve(wg.Permutle(hard), max_guesses=cap)
    assert (best.total, best.proven, wg.replay(best.tree, cap)) == (total, True, total)


@pytest.mark.parametrize(
    ("length", "total"), [(15, 1039), (12, 9911), pytest.param(10, 32_766, marks=pytest.mark.slow)]
)
def test_hangman(scowl, length, total):
    best = wg.solve(wg.Hangman(scowl.of_length(length)))
    assert (best.total, best.proven) == (total, True)


@pytest.mark.parametrize("seconds", [0, 0.5])
def test_out_of_time_gives_a_tree_and_a_true_bound(scowl, seconds):
    best = wg.solve(wg.Yinique(scowl.of_length(3)), seconds=seconds)
    assert not best.proven and 10_504 <= best.lower_bound < 12_668
    assert wg.replay(best.tree) == best.total


def test_ctrl_c_gives_a_tree_and_a_true_bound(scowl, monkeypatch):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    run = Anytime.run

    def run_until_ctrl_c(search, seconds):
        """Ctrl-C arrives while the main thread waits for the threads that search."""
        with monkeypatch.context() as patch:
            patch.setattr(Engine, "_wait", press_ctrl_c)
            run(search, seconds)

    monkeypatch.setattr(Anytime, "run", run_until_ctrl_c)
    best = wg.solve(wg.Hangman(scowl.of_length(3)))
    assert best.interrupted and not best.proven
    assert 0 < best.lower_bound <= 8891 and wg.replay(best.tree) == best.total


def test_refusals(scowl):
    game = wg.Yinique(scowl.of_length(3))
    with pytest.raises(ImpossibleError, match="within 10 guesses"):
        wg.solve(game, max_guesses=10)
    with pytest.raises(TooLargeError, match=r"needs at least [\d,.]+ GB"):
        wg.solve(wg.Dordle(scowl.of_length(5)))
    for options, message in [
        ({"opener": "zzq"}, "not in the list"),
        ({"seconds": -1}, "seconds"),
        ({"max_guesses": 0}, "max_guesses"),
    ]:
        with pytest.raises(ValueError, match=message):
            wg.solve(game, **options)


def test_a_rule_that_hides_the_win_is_refused():
    class Mute(wg.Game):
        def rule(self, guess, target):
            return str(guess <= target)

    with pytest.raises(ValueError, match="same reply as a wrong one"):
        wg.solve(Mute(["a", "b", "c"]))


@pytest.fixture
def small():
    return wg.Wordle(["cat", "cot", "cut", "dog"], ["oak"], hard=True)


def test_replay_catches_cheating(small):
    def replay(branches, cap=None):
        return wg.replay(wg.Tree(small, Node("cat", {"GGG": "cat", "---": "dog", **branches})), cap)

    honest = {"G-G": Node("cot", {"GGG": "cot", "G-G": "cut"})}
    assert replay(honest) == 8
    for branches, cap, message in [
        (honest, 2, "over 2"),
        ({}, None, "does not find cot"),
        ({"G-G": "cot"}, None, "does not find cut"),
        ({"G-G": Node("oak", {"Y--": "cot", "---": "cut"})}, None, "Hard mode"),
        ({**honest, "YYY": "cat", "--Y": "oak"}, None, "claims a total"),
    ]:
        with pytest.raises(ValueError, match=message):
            replay(branches, cap)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(
    ("kind", "length", "lives", "strategies"),
    [
        (wg.Hangman, 4, None, ["likeliest", "entropy"]),
        (wg.Hangman, 5, 4, ["likeliest", "entropy"]),
        (wg.Yinique, 3, None, ["entropy", "expected_size", "minimax"]),
        (wg.Wordle, 4, None, ["entropy", "expected_size", "minimax"]),
    ],
)
def test_a_search_cut_short_is_no_worse_than_greedy_play(kind, length, lives, strategies, weighted):
    game = kind(wg.load_words("common", length)[::3])
    weights = wg.commonness(game) if weighted else None
    best = wg.solve(game, None, None, seconds=0, lives=lives, weights=weights, greedy_fallback=True)
    assert not best.proven
    for strategy in strategies:
        greedy = replace(wg.build_tree(game, strategy, weights=weights), lives=lives)
        assert best.total <= greedy.total


def test_a_search_cut_short_after_an_opener_is_no_worse_than_greedy_play():
    game = wg.Wordle(wg.load_words("common", 4)[::2])
    opener = game.guesses[0]
    best = wg.solve(game, opener, None, seconds=0, greedy_fallback=True)
    assert best.tree.root.guess == opener
    assert best.total <= wg.build_tree(game, "entropy", opener).total
