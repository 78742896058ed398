"""Where the project's files are, and how they are written."""

import csv
import io
import os
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from wordgames.errors import WordGamesError

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds data/ and notebooks/ inside the package; a checkout holds them beside it.
INSTALLED = (PACKAGE / "data").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parent
DATA = ROOT / "data"
NOTEBOOKS = ROOT / "notebooks"
CACHE = platformdirs.user_cache_path("wordgames")

PathLike = str | os.PathLike[str]


def write_atomically(path: PathLike, content: str | bytes) -> None:
    """Replace `path`, or what it links to, in one step: a failure leaves the old file whole."""
    data = content.encode() if isinstance(content, str) else content
    with _draft_of(path) as (draft, real):
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)


def check_writable(path: PathLike) -> None:
    """Fail now, rather than after the long job whose result is to go there."""
    with _draft_of(path):
        pass


@contextmanager
def _draft_of(path: PathLike) -> Iterator[tuple[Path, Path]]:
    """Yield the path of a draft, and the real file that it may replace.

    The draft is in a temporary folder beside the real file. It is not itself a temporary file,
    because only its owner could read one of those. An error names the path as it was given.
    """
    real = Path(os.path.realpath(path))
    try:
        with suppress(FileExistsError):  # a file in the folder's place fails below, more clearly
            real.parent.mkdir(parents=True, exist_ok=True)
        _check_is_replaceable(path)
        with tempfile.TemporaryDirectory(prefix=".", suffix=".part", dir=real.parent) as folder:
            yield Path(folder, "draft"), real
    except OSError as error:
        raise WordGamesError(f"Cannot write {path}: {error.strerror}.") from error


def _check_is_replaceable(path: PathLike) -> None:
    try:
        mode = Path(path).stat().st_mode
    except FileNotFoundError:
        return
    if stat.S_ISDIR(mode):
        raise WordGamesError(f"Cannot write {path}: it is a folder.")
    if not stat.S_ISREG(mode) or not os.access(path, os.W_OK):
        raise WordGamesError(f"Cannot write {path}: it is not a writable file.")


def write_csv(path: PathLike, header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Write a table for Excel: a BOM marks it as UTF-8, and text never becomes a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in [header, *rows]:
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    write_atomically(path, text.getvalue().encode("utf-8-sig"))


def _as_text(cell: str) -> str:
    formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    if formula or cell.lower() in ("true", "false"):
        return f"'{cell}"
    return cell
