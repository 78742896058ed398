"""How kernels are compiled, cached and spread over the cores."""

import hashlib
import pickle
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.core.serialize import dumps

from wordgames.errors import WordGamesError
from wordgames.files import CACHE, PACKAGE, write_atomically
from wordgames.machine import cores

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = cores()

# numba notices a change to a kernel's own file, but not to a kernel that it calls. Naming the
# folder after all of them keeps an upgrade from running stale code.
_FILES = sorted([*PACKAGE.glob("kernels/**/*.py"), *PACKAGE.glob("search/**/*.py")])
_COMPILED = re.compile(rb"@kernel|@step|class Problem")
_SOURCES = filter(_COMPILED.search, map(Path.read_bytes, _FILES))
_VERSION = hashlib.sha256(b"".join(_SOURCES)).hexdigest()[:12]
FOLDER = Path(numba.config.CACHE_DIR or CACHE) / f"compiled-{_VERSION}"

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_may_compile = ContextVar("may_compile", default=True)


class NotCompiledError(Exception):
    """A kernel that is not in the cache was called inside `without_compiling`."""


@contextmanager
def without_compiling() -> Iterator[None]:
    """For a caller that would rather do without a kernel than wait a minute for it."""
    token = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(token)


def kernel(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile without the GIL and without reference counts, which threads would fight over.

    A kernel therefore cannot allocate: its caller passes in all the scratch space.
    """
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(FOLDER)
    compiled: Any
    try:
        compiled = numba.njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:  # no folder is writable: compile in every process
        compiled = numba.njit(**_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = usual
    compiled._cache = _CheckedCache(compiled._cache, f"{function.__module__}.{function.__name__}")
    return compiled  # type: ignore[no-any-return]


def step(function: Callable[..., Result]) -> Callable[..., Result]:
    """A part of a kernel. Python must not call it: leaving out the way in halves the compiling."""
    return numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)  # type: ignore[no-any-return]


class _CheckedCache:
    """numba's cache with a checksum on each file, since damaged machine code loads and crashes.

    It also skips numba's import of its whole compiler before a load: that takes half a second,
    and kernels that never allocate need none of it.
    """

    def __init__(self, cache: Any, name: str) -> None:
        self.cache, self.name, self.cache_path = cache, name, cache.cache_path

    def load_overload(self, signature: Any, context: Any) -> Any:
        if self.cache_path:
            with suppress(OSError):
                content = self._path(signature, context.codegen()).read_bytes()
                digest, code = content[:32], content[32:]
                if hashlib.sha256(code).digest() == digest:
                    return self.cache._impl.rebuild(context, pickle.loads(code))
        if not _may_compile.get():
            raise NotCompiledError(self.name)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if self.cache_path and self.cache._impl.check_cachable(result):
            code = dumps(self.cache._impl.reduce(result))
            with suppress(WordGamesError):  # on a full disk, the next process compiles again
                path = self._path(signature, result.codegen)
                write_atomically(path, hashlib.sha256(code).digest() + code)

    def _path(self, signature: Any, codegen: Any) -> Path:
        folder = Path(self.cache_path)  # numba falls back to another if ours cannot be written
        if folder.is_relative_to(FOLDER):
            folder = FOLDER
        versions = (_VERSION, numba.__version__, self.cache._impl.filename_base)
        key = repr((versions, self.cache._index_key(signature, codegen)))
        return folder / f"{self.name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.nbc"


def thread_pool(threads: int) -> ThreadPoolExecutor:
    """Threads that compile only if their maker may."""
    return ThreadPoolExecutor(threads, initializer=_may_compile.set, initargs=(_may_compile.get(),))


def spread(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """`map` on all cores."""
    items = list(items)
    if len(items) == 1:
        return [work(items[0])]
    pool = thread_pool(min(CORES, 8))
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(cancel_futures=True)
