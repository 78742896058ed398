"""From a file to text: size limits, gzip and encodings."""

import codecs
import gzip
import re
import zlib
from pathlib import Path

from wordgames.errors import WordListError
from wordgames.words.named import NAMES

LARGEST_FILE = 200_000_000
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\x7f]")
INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad\x1a]")  # the last is DOS's end-of-file mark
DOCUMENT = re.compile(r"\s*(%pdf|\{\\rtf|<!doctype|<html|<\?xml)", re.IGNORECASE)
# Rarer encodings are left out, because a short list fits one of them by chance.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("iso8859-2", "iso8859-7", "koi8-r", "koi8-u", "mac-roman", "cp850"),
    *("cp874", "cp932", "cp949", "gb18030", "big5"),
)


def too_large(path: Path, limit: str) -> WordListError:
    """Return the error for a file that is over a limit."""
    return WordListError(f"{path} is over the limit of {limit}. Shorten it.")


def check_size(path: Path, size: int, when: str = "") -> None:
    """Refuse a file of too many bytes."""
    if size > LARGEST_FILE:
        raise too_large(path, f"{LARGEST_FILE / 1e6:g} MB{when}")


def unknown_format(path: Path, cause: str = "is not in a format that can be read") -> WordListError:
    """Return the error for a file that is in none of our formats."""
    return WordListError(
        f"{path} {cause}. The formats are plain text, "
        "CSV, xlsx, Markdown, JSON, and lists in Python or JavaScript. "
        "If it is zipped, unzip it. Otherwise put one word on each line of a text file."
    )


def read_bytes(path: Path) -> tuple[bytes, list[str]]:
    """Return the file's bytes, and a note if they had to be unzipped."""
    try:
        with path.open("rb") as file:
            zipped = file.peek(2)[:2] == b"\x1f\x8b"
            stream = gzip.GzipFile(fileobj=file) if zipped else file
            data = bytearray()
            while len(data) <= LARGEST_FILE and (piece := stream.read(1_000_000)):
                data += piece
    except FileNotFoundError:
        raise WordListError(
            f"There is no file {path}. Give a file's path or one of: {', '.join(NAMES)}."
        ) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise WordListError(f"{path} is a damaged gzip file ({error}). Get it again.") from None
    except OSError as error:
        raise WordListError(
            f"Cannot read {path}: {error.strerror}. Give the path of a readable file."
        ) from None
    check_size(path, len(data), " once unzipped" if zipped else "")
    return bytes(data), ["gzip"] if zipped else []


def decode(path: Path, data: bytes, encoding: str | None) -> tuple[str, str]:
    """Return the text, and the name of its encoding."""
    import chardet

    if encoding is None:
        detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
        encoding = detected["encoding"]
    if encoding is None:
        raise unknown_format(path, "is not in a format that can be read, or needs --encoding")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise WordListError(f"There is no encoding {encoding!r}. Try utf-8 or cp1252.") from None
    except UnicodeError:
        raise WordListError(
            f"{path} is not valid {encoding} text. Name its encoding, or save it as UTF-8."
        ) from None
    if CONTROL.search(text) or DOCUMENT.match(text):
        raise unknown_format(path)
    return text, codecs.lookup(encoding).name.removesuffix("-sig")
