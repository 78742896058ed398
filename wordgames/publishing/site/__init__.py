"""The book with live boards: a static folder that runs this package under Pyodide."""

import datetime
from pathlib import Path

from wordgames._util.files import ROOT
from wordgames.errors import WordGamesError
from wordgames.publishing.book import book_files
from wordgames.publishing.output_folder import OutputFolder
from wordgames.publishing.site.days import month_names, prepared_months
from wordgames.publishing.site.live import live_files
from wordgames.publishing.site.pages import with_scripts
from wordgames.publishing.site.runtime import own_games, runtime_files


def build_site(
    folder: Path,
    pyodide: Path | None = None,
    source: Path = ROOT,
    *,
    first_day: datetime.date | None = None,
    months: int = 26,
) -> int:
    """Build the book from the saved notebooks, and add boards that play in a browser.

    Parameters
    ----------
    folder : Path
        Where to write the site. An earlier build there is replaced.
    pyodide : Path, optional
        The folder of Pyodide's npm package. The default is ``node_modules/pyodide``.
    source : Path, optional
        The folder that holds ``notebooks`` and ``figures``. The default is the project's own.
    first_day : datetime.date, optional
        Daily puzzles are prepared from the month of this day. The default is yesterday.
    months : int, optional
        How many months of daily puzzles to prepare. The default always covers two years.

    Returns
    -------
    int
        The bytes that a browser downloads in order to play.

    Examples
    --------
    >>> from pathlib import Path
    >>> from wordgames.publishing import build_site
    >>> size = build_site(Path("site"))  # doctest: +SKIP
    """
    runtime = runtime_files(pyodide, source / "notebooks")
    with_games = own_games(source / "notebooks")
    files, _ = book_files(source)
    for name in files:
        if name.endswith(".html"):
            has_own_games = name.removesuffix(".html") in with_games
            files[name] = with_scripts(files[name].decode(), name, has_own_games).encode()
    if first_day is None:  # it may still be yesterday where a visitor lives
        first_day = datetime.date.today() - datetime.timedelta(days=1)
    prepared = prepared_months(month_names(first_day, months))
    files |= live_files(files["play.html"], runtime, prepared)
    _publish(files, folder)
    return sum(map(len, runtime.values()))


def _publish(files: dict[str, bytes], folder: Path) -> None:
    """Write the site in place of an earlier build, and leave the user's own files alone."""
    output = OutputFolder(folder)
    output.check(files)
    problems = output.write(files, remove=list(output.checksums))
    if problems:
        raise WordGamesError("\n".join(problems))
