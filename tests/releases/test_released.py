"""Every released format opens.

The files stand for what users have stored. Add to them, and never regenerate them.
"""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import wordgames as wg
from wordgames import results
from wordgames.results import SavedRanking, load_order, load_solution, load_tally

RELEASED = Path(__file__).parent / "files"
HANGMAN = wg.Hangman(["bat", "cat", "cot", "dog", "hat"])
WORDLE = wg.Wordle(["cat", "cot", "cut", "dog"], ["oak"])


class HigherLower(wg.Game):
    def rule(self, guess, target):
        return (guess < target) - (guess > target)


def rank(path):
    with ThreadPoolExecutor(1) as executor:
        return wg.rank_openers(WORDLE, ["cat", "oak", ["dog", "oak"]], path=path, executor=executor)


def test_the_files_of_release_0_2_open(tmp_path):
    tree = wg.load_tree(RELEASED / "tree-2.json", HANGMAN)
    assert (tree.clues, tree.lives, tree.weights["cat"]) == ((("t", "__t"),), 2, 3)
    assert wg.replay(tree) == tree.notes["lower_bound"] == 1
    found = wg.load_equilibrium(RELEASED / "equilibrium-1.json", HANGMAN)
    assert found.replay() == pytest.approx(wg.equilibrium(HANGMAN, lives=2).high)
    path = Path(shutil.copy(RELEASED / "ranking-2.json", tmp_path))
    assert rank(path).equals(rank(None))
    assert path.read_bytes() == (RELEASED / "ranking-2.json").read_bytes()  # nothing was redone


def test_the_files_of_release_0_1_open():
    small = wg.Wordle(["cat", "cot", "cut", "dog"], ["oak"], hard=True)
    assert wg.replay(wg.load_tree(RELEASED / "tree-1.json", small)) == 8
    assert SavedRanking(small, 6, RELEASED / "ranking-1.json").results["cot"] == (8, True)
    assert sum(count for *_, count in results.load_tally(RELEASED / "tally-1.json", small)) == 4


def test_a_ranking_from_when_final_forms_were_other_letters(tmp_path):
    path = shutil.copy(RELEASED / "ranking-1-greek.json", tmp_path)
    saved, again = json.loads(Path(path).read_text("utf-8"))["results"], []
    game = wg.Wordle(["λογος", "σοφος", "νομος", "σωμας"])
    table = wg.rank_openers(game, path=path, report=lambda *outcome: again.append(outcome))
    assert {row.opener: [row.total, True] for row in table.itertuples()} == saved and not again


def test_the_files_of_release_0_3_open():
    assert load_order(RELEASED / "order-1.json", HANGMAN) == wg.search.best_order(HANGMAN)
    tally = results.tally(wg.build_tree(HANGMAN, "likeliest"))
    assert load_tally(RELEASED / "tally-2.json", HANGMAN) == tally


@pytest.mark.parametrize(
    ("tree", "ranking", "equilibrium"),
    [
        ("tree-1-own-game.json", "ranking-3.json", "equilibrium-2.json"),
        ("tree-3.json", "ranking-4.json", "equilibrium-3.json"),
    ],
)
def test_the_files_of_a_users_own_game_open(tree, ranking, equilibrium):
    game = HigherLower(list("abcdefg"))
    best = load_solution(RELEASED / tree, game)
    assert (best.total, best.proven) == (17, True)
    assert SavedRanking(game, None, RELEASED / ranking).results["d"] == (17, True)
    found = wg.load_equilibrium(RELEASED / equilibrium, game)
    assert found.replay() == pytest.approx(wg.equilibrium(game).high)
