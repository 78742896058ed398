"""The commands, through their input and output."""

import datetime
import io
import os
import random
import re
import signal
import subprocess
import sys

import pytest
from processes import python_after

import wordgames as wg
from wordgames.cli import main, permutle
from wordgames.playing import GAMES, Setup, begin, daily_target, fair_targets

pytestmark = pytest.mark.usefixtures("greedy_advice")


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, *typed, program=main, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert program(command.split() if isinstance(command, str) else command) == status
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("mode", [None, "evil"])
def test_following_the_hints_ends_every_game(run, tmp_path, name, mode):
    command = f"play {name} --seed 7 --review"
    if mode:
        command += f" --mode {mode}"
    words = None
    if Setup(name).info.takes("words"):  # a short list keeps the hints quick
        words = tmp_path / "words.txt"
        words.write_text("\n".join(wg.load_words("common")[::20]))
        command += f" --words {words}"
    session = begin(Setup(name, words=words), mode, random.Random(7))
    moves = []
    while not session.over:
        moves.append(session.hint()[0].partition(":")[0])
        session.submit(moves[-1])
    out = run(command, *moves)
    assert f"You win in {len(moves)} guess" in out and "\x1b" not in out
    assert out.count(" 100% ") == len(moves)


def test_mistakes_cost_no_turn(run):
    typed = ["cecum", "cat", "zzzzz", "candy", "", ":what", "  CyNiC "]
    out = run("play wordle --hard --target cynic", *typed)
    for message in ("3 letters, not 5", "not in the list", "must use C 2 times", "You win in 2"):
        assert message in out
    assert "*C*  E  .C.  U   M" in out


def test_losing_undoing_and_starting_again(run):
    wrong = ["salet", "crane", "moist", "about", "those", "light"]
    assert "You lose. The answer was CYNIC" in run("play wordle --target cynic", *wrong)
    out = run("play yinique --target see", ":undo", "say", ":undo", "?", "see")
    assert "nothing to undo" in out and "bits" in out and "You win in 1 guess:" in out
    assert run("play yinique --target see", ":new", ":quit").count("The answer was") == 2


def test_hangman(run):
    out = run("play hangman --target apple --lives 2", "P", "p", "ab", "z", "q")
    assert "called already" in out and "Call one letter" in out
    assert "attempts 2, misses 1 (z)" in out and "You lose" in out


def test_the_computer_guesses(run):
    out = run("play hangman --mode computer --sound", "", "qu$ck", "QUICK")
    assert "no letter" in out and "not '$'" in out
    assert "v3 26, v4 25" in out and out.count("\a") >= 26
    assert re.search(r"v4 calls q +q +_ +_ +_ +_ +attempts 2", out)
    assert "\a" not in run("play hangman --mode computer", "zzz")


def test_a_target_of_two_words(run):
    assert "takes single words" in run(["play", "wordle", "--target", "ice cream"], status=2)


def test_a_users_file_is_described_once(run, tmp_path):
    (tmp_path / "mine.txt").write_text("pan\npen\n")
    assert run(f"play wordle --words {tmp_path}/mine.txt").count("Read 2 words") == 1


@pytest.mark.parametrize(
    ("options", "guess", "target"),
    [
        ("worldle", "france", "italy"),
        ("wordle", "crane", "cynic"),
        ("primel", "23761", "21089"),
    ],
)
def test_a_repeated_guess_costs_no_turn(run, options, guess, target):
    out = run(f"play {options} --target {target}", guess, guess, target)
    assert f"tried {guess.upper()} already" in out and "You win in 2" in out


def test_making_a_puzzle(run):
    out = run("play yinique --mode maker", "day=even say=odd", "?", "anna", ":quit")
    assert "first letter is D or S" in out and "So the word is ANNA." in out


def test_the_race(run):
    assert "You win in 2" in run("play yinique --mode race --target see", "zzz", "say", "see")
    out = run(
        "play yinique --mode race --target see", "qqq", "cat", *wg.load_words("common", 3)[:30]
    )
    assert "QQQ is not in the list" in out and "The computer wins" in out and "was SEE" in out


@pytest.mark.parametrize("length", [3, 5])
def test_puzzles_have_one_answer_and_an_explanation(run, length):
    for seed in range(3):
        riddle = begin(Setup("yinique", length), "puzzle", random.Random(seed))
        assert riddle.game.widened().candidates(riddle.puzzle.clues) == [riddle.target]
    wrong = riddle.puzzle.clues[0][0]
    out = run(f"play yinique --mode puzzle --length {length} --seed 2", wrong, riddle.target)
    assert "it is a clue" in out and f"So the word is {riddle.target.upper()}" in out


