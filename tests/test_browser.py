"""Every board and the assistant, played to the end in a real JupyterLab.

Set WORDGAMES_SCREENSHOTS to a folder to keep a picture of each, in both themes.
"""

import json
import os
import secrets
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from wordgames.files import write_atomically

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
pytestmark = pytest.mark.skipif(BROWSER is None, reason="no Chromium on PATH")

SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
HINTED = {
    "yinique": 'wg.play("yinique", seed=1)',
    "hangman": 'wg.play("hangman", seed=1)',
    "evil": 'wg.play("hangman", "evil", length=9)',
    "permutle": "wg.play(wg.Permutle(), seed=1)",
    "absurdle": 'wg.play("absurdle")',
    "dordle": 'wg.play("dordle", seed=1)',
    "primel": "wg.play(wg.Primel(), seed=1)",
    "worldle": "wg.play(wg.Worldle(1000), seed=1)",
}
CELLS = HINTED | {
    "wordle": 'wg.play("wordle", target="grace", seed=1)',
    "race": 'wg.play("yinique", "race", target="see")',
    "puzzle": 'wg.play("yinique", "puzzle", target="see", seed=1)',
    "computer": 'wg.play("hangman", "computer")',
    "menus": 'wg.play(wg.Wordle(["cat", "dog"]), seed=1)',
    "assistant": 'wg.assist("wordle")',
    "explorer": "wg.explore_letters()",
}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder, token = tmp_path_factory.mktemp("lab"), secrets.token_hex()
    cells = [nbformat.v4.new_code_cell(s) for s in ["import wordgames as wg", *CELLS.values()]]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "boards.ipynb")
    for plugin, values in SETTINGS.items():
        file = folder / f"config/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
        write_atomically(file, json.dumps(values))
    homes = {f"JUPYTER_{n.upper()}_DIR": str(folder / n) for n in ("config", "data", "runtime")}
    flags = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *flags], cwd=folder, env=os.environ | homes | path
    )
    try:
        port = wait_for_port(folder / "runtime")
        with sync_playwright() as playwright:
            quiet = [
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-quic",
            ]
            browser = playwright.chromium.launch(executable_path=BROWSER, args=quiet)
            page = browser.new_page(viewport={"width": 860, "height": 1000})
            page.set_default_timeout(120_000)
            expect.set_options(timeout=120_000)
            page.goto(f"http://127.0.0.1:{port}/lab/tree/boards.ipynb?token={token}")
            session = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session"
            page.wait_for_function(f"{session}?.kernel?.status === 'idle'")
            page.evaluate("jupyterapp.commands.execute('application:toggle-left-area')")
            page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
            expect(page.locator(".wg-board, .wg-explorer")).to_have_count(len(CELLS))
            yield page
            browser.close()
    finally:
        server.send_signal(signal.SIGTERM)
        server.wait(60)


def wait_for_port(runtime):
    for _ in range(600):
        for path in runtime.glob("jpserver-*.json"):
            if (text := path.read_text()).endswith("}"):
                return json.loads(text)["port"]
        time.sleep(0.2)
    raise TimeoutError("JupyterLab did not start")


class Board:
    def __init__(self, page, name):
        self.name, self.page = name, page
        self.box = page.locator(".wg-board, .wg-explorer").nth(list(CELLS).index(name))
        self.entry, self.status = (
            self.box.locator(".wg-entry input"),
            self.box.locator(".wg-status"),
        )
        self.message = self.box.locator(".widget-html-content").last

    def type(self, text):
        self.entry.fill(text)
        self.entry.press("Enter")

    def play(self, text):
        before = self.status.inner_text()
        self.type(text)
        expect(self.status).not_to_have_text(before)
        expect(self.entry).to_have_value("")

    def click(self, label):
        self.box.get_by_role("button", name=label).click()

    def choose(self, menu, option):
        self.box.get_by_label(menu, exact=True).select_option(label=option)

    def photograph(self):
        for theme in (
            ("Dark", "Light") if (folder := os.environ.get("WORDGAMES_SCREENSHOTS")) else ()
        ):
            change = "theme => jupyterapp.commands.execute('apputils:change-theme', {theme})"
            self.page.evaluate(change, f"JupyterLab {theme}")
            expect(self.page.locator("body")).to_have_attribute(
                "data-jp-theme-name", f"JupyterLab {theme}"
            )
            expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)
            self.box.screenshot(path=Path(folder, f"{self.name}-{theme.lower()}.png"))


