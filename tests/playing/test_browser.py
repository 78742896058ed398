"""Every board and the assistant, played to the end in a real JupyterLab.

Set WORDGAMES_SCREENSHOTS to a folder to keep a picture of each, in both themes.
"""

import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from browsing import PATIENCE, SCREENSHOTS, Board, awaited, chromium, clipboard, needs_chromium
from playwright.sync_api import expect

from wordgames._util.files import write_atomically

pytestmark = [pytest.mark.slow, needs_chromium]

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    # A save that meets an autosave opens the dialog "File Changed", and waits for an answer.
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
NOTEBOOK = "jupyterapp.shell.currentWidget.context"
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
# As on a busy machine, anywidget's two seconds for loading a script are up at once.
BUSY = "const wait = AbortSignal.timeout; AbortSignal.timeout = t => wait(t === 2000 ? 0 : t)"
FIRST = """
import time
from itertools import product
import wordgames as wg
from wordgames.playing.advice import move_costs

move_costs.SECONDS = 0.1  # of search for a hint or a review; test_advice.py checks what they say

class Mastermind(wg.Game):
    def __init__(self):
        super().__init__(map("".join, product("123456", repeat=4)))

    def rule(self, guess, target):
        black = sum(map(str.__eq__, guess, target))
        return black, sum(min(guess.count(c), target.count(c)) for c in set(guess)) - black
"""
PROGRESS = """
def slowly(position):  # a progress bar appears after two seconds
    time.sleep(1.5)
    return position.candidates[0]

scores = wg.evaluate(wg.Wordle(["bat", "cat", "hat", "mat", "rat"]), slowly)
"""
HINTED = {
    "yinique": 'wg.play("yinique", seed=1)',
    "permutle": "wg.play(wg.Permutle(), seed=1)",
    "absurdle": 'wg.play("absurdle")',
    "primel": "wg.play(wg.Primel(), seed=1)",
    "worldle": "wg.play(wg.Worldle(1000), seed=1)",
}
CELLS = HINTED | {
    "wordle": 'wg.play("wordle", target="grace", seed=1)',
    "hangman": 'wg.play("hangman", target="example", lives=10, seed=1)',
    "dordle": 'wg.play("dordle", "evil")',
    "race": 'wg.play("yinique", "race", target="see")',
    "puzzle": 'wg.play("yinique", "puzzle", target="see", seed=1)',
    "computer": 'wg.play("hangman", "computer")',
    "menus": 'wg.play("wordle", words=["cat", "dog", "seventeenletterss"], seed=1)',
    "turkish": 'wg.play("wordle", words=["ılık", "ilik", "dağı"], target="ilik")',
    "own": 'wg.play(Mastermind(), target="1234")',
    "assistant": 'wg.assist("wordle")',
    "own assistant": "wg.assist(Mastermind())",
    "hangman assistant": 'wg.assist("hangman", length=5)',
    "explorer": 'wg.explore_letters(length="any")',
}


def command(page, name, **arguments):
    running = f"jupyterapp.commands.execute('{name}', {json.dumps(arguments)})"
    awaited(page, f"{running}.then(() => null)")  # its result may be a whole widget


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def page(folder):
    token = secrets.token_hex()
    write_notebook(folder / "boards.ipynb", FIRST, *CELLS.values(), PROGRESS)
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
    inherited = {
        name: value for name, value in os.environ.items() if name != "WORDGAMES_NO_PROGRESS"
    }
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *flags], cwd=folder, env=inherited | homes | path
    )
    try:
        port = wait_for_port(folder / "runtime")
        with chromium() as browser:
            page = browser.new_page(viewport={"width": 1000, "height": 1000})
            page.set_default_timeout(PATIENCE)
            page.context.grant_permissions(["clipboard-read", "clipboard-write"])
            page.add_init_script(BUSY)
            page.goto(f"http://127.0.0.1:{port}/lab/tree/boards.ipynb?token={token}")
            page.wait_for_function(f"{KERNEL}?.status === 'idle'")
            command(page, "application:toggle-left-area")
            command(page, "notebook:run-all-cells")
            expect(page.locator(".wg-board:not(.wg-still)")).to_have_count(len(CELLS))
            yield page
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


