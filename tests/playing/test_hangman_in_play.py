"""Hangman on words that are in no list, on phrases, and with guesses at the whole word."""

import json
import random

import pytest

import wordgames as wg
from wordgames.errors import IllegalMoveError, TooLargeError
from wordgames.playing import Setup, assistant_reading, begin
from wordgames.playing.phrase import LONGEST_PHRASE

pytestmark = pytest.mark.usefixtures("greedy_advice")

COMMON = Setup("hangman", words="common", guesses="common")
HINT = "hint hangman --words common --guesses common"


def first_hint(text):
    return assistant_reading(COMMON, text).advice().suggestions[0].guess


def start(mode, target=None, setup=COMMON, **options):
    return begin(setup, mode, random.Random(1), target=target, **options)


def test_the_model_carries_on_when_no_listed_word_fits(run):
    status, first, *_, last = run("hint hangman --lives 6 _od_aste_=in").splitlines()
    assert status == "The word is not in the list. Lives left: 4."
    assert first.startswith("R: ") and last.startswith("No listed word fits")
    found = json.loads(run(f"{HINT} --json _od_aste_=in"))
    assert (found["count"], found["basis"]) == (0, "model")


def test_listed_words_lead_and_their_proof_is_labelled(run):
    _, _, first, basis = run(f"{HINT} _pple").splitlines()
    assert first.startswith("A: ")
    assert basis.startswith("Proven") and basis.endswith("assumes that the word is in the list.")


def test_one_stray_listed_word_does_not_lead():
    words = wg.load_words("common").only([*wg.load_words("common"), "podcastez"])
    words.counts = dict.fromkeys(words, 10**6) | {"podcastez": 1}
    assistant = assistant_reading(Setup("hangman", words=words), "podcaste_")
    advice = assistant.advice()
    assert assistant.candidates() == [["podcastez"]]
    assert advice.suggestions[0].guess == "r" and advice.move_costs.basis == "mixed"
    assert "Assuming that the word is in the list" in advice.move_costs.why


@pytest.mark.parametrize(
    ("plain", "others"),
    [
        ("_a___=st", ["_ a _ _ _=st", "'_ a _ _ _ = st'", "_ a _ _ _ = s t", "?a???=st"]),
        ("_a___ z=miss", ["_ a _ _ _ z=miss", "'_ A _ _ _' z=miss"]),
        ("'t_e / _i_ar_'", ["t_e / _i_ar_", "'t_e _i_ar_'", "'t _ e   _ i _ a r _'", "t_e/_i_ar_"]),
    ],
)
def test_a_board_may_be_typed_in_several_ways(run, plain, others):
    expected = run(f"{HINT} {plain}")
    assert "to hit" in expected
    assert {run(f"{HINT} {other}") for other in others} == {expected}


def test_a_letter_of_a_phrase_is_called_in_all_its_words(run):
    out = run(f"{HINT} 't_e / _i_ar_ / o_ / o_=n'")
    status, _, wizards, *_ = out.splitlines()
    assert status == "The phrase is T_E / _I_AR_ / O_ / O_."
    assert "WIZARD" in wizards and "BINARY" not in wizards and "\nH: " in out


@pytest.mark.parametrize(
    ("board", "letter"), [("don'_=s", "t"), ("it'_", "s"), ("in _ moment", "a"), ("ice-crea_", "m")]
)
def test_the_parts_of_a_phrase(board, letter):
    assert first_hint(board) == letter


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ("_a___=a", "shown in all its places at once"),
        ("apple=a", "shown in all its places at once"),
        ("a=_a___ b=_b___", "a place holds only one letter"),
        ("'t_e / _a_=e'", "shown in all its places at once"),
        ("_a___ e=___", "does not have this game's shape"),
        ("_a=bcdefghijklmnopqrstuvwxyz", "Every letter has been called"),
        ("_a$_", "not '$'"),
        ("a", "a=miss"),
        ("_" * (LONGEST_PHRASE + 1), "up to 200 characters, not 201"),
    ],
)
def test_an_impossible_clue_is_explained(run, clues, message):
    assert message in run(f"{HINT} {clues}", status=2)


def test_the_longest_phrase_is_played_and_a_longer_one_is_refused():
    assert first_hint("th_ " * 49 + "th__") == "e"
    with pytest.raises(TooLargeError):
        start("friend", "the " * 50 + "end")


@pytest.mark.parametrize(
    "target", ["podcaster", "the wizard of oz", "it's spider-man 2", "straße", "ab" * 21]
)
def test_the_computer_finds_any_word_or_phrase(target):
    watch = start("computer", target, strategies=["v3", "likeliest", "proximity"])
    watch.give_up()
    for position in watch.rounds[-1].values():
        assert position.game.board(position.clues) == target


def test_the_model_beats_a_fixed_order_on_an_unlisted_word():
    watch = start("computer", "podcaster")
    watch.give_up()
    calls = {name: len(position.clues) for name, position in watch.rounds[-1].items()}
    assert calls["likeliest"] < calls["v3"] < calls["v4"]


def test_a_host_needs_no_list(run):
    out = run("play hangman --words common --guesses common --target quokka", "?", *"quoka")
    assert "to hit" in out and "You win in 5 guesses: QUOKKA." in out


def test_a_listed_target_is_played_among_the_games_own_words():
    setup = Setup("hangman", words=["cat", "hat"], guesses=["bat", "mat"])
    assert start("solo", "cat", setup).counts() == [2]


def test_a_friend_sees_the_shape_and_never_the_phrase(run):
    out = run("play hangman --mode friend", "The Wizard of Oz", "o", "thewizardofoz")
    before, _, after = out.partition("whole word: thewizardofoz")
    assert "_ _ _ / _ _ _ _ _ _ / o _ / o _" in before and "wizard" not in before.lower()
    assert "You win in 2 guesses: THE WIZARD OF OZ." in after


@pytest.mark.parametrize("target", ["apple", "appel"])
def test_a_wrong_word_costs_one_life(target):
    session = start("solo", target, lives=2)
    session.submit("ample")
    assert session.status == "Turn 2. Lives left: 1." and "ample" not in session.position.candidates
    for text, message in (("ample", "tried AMPLE already"), ("app", "has 5 letters")):
        with pytest.raises(IllegalMoveError, match=message):
            session.submit(text)
    session.submit("apply")
    assert session.status.startswith("You lose")
    session.undo()
    session.submit(target)
    assert session.won and session.misses == 1


def test_the_evil_host_dodges_a_whole_word_while_it_can():
    session = start("evil", setup=wg.Hangman(["cat", "hat"]))
    session.submit("cat")
    assert not session.won
    session.submit("hat")
    assert session.won and session.misses == 1
