"""This module sets recognised words in lines, columns and tables, by the same rules as a PDF's own text."""

import re
from itertools import groupby, pairwise
from statistics import mean, median, median_low

from PIL import Image

from desktop_agent.documents.formats.pdf import layout
from desktop_agent.documents.formats.pdf.direction import OTHER_LETTER, RIGHT_TO_LEFT
from desktop_agent.documents.formats.pdf.drawing import Rule, Rules
from desktop_agent.documents.formats.pdf.pieces import Piece, is_figure, lines_of
from .recognition import UNSURE
from .tesseract import Word

# A figure with this one sign after it is still laid out as a figure.
_DOUBT = "\u2047"
# The layout measures in points, upwards. The page's usual text is taken to have this size.
_USUAL_POINTS = 10
_PROSE_WIDTH = 14 * _USUAL_POINTS
_ONLY_LOW = re.compile("[acegmnopqrsuvwxyzа-ав-ик-ух-яαγεηικμνοπρςστυχω.,:;]+")
# The scripts from Hebrew to Korean, whose words have no clear baseline.
_WITHOUT_BASELINE = re.compile("[\u0590-\u1cff\u2e80-\ud7af]")


def laid_out(words: list[Word], image: Image.Image, masks: tuple[Image.Image, Image.Image]) -> str:
    """`words` come block by block, which tells columns of prose apart. `masks` show the flat and the upright rules."""
    measured = {word: _measures(word, image) for word in words if any(map(str.isalnum, word.text))}
    usual = median(size for _, size in measured.values())
    point = usual / _USUAL_POINTS
    across, down = _stretches(masks[0], usual), _stretches(masks[1].transpose(Image.Transpose.TRANSPOSE), usual)
    rules = Rules(
        [Rule(-at / point, start / point, end / point) for at, start, end in across],
        [Rule(at / point, -end / point, -start / point) for at, start, end in down],
    )
    pieces = []
    for order, phrase in enumerate(_phrases(words, rules, point)):
        # A sign that stands alone, such as a dash, is about level with the middle of its line.
        measures = [measured[word] for word in phrase if word in measured] or [(phrase[0].middle + 0.3 * usual, usual)]
        baseline, size = map(median, zip(*measures, strict=True))
        text = _in_reading_order([word.text + _DOUBT * word.is_unsure for word in phrase])
        points = _USUAL_POINTS if 0.7 < size / usual < 1.35 else size / point
        pieces.append(Piece(text, phrase[0].left / point, phrase[-1].right / point, -baseline / point, points, order))
        if not RIGHT_TO_LEFT.search(text):
            gaps = zip(re.finditer(" ", text), pairwise(phrase), strict=False)
            pieces[-1].spaces = [(space.start(), a.right / point, b.left / point) for space, (a, b) in gaps]
    is_right_to_left = _is_right_to_left("".join(word.text for word in words))
    blocks = layout.laid_out(_row_by_row(pieces), rules, None)
    text = "\n".join(block if isinstance(block, str) else f"\n{block.text(is_right_to_left)}\n" for block in blocks)
    return text.replace("\n\n\n", "\n\n").replace(_DOUBT, f" {UNSURE}").strip()


