/* global DOCUMENTATION_OPTIONS, Search */

// A page opened from disk may not read other files, which search does only to quote them.
if (location.protocol === "file:") {
  DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;
}

/** Save a chapter's notebook. The script that `offerChapter` loads calls this. */
window.saveChapter = (name, text) => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
  link.download = name;
  link.click();
};

/** A browser shows a file from disk instead of saving it, so a script brings the notebook. */
function offerChapter(link) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const script = document.createElement("script");
    script.src = `${link.href}.js`;
    document.head.append(script);
  });
}

/** Sphinx drops the numbers from a query. Put them back, in the form in which conf.py indexes. */
function searchForFigures() {
  const parse = Search._parseQuery;
  const figures = /\b\d+(?:[.,]\d+)*\b/g;
  Search._parseQuery = (query) => {
    const [, terms, excluded, highlighted, objects] = parse(query.replace(figures, " "));
    for (const figure of query.match(figures) ?? []) {
      terms.add(figure.replaceAll(",", ""));
      highlighted.add(figure);
    }
    return [query, terms, excluded, highlighted, objects];
  };
}

/** Whether a table reads well with each row as a block: it has a few plain columns. */
function canStack(table) {
  const plain = table.tHead && !table.querySelector("[colspan], [rowspan]");
  return plain && table.rows[0].cells.length <= 6 && longTexts(table).length > 0;
}

function longTexts(table) {
  const cells = [...table.querySelectorAll("tbody :is(td, th)")];
  return cells.map((cell) => cell.textContent.trim()).filter((text) => text.length > 24);
}

/** Give each cell its column's heading, to show when the table is stacked. */
function label(table) {
  const headings = [...table.tHead.rows];
  for (const cell of table.querySelectorAll("tbody :is(td, th)")) {
    const texts = headings.map((row) => row.cells[cell.cellIndex]?.textContent.trim());
    const heading = texts.findLast(Boolean);
    if (heading && cell.textContent.trim()) cell.dataset.label = heading;
  }
}

/** Stack a table that is too wide for its box. If the box still scrolls, say so above it. */
function fit(box) {
  const overflows = () => box.scrollWidth > box.clientWidth + 1;
  for (const table of box.querySelectorAll("table")) {
    if (table.closest(".wg-still, .wg-board") || !canStack(table)) continue;
    label(table);
    table.classList.toggle("sentences", longTexts(table).some((text) => text.includes(" ")));
    table.classList.remove("stacked");
    table.classList.toggle("stacked", overflows());
  }
  const scrolls = overflows();
  if (scrolls === box.classList.contains("scrolls")) return;
  box.classList.toggle("scrolls", scrolls);
  if (scrolls) {
    const sign = document.createElement("p");
    sign.className = "scroll-sign";
    sign.textContent = "Scroll sideways for more →";
    box.before(sign);
    box.tabIndex = 0;
  } else {
    box.previousElementSibling.remove();
    box.removeAttribute("tabindex");
  }
}

// This listener comes before the one with which Sphinx starts a search.
document.addEventListener("DOMContentLoaded", () => {
  if (typeof Search !== "undefined" && DOCUMENTATION_OPTIONS.LANGUAGE === "en") searchForFigures();
  if (location.protocol === "file:") {
    document.querySelectorAll("a[download][href$='.ipynb']").forEach(offerChapter);
  }
  // A box is fitted when it first shows, as when a fold opens, and when its width changes.
  const widths = new WeakMap();
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (widths.get(target) !== target.clientWidth) requestAnimationFrame(() => fit(target));
      widths.set(target, target.clientWidth);
    }
  });
  const boxes = "article :is(.output.text_html, .table-wrapper, .highlight > pre, div.math)";
  for (const box of document.querySelectorAll(boxes)) observer.observe(box);
});
