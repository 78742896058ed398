"""Rerunning notebooks, and writing them and their figures only if all succeed."""

import base64
import io
import tempfile
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from wordgames._util.files import NOTEBOOKS, write_atomically
from wordgames.errors import WordGamesError
from wordgames.publishing.book import book_files, write_book
from wordgames.publishing.notebook_files import (
    check_names,
    choose_notebooks,
    lists_beside,
    marked_outputs,
    notebook_text,
    read_notebook,
    readable,
    study_environment,
    with_lists,
)
from wordgames.publishing.output_folder import MANIFEST, OutputFolder
from wordgames.publishing.scheduling import Report, run_all
from wordgames.publishing.settings import change_settings
from wordgames.words import WordList

ROUNDING = 2  # how far, out of 255, another machine's arithmetic may move a pixel's colour


def rerun(
    out: Path,
    words: WordList | None = None,
    report: Report = print,
    source: Path = NOTEBOOKS,
    *,
    only: Sequence[str | Path] = (),
    settings: Mapping[str, Any] | None = None,
    book: bool = True,
) -> None:
    """Run notebooks, and write them with their figures and the book.

    Nothing is written unless every notebook runs to its end.

    Parameters
    ----------
    out : Path
        The folder in which `notebooks`, `figures` and `html` are written.
    words : WordList, optional
        The list to study, in place of each notebook's setting `WORDS`.
    report : callable, default print
        Called with a line of text as each notebook finishes.
    source : Path, optional
        The folder of notebooks. By default it is that of the shipped ones.
    only : sequence of str or Path, optional
        The notebooks to run, by number, part of the name, or path. By default, all of `source`.
    settings : dict, optional
        New values for settings in the notebooks' first cells, such as ``{"SEED": 7}``.
    book : bool, default True
        Whether to write the book too.

    Raises
    ------
    WordGamesError
        If a cell fails, or if the run would replace a file that you made or changed.

    Examples
    --------
    >>> from pathlib import Path
    >>> from wordgames.publishing import rerun
    >>> rerun(Path("seed-7"), only=["04"], settings={"SEED": 7})  # doctest: +SKIP
    """
    paths = choose_notebooks(only, source)
    notebooks = {path: read_notebook(path, default_list=words is None) for path in paths}
    check_names(settings or {}, notebooks.values())
    settings, lists = with_lists(settings or {}, words, out / "notebooks")

    saved, figures = OutputFolder(out / "notebooks"), OutputFolder(out / "figures")
    for path in paths:
        if (saved.path / path.name).resolve() == path.resolve():
            saved.accept(path.name)
    saved.check(path.name for path in paths)
    earlier = readable(saved.path / path.name for path in paths).values()
    stale = _figures_of(earlier) if only else set(figures.checksums) - {MANIFEST}
    figures.check(_figures_of(readable(paths).values()) | (stale & figures.checksums.keys()))
    if book:
        html = OutputFolder(out / "html")
        html.check([*html.checksums, "index.html", *(f"{path.stem}.html" for path in paths)])

    for notebook in notebooks.values():
        change_settings(notebook, settings)
    with ThreadPoolExecutor(1) as background:
        if book and earlier and not only:
            # Sphinx builds the earlier notebooks meanwhile, and later only the pages that differ.
            background.submit(book_files, out, coming=figures.listed)
        drawn = _run(notebooks, words, lists, report)
    _keep_same_pictures(notebooks.values(), earlier, drawn)

    files = {path.as_posix(): content for path, content in (lists_beside(paths) | lists).items()}
    files |= {path.name: notebook_text(notebook).encode() for path, notebook in notebooks.items()}
    problems = saved.write(files)
    names = (figures.listed - stale) | drawn.keys()
    figures.accept(MANIFEST)
    manifest = "".join(f"{name}\n" for name in sorted(names))
    problems += figures.write({**drawn, MANIFEST: manifest.encode()}, remove=stale)
    if book:
        report("Writing the book")
        write_book(out)
    if problems:
        raise WordGamesError("\n".join([*problems, "Everything else was written."]))


def _run(
    notebooks: dict[Path, Any], words: WordList | None, lists: dict[Path, bytes], report: Report
) -> dict[str, bytes]:
    """Run the notebooks, and return the files that they wrote for the folder of figures."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for path, content in (lists_beside(notebooks) | lists).items():
            write_atomically(scratch / path, content)
        environment = study_environment(words, scratch / "released") | {
            "WORDGAMES_STUDY_FIGURES": str(scratch / "figures"),
            "WORDGAMES_NO_PROGRESS": "1",
        }
        environment.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin
        # A notebook runs in its own folder, as in JupyterLab, unless its list is not there yet.
        run_all(notebooks, scratch if lists else None, environment, report)
        return {path.name: path.read_bytes() for path in sorted(scratch.glob("figures/*"))}


def _figures_of(notebooks: Collection[Any]) -> set[str]:
    """Name the files that these notebooks wrote when they last ran."""
    names = {f"{table}.csv" for table, _ in marked_outputs(notebooks, "table")}
    for chart, _ in marked_outputs(notebooks, "chart"):
        names |= {f"{chart}.png", f"{chart}.svg", f"{chart}.csv"}
    return names


def _keep_same_pictures(
    notebooks: Collection[Any], earlier: Collection[Any], drawn: dict[str, bytes]
) -> None:
    """Put back each earlier picture that differs from the new one only by rounding.

    Otherwise a rerun on another machine would change files in which nobody can see a change.
    """
    old = dict(marked_outputs(earlier, "chart"))
    for name, output in marked_outputs(notebooks, "chart"):
        if name in old and old[name].data != output.data and _look_the_same(old[name], output):
            output.data = old[name].data
            drawn[f"{name}.png"] = base64.b64decode(output.data["image/png"])


def _look_the_same(old: Any, new: Any) -> bool:
    if old.data["text/plain"] != new.data["text/plain"]:  # which has a digest of the chart's data
        return False
    before, after = _pixels(old), _pixels(new)
    return before.shape == after.shape and bool(np.abs(before - after).max() <= ROUNDING)


def _pixels(output: Any) -> np.ndarray:
    picture = Image.open(io.BytesIO(base64.b64decode(output.data["image/png"])))
    return np.asarray(picture.convert("RGB"), int)
