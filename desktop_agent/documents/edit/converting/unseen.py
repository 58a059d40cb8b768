"""This module takes out of a Word file or a deck what its pages do not show, since a PDF would still carry it."""

import io
import math
from collections import defaultdict

from PIL import ExifTags, Image

from desktop_agent.core.base.scaling import MOST_PIXELS
from desktop_agent.documents.package import Element, Package, attribute, tag_of

_OFF = ("0", "false", "off")
# A field's own marks stay, or the rest of the field would be broken.
_KEPT_IN_A_RUN = ("rPr", "fldChar", "instrText")
_SHAPES = ("sp", "pic", "grpSp", "graphicFrame", "cxnSp")
# As shares of a picture, from its left and its top: left, top, right and bottom.
_Area = tuple[float, ...]
_WHOLE = (0.0, 0.0, 1.0, 1.0)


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


def blank_cropped(package: Package) -> tuple[int, int]:
    """Paint over what is cropped from pictures. Return how many were painted, and how many could not be."""
    areas: dict[str, list[_Area]] = defaultdict(list)
    for part in (part for part in package.parts() if part.endswith(".xml")):
        pictures = package.related(part, "image")
        for element in package.xml(part).iter("{*}*") if pictures else ():
            for key, value in element.items():
                if "/relationships}" in key and value in pictures:
                    areas[pictures[value]].append(_shown_area(element))
    cropped = {part: shown for part, shown in areas.items() if _WHOLE not in shown and package.has(part)}
    painted = {part: made for part, shown in cropped.items() if (made := _only(package.read(part), shown))}
    for part, made in painted.items():
        package.put(part, made)
    return len(painted), len(cropped) - len(painted)


def _shown_area(use: Element) -> _Area:
    fill = next(use.iterancestors("{*}blipFill"), None)
    if fill is None or (crop := fill.find("{*}srcRect")) is None:
        return _WHOLE
    cuts = (crop.get(side, "0") for side in "ltrb")
    left, top, right, bottom = (max(0, float(cut.rstrip("%")) / (100 if "%" in cut else 100_000)) for cut in cuts)
    return left, top, 1 - right, 1 - bottom


def _only(content: bytes, areas: list[_Area]) -> bytes | None:
    try:
        picture = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF"))
        # Programs differ on whether a photo is turned before it is cropped.
        if math.prod(picture.size) > MOST_PIXELS or picture.getexif().get(ExifTags.Base.Orientation, 1) > 1:
            return None
        if picture.mode not in ("1", "L", "LA", "P", "RGB", "RGBA", "CMYK"):
            return None
        kept = picture.copy()
    except (OSError, Image.DecompressionBombError):
        return None
    kept.paste(Image.new(picture.mode, picture.size))
    for area in areas:
        left, top, right, bottom = (share * side for share, side in zip(area, picture.size * 2, strict=True))
        # Two pixels more, since the edge is blended with what lies beyond it.
        if left < right and top < bottom:
            box = int(left) - 2, int(top) - 2, int(right) + 3, int(bottom) + 3
            kept.paste(picture.crop(box), box)
    settings = {key: picture.info[key] for key in ("dpi", "icc_profile", "transparency") if key in picture.info}
    kept.save(written := io.BytesIO(), "JPEG" if picture.format == "MPO" else picture.format, quality=92, **settings)
    return written.getvalue()
