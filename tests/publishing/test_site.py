"""The built site in browsers, served from a sub-path on loopback, at desktop and phone sizes.

Set WORDGAMES_SCREENSHOTS to a folder to keep pictures.
"""

import copy
import datetime
import json
import os
import random
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import nbformat
import pytest
from browsing import PATIENCE, SCREENSHOTS, Board, awaited, chromium, clipboard, needs_chromium
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from wordgames._util.files import ROOT
from wordgames.playing import GAMES, Setup, begin, daily_target
from wordgames.publishing import build_site
from wordgames.publishing.book import book_files

PYODIDE = ROOT / "node_modules" / "pyodide"
pytestmark = [
    pytest.mark.slow,
    needs_chromium,
    pytest.mark.skipif(not PYODIDE.is_dir(), reason="run `npm ci`"),
]

SIZES = {
    "desktop": {"viewport": {"width": 1280, "height": 900}},
    "phone": {
        "viewport": {"width": 360, "height": 740},
        "device_scale_factor": 2,
        "is_mobile": True,
        "has_touch": True,
        "color_scheme": "dark",
    },
}
DAY = datetime.date(2027, 3, 14)
PUZZLE = f"day={DAY}&game=yinique&mode=puzzle"
NO_CONNECTION = "The games could not be loaded. Check your connection, and try again."
RELEASED = Path(__file__).parents[1] / "releases" / "files" / "browser-1.json"


@pytest.fixture(scope="module")
def book():
    return book_files(ROOT)[0]


