"""What a browser downloads in order to play: Pyodide, numpy and this package."""

import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import warnings
import zipfile
from pathlib import Path

import platformdirs

from wordgames._util.files import DATA, PACKAGE, ROOT
from wordgames.errors import WordGamesError
from wordgames.playing import OWN_GAMES

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# numpy's own wheel for the Python and the platform of the Pyodide in package.json.
NUMPY = "2.6.0rc1"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
NUMPY_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
NODE = shutil.which("node")
COMPILER = Path(__file__).parent / "compile.mjs"
NOT_IN_A_BROWSER = (
    "charts",
    "cli",
    "data",
    "kernels",
    "notebooks",
    "publishing",
    "search",
    "study",
)
# Each is named, because a user may keep a list of their own in the same folder.
DATA_FILES = (
    "avoid.txt",
    "classroom.txt",
    "countries/LICENSE",
    "countries/LICENSE-dspl",
    "countries/countries.csv",
    "countries/dspl.csv",
    "results/permutle-best.json.gz",
    "results/permutle-best-within-5.json.gz",
    "results/permutle-hard-best.json.gz",
    "results/primel-best.json.gz",
    "scowl/common.txt",
    "scowl/copyright",
    "scowl/levels.txt",
    "scowl/scowl.txt",
)


def runtime_files(pyodide: Path | None, notebooks: Path) -> dict[str, bytes]:
    """Return each file of the runtime by its name, with the Python in it compiled to bytecode."""
    folder = _find_pyodide(pyodide)
    files = {name: (folder / name).read_bytes() for name in PYODIDE_FILES}
    files["wordgames.zip"] = _compiled(_package(notebooks), folder, optimize=0)
    files["numpy.zip"] = _compiled(_numpy(), folder, optimize=2)
    files["python_stdlib.zip"] = _compiled(files["python_stdlib.zip"], folder, optimize=2)
    return files


def _find_pyodide(given: Path | None) -> Path:
    folders = [given] if given else [base / "node_modules/pyodide" for base in (Path(), ROOT)]
    for folder in folders:
        if all((folder / name).is_file() for name in PYODIDE_FILES):
            return folder.resolve()
    raise WordGamesError(
        f"Pyodide is not in {folders[0]}. Run `npm ci` in a clone of the project, as `make site` "
        "does, or name its folder with --pyodide."
    )


def _compiled(archive: bytes, pyodide: Path, optimize: int) -> bytes:
    """Compile a zip file of modules with Pyodide itself, since bytecode differs by version.

    `optimize` is as in Python's `compile`: 2 leaves out docstrings and asserts.
    """
    if NODE is None:
        warnings.warn("Without Node.js to compile it, the site will start slowly.", stacklevel=1)
        return archive
    done = subprocess.run(
        [NODE, COMPILER, pyodide, str(optimize)], input=archive, capture_output=True
    )
    if done.returncode:
        details = done.stderr.decode(errors="replace").strip()[-1000:]
        raise WordGamesError(f"Pyodide could not compile the site's Python:\n{details}")
    return done.stdout


def _numpy() -> bytes:
    """Download numpy's wheel for Pyodide."""
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
        which = ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
        done = subprocess.run([*pip, *which, f"numpy=={NUMPY}"], capture_output=True, text=True)
        if done.returncode:
            raise WordGamesError(f"pip cannot download numpy for Pyodide:\n{done.stderr.strip()}")
        wheel = next(Path(folder).iterdir()).read_bytes()
    if hashlib.sha256(wheel).hexdigest() != NUMPY_SHA256:
        raise WordGamesError(f"The wheel of numpy {NUMPY} for Pyodide has the wrong sha256.")
    return wheel


def _package(notebooks: Path) -> bytes:
    files = {f"{OWN_GAMES}.py": "\n".join(own_games(notebooks).values()).encode()}
    for base in (PACKAGE, Path(platformdirs.__file__).parent):
        for path in base.rglob("*.py"):
            if path.relative_to(base).parts[0] not in NOT_IN_A_BROWSER:
                files[path.relative_to(base.parent).as_posix()] = path.read_bytes()
    for name in DATA_FILES:
        files[f"wordgames/data/{name}"] = (DATA / name).read_bytes()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        # A ZipInfo has a fixed date, so the same files give the same zip.
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def own_games(notebooks: Path) -> dict[str, str]:
    """Return the code of the cells tagged `own-game`, by the name of each notebook that has any."""
    found = {}
    for path in sorted(notebooks.glob("*.ipynb")):
        cells = json.loads(path.read_text("utf-8"))["cells"]
        tagged = [cell for cell in cells if "own-game" in cell["metadata"].get("tags", [])]
        code = "\n".join("".join(cell["source"]) for cell in tagged if cell["cell_type"] == "code")
        code = re.sub(r"(?m)^( *)%%?time\b *", r"\1", code)  # what is timed runs without the timer
        try:
            compile(code, path.name, "exec")
        except SyntaxError as error:
            raise WordGamesError(
                f"A cell of {path.name} that is tagged own-game must be plain Python, "
                f"and this line is not: {(error.text or error.msg).strip()}"
            ) from None
        if code:
            found[path.stem] = code
    return found
