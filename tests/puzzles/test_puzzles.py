"""Deductions against brute force, the grades, and the worksheet."""

import datetime
import hashlib
import html
import itertools
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import wordgames as wg
from wordgames.cli import main
from wordgames.errors import WordGamesError
from wordgames.letters import Letters
from wordgames.playing import Setup
from wordgames.playing.modes import begin
from wordgames.puzzles import (
    GRADES,
    Puzzle,
    all_strings,
    classroom,
    deduce,
    explain,
    make_puzzle,
    possible_letters,
    proofs,
    worksheet,
)
from wordgames.puzzles.notes import ORDINALS, Notes

HOLT = {"day": "even", "may": "even", "buy": "even", "say": "odd", "due": "odd", "ten": "odd"}


def reply(probe, target):
    hits = sum(p == t for p, t in zip(probe, target, strict=True))
    return "win" if probe == target else ["even", "odd"][hits % 2]


def fitting(clues, words):
    return [word for word in words if all(reply(p, word) == r for p, r in clues)]


def strings(alphabet, length):
    return ["".join(letters) for letters in itertools.product(alphabet, repeat=length)]


@st.composite
def any_clues(draw):
    """Clues on a small alphabet: true ones, or with some replies flipped."""
    alphabet = "abcde"[: draw(st.integers(2, 5))]
    length = draw(st.integers(1, 4))
    words = st.sampled_from(strings(alphabet, length))
    target, clues = draw(words), []
    for probe in draw(st.lists(words, min_size=1, max_size=9)):
        odd = (reply(probe, target) == "odd") != (draw(st.integers(0, 11)) == 11)
        clues.append((probe, "odd" if odd else "even"))
    return alphabet, length, clues


def check_steps(steps, clues, words):
    """Every sentence about a letter is true of all `words` that fit, read as a pupil reads it."""
    left = fitting(clues, words)
    for step in steps:
        first, *lines = step.split("\n")
        if supposed := re.fullmatch(r"Suppose that the (\w+) letter is (not )?(\w)\.", first):
            place, negated, letter = supposed.groups()
            index = ORDINALS.index(place)
            assert all((word[index] == letter.lower()) == bool(negated) for word in left), step
            first = lines[-1]
        claims = re.findall(r"the (\w+) letter is (not )?([A-Z]\b(?:(?:,| or) [A-Z]\b)*)", first)
        for place, negated, named in claims:
            letters = re.findall("[A-Z]", named)
            for word in left:
                assert (word[ORDINALS.index(place)].upper() in letters) != bool(negated), step


def check_trace(found, clues, left):
    """The letters are exact, and every step's marks are true of all the answers `left`."""
    places = range(len(clues[0][0]))
    assert found.letters == ["".join(sorted({word[p] for word in left})) for p in places]
    assert found.pattern.split() == [s.upper() if len(s) == 1 else "_" for s in found.letters]
    assert [step.text for step in found.trace] == "\n".join(found.steps).split("\n")
    assert not found.trace[-1].supposed
    for step in found.trace:
        assert step.rows == sorted({row for row, _ in step.cells})
        if not step.text.startswith(("Suppose", "That cannot be")):
            assert all(clues[row][0].upper() in step.text for row in step.rows)
        for word, place in itertools.product(() if step.supposed else left, places):
            assert word[place] in step.letters[place]
            for (probe, _), marks in zip(clues, step.marks, strict=True):
                assert marks[place] in (None, probe[place] == word[place])
    if len(left) == 1:
        assert not any(None in marks for marks in found.trace[-1].marks)


@settings(max_examples=200, deadline=None)
@given(any_clues())
@example(("ab", 2, [("ab", "odd"), ("ab", "even")]))
def test_a_deduction_agrees_with_brute_force(case):
    alphabet, length, clues = case
    every = strings(alphabet, length)
    left, found = fitting(clues, every), deduce(clues, alphabet=alphabet)
    assert found.count == len(left)
    assert len(found.answers) == min(len(left), 20) and set(found.answers) <= set(left)
    check_steps(found.steps, clues, every)
    check_trace(found, clues, left)
    assert not left or found.trace[-1].letters == found.letters
    assert bool(found.conflict) == (not left)
    if not left:
        assert set(found.conflict) <= set(clues) and not fitting(found.conflict, every)
        for spare in found.conflict:
            assert fitting([clue for clue in found.conflict if clue != spare], every)