def build(folder, book, source=ROOT):
    """Build the site around a book that is built already, with the puzzles of one month."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wordgames.publishing.site.book_files", lambda _: (dict(book), []))
        return build_site(folder, PYODIDE, source, first_day=DAY, months=1)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, book):
    folder = tmp_path_factory.mktemp("host") / "some" / "where"
    assert build(folder, book) < 25_000_000
    (folder.parent.parent / "index.html").touch()
    return folder


@contextmanager
def served(folder, port=0):
    command = [sys.executable, "-m", "wordgames", "serve", str(folder), "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def site(folder):
    with served(folder.parent.parent) as address:
        yield address + "some/where/"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


class Visitor:
    def __init__(self, browser, site, size, **options):
        self.site, self.size, self.requests, self.faults = site, size, [], []
        self.context = browser.new_context(**SIZES[size], **options, timezone_id="Pacific/Auckland")
        self.context.set_default_timeout(PATIENCE)
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda error: self.faults.append(error.error))
        self.page = self.context.new_page()
        self.set_day(DAY)

    def set_day(self, day):
        """Early on that day in Auckland, when it is still the day before in Greenwich."""
        self.context.clock.set_system_time(datetime.datetime.fromisoformat(f"{day}T01:00+13:00"))

    def another_tab(self):
        other = copy.copy(self)
        other.page = self.context.new_page()
        return other

    def started(self):
        """Wait until the runtime has taken over every board."""
        expect(self.page.locator(".wg-board").first).to_be_visible()
        expect(self.page.locator(".wg-loading")).to_have_count(0)

    def store(self, records):
        fill = (
            "all => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text))"
        )
        self.page.goto(self.site + "live/NOTICE.txt")
        self.page.evaluate(fill, records)

    def go(self, address):
        self.page.goto(self.site + address)
        return self.board()

    def board(self, number=0):
        box = self.page.locator(".wg-board:not(.wg-still)").nth(number)
        return Board(box, touch=self.size == "phone")

    def tab(self, name):
        self.page.locator("#wg-play").get_by_role("link", name=name, exact=True).click()
        expect(self.page.locator("#wg-play [aria-current]")).to_have_text(name)
        return self.board()

    def copied(self):
        expect(self.page.locator(".wg-copied").first).to_contain_text("Copied")
        return clipboard(self.page)

    def check(self, name):
        """Nothing is wider than the screen, nothing has failed, and no other host was asked."""
        width = SIZES[self.size]["viewport"]["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width
        assert not self.faults
        assert all(url.startswith((self.site, "blob:", "data:")) for url in self.requests)
        if SCREENSHOTS:
            self.page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
            self.page.screenshot(path=Path(SCREENSHOTS, f"{self.size}-{name}.png"), full_page=True)

    def leave(self):
        self.context.close()
        assert not self.faults


@pytest.fixture(scope="module", params=SIZES)
def visitor(request, browser, site):
    visitor = Visitor(browser, site, request.param)
    visitor.go("play.html")
    yield visitor
    visitor.leave()


@pytest.fixture
def newcomer(browser, site):
    # Playwright cannot hold back or refuse a request that passes through a service worker.
    visitor = Visitor(browser, site, "desktop", service_workers="block")
    yield visitor
    visitor.leave()


def in_the_terminal(name, mode=None, seed=None, day=None):
    return begin(Setup(name), mode, random.Random(seed), day=day)


def give_up(board):
    board.click("Give up")
    expect(board.status).to_contain_text("The answer was")


def test_the_page_opens_on_the_terminals_games_of_the_day(visitor):
    puzzle, solo = visitor.board(0), visitor.board(1)
    riddle = in_the_terminal("yinique", "puzzle", day=DAY)
    expect(puzzle.box).to_contain_text(f"Yinique puzzle {DAY}")
    assert puzzle.rows() == [probe.upper() for probe, _ in riddle.puzzle.clues]
    expect(solo.status).to_have_text("Turn 1.")
    visitor.check("today")
    puzzle.play(riddle.target)
    expect(puzzle.status).to_contain_text(f"Right: {riddle.target.upper()}")
    expect(puzzle.steps).to_contain_text(riddle.deduction.trace[0].text)
    solo.play(in_the_terminal("yinique", day=DAY).target)
    expect(solo.status).to_contain_text("You win in 1")
    visitor.check("today-solved")


def test_the_daily_permutle(visitor):
    board = visitor.tab("Today's Permutle")
    board.play("12 23 45 56 67")
    strokes, tiles = (board.box.locator(f".wg-panel .wg-{kind}") for kind in ("stroke", "tile"))
    for place in range(5):
        stroke, tile = strokes.nth(place).bounding_box(), tiles.nth(place).bounding_box()
        assert (stroke["x"], stroke["width"]) == pytest.approx((tile["x"], tile["width"]), abs=1)
    board.play(daily_target(Setup("permutle").game(), DAY))
    board.click("Share")
    link = re.escape(f"{visitor.site}play.html#day={DAY}&game=permutle")
    assert re.fullmatch(f"Permutle {DAY} 2/6\n[🟩🟨⬜]{{5}}\n🟩{{5}}\n{link}", visitor.copied())


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_to_its_end(visitor, name):
    board = visitor.tab(name.title())
    expect(board.box.locator(".wg-name")).to_have_text(name.title())
    board.click("Hint")
    expect(board.advice).to_contain_text(re.compile("Greedy|stored tree"))
    board.follow_hints()
    expect(board.status).to_contain_text(re.compile("You win|You lose"))
    expect(board.review).to_contain_text("luck")
    expect(visitor.page.locator(".wg-figures")).to_contain_text("1 Played")
    visitor.check(name)


def test_the_assistant_and_the_letters(visitor):
    board = visitor.tab("Assistant")
    board.entry.fill("crate")
    for place in (1, 4):
        board.press(board.box.locator(".wg-typing .wg-tile").nth(place))
    board.click("Enter")
    expect(board.advice).to_contain_text("Still possible")
    board.play("opsin=10200")
    expect(board.advice).to_contain_text("LOSER")
    visitor.check("assistant")
    board.choose("Game", "yinique")
    board.entry.fill("see")
    board.click("win")
    expect(board.status).to_contain_text("Solved: SEE")
    letters = visitor.tab("Letters")
    letters.choose("Position", "last")
    expect(letters.box.locator(".wg-bars")).to_contain_text("length 5, position lasts ")
    visitor.check("letters")


def test_the_longest_words_fit(visitor):
    board = visitor.go("play.html#game=dordle&length=15&seed=1")
    board.play("accomplishments")
    visitor.check("long")


def test_a_link_gives_the_same_game_and_not_its_answer(visitor):
    board = visitor.go("play.html#game=yinique&mode=puzzle&length=4&seed=5")
    expect(board.status).to_contain_text("Which word")
    before = board.rows()
    board.click("New game")
    expect(visitor.page).not_to_have_url(re.compile("seed=5$"))
    clues = board.rows()
    visitor.page.get_by_role("button", name="Copy a link").click()
    link = visitor.copied()
    give_up(board)
    assert board.status.inner_text().split()[-1].strip(".").lower() not in link.partition("#")[2]
    visitor.go("play.html#game=wordle&seed=1")
    expect(board.status).to_contain_text("Turn 1")
    board.play("crane")
    visitor.page.goto(link)
    expect(board.status).to_contain_text("The answer was")  # the other link did not erase it
    assert board.rows() == clues != before

    visitor.go("play.html#game=wordle&seed=1")
    expect(board.status).to_contain_text("Turn 2")
    board.play("mound")
    visitor.page.evaluate("localStorage.clear()")  # as for a friend who is sent the link
    visitor.page.goto(link)
    expect(board.status).to_contain_text("Which word")
    assert board.rows() == clues


@pytest.mark.parametrize("name", ["game", "mode", "words", "length", "hard", "day", "own"])
def test_text_from_a_link_stays_text(visitor, name):
    text = '<img src="x" class="intruder">'
    visitor.go("play.html#" + urlencode({"game": "wordle", name: text}))
    expect(visitor.page.locator(".wg-problem")).to_contain_text(text)
    assert not visitor.page.locator(".intruder").count()


def test_a_chapter_loads_the_runtime_only_to_play_and_only_once(newcomer, folder):
    page = newcomer.page
    board = newcomer.go(next(folder.glob("11-*.html")).name)  # a game that a notebook defines
    expect(page.locator(".wg-still")).to_be_visible()
    assert not any("runtime-" in url or "worker.js" in url for url in newcomer.requests)

    newcomer.context.route("**/numpy.zip", lambda route: route.abort())
    page.get_by_role("button", name="Play here").click()
    expect(page.get_by_role("alert")).to_have_text(NO_CONNECTION)
    newcomer.context.unroute("**/numpy.zip")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    board.play("1122")
    expect(page.locator(".wg-still")).to_have_count(0)
    newcomer.check("chapter")

    expect(board.box).to_contain_text("Each black is")  # the rules that the notebook gives
    assert any("numpy.zip" in url for url in newcomer.requests)
    newcomer.requests.clear()
    page.reload()
    page.get_by_role("button", name="Resume your game").click()
    expect(board.status).to_contain_text("Turn 2")
    assert board.rows() == ["1122"]
    assert not any("runtime-" in url for url in newcomer.requests)


def test_every_board_in_the_book_can_be_played(folder):
    html = "".join(page.read_text("utf-8") for page in folder.glob("*.html"))
    stills = re.findall(r'<div class="wg-board wg-still"[^>]*>', html)
    assert len(stills) > 10 and all("data-board=" in still for still in stills)


def test_stored_games_and_streaks_of_version_1_open_whole(newcomer):
    page = newcomer.page
    stored = {key: json.dumps(kept) for key, kept in json.loads(RELEASED.read_bytes()).items()}
    later = '{"version": 99, "value": []}'
    newcomer.store(stored | {"wordgames:slot:#primel:0": later, "wordgames:slot:#dordle:0": "{]"})

    board = newcomer.go("play.html#wordle")
    expect(board.status).to_contain_text("Turn 3")
    assert board.rows() == ["TARES", "MOUND"]
    give_up(board)
    expect(board.status).to_contain_text("The answer was GRACE")

    for name, guess in [("Primel", "23761"), ("Dordle", "crane")]:
        newcomer.tab(name).play(guess)
    assert page.evaluate("localStorage['wordgames:slot:#primel:0']") == later
    assert page.evaluate("localStorage['wordgames:slot:#dordle:0:damaged']") == "{]"

    figures = page.locator(".wg-figures")
    board = newcomer.tab("Today's Permutle")
    expect(figures).to_have_text("3 Played3 Won2 Streak2 Best")
    board.play(daily_target(Setup("permutle").game(), DAY))
    expect(figures).to_have_text("4 Played4 Won3 Streak3 Best")
    board.click("Undo")
    give_up(board)
    expect(figures).to_have_text("4 Played4 Won3 Streak3 Best")
    newcomer.set_day(DAY + datetime.timedelta(2))
    newcomer.tab("Wordle")
    expect(newcomer.tab("Today's Permutle").status).to_contain_text("Turn 1")
    expect(figures).to_have_text("4 Played4 Won0 Streak3 Best")


def test_blocked_storage_does_not_stop_play(newcomer):
    newcomer.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    board = newcomer.go("play.html#game=wordle&seed=1")
    board.play(in_the_terminal("wordle", seed=1).target)
    expect(newcomer.page.locator(".wg-results")).to_contain_text("not keeping results")
    # The book's theme does fail without storage, but the site's own scripts must not.
    newcomer.faults[:] = [fault for fault in newcomer.faults if "/live/" in fault.stack]


def test_version_1_kept_one_game_in_two_slots_or_under_another_name(newcomer):
    def record(value):
        return json.dumps({"version": 1, "value": value})

    def game(opened, recipe, target, *guesses):
        moves = [{"do": "submit", "text": guess} for guess in guesses]
        return record(
            {"opened": opened, "recipe": recipe, "target": target, "moves": moves, "hints": 0}
        )

    puzzle = {"game": "yinique", "mode": "puzzle", "day": str(DAY)}
    answer = in_the_terminal("yinique", "puzzle", day=DAY).target
    wordy = {"game": "wordle", "length": 5, "mode": "solo", "seed": 1}
    result = {"name": "Wordle", "game": urlencode(wordy), "day": None, "won": True, "score": 2}
    newcomer.store(
        {
            "wordgames:game:#today:0": game(PUZZLE, puzzle, answer),
            "wordgames:game:link": game(PUZZLE, puzzle, answer, answer),
            "wordgames:game:#wordle:0": game("game=wordle", wordy, "grace", "crane", "grace"),
            "wordgames:game:#worldle:0": game(
                "game=worldle", {"game": "worldle", "seed": 1}, "peru", "chad", "chad"
            ),
            "wordgames:results": record([result]),
        }
    )
    expect(newcomer.go("play.html").status).to_contain_text("Right")
    expect(newcomer.tab("Worldle").status).to_contain_text("Turn 3")  # a repeat was a turn then
    board = newcomer.tab("Wordle")
    expect(board.status).to_contain_text("You win in 2")
    expect(newcomer.page.locator(".wg-figures")).to_contain_text("1 Played")
    board.click("Undo")
    expect(board.status).to_contain_text("Turn 2")
    newcomer.page.reload()  # the old record is still there, and must not come back
    expect(board.status).to_contain_text("Turn 2")
    expect(newcomer.page.locator(".wg-figures")).to_contain_text("1 Played")


def test_todays_clues_show_before_the_runtime_and_what_is_done_meanwhile_is_kept(newcomer):
    page, riddle = newcomer.page, in_the_terminal("yinique", "puzzle", day=DAY)
    newcomer.context.route("**/numpy.zip", lambda route: route.abort())
    puzzle, solo = newcomer.go("play.html"), newcomer.board(1)
    expect(page.get_by_role("alert").first).to_have_text(NO_CONNECTION)
    assert puzzle.rows() == [probe.upper() for probe, _ in riddle.puzzle.clues]
    letter = puzzle.clues.get_by_role("button").first
    letter.click()
    expect(letter).to_have_attribute("data-state", "hit")
    solo.type("day")

    page.reload()
    expect(letter).to_have_attribute("data-state", "hit")
    solo.type("qxq")
    puzzle.entry.focus()
    page.keyboard.type(riddle.target[:2])
    newcomer.check("early")
    newcomer.context.unroute("**/numpy.zip")
    page.get_by_role("button", name="Try again").first.click()
    expect(solo.error).to_contain_text("QXQ")
    expect(solo.status).to_contain_text("Turn 2")
    expect(letter).to_have_attribute("data-state", "hit")
    puzzle.play(riddle.target[2])
    expect(puzzle.status).to_contain_text("Right")


def test_a_game_is_the_same_however_it_is_reached_and_no_link_erases_another(newcomer):
    page = newcomer.page
    today = newcomer.go("play.html")
    newcomer.started()
    wordy = f"play.html#mode=puzzle&words=common&length=3&hard=false&game=yinique&day={DAY}"
    newcomer.go(wordy).play(in_the_terminal("yinique", "puzzle", day=DAY).target)
    expect(page).to_have_url(f"{newcomer.site}play.html#{PUZZLE}")
    newcomer.tab("Today's Yinique")
    expect(today.status).to_contain_text("Right")

    for seed, guess in [(1, "crane"), (2, "mound")]:
        board = newcomer.go(f"play.html#game=wordle&seed={seed}")
        expect(board.status).to_contain_text("Turn 1")
        board.play(guess)
    board.click("New game")
    expect(board.status).to_contain_text("Turn 1")
    page.get_by_text("Unfinished games").click()
    expect(page.locator(".wg-unfinished a")).to_have_text(["Wordle", "Wordle"])
    page.locator(".wg-unfinished a[href$='seed=1']").click()
    expect(board.status).to_contain_text("Turn 2")
    assert board.rows() == ["CRANE"]


def test_a_stale_tab_never_overwrites_newer_play_and_offers_the_new_day(newcomer):
    # A tab that has been asleep hears nothing of what other tabs store.
    asleep = "addEventListener('storage', e => window.awake || e.stopImmediatePropagation())"
    newcomer.page.add_init_script(asleep)
    newcomer.set_day(DAY - datetime.timedelta(1))
    newcomer.go("play.html")
    newcomer.started()
    stale = newcomer.tab("Wordle")
    stale.play("crane")

    newcomer.set_day(DAY)
    fresh = newcomer.another_tab()
    fresh.go("play.html").play(in_the_terminal("yinique", "puzzle", day=DAY).target)
    fresh.board(1).play("day")
    fresh.tab("Wordle").play("mound")
    stale.play("split")
    assert stale.rows() == ["CRANE", "MOUND", "SPLIT"]
    expect(fresh.board().status).to_contain_text("Turn 4")

    newcomer.context.clock.run_for(10_000)
    newcomer.page.get_by_role("button", name="It is a new day").click()
    expect(newcomer.board().status).to_contain_text("Right")
    newcomer.go(f"play.html#game=yinique&day={DAY - datetime.timedelta(1)}").play("fox")
    fresh.go("play.html#today")
    fresh.page.reload()
    expect(fresh.board().status).to_contain_text("Right")
    expect(fresh.board(1).status).to_contain_text("Turn 2")
    assert fresh.board(1).rows() == ["DAY"]


def test_a_late_answer_does_not_rewrite_the_address(newcomer):
    page = newcomer.page
    late = "addEventListener('hashchange', e => e.isTrusted && e.stopImmediatePropagation())"
    page.add_init_script(late)
    board = newcomer.go("play.html#game=yinique&mode=puzzle&seed=5")
    before = board.box.locator(".wg-panel").text_content()
    new_game = board.box.get_by_role("button", name="New game")
    new_game.evaluate("button => { button.click(); location.hash = 'game=wordle&seed=1' }")
    expect(board.box.locator(".wg-panel")).not_to_have_text(before)
    page.evaluate("dispatchEvent(new Event('hashchange'))")
    expect(board.box.locator(".wg-name")).to_have_text("Wordle")
    assert page.url.endswith("#game=wordle&seed=1")


def test_a_damaged_link_is_read_or_explained(visitor):
    for link, said in [
        ("game=wordle&sed=1", "no key 'sed'. Did you mean seed?"),
        ("game=wordle&lenght=4", "no key 'lenght'. Did you mean length?"),
        ("game=wordle&seed=1&seed=2", "two values for seed"),
        ("wordel", "no game called wordel"),
    ]:
        visitor.go(f"play.html#{link}")
        expect(visitor.page.locator(".wg-problem")).to_contain_text(said)
    visitor.go("play.html#game=wordle&amp;length=4&amp;amp;seed=3")
    expect(visitor.board().menu("Length")).to_have_value("4")
    expect(visitor.page).to_have_url(re.compile("seed=3$"))


def test_a_future_days_game_counts_from_its_day(newcomer):
    tomorrow, results = DAY + datetime.timedelta(1), newcomer.page.locator(".wg-results")
    for day in (tomorrow, DAY):
        board = newcomer.go(f"play.html#game=permutle&day={day}")
        expect(board.box).to_contain_text(str(day))
        board.play(daily_target(Setup("permutle").game(), day))
        said = "1 Played1 Won1 Streak" if day == DAY else f"does not count until {tomorrow}"
        expect(results).to_contain_text(said)
    newcomer.set_day(tomorrow)
    newcomer.tab("Today's Permutle")
    expect(results).to_contain_text("2 Played2 Won2 Streak")


def test_a_puzzle_that_one_makes_is_shared_by_its_clues_alone(visitor):
    maker = visitor.tab("Make one")
    maker.play("anna")
    clues = maker.rows()
    visitor.check("maker")
    maker.click("Share")
    link = visitor.copied().split()[-1]
    assert "clues=" in link and "anna" not in link.lower()
    visitor.page.goto(link)
    puzzle = visitor.board()
    expect(puzzle.status).to_contain_text("Which word")
    assert puzzle.rows() and set(puzzle.rows()) <= set(clues)
    puzzle.play("anna")
    expect(puzzle.status).to_contain_text("Right: ANNA")


def test_one_visit_is_enough_to_play_offline_and_a_new_build_replaces_the_old(
    browser, folder, book, tmp_path
):
    def kept():
        """The names of the caches, and the runtimes in them."""
        files = "caches.open('wordgames-runtime').then(c => c.keys()).then(k => k.map(r => r.url))"
        runtimes = {url.split("/")[-2] for url in awaited(page, files)}
        return awaited(page, "caches.keys()"), runtimes

    def play_offline(guess):
        tools.send("Network.clearBrowserCache")
        page.reload()
        visitor.board(1).play(guess)

    host = shutil.copytree(folder, tmp_path / "site")
    with served(host) as address:
        visitor = Visitor(browser, address, "phone")
        page, tools = visitor.page, visitor.context.new_cdp_session(visitor.page)
        visitor.go("play.html")
        visitor.started()
        awaited(page, "navigator.serviceWorker.ready.then(() => null)")
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        manifest = tools.send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == f"{address}play.html#today"
        assert all(page.request.get(icon["url"]).ok for icon in manifest["icons"])
    play_offline("day")
    old_caches, old_runtimes = kept()

    cell = nbformat.v4.new_code_cell("NEW = True", metadata={"tags": ["own-game"]})
    (tmp_path / "notebooks").mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "notebooks" / "new.ipynb")
    newer = book["play.html"].replace(b"</title>", b", rebuilt</title>")
    build(host, book | {"play.html": newer}, tmp_path)
    with served(host, urlsplit(address).port):
        page.reload()
        replaced = """navigator.serviceWorker.ready.then(async (registration) => {
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          while (worker.state !== "activated") await new Promise(go => worker.onstatechange = go);
        })"""
        awaited(page, replaced)
        page.reload()
        visitor.started()
    play_offline("fox")
    expect(page).to_have_title(re.compile("rebuilt"))
    assert visitor.board(1).rows() == ["DAY", "FOX"]
    caches, runtimes = kept()
    assert len(caches) == 2 and caches != old_caches
    assert runtimes == {path.parent.name for path in host.glob("live/runtime-*/*")} != old_runtimes
    visitor.leave()


def programs(*names):
    if missing := [name for name in names if not shutil.which(name)]:
        pytest.skip(f"not on PATH: {', '.join(missing)}")
    return [shutil.which(name) for name in names]


def firefox(_):
    program, driver = programs("firefox", "geckodriver")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    # conda-forge puts a launcher on PATH, and geckodriver wants the program itself.
    inner = Path(program).parent / "FirefoxApp" / "firefox"
    options.binary_location = str(inner) if inner.is_file() else program
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit(stack):
    driver, xvfb = programs("WebKitWebDriver", "Xvfb")
    screen = stack.enter_context(
        subprocess.Popen([xvfb, "-displayfd", "1"], stdout=subprocess.PIPE)
    )
    stack.callback(screen.terminate)
    environment = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_short_game_in_another_browser(site, launch):
    def find(selector):
        return wait.until(lambda _: driver.find_element("css selector", selector))

    def click(selector):
        # The theme scrolls smoothly, and WebKit's driver does not wait for that.
        scroll = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
        driver.execute_script(scroll, find(selector))
        find(selector).click()

    def expect_status(text):
        read = "return document.querySelector('.wg-status')?.textContent ?? ''"
        wait.until(lambda _: text in driver.execute_script(read), f"no status says {text}")

    with ExitStack() as stack:
        driver = stack.enter_context(launch(stack))
        driver.set_page_load_timeout(PATIENCE / 1000)
        wait = WebDriverWait(driver, PATIENCE / 1000)
        driver.get(f"{site}play.html#{PUZZLE}")
        click(".wg-clue button")
        wait.until(
            lambda _: driver.execute_script("return /marks/.test(JSON.stringify(localStorage))")
        )
        driver.refresh()
        assert find(".wg-clue button").get_attribute("data-state") == "hit"
        for key in in_the_terminal("yinique", "puzzle", day=DAY).target.upper():
            click(f".wg-keys [data-text={key}]")
        click(".wg-keys [data-do=enter]")
        expect_status("Right")
        driver.refresh()
        expect_status("Right")
