"""Showing charts, and the files that a rerun keeps of them."""

import os
import warnings
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import matplotlib
import pandas as pd
from IPython.display import display

from wordgames._util.files import CACHE, write_atomically, write_csv
from wordgames.charts import Chart
from wordgames.charts.style import DPI
from wordgames.errors import WordGamesError
from wordgames.study.claims import Claims
from wordgames.study.prose import put, rounded, say
from wordgames.study.setting_checks import several

FIGURES = "WORDGAMES_STUDY_FIGURES"  # a rerun names a folder here
NO_GLYPH = r"Glyph \d+ .* missing|Matplotlib currently does not support"


def show(
    figure: Chart | pd.DataFrame | Claims,
    name: str,
    table: pd.DataFrame | None = None,
    *,
    digits: int = 2,
) -> None:
    """Show a chart or a table, which a rerun also writes in its folder `figures`.

    A chart becomes NAME.png and NAME.svg, and its data NAME.csv. A table becomes NAME.csv.

    Parameters
    ----------
    figure : Chart, pandas.DataFrame or Claims
        What to show.
    name : str
        The name of its files.
    table : pandas.DataFrame, optional
        The data for NAME.csv, if a chart is shown or the file is to hold more than the page.
    digits : int, default 2
        The decimal places with which a table is shown. Its file has six.

    Examples
    --------
    >>> from wordgames.study import letter_counts, show
    >>> show(letter_counts(["at"]), "my-counts")
      length position letter count
    0      2        1      a     1
    1      2        2      t     1
    """
    folder = os.environ.get(FIGURES)
    if isinstance(figure, Chart):
        _show_chart(figure, name, folder)
    else:
        shown = figure if isinstance(figure, Claims) else rounded(pd.DataFrame(figure), digits)
        display(shown, metadata={"wordgames": {"table": name}})  # type: ignore[no-untyped-call]
    if table is None:
        table = figure.table if isinstance(figure, Chart | Claims) else figure
    if folder and table is not None:
        if isinstance(figure, Chart) and not any(table.index.names):
            table = table.reset_index(drop=True)  # a chart's data keeps only a named index
        _write_table(table, Path(folder, f"{name}.csv"))


def _show_chart(figure: Chart, name: str, folder: str | None) -> None:
    figure.finish()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")
        warnings.filterwarnings("always", NO_GLYPH)
        figure.settle()
        picture = _write_pictures(figure, name, folder) if folder else figure.png()
    put(
        {"image/png": picture, "text/plain": repr(figure)},
        {
            "image/png": {"alt": figure.description},
            "wordgames": {"chart": name, "title": figure.title},
        },
    )
    if caught:
        say("*The chart's font lacks some of these letters, and draws them as boxes.*")


def _write_pictures(figure: Chart, name: str, folder: str) -> bytes:
    """Write the chart's SVG and its PNG, and return the PNG."""
    svg = figure.svg()
    # A PNG is slow to draw, and is the same whenever the SVG is, so it is kept under that name.
    kept = CACHE / "charts" / f"{sha256(svg).hexdigest()}-{DPI}-{matplotlib.__version__}.png"
    png = kept.read_bytes() if os.access(kept, os.R_OK) else figure.png()
    with suppress(WordGamesError):  # the cache may be read-only
        write_atomically(kept, png)
    write_atomically(Path(folder, f"{name}.png"), png)
    write_atomically(Path(folder, f"{name}.svg"), svg)
    return png


def save(table: pd.DataFrame | pd.Series, name: str) -> None:
    """Write a table as figures/NAME.csv, which Excel opens, and say where it is.

    In JupyterLab the folder `figures` is made beside the notebook. A rerun uses its own.

    Parameters
    ----------
    table : pandas.DataFrame or pandas.Series
        The table. Its index is written too, unless it only numbers the rows.
    name : str
        The file's name, without ".csv". Git ignores the names that start with "log-".

    Examples
    --------
    >>> from wordgames.study import letter_counts, save
    >>> save(letter_counts(["see", "sea"]), "my-counts")  # doctest: +SKIP
    """
    folder = os.environ.get(FIGURES)
    path = Path(folder or "figures", f"{name}.csv").absolute()
    _write_table(table, path)
    # A rerun moves its files when it ends, and its notebooks must read the same on any machine.
    text = f"*This table is saved as `{f'figures/{name}.csv' if folder else path}`.*"
    put({"text/markdown": text, "text/plain": text}, {"wordgames": {"table": name, "saved": True}})


def _write_table(table: pd.DataFrame | pd.Series, path: Path) -> None:
    table = pd.DataFrame(table)
    if any(table.index.names) or table.index.dtype.kind != "i":
        table = table.reset_index()
    header = [" ".join(map(str, several(column))).strip() for column in table.columns]
    # Six decimals, so that the file does not depend on the machine's last bits.
    write_csv(
        path, header, table.infer_objects().round(6).to_numpy(dtype=object, na_value="").tolist()
    )
