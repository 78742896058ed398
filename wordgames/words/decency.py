"""Words that stay legal to type, but that the games never bring up themselves."""

import re
from collections.abc import Iterable
from functools import cache

from wordgames.files import DATA

ENDINGS = ("es", "ed", "ing", "ings", "er", "ers", "y", "ies", "ier", "iest", "ish")


def decent(words: Iterable[str]) -> list[str]:
    forms, fragments = _avoided()
    return [w for w in words if w not in forms and not fragments.search(w)]


@cache
def _avoided() -> tuple[set[str], re.Pattern[str]]:
    lines = (DATA / "avoid.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    forms = {*entries, *(f"{word}s" for word in entries)}
    for word in entries:
        stems = (word, word[:-1] if word.endswith(("e", "y")) else word + word[-1])
        forms.update(stem + ending for stem in stems for ending in ENDINGS)
    return forms, re.compile("|".join(e.strip("*") for e in entries if e.startswith("*")))
