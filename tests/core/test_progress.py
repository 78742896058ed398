"""Progress bars in a notebook. test_browser.py sees one in JupyterLab."""

from itertools import count
from types import SimpleNamespace

from IPython.display import DisplayHandle

from wordgames._util.progress import progress_bar


def test_a_bar_inside_another_shows_and_leaves_nothing(monkeypatch):
    lines = {}

    def show(handle, line, raw):
        lines[handle] = line["text/plain"]

    monkeypatch.setattr(DisplayHandle, "display", show)
    monkeypatch.setattr(DisplayHandle, "update", show)
    monkeypatch.setattr("tqdm.std.time", count(step=5).__next__)  # so that all work is long
    monkeypatch.setattr("IPython.get_ipython", lambda: SimpleNamespace(kernel=object()))
    monkeypatch.delenv("WORDGAMES_NO_PROGRESS")
    with progress_bar(2, "", desc="outer") as outer, progress_bar(2, "", desc="inner") as inner:
        outer.update()
        inner.update()
        assert [line.split(":")[0] for line in lines.values()] == ["outer", "inner"]
    assert list(lines.values()) == ["", ""]


def test_a_script_that_has_imported_ipykernel_is_no_notebook(monkeypatch, capsys):
    import ipykernel  # noqa: F401

    monkeypatch.setattr("tqdm.std.time", count(step=5).__next__)
    monkeypatch.delenv("WORDGAMES_NO_PROGRESS")
    with progress_bar(2, "") as bar:
        bar.update()
    assert capsys.readouterr() == ("", "")
