"""Install what a job needs into .venv, at the pinned versions, on any system.

python scripts/install.py figures   # the notebooks and the commands
python scripts/install.py lab       # and JupyterLab
python scripts/install.py all       # and Dask, wordfreq, and the tools for tests
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = {
    "figures": "requirements-figures.txt",
    "lab": "requirements-lab.txt",
    "all": "requirements.txt",
}


def succeeds(*arguments, environment=None):
    return subprocess.run([PYTHON, "-m", *arguments], cwd=ROOT, env=environment).returncode == 0


def with_pips_index():
    """uv does not read pip's settings, where a mirror of the package index may be named."""
    command = [PYTHON, "-m", "pip", "config", "get", "global.index-url"]
    index = os.environ.get("PIP_INDEX_URL")
    index = index or subprocess.run(command, capture_output=True, text=True).stdout.strip()
    if index and not {"UV_DEFAULT_INDEX", "UV_INDEX_URL"} & set(os.environ):
        return {**os.environ, "UV_DEFAULT_INDEX": index}
    return None


def install(job):
    has_pip = PYTHON.exists() and any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.run([sys.executable, "-m", "venv", ROOT / ".venv"]).returncode:
        sys.exit("Python could not make the environment .venv.")
    steps = [["--requirement", PINS[job]], ["--no-deps", "--editable", "."]]
    pip = ["pip", "install", "--quiet", "--disable-pip-version-check"]
    # uv is several times quicker than pip. Its cache would be a second copy of everything.
    uv = ["uv", "pip", "install", "--quiet", "--no-cache", "--system-certs", "--python", PYTHON]
    if succeeds(*pip, "--constraint", PINS["all"], "uv"):
        environment = with_pips_index()
        if all(succeeds(*uv, *step, environment=environment) for step in steps):
            return
    print("uv did not work here, so pip will install instead.", flush=True)
    if not all(succeeds(*pip, *step) for step in steps):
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
    install(job)
