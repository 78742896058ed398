"""The tour and the notebooks on Yinique, checked by plain counts and with a reader's changes."""

import re
from itertools import product
from string import ascii_lowercase

import nbformat
import pandas as pd
import pytest
from rerunning import data, run, saved

import wordgames as wg
from wordgames._util.files import NOTEBOOKS, ROOT
from wordgames.cli import main
from wordgames.study import Shelf

HOLT = {"day": "even", "may": "even", "buy": "even", "say": "odd", "due": "odd", "ten": "odd"}
STRINGS = ["".join(letters) for letters in product(ascii_lowercase, repeat=3)]


def reply(probe, word):
    if probe == word:
        return "win"
    return "odd" if sum(map(str.__eq__, probe, word)) % 2 else "even"


def fitting(clues, words):
    return [word for word in words if all(reply(probe, word) == clues[probe] for probe in clues)]


def holt_without(left_out):
    return {probe: given for probe, given in HOLT.items() if probe != left_out}


def cells(number):
    (path,) = NOTEBOOKS.glob(f"{number}-*.ipynb")
    return nbformat.read(path, 4).cells


def prose(number):
    return "\n".join(cell.source for cell in cells(number) if cell.cell_type == "markdown")


def table(name, folder=ROOT):
    return pd.read_csv(folder / "figures" / f"{name}.csv", encoding="utf-8-sig")


def words_left(text, name):
    """Return the count, and the words after it, that the puzzle's notebook gives for a list."""
    count, named = re.search(rf"^{name} +(\d+) *(.*)$", text, re.MULTILINE).groups()
    return int(count), re.findall(r"[^,\s][^,]*", named.strip())


def test_the_tour_opens_with_a_true_game():
    game = re.findall(r"^\| ([A-Z]{3}) \| (\w+) \|", cells("00")[0].source, re.MULTILINE)
    assert game[-1] == ("DOG", "win")
    assert [given for _, given in game] == [reply(probe, "DOG") for probe, _ in game]


def test_only_the_tour_introduces_scowl():
    section = prose("00").split("## Which words?")[1].split("##")[0]
    assert "Spell Checker Oriented" in section
    for number in ("01", "02", "07", "16"):
        assert "Spell Checker" not in prose(number)
        assert "00-start-here.ipynb#Which-words?" in prose(number)


def test_what_the_tour_says_of_scowl():
    misses = table("start-hangman").pivot(index="length", columns="strategy", values="misses")
    assert (misses.V4 > misses.V3).all() and (1.5 * misses.likeliest < misses.V3).all()
    shares = table("start-permutle")
    means = (shares.attempts * shares.percent / 100).groupby(shares.game).sum()
    assert means["Permutle"] == pytest.approx(19_670 / 5_040)
    assert 0 < means["Permutle"] - means["Wordle"] < 0.5


def test_what_is_said_of_holts_clues():
    left = table("see-shrinking").pivot(index="clue", columns="among", values="candidates")
    left = left.loc[["start", *(f"{probe.upper()} {given}" for probe, given in HOLT.items())]]
    assert left["all strings"].tolist() == [17_576, 15_700, 15_024, 13_826, 600, 24, 1]
    assert left["scowl"].tolist() == [1_140, 860, 806, 660, 39, 4, 1]

    evens = fitting({"day": "even", "may": "even", "buy": "even"}, STRINGS)
    ruled_out = [set(ascii_lowercase) - set(place) for place in zip(*evens, strict=True)]
    assert ruled_out == [{"d", "m"}, set(), set()]
    spare = [probe for probe in HOLT if fitting(holt_without(probe), STRINGS) == ["see"]]
    assert spare == ["day"] and "without the clue DAY even." in saved("01")


def test_what_is_said_of_the_four_steps_on_scowl():
    misled = float(re.search(r"misled on (\S+)%", saved("02"))[1])
    assert round(misled) == 4
    tally = table("yinique-algorithm")
    assert (tally.groupby("player").targets.sum() == 1_140).all()
    totals = (tally.probes * tally.targets).groupby(tally.player).sum()
    assert totals["greedy"] == 13_134
    assert totals["greedy"] / totals["the four steps, repaired"] == pytest.approx(0.5, abs=0.05)
    assert (table("yinique-variations").query("length >= 8").percent > 85).all()


def test_what_is_said_of_longer_words_on_scowl():
    by_length = table("yinique-greedy").set_index("length")
    for column in (by_length.words, by_length.greedy):
        assert column.loc[:8].is_monotonic_increasing and column.loc[8:].is_monotonic_decreasing
    assert (by_length.greedy - by_length.bound).idxmax() == 3
    totals = (by_length.greedy * by_length.words).round()
    assert totals.loc[:6].tolist() == [13_134, 60_846, 143_826, 266_924]
    odd = table("yinique-openers").groupby("length")["odd, %"].median()
    assert odd[3] < 25 and 45 < odd[15] < 50


def test_what_is_said_of_free_probes_on_scowl():
    probes = table("yinique-free-probes").set_index("play").probes
    assert probes["searched, words"] == probes["searched, any string"]
    assert 0 < probes["greedy, any string"] - probes["greedy, words"] < 0.25


def test_the_first_players_wins_are_the_reference_figures():
    won = table("race-strategies").set_index(["first", "second"])["pairs won"]
    assert won["greedy", "greedy"] == 712_046
    assert won["searched", "searched"] == 719_023
    assert won["searched", "greedy"] == 773_877
    assert f"wins {719_023 / 1_299_600:.1%} of races" in saved("16")


