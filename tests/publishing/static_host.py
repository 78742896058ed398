"""A web host on loopback that the tests of the site can make fail, and a quick runtime for it."""

import shutil
import threading
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from wordgames.playing import Host, without_search
from wordgames.publishing.site.live import live_files

PREFIX = "/some/where/"
# Pyodide takes seconds to start. This stands in for it, and has the test's own Python answer.
QUICK_PYODIDE = b"""
const address = `${location.origin}/some/where/python/${Math.random()}`;
function answer(request) {
  const call = new XMLHttpRequest();
  call.open("POST", address, false);
  call.send(request);
  return call.responseText;
}
export const loadPyodide = () => ({ unpackArchive() {}, runPython: () => answer });
"""


def with_quick_runtime(site, folder, version=b"1"):
    """Copy a built site with the stand-in for Pyodide. All of the site's own scripts are real."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("runtime-*"))
    runtime = {
        "pyodide.mjs": QUICK_PYODIDE,
        "pyodide.asm.mjs": b"export default null",
        "numpy.zip": b"numpy",
        "wordgames.zip": version,
    }
    months = {path.stem: path.read_bytes() for path in site.glob("live/days/*")}
    for name, content in live_files((site / "play.html").read_bytes(), runtime, months).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        path = self.path.partition("?")[0]
        server.asked.append(path)
        if server.offline or path.endswith(server.refused):
            return  # the connection closes with no answer
        if server.drops_html and path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", path.removesuffix(".html"))
            self.end_headers()
            return
        self.directory = str(server.folder)
        self.path = "/" + path.removeprefix(PREFIX)
        if server.drops_html and (server.folder / f"{self.path[1:]}.html").is_file():
            self.path += ".html"
        super().do_GET()

    def do_POST(self):
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        with self.server.lock, without_search():
            answer = self.server.pythons[self.path].answer(request)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(answer.encode())

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the site's own copies count
        super().end_headers()

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.folder = folder
        self.offline = False
        self.refused = ()  # the endings of paths that fail
        self.drops_html = False  # whether /play.html redirects to /play
        self.asked = []
        self.pythons = defaultdict(Host)
        self.lock = threading.Lock()  # while a test holds it, no move is answered


@contextmanager
def hosted(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield host
        finally:
            host.shutdown()
