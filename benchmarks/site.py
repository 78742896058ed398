"""How long a move and a hint take on the built site, in Chromium. Run `make site` first.

Each time runs from the key or the click to the first frame after the board has changed.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import time

from playwright.sync_api import Page, sync_playwright

GAMES = ["yinique", "hangman", "wordle", "absurdle", "dordle", "permutle", "primel", "worldle"]
LINKS = [f"game={name}" for name in GAMES] + ["game=wordle&length=8&words=scowl"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
TIMED = """async ([selector, act]) => {
  const watched = document.querySelector(selector), before = watched.textContent;
  const changed = new Promise((resolve) => {
    new MutationObserver(() => watched.textContent !== before && resolve())
      .observe(watched, {childList: true, subtree: true, characterData: true});
  });
  const input = document.querySelector(".wg-entry input"), start = performance.now();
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
    moves, hints = [], []
    while page.inner_text(".wg-status").startswith("Turn"):
        page.wait_for_timeout(200)  # as a player would; the board asks for its remarks meanwhile
        hints.append(page.evaluate(TIMED, [".wg-advice", None]))
        moves.append(page.evaluate(TIMED, [".wg-status", page.inner_text(".wg-advice button")]))
    page.wait_for_selector(".wg-review")
    return moves, hints


def measure(page: Page, site: str, seeds: int) -> None:
    for visit in ("first", "second"):
        page.goto("about:blank")
        start = time.perf_counter()
        page.goto(f"{site}play.html")
        page.wait_for_selector(".wg-status")
        print(f"Today's puzzle on the {visit} visit: {time.perf_counter() - start:.1f} s")
    print(
        "| Game | Moves | Move: median | worst | Hint: median | worst |\n|---|---|---|---|---|---|"
    )
    for link in LINKS:
        games = [play(page, f"{site}play.html#{link}&seed={seed}") for seed in range(seeds)]
        moves, hints = ([t for game in games for t in game[part]] for part in (0, 1))
        figures = [
            f"{f(times):.3f} s" for times in (moves, hints) for f in (statistics.median, max)
        ]
        print(f"| `{link}` | {len(moves)} | {' | '.join(figures)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", default="site")
    parser.add_argument("--seeds", type=int, default=3, help="games of each kind")
    options = parser.parse_args()
    command = [sys.executable, "-m", "wordgames", "serve", options.folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            serving = re.search(r"http://\S+", server.stdout.readline().decode())
            if not serving:
                sys.exit(f"There is no site in {options.folder}. Build it with `make site`.")
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=QUIET
                )
                print(f"Chromium {browser.version}, {os.cpu_count()} cores")
                page = browser.new_page()
                page.set_default_timeout(120_000)
                measure(page, serving[0], options.seeds)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
