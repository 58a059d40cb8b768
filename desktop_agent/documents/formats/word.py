"""This module reads Word files in order. It walks the XML, since python-docx skips changes, fields and notes."""

import re
from collections.abc import Iterator

from desktop_agent.documents.document import Document, Section
from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .notation import equation, lowered, raised, symbol
from .sheets.grid import markdown_table
from .slides import figures
from .word_looks import OFF, Looks, is_on

_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_CHANGES = {"ins": "Inserted", "del": "Deleted", "moveTo": "Moved here", "moveFrom": "Moved away"}
_MARKS = {"footnoteReference": "", "endnoteReference": "end", "commentReference": "comment"}
_NOTES = {"footnotes": "", "endnotes": "end", "comments": "comment"}
# Formatting, a field's code, a reading aid, and the second copy of a text box.
_SKIPPED = {"pPr", "rPr", "sdtPr", "sdtEndPr", "instrText", "delInstrText", "rt", "Fallback"}
# This marks each struck run until neighbours are joined. XML cannot hold it, so no text has it.
_STRUCK = "\0"
# Text that sits this many half points higher counts as raised.
_RAISED_BY = 4
_ROMAN = ((100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))


def read_word(package: Package) -> Document:
    main = package.main_part()
    links = package.links(main)
    parts = {kind: target for kind, target in links.values() if package.has(target)}
    reader = _WordReader(package, parts, links)
    body = list(reader.blocks(package.xml(main)))
    margins: dict[str, list[str]] = {"header": [], "footer": []}
    for kind, target in links.values():
        if kind in margins and package.has(target):
            reader.links = package.links(target)
            if text := "\n".join(reader.blocks(package.xml(target))):
                margins[kind].append(f"[{kind.capitalize()}: {text}]")
    footnotes = []
    for kind, prefix in _NOTES.items():
        if kind in parts:
            reader.links = package.links(parts[kind])
            for note in package.xml(parts[kind]):
                if attribute(note, "type") in ("", "normal") and (text := " ".join(reader.blocks(note))):
                    author = f"{name}: " if (name := attribute(note, "author")) else ""
                    footnotes.append(f"{reader.mark(prefix, attribute(note, 'id'))}: {author}{text.strip()}")
    blocks = [*dict.fromkeys(margins["header"]), *body, *footnotes, *dict.fromkeys(margins["footer"])]
    notes = ["It has tracked changes, shown in brackets."] if reader.tracked else []
    notes += [] if blocks else ["The document has no text."]
    return Document("word", (Section("", "\n\n".join(blocks)),), tuple(notes), package.title())


