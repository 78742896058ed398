"""Whole processes, ours and the peers', timed side by side. Prints Markdown tables."""

import argparse
import os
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
READ = "import sys, wordgames as wg; wg.load_words(sys.argv[1])"


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def measure(command: list[object]) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output)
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
        total = re.search(r"Total ([\d,]+) .* proven optimal", ours.output)[1]
        if his and f"score = {total.replace(',', '')}\n" not in his.output:
            raise SystemExit(f"The two solvers disagree on {name}:\n{ours.output}{his.output}")
        rows.append(compared(name, total, ours, his))
        if name != "Permutle":
            spent = (ours.seconds, ours.cpu_seconds, his.seconds if his else 0)
            sums = [a + b for a, b in zip(sums, spent, strict=True)]
    both = Run(sums[0], sums[1], 0, ""), selby and Run(sums[2], 0, 0, "")
    rows.insert(3, compared("The three together", "", *both))
    print_table("Exact search | Total | Ours, s | Our CPU, s | Selby's, s | Ratio", rows)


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--selby", type=Path, help="Alex Selby's wordle program")
    parser.add_argument("--doddle", type=Path, help="a Python with doddle 1.6.0 and numpy<2")
    options = parser.parse_args()
    for peer in ("selby", "doddle"):
        if getattr(options, peer) is None:
            print(f"No --{peer} was given, so its columns are empty.")
    measure([*OURS, "compile"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lists = [folder / "wordle-answers", folder / "wordle-guesses"]
        for path in lists:
            path.write_text("\n".join(wg.load_words(path.name)) + "\n")
        against_selby(options.selby, *lists, folder)
        against_doddle(options.doddle, *lists)
        growth(folder)


if __name__ == "__main__":
    try:
        main()
    except wg.WordGamesError as error:
        raise SystemExit(str(error)) from None
