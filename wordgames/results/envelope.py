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
from wordgames.results.rules import same_rules

Document = dict[str, Any]

# The newest version of each kind of file. Its format is called "wordgames-" and the kind.
NEWEST = {"tree": 3, "ranking": 4, "tally": 2, "equilibrium": 3, "order": 1}
# The first version in which the checksum is required.
CHECKED_FROM = {"tree": 3, "ranking": 3, "tally": 2, "equilibrium": 2, "order": 1}
# What reading the fields of a damaged file may raise.
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)

GZIP_START = b"\x1f\x8b"
UTF_16_STARTS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
HEADER = re.compile(r'{\s*"format":\s*"(.+?)"(,\s*"version":\s*\d+,\s*"game":\s*)?')
LARGEST = 100_000_000  # bytes of JSON; a tree of 30,000 words takes about 1,000,000


def write_document(
    path: PathLike, kind: str, game: Game, fields: Document, version: int | None = None
) -> None:
    """Write the fields as JSON with a checksum, gzipped if the name ends in .gz.

    This replaces any file, so call `check_replaceable` first.
    """
    document = {
        "format": f"wordgames-{kind}",
        "version": version or NEWEST[kind],
        "game": game.identity,
        **fields,
    }
    document["checksum"] = _checksum(document)
    data = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
    if str(path).endswith(".gz"):
        data = gzip.compress(data, mtime=0)
    write_atomically(path, data)


def _checksum(document: Document) -> str:
    """Sum up all but the trees, which are large and can be checked by replaying them."""
    fields = (item for item in document.items() if item[0] not in ("checksum", "root", "guesser"))
    return checksum(map(json.dumps, fields))[:16]


def check_replaceable(path: PathLike, kind: str, game: Game | None = None) -> None:
    """Refuse a path that cannot be written, or that holds something which a save would destroy.

    Parameters
    ----------
    path : str or Path
        Where a result is to be saved.
    kind : {"tree", "ranking", "equilibrium", "tally", "order"}
        Only a file of this kind may be replaced.
    game : Game, optional
        Only a file that was made for this game, its lists and its rules may be replaced.

    Examples
    --------
    >>> import wordgames as wg
    >>> from wordgames.results import check_replaceable
    >>> check_replaceable("a-new-name.json", "tree", wg.Permutle())
    """
    check_writable(path)
    if is_empty(path):
        return
    found, stored = _header(path)
    if found != f"wordgames-{kind}":
        raise StoredFileError(
            f"{path} exists and is not a wordgames-{kind} file. Choose another name."
        )
    # A file of ours that is too damaged to name its game or its rules may be remade.
    if game is None or not isinstance(stored, dict):
        return
    differing = differences(stored, game)
    if not differing:
        with suppress(*DAMAGE):
            differing = "" if same_rules(parse_document(path), game) else "rules"
    if differing:
        raise StoredFileError(
            f"{path} exists and was made for another game or word list (different {differing}). "
            "Choose another name, or delete it."
        )


def is_empty(path: PathLike) -> bool:
    """Return True if there is no such file, or nothing in it."""
    return not Path(path).exists() or Path(path).stat().st_size == 0


def read_document(path: PathLike, kind: str, game: Game) -> Document:
    """Read a file, which must be whole, of this kind, not too new, and made for this game."""
    document = parse_document(path)
    check_format(document, path, kind)
    check_lists(document, path, game)
    check_whole(document, path, kind)
    check_rules(document, path, game)
    return document


def check_format(document: Document, path: PathLike, kind: str) -> None:
    """Refuse a file of another kind, or of a version that this release cannot read."""
    if document.get("format") != f"wordgames-{kind}":
        raise StoredFileError(f"{path} is not a wordgames-{kind} file.")
    version = document.get("version")
    if isinstance(version, int) and version > NEWEST[kind]:
        raise StoredFileError(
            f"{path} has format version {version}, newer than this release reads ({NEWEST[kind]}). "
            "Upgrade wordgames."
        )
    if not isinstance(version, int) or version < 1 or not isinstance(document.get("game"), dict):
        raise StoredFileError(f"{path} is damaged: it lacks its version or game. Remake it.")


def check_lists(document: Document, path: PathLike, game: Game) -> None:
    """Refuse a file that names another game, mode or word list."""
    if differing := differences(document["game"], game):
        raise StoredFileError(
            f"{path} was made for another game or word list (different {differing})."
        )


def check_whole(document: Document, path: PathLike, kind: str) -> None:
    """Refuse a file that does not match its checksum."""
    checked = "checksum" in document or document["version"] >= CHECKED_FROM[kind]
    if checked and document.get("checksum") != _checksum(document):
        raise StoredFileError(
            f"{path} is damaged: it has changed since it was saved. Move it away and remake it."
        )


def check_rules(document: Document, path: PathLike, game: Game) -> None:
    """Refuse a file that was made for other rules under the same name."""
    if not same_rules(document, game):
        raise other_rules(path, game)


def other_rules(path: PathLike, game: Game) -> StoredFileError:
    return StoredFileError(
        f"{path} was made for another game called {game.name}, with other rules."
    )


def differences(stored: dict[str, Any], game: Game) -> str:
    """Name the parts of the game's identity in which a stored one differs."""
    identity = json.loads(json.dumps(game.identity))  # as a file holds it: tuples become lists
    return ", ".join(key for key, value in identity.items() if stored.get(key) != value)


def belongs(path: Path, game: Game) -> bool:
    """Return True if the file exists and names this game and its lists. Only its start is read."""
    if not path.is_file():
        return False
    _, stored = _header(path)
    if stored is None:
        stored = parse_document(path).get("game")  # which says what the damage is
    return bool(stored == game.identity)


def _header(path: PathLike) -> tuple[Any, Any]:
    """Return a file's format and game, with None for what cannot be read."""
    found = None
    with suppress(StoredFileError), _reading(path):
        start = _read(path, 2000).decode(errors="replace")
        if header := HEADER.match(start):
            found = header[1]
            game, _ = json.JSONDecoder().raw_decode(start, header.end())
            return found, game
    with suppress(StoredFileError):  # another program may have laid it out differently
        document = parse_document(path)
        return document.get("format"), document.get("game")
    return found, None


def _read(path: PathLike, most: int) -> bytes:
    with Path(path).open("rb") as file:
        if file.peek(2).startswith(GZIP_START):
            return gzip.GzipFile(fileobj=file).read(most)
        return file.read(most)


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
        data = _read(path, LARGEST)
        if len(data) == LARGEST:
            raise MemoryError
        return data.decode("utf-16" if data.startswith(UTF_16_STARTS) else "utf-8-sig")


def parse_document(path: PathLike, text: str | None = None) -> Document:
    """Parse a stored file, or its `text` if that has been read already."""
    if text is None:
        text = read_text(path)
    with _reading(path):
        document = json.loads(text)
    return document if isinstance(document, dict) else {}
