"""Where the project's files are, and how they are written."""

import csv
import io
import os
import platform
import re
import secrets
import time
import zlib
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

# A file is written as a draft, whose name holds a mark of this computer and the writer's process.
HOST = f"{zlib.crc32(platform.node().encode()):08x}"
DRAFT = re.compile(r"\.[0-9a-f]{12}(?:-(?P<host>[0-9a-f]{8})-(?P<pid>[0-9]{1,9}))?\.part")
STALE_SECONDS = 3600

PathLike = str | os.PathLike[str]


def write_atomically(path: PathLike, content: str | bytes) -> None:
    """Replace `path`, or what it links to, in one step: a failure leaves the old file whole."""
    with _draft_of(path) as (draft, real):
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(real)


def check_writable(path: PathLike) -> None:
    """Fail now, rather than after the long job whose result is to go there."""
    with _draft_of(path):
        pass


@contextmanager
def _draft_of(path: PathLike) -> Iterator[tuple[Path, Path]]:
    """Yield a new empty file beside the real one, and the real one.

    An error names the path as it was given.
    """
    real = Path(os.path.realpath(path))
    draft = real.parent / f".{secrets.token_hex(6)}-{HOST}-{os.getpid()}.part"
    try:
        with suppress(FileExistsError):  # a file in the folder's place fails below, more clearly
            real.parent.mkdir(parents=True, exist_ok=True)
        _clear_stale_drafts(real.parent)
        mode = 0o666
        with suppress(FileNotFoundError):
            mode = Path(path).stat().st_mode
            if not (real.is_file() and os.access(real, os.W_OK)):
                raise OSError(0, "it is a folder" if real.is_dir() else "it is not a writable file")
        draft.touch(mode & 0o777, exist_ok=False)
        try:
            yield draft, real
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise WordGamesError(f"Cannot write {path}: {error.strerror}.") from error


def _clear_stale_drafts(folder: Path) -> None:
    """Delete what killed saves have left: drafts whose writer is dead, or that are an hour old."""
    with suppress(OSError):  # another process may be clearing them too
        for draft in folder.glob(".*.part"):
            if name := DRAFT.fullmatch(draft.name):
                import psutil

                dead = name["host"] == HOST and not psutil.pid_exists(int(name["pid"]))
                if dead or time.time() - draft.stat().st_mtime > STALE_SECONDS:
                    draft.unlink()


def write_csv(path: PathLike, header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Write a table for Excel: a BOM marks it as UTF-8, and text never becomes a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row]
        for row in [header, *rows]
    )
    write_atomically(path, text.getvalue().encode("utf-8-sig"))


def _as_text(cell: str) -> str:
    formula = cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if formula or cell.lower() in ("true", "false") else cell
