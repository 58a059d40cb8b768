"""These are the jobs that a worker does for scans and photos."""

import hashlib
import io
import json
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps, UnidentifiedImageError

from desktop_agent.core.base.scaling import MOST_PIXELS
from desktop_agent.documents.document import MOST_PAGES, DocumentError, damaged, too_large
from .heic import DECODED, PHOTO, is_heic
from .pdf_pages import unread_part
from .reading import text_in
from .tesseract import Tesseract, run

# Others, such as EPS, are drawn by running a program.
_OPENED = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "ICO", "AVIF", "PPM")


def digest_of(content: bytes, name: str) -> str:
    return hashlib.sha256(content).hexdigest()


def survey(content: bytes, name: str) -> tuple[str, int, bool]:
    """Return a picture file's digest, its number of pages, and whether it is a HEIC photo."""
    if is_heic(content):
        return digest_of(content, name), 1, True
    image = _opened(content)
    # In other formats, further frames are an animation or previews.
    count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if count > MOST_PAGES:
        raise too_large(f"it has {count:,} pages, and the limit is {MOST_PAGES:,}")
    return digest_of(content, name), count, False


def identify(content: bytes, name: str, program: str, environment: dict[str, str]) -> tuple[str, list[str]]:
    """Return a mark that changes whenever tesseract or its languages do, and those languages."""
    tesseract = Tesseract(program, environment)
    languages = tesseract.ask("--list-langs").splitlines()[1:]
    status = Path(program).stat()
    return digest_of(json.dumps([program, status.st_size, status.st_mtime_ns, languages]).encode(), name), languages


def read_page(content: bytes, name: str, index: int, digest: str, tesseract: dict[str, Any]) -> str:
    _check(content, digest)
    return text_in(unread_part(content, index), Tesseract(**tesseract))


def read_frame(content: bytes, name: str, index: int, digest: str, tesseract: dict[str, Any]) -> str:
    _check(content, digest)
    return text_in(ImageOps.exif_transpose(_opened(content, index)), Tesseract(**tesseract))


def decode(
    content: bytes, name: str, command: list[str], folder: str, environment: dict[str, str], is_upright: bool
) -> bytes:
    """Return the JPEG that a decoder makes of a HEIC photo, or nothing if it fails."""
    Path(folder, PHOTO).write_bytes(content)
    if run(command, environment, folder=folder) is None:
        return b""
    # Where a file holds several photos, heif-dec numbers them.
    made = [path for path in (Path(folder, DECODED), Path(folder, DECODED).with_stem("decoded-1")) if path.exists()]
    if not made:
        return b""
    image = _opened(made[0].read_bytes())
    upright = image if is_upright else ImageOps.exif_transpose(image)
    upright.info.clear()
    upright.save(written := io.BytesIO(), "jpeg", quality=92)
    return written.getvalue()


def _check(content: bytes, digest: str) -> None:
    """Refuse a file that has changed, or its text would be kept as that of the earlier content."""
    if digest and digest != digest_of(content, ""):
        raise DocumentError("it changed while it was being read", "unreadable")


def _opened(content: bytes, index: int = 0) -> Image.Image:
    too_many = too_large(f"it has over {MOST_PIXELS // 10**6} million pixels")
    try:
        image = Image.open(io.BytesIO(content), formats=_OPENED)
    except UnidentifiedImageError:
        raise damaged("it is not a PNG, JPEG, GIF, WebP, AVIF, HEIC, BMP or TIFF picture") from None
    except Image.DecompressionBombError:
        raise too_many from None
    if index:
        image.seek(index)
    if image.width * image.height > MOST_PIXELS:
        raise too_many
    return image
