"""Derive data/scowl from Debian's scowl package: `apt-get install scowl`, then run this."""

import re
import shutil
from pathlib import Path

from wordgames._util.files import DATA, write_atomically
from wordgames.letters import Letters

LISTS = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
LARGEST_SIZE = {"scowl": 80, "common": 35}  # SCOWL files are numbered by how rare their words are
VARIANT_SIZE = 50  # SCOWL files a variant such as "gayly" with its usual spelling, but it is rarer
SHORTEST_CLIPPING = 5  # among the commoner abbreviations, these are words: admin, intro


def derive(largest_size: int) -> list[str]:
    words: set[str] = set()
    for path in [*LISTS.glob("english-words.*"), *LISTS.glob("american-words.*")]:
        if int(path.suffix[1:]) <= largest_size:
            words.update(re.findall(r"^[a-z]+$", path.read_text("utf-8"), re.MULTILINE))
    return sorted(words)


def derive_levels() -> dict[str, int]:
    """The words of every spelling, with accents folded, each with the least size that holds it."""
    letters = Letters(fold_accents=True)
    levels: dict[str, int] = {}
    for path in [*LISTS.glob("*-words.*"), *LISTS.glob("english-abbreviations.[1-5]*")]:
        level, shortest = int(path.suffix[1:]), 1
        if "variant" in path.name or "abbreviations" in path.name:
            level = max(level, VARIANT_SIZE)
        if "abbreviations" in path.name:
            shortest = SHORTEST_CLIPPING
        for entry in path.read_text("utf-8").split():
            word = letters.read(entry)
            if entry.islower() and re.fullmatch("[a-z]+", word) and len(word) >= shortest:
                levels[word] = min(level, levels.get(word, level))
    return {word: level for word, level in levels.items() if level <= LARGEST_SIZE["scowl"]}


def levels_text() -> str:
    """Each level's number, then its words. The last level leaves out what scowl.txt holds."""
    last = LARGEST_SIZE["scowl"]
    levels, listed = derive_levels(), set(derive(last))
    lines = []
    for level in sorted(set(levels.values())):
        words = {word for word in levels if levels[word] == level}
        lines += [str(level), *sorted(words - listed if level == last else words)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    if not LISTS.is_dir():
        raise SystemExit(f"{LISTS} is missing: install Debian's scowl package.")
    for name, size in LARGEST_SIZE.items():
        write_atomically(DATA / "scowl" / f"{name}.txt", "\n".join(derive(size)) + "\n")
    write_atomically(DATA / "scowl" / "levels.txt", levels_text())
    shutil.copyfile(COPYRIGHT, DATA / "scowl" / "copyright")