@settings(max_examples=200, deadline=None)
@given(any_clues(), st.data())
def test_each_reason_follows_from_the_clues_that_it_names(case, data):
    """From any notes, a step loses no string that fits its own clues, and gains something."""
    alphabet, length, clues = case
    allowed = [
        data.draw(st.frozensets(st.sampled_from(alphabet), min_size=1)) for _ in range(length)
    ]
    notes = Notes(allowed, Letters())
    for step in proofs.prove(notes, clues, suppositions=3).steps:
        finding = step.take(notes)
        named = [clue for clue in clues if clue[0].upper() in finding.text]
        left = fitting(named, map("".join, itertools.product(*notes.allowed)))
        if finding.notes is None:
            assert not left, finding.text
        else:
            assert 0 < finding.notes.size < notes.size
            for word in left:
                assert all(map(frozenset.__contains__, finding.notes.allowed, word)), finding.text
        notes = finding.notes


@settings(max_examples=100, deadline=None)
@given(any_clues(), st.data())
def test_a_deduction_among_listed_words(case, data):
    alphabet, length, clues = case
    words = data.draw(
        st.lists(st.sampled_from(strings(alphabet, length)), unique=True, max_size=12)
    )
    found = deduce(clues, words)
    assert found.answers == sorted(fitting(clues, words))
    check_steps(found.steps, clues, words)
    check_trace(found, clues, found.answers)


def test_random_clues_of_real_words_show_what_is_certain():
    chance, words = random.Random(1), wg.load_words("common", 3)
    every = strings("abcdefghijklmnopqrstuvwxyz", 3)
    for _ in range(8):
        clues = [(probe, chance.choice(["odd", "even"])) for probe in chance.sample(words, 5)]
        left = fitting(clues, every)
        check_trace(deduce(clues), clues, left)
        check_trace(deduce(clues, words), clues, fitting(clues, words))


def test_letters_are_deduced_when_several_strings_fit():
    clues = dict.fromkeys(["died", "size", "null", "fast", "fury", "foil", "bulb"], "odd")
    found = deduce(clues)
    assert (found.count, found.pattern, found.grade) == (20, "F I L _", None)
    for conclusion in ("first letter is F.", "second letter is I.", "third letter is L."):
        assert any(step.endswith(f"So the {conclusion}") for step in found.steps)
    # What only the list settles is credited to the list.
    listed = deduce({"day": "even", "say": "odd"}, ["DOG", "see", "Sun"])
    assert listed.steps[0].endswith("So the first letter is D or S.")
    assert listed.steps[1].startswith("Now look in the word list") and listed.pattern == "S _ _"


def test_a_step_points_at_the_letters_that_it_uses():
    trace = deduce([*HOLT.items(), ("DAY", "even")]).trace
    assert trace[0].cells == [(0, 0), (3, 0), (6, 0)]  # D, S, and D again
    assert trace[1].marks[3] == [True, None, None]  # SAY, once MAY has settled the S
    assert trace[4].cells == [(4, 0), (4, 1), (4, 2)] and trace[4].marks[4] == [False, False, True]
    hard = deduce(dict.fromkeys(["jab", "nor", "pay", "coo", "yak"], "odd") | {"ado": "even"}).trace
    assert [step.supposed for step in hard[:5]] == [True, True, True, False, False]
    assert hard[0].cells == hard[3].cells == [(0, 1), (2, 1), (4, 1)]  # the three As
    assert (hard[0].marks[0][1], hard[3].marks[0][1]) == (False, True)
    assert hard[1].cells == [(0, 0), (0, 2), (2, 0), (2, 2)]  # what JAB and PAY could still hit


def test_each_date_and_seed_keeps_the_puzzle_of_release_two():
    lines = Path(__file__).with_name("released-puzzles.txt").read_text("utf-8").splitlines()
    for when, answer, *clues in map(str.split, lines):
        day = None if when.isdigit() else datetime.date.fromisoformat(when)
        chance = random.Random(0 if day else int(when))
        puzzle = begin(Setup("yinique", len(answer)), "puzzle", chance, day=day).puzzle
        assert (puzzle.answer, list(map("=".join, puzzle.clues))) == (answer, clues)


