"""The board's view in Chromium, with its controller in this process."""

import datetime
import re
from itertools import product

import pytest
from browsing import chromium, clipboard, mount, needs_chromium, settle
from playwright.sync_api import expect

import wordgames as wg
from wordgames.playing import Setup
from wordgames.playing.views.boards.assistant_controller import AssistantController
from wordgames.playing.views.boards.game_controller import Deal, GameController
from wordgames.puzzles import deduce

pytestmark = [pytest.mark.slow, needs_chromium, pytest.mark.usefixtures("greedy_advice")]

HOLT = {"day": "even", "may": "even", "buy": "even", "say": "odd", "due": "odd", "ten": "odd"}
DAY, MAY, BUY, SAY, DUE, TEN = range(6)
YINIQUE = Setup("yinique")
WIDTH, HEIGHT = 360, 640


class Mastermind(wg.Game):
    max_guesses = 10

    def __init__(self):
        super().__init__(map("".join, product("123456", repeat=4)))

    def rule(self, guess, target):
        black = sum(map(str.__eq__, guess, target))
        return black, sum(min(guess.count(c), target.count(c)) for c in set(guess)) - black


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    yield from screen(browser, WIDTH, HEIGHT, touch=True)


@pytest.fixture
def desktop(browser):
    yield from screen(browser, 1000, 1000, touch=False)


def screen(browser, width, height, touch):
    """Yield a function that shows a board. Its pages share their storage."""
    size = {"width": width, "height": height}
    context = browser.new_context(viewport=size, has_touch=touch, reduced_motion="reduce")
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))

    def show(source, *arguments, controller=None, **options):
        controller = controller or GameController(Deal(source, *arguments, **options))
        board = mount(context.new_page(), controller, touch)
        board.controller = controller
        return board

    yield show
    context.close()
    assert errors == []


def assistant_on(show, setup):
    return show(None, controller=AssistantController(setup))


def letter(board, row, place):
    return board.clues.nth(row).locator(".wg-tile").nth(place)


def tap(board, row, place, times=1):
    for _ in range(times):
        letter(board, row, place).tap()


def values(elements, name):
    return elements.evaluate_all(f"(all) => all.map((one) => one.dataset.{name})")


def states(board, place):
    return values(board.clues.locator(f".wg-tile:nth-child({place + 1})"), "state")


def verdicts(board):
    return values(board.clues.locator(".wg-verdict"), "verdict")


def used_rows(board):
    return [re.sub(r"[^A-Z]", "", row) for row in board.box.locator(".wg-used").all_text_contents()]


def hold(board):
    """Answer no move until `release`, like a runtime that has not arrived."""
    board.page.evaluate("void (held = new Promise((resolve) => (window.release = resolve)))")


def release(board):
    board.page.evaluate("release()")
    settle(board.page)


def test_marks_need_no_answer_from_python_and_reach_it_later(phone):
    board = phone(YINIQUE, "puzzle", clues=HOLT)
    hold(board)
    tap(board, DAY, 1)
    assert states(board, 1) == ["hit", "hit", "excluded", "hit", "excluded", "excluded"]
    tap(board, MAY, 1)
    assert states(board, 1) == ["miss", "miss", "unknown", "miss", "unknown", "unknown"]
    tap(board, DAY, 0, times=3)
    assert set(states(board, 0)) == {"unknown"}
    board.click("S")
    assert board.controller.marks == ""
    release(board)
    assert board.controller.marks == "1A-" and states(board, 1).count("miss") == 3
    assert board.rows()[-1] == "S__"

    again = GameController(Deal(YINIQUE, "puzzle", clues=HOLT))
    again.replay(board.controller.log)
    assert states(phone(None, controller=again), 1) == states(board, 1)


