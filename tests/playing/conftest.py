import io
import shlex
import sys

import pytest

from wordgames.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    """Run a command with some typed lines, and return all that it prints."""

    def run(command, *typed, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(shlex.split(command)) == status
        return "".join(capsys.readouterr())

    return run
