"""The catalogue, and boards as a program uses them. test_browser.py plays them in JupyterLab."""

import datetime
import json
import random
import re
from html import unescape
from html.parser import HTMLParser

import pytest

import wordgames as wg
from wordgames.playing import GAMES, GameInfo, Setup, add_game, begin, catalogue, info_of
from wordgames.playing.modes import modes_of
from wordgames.playing.views.boards.game_controller import Deal, GameController
from wordgames.playing.views.boards.hosting import Host, open_controller, resume, saved
from wordgames.playing.views.layout import panels

WORDS = ["era", "pan", "pen"]


class Hits(wg.Wordle):
    def rule(self, guess, target):
        return sum(map(str.__eq__, guess, target))


class Higher(wg.Game):
    def __init__(self):
        super().__init__(map(str, range(1, 101)))

    def rule(self, guess, target):
        return (int(target) > int(guess), "<i>" if guess == target else "")


def tags_of(html):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda _, attributes: tags.append(dict(attributes))
    parser.feed(html)
    return tags


def opened_from(still):
    """The board that the site opens in place of a still picture."""
    picture = tags_of(still)[0]
    moves = json.loads(picture.get("data-moves", "[]"))
    return resume({"recipe": json.loads(picture["data-board"]), "moves": moves})


def buttons(controller):
    return {tag["data-do"]: tag for tag in tags_of(controller.state()["html"]) if "data-do" in tag}


def shared(controller):
    """The text and the recipe that Share sends."""
    share = buttons(controller)["share"]
    return share["data-text"], json.loads(share["data-recipe"])


def test_a_subclass_has_its_parents_entry_only_with_its_parents_rule():
    class Patient(wg.Wordle):
        max_guesses = 9

    class Counting(wg.Yinique):
        rule = Hits.rule

    assert info_of(Patient(WORDS)).name == "wordle"
    assert "list" not in wg.play(Patient(WORDS)).menus  # another list would give a plain Wordle
    assert modes_of(Counting(WORDS)) == ["solo", "evil"]
    (panel,) = panels(Hits(WORDS), [("pan", 2)], empty_rows=False)
    assert [([tile.mark for tile in row.tiles], row.note) for row in panel.rows] == [
        ([""] * 3, "2")
    ]


@pytest.mark.parametrize("mode", ["solo", "evil"])
@pytest.mark.parametrize("game", [Hits(WORDS), Higher()], ids=["numbers", "tuples"])
def test_replies_that_are_not_text(game, mode):
    board = wg.play(game, mode, seed=1)
    while not board.session.over:
        board.hint()
        board.submit(board.controller.hints[0].partition(":")[0])
        assert not board.error
    assert "You win" in repr(board) and "wg-review" in board.still()
    assert "<i>" not in board.still()


def test_a_users_entry_in_the_catalogue(monkeypatch):
    monkeypatch.setitem(catalogue.CATALOGUE, "hits", None)  # so that it is removed afterwards
    add_game(GameInfo("Hits", Hits, "Count the hits.", ("pan", "pen"), length=3))
    board = wg.play("hits", length=4, seed=1)
    assert "Count the hits. " in board.still() and "<b>PAN</b> gets <b>2</b>" in board.still()
    board.menus["length"].value = 6
    assert isinstance(board.session.game, Hits) and board.session.game.length == 6
    with pytest.raises(wg.WordGamesError, match="taken"):
        add_game(GameInfo("wordle", Hits))


def test_a_refused_choice_leaves_the_menus_as_they_were():
    board = wg.play("wordle", words=WORDS, target="pen")
    board.submit("pan")
    board.menus["length"].value = 7
    assert "Choose one of: 3" in board.error
    assert board.menus["length"].value == 3 and board.session.position.played == {"pan"}


def test_a_loss_that_is_undone_cannot_become_a_win():
    board = wg.play("hangman", words=["pen", "pan"], target="pen", lives=1)
    board.submit("a")
    board.undo()
    for letter in "pen":
        board.submit(letter)
    assert "does not count" in board.session.status and board.controller.result["won"] is False


