import base64
import ctypes
import io
import re
from collections.abc import Callable

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from desktop_agent.core.base.scaling import LONGEST_SIDE
from desktop_agent.documents.document import MOST_PAGES, Document, Section, page_list, too_large
from .opening import open_pdf

# A scan often has a line of real text on it: a page number, or the scanner's stamp.
_STAMP_CHARACTERS = 200
_SCAN_SHARE = 0.4
_DOTS_PER_POINT = 150 / 72
_ALEF_LAM = re.compile("[\u0622\u0623\u0625\u0627]\u0644")


def read_pdf(content: bytes) -> Document:
    with open_pdf(content) as pdf:
        if len(pdf) > MOST_PAGES:
            raise too_large(f"it has {len(pdf):,} pages, and the limit is {MOST_PAGES:,}")
        sections = tuple(_page(pdf, index) for index in range(len(pdf)))
        title = pdf.get_metadata_value("Title").strip()
    empty = [number for number, section in enumerate(sections, 1) if not section.text]
    notes = []
    if len(empty) == len(sections):
        notes.append("No page has any text. It may be a scan.")
    elif empty:
        notes.append(f"No text on {page_list(empty)}: scanned or blank.")
    return Document("pdf", sections, tuple(notes), title)


def draw(content: bytes, pages: list[int]) -> list[str]:
    images = []
    with open_pdf(content) as pdf:
        for number in pages:
            page = pdf[number - 1]
            scale = min(_DOTS_PER_POINT, (LONGEST_SIDE - 1) / max(page.get_size()))
            page.render(scale=scale).to_pil().convert("RGB").save(written := io.BytesIO(), "jpeg", quality=85)
            images.append(base64.b64encode(written.getvalue()).decode())
    return images


def _page(pdf: pdfium.PdfDocument, index: int) -> Section:
    location = f"page {index + 1}"
    try:
        page = pdf[index]
    except pdfium.PdfiumError:
        return Section(location, "", "damaged")
    try:
        # PDFium marks a hyphen at the end of a line with either of these.
        text = re.sub("[\x02\ufffe]", "-", _text(page.get_textpage())).replace("\r\n", "\n").strip()
        text = "\n".join(filter(None, (text, *_annotations(pdf, page))))
        pictured = _is_scan(page) if 0 < len(text) < _STAMP_CHARACTERS else False
        return Section(location, text, pictured=pictured or (not text and raw.FPDFPage_CountObjects(page) > 0))
    finally:
        page.close()


def _text(page: pdfium.PdfTextPage) -> str:
    """Return the text, mending Arabic's joined lam and alef. PDFium gives them backwards: "not" becomes "the"."""
    text: str = page.get_text_range()
    if not _ALEF_LAM.search(text):
        return text
    # A place in the text is not always a character's number, so the pairs are matched by their order.
    codes = (raw.FPDFText_GetUnicode(page.raw, index) for index in range(page.count_chars()))
    places = [pair.start() for pair in _ALEF_LAM.finditer("".join(chr(min(code, 0xFFFF)) for code in codes))]
    if len(places) != len(_ALEF_LAM.findall(text)):
        return text
    one_sign = (page.get_charbox(at) == page.get_charbox(at + 1) for at in places)
    return _ALEF_LAM.sub(lambda pair: pair[0][::-1] if next(one_sign) else pair[0], text)


def _is_scan(page: pdfium.PdfPage) -> bool:
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > _SCAN_SHARE * page.get_width() * page.get_height())


def _annotations(pdf: pdfium.PdfDocument, page: pdfium.PdfPage) -> list[str]:
    """List what was typed into a form, and the comments. Neither is part of the page's text."""
    found = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind == raw.FPDF_ANNOT_WIDGET and pdf.formenv:
            name = _string_from(raw.FPDFAnnot_GetFormFieldName, pdf.formenv, annotation)
            found.append(f"[Field {name}: {_string_from(raw.FPDFAnnot_GetFormFieldValue, pdf.formenv, annotation)}]")
        elif kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP) and (
            comment := _string_from(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
        ):
            found.append(f"[Comment: {comment}]")
        raw.FPDFPage_CloseAnnot(annotation)
    return list(dict.fromkeys(found))


def _string_from(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size + 2)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:size].decode("utf-16-le", "replace").rstrip("\0")
