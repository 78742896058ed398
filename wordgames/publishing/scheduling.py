"""Running several notebooks at once."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any

from wordgames._util.machine import cores, memory
from wordgames._util.phrases import listing, plural
from wordgames.errors import WordGamesError
from wordgames.publishing.notebook_files import how_to_restore, marks, tagged, why_left_out

KERNEL_BYTES = 1_000_000_000  # what the largest notebook needs, with room to spare
PATIENCE = 30  # seconds of silence before a report of what is running
COMPILE = "import wordgames as wg; wg.solve(wg.Hangman(['ab', 'ba', 'bc', 'ca', 'cc']))"
# The server must not import a file of the current folder in place of a library. Python's option
# -P would see to that, but the kernels would inherit it, and not find a module beside a notebook.
SERVE = """
import sys
sys.path = [folder for folder in sys.path if folder]
from wordgames.publishing.fork_server import serve
serve(int(sys.argv[1]))
"""
Report = Callable[[str], object]


def kernels_at_once() -> int:
    """Return the number of notebooks that this machine has the cores and the memory for."""
    # A kernel waits between cells, so one more than the cores keeps them all busy.
    return max(min(cores() + 1, memory() // KERNEL_BYTES), 1)


def run_all(notebooks: Mapping[Path, Any], figures: Path, report: Report) -> None:
    """Fill in the outputs of every notebook, each of which runs in its own folder.

    The files of a notebook's charts and tables go into a folder of its name inside `figures`.
    """
    environment = {
        "OPENBLAS_NUM_THREADS": "1",  # its idle threads spin
        **os.environ,
        "WORDGAMES_NO_PROGRESS": "1",
    }
    stop = threading.Event()
    searching = [path for path in notebooks if tagged(notebooks[path], "uses-search")]
    others = [path for path in notebooks if path not in searching]
    server = None
    compiler = None

    def run(path: Path) -> None:
        if compiler and path in searching:
            compiler.wait()
        if stop.is_set():
            return
        variables = environment | {"WORDGAMES_STUDY_FIGURES": str(figures / path.name)}
        try:
            execute(notebooks[path], path.resolve().parent, variables, stop, server)
        except CellError as error:
            advice = f"Earlier notebooks and figures are untouched. {how_to_restore(path)}"
            raise WordGamesError(f"{path.name} failed in {error}\n\n{advice}".strip()) from None

    with ExitStack() as stack:
        if len(notebooks) > 1 and sys.platform == "linux":
            server = stack.enter_context(_fork_server(environment))
        # This import is slow, so it comes after the server has started on its own imports.
        from wordgames.publishing.kernel import CellError, execute

        pool = stack.enter_context(ThreadPoolExecutor(kernels_at_once()))
        if len(searching) > 1:
            # The search is compiled while the other notebooks run, so that no two kernels both
            # compile it. If that fails, so will a notebook, which says why.
            command = [sys.executable, "-P", "-c", COMPILE]
            compiler = stack.enter_context(Popen(command, env=environment, stderr=DEVNULL))
            stack.callback(compiler.kill)
        jobs = {pool.submit(run, path): path for path in [*others, *searching]}
        try:
            for done, path in enumerate(_as_they_finish(jobs, report), start=1):
                report(f"[{done}/{len(notebooks)}] {_outcome(path, notebooks[path])}")
        finally:
            stop.set()
            pool.shutdown(wait=False, cancel_futures=True)


def _as_they_finish(jobs: Mapping[Future[None], Path], report: Report) -> Iterator[Path]:
    """Yield each notebook's path when it has run, and break a long silence."""
    waiting = set(jobs)
    while waiting:
        finished, waiting = wait(waiting, PATIENCE, FIRST_COMPLETED)
        if not finished:
            running = sorted(jobs[job].name for job in waiting if job.running())
            report(f"Still running {listing(running)}")
        for job in finished:
            job.result()  # which raises the notebook's error, if it had one
            yield jobs[job]


@contextmanager
def _fork_server(environment: dict[str, str]) -> Iterator[Connection]:
    ours, theirs = multiprocessing.Pipe()
    command = [sys.executable, "-c", SERVE, str(theirs.fileno())]
    server = Popen(command, env=environment, pass_fds=[theirs.fileno()], start_new_session=True)
    with server, ours:
        theirs.close()
        yield ours


def _outcome(path: Path, notebook: Any) -> str:
    reason = why_left_out(notebook)
    if reason is not None:
        return f"{path.name} is left out: {reason}"
    changed = marks([notebook], "remark").count("changed")
    if changed:
        findings = plural(changed, "finding no longer holds", "findings no longer hold")
        return f"{path.name}: {findings}"
    return path.name
