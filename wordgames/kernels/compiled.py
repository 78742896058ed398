"""How kernels are compiled, cached and spread over the cores."""

import hashlib
import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.core import event

from wordgames._util.files import CACHE, PACKAGE, write_atomically
from wordgames._util.machine import cores
from wordgames.errors import WordGamesError

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = cores()

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# numba notices a change to a kernel's own file, but not to a kernel or a constant that it uses.
# Naming the cache's folder after all of these files keeps an upgrade from running stale code.
COMPILED_FILES = [
    PACKAGE / folder / f"{name}.py"
    for folder, names in {
        "kernels": "sums table",
        "search/branch_and_bound": "branch guess_bounds memo moves problem set_bounds symmetry "
        "vectors",
        "search/sweeps": "fewest_misses most_wins",
    }.items()
    for name in names.split()
]
_SOURCE = repr(_OPTIONS).encode() + b"".join(map(Path.read_bytes, COMPILED_FILES))
_VERSION = hashlib.sha256(_SOURCE).hexdigest()[:12]
FOLDER = Path(numba.config.CACHE_DIR or CACHE) / f"compiled-{_VERSION}"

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


def kernel(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile without the GIL and without reference counts, which threads would fight over.

    A kernel therefore cannot allocate: its caller passes in all the scratch space.
    """
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(FOLDER)
    try:
        compiled: Any = numba.njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:  # no folder is writable: compile in every process
        compiled = numba.njit(**_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = usual
    with suppress(AttributeError):  # without the private names, numba's ordinary cache stays
        name = f"{function.__module__}.{function.__name__}"
        compiled._cache = _CheckedCache(compiled._cache, name)
    return compiled  # type: ignore[no-any-return]


def step(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile a part of a kernel, which Python must not call. That halves the time to compile."""
    return numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)  # type: ignore[no-any-return]


def inlined(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile a step inside its only caller, which is quicker than compiling it twice."""
    return numba.njit(inline="always")(function)  # type: ignore[no-any-return]


class _CheckedCache:
    """numba's cache with a checksum on each file, since damaged machine code loads and crashes.

    It also skips numba's import of its whole compiler before a load: that takes half a second,
    and kernels that never allocate need none of it.
    """

    def __init__(self, cache: Any, name: str) -> None:
        # Every private name of numba's is looked up here, so that a missing one is noticed now.
        inner, self.name, self.cache_path = cache._impl, name, cache.cache_path
        self.rebuild, self.reduce, self.can_save = inner.rebuild, inner.reduce, inner.check_cachable
        self.key, self.dumps = cache._index_key, numba.core.serialize.dumps
        self.versions = (_VERSION, numba.__version__, inner.filename_base)

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(OSError):
            content = self._path(signature, context.codegen()).read_bytes()
            digest, code = content[:32], content[32:]
            if hashlib.sha256(code).digest() == digest:
                return self.rebuild(context, pickle.loads(code))
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if self.can_save(result):
            code, path = self.dumps(self.reduce(result)), self._path(signature, result.codegen)
            with suppress(WordGamesError):  # on a full disk, the next process compiles again
                write_atomically(path, hashlib.sha256(code).digest() + code)

    def _path(self, signature: Any, codegen: Any) -> Path:
        # numba falls back to another folder if ours cannot be written.
        folder = FOLDER if Path(self.cache_path).is_relative_to(FOLDER) else Path(self.cache_path)
        key = repr((self.versions, self.key(signature, codegen)))
        return folder / f"{self.name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.nbc"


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
