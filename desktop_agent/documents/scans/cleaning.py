"""This module makes a scan or a photo into level black text on white, which is what tesseract reads best."""

import math
import operator
from array import array
from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops, ImageFilter, ImageMath

MOST_PIXELS = 13_000_000
# Tesseract refuses a side of over 32,767 pixels, and turning a picture makes it larger.
_LONGEST_SIDE = 24_000
_SMALL_PIXELS = 2_000_000
_MOST_SKEW = 20
# By what share the page shrinks from its middle to its right edge, and to its bottom.
_Taper = tuple[float, float]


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
    angle, taper = _tilt(image)
    if abs(angle) < 0.15 and taper == (0, 0):
        return image
    # It grows, so that its corners stay in it.
    lean, growth = abs(math.sin(math.radians(angle))), 1 + 1.2 * abs(sum(taper))
    size = (round(image.width * growth + image.height * lean), round(image.height * growth + image.width * lean))
    return _straightened(image, angle, taper, size, Image.Resampling.BICUBIC)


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


def _tilt(image: Image.Image) -> tuple[float, _Taper]:
    """Find the angle and the taper at which lines stand out most sharply from the gaps, upright or sideways."""
    small = scaled(image, min(1, math.sqrt(300_000 / (image.width * image.height)))).convert("F")

    def sharpness(angle: float, taper: _Taper, is_sideways: bool) -> float:
        size = (small.width, 1) if is_sideways else (1, small.height)
        sums = array("f", _straightened(small, angle, taper, small.size).resize(size, Image.Resampling.BOX).tobytes())
        return sum(step * step for step in map(operator.sub, sums, sums[1:])) / len(sums) ** 2

    def best(angles: Iterable[float], tapers: Sequence[float], is_sideways: bool) -> tuple[float, float, float]:
        trials = (
            (sharpness(angle, _along(taper, is_sideways), is_sideways), angle, taper)
            for angle in angles
            for taper in tapers
        )
        return max(trials, key=lambda trial: (trial[0], -abs(trial[1]), -abs(trial[2])))

    (_, rough, _), is_sideways = max(
        (best(range(-_MOST_SKEW, _MOST_SKEW + 1), [0], side), side) for side in (False, True)
    )
    sharpest, angle, _ = best(_around(rough, 0.1, 6), [0], is_sideways)
    # In a photo that was taken from one side, the lines run together, and a value is level with the wrong label.
    # Both ways are tried, since the edges of columns can be sharper than such lines.
    for is_sideways in (False, True):
        level = best(_around(angle, 0.35, 6), [0], is_sideways)[0]
        _, turned, taper = best(_around(angle, 0.7, 3), _around(0, 0.03, 5), is_sideways)
        tapered, turned, taper = best(_around(turned, 0.15, 2), _around(taper, 0.007, 2), is_sideways)
        if tapered > 1.25 * level and tapered > 0.25 * sharpest and abs(taper) > 0.01:
            return turned, _along(taper, is_sideways)
    return angle, (0, 0)


def _around(middle: float, step: float, count: int) -> list[float]:
    return [middle + step * place for place in range(-count, count + 1)]


def _along(taper: float, is_sideways: bool) -> _Taper:
    return (0, taper) if is_sideways else (taper, 0)


def _straightened(
    image: Image.Image,
    angle: float,
    taper: _Taper,
    size: tuple[int, int],
    resampling: Image.Resampling = Image.Resampling.NEAREST,
) -> Image.Image:
    """Turn the picture about its middle, and undo its perspective."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    across, down = 2 * taper[0] / image.width, 2 * taper[1] / image.height
    # These rows take a point of the result, counted from its middle, to the point that it comes from.
    rows = [
        (cos + across * image.width / 2, -sin + down * image.width / 2, image.width / 2),
        (sin + across * image.height / 2, cos + down * image.height / 2, image.height / 2),
        (across, down, 1),
    ]
    *numbers, last = (number for x, y, one in rows for number in (x, y, one - (x * size[0] + y * size[1]) / 2))
    return image.transform(
        size, Image.Transform.PERSPECTIVE, [each / last for each in numbers], resampling, fillcolor=255
    )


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
