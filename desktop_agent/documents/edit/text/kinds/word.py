"""This module changes a Word file's runs, paragraphs and rows, outright or as tracked changes."""

import copy
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cached_property

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.text.model import (
    AUTHOR,
    RIGHT_TO_LEFT,
    Paragraph,
    Piece,
    Row,
    Text,
    cannot_join,
    remove,
    shell,
)
from desktop_agent.documents.formats.word.looks import OFF
from desktop_agent.documents.package import Element, Package, attribute, set_text, tag_of, whole_number
from .word_reading import BODY, W, labels_of, paragraphs_of

_PLACES = {"header": "a header", "footer": "a footer", "footnotes": "a footnote", "endnotes": "an endnote"}
_ADDED, _REMOVED = (f"{W}ins", f"{W}moveTo"), (f"{W}del", f"{W}moveFrom")
_REVISIONS = (*_ADDED, *_REMOVED, *(f"{W}{kind}Change" for kind in ("rPr", "pPr", "trPr", "tcPr", "numbering")))
_MARKERS = {"bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd", "permStart", "permEnd"}
# A paragraph with anything else in it, such as a picture, an equation or a footnote's mark, is not blank.
_BLANK = {"r", "proofErr", "lastRenderedPageBreak", "softHyphen", "hyperlink", "smartTag", "commentReference"}
_AFTER_RTL = {"cs", "em", "lang", "eastAsianLayout", "specVanish", "oMath"}
_RTL_WORDS = re.compile(f"[{RIGHT_TO_LEFT}](?:[{RIGHT_TO_LEFT}\\W\\d]*[{RIGHT_TO_LEFT}])?")
_LTR_WORDS = re.compile(f"[^\\W\\d_{RIGHT_TO_LEFT}](?:[^{RIGHT_TO_LEFT}]*[^\\W_{RIGHT_TO_LEFT}])?")


