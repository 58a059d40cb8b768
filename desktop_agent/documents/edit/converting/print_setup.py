"""This module reads how an .xlsx workbook asks to be printed, and adds a sensible set-up where it has none."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from desktop_agent.documents.edit.tables import header_number
from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.formats.sheets.sheet import Sheet
from desktop_agent.documents.package import ZIP, Element, Package, attribute, tag_of
from desktop_agent.documents.render.drawing import unpacked

_ON = ("1", "true")
_AREA = re.compile(r"!(\$?[A-Z]*\$?\d*(?::\$?[A-Z]*\$?\d*)?)(?=,|$)")
# In characters, the widths that fit an upright A4 page, and that are still legible on one that lies sideways.
_UPRIGHT, _SIDEWAYS = 95, 230
_WIDEST = 50
_A3, _A2 = "8", "66"
_AFTER_PAGE_SETUP = (
    "headerFooter rowBreaks colBreaks customProperties cellWatches ignoredErrors smartTags drawing legacyDrawing "
    "legacyDrawingHF picture oleObjects controls webPublishItems tableParts extLst"
)


@dataclass
class Setup:
    # Each is rows and columns, counted from 0 as all here are.
    areas: list[tuple[range, range]] = field(default_factory=list)
    header: int | None = None
    is_landscape: bool = False
    is_backwards: bool = False
    bold: set[tuple[int, int]] = field(default_factory=set)
    # These are hidden by having no height or width.
    flat_rows: set[int] = field(default_factory=set)
    flat_columns: list[range] = field(default_factory=list)

    def prints(self, row: int, column: int) -> bool:
        return not self.areas or any(row in rows and column in columns for rows, columns in self.areas)


def header_row(sheet: Sheet) -> int | None:
    """Return the row that heads the sheet's table, or None if it looks like no table."""
    if len(sheet.rows) < 2:
        return None
    first = sorted(sheet.rows)[:50]
    number = header_number({row: [cell.value or "?" for cell in sheet.rows[row].values()] for row in first}, set())
    words = [
        isinstance(cell.stored, str) or bool(re.fullmatch(r"(19|20)\d\d", cell.value))
        for cell in sheet.rows[number].values()
    ]
    return number if len(words) > 1 and all(words) else None


def setups_of(content: bytes) -> dict[str, Setup]:
    """Return each sheet's set-up by its name. A workbook of another format gives empty ones."""
    setups: dict[str, Setup] = defaultdict(Setup)
    if not (content := unpacked(content)).startswith(ZIP) or not (package := Package(content)).main_part().endswith(
        ".xml"
    ):
        return setups
    book, bold = package.xml(package.main_part()), _bold_styles(package)
    for index, entry, part in _sheets(package, book):
        setup = setups[entry.get("name")]
        setup.areas = _areas(book, index, "Print_Area")
        setup.header = next((rows[-1] for rows, _ in _areas(book, index, "Print_Titles") if len(rows) < 50), None)
        for element in package.elements(part, "{*}row", "{*}col", "{*}sheetView", "{*}pageSetup") if part else ():
            setup.is_backwards |= element.get("rightToLeft") in _ON
            setup.is_landscape |= element.get("orientation") == "landscape"
            if tag_of(element) == "col" and not float(element.get("width", 1)):
                setup.flat_columns.append(range(int(element.get("min")) - 1, int(element.get("max"))))
            if tag_of(element) == "row" and element.get("r"):
                setup.flat_rows |= set() if float(element.get("ht", 1)) else {int(element.get("r")) - 1}
                places = (
                    coordinate_to_tuple(cell.get("r")) for cell in element if cell.get("s") in bold and cell.get("r")
                )
                setup.bold.update((row - 1, column - 1) for row, column in places)
    return setups


def fitted_to_pages(content: bytes, chosen: list[Sheet]) -> bytes:
    package, wanted = Package(unpacked(content)), {sheet.name: sheet for sheet in chosen}
    book = package.xml(main := package.main_part())
    for index, entry, part in list(_sheets(package, book)):
        sheet = wanted.get(entry.get("name"))
        entry.set("state", "visible" if sheet else "hidden")
        if not sheet:
            # LibreOffice prints a hidden sheet that has a print area.
            for name in _names(book, index, "Print_Area"):
                name.getparent().remove(name)
            continue
        for view in book.iterfind("{*}bookViews/{*}workbookView"):
            view.set("activeTab", str(index))
        if part:
            package.put(part, _fitted(package.xml(part), sheet))
        if len(sheet.rows) > 30 and not _names(book, index, "Print_Titles") and (row := header_row(sheet)) is not None:
            names = _child(book, "definedNames", "calcPr oleSize customWorkbookViews pivotCaches webPublishing extLst")
            titles: Element = etree.SubElement(
                names, names.tag[:-1], name="_xlnm.Print_Titles", localSheetId=str(index)
            )
            titles.text = "'{}'!${row}:${row}".format(sheet.name.replace("'", "''"), row=row + 1)
    package.put(main, book)
    return package.content()