def test_the_explorer_counts():
    explorer = wg.explore_letters([*WORDS, "pens"], length="any")
    assert explorer.counts()[:3] == [("e", 3), ("n", 3), ("p", 3)]
    explorer.length.value, explorer.place.value = 3, "last"
    assert explorer.counts() == [("n", 2), ("a", 1)]
    assert repr(explorer) == "Letters of your list, length 3, position last: n 2, a 1"
    with pytest.raises(wg.WordGamesError, match="length"):
        wg.explore_letters(WORDS, length="long")


@pytest.mark.parametrize("name", GAMES)
def test_a_still_picture_is_the_same_on_every_run_and_names_its_game(name):
    still = wg.play(name).still()
    assert still == wg.play(name).still() and "<button" not in still
    assert opened_from(still).title == name.title()


def test_a_board_on_ones_own_words_stays_still():
    assert "data-board" not in wg.play("wordle", words=WORDS).still()


def test_the_days_words():
    day, setup = datetime.date(2027, 3, 14), Setup("yinique")
    solo, puzzle = (begin(setup, mode, random.Random(), day=day) for mode in ("solo", "puzzle"))
    assert (solo.target, puzzle.target) == ("sir", "urn")
    assert begin(setup, "puzzle", random.Random(), day=day).puzzle.clues == puzzle.puzzle.clues


@pytest.mark.parametrize(
    ("recipe", "moves"),
    [
        ({"game": "yinique", "mode": "race"}, ["submit fox", "submit qqq", "submit day"]),
        ({"game": "dordle", "mode": "evil"}, ["submit crane", "give_up", "undo"]),
        (
            {"game": "wordle", "mode": "assist", "lives": 3},
            ["tap 0 0 1", "submit crate", "tap 0 0 4"],
        ),
    ],
)
def test_a_saved_game_resumes_as_it_was(recipe, moves):
    controller = open_controller(recipe)
    for name, _, text in (move.partition(" ") for move in moves):
        controller.perform({"do": name, "text": text})
    assert resume(json.loads(json.dumps(saved(controller)))).state() == controller.state()


@pytest.mark.parametrize(
    "damaged", [7, {}, {"recipe": []}, {"recipe": {"game": "yinique"}, "moves": [3], "hints": 0}]
)
def test_a_damaged_saved_game_gives_a_new_one(damaged):
    request = {"board": 0, "recipe": {"game": "yinique"}, "saved": damaged}
    assert "Turn 1." in json.loads(Host().answer(json.dumps(request)))["html"]


HOLT = {"day": "even", "may": "even", "buy": "even", "say": "odd", "due": "odd", "ten": "odd"}


def unstyled(board):
    """The lines of a still as GitHub shows them, with no style sheet and no attributes."""
    html = re.sub(r"<style>.*?</style>", "", board.still())
    lines = unescape(re.sub(r"<[^>]*>", "", re.sub(r"</?(div|p|tr)\b[^>]*>", "\n", html)))
    return [line for line in lines.splitlines() if line]


@pytest.mark.parametrize(
    ("name", "target", "guess", "lines"),
    [
        ("wordle", "cider", "crane", ["C✓ R↔ A× N× E↔", "_ _ _ _ _", "Z X C✓ V B N× M"]),
        ("hangman", "apple", "p", ["_ P P _ _ attempts 1, misses 0"]),
        ("yinique", "see", "say", ["S A Y odd", "_ _ _", "A S D F G H J K L"]),
        (
            "permutle",
            "23 13 45 57 67",
            "12 23 45 56 67",
            ["12× 13 14 15 16 17 23↔", "These pairs share a digit: 1 and 2, 3 and 4, 4 and 5."],
        ),
    ],
)
def test_a_still_reads_without_any_styles(name, target, guess, lines):
    board = wg.play(name, target=target)
    board.submit(guess)
    assert set(lines) <= set(unstyled(board))


def test_a_still_keeps_the_players_marks():
    board = wg.play("yinique", "puzzle", clues=HOLT)
    board.send({"do": "marks", "text": "0SG 1A- 2Y<"})
    assert {"S✓ A× Y odd", "D A× Y even", "Grade: easy"} <= set(unstyled(board))