class WordText(Text):
    """This text covers the body, with its tables and text boxes, and the headers, footers and notes."""

    paragraph_tag = f"{W}p"

    def __init__(self, package: Package, main: str) -> None:
        super().__init__(package, main)
        self.now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        # Only form fields and content controls may change.
        self.is_form = False
        # A template's own tracked insertions are filled like any other text.
        self.is_template = False
        self._cut_runs: set[Element] = set()

    def read(self) -> Iterator[Paragraph]:
        others = {part: _PLACES[kind] for kind, part in self.package.links(self.main).values() if kind in _PLACES}
        seen = set()
        for part, place in {self.main: BODY, **others}.items():
            if self.package.has(part):
                self.roots[part] = self.package.xml(part)
                paragraphs = paragraphs_of(self.roots[part], part, place)
                # Sections often have the same header, which read_file shows once.
                said = place, "".join(piece.text for each in paragraphs for piece in each.pieces)
                for paragraph in paragraphs:
                    paragraph.is_copy |= said in seen
                    yield paragraph
                seen.add(said)

    def read_labels(self) -> Iterable[tuple[Paragraph, str]]:
        return labels_of(self.package, self.main, self.paragraphs)

    def columns(self, row: Element, cells: dict[Element, list[Paragraph]]) -> list[list[Paragraph]]:
        columns: list[list[Paragraph]] = [[]] * min(whole_number(row.find(f"{W}trPr/{W}gridBefore"), "val", 0), 63)
        for cell, paragraphs in cells.items():
            merge = cell.find(f"{W}tcPr/{W}vMerge")
            columns.append([] if merge is not None and attribute(merge, "val") != "restart" else paragraphs)
            columns += [[]] * (min(whole_number(cell.find(f"{W}tcPr/{W}gridSpan"), "val", 1), 63) - 1)
        return columns

    @cached_property
    def ids(self) -> Iterator[int]:
        taken = (each for root in self.roots.values() for each in root.xpath("//@w:id", namespaces={"w": W[1:-1]}))
        used = {int(each) for each in taken if each.isdecimal()}
        return (
            each for each in itertools.count(max((n for n in used if n < 2**30), default=0) + 1) if each not in used
        )

    def divide(self, node: Element, at: int) -> Element:
        node.addnext(second := etree.Element(f"{W}t"))
        set_text(second, node.text[at:])
        set_text(node, node.text[:at])
        return second

    def alone(self, node: Element) -> Element:
        """Give a run's child a run of its own, and return that. Anything else is returned as it is."""
        if (run := node.getparent()).tag != f"{W}r":
            return node
        before = [each for each in node.itersiblings(preceding=True) if each.tag != f"{W}rPr"][::-1]
        for others, put in ((before, run.addprevious), (list(node.itersiblings()), run.addnext)):
            if others:
                put(other := self._twin(run, f"{W}rPr"))
                other.extend(others)
                self._cut_runs |= {run, other}
        return run

    def allow(self, pieces: Sequence[Piece], *, removing: bool) -> None:
        for piece in pieces:
            controls = list(piece.node.iterancestors(f"{W}sdt"))
            if self.is_form and not controls and not any(each.kind == "FORMTEXT" for each in piece.fields):
                raise self._protected_form()
            is_theirs = next(piece.node.iterancestors(*_ADDED), None) is not None
            if removing and is_theirs and not (self.is_tracked or self.is_template):
                raise _tracked_already(repr(piece.text[:60]))
            if removing and any(each.kind == "HYPERLINK" for each in piece.fields):
                self.notes["The words of a link were changed, but not the address that it leads to."] = None
            for control in controls[:1]:
                self._release(control, piece)

    def _protected_form(self) -> ToolError:
        return ToolError(
            f"{self.package.shown} is a protected form, so only the text in its fields can change. "
            "Ask the user to stop the protection in Word.",
            code="protected",
        )

    def _release(self, control: Element, piece: Piece) -> None:
        """Keep Word from putting a content control's old text back."""
        if attribute(control.find(f"{W}sdtPr/{W}lock"), "val") in ("contentLocked", "sdtContentLocked"):
            cause = f"{piece.text[:60]!r} is in a locked content control. Ask the user to unlock it in Word."
            raise ToolError(cause, code="protected")
        for binding in control.findall(f"{W}sdtPr/{{*}}dataBinding"):
            remove(binding)
            self.notes["A changed field no longer follows the document property that it was tied to."] = None
        for date in control.iterfind(f"{W}sdtPr/{W}date"):
            date.attrib.pop(f"{W}fullDate", None)
        if (prompt := control.find(f"{W}sdtPr/{W}showingPlcHdr")) is not None:
            remove(prompt)
            for look in control.findall(f"{W}sdtContent//{W}r/{W}rPr"):
                look[:] = [copy.deepcopy(each) for each in control.iterfind(f"{W}sdtPr/{W}rPr/*")]

    def put_spot(self, spot: Element, paragraph: Paragraph, piece: Piece | None, *, after: bool) -> None:
        if not piece:
            if self.is_form:
                raise self._protected_form()
            empty = paragraph.element.find(f"{W}sdt/{W}sdtContent")
            (paragraph.element if empty is None else empty).append(spot)
            return
        run = self.alone(piece.node)
        (run.addnext if after else run.addprevious)(spot)
        while spot.getparent().tag in _ADDED:
            self._lift(spot)

    def _lift(self, spot: Element) -> None:
        """Move the marker out of its parent, which is cut in two if need be."""
        parent, rest = spot.getparent(), list(spot.itersiblings())
        if spot.getprevious() is None:
            parent.addprevious(spot)
            return
        if rest:
            parent.addnext(second := self._twin(parent))
            second.extend(rest)
        parent.addnext(spot)

    def write(self, spot: Element, words: str, look: Element) -> None:
        if not words:
            return
        runs = new_runs(words, look)
        self._cut_runs.update(runs)
        if self.is_tracked:
            (inserted := self._revision("ins")).extend(runs)
            runs = [inserted]
        for run in runs:
            spot.addprevious(run)
        for control in itertools.islice(spot.iterancestors(f"{W}sdt"), 1):
            for box in control.iterfind(f"{W}sdtPr/{{*}}checkbox/{{*}}checked"):
                box.set(box.tag.replace("}checked", "}val"), "0" if words == "☐" else "1")

    def split(self, spot: Element) -> Element:
        paragraph = next(spot.iterancestors(f"{W}p"))
        inline = itertools.takewhile(lambda each: each is not paragraph, spot.iterancestors())
        control = paragraph.getparent().getparent()
        is_plain_control = control is not None and control.find(f"{W}sdtPr/{W}text") is not None
        if is_plain_control or any(tag_of(each) in ("sdt", "fldSimple") for each in inline):
            return None
        while spot.getparent() is not paragraph:
            self._lift(spot)
        paragraph.addprevious(head := _fresh(paragraph, f"{W}pPr"))
        head.extend([each for each in spot.itersiblings(preceding=True) if each.tag != f"{W}pPr"][::-1])
        if self.is_tracked:
            self._mark(head, "ins")
        elif next(head.iter(f"{W}t"), None) is not None:
            remove(paragraph.find(f"{W}pPr/{W}pageBreakBefore"))
        return head

    def restyle(self, paragraph: Element, model: Element) -> None:
        own, ending = _child(paragraph, "pPr"), (f"{W}rPr", f"{W}sectPr", f"{W}pPrChange")
        old = [each for each in own if each.tag not in ending]
        new = [each for each in _fresh(model, f"{W}pPr").iterfind(f"{W}pPr/*") if each.tag not in ending]
        if _outline(old) == _outline(new):
            return
        own[:] = [*new, *own.iterchildren(*ending)]
        if self.is_tracked and own.find(f"{W}pPrChange") is None and own.find(f"{W}rPr/{W}ins") is None:
            own.append(change := self._revision("pPrChange"))
            etree.SubElement(change, f"{W}pPr").extend(old)

    def delete(self, piece: Piece) -> None:
        if piece.node.get(f"{W}type") in ("page", "column"):
            return
        run = self.alone(piece.node)
        if not self.is_tracked:
            parent = run.getparent()
            remove(run)
            if not len(parent) and tag_of(parent) in ("hyperlink", "smartTag", "ins"):
                remove(parent)
            return
        for words in run.iter(f"{W}t", f"{W}instrText"):
            words.tag = f"{W}delText" if words.tag == f"{W}t" else f"{W}delInstrText"
        deleted = run.getprevious()
        if deleted is None or deleted not in self._cut_runs or deleted.tag != f"{W}del":
            run.addprevious(deleted := self._revision("del"))
            self._cut_runs.add(deleted)
        deleted.append(run)

    def drop(self, paragraph: Element) -> None:
        if not all(map(self._is_blank, paragraph)):
            if any(each.text for each in paragraph.iter(f"{W}t", f"{W}delText")) or not self.is_template:
                self.notes["A paragraph with no text left was kept, since it holds a picture, a mark or a break."] = (
                    None
                )
            return
        if _neighbour(paragraph) is not None:
            self._remove_end(paragraph, keeps_style=False)
            return
        # A cell, a box and the body must end with a paragraph, so the break before this one goes.
        before = _neighbour(paragraph, preceding=True)
        while before is not None and before.find(f"{W}pPr/{W}rPr/{W}del") is not None:
            before = _neighbour(before, preceding=True)
        if before is not None and before.find(f"{W}pPr/{W}sectPr") is None:
            self._remove_end(before, keeps_style=True)

    def _is_blank(self, element: Element) -> bool:
        if (tag := tag_of(element)) in ("pPr", "rPr", "smartTagPr"):
            return element.find(f"{W}sectPr") is None
        if self.is_tracked and element.tag in _REMOVED:
            return True
        is_empty = tag in _BLANK or tag in _MARKERS or tag == "ins" or (tag == "t" and not element.text)
        return is_empty and all(map(self._is_blank, element))

    def join(self, paragraph: Element) -> None:
        if _neighbour(paragraph) is None or paragraph.find(f"{W}pPr/{W}sectPr") is not None:
            raise cannot_join()
        self._remove_end(paragraph, keeps_style=True)

    def _remove_end(self, paragraph: Element, *, keeps_style: bool) -> None:
        if self.is_tracked:
            self._mark(paragraph, "del")
            return
        if not self.is_template and any(each.tag in _ADDED + _REMOVED for each in paragraph.iterfind(f"{W}pPr/*/*")):
            raise _tracked_already("The end of a paragraph")
        following = _neighbour(paragraph)
        if keeps_style:
            self.restyle(following, paragraph)
        kept = [each for each in paragraph if each.tag != f"{W}pPr"]
        if not keeps_style:
            kept = [
                each for each in kept if tag_of(each) in _MARKERS or each.find(".//{*}commentReference") is not None
            ]
        at = int(following.find(f"{W}pPr") is not None)
        following[at:at] = kept
        remove(paragraph)

    def blank_row(self, model: Element) -> Element:
        row = _fresh(model, f"{W}tblPrEx", f"{W}trPr")
        for cell in (each for each in model.iter(f"{W}tc") if next(each.iterancestors(f"{W}tr")) is model):
            row.append(made := _fresh(cell, f"{W}tcPr"))
            made.append(paragraph := _fresh(next(cell.iter(f"{W}p")), f"{W}pPr"))
            if self.is_tracked:
                self._mark(paragraph, "ins")
        etree.strip_elements(row, f"{W}vMerge", f"{W}tblHeader", f"{W}cellIns", f"{W}cellDel", f"{W}cellMerge")
        if self.is_tracked:
            _child(row, "trPr", int(row.find(f"{W}tblPrEx") is not None)).append(self._revision("ins"))
        return row

    def remove_row(self, row: Row) -> None:
        element, paragraphs = row.element, list(row.element.iter(f"{W}p"))
        is_merged = any(attribute(each, "val") == "restart" for each in element.iter(f"{W}vMerge"))
        if is_merged or not all(self._is_blank(child) for each in paragraphs for child in each):
            raise ToolError(
                "A row to remove has merged cells, a picture, a field or a mark in it. Empty its cells instead.",
                code="unsupported",
            )
        if self.is_tracked:
            own = _child(element, "trPr", int(element.find(f"{W}tblPrEx") is not None))
            if own.find(f"{W}del") is None:
                own.insert(len(own) - len(own.findall(f"{W}trPrChange")), self._revision("del"))
            for paragraph in paragraphs:
                self._mark(paragraph, "del")
            return
        table = next(element.iterancestors(f"{W}tbl"))
        # A bookmark or a comment can reach beyond the row.
        for marker in [each for each in element.iter() if tag_of(each) in _MARKERS]:
            element.addprevious(marker)
        remove(element)
        if table.find(f".//{W}tr") is None:
            for marker in [each for each in table if tag_of(each) in _MARKERS]:
                table.addprevious(marker)
            remove(table)

    def content(self) -> bytes:
        # Runs that were cut are put together again, where they look the same.
        for run in [each for part in self.touched for each in self.roots[part].iter(f"{W}r") if each in self._cut_runs]:
            before, look = run.getprevious(), _plain_look(run)
            if before in self._cut_runs and look is not None and look == _plain_look(before):
                set_text(before[-1], (before[-1].text or "") + (run[-1].text or ""))
                remove(run)
        return super().content()

    def _revision(self, kind: str) -> Element:
        return etree.Element(f"{W}{kind}", {f"{W}id": str(next(self.ids)), f"{W}author": AUTHOR, f"{W}date": self.now})

    def _mark(self, paragraph: Element, kind: str) -> None:
        """Track the paragraph's end as inserted or deleted."""
        own = _child(paragraph, "pPr")
        look = _child(own, "rPr", len(own) - len(list(own.iterchildren(f"{W}sectPr", f"{W}pPrChange"))))
        if look.find(f"{W}{kind}") is None:
            look.insert(len(look.findall(f"{W}ins")), self._revision(kind))

    def _twin(self, element: Element, *kept: str) -> Element:
        """Make the other half of an element that is cut in two. Each tracked change needs an id of its own."""
        twin = shell(element, *kept)
        for revision in twin.iter(*_REVISIONS):
            revision.set(f"{W}id", str(next(self.ids)))
        return twin


