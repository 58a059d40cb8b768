"""This module sets recognised words in lines, columns and tables, by the same rules as a PDF's own text."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise
from statistics import median

from PIL import Image

from desktop_agent.documents.formats.pdf import layout
from desktop_agent.documents.formats.pdf.direction import OTHER_LETTER, RIGHT_TO_LEFT
from desktop_agent.documents.formats.pdf.drawing import Rule, Rules
from desktop_agent.documents.formats.pdf.pieces import Piece, lines_of
from .recognition import UNSURE
from .tesseract import Word

# A figure with this one sign after it is still laid out as a figure.
_DOUBT = "\u2047"
_USUAL_POINTS = 10
_ONLY_LOW = re.compile("[acegmnopqrsuvwxyzа-ав-ик-ух-яαγεηικμνοπρςστυχω.,:;]+")
_SQUARE = re.compile("[\u0590-\u1cff\u2e80-\ud7af]")


def laid_out(words: list[Word], is_unsure: Callable[[Word], bool], image: Image.Image, masks: tuple[Image.Image, Image.Image]) -> str:
    """`words` come block by block, which tells columns of prose apart. `masks` show ruled lines."""
    measured = {word: _measures(word, image) for word in words if any(map(str.isalnum, word.text))}
    usual = median(size for _, size in measured.values())
    # The layout measures in points, upwards.
    point = usual / _USUAL_POINTS
    flat, upright = masks
    across = [Rule(-at / point, start / point, end / point) for at, start, end in _runs(flat, usual)]
    turned = upright.transpose(Image.Transpose.TRANSPOSE)
    rules = Rules(across, [Rule(at / point, -end / point, -start / point) for at, start, end in _runs(turned, usual)])

    pieces: list[Piece] = []
    for phrase in _phrases(words, usual, lambda left, right, y: rules.down_between(left / point, right / point, -y / point)):
        measures = [measured[word] for word in phrase if word in measured]
        baseline, size = map(median, zip(*measures or [((phrase[0].top + phrase[0].bottom + 0.6 * usual) / 2, usual)], strict=True))
        size = usual if 0.7 < size / usual < 1.35 else size
        texts = [word.text + _DOUBT * is_unsure(word) for word in phrase]
        piece = Piece(_in_reading_order(texts), phrase[0].left / point, phrase[-1].right / point, -baseline / point, size / point, len(pieces))
        if not RIGHT_TO_LEFT.search(piece.text):
            places = [space.start() for space in re.finditer(" ", piece.text)]
            piece.spaces = [(at, a.right / point, b.left / point) for at, (a, b) in zip(places, pairwise(phrase), strict=False)]
        pieces.append(piece)
    for line in lines_of(pieces):
        # Paper is never quite flat, and uneven steps between a table's rows would be taken for wrapped cells.
        if len(line) > 2:
            level = median(piece.baseline for piece in line)
            for piece in line:
                piece.baseline = level
    everything = " ".join(word.text for word in words)
    is_right_to_left = len(RIGHT_TO_LEFT.findall(everything)) > len(OTHER_LETTER.findall(everything))
    blocks = layout.laid_out(pieces, rules, None)
    text = "\n".join(block if isinstance(block, str) else f"\n{block.text(is_right_to_left)}\n" for block in blocks)
    return text.replace("\n\n\n", "\n\n").replace(_DOUBT, f" {UNSURE}").strip()


def _measures(word: Word, image: Image.Image) -> tuple[float, float]:
    """Estimate a word's baseline, which is where its ink thins most, and from that its font's size."""
    if _SQUARE.search(word.text) or word.height < 4 or word.width < 1:
        return word.bottom - 0.15 * word.height, max(1, word.height)
    rows = image.crop(word[2:]).resize((1, word.height), Image.Resampling.BOX).tobytes() + b"\xff\xff"
    rise = max(range(word.height * 3 // 5, word.height), key=lambda at: rows[at + 2] - rows[at - 1]) + 1
    return word.top + rise, rise / (0.53 if _ONLY_LOW.fullmatch(word.text) else 0.74)


def _runs(mask: Image.Image, shortest: float) -> list[tuple[int, int, int]]:
    """List the stretches in a mask's rows, each as its row, its start and its end."""
    pixels, stretch = mask.tobytes(), re.compile(rb"\xff+")
    found = (
        (row, run.start() - row * mask.width, run.end() - row * mask.width)
        for row in range(mask.height)
        for run in stretch.finditer(pixels, row * mask.width, (row + 1) * mask.width)
    )
    return [(row, start, end) for row, start, end in found if end - start > shortest]


def _phrases(words: list[Word], usual: float, is_ruled: Callable[[float, float, float], bool]) -> list[list[Word]]:
    """Chain each word to the one on its left, unless a wide gap or a ruled line parts them."""
    phrases: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.left):
        middle = (word.top + word.bottom) / 2

        def misfit(phrase: list[Word], word: Word = word, middle: float = middle) -> float:
            last = phrase[-1]
            size = max(usual, min(last.height, word.height))
            if word.left - last.right > size or is_ruled(last.right, word.left, middle):
                return 1
            tall = max(phrase[-2:], key=lambda each: each.height)
            return abs((tall.top + tall.bottom) / 2 - middle) / size

        near = [phrase for phrase in phrases if abs(phrase[-1].top - word.top) < 2 * usual + word.height]
        if near and misfit(best := min(near, key=misfit)) < 0.5:
            best.append(word)
        else:
            phrases.append([word])
    order = {word: at for at, word in enumerate(words)}
    return sorted(phrases, key=lambda phrase: min(map(order.__getitem__, phrase)))


def _in_reading_order(texts: list[str]) -> str:
    """Order words that are given from left to right. Among right-to-left ones, a Latin phrase keeps its own order."""
    seen, runs = " ".join(texts), []
    is_mostly = len(RIGHT_TO_LEFT.findall(seen)) > len(OTHER_LETTER.findall(seen))
    for is_right_to_left, words in groupby(texts, lambda text: bool(RIGHT_TO_LEFT.search(text))):
        run = list(words)
        keeps_order = not is_right_to_left and (not is_mostly or OTHER_LETTER.search("".join(run)))
        runs.append(" ".join(run if keeps_order else run[::-1]))
    return " ".join(runs[::-1] if is_mostly else runs)
