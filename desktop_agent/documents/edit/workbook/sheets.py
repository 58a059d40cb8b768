"""This module adds, renames and deletes sheets."""

import re

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.values import storable
from desktop_agent.documents.package import Package
from .parts.book import LINKS, TYPE, Book, Holder
from .parts.references import TOKEN, quoted, unquoted
from .parts.sheet import Sheet, drop
from .parts.styles import MAIN, ON, PLAIN_STYLES, S, add

_EMPTY_ARCHIVE = b"PK\x05\x06" + bytes(18)
_TYPES = (
    b'<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" '
    b'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    b'<Default Extension="xml" ContentType="application/xml"/></Types>'
)
_BOOK = f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}"><bookViews><workbookView/></bookViews><sheets/></workbook>'
_SHEET = (
    f'<worksheet xmlns="{MAIN}" xmlns:r="{LINKS}"><dimension ref="A1"/><sheetViews><sheetView workbookViewId="0"/>'
    '</sheetViews><sheetFormatPr defaultRowHeight="15"/><sheetData/>'
    '<pageMargins left="0.7" right="0.7" top="0.75" bottom="0.75" header="0.3" footer="0.3"/></worksheet>'
)


def empty_workbook() -> bytes:
    package = Package(_EMPTY_ARCHIVE)
    package.put("[Content_Types].xml", _TYPES)
    package.add("xl/workbook.xml", _BOOK.encode(), TYPE.format("sheet.main"), "", "officeDocument")
    package.add("xl/styles.xml", PLAIN_STYLES, TYPE.format("styles"), "xl/workbook.xml", "styles")
    return package.content()


def _require_unlocked(book: Book) -> None:
    if any(each.get("lockStructure") in ON for each in book.root.iterfind(f"{S}workbookProtection")):
        raise ToolError("The workbook's list of sheets is protected. Ask the user to unprotect it.", code="protected")


def _check_name(book: Book, name: str, own: Sheet | None = None) -> None:
    _require_unlocked(book)
    is_valid = re.fullmatch(r"(?!')[^\\/*?:\[\]\x00-\x1f]+(?<!')", storable(name, "A sheet's name"))
    if not is_valid or len(name.encode("utf-16-le")) > 62 or name.casefold() == "history":
        raise ToolError(f"{name!r} cannot name a sheet. Use 1 to 31 characters, none of \\/*?:[], and not History.")
    if any(tab is not own and tab.name.casefold() == name.casefold() for tab in book.tabs):
        raise ToolError(f"There is a sheet named {name!r} already. Choose another name, or use it.", code="exists")


def _tab(book: Book, name: str) -> Sheet:
    if not (tab := book.find(name)):
        raise ToolError(f"There is no sheet named {name!r}. There are: {', '.join(book.names)}.", code="not_found")
    return tab


def add_sheet(book: Book, name: str) -> Sheet:
    _check_name(book, name)
    part = book.package.free_name("xl/worksheets/sheet{}.xml")
    link = book.package.add(part, _SHEET.encode(), TYPE.format("worksheet"), book.part, "worksheet")
    number = max((int(each.get("sheetId", "0")) for each in book.entries), default=0) + 1
    entry = add(book.child("sheets"), "sheet", name=name, sheetId=number, **{f"{{{LINKS}}}id": link})
    book.tabs.append(sheet := Sheet(book, entry, part))
    book.sheets.append(sheet)
    return sheet


def rename_sheet(book: Book, old: str, new: str) -> None:
    _check_name(book, new, tab := _tab(book, old))
    key = tab.name.casefold()

    def change(formula: str, holder: Holder) -> str:
        def rename(found: re.Match[str]) -> str:
            if found["text"] and key in found["text"].casefold():
                if "INDIRECT(" in formula:
                    raise ToolError(
                        f"{tab.name} cannot be renamed, since {holder} names it in text. Change that first."
                    )
                if found["text"].casefold().startswith((f'"#{key}!', f"\"#'{key}'!")):
                    return '"#' + quoted(new).replace('"', '""') + found["text"][found["text"].rindex("!") :]
            names = unquoted(found["sheet"] or "").split(":")
            if key not in map(str.casefold, names):
                return found[0]
            return (
                quoted(":".join(new if each.casefold() == key else each for each in names))
                + found[0][len(found["sheet"]) :]
            )

        return TOKEN.sub(rename, formula)

    book.rewrite(tab, change, word=tab.name)
    for source in book.pivot_sources():
        if source.get("sheet", "").casefold() == key:
            source.set("sheet", new)
    for chart in (book.xml(part) for each in book.tabs for part in book.charts_on(each)):
        for name in chart.iterfind("{*}pivotSource/{*}name"):
            name.text = re.sub(rf"(?<=\]){re.escape(tab.name)}(?='?!)", lambda _: new, name.text or "")
    book.notes.append(f"Renamed the sheet {tab.name} to {new}.")
    if book.has_macros:
        book.notes.append("The macros are unchanged, so any that use the sheet's old name need the new one.")
    tab.entry.set("name", new)


