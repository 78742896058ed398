"""Files that can be misread. The result is the right words or a question, never other words."""

# ruff: noqa: E501

import contextlib
import io
import json
import re
import shlex
import subprocess
import sys
import zipfile

import pytest
import test_reader
from hypothesis import given, settings
from hypothesis import strategies as st
from test_reader import lines, table, workbook

import wordgames as wg
from wordgames.errors import WordListError

read = test_reader.read  # a fixture

FIRST = ["plum", "kale", "leek", "bean", "mint", "rice"]
SECOND = ["wren", "crow", "lark", "swan", "dove", "hawk"]
BOTH = FIRST + SECOND
MEANINGS = ["a small fruit", "leaves that curl", "kin to the onion", "a seed in a pod", "a herb",
            "grain of wet fields"]  # fmt: skip
NOTICE = "Kitchen words, second list\nPut together in 2021.\n\nTERMS\n\nCopy it freely, though it comes with no\npromise\n\n====\n"


def rows(*columns):
    return [list(row) for row in zip(*columns, strict=True)]


def offers(error):
    """The options in a question, each with the number of words that it promises."""
    found = re.findall(r"--column (.+)  gives ([\d,]+)", str(error))
    return {shlex.split(option)[0]: int(count.replace(",", "")) for option, count in found}


