"""These worker jobs make a Word file or a deck fit to be sent as a PDF, and say what the PDF lacks."""

import re
from collections import Counter
from dataclasses import dataclass

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.pdf.joining import Joined, Leaf
from desktop_agent.documents.edit.pdf.source import Source
from desktop_agent.documents.package import Element, Package, attribute
from desktop_agent.documents.render.drawing import usual
from desktop_agent.documents.render.typesetting import fonts_in, missing_characters, slides_pdf, word_pdf
from desktop_agent.workspace.paths.concerns import some_of
from .kinds import Made, left_out
from .unseen import cut_pictures, drop_hidden_shapes, drop_hidden_text

_STORIES = ("header", "footer", "footnotes", "endnotes")
_CHANGES = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange", "cellIns", "cellDel", "tblPrChange")
_OFF = ("0", "false", "off")
# Free fonts with the very same measures always stand in for these.
_TWINS = ("calibri", "cambria", "arial", "helvetica", "timesnewroman", "couriernew")


@dataclass(frozen=True)
class Prepared:
    content: bytes
    notes: list[str]
    fonts: list[str]
    # Whether anything was accepted or taken out.
    is_changed: bool


def prepared(content: bytes, name: str) -> Prepared:
    """Accept a Word file's tracked changes, take out what is not shown, and note what will stay out of the PDF."""
    package = Package(content := usual(content))
    if package.main_part().startswith("ppt"):
        return _deck(package, content, name)
    main = package.main_part()
    stories = {
        part: package.xml(part) for part in (main, *package.related(main, *_STORIES).values()) if package.has(part)
    }
    roots = list(stories.values())
    styles = _related(package, main, "styles")
    used = {attribute(each, "val") for root in roots for each in root.iter("{*}pStyle", "{*}rStyle")}
    looks = [
        each for root in styles for each in root if attribute(each, "styleId") in used or attribute(each, "default")
    ]
    hidden = [part for part, root in stories.items() if drop_hidden_text(root, styles[0] if styles else [])]
    shapes = {part: count for part, root in stories.items() if (count := drop_hidden_shapes(root))}
    for part in {*hidden, *shapes}:
        package.put(part, stories[part])
    cropped, on_pictures = _crop(package)
    if is_cut := bool(hidden or shapes or cropped):
        content = package.content()
    comments = sum(len(root) for root in _related(package, main, "comments"))
    notes = left_out({"comment": comments, "hidden shape": sum(shapes.values())})
    notes += ["Hidden text is left out."] * bool(hidden) + on_pictures
    changes = [each for root in roots for each in root.iter(*(f"{{*}}{tag}" for tag in _CHANGES))]
    if changes:
        import rdocx

        (document := rdocx.Document.from_bytes(content)).accept_all()
        content = document.to_bytes()
        authors = some_of(sorted({attribute(each, "author") or "someone" for each in changes}))
        notes.append(f"It reads as if the tracked changes by {authors} had been accepted, with no marks.")
    fonts = {attribute(each, "ascii") for root in roots + looks for each in root.iter("{*}rFonts")}
    defaults = (each for root in styles for each in root.iterfind("{*}docDefaults//{*}rFonts"))
    if not any(attribute(each, "default") and each.find(".//{*}rFonts") is not None for each in looks):
        fonts |= {
            _body_font(package, main) if attribute(each, "asciiTheme") else attribute(each, "ascii")
            for each in defaults
        }
    return Prepared(content, notes, sorted(fonts - {""}), is_cut or bool(changes))


def to_pdf(content: bytes, name: str) -> Made:
    """Lay out what was prepared, without LibreOffice."""
    package = Package(content)
    if package.main_part().startswith("ppt"):
        source, slides = Source(pdf := slides_pdf(content), name), _slides(package)
        if any(map(_is_hidden, slides.values())):
            shown = [
                Leaf(source, at)
                for at, slide in zip(range(len(source.pages)), slides.values(), strict=True)
                if not _is_hidden(slide)
            ]
            pdf = Joined(shown).content()
    else:
        pdf = word_pdf(content)
    kinds = Counter(
        _doubtful(kind, target)
        for part in package.parts()
        if not part.endswith(".rels")
        for kind, target in package.links(part).values()
    )
    notes = ["It was laid out without LibreOffice, so lines and pages may break elsewhere than in Office."]
    if doubtful := [counted(count, noun) for noun, count in kinds.items() if noun]:
        notes.append(f"Check these, which may be drawn only in part or not at all: {some_of(doubtful, 6)}.")
    return Made(pdf, notes + on_characters(pdf))


