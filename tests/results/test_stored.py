"""The results in data/results, and the recipes that make them."""

import json

import pytest

import wordgames as wg
from wordgames import results
from wordgames.errors import StoredFileError
from wordgames.results import FOLDER, SavedRanking, load_order, recipes
from wordgames.results.envelope import belongs, parse_document
from wordgames.search import ranking_table

HANGMAN = {15: 1039, 14: 2381, 13: 4962, 12: 9911, 11: 18_597, 10: 32_766, 9: 52_797, 8: 76_709}
HANGMAN |= {7: 85_781, 6: 73_401, 5: 54_041, 4: 31_801, 3: 8891}
LOST_WITH_SIX_LIVES = {3: 793, 4: 2871, 5: 3845, 6: 3128, 7: 1963, 8: 344, 9: 18, 10: 0, 11: 5}
LOST_WITH_SIX_LIVES |= dict.fromkeys(range(12, 16), 0)


FEWEST_LIVES = {3: (16, 18), 4: (18, 18), 5: (17, 17), 6: (12, 13), 7: (12, 12), 8: (9, 9)}
FEWEST_LIVES |= {9: (8, 8), 10: (6, 6), 11: (7, 7), 12: (5, 5), 13: (5, 5), 14: (4, 4), 15: (4, 4)}


def stored(game, variant="best"):
    return results.load_solution(results.FOLDER / results.file_name(game, variant), game)


@pytest.mark.parametrize("length", range(3, 16))
def test_stored_hangman(scowl, length):
    best = stored(wg.Hangman(scowl.of_length(length)))
    assert best.tree.notes["command"].startswith("make results")
    assert (best.total, best.proven) == (HANGMAN[length], True)


@pytest.mark.parametrize(
    ("length", "bound", "greedy"),
    [(3, 10_504, 13_134), (4, 55_847, 60_846), (5, 138_849, 143_826), (6, 261_713, 266_924)],
)
def test_stored_yinique(scowl, length, bound, greedy):
    game = wg.Yinique(scowl.of_length(length))
    tally = results.load_tally(results.FOLDER / results.file_name(game, "expected_size"), game)
    assert sum(attempts * count for _, attempts, count in tally) == greedy
    best = stored(game)
    assert bound <= best.lower_bound <= best.total < (12_669 if length == 3 else greedy)


@pytest.mark.parametrize(("length", "lost"), LOST_WITH_SIX_LIVES.items())
def test_stored_wins_and_lives(scowl, length, lost):
    game = wg.Hangman(scowl.of_length(length))
    best = stored(game, "best-lives-6")
    assert (best.total, best.proven) == (lost, True)
    limit = results.load_fewest_lives(
        results.FOLDER / results.file_name(game, "fewest-lives"), game
    )
    assert (limit.low, limit.high) == FEWEST_LIVES[length]
    assert wg.replay(limit.tree) == limit.tree.total


def test_stored_hider(scowl):
    game = wg.Hangman(scowl.of_length(3))
    found = wg.load_equilibrium(results.FOLDER / results.file_name(game, "hider-lives-6"), game)
    assert wg.solve(game, weights=found.hider, lives=6).total == pytest.approx(found.low)
    assert 1 - 0.271 < found.low < found.replay() < min(found.low + 0.02, 1 - 0.157)


def test_stored_best_of_all_openers(scowl):
    wordle = wg.Wordle(wg.load_words("common", 5), scowl.of_length(5))
    for game, opener, total in [(wg.Primel(), "25693", 28_858), (wordle, "tares", 12_420)]:
        best = stored(game)
        assert (best.tree.root.guess, best.total, best.proven) == (opener, total, True)
        ranking = SavedRanking(game, 6, results.FOLDER / results.file_name(game, "all-openers"))
        assert ranking_table(ranking.results).lower_bound.tolist()[:2] == [total, total + 1]


def test_make_results_has_nothing_left_to_make():
    wanted = {results.file_name(game, variant): game for game, variant, _ in recipes.recipes()}
    assert set(wanted) == {path.name for path in results.FOLDER.iterdir()}
    assert all(belongs(results.FOLDER / name, game) for name, game in wanted.items())


def test_make_results_resumes(tmp_path):
    said = []
    for _ in range(2):
        recipes.make_results(tmp_path, "hangman-15-best.json", said.append)
    assert [line.split()[0] for line in said] == ["making", "kept"]
    name = "hangman-15-best.json.gz"
    made, stored = (parse_document(folder / name) for folder in (tmp_path, results.FOLDER))
    assert made | {"checksum": None} == stored | {"checksum": None}


def test_make_results_replaces_a_result_for_an_earlier_list(tmp_path):
    name = "hangman-03-likeliest.json"
    (tmp_path / name).write_bytes((results.FOLDER / "hangman-04-likeliest.json").read_bytes())
    recipes.make_results(tmp_path, name, print)
    assert (tmp_path / name).read_bytes() == (results.FOLDER / name).read_bytes()


def test_the_stored_orders_give_the_totals_of_a_separate_program(scowl):
    totals = {}
    for length in range(3, 16):
        game = wg.Hangman(scowl.of_length(length))
        order, totals[length] = load_order(FOLDER / f"hangman-{length:02}-fixed-order.json", game)
        assert sum(1 + max(map(order.index, word)) for word in game.targets) == totals[length]
    assert [totals[length] for length in (3, 5, 8, 15)] == [17_681, 183_335, 628_614, 84_674]
    assert sum(totals.values()) == 4_067_949


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"order": "abc"}, "damaged"),
        ({"total": None}, "damaged"),
        ({"version": 2}, "newer"),
        ({"game": {}}, "another game or word list"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(tmp_path, change, message):
    stored = json.loads((FOLDER / "hangman-03-fixed-order.json").read_text("utf-8"))
    (tmp_path / "order.json").write_text(json.dumps(stored | change), "utf-8")
    with pytest.raises(StoredFileError, match=message):
        load_order(tmp_path / "order.json", wg.Hangman(wg.load_words("scowl", 3)))
