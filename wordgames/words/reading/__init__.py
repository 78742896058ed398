"""The reader of users' files.

A file is cut into columns (`formats`), and one of them is chosen (`choosing`). The reader accepts
the file only if it can account for all of it. Each part becomes a word, or is reported as left
out. If a part could be either, the reader asks (`doubts`), and names the option that settles it.
"""

from wordgames.words.reading.formats import read_file
from wordgames.words.reading.options import Options, line_numbers

__all__ = ["Options", "line_numbers", "read_file"]