def test_each_row_says_whether_it_agrees_and_the_answer_shows_what_is_left(phone):
    board = phone(YINIQUE, "puzzle", clues=HOLT)
    answer = board.box.locator(".wg-typing .wg-tile")
    tap(board, SAY, 0)
    tap(board, SAY, 1, times=2)
    tap(board, BUY, 1, times=2)
    assert verdicts(board) == ["open"] * 6
    assert values(answer, "hits") == ["S", "", ""] and values(answer, "misses") == ["", "AU", ""]
    tap(board, SAY, 2)
    assert verdicts(board) == ["disagrees"] * 5 + ["open"]
    tap(board, SAY, 2)
    tap(board, DUE, 2)
    tap(board, TEN, 1)
    assert verdicts(board) == ["agrees"] * 6
    tap(board, TEN, 0)
    expect(board.box.locator(".wg-left")).to_contain_text("Place 1 cannot be both S and T.")
    tap(board, TEN, 0)
    board.click("Enter")  # the marks spell the answer
    expect(board.status).to_have_text("Right: SEE.")


def test_three_hits_disagree_with_odd_because_a_clue_is_never_the_answer(phone):
    board = phone(YINIQUE, "puzzle", clues=HOLT)
    for place in range(3):
        tap(board, SAY, place)
    assert verdicts(board)[SAY] == "disagrees"


def test_marks_by_keyboard_in_the_solo_game(phone):
    board = phone(YINIQUE, target="see")
    board.play("day")
    board.entry.focus()
    for key in ("ArrowUp", "Space", "Enter", "ArrowRight", "Space"):
        board.page.keyboard.press(key)
    board.page.keyboard.type("say\n")
    expect(board.clues).to_have_count(2)
    assert states(board, 0) == ["miss", "unknown"] and states(board, 1) == ["hit", "hit"]
    expect(letter(board, 0, 0)).to_have_accessible_name("D in place 1: miss")
    assert not board.box.locator(".wg-key[data-mark]").count()
    board.click("Hint")
    expect(board.steps).to_contain_text("So the first letter is D or S")
    assert used_rows(board) == ["DAY", "SAY"]
    board.click("New game")
    board.play("day")
    assert states(board, 1) == ["unknown"]


def test_hints_and_the_deduction_point_at_what_they_use(phone):
    board = phone(YINIQUE, "puzzle", clues=HOLT)
    tap(board, TEN, 0)
    board.click("Hint")
    expect(board.box.locator(".wg-pointed")).to_have_text(["D", "S"])
    board.click("Hint")
    expect(board.box.locator(".wg-pointed")).to_have_text(["M", "S"])
    assert used_rows(board) == ["MAY", "SAY"] and states(board, 0)[TEN] == "hit"
    assert "SEE" not in board.box.text_content()
    board.click("Back")
    assert used_rows(board) == ["DAY", "SAY"]

    board.click("Give up")
    expect(board.steps).to_contain_text("Step 1 of 7")
    for _ in range(6):
        board.click("Next")
    expect(board.box.locator(".wg-step:visible")).to_have_text("So the word is SEE.")
    assert verdicts(board) == ["agrees"] * 6
    board.click("All steps")
    expect(board.box.locator(".wg-step:visible")).to_have_count(7)


def test_a_wrong_answer_is_shown_with_the_clue_that_it_breaks(phone):
    board = phone(YINIQUE, "puzzle", clues=HOLT)
    for _ in range(2):
        board.type("she")
        settle(board.page)
    expect(board.error).to_have_text("Not SHE: TEN would be even, not odd.")
    expect(board.box.locator(".wg-row", has_text="breaks TEN")).to_have_count(1)
    assert used_rows(board) == ["TEN"]
    board.play("see")
    board.page.evaluate("void (board.linkTo = (recipe) => `#${new URLSearchParams(recipe)}`)")
    board.click("Share")
    expect(board.box).to_contain_text("Copied")
    heading, _, link = clipboard(board.page).splitlines()
    assert heading == "Yinique puzzle in 2 guesses" and "clues=day.even-may.even" in link


