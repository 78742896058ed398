"""From a file to text: size limits, gzip and encodings."""

import codecs
import gzip
import re
import unicodedata
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path

from wordgames.errors import WordListError
from wordgames.words.named import NAMES

LARGEST_FILE = 200_000_000
BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\x7f]")
# The accented letters of each language, by the encodings that are used for it.
WESTERN = ("äöüßé", "àâæçéèêëîïôœùûüÿ", "áéíñóúü", "áâãàçéêíóôõúü", "àèéìíîòóùú", "åäöéüà",
           "æøåéèêóòôü", "àçéèíïòóúü", "áéèêëíïóöúüç", "áðéíóúýþæöø", "äöõüšž")  # fmt: skip
CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
LATIN = {"cp1252": WESTERN, "cp1254": ("çğıöşüâîû",), "cp1250": CENTRAL, "iso8859_2": CENTRAL,
         "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"), "mac_roman": WESTERN}  # fmt: skip
OTHER_SCRIPTS = ["cp1251", "koi8_r", "koi8_u", "cp1253", "iso8859_7", "cp1255", "cp1256"]


def too_large(path: Path, unzipped: bool = False) -> WordListError:
    when = " once unzipped" if unzipped else ""
    return WordListError(
        f"{path} is over the limit of {LARGEST_FILE / 1e6:g} MB{when}. Keep only the words."
    )


def not_text(path: Path) -> WordListError:
    return WordListError(
        f"{path} is not a word list in text form. Save it as text, CSV, JSON or xlsx."
    )


def read_bytes(path: Path) -> tuple[bytes, list[str]]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise too_large(path)
        with path.open("rb") as file:
            zipped = file.peek(2)[:2] == b"\x1f\x8b"
            data = (gzip.GzipFile(fileobj=file) if zipped else file).read(LARGEST_FILE + 1)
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
    if len(data) > LARGEST_FILE:
        raise too_large(path, zipped)
    return data, ["gzip"] if zipped else []


def decode(path: Path, data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    encoding = encoding or _detect(path, data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise WordListError(f"There is no encoding {encoding!r}. Try utf-8 or cp1252.") from None
    except UnicodeError:
        raise WordListError(
            f"{path} is not valid {encoding} text. Name its encoding, or save it as UTF-8."
        ) from None
    text = text.rstrip("\x00\x1a")  # padding, and the end-of-file mark of DOS
    if CONTROL.search(text) or text.startswith(("%PDF", "{\\rtf")):
        raise not_text(path)
    return text, encoding.removesuffix("-sig")


def _detect(path: Path, data: bytes) -> str:
    for bom, encoding in BOMS.items():
        if data.startswith(bom):
            return encoding
    if CONTROL.search(data.rstrip(b"\x00\x1a").decode("latin-1")):
        # Without a BOM, UTF-16 shows in its high bytes, which one alphabet barely varies.
        for encoding, high in (("utf-16-le", data[1:4000:2]), ("utf-16-be", data[:4000:2])):
            if len(data) % 2 == 0 and sum(byte < 7 for byte in high) > 0.9 * len(high):
                return encoding
        raise not_text(path)
    try:
        data.decode("utf-8")
    except UnicodeError:
        return _legacy_encoding(path, data)
    return "utf-8"


def _legacy_encoding(path: Path, data: bytes) -> str:
    lines = [line for line in data.splitlines() if not line.isascii()]
    if sum("\ufffd" not in line.decode("utf-8", "replace") for line in lines) > len(lines) / 2:
        raise WordListError(f"{path} mixes UTF-8 with another encoding. Save it all as UTF-8.")
    with suppress(OSError):  # hunspell declares the encoding in a second file
        affixes = path.with_suffix(".aff").read_bytes()
        if declared := re.search(rb"^SET\s+(?:microsoft-)?([\w-]+)", affixes, re.M):
            return declared[1].decode()
    sample = b"\n".join(lines[:: len(lines) // 5000 + 1])[:200_000]
    texts = {encoding: sample.decode(encoding, "replace") for encoding in LATIN}
    fits = {texts[name]: name for name in reversed(LATIN) if _spells(texts[name], LATIN[name])}
    likely = list(reversed(fits.values()))
    # Western text often fits a central language too; Turkish alone can pass for western.
    if "cp1252" in likely and "cp1254" not in likely:
        return "cp1252"
    if len(likely) == 1 and len(lines) >= 20:
        return likely[0]
    if not likely:
        from charset_normalizer import from_bytes

        matches = list(from_bytes(sample, cp_isolation=OTHER_SCRIPTS))
        mostly_foreign = 2 * sum(byte > 127 for byte in sample) > len(sample)
        if matches and mostly_foreign and len(sample) > 1000 and matches[0].coherence > 0.3:
            return matches[0].encoding
        likely = [match.encoding for match in matches if mostly_foreign] or list(LATIN)
    few = b" ".join(b" ".join(lines[:4]).split())[:50]
    readings = [f"\n  --encoding {name}  gives {few.decode(name, 'replace')!r}" for name in likely]
    raise WordListError(
        f"The encoding of {path} is ambiguous. Save it as UTF-8, or name the encoding with "
        f"--encoding (encoding= in Python):{''.join(readings)}"
    )


def _spells(text: str, languages: tuple[str, ...]) -> bool:
    """Whether one language has all these letters. Detectors misjudge lists in Latin letters."""
    letters = Counter(c for c in text.lower() if c.isalpha())
    foreign = {c: n for c, n in letters.items() if not c.isascii()}
    symbols_in_words = [
        c
        for c in re.findall(r"(?<=\w)[^\w\x00-\x7f](?=\w)|[¹²³¼½¾\ufffd]", text)
        if c not in "’‘\xa0\xad–—·" and unicodedata.category(c) != "Zs"
    ]
    accented = sum(foreign.values())
    covered = max(sum(foreign.get(c, 0) for c in language) for language in languages)
    return (
        accented <= 0.7 * letters.total()
        and len(symbols_in_words) <= accented / 50
        and covered >= 0.98 * accented
    )
