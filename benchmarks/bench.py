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
COLUMNS = "Total | Ours, s | Theirs, s | Ratio | Ratio of CPU time"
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


def race(ours: list[object], theirs: list[object] | None, repeats: int) -> tuple[Run, Run | None]:
    """The median run of each, taken in turns so that both meet the same machine."""
    our_runs = []
    their_runs = []
    for _ in range(repeats):
        our_runs.append(measure(ours))
        if theirs is not None:
            their_runs.append(measure(theirs))
    if theirs is None:
        return statistics.median_low(our_runs), None
    return statistics.median_low(our_runs), statistics.median_low(their_runs)


def print_table(header: str, rows: list[list[object]]) -> None:
    print(f"\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        cells = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def compared(name: str, total: object, ours: Run, theirs: Run | None) -> list[object]:
    row = [name, total, ours.seconds]
    if theirs is None:
        return [*row, "", "", ""]
    ratio = ours.seconds / theirs.seconds
    cpu_ratio = ours.cpu_seconds / theirs.cpu_seconds
    return [*row, theirs.seconds, f"{ratio:.3f}", f"{cpu_ratio:.3f}"]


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
    rows = []
    for name, (our_flags, his_flags, repeats) in cases.items():
        his_command = [selby, *his_flags] if selby else None
        ours, his = race([*OURS, "solve", *our_flags], his_command, repeats)
        total = proven_total(ours)
        if his and f"score = {total.replace(',', '')}\n" not in his.output:
            raise SystemExit(f"The two solvers disagree on {name}:\n{ours.output}{his.output}")
        rows.append(compared(name, total, ours, his))
    print_table(f"Against Selby's solver | {COLUMNS}", rows)


def against_baseline(baseline: Path) -> None:
    """The same searches, on this checkout and on another."""
    wordle = ["wordle", "--words", "wordle-answers", "--opener"]
    cases = {
        "SALET": ([*wordle, "salet"], 5),
        "RAISE": ([*wordle, "raise"], 5),
        "SALET, hard mode": ([*wordle, "salet", "--hard"], 5),
        "Permutle": (["permutle"], 3),
        "Hangman, 10 letters": (["hangman", "--words", "scowl", "--length", "10"], 3),
    }
    measure([*OURS, "compile"], baseline)
    rows = []
    for name, (flags, repeats) in cases.items():
        command = [*OURS, "solve", *flags]
        rounds = [(measure(command), measure(command, baseline)) for _ in range(repeats)]
        ours, theirs = map(statistics.median_low, zip(*rounds, strict=True))
        if proven_total(ours) != proven_total(theirs):
            raise SystemExit(f"The two versions disagree on {name}.")
        rows.append(compared(name, proven_total(ours), ours, theirs))
    print_table(f"Against the baseline | {COLUMNS}", rows)


def all_openers(selby: Path | None, answers: Path, guesses: Path, folder: Path) -> None:
    command = [*OURS, "rank", "wordle", "--words", "wordle-answers", "--keep", "1", "--save"]
    ours = measure([*command, folder / "ours.json"])
    if "1. SALET  7,920" not in ours.output:
        raise SystemExit(f"SALET did not come first:\n{ours.output[-500:]}")
    scaled = None
    if selby:
        openers = guesses.read_text().split()
        sample = random.Random(0).sample(openers, SAMPLED_OPENERS)
        (folder / "sample").write_text("\n".join(sample) + "\n")
        his = measure([selby, "-a", guesses, "-h", answers, "-t", folder / "sample", "-b7921"])
        scale = len(openers) / len(sample)
        scaled = his._replace(seconds=his.seconds * scale, cpu_seconds=his.cpu_seconds * scale)
    row = compared("All of Wordle's openers", "7,920", ours, scaled)
    print_table(f"Against Selby's, scaled up from {SAMPLED_OPENERS} openers | {COLUMNS}", [row])


def make_figures(baseline: Path) -> None:
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=baseline, text=True)
    script = Path(__file__).with_name("make_figures.py")
    subprocess.run([sys.executable, script, commit[:7], "HEAD"], check=True)


def own_game() -> None:
    run = measure([sys.executable, "-c", BULLS_AND_COWS])
    row = ["Bulls and Cows", run.output.strip(), run.seconds, run.cpu_seconds]
    print_table("A game with only `rule` | Result | Ours, s | Our CPU, s", [row])


def against_doddle(python: Path | None, answers: Path, guesses: Path) -> None:
    theirs = [python, "-c", DODDLE_GREEDY, answers, guesses] if python else None
    ours, doddle = race([sys.executable, "-c", OUR_GREEDY, answers, guesses], theirs, 1)
    totals = " and ".join(run.output.split()[-1] for run in (ours, doddle) if run)
    rows = [compared("SALET, then entropy", totals, ours, doddle)]
    print_table(f"Against doddle | {COLUMNS}", rows)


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
    reading = []
    words = wg.load_words("scowl")[:200_000]
    for n in tenths:
        with (folder / "long").open("w") as file:
            file.writelines(f"{word}q{suffix}\n" for suffix in "abcdefghij"[:n] for word in words)
        reading.append(measure([sys.executable, "-c", READ, folder / "long"]))
    runs["Reading 2,000,000 words"] = reading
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
        help="exact, baseline, openers, figures, own, greedy or growth",
    )
    options = parser.parse_args()
    for peer in ("selby", "doddle", "baseline"):
        if getattr(options, peer) is None:
            print(f"No --{peer} was given, so it is left out.")
    measure([*OURS, "compile"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        selby = options.selby.resolve() if options.selby else None
        doddle = options.doddle.absolute() if options.doddle else None
        tables = {
            "exact": lambda: against_selby(selby, *wordle_files(folder), folder),
            "openers": lambda: all_openers(selby, *wordle_files(folder), folder),
            "own": own_game,
            "greedy": lambda: against_doddle(doddle, *wordle_files(folder)),
            "growth": lambda: growth(folder),
        }
        if options.baseline:
            tables["baseline"] = lambda: against_baseline(options.baseline)
            tables["figures"] = lambda: make_figures(options.baseline)
        chosen = options.only or list(tables)
        for name in chosen:
            if name not in tables:
                parser.error(f"there is no table {name}, or it needs --baseline")
        for name in chosen:
            tables[name]()


if __name__ == "__main__":
    try:
        main()
    except wg.WordGamesError as error:
        raise SystemExit(str(error)) from None
