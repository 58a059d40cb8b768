"""This module lays out Word files and decks as PDFs with libraries alone, in a worker."""

import copy
import io
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from desktop_agent.documents.package import Element, Package, attribute, set_text, tag_of

# Glyph 0 is the box that a font draws for a character which it lacks.
_BOX = re.compile(rb"beginbfchar\s*<0+>\s*<([0-9A-Fa-f]+)>")
_ACTUAL_TEXT = re.compile(rb"/ActualText (?:<([0-9A-Fa-f]*)>|\(((?:\\.|[^\\()]|\([^\\()]*\))*)\))")
# These scripts draw letters out of order, so their glyphs alone do not spell the text.
_REORDERED = re.compile("[\u0900-\u0dff\u1000-\u109f\u1780-\u17ff]")
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FONTS = {
    "win32": (r"%SystemRoot%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"),
    "darwin": ("/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"),
    "linux": ("/usr/share/fonts", "/usr/local/share/fonts", "$HOME/.local/share/fonts", "$HOME/.fonts"),
}
_NO_LINE = (
    '<p xmlns="http://schemas.openxmlformats.org/drawingml/2006/main"><pPr><lnSpc><spcPts val="1"/></lnSpc>'
    '<spcBef><spcPts val="0"/></spcBef><spcAft><spcPts val="0"/></spcAft><buNone/></pPr><endParaRPr sz="100"/></p>'
)
_OFF = ("0", "false", "off")
_SIDES = {"": "start", "left": "start", "right": "end"}
_TEXT_PARTS = re.compile(r"word/(document|header|footer|footnotes|endnotes)\d*\.xml|ppt/slides/[^/]+\.xml")


def word_pdf(content: bytes, revisions: Literal["accepted", "tracked"] = "accepted") -> bytes:
    import rdocx

    return _typeset(_sides_named(content), lambda file: rdocx.Document.from_bytes(file).to_pdf(revision_view=revisions))


def slides_pdf(content: bytes) -> bytes:
    import rpptx

    def lay_out(file: bytes) -> bytes:
        deck = rpptx.Presentation.from_bytes(file)
        return deck.to_pdf(font_dirs=_font_folders()) if missing_characters(pdf := deck.to_pdf()) else pdf

    return _typeset(_lists_parted(content), lay_out)


def _lists_parted(content: bytes) -> bytes:
    """Put a line of no height where a list goes on from another number, since rpptx would only count on."""
    from lxml import etree

    package, is_changed = Package(content), False
    for part in [part for part in filter(_TEXT_PARTS.fullmatch, package.parts()) if b"startAt" in package.read(part)]:
        root = package.xml(part)
        starts: dict[tuple[Element, str], str] = {}
        for number in root.findall(".//{*}p/{*}pPr/{*}buAutoNum"):
            paragraph, level = number.getparent().getparent(), number.getparent().get("lvl", "0")
            start, key = number.get("startAt", "1"), (paragraph.getparent(), level)
            if starts.get(key, start) != start:
                paragraph.addprevious(gap := etree.fromstring(_NO_LINE))
                gap[0].set("lvl", level)
                is_changed = True
            starts[key] = start
        package.put(part, root)
    return package.content() if is_changed else content


def _font_folders() -> list[Path]:
    """List the folders of this computer's fonts, since rpptx neither knows them nor looks into their subfolders."""
    roots = (Path(os.path.expandvars(root)) for root in _FONTS.get(sys.platform, _FONTS["linux"]))
    return sorted(Path(folder) for root in roots if root.is_absolute() for folder, _, files in os.walk(root) if files)


def fonts_in(pdf: bytes) -> Iterator[Any]:
    return _fonts(PdfReader(io.BytesIO(pdf)))


def _fonts(pdf: PdfReader | PdfWriter) -> Iterator[Any]:
    known = set()
    for page in pdf.pages:
        resources: Any = page.get_inherited("/Resources", {})
        for font in resources["/Font"].values() if "/Font" in resources else ():
            if id(found := font.get_object()) not in known:
                known.add(id(found))
                yield found


def missing_characters(pdf: bytes) -> list[str]:
    """Return an example, from each font, of the characters that a PDF made here draws as empty boxes."""
    boxes = (_BOX.search(font["/ToUnicode"].get_data()) for font in fonts_in(pdf) if "/ToUnicode" in font)
    texts = (bytes.fromhex(box[1].decode()).decode("utf-16-be", "replace") for box in boxes if box)
    return sorted({text[0] for text in texts if text.strip() and unicodedata.category(text[0]) not in ("Cc", "Cf")})


def _typeset(content: bytes, lay_out: Callable[[bytes], bytes]) -> bytes:
    pdf = lay_out(content)
    return _mended(lay_out(_one_script_a_run(content)) if missing_characters(pdf) else pdf)


