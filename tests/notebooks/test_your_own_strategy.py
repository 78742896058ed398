"""The lab with a class's strategies, checked against plain counts."""

from collections import Counter
from statistics import mean, stdev
from string import ascii_lowercase

import nbformat
import numpy as np
import pandas as pd
import pytest
from rerunning import data, run

import wordgames as wg
from wordgames._util.files import NOTEBOOKS
from wordgames.study import Shelf, attempts_log

(LAB,) = NOTEBOOKS.glob("15-*")
A_CLASS = """
import inspect

def a_to_z(position):
    return min(set(position.game.guesses) - position.played)

def crashes(position):
    return sorted(set(position.game.guesses) - position.played)[25]

def reads_the_sample(position):
    return sample[0][0]

def hunts_for_the_words(position):
    frame = inspect.currentframe()
    while "drawn" not in frame.f_locals:
        frame = frame.f_back
    words = set(frame.f_locals["drawn"]) & set(position.candidates)
    counts = Counter(c for word in words for c in set(word) - position.played)
    return max(sorted(counts), key=counts.get)

strategies = {
    "*crash*": crashes,
    "a to z": a_to_z,
    "repeats": lambda position: "e",
    "reads": reads_the_sample,
    "hunts": hunts_for_the_words,
    "V3": a_to_z,
}
"""


def rerun_with(folder, source, **settings):
    """Rerun a copy of the lab in which a reader has edited the one cell, and return its text."""
    notebook = nbformat.read(LAB, 4)
    (cell,) = (cell for cell in notebook.cells if "strategy" in cell.metadata.get("tags", []))
    cell.source = source
    nbformat.write(notebook, folder / LAB.name)
    return run(folder / "out", folder / LAB.name, LENGTHS=3, **settings)["15"]


def misses(order, word):
    return 1 + max(map(order.index, word)) - len(set(word))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


@pytest.fixture(scope="module")
def text(folder):
    return rerun_with(folder, A_CLASS, SAMPLE_SIZE=100)


@pytest.mark.slow
def test_a_class_gets_one_ranking_with_paired_intervals(folder, text):
    words = wg.load_words("scowl", 3)
    played = data(folder / "out", "lab-worst-words")
    ours = [misses(ascii_lowercase, row["word"]) for row in played]
    assert [int(row["a to z"]) for row in played] == ours and len(ours) == 100
    assert f"a to z averages {mean(ours):.2f} misses" in text

    def interval(gaps):
        reach = 1.96 * stdev(gaps) * (1 / 100 - 1 / len(words)) ** 0.5
        return pytest.approx([mean(gaps) - reach, mean(gaps) + reach], abs=1e-5)

    counts = Counter("".join(words))
    v3 = sorted(ascii_lowercase, key=lambda letter: -counts[letter])
    gaps = [misses(ascii_lowercase, row["word"]) - misses(v3, row["word"]) for row in played]
    (row,) = (row for row in data(folder / "out", "lab-differences") if "V3" in row.values())
    assert [float(row["from"]), float(row["to"])] == interval(gaps)
    assert "Against V3, **you are behind**" in text

    ranking = data(folder / "out", "lab-scores")
    rivals = {"V4", "V3", "model", "likeliest", "search"}
    assert {row["player"] for row in ranking} == rivals | {"a to z", "hunts", "V3 (yours)"}
    means = [float(row["mean misses"]) for row in ranking]
    assert means == sorted(means)
    first, second = ranking[:2]
    gaps = [int(row[second["player"]]) - int(row[first["player"]]) for row in played]
    assert [float(second["from"]), float(second["to"])] == interval(gaps)


@pytest.mark.slow
def test_a_strategy_that_fails_is_named_with_the_word_and_the_board(text):
    lines = [line for line in text.splitlines() if "is not ranked" in line]
    crash, repeats, reads = lines
    assert "The strategy *crash* raised IndexError" in crash
    assert "The strategy repeats returned 'e'" in repeats and "called already" in repeats
    assert "The strategy reads raised NameError" in reads
    assert all("on the word '" in line and "with the board " in line for line in lines)


@pytest.mark.slow
def test_beating_a_proven_optimum_is_a_sign_of_seeing_the_answers(text):
    assert "hunts beats a proven optimum" in text and text.count("beats a proven optimum") == 1
    assert "Against hunts, there is no verdict" in text


@pytest.mark.slow
def test_mine_alone_is_enough_and_one_word_proves_nothing(tmp_path):
    source = "def mine(position):\n    return min(set(position.game.guesses) - position.played)"
    text = rerun_with(tmp_path, source, SAMPLE_SIZE=1)
    assert "mine averages" in text and "you are" not in text


@pytest.mark.slow
def test_the_rivals_are_ranked_even_if_nobody_else_finishes(tmp_path):
    text = rerun_with(tmp_path, "def mine(position):\n    pass", SAMPLE_SIZE=5)
    assert "The strategy mine returned None" in text and "None of your strategies finished" in text
    assert len(data(tmp_path / "out", "lab-scores")) == 5


def test_the_interval_holds_the_truth_19_times_in_20():
    game = wg.Hangman(wg.load_words("scowl", 4))
    log = attempts_log(game, {"likeliest": "likeliest", "search": Shelf().best(game)})
    table = log.pivot(index="word", columns="strategy", values="misses")
    differences = (table.likeliest - table.search).to_numpy()
    cells = nbformat.read(LAB, 4).cells
    (source,) = (cell.source for cell in cells if "def paired_interval" in cell.source)
    chance = np.random.default_rng(0)
    for size in (100, 4000):
        names = {"np": np, "every_word": game.targets, "misses": range(size)}
        exec(source, names)
        samples = (pd.Series(chance.choice(differences, size, replace=False)) for _ in range(1000))
        intervals = map(names["paired_interval"], samples)
        assert 930 <= sum(low <= differences.mean() <= high for _, low, high in intervals) <= 970
