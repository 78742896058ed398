"""Nothing is lost, and a full disk, a damaged cache or a small machine gives no traceback."""

import gzip
import inspect
import json
import os
import resource
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from numba.extending import is_jitted
from processes import python_within

import wordgames as wg
from wordgames._util import machine
from wordgames._util.files import PACKAGE, check_writable, write_atomically
from wordgames.cli import main
from wordgames.errors import StoredFileError
from wordgames.kernels.compiled import COMPILED_FILES
from wordgames.stored import write_document
from wordgames.walk import Node

GAME = wg.Wordle(["cat", "dog"])
TREE = wg.Tree(GAME, Node("cat", {"GGG": "cat", "---": "dog"}))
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


@pytest.mark.parametrize(
    "content",
    [
        b"cat\ndog\n",
        b'["cat"]',
        b'{"format": "mine"}',
        gzip.compress(b"cat\n", mtime=0),
        b"\x1f\x8b\0",
    ],
)
def test_saving_leaves_other_files_alone(tmp_path, content):
    path = tmp_path / "mine.txt"
    path.write_bytes(content)
    with pytest.raises(StoredFileError, match=r"mine\.txt exists and is not a wordgames-tree"):
        TREE.save(path)
    assert path.read_bytes() == content and list(tmp_path.iterdir()) == [path]


def test_a_tree_does_not_replace_a_ranking(tmp_path):
    write_document(tmp_path / "rank.json", "wordgames-ranking", 1, GAME)
    with pytest.raises(StoredFileError, match="not a wordgames-tree"):
        TREE.save(tmp_path / "rank.json")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: "",
        lambda text: text[:60],
        lambda text: json.dumps(dict(reversed(json.loads(text).items())), indent=2),
    ],
)
def test_saving_replaces_a_tree_even_a_damaged_one(tmp_path, change):
    path = tmp_path / "tree.json"
    TREE.save(path)
    path.write_text(change(path.read_text()))
    path.chmod(0o600)
    TREE.save(path)
    assert wg.load_tree(path, GAME) == TREE and path.stat().st_mode & 0o777 == 0o600


def test_saving_writes_through_a_link(tmp_path):
    link, real = tmp_path / "link.json.gz", tmp_path / "elsewhere" / "tree"
    link.symlink_to(real)
    for _ in ("before the file exists", "and after"):
        TREE.save(link)
        assert link.is_symlink() and wg.load_tree(real, GAME) == TREE


def test_errors_name_the_path_that_was_given(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    os.mkfifo(tmp_path / "pipe")
    for name in ("file/tree.json", "loop", "pipe", ".", "x" * 300):
        for write in (check_writable, TREE.save):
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


KERNEL = """
import sys
from wordgames.kernels.compiled import NotCompiledError, kernel, spread, without_compiling

@kernel
def square(x):
    return x * x

with without_compiling():
    try:
        print("cached", *spread(square, [3, 4]))
    except NotCompiledError:
        print("compiled", end=" ")
print(square(5))
"""


def test_a_full_or_damaged_cache_compiles_again(tmp_path):
    (tmp_path / "program.py").write_text(KERNEL)

    def run(limit=None):
        env = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
        done = python(tmp_path / "program.py", env=env, limit=limit)
        return done.stdout + done.stderr

    assert run(limit=(resource.RLIMIT_FSIZE, 500)) == "compiled 25\n"
    assert run() == "compiled 25\n"
    (path,) = (tmp_path / "cache").rglob("*.nbc")
    content = bytearray(path.read_bytes())
    content[200:700] = bytes(500)
    path.write_bytes(content)
    assert run() == "compiled 25\n"
    assert run() == "cached 9 16\n25\n"


def test_numbas_ordinary_cache_is_used_if_its_private_names_are_gone(tmp_path):
    rename = """
import inspect, re, numba.core.caching as caching
exec(re.sub(r"self._impl(?!_)", "self._renamed", inspect.getsource(caching)), vars(caching))
import numba.core.dispatcher
numba.core.dispatcher.FunctionCache = caching.FunctionCache
"""
    (tmp_path / "program.py").write_text(rename + KERNEL)
    env = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONDONTWRITEBYTECODE": "1"}
    for said in ("compiled 25\n", "cached 9 16\n25\n"):
        done = python(tmp_path / "program.py", env=env)
        assert done.stdout + done.stderr == said
    assert len(list((tmp_path / "cache").rglob("*.nbi"))) == 1  # only numba's own has an index


def test_the_caches_name_covers_every_file_of_compiled_code():
    homes = set()
    for path in [*PACKAGE.glob("kernels/*.py"), *PACKAGE.glob("search/**/*.py")]:
        module = import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
        compiled = (value for value in vars(module).values() if is_jitted(value))
        homes |= {Path(inspect.getfile(function.py_func)) for function in compiled}
    assert homes | {PACKAGE / "search/branch_and_bound/problem.py"} == set(COMPILED_FILES)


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
