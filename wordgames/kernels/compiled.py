"""How kernels are compiled, cached and spread over the cores."""

import hashlib
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numba

from wordgames.files import CACHE, PACKAGE

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

# numba notices a change to a kernel's own file, but not to a kernel that it calls. Naming the
# folder after all of them keeps an upgrade from running stale code.
_FILES = sorted([*PACKAGE.glob("kernels/*.py"), *PACKAGE.glob("search/*.py")])
_VERSION = hashlib.sha256(b"".join(map(Path.read_bytes, _FILES))).hexdigest()[:12]
FOLDER = Path(numba.config.CACHE_DIR or CACHE) / f"compiled-{_VERSION}"


def kernel(function: Callable[..., Result]) -> Callable[..., Result]:
    """Compile without the GIL and without reference counts, which threads would fight over.

    A kernel therefore cannot allocate: its caller passes in all the scratch space.
    """
    options = {"nogil": True, "_nrt": False, "error_model": "numpy"}
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(FOLDER)
    compiled: Any
    try:
        compiled = numba.njit(cache=True, **options)(function)
    except RuntimeError:  # no folder is writable: compile in every process
        compiled = numba.njit(**options)(function)
    finally:
        numba.config.CACHE_DIR = usual
    _mend_loading(compiled)
    return compiled  # type: ignore[no-any-return]


def _mend_loading(compiled: Any) -> None:
    """Recompile over a damaged cache file, where numba would raise an unpickling error.

    Also skip numba's import of its whole compiler before a load: that takes half a second, and
    kernels that never allocate need none of it.
    """
    cache = getattr(compiled, "_cache", None)
    load = getattr(cache, "_load_overload", None)
    if cache is None or load is None:
        return

    def load_or_forget(*arguments: Any) -> Any:
        try:
            return load(*arguments)
        except Exception:  # unpickling garbage can raise nearly anything
            with suppress(OSError):
                cache.flush()
            return None

    cache.load_overload = load_or_forget


def spread(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """`map` on all cores."""
    items = list(items)
    if len(items) == 1:
        return [work(items[0])]
    pool = ThreadPoolExecutor(min(CORES, 8))
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(cancel_futures=True)
