"""This module writes results into a workbook's XML, and leaves all else as it is."""

import contextlib
import html
import re
from functools import lru_cache
from typing import Any

from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.formats.sheets.sheet import cell_of
from desktop_agent.documents.package import Element, Package, tag_of
from .book import Book, attributes, tidied
from .cells import Area, Formula, Grid, area_of, column_number
from .references import grids_named, split_sheet
from .values import Error, UnsureError, Value, text

# What XML cannot hold, and text that looks like the escape for that.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_BEFORE_SETTINGS = ("sheets", "functionGroups", "externalReferences", "definedNames")


def shown(book: Book, value: Value, marks: str) -> str:
    """Return a value as a cell with these attributes shows it."""
    if value is None or type(value) is Formula:
        return ""
    look, _ = book.shared.styles.get(attributes(marks).get("s", "0"), (None, False))
    if type(value) is float and (not look or look.is_general) and 1e-4 <= abs(value) < 1e15:
        return f"{value:.15g}"
    return value.value if type(value) is Error else cell_of(value, look).as_on_sheet


@lru_cache(maxsize=4096)
def _typed(marks: str, kind: str) -> str:
    return re.sub(r'\s(t|vm)="[^"]*"', "", marks) + (f' t="{kind}"' if kind else "")


def with_results(grid: Grid, results: list[Any]) -> str:
    """Return the sheet's XML with a value in each cell, given as a pair. None leaves a cell with no result."""
    pieces: list[str] = []
    xml, prefix, done = grid.xml, grid.prefix, 0
    for cell, value, *_ in sorted(results, key=lambda each: each[0].start()):
        if type(value) is float:
            kind, stored = "", repr(value + 0).removesuffix(".0")
        elif type(value) is str:
            kind, stored = "str", html.escape(_UNSAFE.sub(lambda it: f"_x{ord(it[0]):04X}_", value), quote=False)
        else:
            kind, stored = ("b", str(int(value))) if type(value) is bool else ("e", value.value) if value else ("", "")
        space = ' xml:space="preserve"' if kind and stored != stored.strip() else ""
        result = "" if value is None else f"<{prefix}v{space}>{stored}</{prefix}v>"
        pieces += (xml[done : cell.start(3)], f"{_typed(cell[3], kind)}>{cell[4] or ''}{result}</{prefix}c>")
        done = cell.end()
    return "".join([*pieces, xml[done:]])


def with_room(grid: Grid, resized: dict[Formula, Area]) -> str:
    """Return the sheet's XML with an empty cell for each result of these array formulas, and their old ones cleared."""
    from lxml import etree

    old = [(cell, None) for formula in resized for _, cell in (formula.members or {}).values()]
    root = etree.fromstring(with_results(grid, old).encode(), etree.XMLParser(resolve_entities=False, encoding="utf-8"))
    data: Element = root.find("{*}sheetData")
    namespace = data.tag.removesuffix("sheetData")
    rows: dict[int, Element] = {int(row.get("r")): row for row in data}
    for formula, area in resized.items():
        for number in range(area.top, area.bottom + 1):
            row = rows[number] = rows[number] if number in rows else etree.Element(f"{namespace}row", r=str(number))
            row.attrib.pop("spans", None)
            cells: dict[int, Element] = {
                column_number(cell.get("r", "").rstrip("0123456789")): cell for cell in row.iterchildren("{*}c")
            }
            for column in set(range(area.left, area.right + 1)) - cells.keys():
                cells[column] = etree.Element(f"{namespace}c", r=cell_name(number - 1, column - 1))
            row[:] = [*(cells[column] for column in sorted(cells)), *row.iterchildren("{*}extLst")]
            if number == formula.row:
                cells[formula.column].find("{*}f").set("ref", area.name)
    data[:] = [rows[number] for number in sorted(rows)]
    # Some readers stop at the size that a sheet states.
    for stated in root.iterfind("{*}dimension"):
        with contextlib.suppress(UnsureError):
            _, tops, lefts, bottoms, rights = zip(area_of(grid, stated.get("ref", "")), *resized.values(), strict=True)
            stated.set("ref", Area(grid, min(tops), min(lefts), max(bottoms), max(rights)).name)
    return tidied(root)


def marked_for_calculation(book: Book) -> str:
    """Return the workbook's own XML, asking Excel to calculate on opening."""
    from lxml import etree

    root = book.package.xml(book.main)
    if (settings := root.find("{*}calcPr")) is None:
        before = [each for each in root if tag_of(each) in _BEFORE_SETTINGS][-1]
        before.addnext(settings := etree.Element(root.tag.removesuffix("workbook") + "calcPr"))
    settings.set("fullCalcOnLoad", "1")
    return _written(root)


def refreshed_charts(book: Book, changed: list[Area] | None) -> dict[str, str]:
    """Return the XML of the charts whose own copy of their figures no longer holds. None means any may not."""
    fresh = {}
    for part in book.package.parts():
        if re.fullmatch(r"(?i).*charts/chart[^/]*\.xml", part):
            root = book.package.xml(part)
            if sum(_refresh(book, cache, changed) for cache in list(root.iter("{*}numCache", "{*}strCache"))):
                fresh[part] = _written(root)
    return fresh


def _refresh(book: Book, cache: Element, changed: list[Area] | None) -> bool:
    from lxml import etree

    sheet, cells = split_sheet(cache.getparent().findtext("{*}f", ""))
    namespace, is_numbers = cache.tag.partition("}")[0] + "}", tag_of(cache) == "numCache"
    try:
        area = area_of(grids_named(book, sheet or "")[0], cells)
        is_line = 1 in (area.height, area.width) and area.size < 100_000
        if not is_line or (changed is not None and not any(map(area.overlap, changed))):
            return False
        # A chart leaves hidden rows out.
        values = [area.grid.peek(*at) for at in area.places() if at[0] not in area.grid.hidden_rows]
        kinds = (float,) if is_numbers else (float, str)
        points = {str(at): text(value) for at, value in enumerate(values) if type(value) in kinds}
    except UnsureError:
        return False
    old = {point.get("idx"): point.findtext("{*}v", "") for point in cache.findall("{*}pt")}
    with contextlib.suppress(ValueError, UnsureError):
        old = {index: text(float(written)) for index, written in old.items()} if is_numbers else old
    # A number among labels is kept as its cell shows it.
    if points == old or (not is_numbers and float in map(type, values)):
        return False
    before, after = cache.findall("{*}formatCode"), cache.findall("{*}extLst")
    cache[:] = [*before, etree.Element(f"{namespace}ptCount", val=str(len(values)))]
    for index, written in points.items():
        point: Element = etree.SubElement(cache, f"{namespace}pt", idx=index)
        value: Element = etree.SubElement(point, f"{namespace}v")
        value.text = _UNSAFE.sub("_", written)
    cache.extend(after)
    return True


def _written(root: Element) -> str:
    from lxml import etree

    return str(etree.tostring(root, encoding="unicode"))


def put_parts(package: Package, parts: dict[str, str]) -> None:
    for part, xml in parts.items():
        start = re.match(r"\ufeff?(<\?xml[^>]*>\s*)?", xml)
        package.put(part, (_DECLARATION + xml[start.end() if start else 0 :]).encode())