def new_runs(words: str, look: Element) -> list[Element]:
    return [_run(stretch, look, is_rtl) for stretch, is_rtl in _by_direction(words, look)]


def _tracked_already(what: str) -> ToolError:
    return ToolError(f"{what} is part of a tracked change, which would be lost. Pass track=true.", code="unsupported")


def _child(parent: Element, name: str, at: int = 0) -> Element:
    if (child := parent.find(f"{W}{name}")) is None:
        parent.insert(at, child := etree.Element(f"{W}{name}"))
    return child


def _fresh(element: Element, *kept: str) -> Element:
    """Make a new element like this one, without its ids, its history or its section's end."""
    made = shell(element, *kept)
    made.attrib.clear()
    etree.strip_elements(made, *_REVISIONS, f"{W}sectPr")
    return made


def _neighbour(paragraph: Element, *, preceding: bool = False) -> Element:
    others = (each for each in paragraph.itersiblings(preceding=preceding) if tag_of(each) not in _MARKERS)
    return found if (found := next(others, None)) is not None and found.tag == f"{W}p" else None


def _plain_look(run: Element) -> list[object] | None:
    """Describe a run's look, or return None unless it holds just one text."""
    if run.tag != f"{W}r" or [each.tag for each in run if each.tag != f"{W}rPr"] != [f"{W}t"]:
        return None
    return _outline(run.iterfind(f"{W}rPr/*"))


