"""The four notebooks on Yinique, checked against plain counts and with a reader's changes."""

import re
from fractions import Fraction
from functools import cache
from itertools import product
from string import ascii_lowercase

import nbformat
import pytest
from rerunning import data, run

import wordgames as wg
from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.study import Shelf

HOLT = {"day": "even", "may": "even", "buy": "even", "say": "odd", "due": "odd", "ten": "odd"}
TEN_WORDS = ("boy", "buy", "day", "due", "hue", "may", "rue", "say", "see", "ten")


def reply(probe, word):
    return "win" if probe == word else "odd" if sum(map(str.__eq__, probe, word)) % 2 else "even"


def fitting(clues, words):
    return [word for word in words if all(reply(probe, word) == clues[probe] for probe in clues)]


def shipped(number):
    (path,) = NOTEBOOKS.glob(f"{number}-*.ipynb")
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


def shipped_text(number):
    return "\n".join(o.data["text/plain"] for cell in shipped(number) for o in cell.outputs)


def test_each_exercise_has_a_folded_solution_that_checks_itself():
    solutions = [cell for cell in shipped("01") if "solution" in cell.metadata.get("tags", ())]
    assert len(solutions) == 4
    for cell in solutions:
        assert "assert " in cell.source and cell.outputs and cell.metadata.jupyter.source_hidden


def test_the_first_players_wins_are_the_reference_figures():
    rows = data(ROOT, "race-strategies")
    won = {(row["first"], row["second"]): int(row["pairs won"]) for row in rows}
    assert won["greedy", "greedy"] == 712_046
    assert won["best found", "best found"] == 719_023
    assert won["best found", "greedy"] == 773_877
    assert f"wins {719_023 / 1_299_600:.1%} of races" in shipped_text("16")


def test_a_deadline_of_six_probes():
    """`solve` with `lives=6` found this tree. Calling the first word that fits plays it."""
    order = """mae oon tes aim euk sri pub bib abo fig led bys tsk ais het heh rew cow oil pwn cob
    ben ods oda ora hob hoa hoc bob poo boo bog tay cee mho bay cue bee moa mna mib aye ace age bye
    ore obe die sap bap moy cap toe sab sac las aas bas laa fat bat paw"""
    words = order.split()
    assert len(set(words) & set(wg.load_words("scowl", 3))) == 62
    for target in words:
        clues = {}
        while (probe := fitting(clues, words)[0]) != target:
            clues[probe] = reply(probe, target)
        assert len(clues) < 6
    six = data(ROOT, "race-deadlines")[5]
    assert (six["probes"], six["best found"], six["bound"]) == ("6", "52", "63")


def test_the_mixture_holds_every_word_to_its_figure():
    mixture = Shelf().equilibrium(wg.Yinique(wg.load_words("scowl", 3)))
    mixture.replay()
    slowest = max(
        sum(chance * tree.attempts[word] for chance, tree in mixture.guesser)
        for word in mixture.hider
    )
    said = re.search(r"more than (\S+) probes on average", shipped_text("16"))[1]
    assert slowest <= float(said) < slowest + 0.01


def solve_race(words):
    """Solve the race with chances, averaging over the hidden word where the notebook counts pairs.

    Return the first player's chance, every position, and those that need a gamble.
    """
    positions, gambles = [], []

    @cache
    def moves(left):
        after = {
            probe: [frozenset(fitting({probe: reply(probe, w)}, left)) for w in left - {probe}]
            for probe in words
        }
        return {probe: sets for probe, sets in after.items() if left not in sets}

    @cache
    def means(left):
        return {
            probe: 1 + Fraction(sum(min(means(rest).values()) for rest in sets), len(left))
            for probe, sets in moves(left).items()
        }

    @cache
    def chance(mine, yours):
        chances = {
            probe: 1 - sum(chance(yours, rest) for rest in sets) / len(mine)
            for probe, sets in moves(mine).items()
        }
        least = min(means(mine).values())
        steady = max(chances[probe] for probe in chances if means(mine)[probe] == least)
        positions.append((len(mine), len(yours)))
        if max(chances.values()) > steady + 1e-9:
            gambles.append((len(mine), len(yours)))
        return max(chances.values())

    return chance(frozenset(words), frozenset(words)), positions, gambles


