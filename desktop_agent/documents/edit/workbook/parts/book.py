"""This module holds a workbook while it is edited, with the record of what was done to it."""

import datetime as dt
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.files import editable_part, open_package
from desktop_agent.documents.formats.sheets.date_formats import days_of
from desktop_agent.documents.package import Element, attribute, tag_of
from .references import Area, area_of, unquoted
from .sheet import Sheet, Table, position
from .styles import MAIN, ON, PLAIN_STYLES, S, Styles, add, child

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"
_ORDER = """fileVersion fileSharing workbookPr workbookProtection bookViews sheets functionGroups externalReferences
    definedNames calcPr"""
_METADATA = "metadataTypes metadataStrings mdxMetadata futureMetadata cellMetadata valueMetadata"
_ARRAY_FLAGS = """copy pasteAll pasteValues merge splitFirst rowColShift clearFormats clearComments assign coerce
    cellMeta"""
_DYNAMIC_ARRAYS = (
    f'<futureMetadata xmlns="{MAIN}" name="XLDAPR" count="1"><bk><extLst>'
    '<ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}"><xda:dynamicArrayProperties fDynamic="1" fCollapsed="0" '
    'xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray"/></ext></extLst></bk>'
    "</futureMetadata>"
)
# The elements whose text is a formula, and the attributes that are one, beside those of cells.
_FORMULA_TAGS = ("f", "formula", "formula1", "formula2", "calculatedColumnFormula", "totalsRowFormula")
_FORMULA_ATTRIBUTES = ("textlink", "fmlaLink", "fmlaRange", "fmlaTxbx", "fmlaGroup", "linkedCell", "listFillRange")
_OLD_CONTROL = re.compile(rb"(<\w+:Fmla(?:Link|Range|Txbx|Group|Pict)>)([^<]+)")


class Holder(NamedTuple):
    """This is whatever holds a formula: a cell, a name, a chart or a rule."""

    # For the model, such as "a chart on Costs". It is "" for a cell.
    what: str
    # The sheet that a reference with no sheet means.
    sheet: Sheet | None
    cell: Element = None

    def __str__(self) -> str:
        return f"the formula in {self.sheet.place(*position(self.cell))}" if self.sheet and not self.what else self.what