def on_characters(pdf: bytes) -> list[str]:
    missing = " ".join(f"{each} (U+{ord(each):04X})" for each in missing_characters(pdf)[:5])
    return [f"No font on this computer has some of its characters, such as {missing}. They show as boxes."] * bool(
        missing
    )


def on_fonts(content: bytes, name: str, fonts: list[str]) -> list[str]:
    """Return a note on those of the fonts that the PDF does not use."""
    present = " ".join(_plain(str(font.get("/BaseFont", ""))) for font in fonts_in(content))
    lacking = [font for font in fonts if (plain := _plain(font)) and plain not in present and plain not in _TWINS]
    return [f"Other fonts stand in for {some_of(lacking, 6)}."] if lacking else []


def _deck(package: Package, content: bytes, name: str) -> Prepared:
    slides = _slides(package)
    shown = {part: slide for part, slide in slides.items() if not _is_hidden(slide)}
    if not shown:
        raise ToolError(f"{name} has no slide that is not hidden.", code="invalid_arguments")
    pages = (page for part in shown for page in _related(package, part, "notesSlide"))
    spoken = sum(
        any(
            attribute(shape.find(".//{*}ph"), "type") == "body" and "".join(shape.itertext()).strip()
            for shape in page.iter("{*}sp")
        )
        for page in pages
    )
    size, shapes = package.xml(package.main_part()).find("{*}sldSz"), 0
    for part, slide in shown.items():
        if count := drop_hidden_shapes(slide, size):
            package.put(part, slide)
        shapes += count
    cropped, on_pictures = _crop(package)
    things = {
        "hidden slide": len(slides) - len(shown),
        "hidden or off-slide shape": shapes,
        "speaker note": spoken,
        "comment": sum(len(root) for part in shown for root in _related(package, part, "comments")),
        "animation": sum(len(slide.findall(".//{*}cTn[@presetClass]")) for slide in shown.values()),
        "video or sound": sum(len(package.related(part, "video", "audio")) for part in shown),
    }
    fonts = {each.get("typeface", "") for slide in shown.values() for each in slide.iterfind(".//{*}r/{*}rPr/{*}latin")}
    fonts.add(_body_font(package, package.main_part()))
    named, is_cut = sorted(font for font in fonts if font and font[0] != "+"), bool(shapes or cropped)
    return Prepared(package.content() if is_cut else content, left_out(things) + on_pictures, named, is_cut)


def _crop(package: Package) -> tuple[int, list[str]]:
    cropped, whole = cut_pictures(package)
    return cropped, [f"The PDF may still show or hold what was cropped from {counted(whole, 'picture')}."] * bool(whole)


def _slides(package: Package) -> dict[str, Element]:
    parts = package.related(main := package.main_part(), "slide")
    entries = package.xml(main).iterfind("{*}sldIdLst/{*}sldId")
    listed = (parts[value] for entry in entries for key, value in entry.items() if key.endswith("}id"))
    return {part: package.xml(part) for part in listed}


def _is_hidden(slide: Element) -> bool:
    return slide.get("show") in _OFF


def _related(package: Package, part: str, kind: str) -> list[Element]:
    return [package.xml(each) for each in package.related(part, kind).values() if package.has(each)]


def _body_font(package: Package, main: str) -> str:
    fonts = (theme.find(".//{*}minorFont/{*}latin") for theme in _related(package, main, "theme"))
    return attribute(next(fonts, None), "typeface")


def _doubtful(kind: str, target: str) -> str:
    if kind == "image" and ":" in target:
        return "linked picture"
    if kind == "image" and target.lower().endswith((".emf", ".wmf")):
        return "drawing"
    return {
        "chart": "chart",
        "chartEx": "chart",
        "diagramData": "diagram",
        "oleObject": "embedded object",
        "aFChunk": "inserted file",
    }.get(kind, "")


def _plain(font: str) -> str:
    return re.sub(r"[^a-z0-9]", "", font.lower())
