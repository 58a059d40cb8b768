"""This module finds and replaces text in a Word file, however Word has split it into runs."""

import copy
import re
from collections.abc import Callable, Iterator

from lxml import etree
from lxml.etree import _Element as Element

from desktop_agent.documents.package import Package, set_text
from .files import editable_part
from .values import storable

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_MERGE_FIELD = re.compile(r'\s*MERGEFIELD\s+(?:"([^"]+)"|(\S+))(.*)', re.IGNORECASE | re.DOTALL)
# Word works these out anew for each row of a merge.
_MERGE_RULE = re.compile(r"\s*(IF|SKIPIF|NEXT|NEXTIF|ADDRESSBLOCK|GREETINGLINE|MERGEREC|MERGESEQ)\b", re.IGNORECASE)
_SPACERS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "‑"}
# A paragraph with anything else in it, such as a picture, an equation or a footnote's mark, is not blank.
_PLAIN = {"p", "r", "t", "tab", "cr", "proofErr", "lastRenderedPageBreak", "hyperlink", "ins", "sdt", "sdtContent"}


class WordText:
    """This text covers the body, with its tables and text boxes, and the headers, footers and notes."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._main = editable_part(package, f"{_W}document", ".docx")
        others = package.related(self._main, "header", "footer", "footnotes", "endnotes").values()
        self._roots = {part: package.xml(part) for part in (self._main, *others)}

    def paragraphs(self) -> list[str]:
        return ["".join(map(_text, _pieces(paragraph))) for paragraph in self._paragraphs()]

    def replace(
        self, pattern: re.Pattern[str], new: Callable[[re.Match[str]], str], *, tidy: bool = False
    ) -> list[str]:
        """Replace each match in the look of its first character, and return them. `tidy` drops lines left blank."""
        matched = []
        for paragraph in self._paragraphs():
            pieces = _pieces(paragraph)
            texts = [_text(piece) for piece in pieces]
            if not (matches := list(pattern.finditer("".join(texts)))):
                continue
            # A text box is stored twice, for old programs and new.
            if next(paragraph.iterancestors(_FALLBACK), None) is None:
                matched += [match[0] for match in matches]
            owners = [(index, offset) for index, text in enumerate(texts) for offset in range(len(text))]
            characters = [list(text) for text in texts]
            for match in matches:
                for position, (index, offset) in enumerate(owners[match.start() : match.end()]):
                    characters[index][offset] = "" if position else storable(new(match), f"The text for {match[0]}")
            for piece, old, changed in zip(pieces, texts, map("".join, characters), strict=True):
                if changed != old:
                    _rewrite(piece, changed)
            if tidy and not "".join(map("".join, characters)).strip():
                _remove_blank(paragraph)
        return matched

    def merge_rules(self) -> list[str]:
        """List the fields, such as IF, whose result only Word's own merge can work out."""
        found = (each for root in self._roots.values() for each in _instructions(root) if _MERGE_RULE.match(each))
        return list(dict.fromkeys(" ".join(each.split()) for each in found))

    def flatten_merge_fields(self) -> list[str]:
        """Turn Word's merge fields into {{placeholders}}, and return those with switches, which are not applied."""
        ignored = []
        for root in self._roots.values():
            for instruction, elements in list(_fields(root)):
                if found := _MERGE_FIELD.match(instruction):
                    runs = [run for element in elements for run in element.iter(f"{_W}r")]
                    shown = [run for run in runs if run.find(f"{_W}t") is not None] or runs
                    elements[0].addprevious(run := etree.Element(f"{_W}r"))
                    run.extend(copy.deepcopy(look) for each in shown[:1] for look in each.iterfind(f"{_W}rPr"))
                    set_text(etree.SubElement(run, f"{_W}t"), f"{{{{{found[1] or found[2]}}}}}")
                    for element in elements:
                        _remove(element)
                    if re.sub(r"\\\* *MERGEFORMAT", "", found[3]).strip():
                        ignored.append(instruction.strip())
        # Otherwise every letter would ask for the template's data source when it is opened.
        for part in self._package.related(self._main, "settings").values():
            etree.strip_elements(settings := self._package.xml(part), f"{_W}mailMerge")
            self._package.put(part, settings)
        return ignored

    def content(self) -> bytes:
        for part, root in self._roots.items():
            self._package.put(part, root)
        return self._package.content()

    def _paragraphs(self) -> list[Element]:
        return [paragraph for root in self._roots.values() for paragraph in root.iter(f"{_W}p")]


def _pieces(paragraph: Element) -> list[Element]:
    return [
        piece
        for run in paragraph.iter(f"{_W}r")
        if next(run.iterancestors(f"{_W}p", f"{_W}del", f"{_W}moveFrom")) is paragraph
        for piece in run.iterchildren(f"{_W}t", *_SPACERS)
    ]


def _text(piece: Element) -> str:
    return _SPACERS.get(str(piece.tag)) or piece.text or ""


def _rewrite(piece: Element, text: str) -> None:
    for part in filter(None, re.split(r"(\r\n|[\r\n\t])", text)):
        tag = "tab" if part == "\t" else "br" if part[0] in "\r\n" else "t"
        piece.addprevious(element := etree.Element(f"{_W}{tag}"))
        if tag == "t":
            set_text(element, part)
    _remove(piece)


def _remove_blank(paragraph: Element) -> None:
    # A table cell or a header must end with a paragraph.
    following = paragraph.getnext()
    if following is not None and following.tag == paragraph.tag and _is_plain(paragraph):
        _remove(paragraph)


def _is_plain(element: Element) -> bool:
    if (tag := str(element.tag).removeprefix(_W)).endswith("Pr") and element.tag != tag:
        return element.find(f"{_W}sectPr") is None
    return tag in _PLAIN and all(map(_is_plain, element))


def _remove(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def _instructions(root: Element) -> Iterator[str]:
    """Yield every field's instruction, with those of the fields inside it in braces."""
    begun: list[str] = []
    for element in root.iter(f"{_W}fldSimple", f"{_W}fldChar", f"{_W}instrText"):
        mark = element.get(f"{_W}fldCharType")
        if mark == "begin":
            begun.append("")
        elif element.tag == f"{_W}instrText" and begun:
            begun[-1] += element.text or ""
        elif element.tag == f"{_W}fldSimple" or (mark == "end" and begun):
            yield (instruction := begun.pop() if mark else element.get(f"{_W}instr", ""))
            if begun:
                begun[-1] += f"{{{instruction.strip()}}}"
    yield from begun


def _fields(root: Element) -> Iterator[tuple[str, list[Element]]]:
    """Yield each innermost field's instruction, with the elements that make it up."""
    for simple in root.iter(f"{_W}fldSimple"):
        yield simple.get(f"{_W}instr", ""), [simple]
    runs: list[Element] = []
    for run in root.iter(f"{_W}r"):
        marks = {mark.get(f"{_W}fldCharType") for mark in run.iterfind(f"{_W}fldChar")}
        runs = [run] if "begin" in marks else [*runs, run] if runs else []
        if "end" in marks and runs:
            yield "".join(code.text or "" for each in runs for code in each.iterfind(f"{_W}instrText")), runs
            runs = []
