"""The book with live boards: a static folder that runs this package under Pyodide."""

import datetime
import json
import re
from pathlib import Path

from wordgames._util.files import ROOT
from wordgames.errors import WordGamesError
from wordgames.publishing.book import book_files
from wordgames.publishing.output_folder import OutputFolder
from wordgames.publishing.site.days import month_names, prepared_months
from wordgames.publishing.site.pages import WEB_FILES, with_scripts
from wordgames.publishing.site.runtime import digest, own_games, runtime_files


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
    files |= {
        name: with_scripts(page.decode(), name, name.removesuffix(".html") in with_games).encode()
        for name, page in files.items()
        if name.endswith(".html")
    }
    # It may still be yesterday where a visitor lives.
    first_day = first_day or datetime.date.today() - datetime.timedelta(1)
    prepared = prepared_months(month_names(first_day, months))
    files |= _live_files(files["play.html"], runtime, prepared)
    _publish(files, folder)
    return sum(map(len, runtime.values()))


def _live_files(
    play_page: bytes, runtime: dict[str, bytes], months: dict[str, bytes]
) -> dict[str, bytes]:
    """Return the files that the site adds to the book."""
    # The name changes with the contents, so that a browser may keep them for ever.
    runtime_folder = f"runtime-{digest(runtime.values())}"
    sizes = {name: len(content) for name, content in runtime.items()}
    live = {f"live/{path.name}": path.read_bytes() for path in WEB_FILES}
    live |= {f"live/days/{month}.bin": content for month, content in months.items()}
    live["live/runtime.json"] = json.dumps({"folder": runtime_folder, "sizes": sizes}).encode()

    # The service worker is told what the Play page needs. It must lie beside the page.
    template = live.pop("live/offline.js").decode()
    theme = re.findall(r'"(_static/[^"?]+)', play_page.decode())
    needed = sorted({"play.html", *theme, *live})
    build = json.dumps({"name": digest([play_page, *live.values()]), "files": needed})
    return {
        **{f"live/{runtime_folder}/{name}": content for name, content in runtime.items()},
        **live,
        "offline.js": template.replace('{ name: "", files: [""] }', build).encode(),
        ".nojekyll": b"",  # or GitHub Pages leaves out the book's _static
    }


def _publish(files: dict[str, bytes], folder: Path) -> None:
    """Write the site in place of an earlier build, and leave the user's own files alone."""
    output = OutputFolder(folder)
    if "live/runtime.json" not in output.checksums and (folder / "live/runtime.json").is_file():
        # Release 0.2 kept no list of what it added to the book.
        runtime = [path.relative_to(folder).as_posix() for path in folder.glob("live/runtime-*/*")]
        for name in [*runtime, *(name for name in files if name.startswith("live/"))]:
            output.accept(name)
    output.accept(".nojekyll")
    output.check(files)
    if problems := output.write(files, remove=list(output.checksums)):
        raise WordGamesError("\n".join(problems))
