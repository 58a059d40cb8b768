"""This module writes out the labels of an OpenDocument file's lists and headings, which anydoc miscounts."""

import re

from lxml import etree

from desktop_agent.documents.formats.numerals import numeral
from desktop_agent.documents.package import Element, attribute, tag_of, whole_number
from .blocks import INDENT

# How each format starts, since it is given by example.
_FORMS = {
    "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman", "01": "decimalZero",
    "1st": "ordinal", "One": "cardinalText", "First": "ordinalText", "①": "decimalEnclosedCircle", "": "none",
    "а": "russianLower", "А": "russianUpper", "א": "hebrew1", "أ": "arabicAlpha", "一": "chineseCounting",
    "甲": "ideographTraditional", "ア": "aiueoFullWidth", "가": "ganada", "１": "decimalFullWidth",
}  # fmt: skip
_Counts = dict[int, int]


def write_labels(body: Element, *roots: Element) -> None:
    """Put each label before its paragraph's text, and take the lists and their styles out of the roots."""
    styles = {attribute(each, "name"): each for root in roots for each in root.iter("{*}list-style")}
    outline = next((each for root in roots for each in root.iter("{*}outline-style")), None)
    styles[attribute(outline, "name") or "Outline"] = outline
    of_paragraphs = {attribute(each, "name"): each for root in roots for each in root.iter("{*}style")}
    # The counts of each outermost list, and of the last list with each id or style.
    counts: dict[Element, _Counts] = {}
    named: dict[str, _Counts] = {}
    headings: _Counts = {}
    for element in list(body.iter("{*}list", "{*}h", "{*}p")):
        lists = _lists_around(element)
        if tag_of(element) == "list":
            if not lists:
                name = attribute(element, "style-name")
                follows = f"style {name}" if attribute(element, "continue-numbering") == "true" else ""
                own = headings if name in styles and styles[name] is outline else {}
                counts[element] = named.get(attribute(element, "continue-list") or follows, own)
                named |= dict.fromkeys((attribute(element, "id") or "-", f"style {name}"), counts[element])
            continue
        item, style = element.getparent(), _list_style(element, of_paragraphs)
        if lists and tag_of(item) == "list-item" and next(item.iterchildren("{*}p", "{*}h", "{*}list")) is element:
            names = (attribute(item, "style-override"), *(attribute(each, "style-name") for each in lists), style)
            chosen = styles.get(next(filter(None, names), ""))
            label = _label(chosen, counts[lists[-1]], len(lists), item)
        elif not lists and tag_of(element) == "h" and style != "" and attribute(element, "is-list-header") != "true":
            label = _label(outline, headings, whole_number(element, "outline-level", 1), element)
        else:
            continue
        if label.strip(f"- {INDENT}") or len(element) or element.text:
            element.text = label + (element.text or "")
    etree.strip_elements(body, "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}number", with_tail=False)
    etree.strip_tags(body, "{*}list", "{*}list-item", "{*}list-header")
    for root in roots:
        etree.strip_elements(root, "{*}outline-style")


def _lists_around(element: Element) -> list[Element]:
    """Return the lists that hold the element, the innermost first, as far as the cell, box or note that it is in."""
    lists = []
    while tag_of(item := element.getparent()) in ("list-item", "list-header"):
        lists.append(element := item.getparent())
    return lists


def _list_style(paragraph: Element, styles: dict[str, Element]) -> str | None:
    """Return the list style that a paragraph's style names. An empty name turns numbering off."""
    name, visited = attribute(paragraph, "style-name"), set()
    while name in styles and name not in visited:
        visited.add(name)
        if any(key.endswith("}list-style-name") for key in styles[name].attrib):
            return attribute(styles[name], "list-style-name")
        name = attribute(styles[name], "parent-style-name")
    return None


def _label(style: Element, counts: _Counts, depth: int, item: Element) -> str:
    if style is None:
        return "- " * (tag_of(item) == "list-item")
    levels = {whole_number(level, "level", 1): level for level in style}
    if depth not in levels:
        return ""
    for at in range(1, depth):
        counts.setdefault(at, whole_number(levels.get(at), "start-value", 1))
    usual = counts[depth] + 1 if depth in counts else whole_number(levels[depth], "start-value", 1)
    counts[depth] = whole_number(item, "start-value", usual)
    for deeper in [at for at in counts if at > depth]:
        del counts[deeper]
    if tag_of(level := levels[depth]).endswith(("bullet", "image")):
        return INDENT * (depth - 1) + "- "

    def number(found: re.Match[str]) -> str:
        form = attribute(levels.get(at := int(found[1])), "num-format").partition(",")[0]
        return numeral(counts[at], _FORMS.get(form, "decimal")) if at in counts else ""

    shown = range(max(depth - whole_number(level, "display-levels", 1), 0) + 1, depth + 1)
    numbers = ".".join(f"%{at}%" for at in shown if attribute(levels.get(at), "num-format"))
    pattern = attribute(level, "num-list-format") or attribute(level, "num-prefix") + numbers + attribute(
        level, "num-suffix"
    )
    label = re.sub(r"%(\d+)%", number, pattern).strip()
    return f"{label} " if label else ""
