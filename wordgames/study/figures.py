"""Showing charts, and the files that a rerun keeps of them."""

import os
import warnings
from pathlib import Path

import pandas as pd
from IPython.display import display
from matplotlib.figure import Figure

from wordgames._util.files import write_atomically, write_csv
from wordgames.charts import Chart
from wordgames.errors import WordGamesError
from wordgames.study.claims import Claims
from wordgames.study.prose import put, put_markdown, rounded, say
from wordgames.study.settings import several

FIGURES = "WORDGAMES_STUDY_FIGURES"  # a rerun names a folder here
NO_GLYPH = r"Glyph \d+ .* missing|Matplotlib currently does not support"


def show(
    figure: Chart | pd.DataFrame | Claims,
    name: str,
    table: pd.DataFrame | pd.Series | None = None,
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
    table : pandas.DataFrame or pandas.Series, optional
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
    elif isinstance(figure, Figure):
        raise WordGamesError("`show` needs a figure that was made by `charts.chart`.")
    else:
        shown = figure if isinstance(figure, Claims) else rounded(pd.DataFrame(figure), digits)
        display(shown, metadata={"wordgames": {"table": name}})  # type: ignore[no-untyped-call]
    if table is None:
        table = figure.table if isinstance(figure, Chart | Claims) else figure
    if folder and table is not None:
        _write_table(table, Path(folder, f"{name}.csv"))


def _show_chart(figure: Chart, name: str, folder: str | None) -> None:
    with warnings.catch_warnings(record=True) as missing_letters:
        warnings.simplefilter("ignore")
        warnings.filterwarnings("always", NO_GLYPH)
        figure.finish()
        png = figure.png()
        if folder:
            write_atomically(Path(folder, f"{name}.png"), png)
            write_atomically(Path(folder, f"{name}.svg"), figure.svg())
    metadata = {
        "image/png": {"alt": figure.description, "width": figure.page_width},
        "wordgames": {"chart": name, "title": figure.title},
    }
    put({"image/png": png, "text/plain": repr(figure)}, metadata)
    if missing_letters:
        say("*The chart's font lacks some of these letters, and draws them as boxes.*")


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
    _write_table(table, Path(folder or "figures", f"{name}.csv"))
    # The full path would tell anyone who gets the notebook about the reader's machine.
    put_markdown(f"*This table is saved as `figures/{name}.csv`.*", table=name, saved=True)


def _only_numbers_the_rows(table: pd.DataFrame) -> bool:
    """Tell an index of row numbers from one of labels, which a file must keep."""
    if any(table.index.names) or table.index.dtype.kind != "i":
        return False
    if sorted(table.index) == list(range(len(table))):
        return True
    # Rows that were chosen from a larger table keep their old numbers, but have labels too.
    return not table.select_dtypes(exclude="number").empty


def _write_table(table: pd.DataFrame | pd.Series, path: Path) -> None:
    table = pd.DataFrame(table)
    if not _only_numbers_the_rows(table):
        table = table.reset_index(allow_duplicates=True)
    header = [" ".join(map(str, several(column))).strip() for column in table.columns]
    # Six decimals, so that the file does not depend on the machine's last bits.
    rows = table.infer_objects().round(6).to_numpy(dtype=object, na_value="")
    write_csv(path, header, rows.tolist())
