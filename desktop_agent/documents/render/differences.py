"""This worker job draws the pages on which two PDFs differ, and marks where."""

import io
from itertools import groupby
from typing import Any

from PIL import Image, ImageChops, ImageDraw

from desktop_agent.documents.formats.pdf.opening import open_pdf

_MOST_COMPARED = 300
_ROUGH_SCALE = 0.6
_WIDTH = 1100
# Marks that are closer than this share of the page's height join.
_BANDS = 90
_MARK = (255, 196, 0, 56)


def changed_pages(content: bytes, name: str, split: int, most: int) -> dict[str, Any]:
    """Compare `content[:split]` with the rest. Give up to `most` pairs of pictures, and count the pages that differ."""
    with open_pdf(content[:split]) as before, open_pdf(content[split:]) as after:
        longer = max(len(before), len(after))
        differing = [
            index
            for index in range(min(longer, _MOST_COMPARED))
            if _picture(before, index, _ROUGH_SCALE) != _picture(after, index, _ROUGH_SCALE)
        ]
        pairs = [(index + 1, *_marked(_picture(before, index), _picture(after, index))) for index in differing[:most]]
        return {"pairs": pairs, "differing": len(differing), "unchecked": max(0, longer - _MOST_COMPARED)}


def _picture(pdf: Any, index: int, scale: float = 0) -> Image.Image | None:
    if index >= len(pdf):
        return None
    page = pdf[index]
    longest = max(page.get_size())
    picture: Image.Image = page.render(scale=min(scale or _WIDTH / page.get_width(), 2 * _WIDTH / longest)).to_pil()
    return picture.convert("RGB")


def _marked(before: Image.Image | None, after: Image.Image | None) -> list[bytes]:
    if before and after and before.size == after.size:
        difference, step = ImageChops.difference(before, after), max(1, after.height // _BANDS)
        tops = range(0, after.height, step)
        bands = [
            [*run]
            for differs, run in groupby(tops, lambda top: _box(difference, top, top + step) is not None)
            if differs
        ]
        # A page that differs all over would only be tinted.
        for band in bands if sum(map(len, bands)) < 0.6 * len(tops) else ():
            left, top, right, bottom = _box(difference, band[0], band[-1] + step) or (0, 0, 0, 0)
            for picture in (before, after):
                frame = (left - 6, band[0] + top - 5, right + 6, band[0] + bottom + 5)
                ImageDraw.Draw(picture, "RGBA").rounded_rectangle(frame, 5, fill=_MARK)
    return [_jpeg(picture) if picture else b"" for picture in (before, after)]


def _box(difference: Image.Image, top: int, bottom: int) -> tuple[int, int, int, int] | None:
    return difference.crop((0, top, difference.width, bottom)).getbbox()


def _jpeg(picture: Image.Image) -> bytes:
    picture.save(written := io.BytesIO(), "jpeg", quality=88)
    return written.getvalue()
