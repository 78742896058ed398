"""Rerunning the notebooks, and making the book, the site and the stored results."""

from wordgames.publishing.book import build_book, write_book
from wordgames.publishing.lab import copy_notebooks
from wordgames.publishing.notebook_files import choose_notebooks
from wordgames.publishing.rerunning import rerun
from wordgames.publishing.settings import Typed
from wordgames.publishing.site import build_site

__all__ = [
    "Typed",
    "build_book",
    "build_site",
    "choose_notebooks",
    "copy_notebooks",
    "rerun",
    "write_book",
]
