"""The project as installed away from its checkout.

The full rerun installs everything, as a user would. To save time, the other environments get only
wordgames itself, and see this one's libraries through a .pth file.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from pathlib import Path

import nbformat
import pytest
from matplotlib.image import imread

from wordgames._util.files import DATA, NOTEBOOKS, PACKAGE, ROOT

pytestmark = pytest.mark.slow

USES_A_KERNEL = "import wordgames as wg; print(wg.splits(wg.Yinique(['ab', 'ba']).start()))"
PIP, UV = [sys.executable, "-m", "pip"], [sys.executable, "-m", "uv", "pip"]
STRAY_PIXELS = 10  # rounding may shade an edge differently; one changed digit is dozens


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)  # through the sdist
    return next(folder.glob("*.whl"))


def install(tool, source, folder, with_libraries=False):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    python = ["--python", folder / "bin" / "python"]
    steps = (
        [*PIP, *python, "install"] if tool == "pip" else [*UV, "install", "--system-certs", *python]
    )
    packages = next(folder.glob("lib/*/site-packages"))
    if with_libraries:
        run(*steps, "--compile-bytecode", "--constraint", ROOT / "requirements.txt", source)
    else:
        run(*steps, "--no-deps", source)
        (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    where = run(python[1], "-c", "import wordgames; print(wordgames.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(packages)
    return packages


def test_the_wheel_holds_the_data_notebooks_manual_scripts_and_licence(wheel):
    names = set(zipfile.ZipFile(wheel).namelist())
    files = [path for path in DATA.rglob("*") if path.is_file()] + list(NOTEBOOKS.glob("*.ipynb"))
    files += [ROOT / "README.md", *ROOT.glob("docs/*")]
    assert {f"wordgames/{path.relative_to(ROOT).as_posix()}" for path in files} <= names
    sources = (path for path in PACKAGE.rglob("*.*") if "__pycache__" not in path.parts)
    assert {path.relative_to(ROOT).as_posix() for path in sources if path.is_file()} <= names
    assert any(name.endswith("licenses/LICENSE") for name in names)


@pytest.mark.parametrize("tool", ["pip", "uv"])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_commands_run(tool, source, wheel, tmp_path):
    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    install(tool, wheel if source == "wheel" else f"git+{ROOT.as_uri()}", tmp_path)
    here = {"cwd": tmp_path}
    assert (
        "see" in run(tmp_path / "bin/wordgames", "words", "nltk", "--length", "3", **here).split()
    )
    assert "The answer was" in run(tmp_path / "bin/permutle", "-r", input="", **here)
    run(tmp_path / "bin/wordgames", "lab", "mine", "--no-open", **here)
    assert (tmp_path / "mine" / "00-start-here.ipynb").is_file()


def test_a_full_rerun_gives_the_committed_figures_and_writes_nothing_else(wheel, tmp_path):
    packages = install("uv", wheel, tmp_path, with_libraries=True)
    before = set(packages.rglob("*"))
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    run(tmp_path / "bin/wordgames", "rerun", "--out", "out", cwd=tmp_path, env=environment)
    assert set(packages.rglob("*")) == before
    out = tmp_path / "out"
    written = (out / "figures/written.txt").read_text("utf-8").split()
    assert written == (ROOT / "figures/written.txt").read_text("utf-8").split()
    for name in written:
        drawn, committed = out / "figures" / name, ROOT / "figures" / name
        if name.startswith("log-"):  # too large to commit; it has a heading and a row a word
            assert len(drawn.read_bytes().splitlines()) == 1 + 236_675
        elif name.endswith(".csv"):
            assert drawn.read_bytes() == committed.read_bytes(), name
        elif name.endswith(".png"):
            assert differing_pixels(drawn, committed) <= STRAY_PIXELS, name
            assert f"{drawn.stem}.svg" in written
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        assert chart_digests(out / "notebooks" / notebook.name) == chart_digests(notebook)
        assert (out / "html" / f"{notebook.stem}.html").is_file()
    assert {path.name for path in out.glob("html/figures/*.svg")} == {
        name for name in written if name.endswith(".svg")
    }
    assert "rank_openers" in (out / "html/reference.html").read_text("utf-8")
    assert (out / "html/docs/installing.html").is_file()


def differing_pixels(first, second):
    pictures = imread(first), imread(second)
    assert pictures[0].shape == pictures[1].shape, first.name
    return int((abs(pictures[0] - pictures[1]).max(axis=2) > 0.1).sum())


def chart_digests(notebook):
    """A chart's text form has its title, and a digest of its data and labels."""
    outputs = (out for cell in nbformat.read(notebook, 4).cells for out in cell.get("outputs", ()))
    return [out.data["text/plain"] for out in outputs if "image/png" in out.get("data", {})]


def test_each_job_pins_the_same_versions_and_only_what_it_needs():
    figures, lab, everything = (
        set((ROOT / f"requirements{job}.txt").read_text("utf-8").splitlines())
        for job in ("-figures", "-lab", "")
    )

    def versions(lines):
        return {line.split()[0] for line in lines}

    def names(lines):
        return {re.match(r"[\w-]+", line)[0] for line in lines}

    assert versions(figures) < versions(lab) < versions(everything)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert names(project["dependencies"]) - names(figures) == {"jupyterlab"}
    assert "jupyterlab" in names(lab) and not names(lab) & {"dask", "mypy", "playwright"}
    for extra in project["optional-dependencies"].values():
        assert names(extra) <= names(everything)


def test_with_nowhere_to_keep_compiled_code(wheel, tmp_path):
    """Files where the folders should be stop even root, whom permissions do not."""
    packages = install("pip", wheel, tmp_path)
    blocked = packages / "wordgames" / "kernels" / "__pycache__"
    shutil.rmtree(blocked, ignore_errors=True)
    blocked.touch()
    environment = os.environ | dict.fromkeys(
        ["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked)
    )
    assert "bits" in run(
        tmp_path / "bin/python", "-c", USES_A_KERNEL, cwd=tmp_path, env=environment
    )
