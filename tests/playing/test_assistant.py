"""The assistant, for games played elsewhere."""

import contextlib
import csv
import json
import math
import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordgames as wg
from wordgames._util.files import DATA
from wordgames.playing import GAMES, Assistant, Setup
from wordgames.playing.views.boards.assistant_controller import AssistantController
from wordgames.playing.views.layout import panels_of

pytestmark = pytest.mark.usefixtures("greedy_advice")

SHARED = "Wordle 987 3/6*\n\n⬛⬛🟨⬛⬛\n⬛⬛⬛🟩🟨\n🟩🟩🟩🟩🟩"
SLACK = SHARED.translate(
    {
        ord("⬛"): ":black_large_square:",
        ord("🟨"): ":large_yellow_square:",
        ord("🟩"): ":large_green_square:",
    }
)
FEW = ["admin", "admix", "crane", "crate", "cynic", "moist", "shame", "slate", "solid"]
ADMIN = [("crate", "--Y--"), ("solid", "---GY"), ("admin", "GGGGG")]


@pytest.fixture
def few(tmp_path):
    """The option for a short list. A review on the default one scores millions of replies."""
    path = tmp_path / "few.txt"
    path.write_text("\n".join(FEW))
    return f"--words {path}"


def told(source, *lines):
    assistant = Assistant(Setup(source) if isinstance(source, str) else source)
    for line in lines:
        assistant.submit(line)
    return assistant


class Mastermind(wg.Game):
    def __init__(self):
        super().__init__(map("".join, product("123", repeat=4)))

    def rule(self, guess, target):
        black = sum(map(str.__eq__, guess, target))
        return black, sum(min(guess.count(c), target.count(c)) for c in set(guess)) - black


class Hits(wg.Yinique):
    def rule(self, guess, target):
        return sum(map(str.__eq__, guess, target))


def test_every_game_has_hints(run):
    holt = "day=even may=even buy=even say=odd due=odd ten=odd"
    assert "Still possible: SEE" in run(f"hint yinique {holt}")
    answer = json.loads(run(f"hint yinique --json --words common {holt}"))
    assert answer["candidates"] == ["see"] and answer["suggestions"][0]["guess"] == "see"
    assert (answer["count"], answer["fell_back"], answer["basis"]) == (1, False, "proven")
    assert "Solved: SEE" in run("hint yinique see=win")
    assert "SPALE" in run("hint hangman _p_le")
    assert "APPLE" in run("hint hangman z=miss p=_pp__")
    assert "candidates fit" in run("hint wordle qxzjv=⬜⬜⬜⬜🟦")
    assert "1,288 candidates" in run("hint permutle '12 23 45 57 67 -----'")
    assert "candidates fit" in run("hint dordle crane=G----/-Y--G")
    assert "candidates fit" in run("hint primel 23761=20100")
    assert "Still possible: BULGARIA" in run("hint worldle france=1842kmE")
    assert "Solved: CRANE" in run("play wordle --mode assist", "crane", "CRANE ggggg")
    assert "Solved: ANSWER" in run("hint wordle answer=gggggg")


def test_clues_that_nothing_fits(run):
    assert "No word could give RIGOR=YGGGG" in run("hint wordle rigor=YGGGG", status=2)
    out = run("hint wordle crate=G---- moist=----- slate=G----", status=2)
    assert "SLATE=G---- conflicts with" in out and out.count("=") == 2
    assert "Lists that could help: wordle-guesses-2023" in out
    assert '{"error": ' in run("hint wordle --json crane", status=2)


def test_falling_back_to_the_legal_guesses(run, wordle_lists):
    out = run("hint wordle --words wordle-answers crate=-Y--Y opsin=Y-G-- loser=-GGGY")
    assert "Not among the usual answers" in out and "Still possible: ROSES, ROSED\n" in out


def test_the_default_list_is_wide_and_weighed_by_commonness():
    assistant = told("wordle", "crate=--Y-- solid=---GY")
    (words,) = assistant.candidates()
    assert words.index("admin") < words.index("admix") and not assistant.fell_back
    (words,) = told("wordle", "light=-GGGG").candidates()
    usage = wg.commonness(words)
    assert [usage[word] for word in words] == sorted(usage.values(), reverse=True)
    assert usage[words[0]] > usage[words[-1]]


