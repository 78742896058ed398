"""The book: executed notebooks, the manual and the module's reference, as web pages."""

from pathlib import Path

from wordgames._util.files import ROOT, PathLike
from wordgames.errors import WordGamesError
from wordgames.publishing.book.building import run_sphinx
from wordgames.publishing.book.cover import Cover
from wordgames.publishing.book.draft import Draft
from wordgames.publishing.book.shown import readers_files
from wordgames.publishing.output_folder import OutputFolder

__all__ = ["Cover", "book_files", "build_book", "readers_files", "write_book"]

STATE = ".wordgames-sphinx"  # the folder, beside a rerun's html, in which Sphinx works


def write_book(
    out: PathLike, *, title: str | None = None, author: str | None = None, language: str = "en"
) -> None:
    """Write the book of a rerun, beside its notebooks.

    Sphinx keeps its work in the hidden folder `.wordgames-sphinx`, so the next time is quicker.

    Parameters
    ----------
    out : str or Path
        A folder that holds `notebooks` and `figures`. The book goes into its `html`.
    title, author, language : str, optional
        As for `build_book`.

    Examples
    --------
    >>> from wordgames.publishing import write_book
    >>> write_book("wordgames-output")  # doctest: +SKIP
    """
    cover = Cover(title, author, language)
    _publish(Path(out, "html"), Path(out), cover, state=Path(out, STATE))


def build_book(
    folder: PathLike,
    source: PathLike = ROOT,
    *,
    title: str | None = None,
    author: str | None = None,
    language: str = "en",
) -> list[str]:
    """Build the book from notebooks as they were saved, without running them.

    Parameters
    ----------
    folder : str or Path
        Where the pages go. The book starts at its `index.html`.
    source : str or Path, optional
        A folder that holds `notebooks` and `figures`. By default, the project's own.
    title : str, optional
        The title, as plain text. By default it is "Word games". A book of your own notebooks alone
        is called "Notebooks", or after its chapter if it has only one.
    author : str, optional
        The name to print under the title.
    language : str, default "en"
        The code of the language in which the notebooks are written, such as "de".

    Returns
    -------
    list of str
        Sphinx's warnings, such as a link that leads nowhere.

    Raises
    ------
    WordGamesError
        If a picture is missing, or if a page would replace a file that you made or changed.

    Examples
    --------
    >>> from wordgames.publishing import build_book
    >>> build_book("my-book")  # doctest: +SKIP
    []
    """
    return _publish(Path(folder), Path(source), Cover(title, author, language), state=None)


def book_files(source: Path) -> tuple[dict[str, bytes], list[str]]:
    """Return by name the files of a book that has a Play page, and Sphinx's warnings."""
    return run_sphinx(Draft(source, Cover(), play=True))


def _publish(folder: Path, source: Path, cover: Cover, state: Path | None) -> list[str]:
    output = OutputFolder(folder)
    output.check([*output.checksums, "index.html"])
    files, warnings = run_sphinx(Draft(source, cover), state)
    problems = output.write(files, remove=output.checksums)
    if problems:
        raise WordGamesError("\n".join(problems))
    return warnings