TERMS = ["Fall"] * 6 + ["Winter"] * 6
PLAIN = {
    "terms.xlsx": (workbook(S=[["Term", "Week", "Key word"], *rows(TERMS, range(12), BOTH)]), BOTH),
    "terms.csv": (table([["Term", "Spelling word"], *rows(TERMS, BOTH)]), BOTH),
    "two headings.csv": (
        table([["When", "", "What"], ["Term", "Week", "Word"], *rows(TERMS, range(12), BOTH)]),
        BOTH,
    ),
    "blank form.xlsx": (workbook(A=rows(FIRST), B=[["Week", "Word"]]), FIRST),
    "label.txt": ("Food:\n" + lines("[ ] {w}", FIRST), FIRST),
    "wrapped.txt": ("plum, kale, leek,\nbean, mint, rice,\nwren\n", BOTH[:7]),
    "grammar.txt": (
        "noun: a naming word\nverb: a doing word\ncomma: a pause\n",
        ["noun", "verb", "comma"],
    ),
    "classes.csv": (table([["Word class", "Item"], *rows(["noun"] * 6, FIRST)]), FIRST),
    "numbered.xlsx": (workbook(S=[[f"{n}) {word}"] for n, word in enumerate(FIRST, 1)]), FIRST),
    "headed.xlsx": (workbook(S=[["Food"], *rows(FIRST)]), FIRST),
    "cells.xlsx": (workbook(S=[["Unit 1", ", ".join(FIRST)], ["Unit 2", ", ".join(SECOND)]]), BOTH),
    "notes.xlsx": (workbook(Notes=[["Made for my class."]], List=rows(FIRST)), FIRST),
    "units.txt": (f"Unit 1: {', '.join(FIRST)}\nUnit 2: {', '.join(SECOND)}\n", BOTH),
    "one unit.txt": (f"Unit 1: {', '.join(FIRST)}\n", FIRST),
    "spaced units.txt": (f"Unit 1: {' '.join(FIRST)}\nUnit 2: {' '.join(SECOND)}\n", BOTH),
    "dashed units.txt": (f"Unit 1 - {', '.join(FIRST)}\nUnit 2 - {', '.join(SECOND)}\n", BOTH),
    "sections.txt": ("Food\n" + lines("{w}", FIRST) + "\nBirds\n" + lines("{w}", SECOND), BOTH),
    "articles.txt": (
        "der Apfel\ndie Birne\nessen\ndas Brot\n",
        ["apfel", "birne", "essen", "brot"],
    ),
    "elided.txt": ("l'eau\nle pain\nla pomme\n", ["eau", "pain", "pomme"]),
    "infinitives.txt": (lines("to {w}", FIRST), FIRST),
    "one article.txt": (lines("{w}", FIRST) + "los angeles\n", FIRST),
    "quotes.tsv": ('plum\t9\n"\t8\nkale\t7\n"\t5\nleek\t2\n', FIRST[:3]),
    "quotes.csv": ('plum,9\n",8\nkale,7\n",5\nleek,2\n', FIRST[:3]),
    "inches.tsv": ('plum\t"a fruit\nkale\ta leaf\nleek\tup to 9" long\n', FIRST[:3]),
    "two lines.csv": (table(rows(FIRST, ["a thing\nto eat"] * 6)), FIRST),
    "tagged.txt": (lines("{n} 70{n} {w} noun", FIRST), FIRST),
    "table.md": ("Some food.\n\nItem | Sense\n-|-\n" + lines("`{w}` | a food", FIRST), FIRST),
    "table.txt": ("| Item | Sense |\n|---|---|\n" + lines("| {w} | a food |", FIRST), FIRST),
    "bold.md": (
        "Food\n====\n" + "".join(f"* __{w}__: {m}\n" for w, m in rows(FIRST, MEANINGS)),
        FIRST,
    ),
    "links.md": ("## Food\n" + lines("{n}. [*{w}*](food.html)", FIRST), FIRST),
    "emphasis.txt": (lines("*{w}*", FIRST), FIRST),
    "glossary.txt": ("".join(f"{w} {m}\n" for w, m in rows(FIRST, MEANINGS)), FIRST),
    "tags.txt": (lines("{w} (n.)", FIRST[:3]) + lines("{w}", FIRST[3:]), FIRST),
    "a few glosses.txt": ("plum\nkale: a food\nleek\nbean: a food\nmint\nrice\n", FIRST),
    "titled commas.txt": (f"Class 2\nFood to spell\n{', '.join(FIRST)}.\n", FIRST),
    "titled spaces.txt": (f"Food to spell\n{' '.join(FIRST)}\n", FIRST),
    "notice.txt": (NOTICE + lines("{w}", FIRST), FIRST),
    "word among words.txt": ("word, " + ", ".join(FIRST), ["word", *FIRST]),
    "export.js": (f"'use strict';\nconst FOOD = {FIRST};\nmodule.exports = FOOD;\n", FIRST),
    "pasted.txt": (f"const FOOD = {FIRST};\nexport default FOOD;\n", FIRST),
    "comments.js": (
        "// old = ['oat']\nlet a = [ // it's food\n 'plum', /* 'x' */ 'kale',\n]",
        FIRST[:2],
    ),
    "typed.ts": (f"export const FOOD: string[] = {FIRST} as const;", FIRST),
    "records.js": ("var a = [" + lines("{{word: '{w}', hint: 'a food'}},", FIRST) + "]", FIRST),
    "tuple.py": (
        f'"""Food."""\nimport os\nFOOD = {tuple(FIRST)}  # it\'s mine\nprint(FOOD)\n',
        FIRST,
    ),
    "columns.json": (
        json.dumps(
            {
                k: dict(enumerate(v))
                for k, v in {"word": FIRST, "n": range(6), "pos": "nv" * 3}.items()
            }
        ),
        FIRST,
    ),
    "groups.json": (
        json.dumps(
            {
                k: [{"word": w, "hint": h}]
                for k, w, h in rows(["red", "green", "long"], FIRST[:3], SECOND[:3])
            }
        ),
        FIRST[:3],
    ),
    "fenced.json": (f"```json\n{json.dumps(FIRST)}\n```\n", FIRST),
    "indefinite.txt": (lines("a {w}", FIRST), FIRST),
    "credited.json": (json.dumps([{"answer": w, "by": "Our Class"} for w in FIRST]), FIRST),
    "twice.csv": (table(rows(FIRST, map(str.upper, FIRST))), FIRST),
    "settings.toml": (f'title = "Our food"\n[game]\nwords = {FIRST}\n', FIRST),
    "frozen.py": (
        f"FOOD = frozenset({FIRST})\nif __name__ == '__main__':\n    print('Done')",
        FIRST,
    ),
    "two rows.csv": (table([["About", "Use"], ["word", "count"], *rows(FIRST, range(6))]), FIRST),
    "units.csv": (table([["Word", "Count"], ["Text", "Number"], *rows(FIRST, range(6))]), FIRST),
    "letter.txt": ("Dear all,\n\n" + lines("{w}", FIRST) + "\nCheers\nYour teacher\n", FIRST),
    "source.csv": (table([*rows(FIRST, range(6)), [], ["Source", "my book"]]), FIRST),
    "marked.txt": ("plum\nkale*\nleek+\nbean#\n", FIRST[:1]),
    "lengths.txt": (
        "3-letter words\nFIG NUT OAT PEA YAM\n4-letter words\nBEAN KALE LEEK MINT PLUM\n",
        ["fig", "nut", "oat", "pea", "yam", *FIRST[:5]],
    ),
    "some phrases.json": (json.dumps([*FIRST[:3], "sea kale", "runner bean"]), FIRST[:3]),
    "tagged phrase.txt": (lines("{w} (n.)", FIRST) + "sea kale (n.)\n", FIRST),
    "aligned.txt": (lines("{w:8}grown for the pot", FIRST), FIRST),
    "units.json": (json.dumps([{"n": 1, "list": FIRST}, {"n": 2, "list": SECOND}]), BOTH),
}


