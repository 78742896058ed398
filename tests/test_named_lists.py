import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import wordgames as wg
from wordgames.errors import WordListError
from wordgames.files import DATA
from wordgames.game import checksum
from wordgames.words import named
from wordgames.words.decency import decent


@pytest.mark.parametrize(
    ("name", "count", "threes", "start"),
    [
        ("scowl", 242_844, 1140, "65cb26d426292a24"),
        ("common", 39_095, 479, "c3761ba7c6808251"),
        ("nltk", 234_369, 1294, ""),
    ],
)
def test_shipped_lists(name, count, threes, start):
    words = wg.load_words(name)
    assert (len(words), len(words.of_length(3))) == (count, threes)
    assert words == sorted(set(words)) and checksum(words).startswith(start)
    assert checksum(words) in (DATA / "README.md").read_text("utf-8")


def test_offensive_words_are_recognised_with_their_endings():
    words = ["asses", "assess", "bullshit", "class", "damned", "raping", "whorl", "wrapping"]
    assert decent(words) == ["assess", "class", "whorl", "wrapping"]


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A loopback server that stands in for the real one, and a made-up list for it to serve."""
    served = tmp_path / "served"
    served.mkdir()
    (served / "answers").write_bytes(b"those\ncrane\n")
    httpd = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)
    )
    threading.Thread(target=httpd.serve_forever, daemon=True).start()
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