def test_a_files_counts_weigh_its_words():
    words = wg.load_words("common", 3).only(["bat", "cat", "hat"])
    words.source, words.counts = "mine.csv", {"bat": 1, "cat": 1, "hat": 8}
    for source in (Setup("wordle", words=words), wg.Wordle(words)):
        best = told(source, "mat=-GG").advice().suggestions[0]
        assert (best.guess, best.hit_chance) == ("hat", 0.8)


def test_no_certainty_is_claimed(run):
    command = "hint wordle --words scowl crate=--Y-- solid=---GY"
    out = run(command)
    assert "ADMIX" in out and "100%" not in out and "Lists that could help: wide" in out
    assert json.loads(run(f"{command} --json"))["suggestions"][0]["hit_chance"] < 1
    assert "100%" not in run("hint hangman q______")


def test_offensive_words_are_not_listed_unless_the_list_is_not_english(run):
    assert "BITCH" not in run("hint hangman _itch").upper()
    assert "Solved: BITCH" in run("hint wordle bitch=GGGGG")
    german = wg.Wordle(["dick", "dünn", "groß", "weiß", "blau", "dich"])
    assert told(german, "blau=---- groß=----").candidates() == [["dich", "dick", "dünn"]]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("wordle --words scowl crate=--Y-- solid=---GY admin=GGGGG", "ADMIN"),
        ("wordle --hard qqqqa=GGGG- qqqqq=GGGGG", "QQQQQ"),
        ("yinique zzq=win", "ZZQ"),
        ("hangman z=miss qwqwq", "QWQWQ"),
        ("dordle qqqqq=GGGGG/----- crane=/GGGGG", "QQQQQ CRANE"),
        ("primel 10000=GGGGG", "10000"),
        ("worldle holland=win", "NETHERLANDS"),
    ],
)
def test_a_winning_row_is_always_accepted(run, command, answer):
    assert run(f"hint {command}") == f"Solved: {answer}.\n"


def test_a_win_that_contradicts_an_earlier_row_points_to_it():
    assistant = told(Setup("wordle", words=FEW), "crate=G----", "admin=GGGGG")
    assert assistant.status.startswith("Solved: ADMIN. ADMIN=GGGGG conflicts with CRATE=G----")
    assistant.correct(0, "crate=--Y--")
    assert assistant.status == "Solved: ADMIN." and len(assistant.review()) == 3


def test_a_repeat_is_no_step_and_nothing_follows_a_win(run):
    assistant = told("wordle", "crate=--Y--", "CRATE bbybb")
    assert len(assistant.entries) == 1 and len(assistant.counts()) == 2
    assistant.undo()
    assert not assistant.entries
    with pytest.raises(ValueError, match="over"):
        told("wordle", "admin=GGGGG", "crate=--Y--")
    assert "over" in run("hint wordle admin=GGGGG crate=--Y--", status=2)


@pytest.mark.parametrize(
    "command",
    [
        "hint wordle crate solid admin --answer admin",
        "hint wordle crate=--Y-- solid admin answer=ADMIN",
        "review wordle crate solid admin",
        "review wordle 'crate, solid, admin'",
        f"hint wordle '{SHARED}' crate solid admin",
        f"review wordle crate solid '{SHARED}' --answer admin",
    ],
)
def test_a_review_needs_only_the_guesses_and_the_answer(run, few, command):
    status, _, *rows, how_read = run(f"{command} {few}").splitlines()
    assert status == "Solved: ADMIN." and how_read.startswith("Read ")
    assert [row.split()[0] for row in rows] == ["CRATE", "SOLID", "ADMIN"]


@pytest.mark.parametrize(
    ("name", "guesses", "answer"),
    [
        ("wordle", ["crane", "moist"], "qzqzq"),
        ("hangman", "e a t", "wordles"),
        ("dordle", ["crane", "slate"], "crane/shame"),
        ("worldle", ["france", "south africa"], "peru"),
        ("permutle", ["12 23 45 56 67"], "26 12 47 57 35"),
    ],
)
def test_a_lost_game_is_reviewed_too(name, guesses, answer):
    assistant = told(Setup(name, words=FEW) if name in ("wordle", "dordle") else name)
    assistant.from_answer(guesses, answer)
    assert assistant.over and assistant.status.startswith("The answer was")
    played = [verdict.move.guess for verdict in assistant.verdicts()]
    assert played == (guesses.split() if isinstance(guesses, str) else guesses)


