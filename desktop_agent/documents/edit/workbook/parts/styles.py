"""This module reads a workbook's cell styles, and adds those that differ a little from one that is there."""

import copy
from functools import cache
from typing import Any

from lxml import etree

from desktop_agent.documents.formats.sheets.number_formats import NumberFormat, number_format
from desktop_agent.documents.package import Element

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
S = f"{{{MAIN}}}"
ON = ("1", "true")
PLAIN_STYLES = (
    f'<styleSheet xmlns="{MAIN}"><fonts count="1"><font><sz val="11"/><name val="Calibri"/><family val="2"/></font>'
    '</fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/>'
    '</fill></fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
).encode()
_LISTS = "numFmts fonts fills borders cellStyleXfs cellXfs cellStyles dxfs tableStyles colors extLst"
_FONT = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme"
_BORDER = "start left end right top bottom diagonal vertical horizontal"
_BUILT_IN = {"General": 0, "0": 1, "0.00": 2, "#,##0": 3, "#,##0.00": 4, "0%": 9, "0.00%": 10, "@": 49}
_FIRST_OWN_FORMAT = 164


def child(parent: Element, name: str, order: str) -> Element:
    """Return the child with this name. A missing one is added at its place in the order that the format demands."""
    if (found := parent.find(S + name)) is None:
        earlier = {S + each for each in order.split()[: order.split().index(name)]}
        place = max((at + 1 for at, each in enumerate(parent) if each.tag in earlier), default=0)
        parent.insert(place, found := parent.makeelement(S + name))
    return found


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return etree.SubElement(parent, S + tag, {key: str(value) for key, value in attributes.items()})


class Styles:
    def __init__(self, root: Element, is_1904: bool) -> None:
        self._root, self._is_1904 = root, is_1904
        self._lists: dict[str, list[Element]] = {}
        self._known: dict[str, dict[bytes, int]] = {}
        self.changed = cache(self._changed)
        self.look = cache(self._look)

    def code(self, style: int) -> str | int:
        """Return a style's number format: its code, or the number of a built-in one."""
        number = self._item("cellXfs", style).get("numFmtId", "0")
        own = self._root.find(f"{S}numFmts/{S}numFmt[@numFmtId='{int(number)}']")
        return int(number) if own is None else str(own.get("formatCode", ""))

    def _look(self, style: int) -> NumberFormat:
        return number_format(self.code(style), self._is_1904)

    def shows_date(self, style: int) -> bool:
        return self.look(style).moment(40_000) is not None

    def is_locked(self, style: int) -> bool:
        protection = self._item("cellXfs", style).find(f"{S}protection")
        return protection is None or protection.get("locked", "1") in ON

    def scale(self, style: int) -> float:
        """Return how much wider this style's letters are than those by which columns are measured."""
        font = self._item("fonts", int(self._item("cellXfs", style).get("fontId", "0")))
        sizes = [each.find(f"{S}sz") for each in (font, self._item("fonts", 0))]
        own, usual = (11.0 if size is None else float(size.get("val", "11")) or 11.0 for size in sizes)
        return own / usual * (1.0 if font.find(f"{S}b") is None else 1.08)

    def largest_scale(self) -> float:
        fonts = {each.get("fontId"): style for style, each in enumerate(self._items("cellXfs"))}
        return max(map(self.scale, fonts.values()))

    def _changed(self, style: int, **changes: Any) -> int:
        """Return the number of a style that is like `style` but for these changes."""
        new = copy.deepcopy(self._item("cellXfs", style))

        def use(kind: str, item: Element) -> None:
            new.attrib.update({f"{kind}Id": str(self._number(f"{kind}s", item)), f"apply{kind.title()}": "1"})

        if (code := changes.get("number_format")) is not None:
            new.attrib.update({"numFmtId": str(self._format_number(code)), "applyNumberFormat": "1"})
        if changes.keys() & {"bold", "italic", "color"}:
            font = copy.deepcopy(self._item("fonts", int(new.get("fontId", "0"))))
            for key, tag in (("bold", "b"), ("italic", "i"), ("color", "color")):
                if key in changes:
                    etree.strip_elements(font, S + tag)
                if changes.get(key):
                    child(font, tag, _FONT).attrib.update({"rgb": changes[key]} if key == "color" else {})
            use("font", font)
        if "fill" in changes:
            pattern = add(fill := new.makeelement(f"{S}fill"), "patternFill", patternType="none")
            if changes["fill"]:
                pattern.set("patternType", "solid")
                add(pattern, "fgColor", rgb=changes["fill"])
            use("fill", fill)
        if changes.get("line_above"):
            border = copy.deepcopy(self._item("borders", int(new.get("borderId", "0"))))
            child(border, "top", _BORDER).set("style", "thin")
            use("border", border)
        for key, name in (
            ("align", "horizontal"),
            ("vertical", "vertical"),
            ("wrap", "wrapText"),
            ("indent", "indent"),
        ):
            if (value := changes.get(key)) is not None:
                child(new, "alignment", "alignment").set(name, value if isinstance(value, str) else str(int(value)))
                new.set("applyAlignment", "1")
        if changes.get("stays_text"):
            new.set("quotePrefix", "1")
        return self._number("cellXfs", new)

    def _items(self, kind: str) -> list[Element]:
        if kind not in self._lists:
            if not (items := self._root.findall(f"{S}{kind}/*")):
                items = etree.fromstring(PLAIN_STYLES).findall(f"{S}{kind}/*")
                child(self._root, kind, _LISTS).extend(items)
            self._lists[kind] = items
        return self._lists[kind]

    def _item(self, kind: str, number: int) -> Element:
        return items[number] if number < len(items := self._items(kind)) else items[0]

    def _number(self, kind: str, item: Element) -> int:
        items = self._items(kind)
        if kind not in self._known:
            self._known[kind] = {_key(each): at for at, each in reversed(list(enumerate(items)))}
        if (number := self._known[kind].setdefault(_key(item), len(items))) == len(items):
            items.append(item)
            parent = child(self._root, kind, _LISTS)
            parent.append(item)
            parent.set("count", str(len(items)))
        return number

    def _format_number(self, code: str | int) -> int:
        if isinstance(code, int) or code in _BUILT_IN:
            return code if isinstance(code, int) else _BUILT_IN[code]
        formats = child(self._root, "numFmts", _LISTS)
        if (same := next((each for each in formats if each.get("formatCode") == code), None)) is None:
            taken = (int(each.get("numFmtId", "0")) for each in self._root.iter(f"{S}numFmt"))
            same = add(formats, "numFmt", numFmtId=max([_FIRST_OWN_FORMAT - 1, *taken]) + 1, formatCode=code)
            formats.set("count", str(len(formats)))
        return int(same.get("numFmtId"))


def _key(item: Element) -> bytes:
    return repr([(each.tag, sorted(each.items())) for each in item.iter()]).encode()
