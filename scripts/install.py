"""Install what a job needs into .venv, at the pinned versions, on any system.

python scripts/install.py figures   # the notebooks and the commands
python scripts/install.py lab       # and JupyterLab
python scripts/install.py all       # and Dask, wordfreq, and the tools for tests
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = ROOT / ".venv" / PROGRAM
PINS = {
    "figures": "requirements-figures.txt",
    "lab": "requirements-lab.txt",
    "all": "requirements.txt",
}


def succeeds(*command, environment=None):
    return subprocess.run(command, cwd=ROOT, env=environment).returncode == 0


def with_index_of(pip):
    """uv does not read pip's settings, where a mirror of the package index may be named."""
    command = [*pip, "config", "get", "global.index-url"]
    index = os.environ.get("PIP_INDEX_URL")
    index = index or subprocess.run(command, capture_output=True, text=True).stdout.strip()
    if index and not {"UV_DEFAULT_INDEX", "UV_INDEX_URL"} & set(os.environ):
        return {**os.environ, "UV_DEFAULT_INDEX": index}
    return None


def install(job, tools):
    """uv is several times quicker than pip. It lives in the folder `tools`, which is not kept."""
    venv = [sys.executable, "-m", "venv"]
    if not succeeds(*venv, tools):
        sys.exit("Python could not make a virtual environment.")
    if not PYTHON.exists() and not succeeds(*venv, "--without-pip", "--clear", ROOT / ".venv"):
        sys.exit("Python could not make the environment .venv.")
    steps = [["--no-deps", "--requirement", PINS[job], "pip"], ["--no-deps", "--editable", "."]]
    pip = [tools / PROGRAM, "-m", "pip", "--disable-pip-version-check"]
    # uv's cache would be a second copy of everything.
    uv = [tools / PROGRAM, "-m", "uv", "pip", "install", "--quiet", "--no-cache", "--system-certs"]
    if succeeds(*pip, "install", "--quiet", "--no-cache-dir", "--constraint", PINS["all"], "uv"):
        environment = with_index_of(pip)
        if all(succeeds(*uv, "--python", PYTHON, *step, environment=environment) for step in steps):
            return
    print("uv did not work here, so pip will install instead.", flush=True)
    if not all(succeeds(*pip, "--python", PYTHON, "install", "--quiet", *step) for step in steps):
        sys.exit("The installation failed. It needs to reach the package index.")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or newer is needed: try make PYTHON=python3.12")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=PINS, nargs="?", default="lab")
    job = parser.parse_args().job
    print(f"Installing into .venv ({job}).", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        install(job, Path(folder))
    if sys.dont_write_bytecode and job != "figures":
        # Python is set not to keep bytecode, so every start would compile the libraries again.
        compile_all = [PYTHON, "-m", "compileall", "-qq", "-j0", "-x", r"[/\\]tests[/\\]"]
        subprocess.run([*compile_all, ROOT / ".venv" / ("Lib" if os.name == "nt" else "lib")])
