"""The built site in browsers, served from a sub-path on loopback.

The site is built once. The tests that take `player` run its real runtime, all in one page, and the
others use the stand-in of static_host.py. Set WORDGAMES_SCREENSHOTS to a folder to keep pictures.
"""

import copy
import datetime
import json
import os
import random
import re
import select
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import nbformat
import pytest
from browsing import (
    BROWSER,
    FLAGS,
    PATIENCE,
    SCREENSHOTS,
    Board,
    awaited,
    chromium,
    clipboard,
    needs_chromium,
)
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait
from static_host import hosted, with_quick_runtime

import wordgames as wg
from wordgames._util.files import ROOT
from wordgames.playing import GAMES, Setup, begin, daily_target
from wordgames.publishing import build_site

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
        "is_mobile": True,
        "has_touch": True,
        "color_scheme": "dark",
    },
}
DAY = datetime.date(2027, 3, 14)
PUZZLE = f"day={DAY}&game=yinique&mode=puzzle"
NO_CONNECTION = "The games could not be loaded. Check your connection, and try again."
RELEASED = Path(__file__).parents[1] / "releases" / "files"
HOLT = {"day": "even", "may": "even", "buy": "even", "say": "odd", "due": "odd", "ten": "odd"}
HOLTS_ROWS = [probe.upper() for probe in HOLT]
CHAPTER = "01-boards.html"
MAKER, COMPUTER, SEEDED, OWN = range(4)  # its boards
OWN_GAME = """
import wordgames as wg

class Higher(wg.Game):
    def __init__(self):
        super().__init__(map(str, range(10, 100)))

    def rule(self, guess, target):
        return "win" if guess == target else f"higher is {target > guess}"
"""


def write_chapter(path):
    own = {}
    exec(OWN_GAME, own)
    boards = [
        wg.play("yinique", "maker", clues=HOLT),
        wg.play("hangman", "computer", words="common"),
        wg.play("yinique", "puzzle", seed=5),
        wg.play(own["Higher"](), seed=1),
    ]
    cells = [
        nbformat.v4.new_markdown_cell("# Boards\n\nSome boards to play."),
        nbformat.v4.new_code_cell(OWN_GAME, metadata={"tags": ["own-game"]}),
    ]
    for board in boards:
        output = nbformat.v4.new_output("display_data", board._bundle())
        cells.append(nbformat.v4.new_code_cell("board", outputs=[output]))
    path.parent.mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    write_chapter(source / "notebooks" / "01-boards.ipynb")
    assert build_site(source / "site", PYODIDE, source, first_day=DAY, months=1) < 25_000_000
    return source / "site"


@pytest.fixture(scope="module")
def quick(built, tmp_path_factory):
    return with_quick_runtime(built, tmp_path_factory.mktemp("quick") / "site")


@pytest.fixture(scope="module")
def real_host(built):
    with hosted(built) as host:
        yield host


@pytest.fixture
def host(quick):
    with hosted(quick) as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


