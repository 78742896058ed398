"""Notebooks 13 and 14: what they say of SCOWL, and how they follow other settings."""

import re

import pytest
from rerunning import data, run, saved

import wordgames as wg
from wordgames._util.files import ROOT
from wordgames.cli import main
from wordgames.study import Shelf

slow = pytest.mark.slow


def word_file(folder, text):
    (folder / "words.txt").write_text(text, "utf-8")
    return folder / "words.txt"


def test_the_small_examples_show_what_the_text_says():
    assert re.search(r"all misses +8 +9\nwords lost +3 +2", saved("13"))
    assert "HAT, then CAT, then BAT, then HAT, then CAT, then BAT" in saved("14")
    hidden = [float(row["chance of being hidden"]) for row in data(ROOT, "hider-five-words")]
    assert hidden == pytest.approx([1 / 3, 1 / 3, 0, 0, 1 / 3], abs=1e-4)


def test_what_is_said_of_ten_and_eleven_letters_on_scowl(scowl):
    (ten,) = (row for row in data(ROOT, "winning-counts") if row["length"] == "10")
    assert ten["won"] == ten["words"]
    found = Shelf().best(wg.Hangman(scowl.of_length(11)), lives=6)
    lost = [word for word, cost in found.tree.costs.items() if cost]
    assert found.proven and len(lost) == 5
    assert all(word.endswith("nesses") for word in lost)


def test_what_is_said_of_the_sly_hiders_words_on_scowl(scowl):
    hider = Shelf().equilibrium(wg.Hangman(scowl.of_length(3)), 6).hider
    plain = [word for word in hider if len(set(word)) == 3 and len(set(word) & set("aeiou")) == 1]
    assert sum(hider[word] for word in plain) > 0.9
    assert hider["zzz"] < 0.1 / len(hider)
    assert all("x" in word for word in sorted(hider, key=hider.get)[-5:])
    assert max(hider.values()) < 3 / len(hider)


@slow
def test_a_list_without_short_words_or_weights(tmp_path):
    path = word_file(tmp_path, "blorf glorf snorf blarf zworp quorp")
    texts = run(tmp_path, 13, "--words", path)
    assert "With 6 lives, every word of 5 letters in words can be won" in texts["13"]
    assert "Nothing tells us which of these words are common" in texts["13"]
    assert "common words" not in texts["13"]
    drawn = {path.stem for path in tmp_path.glob("figures/winning-*.png")}
    assert drawn == {"winning-by-length", "winning-sheet-any"}


@slow
def test_a_sheet_gives_the_chance_of_each_hit(tmp_path):
    """A is in words with 9 of the 12 uses. Once it has missed, O is in all that are left."""
    path = word_file(tmp_path, "word,count\nbat,3\nham,3\ncap,3\ndog,2\nfox,1\n")
    run(tmp_path, 13, "--words", path)
    calls = [(row["letter"], float(row["hit"])) for row in data(tmp_path, "winning-sheet-common")]
    assert calls == [("A", 75), ("O", 100)]


@slow
def test_a_sly_hider_is_said_to_gain_only_where_that_is_proven(tmp_path):
    """Two calls can test two of BAT, CAT and HAT, so the third is lost. Nothing else need be."""
    path = word_file(tmp_path, "bat cat hat cot dog horse")
    text = run(tmp_path / "a", 14, "--words", path, LENGTHS="3,5", LIVES=2)["14"]
    assert "3 letters of words, a sly hider cuts the guesser's wins from 80.0% to 66.7%" in text
    assert "HORSE" not in text

    text = run(tmp_path / "b", 14, LENGTHS=4, LIVES=7, SECONDS=0)["14"]
    assert "no sly hider was proven" in text and "more `SECONDS`" in text
    assert not re.search("cuts|letters:|proven to pay", text)


@slow
def test_with_no_lives_they_are_left_out_and_the_reason_is_given(tmp_path, capsys):
    path = word_file(tmp_path, "bat cat hat cot dog")
    arguments = ["--words", str(path), "--set", "LIVES=None", "--out", str(tmp_path), "--no-book"]
    assert main(["rerun", "13", "14", *arguments]) != 0
    assert "".join(capsys.readouterr()).count("LIVES must be a whole number") >= 2
    assert not list(tmp_path.glob("notebooks/*.ipynb"))