def board_named(page, name):
    return Board(page.locator(".wg-board").nth(list(CELLS).index(name)))


def photograph(board, name):
    for theme in ("Dark", "Light") if SCREENSHOTS else ():
        command(board.page, "apputils:change-theme", theme=f"JupyterLab {theme}")
        body = board.page.locator("body")
        expect(body).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
        expect(board.page.locator("#jupyterlab-splash")).to_have_count(0)
        board.photograph(f"lab-{name}-{theme.lower()}")


@pytest.mark.parametrize("name", HINTED)
def test_following_the_hints_wins(page, name):
    board = board_named(page, name)
    board.follow_hints()
    expect(board.status).to_contain_text("You win")
    expect(board.review).to_contain_text("luck")


def test_typing_after_a_click_goes_into_the_tiles(page):
    board = board_named(page, "wordle")
    board.click("Hint")
    page.keyboard.type("mound")
    expect(board.advice).to_contain_text("bits")
    assert board.rows() == ["MOUND"] and not page.locator(".jp-MarkdownCell").count()
    page.keyboard.press("Enter")
    expect(board.status).to_contain_text("Turn 2")
    board.click("Undo")
    expect(board.status).to_contain_text("Turn 1")


def test_the_keyboard_alone_and_a_refused_word(page):
    board = board_named(page, "wordle")
    board.type("slatz")
    expect(board.error).to_contain_text("SLATZ is not in the list")
    for key in ("Backspace", "e", "Enter"):
        page.keyboard.press(key)
    expect(board.status).to_contain_text("Turn 2")
    said = "S absent, L absent, A right, T absent, E right"
    expect(board.box.get_by_role("img", name=said)).to_be_visible()
    expect(board.box.get_by_role("status").first).to_contain_text(said)
    for key in ("Tab", "Enter"):  # Undo
        page.keyboard.press(key)
    expect(board.status).to_contain_text("Turn 1")
    page.keyboard.type("zzzzz\ntares\ncrane\ngrace\n")
    expect(board.status).to_contain_text("You win in 3")
    assert board.rows() == ["TARES", "CRANE", "GRACE"]


def test_a_finished_game_keeps_its_review_and_is_shared(page):
    board = board_named(page, "wordle")
    expect(board.review).to_contain_text("TARES")
    photograph(board, "wordle")
    board.click("Hint")
    expect(board.error).to_contain_text("The game is over")
    expect(board.review).to_contain_text("TARES")
    board.click("Share")
    expect(board.box).to_contain_text("Copied")
    shared = "Wordle 3/6 (1 hint, 2 undos)\n⬜🟨🟨🟨⬜\n🟨🟩🟩⬜🟩\n🟩🟩🟩🟩🟩"
    assert clipboard(page) == shared


def test_a_win_after_giving_up_does_not_count(page):
    board = board_named(page, "wordle")
    board.click("New game")
    board.click("Give up")
    expect(board.status).to_contain_text("The answer was")
    answer = board.status.inner_text().split()[-1].strip(".")
    board.click("Undo")
    expect(board.status).to_contain_text("Turn 1")
    board.play(answer)
    expect(board.status).to_contain_text("does not count")


def test_quick_letters_all_arrive_and_a_foreign_one_is_free(page):
    board = board_named(page, "hangman")
    board.entry.focus()
    page.keyboard.type("".join(f"{letter}\n" for letter in "qzxjkvwf"))
    expect(board.box).to_contain_text("attempts 8, misses 7 (q z j k v w f)")
    page.keyboard.insert_text("é")
    expect(board.error).to_contain_text("not in this list's alphabet")
    expect(board.status).to_contain_text("Lives left: 3")
    expect(board.box.get_by_alt_text("The gallows. Misses: 7 of 10")).to_be_visible()
    photograph(board, "hangman")
    for letter in "EAMPL":
        board.click(letter)
    expect(board.status).to_contain_text("You win in 13")