@pytest.mark.parametrize("length", [1, 3, 4])
def test_the_numbers_of_hits_that_agree_come_from_the_rule(length):
    probe, odd, even = "a" * length, "a" + "b" * (length - 1), "b" * length
    board = wg.play("yinique", words=[probe, odd, even], target=even)
    agree = [board.session.agreeing_hits((probe, reply)) for reply in ("even", "odd")]
    assert agree == [list(range(0, length, 2)), list(range(1, length, 2))]


def test_a_puzzles_state_gives_nothing_away():
    controller = GameController(Deal(Setup("yinique"), "puzzle", day=datetime.date(2027, 3, 14)))
    assert not re.search(r"\burn\b", json.dumps(controller.state()), re.IGNORECASE)
    for _ in range(30):
        controller.perform({"do": "hint"})
    assert "So the word is" not in json.dumps(controller.state())


def test_a_clue_is_never_the_answer_and_a_wrong_answer_counts_once():
    controller = GameController(Deal(Setup("yinique"), "puzzle", day=datetime.date(2026, 12, 29)))
    assert "a clue is never the answer" in controller.session.rules
    for _ in range(2):
        controller.perform({"do": "submit", "text": "hum"})
    assert controller.error == "Not HUM: it is a clue, and a clue is never the answer."
    assert controller.session.score == 1 and len(controller.log) == 1


@pytest.mark.parametrize(
    ("game", "target", "guess"),
    [("worldle", "italy", "france"), (Higher(), "7", "50"), ("wordle", "cynic", "crane")],
)
def test_a_repeated_guess_is_free_unless_an_old_record_holds_it(game, target, guess):
    board, old, new = (wg.play(game, target=target) for _ in range(3))
    board.submit(guess)
    board.submit(guess.upper())
    assert "already" in board.error and board.session.score == 1
    new.controller.replay(board.controller.log)
    old.controller.replay([{"do": "submit", "text": guess}] * 2)
    assert (new.session.score, old.session.score) == (1, 2)
    old.submit(guess)
    assert old.session.score == 2


@pytest.mark.parametrize("word", ["Anna", "priya", "Jo", "Christopher"])
def test_a_makers_link_holds_only_clues_that_lead_to_its_word(word):
    maker = wg.play("yinique", "maker", seed=1)
    maker.submit(word)
    _, recipe = shared(maker.controller)
    assert set(recipe) == {"game", "mode", "clues", "count"}
    puzzle = open_controller(recipe)
    assert word.upper() not in json.dumps(puzzle.state()) and not puzzle.error
    puzzle.perform({"do": "submit", "text": word})
    assert puzzle.session.status == f"Right: {word.upper()}."


def test_a_maker_says_when_it_drops_an_accent():
    maker = wg.play("yinique", "maker", seed=1, target="Zoë")  # no word of the list has Ë
    assert maker.session.status == "So the word is ZOE. The answer is spelled without any accent."
    assert "Share" in maker.controller.state()["html"]


def test_a_makers_still_follows_its_clues():
    maker = wg.play("yinique", "maker", clues=HOLT)
    assert "TEN is odd" in maker.still()
    maker.submit("ten=even")
    assert "TEN is even" in maker.still() and "TEN is odd" not in maker.still()


def test_yinique_with_digits_can_be_marked_but_has_no_steps():
    class Digits(wg.Yinique):
        def is_symbol(self, text):
            return text.isdigit()

    board = wg.play(Digits(["12", "13", "24"]), target="13")
    board.submit("12")
    board.hint()
    thinking = board.controller.state()["thinking"]
    assert (thinking["agree"], thinking["steps"]) == ([[1]], [])


