"""Pictures that a notebook's Markdown takes from files, which must go where the notebook goes."""

import base64
import mimetypes
import posixpath
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

ATTACHMENT = "attachment:"
PICTURE = re.compile(
    r"""
    (?P<fence>`+|~~~).+?(?P=fence) | <!--.*?-->         # code and comments, which are left alone
    | !\[(?:[^][]|\[[^][]*\])*\]\(\s*
      (?P<inline><[^<>\n]+>|(?:[^()\s]|\([^()\s]*\))+)  # ![text](photo.png)
    | ^\[[^][]+\]:[ ]*
      (?P<defined>\S+\.(?:png|jpe?g|gif|svg|webp))\b    # [label]: photo.png
    | <img\b[^<>]*?\ssrc=
      (?P<html>"[^"]+"|'[^']+'|[^\s<>]+)                # <img src="photo.png">
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
ON_THE_WEB = re.compile(r"(https?:|data:|//)", re.IGNORECASE)


def change_pictures(markdown: str, new_address: Callable[[str], str | None]) -> str:
    """Give each picture that is not on the web the address that the function returns, if any."""

    def replace(match: re.Match[str]) -> str:
        form = match.lastgroup
        if form is None or form == "fence":
            return match[0]
        old = unquote(match[form].strip("<>\"'"))
        new = None if ON_THE_WEB.match(old) else new_address(old)
        if new is None:
            return match[0]
        before = markdown[match.start() : match.start(form)]
        return f'{before}"{new}"' if form == "html" else f"{before}{new}"

    return PICTURE.sub(replace, markdown)


def attach_pictures(notebook: Any, folder: Path, *, figures: bool = True) -> None:
    """Store in each cell the pictures that it takes from `folder`, as Jupyter does a pasted one.

    With ``figures=False``, those of the folder of figures are left, since a rerun draws them anew.
    """
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            _attach_to_cell(cell, folder, figures)


def _attach_to_cell(cell: Any, folder: Path, figures: bool) -> None:
    def attach(address: str) -> str | None:
        path = folder / address
        is_figure = posixpath.normpath(address).startswith("../figures/")
        if address.startswith(ATTACHMENT) or (is_figure and not figures) or not path.is_file():
            return None
        kind = mimetypes.guess_type(path)[0] or "image/png"
        picture = {kind: base64.b64encode(path.read_bytes()).decode()}
        attachments = cell.setdefault("attachments", {})
        name = re.sub(r"[^A-Za-z0-9._-]", "-", path.name)
        while attachments.setdefault(name, picture) != picture:
            name = f"other-{name}"
        return f"{ATTACHMENT}{name}"

    cell.source = change_pictures(cell.source, attach)
