"""Notebooks that are made for one test, with outputs as `wordgames.study` marks them."""

import base64
import io

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image


def code(source, *outputs, tag=None):
    return new_code_cell(source, outputs=list(outputs), metadata={"tags": [tag]} if tag else {})


def prose(source, tag=None):
    return new_markdown_cell(source, metadata={"tags": [tag]} if tag else {})


def settings(source):
    return code(source, tag="parameters")


def write(path, *cells, **metadata):
    """Write a notebook, in which a string is a cell of code, and return its path."""
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)
    return path


def read(path):
    return nbformat.read(path, 4)


def picture(grey=100, size=(4, 4)):
    file = io.BytesIO()
    Image.new("L", size, grey).save(file, "png")
    return file.getvalue()


def said(text, **marks):
    data = {"text/markdown": text, "text/plain": text}
    return new_output("display_data", data, metadata={"wordgames": marks})


def drawn(name, png=None, **details):
    data = {"image/png": base64.b64encode(png or picture()).decode(), "text/plain": "A chart"}
    marks = {"chart": name, "title": f"The title of {name}"}
    return new_output("display_data", data, metadata={"image/png": details, "wordgames": marks})


def tabled(name, frame):
    data = {"text/html": frame._repr_html_(), "text/plain": repr(frame)}
    return new_output("display_data", data, metadata={"wordgames": {"table": name}})


def stopped(sentence):
    return new_output("error", ename="SettingsError", evalue=sentence, traceback=[sentence])


def files_with(folder, text):
    """Name the files under a folder that hold this text, in either case."""
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    found = [path for path in paths if text.lower().encode() in path.read_bytes().lower()]
    return [path.relative_to(folder).as_posix() for path in found]
