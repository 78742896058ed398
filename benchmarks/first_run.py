"""Time and size of `make figures` in a fresh clone with empty caches, for two commits in turn.

python benchmarks/first_run.py 7b31822 HEAD

It needs the package index, and a machine that is doing nothing else.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ARTICLES = {"01", "02", "03", "04", "05"}  # the notebooks on the three articles
INHERITED = ("PYTHONPATH", "VIRTUAL_ENV", "MAKEFLAGS", "NUMBA_CACHE_DIR", "MPLCONFIGDIR")


class Run(NamedTuple):
    """Seconds from the start, seconds of CPU, and megabytes left on disk."""

    set_up: float
    articles_done: float
    total: float
    cpu: float
    clone_mb: float
    caches_mb: float


def megabytes(folder: Path) -> float:
    kibibytes = subprocess.check_output(["du", "-sk", folder], text=True).split()[0]
    return int(kibibytes) * 1024 / 1e6


def cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def first_run(commit: str, scratch: Path) -> Run:
    clone, caches = scratch / "clone", scratch / "caches"
    caches.mkdir()
    commit = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT, text=True).strip()
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
    environment = {name: value for name, value in os.environ.items() if name not in INHERITED}
    environment |= {
        "XDG_CACHE_HOME": str(caches),
        "PIP_CACHE_DIR": str(caches / "pip"),
        "UV_CACHE_DIR": str(caches / "uv"),
    }
    command = ["make", "figures", f"PYTHON={sys.executable}"]
    began, cpu = time.monotonic(), cpu_seconds()
    set_up = articles_done = float("nan")
    with subprocess.Popen(
        command, cwd=clone, env=environment, stdout=subprocess.PIPE, text=True
    ) as make:
        for line in make.stdout:
            now = time.monotonic() - began
            print(f"{commit[:7]} {now:5.0f} s  {line}", end="", file=sys.stderr)
            if line.startswith("Rerunning"):
                set_up = now
            if (done := re.match(r"\[\d+/\d+\] (\d+)", line)) and done[1] in ARTICLES:
                articles_done = now
    total, cpu = time.monotonic() - began, cpu_seconds() - cpu
    if make.returncode or not (clone / "html" / "index.html").is_file():
        sys.exit(f"make figures failed at {commit}.")
    return Run(set_up, articles_done, total, cpu, megabytes(clone), megabytes(caches))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commits", nargs="+", help="the last is compared with the first")
    parser.add_argument("--repeats", type=int, default=1, help="runs of each; shows the median")
    options = parser.parse_args()
    runs: dict[str, list[Run]] = {commit: [] for commit in options.commits}
    for _ in range(options.repeats):
        for commit in runs:
            with tempfile.TemporaryDirectory() as scratch:
                runs[commit].append(first_run(commit, Path(scratch)))

    rows = {
        "Set up, s": lambda run: run.set_up,
        "The articles' notebooks done, s": lambda run: run.articles_done,
        "Everything done, s": lambda run: run.total,
        "CPU, s": lambda run: run.cpu,
        "The clone with its .venv, MB": lambda run: run.clone_mb,
        "The same with the caches, MB": lambda run: run.clone_mb + run.caches_mb,
    }
    print(f"| | {' | '.join(runs)} | Ratio |\n|---|{'--:|' * (len(runs) + 1)}")
    for label, read in rows.items():
        values = [statistics.median(map(read, some)) for some in runs.values()]
        cells = " | ".join(f"{value:,.0f}" for value in values)
        print(f"| {label} | {cells} | {values[-1] / values[0]:.2f} |")


if __name__ == "__main__":
    main()