def test_a_makers_clues_can_be_flipped_removed_and_brought_back():
    maker = wg.play("yinique", "maker", clues={"DAY": "Even", "say": "odd"})
    for text in ("day=odd", "say=", "may even"):
        maker.submit(text)
    assert maker.session.clues == [("day", "odd"), ("may", "even")]
    for text, cause in [
        ("days=odd", "as long as"),
        ("cat=maybe", "odd or even"),
        ("r2d2", "made of letters"),
    ]:
        maker.submit(text)
        assert cause in maker.error
    maker.undo()
    maker.undo()
    assert maker.session.clues == [("day", "odd"), ("say", "odd")]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"mode": "puzzle", "clues": {"day": "even"}}, "must have one answer"),
        ({"mode": "puzzle", "clues": HOLT, "length": 4}, "3 letters, not 4"),
        ({"mode": "puzzle", "clues": HOLT, "target": "see"}, "no target"),
        ({"mode": "solo", "clues": HOLT}, "puzzle or maker"),
        ({"mode": "maker", "clues": ["day"]}, "a word and its reply"),
        ({"mode": "maker", "clues": {7: "odd"}}, "text"),
        ({"target": "ice cream"}, "single words"),
    ],
)
def test_clues_and_targets_that_cannot_be_played(arguments, cause):
    with pytest.raises(wg.WordGamesError, match=cause):
        wg.play("yinique", **arguments)


def test_the_computers_hangman_names_its_list_and_its_strategies():
    board = wg.play("hangman", "computer", target="zzz")
    assert board.menus["list"].value == "scowl"
    assert "V3 calls" in board.still() and "V4 takes turns" in board.still()


def test_a_board_says_how_a_file_was_read(tmp_path):
    path = tmp_path / "<mine>.txt"
    path.write_text("pan\npen\n")
    line = wg.load_words(path).how_read
    for board in (wg.play("wordle", words=path), wg.assist("wordle", words=path)):
        assert line in unstyled(board)
    assert line in unstyled(wg.explore_letters(path))


WITHOUT_TEN = {probe: reply for probe, reply in HOLT.items() if probe != "ten"}


@pytest.mark.parametrize(
    ("words", "label", "count"),
    [
        (None, "common", 2),
        ("scowl", "scowl", 4),
        (wg.load_words("scowl"), "scowl", 4),
        (wg.load_words("common"), "common", 2),
        (["see", "she", "sie", "dog"], "as given", 3),
    ],
    ids=["default", "named", "loaded scowl", "loaded common", "own"],
)
def test_a_makers_count_comes_from_the_list_that_it_names(words, label, count):
    maker = wg.play("yinique", "maker", clues=WITHOUT_TEN, words=words)
    boards = [maker.controller]
    if label != "as given":
        boards.append(opened_from(maker.still()))
    for board in boards:
        assert board.menus()["list"].value == label
        assert board.session.deduction.count == count


@pytest.mark.parametrize("words", ["common", "scowl"])
def test_the_computer_guesses_from_the_list_that_it_names(words):
    board = wg.play("hangman", "computer", words=words, target="cat")
    reopened = resume(saved(board.controller))
    for controller in (board.controller, reopened):
        assert controller.menus()["list"].value == words
        assert list(controller.session.game.targets) == wg.load_words(words, length=3)


@pytest.mark.parametrize("mode", ["solo", "friend"])
@pytest.mark.parametrize("words", [None, "common", "scowl"])
def test_hangman_on_an_unlisted_word_counts_the_list_that_it_names(mode, words):
    board = wg.play("hangman", mode, words=words, target="zqa")
    assert board.session.counts() == [len(wg.load_words(board.menus["list"].value, length=3))]


def test_a_puzzle_refuses_a_word_that_fits_but_is_in_another_list():
    clues = {probe: reply for probe, reply in HOLT.items() if probe != "due"}
    puzzle = wg.play("yinique", "puzzle", clues=clues, words=["see", "dog"], guesses="scowl")
    puzzle.submit("sea")
    assert "not in the word list" in puzzle.error and puzzle.session.score == 0


@pytest.mark.parametrize(
    ("arguments", "guesses"),
    [
        ({"game": "yinique", "mode": "puzzle"}, []),
        ({"game": "yinique", "mode": "puzzle", "target": "anna"}, ["anne"]),
        ({"game": "yinique", "mode": "maker", "clues": HOLT}, ["ten=even"]),
        ({"game": "yinique", "mode": "maker", "target": "anna"}, []),
        ({"game": "wordle"}, ["crane", "mound"]),
        ({"game": "hangman", "mode": "computer", "target": "jee"}, ["", ""]),
    ],
)
def test_the_site_opens_on_the_position_in_the_picture(arguments, guesses):
    def panels_in(controller):
        return re.search(r'<div class="wg-panels".*</b></p>', controller.body(live=False))[0]

    board = wg.play(**arguments)
    for guess in guesses:
        board.submit(guess)
    assert panels_in(opened_from(board.still())) == panels_in(board.controller)


