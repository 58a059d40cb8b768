"""This module makes a scan or a photo into level black text on white, which is what tesseract reads best."""

import math
import operator
from array import array

from PIL import Image, ImageChops, ImageFilter, ImageMath

MOST_PIXELS = 13_000_000
# Tesseract refuses a side of over 32,767 pixels, and turning a picture makes it larger.
_LONGEST_SIDE = 24_000
_SMALL_PIXELS = 2_000_000
_MOST_SKEW = 20


def grey(image: Image.Image) -> Image.Image:
    """Put the picture on white, in 8 bits of grey."""
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    return image.convert("L")


def bounded(scale: float, width: float, height: float) -> float:
    """Lower a scale so far that the picture stays within the limits of size."""
    return min(scale, math.sqrt(MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))


def scaled(image: Image.Image, scale: float) -> Image.Image:
    scale = bounded(scale, *image.size)
    return image.resize([max(1, round(side * scale)) for side in image.size], Image.Resampling.BICUBIC)


def cleaned(image: Image.Image) -> Image.Image:
    image = _evenly_lit(scaled(image, min(3, max(1, math.sqrt(_SMALL_PIXELS / (image.width * image.height))))))
    skew = _skew(image)
    return image.rotate(skew, Image.Resampling.BICUBIC, expand=True, fillcolor=255) if abs(skew) > 0.15 else image


def _evenly_lit(image: Image.Image) -> Image.Image:
    """Measure each pixel against the ground around it. That removes shadows, and makes light text dark."""
    step = max(10, round(math.sqrt(image.width * image.height) / 160))

    def usual(picture: Image.Image, share: float = 0.5) -> Image.Image:
        points = picture.resize([max(1, side // step) for side in image.size], Image.Resampling.NEAREST)
        return points.filter(ImageFilter.RankFilter(13, round(13 * 13 * share)))

    def whole(points: Image.Image) -> Image.Image:
        return points.resize(image.size, Image.Resampling.BILINEAR)

    ground = usual(image)
    # Neither the grain of the paper or the desk is ink, nor the edge between the two.
    grain = usual(ImageChops.difference(whole(ground), image), 0.35).point(lambda level: min(level * 6, 60))
    grain = grain.filter(ImageFilter.MaxFilter(3))
    darker = ImageChops.subtract(whole(ImageChops.subtract(ground.filter(ImageFilter.MinFilter(3)), grain)), image)
    lighter = ImageChops.subtract(image, whole(ImageChops.add(ground.filter(ImageFilter.MaxFilter(3)), grain)))
    ink = ImageMath.lambda_eval(
        lambda of: (of["darker"] * of["for_darker"] + of["lighter"] * of["for_lighter"]) / 64,
        darker=darker,
        lighter=lighter,
        # In a shadow, ink differs less from its paper.
        for_darker=whole(ground.point(lambda level: 64 * 255 // max(level, 70))),
        for_lighter=whole(ground.point(lambda level: 80 * (level < 140))),
    ).convert("L")
    # Faded print is made black, but not so far that the grain of blank paper would be.
    counts, darkest = ink.histogram(), 255
    spare = image.width * image.height // 2000
    while darkest > 80 and (spare := spare - counts[darkest]) > 0:
        darkest -= 1
    lit: Image.Image = ink.point(lambda level: round(255 - 255 * min(1, level / darkest) ** 0.85))
    return lit


def _skew(image: Image.Image) -> float:
    """Find the angle at which lines stand out most sharply from the gaps between them, upright or sideways."""
    small = ImageChops.invert(scaled(image, min(1, math.sqrt(400_000 / (image.width * image.height))))).convert("F")

    def sharpness(angle: float) -> tuple[float, float]:
        turned, total = small.rotate(angle), 0.0
        for size in ((1, small.height), (small.width, 1)):
            sums = array("f", turned.resize(size, Image.Resampling.BOX).tobytes())
            total += sum(step * step for step in map(operator.sub, sums, sums[1:])) / len(sums) ** 2
        return total, -abs(angle)

    rough = max(range(-_MOST_SKEW, _MOST_SKEW + 1), key=sharpness)
    return max((rough + tenths / 10 for tenths in range(-6, 7)), key=sharpness)


def rules_in(image: Image.Image, text_height: float, has_joined_letters: bool) -> tuple[Image.Image, Image.Image]:
    """Return masks of a table's flat and upright lines. They are longer and thinner than any stroke of text."""
    ink = image.point(lambda level: 255 * (level < 190))

    def runs(picture: Image.Image, across: float, down: float) -> Image.Image:
        radii = (round(across), round(down))
        cores = picture.filter(ImageFilter.BoxBlur(radii)).point(lambda level: 255 * (level > 253))
        return _spread(cores, *radii)

    thick = text_height / 6
    # An underline hides its words from tesseract. Joined letters make short lines of their own, though.
    shortest = min(120, text_height * (4 if has_joined_letters else 1.5))
    flat = runs(ink, shortest, 0)
    flat = ImageChops.subtract(flat, runs(flat, 0, 1.5 * thick))
    upright = ImageChops.subtract(runs(ink, 0, min(120, 1.2 * text_height)), runs(ink, thick, 0))
    return flat, upright


def without(image: Image.Image, rules: tuple[Image.Image, Image.Image]) -> Image.Image:
    return ImageChops.lighter(image, _spread(ImageChops.lighter(*rules), 2, 2))


def _spread(mask: Image.Image, across: int, down: int) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur((across, down))).point(lambda level: 255 * (level > 0))
