"""This module reads what a slide or a Word file keeps in parts of their own: charts, SmartArt and embedded objects."""

import io
import re
from collections.abc import Iterator
from pathlib import PureWindowsPath

from desktop_agent.documents.document import text_of as decoded
from desktop_agent.documents.formats.notation import embedded
from desktop_agent.documents.package import OLE, Element, Links, Package, attribute, tag_of, whole_number
from .charts import chart_text
from .text import text_of

_ATTACHMENT = "\x01Ole10Native"


def figure(element: Element, package: Package, links: Links) -> str:
    """Return the text of the chart, SmartArt or object that the element points to."""
    tag = tag_of(element)
    keys = [value for name, value in element.items() if name.endswith("}dm" if tag == "relIds" else "}id")]
    _, part = links.get(next(iter(keys), ""), ("", ""))
    if tag == "chart":
        return chart_text(package.xml(part)) if package.has(part) else "[Chart, missing from the file]"
    if tag == "relIds":
        return _smart_art(package.xml(part)) if package.has(part) else "[SmartArt, missing from the file]"
    if tag == "control":
        return f"[Form control {attribute(element, 'name')}, not read]"
    program = attribute(element, "ProgID") or attribute(element, "progId")
    if part and not package.has(part):
        return embedded(program, part, is_link=True)
    return embedded(program, _attached_name(package.read(part)) if part and "Package" in program else "")


def _attached_name(content: bytes) -> str:
    import olefile

    if not content.startswith(OLE):
        return ""
    try:
        with olefile.OleFileIO(io.BytesIO(content)) as container:
            stored: bytes = container.openstream(_ATTACHMENT).read()
    except OSError:
        return ""
    # Newer programs end with the name and the path in Unicode, each after its length.
    if wide := re.search(rb"(?s)[^\0]\0\0\0((?:[^\0].|\0[^\0])+?)..\0\0(?:[^\0].|\0[^\0])+\Z", stored[-2000:]):
        return PureWindowsPath(wide[1].decode("utf-16-le", "replace")).name
    return PureWindowsPath(decoded(stored[6:].partition(b"\0")[0])[0]).name


def _smart_art(model: Element) -> str:
    """Write the boxes as an outline, since their order in the file is not that on the page."""
    points = {point.get("modelId"): point for point in model.iterfind("{*}ptLst/{*}pt")}
    below: dict[str, list[Element]] = {}
    for link in sorted(model.iterfind("{*}cxnLst/{*}cxn"), key=lambda link: whole_number(link, "srcOrd", 0)):
        if link.get("type", "parOf") == "parOf":
            below.setdefault(link.get("srcId"), []).append(link)

    def outline(key: str, depth: int) -> Iterator[str]:
        if (point := points.pop(key, None)) is None:
            return
        if text := " ".join(text_of(point).split()):
            yield f"{'  ' * depth}- {text}"
        for link in below.get(key, ()):
            yield from outline(link.get("parTransId"), depth + bool(text))
            yield from outline(link.get("destId"), depth + bool(text))
            yield from outline(link.get("sibTransId"), depth + bool(text))

    roots = sorted(points, key=lambda key: points[key].get("type") != "doc")
    return "\n".join(["[SmartArt]", *(line for key in roots for line in outline(key, 0))])
