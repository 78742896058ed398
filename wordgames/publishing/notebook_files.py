"""Notebooks as files: choosing and reading them, and what their saved outputs say."""

import os
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordgames._util.files import INSTALLED, NOTEBOOKS, ROOT
from wordgames.errors import SettingsError, WordGamesError
from wordgames.publishing.output_folder import OutputFolder


def choose_notebooks(wanted: Sequence[str | Path], source: Path = NOTEBOOKS) -> list[Path]:
    """Find notebooks by number, part of the name, path or folder.

    Parameters
    ----------
    wanted : sequence of str or Path
        What to look for. If it is empty, every notebook in `source` is chosen.
    source : Path, optional
        The folder in which numbers and names are looked up. By default, the shipped notebooks.

    Returns
    -------
    list of Path
        The notebooks, in the order of their names.

    Examples
    --------
    >>> from wordgames.publishing import choose_notebooks
    >>> [path.name for path in choose_notebooks(["permutle", "4"])]
    ['04-hangman-v3-v4.ipynb', '05-permutle.ipynb']
    """
    known = notebooks_in(source)
    by_name: dict[str, Path] = {}
    for text in wanted or [source]:
        for path in _matching(str(text), known):
            first = by_name.setdefault(path.name, path)
            if not path.samefile(first):
                raise WordGamesError(
                    f"Two notebooks are named {path.name}. Rerun them one at a time."
                )
    return [by_name[name] for name in sorted(by_name)]


def _matching(text: str, known: list[Path]) -> list[Path]:
    # The functions of os.path do not raise an error for text that cannot be a path. Path's do.
    if os.path.isfile(text) and text.endswith(".ipynb"):  # noqa: PTH113
        found = [Path(text)]
    elif text.isdecimal():
        found = [path for path in known if path.name.startswith(f"{text.zfill(2)}-")]
    elif os.path.isdir(text):  # noqa: PTH112
        found = notebooks_in(Path(text))
    else:
        found = [path for path in known if text.lower() in path.name]
    if not found:
        names = ", ".join(path.stem for path in known)
        raise WordGamesError(f"No notebook matches {text!r}. Give a path, or one of: {names}.")
    return found


def notebooks_in(folder: Path) -> list[Path]:
    """List a folder's notebooks, without any NAME.new.ipynb that a rerun has left there."""
    output = OutputFolder(folder)
    spares = [path for path in folder.glob("*.new.ipynb") if not output.is_users(path.name)]
    return sorted(path for path in folder.glob("*.ipynb") if path not in spares)


def has_shipped_name(path: Path) -> bool:
    """Return True for one of the project's notebooks, or a reader's copy of one."""
    return (NOTEBOOKS / path.name).is_file()


def read_notebook(path: Path) -> Any:
    """Read a notebook, or raise an error that names the file."""
    import nbformat  # which is slow to import, and is not needed in the fork server

    try:
        return nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        problem = f"{path.name} is not a valid notebook: {error}\n{how_to_restore(path)}"
        raise WordGamesError(problem.strip()) from None


def readable(paths: Iterable[Path]) -> dict[str, Any]:
    """Read those of these files that are notebooks, and return them by name."""
    notebooks = {}
    for path in paths:
        with suppress(WordGamesError):
            notebooks[path.name] = read_notebook(path)
    return notebooks


def notebook_bytes(notebook: Any) -> bytes:
    """Return the content of a notebook's file."""
    import nbformat

    return f"{nbformat.writes(notebook)}\n".encode()  # type: ignore[no-untyped-call]


def how_to_restore(path: Path) -> str:
    """Say how a reader who has edited a shipped notebook gets it back."""
    if not has_shipped_name(path):
        return ""
    if path.resolve().parent != NOTEBOOKS:
        cure = f"move yours away and run `wordgames lab {path.parent} --no-open`"
    elif not INSTALLED and (ROOT / ".git").exists():
        cure = f"keep a copy of yours and run `git restore notebooks/{path.name}`"
    else:
        cure = "keep a copy of yours and download or install the project again"
    return f"If you edited it and want the shipped notebook back, {cure}."


def tags_of(cell: Any) -> list[str]:
    """List a cell's tags."""
    return list(cell.metadata.get("tags", ()))


def tagged(notebook: Any, tag: str) -> list[Any]:
    """List the notebook's cells that have this tag."""
    return [cell for cell in notebook.cells if tag in tags_of(cell)]


def clear_outputs(notebook: Any) -> None:
    """Make a notebook look as if it had never run."""
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
            cell.execution_count = None


def marks_of(output: Any) -> dict[str, Any]:
    """Return what `wordgames.study` noted about an output, such as the name of its chart."""
    return dict(output.get("metadata", {}).get("wordgames", {}))


def marks(notebooks: Iterable[Any], key: str) -> list[str]:
    """List the values that the notebooks' outputs have under this key of their marks."""
    cells = [cell for notebook in notebooks for cell in notebook.cells]
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    return [marks_of(output)[key] for output in outputs if key in marks_of(output)]


def figures_of(notebooks: Collection[Any]) -> set[str]:
    """Name the files that these notebooks wrote in the folder of figures when they last ran."""
    names = {f"{table}.csv" for table in marks(notebooks, "table")}
    for chart in marks(notebooks, "chart"):
        names |= {f"{chart}.png", f"{chart}.svg", f"{chart}.csv"}
    return names


def why_left_out(notebook: Any) -> str | None:
    """Return the sentence of the `SettingsError` that stopped the notebook, if one did."""
    for cell in notebook.cells:
        if "raises-exception" in tags_of(cell):
            continue
        for output in cell.get("outputs", ()):
            if output.get("ename") == SettingsError.__name__:
                return str(output.evalue)
    return None
