"""Whole processes, ours and the peers', timed side by side. Prints Markdown tables."""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import wordgames as wg

ROOT = Path(__file__).resolve().parents[1]
OURS = [sys.executable, "-m", "wordgames"]
OUR_GREEDY = """
import sys, wordgames as wg
print(wg.evaluate(wg.Wordle(*map(wg.load_words, sys.argv[1:])), "entropy", "salet").attempts.sum())
"""
DODDLE_GREEDY = """
import sys
from doddle import Doddle
from doddle.enums import SolverType
from doddle import factory
from doddle.words import Dictionary, WordSeries
answers, guesses = (WordSeries(open(path).read().upper().split()) for path in sys.argv[1:])
factory.load_dictionary = lambda *_, **__: Dictionary(guesses, answers)
print(Doddle(solver_type=SolverType.ENTROPY, lazy_eval=False).benchmark("salet").num_guesses())
"""
GROWTH = """
import sys, wordgames as wg
kind, length, tenths = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
def part(words):
    return [word for number, word in enumerate(words) if number % 10 < tenths]
if kind == "Wordle":
    guesses = ["salet", *part(wg.load_words("wordle-guesses"))]
    wg.solve(wg.Wordle(part(wg.load_words("wordle-answers")), guesses), "salet")
elif kind == "Hangman":
    wg.solve(wg.Hangman(part(wg.load_words("scowl", length))))
else:
    wg.build_tree(wg.Yinique(part(wg.load_words("scowl", length))), "expected_size")
"""
BULLS_AND_COWS = """
from itertools import permutations
import wordgames as wg
class BullsAndCows(wg.Game):
    def rule(self, guess, target):
        bulls = sum(map(str.__eq__, guess, target))
        return bulls, len(set(guess) & set(target)) - bulls
print(wg.solve(BullsAndCows(map("".join, permutations("0123456789", 4))), seconds=1200))
"""
SAMPLED_OPENERS = 20
READ = "import sys, wordgames as wg; wg.load_words(sys.argv[1])"


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def measure(command: list[object], checkout: Path = ROOT) -> Run:
    """Python finds `wordgames` in the folder that it runs in, so this picks the version."""
    with tempfile.TemporaryFile("w+") as output:
        began = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=output, stderr=output, cwd=checkout
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        text = output.read()
    if status:
        raise SystemExit(f"{command[0]} failed:\n{text[-2000:]}")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, text)


def race(ours: list[object], theirs: list[object] | None, repeats: int) -> list[Run | None]:
    """The median run of each, taken in turns so that both meet the same machine."""
    rounds = [[c and measure(c) for c in (ours, theirs)] for _ in range(repeats)]
    return [runs[0] and statistics.median_low(runs) for runs in zip(*rounds, strict=True)]


