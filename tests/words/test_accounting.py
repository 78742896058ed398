"""The reader accounts for all of a file: it explains each part, reports it as left out, or asks."""

import json
import re
import shlex
from pathlib import Path

import pytest
import test_reader
from test_reader import SAMPLES, lines, workbook

import wordgames as wg
from wordgames.cli import main
from wordgames.errors import WordListError

read = test_reader.read  # a fixture

HUNSPELL = Path("/usr/share/hunspell")
SORTED = ["apple", "bread", "chair", "dance", "eagle", "flame", "grape", "house"]
MIXED = ["umbrella", "fig", "because", "night", "friend", "school", "oak", "water"]


def listed(pattern, above="", below=""):
    return lambda words: above + lines(pattern, words) + below


def sentence(joint, last, above="", end="\n"):
    return lambda words: above + joint.join(words[:-1]) + last + words[-1] + end


def pairs(joint):
    return lambda words: lines("{w}", map(joint.join, zip(words[::2], words[1::2], strict=True)))


def glossary(days, meaning):
    def write(words):
        groups = {day: words[start :: len(days)] for start, day in enumerate(days)}
        return json.dumps({day: dict.fromkeys(group, meaning) for day, group in groups.items()})

    return write


EXPLAINED = {
    "psql.txt": listed(" {w}", " entry\n-------\n", "(8 rows)\n"),
    "psql table.txt": listed("  {n} | {w}", " id | term\n----+------\n", "(8 rows)\n"),
    "mysql.txt": listed("| {w} |", "+------+\n| name |\n+------+\n", "+------+\n8 rows in set\n"),
    "sqlite.txt": listed("{n}   {w}", "id  text\n--  -----\n"),
    "box.txt": listed("│ {w} │", "┌──────┐\n│ name │\n├──────┤\n", "└──────┘\n"),
    "underlined.txt": listed("{w}", "animals\n=======\n\n"),
    "titled table.txt": listed("{w},{n}", "Food\n====\nword,count\n"),
    "labelled.txt": lambda ws: f"Food:\n{', '.join(ws[:3])}\nOther:\n{', '.join(ws[3:])}\n",
    "summed.csv": listed("{w},{n}", below="total,36\n"),
    "two tables.md": lambda ws: (
        listed("| {w} | 1 |", "| Food | n |\n|-|-|\n")(ws[:4])
        + listed("| {w} | 2 |", "\n| Other | n |\n|-|-|\n")(ws[4:])
    ),
    "headed.txt": lambda words: lines("{w}", ["word", *sorted(words)]),
    "yaml.md": listed("- {w}", "---\ntitle: Week 4\ntags:\n- spelling\n- homework\n---\n"),
    "toml.md": listed("- {w}", '+++\ntags = ["school", "homework"]\n+++\n\n'),
    "hidden.md": listed("- {w}", "<!-- draft\nunseen\n-->\n"),
    "tasks.md": listed("- [x] {w}", "# Words\n"),
    "words.yaml": listed("  - {w}", "words:\n"),
    "quoted.sh": listed('  "{w}"', "declare -a fruits=(\n", ")\n"),
    "array.c": listed('  "{w}",', "const char *words[] = {\n", "};\n"),
    "slice.go": listed('\t"{w}",', "package main\n\nvar words = []string{\n", "}\n"),
    "aspell.pws": listed("{w}", "personal_ws-1.1 en 8 utf-8\n"),
    "flags.txt": listed("{w}/SM"),
    "and.txt": sentence(", ", " and "),
    "or.txt": sentence("; ", "; or ", end="."),
    "announced.txt": sentence(", ", " & ", "Week 4: ", "!"),
    "numbers.txt": listed("{w}", "3 day event\n", "4 poster\n7 up\n'tis\n"),
    "numbered.txt": listed("{n} {w}", below="9 4 poster\n"),
    "numbers.json": lambda words: json.dumps([*words, "4 poster"]),
    "empty row.csv": lambda words: lines("{w},{n}", words).replace("\n", "\n,\n", 1),
    "open table.md": lambda words: "| Item | n |\n|-|-|\n" + lines("| {w} | 1 |", words)[:-2],
    "old mac.md": listed("- {w}", "---\rtags:\r- spelling\r---\r"),
    "stray space.txt": lambda words: " " + lines("{w}", words),
}
ASKED = {
    "array.sh": listed("  {w}", "words=(\n", ")\n"),
    "flat.sh": listed("{w}", "list=(\n", ")\n"),
    "loop.sh": listed("  {w}", "fruits=(\n", ")\nfor w in ${fruits[@]}\ndo\n  echo $w\ndone\n"),
    "types.txt": listed("│ {w} │", "┌───┐\n│ name │\n│ varchar │\n├───┤\n", "└───┘\n"),
    "office.dic": listed("{w}", "OOoUserDict1\nlang: <none>\ntype: positive\ntitle: mine\n---\n"),
    "header.txt": listed("{w}", "language: english\nversion: 2\n"),
    "setting.txt": listed("{w}", "lang=en\n"),
    "source.txt": listed("{w}", below="source: dictionary\n"),
    "settings.yaml": listed("- {w}", "name: animals\nwords:\n", "author: me\n"),
    "title.txt": listed("{w}", "Things\n"),
    "markers.txt": listed("{w}", "BEGIN\n", "END\n"),
    "signed.txt": listed("{w}", below="--\nregards\n"),
    "nested.md": listed("  - {w}", "- animals\n"),
    "sections.txt": lambda ws: lines("{w}", ["food", "", *ws[:4], "", "home", "", *ws[4:]]),
    "picture.md": listed("- {w}", "![logo](a.png)\n\n"),
    "date.txt": lambda words: lines("{w}", [*words[:4], "4. July", *words[4:]]),
    "tight.txt": sentence(",", " and "),
    "last line.txt": sentence("\n", " and "),
    "sentence.json": lambda words: json.dumps({"list": sentence(", ", " and ", end="")(words)}),
    "slashes.txt": pairs("/"),
    "spaced slashes.txt": pairs(" / "),
    "one slash.txt": sentence("\n", "/"),
    "one slash.json": lambda words: json.dumps([*words[:-2], "/".join(words[-2:])]),
    "days.json": glossary(["monday", "tuesday", "wednesday", "thursday"], "a thing"),
    "topics.json": glossary(["food", "home", "other"], {"pos": "noun", "sense": "a thing"}),
    "titled.json": lambda words: json.dumps({"title": "My list", **dict.fromkeys(words, 3)}),
}


