"""Writing into a folder without replacing anything that the user made or changed.

There is one rule: a file may be replaced or deleted only if its checksum is on record, which shows
that it is exactly as this package wrote it.
"""

import hashlib
import json
import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from wordgames._util.files import check_writable, write_atomically
from wordgames.errors import WordGamesError

RECORD = ".written.json"  # the checksums of what was written on this machine
FORMAT = "wordgames-written"
VERSION = 2
# The part of the record that is committed with the figures, so that a fresh clone has it too.
SHARED_RECORD = "written.txt"
SHARED_HEADING = "# wordgames-checksums 1: a rerun may replace these files while they are unchanged"


class OutputFolder:
    """A folder in which only the files that we wrote, and that are unchanged, may be replaced.

    Files are named by their paths inside the folder, with forward slashes. `checksums` gives, for
    each file that we wrote, the checksum of every version of it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.checksums: dict[str, set[str]] = {}
        self._accepted: dict[str, bytes | None] = {}
        for name, checksum in [*self._own_record(), *self._shared_record()]:
            if ".." not in PurePosixPath(name).parts and not Path(name).anchor:
                self.checksums.setdefault(name, set()).add(checksum)

    def is_users(self, name: str) -> bool:
        """Return True if the file exists, and the user made it or has changed it."""
        content = self._read(name)
        return content is not None and _checksum(content) not in self.checksums.get(name, ())

    def accept(self, name: str) -> None:
        """Allow a file to be updated once, because the new version is made from it.

        The file must not change in the meantime. If it is the user's, the new version is theirs.
        """
        if self.is_users(name):
            self._accepted[name] = self._read(name)

    def check(self, names: Iterable[str]) -> None:
        """Raise an error now, before any work, if one of these files may not be replaced."""
        check_writable(self.path / RECORD)
        found = sorted(name for name in set(names) if not self._may_replace(name))
        if found:
            raise WordGamesError(
                f"This would replace files in {self.path} that you made or changed: "
                f"{textwrap.shorten(', '.join(found), 300, placeholder=' and others')}. "
                "Move or delete them, or write to another folder."
            )

    def write(self, files: Mapping[str, bytes], remove: Iterable[str] = ()) -> list[str]:
        """Write the files, and delete those in `remove` that are ours and are not among them.

        If a file cannot be replaced, its new content is saved beside it, until the next time that
        it is written. The result has a message for each such file.
        """
        unwanted = set(remove).difference(files)
        spares = {spare_name(name) for name in [*files, *unwanted]}
        for name in unwanted | spares:
            self._delete(name)
        # The record comes first, so that both versions count as ours if we are interrupted.
        self._record({name: files[name] for name in files if name not in self._accepted})
        problems = []
        for name, content in files.items():
            try:
                self._replace(name, content)
            except WordGamesError as error:
                problems.append(f"{error} {self._save_beside(name, content)}")
        return problems

    def share_record(self, files: Mapping[str, bytes]) -> None:
        """Put these files in the shared record, and take out those that have been deleted."""
        shared = dict(self._shared_record())
        shared |= {name: _checksum(content) for name, content in files.items()}
        lines = [f"{shared[name]}  {name}" for name in sorted(shared) if name in self.checksums]
        write_atomically(self.path / SHARED_RECORD, "\n".join([SHARED_HEADING, *lines, ""]))

    def _may_replace(self, name: str) -> bool:
        if name in self._accepted and self._read(name) == self._accepted[name]:
            return True
        return not self.is_users(name)

    def _replace(self, name: str, content: bytes) -> None:
        if self._read(name) == content:
            return
        if not self._may_replace(name):
            raise WordGamesError(f"{self.path / name} was kept, because you made or changed it.")
        try:
            write_atomically(self.path / name, content)
        except WordGamesError as error:
            advice = "If it is open in another program, close it before the next run."
            raise WordGamesError(f"{error} {advice}") from error

    def _save_beside(self, name: str, content: bytes) -> str:
        """Save a new version under its spare name, and return a sentence on how that went."""
        spare = spare_name(name)
        self._record({spare: content})
        try:
            self._replace(spare, content)
        except WordGamesError as error:
            return f"The new version could not be saved beside it: {error}"
        return f"The new version is in {self.path / spare}."

    def _delete(self, name: str) -> None:
        if name in self.checksums and not self.is_users(name):
            with suppress(OSError):  # it stays on record, so the next run tries again
                (self.path / name).unlink(missing_ok=True)
                del self.checksums[name]

    def _read(self, name: str) -> bytes | None:
        path = self.path / name
        return path.read_bytes() if path.is_file() else None

    def _record(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            self.checksums.setdefault(name, set()).add(_checksum(content))
        listed = {name: sorted(checksums) for name, checksums in self.checksums.items()}
        record = {"format": FORMAT, "version": VERSION, "files": listed}
        write_atomically(self.path / RECORD, json.dumps(record, indent=1, sort_keys=True))

    def _own_record(self) -> list[tuple[str, str]]:
        """Read pairs of a name and a checksum. With a damaged record, less counts as ours."""
        try:
            record = json.loads((self.path / RECORD).read_bytes())
            files = _from_version_1(record["files"]) if record["version"] == 1 else record["files"]
            return [(name, checksum) for name in files for checksum in files[name]]
        except (OSError, ValueError, LookupError, TypeError):
            return []

    def _shared_record(self) -> list[tuple[str, str]]:
        text = (self._read(SHARED_RECORD) or b"").decode(errors="replace")
        pairs = []
        for line in text.splitlines():
            checksum, _, name = line.partition("  ")
            if name:
                pairs.append((name, checksum))
        return pairs


def spare_name(name: str) -> str:
    """Name the file that takes the new version of one that cannot be replaced."""
    path = PurePosixPath(name)
    return path.with_name(f"{path.stem}.new{path.suffix}").as_posix()


def _from_version_1(files: dict[str, list[str]]) -> dict[str, list[str]]:
    """Forget the notebooks that have two checksums, because one may be of the user's edit."""
    edited = {name for name in files if name.endswith(".ipynb") and len(files[name]) > 1}
    return {name: files[name] for name in files if name not in edited}


def _checksum(content: bytes) -> str:
    # Git may change the ends of lines on Windows, and that is not an edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
