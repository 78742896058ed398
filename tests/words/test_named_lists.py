import hashlib
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import wordgames as wg
from wordgames._util.files import DATA
from wordgames.cli import main
from wordgames.errors import WordListError
from wordgames.game import checksum
from wordgames.letters import Letters
from wordgames.words import WordList, commonness, is_english, named
from wordgames.words.decency import decent

OUTSIDE = Path(__file__).parents[3] / "shared" / "wordlists"


@pytest.mark.parametrize(
    ("name", "count", "threes", "start"),
    [
        ("scowl", 242_844, 1140, "65cb26d426292a24"),
        ("common", 39_095, 479, "c3761ba7c6808251"),
        ("nltk", 234_369, 1294, "36448a4c0221e8f4"),
        ("wide", 255_029, 1165, "4dfec735a8e4fbcb"),
    ],
)
def test_shipped_lists(name, count, threes, start):
    words = wg.load_words(name)
    assert (len(words), len(words.of_length(3))) == (count, threes)
    assert words == sorted(set(words)) and checksum(words).startswith(start)
    assert checksum(words) in (DATA / "README.md").read_text("utf-8")


def test_options_on_a_named_list_are_honoured_or_refused():
    letters = wg.load_words("common", language="tr", keep_letters="É", fold_accents=True).letters
    assert letters.read("IÉÈ") == "ıée"
    for option in ({"column": 2}, {"encoding": "cp1252"}):
        with pytest.raises(WordListError, match="common is a named list"):
            wg.load_words("common", **option)
    with pytest.raises(WordListError, match="A language is a code"):
        wg.load_words("common", language="English!")


def test_commands_ignore_no_list_option(tmp_path, capsys):
    (tmp_path / "two.csv").write_text("crane,fig\nslate,yam\n")
    own = ["--words", str(tmp_path / "two.csv"), "--column=1"]
    assert main(["hint", "wordle", *own, "--guesses=common", "crane=--G-G"]) == 0
    printed = capsys.readouterr()
    assert "SLATE" in printed.out and "column '1', first 'crane', last 'slate'" in printed.err
    for named_list in (["--words=common"], []):
        assert main(["hint", "wordle", *named_list, "--column=1"]) == 2
        assert "is a named list" in capsys.readouterr().err
    assert main(["hint", "wordle", "--fold-accents", "ádmin=GGGG-"]) == 0
    assert "ADMIX" in capsys.readouterr().out  # from the assistant's own wide list
    with pytest.raises(SystemExit):
        main(["hint", "wordle", "--words=common", "--words=scowl"])
    assert "give --words once" in capsys.readouterr().err


def test_offensive_words_are_recognised_with_their_endings():
    words = ["asses", "assess", "bullshit", "class", "damned", "raping", "whorl", "wrapping"]
    assert decent(words) == ["assess", "class", "whorl", "wrapping"]


def test_innocent_words_are_not_caught_by_an_ending():
    words = ["darker", "going", "shatter", "spicy", "spiked"]
    assert decent(words) == words


def test_the_english_list_of_offensive_words_spares_other_languages():
    german = WordList(["dick", "kraut", "wiese", "zwerg"])
    assert decent(german) == german
    assert decent(["negro"], wg.Wordle(["negro", "verde", "perro"])) == ["negro"]
    for name in ("common", "scowl", "nltk", "wide"):
        words = wg.load_words(name, 5)
        assert decent(["whore", "crane"], wg.Dordle(words)) == ["crane"]
        assert set(words) - set(decent(words)) >= {"bitch"} and decent(words).source == name
    assert decent(WordList(["dick", "green", "table"])) == ["green", "table"]


def test_a_named_language_settles_whether_a_list_is_english(tmp_path):
    (tmp_path / "list.txt").write_text("dick\nhand\nwind\n")
    assert is_english(wg.load_words(tmp_path / "list.txt"))
    assert "dick" in decent(wg.load_words(tmp_path / "list.txt", language="de"))


def test_the_wide_list_adds_other_spellings_to_scowl():
    wide, scowl = set(wg.load_words("wide")), set(wg.load_words("scowl"))
    assert wide > scowl and wide - scowl >= {"admin", "donut", "fibre", "saute"}


def test_english_words_are_weighed_by_their_level():
    words = ["about", "abuse", "abbey", "zill", "qzxv"]
    assert commonness(words) == {"about": 1000, "abuse": 1000, "abbey": 85, "zill": 1, "qzxv": 1}
    weights = commonness(wg.load_words("scowl", 4))
    assert min(weights[word] for word in wg.load_words("common", 4)) == 85
    assert commonness(wg.Dordle(words[:3])) == commonness(words[:3])
    with pytest.raises(WordListError, match="not the text 'scowl'"):
        commonness("scowl")


def test_words_of_an_unknown_language_weigh_the_same():
    assert commonness(["die", "hat", "zwerg", "wiese"]) == dict.fromkeys(
        ["die", "hat", "zwerg", "wiese"], 1
    )


