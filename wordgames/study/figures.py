"""Showing charts, and the files that a rerun keeps of them."""

import os
import warnings
from pathlib import Path

import pandas as pd

from wordgames.charts import Chart
from wordgames.files import write_atomically, write_csv
from wordgames.study.prose import put, say

FIGURES = "WORDGAMES_STUDY_FIGURES"  # a rerun names a folder here
NO_GLYPH = r"Glyph \d+ .* missing|Matplotlib currently does not support"


def show(figure: Chart, name: str, table: pd.DataFrame | None = None) -> None:
    """Show a chart. A rerun also writes it as figures/NAME.png and .svg, and its table as .csv."""
    figure.finish()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")
        warnings.filterwarnings("always", NO_GLYPH)
        figure.settle()
        picture = figure.png()
        if folder := os.environ.get(FIGURES):
            write_atomically(Path(folder, f"{name}.png"), picture)
            write_atomically(Path(folder, f"{name}.svg"), figure.svg())
    table = figure.table if table is None else table
    if table is not None:
        save(table, name)
    metadata = {"image/png": {"alt": figure.description}, "wordgames": {"chart": name}}
    put({"image/png": picture, "text/plain": repr(figure)}, metadata)
    if caught:
        say("*The chart's font lacks some of these letters, and draws them as boxes.*")


def save(table: pd.DataFrame, name: str) -> None:
    """During a rerun, write a table as figures/NAME.csv. A named index becomes a column."""
    if folder := os.environ.get(FIGURES):
        if any(table.index.names):
            table = table.reset_index()
        # Six decimals, so that the file does not depend on the machine's last bits.
        cells = table.round(6).astype(object).where(table.notna(), "")
        write_csv(Path(folder, f"{name}.csv"), table.columns, cells.itertuples(index=False))
