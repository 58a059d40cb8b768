"""These worker jobs turn pictures into other pictures or a PDF, and a PDF's pages into pictures."""

import contextlib
import io
from collections.abc import Iterable, Iterator
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageSequence, UnidentifiedImageError

from desktop_agent.core.base.scaling import MOST_PIXELS
from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import damaged, too_large
from .kinds import Made
from .word_xml import A4

_OPENED = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "ICO", "AVIF")
_SETTINGS: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 90, "optimize": True},
    "WEBP": {"quality": 90},
    "AVIF": {"quality": 80, "speed": 8},
    "TIFF": {"compression": "tiff_adobe_deflate"},
    "GIF": {"disposal": 2},
}
_LONGEST = {"WEBP": 16_383, "ICO": 256, "JPEG": 65_500, "GIF": 65_535}
_MOST_FRAMES = 1_000
_MOST_PIXELS_HELD = 400_000_000
_PAGE_DPI = 200
# In points, the longest side of A3 paper and a little more.
_LARGEST_PAPER = 1_250


def to_pictures(content: bytes, name: str, suffix: str, size: int, width: int, splits: bool) -> list[Made]:
    """Convert a picture. `size` is its longest side. With `splits`, each frame becomes a file."""
    image, form = _opened(content), _format(suffix)
    is_moving = image.format != "TIFF"
    keeps_all = splits or form in (
        ("GIF", "WEBP", "TIFF") + ("PNG",) * (image.format == "PNG") if is_moving else ("TIFF",)
    )
    notes = _notes_on(image, keeps_all)
    frames = [_resized(frame, size, width, notes) for frame in _frames(image, keeps_all)]
    if splits:
        return [Made(_saved([frame], form, notes), notes, str(number)) for number, frame in enumerate(frames, 1)]
    return [Made(_saved(frames, form, notes), notes)]


def to_pdf(content: bytes, name: str, size: int = 0, width: int = 0) -> list[Made]:
    """Put a picture on a page: a scan at its true size, and any other as large as A4 paper takes it."""
    from pypdf import PdfWriter
    from pypdf.generic import StreamObject

    from desktop_agent.documents.edit.pdf.objects import added, built, put, stream

    image, writer = _opened(content), PdfWriter()
    notes = _notes_on(image, image.format == "TIFF")
    for frame in _frames(image, image.format == "TIFF"):
        paper, drawn = _paper(frame)
        flat = _on_white(_in_srgb(_resized(frame, size, width, notes)), notes)
        entries = {"/Type": "/XObject", "/Subtype": "/Image", "/Width": flat.width, "/Height": flat.height}
        entries |= {"/BitsPerComponent": 1 if flat.mode == "1" else 8}
        entries |= {"/ColorSpace": "/DeviceRGB" if flat.mode == "RGB" else "/DeviceGray"}
        if image.format in ("JPEG", "MPO", "WEBP", "AVIF"):
            picture = StreamObject()
            picture.set_data(_saved([flat], "JPEG", notes))
            picture.update(built(entries | {"/Filter": "/DCTDecode"}))
        else:
            picture = stream(flat.tobytes(), entries)
        page = writer.add_blank_page(*paper)
        corner = ((side - used) / 2 for side, used in zip(paper, drawn, strict=True))
        put(page, "/Resources", {"/XObject": {"/Picture": added(writer, picture)}})
        put(page, "/Contents", added(writer, stream(b"q %f 0 0 %f %f %f cm /Picture Do Q" % (*drawn, *corner), {})))
    writer.write(written := io.BytesIO())
    return [Made(written.getvalue(), notes)]


def from_pdf(content: bytes, name: str, suffix: str, size: int, width: int, splits: bool, pages: str) -> list[Made]:
    from desktop_agent.documents.edit.pdf.source import Source
    from desktop_agent.documents.formats.pdf.opening import open_pdf

    indexes, form = list(dict.fromkeys(Source(content, name).chosen(pages))), _format(suffix)
    if len(indexes) > 1 and not splits and form != "TIFF":
        raise ToolError(
            f"That is {len(indexes):,} pages of {name}, and a picture holds one. Put {{page}} in the target, "
            f'as in "page-{{page}}{suffix}", or choose one with pages="1".',
            code="invalid_arguments",
        )
    notes = ["In a picture, the text cannot be selected or searched, and links and fields do not work."]
    with open_pdf(content) as pdf:
        drawn = (_drawn(pdf[index], size, width) for index in indexes)
        if not splits:
            return [Made(_saved(list(_bounded(drawn)), form, notes), notes)]
        return [Made(_saved([each], form, notes), notes, str(at + 1)) for at, each in zip(indexes, drawn, strict=True)]