def test_wordfreq_weighs_a_named_language(tmp_path):
    pytest.importorskip("wordfreq")
    weights = commonness(["und", "straße", "zwerg", "qzxv"], "de")
    assert weights["und"] > weights["straße"] > weights["zwerg"] > weights["qzxv"] == 1
    (tmp_path / "list.txt").write_text("también\nzanahoria\n", "utf-8")
    folded = commonness(wg.load_words(tmp_path / "list.txt", language="es", fold_accents=True))
    assert folded["tambien"] > 100 * folded["zanahoria"] > 100
    with pytest.raises(WordListError, match="no language 'xx'"):
        commonness(["und"], "xx")


@pytest.mark.parametrize(
    ("language", "common", "rare"),
    [("no", "ikke", "gulrot"), ("hr", "biti", "jabuka"), ("ro", "şi", "morcov")],
)
def test_wordfreq_applies_its_own_codes_and_spellings(language, common, rare):
    pytest.importorskip("wordfreq")
    for fold in (False, True):
        letters = Letters(language, fold_accents=fold)
        words = WordList(map(letters.read, [common, rare]), letters=letters)
        of_common, of_rare = commonness(words).values()
        assert of_common > 100 * of_rare > 100


def test_a_language_that_wordfreq_lacks_gets_no_other_languages_weights():
    pytest.importorskip("wordfreq")
    with pytest.raises(WordListError, match="no language 'cy'"):
        commonness(["the", "draig"], "cy")


def test_without_wordfreq_only_a_request_for_it_fails(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(WordListError, match="pip install wordfreq"):
        commonness(["hus"], "sv")
    assert commonness(["kız", "kuş"]) == {"kız": 1, "kuş": 1}


def test_words_left_out_stay_legal_guesses(tmp_path, capsys):
    (tmp_path / "used.txt").write_text("CRANE\nslate\nfig\nqzxvw\n")
    words = wg.load_words("common", 5, without=tmp_path / "used.txt")
    assert words == wg.load_words("common", 5, without=["Slate", "crane"])
    assert set(wg.load_words("common", 5)) - set(words) == {"crane", "slate"}
    for game in (wg.Wordle(words), wg.Yinique(words), wg.Dordle(words).board):
        assert "crane" not in game.targets and game.objection("crane", []) is None
    assert main(["words", "common", "--length=5", "--without", str(tmp_path / "used.txt")]) == 0
    assert capsys.readouterr().out.split() == words
    (tmp_path / "used.txt").write_text("crane,slate\nthose,about\n")
    with pytest.raises(WordListError, match="do not reach the list of words to leave out"):
        wg.load_words("common", without=tmp_path / "used.txt")
    with pytest.raises(WordListError, match="Every word of common is left out"):
        wg.load_words("common", without="scowl")


@pytest.mark.skipif(not OUTSIDE.is_dir(), reason="Wordle's lists are not part of a clone")
def test_todays_wordle_lists(monkeypatch):
    monkeypatch.setenv("WORDGAMES_DATA", str(OUTSIDE))
    answers, guesses = map(wg.load_words, ["wordle-answers-2023", "wordle-guesses-2023"])
    assert (len(answers), len(guesses)) == (3158, 14_855) and set(answers) < set(guesses)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A loopback server that stands in for the real one, and a made-up list for it to serve."""
    served = tmp_path / "served"
    served.mkdir()
    (served / "answers").write_bytes(b"those\ncrane\n")
    httpd = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)
    )
    threading.Thread(target=httpd.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setattr(named, "WORDLE_URL", f"http://127.0.0.1:{httpd.server_port}/")
    entry = ("answers", hashlib.sha256(b"those\ncrane\n").hexdigest())
    monkeypatch.setitem(named.WORDLE_FILES, "wordle-answers", entry)
    monkeypatch.setenv("WORDGAMES_DATA", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    yield httpd
    httpd.shutdown()
    httpd.server_close()


def test_a_download_happens_once(server, tmp_path):
    assert wg.load_words("wordle-answers") == ["crane", "those"]
    (tmp_path / "served" / "answers").unlink()
    assert wg.load_words("wordle-answers") == ["crane", "those"]
    (tmp_path / "cache" / "answers").write_text("cra")
    with pytest.raises(WordListError, match=r"damaged.*Delete it"):
        wg.load_words("wordle-answers")


def test_a_wrong_download_is_not_kept(server, tmp_path):
    (tmp_path / "served" / "answers").write_text("other\n")
    with pytest.raises(WordListError, match="sha256 is wrong"):
        wg.load_words("wordle-answers")
    assert not list((tmp_path / "cache").iterdir())


def test_offline_the_message_says_which_file_goes_where(server, tmp_path):
    server.shutdown()
    server.server_close()
    with pytest.raises(WordListError) as error:
        wg.load_words("wordle-answers")
    assert f"{named.WORDLE_URL}answers" in str(error.value)
    assert str(tmp_path / "cache" / "answers") in str(error.value)
