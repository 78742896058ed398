"""Writing into a folder without replacing anything that the user made or changed."""

import hashlib
import json
import shutil
import subprocess
import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from wordgames._util.files import ROOT, check_writable, write_atomically
from wordgames.errors import WordGamesError

RECORD = ".written.json"  # the checksums of what was written on this machine
FORMAT, VERSION = "wordgames-written", 1
MANIFEST = "written.txt"  # names alone, which is all that releases 0.1 and 0.2 kept
COPYING_SECONDS = 60  # how far apart the times of files that were copied together may be


class OutputFolder:
    """A folder in which only the files that we wrote, and that are unchanged, may be replaced.

    Files are named by their paths inside the folder, with forward slashes. `checksums` has an
    entry for each file that we are known to have written.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.checksums: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, LookupError, TypeError):  # then less counts as ours
            self.checksums.update(json.loads((path / RECORD).read_bytes())["files"])
        self.listed = set((self._read(MANIFEST) or b"").decode(errors="replace").splitlines())
        inside = {name for name in self.listed if ".." not in name and not Path(name).anchor}
        unrecorded = inside.difference(self.checksums)
        self.checksums |= {name: [] for name in unrecorded}
        for name in _unchanged(path, unrecorded):
            self.accept(name)

    def accept(self, name: str) -> None:
        """Allow this file to be replaced, as long as it stays as it is now."""
        if (content := self._read(name)) is not None:
            self.checksums[name] = [_checksum(content)]

    def is_users(self, name: str) -> bool:
        """Return True if the file exists, and the user made it or has changed it."""
        content = self._read(name)
        return content is not None and _checksum(content) not in self.checksums.get(name, [])

    def check(self, names: Iterable[str]) -> None:
        """Raise an error now, before any work, if one of these files is the user's."""
        check_writable(self.path / RECORD)
        if found := sorted(filter(self.is_users, set(names))):
            raise WordGamesError(
                f"This would replace files in {self.path} that you made or changed: "
                f"{textwrap.shorten(', '.join(found), 300, placeholder=' and others')}. "
                "Move or delete them, or write to another folder."
            )

    def write(self, files: Mapping[str, bytes], remove: Iterable[str] = ()) -> list[str]:
        """Write the files, and delete those in `remove` that are ours and were not just written.

        If a file cannot be replaced, its new content is saved beside it. The result has a
        message for each such file.
        """
        for name in set(remove).difference(files) | set(map(_beside, files)):
            self._delete(name)
        self._record(files)  # first, so that both versions count as ours if we are interrupted
        problems = []
        for name, content in files.items():
            try:
                self._replace(name, content)
            except WordGamesError as error:
                self._record({_beside(name): content})
                self._replace(_beside(name), content)
                problems.append(
                    f"{error} If it is open in another program, close it before the next run. "
                    f"The new version is in {self.path / _beside(name)}."
                )
        return problems

    def _replace(self, name: str, content: bytes) -> None:
        if self.is_users(name):
            raise WordGamesError(f"{self.path / name} was kept, because you made or changed it.")
        if self._read(name) != content:
            write_atomically(self.path / name, content)

    def _delete(self, name: str) -> None:
        if name in self.checksums and not self.is_users(name):
            with suppress(OSError):  # it stays in the record, so the next run tries again
                (self.path / name).unlink()

    def _read(self, name: str) -> bytes | None:
        return (self.path / name).read_bytes() if (self.path / name).is_file() else None

    def _record(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            # The old version stays ours until it is replaced. Any before that is forgotten.
            old = {_checksum(self._read(name) or b"")}.intersection(self.checksums.get(name, []))
            self.checksums[name] = sorted({*old, _checksum(content)})
        record = {"format": FORMAT, "version": VERSION, "files": self.checksums}
        write_atomically(self.path / RECORD, json.dumps(record, indent=1, sort_keys=True))


def _unchanged(folder: Path, listed: set[str]) -> set[str]:
    """Find the unchanged files among those from git, from an archive or from an earlier release."""
    times = {name: (folder / name).stat().st_mtime for name in listed if (folder / name).is_file()}
    latest = (folder / MANIFEST).stat().st_mtime + COPYING_SECONDS if times else 0
    names = {name for name, time in times.items() if time <= latest}
    if folder.resolve() == ROOT / "figures" and shutil.which("git"):
        names.update(_git(folder, "ls-files"))
        names.difference_update(_git(folder, "diff", "HEAD", "--relative", "--name-only"))
    return names


def _git(folder: Path, *arguments: str) -> list[str]:
    command = ["git", "-C", str(folder), *arguments]
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()


def _checksum(content: bytes) -> str:
    # Git may change the ends of lines on Windows, and that is not an edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _beside(name: str) -> str:
    return PurePosixPath(name).with_suffix(f".new{Path(name).suffix}").as_posix()
