"""Running Sphinx on a draft."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from wordgames._util.files import PACKAGE, write_atomically
from wordgames.errors import WordGamesError
from wordgames.publishing.book.draft import Draft
from wordgames.publishing.lists import keep_out_of_git


def run_sphinx(draft: Draft, state: Path | None = None) -> tuple[dict[str, bytes], list[str]]:
    """Return the book's files by name, and Sphinx's warnings.

    If Sphinx has a folder for its `state`, it reads again only the pages that have changed.
    """
    if state is None:
        with tempfile.TemporaryDirectory() as scratch:
            return run_sphinx(draft, Path(scratch, "state"))
    _update_sources(draft.files, state)
    try:
        warnings = _sphinx(state)
    except BaseException:  # after half a build, the next one's search index would lack pages
        shutil.rmtree(state)
        raise
    return _files_in(state / "html") | draft.downloads, warnings


def _update_sources(files: dict[str, bytes], state: Path) -> None:
    """Write only the sources that differ, since Sphinx goes by the times of its files."""
    earlier = _files_in(state / "sources")
    if earlier.keys() - files.keys():  # Sphinx would keep its copy of a page that has gone
        shutil.rmtree(state)
        earlier = {}
    if earlier != files and (state / "html").exists():
        shutil.rmtree(state / "html")  # a search index that is updated keeps its old words
    keep_out_of_git(state)
    for name, content in files.items():
        if earlier.get(name) != content:
            write_atomically(state / "sources" / name, content)


def _files_in(folder: Path) -> dict[str, bytes]:
    """Read every file under a folder, by its relative name."""
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _sphinx(state: Path) -> list[str]:
    """Run Sphinx in a process of its own, since it changes docutils and logging for good."""
    sources = state.resolve() / "sources"
    python = [sys.executable, "-P", "-X", "utf8"]
    options = ["--quiet", "--no-color", "--jobs", "2", "--doctree-dir", str(state / "doctrees")]
    done = subprocess.run(
        [*python, "-m", "sphinx", *options, sources, state / "html"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"WORDGAMES_PARENT": str(PACKAGE.parent)},
    )
    if done.returncode:
        details = "\n".join(done.stderr.strip().splitlines()[-30:])
        raise WordGamesError(f"Sphinx could not build the book; earlier pages are kept.\n{details}")
    return done.stderr.replace(f"{sources}{os.sep}", "").splitlines()
