"""Copying the shipped notebooks to a reader's own folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordgames._util.files import NOTEBOOKS
from wordgames._util.phrases import listing, plural
from wordgames.errors import WordGamesError
from wordgames.publishing.lists import LISTS, ListCopies, keep_out_of_git
from wordgames.publishing.notebook_files import (
    clear_outputs,
    notebook_bytes,
    notebooks_in,
    read_notebook,
    readable,
    tagged,
    tags_of,
)
from wordgames.publishing.output_folder import OutputFolder
from wordgames.publishing.settings import change_settings, check_names, lists_studied
from wordgames.words import WordList


def copy_notebooks(
    folder: Path, words: WordList | None, settings: Mapping[str, Any], *, solutions: bool = True
) -> list[str]:
    """Copy the shipped notebooks that a folder lacks, and change the settings in all of them.

    Parameters
    ----------
    folder : Path
        Where the notebooks go. In one that is there already, only the settings are changed.
    words : WordList or None
        The list to study, or None to leave the setting `WORDS` as it is.
    settings : dict
        New values for other settings.
    solutions : bool, default True
        Whether the copies have the solutions of the exercises.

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
    output = OutputFolder(folder)
    shipped = notebooks_in(NOTEBOOKS)
    there = [folder / path.name for path in shipped if (folder / path.name).exists()]
    for path in there:
        output.accept(path.name)
    kept = readable(there)
    fresh = {path.name: read_notebook(path) for path in shipped if folder / path.name not in there}
    notebooks = fresh | kept
    check_names(settings, notebooks.values())
    lists = ListCopies(folder)
    settings = lists.settings_for(words, settings)

    remembered = lists_studied(kept.values())
    for notebook in fresh.values():
        if words is None and len(remembered) == 1:
            _change(notebook, {"WORDS": remembered[0]})
        _change(notebook, settings)
        if not solutions:
            notebook.cells = [cell for cell in notebook.cells if "solution" not in tags_of(cell)]
    changed = [name for name, notebook in kept.items() if _change(notebook, settings)]
    files = {name: notebook_bytes(notebooks[name]) for name in [*fresh, *changed]}
    if lists.files:
        keep_out_of_git(folder / LISTS)
    files |= lists.files
    if files:
        problems = output.write(files)
        if problems:
            raise WordGamesError("\n".join(problems))

    report = [
        f"Copied {plural(len(fresh), 'notebook')} to {folder}; kept {len(there)} already there."
    ]
    if changed:
        report.append(f"Changed the settings, and nothing else, in {len(changed)} of those kept.")
    if not solutions:
        report.append(_about_solutions(folder))
    studied = lists_studied(notebooks.values())
    if studied:
        report.append(f"They study {', '.join(studied)}: see WORDS in each first cell.")
    return report


def _change(notebook: Any, settings: Mapping[str, Any]) -> bool:
    """Change the settings, and drop the outputs if they were made with other ones."""
    changed = change_settings(notebook, settings)
    if changed:
        clear_outputs(notebook)
    return changed


def _about_solutions(folder: Path) -> str:
    notebooks = readable(sorted(folder.glob("*.ipynb")))
    names = [name for name, notebook in notebooks.items() if tagged(notebook, "solution")]
    if not names:
        return "The solutions of the exercises are left out."
    return (
        f"There are still solutions in {listing(names)}, since a notebook that is already there "
        "is kept. For a handout, give a new folder."
    )
