"""LaTeX as MathML, which browsers typeset with no script and no download."""

from html import escape, unescape
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element


def mathml(latex: str, *, block: bool) -> str:
    """Return a formula as HTML. One that cannot be typeset is shown as code."""
    known = latex.replace("{aligned}", "{align*}")  # the library knows only the second
    try:
        formula = convert_to_element(known, display="block" if block else "inline")
    except Exception:  # the library's errors have no class in common
        return f"<code>{escape(latex)}</code>"
    # The library's own way of writing the tree would let \text{<b>} become a tag.
    for element in formula.iter():
        element.text = unescape(element.text or "")
    return tostring(formula, encoding="unicode", short_empty_elements=False)
