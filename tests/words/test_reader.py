"""Users' word lists, in the forms that people save them."""

import contextlib
import csv
import gzip
import io
import json
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordgames as wg
from wordgames.errors import WordListError
from wordgames.words.reading import decoding, formats
from wordgames.words.reading.cells import names_words

SAMPLES = Path(__file__).parents[3] / "shared"
DEBIAN = Path("/usr/share/dict")


def table(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n", **options).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def lines(pattern, words):
    return "".join(pattern.format(w=w, n=n) + "\n" for n, w in enumerate(words, 1))


FORMS = {
    "plain": lambda ws: lines("{w}", ws),
    "padded, with blank lines": lambda ws: lines("\t {w}  \n", ws),
    "title": lambda ws: "Week 4 spellings\n" + lines("{w}", ws),
    "title set apart": lambda ws: "Animals\n\n" + lines("{w}", ws),
    "comments": lambda ws: "# mine\n" + lines("{w}  # number {n}", ws),
    "numbered": lambda ws: lines("{n}. {w}", ws),
    "bullets": lambda ws: lines("- {w}", ws),
    "quoted": lambda ws: lines('"{w}"', ws),
    "counts": lambda ws: lines("{w} {n}", ws),
    "counts first": lambda ws: lines("   {n} {w}", ws),
    "titled counts": lambda ws: "Counts from my own corpus\n" + lines("{w} {n}", ws),
    "definitions": lambda ws: lines("{w} a kind of thing, number {n} [n -S]", ws),
    "titled definitions": lambda ws: "Club List\n" + lines("{w} a thing; a kind [n]", ws),
    "dashed definitions": lambda ws: lines("{w} - a kind of thing", ws),
    "colon definitions": lambda ws: lines("{w}: a kind of thing, or another", ws),
    "counts and a last remark": lambda ws: lines("{w} {n}", ws) + "End of the list\n",
    "two titles": lambda ws: "Class 4B\nMy class, spring term\nword,n\n" + lines("{w},{n}", ws),
    "python": lambda ws: f"words = {ws}\n",
    "one line": " ".join,
    "commas": ", ".join,
    "trailing commas": lambda ws: lines("{w},", ws),
    "csv": lambda ws: table([["id", "Word", "kind"], *([n, w, "noun"] for n, w in enumerate(ws))]),
    "csv with any heading": lambda ws: table([["token", "n"], *([w, 7] for w in ws)]),
    "csv all quoted": lambda ws: table([[w, "a, b"] for w in ws], quoting=csv.QUOTE_ALL),
    "semicolons": lambda ws: table([["My list", ""], ["", ""], *([w, "0,5"] for w in ws)], ";"),
    "declared separator": lambda ws: "sep=!\n" + table([[w, 3] for w in ws], "!"),
    "pipes": lambda ws: table([[3, w] for w in ws], "|"),
    "tsv": lambda ws: table([[w, "what it means"] for w in ws], "\t"),
    "totalled": lambda ws: table([*([w, 2] for w in ws), ["Total", 2 * len(ws)]]),
    "hunspell": lambda ws: f"{len(ws)}\n" + lines("{w}/SM po:noun", ws),
    "json array": json.dumps,
    "json counts": lambda ws: json.dumps(dict.fromkeys(ws, 1), indent=1),
    "json definitions": lambda ws: json.dumps({w: ["a kind of thing"] for w in ws}),
    "json nested": lambda ws: json.dumps({"name": "mine", "data": {"list": ws}}),
    "json records": lambda ws: json.dumps([{"word": w, "pos": "noun"} for w in ws]),
    "json pairs": lambda ws: json.dumps([[w, 1] for w in ws]),
    "json lines": lambda ws: "\n".join(json.dumps({"text": w, "n": 1}) for w in ws),
}
ALPHABETS = [
    "abcdefghijklmnopqrstuvwxyz",
    "aeinrstäöüß",
    "aeilrséèçœ",
    "абвгдежзийкл",
    "αβγδεζηθάέ",
]
WORD_LISTS = st.sampled_from(ALPHABETS).flatmap(
    lambda letters: st.lists(
        st.text(letters, min_size=2, max_size=9).filter(lambda w: not names_words(w)),
        min_size=4,
        max_size=25,
        unique=True,
    )
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def read(content, name="list.txt", **options):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return wg.load_words(folder / name, **options)

    return read


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=10, deadline=None)
@given(
    words=WORD_LISTS,
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    normal=st.sampled_from(["NFC", "NFD"]),
    zipped=st.booleans(),
)
def test_every_form_reads_back(read, form, words, encoding, ending, normal, zipped):
    text = FORMS[form]([unicodedata.normalize(normal, word) for word in words])
    data = text.replace("\n", ending).encode(encoding)
    # With no .aff file, the stems of a dictionary that is not ASCII are read only on request.
    column = 1 if form == "hunspell" else None
    assert read(gzip.compress(data) if zipped else data, column=column) == sorted(words)


@settings(max_examples=5, deadline=None)
@given(words=WORD_LISTS)
def test_workbooks_read_back(read, words):
    rows = [["Spellings"], [], [None, "No.", "Word"], *([None, n, w] for n, w in enumerate(words))]
    assert read(workbook(Empty=[], Week=rows), "list.xlsx") == sorted(words)


@settings(max_examples=200, deadline=None)
@given(
    st.binary(max_size=60)
    | st.text(max_size=60).map(lambda text: text.encode("utf-8", "replace"))
    | st.text('ab ,;\t\n"#/1[]{}:=-', max_size=40).map(str.encode)
    | st.sampled_from([b"PK\x03\x04", b"\x1f\x8b", b"\xff\xfe"]).flatmap(
        lambda magic: st.binary(max_size=30).map(magic.__add__)
    )
    | st.recursive(
        st.none() | st.integers() | st.text("ab1", max_size=2),
        lambda inner: st.lists(inner) | st.dictionaries(st.text("ab1", max_size=2), inner),
        max_leaves=8,
    ).map(lambda value: json.dumps(value).encode()),
    st.sampled_from([None, None, 2, "a", "all"]),
)
def test_any_bytes_give_words_or_our_error(read, data, column):
    with contextlib.suppress(WordListError):
        words = read(data, column=column)
        assert words and words == sorted(set(words)) and all(map(str.isalpha, words))


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the outside samples are not part of a clone")
@pytest.mark.parametrize("folder", ["inputs", "harder-inputs"])
def test_outside_samples(folder):
    causes = {
        "empty.txt": "no words",
        "not-text.txt": "not in a format",
        "two-word-columns.csv": "--column 1 .*'english'.*--column 2 .*'german'",
        "french-english.xlsx": "--column French .*--column English",
        "ta.txt": "script is not supported",
    }
    expected = json.loads((SAMPLES / folder / "expected.json").read_text("utf-8"))
    for name, result in expected.items():
        path = SAMPLES / folder / name
        if name in causes:
            with pytest.raises(WordListError, match=f"(?s){causes[name]}"):
                wg.load_words(path)
        elif name in ("weeks-ragged.xlsx", "word-word.xlsx", "weeks-sheets.xlsx", "two-arrays.js"):
            with pytest.raises(WordListError, match="--column all"):
                wg.load_words(path)
            assert wg.load_words(path, column="all") == result["words"], name
        else:
            assert wg.load_words(path) == (result if isinstance(result, list) else result["words"])


@pytest.mark.parametrize(
    ("name", "letter", "encodings"),
    [
        ("ngerman", "ß", ["cp1252"]),
        ("spanish", "ñ", ["latin-1"]),
        ("french", "ç", ["cp1252"]),
        ("swedish", "å", ["utf-16-le"]),
        ("ukrainian", "ї", ["cp1251", "koi8_u", "utf-16-be"]),
    ],
)
def test_debians_lists(read, name, letter, encodings):
    if not (DEBIAN / name).is_file():
        pytest.skip(f"Debian's {name} word list is not installed")
    entries = (DEBIAN / name).read_bytes().splitlines()
    entries = entries[:: len(entries) // 3000]
    some = read(b"\n".join(entries))
    assert letter in "".join(some) and len(some) > 0.9 * len(entries)
    for encoding in encodings:
        assert read("\n".join(some).encode(encoding)) == some


@pytest.mark.skipif(not (DEBIAN / "swedish").is_file(), reason="Debian's wswedish is not installed")
def test_a_whole_dictionary_is_read_without_a_question():
    words = wg.load_words(DEBIAN / "swedish")
    assert "smörgås" in words and len(words) > 100_000


def test_definitions_for_only_some_words(read):
    assert read("FIG a fruit\nFIGS\nYAM tuber\nYAMS\nZOO\n") == [
        "fig",
        "figs",
        "yam",
        "yams",
        "zoo",
    ]


def test_latin_1_in_a_short_list(read):
    assert read("Año\r\nniño\r\ncafé\r\n".encode("latin-1")) == ["año", "café", "niño"]


def test_the_encoding_is_named_and_can_be_overridden(read):
    data = "кот\nдом\nлес\n".encode("cp1251")
    assert read(data) == ["дом", "кот", "лес"] and "(cp1251, " in read(data).how_read
    assert read(data, encoding="cp1252") == ["äîì", "êîò", "ëåñ"]


def test_the_whole_file_decides_its_encoding(read):
    assert read(("apple\n" * 60_000 + "crème\nété\n").encode("cp1252")) == ["apple", "crème", "été"]


def test_one_accent_does_not_suggest_a_rare_encoding(read):
    assert "naïve" in read(
        lines("{w}", [*wg.load_words("common")[::999], "naïve"]).encode("cp1252")
    )


def test_one_line_says_how_a_file_was_read(read, tmp_path):
    words = read("Rank,Word,Uses\n1,yam,90\n2,kale,7\n3,fig,2\n")
    assert words.how_read.endswith(
        "(ascii, column 'Word', counts from column 'Uses', first 'yam', last 'fig'); "
        "skipped 1 heading ('Rank Word Uses')."
    )
    assert words.of_length(3).without("fig").how_read == words.how_read
    assert wg.load_words("common").how_read == ""
    (tmp_path / "used.txt").write_text("crane\nslate\n")
    assert "used.txt (" in wg.load_words("common", without=tmp_path / "used.txt").how_read


def test_the_report_accounts_for_every_entry(read):
    words = read("My list, by me\n# note\nParis\nfig\nFIG\nit's\nice cream\nyam\npea\nbean\n")
    assert words == ["bean", "fig", "paris", "pea", "yam"]
    assert dict(words.skipped) == {
        "# note": "comment",
        "My list, by me": "title",
        "FIG": "repeated",
        "it's": "not only letters",
        "ice cream": "not a single word",
    }
    assert "5 words" in words.report and "1 not only letters" in words.report
    assert "\n" not in words.report


def test_options(read):
    assert read("Paris\nété\nfig\n", drop_capitalised=True, fold_accents=True) == ["ete", "fig"]
    two = "english,german\nfig,feige\nyam,yams\n"
    assert read(two, column="German") == ["feige", "yams"]
    assert read("fig,feige\nyam,yams\n", column=1) == ["fig", "yam"]
    assert read("pea fig yam\nbean\nnut date\n", column="all")[:3] == ["bean", "date", "fig"]
    assert read(workbook(A=[["fig"]], B=[["yam"]]), column="B") == ["yam"]
    assert read('{"easy": ["fig"], "hard": ["yam"]}', column="hard") == ["yam"]
    assert read("word\nyam\nfig\nbean\n", "list.csv") == ["bean", "fig", "yam"]
    assert read("fig\nword\nyam\n") == ["fig", "word", "yam"]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "holds no words"),
        ("12\n34\n", {}, "holds no words; skipped 2"),
        (bytes(range(256)), {}, "not in a format .* one word on each line"),
        ("fig\nyam\n", {"length": 5}, "no word of length 5. Choose one of: 3"),
        ("FIG\nYAM\n", {"drop_capitalised": True}, "Keep the capitalised"),
        ("fig,feige\nyam,yams\n", {}, "--column 1 .*'fig'.*\n.*--column 2 .*'feige'"),
        ("fig,1\nyam,2\n", {"column": "verb"}, "no column 'verb'"),
        ("pea fig yam\nbean oat\nnut date kale\n", {}, "single words.* --column all"),
        ('{"easy": ["fig"], "hard": ["yam"]}', {}, "--column easy .*\\n.*--column hard"),
        ('["fig", "yam"', {}, "not valid JSON"),
        ('fig,1\n"yam,2\npea,3\n', {}, "never closed"),
        (gzip.compress(b"fig\n" * 99, mtime=0)[:-9], {}, "damaged gzip"),
        ("père\n".encode("latin-1"), {"encoding": "utf-8"}, "not valid utf-8"),
        ("fig", {"encoding": "klingon"}, "no encoding"),
        (workbook(A=[["fig"]], B=[["yam"]]), {}, "--column A .*\\n.*--column B"),
    ],
    ids=range(15),
)
def test_errors_name_the_cause(read, content, options, message):
    with pytest.raises(WordListError, match=message):
        read(content, **options)


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(WordListError, match=r"no file .*scowl, common"):
        wg.load_words("scrowl")
    with pytest.raises(WordListError, match="Cannot read"):
        wg.load_words(tmp_path)


def test_limits(read, monkeypatch):
    assert read("fig\n" + "a" * 101).skipped[0].reason == "over 100 letters"
    monkeypatch.setattr(formats, "MOST_WORDS", 10)
    with pytest.raises(WordListError, match="limit of 10 entries"):
        read("fig " * 11)
    monkeypatch.setattr(decoding, "LARGEST_FILE", 1000)
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet", "a" * 5000)
    for data, when in [
        (b"a" * 1001, ""),
        (gzip.compress(b"a" * 5000), "unzip"),
        (bomb.getvalue(), "unzip"),
    ]:
        with pytest.raises(WordListError, match=f"over the limit of .* MB.*{when}"):
            read(data)