def test_an_answer_that_the_clues_rule_out(run):
    out = run("hint wordle crate=G---- --answer admin", status=2)
    assert "ADMIN would not give CRATE=G----" in out
    assert "Give the guesses too" in run("review wordle --answer admin", status=2)


@pytest.mark.parametrize(
    "lines",
    [
        [SHARED],
        SHARED.splitlines(),
        [SHARED.replace("\n", " ")],
        [SLACK],
        [SLACK.replace(":large_", ":")],
        [f"{SHARED}\nphew"],
        [f"{SHARED}\n\ntough"],
        [f"{SLACK}\r\n\r\nNot my best day, 3 again!\r\nSee you"],
        [SHARED.replace("987", "1,000 🎉").replace("⬛", "⬜\ufe0f") + "\nhttps://example.org/a"],
        [SHARED.replace("🟩", "🟧").replace("🟨", "🟦").replace("\n", "\r\n") + " #wordle"],
    ],
)
def test_a_shared_result_asks_for_its_words(lines):
    assistant = told(Setup("wordle", words=FEW), *lines)
    assert assistant.waiting == ["--Y--", "---GY", "GGGGG"] and assistant.source.hard
    assert not assistant.over and len(panels_of(assistant)[0].rows) == 3
    assistant.submit("crate")
    assert assistant.prompt == "Word for row 2 (---GY)"
    with pytest.raises(ValueError, match="4 letters"):
        assistant.submit("soli")
    assistant.submit("solid admin")
    assert list(assistant.position.clues) == ADMIN and assistant.wants_review


@pytest.mark.parametrize("pasted", [SLACK, f"{SHARED}\n\nphew", f"{SHARED}\n\ntough"])
def test_a_remark_is_not_a_guess_and_a_mistyped_guess_is_not_a_remark(run, few, pasted):
    assert "Solved: ADMIN" in run(f"hint wordle '{pasted}' crate solid admin {few}")
    assert "4 letters" in run(f"hint wordle '{pasted}' crat solid admin {few}", status=2)


@pytest.mark.parametrize("words", ["\ncrate\nsolid admin", "\n\ncrate, solid, admin"])
def test_the_guesses_may_be_pasted_below_the_squares(words):
    assert list(told(Setup("wordle", words=FEW), SHARED + words).position.clues) == ADMIN


def board_after(setup, *moves, **options):
    board = AssistantController(setup, **options)
    for move in moves:
        name, _, text = move.partition(" ")
        board.perform({"do": name, "text": text})
    return board


def test_a_board_recommends_only_the_lists_of_its_menu():
    moves = ["submit crate=--Y-- solid=---GY", "study", "submit admin=GG---"]
    board = board_after(Setup("wordle"), *moves, lists=("common", "wide"))
    assert board.remarks[-1] == "The answer may be outside this list."
    assert board.error.endswith("nothing in the list fits them all.")
    board = board_after(Setup("wordle", words="scowl"), *moves, lists=("scowl", "wide"))
    assert board.remarks[-1].endswith("Lists that could help: wide.")
    assert "stands for Wordle's green" in board.rules


def test_hangmans_places_are_tapped_and_none_is_a_miss():
    taps = ["tap 0 0 0", "tap 0 0 1", "tap 0 0 2", "tap 0 0 0"]
    board = board_after(Setup("hangman", 5), *taps, "submit P", "submit z")
    assert board.session.position.clues == (("p", "_pp__"), ("z", "_____")) and not board.error


@pytest.mark.parametrize(
    ("name", "moves", "clue"),
    [
        ("wordle", ["submit crate=--Y--", "edit 0", "submit slate"], ("slate", "--Y--")),
        ("wordle", ["submit crate", "edit 0", "tap 0 0 4", "submit slate"], ("slate", "----Y")),
        ("yinique", ["submit say=odd", "edit 0", "submit day"], ("day", "odd")),
    ],
)
def test_a_row_is_edited_with_letters_alone(name, moves, clue):
    assert board_after(Setup(name), *moves[:2]).draft.isalpha()
    assert board_after(Setup(name), *moves).session.position.clues == (clue,)