class Visitor:
    def __init__(self, browser, site, size, **options):
        self.site = site
        self.size = size
        self.requests = []
        self.faults = []
        self.context = browser.new_context(
            **SIZES[size],
            **options,
            timezone_id="Pacific/Auckland",
            reduced_motion="reduce",  # or every tap waits for the theme's smooth scrolling
        )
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
        expect(self.page.locator("#wg-play nav [aria-current]")).to_have_text(name)
        return self.board()

    def share(self, board):
        """Press Share, and return what it has copied."""
        board.click("Share")
        expect(board.box.locator(".wg-copied")).to_contain_text("Copied")
        return clipboard(self.page)

    def in_chapter(self, number, label="Play here"):
        self.page.locator(".wg-place").nth(number).get_by_role("button", name=label).click()
        box = self.page.locator(".wg-place").nth(number).locator(".wg-board")
        expect(box).to_be_visible()
        return Board(box, touch=self.size == "phone")

    def has_offline_copy(self):
        """Wait until the latest service worker has taken over, or has failed to."""
        settled = """navigator.serviceWorker.ready.then(async (registration) => {
          await registration.update();
          const worker = registration.installing ?? registration.waiting ?? registration.active;
          while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((go) => (worker.onstatechange = go));
          }
          return worker.state === "activated";
        })"""
        return awaited(self.page, settled)

    def check(self, name):
        """Nothing is wider than the screen, nothing has failed, and no other host was asked."""
        width = SIZES[self.size]["viewport"]["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width
        assert not self.faults
        assert not [
            url for url in self.requests if not url.startswith((self.site, "blob:", "data:"))
        ]
        if SCREENSHOTS:
            self.page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
            self.page.screenshot(path=Path(SCREENSHOTS, f"{self.size}-{name}.png"), full_page=True)

    def leave(self):
        self.context.close()
        assert not self.faults


@pytest.fixture(scope="module")
def player(browser, real_host):
    player = Visitor(browser, real_host.address, "phone")
    player.go("play.html")
    yield player
    player.leave()


@pytest.fixture
def visitor(browser, host):
    visitor = Visitor(browser, host.address, "phone", service_workers="block")
    yield visitor
    visitor.leave()


@pytest.fixture
def newcomer(browser, host):
    newcomer = Visitor(browser, host.address, "desktop", service_workers="block")
    yield newcomer
    newcomer.leave()


@pytest.fixture
def traveller(browser, host):
    """A visitor whose browser allows the service worker."""
    traveller = Visitor(browser, host.address, "phone")
    yield traveller
    traveller.leave()


def in_the_terminal(name, mode=None, seed=None, day=None):
    return begin(Setup(name), mode, random.Random(seed), day=day)


def give_up(board):
    board.click("Give up")
    expect(board.status).to_contain_text("The answer was")


def test_the_page_opens_on_the_terminals_games_of_the_day(player):
    puzzle, solo = player.board(0), player.board(1)
    riddle = in_the_terminal("yinique", "puzzle", day=DAY)
    expect(puzzle.box).to_contain_text(f"Yinique puzzle {DAY}")
    assert puzzle.rows() == [probe.upper() for probe, _ in riddle.puzzle.clues]
    expect(solo.status).to_have_text("Turn 1.")
    player.check("today")
    puzzle.play(riddle.target)
    expect(puzzle.status).to_contain_text(f"Right: {riddle.target.upper()}")
    expect(puzzle.steps).to_contain_text(riddle.deduction.trace[0].text)
    solo.play(in_the_terminal("yinique", day=DAY).target)
    expect(solo.status).to_contain_text("You win in 1")
    player.check("today-solved")


def test_the_daily_permutle(player):
    board = player.tab("Today's Permutle")
    board.play("12 23 45 56 67")
    strokes, tiles = (board.box.locator(f".wg-panel .wg-{kind}") for kind in ("stroke", "tile"))
    for place in range(5):
        stroke, tile = strokes.nth(place).bounding_box(), tiles.nth(place).bounding_box()
        assert (stroke["x"], stroke["width"]) == pytest.approx((tile["x"], tile["width"]), abs=1)
    board.play(daily_target(Setup("permutle").game(), DAY))
    link = re.escape(f"{player.site}play.html#day={DAY}&game=permutle")
    assert re.fullmatch(f"Permutle {DAY} 2/6\n[🟩🟨⬜]{{5}}\n🟩{{5}}\n{link}", player.share(board))


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_hints_moves_a_review_and_a_result(player, name):
    board = player.tab(name.title())
    expect(board.box.locator(".wg-name")).to_have_text(name.title())
    board.click("Hint")
    expect(board.advice).to_contain_text(re.compile("Greedy|stored tree"))
    board.play(board.advice.get_by_role("button").first.inner_text())
    if board.status.inner_text().startswith("Turn"):  # the hint may have been the answer
        give_up(board)
    expect(board.review).to_contain_text("luck")
    expect(player.page.locator(".wg-figures")).to_contain_text("1 Played")
    player.check(name)


def test_the_letter_model_finds_a_word_that_is_in_no_list(player):
    board = player.go("play.html#game=hangman&mode=computer")
    board.play("podcaster")
    board.click("Finish")
    expect(board.status).to_contain_text("Attempts to find PODCASTER")
    assert board.status.inner_text() == finished_by_the_computer("podcaster")
    player.check("unlisted")


def finished_by_the_computer(word):
    board = wg.play("hangman", "computer", target=word)
    board.give_up()
    return board.session.status


def test_a_friend_guesses_a_phrase(player):
    board = player.go("play.html#game=hangman&mode=friend&lives=6")
    board.play("The Wizard of Oz")
    board.play("z")
    assert board.rows() == ["_____Z______Z"]
    board.click("Hint")
    expect(board.advice).to_contain_text("which letters go together")
    player.check("phrase")
    board.click("Guess it all")
    expect(board.box.get_by_role("button", name="Call a letter")).to_be_visible()
    board.play("thewizardofoz")
    expect(board.status).to_have_text("You win in 2 guesses: THE WIZARD OF OZ.")
    assert player.share(board) == "Hangman (friend) with 0 misses (1 hint)\n🟩🟩"


def test_the_assistant_and_the_letters(player):
    board = player.tab("Assistant")
    board.entry.fill("crate")
    for place in (1, 4):
        board.press(board.box.locator(".wg-typing .wg-tile").nth(place))
    board.click("Enter")
    expect(board.advice).to_contain_text("Still possible")
    board.play("opsin=10200")
    expect(board.advice).to_contain_text("LOSER")
    player.check("assistant")
    board.choose("Game", "yinique")
    board.entry.fill("see")
    board.click("win")
    expect(board.status).to_contain_text("Solved: SEE")
    letters = player.tab("Letters")
    letters.choose("Position", "last")
    expect(letters.box.locator(".wg-bars")).to_contain_text("length 5, position lasts ")
    player.check("letters")


@pytest.mark.parametrize(("name", "answer"), [("Christopher", "CHRISTOPHER"), ("Zoë", "ZOE")])
def test_a_name_gets_a_puzzle_that_is_sent_without_its_answer(player, name, answer):
    maker = player.tab("Make one")
    maker.play(name)
    expect(maker.status).to_contain_text(f"So the word is {answer}.")
    clues = maker.rows()
    player.check(f"maker-{answer}")
    expect(player.page.get_by_role("button", name=re.compile("link|Share"))).to_have_count(1)
    sent = player.share(maker)
    assert answer not in sent.upper() and player.page.url.endswith("#make")

    player.page.goto(sent.split()[-1])
    puzzle = player.board()
    expect(puzzle.status).to_contain_text("Which word")
    assert puzzle.rows() == clues and answer not in puzzle.box.text_content()
    puzzle.play(answer.lower())
    expect(puzzle.status).to_contain_text(f"Right: {answer}")


def test_text_from_a_link_stays_text(player):
    for name in ("game", "mode", "words", "length", "hard", "day", "count", "own"):
        text = f'<img src="{name}" class="intruder">'
        player.go("play.html#" + urlencode({"game": "wordle", name: text}))
        expect(player.page.locator(".wg-problem")).to_contain_text(text)
        assert not player.page.locator(".intruder").count()


def test_the_real_runtime_plays_a_notebooks_game_and_is_downloaded_once(player, real_host):
    player.go("play.html#today")
    player.started()
    real_host.asked.clear()
    player.page.goto(player.site + CHAPTER)
    board = player.in_chapter(OWN)
    board.play("10")
    expect(board.box).to_contain_text("higher is True")
    assert not any("runtime-" in path for path in real_host.asked)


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
    link = visitor.share(board).split()[-1]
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


def test_a_chapter_loads_the_runtime_only_to_play(newcomer, host):
    page = newcomer.page
    page.goto(newcomer.site + CHAPTER)
    expect(page.get_by_role("button", name="Play here")).to_have_count(4)
    expect(page.locator(".wg-still-note, .wg-picture")).to_have_count(0)
    assert not any("runtime-" in path or "worker.js" in path for path in host.asked)

    host.refused = ("numpy.zip",)
    page.locator(".wg-still").first.click()
    expect(page.get_by_role("alert")).to_have_text(NO_CONNECTION)
    host.refused = ()
    page.get_by_role("button", name="Try again").click()
    expect(newcomer.board().status).to_have_text("So the word is SEE.")
    expect(page.locator(".wg-still")).to_have_count(3)
    newcomer.check("chapter")


def test_a_chapters_board_can_always_return_to_its_picture(visitor):
    page = visitor.page
    page.goto(visitor.site + CHAPTER)
    maker = visitor.in_chapter(MAKER)
    maker.play("anna")
    page.reload()
    visitor.check("chapter-resume")
    maker = visitor.in_chapter(MAKER, "Resume your game")
    expect(maker.status).to_have_text("So the word is ANNA.")
    maker.click("Start again")
    expect(maker.status).to_have_text("So the word is SEE.")

    pictured = Board(page.locator(".wg-still").nth(1)).rows()
    puzzle = visitor.in_chapter(SEEDED)
    assert puzzle.rows() == pictured
    puzzle.choose("Length", "4")
    page.reload()
    assert visitor.in_chapter(MAKER).rows() == HOLTS_ROWS
    assert visitor.in_chapter(SEEDED).rows() == pictured

    puzzle.choose("Mode", "solo")
    puzzle.play("day")
    page.reload()
    visitor.in_chapter(SEEDED, "Resume your game")
    assert puzzle.rows() == ["DAY"]
    page.get_by_role("button", name="Back to the chapter's position").click()
    puzzle.agree()
    expect(puzzle.status).to_contain_text("Which word")
    assert puzzle.rows() == pictured
    visitor.check("chapter-back")

    maker = visitor.in_chapter(MAKER)
    maker.play("ten=even")
    page.reload()
    expect(visitor.in_chapter(MAKER, "Start again").status).to_have_text("So the word is SEE.")


def test_the_computers_game_is_sent_with_its_word(visitor):
    visitor.page.goto(visitor.site + CHAPTER)
    board = visitor.in_chapter(COMPUTER)
    expect(board.box.get_by_role("button", name=re.compile("Give up|Share"))).to_have_count(0)
    board.play("jam")
    board.type("cat")
    expect(board.error).to_contain_text("still guessing your word")
    visitor.check("computer")
    board.click("Finish")
    expect(board.status).to_contain_text("Attempts to find JAM")
    result = board.status.inner_text()

    visitor.page.goto(visitor.share(board).split()[-1])
    friends = visitor.board()
    friends.click("Finish")
    expect(friends.status).to_have_text(result)
    visitor.page.get_by_text("Unfinished games").click()
    expect(visitor.page.locator(".wg-unfinished")).to_contain_text("There are none")


def test_the_players_marks_outlast_a_hint_that_supposes_and_a_reload(visitor):
    def marked():
        return board.clues.locator("[data-state=hit], [data-state=miss]").evaluate_all(
            "(all) => all.map(({dataset}) => dataset.text + dataset.state)"
        )

    days = (DAY.replace(day=number) for number in range(1, 32))
    day = next(
        d for d in days if in_the_terminal("yinique", "puzzle", day=d).deduction.grade == "hard"
    )
    board = visitor.go(f"play.html#day={day}&game=yinique&mode=puzzle")
    visitor.started()
    while not board.steps.get_by_text("Suppose").count():
        board.click("Hint")
        expect(board.box).to_have_attribute("aria-busy", "false")
    supposed = marked()
    for _ in range(2):
        board.press(board.clues.last.get_by_role("button").last)
    own = marked()
    assert own != supposed
    visitor.page.wait_for_function("/marks.*-/.test(Object.values(localStorage).join())")
    visitor.page.reload()
    expect(board.steps).to_contain_text("Suppose")
    assert marked() == own


def test_the_progress_and_a_waiting_guess_are_in_view_on_a_phone(visitor):
    held = []
    visitor.context.route("**/numpy.zip", lambda route: held.append(route))
    board = visitor.go("play.html")
    board.type("fox")
    expect(board.box.locator(".wg-busy")).to_contain_text("FOX")
    expect(board.box.locator(".wg-busy")).to_be_in_viewport()
    expect(visitor.page.get_by_role("progressbar").first).to_be_in_viewport(ratio=1)
    visitor.check("loading")
    top = "(board) => board.getBoundingClientRect().top + scrollY"
    before = board.box.evaluate(top)
    held[0].continue_()
    expect(board.error).to_contain_text("Not FOX")
    assert board.box.evaluate(top) == before  # the bar took no room on the page


def released_records(version):
    records = json.loads((RELEASED / f"browser-{version}.json").read_bytes())
    return {key: json.dumps(record) for key, record in records.items()}


def test_stored_games_and_makers_of_version_2_open_whole(newcomer):
    page = newcomer.page
    newcomer.store(released_records(2))
    board = newcomer.go("play.html#wordle")
    expect(board.status).to_contain_text("Turn 2")
    assert board.rows() == ["CRANE"]
    for _ in range(2):
        maker = newcomer.tab("Make one")
        expect(maker.status).to_have_text("So the word is ANNA.")
        page.reload()
    maker.click("Start again")
    expect(maker.status).to_have_text("There are no clues yet.")

    page.get_by_text("Unfinished games").click()
    page.locator(".wg-unfinished").get_by_text("Yinique puzzle").click()
    expect(board.box).to_contain_text("breaks TEN")
    page.get_by_text("Unfinished games").click()
    expect(page.locator(".wg-unfinished").get_by_text("Yinique puzzle")).to_have_count(1)

    page.goto(newcomer.site + CHAPTER)
    maker = newcomer.in_chapter(MAKER, "Resume your game")
    expect(maker.status).to_have_text("So the word is SHE.")
    maker.click("Start again")
    expect(maker.status).to_have_text("So the word is SEE.")


def test_stored_games_and_streaks_of_version_1_open_whole(newcomer):
    page = newcomer.page
    stored = released_records(1)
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


def test_todays_clues_show_before_the_runtime_and_what_is_done_meanwhile_is_kept(newcomer, host):
    page = newcomer.page
    riddle = in_the_terminal("yinique", "puzzle", day=DAY)
    host.refused = ("numpy.zip",)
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
    expect(solo.box.locator(".wg-busy")).to_have_text("DAY, QXQ: waiting for the games to load…")
    puzzle.entry.focus()
    page.keyboard.type(riddle.target[:2])
    newcomer.check("early")
    host.refused = ()
    page.get_by_role("button", name="Try again").first.click()
    expect(solo.error).to_contain_text("QXQ")
    expect(solo.status).to_contain_text("Turn 2")
    expect(page.locator(".wg-busy")).to_have_count(0)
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
        ("clues=say.odd-due.odd&count=6&game=yinique&mode=puzzle", "should hold 6 clues"),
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


def test_a_first_visit_can_be_reloaded_offline_before_the_runtime_has_arrived(traveller, host):
    host.refused = ("numpy.zip",)
    board = traveller.go("play.html")
    assert traveller.has_offline_copy()
    host.offline = True
    traveller.page.reload()
    expect(traveller.page.get_by_role("alert").first).to_have_text(NO_CONNECTION)
    expect(board.status).to_contain_text("Which word")


@pytest.mark.parametrize("drops_html", [False, True], ids=["plain host", "host that redirects"])
def test_one_visit_is_enough_to_play_offline(traveller, host, drops_html):
    host.drops_html = drops_html
    page = traveller.page
    traveller.go("play.html")
    assert page.url.endswith("/play") == drops_html
    traveller.started()
    assert traveller.has_offline_copy()

    host.offline = True
    page.reload()
    traveller.board(1).play("day")
    page.goto("about:blank")
    traveller.go("play.html#today")
    expect(traveller.board(1).status).to_contain_text("Turn 2")


def test_the_play_page_can_be_added_to_a_home_screen(browser, host):
    # Only the whole browser knows what can be installed.
    with browser.browser_type.launch(executable_path=BROWSER, args=FLAGS) as whole_browser:
        visitor = Visitor(whole_browser, host.address, "phone")
        visitor.go("play.html")
        tools = visitor.context.new_cdp_session(visitor.page)
        errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        manifest = tools.send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == f"{host.address}play.html#today"
        assert all(visitor.page.request.get(icon["url"]).ok for icon in manifest["icons"])


def test_a_new_build_replaces_the_old_only_when_it_is_whole(traveller, host, built, tmp_path):
    def kept_runtime():
        files = "caches.open('wordgames-runtime').then(c => c.keys()).then(k => k.map(r => r.url))"
        return {url.removeprefix(host.address) for url in awaited(page, files)}

    def runtime_of(folder):
        return {path.relative_to(folder).as_posix() for path in folder.glob("live/runtime-*/*")}

    def play_offline(guess):
        host.offline = True
        traveller.go("play.html")
        traveller.started()
        traveller.board(1).play(guess)
        host.offline = False

    page = traveller.page
    traveller.go("play.html")
    traveller.started()
    assert traveller.has_offline_copy()
    old = runtime_of(host.folder)

    host.folder = with_quick_runtime(built, tmp_path / "site", version=b"2")
    host.refused = ("wordgames.zip",)
    page.goto(host.address + "index.html")
    traveller.has_offline_copy()
    play_offline("day")
    assert kept_runtime() == old

    host.refused = ()
    host.asked.clear()
    page.goto(host.address + "index.html")
    assert traveller.has_offline_copy()
    assert not any("numpy.zip" in path for path in host.asked)  # it has not changed
    play_offline("fox")
    assert traveller.board(1).rows() == ["DAY", "FOX"]
    assert kept_runtime() == runtime_of(host.folder) != old
    assert len(awaited(page, "caches.keys()")) == 2


def first_line(process):
    ready, _, _ = select.select([process.stdout], [], [], PATIENCE / 1000)
    assert ready, f"{process.args} has printed nothing"
    return process.stdout.readline().decode()


def test_the_serve_command_serves_the_site(built):
    command = [sys.executable, "-m", "wordgames", "serve", built, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            address = re.search(r"http://127\S+", first_line(server))[0]
            with urlopen(f"{address}live/site.js") as response:
                assert response.headers["Content-Type"] == "text/javascript"
        finally:
            server.terminate()


def programs(*names):
    missing = [name for name in names if not shutil.which(name)]
    if missing:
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
    environment = os.environ | {"DISPLAY": f":{int(first_line(screen))}"}
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_short_game_in_another_browser(real_host, launch):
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
        driver.get(f"{real_host.address}play.html#{PUZZLE}")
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
