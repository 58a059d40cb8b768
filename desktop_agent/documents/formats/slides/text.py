"""This module reads the paragraphs of a shape, a cell or a chart."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.numerals import numeral
from desktop_agent.documents.package import Element, Links, attribute, tag_of, whole_number

_LEVELS = 9
# How the name of each numbering scheme begins, and Word's name for the same format.
_FORMS = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
    "circleNum": "decimalEnclosedCircle",
    "ea1": "chineseCounting",
    "hebrew2": "hebrew2",
    "arabic1": "arabicAlpha",
    "arabic2": "arabicAbjad",
    "thaiAlpha": "thaiLetters",
    "thaiNum": "thaiNumbers",
    "hindiNum": "hindiNumbers",
}
_PATTERNS = {"ParenBoth": "({})", "ParenR": "{})", "Period": "{}.", "Minus": "{}-"}


class Counter:
    """A counter numbers the paragraphs of one text. Any other paragraph of the same level or above ends a list."""

    def __init__(self) -> None:
        self._lists: dict[int, tuple[str, int, int]] = {}

    def prefix(self, depth: int, scheme: str, start: int) -> str:
        """Return a paragraph's indent and number. `scheme` is such as "arabicPeriod", or "" for no number."""
        before = self._lists.get(depth, ("", 0, 0))
        number = before[2] + 1 if before[:2] == (scheme, start) else start
        self._lists = {at: each for at, each in self._lists.items() if at < depth} | {depth: (scheme, start, number)}
        form = next((form for word, form in _FORMS.items() if scheme.startswith(word)), "decimal")
        pattern = next((pattern for word, pattern in _PATTERNS.items() if scheme.endswith(word)), "{}")
        return "  " * depth + (pattern.format(numeral(number, form)) + " " if scheme else "")


def text_of(parent: Element, links: Links | None = None, styles: Sequence[Element] = ()) -> str:
    """`styles` are the lists of levels that the paragraphs inherit from, the nearest first."""
    lines, counter = [], Counter()
    for paragraph in parent.iter("{*}p"):
        runs = groupby(_pieces(paragraph), lambda piece: address_of(piece.find("{*}rPr"), links or {}))
        line = "".join(notation.linked("".join(map(_piece, pieces)), address) for address, pieces in runs)
        if line.strip():
            depth = min(whole_number(own := paragraph.find("{*}pPr"), "lvl", 0), _LEVELS - 1)
            levels = (own, *(style.find(f"{{*}}lvl{depth + 1}pPr") for style in styles))
            bullets = (each for level in levels if level is not None for each in level if _is_bullet(each))
            bullet = next(bullets, None)
            prefix = counter.prefix(depth, attribute(bullet, "type"), whole_number(bullet, "startAt", 1))
            lines.append(prefix + notation.with_strikes(line))
    return "\n".join(lines)


def address_of(properties: Element, links: Links) -> str:
    """Return where a click on a run or a shape leads."""
    click = None if properties is None else properties.find("{*}hlinkClick")
    kind, target = links.get(attribute(click, "id"), ("", ""))
    return target if kind in ("hyperlink", "slide") else ""


def _is_bullet(setting: Element) -> bool:
    return tag_of(setting) in ("buNone", "buAutoNum", "buChar", "buBlip")


def _pieces(parent: Element) -> Iterator[Element]:
    for child in parent:
        if tag_of(child) in ("r", "fld", "br", "oMath"):
            yield child
        elif tag_of(child) == "AlternateContent":
            yield from next(filter(None, (list(_pieces(option)) for option in child)), ())
        else:
            yield from _pieces(child)


def _piece(piece: Element) -> str:
    if tag_of(piece) == "br":
        return "\n"
    if tag_of(piece) == "oMath":
        return notation.equation(piece, lambda run: run.findtext("{*}t", ""))
    text: str = piece.findtext("{*}t", "")
    if (look := piece.find("{*}rPr")) is None or not text:
        return text
    text = notation.in_font(text, attribute(look.find("{*}latin"), "typeface"))
    signs = attribute(look.find("{*}sym"), "typeface")
    text = re.sub("[\uf000-\uf0ff]", lambda found: notation.in_font(found[0], signs), text)
    if (height := attribute(look, "baseline")).strip("0%"):
        text = notation.lowered(text) if height.startswith("-") else notation.raised(text)
    is_struck = attribute(look, "strike") in ("sngStrike", "dblStrike")
    return notation.STRUCK + text + notation.STRUCK if is_struck else text