def test_shared_results_in_the_terminal(run, few):
    assert "Give the word for 3 rows" in run("hint wordle -", SHARED)
    assert json.loads(run(f"hint wordle --json '{SHARED}' crate"))["waiting"] == ["---GY", "GGGGG"]
    out = run(f"play wordle --mode assist {few}", SHARED, "crate", "solid", "admin")
    assert "Word for row 3 (GGGGG)" in out and "Solved: ADMIN" in out
    dordle = "Daily Dordle 0123 1&2/7\n🟩🟩🟩🟩🟩 ⬜⬜🟩⬜🟩\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\nexample.org/d"
    assert "Solved: CRANE SLATE" in run(f"hint dordle '{dordle}' crane slate {few}")
    assert "Solved: ADMIN" in run(f"hint wordle '⬛⬛🟨⬛⬛ crate' 'admin 🟩🟩🟩🟩🟩' {few}")


@pytest.mark.parametrize("second", ["/G-G-G", "G-G-G", "-----/G-G-G", "--G-G G-G-G"])
def test_a_solved_board_needs_no_colours(second):
    assistant = told(Setup("dordle", words="common"), "crane=GGGGG/--G-G", f"slate={second}")
    assert assistant.position.size == 7
    with pytest.raises(ValueError, match="Board 2 is not solved"):
        assistant.submit("moist=-----/")


def test_any_row_can_be_corrected_even_through_a_contradiction():
    assistant = told("wordle", "crate=-Y---", "solid=---GY")
    assistant.correct(0, "crate=G-GG-")
    assert "conflicts with CRATE=G-GG-" in assistant.status and not assistant.remarks()
    assistant.correct(0, "crate=--Y--")
    assert not assistant.problem and "admin" in assistant.position.candidates
    for row, text in ((0, "crate=--Y-"), (2, "crate=--Y--")):
        with pytest.raises(wg.WordGamesError):
            assistant.correct(row, text)
    assistant.correct(0, "")
    assert [row.text for row in assistant.entries] == ["solid=---GY"]
    assistant.undo()
    assert list(assistant.position.clues) == ADMIN[:2]


def test_a_change_of_list_or_rules_keeps_the_clues_and_can_be_undone():
    assistant = told("wordle", "crate=--Y--")
    wide = assistant.position.size
    assistant.switch(Setup("wordle", words="common", hard=True))
    assert assistant.position.clues == (ADMIN[0],) and assistant.position.size < wide
    assistant.switch(Setup("wordle", 6))
    assert not assistant.entries and "Set aside under these rules: crate=--Y--" in assistant.status
    assistant.switch(Setup("wordle", 5))
    assistant.clear()
    assistant.undo()
    assert assistant.position.size == wide
    assistant.undo()
    assistant.undo()
    assert assistant.source.hard and assistant.position.clues == (ADMIN[0],)


def test_a_typed_hangman_board_is_given_no_order():
    assistant = told(Setup("hangman", 5), "_pp_e=zq")
    assert assistant.review() == []
    assistant.submit("a=app_e")
    assert [verdict.move.guess for verdict in assistant.verdicts()] == ["a"]


def test_a_users_game_with_tuples_for_replies():
    assistant = told(Mastermind(), "1122=(1, 1)", "1233 1 2")
    assert assistant.position.clues == (("1122", (1, 1)), ("1233", (1, 2)))
    for text in ("112=(1, 0)", "11222=(1, 0)", "112x=(1, 0)"):
        with pytest.raises(ValueError, match="is not a guess in Mastermind, as 1111 is"):
            assistant.submit(text)
    with pytest.raises(ValueError, match="A reply looks like"):
        assistant.submit("1111=lots")
    answer = assistant.position.candidates[0]
    assistant.switch(Mastermind())
    assistant.submit(f"{answer}=4,0")
    assert assistant.status == f"Solved: {answer}." and len(assistant.review()) == 4