@pytest.mark.parametrize("name", PLAIN)
def test_one_likely_reading_is_taken(read, name):
    content, words = PLAIN[name]
    assert read(content, name) == sorted(words)


SCORED = [["Word", "Mark", "Word", "Mark"], *rows(FIRST, [1] * 6, SECOND, [2] * 6)]
RAGGED = [["Unit 1", "Unit 2"], *rows(FIRST, [*SECOND[:2], *[None] * 4])]
PAIRED = [["Spanish", "English"], ["el pan", "bread"], ["la col", "kale"], ["dulce", "sweet"]]
DOUBTFUL = {
    "scored.xlsx": (workbook(S=SCORED), {"S/1": FIRST, "S/3": SECOND, "all": BOTH}),
    "ragged.xlsx": (workbook(S=RAGGED), {"Unit 2": SECOND[:2], "all": FIRST + SECOND[:2]}),
    "paired.xlsx": (workbook(S=PAIRED), {"Spanish": ["pan", "col", "dulce"]}),
    "sheets.xlsx": (
        workbook(A=[["Word"], *rows(FIRST)], B=rows(SECOND)),
        {"A": FIRST, "all": BOTH},
    ),
    "numbered sheets.xlsx": (workbook(**{"2": rows(FIRST), "1": rows(SECOND)}), {"all": BOTH}),
    "sheet called all.xlsx": (workbook(all=rows(FIRST), B=rows(SECOND)), {"all": BOTH}),
    "wide sheets.xlsx": (workbook(A=SCORED, B=[["oat"], ["rye"]]), {"A/3": SECOND}),
    "pupils.csv": (table([["Pupil", "Word"], *rows(FIRST, SECOND[:2] * 3)]), {"Word": SECOND[:2]}),
    "side by side.txt": ("".join(f"{a}  {b}\n" for a, b in rows(FIRST, SECOND)), {"all": BOTH}),
    "my words.txt": (
        "My words\n" + "".join(f"{a} {b}\n" for a, b in rows(FIRST, SECOND)),
        {"all": BOTH},
    ),
    "translated.txt": ("".join(f"{a} - {b}\n" for a, b in rows(FIRST, SECOND)), {"2": SECOND}),
    "weeks.txt": (f"Week 1\n{', '.join(FIRST)}\nWeek 2\n{', '.join(SECOND)}\n", {"all": BOTH}),
    "odd names.xlsx": (workbook(**{"Easy!": rows(FIRST), "Hard!": rows(SECOND)}), {"#2": SECOND}),
    "thesaurus.json": (
        json.dumps({a + b + c: [c + a + b + "s"] for a in FIRST for b in FIRST for c in FIRST}),
        {},
    ),
    "topics.txt": (f"Food: {', '.join(FIRST)}\nBirds: {', '.join(SECOND)}\n", {"2": BOTH}),
    "days.txt": ("Monday: plum kale leek\nTuesday: plum kale bean\n", {"2": FIRST[:4]}),
    "some bare.txt": (
        "ten dom\nten kot\nten las\nten pies\nbiec\n",
        {"2": ["dom", "kot", "las", "pies"]},
    ),
    "arrays.js": (f"const words = {FIRST};\nconst more = {SECOND};", {"more": SECOND, "all": BOTH}),
    "joined.js": (f"const words = {FIRST}.concat({SECOND});", {"all": BOTH}),
    "pairs.json": (json.dumps(dict(rows(FIRST, SECOND))), {"keys": FIRST, "2": SECOND}),
    "split.json": (
        json.dumps({"columns": ["word", "n"], "index": [0], "data": rows(FIRST, range(6))}),
        {"data.1": FIRST},
    ),
    "indexed.json": (
        json.dumps({name: dict.fromkeys(FIRST, 1) for name in ("count", "rank", "size")}),
        {"keys": ["count", "rank", "size"], "2": FIRST},
    ),
    "split.py": (f"a = '{' '.join(FIRST)}'.split()\nb = {SECOND}", {"a": FIRST, "all": BOTH}),
    "split.js": (f"let a = `{' '.join(FIRST)}`.split(' '), b = {SECOND};", {"a": FIRST}),
    "added.py": (f"a = {FIRST}\na.append('wren')\na.append('crow')", {"all": BOTH[:8]}),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubt_is_a_question_and_every_option_works(read, name):
    content, readings = DOUBTFUL[name]
    with pytest.raises(WordListError) as error:
        read(content, name)
    offered = offers(error.value)
    assert readings.keys() <= offered.keys()
    results = check_offers(read, content, name, error.value)
    assert {option: results[option] for option in readings} == {
        option: sorted(words) for option, words in readings.items()
    }


def check_offers(read, content, name, error):
    """Every reading gives what it promises, no two are the same, and none is offered alone."""
    results = {option: read(content, name, column=option) for option in offers(error)}
    assert {option: len(words) for option, words in results.items()} == offers(error)
    assert len(set(map(tuple, results.values()))) == len(results) != 1
    return results


def zipped(name, text):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), text)
    return data.getvalue()