def _drawn(page: Any, size: int, width: int) -> Image.Image:
    across, down = page.get_size()
    scale = _scale(across, down, size, width) or min(_PAGE_DPI / 72, 10_000 / max(across, down))
    if across * down * scale**2 > MOST_PIXELS:
        raise ToolError(
            f"A picture can have {MOST_PIXELS // 10**6} million pixels. Give a smaller size.", code="too_large"
        )
    # PDFium rounds a side up, even by a hair.
    picture: Image.Image = page.render(scale=scale * (1 - 1e-9)).to_pil().convert("RGB")
    picture.info["dpi"] = (72 * scale,) * 2
    return picture


def _format(suffix: str) -> str:
    return Image.registered_extensions()[suffix]


def _opened(content: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(content), formats=_OPENED)
    except UnidentifiedImageError:
        raise damaged("it is not a complete picture") from None
    except Image.DecompressionBombError:
        raise too_large(f"it has over {MOST_PIXELS // 10**6} million pixels") from None


def _count(image: Image.Image) -> int:
    # A camera's further pictures are previews and depth maps.
    return 1 if image.format == "MPO" else int(getattr(image, "n_frames", 1))


def _notes_on(image: Image.Image, keeps_all: bool) -> list[str]:
    exif, notes = image.getexif(), []
    facts = {
        "place": ExifTags.GPS.GPSLatitude in exif.get_ifd(ExifTags.IFD.GPSInfo),
        "time": ExifTags.Base.DateTime in exif or ExifTags.Base.DateTimeOriginal in exif.get_ifd(ExifTags.IFD.Exif),
    }
    if known := " and ".join(fact for fact, holds in facts.items() if holds):
        notes.append(f"The new file does not record the {known} at which the photo was taken.")
    if not keeps_all and _count(image) > 1:
        notes.append(
            f"Only the first of {counted(_count(image), 'page' if image.format == 'TIFF' else 'frame')} is kept."
        )
    if image.mode.startswith(("I", "F")):
        notes.append("Its fine shades of grey are reduced to 256.")
    return notes


def _bounded(frames: Iterable[Image.Image]) -> Iterator[Image.Image]:
    pixels = 0
    for number, frame in enumerate(frames):
        pixels += frame.width * frame.height
        if frame.width * frame.height > MOST_PIXELS:
            raise too_large(f"it has over {MOST_PIXELS // 10**6} million pixels")
        if number >= _MOST_FRAMES or pixels > _MOST_PIXELS_HELD:
            raise too_large(f"it has over {_MOST_FRAMES:,} frames, or over {_MOST_PIXELS_HELD // 10**6} million pixels")
        yield frame


def _frames(image: Image.Image, keeps_all: bool) -> Iterator[Image.Image]:
    """Yield each frame upright, in a plain mode, and with nothing that tells about its maker."""
    for frame in _bounded(ImageSequence.Iterator(image) if keeps_all and _count(image) > 1 else [image]):
        is_turned = frame.getexif().get(ExifTags.Base.Orientation, 1) > 4
        frame = ImageOps.exif_transpose(frame)
        kept: dict[Any, Any] = {
            key: frame.info[key] for key in ("icc_profile", "dpi", "duration", "loop") if key in frame.info
        }
        if is_turned and "dpi" in kept:
            kept["dpi"] = kept["dpi"][::-1]
        if frame.mode.startswith(("I", "F")):
            # Converting clips to 8 bits instead of scaling.
            top = 65_535 if frame.mode.startswith("I;16") else max(1.0, float(frame.getextrema()[1]))  # type: ignore[arg-type]
            frame = frame.convert("F").point(lambda level, top=top: level * (255 / top)).convert("L")
        elif frame.mode in ("CMYK", "LAB"):
            frame = _in_srgb(frame).convert("RGB")
            kept.pop("icc_profile", None)
        elif frame.has_transparency_data:
            frame = frame.convert("LA" if frame.mode in ("L", "LA") else "RGBA")
        elif frame.mode not in ("1", "L"):
            frame = frame.convert("RGB")
        frame.info = kept
        yield frame


