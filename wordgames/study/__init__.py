"""What every notebook shares: its word list, its charts' files and its table of claims."""

import ast
import json
import os
import re
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import matplotlib as mpl
import pandas as pd
from IPython.display import display

from wordgames.charts import STYLE, Chart
from wordgames.files import NOTEBOOKS, write_atomically, write_csv
from wordgames.search import standing
from wordgames.study.prose import listing, say
from wordgames.study.recipes import make_results
from wordgames.study.rerun import notebook_text, read_notebook, rerun, study_environment
from wordgames.study.shelf import Shelf
from wordgames.words import WordList, load_words

__all__ = [
    "DIFFERS",
    "FAILS",
    "Study",
    "borrow",
    "listing",
    "make_results",
    "notebook_text",
    "read_notebook",
    "rerun",
    "say",
    "standing",
    "study_environment",
]

HOLDS, DIFFERS, FAILS = "holds", "differs with the list", "does not hold"
UNTESTED = "cannot be tested on this list"


def borrow(notebook: str) -> SimpleNamespace:
    """The functions that another notebook writes out, without running its analysis."""
    cells = json.loads((NOTEBOOKS / f"{notebook}.ipynb").read_text("utf-8"))["cells"]
    code = ast.parse("\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "code"))
    kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
    code.body = [statement for statement in code.body if isinstance(statement, kinds)]
    names: dict[str, Any] = {}
    exec(compile(code, notebook, "exec"), names)
    return SimpleNamespace(**names)


class Study(Shelf):
    """The list under study is `scowl`, unless `wordgames rerun --words` gave another."""

    def __init__(self) -> None:
        super().__init__()
        path = os.environ.get("WORDGAMES_STUDY_LIST")
        self.default = path is None
        # The name goes into Markdown, so it keeps no character that could be markup.
        self.name = re.sub(r"[^\w. -]", "", Path(path).stem) if path else "scowl"
        self.words = (
            WordList(Path(path).read_text("utf-8").split(), self.name) if path else load_words()
        )
        self.own_words = None if self.default else self.words  # for `wg.play`, which has defaults
        self.lengths = sorted({len(word) for word in self.words} & set(range(3, 16)))
        self._claims: list[tuple[str, str, str, str]] = []
        mpl.rcParams.update(STYLE)
        pd.set_option("display.max_columns", 40, "display.width", 200, "display.max_colwidth", 90)

    def by_length(self) -> dict[int, WordList]:
        """The words of each length from 3 to 15 that the list has."""
        return {length: self.words.of_length(length) for length in self.lengths}

    def near(self, length: int, most: int | None = None) -> WordList:
        """The words of this length. Another list may need the nearest length, or thinning out
        to at most `most` words, and then a sentence says so."""
        nearest = min(self.lengths, key=lambda other: abs(other - length))
        if nearest != length:
            say(f"*`{self.name}` has no word of {length} letters, so this uses {nearest}.*")
        words = self.words.of_length(nearest)
        if self.default or most is None or len(words) <= most:
            return words
        thinned = WordList(words[:: len(words) // most + 1], self.name)
        say(
            f"*To keep the rerun short, this uses {len(thinned):,} of the {len(words):,} words "
            f"of {nearest} letters.*"
        )
        return thinned

    def wordle_lists(self) -> tuple[WordList, WordList]:
        """Answers and guesses: by default `common` and `scowl`, as in the playable game."""
        words = self.near(5, most=4000)
        return load_words("common", 5) if self.default else words, words

    def show(self, figure: Chart, name: str) -> None:
        """Show a chart. During a rerun, also write it as figures/NAME.png."""
        picture = figure.png()
        if folder := os.environ.get("WORDGAMES_STUDY_FIGURES"):
            write_atomically(Path(folder, f"{name}.png"), picture)
        bundle = {"image/png": picture, "text/plain": repr(figure)}
        alt = {"image/png": {"alt": " ".join(figure.get_suptitle().split())}}
        display(bundle, metadata=alt, raw=True)  # type: ignore[no-untyped-call]

    def save(self, table: pd.DataFrame, name: str) -> None:
        """During a rerun, write a table as figures/NAME.csv."""
        if folder := os.environ.get("WORDGAMES_STUDY_FIGURES"):
            write_csv(Path(folder, f"{name}.csv"), table.columns, table.itertuples(index=False))

    def claim(
        self, claim: str, published: object, ours: object, holds: object, otherwise: str = FAILS
    ) -> None:
        """Record a tested claim. `holds` is None when the list cannot test it."""
        verdict = UNTESTED if holds is None else HOLDS if holds else otherwise
        self._claims = [row for row in self._claims if row[0] != claim]
        self._claims.append((claim, str(published), str(ours), verdict))

    def verdicts(self) -> None:
        rows = [
            f"| {c} | {published} | {ours} | **{v}** |" for c, published, ours, v in self._claims
        ]
        table = "\n".join(["| Claim | Published | Ours | Verdict |", "|:--|:--|:--|:--|", *rows])
        say(table if rows else "*No claim can be tested on this list.*")
