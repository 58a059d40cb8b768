"""This module takes out of a Word file or a deck what its pages do not show, since a PDF would still carry it."""

import io
import math

from PIL import ExifTags, Image

from desktop_agent.core.base.scaling import MOST_PIXELS
from desktop_agent.documents.package import Element, Package, attribute, tag_of

_OFF = ("0", "false", "off")
# A field's own marks stay, or the rest of the field would be broken.
_KEPT_IN_A_RUN = ("rPr", "fldChar", "instrText")
_SHAPES = ("sp", "pic", "grpSp", "graphicFrame", "cxnSp")
# A crop is counted in these parts of a side.
_WHOLE = 100_000


def drop_hidden_text(root: Element, styles: list[Element]) -> bool:
    """Empty the hidden runs, whose text would get into bookmarks, and tell whether there were any."""
    named = {attribute(style, "styleId"): style for style in styles if tag_of(style) == "style"}

    def hides(name: str) -> bool:
        passed = set()
        while name in named and name not in passed:
            if (mark := named[name].find("{*}rPr/{*}vanish")) is not None:
                return attribute(mark, "val") not in _OFF
            passed.add(name)
            name = attribute(named[name].find("{*}basedOn"), "val")
        return False

    hiding, dropped = set(filter(hides, named)), []
    for run in root.iter("{*}r"):
        if (mark := run.find("{*}rPr/{*}vanish")) is not None:
            is_hidden = attribute(mark, "val") not in _OFF
        elif is_hidden := bool(hiding):
            paragraph = next(run.iterancestors("{*}p"), run)
            own, outer = run.find("{*}rPr/{*}rStyle"), paragraph.find("{*}pPr/{*}pStyle")
            # Two styles that both hide cancel each other.
            is_hidden = (attribute(own, "val") in hiding) != (attribute(outer, "val") in hiding)
        dropped += [child for child in run if tag_of(child) not in _KEPT_IN_A_RUN] if is_hidden else []
    for child in dropped:
        child.getparent().remove(child)
    return bool(dropped)


def drop_hidden_shapes(root: Element, slide_size: Element = None) -> int:
    """Remove the shapes that are hidden or lie beside the slide, and return how many there were."""
    marks = (each for each in root.iter("{*}cNvPr", "{*}docPr") if each.get("hidden", "0") not in _OFF)
    shapes = [mark.getparent().getparent() for mark in marks]
    if slide_size is not None:
        shapes += [shape for shape in root.iterfind("{*}cSld/{*}spTree/*") if _is_beside(shape, slide_size)]
    shapes = [shape for shape in dict.fromkeys(shapes) if tag_of(shape) in (*_SHAPES, "drawing")]
    for shape in shapes:
        shape.getparent().remove(shape)
    return len(shapes)


def _is_beside(shape: Element, slide_size: Element) -> bool:
    place = next(iter(shape.findall("{*}xfrm") + shape.findall("*/{*}xfrm")), None)
    if place is None or (corner := place.find("{*}off")) is None or (size := place.find("{*}ext")) is None:
        return False
    sides = {axis: int(size.get(f"c{axis}")) for axis in "xy"}
    for axis, side in sides.items():
        reach = (side if place.get("rot", "0") == "0" else math.hypot(*sides.values())) / 2
        if not -reach <= int(corner.get(axis)) + side / 2 <= int(slide_size.get(f"c{axis}")) + reach:
            return True
    return False


def cut_pictures(package: Package) -> tuple[int, int]:
    """Cut off what is cropped from pictures. Return how many were cut, and how many could not be."""
    cut = whole = 0
    for part in [part for part in package.parts() if part.endswith(".xml")]:
        if not (pictures := package.related(part, "image")):
            continue
        root, before = package.xml(part), cut
        for crop in root.findall(".//{*}blipFill/{*}srcRect"):
            given = (crop.get(side, "0") for side in "ltrb")
            shares = [float(each.rstrip("%")) / (100 if "%" in each else _WHOLE) for each in given]
            use = crop.getparent().find("{*}blip")
            if max(shares) <= 0 or not package.has(picture := pictures.get(attribute(use, "embed"), "")):
                continue
            left, top, right, bottom = (max(0, share) for share in shares)
            if not (made := _cut(package.read(picture), (left, top, 1 - right, 1 - bottom))):
                whole += 1
                continue
            name = package.free_name(f"{part.partition('/')[0]}/media/cut{{}}.{made[1]}")
            key = next(key for key in use.attrib if key.endswith("}embed"))
            use.set(key, package.add(name, made[0], f"image/{made[1]}", part, "image"))
            # These hold other forms of the whole picture.
            use[:] = [each for each in use if tag_of(each) != "extLst"]
            # A crop below zero is a margin, and stays.
            for side, share, rest in zip("ltrb", shares, (1 - left - right, 1 - top - bottom) * 2, strict=True):
                crop.set(side, str(round(_WHOLE * min(0, share) / rest)))
            cut += 1
        if cut > before:
            package.put(part, root)
    return cut, whole


def _cut(content: bytes, area: tuple[float, float, float, float]) -> tuple[bytes, str] | None:
    """Return the area, given in shares of the sides, and its format, or None if this picture cannot be cut."""
    try:
        picture = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF"))
        # Programs differ on whether a photo is turned before it is cropped.
        if math.prod(picture.size) > MOST_PIXELS or picture.getexif().get(ExifTags.Base.Orientation, 1) > 1:
            return None
        left, top, right, bottom = (round(share * side) for share, side in zip(area, picture.size * 2, strict=True))
        if left >= right or top >= bottom:
            return None
        form = "jpeg" if picture.format in ("JPEG", "MPO") else "png"
        settings = {key: picture.info[key] for key in ("dpi", "icc_profile") if key in picture.info}
        picture.crop((left, top, right, bottom)).save(written := io.BytesIO(), form, quality=92, **settings)
    except (OSError, Image.DecompressionBombError):
        return None
    return written.getvalue(), form
