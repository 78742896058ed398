"""Reading the pages of a built book."""

import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = []
        self.text = ""
        self.html = path.read_text("utf-8")
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]

    @property
    def article(self):
        return self.html.partition("<article")[2].partition("</article")[0]

    @property
    def unfolded(self):
        return re.sub(r"<details.*?</details>", "", self.html, flags=re.S)

    @property
    def links(self):
        return [link["href"] for link in self.all("a")]


def check_links(book):
    """Every link leads to a file and an anchor, and nothing is loaded from elsewhere."""
    pages = {path.resolve(): Page(path) for path in book.rglob("*.html")}
    anchors = {path: {a.get("id") for _, a in page.tags} for path, page in pages.items()}
    for path, page in pages.items():
        for tag, attributes in page.tags:
            link = urlsplit(attributes.get("src") or attributes.get("href") or "")
            if link.netloc:
                assert tag == "a", (path.name, link)
            elif not link.scheme:
                target = (path.parent / unquote(link.path)).resolve() if link.path else path
                assert target.is_file() and target.is_relative_to(book.resolve()), (path.name, link)
                if link.fragment and tag == "a":
                    assert unquote(link.fragment) in anchors[target], (path.name, link)
