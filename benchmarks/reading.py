"""Time the reader on one list written in several forms, against the plain form of each.

The time is the least CPU time of three readings, and the memory is the peak that Python allocates.
"""

import json
import tempfile
import time
import timeit
import tracemalloc
from pathlib import Path

import wordgames as wg


def lines(pattern: str, words: list[str]) -> str:
    return "".join(pattern.format(word) + "\n" for word in words)


def measure(path: Path, text: str, count: int) -> tuple[float, float]:
    """Return the seconds and the megabytes that it takes to read the text."""
    path.write_text(text, "utf-8")
    timer = timeit.Timer(lambda: wg.load_words(path), "gc.enable()", time.process_time)
    seconds = min(timer.repeat(repeat=3, number=1))
    tracemalloc.start()
    assert len(wg.load_words(path)) == count
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak / 1e6


def compare(folder: Path, files: dict[str, str], count: int) -> None:
    """Print a row for each file. The first is the plain form."""
    results = {name: measure(folder / name, text, count) for name, text in files.items()}
    plain_seconds, plain_memory = next(iter(results.values()))
    for name, (seconds, memory) in results.items():
        print(
            f"| {name} | {count:,} | {seconds:.2f} s ({seconds / plain_seconds:.1f}) "
            f"| {memory:.0f} MB ({memory / plain_memory:.1f}) |"
        )


def main() -> None:
    words = wg.load_words("scowl")[:200_000]
    some = words[::5]
    code = {
        "array.json": json.dumps(some),
        "array.js": "export const WORDS = [\n" + lines("  '{}',", some) + "];\n",
        "array.py": f"WORDS = {some}\n",
    }
    text = {
        "plain.txt": lines("{}", words),
        "bullets.md": "# Words\n\n" + lines("- {}", words),
        "bold.md": lines("1. **{}**", words),
        "table.md": "| Word |\n|---|\n" + lines("| {} |", words),
    }
    print("| File | Words | Time (ratio) | Memory (ratio) |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), code, len(some))
        compare(Path(folder), text, len(words))


if __name__ == "__main__":
    main()
