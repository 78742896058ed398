"""The saved figures of the notebook on unlisted words, checked against other calculations."""

from collections import Counter
from string import ascii_lowercase

import pandas as pd
import pytest
from rerunning import data
from scipy.stats import binomtest

import wordgames as wg
from wordgames._util.files import ROOT

HIDDEN = 125


def test_the_intervals_are_wilsons():
    for row in data(ROOT, "unlisted-by-order") + data(ROOT, "unlisted-by-length"):
        games = int(row.get("games", HIDDEN))
        won = round(float(row["wins, %"]) * games / 100)
        low, high = binomtest(won, games).proportion_ci(method="wilson")
        assert [float(row["from"]), float(row["to"])] == pytest.approx(
            [100 * low, 100 * high], abs=0.01
        )


@pytest.mark.slow
def test_the_players_never_see_the_hidden_words():
    words = pd.Series([word for n in range(3, 16) for word in wg.load_words("scowl", n)])
    hidden = words[words.map(len).duplicated()].sample(HIDDEN, random_state=17)
    known = words.drop(hidden.index)
    model = wg.LetterModel(known)
    won = Counter()
    for length, targets in hidden.groupby(hidden.map(len)):
        game = wg.Hangman(known[known.map(len) == length], ascii_lowercase)
        for name, strategy in {"order 6": model, "V3": "V3"}.items():
            won[name] += (wg.evaluate(game, strategy, targets=targets).misses < 6).sum()
    shown = {row["strategy"]: float(row["wins, %"]) for row in data(ROOT, "unlisted-by-order")}
    for name, count in won.items():
        assert shown[name] == pytest.approx(100 * count / HIDDEN)
