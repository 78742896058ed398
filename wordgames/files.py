"""Where the project's files are, and how they are written."""

import csv
import io
import os
import secrets
from collections.abc import Iterable
from pathlib import Path

import platformdirs

from wordgames.errors import WordGamesError

PACKAGE = Path(__file__).resolve().parent
# A wheel holds data/ and notebooks/ inside the package; a checkout holds them beside it.
INSTALLED = (PACKAGE / "data").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parent
DATA = ROOT / "data"
NOTEBOOKS = ROOT / "notebooks"
CACHE = platformdirs.user_cache_path("wordgames")

PathLike = str | os.PathLike[str]


def write_atomically(path: PathLike, content: str | bytes) -> None:
    """Replace `path` in one step, so that a failure leaves the earlier file whole."""
    path = Path(path)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise WordGamesError(f"Cannot write {path}: {error.strerror}.") from error


def check_writable(path: Path) -> None:
    """Fail now, rather than after the long job whose result is to go there."""
    if path.is_dir():
        raise WordGamesError(f"Cannot write {path}: it is a folder.")
    trial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.trial")
    write_atomically(trial, "")
    trial.unlink()


def write_csv(path: PathLike, header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Write a table for Excel: a BOM marks it as UTF-8, and text never becomes a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in [header, *rows])
    write_atomically(path, text.getvalue().encode("utf-8-sig"))


def _as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if formula or cell.lower() in ("true", "false") else cell