def test_evil_dordle_has_two_words(page):
    board = board_named(page, "dordle")
    board.play("tares")
    marks = [panel.locator(".wg-row").first for panel in board.box.locator(".wg-panel").all()]
    assert len({row.get_attribute("aria-label") for row in marks}) == 2
    board.click("Give up")
    expect(board.status).to_contain_text("The answer was")
    assert len(set(board.status.inner_text().strip(".").split()[-2:])) == 2


def test_the_race_shows_your_word(page):
    board = board_named(page, "race")
    for word in ("fox", "day", "say", "see"):
        board.play(word)
        expect(board.box).to_contain_text("hiding FOX")
    expect(board.status).to_contain_text("You win in 3")
    photograph(board, "race")


def test_a_puzzle(page):
    board = board_named(page, "puzzle")
    board.type("zoo")
    expect(board.error).to_contain_text("Not ZOO")
    board.clues.get_by_role("button").first.click()
    board.play("see")
    expect(board.status).to_contain_text("Right: SEE")
    expect(board.steps).to_be_visible()


def test_the_computer_guesses(page):
    board = board_named(page, "computer")
    for text in ("quick", "", ""):
        board.play(text)
    expect(board.box).to_contain_text("v4 calls q")
    photograph(board, "computer")
    board.click("Finish")
    expect(board.status).to_contain_text("v3 26, v4 25")


def test_the_menus_show_what_is_in_force(page):
    board = board_named(page, "menus")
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
    page.keyboard.type("dog\n")
    expect(board.status).to_contain_text("Turn 2")


def test_a_list_in_its_own_alphabet(page):
    board = board_named(page, "turkish")
    expect(board.box.locator(".wg-key[data-do=type]")).to_have_text(list("ADĞIİKL"))
    for key in ("I", "L", "I", "K", "Enter"):
        board.click(key)
    expect(board.status).to_contain_text("Turn 2")
    page.keyboard.type("ilik")
    assert board.rows() == ["ILIK", "İLİK"]
    page.keyboard.press("Enter")
    expect(board.status).to_contain_text("You win in 2")


def test_a_game_of_ones_own_with_tuples_for_replies(page):
    board = board_named(page, "own")
    board.play("1122")
    expect(board.box.locator(".wg-note")).to_have_text("(1, 1)")
    board.play("1234")
    expect(board.review).to_contain_text("1122")
    assistant = board_named(page, "own assistant")
    assistant.type("112=1 1")
    expect(assistant.error).to_contain_text("112")
    assistant.play("1122=1 1")
    expect(assistant.status).to_contain_text("208 candidates")


def test_the_assistant(page):
    board = board_named(page, "assistant")
    tiles = board.box.locator(".wg-row .wg-tile")
    board.entry.focus()
    page.keyboard.type("crate")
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
    photograph(board, "assistant")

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


def test_a_pasted_result_asks_for_its_words(page):
    board = board_named(page, "assistant")
    board.click("New game")
    result = json.dumps("Wordle 9 2/6\n\n⬜🟨⬜⬜🟨\n🟩🟩🟩🟩🟩")
    awaited(page, f"navigator.clipboard.writeText({result})")
    page.keyboard.press("ControlOrMeta+v")
    expect(board.status).to_contain_text("2 rows")
    board.play("crate")
    board.play("loser")
    expect(board.review).to_contain_text("CRATE")


def test_a_typed_hangman_board_is_not_reviewed_in_an_invented_order(page):
    board = board_named(page, "hangman assistant")
    board.play("app_e")
    board.play("l=___l_")
    expect(board.status).to_contain_text("Solved: APPLE")
    expect(board.review.locator("td:first-child")).to_have_text(["L"])


def test_the_explorer(page):
    explorer = board_named(page, "explorer")
    expect(explorer.menu("Length")).to_have_value("any")
    for menu, option in [("List", "common"), ("Length", "7"), ("Position", "last")]:
        explorer.choose(menu, option)
    expect(explorer.box.locator(".wg-bars")).to_contain_text("common, length 7, position lasts ")
    photograph(explorer, "explorer")


