"""Settings shared by the tests and by nbval's run of the notebooks."""

import os
import tempfile

# A bar appears only when work is slow, so it would make a notebook's outputs depend on the clock.
os.environ["WORDGAMES_NO_PROGRESS"] = "1"

# These are scripts, so the search for examples in docstrings must not import them.
collect_ignore = ["tests/core/old_letters/make.py", "wordgames/publishing/book/source/conf.py"]


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(config.rootpath / "tests" / "nbval-pictures.cfg")
    # Under nbval, the notebooks write their figures as in a rerun, but not into the checkout.
    figures = tempfile.TemporaryDirectory()
    config.add_cleanup(figures.cleanup)
    os.environ["WORDGAMES_STUDY_FIGURES"] = figures.name