def settled(read, content, name, error):
    """The words that each option in a question gives."""
    options = re.findall(r'--(column|skip-lines) ("[^"]+"|[\w,-]*\w)(?=  |, or)', str(error))
    return [
        read(content, name, **{option.replace("-", "_"): shlex.split(value)[0]})
        for option, value in options
    ]


@pytest.mark.parametrize("name", EXPLAINED)
def test_what_surrounds_a_list_adds_no_word_and_loses_none(read, name):
    for words in (SORTED, MIXED):
        assert read(EXPLAINED[name](words), name) == sorted(words)


@pytest.mark.parametrize("name", ASKED)
def test_a_part_that_is_unlike_the_rest_is_a_question_that_an_option_settles(read, name):
    for words in (SORTED, MIXED):
        content = ASKED[name](words)
        with pytest.raises(WordListError) as error:
            read(content, name)
        assert name.endswith(".json") or re.search(r"lines? \d", str(error.value))
        assert sorted(words) in settled(read, content, name, error.value)


def test_skipping_some_lines_does_not_silence_a_doubt_about_others(read):
    with pytest.raises(WordListError, match=r"line 10 is unlike(?s:.*)--skip-lines 1,10 "):
        read(ASKED["markers.txt"](MIXED), skip_lines=1)
    words = read(ASKED["markers.txt"](MIXED), skip_lines=[1, 10])
    assert words.skipped == [("BEGIN", "on request"), ("END", "on request")]


@pytest.mark.parametrize("given", ["0", "3-1", "one", "1,,2", -1])
def test_bad_line_numbers(read, given):
    with pytest.raises(WordListError, match="as in 1-4,13"):
        read("fig\nyam\n", skip_lines=given)


@pytest.mark.parametrize("names", [["Aaron"], ["Paris", "Tokyo"]])
def test_names_that_sorting_puts_first_are_entries(read, names):
    assert len(read(lines("{w}", names + SORTED))) == len(names + SORTED)


@pytest.mark.parametrize(
    "content",
    [
        "the\t1\nhouse\t150\nwater\t212\nzebra\t4810\n",
        "apple\t1730\neagle\t3902\nhouse\t150\nthe\t1\nwater\t212\nzebra\t4810\n",
        '{"der": 1, "haus": 150, "wasser": 212}',
        "word,freq rank\nthe,1\nzebra,4810\nhouse,150\n",
        "word\tzipf_freq\nthe\t7.73\nhouse\t5.71\nzebra\t3.40\n",
        "word;frequency\nthe;7,73\nhouse;5,71\nzebra;3,4\n",
        "the 7.73\nhouse 5.71\nzebra 3.4\n",
        "the -1.2\nhouse -4.5\nzebra -9\n",
    ],
)
def test_ranks_and_logarithms_are_not_weights(read, content):
    words = read(content)
    assert words.counts == {} and "not taken as counts" in words.how_read


def test_the_column_of_counts_can_be_named(read):
    assert read("fig 1\nyam 5\npea 100\n", counts=2).counts == {"fig": 1, "yam": 5, "pea": 100}
    with pytest.raises(WordListError, match="no column 'uses' beside the words"):
        read("fig 1\nyam 5\n", counts="uses")


