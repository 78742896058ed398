"""Sphinx's settings. Nothing here may make a page fetch anything from another host."""

import gc
import json
import os
import sys
from html import escape
from pathlib import Path

# The wordgames that builds the book is the one to describe, even if it is not installed.
if os.environ["WORDGAMES_PARENT"] not in sys.path:
    sys.path.insert(0, os.environ["WORDGAMES_PARENT"])

gc.disable()  # the pages are millions of small nodes, nearly all of them kept

cover = json.loads(Path("cover.json").read_text("utf-8"))
project = escape(cover["title"])  # the theme takes it for HTML
html_title = project
author = cover["author"]
language = cover["language"].replace("-", "_")

extensions = [
    "myst_nb",
    "sphinx_design",
    "sphinx.ext.autodoc",
    "sphinx.ext.napoleon",
    "wordgames.publishing.book.extension",
]
exclude_patterns = ["_files", "pictures"]
smartquotes = False  # or --seed would get a dash
default_role = "literal"

nb_execution_mode = "off"
nb_merge_streams = True
nb_code_prompt_show = "Show code"
nb_code_prompt_hide = "Hide code"
myst_heading_anchors = 6
myst_enable_extensions = ["amsmath", "dollarmath"]
myst_dmath_double_inline = True
myst_update_mathjax = False
myst_dmath_allow_digits = False  # so that prices such as "$5 and $6" are not a formula
html_math_renderer = "mathml"

autodoc_default_options = {"members": True, "member-order": "bysource"}
autodoc_inherit_docstrings = False
autodoc_preserve_defaults = True
autodoc_typehints = "none"  # the docstrings give the types in words
napoleon_use_ivar = True
napoleon_use_rtype = False
toc_object_entries = False

html_theme = "furo"
html_static_path = ["_static"]
html_css_files = ["book.css"]
html_js_files = ["book.js"]
html_favicon = "_static/icon.svg"
html_copy_source = False
html_domain_indices = False
html_show_copyright = False
html_theme_options = {
    "top_of_page_buttons": [],
    "light_css_variables": {"color-brand-primary": "#005f96", "color-brand-content": "#005f96"},
    "dark_css_variables": {"color-brand-primary": "#7cc4ef", "color-brand-content": "#7cc4ef"},
}
