"""The book: executed notebooks, the manual and the module's reference, as web pages."""

from pathlib import Path

from wordgames._util.files import ROOT, PathLike
from wordgames.errors import WordGamesError
from wordgames.publishing.book.building import book_files as book_files
from wordgames.publishing.output_folder import OutputFolder


def write_book(out: PathLike) -> None:
    """Write the book of a rerun, beside its notebooks.

    Parameters
    ----------
    out : str or Path
        A folder that holds `notebooks` and `figures`. The book goes into its `html`.

    Examples
    --------
    >>> from wordgames.publishing import write_book
    >>> write_book("wordgames-output")  # doctest: +SKIP
    """
    build_book(Path(out, "html"), out)


def build_book(folder: PathLike, source: PathLike = ROOT) -> list[str]:
    """Build the book from notebooks as they were saved, without running them.

    Parameters
    ----------
    folder : str or Path
        Where the pages go. The book starts at its `index.html`.
    source : str or Path, optional
        A folder that holds `notebooks` and `figures`. By default, the project's own.

    Returns
    -------
    list of str
        Sphinx's warnings, such as a link that leads nowhere.

    Raises
    ------
    WordGamesError
        If a page would replace a file that you made or changed. That file is kept.

    Examples
    --------
    >>> from wordgames.publishing import build_book
    >>> build_book("my-book")  # doctest: +SKIP
    []
    """
    out = OutputFolder(Path(folder))
    out.check([*out.checksums, "index.html"])
    files, warnings = book_files(Path(source))
    if problems := out.write(files, remove=out.checksums):
        raise WordGamesError("\n".join(problems))
    return warnings
