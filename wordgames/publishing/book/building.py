"""Running Sphinx, in a folder of the cache so that it builds only the pages that have changed."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from wordgames._util.files import CACHE, PACKAGE
from wordgames.errors import WordGamesError
from wordgames.publishing.book.draft import Draft, files_in

LIBRARIES = ("docutils", "furo", "myst-nb", "myst-parser", "sphinx", "sphinx-design")


def book_files(source: Path, coming: Collection[str] = ()) -> tuple[dict[str, bytes], list[str]]:
    """Return the files of the book of `source` by name, and Sphinx's warnings.

    `coming` names figures that a rerun is still making. The pages link to them already.
    """
    draft = Draft(source, coming)
    with suppress(OSError), FileLock(CACHE / "book.lock"):
        return _build(draft, CACHE / "book")
    with tempfile.TemporaryDirectory() as scratch:  # the cache cannot be written
        return _build(draft, Path(scratch))


def _build(draft: Draft, folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """Bring the build in `folder` up to date, or start afresh if more than the text has changed."""
    code = [path.read_bytes() for path in sorted(PACKAGE.rglob("*.py"))]
    shared = (code, sys.version, [version(name) for name in LIBRARIES], draft.outline)
    mark = folder / hashlib.sha256(repr(shared).encode()).hexdigest()
    if not mark.exists():
        shutil.rmtree(folder, ignore_errors=True)
    mark.unlink(missing_ok=True)
    changed = draft.files.items() - files_in(folder / "draft").items()
    for name, content in changed:
        (folder / "draft" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "draft" / name).write_bytes(content)
    warnings = _sphinx(folder) if changed else []
    if not warnings:  # Sphinx would not repeat them, so such a build is not used again
        mark.touch()
    return files_in(folder / "html") | draft.downloads, warnings


def _sphinx(folder: Path) -> list[str]:
    """Run Sphinx in a process of its own, since it changes docutils and logging for good."""
    options = ["--quiet", "--no-color", "--doctree-dir", str(folder / "doctrees")]
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "sphinx", *options, folder / "draft", folder / "html"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"WORDGAMES_PARENT": str(PACKAGE.parent)},
    )
    if done.returncode:
        details = "\n".join(done.stderr.strip().splitlines()[-30:])
        raise WordGamesError(f"Sphinx could not build the book; earlier pages are kept.\n{details}")
    return done.stderr.replace(f"{folder / 'draft'}{os.sep}", "").splitlines()