def _outline(settings: Iterable[Element]) -> list[object]:
    return [(each.tag, each.items()) for setting in settings for each in setting.iter()]


def _by_direction(words: str, look: Element) -> Iterator[tuple[str, bool]]:
    """Yield each stretch with whether it runs right to left. Figures and signs go with the text around them."""
    mark = None if look is None else look.find(f"{W}rtl")
    is_rtl = mark is not None and attribute(mark, "val") not in OFF
    is_rtl |= bool(_RTL_WORDS.search(words)) and not _LTR_WORDS.search(words)
    stretches = re.split(f"({(_LTR_WORDS if is_rtl else _RTL_WORDS).pattern})", words)
    return ((stretch, is_rtl != bool(index % 2)) for index, stretch in enumerate(stretches) if stretch)


def _run(words: str, model: Element, is_rtl: bool) -> Element:
    look: Element = etree.Element(f"{W}rPr") if model is None else _fresh(model, "{*}*")
    etree.strip_elements(look, f"{W}rtl")
    if is_rtl:
        # Word takes the weight, slant and size of such text from settings of their own.
        for setting in list(look.iterchildren(f"{W}b", f"{W}i", f"{W}sz")):
            if look.find(f"{setting.tag}Cs") is None:
                setting.addnext(etree.Element(f"{setting.tag}Cs", dict(setting.attrib)))
        later = (at for at, each in enumerate(look) if tag_of(each) in _AFTER_RTL or not each.tag.startswith(W))
        look.insert(next(later, len(look)), etree.Element(f"{W}rtl"))
    run = etree.Element(f"{W}r")
    run.extend([look] if len(look) else [])
    for part in filter(None, re.split(r"([\n\t])", words)):
        if sign := {"\t": "tab", "\n": "br"}.get(part):
            etree.SubElement(run, f"{W}{sign}")
        else:
            set_text(etree.SubElement(run, f"{W}t"), part)
    return run
