"""A puzzle for any first name."""

from pathlib import Path

import pytest

import wordgames as wg
from wordgames.errors import IllegalMoveError
from wordgames.puzzles import deduce, make_puzzle

NAMES = Path(__file__).with_name("names.txt").read_text("utf-8").split()


@pytest.fixture(scope="module")
def few_words():
    """A tenth of the everyday words, which is quick, and makes strings necessary more often."""
    common = wg.load_words("common")
    return {length: common.of_length(length)[::10] for length in range(2, 14)}


def check(puzzle):
    """The clues are true, and the reasons alone lead from them to the answer."""
    for probe, reply in puzzle.clues:
        hits = sum(a == b for a, b in zip(probe, puzzle.answer, strict=True))
        assert probe != puzzle.answer and reply == ["even", "odd"][hits % 2]
    found = deduce(puzzle.clues)
    assert found.answers == [puzzle.answer] and found.grade is not None


def test_every_name_gets_a_puzzle_with_one_answer_among_all_strings(few_words):
    for name in NAMES:
        words = few_words[sum(map(str.isalpha, name))]
        puzzle = make_puzzle(wg.Yinique(words), name, words)
        if puzzle.answer not in words:
            check(puzzle)
        assert puzzle.answer.isascii()
        assert ("not words" in puzzle.note) == any(probe not in words for probe, _ in puzzle.clues)


@pytest.mark.parametrize(
    ("name", "answer", "dropped"),
    [
        ("Zoë", "zoe", "accent"),
        ("Søren", "soren", "accent"),
        ("Anne-Marie", "annemarie", "hyphen"),
        ("D’Arcy", "darcy", "apostrophe"),
        ("José María", "josemaria", "accent or space"),
    ],
)
def test_the_note_says_what_is_dropped(name, answer, dropped):
    words = wg.load_words("common", len(answer))
    puzzle = make_puzzle(wg.Yinique(words), name, words)
    assert puzzle.answer == answer
    assert puzzle.note.startswith(f"The answer is spelled without any {dropped}.")
    assert puzzle.deduction().steps[-1] == f"So the word is {answer.upper()}."


def test_an_accent_that_the_list_has_is_kept():
    words = ["café", "pâté", "joue", "rose", "pose"]
    puzzle = make_puzzle(wg.Yinique(words), "José", words)
    assert puzzle.answer == "josé" and "accent" not in puzzle.note
    check(puzzle)


@pytest.mark.parametrize("words", [["on", "no"], ["cat", "dog"], ["elephant"]])
@pytest.mark.parametrize("name", ["Jo", "Ann", "Christopher", "Мария"])
def test_the_list_needs_no_word_as_long_as_the_name(words, name):
    check(make_puzzle(wg.Yinique(words), name, words))


def test_a_long_name_can_have_an_easy_puzzle():
    words = wg.load_words("common", 8)
    assert make_puzzle(wg.Yinique(words), "Jennifer", words, grade="easy").grade == "easy"


@pytest.mark.parametrize(("name", "cause"), [("R2D2", "letters"), ("-", "letters"), ("J", "two")])
def test_what_is_not_a_name(name, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        make_puzzle(wg.Yinique(["cat"]), name, ["cat"])