def _sides_named(content: bytes) -> bytes:
    """Name where right-to-left paragraphs start. Word means that by "left" or no side, and rdocx does not."""
    package = Package(content)
    parts = [part for part in package.parts() if _TEXT_PARTS.fullmatch(part) or part == "word/styles.xml"]
    if not any(re.search(rb":bidi\b(?!=)", package.read(part)) for part in parts):
        return content
    listed = package.xml("word/styles.xml") if package.has("word/styles.xml") else []
    styles = {attribute(style, "styleId"): style for style in listed if attribute(style, "type") == "paragraph"}
    usual = next((name for name, style in styles.items() if attribute(style, "default") in ("1", "true")), "")

    def setting(paragraph: Element, tag: str) -> Element:
        holders, name = [paragraph], attribute(paragraph.find("{*}pPr/{*}pStyle"), "val") or usual
        while name in styles and styles[name] not in holders:
            holders.append(styles[name])
            name = attribute(styles[name].find("{*}basedOn"), "val")
        holders += [each for defaults in listed[:1] for each in defaults.iterfind("{*}pPrDefault")]
        return next((found for each in holders if (found := each.find(f"{{*}}pPr/{{*}}{tag}")) is not None), None)

    for part in filter(_TEXT_PARTS.fullmatch, parts):
        root = package.xml(part)
        for paragraph in root.iter(f"{_WORD}p"):
            is_backwards = (mark := setting(paragraph, "bidi")) is not None and attribute(mark, "val") not in _OFF
            if is_backwards and (side := _SIDES.get(attribute(setting(paragraph, "jc"), "val"))):
                if (looks := paragraph.find("{*}pPr")) is None:
                    paragraph.insert(0, looks := paragraph.makeelement(f"{_WORD}pPr"))
                looks[:] = [each for each in looks if tag_of(each) != "jc"]
                looks.append(looks.makeelement(f"{_WORD}jc", {f"{_WORD}val": side}))
        package.put(part, root)
    return package.content()


def _one_script_a_run(content: bytes) -> bytes:
    """Split runs where the script changes, since the libraries choose one substitute font for a whole run."""
    package = Package(content)
    for part in filter(_TEXT_PARTS.fullmatch, package.parts()):
        root = package.xml(part)
        for run in list(root.iter("{*}r")):
            if any(not (text.text or "").isascii() for text in run.iterchildren("{*}t")):
                _split(run, is_word=part.startswith("word"))
        package.put(part, root)
    return package.content()


def _split(run: Element, is_word: bool) -> None:
    children = [child for child in run if tag_of(child) != "rPr"]
    for child in children:
        run.remove(child)
    for child in children:
        for text in _by_script(child.text or "") if tag_of(child) == "t" else [None]:
            run.addprevious(piece := copy.deepcopy(run))
            piece.append(copy.deepcopy(child))
            if text is not None and is_word:
                set_text(piece[-1], text)
            elif text is not None:
                piece[-1].text = text
    run.getparent().remove(run)


def _by_script(text: str) -> list[str]:
    script = ""

    def script_of(character: str) -> str:
        nonlocal script
        kind = unicodedata.category(character)
        if kind[0] == "L" or (kind[0] in "SN" and not character.isascii()) or kind in ("Co", "Cn"):
            script = unicodedata.name(character, character).split()[0]
        return script

    return ["".join(characters) for _, characters in groupby(text, script_of)]


def _mended(pdf: bytes) -> bytes:
    """Mend two faults of the libraries' PDFs, which show with scripts other than Latin."""
    reader = PdfReader(io.BytesIO(pdf))
    streams = (stream.get_data() for page in reader.pages if (stream := page.get_contents()) is not None)
    if not any(map(_mislabelled, _fonts(reader))) and not any(b"/ActualText" in each for each in streams):
        return pdf
    writer = PdfWriter(clone_from=reader)
    for inner in filter(None, map(_mislabelled, _fonts(writer))):
        about = inner["/FontDescriptor"]
        about[NameObject("/FontFile3")] = about.pop("/FontFile2")
        about["/FontFile3"][NameObject("/Subtype")] = NameObject("/OpenType")
        inner[NameObject("/Subtype")] = NameObject("/CIDFontType0")
        inner.pop("/CIDToGIDMap", None)
    for page in writer.pages:
        if (stream := page.get_contents()) is not None:
            stream.set_data(_selectable(stream.get_data()))
            page.replace_contents(stream)
            page.compress_content_streams()
    writer.write(written := io.BytesIO())
    return written.getvalue()


def _mislabelled(font: Any) -> Any:
    """Return the inner font if it has PostScript outlines but is declared as TrueType, which strict viewers reject."""
    inner = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else {}
    about = inner["/FontDescriptor"] if inner else {}
    return inner if "/FontFile2" in about and about["/FontFile2"].get_data().startswith(b"OTTO") else None


def _selectable(operators: bytes) -> bytes:
    """Drop the text that stands in for a line's glyphs, which Chrome's viewer copies twice and backwards."""
    is_kept = False

    def kept(found: re.Match[bytes]) -> bytes:
        nonlocal is_kept
        # An empty one goes on from the one before it.
        if found[1] or found[2]:
            is_kept = bool(_REORDERED.search(bytes.fromhex((found[1] or b"").decode()).decode("utf-16-be", "ignore")))
        # Viewers take an empty text for none, and would spell those glyphs a second time.
        return (found[0] if found[1] or found[2] else b"/ActualText ( )") if is_kept else b""

    return _ACTUAL_TEXT.sub(kept, operators)
