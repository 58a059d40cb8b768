"""This module reads odt and odp files. What anydoc would lose or misread is first rewritten as ordinary text."""

import posixpath
import re
from collections.abc import Callable, Iterator
from copy import deepcopy

from lxml import etree

from desktop_agent.documents.document import Document, Section, damaged
from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.sheets.grid import markdown_table
from desktop_agent.documents.formats.slides.deck import check_slide_count, deck_of
from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .blocks import PART, parts_of, text_document
from .open_lists import write_labels

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_DRAW = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_SHAPES = ("custom-shape", "rect", "ellipse", "circle", "line", "connector", "polygon", "path", "caption")
_MARGINS = [f"{{*}}{name}{side}" for name in ("header", "footer") for side in ("", "-left", "-first")]


def read_odt(package: Package) -> Document:
    file = _File(package)
    for number, comment in enumerate(list(file.body.iter("{*}annotation")), 1):
        file.body.extend([_paragraph(f"{PART}comment"), _paragraph(f"{_author(comment)}: {_plain(comment)}")])
        _replace(comment, f"[^comment{number}]")
    for page in file.styles.iterfind("{*}master-styles/{*}master-page"):
        for margin in page.iterchildren(*_MARGINS):
            if attribute(margin, "display") != "false":
                file.body.extend([_paragraph(PART + tag_of(margin).partition("-")[0]), *deepcopy(margin)])
    for shape in list(file.body.iter(*(_DRAW + name for name in _SHAPES))):
        # anydoc runs a shape's text into the paragraph that holds it, but keeps a frame's apart.
        shape.tag, inside = f"{_DRAW}frame", [each for each in shape if each.tag.startswith(_TEXT)]
        etree.SubElement(shape, f"{_DRAW}text-box").extend(inside)
    notes = [notation.TRACKED] * file.mark_changes()
    return text_document(parts_of(file.rewritten(), "odt"), notes, file.title)


def read_odp(package: Package) -> Document:
    file = _File(package)
    pages = file.body.findall(f"{_DRAW}page")
    check_slide_count(len(pages))
    for page in pages:
        after = [f"[Comment by {_author(each)}: {_plain(each)}]" for each in page.iterfind("{*}annotation")]
        frames = page.iterfind(f"{{*}}notes/{_DRAW}*")
        if said := "\n".join(_plain(each) for each in frames if attribute(each, "class") in ("notes", "")).strip():
            after.insert(0, f"[Notes: {said}]")
        etree.strip_elements(page, "{*}notes", "{*}annotation")
        page.extend(_frame(text) for text in after)
        # A page of its own, since anydoc puts a page's title before all else.
        page.addprevious(divider := etree.Element(page.tag))
        divider.append(_frame(f"{PART}slide"))
    slides = [blocks for name, blocks in parts_of(file.rewritten(), "odp") if name == "slide"]
    sections = [
        Section(
            f"slide {number}",
            "\n".join(re.sub("^## ", "# ", block) for block in blocks),
            "hidden" * (file.look(page, "drawing-page").get("visibility") == "hidden"),
        )
        for number, (page, blocks) in enumerate(zip(pages, slides, strict=True), 1)
    ]
    return deck_of(sections, file.title)


