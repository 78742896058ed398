"""The examples in the README and the docs: `pycon` blocks as doctests, `console` blocks as
commands whose output must contain the lines shown."""

import doctest
import io
import re
import shlex

import pytest

from wordgames._util.files import ROOT
from wordgames.cli import main, permutle

PAGES = [ROOT / "README.md", ROOT / "data" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_examples_and_links(page, tmp_path, monkeypatch, capsys):
    text = page.read_text("utf-8")
    prose = re.sub(r"`[^`\n]+`", "code", text)
    for link in re.findall(r"\]\((?!http)([^)#]+)", prose):
        assert (page.parent / link).exists(), link
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    (tmp_path / "spelling.csv").write_text(
        "Week 4\n\nWord,Count\nCrème,3\nfig,2\nit's,1\nyam,1\n", "utf-8"
    )

    source = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, page.name, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0

    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            program, *arguments = shlex.split(command, comments=True)
            assert {"wordgames": main, "permutle": permutle.main}[program](arguments) == 0
            printed = "".join(capsys.readouterr())
            assert all(line in printed for line in shown.splitlines()), printed
