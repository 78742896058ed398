"""The project as installed away from its checkout.

The rerun gets the libraries that `make figures` installs, and no others. To save time, the other
environments get only wordgames itself, and see this one's libraries through a .pth file.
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
    python = folder / "bin" / "python"
    arguments = {
        "pip": ["pip", "--python", python, "install"],
        "uv": ["uv", "pip", "install", "--system-certs", "--python", python],
    }
    command = [sys.executable, "-m", *arguments[tool], "--no-deps", source]
    packages = next(folder.glob("lib/*/site-packages"))
    if with_libraries:
        run(*command, "--requirement", ROOT / "requirements-figures.txt")
    else:
        run(*command)
        (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    where = run(python, "-c", "import wordgames; print(wordgames.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(packages)
    return packages


def test_the_wheel_holds_the_data_notebooks_manual_scripts_and_licence(wheel):
    names = set(zipfile.ZipFile(wheel).namelist())
    files = [path for path in DATA.rglob("*") if path.is_file()] + list(NOTEBOOKS.glob("*.ipynb"))
    files += [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*")]
    assert {f"wordgames/{path.relative_to(ROOT).as_posix()}" for path in files} <= names
    sources = (path for path in PACKAGE.rglob("*.*") if "__pycache__" not in path.parts)
    assert {path.relative_to(ROOT).as_posix() for path in sources if path.is_file()} <= names
    assert any(name.endswith("licenses/LICENSE") for name in names)


@pytest.mark.parametrize(("tool", "source"), [("pip", "wheel"), ("uv", "git")])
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


def test_a_rerun_gives_the_committed_figures_and_writes_nothing_else(wheel, tmp_path):
    def installed_files():
        return {path for path in packages.rglob("*") if "__pycache__" not in path.parts}

    packages = install("uv", wheel, tmp_path, with_libraries=True)
    before = installed_files()
    run(tmp_path / "bin/wordgames", "rerun", "01", cwd=tmp_path)
    assert installed_files() == before

    out = tmp_path / "wordgames-output"
    (notebook,) = NOTEBOOKS.glob("01-*.ipynb")
    assert chart_digests(out / "notebooks" / notebook.name) == chart_digests(notebook) != []
    for table in out.glob("figures/*.csv"):
        assert table.read_bytes() == (ROOT / "figures" / table.name).read_bytes(), table.name
    pictures = list(out.glob("figures/*.png"))
    assert pictures
    for picture in pictures:
        assert differing_pixels(picture, ROOT / "figures" / picture.name) <= STRAY_PIXELS
        assert (out / "html/figures" / f"{picture.stem}.svg").is_file()
    for page in (notebook.stem, "docs/rerunning", "changelog"):
        assert (out / "html" / f"{page}.html").is_file()
    assert "rank_openers" in (out / "html/reference.html").read_text("utf-8")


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
