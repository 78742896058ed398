"""What boards need from a real JupyterLab: keys, messages, saving and the kernel's life.

Set WORDGAMES_SCREENSHOTS to a folder to keep a picture of each, in both themes.
"""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from browsing import PATIENCE, SCREENSHOTS, Board, awaited, chromium, clipboard, needs_chromium
from playwright.sync_api import expect

import wordgames as wg

pytestmark = [pytest.mark.slow, needs_chromium]

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    # A save that meets an autosave opens the dialog "File Changed", and waits for an answer.
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}
PYTHON = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
IPYWIDGETS_7 = ["ipywidgets==7.8.5", "jupyterlab-widgets==1.1.11", "ipython-genutils==0.2.0"]
NOTEBOOK = "jupyterapp.shell.currentWidget.context"
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
# As on a busy machine, anywidget's two seconds for loading a script are up at once.
BUSY = "const wait = AbortSignal.timeout; AbortSignal.timeout = t => wait(t === 2000 ? 0 : t)"
FIRST = """
import time
import wordgames as wg
from wordgames.playing.advice import move_costs

move_costs.SECONDS = 0.1  # of search for a hint or a review; test_advice.py checks what they say
"""
PROGRESS = """
def slowly(position):  # a progress bar appears after two seconds
    time.sleep(1.5)
    return position.candidates[0]

scores = wg.evaluate(wg.Wordle(["bat", "cat", "hat", "mat", "rat"]), slowly)
"""
CELLS = {
    "hinted": "wg.play(wg.Permutle(), seed=1)",
    "wordle": 'wg.play("wordle", target="grace", seed=1)',
    "hangman": 'wg.play("hangman", target="example", lives=10, seed=1)',
    "assistant": 'wg.assist("wordle")',
    "explorer": 'wg.explore_letters(length="any")',
}


def command(page, name, **arguments):
    running = f"jupyterapp.commands.execute('{name}', {json.dumps(arguments)})"
    awaited(page, f"{running}.then(() => null)")  # its result may be a whole widget


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=PYTHON), path)


@contextmanager
def jupyterlab(folder, **environment):
    """Run a server in this folder. Yields the process, and a function that opens a notebook."""
    token = secrets.token_hex()
    for plugin, values in SETTINGS.items():
        file = folder / f"config/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    environment = os.environ | environment
    environment.pop("WORDGAMES_NO_PROGRESS", None)
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for name in ("config", "data", "runtime"):
        environment[f"JUPYTER_{name.upper()}_DIR"] = str(folder / name)
    flags = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]

    def open_notebook(page, name):
        """Load JupyterLab in a workspace that has only this notebook."""
        page.goto(f"http://127.0.0.1:{port}/lab/workspaces/{name}/tree/{name}.ipynb?token={token}")
        page.wait_for_function(f"{KERNEL}?.status === 'idle'")

    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *flags], cwd=folder, env=environment
    )
    try:
        port = wait_for_port(folder / "runtime")
        yield server, open_notebook
    finally:
        server.terminate()
        server.wait(60)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def open_notebook(folder):
    with jupyterlab(folder) as (_, open_notebook):
        yield open_notebook


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser.new_context(
            viewport={"width": 1000, "height": 1000},
            permissions=["clipboard-read", "clipboard-write"],
            reduced_motion="reduce",
        )


def new_page(browser):
    page = browser.new_page()
    page.set_default_timeout(PATIENCE)
    page.add_init_script(BUSY)
    return page


@pytest.fixture(scope="module")
def page(browser, folder, open_notebook):
    write_notebook(folder / "boards.ipynb", FIRST, *CELLS.values(), PROGRESS)
    page = new_page(browser)
    open_notebook(page, "boards")
    command(page, "application:toggle-left-area")
    command(page, "notebook:run-all-cells")
    expect(page.locator(".wg-board:not(.wg-still)")).to_have_count(len(CELLS))
    return page


@pytest.fixture
def tab(browser):
    with new_page(browser) as page:
        yield page


def wait_for_port(runtime):
    for _ in range(600):
        for path in runtime.glob("jpserver-*.json"):
            text = path.read_text()
            if text.endswith("}"):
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


