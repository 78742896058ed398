"""The commands that search."""

import resource
import subprocess
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

import pytest
from processes import python_within

import wordgames as wg
from wordgames.cli import main
from wordgames.errors import TooLargeError
from wordgames.search.branch_and_bound import arrays


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("bat\ncat\nhat\nhit\nhot\n")
    Path("counts.csv").write_text("word,count\nbat,1\ncat,2\nhat,9\n")

    def run(command, status=0):
        assert main(command.split()) == status
        return "".join(capsys.readouterr())

    return run


def test_each_question_has_its_flag(run):
    assert "Total 3 further guesses" in run("solve wordle hot=--G --words words.txt")
    assert "Loses 4 of 5, and wins 20.00%: proven" in run(
        "solve hangman --words words.txt --lives 1"
    )
    assert "Total 4 misses by weight" in run("solve hangman --words counts.csv --weighted")
    assert "Total 12 guesses" in run("solve wordle --words words.txt --opener bat,hot")
    assert "Ultra-hard" in run("solve wordle --words words.txt --opener bat,hot --ultra", 2)
    assert "lives that win every game: 3, proven" in run(
        "worst-case hangman --words words.txt --lives"
    )
    assert "guesses that win every game: 3, proven" in run("worst-case wordle --words words.txt")
    assert "from 0.6666 to 0.6667" in run(
        "hide hangman --words counts.csv --lives 1 --save hider.json"
    )
    assert " + " in run("rank wordle --words words.txt --pairs 2 --workers 1")


def test_a_word_list_is_never_overwritten(run):
    before = Path("words.txt").read_text()
    for command in (
        "solve wordle --save",
        "solve wordle --save-text",
        "hide wordle --save",
        "worst-case wordle --save",
        "rank wordle --save",
    ):
        assert "Choose another name" in run(f"{command} words.txt --words words.txt", 2)
    assert Path("words.txt").read_text() == before


def test_a_saved_tree_replays_and_can_be_improved(run):
    for _ in range(2):  # the second time replaces both files
        run("solve hangman --words words.txt --lives 1 --save tree.json --save-text tree.txt")
    assert "Loses 4 of 5" in run("replay hangman tree.json --words words.txt")
    assert "misses" in run("replay hangman tree.txt --words words.txt")
    assert "proven" in run("solve hangman --words words.txt --improve tree.txt")


def test_the_memory_guard_counts_wide_replies_and_hard_modes_copies(scowl, monkeypatch):
    words, asked = scowl.of_length(9)[::12], []

    def note(_, size):
        if size in asked:
            return
        asked.append(size)
        if len(asked) % 2 == 0:  # the table has been found to need two bytes a reply
            raise TooLargeError

    monkeypatch.setattr(arrays, "check_room", note)
    for hard in (False, True):
        with pytest.raises(TooLargeError):
            wg.solve(wg.Wordle(words, hard=hard), threads=2)
    one_table = asked[1] - asked[0]
    assert one_table == pytest.approx(len(words) ** 2, rel=0.03)
    assert (asked[2] - asked[0], asked[3] - asked[1]) == (2 * one_table, 4 * one_table)


def test_seventy_thousand_words_in_three_gigabytes(tmp_path):
    words = islice(map("".join, product(ascii_lowercase, repeat=5)), 0, 7_000_000, 100)
    (tmp_path / "words").write_text("\n".join(words))
    command = python_within(resource.RLIMIT_AS, 3 * 2**30)
    command += ["-m", "wordgames", "solve", "wordle", "--words", tmp_path / "words"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "needs at least" in done.stderr
