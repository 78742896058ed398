"""Rerunning notebooks, and writing them with their figures and their book."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wordgames._util.files import NOTEBOOKS, write_atomically
from wordgames._util.phrases import listing
from wordgames.errors import WordGamesError
from wordgames.publishing.book import Cover, readers_files, write_book
from wordgames.publishing.lists import LISTS, ListCopies, keep_out_of_git
from wordgames.publishing.notebook_files import (
    choose_notebooks,
    clear_outputs,
    figures_of,
    notebook_bytes,
    notebooks_in,
    read_notebook,
    readable,
    why_left_out,
)
from wordgames.publishing.output_folder import SHARED_RECORD, OutputFolder
from wordgames.publishing.pictures import attach_pictures
from wordgames.publishing.scheduling import Report, run_all
from wordgames.publishing.settings import change_settings, check_names, read_settings
from wordgames.words import WordList


def rerun(
    out: Path,
    words: WordList | None = None,
    report: Report = print,
    source: Path = NOTEBOOKS,
    *,
    only: Sequence[str | Path] = (),
    settings: Mapping[str, Any] | None = None,
    book: bool = True,
    title: str | None = None,
    author: str | None = None,
    language: str = "en",
) -> None:
    """Run notebooks, and write them with their figures and the book.

    A notebook that stops with a `SettingsError` is reported and left out. After any other error,
    nothing is written.

    Parameters
    ----------
    out : Path
        The folder in which `notebooks`, `figures` and `html` are written.
    words : WordList, optional
        The list to study, in place of each notebook's setting `WORDS`.
    report : callable, default print
        Called with a line of text as each notebook finishes, and with any other news.
    source : Path, optional
        The folder of notebooks. By default it is that of the shipped ones.
    only : sequence of str or Path, optional
        The notebooks to run, by number, part of the name, or path. By default, all of `source`.
    settings : dict, optional
        New values for settings in the notebooks' first cells, such as ``{"SEED": 7}``.
    book : bool, default True
        Whether to write the book too.
    title, author, language : str, optional
        The book's title, author and language, as for `build_book`.

    Raises
    ------
    WordGamesError
        If a cell fails, if every notebook is left out, or if the run would replace a file that you
        made or changed.

    Examples
    --------
    >>> from pathlib import Path
    >>> from wordgames.publishing import rerun
    >>> rerun(Path("seed-7"), only=["04"], settings={"SEED": 7})  # doctest: +SKIP
    """
    Cover(title, author, language)  # a wrong value is refused before the work
    run = _Rerun(out, choose_notebooks(only, source), everything=not only)
    check_names(settings or {}, run.notebooks.values())
    run.check(book)
    run.execute(words, settings or {}, report)
    problems = run.write_notebooks() + run.write_figures()
    try:
        if book:
            report("Writing the book")
            write_book(out, title=title, author=author, language=language)
            _report_words_shown(out, report)
    except WordGamesError as error:
        problems.append(str(error))
    if problems:
        raise WordGamesError("\n".join([*problems, "Everything else was written."]))


class _Rerun:
    """The steps of a rerun, in their order, and what each leaves for the next."""

    def __init__(self, out: Path, paths: list[Path], everything: bool) -> None:
        self.out = out
        self.saved = OutputFolder(out / "notebooks")
        self.figures = OutputFolder(out / "figures")
        self.in_place = [path for path in paths if self._lies_in_output(path)]
        for path in self.in_place:
            self.saved.accept(path.name)
        self.notebooks = {path: read_notebook(path) for path in paths}
        self.stale = self._stale_figures(everything)
        self.lists = ListCopies(self.saved.path)
        self.drawn: dict[str, bytes] = {}
        self.scratch = b""

    def _lies_in_output(self, path: Path) -> bool:
        return (self.saved.path / path.name).resolve() == path.resolve()

    def _stale_figures(self, everything: bool) -> set[str]:
        """Name the figures that go, unless this run draws them again."""
        names = {path.name for path in self.notebooks}
        if not everything:
            earlier = readable(self.saved.path / name for name in names)
            return figures_of(earlier.values()).intersection(self.figures.checksums)
        others = readable(path for path in notebooks_in(self.saved.path) if path.name not in names)
        return set(self.figures.checksums) - figures_of(others.values()) - {SHARED_RECORD}

    def check(self, book: bool) -> None:
        """Refuse the run if it would replace one of the user's files."""
        self.saved.check(path.name for path in self.notebooks)
        self.figures.check(figures_of(self.notebooks.values()) | self.stale)
        if book:
            html = OutputFolder(self.out / "html")
            chapters = [f"{path.stem}.html" for path in self.notebooks]
            html.check([*html.checksums, "index.html", *chapters])

    def execute(self, words: WordList | None, settings: Mapping[str, Any], report: Report) -> None:
        """Run the notebooks, and gather the figures of those that reach their end."""
        notebooks = self.notebooks.values()
        if words is not None and not any("WORDS" in read_settings(each) for each in notebooks):
            report("None of these notebooks has a setting WORDS, so the list is not used")
        with tempfile.TemporaryDirectory() as name:
            # A notebook runs in its own folder, which is no place for the copies of lists. So it
            # reads them from this one, whose name is taken out of everything that is written.
            scratch = Path(name)
            prefix = f"{scratch.as_posix()}/"
            self.scratch = prefix.encode()
            self.lists.add_those_beside(self.notebooks)
            settings = self.lists.settings_for(words, settings, prefix)
            for copy, content in self.lists.files.items():
                write_atomically(scratch / copy, content)
            for notebook in notebooks:
                clear_outputs(notebook)
                change_settings(notebook, settings)
            run_all(self.notebooks, scratch / "figures", report)
            for path in self.finished():
                for file in sorted((scratch / "figures" / path.name).glob("*")):
                    self.drawn[file.name] = file.read_bytes().replace(self.scratch, b"")
        if not self.finished():
            reasons = [f"{path.name}: {why_left_out(nb)}" for path, nb in self.notebooks.items()]
            summary = "No notebook can run with these settings, so nothing was written."
            raise WordGamesError("\n".join([summary, *reasons]))

    def finished(self) -> list[Path]:
        """List the notebooks that were not left out."""
        return [path for path in self.notebooks if why_left_out(self.notebooks[path]) is None]

    def write_notebooks(self) -> list[str]:
        """Write the notebooks and their lists, and return a message for each that failed.

        The earlier copy of a notebook that was left out is deleted. One that was run where it lies
        is saved with its error, by which the book knows to leave it out.
        """
        written = {path: self.notebooks[path] for path in [*self.finished(), *self.in_place]}
        files = self.lists.needed_by(written.values())
        if files:
            keep_out_of_git(self.saved.path / LISTS)
        for path, notebook in written.items():
            if path not in self.in_place:
                attach_pictures(notebook, path.parent, figures=False)
            files[path.name] = notebook_bytes(notebook).replace(self.scratch, b"")
        return self.saved.write(files, remove=[path.name for path in self.notebooks])

    def write_figures(self) -> list[str]:
        """Write the figures, and return a message for each that failed."""
        problems = self.figures.write(self.drawn, remove=self.stale)
        # Git ignores the SVG files, so a clone needs no record of them.
        shared = {name: data for name, data in self.drawn.items() if not name.endswith(".svg")}
        self.figures.share_record(shared)
        return problems


def _report_words_shown(out: Path, report: Report) -> None:
    names = readers_files(out)
    if names:
        lists = listing([f'"{name}"' for name in names])
        report(f"The book may show words of your own, from {lists}. Look before you publish it")
