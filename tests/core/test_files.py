"""Nothing is lost, and a full disk or a small machine gives no traceback."""

import gzip
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest
from processes import python_within

import wordgames as wg
from wordgames._util import machine
from wordgames._util.files import check_writable, write_atomically, write_csv
from wordgames.cli import main

GB = 2**30


def python(*arguments, limit=None, env=None, stdout=subprocess.PIPE):
    program = python_within(*limit) if limit else [sys.executable]
    return subprocess.run(
        [*program, *map(str, arguments)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | (env or {}),
    )


def test_errors_name_the_path_that_was_given(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    os.mkfifo(tmp_path / "pipe")
    for name in ("file/tree.json", "loop", "pipe", ".", "x" * 300):
        for write in (check_writable, wg.build_tree(wg.Wordle(["cat"]), "entropy").save):
            with pytest.raises(wg.WordGamesError) as refusal:
                write(tmp_path / name)
            assert str(refusal.value).startswith(f"Cannot write {tmp_path / name}: ")
    assert len(list(tmp_path.iterdir())) == 3
    write_atomically(tmp_path / ("x" * 255), "the longest name that is allowed")
    assert len(list(tmp_path.iterdir())) == 4


def test_a_file_that_unzips_to_five_gigabytes(tmp_path):
    (tmp_path / "tree.gz").write_bytes(gzip.compress(b" " * 10**7) * 500)
    code = "import sys, wordgames as wg; wg.load_tree(sys.argv[1], wg.Wordle(['cat']))"
    done = python("-c", code, tmp_path / "tree.gz", limit=(resource.RLIMIT_AS, 3 * GB))
    assert "StoredFileError" in done.stderr and "tree.gz unpacks to more" in done.stderr


@pytest.mark.parametrize("command", ["words scowl", "words common --length 15", "--help"])
def test_output_to_a_full_disk(tmp_path, command):
    with (tmp_path / "out").open("w") as out:
        limit = (resource.RLIMIT_FSIZE, 10)
        env = {"PYTHONUNBUFFERED": "", "PYTHONDONTWRITEBYTECODE": "1"}
        done = python("-m", "wordgames", *command.split(), stdout=out, limit=limit, env=env)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert done.stderr.endswith("Error: Cannot finish: File too large.\n")


@pytest.mark.parametrize(
    "command",
    [
        "words",
        "play wordle --words",
        "hint wordle --guesses",
        "solve worldle --save",
        "rank worldle --top 1 --save",
        "results --out",
        "rerun --out",
    ],
)
def test_a_name_that_is_too_long(tmp_path, capsys, command):
    assert main([*command.split(), str(tmp_path / ("x" * 300))]) == 2
    assert "x" * 40 in capsys.readouterr().err.partition("Error: ")[2]


def test_redirected_output_is_utf_8(tmp_path):
    path = tmp_path / "λέξεις.txt"
    path.write_text("λόγος\nκόσμος\n", "utf-8")
    done = python("-m", "wordgames", "words", path, env={"PYTHONIOENCODING": "cp1252"})
    assert "λόγο" in done.stdout and "λέξεις" in done.stderr


V2 = {
    "self": "0::/pod/box",
    "pod/cpu.max": "250000 100000",
    "pod/box/cpu.max": "max 100000",
    "pod/memory.max": "max",
    "pod/memory.current": "7000",
    "pod/box/memory.max": "9000",
    "pod/box/memory.current": "5000",
    "pod/box/memory.stat": "anon 4000\ninactive_file 1000",
}
V1 = {
    "self": "4:memory:/not/mounted\n2:cpu,cpuacct:/box\n0::/",
    "cpu/cpu.cfs_quota_us": "-1",
    "cpu/cpu.cfs_period_us": "100000",
    "cpu/box/cpu.cfs_quota_us": "300000",
    "cpu/box/cpu.cfs_period_us": "100000",
    "memory/memory.limit_in_bytes": "9000",
    "memory/memory.usage_in_bytes": "5000",
    "memory/memory.stat": "inactive_file 1\ntotal_inactive_file 1000",
}


@pytest.mark.parametrize("files", [V1, V2])
def test_a_containers_limits(tmp_path, monkeypatch, files):
    monkeypatch.setattr(machine, "GROUPS", tmp_path)
    monkeypatch.setattr(machine, "MEMBERSHIP", Path(tmp_path, "self"))
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    assert machine.cores() == 8 and machine.memory() > 5000
    for name, text in files.items():
        write_atomically(tmp_path / name, f"{text}\n")
    assert (machine.cores(), machine.memory()) == (3, 5000)


def test_a_limit_on_address_space():
    code = "from wordgames._util.machine import memory; print(memory())"
    assert 0 < int(python("-c", code, limit=(resource.RLIMIT_AS, GB)).stdout) < GB - 10**7


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "file", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ValueError, match="No space left"):
        write_atomically(tmp_path / "file", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_csv_keeps_text_as_text(tmp_path):
    write_csv(tmp_path / "log.csv", ["word", "n"], [["=1+1", -1], ["true", 2], ["été", 3]])
    assert (
        tmp_path / "log.csv"
    ).read_bytes().decode() == "\ufeffword,n\r\n'=1+1,-1\r\n'true,2\r\nété,3\r\n"


def test_a_new_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "plain").touch()
    write_atomically(tmp_path / "ours", "")
    assert (tmp_path / "ours").stat().st_mode == (tmp_path / "plain").stat().st_mode