def _measures(word: Word, image: Image.Image) -> tuple[float, float]:
    """Estimate a word's baseline, which is where its ink thins most, and from that its font's size."""
    cut = image.crop((word.left, word.top, max(word.right, word.left + 1), max(word.bottom, word.top + 1)))
    rows = cut.resize((1, cut.height), Image.Resampling.BOX).tobytes()
    # Tesseract's box can be far too high, and reach into the next line.
    bands = [band.span() for band in re.finditer(rb"[\x00-\xfa]+", rows)] or [(0, len(rows))]
    top, bottom = max(bands, key=lambda band: sum(255 - level for level in rows[band[0] : band[1]]))
    if _WITHOUT_BASELINE.search(word.text) or bottom - top < 4:
        return word.top + bands[-1][1] - 0.15 * word.height, bands[-1][1] - bands[0][0]
    rows = rows[top:bottom] + b"\xff\xff"
    rise = max(range((bottom - top) * 3 // 5, bottom - top), key=lambda at: rows[at + 2] - rows[at - 1]) + 1
    return word.top + top + rise, rise / (0.53 if _ONLY_LOW.fullmatch(word.text) else 0.74)


def _stretches(mask: Image.Image, shortest: float) -> list[tuple[int, int, int]]:
    """List the long stretches in a mask's rows, each as its row, its start and its end."""
    pixels = mask.tobytes()
    return [
        (row, *stretch.span())
        for row in range(mask.height)
        for stretch in re.finditer(b"\xff+", pixels[row * mask.width : (row + 1) * mask.width])
        if len(stretch[0]) > shortest
    ]


def _phrases(words: list[Word], rules: Rules, point: float) -> list[list[Word]]:
    """Chain each word to the one on its left, unless a wide gap or a ruled line parts them."""

    def misfit(phrase: list[Word], word: Word) -> float:
        last = phrase[-1]
        size = max(_USUAL_POINTS * point, min(last.height, word.height))
        if word.left - last.right > size or rules.down_between(
            last.right / point, word.left / point, -word.middle / point
        ):
            return 1
        return abs(max(phrase[-2:], key=lambda each: each.height).middle - word.middle) / size

    phrases: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.left):
        reach = 2 * _USUAL_POINTS * point + word.height
        near = [(misfit(phrase, word), phrase) for phrase in phrases if abs(phrase[-1].top - word.top) < reach]
        if near and min(near)[0] < 0.5:
            min(near)[1].append(word)
        else:
            phrases.append([word])
    order = {word: at for at, word in enumerate(words)}
    return sorted(phrases, key=lambda phrase: min(map(order.__getitem__, phrase)))


def _row_by_row(pieces: list[Piece]) -> list[Piece]:
    """Gather a table's rows. Tesseract gives a table column by column, which the layout takes for wrapped cells."""
    widths = [piece.right - piece.left for piece in pieces]
    prose = {piece for at, piece in enumerate(pieces) if median(widths[max(0, at - 3) : at + 4]) > _PROSE_WIDTH}
    turns = {piece: (piece.order, 0, 0) for piece in pieces}
    lines = ([piece for piece in line if piece not in prose] for line in lines_of(pieces))
    for is_table, run in groupby(lines, _is_row):
        rows = list(run) if is_table else []
        levels = _evened([median(piece.baseline for piece in row) for row in rows])
        for number, (row, level) in enumerate(zip(rows, levels, strict=True)):
            size = median_low(piece.size for piece in row)
            for column, piece in enumerate(row):
                turns[piece] = (min(each.order for each in rows[0]), number, column)
                piece.baseline, piece.size = level, size
    pieces = sorted(pieces, key=turns.__getitem__)
    for order, piece in enumerate(pieces):
        piece.order = order
    return pieces


def _is_row(cells: list[Piece]) -> bool:
    return len(cells) > 2 or (len(cells) == 2 and any(is_figure(piece.text) for piece in cells))


def _evened(levels: list[float]) -> list[float]:
    """Space rows evenly where they nearly are. Paper is never quite flat, and a close row passes for a wrapped one."""
    steps = [below - above for above, below in pairwise(levels)]
    usual, even = median(steps or [0]), levels[:1]
    for is_usual, group in groupby(steps, lambda step: abs(step - usual) < 0.25 * abs(usual)):
        run = list(group)
        for step in run:
            even.append(even[-1] + (mean(run) if is_usual else step))
    return even


def _is_right_to_left(text: str) -> bool:
    return len(RIGHT_TO_LEFT.findall(text)) > len(OTHER_LETTER.findall(text))


def _in_reading_order(texts: list[str]) -> str:
    """Order words that are given from left to right. Among right-to-left ones, a Latin phrase keeps its own order."""
    goes_left, runs = _is_right_to_left("".join(texts)), []
    for is_right_to_left, words in groupby(texts, lambda text: bool(RIGHT_TO_LEFT.search(text))):
        run = list(words)
        keeps_order = not is_right_to_left and (not goes_left or OTHER_LETTER.search("".join(run)))
        runs.append(" ".join(run if keeps_order else run[::-1]))
    return " ".join(runs[::-1] if goes_left else runs)
