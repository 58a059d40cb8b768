"""These worker jobs measure and draw the pages of a PDF or a picture.

They open the file by its path, and hand pixels over in a file, since JSON would take longer than the drawing.
"""

import io
import math
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from desktop_agent.core.base.scaling import MOST_PIXELS
from desktop_agent.documents.document import MOST_PAGES, damaged, too_large
from .parts import TILE, Tile, Version, outdated

if TYPE_CHECKING:
    from PIL.Image import Image

_Size = tuple[float, float]
# Others, such as EPS, are drawn by running a program.
_OPENED = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "ICO", "AVIF")
_USUAL_PAGE = (595.0, 842.0)


def pdf_sizes(content: bytes, name: str, version: list[Any]) -> list[_Size]:
    with opened_pdf(version) as pdf:
        return [_page_size(pdf, index) for index in range(len(pdf))]


def pdf_tile(content: bytes, name: str, version: list[Any], tile: list[int], to: str) -> dict[str, Any]:
    """Draw a tile, of the last page if there are too few. Say how many pages there are, and how large this one is."""
    import pypdfium2 as pdfium
    import pypdfium2.raw as raw

    wanted = Tile(*tile)
    with opened_pdf(version) as pdf:
        index = min(wanted.page, len(pdf) - 1)
        page, size = pdf[index], _page_size(pdf, index)
        height, left, top, across, down = _frame(wanted, size)
        bitmap = pdfium.PdfBitmap.new_native(across, down, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, across, down)
        placing = (bitmap, page, -left, -top, wanted.width, height, 0, raw.FPDF_ANNOT)
        raw.FPDF_RenderPageBitmap(*placing)
        if pdf.formenv:
            raw.FPDF_FFLDraw(pdf.formenv, *placing)
        Path(to).write_bytes(bitmap.buffer)
        return {"across": across, "down": down, "page": index, "count": len(pdf), "size": size}


def picture_sizes(content: bytes, name: str, version: list[Any]) -> list[_Size]:
    from PIL import ImageSequence

    _checked(version)
    with _opened_picture(Version(*version)) as picture:
        # In other formats, further frames are an animation or previews.
        count = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
        _check_count(count)
        if count > 1:
            return [frame.size for frame in ImageSequence.Iterator(picture)]
    return [_decoded(Version(*version), 0).size]


def picture_tile(content: bytes, name: str, version: list[Any], tile: list[int], to: str) -> dict[str, Any]:
    from PIL import Image

    _checked(version)
    wanted = Tile(*tile)
    picture = _decoded(Version(*version), wanted.page)
    height, left, top, across, down = _frame(wanted, picture.size)
    wide, high = picture.size
    box = (left * wide / wanted.width, top * high / height)
    ends = ((left + across) * wide / wanted.width, (top + down) * high / height)
    drawn = picture.resize((across, down), Image.Resampling.LANCZOS, (*box, *ends), reducing_gap=2)
    Path(to).write_bytes(drawn.convert("RGBA").tobytes("raw", "BGRA"))
    return {"across": across, "down": down}


def opened_pdf(version: list[Any]) -> Any:
    from desktop_agent.documents.formats.pdf.opening import open_pdf

    pdf = open_pdf(_checked(version))
    _check_count(len(pdf))
    return pdf


def _checked(version: list[Any]) -> Path:
    """Refuse a file that has changed, or pages of two versions would be on show together."""
    path, size, modified = Version(*version)
    try:
        status = Path(path).lstat()
    except OSError:
        raise outdated() from None
    if (status.st_size, status.st_mtime_ns) != (size, modified):
        raise outdated()
    return Path(path)


def _check_count(pages: int) -> None:
    if pages > MOST_PAGES:
        raise too_large(f"it has {pages:,} pages, and the limit is {MOST_PAGES:,}")


def _page_size(pdf: Any, index: int) -> _Size:
    import pypdfium2.raw as raw

    size = raw.FS_SIZEF()
    is_known = raw.FPDF_GetPageSizeByIndexF(pdf, index, size) and 1 <= min(size.width, size.height) < math.inf
    return (size.width, size.height) if is_known else _USUAL_PAGE


def _frame(tile: Tile, size: _Size) -> tuple[int, int, int, int, int]:
    """Return the whole page's height in pixels, and the tile's left, top, width and height."""
    height = max(1, round(tile.width * size[1] / size[0]))
    left, top = min(tile.column * TILE, tile.width - 1), min(tile.row * TILE, height - 1)
    return height, left, top, min(TILE, tile.width - left), min(TILE, height - top)


def _opened_picture(version: Version) -> "Image":
    from PIL import Image, UnidentifiedImageError

    try:
        return Image.open(io.BytesIO(Path(version.path).read_bytes()), formats=_OPENED)
    except UnidentifiedImageError:
        raise damaged("it is not a picture") from None
    except Image.DecompressionBombError:
        raise too_large(f"it has over {MOST_PIXELS // 10**6} million pixels") from None


# The two are a picture and its earlier version.
@lru_cache(maxsize=2)
def _decoded(version: Version, index: int) -> "Image":
    from PIL import ImageOps

    from desktop_agent.core.base.scaling import flattened

    picture = _opened_picture(version)
    if index:
        picture.seek(index)
    if picture.width * picture.height > MOST_PIXELS:
        raise too_large(f"it has over {MOST_PIXELS // 10**6} million pixels")
    ImageOps.exif_transpose(picture, in_place=True)
    return flattened(picture)
