"""Compiled code is kept between runs, and never outlives its source."""

import inspect
import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from numba.extending import is_jitted

from wordgames._util.files import PACKAGE
from wordgames.kernels import compiled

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


def test_a_kernel_is_compiled_once(tmp_path):
    (tmp_path / "program.py").write_text(KERNEL)
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    for said in ("compiled 25\n", "cached 9 16\n25\n"):
        command = [sys.executable, tmp_path / "program.py"]
        assert subprocess.check_output(command, env=environment, text=True) == said
    assert len(list(tmp_path.glob("cache/compiled-*/*/*.nbc"))) == 1


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    """Give `cache_folder` for a copy of the package, without its memory of the first answer."""
    for name in compiled.COMPILED_FOLDERS:
        shutil.copytree(PACKAGE / name, tmp_path / name)
    monkeypatch.setattr(compiled, "PACKAGE", tmp_path)
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path / "cache"))
    return compiled.cache_folder.__wrapped__


def test_a_change_to_any_compiled_code_gives_a_new_folder(tmp_path, cache_folder):
    sources = {PACKAGE / "search/branch_and_bound/problem.py"}  # it has only constants and types
    for path in [*PACKAGE.glob("kernels/*.py"), *PACKAGE.glob("search/**/*.py")]:
        module = import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
        for function in filter(is_jitted, vars(module).values()):
            sources.add(Path(inspect.getfile(function.py_func)))
    sources.remove(PACKAGE / "search/fixed_order.py")  # which is compiled afresh in each process
    folders = {cache_folder()}
    for path in sources:
        (tmp_path / path.relative_to(PACKAGE)).write_text(path.read_text() + "# changed")
        folders.add(cache_folder())
    assert len(folders) == len(sources) + 1 > 10


def test_nothing_is_kept_if_the_folder_cannot_be_made(tmp_path, cache_folder):
    (tmp_path / "cache").touch()
    assert cache_folder() is None