def test_only_a_first_visit_opens_the_worked_example(phone):
    first = phone(YINIQUE, "puzzle", day=datetime.date(2027, 3, 14))
    tap(first, 0, 0)
    settle(first.page)
    expect(first.box.get_by_text("so C is a hit")).to_be_visible()
    rows = first.box.locator(".wg-sample .wg-row").all()
    clues = [row.get_attribute("aria-label").split(": ") for row in rows]
    assert deduce(clues).pattern == "C _ _"
    second = phone(YINIQUE, "puzzle", day=datetime.date(2027, 3, 15))
    expect(second.box.get_by_text("so C is a hit")).to_be_hidden()


def test_making_a_puzzle(phone):
    board = phone(YINIQUE, "maker", clues=HOLT)
    expect(board.status).to_have_text("So the word is SEE.")
    board.click("Make TEN even")
    expect(board.status).to_contain_text("SHE")
    expect(board.steps).to_contain_text("TEN is even")
    board.click("Remove TEN")
    expect(board.clues).to_have_count(5)
    board.entry.fill("the")
    board.click("Add as even")
    expect(board.status).to_have_text("So the word is SHE.")
    board.play("anna")
    expect(board.status).to_have_text("So the word is ANNA.")
    board.page.evaluate("void (board.linkTo = JSON.stringify)")
    board.click("Share")
    expect(board.box).to_contain_text("Copied")
    shared = clipboard(board.page)
    assert '"mode":"puzzle"' in shared and "anna" not in shared.lower()


@pytest.mark.parametrize("label", ["Give up", "New game", "Length"])
def test_stray_taps_lose_nothing(phone, label):
    board = phone(Setup("wordle"), target="cynic")
    board.play("crane")
    if label == "Length":
        board.menu(label).select_option("6")
    else:
        box = board.box.get_by_role("button", name=label)
        box.tap()
        place = box.bounding_box()
        board.page.touchscreen.tap(place["x"] + 5, place["y"] + 5)
    expect(board.question).to_be_in_viewport()
    board.press(board.question.get_by_role("button", name="No"))
    settle(board.page)
    expect(board.menu("Length")).to_have_value("5")
    assert board.status.inner_text() == "Turn 2 of 6." and board.rows() == ["CRANE"]


def test_a_guess_typed_just_after_a_menu_is_kept(phone):
    board = phone(Setup("wordle"), seed=1)
    hold(board)
    board.menu("Length").focus()
    board.menu("Length").select_option("7")
    board.page.keyboard.type("example\nplayer")
    release(board)
    assert board.rows() == ["EXAMPLE", "PLAYER_"]


def test_saving_and_escape_leave_the_board(phone):
    board = phone(YINIQUE, seed=1)
    board.page.evaluate("""() => {
        window.heard = [];
        document.onkeydown = ({key, target}) =>
            target.closest("[data-lm-suppress-shortcuts]") || heard.push(key);
    }""")
    board.entry.focus()
    for key in ("a", "Control+z", "Control+s", "s"):
        board.page.keyboard.press(key)
    assert board.page.evaluate("heard") == ["s"]
    board.page.keyboard.press("Escape")
    expect(board.entry).not_to_be_focused()


def test_a_stopped_board_says_so_and_takes_no_move(phone):
    board = phone(YINIQUE, target="see")
    board.page.evaluate("board.stop('The kernel has stopped.')")
    expect(board.box.get_by_text("The kernel has stopped.")).to_be_visible()
    board.entry.focus()
    board.page.keyboard.type("day\n")
    board.page.evaluate("board.stop('')")
    board.play("say")
    assert board.rows() == ["SAY"]


def test_permutles_keys_type_and_delete_whole_pairs(phone):
    board = phone(Setup("permutle"), seed=1)
    for key in ("12", "23", "45", "Delete", "46"):
        board.click(key)
    board.page.keyboard.type("5")
    board.click("67")
    assert board.rows() == ["12234667_"]