@pytest.mark.parametrize("name", HINTED)
def test_following_the_hints_wins(page, name):
    board = Board(page, name)
    while board.status.inner_text().startswith("Turn"):
        board.click("Hint")
        expect(board.message).to_contain_text("bits")
        board.play(board.message.inner_text().partition(":")[0])
        expect(board.message).not_to_contain_text("worst case")
    expect(board.status).to_contain_text("You win")
    expect(board.box.locator(".wg-review")).to_contain_text("luck")
    board.photograph()


def test_wordle_with_mistakes_undo_and_giving_up(page):
    board = Board(page, "wordle")
    board.type("<b>x</b>")
    expect(board.box.locator(".wg-error")).to_contain_text("<B>X</B> has 8 letters")
    board.entry.fill("slate")
    board.click("Hint")  # leaving the box must not play what is in it
    expect(board.message).to_contain_text("bits")
    expect(board.status).to_contain_text("Turn 1")
    board.entry.press("Enter")
    expect(board.status).to_contain_text("Turn 2")
    board.click("Undo")
    expect(board.status).to_contain_text("Turn 1")
    for guess in (" Tares", "crane", "grace"):
        board.play(guess)
    expect(board.status).to_contain_text("You win in 3")
    expect(board.box.locator(".wg-bars")).to_contain_text("after 3")
    board.photograph()
    board.click("New game")
    expect(board.status).to_contain_text("Turn 1")
    board.click("Give up")
    expect(board.status).to_contain_text("The answer was")


def test_the_race(page):
    board = Board(page, "race")
    for word in ("fox", "day", "say", "see"):
        board.play(word)
    expect(board.status).to_contain_text("You win in 3")
    expect(board.box).to_contain_text("Computer (")
    board.photograph()


def test_a_puzzle(page):
    board = Board(page, "puzzle")
    board.type("zoo")
    expect(board.box.locator(".wg-error")).to_contain_text("Not ZOO")
    board.play("see")
    expect(board.box).to_contain_text("So the word is SEE")
    board.photograph()


def test_the_computer_guesses(page):
    board = Board(page, "computer")
    for text in ("quick", "", ""):
        board.play(text)
    expect(board.box).to_contain_text("v4 calls q")
    board.photograph()
    board.click("Finish")
    expect(board.status).to_contain_text("v3 26, v4 25")


def test_the_menus(page):
    board = Board(page, "menus")
    board.choose("Length", "4")
    expect(board.box.locator(".wg-error")).to_contain_text("Choose another list")
    board.choose("List", "common")
    board.choose("Rules", "hard")
    board.choose("Mode", "evil")
    expect(board.box.locator(".wg-row").first.locator("> span[title]")).to_have_count(4)
    board.play("word")


def test_the_assistant(page):
    board = Board(page, "assistant")
    board.type("rigor YGGGG")
    expect(board.box.locator(".wg-error")).to_contain_text("No word could give")
    board.play("CRATE ⬜🟦⬜⬜🟦")
    expect(board.box).to_contain_text("worst case")
    board.play("opsin=10200")
    board.photograph()
    board.play("loser ggggg")
    expect(board.status).to_contain_text("Solved: LOSER")


def test_the_explorer(page):
    explorer = Board(page, "explorer")
    for menu, option in [("List", "common"), ("Length", "7"), ("Position", "last")]:
        explorer.choose(menu, option)
    expect(explorer.box.locator(".wg-bars")).to_contain_text("common, length 7, position lasts ")
    explorer.photograph()
