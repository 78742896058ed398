"""Running every notebook, and writing notebooks, figures and pages only if all succeed."""

import os
import re
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbconvert import HTMLExporter

from wordgames.errors import WordGamesError, WordListError
from wordgames.files import NOTEBOOKS, check_writable, write_atomically
from wordgames.words import WordList

DEFAULT_ONLY = "default-list"  # the tag of cells that state or check a finding about scowl
LIST_ERRORS = ("WordListError", "TooLargeError")
WIDGET = "application/vnd.jupyter.widget-view+json"
MANIFEST = "written.txt"
AT_ONCE = 2


def rerun(
    out: Path,
    words: WordList | None = None,
    report: Callable[[str], object] = print,
    source: Path = NOTEBOOKS,
) -> None:
    """Write out/notebooks, out/figures and out/html."""
    paths = sorted(source.glob("*.ipynb"))
    check_writable(out / "html" / "index.html")
    with tempfile.TemporaryDirectory() as scratch:
        figures = Path(scratch, "figures")
        figures.mkdir()
        environment = study_environment(words, Path(scratch, "list"))
        environment |= {"WORDGAMES_STUDY_FIGURES": str(figures), "WORDGAMES_NO_PROGRESS": "1"}
        files: dict[Path, str | bytes] = {out / "html" / "index.html": _redirect(paths[0])}
        failed = threading.Event()
        with ThreadPoolExecutor(AT_ONCE) as pool:
            jobs = {pool.submit(_run, p, words is None, environment, failed): p for p in paths}
            try:
                for done, job in enumerate(as_completed(jobs), 1):
                    path, notebook = jobs[job], job.result()
                    files[out / "notebooks" / path.name] = notebook_text(notebook)
                    files[out / "html" / f"{path.stem}.html"] = _page(notebook, path)
                    report(f"[{done}/{len(paths)}] {path.name}")
            except BaseException:
                failed.set()
                pool.shutdown(cancel_futures=True)
                raise
        drawn = {path.name: path.read_bytes() for path in sorted(figures.iterdir())}
    files |= {out / "figures" / name: content for name, content in drawn.items()}
    for path, content in files.items():
        write_atomically(path, content)
    _drop_stale_figures(out / "figures", list(drawn))


def study_environment(words: WordList | None, folder: Path) -> dict[str, str]:
    """The environment in which notebooks study these words, or else the default list."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("WORDGAMES_STUDY")}
    if words is not None:
        if not any(3 <= len(word) <= 15 for word in words):
            raise WordListError(f"{words.source} has no word of 3 to 15 letters to analyse.")
        path = folder / f"{Path(words.source).name}.txt"
        write_atomically(path, "\n".join(words))
        environment["WORDGAMES_STUDY_LIST"] = str(path)
    return environment


def read_notebook(path: Path, default_list: bool) -> Any:
    """The notebook; for another list, without what holds only for the default one."""
    try:
        notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    except (ValueError, nbformat.ValidationError) as error:
        raise WordGamesError(f"{path.name} is not a valid notebook: {error}") from None
    if not default_list:
        cells = notebook.cells
        notebook.cells = [c for c in cells if DEFAULT_ONLY not in c.metadata.get("tags", ())]
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
    return notebook


def notebook_text(notebook: Any) -> str:
    return f"{nbformat.writes(notebook)}\n"  # type: ignore[no-untyped-call]


def _run(path: Path, default_list: bool, environment: dict[str, str], stop: threading.Event) -> Any:
    notebook = read_notebook(path, default_list)
    # With no kernel folders, "python3" is this interpreter and not some other installed kernel.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook, manager, record_timing=False, coalesce_streams=True, store_widget_state=False
    )
    client.extra_arguments = ["--log-level=ERROR"]
    client.reset_execution_trackers()
    with (
        tempfile.TemporaryDirectory() as folder,
        client.setup_kernel(env=environment | {"IPYTHONDIR": folder}, cwd=folder, cleanup_kc=True),
    ):
        skipping = False
        for index, cell in enumerate(notebook.cells):
            skipping &= not (cell.cell_type == "markdown" and cell.source.startswith("## "))
            if cell.cell_type != "code" or skipping or stop.is_set():
                continue
            try:
                client.execute_cell(cell, index, execution_count=client.code_cells_executed + 1)
            except (CellExecutionError, DeadKernelError) as error:
                kind = getattr(error, "ename", "the kernel died")
                message = getattr(error, "evalue", "")
                if default_list or kind not in LIST_ERRORS:
                    raise WordGamesError(
                        f"{path.name} failed in cell {index + 1} ({kind}: {message}). "
                        f"Earlier figures are untouched. The cell:\n{cell.source}"
                    ) from None
                note = f"The rest of this section cannot be computed: {message}"
                cell.outputs[-1] = nbformat.v4.new_output(  # type: ignore[no-untyped-call]
                    "display_data", {"text/plain": note}
                )
                skipping = True
            for output in cell.outputs:  # a saved widget is dead, so keep only its still form
                output.get("data", {}).pop(WIDGET, None)
    return notebook


def _page(notebook: Any, path: Path) -> str:
    exporter = HTMLExporter(mathjax_url="", require_js_url="")  # type: ignore[no-untyped-call]
    exporter.log.setLevel("ERROR")
    page, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": path.stem}})
    return re.sub(r'(href="[\w-]+)\.ipynb', r"\1.html", page)


def _redirect(first: Path) -> str:
    return f'<!doctype html><meta http-equiv="refresh" content="0; url={first.stem}.html">\n'


def _drop_stale_figures(folder: Path, current: list[str]) -> None:
    """Remove only what an earlier rerun wrote and this one did not."""
    manifest = folder / MANIFEST
    earlier = manifest.read_text("utf-8").splitlines() if manifest.is_file() else []
    for path in list(folder.glob("*")):
        if path.name in earlier and path.name not in current:
            path.unlink()
    write_atomically(manifest, "".join(f"{name}\n" for name in current))