class _File:
    def __init__(self, package: Package) -> None:
        self._package, self._root = package, package.xml("content.xml")
        self.body = self._root.find("{*}body/*")
        if self.body is None:
            raise damaged("it has no body")
        self.styles = package.xml("styles.xml") if package.has("styles.xml") else self._root
        self.title = package.xml("meta.xml").findtext(".//{*}title", "").strip() if package.has("meta.xml") else ""
        named = (style for root in (self.styles, self._root) for style in root.iter("{*}style"))
        self._styles = {(attribute(style, "family"), attribute(style, "name")): style for style in named}
        self._looks: dict[tuple[str, str], dict[str, str]] = {}

    def look(self, element: Element, family: str) -> dict[str, str]:
        """Return the settings that the element's style has or inherits."""
        if (key := (family, attribute(element, "style-name"))) not in self._looks:
            look: dict[str, str] = {}
            at, visited = key, set()
            while at in self._styles and at not in visited:
                visited.add(at)
                settings = self._styles[at].iterfind(f"{{*}}{'text' if family == 'paragraph' else family}-properties")
                look = {name.rpartition("}")[2]: value for each in settings for name, value in each.items()} | look
                at = family, attribute(self._styles[at], "parent-style-name")
            self._looks[key] = look
        return self._looks[key]

    def mark_changes(self) -> bool:
        """Write tracked changes in brackets, and tell whether there are any."""
        changes = {attribute(each, "id"): each[0] for each in self.body.iter("{*}changed-region") if len(each)}
        marks = list(self.body.iter(f"{_TEXT}change", f"{_TEXT}change-start", f"{_TEXT}change-end"))
        is_tracked = False
        for mark in marks:
            change = changes.get(attribute(mark, "change-id"))
            if change is None or not (what := {"deletion": "Deleted", "insertion": "Inserted"}.get(tag_of(change))):
                continue
            is_tracked, opening = True, f"[{what} by {_author(change)}: "
            _replace(mark, {"change": f"{opening}{_plain(change)}]", "change-start": opening}.get(tag_of(mark), "]"))
        etree.strip_elements(self.body, "{*}tracked-changes")
        return is_tracked

    def rewritten(self) -> bytes:
        for element in list(self.body.iter(f"{_TEXT}span", *_PARAGRAPHS)):
            self._spell_out(element)
        for element in list(self.body.iter(f"{_DRAW}object", f"{_DRAW}object-ole")):
            if text := self._object(attribute(element, "href")):
                element.getparent()[:] = _frame(text)
        for table in self.body.findall(f".//{_DRAW}frame/{{*}}table"):
            # The rest of the frame is a picture of the table.
            table.getparent()[:] = [table]
        controls = {attribute(each, "id"): each for each in self.body.iterfind(".//{*}forms//*")}
        for element in list(self.body.iter(f"{_DRAW}control")):
            _replace(element, _control(controls.get(attribute(element, "control"))))
        for element in list(self.body.iter("{*}fieldmark")):
            _replace(element, _field(element))
        write_labels(self.body, self.styles, self._root)
        self._package.put("styles.xml", self.styles)
        self._package.put("content.xml", self._root)
        return self._package.content()

    def _spell_out(self, element: Element) -> None:
        look = self.look(element, "text" if tag_of(element) == "span" else "paragraph")
        height = look.get("text-position", "0").partition(" ")[0]
        if font := look.get("font-name", ""):
            _change_text(element, lambda text: notation.in_font(text, font.rstrip("1")))
        if height.strip("0%") and tag_of(element) == "span":
            _change_text(element, notation.lowered if height.startswith(("sub", "-")) else notation.raised)
        if look.get("display") == "none" and any(element.itertext()):
            element.text = f"[Hidden: {element.text or ''}"
            element.append(closing := _paragraph("]"))
            closing.tag = f"{_TEXT}span"

    def _object(self, folder: str) -> str:
        """Return the text for an embedded object, or "" for a formula, which anydoc reads."""
        if not self._package.has(part := posixpath.normpath(f"{folder}/content.xml")):
            return notation.embedded("")
        if (body := self._package.xml(part).find("{*}body/*")) is None:
            return ""
        if tag_of(body) != "chart":
            return notation.embedded({"spreadsheet": "Calc"}.get(tag_of(body), tag_of(body)))
        title = " ".join(map(_plain, body.iterfind("*/{*}title")))
        rows = [[cell.findtext("{*}p", "").replace("NaN", "") for cell in row] for row in body.iter("{*}table-row")]
        return (f"[Chart: {title}]" if title else "[Chart]") + f"\n{markdown_table(rows)}"


def _change_text(element: Element, change: Callable[[str], str]) -> None:
    """Change the element's own text. An element inside it has a look of its own."""
    element.text = change(element.text or "")
    for child in element:
        child.tail = change(child.tail or "")


def _control(control: Element) -> str:
    if control is None:
        return ""
    if tag_of(control) in ("checkbox", "radio"):
        is_ticked = attribute(control, "current-state") == "checked" or attribute(control, "current-selected") == "true"
        return f"{'☒' if is_ticked else '☐'} {attribute(control, 'label')}".strip()
    chosen = [attribute(each, "label") for each in control if attribute(each, "current-selected") == "true"]
    value = attribute(control, "current-value") or attribute(control, "label") or ", ".join(chosen) or _plain(control)
    return f"[Field {attribute(control, 'name')}: {value}]"


def _field(field: Element) -> str:
    """Read a check box or a list that came from a Word file."""
    settings = [(attribute(each, "name"), attribute(each, "value")) for each in field]
    if "CHECKBOX" in attribute(field, "type"):
        return "☒" if ("Checkbox_Checked", "true") in settings else "☐"
    choices = [value for name, value in settings if name == "Dropdown_ListEntry"]
    return {str(at): value for at, value in enumerate(choices)}.get(dict(settings).get("Dropdown_Selected", ""), "")


def _author(element: Element) -> str:
    return str(element.findtext(".//{*}creator") or "someone")


def _plain(parent: Element) -> str:
    def pieces(element: Element) -> Iterator[str]:
        yield {"s": " ", "tab": "\t", "line-break": "\n"}.get(tag_of(element), element.text or "")
        for child in element:
            yield from (*pieces(child), child.tail or "")

    return "\n".join("".join(pieces(paragraph)) for paragraph in parent.iter(*_PARAGRAPHS))


def _paragraph(text: str) -> Element:
    paragraph = etree.Element(f"{_TEXT}p")
    paragraph.text, *lines = text.split("\n")
    for line in lines:
        etree.SubElement(paragraph, f"{_TEXT}line-break").tail = line
    return paragraph


def _frame(text: str) -> Element:
    frame = etree.Element(f"{_DRAW}frame")
    etree.SubElement(frame, f"{_DRAW}text-box").append(_paragraph(text))
    return frame


def _replace(element: Element, text: str) -> None:
    is_inline = next(element.iterancestors(*_PARAGRAPHS), None) is not None
    new = _frame(text) if tag_of(element.getparent()) == "page" else _paragraph(text)
    new.tag, new.tail = f"{_TEXT}span" if is_inline else new.tag, element.tail
    element.getparent().replace(element, new)
