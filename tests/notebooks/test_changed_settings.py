"""Notebooks 05 and 08 to 11 with a reader's changes, and every notebook on an awkward list."""

import re
from functools import cache
from itertools import product

import pytest
from rerunning import data, run

import wordgames as wg
from wordgames._util.files import NOTEBOOKS
from wordgames.cli import main
from wordgames.publishing import rerun

pytestmark = pytest.mark.slow


def with_another_rule(folder, old, new):
    (shipped,) = NOTEBOOKS.glob("11-*")
    text = shipped.read_text("utf-8")
    assert text.count(old) == 1
    (folder / shipped.name).write_text(text.replace(old, new), "utf-8")
    return folder / shipped.name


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

    assert f"The total is {least(codes)} (proven optimal)" in text
    assert "Proven impossible" in text and "no longer true** that the least total" in text


def test_a_rule_that_hides_a_win_is_named_as_the_mistake(tmp_path, capsys):
    mine = with_another_rule(tmp_path, "{black} black {white} white", "{black % 2}")
    assert main(["rerun", str(mine), "--set", "PEGS=2", "--out", str(tmp_path / "out")]) != 0
    assert "a winning guess gets the same reply as a wrong one" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("settings", "sentences"),
    [
        ({"SECONDS": 0, "CAP": 6}, ["check that the least total is", "it needs a `CAP` of 5"]),
        ({"SECONDS": 0, "CAP": 4, "COLOURS": 12345}, ["This part cannot be computed"]),
        ({"PEGS": 2, "CAP": None, "SEED": None}, ["there is no `CAP`", "Turn 1"]),
    ],
)
def test_mastermind_when_a_search_gives_no_answer(tmp_path, settings, sentences):
    text = run(tmp_path, 11, **settings)["11"]
    assert [sentence for sentence in sentences if sentence not in text] == []


def test_every_notebook_on_twenty_russian_words_with_missing_lengths(tmp_path):
    words = "вода гора рука нога зима лето река окно небо море поле луна школа книга город птица "
    path = tmp_path / "<img src=x>слова.txt"
    path.write_text(words + "дерево собака облако библиотека", "utf-8")
    on_a_list = [p for p in NOTEBOOKS.glob("*.ipynb") if "WORDS =" in p.read_text("utf-8")]
    texts = run(tmp_path, *on_a_list, "--words", path)
    assert all("Read 20 words from" in text and "<img src=x" not in text for text in texts.values())
    # Only the articles' claims are also measured on the shipped lists.
    assert {number for number, text in texts.items() if "scowl" in text} <= {"03", "04"}
    assert "cannot be computed" in texts["02"] and "cannot be tested" in texts["03"]
    assert "loaded from" not in texts["06"] and "computed here" in texts["06"]
    given, needed = re.search(r"give (\S+) of the (\S+) bits", texts["08"]).groups()
    assert float(given) <= float(needed) == 2
    drawn = sorted(path.stem for path in tmp_path.glob("figures/letters-[0-9]*.png"))
    assert drawn == ["letters-04", "letters-05", "letters-06", "letters-10"]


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
