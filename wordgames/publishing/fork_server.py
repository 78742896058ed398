"""A process that imports the libraries once, and forks a fresh kernel for each notebook.

Importing takes longer than most notebooks do. Forking is safe only on Linux, so on other systems
each kernel starts in the ordinary way.
"""

import gc
import multiprocessing
import os
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection

from wordgames.words import load_words

PRELOADED = (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "matplotlib.backends.backend_svg",
    "seaborn",
    "wordgames.study",
    "wordgames.search",
    "wordgames.playing.views.jupyter.widgets",
)


def serve(descriptor: int) -> None:
    """Start a kernel for each request and reply with its process ID, until the client goes."""
    # Jupyter sets these for a kernel, and the libraries read them as they are imported.
    os.environ.update(
        MPLBACKEND="module://matplotlib_inline.backend_inline",
        JPY_PARENT_PID=str(os.getpid()),
        PYDEVD_DISABLE_FILE_VALIDATION="1",
    )
    _preload()
    connection = Connection(descriptor)
    with suppress(EOFError, ConnectionError):
        while request := connection.recv():
            kernel = multiprocessing.get_context("fork").Process(target=_run_kernel, args=request)
            kernel.start()
            connection.send(kernel.pid)
    for child in multiprocessing.active_children():
        child.kill()


def _preload() -> None:
    gc.disable()  # nearly everything that is made here is kept
    for name in PRELOADED:
        import_module(name)
    figure, _ = import_module("wordgames.charts").chart("The first chart loads the fonts")
    figure.png()
    load_words("scowl")  # its words are kept
    gc.freeze()  # collecting these objects would copy their memory into every kernel
    gc.enable()


def _run_kernel(arguments: list[str], folder: str, environment: dict[str, str]) -> None:
    import numpy as np
    from ipykernel.kernelapp import launch_new_instance

    os.chdir(folder)
    os.environ.update(environment)
    np.random.seed()  # or every kernel would draw the same numbers
    multiprocessing.set_start_method(None, force=True)
    launch_new_instance(arguments)