def _scale(across: float, down: float, size: int, width: int) -> float:
    return min(filter(None, (size / max(across, down), width / across)), default=0)


def _resized(frame: Image.Image, size: int, width: int, notes: list[str]) -> Image.Image:
    if (scale := _scale(*frame.size, size, width)) > 1:
        notes.append("It is smaller than the size that was asked for, and was not enlarged.")
    if not 0 < scale < 1:
        return frame
    sides = max(1, round(frame.width * scale)), max(1, round(frame.height * scale))
    return (frame.convert("L") if frame.mode == "1" else frame).resize(sides, Image.Resampling.LANCZOS)


def _in_srgb(frame: Image.Image) -> Image.Image:
    """Return the colours as they must be where no colour profile goes with them."""
    if (profile := frame.info.get("icc_profile")) and frame.mode in ("RGB", "RGBA", "CMYK"):
        # A damaged profile is ignored, as viewers do.
        with contextlib.suppress(ImageCms.PyCMSError):
            mode = "RGBA" if frame.mode == "RGBA" else "RGB"
            turned = ImageCms.profileToProfile(
                frame, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
            )
            assert turned
            turned.info = {key: value for key, value in frame.info.items() if key != "icc_profile"}
            return turned
    return frame


def _on_white(frame: Image.Image, notes: list[str]) -> Image.Image:
    if not frame.has_transparency_data:
        return frame
    if (alpha := frame.getchannel("A")).getextrema()[0] != 255:
        notes.append("Its transparent parts are now white.")
    flat = Image.new(frame.mode[:-1], frame.size, "white")
    flat.paste(frame.convert(flat.mode), mask=alpha)
    flat.info = frame.info
    return flat


def _paper(frame: Image.Image) -> tuple[tuple[float, float], tuple[float, float]]:
    """Return the page's size and the picture's size on it."""
    across, down = (float(each) or 72 for each in frame.info.get("dpi", (72, 72)))
    true = 72 * frame.width / across, 72 * frame.height / down
    if across >= 100 and 72 <= max(true) <= _LARGEST_PAPER:
        return true, true
    paper = A4[::-1] if true[0] > true[1] else A4
    scale = min(paper[0] / true[0], paper[1] / true[1])
    return paper, (scale * true[0], scale * true[1])


def _saved(frames: list[Image.Image], form: str, notes: list[str]) -> bytes:
    if max(frames[0].size) > _LONGEST.get(form, MOST_PIXELS):
        raise ToolError(
            f"A {form} picture can be {_LONGEST[form]:,} pixels long. Pass size={_LONGEST[form]}.", code="too_large"
        )
    if form in ("GIF", "BMP", "ICO"):
        frames = list(map(_in_srgb, frames))
    if form in ("JPEG", "BMP"):
        frames = [_on_white(frame, notes) for frame in frames]
    if form == "GIF" and not all(frame.getcolors(256) for frame in frames):
        notes.append("A GIF has only 256 colours, and nothing in it is partly transparent.")
    first, settings = frames[0], dict(_SETTINGS.get(form, {}))
    settings |= {key: first.info[key] for key in ("dpi", "icc_profile") if first.info.get(key)}
    if form == "ICO":
        settings["sizes"] = [first.size, *((side, side) for side in (16, 32, 48))]
    if frames[1:]:
        settings |= {"save_all": True, "append_images": frames[1:]}
        if form != "TIFF":
            settings["duration"] = [frame.info.get("duration", 100) for frame in frames]
            settings |= {"loop": first.info.get("loop", 1)} if "loop" in first.info or form != "GIF" else {}
    first.save(written := io.BytesIO(), form, **settings)
    return written.getvalue()