@pytest.mark.parametrize(
    ("source", "target", "guess"),
    [
        (Setup("wordle"), "cynic", "crane"),
        (Setup("permutle"), "23 13 45 57 67", "12 23 45 56 67"),
        (Setup("worldle"), "italy", "saint vincent and the grenadines"),
        (Setup("hangman"), "example", "e"),
    ],
    ids=["wordle", "permutle", "worldle", "hangman"],
)
def test_every_cell_of_a_review_is_on_the_screen(phone, source, target, guess):
    board = phone(source, target=target)
    board.play(guess)
    board.click("Give up")
    expect(board.review).to_contain_text("luck")
    edges = board.review.locator("td").evaluate_all(
        "(all) => all.map((cell) => cell.getBoundingClientRect().right)"
    )
    assert len(edges) >= 8 and 0 < min(edges) < max(edges) < WIDTH - 16


def test_a_long_games_guess_and_keys_are_on_the_screen_together(phone):
    board = phone(Mastermind(), target="1234")
    for guess in ("1111", "2222", "3333", "4444", "5555", "6666", "1122", "3344"):
        board.box.locator(".wg-keys").scroll_into_view_if_needed()
        expect(board.box.locator(".wg-typing")).to_be_in_viewport(ratio=1)
        assert board.box.locator(".wg-blank").count() == 1
        board.play(guess)


@pytest.mark.parametrize(("yours", "probe"), [("fox", "day"), ("fish", "days"), ("foxes", "daily")])
def test_the_races_letters_can_be_read(phone, yours, probe):
    board = phone(Setup("yinique", len(yours)), "race", 1)
    board.play(yours)
    board.play(probe)
    sizes = board.box.locator(".wg-letter").evaluate_all(
        "(all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
    )
    assert min(sizes) >= 14
    assert board.page.evaluate("document.documentElement.scrollWidth") == WIDTH


def test_the_assistant_asks_before_it_drops_its_clues(phone):
    board = assistant_on(phone, Setup("wordle"))
    board.play("crate=-y--y")
    board.box.get_by_role("button", name="New game").tap()
    expect(board.question).to_be_visible()
    assert board.rows() == ["CRATE"]


def test_a_double_tap_on_enter_plays_one_guess(phone):
    board = phone(YINIQUE, "puzzle", clues=HOLT)
    for row, place in [(SAY, 0), (TEN, 1), (DUE, 2)]:
        tap(board, row, place)
    board.type("she")
    settle(board.page)
    board.click("Enter")
    settle(board.page)
    assert board.controller.session.tried() == [("she", "breaks TEN")]
    board.play("see")  # typing replaces the marked word, which the second tap only offered
    expect(board.status).to_have_text("Right: SEE.")
    expect(board.box.get_by_role("button", name=re.compile("Hint|Give up"))).to_have_count(0)


def test_a_slow_move_shows_that_the_board_is_busy(phone):
    board = phone(YINIQUE, "maker")
    hold(board)
    board.type("anna")
    expect(board.box.locator(".wg-busy")).to_have_text("Working on anna…")
    expect(board.box.locator(".wg-busy")).to_be_in_viewport(ratio=1)
    release(board)
    expect(board.box.locator(".wg-busy")).to_have_count(0)


def test_no_menu_clips_its_choice(phone):
    board = phone(Setup("hangman"), "computer")
    for menu in board.box.locator("select").all():
        width = menu.bounding_box()["width"]
        menu.evaluate("(menu) => (menu.style.cssText = 'max-width: none; width: max-content')")
        assert menu.bounding_box()["width"] == width
    assert board.page.evaluate("document.documentElement.scrollWidth") == WIDTH


def test_a_whole_word_is_typed_without_calling_its_letters(phone):
    board = phone(Setup("hangman"), target="podcaster", lives=6)
    hold(board)
    board.click("Guess it all")
    board.page.keyboard.type("podcast")  # before the board has answered
    release(board)
    board.click("Enter")
    expect(board.error).to_contain_text("has 9 letters")
    board.photograph("whole-word")
    board.play("broadcast")
    expect(board.status).to_have_text("Turn 2. Lives left: 5.")
    board.play("p")
    assert board.rows() == ["P________"]
    board.click("Guess it all")
    expect(board.box.get_by_role("button", name="Call a letter")).to_be_visible()
    board.play("podcaster")
    expect(board.status).to_contain_text("You win in 3")
    assert board.rows() == ["PODCASTER"]


