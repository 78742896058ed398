"""A board in Chromium, worked as a player would, for the tests of JupyterLab and of the site."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from wordgames.playing.views.boards.html import SCRIPTS, joined, style_sheet

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
SHELL = shutil.which("chromium-headless-shell")  # the same engine, at a tenth of the cost of a tab
needs_chromium = pytest.mark.skipif(BROWSER is None, reason="no Chromium on PATH")
SCREENSHOTS = os.environ.get("WORDGAMES_SCREENSHOTS")
PATIENCE = 120_000
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",  # imitating one costs more than drawing without it
]


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=SHELL or BROWSER, args=FLAGS)


def awaited(page, promise):
    """What a promise in JavaScript gives. Playwright by itself would wait for ever."""
    message = json.dumps(f"No answer from {promise}")
    late = f"new Promise((_, fail) => setTimeout(fail, {PATIENCE}, new Error({message})))"
    return page.evaluate(f"Promise.race([{promise}, {late}])")


def clipboard(page):
    return awaited(page, "navigator.clipboard.readText()")


class Board:
    def __init__(self, box, touch=False):
        self.box, self.page, self.touch = box, box.page, touch
        self.entry, self.status = box.locator(".wg-entry input"), box.locator(".wg-status")
        self.error, self.advice = box.locator(".wg-error"), box.locator(".wg-advice")
        self.review, self.question = box.locator(".wg-review"), box.locator(".wg-ask")
        self.steps, self.clues = box.locator(".wg-steps"), box.locator(".wg-clue")

    def press(self, control):
        control.tap() if self.touch else control.click()

    def click(self, label):
        self.press(self.box.get_by_role("button", name=label, exact=True).first)
        self.agree()

    def agree(self):
        """Answer yes, if the board asks before it throws something away."""
        if self.question.is_visible():
            self.press(self.question.get_by_role("button", name="Yes"))

    def type(self, text):
        """With a keyboard; on a phone, with the board's own keys if it has any."""
        keys = self.box.locator(".wg-keys")
        if self.touch and keys.is_visible() and "=" not in text:
            for key in text.split() if " " in text else text.upper():
                self.press(keys.locator(f'[data-text="{key}"]'))
            if keys.get_by_text("Enter").count():
                self.click("Enter")
        else:
            self.entry.focus()
            self.page.keyboard.type(text)
            self.page.keyboard.press("Enter")

    def play(self, text):
        before = self.status.inner_text()
        self.type(text)
        expect(self.status).not_to_have_text(before)

    def choose(self, menu, option):
        self.box.get_by_label(menu, exact=True).select_option(option)
        self.agree()
        chosen = self.box.get_by_label(menu, exact=True).locator("option[selected]")
        expect(chosen).to_have_text(option)

    def menu(self, name):
        return self.box.get_by_label(name, exact=True)

    def rows(self, panel=0):
        """The letters of each row that has any."""
        rows = self.box.locator(".wg-panel").nth(panel).locator(".wg-row").all()
        texts = ("".join(row.locator(".wg-letter").all_text_contents()) for row in rows)
        return [text for text in texts if text.strip("_")]

    def follow_hints(self):
        while self.status.inner_text().startswith("Turn"):
            self.click("Hint")
            expect(self.advice).to_contain_text("bits")
            self.play(self.advice.get_by_role("button").first.inner_text())
            expect(self.advice).to_be_empty()

    def photograph(self, name):
        if SCREENSHOTS:
            self.box.screenshot(path=Path(SCREENSHOTS, f"{name}.png"))


LIGHT_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<body style="margin: 0 16px">
"""
MOUNT = """
let answers = Promise.resolve();
window.held = Promise.resolve();
window.board = new Board(document.body, (move) => {
  answers = answers.then(() => held).then(() => perform(move)).then((state) => board.show(state));
});
"""


def mount(page, controller, touch=False):
    """Show a controller of this process on a bare page, which is far quicker than the site.

    While `window.held` is a pending promise, no move is answered.
    """

    def perform(move):
        controller.perform(move)
        return controller.state()

    page.set_default_timeout(PATIENCE)
    page.expose_function("perform", perform)
    script = joined(SCRIPTS) + MOUNT
    body = f"{LIGHT_PAGE}<style>{style_sheet()}</style><script type=module>{script}</script>"
    page.route(
        "**/*", lambda route: route.fulfill(body=body, content_type="text/html;charset=utf-8")
    )
    page.goto("http://localhost/")  # the route answers; an address gives the page its storage
    page.evaluate("(state) => board.show(state)", controller.state())
    return Board(page.locator(".wg-board"), touch)


def settle(page):
    """Wait until every move has been answered."""
    page.wait_for_function("board.pending.length === 0")
