"""The envelope of every stored file: JSON that names its format, its version and its game."""

import codecs
import gzip
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wordgames._util.files import PathLike, check_writable, write_atomically
from wordgames.errors import StoredFileError
from wordgames.game import Game, checksum

BOMS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
HEADER = re.compile(r'{\s*"format":\s*"(.+?)"(,\s*"version":\s*\d+,\s*"game":\s*)?')
LARGEST = 100_000_000  # bytes of JSON; a tree of 30,000 words takes about 1,000,000
# The last version of each format that may have no checksum.
UNCHECKED = {
    "wordgames-tree": 2, "wordgames-ranking": 2, "wordgames-tally": 1, "wordgames-equilibrium": 1,
}  # fmt: skip


def write_document(path: PathLike, kind: str, version: int, game: Game, **fields: Any) -> None:
    """Write the fields as JSON with a checksum, gzipped if the name ends in .gz."""
    check_replaceable(path, kind, game)
    document = {"format": kind, "version": version, "game": game.identity, **fields}
    document["checksum"] = _checksum(document)
    data = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
    write_atomically(path, gzip.compress(data, mtime=0) if str(path).endswith(".gz") else data)


def _checksum(document: dict[str, Any]) -> str:
    """Sum up all but the trees, which are large and can be checked by replaying them."""
    fields = (item for item in document.items() if item[0] not in ("checksum", "root", "guesser"))
    return checksum(map(json.dumps, fields))[:16]


def check_replaceable(path: PathLike, kind: str, game: Game | None = None) -> None:
    """Refuse a path that cannot be written, or that holds another kind of file or another game."""
    check_writable(path)
    if not Path(path).exists() or not Path(path).stat().st_size:
        return
    found, stored = _header(path)
    if found != kind:
        raise StoredFileError(f"{path} exists and is not a {kind} file. Choose another name.")
    # A file of ours that is too damaged to name its game may be remade.
    if game and isinstance(stored, dict) and (differing := _differences(stored, game)):
        raise StoredFileError(
            f"{path} exists and was made for another game or word list (different {differing}). "
            "Choose another name, or delete it."
        )


def read_document(path: PathLike, kind: str, newest: int, game: Game) -> dict[str, Any]:
    """Read a file, which must be whole, of this format, not too new, and made for this game."""
    return check_document(parse_document(path), path, kind, newest, game)


def check_document(
    document: dict[str, Any], path: PathLike, kind: str, newest: int, game: Game | None
) -> dict[str, Any]:
    """Make the checks of `read_document`, and return the document."""
    if document.get("format") != kind:
        raise StoredFileError(f"{path} is not a {kind} file.")
    version = document.get("version")
    stored = document.get("game")
    if isinstance(version, int) and version > newest:
        raise StoredFileError(
            f"{path} has format version {version}, newer than this release reads ({newest}). "
            "Upgrade wordgames."
        )
    if not isinstance(version, int) or version < 1 or not isinstance(stored, dict):
        raise StoredFileError(f"{path} is damaged: it lacks its version or game. Remake it.")
    if game and (differing := _differences(stored, game)):
        raise StoredFileError(
            f"{path} was made for another game or word list (different {differing})."
        )
    checked = "checksum" in document or version > UNCHECKED.get(kind, 0)
    if checked and document.get("checksum") != _checksum(document):
        raise StoredFileError(
            f"{path} is damaged: it has changed since it was saved. Move it away and remake it."
        )
    return document


def _differences(stored: dict[str, Any], game: Game) -> str:
    identity = json.loads(json.dumps(game.identity))  # as a file holds it: tuples become lists
    return ", ".join(key for key, value in identity.items() if stored.get(key) != value)


def belongs(path: Path, game: Game) -> bool:
    """Return True if the file exists and names this game and its lists. Only its start is read."""
    return (
        path.is_file() and (_header(path)[1] or parse_document(path).get("game")) == game.identity
    )


def _header(path: PathLike) -> tuple[Any, Any]:
    """Return a file's format and game, with None for what cannot be read."""
    kind = None
    with suppress(StoredFileError), _reading(path):
        if header := HEADER.match(_read(path, 2000).decode(errors="replace")):
            kind = header[1]
            return kind, json.JSONDecoder().raw_decode(header.string, header.end())[0]
    with suppress(StoredFileError):  # another program may have laid it out differently
        document = parse_document(path)
        return document.get("format"), document.get("game")
    return kind, None


def _read(path: PathLike, most: int) -> bytes:
    with Path(path).open("rb") as file:
        return (gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file).read(most)


@contextmanager
def _reading(path: PathLike) -> Iterator[None]:
    """Turn whatever goes wrong in reading a file into an error that names it."""
    try:
        yield
    except MemoryError:
        raise StoredFileError(f"{path} unpacks to more than any tree or result needs.") from None
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error, RecursionError) as error:
        raise StoredFileError(f"{path} is damaged ({error}). Remake it.") from None
    except OSError as error:
        raise StoredFileError(f"Cannot read {path}: {error.strerror}.") from None


def read_text(path: PathLike) -> str:
    """Read a stored file's text, unzipping it if need be."""
    with _reading(path):
        if len(data := _read(path, LARGEST)) == LARGEST:
            raise MemoryError
        return data.decode("utf-16" if data.startswith(BOMS) else "utf-8-sig")


def parse_document(path: PathLike, text: str | None = None) -> dict[str, Any]:
    """Parse a stored file, or its `text` if that has been read already."""
    text = text or read_text(path)
    with _reading(path):
        document = json.loads(text)
    return document if isinstance(document, dict) else {}
