import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import wordgames as wg
from wordgames.playing import without_search
from wordgames.words.named import WORDLE_FILES

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def scowl():
    return wg.load_words("scowl")


@pytest.fixture(scope="session")
def wordle_lists():
    """Wordle's original answers and guesses, from the folder that WORDGAMES_DATA names."""
    folder = os.environ.get("WORDGAMES_DATA")
    if not folder or not all(Path(folder, name).is_file() for name, _ in WORDLE_FILES.values()):
        pytest.skip("Wordle's lists are not shipped: set WORDGAMES_DATA to a folder with them")
    return wg.load_words("wordle-answers"), wg.load_words("wordle-guesses")


@pytest.fixture(scope="session")
def wordle(wordle_lists):
    return wg.Wordle(*wordle_lists)


@pytest.fixture
def greedy_advice():
    """How far a search gets depends on the clock. test_advice.py has the proven hints."""
    with without_search():
        yield
