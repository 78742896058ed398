"""Notebooks 05 and 08 to 11: what their fixed text states, and a reader's changes."""

from functools import cache
from itertools import product
from statistics import fmean

import pytest
from rerunning import data, run, saved

import wordgames as wg
from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.cli import main
from wordgames.publishing import rerun


def test_a_quarter_of_permutles_first_replies_are_all_grey():
    game = wg.Permutle()
    classes = game.start().split("12 23 45 57 67")
    assert max(classes, key=lambda reply: classes[reply].size) == "-----"
    assert round(len(game.targets) / classes["-----"].size) == 4


def test_permutles_article_fails_only_on_the_minimal_base():
    failed = [row for row in data(ROOT, "permutle-claims") if row["verdict"] != "holds"]
    assert [row["ours"] for row in failed] == ["45 or 67 can be left out"]


def test_primel_is_quicker_than_permutle_and_than_the_published_total():
    best = {row["game"]: float(row["best known"]) for row in data(ROOT, "side-by-side")}
    assert best["Primel"] < best["Permutle"]
    assert best["Primel"] * 8363 < 29_011
    assert {"10247", "35869"} <= set(wg.Primel().guesses)


def test_mastermind_gives_the_published_results():
    assert "a total of 5,625 (proven optimal)" in saved("11")
    assert "Within 5 guesses, the total is 5,626 (proven optimal)" in saved("11")
    worst = {row["strategy"]: row["worst"] for row in data(ROOT, "mastermind-strategies")}
    assert worst["minimax"] == "5"


def test_a_quantity_has_one_value_in_every_notebook():
    greedy = {row["game"]: float(row["greedy"]) for row in data(ROOT, "side-by-side")}
    for game in ("Permutle", "Wordle"):
        rows = [row for row in data(ROOT, f"{game.lower()}-guesses") if "entropy" in row.values()]
        mean = fmean([int(row["attempts"]) for row in rows], [int(row["size"]) for row in rows])
        assert mean == pytest.approx(greedy[game], abs=1e-6)
    rows = data(ROOT, "dordle-boards")
    dordle = [int(r["guesses"]) for r in rows if (r["strategy"], r["boards"]) == ("entropy", "2")]
    assert fmean(dordle) == pytest.approx(greedy["Dordle (sample)"], abs=1e-6)
    assert greedy["Yinique, 3"] == pytest.approx(13_134 / 1140, abs=1e-6)
    assert f"{greedy['Yinique, 3']:.2f}" in saved("07")


def with_another_rule(folder, old, new):
    (shipped,) = NOTEBOOKS.glob("11-*")
    text = shipped.read_text("utf-8")
    assert text.count(old) == 1
    (folder / shipped.name).write_text(text.replace(old, new), "utf-8")
    return folder / shipped.name


@pytest.mark.slow
def test_another_rule_for_mastermind(tmp_path):
    mine = with_another_rule(tmp_path, " {white} white", "")
    text = run(tmp_path / "out", mine, PEGS=2, COLOURS=1234, CAP=2)["11"]
    codes = frozenset(product("1234", repeat=2))

    @cache
    def least(left):
        totals = []
        for guess in codes:
            blacks = {code: sum(map(str.__eq__, guess, code)) for code in left}
            parts = [frozenset(code for code in left if blacks[code] == n) for n in (0, 1)]
            if left not in parts:
                totals.append(len(left) + sum(least(part) for part in parts if part))
        return min(totals)

    assert f"a total of {least(codes)} (proven optimal)" in text
    assert "Proven impossible" in text
    assert "white" not in text and "Turn 1." in text  # neither the old reply nor a limit


@pytest.mark.slow
def test_a_rule_that_hides_a_win_is_named_as_the_mistake(tmp_path, capsys):
    mine = with_another_rule(tmp_path, "{black} black {white} white", "{black % 2}")
    assert main(["rerun", str(mine), "--set", "PEGS=2", "--out", str(tmp_path / "out")]) != 0
    assert "a winning guess gets the same reply as a wrong one" in capsys.readouterr().err


@pytest.mark.slow
def test_mastermind_when_a_search_gives_no_answer(tmp_path):
    text = run(tmp_path, 11, SECONDS=0, CAP=4, COLOURS=12345)["11"]
    assert "Within 4 guesses" not in text and "Turn 1." in text


@pytest.mark.slow
def test_one_value_typed_in_the_cell_in_place_of_a_list(tmp_path):
    (tmp_path / "words.txt").write_text("bat cat hat cot dog")
    settings = {"BOARDS": 3, "ROUNDINGS": 500, "SAMPLE_SIZE": 1, "OPENER": "DOG"}
    words = wg.load_words(tmp_path / "words.txt")
    rerun(tmp_path, words, only=["08", "09"], settings=settings, book=False)
    assert {row["boards"] for row in data(tmp_path, "dordle-boards")} == {"3"}
    assert [row["rounding, km"] for row in data(tmp_path, "worldle-rounding")] == ["500"]
    best = [row for row in data(tmp_path, "wordle-guesses") if row["strategy"] == "best"]
    total = sum(int(row["attempts"]) * int(row["size"]) for row in best)
    assert total == wg.solve(wg.Wordle(words), opener="dog").total
