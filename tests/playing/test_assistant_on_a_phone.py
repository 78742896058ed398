"""The assistant's board in Chromium, 360 pixels wide and worked by touch alone."""

import pytest
from browsing import chromium, mount, needs_chromium, settle
from playwright.sync_api import expect

from wordgames.playing import Setup
from wordgames.playing.views.boards.assistant_controller import AssistantController

pytestmark = [pytest.mark.slow, needs_chromium, pytest.mark.usefixtures("greedy_advice")]


@pytest.fixture(scope="module")
def phone():
    with chromium() as browser:
        context = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
        yield lambda setup: mount(context.new_page(), AssistantController(setup), touch=True)


def test_a_hangman_letter_is_entered_by_taps(phone):
    board = phone(Setup("hangman", 5, "common"))
    board.play("e")
    for place in (2, 3):
        board.press(board.box.get_by_role("button", name=f"Place {place},"))
    settle(board.page)
    board.photograph("assistant-hangman")
    board.play("p")
    expect(board.advice).to_contain_text("APPLY")
    expect(board.error).to_have_count(0)


def test_a_row_is_edited_on_screen_with_the_boards_own_keys(phone):
    board = phone(Setup("wordle", words="common"))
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