class Book:
    def __init__(self, content: bytes, name: str) -> None:
        self.package = open_package(content, name)
        self.part = editable_part(self.package, f"{S}workbook", ".xlsx")
        self._parsed: dict[str, tuple[Element, bytes]] = {}
        self.root = self.xml(self.part)
        self.is_1904 = attribute(self.root.find(f"{S}workbookPr"), "date1904") in ON
        self.has_macros = bool(self.related(self.part, "vbaProject"))
        links = self.package.links(self.part)
        # The sheets that hold only a chart, a dialog or old macros are here too.
        self.tabs = [Sheet(self, each, links.get(attribute(each, "id"), ("", ""))[1]) for each in self.entries]
        self.sheets = [tab for tab in self.tabs if links.get(attribute(tab.entry, "id"), ("",))[0] == "worksheet"]
        # Sentences for the user and the model, and for the model alone.
        self.notes: list[str] = []
        self.hints: list[str] = []
        self.touched: list[tuple[Sheet, Area]] = []
        # What each cell that was set showed before, by its sheet, row and column.
        self.before: dict[tuple[Sheet, int, int], str] = {}
        # The sheet, name and content of each cell that went with its row.
        self.removed: list[tuple[str, str, str]] = []
        # The sheet, name, and old and new content of some cells that sorting or inserting changed, for the preview.
        self.moved: list[tuple[str, str, str, str]] = []
        # The charts whose saved figures must be read from the cells again.
        self.charts: list[str] = []
        # The cells whose figures may now need a wider column.
        self.widened: set[tuple[Sheet, int, int]] = set()

    @property
    def entries(self) -> list[Element]:
        return list(self.root.iterfind(f"{S}sheets/{S}sheet"))

    @property
    def names(self) -> list[str]:
        return [tab.name for tab in self.tabs]

    @property
    def defined_names(self) -> list[Element]:
        return list(self.root.iterfind(f"{S}definedNames/{S}definedName"))

    def child(self, name: str) -> Element:
        return child(self.root, name, _ORDER)

    def xml(self, part: str) -> Element:
        """Return a part's XML, which is saved if it has been changed by the end."""
        if part not in self._parsed:
            self._parsed[part] = (root := self.package.xml(part)), etree.tostring(root)
        return self._parsed[part][0]

    def related(self, part: str, *kinds: str) -> list[str]:
        return list(filter(self.package.has, self.package.related(part, *kinds).values()))

    def _own_part(self, kind: str, name: str, blank: bytes) -> Element:
        if not self.related(self.part, kind):
            self.package.add(name, blank, TYPE.format(kind), self.part, kind)
        return self.xml(self.related(self.part, kind)[0])

    @cached_property
    def styles(self) -> Styles:
        return Styles(self._own_part("styles", "xl/styles.xml", PLAIN_STYLES), self.is_1904)

    @cached_property
    def strings(self) -> list[Element]:
        parts = self.related(self.part, "sharedStrings")
        return [item for part in parts for item in self.package.xml(part).iterchildren(f"{S}si")]

    @cached_property
    def array_mark(self) -> str:
        """The number by which a cell says that its formula may spill."""
        root = self._own_part("sheetMetadata", "xl/metadata.xml", f'<metadata xmlns="{MAIN}"/>'.encode())
        types = child(root, "metadataTypes", _METADATA)
        if "XLDAPR" not in (names := [each.get("name") for each in types]):
            flags = dict.fromkeys(_ARRAY_FLAGS.split(), 1)
            add(types, "metadataType", name="XLDAPR", minSupportedVersion=120000, **flags)
            types.set("count", str(len(types)))
            names.append("XLDAPR")
            child(root, "cellMetadata", _METADATA).addprevious(etree.fromstring(_DYNAMIC_ARRAYS))
        marks, wanted = child(root, "cellMetadata", _METADATA), {"t": str(names.index("XLDAPR") + 1), "v": "0"}
        if wanted not in (known := [dict(block[0].attrib) for block in marks]):
            add(add(marks, "bk"), "rc", **wanted)
            marks.set("count", str(len(marks)))
            known.append(wanted)
        return str(known.index(wanted) + 1)

    def days(self, text: str) -> float:
        """Return the number by which this workbook stores a date or a time that is written as ISO 8601."""
        if re.match(r"\d\d:", text):
            return (dt.datetime.combine(dt.date.min, dt.time.fromisoformat(text)) - dt.datetime.min) / dt.timedelta(1)
        return days_of(dt.datetime.fromisoformat(text).replace(tzinfo=None), self.is_1904)

    def find(self, name: str) -> Sheet | None:
        exact = (
            each for wanted in (name, unquoted(name)) for each in self.tabs if each.name.casefold() == wanted.casefold()
        )
        return next(exact, None) or next((each for each in self.tabs if each.name.strip() == name.strip()), None)

    def sheet(self, name: str) -> Sheet:
        """Return the sheet with this name. With no name, it is the only one that people see."""
        visible = [each for each in self.sheets if each.entry.get("state", "visible") == "visible"]
        if (found := self.find(name) if name else visible[0] if len(visible) == 1 else None) in self.sheets:
            assert found
            return found
        cause = (
            f"There is no sheet of cells named {name!r}" if name else "Name the sheet, with `sheet` or as in Sheet!B2"
        )
        advice = " To make one, pass add_sheets." if name else ""
        raise ToolError(
            f"{cause}. There are: {', '.join(each.name for each in self.sheets)}.{advice}", code="not_found"
        )

    def table(self, name: str) -> Table | None:
        tables = (table for sheet in self.sheets for table in sheet.tables)
        return next((table for table in tables if table.name.casefold() == name.casefold()), None)

    def meaning(self, name: str, sheet: Sheet | None) -> str:
        """Return what a defined name stands for on a sheet, or "" if there is no such name."""
        named = (each for each in self.defined_names if each.get("name", "").casefold() == name.casefold())
        scopes = {each.get("localSheetId"): each.text or "" for each in named}
        return str(scopes.get(str(self.tabs.index(sheet)) if sheet else None) or scopes.get(None, ""))

    def locate(self, text: str, usual: Sheet | None) -> tuple[Sheet, Area]:
        """Return the cells that a reference or a defined name stands for."""
        name, _, cells = (self.meaning(text, usual) or text).rpartition("!")
        if not (area := area_of(cells.replace(" ", ""))):
            raise ToolError(f"{text!r} is not a cell or a range, such as Sheet!B2 or Sheet!B2:B9.", code="not_found")
        return usual if usual and not name else self.sheet(name), area

    def charts_on(self, sheet: Sheet) -> list[str]:
        return [chart for drawing in sheet.related("drawing") for chart in self.related(drawing, "chart", "chartEx")]

    def pivot_sources(self) -> Iterator[Element]:
        for part in self.related(self.part, "pivotCacheDefinition"):
            found = self.xml(part).iter(f"{S}worksheetSource", f"{S}rangeSet")
            yield from (each for each in found if not attribute(each, "id"))

    def rewrite(self, about: Sheet, change: Callable[[str, Holder], str], needing: str = "", word: str = "") -> None:
        """Pass through `change` every formula that could refer to a sheet, wherever in the workbook it is.

        Only formulas with the text `needing` are passed. Other sheets must name the sheet, or else `word`.
        """
        piece = max(re.findall(r"[a-z0-9]+", (word or about.name).lower()), key=len, default="")
        for name in self.defined_names:
            scope = self.tabs[int(at)] if (at := name.get("localSheetId")) and int(at) < len(self.tabs) else None
            is_own = name.get("name", "").startswith("_xl") or name.get("hidden") in ON
            name.text = change(
                name.text or "", Holder(f"the {'setting' if is_own else 'name'} {name.get('name')}", scope)
            )
        for tab in self.tabs:
            self._rewrite_parts(tab, change)
            if tab not in self.sheets or not (tab.is_parsed or tab is about or self._mentions(tab, piece, bool(word))):
                continue
            mark = needing if tab is about or word else "!"
            tab.unshare(lambda text, mark=mark: mark in text and needing in text)  # type: ignore[misc]
            for formula in tab.formulas():
                if (text := formula.text) and mark in text and needing in text:
                    formula.text = new = change(text, Holder("", tab, formula.getparent()))
                    tab.is_changed |= new != text
            for each in tab.beside_cells("*"):
                what = "a link" if tag_of(each) == "hyperlink" else "a rule, a drop-down list or a control"
                tab.is_changed |= _rewrite_element(each, change, Holder(f"{what} on {tab.name}", tab))

    def _mentions(self, sheet: Sheet, piece: str, anywhere: bool) -> bool:
        content = self.package.read(sheet.part)
        if not anywhere and b"!" not in content:
            return False
        # A reference such as Jan:Dec!B2 also means the sheets between.
        return piece.encode() in content.lower() or bool(re.search(rb':[^<>!(),"]{1,99}!', content))

    def _rewrite_parts(self, tab: Sheet, change: Callable[[str, Holder], str]) -> None:
        charts = self.charts_on(tab)
        for part in (*charts, *tab.related("table", "drawing", "ctrlProp")):
            holder = Holder(f"{'a chart' if part in charts else 'a table, a shape or a control'} on {tab.name}", tab)
            if sum(_rewrite_element(each, change, holder) for each in self.xml(part).iter("{*}*")) and part in charts:
                self.charts.append(part)

        def in_control(found: re.Match[bytes]) -> bytes:
            text = etree.fromstring(b"<a>%s</a>" % found[2]).text or ""
            new = change(text, Holder(f"a control on {tab.name}", tab))
            return found[0] if new == text else found[1] + new.replace("&", "&amp;").replace("<", "&lt;").encode()

        # These parts are often not well-formed XML.
        for part in tab.related("vmlDrawing"):
            if (new := _OLD_CONTROL.sub(in_control, old := self.package.read(part))) != old:
                self.package.put(part, new)

    def save(self) -> bytes:
        for sheet in self.sheets:
            if sheet.is_changed:
                sheet.save()
        for part, (root, original) in self._parsed.items():
            if self.package.has(part) and etree.tostring(root) != original:
                self.package.put(part, root)
        return self.package.content()


def _rewrite_element(element: Element, change: Callable[[str, Holder], str], holder: Holder) -> bool:
    tag, before = tag_of(element), (element.text, element.items())
    is_in_chart = tag == "sqref" and "!" in (element.text or "")
    if (tag in _FORMULA_TAGS or is_in_chart) and element.text and not len(element):
        element.text = change(element.text, holder)
    own = {"cfvo": ("val",), "hyperlink": () if attribute(element, "id") else ("location",)}
    for name in own.get(tag, _FORMULA_ATTRIBUTES):
        if text := element.get(name):
            element.set(name, change(text, holder))
    return before != (element.text, element.items())
