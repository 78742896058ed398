"""How kernels are compiled, cached and spread over the cores."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeVar

import numba
from numba.core import event

from wordgames._util.files import CACHE, PACKAGE
from wordgames._util.machine import cores

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = cores()
COMPILED_FOLDERS = ("kernels", "search/branch_and_bound", "search/sweeps")

# numba's manual does not list `_nrt` or the options that leave out wrappers. Without the first
# hangman's search takes twice as long, and without the others compiling takes longer.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

_may_compile = ContextVar("may_compile", default=True)


class NotCompiledError(Exception):
    """A kernel that is not in the cache was called inside `without_compiling`."""


class _CompileGuard(event.Listener):  # type: ignore[misc]
    """Stops numba when it is about to compile inside `without_compiling`."""

    def on_start(self, _: object) -> None:
        if not _may_compile.get():
            raise NotCompiledError

    def on_end(self, _: object) -> None:
        """Do nothing."""


event.register("numba:compile", _CompileGuard())


@contextmanager
def without_compiling() -> Iterator[None]:
    """Raise NotCompiledError, instead of taking a minute to compile a kernel."""
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


@cache
def cache_folder() -> Path | None:
    """Return the folder for compiled code, or None if it cannot be written.

    numba notices a change to a kernel's own file, but not to a step or a constant in another file.
    The folder is named after all of those files, so that an upgrade never runs stale code.
    """
    digest = hashlib.sha256()
    for name in COMPILED_FOLDERS:
        for path in sorted((PACKAGE / name).glob("*.py")):
            digest.update(path.read_bytes())
    folder = Path(numba.config.CACHE_DIR or CACHE) / f"compiled-{digest.hexdigest()[:12]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def kernel(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile without the GIL and without reference counts, which threads would fight over.

    A kernel therefore cannot allocate: its caller passes in all the scratch space.
    """
    folder = cache_folder()
    if folder is None:
        return numba.njit(**_OPTIONS)(function)  # type: ignore[no-any-return]
    # numba reads this setting when a function is decorated. Other libraries keep their own folder.
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder)
    try:
        return numba.njit(cache=True, **_OPTIONS)(function)  # type: ignore[no-any-return]
    finally:
        numba.config.CACHE_DIR = usual


def step(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile a part of a kernel, which Python must not call. That halves the time to compile."""
    return numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)  # type: ignore[no-any-return]


def inlined(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile a step inside its only caller, which is quicker than compiling it twice."""
    return numba.njit(inline="always")(function)  # type: ignore[no-any-return]


def thread_pool(threads: int) -> ThreadPoolExecutor:
    """Make a pool of threads, which may compile only if the calling thread may."""
    return ThreadPoolExecutor(threads, initializer=_may_compile.set, initargs=(_may_compile.get(),))


def spread(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Do as `map` does, on all the cores."""
    items = list(items)
    if len(items) == 1:
        return [work(items[0])]
    with thread_pool(min(CORES, 8)) as pool:
        return list(pool.map(work, items))  # on an error, this cancels the items still waiting
