"""Derive data/scowl from Debian's scowl package: `apt-get install scowl`, then run this."""

import re
import shutil
from pathlib import Path

from wordgames.files import DATA, write_atomically

LISTS = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
LARGEST_SIZE = {"scowl": 80, "common": 35}  # SCOWL files are numbered by how rare their words are


def derive(largest_size: int) -> list[str]:
    words: set[str] = set()
    for path in [*LISTS.glob("english-words.*"), *LISTS.glob("american-words.*")]:
        if int(path.suffix[1:]) <= largest_size:
            words.update(re.findall(r"^[a-z]+$", path.read_text("latin-1"), re.MULTILINE))
    return sorted(words)


if __name__ == "__main__":
    if not LISTS.is_dir():
        raise SystemExit(f"{LISTS} is missing: install Debian's scowl package.")
    for name, size in LARGEST_SIZE.items():
        write_atomically(DATA / "scowl" / f"{name}.txt", "\n".join(derive(size)) + "\n")
    shutil.copyfile(COPYRIGHT, DATA / "scowl" / "copyright")
