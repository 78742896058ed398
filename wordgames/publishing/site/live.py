"""The files that the site adds to the book: scripts, prepared boards and the runtime."""

import hashlib
import json
import re

from wordgames.publishing.site.pages import WEB_FILES

EMPTY_BUILD = '{ name: "", files: [""], runtime: [""] }'  # as web/offline.js has it


def live_files(
    play_page: bytes, runtime: dict[str, bytes], months: dict[str, bytes]
) -> dict[str, bytes]:
    """Return the files by their paths in the site."""
    # A path changes with the file's contents, so that a browser may keep the file for ever.
    manifest = {}
    runtime_files = {}
    for name, content in runtime.items():
        path = f"runtime-{_digest(content)}/{name}"
        manifest[name] = {"path": path, "size": len(content)}
        runtime_files[f"live/{path}"] = content

    files = {f"live/{path.name}": path.read_bytes() for path in WEB_FILES}
    files |= {f"live/days/{month}.bin": content for month, content in months.items()}
    files["live/runtime.json"] = json.dumps(manifest).encode()

    # The service worker is told what the Play page needs. It must lie beside the page.
    template = files.pop("live/offline.js").decode()
    theme = re.findall(r'"(_static/[^"?]+)', play_page.decode())
    build = {
        "name": _digest(play_page + b"".join(files.values())),
        "files": sorted({"play.html", *theme, *files}),
        "runtime": sorted(runtime_files),
    }
    files["offline.js"] = template.replace(EMPTY_BUILD, json.dumps(build)).encode()
    files[".nojekyll"] = b""  # or GitHub Pages leaves out the book's _static
    return files | runtime_files


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
