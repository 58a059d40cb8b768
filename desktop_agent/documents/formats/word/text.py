"""This module reads Word files in order. It walks the XML, since python-docx skips changes, fields and notes."""

import re
from collections.abc import Iterator

from desktop_agent.documents.document import Document, DocumentError, Section
from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.choosing import parse
from desktop_agent.documents.formats.slides.figures import figure
from desktop_agent.documents.formats.tables import Tables
from desktop_agent.documents.package import Element, Links, Package, attribute, tag_of, whole_number
from .looks import OFF, Looks, is_on
from .numbering import Numbering

_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_CHANGES = {"ins": "Inserted", "del": "Deleted", "moveTo": "Moved here", "moveFrom": "Moved away"}
_MARKS = {"footnoteReference": "", "endnoteReference": "end", "commentReference": "comment"}
_NOTES = {"footnotes": "", "endnotes": "end", "comments": "comment"}
# Formatting, a field's code, a reading aid, and the second copy of a text box.
_SKIPPED = {"pPr", "rPr", "sdtPr", "sdtEndPr", "instrText", "delInstrText", "rt", "Fallback"}
_FIGURES = {"chart", "relIds", "OLEObject", "objectEmbed", "objectLink", "control"}
_LINK_FIELD = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')
_ADDRESS_TWICE = re.compile(r"(https?://\S{1,2000}) <\1>")
_MOST_COLUMNS = 1000
# Text that sits this many half points higher counts as raised.
_RAISED_BY = 4


def read_word(package: Package) -> Document:
    main = package.main_part()
    links = package.links(main)
    parts = {kind: target for kind, target in links.values() if package.has(target)}
    reader = _WordReader(package, parts, links)
    body = list(reader.blocks(package.xml(main)))
    margins: dict[str, list[str]] = {"header": [], "footer": []}
    for kind, target in links.values():
        if kind in margins and package.has(target):
            reader.links, reader.story = package.links(target), target
            if text := "\n".join(reader.blocks(package.xml(target))):
                margins[kind].append(f"[{kind.capitalize()}: {text}]")
    footnotes = []
    for kind, prefix in _NOTES.items():
        if kind in parts:
            reader.links, reader.story = package.links(parts[kind]), kind
            for note in package.xml(parts[kind]):
                if attribute(note, "type") in ("", "normal") and (text := " ".join(reader.blocks(note))):
                    author = f"{name}: " if (name := attribute(note, "author")) else ""
                    footnotes.append(f"{reader.mark(prefix, attribute(note, 'id'))}: {author}{text.strip()}")
    blocks = [*dict.fromkeys(margins["header"]), *body, *footnotes, *dict.fromkeys(margins["footer"])]
    notes = [*reader.notes, *([] if blocks else ["The document has no text."])]
    return Document("word", (Section("", "\n\n".join(blocks)),), tuple(notes), package.title())