def _fitted(root: Element, sheet: Sheet) -> Element:
    page = _child(root, "pageSetup", _AFTER_PAGE_SETUP)
    page.attrib.pop("cellComments", None)
    _widen(root, sheet)
    is_fitted = attribute(root.find("{*}sheetPr/{*}pageSetUpPr"), "fitToPage") in _ON
    if is_fitted or page.get("scale", "100") != "100" or root.find("{*}colBreaks/{*}brk") is not None:
        return root
    _child(_child(root, "sheetPr", "*"), "pageSetUpPr", "").set("fitToPage", "1")
    page.attrib.update({"fitToWidth": "1", "fitToHeight": "0"})
    widths = [(range(int(each.get("min")) - 1, int(each.get("max"))), each) for each in root.iterfind("{*}cols/{*}col")]
    width = sum(
        next((float(each.get("width", 9)) for span, each in widths if at in span), 9)
        for at in range(max(sheet.columns, default=0) + 1)
        if not any(at in span for span in sheet.hidden_columns)
    )
    if width > _UPRIGHT:
        page.attrib.update({"orientation": "landscape", "usePrinterDefaults": "0"})
    if width > _SIDEWAYS:
        page.set("paperSize", _A3 if width < 1.5 * _SIDEWAYS else _A2)
    return root


def _widen(root: Element, sheet: Sheet) -> None:
    """Widen columns whose figures would print as ###, and those of no chosen width whose text would be cut off."""
    figures, texts = Counter[int](), Counter[int]()
    merged = {area.partition(":")[0] for area in sheet.merged}
    for row, cells in sheet.rows.items():
        for at, cell in cells.items():
            if merged and cell_name(row, at) in merged:
                continue
            if not isinstance(cell.stored, str):
                # A number with no format is rounded to fit.
                is_free = getattr(cell.look, "is_general", True)
                figures[at] = max(
                    figures[at], len(cell.as_on_sheet.partition(".")[0] if is_free else cell.as_on_sheet.strip())
                )
            elif at + 1 in cells:
                texts[at] = max(texts[at], min(_WIDEST, len(cell.as_on_sheet)))
    usual = float(attribute(root.find("{*}sheetFormatPr"), "defaultColWidth") or 8.5)
    for at in sorted(figures | texts):
        listed = root.iterfind("{*}cols/{*}col")
        old = next((each for each in listed if int(each.get("min")) <= at + 1 <= int(each.get("max"))), None)
        width, needed = float(attribute(old, "width") or usual), max(figures[at], texts[at] * (old is None))
        if not 0 < width < needed or attribute(old, "hidden") in _ON:
            continue
        columns = _child(root, "cols", "sheetData")
        ends = (int(old.get("min")), int(old.get("max"))) if old is not None else (at + 1, at + 1)
        for first, last in ((ends[0], at), (at + 1, at + 1), (at + 2, ends[1])):
            if first <= last:
                own = {"width": str(needed + 2), "customWidth": "1"} if first == last == at + 1 else {}
                etree.SubElement(
                    columns,
                    columns.tag[:-1],
                    dict(() if old is None else old.items()) | own,
                    min=str(first),
                    max=str(last),
                )
        columns[:] = sorted((each for each in columns if each is not old), key=lambda each: int(each.get("min")))


def _child(parent: Element, name: str, before: str) -> Element:
    """Return the child of this name. If there is none, add it ahead of those named in `before`, or of all for "*"."""
    if (found := parent.find(f"{{*}}{name}")) is None:
        later = (at for at, each in enumerate(parent) if before == "*" or tag_of(each) in before.split())
        parent.insert(
            next(later, len(parent)), found := etree.Element(etree.QName(etree.QName(parent).namespace, name))
        )
    return found


def _sheets(package: Package, book: Element) -> Iterator[tuple[int, Element, str]]:
    parts = package.related(package.main_part(), "worksheet")
    for index, entry in enumerate(book.iterfind("{*}sheets/{*}sheet")):
        yield index, entry, parts.get(attribute(entry, "id"), "")


def _names(book: Element, index: int, name: str) -> list[Element]:
    return list(book.iterfind(f"{{*}}definedNames/{{*}}definedName[@name='_xlnm.{name}'][@localSheetId='{index}']"))


def _areas(book: Element, index: int, name: str) -> list[tuple[range, range]]:
    found = (
        range_boundaries(area) for each in _names(book, index, name) for area in _AREA.findall(each.text or "") if area
    )
    return [
        (range((top or 1) - 1, low or 2**20), range((left or 1) - 1, right or 2**14)) for left, top, right, low in found
    ]


def _bold_styles(package: Package) -> set[str]:
    bold = set()
    for styles in map(package.xml, filter(package.has, package.related(package.main_part(), "styles").values())):
        marks = enumerate(font.find("{*}b") for font in styles.iterfind("{*}fonts/{*}font"))
        fonts = {str(index) for index, mark in marks if mark is not None and mark.get("val", "1") in _ON}
        bold |= {
            str(at) for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")) if style.get("fontId") in fonts
        }
    return bold
