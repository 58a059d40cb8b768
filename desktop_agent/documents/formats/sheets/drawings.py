"""This module reads what an .xlsx or .xlsb sheet keeps in parts of its own: drawings, controls and rich values."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from lxml import etree

from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .grid import cell_name
from .sheet import PICTURE, Drawn, Sheet, saved_values

_CONTROLS = {"Checkbox": "check box", "Radio": "option button", "Button": "button", "Label": "label", "GBox": "label"}
_NEWER_ERRORS = {"8": "#SPILL!", "9": "#CONNECT!", "10": "#BLOCKED!", "12": "#FIELD!", "13": "#CALC!", "14": "#BUSY!"}
UNREAD_VALUE = "[A picture or linked data, which cannot be read]"


def add_drawings(package: Package, part: str, sheet: Sheet) -> None:
    for kind, target in package.links(part).values():
        if kind in ("oleObject", "package"):
            sheet.drawn.append(Drawn("embedded object"))
        elif not package.has(target):
            continue
        elif kind == "drawing":
            sheet.drawn += _drawing(package, target)
        elif kind == "vmlDrawing":
            sheet.drawn += _controls(package.read(target))
        elif kind == "threadedComment":
            # The ordinary comment on such a cell is a notice for old programs.
            threads: dict[str, list[str]] = {}
            for comment in package.xml(target).iter("{*}threadedComment"):
                threads.setdefault(comment.get("ref", ""), []).append(comment.findtext("{*}text", ""))
            sheet.comments |= {name: " Reply: ".join(texts) for name, texts in threads.items()}


def notes_on_links(package: Package, main: str) -> set[str]:
    """Return the note on the other files that a workbook's formulas use, if they use any."""
    parts = package.related(main, "externalLink").values()
    files = [unquote(target) for part in parts for _, target in package.links(part).values()]
    return {saved_values(files)} if parts else set()


def rich_values(package: Package) -> list[str]:
    """Word each picture in a cell, linked value and newer error. The cell itself only says #VALUE!."""
    parts = [f"xl/richData/rdrichvalue{ending}.xml" for ending in ("", "structure")]
    if not all(map(package.has, parts)):
        return []
    values, structures = (list(package.xml(part).iterchildren("{*}rv", "{*}s")) for part in parts)

    def fields_of(value: Element) -> tuple[str, dict[str, str]]:
        structure = structures[int(value.get("s", 0))]
        keys = (key.get("n") for key in structure.iterchildren("{*}k"))
        return structure.get("t", ""), dict(zip(keys, (v.text or "" for v in value.iter("{*}v")), strict=False))

    def worded(value: Element) -> str:
        kind, fields = fields_of(value)
        if "image" in kind.lower():
            return f"[Picture: {fields['Text']}]" if fields.get("Text") else PICTURE
        if kind == "_error":
            return _NEWER_ERRORS.get(fields.get("errorType", ""), "#VALUE!")
        if "%cvi" in fields:
            fields = fields_of(values[int(fields["%cvi"])])[1]
        return fields.get("_DisplayString", UNREAD_VALUE)

    return [worded(value) for value in values]


def _drawing(package: Package, part: str) -> Iterator[Drawn]:
    links = package.links(part)
    for shape in package.xml(part).iter("{*}sp", "{*}pic", "{*}graphicFrame"):
        # A fallback is a second copy for old programs, and compatExt marks the second copy of a control.
        if list(shape.iterancestors("{*}Fallback")) or shape.find(".//{*}compatExt") is not None:
            continue
        corners = (anchor.find("{*}from") for anchor in shape.iterancestors("{*}twoCellAnchor", "{*}oneCellAnchor"))
        corner, about = next(corners, None), shape.find("*/{*}cNvPr")
        at = "" if corner is None else cell_name(int(corner.findtext("{*}row")), int(corner.findtext("{*}col")))
        address = links.get(attribute(shape.find("*/*/{*}hlinkClick"), "id"), ("", ""))[1]
        # A link to a place in the workbook has been taken for the name of a part.
        address = re.sub(r"^xl/drawings/(?=#)", "", address)
        if tag_of(shape) == "graphicFrame":
            drawn = _framed(package, shape, links)
        elif tag_of(shape) == "pic":
            drawn = Drawn("picture", text=attribute(about, "descr"))
        elif text := _text(shape):
            drawn = Drawn("text box" if attribute(shape.find("*/{*}cNvSpPr"), "txBox") else "shape", text=text)
        else:
            continue
        noun = f"hidden {drawn.noun}" if attribute(about, "hidden") in ("1", "true") else drawn.noun
        yield Drawn(noun, at, f"[{drawn.text}]({address})" if address else drawn.text)


def _framed(package: Package, frame: Element, links: dict[str, tuple[str, str]]) -> Drawn:
    for inside in frame.iterfind(".//{*}graphicData/*"):
        part = links.get(attribute(inside, "id") or attribute(inside, "dm"), ("", ""))[1]
        if tag_of(inside) == "chart" and package.has(part):
            chart = package.xml(part)
            title = chart.find("{*}chart/{*}title")
            words = "" if title is None else _text(title) or title.findtext(".//{*}v", "")
            sources = ", ".join(dict.fromkeys(each.text or "" for each in chart.iterfind(".//{*}ser//{*}f")))
            return Drawn("chart", text=f"{words} (from {sources[:300]})".lstrip() if sources else words)
        if tag_of(inside) == "relIds" and package.has(part):
            return Drawn("diagram", text=_text(package.xml(part)))
        if tag_of(inside) in ("slicer", "timeslicer"):
            return Drawn("filter", text=inside.get("name", ""))
    return Drawn("object")


def _text(parent: Element) -> str:
    lines = ("".join(each.text or " " for each in line.iter("{*}t", "{*}br")) for line in parent.iter("{*}p"))
    return "\n".join(filter(str.strip, lines))


def _controls(content: bytes) -> Iterator[Drawn]:
    # Excel leaves tags such as <br> open in this part.
    root: Element = etree.fromstring(content or b"<xml/>", etree.XMLParser(recover=True, resolve_entities=False))
    for control in () if root is None else root.iter("{*}ClientData"):
        if noun := _CONTROLS.get(kind := control.get("ObjectType", "")):
            edges = [int(edge) for edge in control.findtext("{*}Anchor", "").replace(",", " ").split()]
            label = "".join(word for box in control.getparent().iter("{*}div") for word in box.xpath("text()|*/text()"))
            tick = ("☑ " if control.findtext("{*}Checked", "").strip() == "1" else "☐ ") * (
                kind in ("Checkbox", "Radio")
            )
            yield Drawn(noun, cell_name(edges[2], edges[0]) if len(edges) > 2 else "", tick + " ".join(label.split()))