@pytest.mark.parametrize("mode", ["friend", "computer"])
def test_a_phrase_wraps_between_its_words(phone, mode):
    board = phone(Setup("hangman"), mode)
    board.play("One flew over the cuckoo's nest")
    board.play("e" if mode == "friend" else "")
    board.photograph(f"phrase-{mode}")
    words = board.box.locator(".wg-panel").first.locator(".wg-word").all()
    boxes = [word.bounding_box() for word in words]
    assert len(boxes) == 6 and len({box["y"] for box in boxes}) > 1
    tile = words[0].locator(".wg-tile").first.bounding_box()
    assert tile["width"] >= 20 and all(box["height"] < 2 * tile["height"] for box in boxes)
    assert board.page.evaluate("document.documentElement.scrollWidth") == WIDTH


def test_a_hangman_letter_is_entered_by_taps(phone):
    board = assistant_on(phone, Setup("hangman", 5, "common"))
    board.play("e")
    for place in (2, 3):
        board.press(board.box.get_by_role("button", name=f"Place {place},"))
    settle(board.page)
    board.photograph("assistant-hangman")
    board.play("p")
    expect(board.advice).to_contain_text("APPLY")
    expect(board.error).to_have_count(0)


def test_a_letter_of_a_phrase_is_entered_by_taps(phone):
    board = assistant_on(phone, Setup("hangman", words="common"))
    board.entry.fill("t_e / _i_ar_")
    board.play("")
    board.press(board.box.get_by_role("button", name="Place 2,"))
    settle(board.page)
    board.play("h")
    expect(board.status).to_have_text("The phrase is THE / _I_AR_.")
    expect(board.advice).to_contain_text("WIZARD")
    board.photograph("assistant-phrase")


def test_a_row_is_edited_on_screen_with_the_boards_own_keys(phone):
    board = assistant_on(phone, Setup("wordle", words="common"))
    board.play("crate")
    expect(board.advice).to_contain_text("bits")
    board.click("Edit row 1")
    expect(board.entry).to_have_value("crate")
    expect(board.entry).to_be_in_viewport(ratio=1)
    expect(board.box.get_by_role("button", name="Delete")).to_be_in_viewport()
    board.photograph("assistant-editing")
    board.click("Delete")
    board.click("Delete")
    board.play("ne")
    assert board.rows() == ["CRANE"]


def test_a_win_after_giving_up_does_not_count(desktop):
    board = desktop(Setup("wordle"), seed=1)
    board.click("Give up")
    expect(board.status).to_contain_text("The answer was")
    answer = board.status.inner_text().split()[-1].strip(".")
    board.click("Undo")
    expect(board.status).to_contain_text("Turn 1")
    board.play(answer)
    expect(board.status).to_contain_text("does not count")


def test_evil_dordle_has_two_words(desktop):
    board = desktop(Setup("dordle"), "evil")
    board.play("tares")
    marks = [panel.locator(".wg-row").first for panel in board.box.locator(".wg-panel").all()]
    assert len({row.get_attribute("aria-label") for row in marks}) == 2
    board.click("Give up")
    expect(board.status).to_contain_text("The answer was")
    assert len(set(board.status.inner_text().strip(".").split()[-2:])) == 2


def test_the_race_shows_your_word(desktop):
    board = desktop(YINIQUE, "race", target="see")
    for word in ("fox", "day", "say", "see"):
        board.play(word)
        expect(board.box).to_contain_text("hiding FOX")
    expect(board.status).to_contain_text("You win in 3")
    board.photograph("race")


def test_a_puzzle(desktop):
    board = desktop(YINIQUE, "puzzle", target="see", seed=1)
    board.type("zoo")
    expect(board.error).to_contain_text("Not ZOO")
    board.clues.get_by_role("button").first.click()
    board.play("see")
    expect(board.status).to_contain_text("Right: SEE")
    expect(board.steps).to_be_visible()


