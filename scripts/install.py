"""Install what a job needs into .venv, at the pinned versions, on any system.

python scripts/install.py figures   # the notebooks and the commands
python scripts/install.py lab       # and JupyterLab
python scripts/install.py all       # and Dask, wordfreq, and the tools for tests
"""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = ROOT / ".venv" / PROGRAM
LIBRARIES = ROOT / ".venv" / ("Lib" if os.name == "nt" else "lib")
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
    if not index:
        index = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    if index and not {"UV_DEFAULT_INDEX", "UV_INDEX_URL"} & set(os.environ):
        return {**os.environ, "UV_DEFAULT_INDEX": index}
    return None


def find_pip(tools):
    python = sys.executable
    if not importlib.util.find_spec("pip"):
        python = tools / "pip" / PROGRAM
        if not succeeds(sys.executable, "-m", "venv", tools / "pip"):
            sys.exit("This Python has no pip, and cannot make one. Install python3-venv.")
    return [python, "-m", "pip", "--disable-pip-version-check"]


def install(job, tools):
    """uv is several times quicker than pip. It lives in the folder `tools`, which is not kept."""
    pip = find_pip(tools)
    venv = [sys.executable, "-m", "venv", "--without-pip", ROOT / ".venv"]
    if not PYTHON.exists() and not succeeds(*venv, "--clear"):
        sys.exit("Python could not make the environment .venv.")
    wanted = ["--no-deps", "--requirement", PINS[job], "pip", "--editable", "."]
    options = ["--quiet", "--no-cache-dir", "--no-deps", "--root-user-action=ignore"]
    only_uv = ["--target", tools / "uv", "--constraint", PINS["all"], "uv"]
    succeeds(*pip, "install", *options, *only_uv)
    program = shutil.which("uv", path=tools / "uv" / "bin")
    if program is not None:
        # uv's cache would be a second copy of everything.
        uv = [program, "pip", "install", "--quiet", "--no-cache", "--system-certs"]
        if succeeds(*uv, "--python", PYTHON, *wanted, environment=with_index_of(pip)):
            return
    print("uv did not work here, so pip will install instead.", flush=True)
    if not succeeds(*pip, "--python", PYTHON, "install", "--quiet", *wanted):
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
        subprocess.run([PYTHON, "-m", "compileall", "-qq", "-j0", LIBRARIES])
