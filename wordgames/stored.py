"""The envelope of every stored file: JSON that names its format, its version and its game."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from wordgames.errors import StoredFileError
from wordgames.files import PathLike, write_atomically
from wordgames.game import Game


def write_document(path: PathLike, kind: str, version: int, game: Game, **fields: Any) -> None:
    """Gzipped if the name ends in .gz."""
    document = {"format": kind, "version": version, "game": game.identity, **fields}
    data = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
    write_atomically(path, gzip.compress(data, mtime=0) if str(path).endswith(".gz") else data)


def read_document(path: PathLike, kind: str, newest: int, game: Game) -> dict[str, Any]:
    """The document, if it is of this format, not too new, and made for this game and lists."""
    document = _parse(path)
    if document.get("format") != kind:
        raise StoredFileError(f"{path} is not a {kind} file.")
    version, stored = document.get("version"), document.get("game")
    if isinstance(version, int) and version > newest:
        raise StoredFileError(
            f"{path} has format version {version}, newer than this release reads ({newest}). "
            "Upgrade wordgames."
        )
    if not isinstance(version, int) or version < 1 or not isinstance(stored, dict):
        raise StoredFileError(f"{path} is damaged: it lacks its version or game. Remake it.")
    if differing := [key for key, value in game.identity.items() if stored.get(key) != value]:
        raise StoredFileError(
            f"{path} was made for another game or word list (different {', '.join(differing)})."
        )
    return document


def belongs(path: Path, game: Game) -> bool:
    """Whether there is a file here for this very game and lists."""
    return path.is_file() and _parse(path).get("game") == game.identity


def _parse(path: PathLike) -> dict[str, Any]:
    try:
        data = Path(path).read_bytes()
        document = json.loads(gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data)
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error, RecursionError) as error:
        raise StoredFileError(f"{path} is damaged ({error}). Remake it.") from None
    except OSError as error:
        raise StoredFileError(f"Cannot read {path}: {error.strerror}.") from None
    return document if isinstance(document, dict) else {}
