"""`wordgames rerun` and `wordgames lab`."""

import os
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from pathlib import Path
from typing import Any

from wordgames.cli.common import add_list_options, read_list
from wordgames.errors import WordGamesError
from wordgames.files import INSTALLED, NOTEBOOKS, ROOT, write_atomically

OWN_FOLDER = Path("wordgames-output")


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("rerun", help="rerun the notebooks; write figures and HTML pages")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help=f"default: the checkout; with --words or outside a checkout, {OWN_FOLDER}",
    )
    add_list_options(parser)
    parser.set_defaults(run=rerun_notebooks)

    parser = commands.add_parser("lab", help="copy the notebooks to a folder and open JupyterLab")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--no-open", action="store_true", help="only copy the notebooks")
    add_list_options(parser)
    parser.set_defaults(run=open_lab)


def rerun_notebooks(options: Namespace) -> None:
    from wordgames.study import rerun

    words = read_list(options)
    out = options.out or (OWN_FOLDER if INSTALLED or words else ROOT)
    if words and out.resolve() == ROOT:
        raise WordGamesError("With --words, --out must not be the project's own folder.")
    began = time.monotonic()
    print("Rerunning the notebooks, two at a time.", flush=True)
    rerun(out, words, lambda line: print(f"{line} ({time.monotonic() - began:.0f} s)", flush=True))
    print(f"Figures are in {out / 'figures'}. Start reading at {out / 'html' / 'index.html'}")


def open_lab(options: Namespace) -> int:
    from wordgames.study import notebook_text, read_notebook, study_environment

    words = read_list(options)
    paths = sorted(NOTEBOOKS.glob("*.ipynb"))
    fresh = [path for path in paths if not (options.folder / path.name).exists()]
    for path in fresh:
        write_atomically(options.folder / path.name, notebook_text(read_notebook(path, not words)))
    kept = len(paths) - len(fresh)
    print(f"Copied {len(fresh)} notebooks to {options.folder}; kept {kept} already there.")
    if options.no_open:
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "jupyterlab", paths[0].name]
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
            command.append("--allow-root")
        lab = subprocess.Popen(
            command, cwd=options.folder, env=study_environment(words, Path(scratch))
        )
        while True:
            try:
                return lab.wait()
            except KeyboardInterrupt:  # JupyterLab gets it too, and asks before it stops
                continue