def test_a_users_game_with_numbers_for_replies():
    assistant = told(Hits(["era", "pan", "pen"]), "era=0")
    assert assistant.remarks()[0] == "Still possible: PEN, PAN"
    assistant.submit("pin=3")
    assert assistant.status == "Solved: PIN."


def test_guesses_are_read_in_the_lists_letters(run, tmp_path):
    path = tmp_path / "pt.txt"
    path.write_text("verde\ntênis\navião\ncorpo\n", "utf-8")
    out = run(f"hint wordle --words {path} --fold-accents tênis=-----")
    assert "Still possible: CORPO\n" in out
    path.write_text("kitap\nsınır\nsinir\nçiğit\n", "utf-8")
    assert "Still possible: SİNİR\n" in run(f"hint wordle --words {path} KİTAP=-G--- SINIR=G-G-G")


@pytest.mark.parametrize(
    ("clue", "country"),
    [
        ("indonesia=1588 km SE", "timor-leste"),
        ("Indonesia 987mi ↘️ 92%", "timor-leste"),
        ("russia=11,170 km E", "jamaica"),
        ("russia=11372 km N", "jamaica"),
        ("france=1843 km east", "bulgaria"),
    ],
)
def test_worldle_ranks_by_fit(clue, country):
    assistant = told("worldle", clue)
    assert assistant.candidates()[0][0] == country == assistant.advice().suggestions[0].guess


def test_worldle_is_tolerant_but_not_blind():
    assert "czechia" in told("worldle", "france=1200 km NE").position.candidates
    with pytest.raises(ValueError, match="Nothing in the list gives"):
        told("worldle", "france=30000 km NE")
    with pytest.raises(ValueError, match="Give the guesses and answer="):
        told("worldle", "#Worldle #123 2/6 (100%)\n🟩🟩🟩⬜⬜↗️\n🟩🟩🟩🟩🟩🎉")
    game = wg.Worldle()
    names = ("Holland", "burma", "England", "St Lucia", "the Gambia", "Trinidad & Tobago")
    assert list(map(game.read_target, names)) == [
        "netherlands", "myanmar", "united kingdom", "saint lucia", "gambia", "trinidad and tobago",
    ]  # fmt: skip


def test_the_answer_survives_the_web_games_clues():
    with (DATA / "countries" / "dspl.csv").open(encoding="utf-8") as file:
        places = [row for row in csv.DictReader(file) if row["latitude"] and "[" not in row["name"]]
    assistant, chance, first = told("worldle"), random.Random(1), 0
    for _ in range(100):
        guess, target = chance.sample(places, 2)
        a, b, c, d = (
            math.radians(float(p[key]))
            for p in (guess, target)
            for key in ("latitude", "longitude")
        )
        km = 6378.137 * math.acos(
            math.sin(a) * math.sin(c) + math.cos(a) * math.cos(c) * math.cos(d - b)
        )
        north = math.asinh(math.tan(c)) - math.asinh(math.tan(a))
        turn = math.atan2(math.remainder(d - b, math.tau), north) / math.tau
        point = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][round(8 * turn) % 8]
        assistant.clear()
        assistant.submit(f"{guess['name']}={km:.0f} km {point}")
        first += assistant.candidates()[0].index(assistant.game.read_target(target["name"])) == 0
    assert first >= 90


@pytest.mark.parametrize("name", GAMES)
def test_any_text_gives_advice_or_our_error(name):
    words = [*FEW, "be", "see", "peru"] if Setup(name).info.takes("words") else None
    assistant = told(Setup(name, words=words))
    start = assistant.counts()
    pieces = [
        "answer=",
        "Wordle 1 2/6",
        "🟩🟨⬛⬛⬛",
        "crane",
        "peru",
        "=",
        "/",
        " ",
        "\n",
        "e",
        "_",
    ]
    pieces += ["G-Y--", "GGGGG", "win", "12 km N"]

    @settings(max_examples=120)
    @given(st.text(max_size=14) | st.lists(st.sampled_from(pieces), max_size=6).map("".join))
    def check(text):
        with contextlib.suppress(wg.WordGamesError):
            assistant.submit(text)
            assert assistant.status and panels_of(assistant) and not assistant.problem
            assistant.undo()
        assert assistant.counts() == start

    check()
