"""The hangman notebooks with a reader's settings and strategies, checked against plain counts."""

import re
from collections import Counter
from statistics import correlation, mean, stdev
from string import ascii_lowercase

import nbformat
import numpy as np
import pandas as pd
import pytest
from rerunning import data, run

import wordgames as wg
from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.cli import main
from wordgames.study import Shelf, attempts_log

(LAB,) = NOTEBOOKS.glob("15-*")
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


def lab_with(folder, source):
    """Return the path of a copy of the lab in which a reader has edited the one cell."""
    notebook = nbformat.read(LAB, 4)
    (cell,) = (cell for cell in notebook.cells if "strategy" in cell.metadata.get("tags", []))
    cell.source = source
    nbformat.write(notebook, folder / LAB.name)
    return folder / LAB.name


def test_the_main_path_of_04_is_short():
    cells = nbformat.read(NOTEBOOKS / "04-hangman-v3-v4.ipynb", 4).cells
    assert next(n for n, cell in enumerate(cells, 1) if "show(claims" in cell.source) <= 39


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
    assert verdicts["Mean length"] == "differs with the list"


def test_a_verdict_shows_its_margin():
    ours = column(ROOT, "letters-claims", "claim", "ours")
    assert ours["N is the second consonant"] == "false at 14; T has 8,510 and N 8,506"


def test_the_lab_starts_with_the_gain_that_it_promises():
    misses = column(ROOT, "lab-scores", "player", "mean misses")
    gains = [1 - float(misses[name]) / float(misses["V3"]) for name in ("mine", "best")]
    assert gains == pytest.approx([0.7, 0.8], abs=0.05)


def test_the_labs_interval_holds_the_truth_19_times_in_20():
    game = wg.Hangman(wg.load_words("scowl", 4))
    log = attempts_log(game, {"likeliest": "likeliest", "best": Shelf().best(game)})
    misses = log.pivot(index="word", columns="strategy", values="misses")
    differences = (misses.likeliest - misses.best).to_numpy()
    cells = nbformat.read(LAB, 4).cells
    (source,) = (cell.source for cell in cells if "def paired_interval" in cell.source)
    names = {"np": np, "every_word": game.targets}
    exec(source, names)
    chance = np.random.default_rng(0)
    for size in (100, 4000):
        samples = (pd.Series(chance.choice(differences, size, replace=False)) for _ in range(1000))
        intervals = map(names["paired_interval"], samples)
        assert 930 <= sum(low <= differences.mean() <= high for _, low, high in intervals) <= 970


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
    r = correlation([len(word) for word in v3], list(v3.values()))
    assert f"r is {r:z.2f} for V3" in texts["04"]
    reach = float(re.search(r"sample of 500 words, r strays by (\S+)", texts["04"])[1])
    assert reach == pytest.approx(1.96 / 500**0.5, abs=0.015)
    assert "no best order is stored for this list" in texts["04"]


@slow
def test_a_sample_of_the_readers_own_is_played_on_the_lists_orders(tmp_path):
    (tmp_path / "mine.txt").write_text("ZZZ\nQuick\nhey\nqwxyz\nat\ncafés\n", "utf-8")
    text = run(tmp_path, 4, LENGTHS="3,5", SAMPLE_WORDS=tmp_path / "mine.txt")["04"]
    assert "V3 finds ZZZ in 22 calls" in text and "not under study: at, cafés." in text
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
def test_a_finding_is_not_overturned_by_leaving_its_subject_out(tmp_path):
    texts = run(tmp_path, 3, 4, 6, 15, LENGTHS=15, SEED=8, SAMPLE_SIZE=1, OTHER_LISTS=[])
    unchecked = {
        "03": ["those endings", "over half of the Ss"],
        "04": ["the partial correlation", "QUICK takes"],
        "06": ["misses fall with length", "entropy is the better"],
    }
    for notebook, findings in unchecked.items():
        for start in findings:
            assert f"no way to check that {start}" in texts[notebook]
    (row,) = data(tmp_path, "hangman-sample")
    longest = wg.load_words("scowl", 15)
    assert row["word"] == longest[np.random.RandomState(8).permutation(len(longest))[0]]
    assert "you are" not in texts["15"]  # one word proves nothing


@slow
def test_a_few_greek_words_with_ties_and_no_lives(tmp_path):
    path = tmp_path / "greek.txt"
    path.write_text("φως ζωή νερό σώμα λόγος ήλιος κόσμος", "utf-8")
    texts = run(tmp_path, 3, 4, 6, 15, "--words", path, LIVES=None, SEED=None)
    leaders = re.search(r"At 3 letters, the lead goes to (.*) \(data", texts["03"])[1]
    assert set(re.findall(r"\b\w\b", leaders)) == set("ΩΖΉΣΦ")
    assert "cannot be tested" in texts["03"] and "set `SAMPLE_WORDS`" in texts["04"]
    assert "nobody hangs" in texts["06"] and "Optimal play averages" in texts["06"]
    assert "loaded from" not in texts["06"] and "computed here" in texts["06"]


@slow
def test_the_lab_scores_the_readers_function(tmp_path):
    source = "def mine(position):\n    return min(set(position.game.guesses) - position.played)"
    text = run(tmp_path / "out", lab_with(tmp_path, source), LENGTHS=3, SAMPLE_SIZE=200)["15"]
    words = wg.load_words("scowl", 3)
    played = data(tmp_path / "out", "lab-worst-words")
    mine = [attempts(ascii_lowercase, row["word"]) - len(set(row["word"])) for row in played]
    assert [int(row["mine"]) for row in played] == mine and len(mine) == 200
    assert f"Mine averages {mean(mine):.2f} misses" in text
    order = frequency_order(words)
    gaps = [attempts(ascii_lowercase, r["word"]) - attempts(order, r["word"]) for r in played]
    reach = 1.96 * stdev(gaps) * (1 / 200 - 1 / len(words)) ** 0.5
    (row,) = (row for row in data(tmp_path / "out", "lab-differences") if "V3" in row.values())
    expected = [mean(gaps) - reach, mean(gaps) + reach]
    assert [float(row["from"]), float(row["to"])] == pytest.approx(expected, abs=1e-5)
    assert "Against V3, **you are behind**" in text


@slow
@pytest.mark.parametrize(("body", "message"), [("pass", "None"), ("return 'e'", "already")])
def test_a_slip_in_the_lab_fails_the_rerun(tmp_path, capsys, body, message):
    lab = lab_with(tmp_path, f"def mine(position):\n    {body}")
    arguments = ["--set", "LENGTHS=3", "--out", str(tmp_path / "out"), "--no-book"]
    assert main(["rerun", str(lab), *arguments]) != 0
    error = capsys.readouterr().err
    assert "`mine`" in error and message in error