def print_table(header: str, rows: list[list[object]]) -> None:
    print(f"\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        cells = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def compared(name: str, total: object, ours: Run, theirs: Run | None) -> list[object]:
    peer = [theirs.seconds, f"{ours.seconds / theirs.seconds:.3f}"] if theirs else ["", ""]
    return [name, total, ours.seconds, ours.cpu_seconds, *peer]


def proven_total(run: Run) -> str:
    return re.search(r"Total ([\d,]+) .* proven optimal", run.output)[1]


def against_selby(selby: Path | None, answers: Path, guesses: Path, folder: Path) -> None:
    # His program takes words, so Permutle's 21 pairs are written as letters.
    letters = dict(zip(map("".join, combinations("1234567", 2)), ascii_lowercase, strict=False))
    spelled = ["".join(letters[pair] for pair in t.split()) for t in wg.Permutle().targets]
    permutations = folder / "permutations"
    permutations.write_text("\n".join(spelled) + "\n")
    wordle = ["wordle", "--words", "wordle-answers", "--opener"]
    lists = ["-a", guesses, "-h", answers]
    cases = {
        "SALET": ([*wordle, "salet"], [*lists, "-w", "salet"], 5),
        "RAISE": ([*wordle, "raise"], [*lists, "-w", "raise"], 5),
        "SALET, hard mode": ([*wordle, "salet", "--hard"], [*lists, "-H", "-w", "salet"], 5),
        "Permutle": (["permutle"], ["-a", permutations, "-h", permutations, "-w", spelled[0]], 1),
    }
    rows, sums = [], [0.0, 0.0, 0.0]
    for name, (our_flags, his_flags, repeats) in cases.items():
        ours, his = race([*OURS, "solve", *our_flags], selby and [selby, *his_flags], repeats)
        total = proven_total(ours)
        if his and f"score = {total.replace(',', '')}\n" not in his.output:
            raise SystemExit(f"The two solvers disagree on {name}:\n{ours.output}{his.output}")
        rows.append(compared(name, total, ours, his))
        if name != "Permutle":
            spent = (ours.seconds, ours.cpu_seconds, his.seconds if his else 0)
            sums = [a + b for a, b in zip(sums, spent, strict=True)]
    both = Run(sums[0], sums[1], 0, ""), selby and Run(sums[2], 0, 0, "")
    rows.insert(3, compared("The three together", "", *both))
    print_table("Exact search | Total | Ours, s | Our CPU, s | Selby's, s | Ratio", rows)


def against_baseline(baseline: Path) -> None:
    """The released questions, on this checkout and on another."""
    wordle = ["wordle", "--words", "wordle-answers", "--opener"]
    cases = {
        "SALET": ([*wordle, "salet"], 5),
        "RAISE": ([*wordle, "raise"], 5),
        "SALET, hard mode": ([*wordle, "salet", "--hard"], 5),
        "Permutle": (["permutle"], 1),
        "Hangman, 10 letters": (["hangman", "--words", "scowl", "--length", "10"], 1),
    }
    measure([*OURS, "compile"], baseline)
    rows = []
    for name, (flags, repeats) in cases.items():
        command = [*OURS, "solve", *flags]
        rounds = [(measure(command), measure(command, baseline)) for _ in range(repeats)]
        ours, theirs = map(statistics.median_low, zip(*rounds, strict=True))
        if proven_total(ours) != proven_total(theirs):
            raise SystemExit(f"The two versions disagree on {name}.")
        rows.append([*compared(name, proven_total(ours), ours, theirs), theirs.cpu_seconds])
    header = "Exact search | Total | Ours, s | Our CPU, s | Baseline's, s | Ratio | Its CPU, s"
    print_table(header, rows)


def all_openers(selby: Path | None, baseline: Path | None, lists: list[Path], folder: Path) -> None:
    command = [*OURS, "rank", "wordle", "--words", "wordle-answers", "--keep", "1", "--save"]
    ours = measure([*command, folder / "ours.json"])
    theirs = baseline and measure([*command, folder / "theirs.json"], baseline)
    if not all("1. SALET  7,920" in run.output for run in (ours, theirs) if run):
        raise SystemExit(f"SALET did not come first:\n{ours.output[-500:]}")
    rows = [compared("Against the baseline", "7,920", ours, theirs)]
    if selby:
        guesses = lists[1].read_text().split()
        sample = random.Random(0).sample(guesses, SAMPLED_OPENERS)
        (folder / "sample").write_text("\n".join(sample) + "\n")
        his = measure([selby, "-a", lists[1], "-h", lists[0], "-t", folder / "sample", "-b7921"])
        scaled = his._replace(seconds=his.seconds * len(guesses) / len(sample))
        rows.append(compared(f"Against Selby's, scaled up from {len(sample)}", "", ours, scaled))
    print_table("All of Wordle's openers | Total | Ours, s | Our CPU, s | Theirs, s | Ratio", rows)


def some_openers(baseline: Path) -> None:
    """Every 25th opener, so that starting the workers is a fair part of the time."""
    openers = wg.load_words("wordle-guesses")[::25]
    command = [*OURS, "rank", "wordle", "--words", "wordle-answers", "--keep", "1", "--openers"]
    measure([*OURS, "compile"], baseline)

    def rank(checkout: Path) -> Run:
        with tempfile.TemporaryDirectory() as folder:
            return measure([*command, *openers, "--save", Path(folder, "r.json")], checkout)

    rounds = [(rank(ROOT), rank(baseline)) for _ in range(3)]
    runs = list(map(statistics.median_low, zip(*rounds, strict=True)))
    ours, theirs = (re.search(r"1\. \w+ +[\d,]+", run.output)[0] for run in runs)
    if ours != theirs:
        raise SystemExit(f"The two versions disagree on the best opener: {ours} and {theirs}.")
    rows = [compared("Every 25th opener", ours, *runs)]
    print_table("Ranking | Best | Ours, s | Our CPU, s | Baseline's, s | Ratio", rows)


def make_figures(baseline: Path) -> None:
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=baseline, text=True)
    script = Path(__file__).with_name("make_figures.py")
    subprocess.run([sys.executable, script, commit[:7], "HEAD"], check=True)