def test_the_explorers_picture_opens_on_its_place():
    explorer = wg.explore_letters("common", length=4)
    explorer.place.value = "last"
    assert opened_from(explorer.still()).counts() == explorer.counts()


def test_a_picture_that_the_site_cannot_reproduce_stays_still():
    board = wg.play("wordle", target="grace")
    board.submit("crane")
    assert "data-board" not in board.still() and "grace" not in board.still().lower()
    assert "data-board" not in wg.play("hangman", "computer", strategies=["v3"]).still()


def test_a_maker_starts_again_from_the_clues_that_it_was_opened_with():
    maker = wg.play("yinique", "maker", clues=HOLT)
    recipe = maker.controller.recipe()
    maker.submit("anna")
    record = saved(maker.controller)
    assert record["recipe"] == recipe and "anna" not in json.dumps(record)
    assert resume(record).session.clues == maker.session.clues
    maker.new()
    assert dict(maker.session.clues) == HOLT


def test_a_link_that_has_lost_a_clue_says_so():
    _, recipe = shared(wg.play("yinique", "maker", clues=HOLT).controller)
    recipe["clues"] = recipe["clues"].replace("-due.odd", "")
    with pytest.raises(wg.WordGamesError, match="should hold 6 clues, and it holds 5"):
        open_controller(recipe)


def test_a_link_of_release_0_3_opens_and_warns_if_it_may_have_lost_a_clue():
    link = {
        "game": "yinique",
        "mode": "puzzle",
        "clues": "may.even-buy.even-say.odd-due.odd-ten.odd",
    }
    whole = open_controller(link)
    assert whole.session.target == "see" and not whole.error
    cut = open_controller(link | {"clues": "buy.even-say.odd-due.odd-ten.odd"})
    assert "may not be the puzzle that was sent" in cut.error


def test_the_computers_board_offers_only_what_can_be_done_and_shares_its_word():
    board = wg.play("hangman", "computer")
    assert not {"give_up", "share"} & buttons(board.controller).keys()
    board.submit("jee")
    board.submit("cat")
    assert "still guessing your word" in board.error and board.session.status == "Calls so far: 0."
    board.give_up()
    text, recipe = shared(board.controller)
    assert text.startswith("Attempts to find JEE")
    assert open_controller(recipe).session.target == "jee"
    with pytest.raises(wg.WordGamesError, match="only for the computer"):
        open_controller({"game": "wordle", "word": "grace"})


def test_a_finished_board_has_no_hint_and_no_giving_up():
    game = wg.play("wordle", words=WORDS, target="pen")
    assistant = wg.assist("wordle", words=WORDS)
    for board, last_move in [(game, "pen"), (assistant, "pen=ggg")]:
        assert "hint" in buttons(board.controller)
        board.submit(last_move)
        assert not {"hint", "give_up"} & buttons(board.controller).keys()


def test_a_friends_word_outlasts_a_reload_and_is_in_no_picture_or_link():
    board = wg.play("hangman", "friend", lives=6)
    assert not {"give_up", "share", "spell"} & buttons(board.controller).keys()
    for text in ("r2d2", "the wizard of oz", "z"):
        board.submit(text)
    assert "wizard" not in (board.still() + json.dumps(board.controller.state())).lower()
    reopened = resume(json.loads(json.dumps(saved(board.controller))))
    assert reopened.session.status == board.session.status == "Turn 2. Lives left: 6."

    board.submit("the wizard of oz")
    share = buttons(board.controller)["share"]
    assert "data-recipe" not in share and "wizard" not in share["data-text"].lower()


def test_a_phrases_still_reads_without_styles_and_does_not_open_another_game():
    board = wg.play("hangman", target="it's a dog")
    assert "data-board" not in board.still()
    board.submit("t")
    assert "_ T ' _ / _ / _ _ _ attempts 1, misses 0" in unstyled(board)