class _WordReader:
    def __init__(self, package: Package, parts: dict[str, str], links: Links) -> None:
        self.links, self.story = links, "body"
        self.notes: dict[str, None] = {}
        self._package = package
        self._marks: dict[str, dict[str, int]] = {}
        self._looks = Looks(package.xml(parts["styles"]) if "styles" in parts else None)
        self._numbering = Numbering(package.xml(parts["numbering"]) if "numbering" in parts else None, self._looks)
        self._headings: dict[str, str] = {}
        self._tables = Tables()
        # The code of each field that has begun and not ended.
        self._fields: list[str] = []

    def mark(self, prefix: str, key: str) -> str:
        """Return a note's mark. Marks are numbered in the order of the text, as on the page."""
        numbers = self._marks.setdefault(prefix, {})
        return f"[^{prefix}{numbers.setdefault(key, len(numbers) + 1)}]"

    def blocks(self, parent: Element) -> Iterator[str]:
        is_joined = False
        for child in parent:
            match tag_of(child):
                case "p":
                    label = ""
                    # A paragraph whose end is deleted or hidden runs on into the next, and the two have one number.
                    runs_on, is_gone = self._ending(child)
                    if not is_joined and not is_gone:
                        label = self._numbering.label(child, self.story)
                    is_joined = runs_on and (is_joined or not is_gone)
                    text = notation.with_strikes(self._inline(child)).strip("\n").rstrip()
                    text = _ADDRESS_TWICE.sub(r"\1", text)
                    if text or label.strip("- "):
                        yield (self._heading(child) + label + text).rstrip()
                case "tbl":
                    is_joined = False
                    yield self._tables.written(map(self._row, _within(child, "tr")))
                case "sdt":
                    if text := self._control(child, "\n\n".join(self.blocks(child))):
                        yield text
                case "altChunk":
                    yield self._chunk(self.links.get(attribute(child, "id"), ("", ""))[1])
                case tag if tag not in _SKIPPED:
                    yield from self.blocks(child)

    def _ending(self, paragraph: Element) -> tuple[bool, bool]:
        """Tell whether the paragraph's end is deleted or hidden, and whether it is not there to be counted at all."""
        if (properties := paragraph.find("{*}pPr")) is None:
            return False, False
        marks = {tag_of(each) for each in properties.iterfind("{*}rPr/*") if attribute(each, "val") not in OFF}
        runs_on = bool(marks & {"del", "moveFrom", "vanish"})
        if not runs_on and properties.find("{*}sectPr") is None:
            return False, False
        kept = (text for text in paragraph.iter("{*}t") if next(text.iterancestors("{*}moveFrom"), None) is None)
        return runs_on, all(is_on(self._looks.of(text.getparent()), "vanish") for text in kept)

    def _heading(self, paragraph: Element) -> str:
        if (key := self._looks.style_of(paragraph)) not in self._headings:
            style = self._looks.lineage(key).get(key)
            name = "" if style is None else attribute(style.find("{*}name"), "val").lower()
            heading = re.fullmatch(r"heading (\d)|title", name)
            self._headings[key] = "#" * int(heading[1] or 1) + " " if heading else ""
        return self._headings[key]

    def _row(self, row: Element) -> list[str]:
        cells = [""] * min(whole_number(row.find("{*}trPr/{*}gridBefore"), "val", 0), _MOST_COLUMNS)
        above = next(row.itersiblings("{*}tr", preceding=True), None)
        follows_a_merge = above is not None and above.find(".//{*}vMerge") is not None
        for cell in _within(row, "tc"):
            # Word does not show what is in a cell that was merged into the one above it.
            merge = cell.find("{*}tcPr/{*}vMerge")
            is_covered = merge is not None and attribute(merge, "val") != "restart" and follows_a_merge
            across = min(whole_number(cell.find("{*}tcPr/{*}gridSpan"), "val", 1), _MOST_COLUMNS)
            cells += ["" if is_covered else "\n".join(self.blocks(cell)), *[""] * (across - 1)]
        if (deleted := row.find("{*}trPr/{*}del")) is not None and row.find(".//{*}delText") is None:
            return [self._change(deleted, cell) for cell in cells]
        return cells

    def _chunk(self, part: str) -> str:
        """Read a whole file that Word pours into the text when it opens the document."""
        try:
            document = parse(self._package.read(part), part)
        except DocumentError as error:
            return f"[Embedded content, not read, because {error.cause}]"
        self.notes |= dict.fromkeys(document.notes if document.text else ())
        return document.text

    def _inline(self, parent: Element) -> str:
        return "".join(map(self._piece, parent))

    def _run(self, run: Element) -> str:
        text = self._inline(run)
        if not text.strip():
            return text
        look = self._looks.of(run)
        height = int(look["position"]) if look.get("position", "").isdecimal() else 0
        if "rFonts" in look and text == run.findtext("{*}t"):
            text = notation.in_font(text, look["rFonts"])
        if look.get("vertAlign") == "superscript" or (len(text) < 4 and height >= _RAISED_BY):
            # A note's mark is raised too.
            text = text if any(tag_of(child) in _MARKS for child in run) else notation.raised(text)
        elif look.get("vertAlign") == "subscript":
            text = notation.lowered(text)
        if is_on(look, "strike") or is_on(look, "dstrike"):
            text = notation.STRUCK + text + notation.STRUCK
        return f"[Hidden: {text}]" if is_on(look, "vanish") else text

    def _piece(self, element: Element) -> str:
        tag = tag_of(element)
        if tag in ("t", "delText"):
            return element.text or ""
        if tag == "r":
            return self._run(element)
        if tag == "instrText" and self._fields:
            self._fields[-1] += element.text or ""
        if tag in _SKIPPED:
            return ""
        if tag == "sym":
            return notation.symbol(element)
        if tag == "oMath":
            return notation.equation(element, self._piece)
        if tag in _SIGNS:
            return _SIGNS[tag]
        if tag in _MARKS:
            return self.mark(_MARKS[tag], attribute(element, "id"))
        if tag == "fldChar":
            return self._field(element)
        if tag == "txbxContent":
            story, self.story = self.story, "text boxes"
            blocks, self.story = list(self.blocks(element)), story
            between = "\n" if any("\n" in block for block in blocks) else " "
            return f"[Text box: {between.join(blocks)}]" if blocks else ""
        if tag == "textpath":
            return attribute(element, "string")
        if tag in _FIGURES:
            return figure(element, self._package, self.links)
        text = self._inline(element)
        if tag in _CHANGES:
            return self._change(element, text)
        if tag == "sdt":
            return self._control(element, text)
        if tag == "hyperlink":
            return notation.linked(text, self.links.get(attribute(element, "id"), ("", ""))[1])
        if tag == "fldSimple":
            return text + _after_field(attribute(element, "instr"))
        if tag == "AlternateContent" and not text:
            return "".join(map(self._inline, element.iterfind("{*}Fallback")))
        if tag in ("drawing", "pict", "object") and not text:
            return notation.picture(attribute(element.find(".//{*}docPr"), "descr"))
        return text

    def _change(self, change: Element, text: str) -> str:
        if not text:
            return ""
        self.notes[notation.TRACKED] = None
        return f"[{_CHANGES[tag_of(change)]} by {attribute(change, 'author') or 'someone'}: {text}]"

    def _field(self, mark: Element) -> str:
        match attribute(mark, "fldCharType"):
            case "begin":
                self._fields.append("")
            case "end" if self._fields:
                return _after_field(self._fields.pop())
        return "".join(map(_form_field, mark.iterfind("{*}ffData")))

    def _control(self, control: Element, text: str) -> str:
        if control.find("{*}sdtPr/{*}showingPlcHdr") is not None:
            text = f"(not filled in: {text})"
        name = attribute(control.find("{*}sdtPr/{*}alias"), "val") or attribute(control.find("{*}sdtPr/{*}tag"), "val")
        # Google Docs wraps ordinary text in these.
        return f"[Field {name}: {text}]" if name and not name.startswith("goog_") else text


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Yield the children with this tag, also where a form's controls wrap them."""
    for child in parent:
        if tag_of(child) == tag:
            yield child
        elif tag_of(child) in ("sdt", "sdtContent", "customXml"):
            yield from _within(child, tag)


def _after_field(code: str) -> str:
    """Return what a field's code adds to its stored result."""
    if link := _LINK_FIELD.match(code):
        return f" <{link[1]}>"
    return notation.field_text(code)


def _form_field(field: Element) -> str:
    """Read a check box or list of the older kind. What was typed into a text field follows as ordinary text."""
    if (box := field.find("{*}checkBox")) is not None:
        state = next((each for name in ("checked", "default") if (each := box.find(f"{{*}}{name}")) is not None), None)
        return "☐" if state is None or attribute(state, "val") in OFF else "☒"
    choices = [attribute(entry, "val") for entry in field.iterfind("{*}ddList/{*}listEntry")]
    chosen = whole_number(field.find("{*}ddList/{*}result"), "val", 0)
    return choices[chosen] if chosen < len(choices) else ""
