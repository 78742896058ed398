"""What an import loads, since the site has only numpy and the commands should start quickly."""

import subprocess
import sys


def run(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_importing_loads_the_core_and_little_else():
    loaded = set(run("import sys, wordgames; print(*sys.modules)"))
    assert not {"numba", "nltk", "matplotlib", "ipywidgets", "pandas", "scipy", "tqdm"} & loaded
    assert "wordgames.game" in loaded


def test_a_rerun_can_start_without_importing_numba():
    loaded = run("import sys, wordgames.cli, wordgames.publishing; print(*sys.modules)")
    assert "wordgames.publishing.rerunning" in loaded and "numba" not in loaded


def test_the_core_plays_and_scores_with_numpy_alone():
    code = """
import sys
sys.modules.update(dict.fromkeys(["numba", "llvmlite", "pandas", "scipy", "tqdm", "psutil"]))
import wordgames as wg
game = wg.Yinique(wg.load_words("scowl", 3))
print(wg.replay(wg.build_tree(game, "expected_size")), wg.splits(game.start()).classes.max())
"""
    assert run(code) == ["13134", "3"]