def test_the_end_of_input_and_ctrl_c_reveal_the_word(run):
    assert "The answer was SEE" in run("play yinique --target see", "day")
    command = python_after("signal.signal(signal.SIGINT, signal.SIG_DFL)")
    command += ["-u", "-m", "wordgames", "play", "yinique", "--target", "see"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        while "Turn 1" not in game.stdout.readline():
            assert game.poll() is None
        game.send_signal(signal.SIGINT)
        assert "The answer was SEE" in game.stdout.read()
    assert game.returncode == 0


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(no_color, coloured):
    leader, follower = os.openpty()
    subprocess.run(
        [sys.executable, "-m", "wordgames", "play", "wordle", "--target", "crane"],
        input=b"crane\n",
        stdout=follower,
        env=os.environ | {"NO_COLOR": no_color, "TERM": "xterm"},
        check=True,
    )
    out = os.read(leader, 10_000)
    assert b"*C*" in out and (b"\x1b[" in out) == coloured


def test_permutle(run, capsys):
    game, day = wg.Permutle(), datetime.date(2022, 2, 22)
    assert daily_target(game, day) == "26 12 47 57 35"
    out = run(
        f"-h --date {day}",
        "12 23 45 56 66",
        "21,23,45,57,67",
        daily_target(game, day),
        program=permutle.main,
    )
    assert "o---o---o o---o----o---o" in out and "unlike 66" in out and "You win in 2" in out
    assert " ".join(game.alphabet) in out and ".12.  23   45  *57*  67" in out
    assert daily_target(game, datetime.date.today()) in run("", program=permutle.main)
    assert len({run("-r", program=permutle.main) for _ in range(4)}) > 1
    with pytest.raises(SystemExit):
        permutle.main(["--help"])
    assert "hard mode" in capsys.readouterr().out


def test_the_daily_puzzle_does_not_repeat():
    game = wg.Yinique(wg.load_words("common", 3))
    days = [datetime.date.max - datetime.timedelta(n) for n in range(len(game.targets))]
    assert {daily_target(game, day) for day in days} == set(game.targets)


def test_random_targets_are_common_and_decent(scowl):
    common = wg.load_words("common", 5)
    assert "bitch" in common
    for game in (Setup("wordle").game(), wg.Wordle(scowl.of_length(5))):
        assert "bitch" not in fair_targets(game) and set(fair_targets(game)) < set(common)
    assert fair_targets(wg.Wordle(["crane", "zloty", "soare"])) == ["crane", "soare", "zloty"]


def test_a_list_of_ones_own(run, tmp_path):
    path = tmp_path / "wörter.txt"
    path.write_text("Straße\nGrüßen\nΛόγους\nit's\n", "utf-8")
    out = run(f"words {path} --length 6")
    assert out.startswith("grüßen\nstraße\nλόγους\nRead 3 words") and "1 not only letters" in out
    assert "You win" in run(f"play hangman --words {path} --target straße", *"STRAßE")
    assert "You win in 1" in run(f"play wordle --words {path} --target λόγους", "ΛΌΓΟΥΣ")
    assert "Total 5 guesses" in run(f"solve wordle --words {path} --save {tmp_path}/tree.json")
    assert wg.load_tree(tmp_path / "tree.json", wg.Wordle(wg.load_words(path))).total == 5
    assert "Choose one of: 6" in run(f"play wordle --words {path} --length 5", status=2)
    assert "Cannot write" in run(f"solve primel --save {path}/tree.json", status=2)
    assert "no file" in run(f"words {tmp_path}/none", status=2)
    assert "no mode 'race'" in run("play wordle --mode race", status=2)
    assert "no 'hard'" in run("play hangman --hard", status=2)


def test_the_days_games_and_a_result_to_share(run):
    day = datetime.date(2027, 3, 14)
    for mode in ("solo", "puzzle"):
        answer = begin(Setup("yinique"), mode, random.Random(), day=day).target
        out = run(f"play yinique --mode {mode} --date {day} --share", answer)
        assert out.endswith("Yinique in 1 guess\n🟩\n")
    assert run("play yinique --daily") == run(f"play yinique --date {datetime.date.today()}")
    assert "target of its own" in run("play yinique --daily --mode evil", status=2)


def test_a_won_hangman_is_spelled_as_listed(run, tmp_path):
    (tmp_path / "greek.txt").write_text("λογος\n", "utf-8")
    assert "ο   ς" in run(f"play hangman --words {tmp_path}/greek.txt", *"λογσ")


def test_too_many_boards(run):
    assert "64" in run("play dordle --boards 1000", status=2)
    assert "e+" in run("play dordle --boards 64 --length 3", "?")
