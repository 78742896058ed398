"""Running several notebooks at once."""

import multiprocessing
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from subprocess import DEVNULL, Popen
from typing import Any

from wordgames._util.machine import cores, memory
from wordgames._util.phrases import listing, plural
from wordgames.errors import WordGamesError
from wordgames.publishing.notebook_files import how_to_restore, marked_outputs
from wordgames.publishing.settings import tagged

KERNEL_BYTES = 1_000_000_000  # what the largest notebook needs, with room to spare
PATIENCE = 30  # seconds of silence before a report of what is running
# The articles' notebooks go first, and then others that need not wait for the search to compile.
# The shortest go last, so that all the kernels finish together.
ORDER = ["01", "02", "03", "04", "05", "06", "07", "08", "15", "13", "14", "10", "09", "11", "16"]
COMPILE = [
    sys.executable,
    "-c",
    "import wordgames as wg; wg.solve(wg.Hangman(['ab', 'ba', 'bc', 'ca', 'cc']))",
]
REMARKS = {
    "changed": ("finding no longer holds", "findings no longer hold"),
    "unchecked": ("finding cannot be checked", "findings cannot be checked"),
    "skipped": ("part cannot be computed", "parts cannot be computed"),
}
Report = Callable[[str], object]


def kernels_at_once() -> int:
    """Return the number of notebooks that this machine has the cores and the memory for."""
    # A kernel waits between cells, so one more than the cores keeps them all busy.
    return max(min(cores() + 1, memory() // KERNEL_BYTES), 1)


def run_all(
    notebooks: dict[Path, Any], folder: Path | None, environment: dict[str, str], report: Report
) -> None:
    """Fill in the outputs of every notebook. Each runs in `folder`, or else in its own folder."""
    stop, done = threading.Event(), 0
    searching = [path for path in notebooks if tagged(notebooks[path], "uses-search")]
    order = sorted(notebooks, key=lambda path: [*ORDER, path.name[:2]].index(path.name[:2]))

    def run(path: Path) -> None:
        if compiler and path in searching:
            compiler.wait()
        if not stop.is_set():
            execute(notebooks[path], folder or path.parent, environment, stop, server)

    with ExitStack() as stack:
        server = compiler = None
        if len(notebooks) > 1 and sys.platform == "linux":
            server = stack.enter_context(_fork_server(environment))
        # This import is slow, so it comes after the server has started on its own imports.
        from wordgames.publishing.kernel import CellError, execute

        pool = stack.enter_context(ThreadPoolExecutor(kernels_at_once()))
        if len(searching) > 1:
            # The search is compiled beside other work, so that no two kernels both compile it.
            # If that fails, so will the notebook, which says why.
            compiler = stack.enter_context(Popen(COMPILE, env=environment, stderr=DEVNULL))
            stack.callback(compiler.kill)
        jobs = {pool.submit(run, path): path for path in order}
        try:
            while jobs:
                finished = wait(jobs, PATIENCE, FIRST_COMPLETED).done
                if not finished:
                    report(f"Still running {listing(jobs[j].name for j in jobs if j.running())}")
                for job in finished:
                    path, done = jobs.pop(job), done + 1
                    job.result()
                    report(f"[{done}/{len(notebooks)}] {path.name}{_remarks(notebooks[path])}")
        except CellError as error:
            advice = f"Earlier notebooks and figures are untouched. {how_to_restore(path)}"
            raise WordGamesError(f"{path.name} failed in {error}\n\n{advice}".strip()) from None
        finally:
            stop.set()
            pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _fork_server(environment: dict[str, str]) -> Iterator[Connection]:
    ours, theirs = multiprocessing.Pipe()
    # -P keeps a file in the current folder from being imported in place of a library.
    command = [sys.executable, "-P", "-m", "wordgames.publishing.fork_server", str(theirs.fileno())]
    options: Any = {"env": environment, "pass_fds": [theirs.fileno()], "start_new_session": True}
    with Popen(command, **options), ours:
        theirs.close()
        yield ours


def _remarks(notebook: Any) -> str:
    counts = Counter(kind for kind, _ in marked_outputs([notebook], "remark"))
    parts = [plural(counts[kind], *nouns) for kind, nouns in REMARKS.items() if counts[kind]]
    return f": {listing(parts)}" if parts else ""