def own_game() -> None:
    run = measure([sys.executable, "-c", BULLS_AND_COWS])
    row = ["Bulls and Cows", run.output.strip(), run.seconds, run.cpu_seconds]
    print_table("A game with only `rule` | Result | Ours, s | Our CPU, s", [row])


def against_doddle(python: Path | None, answers: Path, guesses: Path) -> None:
    theirs = python and [python, "-c", DODDLE_GREEDY, answers, guesses]
    ours, doddle = race([sys.executable, "-c", OUR_GREEDY, answers, guesses], theirs, 1)
    totals = " and ".join(run.output.split()[-1] for run in (ours, doddle) if run)
    rows = [compared("SALET, then entropy", totals, ours, doddle)]
    print_table("Greedy tree | Totals | Ours, s | Our CPU, s | doddle's, s | Ratio", rows)


def growth(folder: Path) -> None:
    tenths = (1, 2, 5, 10)
    jobs = {
        "Wordle, SALET, exact": ("Wordle", 5),
        "Hangman, 8 letters, exact": ("Hangman", 8),
        "Yinique, 8 letters, greedy": ("Yinique", 8),
    }
    runs = {
        name: [measure([sys.executable, "-c", GROWTH, *job, n]) for n in tenths]
        for name, job in jobs.items()
    }
    reading = runs["Reading 2,000,000 words"] = []
    words = wg.load_words("scowl")[:200_000]
    for n in tenths:
        with (folder / "long").open("w") as file:
            file.writelines(f"{word}q{suffix}\n" for suffix in "abcdefghij"[:n] for word in words)
        reading.append(measure([sys.executable, "-c", READ, folder / "long"]))
    rows = [
        [name, *(f"{r.seconds:.1f} s, {r.megabytes:.0f} MB" for r in row)]
        for name, row in runs.items()
    ]
    print_table("Share of the list | 10% | 20% | 50% | 100%", rows)


def wordle_files(folder: Path) -> list[Path]:
    """Write Wordle's answers and guesses as the peers read them."""
    paths = [folder / "wordle-answers", folder / "wordle-guesses"]
    for path in paths:
        path.write_text("\n".join(wg.load_words(path.name)) + "\n")
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--selby", type=Path, help="Alex Selby's wordle program")
    parser.add_argument("--doddle", type=Path, help="a Python with doddle 1.6.0 and numpy<2")
    parser.add_argument("--baseline", type=Path, help="a checkout of another commit")
    parser.add_argument(
        "--only",
        nargs="+",
        metavar="TABLE",
        help="exact, baseline, openers, sample, figures, own, greedy or growth",
    )
    options = parser.parse_args()
    for peer in ("selby", "doddle", "baseline"):
        if getattr(options, peer) is None:
            print(f"No --{peer} was given, so it is left out.")
    measure([*OURS, "compile"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        selby, baseline = options.selby and options.selby.resolve(), options.baseline
        doddle = options.doddle and options.doddle.absolute()
        tables = {
            "exact": lambda: against_selby(selby, *wordle_files(folder), folder),
            "baseline": lambda: baseline and against_baseline(baseline),
            "openers": lambda: all_openers(selby, baseline, wordle_files(folder), folder),
            "sample": lambda: baseline and some_openers(baseline),
            "figures": lambda: baseline and make_figures(baseline),
            "own": own_game,
            "greedy": lambda: against_doddle(doddle, *wordle_files(folder)),
            "growth": lambda: growth(folder),
        }
        if unknown := set(options.only or ()) - set(tables):
            parser.error(f"there is no table {min(unknown)}")
        for name in options.only or tables:
            tables[name]()


if __name__ == "__main__":
    try:
        main()
    except wg.WordGamesError as error:
        raise SystemExit(str(error)) from None