def test_the_race_on_ten_words():
    chance, positions, gambles = solve_race(TEN_WORDS)
    assert chance == pytest.approx(0.63) and "wins 63 of the 100 pairs" in shipped_text("16")
    for row, test in zip(data(ROOT, "race-gambles"), ("__gt__", "__eq__", "__lt__"), strict=True):
        compare = getattr(int, test)
        assert int(row["positions"]) == sum(compare(*sizes) for sizes in positions)
        assert int(row["gambles"]) == sum(compare(*sizes) for sizes in gambles)


def test_other_small_lists_need_no_gamble_or_need_one_when_ahead():
    assert not solve_race([*HOLT, "see", "cat", "dog", "fox"])[2]
    gambles = solve_race([*HOLT, "see", "yen", "tan", "jaw"])[2]
    assert any(mine < yours for mine, yours in gambles)


@pytest.mark.slow
def test_a_flipped_clue_gives_several_answers(tmp_path):
    clues = HOLT | {"ten": "even"}
    text = run(tmp_path, 1, CLUES=clues)["01"]
    words = fitting(clues, wg.load_words("scowl", 3))
    assert f"leave 3 of 1,140 ({', '.join(words).upper()})" in text and "no longer true" in text
    assert "The clues settle 2 of the 3 letters: S _ E" in text
    strings = fitting(clues, map("".join, product(ascii_lowercase, repeat=3)))
    last = [row for row in data(tmp_path, "see-shrinking") if row["clue"] == "TEN even"]
    assert {row["among"]: float(row["candidates"]) for row in last}["all strings"] == len(strings)


@pytest.mark.slow
def test_letters_that_only_a_supposition_settles_are_in_the_title(tmp_path):
    clues = dict.fromkeys(["DIED", "SIZE", "NULL", "FAST", "FURY", "FOIL", "BULB"], "odd")
    text = run(tmp_path, 1, CLUES=clues, OTHER_LISTS="common")["01"]
    assert "The clues settle 3 of the 4 letters: F I L _" in text and "(FILM)" in text


@pytest.mark.slow
def test_clues_of_four_letters_that_conflict(tmp_path):
    clues = {"cart": "odd", "bend": "even", "dart": "even", "mart": "even", "part": "odd"}
    clues["tart"] = "odd"
    text = run(tmp_path, 1, CLUES=clues, OTHER_LISTS=[])["01"]
    named = re.search(r"These clues conflict: (.*)\.", text)[1].lower()
    conflict = dict(re.findall(r"(\w+) (odd|even)", named))
    strings = list(map("".join, product("cdmptarx", repeat=4)))  # x stands for any other letter
    assert conflict.items() <= clues.items() and not fitting(conflict, strings)
    for out in conflict:
        assert fitting({probe: conflict[probe] for probe in conflict if probe != out}, strings)
    counts = [row for row in data(tmp_path, "see-shrinking") if row["among"] == "scowl"]
    assert float(counts[1]["candidates"]) == len(fitting({"cart": "odd"}, wg.load_words(length=4)))


@pytest.mark.slow
def test_one_long_length(tmp_path):
    texts = run(tmp_path, 2, 7, 16, LENGTHS=14, LIVES=3)
    assert "no way to check that probes peak where words do" in texts["07"]
    assert "no way to check that places with no variation" in texts["02"]
    assert "Within 3 probes, the search finds 7 targets. That is proven" in texts["16"]
    words = wg.load_words("scowl", 14)
    assert f"one in 2 of the {len(words):,} words of 14 letters" in texts["07"]
    row = data(tmp_path, "yinique-best-openers")[0]
    larger = max(len(fitting({row["opener"]: given}, words[::2])) for given in ("odd", "even"))
    assert float(row["same reply, %"]) == pytest.approx(100 * larger / len(words[::2]))


@pytest.mark.slow
def test_a_few_greek_words_with_no_deadline(tmp_path):
    words = ["φως", "πως", "πας", "μας", "σας", "ζεν", "των", "πιο", "μια", "φαν"]
    path = tmp_path / "greek.txt"
    path.write_text("\n".join(words), "utf-8")
    clues = {"ΦΩΣ": "even", "μας": "odd"}
    texts = run(tmp_path, 1, 2, 7, 16, "--words", path, CLUES=clues, LIVES=None, SECONDS=1)
    left = fitting({"φως": "even", "μας": "odd"}, words)
    assert f"In `greek`, the clues leave {len(left)} of 10" in texts["01"]
    assert "needs a number of `LIVES`" in texts["16"] and "the first player wins" in texts["16"]