def test_following_the_hints_wins(page):
    board = board_named(page, "hinted")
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
    expect(board.box.get_by_role("button", name=re.compile("Hint|Give up"))).to_have_count(0)
    board.type("crane")
    expect(board.error).to_contain_text("The game is over")
    expect(board.review).to_contain_text("TARES")
    board.click("Share")
    expect(board.box).to_contain_text("Copied")
    shared = "Wordle 3/6 (1 hint, 2 undos)\n⬜🟨🟨🟨⬜\n🟨🟩🟩⬜🟩\n🟩🟩🟩🟩🟩"
    assert clipboard(page) == shared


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


def test_a_pasted_result_asks_for_its_words(page):
    board = board_named(page, "assistant")
    board.entry.focus()
    result = json.dumps("Wordle 9 2/6\n\n⬜🟨⬜⬜🟨\n🟩🟩🟩🟩🟩")
    awaited(page, f"navigator.clipboard.writeText({result})")
    page.keyboard.press("ControlOrMeta+v")
    expect(board.status).to_contain_text("2 rows")
    board.play("crate")
    board.play("loser")
    expect(board.review).to_contain_text("CRATE")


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
    expect(board_named(page, "wordle").status).to_contain_text("You win in 3")
    saved = page.evaluate("jupyterapp.shell.currentWidget.context.model.toString()")
    assert "widget-view" not in saved
    (bar,) = json.loads(saved)["cells"][-1]["outputs"]
    assert list(bar["data"]) == ["text/plain"]
    expect(page.locator(".jp-Notebook")).not_to_contain_text("displaying widget")
    photograph(board_named(page, "hinted"), "still")


ONE_BOARD = """
import wordgames as wg
wg.play("wordle", words=["grace", "tares", "mound", "crane"], target="grace")
"""


def live_board(page):
    return Board(page.locator(".wg-board:not(.wg-still):visible"))


def play(page, guess, turn):
    """Play a guess, and wait until the notebook's picture has it."""
    live_board(page).play(guess)
    page.wait_for_function(f"{NOTEBOOK}.model.toString().includes('Turn {turn}')")


def run_and_play(page):
    command(page, "notebook:run-all-cells")
    expect(live_board(page).status).to_contain_text("Turn 1")
    play(page, "tares", 2)


def expect_stopped(page, turn):
    expect(live_board(page).box).to_have_count(0)
    expect(page.locator(".wg-still:visible")).to_contain_text(f"Turn {turn}")
    expect(page.locator(".wg-still-note:visible")).to_contain_text("still picture")


def saved_picture(path):
    return nbformat.read(path, 4).cells[0].outputs[0].data["text/html"]


def restart_from_another_tab(page):
    """Ask the server for a restart, as another tab does, without telling this one."""
    restart = f"""fetch(`/api/kernels/${{{KERNEL}.id}}/restart`, {{
      method: "POST",
      headers: {{Authorization: `token ${{{KERNEL}.serverSettings.token}}`}},
    }}).then((response) => response.ok)"""
    assert awaited(page, restart)


def test_a_boards_whole_life(tab, folder, open_notebook):
    def save(action):
        """Save by this action, and return the picture that is then in the file."""
        tab.wait_for_function(f"{NOTEBOOK}.model.dirty")
        action()
        tab.wait_for_function(f"!{NOTEBOOK}.model.dirty")
        return saved_picture(folder / "life.ipynb")

    board = live_board(tab)
    write_notebook(folder / "life.ipynb", ONE_BOARD)
    open_notebook(tab, "life")
    run_and_play(tab)
    assert "Turn 2" in save(lambda: tab.keyboard.press("ControlOrMeta+s"))
    tab.keyboard.press("Escape")
    expect(board.box.locator(":focus")).to_have_count(0)

    command(tab, "application:close")
    command(tab, "docmanager:open", path="life.ipynb")
    play(tab, "mound", 3)
    assert "Turn 3" in save(lambda: command(tab, "docmanager:save"))

    open_notebook(tab, "life")
    play(tab, "crane", 4)
    assert "Turn 4" in save(lambda: command(tab, "docmanager:save"))

    # A board inside a layout has no still picture to fall back on.
    cell = {"cell_type": "code", "source": 'wg.play("yinique").box'}
    tab.evaluate(f"cell => void {NOTEBOOK}.model.sharedModel.addCell(cell)", cell)
    tab.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    command(tab, "notebook:run-cell")
    expect(board.box).to_have_count(2)
    awaited(tab, f"{NOTEBOOK}.sessionContext.shutdown()")
    expect(tab.locator(".wg-stopped")).to_contain_text("This board has stopped")
    tab.evaluate(f"{NOTEBOOK}.model.sharedModel.deleteCell(1)")
    expect_stopped(tab, 4)
    awaited(tab, f"{NOTEBOOK}.sessionContext.changeKernel({{name: 'python3'}}).then(() => null)")
    run_and_play(tab)

    restart_from_another_tab(tab)
    expect_stopped(tab, 2)
    run_and_play(tab)

    tab.evaluate(f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})")
    expect_stopped(tab, 2)