def delete_sheets(book: Book, names: list[str]) -> None:
    _require_unlocked(book)
    tabs = list(dict.fromkeys(_tab(book, name) for name in names))
    if not any(tab not in tabs and tab.entry.get("state", "visible") == "visible" for tab in book.tabs):
        raise ToolError("A workbook must keep one sheet that is not hidden.", code="would_break")
    for tab in tabs:
        _check_unused(book, tab, tabs)
    for tab in tabs:
        at, rows = (
            book.tabs.index(tab),
            sum(bool(tab.filled_columns(row)) for row in tab.numbers) if tab in book.sheets else 0,
        )
        for name in book.defined_names:
            scope = int(name.get("localSheetId", "-1"))
            if scope == at or _uses(name.text or "", tab, set()):
                drop(name)
            elif scope > at:
                name.set("localSheetId", str(scope - 1))
        book.notes.append(f"Deleted the sheet {tab.name}" + (f", with its {rows:,} filled rows." if rows > 1 else "."))
        book.tabs.remove(tab)
        book.sheets = [each for each in book.sheets if each is not tab]
        tab.entry.getparent().remove(tab.entry)
        first = next(index for index, each in enumerate(book.tabs) if each.entry.get("state", "visible") == "visible")
        for view in book.root.iterfind(f"{S}bookViews/{S}workbookView"):
            active = int(view.get("activeTab", "0"))
            view.set("activeTab", str(first if active == at else active - (active > at)))
            view.attrib.pop("firstSheet", None)
        _remove_with_its_parts(book, tab)
    book.before = {key: old for key, old in book.before.items() if key[0] not in tabs}


def _uses(formula: str, tab: Sheet, names: set[str]) -> bool:
    key = tab.name.casefold()
    return any(
        key in unquoted(found["sheet"] or "").casefold().split(":")
        or (found["table"] or found["name"] or "").casefold() in names
        or ("INDIRECT(" in formula and key in (found["text"] or "").casefold())
        for found in TOKEN.finditer(formula)
    )


def _check_unused(book: Book, tab: Sheet, going: list[Sheet]) -> None:
    def refuse(user: object) -> None:
        raise ToolError(
            f"The sheet {tab.name} cannot be deleted, since {user} refers to it. Change that first.", code="would_break"
        )

    def check(formula: str, holder: Holder) -> str:
        # A name for the sheet's cells goes with it, unless something else uses that name.
        goes_too = holder.what.startswith(("the setting", "the name")) and _uses(formula, tab, set())
        if holder.sheet not in going and not goes_too and _uses(formula, tab, tables):
            refuse(holder)
        return formula

    tables = {table.name.casefold() for table in tab.tables}
    names = (each for each in book.defined_names if each.get("localSheetId") != str(book.tabs.index(tab)))
    tables |= {each.get("name", "").casefold() for each in names if _uses(each.text or "", tab, set())}
    # A word with no letters is found in every sheet.
    book.rewrite(tab, check, word="*" if tables else tab.name)
    if any(each.get("sheet") == tab.name or each.get("name", "").casefold() in tables for each in book.pivot_sources()):
        refuse("a pivot table")
    if tab.related("slicer", "timeline") or (
        tab.related("pivotTable", "table") and book.related(book.part, "slicerCache", "timelineCache")
    ):
        refuse("a slicer")
    if book.has_macros and any(each.get("codeName") for each in tab.all("sheetPr") if tab in book.sheets):
        book.notes.append("The macros are unchanged, so any that use the deleted sheet will fail.")


def _remove_with_its_parts(book: Book, tab: Sheet) -> None:
    """Remove a sheet's part, and whatever only it used, so that nothing of it stays in the file."""

    def reached(start: str) -> set[str]:
        found, waiting = {start}, [start]
        while waiting:
            targets = {target for _, target in book.package.links(waiting.pop()).values() if book.package.has(target)}
            waiting += targets - found
            found |= targets
        return found

    own, texts = reached(tab.part), _texts_of(tab)
    book.package.remove(tab.part, book.part)
    for each in own - reached(""):
        book.package.remove(each, book.part)
    # The texts of all sheets are kept in one list.
    for strings in book.related(book.part, "sharedStrings"):
        items = list(book.xml(strings).iterchildren(f"{S}si"))
        for number in texts.difference(*map(_texts_of, book.tabs)) & set(range(len(items))):
            del items[number][:]
            add(items[number], "t")


def _texts_of(tab: Sheet) -> set[int]:
    root = tab.root if tab.is_parsed else tab.book.package.xml(tab.part)
    return {int(each) for each in root.xpath("*/*/s:c[@t='s']/s:v/text()", namespaces={"s": MAIN})}
