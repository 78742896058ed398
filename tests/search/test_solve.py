"""Known optima, the anytime promises, and stored trees."""

import gzip
import json
from pathlib import Path

import pytest

import wordgames as wg
from wordgames._util.files import write_atomically, write_csv
from wordgames.errors import ImpossibleError, StoredFileError, TooLargeError
from wordgames.search.anytime import Anytime
from wordgames.search.engine import Engine
from wordgames.search.ranking import SavedRanking
from wordgames.storage.envelope import belongs, parse_document
from wordgames.study import recipes, results
from wordgames.walk import Node

RELEASED = Path(__file__).parents[1] / "releases" / "files"
HANGMAN = {15: 1039, 14: 2381, 13: 4962, 12: 9911, 11: 18_597, 10: 32_766, 9: 52_797, 8: 76_709}
HANGMAN |= {7: 85_781, 6: 73_401, 5: 54_041, 4: 31_801, 3: 8891}
LOST_WITH_SIX_LIVES = {3: 793, 4: 2871, 5: 3845, 6: 3128, 7: 1963, 8: 344, 9: 18, 10: 0, 11: 5}
LOST_WITH_SIX_LIVES |= dict.fromkeys(range(12, 16), 0)
FEWEST_LIVES = {3: (16, 18), 4: (18, 18), 5: (17, 17), 6: (12, 13), 7: (12, 12), 8: (9, 9)}
FEWEST_LIVES |= {9: (8, 8), 10: (6, 6), 11: (7, 7), 12: (5, 5), 13: (5, 5), 14: (4, 4), 15: (4, 4)}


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
    ("hard", "cap", "total"), [(False, 6, 19_670), (True, 6, 20_198), (False, 5, 19_694)]
)
def test_permutle(hard, cap, total):
    best = wg.solve(wg.Permutle(hard), max_guesses=cap)
    assert (best.total, best.proven, wg.replay(best.tree, cap)) == (total, True, total)


@pytest.mark.parametrize("length", [15, 12, 10])
def test_hangman(scowl, length):
    best = wg.solve(wg.Hangman(scowl.of_length(length)))
    assert (best.total, best.proven) == (HANGMAN[length], True)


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
        assert ranking.table(game.guesses).lower_bound.tolist()[:2] == [total, total + 1]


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


@pytest.mark.parametrize("name", ["tree.json", "tree.json.gz"])
def test_trees_save_load_play_and_draw(small, tmp_path, name):
    tree = wg.solve(small).tree
    tree.save(tmp_path / name)
    loaded = wg.load_tree(tmp_path / name, small)
    assert (loaded, loaded.notes) == (tree, tree.notes)
    assert wg.evaluate(small, loaded).equals(tree.scores())
    assert loaded.draw().png().startswith(b"\x89PNG")


def test_files_of_format_version_1_still_open(small):
    """These files stand for what users have stored. Add to them; never regenerate them."""
    assert wg.replay(wg.load_tree(RELEASED / "tree-1.json", small)) == 8
    assert SavedRanking(small, 6, RELEASED / "ranking-1.json").results["cot"] == (8, True)
    assert sum(count for *_, count in results.load_tally(RELEASED / "tally-1.json", small)) == 4


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "newer than this release"),
        ({"format": "other"}, "not a wordgames-tree"),
        ({"total": 7}, "damaged"),
        ({"root": [1, 2, 3]}, "damaged"),
        ({"game": wg.Wordle(["cat"], hard=True).identity}, "another game or word list"),
        (None, "damaged"),
    ],
)
def test_bad_trees_get_a_clear_message(small, tmp_path, change, message):
    text = (RELEASED / "tree-1.json").read_text()
    (tmp_path / "tree").write_text(json.dumps(json.loads(text) | change) if change else text[:50])
    with pytest.raises(StoredFileError, match=message):
        wg.load_tree(tmp_path / "tree", small)


def test_a_zipped_file_that_stops_inside_its_game_is_called_damaged(small, tmp_path):
    path = tmp_path / "tree.json.gz"
    wg.build_tree(small, "entropy").save(path)
    assert belongs(path, small) and not belongs(path, wg.Wordle(["cat"]))
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes())[:60]))
    with pytest.raises(StoredFileError, match="damaged"):
        belongs(path, small)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "file", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ValueError, match="No space left"):
        write_atomically(tmp_path / "file", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_csv_keeps_text_as_text(tmp_path):
    write_csv(tmp_path / "log.csv", ["word", "n"], [["=1+1", -1], ["true", 2], ["été", 3]])
    assert (
        tmp_path / "log.csv"
    ).read_bytes().decode() == "\ufeffword,n\r\n'=1+1,-1\r\n'true,2\r\nété,3\r\n"
