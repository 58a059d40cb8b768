"""These are the worker's jobs that draw, with no other program's help."""

import io
from typing import Any

from desktop_agent.core.base.scaling import LONGEST_SIDE
from desktop_agent.documents.formats.choosing import kind_of, older_format
from desktop_agent.documents.package import OLE, ZIP, Package

_DOTS_PER_POINT = 150 / 72
# As much of a sheet as stays legible in one picture: in pixels, in points, and in cells.
_SHEET_PIXELS, _SHEET_POINTS, _SHEET_ROWS, _LAST_COLUMN = 1400, 1050, 60, "T"


def true_suffix(content: bytes, name: str) -> str:
    """Return the ending that fits the content, or "" if it is not a kind of file that has pages or sheets."""
    kind = kind_of(content, name)
    if kind == "pdf":
        return ".pdf"
    if older := older_format(content):
        return f".{older}"
    if kind == "workbook" and content.startswith(OLE):
        if not _is_protected(content):
            return ".xls"
        content = unpacked(content)
    if not content.startswith(ZIP):
        return ""
    if kind != "workbook":
        return {"word": ".docx", "slides": ".pptx"}.get(kind, "")
    main = Package(content).main_part()
    return ".xlsb" if main.endswith(".bin") else ".xlsx" if main else ".ods"


def word_as_pdf(content: bytes, name: str) -> bytes:
    from .typesetting import word_pdf

    return word_pdf(usual(content), "tracked")


def slides_as_pdf(content: bytes, name: str) -> bytes:
    from .typesetting import slides_pdf

    return slides_pdf(usual(content))


def pages(content: bytes, name: str, numbers: list[int], are_sheets: bool = False) -> tuple[list[bytes], int]:
    """Return a JPEG for each of these pages of a PDF that exists, and how many pages it has."""
    from desktop_agent.documents.formats.pdf.opening import open_pdf

    with open_pdf(content) as pdf:
        return [_page(pdf[number - 1], are_sheets) for number in numbers if 1 <= number <= len(pdf)], len(pdf)


def sheets(content: bytes, name: str, first_rows: list[tuple[str, int]]) -> list[bytes]:
    """Return a PNG of each named sheet, from the given row on."""
    import betteroffice_xlsx

    book = betteroffice_xlsx.Workbook.open(usual(content))
    return [
        # With no range it takes in the charts too.
        book.render_png(sheet, max_width=_SHEET_PIXELS, max_height=_SHEET_PIXELS).bytes
        if row == 1
        else book.render_png(sheet, range=f"A{row}:{_LAST_COLUMN}{min(row + _SHEET_ROWS, 2**20)}").bytes
        for sheet, row in first_rows
    ]


def _page(page: Any, is_sheet: bool) -> bytes:
    width, height = page.get_size()
    right, bottom = (max(0, side - _SHEET_POINTS) if is_sheet else 0 for side in (width, height))
    scale = min(_DOTS_PER_POINT, (LONGEST_SIDE - 1) / max(width - right, height - bottom))
    picture = page.render(scale=scale, crop=(0, bottom, right, 0)).to_pil().convert("RGB")
    picture.save(written := io.BytesIO(), "jpeg", quality=85)
    return written.getvalue()


def unpacked(content: bytes) -> bytes:
    """Decrypt a workbook that is merely protected. Any other file is returned as it is."""
    if not _is_protected(content):
        return content
    from desktop_agent.documents.formats.sheets.protection import decrypted

    return decrypted(content)


def _is_protected(content: bytes) -> bool:
    import olefile

    if not content.startswith(OLE):
        return False
    with olefile.OleFileIO(io.BytesIO(content)) as container:
        return bool(container.exists("EncryptedPackage"))


def usual(content: bytes) -> bytes:
    """Return an Office file in the form that libraries know, which is neither protected nor Strict."""
    package = Package(content := unpacked(content))
    return package.in_usual_form() if package.is_strict else content