class _WordReader:
    def __init__(self, package: Package, parts: dict[str, str], links: dict[str, tuple[str, str]]) -> None:
        self.links = links
        self.tracked = False
        self._package, self._parts = package, parts
        self._marks: dict[str, dict[str, int]] = {}
        self._roots: dict[str, Element] = {"styles": package.xml(parts["styles"])} if "styles" in parts else {}
        self._looks = Looks(self._roots.get("styles"))
        self._styles: dict[str, tuple[int, Element]] = {}
        self._lists: dict[str, tuple[dict[int, Element], dict[int, int]]] = {}
        self._counts: dict[str, dict[int, int]] = {}

    def mark(self, prefix: str, key: str) -> str:
        """Return a note's mark. Marks are numbered in the order of the text, as on the page."""
        numbers = self._marks.setdefault(prefix, {})
        return f"[^{prefix}{numbers.setdefault(key, len(numbers) + 1)}]"

    def blocks(self, parent: Element) -> Iterator[str]:
        for child in parent:
            match tag_of(child):
                case "p":
                    if text := self._inline(child).strip("\n").rstrip():
                        yield self._prefix(child.find("{*}pPr")) + text.replace(_STRUCK * 2, "").replace(_STRUCK, "~~")
                case "tbl":
                    yield markdown_table([self._row(row) for row in _within(child, "tr")])
                case "sdt":
                    if text := self._control(child, "\n\n".join(self.blocks(child))):
                        yield text
                case "altChunk":
                    yield "[Embedded content, not read]"
                case tag if tag not in _SKIPPED:
                    yield from self.blocks(child)

    def _row(self, row: Element) -> list[str]:
        cells = [""] * _number(row.find("{*}trPr/{*}gridBefore"), 0)
        for cell in _within(row, "tc"):
            cells += ["\n".join(self.blocks(cell)), *[""] * (_number(cell.find("{*}tcPr/{*}gridSpan"), 1) - 1)]
        return cells

    def _inline(self, parent: Element) -> str:
        return "".join(map(self._piece, parent))

    def _run(self, run: Element) -> str:
        text = self._inline(run)
        if not text.strip():
            return text
        look = self._looks.of(run)
        height = int(look["position"]) if look.get("position", "").isdecimal() else 0
        if look.get("vertAlign") == "superscript" or (len(text) < 4 and height >= _RAISED_BY):
            # A note's mark is raised too.
            text = text if any(tag_of(child) in _MARKS for child in run) else raised(text)
        elif look.get("vertAlign") == "subscript":
            text = lowered(text)
        if is_on(look, "strike") or is_on(look, "dstrike"):
            text = f"{_STRUCK}{text}{_STRUCK}"
        return f"[Hidden: {text}]" if is_on(look, "vanish") else text

    def _piece(self, element: Element) -> str:
        tag = tag_of(element)
        if tag in ("t", "delText"):
            return element.text or ""
        if tag == "r":
            return self._run(element)
        if tag in _SKIPPED:
            return ""
        if tag == "sym":
            return symbol(element)
        if tag == "oMath":
            return equation(element, self._piece)
        if tag in _SIGNS:
            return _SIGNS[tag]
        if tag in _MARKS:
            return self.mark(_MARKS[tag], attribute(element, "id"))
        if tag == "ffData":
            return _form_field(element)
        if tag == "txbxContent":
            return f"[Text box: {' '.join(self.blocks(element))}]"
        text = self._inline(element)
        if tag in _CHANGES and text:
            self.tracked = True
            return f"[{_CHANGES[tag]} by {attribute(element, 'author') or 'someone'}: {text}]"
        if tag == "sdt":
            return self._control(element, text)
        if tag == "hyperlink" and (link := self.links.get(attribute(element, "id"))) and link[1] != text:
            return f"[{text}]({link[1]})"
        if tag in ("drawing", "pict", "object") and not text:
            if shown := "\n".join(figures(element, self._package, self.links)):
                return shown
            described = attribute(element.find(".//{*}docPr"), "descr")
            return f"[Picture: {described}]" if described else "[Picture]"
        return text

    def _control(self, control: Element, text: str) -> str:
        if control.find("{*}sdtPr/{*}showingPlcHdr") is not None:
            text = f"(not filled in: {text})"
        name = attribute(control.find("{*}sdtPr/{*}alias"), "val") or attribute(control.find("{*}sdtPr/{*}tag"), "val")
        # Google Docs wraps ordinary text in these.
        return f"[Field {name}: {text}]" if name and not name.startswith("goog_") else text

    def _prefix(self, properties: Element) -> str:
        """Return a heading's hashes, and a list item's bullet or number."""
        if properties is None:
            return ""
        level, inherited = self._style(attribute(properties.find("{*}pStyle"), "val"))
        own = properties.find("{*}numPr")
        numbering = inherited if own is None else own
        return ("#" * level + " " if level else "") + ("" if numbering is None else self._label(numbering))

    def _style(self, key: str) -> tuple[int, Element]:
        if key and key not in self._styles and (style := self._defined("styles", "style", "styleId", key)) is not None:
            heading = re.fullmatch(r"heading (\d)|title", attribute(style.find("{*}name"), "val").lower())
            self._styles[key] = int(heading[1] or 1) if heading else 0, style.find("{*}pPr/{*}numPr")
        return self._styles.setdefault(key, (0, None))

    def _defined(self, part: str, tag: str, name: str, key: str) -> Element:
        if part not in self._parts:
            return None
        if part not in self._roots:
            self._roots[part] = self._package.xml(self._parts[part])
        root = self._roots[part]
        return root.find(f"{{*}}{tag}[@{root.tag.partition('}')[0]}}}{name}='{key}']") if "'" not in key else None

    def _list(self, key: str) -> tuple[dict[int, Element], dict[int, int]]:
        """Return a list's levels and their counts. Lists of one design count together, unless one restarts."""
        if key not in self._lists:
            if (used := self._defined("numbering", "num", "numId", key)) is None:
                return {}, {}
            design_key = attribute(used.find("{*}abstractNumId"), "val")
            design = self._defined("numbering", "abstractNum", "abstractNumId", design_key)
            found = [*(() if design is None else design.iter("{*}lvl")), *used.iter("{*}lvl")]
            counts = self._counts.setdefault(design_key, {})
            for restart in used.iter("{*}startOverride"):
                counts[int(attribute(restart.getparent(), "ilvl") or 0)] = _number(restart, 1) - 1
            self._lists[key] = {int(attribute(level, "ilvl") or 0): level for level in found}, counts
        return self._lists[key]

    def _label(self, numbering: Element) -> str:
        levels, counts = self._list(attribute(numbering.find("{*}numId"), "val"))
        if (depth := _number(numbering.find("{*}ilvl"), 0)) not in levels:
            return ""
        if attribute(levels[depth].find("{*}numFmt"), "val") == "bullet":
            return "  " * depth + "- "
        counts[depth] = counts[depth] + 1 if depth in counts else _number(levels[depth].find("{*}start"), 1)
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]

        def numeral(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            level = levels[at if at in levels else depth]
            return _numeral(counts.get(at, 1), attribute(level.find("{*}numFmt"), "val"))

        label = re.sub(r"%(\d)", numeral, attribute(levels[depth].find("{*}lvlText"), "val"))
        return f"{label} " if label else ""


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Yield the children with this tag, also where a form's controls wrap them."""
    for child in parent:
        if tag_of(child) == tag:
            yield child
        elif tag_of(child) in ("sdt", "sdtContent", "customXml"):
            yield from _within(child, tag)


def _number(element: Element, default: int) -> int:
    return int(value) if (value := attribute(element, "val")).isdecimal() else default


def _numeral(number: int, style: str) -> str:
    text = ""
    if style.endswith("Letter") and 0 < number < 1000:
        text = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1)
    elif style.endswith("Roman") and 0 < number < 400:
        for worth, letters in _ROMAN:
            times, number = divmod(number, worth)
            text += letters * times
    elif style != "none":
        text = str(number)
    return text.upper() if style.startswith("upper") else text


def _form_field(field: Element) -> str:
    """Read a check box or list of the older kind. What was typed into a text field follows as ordinary text."""
    if (box := field.find("{*}checkBox")) is not None:
        state = next((each for name in ("checked", "default") if (each := box.find(f"{{*}}{name}")) is not None), None)
        return "☐" if state is None or attribute(state, "val") in OFF else "☒"
    choices = [attribute(entry, "val") for entry in field.iterfind("{*}ddList/{*}listEntry")]
    chosen = _number(field.find("{*}ddList/{*}result"), 0)
    return choices[chosen] if chosen < len(choices) else ""