@pytest.mark.parametrize("count", ["about 1200", "1.2k", "<5", "n/a", "100-200"])
@pytest.mark.parametrize("heading", ["word,count\n", "\n"])
def test_a_rough_count_is_a_question(read, heading, count):
    content = f"{heading}fig,900\nyam,{count}\npea,30\noat,2\n"
    with pytest.raises(WordListError, match=r"line 3 .* 'yam' .* --counts none"):
        read(content)
    words = read(content, counts="none")
    assert words == ["fig", "oat", "pea", "yam"] and words.counts == {}


def test_a_formula_with_no_stored_value_is_reported(read):
    words = read(workbook(S=[["fig"], ['=LOWER("YAM")'], ["pea"], ["oat"]]), "list.xlsx")
    assert words == ["fig", "oat", "pea"]
    assert "1 formula with no stored value ('S!A2')" in words.how_read


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-32-be", "utf-16-le", "utf-8"])
def test_no_byte_is_trimmed_before_decoding(read, encoding):
    assert read("\ufeffДОМ\nВОЛК".encode(encoding)) == ["волк", "дом"]  # К is U+041A


def test_a_dictionarys_affix_file_gives_its_encoding_and_its_non_words(tmp_path):
    affixes = "SET ISO8859-15\nFORBIDDENWORD f\nNEEDAFFIX n\nONLYINCOMPOUND c\n"
    (tmp_path / "xx.dic").write_text("5\nšokk/A\nžanr\nwrong/f\nstem/nA\njoin/c\n", "iso8859-15")
    with pytest.raises(WordListError, match=r"line 2 needs.* Put that file beside it"):
        wg.load_words(tmp_path / "xx.dic")
    (tmp_path / "xx.aff").write_text(affixes)
    words = wg.load_words(tmp_path / "xx.dic")
    assert words == ["šokk", "žanr"]
    assert [entry for entry, _ in words.skipped] == ["wrong", "stem", "join"]
    (tmp_path / "xx.aff").write_text("SET klingon\n")
    with pytest.raises(WordListError, match="unmunch"):
        wg.load_words(tmp_path / "xx.dic")


@pytest.mark.parametrize(
    ("name", "word", "non_word"),
    [("de_DE", "weihnacht", "weinachten"), ("et_EE", "šokk", "ðokk")],
)
def test_debians_dictionaries(tmp_path, name, word, non_word):
    if not (HUNSPELL / f"{name}.dic").is_file():
        pytest.skip(f"Debian's {name} dictionary is not installed")
    entries = (HUNSPELL / f"{name}.dic").read_bytes().splitlines(keepends=True)
    some = [entry for entry in entries if re.match(b"Weih?nacht|.okk", entry)]
    (tmp_path / "some.dic").write_bytes(b"".join([entries[0], *some]))
    (tmp_path / "some.aff").write_bytes((HUNSPELL / f"{name}.aff").read_bytes())
    words = wg.load_words(tmp_path / "some.dic")
    assert word in words and non_word not in words


def test_a_list_shows_its_files_name_and_never_its_folder(tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("fig\nyam\npea\n")
    (tmp_path / "used.txt").write_text("pea\n")
    words = wg.load_words(tmp_path / "mine.txt", without=tmp_path / "used.txt")
    with pytest.raises(WordListError) as error:
        words.of_length(9)
    assert main(["words", str(tmp_path / "mine.txt")]) == 0
    for shown in (words.how_read, words.report, str(error.value), capsys.readouterr().err):
        assert "mine.txt" in shown and tmp_path.name not in shown


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the outside samples are not part of a clone")
def test_outside_samples_that_were_misread():
    counted = "apple eagle house the water zebra"
    homophones = "blew blue hear here one pair pear sea see their there won"
    for name, option, result in [
        ("query-output.txt", {}, SORTED),
        ("front-matter.md", {}, SORTED),
        ("sentence.txt", {}, SORTED),
        ("number-in-entry.txt", {}, SORTED),
        ("zipf.tsv", {}, counted.split()),
        ("ranks.tsv", {}, counted.split()),
        ("utf16-big-endian.txt", {}, ["волк", "дом", "кошка", "собака"]),
        ("shell-array.sh", {"skip_lines": "1"}, SORTED),
        ("libreoffice.dic", {"skip_lines": "2-3"}, SORTED),
        ("homophones.txt", {"column": "all"}, homophones.split()),
        ("glossary.json", {"column": "#2"}, SORTED[:4]),
        ("rough-count.csv", {"counts": "none"}, SORTED),
    ]:
        path = SAMPLES / "failing-inputs" / name
        for key, value in option.items():
            with pytest.raises(WordListError, match=f'--{key.replace("_", "-")} "?{value}'):
                wg.load_words(path)
        words = wg.load_words(path, **option)
        assert words == result and words.counts == {}, name
