"""Time `make figures` twice in a fresh clone with empty caches, for two commits in turn.

python benchmarks/make_figures.py c1caf0b HEAD

It needs the package index, and a machine that is doing nothing else.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
INHERITED = ("PYTHONPATH", "VIRTUAL_ENV", "MAKEFLAGS", "NUMBA_CACHE_DIR", "MPLCONFIGDIR")


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float


def cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(commit: str, scratch: Path) -> dict[str, float]:
    clone = scratch / "clone"
    caches = scratch / "caches"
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
    first = make_figures(clone, environment)
    second = make_figures(clone, environment)
    return {
        "First run, s": first.seconds,
        "First run, CPU s": first.cpu_seconds,
        "Second run, s": second.seconds,
        "Second run, CPU s": second.cpu_seconds,
    }


def make_figures(clone: Path, environment: dict[str, str]) -> Run:
    command = ["make", "figures", f"PYTHON={sys.executable}"]
    began = time.monotonic()
    cpu_before = cpu_seconds()
    subprocess.run(command, cwd=clone, env=environment, stdout=sys.stderr, check=True)
    return Run(time.monotonic() - began, cpu_seconds() - cpu_before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commits", nargs="+", help="the last is compared with the first")
    parser.add_argument("--repeats", type=int, default=1, help="runs of each; shows the median")
    options = parser.parse_args()
    runs: dict[str, list[dict[str, float]]] = {commit: [] for commit in options.commits}
    for _ in range(options.repeats):
        for commit in runs:
            with tempfile.TemporaryDirectory() as scratch:
                runs[commit].append(measure(commit, Path(scratch)))

    print(f"| | {' | '.join(runs)} | Ratio |\n|---|{'--:|' * (len(runs) + 1)}")
    for label in runs[options.commits[0]][0]:
        values = [statistics.median(run[label] for run in some) for some in runs.values()]
        cells = " | ".join(f"{value:,.0f}" for value in values)
        print(f"| {label} | {cells} | {values[-1] / values[0]:.2f} |")


if __name__ == "__main__":
    main()