SINGLE = "phrases.* the games take single words"
REFUSED = {
    "idioms.txt": ("a hard nut\nspill the beans\nsell like hot cakes\ntake the biscuit\n", SINGLE),
    "cities.txt": ("Las Palmas\nLe Havre\nNew Delhi\nCape Town\n", SINGLE),
    "verbs.txt": ("eat up\ndrink up\nwash up\ndry up\n", SINGLE),
    "numbered verbs.txt": (lines("{n} {w} up", ["eat", "drink", "wash", "dry"]), SINGLE),
    "sayings.txt": (
        "Too many cooks spoil broth\nHunger makes sauce\nNever cry over spilt milk\nEat your greens now\n",
        SINGLE,
    ),
    "dishes.json": (json.dumps(["plum jam tart", "kale leek soup"]), SINGLE),
    "dishes.xlsx": (workbook(S=[["plum jam"], ["kale pie"]]), SINGLE),
    "topics.csv": ("Idiom,Topic\nspill the beans,secrets\nin a pickle,trouble\n", SINGLE),
    "unfilled.csv": (
        table([["Term", "Week", "Word"], *rows(TERMS, range(12))]),
        "repeat.* --column Term",
    ),
    "signed.txt": (f"Dear all,\n\n{', '.join(BOTH)}\n\nCheers\n", "not clear whether 'plum"),
    "names.txt": (lines("{w}", BOTH) + "\nOslo\nRome\n", "not clear whether 'Rome'"),
    "food.zip": (zipped("food.txt", "plum\n"), "unzip it"),
    "page.html": ("<!DOCTYPE html><p>plum", "not in a format.* one word on each line"),
    "broken.js": ("let a = ['plum', kale()];", r"not valid .*\(line 1 .*one word on each line"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_says_what_to_do(read, name):
    content, advice = REFUSED[name]
    with pytest.raises(WordListError, match=advice) as error:
        read(content, name)
    assert "more than one way" not in str(error.value) and "<" not in str(error.value)


def test_sentences_are_split_only_on_request(read):
    text = "The wren sang.\nIt sat by the crow.\nThe crow had no song.\n"
    with pytest.raises(WordListError, match="--column all"):
        read(text)
    assert read(text, column="all") == sorted(set(re.findall(r"\w+", text.lower())))


def test_the_report_says_when_lines_were_cut(read):
    assert "column 'first word'" in read(lines("{w} a thing to eat", FIRST)).how_read


def test_words_in_other_columns_are_accounted_for(read):
    words = read(table([["Word", "Bird"], *rows(FIRST, SECOND)]))
    assert words == sorted(FIRST)
    assert [entry for entry, why in words.skipped if why == "in another column"] == SECOND
    assert "6 in another column ('wren'" in words.report


POOL = wg.load_words("common", 6)[::7]
TITLES = [[], [["Spelling list 4"]], [["Class 3"], ["Learn these for Friday"], []], [["FOOD"], []]]
CLOSINGS = [[], [[], ["Good luck!"]], [[], ["Thanks,"], ["Your teacher"]]]
NESTINGS = [
    list,
    lambda ws: {w: 9000 // (n + 1) for n, w in enumerate(ws)},
    lambda ws: {w: {"pos": "noun", "sense": MEANINGS[n % 6]} for n, w in enumerate(ws)},
    lambda ws: [{"id": n, "entry": {"text": w, "lang": "en"}} for n, w in enumerate(ws)],
    lambda ws: [[w, n] for n, w in enumerate(ws)],
    lambda ws: {
        "word": dict(enumerate(ws)),
        "n": dict(enumerate(map(len, ws))),
        "pos": dict(enumerate("n" for _ in ws)),
    },
]
DECORATIONS = ["{w}", "{n}. {w}", "- {w}", "**{w}**", "der {w}"]
OTHER_COLUMNS = {
    "No.": lambda n: n + 1,
    "Count": lambda n: 9000 // (n + 1),
    "Term": lambda n: ["Autumn", "Spring"][n % 2],
    "Group": lambda n: f"Week {n // 3 + 1}",
    "Meaning": lambda n: MEANINGS[n % 6],
}


@st.composite
def sheets(draw, words):
    """The words in one or two columns, among other columns, perhaps under titles and headings."""
    style = draw(st.sampled_from(DECORATIONS))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    cells = [style.format(w=case(word), n=n) for n, word in enumerate(words, 1)]
    across = draw(st.sampled_from([1, 1, 2]))
    heading = draw(st.sampled_from(["Word", "Spelling word", "Words 1"]))
    columns = [[heading, *cells[start::across], ""] for start in range(across)]
    height = -(-len(cells) // across)
    for name in draw(st.lists(st.sampled_from(list(OTHER_COLUMNS)), max_size=3, unique=True)):
        column = [name, *map(OTHER_COLUMNS[name], range(height))]
        columns.insert(draw(st.integers(0, len(columns))), column)
    grid = [list(row) for row in zip(*columns, strict=False) if any(row)]
    # A title of one word is an entry, if nothing sets it apart from the entries but an empty line.
    titles = TITLES[:-1] if case is str.upper else TITLES
    grid = grid[draw(st.integers(0, 1)) :]
    if grid[0][0] == columns[0][0] and len(columns) > 1:
        grid = [["About", "Values", *[""] * (len(columns) - 2)]] * draw(st.integers(0, 1)) + grid
    return draw(st.sampled_from(titles)) + grid + draw(st.sampled_from(CLOSINGS))


@st.composite
def nested(draw, words):
    """The words as a list, as keys, as records or as a column, perhaps grouped and wrapped."""
    shape = draw(st.sampled_from(NESTINGS))
    groups = draw(st.sampled_from([[], ["easy", "hard"], ["land", "water", "air"], ["1", "2"]]))
    data = {name: shape(words[n :: len(groups)]) for n, name in enumerate(groups)} or shape(words)
    return draw(st.sampled_from([data, {"data": data}, {"title": "My list", "v": 2, "list": data}]))


@st.composite
def files(draw, words):
    kind = draw(st.sampled_from(["xlsx", "csv", "txt", "lines", "js", "json", "py"]))
    half = len(words) // 2
    parts = draw(st.sampled_from([[words], [words[:half], words[half:]]]))
    if kind == "xlsx":
        return "a.xlsx", workbook(**{f"S{n}": draw(sheets(part)) for n, part in enumerate(parts)})
    if kind == "json":
        return "a.json", json.dumps(draw(nested(words)))
    if kind == "py":
        forms = [draw(st.sampled_from([repr(p), f"{' '.join(p)!r}.split()"])) for p in parts]
        return "a.py", lines("a{n} = {w}", forms)
    if kind == "js":
        end = draw(st.sampled_from(["", "export default a0;", "// that's all"]))
        return "a.js", "".join(f"const a{n} = {part};\n" for n, part in enumerate(parts)) + end
    if kind == "lines":
        label = draw(st.sampled_from(["", "Week {}: ", "Set {} - ", "Week {}\n", "{}. "]))
        joint = draw(st.sampled_from([", ", " ", "; ", "\n"]))
        if joint == "\n" and label.endswith((": ", "- ")):
            label = label.replace(": ", ":\n").replace(" - ", " - topic\n")
        body = "".join(label.format(n) + joint.join(part) + "\n" for n, part in enumerate(parts, 1))
        return "a.txt", table(draw(st.sampled_from(TITLES))) + body
    return f"a.{kind}", table(draw(sheets(words)), draw(st.sampled_from(",;\t|")))


@settings(max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(POOL), min_size=12, max_size=24, unique=True), st.data())
def test_mixed_shapes_give_the_right_words_or_a_question(read, words, data):
    name, content = data.draw(files(words))
    try:
        found = read(content, name)
    except WordListError as error:
        assert offers(error) or "one word on each line" in str(error)
        check_offers(read, content, name, error)
    else:
        assert found == sorted(words)


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(POOL), min_size=12, max_size=24, unique=True), st.data())
def test_no_part_of_a_phrase_is_taken_for_a_word(read, words, data):
    count = data.draw(st.integers(1, len(words)))
    ends = st.sampled_from(["up", "the lot", "a bit", "over spilt milk", "once and for all", "pie"])
    entries = [f"{word} {data.draw(ends)}" for word in words[:count]] + words[count:]
    form = data.draw(
        st.sampled_from(["plain", "numbered", "commas", "csv", "json array", "json records"])
    )
    with contextlib.suppress(WordListError):
        assert read(test_reader.FORMS[form](data.draw(st.permutations(entries)))) == sorted(
            words[count:]
        )


@pytest.mark.parametrize(
    ("content", "weights"),
    [
        ("plum 90\nkale 7\nleek 0\n", [7, 1, 90]),
        ("plum 9,000\nkale 7,000\nleek 12\n", [7000, 12, 9000]),
        ("plum 5\nkale 1\nleek 100\n", [1, 100, 5]),
        ("   90 plum\n    7 kale\n    2 leek\n", [7, 2, 90]),
        ("1\tplum\t90\n2\tkale\t7\n3\tleek\t2\n", [7, 2, 90]),
        ('Rank,Word,Frequency\n1,plum,"1,200"\n5,kale,7\n9,leek,\n', [7, 1, 1200]),
        ("word;share\nplum;0,5\nkale;0,25\nleek;0,125\n", [500_000, 250_000, 1_000_000]),
        ("plum,8000000000\nkale,4000000000\nleek,2\n", [500_000, 1, 1_000_000]),
        ("word,Frequency (per million)\nplum,90\nkale,7\n", [7, 90]),
        ("plum,4\nkale,2\nPlum,5\nleek,3\n", [2, 3, 9]),
        ('{"plum": 90, "kale": 7, "leek": 2}', [7, 2, 90]),
        ('[{"word": "plum", "count": 3}, {"word": "kale", "count": 7}]', [7, 3]),
    ],
)
def test_a_count_column_gives_the_weights(read, content, weights):
    words = read(content)
    assert list(wg.commonness(words).values()) == weights
    assert wg.commonness(wg.Wordle(words.of_length(4))) == wg.commonness(words)


@pytest.mark.parametrize(
    "content",
    [
        "plum,1\nkale,2\nleek,3\n",
        "4 plum\n17 kale\n90 leek\n",
        "plum,4\nfig,3\nmelon,5\n",
        "Word,Week\nplum,3\nkale,1\nleek,2\n",
        "Word,Syllable count\nplum,1\nbanana,3\nmelon,2\n",
        '{"plum": 1, "kale": 1, "leek": 1}',
        "plum 3\nkale 1\nleek 4\nbean 2\n",
        *(
            f"word,{heading}\nplum,90\nkale,7\nleek,44\n"
            for heading in (
                "order of frequency",
                "Probability Order",
                "county code",
                "Discount",
                "Weight (kg)",
            )
        ),
    ],
)
def test_other_numbers_are_not_counts(read, content):
    assert read(content).counts == {}


TURKISH = "ağaç çiçek kuş ışık güneş yıldız kapı şeker göz dağ yağmur köprü kış balık üzüm ırmak ateş çocuk öğle sıcak soğuk"
POLISH = "żółw łąka gęś źle śnieg ćma koń mąka ręka żaba łoś wąż pięć sól król książka część dzień miłość góra żyto"


@pytest.mark.parametrize(
    ("text", "encoding"), [(TURKISH, "cp1254"), (POLISH, "cp1250"), (POLISH, "iso8859_2")]
)
def test_latin_encodings_are_told_by_their_alphabets(read, text, encoding):
    assert read("\n".join(text.split()).encode(encoding)) == sorted(text.split())


def test_turkish_is_not_taken_for_icelandic(read):
    assert read("kız\nkuş\n".encode("cp1254")) == ["kuş", "kız"]


@pytest.mark.parametrize("text", ["பால்\nபூனை\nமலர்\n", "पानी\nघर\nकिताब\nनदी\n"])
def test_a_script_with_combining_marks_is_refused_as_such(read, text):
    for options in ({}, {"fold_accents": True}):
        with pytest.raises(WordListError, match="script is not supported") as error:
            read(text, **options)
        assert "each line" not in str(error.value)


def test_a_long_file_name_is_a_plain_error(tmp_path):
    with pytest.raises(WordListError, match="too long"):
        wg.load_words(tmp_path / ("w" * 300))


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
def test_sixty_million_words_on_a_line_are_refused_within_3_gb(tmp_path):
    path = tmp_path / "line.txt"
    path.write_bytes(b"ab " * 60_000_000)
    command = ["sh", "-c", 'ulimit -v 3000000; "$0" -m wordgames words "$1"', sys.executable, path]
    done = subprocess.run(command, capture_output=True, text=True)
    path.unlink()
    assert done.returncode == 2 and "over the limit of 5,000,000 entries" in done.stderr
