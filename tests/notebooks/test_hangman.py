"""The hangman notebooks with a reader's settings and strategies, checked against plain counts."""

import os
import re
from collections import Counter
from pathlib import Path
from statistics import correlation, mean
from string import ascii_lowercase

import nbformat
import numpy as np
import pytest
from rerunning import data, run

import wordgames as wg
from wordgames._util.files import ROOT

UNTESTED = "cannot be tested on this list"
slow = pytest.mark.slow


def frequency_order(words):
    counts = Counter("".join(words))
    return sorted(ascii_lowercase, key=lambda letter: -counts[letter])


def attempts(order, word):
    return 1 + max(map(order.index, word))


def inward(order):
    return [order[-(turn + 1) // 2] if turn % 2 else order[turn // 2] for turn in range(26)]


def column(out, name, key, value):
    return {row[key]: row[value] for row in data(out, name)}


def cells(folder, number):
    (path,) = (folder / "notebooks").glob(f"{number}-*.ipynb")
    return nbformat.read(path, 4).cells


def chart_in_words(folder, number, name):
    """Return a chart's title, followed by its labels and the titles of its panels."""
    for cell in cells(folder, number):
        for output in cell.get("outputs", []):
            if output.get("metadata", {}).get("wordgames", {}).get("chart") == name:
                return output.metadata["image/png"]["alt"]
    raise KeyError(name)


def assert_that_best_is_never_beaten(out):
    for row in data(out, "hangman-misses"):
        misses = {name: float(mean) for name, mean in row.items() if name != "length"}
        assert misses["best"] == min(misses.values()), row


@pytest.mark.parametrize("number", ["03", "04", "06", "13", "14"])
def test_fixed_text_gives_no_result_as_if_it_were_the_readers(number):
    prose = " ".join(cell.source for cell in cells(ROOT, number) if cell.cell_type == "markdown")
    assert not re.search("85%|owes its lead|figures are for SCOWL|Spell Checker", prose)


def test_what_is_said_of_long_words_on_scowl(scowl):
    words = [word for word in scowl if 13 <= len(word) <= 15]
    assert mean(bool(re.search("ation|ing|ities", word)) for word in words) > 1 / 5


def test_what_is_said_of_the_readings_on_scowl(scowl):
    means = column(ROOT, "hangman-counting", "reading", "mean")
    assert float(means["no extras count"]) < 14.7 < float(means["only extra hits count"])
    ties = column(ROOT, "hangman-readings", "against V3, % of words", "same")
    assert round(float(ties["no extras count"])) == 48
    assert round(float(ties["only extra hits count"])) == 54
    assert [word for word in scowl if len(word) >= 3 and len(set(word)) == 1] == ["zzz"]


def test_what_is_said_of_entropy_and_proximity_on_scowl():
    for row in data(ROOT, "hangman-misses")[:-1]:
        assert (float(row["entropy"]) < float(row["likeliest"])) == (int(row["length"]) <= 6)
    unlisted = data(ROOT, "hangman-held-out")[1:]
    assert [row["length"] for row in unlisted] == ["6", "9", "12", "15"]
    assert all(float(row["proximity"]) < float(row["likeliest"]) for row in unlisted)
    assert_that_best_is_never_beaten(ROOT)


def test_v3_and_v4_have_the_same_figures_in_04_and_06():
    in_04 = column(ROOT, "hangman-partial-correlations", "r", "misses")
    in_06 = column(ROOT, "hangman-r-of-misses", "r of misses with", "length")
    assert [in_06["V3"], in_06["V4"]] == [in_04["V3, length"], in_04["V4, length"]]


def test_the_shipped_figures_finish_the_argument_about_v4():
    orders = data(ROOT, "hangman-fixed-orders")
    assert sum(int(row["total"]) for row in orders) == 4_067_949
    assert sum(int(row["V3"]) for row in orders) == 4_078_759
    ranges = {row["r of"]: row for row in data(ROOT, "hangman-sampling")}
    for measure, expected in {"length": [0.21, 0.50], "unique letters": [0.36, 0.62]}.items():
        row = ranges[f"V4, extra hits only, with {measure}"]
        assert [float(row["from"]), float(row["to"])] == pytest.approx(expected, abs=0.015)
    verdicts = column(ROOT, "hangman-claims", "claim", "verdict")
    assert verdicts["V4's attempts rise with length more than V3's"] == "does not hold"
    assert verdicts["mean length"] == "differs with the list"


def test_a_verdict_shows_its_margin():
    ours = column(ROOT, "letters-claims", "claim", "ours")
    assert ours["N is the second consonant"] == "false at 14; T has 8,510 and N 8,506 at 14 letters"


def test_the_labs_first_strategy_and_the_search_make_far_fewer_misses_than_v3():
    misses = column(ROOT, "lab-scores", "player", "mean misses")
    gains = [1 - float(misses[name]) / float(misses["V3"]) for name in ("mine", "search")]
    assert gains == pytest.approx([0.7, 0.8], abs=0.05)


@slow
def test_other_lengths_lists_seed_and_sample_size(tmp_path):
    (tmp_path / "pets.txt").write_text("newt toad frog cat")
    settings = {"LENGTHS": [4, 9], "SEED": 7, "SAMPLE_SIZE": 500, "LETTERS": "Q, Z"}
    others = f"scowl,{tmp_path / 'pets.txt'}"
    texts = run(tmp_path, 3, 4, WORDS="common", OTHER_LISTS=others, **settings)
    assert {row["letter"] for row in data(tmp_path, "letters-trends")} == {"q", "z"}
    by_length = {n: wg.load_words("common", n) for n in (4, 9)}
    words = by_length[4] + by_length[9]
    drawn = sorted(path.stem for path in tmp_path.glob("figures/letters-[0-9]*.png"))
    assert drawn == ["letters-04", "letters-09"]
    counts = {row["letter"]: int(row["count"]) for row in data(tmp_path, "letters-09")}
    assert counts == Counter("".join(by_length[9]))
    scowl = [word for word in wg.load_words("scowl") if len(word) in (4, 9)]
    assert column(tmp_path, "letters-list-orders", "list", "frequency order") == {
        "common": "".join(frequency_order(words)),
        "scowl": "".join(frequency_order(scowl)),
        "pets": "otadefgnrw",
    }

    orders = {n: frequency_order(by_length[n]) for n in by_length}
    v3 = {word: attempts(orders[len(word)], word) for word in words}
    log = data(tmp_path, "log-hangman")  # TRUE has an apostrophe, so that Excel keeps it as text
    assert {row["word"].lstrip("'"): int(row["V3"]) for row in log} == v3
    chosen = [row["word"].lstrip("'") for row in data(tmp_path, "hangman-sample")]
    assert len(set(chosen)) == 500 and set(chosen) <= set(words)
    assert f"V3 averages {mean(map(v3.get, chosen)):.1f} attempts" in texts["04"]
    worse = mean(attempts(inward(orders[len(word)]), word) > v3[word] for word in words)
    assert texts["04"].count(f"worse than V3 on {worse:.0%} of the words") == 2  # summary and title
    r = correlation([len(word) for word in v3], list(v3.values()))
    assert f"with length is {r:z.2f} for V3" in texts["04"]
    reach = float(
        re.search(r"samples of 125 words, r usually strays by up to (\S+)", texts["04"])[1]
    )
    assert reach == pytest.approx(1.96 / 125**0.5, abs=0.015)
    assert "best orders are not stored" in texts["04"]


@slow
def test_a_sample_of_the_readers_own_is_played_on_the_lists_orders(tmp_path):
    (tmp_path / "mine.txt").write_text("ZZZ\nQuick\nhey\nqwxyz\nat\ncafés\n", "utf-8")
    text = run(tmp_path, 4, LENGTHS="3,5", SAMPLE_WORDS=tmp_path / "mine.txt")["04"]
    assert "V3 finds ZZZ on call 22" in text and "not under study: at, cafés." in text
    orders = {n: frequency_order(wg.load_words("scowl", n)) for n in (3, 5)}
    words = ["hey", "zzz", "quick", "qwxyz"]
    v3 = [attempts(orders[len(word)], word) for word in words]
    v4 = [attempts(inward(orders[len(word)]), word) for word in words]
    sample = data(tmp_path, "hangman-sample")
    assert [(row["word"], int(row["V3"]), int(row["V4"])) for row in sample] == list(
        zip(words, v3, v4, strict=True)
    )
    figures = column(tmp_path, "hangman-summary", "figure", "sample")
    assert float(figures["V3 mean"]) == mean(v3) and float(figures["V4 worst"]) == max(v4)
    assert float(figures["V4 better, %"]) == 100 * mean(map(int.__lt__, v4, v3))


@slow
def test_a_title_has_the_sign_of_its_panel(tmp_path):
    run(tmp_path, 4, LENGTHS=[4, 5], SEED=4, SAMPLE_SIZE=30)
    sample = data(tmp_path, "hangman-sample")
    r = correlation([len(row["word"]) for row in sample], [int(row["V3"]) for row in sample])
    assert f"{r:.2f}" == "-0.42"
    chart = chart_in_words(tmp_path, "04", "hangman-sample-fits")
    assert "strongest correlation is -0.42" in chart and "V3: r is -0.42" in chart


@slow
def test_one_length_and_a_sample_of_one_word(tmp_path):
    texts = run(tmp_path, 3, 4, 6, LENGTHS=15, SEED=8, SAMPLE_SIZE=1, OTHER_LISTS=[])
    assert "no other list to compare with" in texts["03"]
    assert "varies too little" in texts["04"] and "there is no trend" in texts["04"]
    assert "as words grow" not in texts["04"] + texts["06"]
    verdicts = column(tmp_path, "hangman-claims", "claim", "verdict")
    assert verdicts["V3 on QUICK"] == verdicts["V3 r with length"] == UNTESTED
    (row,) = data(tmp_path, "hangman-sample")
    longest = wg.load_words("scowl", 15)
    assert row["word"] == longest[np.random.RandomState(8).permutation(len(longest))[0]]


@slow
def test_a_few_greek_words_with_ties_and_no_lives(tmp_path):
    path = tmp_path / "greek.txt"
    path.write_text("φως ζωή νερό σώμα λόγος ήλιος κόσμος", "utf-8")
    texts = run(tmp_path, 3, 4, 6, "--words", path, LIVES=None, SEED=None)
    assert "commonest letter is Ω at 3 letters" in texts["03"]
    leaders = re.search(r"At 3 letters, the lead goes to (.*) \(data", texts["03"])[1]
    assert set(re.findall(r"\b\w\b", leaders)) == set("ΩΖΉΣΦ")
    assert UNTESTED in texts["03"] and "use `SAMPLE_WORDS`" in texts["04"]
    assert "nobody hangs" in texts["06"] and "Optimal play averages" in texts["06"]
    assert "loaded from" not in texts["06"]
    assert "proximity" in data(tmp_path, "hangman-misses")[0]
    assert_that_best_is_never_beaten(tmp_path)


@slow
def test_best_is_never_beaten_when_the_search_has_no_time(tmp_path):
    enable = Path(os.environ.get("WORDGAMES_DATA", ""), "enable2k.txt")
    if not enable.is_file():
        pytest.skip("ENABLE is not shipped: set WORDGAMES_DATA to a folder with enable2k.txt")
    text = run(tmp_path, 6, "--words", enable, LENGTHS=[5, 6, 8], SECONDS=0, SAMPLE_SIZE=5)["06"]
    assert "The best play that we found" in text and "Optimal" not in text
    assert_that_best_is_never_beaten(tmp_path)
