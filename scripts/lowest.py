"""Try the project on the lowest version of each library that pyproject.toml allows.

These include the versions that Colab has. Every library is put to work once: a few quick test
files, a search, a board, and a rerun of the three main notebooks with its book.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TESTS = ["words/test_reader.py", "words/test_named_lists.py", "search/test_ranking.py"]
QUICK = "not slow and not debians"  # the long ones use no further library
NOTEBOOKS = ["01", "03", "04", "12"]  # the three main ones, and the boards
# Colab also has old versions of these, which the project needs only by way of other libraries.
COLAB = ["ipython==7.34.0", "jupyter-client==7.4.9", "traitlets==5.7.1"]
BOARD = """
import wordgames as wg
board = wg.play("yinique", target="see")
board.box  # the widget, which a rerun never makes
board.submit("see")
assert board.session.won
"""


def check_outputs(path):
    """Fail if the notebook shows a warning, or a finding that these versions overturn."""
    for cell in json.loads(path.read_text("utf-8"))["cells"]:
        for output in cell.get("outputs", []):
            notes = output.get("metadata", {}).get("wordgames", {})
            if output.get("name") == "stderr" or "remark" in notes:
                sys.exit(f"On the lowest versions, {path.name} shows: {output}")


def main(scratch):
    def run(*command):
        # The compiled code of another numba would be of no use to the checkout.
        environment = os.environ | {"NUMBA_CACHE_DIR": str(scratch / "compiled")}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # uv installs no bytecode
        if subprocess.run(command, cwd=ROOT, env=environment).returncode:
            sys.exit(f"On the lowest versions, this failed: {' '.join(map(str, command))}")

    python = scratch / "env" / "bin" / "python"
    install = [sys.executable, "-m", "uv", "pip", "install", "--system-certs", "--quiet"]
    install += ["--python", python]
    run(sys.executable, "-m", "venv", "--without-pip", scratch / "env")
    extras = ["--extra", "dask", "--extra", "wordfreq"]
    lowest = ["--resolution", "lowest-direct", "--requirement", "pyproject.toml"]
    run(*install, *lowest, *extras, *COLAB)
    run(*install, "--no-deps", "--editable", ".")
    run(*install, "pytest", "pytest-xdist", "hypothesis")
    tests = [*(f"tests/{name}" for name in TESTS), "-k", QUICK]
    run(python, "-m", "pytest", "--quiet", "-n", "2", "--dist", "loadscope", *tests)
    options = ["--set", "LENGTHS=3,5,9", "--out", scratch / "out"]
    run(python, "-m", "wordgames", "rerun", *NOTEBOOKS, *options)
    for path in scratch.glob("out/notebooks/*.ipynb"):
        check_outputs(path)
    run(python, "-c", BOARD)
    run(python, "-m", "jupyterlab", "--version")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
