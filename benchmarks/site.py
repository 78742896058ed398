"""How long the built site takes to start, to move and to hint, in Chromium. Run `make site` first.

A move's or a hint's time runs from the key or the click to the first frame after the board has
changed. A start runs from asking for the page until the runtime has drawn a game.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

PYODIDE = Path(__file__).resolve().parents[1] / "node_modules" / "pyodide"
# No board of this game is prepared, so it appears only when the runtime has started.
NEEDS_RUNTIME = "play.html#game=yinique&seed=1"

GAMES = ["yinique", "hangman", "wordle", "absurdle", "dordle", "permutle", "primel", "worldle"]
LINKS = [f"game={name}" for name in GAMES] + ["game=wordle&length=8&words=scowl"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
TIMED = """async ([selector, act]) => {
  const watched = document.querySelector(selector);
  const before = watched.textContent;
  const changed = new Promise((resolve) => {
    new MutationObserver(() => watched.textContent !== before && resolve())
      .observe(watched, {childList: true, subtree: true, characterData: true});
  });
  const input = document.querySelector(".wg-entry input");
  const start = performance.now();
  if (act === null) document.querySelector("[data-do=hint]").click();
  else {
    input.value = act;
    input.dispatchEvent(new InputEvent("input", {bubbles: true}));
    input.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
  }
  await changed;
  await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""


def play(page: Page, address: str) -> tuple[list[float], list[float]]:
    """Follow the hints to the end. Returns the seconds of each move and of each hint."""
    page.goto(address)
    page.wait_for_selector(".wg-status:has-text('Turn 1')")
    moves = []
    hints = []
    while page.inner_text(".wg-status").startswith("Turn"):
        page.wait_for_timeout(200)  # as a player would; the board asks for its remarks meanwhile
        hints.append(page.evaluate(TIMED, [".wg-advice", None]))
        moves.append(page.evaluate(TIMED, [".wg-status", page.inner_text(".wg-advice button")]))
    page.wait_for_selector(".wg-review")
    return moves, hints


def cpu_seconds(browser: Browser) -> dict[int, float]:
    """Return the CPU time that each of the browser's processes has used."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return {process["id"]: process["cpuTime"] for process in processes}


def visit(browser: Browser, page: Page, address: str) -> tuple[float, float]:
    """Return the seconds, and the CPU seconds, until the page shows a board."""
    page.goto("about:blank")
    before = cpu_seconds(browser)
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("document.querySelector('.wg-status')", polling=20)
    seconds = time.perf_counter() - start
    cpu = sum(used - before.get(pid, 0) for pid, used in cpu_seconds(browser).items())
    return seconds, cpu


def measure_starts(browser: Browser, sites: dict[str, str], repeats: int) -> None:
    """Print the median times. The sites take turns, so that they meet the same load."""
    rows = ["Runtime, first visit", "Runtime, second visit", "Today's clues, first visit"]
    seconds = defaultdict(list)
    cpu = defaultdict(list)
    for _ in range(repeats):
        for name, site in sites.items():
            for labels, address in [(rows[:2], NEEDS_RUNTIME), (rows[2:], "play.html")]:
                with browser.new_context() as context:
                    context.set_default_timeout(300_000)
                    page = context.new_page()
                    for row in labels:
                        elapsed, used = visit(browser, page, site + address)
                        seconds[row, name].append(elapsed)
                        cpu[row, name].append(used)
    print("| Start | Site | Seconds | CPU seconds |")
    print("|---|---|---|---|")
    for row in rows:
        for name in sites:
            elapsed = median(seconds[row, name])
            used = median(cpu[row, name])
            print(f"| {row} | {name} | {elapsed:.2f} | {used:.2f} |", flush=True)


def measure_moves(page: Page, site: str, seeds: int) -> None:
    print("| Game | Moves | Move: median | worst | Hint: median | worst |")
    print("|---|---|---|---|---|---|")
    for link in LINKS:
        moves = []
        hints = []
        for seed in range(seeds):
            move_times, hint_times = play(page, f"{site}play.html#{link}&seed={seed}")
            moves += move_times
            hints += hint_times
        figures = [median(moves), max(moves), median(hints), max(hints)]
        cells = " | ".join(f"{figure:.3f} s" for figure in figures)
        print(f"| `{link}` | {len(moves)} | {cells} |", flush=True)


@contextmanager
def served(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "wordgames", "serve", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            serving = re.search(r"http://\S+", server.stdout.readline().decode())
            if not serving:
                sys.exit(f"There is no site in {folder}. Build it with `make site`.")
            yield serving[0]
        finally:
            server.terminate()


def site_of(checkout: Path, scratch: Path) -> Path:
    """Return the checkout's own site, or else build one with its code in `scratch`."""
    if (checkout / "site" / "play.html").is_file():
        return checkout / "site"
    command = [sys.executable, "-B", "-m", "wordgames", "site", scratch, "--pyodide", PYODIDE]
    subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
    return scratch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("site"))
    parser.add_argument("--baseline", type=Path, help="a checkout whose start to compare with")
    parser.add_argument("--only", choices=["start", "moves"])
    parser.add_argument("--repeats", type=int, default=3, help="starts of each kind")
    parser.add_argument("--seeds", type=int, default=3, help="games of each kind")
    options = parser.parse_args()
    with ExitStack() as stack:
        sites = {"This build": stack.enter_context(served(options.folder))}
        if options.baseline:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            sites["Baseline"] = stack.enter_context(served(site_of(options.baseline, scratch)))
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores")
        if options.only != "moves":
            measure_starts(browser, sites, options.repeats)
        if options.only != "start":
            page = browser.new_page()
            page.set_default_timeout(120_000)
            measure_moves(page, sites["This build"], options.seeds)


if __name__ == "__main__":
    main()