def test_a_bare_string_is_not_taken_for_a_list_of_letters():
    game = wg.Yinique(["cat", "dog"])
    for call in (
        lambda: deduce(HOLT, "see"),
        lambda: classroom("cat"),
        lambda: make_puzzle(game, "cat", "dog"),
    ):
        with pytest.raises(WordGamesError, match="list of words"):
            call()
    assert worksheet(count=1, words="common") == worksheet(count=1)


def test_holts_puzzle_and_its_variations(scowl):
    found = deduce(HOLT)
    assert (found.answers, found.grade, found.letters) == (["see"], "easy", ["s", "e", "e"])
    assert found.steps[0].endswith("So the first letter is D or S.")
    assert found.steps[-1] == "So the word is SEE."
    assert deduce(HOLT | {"ten": "even"}).count == 23
    assert deduce(HOLT | {"TEN": " Even", "ten": "even"}, scowl).answers == fitting(
        (HOLT | {"ten": "even"}).items(), scowl.of_length(3)
    )
    assert "These clues conflict: DAY odd" in deduce(HOLT | {"day": "odd"}).steps[-1]


def test_long_words_are_deduced_without_listing_every_string():
    odd = sum([12, 220, 792, 792, 220, 12][n] * 25 ** (11 - 2 * n) for n in range(6))
    assert deduce({"hippopotamus": "odd"}).count == odd


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ({}, "no clues"),
        ({"day": "maybe"}, "odd or even"),
        ({"day": "odd", "days": "odd"}, "DAYS has 4"),
        ({"d4y": "odd"}, "only letters"),
        (["day"], "a word and its reply"),
    ],
)
def test_bad_clues(clues, cause):
    with pytest.raises(WordGamesError, match=cause):
        deduce(clues)


@pytest.mark.parametrize("length", [3, 4])
def test_graded_puzzles(length):
    words = wg.load_words("common", length)
    game, counts = wg.Yinique(words), set()
    for grade, answer in itertools.product(GRADES, classroom(words)[::97][:3]):
        puzzle = make_puzzle(game, answer, words, seed=1, grade=grade)
        counts.add(len(puzzle.clues))
        # Letters that no clue has all behave alike, so two of them stand for the rest.
        columns = [{*column, "α", "β"} for column in zip(*dict(puzzle.clues), strict=True)]
        every = ["".join(letters) for letters in itertools.product(*columns)]
        assert fitting(puzzle.clues, every) == [answer] == puzzle.field.candidates(puzzle.clues)
        for spare in puzzle.clues:
            assert deduce([clue for clue in puzzle.clues if clue != spare]).count > 1
        steps = list(explain(puzzle))
        check_steps(steps, puzzle.clues, [answer])
        text = " ".join(steps)
        assert puzzle.grade == grade and not re.search(r"\d|list|tried", text)
        assert ("Suppose" in text) == (grade == "hard")
        if grade != "hard":
            assert bool(re.search("From that alone|each need", text)) == (grade == "medium")
    assert len(counts) > 1