def test_what_is_said_of_the_race_on_scowl():
    assert table("race-by-length")["first wins, %"].is_monotonic_increasing
    found = table("race-deadlines").set_index("probes")
    assert found.gambler.loc[:5].tolist() == found.bound.loc[:5].tolist() == [1, 3, 7, 15, 31]
    # A strategy's total is the sum, over the deadlines, of the targets that it has yet to find.
    assert (1_140 - found.drop(columns="bound")).sum().idxmax() == "gambler"


def test_on_ten_words_only_a_player_who_is_behind_needs_a_gamble():
    assert "the first player wins 63 of the 100 pairs" in saved("16")
    gambles = table("race-gambles").set_index("player is").gambles
    assert gambles.to_dict() == {"ahead": 0, "behind": 29, "level": 0}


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
    assert (six["probes"], six["searched"], six["bound"]) == ("6", "52", "63")


def test_the_mixture_holds_every_word_to_its_figure():
    mixture = Shelf().equilibrium(wg.Yinique(wg.load_words("scowl", 3)))
    mixture.replay()
    slowest = max(
        sum(chance * tree.attempts[word] for chance, tree in mixture.guesser)
        for word in mixture.hider
    )
    said = re.search(r"more than (\S+) on average", saved("16"))[1]
    assert slowest <= float(said) < slowest + 0.01


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), [("scowl", 4), ("common", 2)])
def test_the_board_and_the_text_agree_when_a_clue_is_dropped(name, count, tmp_path):
    clues = holt_without("ten")
    text = run(tmp_path, 1, CLUES=clues, WORDS=name, OTHER_LISTS=[])["01"]
    words = [word.upper() for word in fitting(clues, wg.load_words(name, 3))]
    assert words_left(text, name) == (count, words)
    assert f"has {count} words among those left" in text
    assert f"{count} words of the list fit" in text


@pytest.mark.slow
def test_a_count_is_followed_by_its_words_or_says_how_many_are_left_out(tmp_path):
    """In `common` six words fit, but not all of them suit a class."""
    clues = {"may": "even", "say": "odd", "ted": "odd", "due": "even"}
    text = run(tmp_path, 1, CLUES=clues, OTHER_LISTS="common")["01"]
    for name in ("scowl", "common"):
        words = [word.upper() for word in fitting(clues, wg.load_words(name, 3))]
        count, (*named, rest) = words_left(text, name)
        assert count == len(words) and set(named) < set(words)
        assert rest == f"{count - len(named)} not named here"


@pytest.mark.slow
def test_a_flipped_clue_gives_several_answers(tmp_path):
    clues = HOLT | {"ten": "even"}
    texts = run(tmp_path, 0, 1, CLUES=clues, LENGTHS=3)
    words = [word.upper() for word in fitting(clues, wg.load_words("scowl", 3))]
    assert words_left(texts["01"], "scowl") == (3, words)
    assert "The clues settle 2 of the 3 letters: S _ E" in texts["01"]
    assert f"take 17,576 strings to {len(fitting(clues, STRINGS))} " in texts["01"]
    assert data(tmp_path, "start-yinique")[-1] == {"clue": "TEN even", "words": "3"}
    assert "the clues leave 3 " in texts["00"]


@pytest.mark.slow
def test_letters_that_only_a_supposition_settles_are_in_the_title(tmp_path):
    clues = dict.fromkeys(["DIED", "SIZE", "NULL", "FAST", "FURY", "FOIL", "BULB"], "odd")
    text = run(tmp_path, 1, CLUES=clues, OTHER_LISTS="common")["01"]
    assert "The clues settle 3 of the 4 letters: F I L _" in text
    assert words_left(text, "common") == (1, ["FILM"])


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
def test_a_probe_that_is_given_twice_is_refused(tmp_path, capsys):
    clues = {"day": "odd", "DAY": "even"}
    assert main(["rerun", "01", "--set", f"CLUES={clues}", "--out", str(tmp_path), "--no-book"])
    assert "CLUES must not have the same probe twice." in capsys.readouterr().err


@pytest.mark.slow
def test_one_long_length(tmp_path):
    texts = run(tmp_path, 2, 7, 16, LENGTHS=14, LIVES=3)
    assert "we leave this experiment out" in texts["07"]
    assert "Longer words make step 2 harder | much harder |  | cannot be tested" in texts["02"]
    assert "finds 7 of the targets, and proves that no strategy finds more than 7" in texts["16"]
    words = wg.load_words("scowl", 14)
    assert f"one in 2 of the {len(words):,} words" in texts["07"]
    row = data(tmp_path, "yinique-best-openers")[0]
    larger = max(len(fitting({row["opener"]: given}, words[::2])) for given in ("odd", "even"))
    assert float(row["same reply, %"]) == pytest.approx(100 * larger / len(words[::2]))


@pytest.mark.slow
def test_a_few_greek_words_with_no_deadline(tmp_path):
    words = ["φως", "πως", "πας", "μας", "σας", "ζεν", "των", "πιο", "μια", "φαν"]
    path = tmp_path / "greek.txt"
    path.write_text("\n".join(words), "utf-8")
    clues = {"ΦΩΣ": "even", "μας": "odd"}
    texts = run(tmp_path, 1, 2, 7, 16, "--words", path, CLUES=clues, LIVES=None, SECONDS=0)
    assert words_left(texts["01"], "greek")[0] == len(fitting({"φως": "even", "μας": "odd"}, words))
    assert "the first player wins" in texts["16"] and "Within" not in texts["16"]
    assert "stored" not in prose("16") and "loaded" not in texts["16"].lower()

    probes = table("yinique-free-probes", tmp_path).set_index("play").probes
    assert probes["counting bound"] <= probes["searched, any string"] <= probes["searched, words"]