def test_the_computer_guesses(desktop):
    board = desktop(Setup("hangman"), "computer")
    for text in ("quick", "", ""):
        board.play(text)
    expect(board.box).to_contain_text("v4 calls q")
    board.photograph("computer")
    board.click("Finish")
    expect(board.status).to_contain_text("v3 26, v4 25")


def test_the_menus_show_what_is_in_force(desktop):
    board = desktop(Setup("wordle", words=["cat", "dog", "seventeenletterss"]), seed=1)
    expect(board.menu("Length").locator("option")).to_have_text(["3", "17"])
    board.choose("Length", "17")
    board.choose("List", "common")
    board.choose("Length", "4")
    board.choose("Rules", "hard")
    board.choose("List", "as given")
    expect(board.menu("Length")).to_have_value("3")
    expect(board.menu("Rules")).to_have_value("hard")
    board.choose("Mode", "evil")
    board.menu("Mode").focus()
    board.page.keyboard.type("dog\n")
    expect(board.status).to_contain_text("Turn 2")


def test_a_list_in_its_own_alphabet(desktop):
    board = desktop(Setup("wordle", words=["ılık", "ilik", "dağı"]), target="ilik")
    expect(board.box.locator(".wg-key[data-do=type]")).to_have_text(list("ADĞIİKL"))
    for key in ("I", "L", "I", "K", "Enter"):
        board.click(key)
    expect(board.status).to_contain_text("Turn 2")
    board.page.keyboard.type("ilik")
    assert board.rows() == ["ILIK", "İLİK"]
    board.page.keyboard.press("Enter")
    expect(board.status).to_contain_text("You win in 2")


def test_a_game_of_ones_own_with_tuples_for_replies(desktop):
    board = desktop(Mastermind(), target="1234")
    board.play("1122")
    expect(board.box.locator(".wg-note")).to_have_text("(1, 1)")
    board.play("1234")
    expect(board.review).to_contain_text("1122")
    assistant = assistant_on(desktop, Mastermind())
    assistant.type("112=1 1")
    expect(assistant.error).to_contain_text("112")
    assistant.play("1122=1 1")
    expect(assistant.status).to_contain_text("208 candidates")


def test_the_assistant(desktop):
    board = assistant_on(desktop, Setup("wordle"))
    tiles = board.box.locator(".wg-row .wg-tile")
    board.entry.focus()
    board.page.keyboard.type("crate")
    for place in (1, 4):
        tiles.nth(place).click()
    board.play("")
    expect(board.box.locator(".wg-entered")).to_contain_text("-Y--Y")
    board.play("opsin=10200")
    expect(board.advice).to_contain_text("LOSER")
    tiles.nth(4).click()  # an earlier row, whose E turns from elsewhere to right
    expect(board.box.locator(".wg-entered")).to_contain_text("-Y--G")
    expect(board.advice).not_to_contain_text("LOSER")
    tiles.nth(4).dblclick()
    expect(board.advice).to_contain_text("LOSER")
    board.photograph("assistant")

    board.type("opsin=10200")
    board.choose("List", "common")
    board.choose("Rules", "hard")
    assert board.rows() == ["CRATE", "OPSIN"]
    expect(board.box.locator(".wg-bars > div")).to_have_count(3)  # the repeat was no step
    board.choose("Length", "6")
    expect(board.status).to_contain_text("Set aside")
    board.click("Undo")
    expect(board.menu("Length")).to_have_value("5")

    board.click("Edit row 2")
    expect(board.entry).to_have_value(re.compile("opsin", re.I))
    board.entry.fill("")
    board.play("loser=ggggg")
    expect(board.status).to_contain_text("Solved: LOSER")
    board.type("crane=-----")
    expect(board.error).to_contain_text("over")
    assert board.rows() == ["CRATE", "LOSER"]


def test_a_typed_hangman_board_is_not_reviewed_in_an_invented_order(desktop):
    board = assistant_on(desktop, Setup("hangman", 5))
    board.play("app_e")
    board.play("l=___l_")
    expect(board.status).to_contain_text("Solved: APPLE")
    expect(board.review.locator("td:first-child")).to_have_text(["L"])