@pytest.mark.parametrize("length", [2, 5, 8, 13])
def test_other_lengths(length):
    words = wg.load_words("common", length)
    game = wg.Yinique(words)
    for answer in words[:: len(words) // 2 + 1]:
        puzzle = make_puzzle(game, answer, words)
        assert fitting(puzzle.clues, puzzle.field.targets) == [answer]
        assert list(explain(puzzle))[-1] == f"So the word is {answer.upper()}."


def test_other_alphabets_and_tiny_lists():
    words = ["кот", "кит", "код", "дом", "дым", "том", "ток", "рот", "рак", "мак"]
    game = wg.Yinique(words)
    puzzle = make_puzzle(game, "кот", words)
    assert fitting(puzzle.clues, words) == ["кот"]
    assert list(explain(puzzle))[-1] == "So the word is КОТ."
    assert make_puzzle(game, "кот", ["кот"], grade="hard") is None
    assert len(all_strings(game).targets) == len(game.alphabet) ** 3
    assert possible_letters(game.position([("кит", "even"), ("код", "even")]))[1] == "аоы"


def test_a_final_sigma_is_a_sigma():
    words = ["φως", "πως", "πας", "μας", "σας", "ζεν", "των", "πιο", "μια", "φαν"]
    game = wg.Yinique(words)
    for answer in words:
        puzzle = make_puzzle(game, answer, words)
        assert game.candidates(puzzle.clues) == [answer] == deduce(puzzle.clues, words).answers
        assert list(explain(puzzle))[-1] == f"So the word is {answer.upper()}."


def test_a_puzzle_written_by_hand_is_explained():
    field = all_strings(wg.Yinique(wg.load_words("common", 3)))
    assert list(explain(Puzzle(tuple(HOLT.items()), "see", field))) == deduce(HOLT).steps


def test_nothing_unfit_for_a_classroom_is_a_probe():
    unfit = ["sex", "gin", "bum", "bra", "pee", "gun", "fat", "ass", "tit"]
    assert classroom([*unfit, "sexy", "nudes", "killing", "bray", "six"]) == ["bray", "six"]
    words = wg.load_words("common", 3)
    probes = [*unfit, *words[::4]]
    for answer in ["see", "six", "bun", "pea", "fit"]:
        assert not set(unfit) & set(dict(make_puzzle(wg.Yinique(words), answer, probes).clues))


@pytest.fixture(scope="module")
def sheet_7():
    return worksheet(seed=7)


def test_the_worksheet_keeps_its_solutions_apart(sheet_7):
    questions, solutions = sheet_7.split('<section class="solutions">')
    answers = re.findall(r"<h2>Puzzle \d: (\w+)", solutions)
    assert re.findall("<span>(easy|medium|hard)", questions) == [g for g in GRADES for _ in "34"]
    assert [len(answer) for answer in answers] == [3, 4] * 3
    for box, answer in zip(questions.split('class="puzzle"')[1:], answers, strict=True):
        even, odd = (re.findall(r"<li>(\w+)", part) for part in box.split("<h3>Odd"))
        assert deduce(dict.fromkeys(even, "even") | dict.fromkeys(odd, "odd")).answers == [
            answer.lower()
        ]
    assert "Zero hits counts as even" in questions and "A clue is never the answer" in questions
    assert html.escape("<b>") + "</small>" in worksheet(seed="<b>", count=1)


def test_a_seed_repeats_a_worksheet(tmp_path, sheet_7):
    """Teachers note a sheet's seed, so its puzzles are pinned, whatever the order of sets."""
    command = [sys.executable, "-m", "wordgames", "worksheet", "--seed", "7"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "random"}, check=True)
    page = (tmp_path / "worksheet-7.html").read_text("utf-8")
    assert page == sheet_7
    assert re.search(r"Puzzle 1: \w+", page)[0] not in worksheet(seed=8, count=1)
    headings = "".join(re.findall(r"<h2>Puzzle \d: .*?</h2>", page))
    assert hashlib.sha256(headings.encode()).hexdigest()[:12] == "4ab21725b8d1"


def test_a_worksheet_on_a_weeks_spellings(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week.txt").write_text("ship\nshop\nfish\nsex\nelephant\n")
    arguments = ["worksheet", "--words", "week.txt", "--seed", "1", "--out"]
    assert main([*arguments, "a.html", "--count", "3"]) == 0
    answers = re.findall(r"<h2>Puzzle \d: (\w+)", (tmp_path / "a.html").read_text("utf-8"))
    assert sorted(answers) == ["FISH", "SHIP", "SHOP"]

    (tmp_path / "mine.html").write_text("my own page")
    for rest, cause in [
        (["b.html", "--count", "4"], "too few words"),
        (["b.html", "--count", "61"], "1 to 60"),
        (["week.txt"], ".html"),
        (["mine.html"], "not a worksheet"),
    ]:
        assert main([*arguments, *rest]) == 2
        assert cause in capsys.readouterr().err
    assert (tmp_path / "mine.html").read_text() == "my own page"
