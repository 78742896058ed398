"""Notebooks as files: choosing, reading and copying them, with their settings and their list."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import count
from pathlib import Path
from typing import Any

from wordgames._util.files import INSTALLED, NOTEBOOKS, ROOT, write_atomically
from wordgames.errors import WordGamesError, WordListError
from wordgames.publishing.output_folder import OutputFolder
from wordgames.publishing.settings import Typed, change_settings, read_settings, tagged, value_of
from wordgames.words import NAMES, USUAL_LENGTHS, WordList, load_words

LISTS = "lists"  # the folder, beside the notebooks, that holds a reader's lists
MORE_LISTS = {"OTHER_LISTS", "SAMPLE_WORDS"}  # the settings, besides WORDS, that may name files
DEFAULT_ONLY = "default-list"  # in release 0.1, the tag of cells that hold only for scowl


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
    shipped, chosen = sorted(source.glob("*.ipynb")), []
    for text in map(str, wanted or [source]):
        path = Path(text)
        if os.path.isfile(path) and path.suffix == ".ipynb":  # noqa: PTH113 (Path's can raise)
            found = [path]
        elif text.isdecimal():
            found = [each for each in shipped if each.name.startswith(f"{text.zfill(2)}-")]
        elif os.path.isdir(path):  # noqa: PTH112
            found = sorted(path.glob("*.ipynb"))
        else:
            found = [each for each in shipped if text.lower() in each.name]
        if not found:
            names = ", ".join(each.stem for each in shipped)
            raise WordGamesError(f"No notebook matches {text!r}. Give a path, or one of: {names}.")
        chosen += found
    by_name: dict[str, Path] = {}
    for path in chosen:
        if not path.samefile(by_name.setdefault(path.name, path)):
            raise WordGamesError(f"Two notebooks are named {path.name}. Rerun them one at a time.")
    return [by_name[name] for name in sorted(by_name)]


def read_notebook(path: Path, default_list: bool = True) -> Any:
    """Read a notebook. For another list, drop the outputs and the cells that need scowl."""
    import nbformat  # which takes over a second, so not in every notebook's kernel

    try:
        notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        problem = f"{path.name} is not a valid notebook: {error}\n{how_to_restore(path)}"
        raise WordGamesError(problem.strip()) from None
    if not default_list:
        notebook.cells = [c for c in notebook.cells if c not in tagged(notebook, DEFAULT_ONLY)]
        clear_outputs(notebook)
    return notebook


def how_to_restore(path: Path) -> str:
    """Say how a reader who has edited a shipped notebook gets it back."""
    if not (NOTEBOOKS / path.name).is_file():
        return ""
    if path.resolve().parent != NOTEBOOKS:
        cure = f"move yours away and run `wordgames lab {path.parent} --no-open`"
    elif not INSTALLED and (ROOT / ".git").exists():
        cure = f"keep a copy of yours and run `git restore notebooks/{path.name}`"
    else:
        cure = "keep a copy of yours and download or install the project again"
    return f"If you edited it and want the shipped notebook back, {cure}."


def marked_outputs(notebooks: Iterable[Any], key: str) -> list[tuple[str, Any]]:
    """List the outputs that `show` or `remark` marked with this key, each after its value."""
    found = []
    for cell in (cell for notebook in notebooks for cell in notebook.cells):
        for output in cell.get("outputs", ()):
            if value := output.get("metadata", {}).get("wordgames", {}).get(key):
                found.append((value, output))
    return found


def notebook_text(notebook: Any) -> str:
    import nbformat

    return f"{nbformat.writes(notebook)}\n"  # type: ignore[no-untyped-call]


def clear_outputs(notebook: Any) -> None:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None


def check_names(settings: Iterable[str], notebooks: Iterable[Any]) -> None:
    """Refuse a setting that none of these notebooks has."""
    known = sorted({name for notebook in notebooks for name in read_settings(notebook)})
    for name in settings:
        if name not in known:
            near = get_close_matches(name.upper(), known, 1)
            advice = f"Did you mean {near[0]}?" if near else f"They have: {', '.join(known)}."
            raise WordGamesError(f"None of these notebooks has a setting {name}. {advice}")


def with_lists(
    settings: Mapping[str, Any], words: WordList | None, folder: Path
) -> tuple[dict[str, Any], dict[Path, bytes]]:
    """Point the settings at copies of the reader's lists, so that the notebooks can be moved.

    Returns the new settings, and the copies that the notebooks need in `folder`.
    """
    settings, files = dict(settings), dict[Path, bytes]()

    def keep(name: Path, content: bytes) -> str:
        for attempt in count(1):  # never in place of another file
            path = Path(LISTS, name if attempt == 1 else f"{name.stem}-{attempt}{name.suffix}")
            there = (folder / path).read_bytes() if (folder / path).exists() else content
            if files.get(path, there) == content:
                break
        files[path] = content
        return path.as_posix()

    if words is not None and _is_named(words):
        settings["WORDS"] = words.source
    elif words is not None:
        name = f"{Path(words.source).stem or 'words'}.json"
        settings["WORDS"] = keep(Path(name), words.to_json().encode())
    for name in MORE_LISTS:
        # A typed path starts from the current folder, and not from the notebook's.
        if isinstance(settings.get(name), Typed):
            parts = [part.strip(" '\"") for part in settings[name].strip("[]").split(",")]
            for number, part in enumerate(parts):
                if part not in NAMES and os.path.isfile(part):  # noqa: PTH113 (Path's can raise)
                    parts[number] = keep(Path(Path(part).name), Path(part).read_bytes())
            if len(parts) > 1 or parts[0].startswith(LISTS):
                settings[name] = parts if len(parts) > 1 else Typed(parts[0])
    return settings, files


def _is_named(words: WordList) -> bool:
    return words.source in NAMES and load_words(words.source).to_json() == words.to_json()


def lists_beside(paths: Iterable[Path]) -> dict[Path, bytes]:
    """Read the lists that are kept beside these notebooks, which must travel with them."""
    folders = {path.parent / LISTS for path in paths}
    files = [file for folder in folders for file in folder.glob("*") if file.is_file()]
    return {Path(LISTS, file.name): file.read_bytes() for file in files}


def study_environment(words: WordList | None, folder: Path) -> dict[str, str]:
    """Return the environment variables for a notebook's kernel.

    The notebooks of release 0.1 have no settings, so a variable tells them which list to study.

    Parameters
    ----------
    words : WordList or None
        The list to study, or None for the shipped one.
    folder : Path
        Where a copy of the list is written.

    Returns
    -------
    dict
        This process's variables, and the one that names the copy.

    Examples
    --------
    >>> from pathlib import Path
    >>> from wordgames.publishing import study_environment
    >>> "WORDGAMES_STUDY_LIST" in study_environment(None, Path())
    False
    """
    environment = {k: v for k, v in os.environ.items() if not k.startswith("WORDGAMES_STUDY")}
    if words is not None:
        if not any(len(word) in USUAL_LENGTHS for word in words):
            raise WordListError(f"{words.source} has no word of 3 to 15 letters to analyse.")
        path = folder / f"{Path(words.source).name}.txt"
        write_atomically(path, "\n".join(words))
        environment["WORDGAMES_STUDY_LIST"] = str(path)
    return environment


def copy_notebooks(folder: Path, words: WordList | None, settings: Mapping[str, Any]) -> list[str]:
    """Copy the shipped notebooks that a folder lacks, and change the settings in all of them.

    Parameters
    ----------
    folder : Path
        Where the notebooks go. In one that is there already, only the settings are changed.
    words : WordList or None
        The list to study, or None to leave the setting `WORDS` as it is.
    settings : dict
        New values for other settings.

    Returns
    -------
    list of str
        Sentences that say what was done.

    Examples
    --------
    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> from wordgames.publishing import copy_notebooks
    >>> with TemporaryDirectory() as folder:
    ...     report = copy_notebooks(Path(folder), None, {"SEED": 7})
    >>> report[-1]
    'They study scowl: see WORDS in each first cell.'
    """
    shipped = sorted(NOTEBOOKS.glob("*.ipynb"))
    fresh = {p.name: read_notebook(p) for p in shipped if not (folder / p.name).exists()}
    kept = readable(folder / path.name for path in shipped if path.name not in fresh)
    check_names(settings, [*fresh.values(), *kept.values()])
    settings, lists = with_lists(settings, words, folder)
    files = {path.as_posix(): content for path, content in lists.items()}
    if words is None and len(remembered := _lists_of(kept.values())) == 1:
        for notebook in fresh.values():
            _reset(notebook, {"WORDS": remembered[0]})
    for name, notebook in fresh.items():
        _reset(notebook, settings)
        files[name] = notebook_text(notebook).encode()
    edited = [name for name, notebook in kept.items() if _reset(notebook, settings)]
    for name in edited:  # these may hold the reader's own work, so they are not recorded as ours
        write_atomically(folder / name, notebook_text(kept[name]))
    if files:
        OutputFolder(folder).write(files)
    there = len(shipped) - len(fresh)
    report = [f"Copied {len(fresh)} notebooks to {folder}; kept {there} already there."]
    if edited:
        report.append(f"Changed the settings, and nothing else, in {len(edited)} of those kept.")
    if studied := _lists_of((fresh | kept).values()):
        report.append(f"They study {', '.join(map(str, studied))}: see WORDS in each first cell.")
    return report


def _reset(notebook: Any, settings: Mapping[str, Any]) -> bool:
    """Change the settings, and drop any outputs that were of other ones."""
    if changed := change_settings(notebook, settings):
        clear_outputs(notebook)
    return changed


def readable(paths: Iterable[Path]) -> dict[str, Any]:
    """Read those of these files that are notebooks, and return them by name."""
    notebooks = {}
    for path in paths:
        with suppress(WordGamesError):
            notebooks[path.name] = read_notebook(path)
    return notebooks


def _lists_of(notebooks: Iterable[Any]) -> list[Any]:
    """List the different values of WORDS."""
    lists = []
    for source in sorted({read_settings(notebook).get("WORDS", "") for notebook in notebooks}):
        with suppress(ValueError):  # there is none, or it is computed
            lists.append(value_of(source))
    return lists
