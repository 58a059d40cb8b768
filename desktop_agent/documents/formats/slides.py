from collections.abc import Iterator

from desktop_agent.documents.document import MOST_PAGES, Document, Section, too_large
from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .notation import lowered, raised
from .sheets.grid import markdown_table

_Links = dict[str, tuple[str, str]]


def read_slides(package: Package) -> Document:
    main = package.main_part()
    links = package.links(main)
    # The link's id has a namespace, and the slide's own id has none.
    keys = [
        value
        for entry in package.xml(main).iterfind("{*}sldIdLst/{*}sldId")
        for name, value in entry.items()
        if name.endswith("}id")
    ]
    if len(keys) > MOST_PAGES:
        raise too_large(f"it has {len(keys):,} slides, and the limit is {MOST_PAGES:,}")
    sections = tuple(_slide(package, links[key][1], number) for number, key in enumerate(keys, 1))
    notes = () if any(section.text for section in sections) else ("No slide has any text.",)
    return Document("slides", sections, notes, package.title())


def _slide(package: Package, part: str, number: int) -> Section:
    slide, links = package.xml(part), package.links(part)
    blocks = list(_shapes(slide.find("{*}cSld/{*}spTree"), package, links))
    for kind, target in links.values():
        if kind == "notesSlide":
            shapes = package.xml(target).iter("{*}sp")
            if said := "\n".join(_text(shape) for shape in shapes if _role(shape) in ("body", "")).strip():
                blocks.append(f"[Notes: {said}]")
    hidden = slide.get("show") in ("0", "false")
    return Section(f"slide {number}", "\n".join(filter(None, blocks)), "hidden" if hidden else "")


def _shapes(tree: Element, package: Package, links: _Links) -> Iterator[str]:
    for shape in sorted(tree, key=lambda shape: not _role(shape).lower().endswith("title")):
        match tag_of(shape):
            case "sp" if text := _text(shape):
                yield f"# {text}" if _role(shape) in ("title", "ctrTitle") else text
            case "grpSp" | "AlternateContent" | "Choice":
                yield from _shapes(shape, package, links)
            case "pic":
                described = attribute(shape.find(".//{*}cNvPr"), "descr")
                yield f"[Picture: {described}]" if described else "[Picture]"
            case "graphicFrame":
                for table in shape.iter("{*}tbl"):
                    yield markdown_table([list(map(_text, row.iter("{*}tc"))) for row in table.iter("{*}tr")])
                yield from figures(shape, package, links)


def figures(frame: Element, package: Package, links: _Links) -> Iterator[str]:
    """Yield the text of a frame's charts and SmartArt, which Word stores in the same way."""
    for figure in frame.iter("{*}chart", "{*}relIds"):
        is_chart = tag_of(figure) == "chart"
        _, part = links.get(attribute(figure, "id" if is_chart else "dm"), ("", ""))
        if package.has(part):
            yield (_chart if is_chart else _text)(package.xml(part))


def _role(shape: Element) -> str:
    return attribute(shape.find("{*}nvSpPr/{*}nvPr/{*}ph"), "type")


def _text(parent: Element) -> str:
    lines = []
    for paragraph in parent.iter("{*}p"):
        pieces = paragraph.iter("{*}t", "{*}br")
        if line := "".join(map(_piece, pieces)):
            lines.append("  " * int(attribute(paragraph.find("{*}pPr"), "lvl") or 0) + line)
    return "\n".join(lines)


def _piece(piece: Element) -> str:
    if tag_of(piece) == "br":
        return "\n"
    text, look = piece.text or "", piece.getparent().find("{*}rPr")
    if (height := attribute(look, "baseline")).strip("0%"):
        text = lowered(text) if height.startswith("-") else raised(text)
    return f"~~{text}~~" if text and attribute(look, "strike") in ("sngStrike", "dblStrike") else text


def _chart(chart: Element) -> str:
    def points(series: Element, *names: str) -> dict[str, str]:
        found = (point for name in names for point in series.iterfind(f"{{*}}{name}//{{*}}pt"))
        return {point.get("idx"): point.findtext("{*}v", "") for point in found}

    lines = [f"[Chart: {title}]" if (title := " ".join(_text(chart).split())) else "[Chart]"]
    for series in chart.iter("{*}ser"):
        labels, values = points(series, "cat", "xVal"), points(series, "val", "yVal")
        pairs = ", ".join(f"{labels.get(key, key)} = {value}" for key, value in values.items())
        lines.append(f"{series.findtext('{*}tx//{*}v', 'Series')}: {pairs}")
    return "\n".join(lines)
