"""Running Sphinx on a draft."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from wordgames._util.files import PACKAGE, write_atomically
from wordgames.errors import WordGamesError
from wordgames.publishing.book.draft import Draft, files_in
from wordgames.publishing.lists import keep_out_of_git


def run_sphinx(draft: Draft, state: Path | None = None) -> tuple[dict[str, bytes], list[str]]:
    """Return the book's files by name, and Sphinx's warnings.

    If Sphinx has a folder for its `state`, it reads again only the pages that have changed. It
    always writes into an empty folder, because a search index that it updates keeps old words.
    """
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        state = state or scratch / "state"
        _update_sources(draft.files, state)
        warnings = _sphinx(state, scratch / "html")
        return files_in(scratch / "html") | draft.downloads, warnings


def _update_sources(files: dict[str, bytes], state: Path) -> None:
    """Write only the sources that differ, since Sphinx goes by the times of its files."""
    earlier = files_in(state / "sources")
    if earlier.keys() - files.keys():  # Sphinx would keep its copy of a page that has gone
        shutil.rmtree(state)
        earlier = {}
    keep_out_of_git(state)
    for name, content in files.items():
        if earlier.get(name) != content:
            write_atomically(state / "sources" / name, content)


def _sphinx(state: Path, html: Path) -> list[str]:
    """Run Sphinx in a process of its own, since it changes docutils and logging for good."""
    sources = state.resolve() / "sources"
    python = [sys.executable, "-P", "-X", "utf8"]
    options = ["--quiet", "--no-color", "--doctree-dir", str(state / "doctrees")]
    done = subprocess.run(
        [*python, "-m", "sphinx", *options, sources, html],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"WORDGAMES_PARENT": str(PACKAGE.parent)},
    )
    if done.returncode:
        shutil.rmtree(state)
        details = "\n".join(done.stderr.strip().splitlines()[-30:])
        raise WordGamesError(f"Sphinx could not build the book; earlier pages are kept.\n{details}")
    return done.stderr.replace(f"{sources}{os.sep}", "").splitlines()
