"""This module draws what a PDF's page shows besides the text that was read already."""

import ctypes
from collections import defaultdict

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from desktop_agent.documents.formats.pdf.opening import open_pdf
from desktop_agent.documents.formats.pdf.pages import Pages
from .cleaning import bounded

_DOTS_PER_POINT = 300 / 72


def unread_part(content: bytes, index: int) -> Image.Image:
    with open_pdf(content) as pdf:
        remark = Pages(pdf).read(index).remark
        page = pdf[index]
        covered = _hide_text(page.get_textpage(), "could not be read" in remark, "garbled" in remark)
        drawn = page.render(scale=bounded(_DOTS_PER_POINT, *page.get_size()), grayscale=True, may_draw_forms=False)
        image: Image.Image = drawn.to_pil().copy()
        to_pixel = drawn.get_posconv(page).to_bitmap
        for left, bottom, right, top in covered:
            xs, ys = zip(to_pixel(left, bottom), to_pixel(right, top), strict=True)
            image.paste("white", (min(xs) - 4, min(ys) - 4, max(xs) + 4, max(ys) + 4))
        return image


def _hide_text(text: pdfium.PdfTextPage, has_unmapped: bool, is_garbled: bool) -> list[tuple[float, ...]]:
    """Hide the text that can be trusted. Return the boxes of invisible text, which repeats the picture under it."""
    runs: defaultdict[int | None, list[int]] = defaultdict(list)
    for at in range(text.count_chars()):
        runs[ctypes.cast(raw.FPDFText_GetTextObject(text, at), ctypes.c_void_p).value].append(at)
    runs.pop(None, None)
    covered = []
    for run in runs.values():
        if is_garbled and any(raw.FPDFText_GetUnicode(text, at) > 127 for at in run):
            continue
        if has_unmapped and 3 * sum(raw.FPDFText_HasUnicodeMapError(text, at) == 1 for at in run) > len(run):
            continue
        thing = raw.FPDFText_GetTextObject(text, run[0])
        if raw.FPDFTextObj_GetTextRenderMode(thing) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            covered += [text.get_charbox(at, loose=True) for at in run]
        raw.FPDFPageObj_SetIsActive(thing, False)
    return covered