def test_a_move_that_a_save_has_missed_leaves_the_notebook_unsaved(tab, folder, open_notebook):
    def hold_the_save(route):
        if route.request.method == "PUT":
            held.append(route)
        else:
            route.continue_()

    held = []
    write_notebook(folder / "saving.ipynb", ONE_BOARD)
    open_notebook(tab, "saving")
    run_and_play(tab)
    tab.route("**/api/contents/saving.ipynb*", hold_the_save)
    with tab.expect_request(
        lambda request: request.method == "PUT" and "saving.ipynb" in request.url
    ):
        tab.evaluate(f"void (window.saving = {NOTEBOOK}.save())")
    play(tab, "mound", 3)
    held[0].continue_()
    awaited(tab, "saving")
    assert "Turn 2" in saved_picture(folder / "saving.ipynb")
    assert tab.evaluate(f"{NOTEBOOK}.model.dirty")

    tab.unroute("**/api/contents/saving.ipynb*")
    awaited(tab, f"{NOTEBOOK}.save()")
    assert "Turn 3" in saved_picture(folder / "saving.ipynb")
    assert not tab.evaluate(f"{NOTEBOOK}.model.dirty")


def test_a_still_picture_warns_at_the_top_and_keeps_keys_from_the_notebook(
    tab, folder, open_notebook
):
    picture = nbformat.v4.new_output("display_data", wg.play("wordle")._bundle())
    notebook = nbformat.v4.new_notebook(metadata=PYTHON)
    notebook.cells = [nbformat.v4.new_code_cell("board", outputs=[picture])]
    nbformat.write(notebook, folder / "untrusted.ipynb")  # as a notebook is in a new clone
    open_notebook(tab, "untrusted")
    still = Board(tab.locator(".wg-still"))
    assert tab.locator(".wg-still-note").bounding_box()["y"] < still.box.bounding_box()["y"]
    still.box.locator(".wg-panel .wg-tile").first.click()
    tab.keyboard.type("mould\nadded\n")
    expect(tab.locator(".wg-picture textarea")).to_have_value(re.compile(r"mould\s*added"))
    assert tab.evaluate(f"{NOTEBOOK}.model.cells.get(0).sharedModel.source") == "board"
    expect(tab.locator(".jp-Notebook .jp-CodeCell")).to_have_count(1)
    expect(tab.locator(".jp-Notebook .jp-Cell")).to_have_count(1)
    photograph(Board(tab.locator(".jp-OutputArea")), "untrusted")


def test_ipywidgets_7_and_a_server_that_stops(tab, tmp_path):
    old = tmp_path / "packages"
    install = [sys.executable, "-m", "uv", "pip", "install", "--system-certs", "--quiet"]
    install += ["--no-deps", "--target", old, *IPYWIDGETS_7]
    subprocess.run(install, check=True, timeout=PATIENCE / 1000)
    check = "import ipywidgets\nassert ipywidgets.__version__ < '8'"
    write_notebook(tmp_path / "old.ipynb", f"{check}\n{ONE_BOARD}")
    paths = {"PYTHONPATH": str(old), "JUPYTER_PATH": str(old / "share" / "jupyter")}
    with jupyterlab(tmp_path, **paths) as (server, open_notebook):
        open_notebook(tab, "old")
        run_and_play(tab)
        manager = Path(old, "share/jupyter/labextensions/@jupyter-widgets/jupyterlab-manager")
        (entry,) = manager.glob("static/remoteEntry.*.js")
        assert tab.locator(f"script[src*='{entry.name}']").count()  # the browser's half is old too
        awaited(tab, f"{NOTEBOOK}.save()")
        assert "Turn 2" in saved_picture(tmp_path / "old.ipynb")
        server.kill()  # the kernel notices that its parent has gone, and ends itself
        expect_stopped(tab, 2)
