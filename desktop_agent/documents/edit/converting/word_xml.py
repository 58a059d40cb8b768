"""This module writes plain paragraphs and tables as a Word file, which is mostly a step on the way to a PDF."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Sequence
from typing import NamedTuple
from xml.sax.saxutils import escape

_SCHEMAS = "http://schemas.openxmlformats.org"
_NAMESPACES = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{_SCHEMAS}/officeDocument/2006/relationships"'
_TYPE = "application/vnd.openxmlformats-"
_UNSTORABLE = re.compile("[\x00-\x09\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_EDGES = "".join(
    f'<w:{edge} w:val="single" w:sz="4" w:space="0" w:color="BFC5CE"/>'
    for edge in ("top", "left", "bottom", "right", "insideH", "insideV")
)
# In points, as all sizes here are.
CELL_PADDING = 4
A4 = (595.3, 841.9)


class Section(NamedTuple):
    body: str
    width: float
    height: float
    margin: float


def is_right_to_left(text: str) -> bool:
    kinds = () if text.isascii() else map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def paragraph(
    text: str,
    size: float,
    *,
    side: str = "",
    font: str = "Arial",
    bold: bool = False,
    struck: bool = False,
    after: int = 0,
) -> str:
    """Write a paragraph. `side` is "left", "center" or "right" as the eye sees it, or "" for where the text starts."""
    backwards = is_right_to_left(text)
    side = {"left": "end", "right": "start", "": "start"}.get(side, side) if backwards else side
    halves = round(2 * size)
    look = (
        f'<w:rPr><w:rFonts w:ascii="{font}" w:hAnsi="{font}" w:cs="{font}"/>{"<w:b/><w:bCs/>" * bold}'
        f'{"<w:strike/>" * struck}<w:sz w:val="{halves}"/><w:szCs w:val="{halves}"/></w:rPr>'
    )
    lines = (f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in _UNSTORABLE.sub(" ", text).split("\n"))
    return (
        f'<w:p><w:pPr>{"<w:bidi/>" * backwards}<w:spacing w:before="0" w:after="{20 * after}" w:line="240" '
        f'w:lineRule="auto"/>' + f'<w:jc w:val="{side}"/>' * bool(side) + f"{look}</w:pPr>"
        f"<w:r>{look}{'<w:br/>'.join(lines)}</w:r></w:p>"
    )


def cell(body: str, width: float, *, span: int = 1, shaded: bool = False) -> str:
    looks = (
        f'<w:gridSpan w:val="{span}"/>' * (span > 1) + '<w:shd w:val="clear" w:color="auto" w:fill="E6EBF3"/>' * shaded
    )
    return f'<w:tc><w:tcPr><w:tcW w:w="{round(20 * width)}" w:type="dxa"/>{looks}</w:tcPr>{body}</w:tc>'


def row(cells: Sequence[str], *, repeats: bool = False, splits: bool = False) -> str:
    return (
        f"<w:tr><w:trPr>{'<w:cantSplit/>' * (not splits)}{'<w:tblHeader/>' * repeats}</w:trPr>{''.join(cells)}</w:tr>"
    )


def table(rows: Sequence[str], widths: Sequence[float], *, backwards: bool = False, ruled: bool = True) -> str:
    grid = "".join(f'<w:gridCol w:w="{round(20 * width)}"/>' for width in widths)
    sides = {"top": 2, "left": CELL_PADDING, "bottom": 2, "right": CELL_PADDING}
    padding = "".join(f'<w:{side} w:w="{20 * points}" w:type="dxa"/>' for side, points in sides.items())
    return (
        f'<w:tbl><w:tblPr>{"<w:bidiVisual/>" * backwards}<w:tblW w:w="{round(20 * sum(widths))}" w:type="dxa"/>'
        + f"<w:tblBorders>{_EDGES}</w:tblBorders>" * ruled
        + f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{padding}</w:tblCellMar></w:tblPr>'
        f"<w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
    )


def document(sections: Sequence[Section]) -> bytes:
    """Return a Word file in which each section starts a page."""
    body = []
    for number, section in enumerate(sections, 1):
        width, height, margin = (round(20 * each) for each in section[1:])
        margins = " ".join(f'w:{side}="{margin}"' for side in ("top", "right", "bottom", "left"))
        page = (
            f'<w:sectPr><w:pgSz w:w="{width}" w:h="{height}" '
            f'w:orient="{"landscape" if width > height else "portrait"}"/>'
            f'<w:pgMar {margins} w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>'
        )
        ending = '<w:p><w:pPr><w:spacing w:after="0" w:line="20" w:lineRule="exact"/>{}</w:pPr></w:p>'
        body += [section.body, ending.format("") + page if number == len(sections) else ending.format(page)]
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        '<Override PartName="/word/document.xml" '
        f'ContentType="{_TYPE}officedocument.wordprocessingml.document.main+xml"/>'
        "</Types>",
        "_rels/.rels": f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" '
        f'Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
        "</Relationships>",
        "word/document.xml": f"<w:document {_NAMESPACES}><w:body>{''.join(body)}</w:body></w:document>",
    }
    with zipfile.ZipFile(written := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}')
    return written.getvalue()