def test_saving_restarting_and_reopening_shows_still_pictures(page):
    page.wait_for_function(f"{KERNEL}?.status === 'idle'")
    assert page.evaluate("jupyterapp.commands.isToggled('docmanager:toggle-autosave')") is False
    command(page, "docmanager:save")
    awaited(page, f"{KERNEL}.restart()")
    expect(page.locator(".wg-still:visible")).to_have_count(len(CELLS))
    page.reload()
    page.wait_for_function(f"{KERNEL}?.status === 'idle'")
    expect(page.locator(".wg-still:visible")).to_have_count(len(CELLS))
    expect(board_named(page, "race").status).to_contain_text("You win in 3")
    saved = page.evaluate("jupyterapp.shell.currentWidget.context.model.toString()")
    assert "widget-view" not in saved
    (bar,) = json.loads(saved)["cells"][-1]["outputs"]
    assert list(bar["data"]) == ["text/plain"]
    expect(page.locator(".jp-Notebook")).not_to_contain_text("displaying widget")
    photograph(board_named(page, "permutle"), "still")


def test_a_boards_whole_life(page, folder):
    def load_page():
        """Load JupyterLab in a workspace that has only this notebook."""
        page.goto(re.sub(r"/lab.*", "/lab/workspaces/life/tree/life.ipynb", page.url))
        page.wait_for_function(f"{KERNEL}?.status === 'idle'")

    def save(action):
        """Save by this action, and return the picture that is then in the file."""
        page.wait_for_function(f"{NOTEBOOK}.model.dirty")
        action()
        page.wait_for_function(f"!{NOTEBOOK}.model.dirty")
        return nbformat.read(folder / "life.ipynb", 4).cells[0].outputs[0].data["text/html"]

    def play(guess, turn):
        board.play(guess)
        page.wait_for_function(f"{NOTEBOOK}.model.toString().includes('Turn {turn}')")

    def run_again():
        command(page, "notebook:run-all-cells")
        expect(board.status).to_contain_text("Turn 1")
        play("tares", 2)

    def expect_stopped(turn):
        expect(board.box).to_have_count(0)
        expect(page.locator(".wg-still:visible")).to_contain_text(f"Turn {turn}")
        expect(page.locator(".wg-still-note:visible")).to_contain_text("still picture")

    board = Board(page.locator(".wg-board:not(.wg-still):visible"))
    code = 'import wordgames as wg\nwg.play("wordle", target="grace")'
    write_notebook(folder / "life.ipynb", code)
    page.evaluate("jupyterapp.shell.currentWidget.context.model.dirty = false")  # or it would ask
    load_page()
    run_again()
    assert "Turn 2" in save(lambda: page.keyboard.press("ControlOrMeta+s"))
    page.keyboard.press("Escape")
    expect(board.box.locator(":focus")).to_have_count(0)

    command(page, "application:close")
    command(page, "docmanager:open", path="life.ipynb")
    play("mound", 3)
    assert "Turn 3" in save(lambda: command(page, "docmanager:save"))

    load_page()
    play("crane", 4)
    assert "Turn 4" in save(lambda: command(page, "docmanager:save"))

    # A board inside a layout has no still picture to fall back on.
    cell = {"cell_type": "code", "source": 'wg.play("yinique").box'}
    page.evaluate(f"cell => void {NOTEBOOK}.model.sharedModel.addCell(cell)", cell)
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    command(page, "notebook:run-cell")
    expect(board.box).to_have_count(2)
    awaited(page, f"{NOTEBOOK}.sessionContext.shutdown()")
    expect(page.locator(".wg-stopped")).to_contain_text("This board has stopped")
    page.evaluate(f"{NOTEBOOK}.model.sharedModel.deleteCell(1)")
    expect_stopped(4)
    awaited(page, f"{NOTEBOOK}.sessionContext.changeKernel({{name: 'python3'}}).then(() => null)")
    run_again()

    page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})")
    expect_stopped(2)
