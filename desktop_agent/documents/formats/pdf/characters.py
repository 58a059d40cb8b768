"""This module reads a page's characters into pieces of text, with a close look only where one is needed."""

import cmath
import ctypes
import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress, pairwise, repeat
from operator import sub
from statistics import median

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from desktop_agent.documents.formats.notation import lowered, raised
from . import calls
from .direction import OTHER_LETTER, RIGHT_TO_LEFT, as_seen, is_plain, reading_order, unmirror
from .drawing import Rules
from .marks import with_marks_placed
from .pieces import Piece
from .signs import UNREADABLE, is_minus, odd_places, sign_for

# PDFium's mark for a hyphen at the end of a line.
HYPHEN = "\ufffe"
_LINE = re.compile("[^ \r\n][^\r\n\ufffe]*\ufffe?")
_NUMBER = re.compile(r"[0-9][0-9.,]*(?<=[0-9])")
_RUNNING_TEXT = re.compile(r" [a-zà-ÿа-я]")
_DIRECTION_MARK = re.compile("[\u200e\u200f]")
# Roughly how wide Latin-1's characters are, in hundredths of the font's size.
_WIDTHS = bytes(
    next((width for group, width in (("ijl'", 23), (" .,:;!ftI/", 28), ("r-()", 34), ("mwMW%@", 82)) if c in group), 0)
    or (68 if c.isupper() else 54)
    for c in map(chr, range(256))
)
# The direction of text that runs neither along the page nor across it, such as a watermark.
SLANTED = 4
_FEW_GAPS = 6


class Characters:
    def __init__(self, page: pdfium.PdfTextPage) -> None:
        self._page, self._handle = page, calls.handle(page.raw)
        count = page.count_chars()
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        written = raw.FPDFText_GetText(page, 0, count, buffer) if count > 0 else 1
        self.text = ctypes.string_at(buffer, 2 * max(written - 1, 0)).decode("utf-16-le", "replace")
        if len(self.text) != count:
            # PDFium has left out the characters that it could not map.
            self.text = "".join(map(self._character, range(count)))
        self.unmapped = 0
        self._signs = {index: sign_for(page, index, self.text) for index in odd_places(page, self.text)}
        samples = [self._visible_from(count * part // 6) for part in (1, 3, 5)] if self.text.strip() else []
        settings = [calls.setting(self._handle, index) for index in samples]
        directions = [_direction(each[3]) for each in settings]
        # By how many quarters the page must be turned for most of its text to be level.
        self.turns = max(range(4), key=directions.count)
        self.is_invisible = any(map(self._is_invisible, samples[:2])) and sum(map(self._is_invisible, samples)) >= 2
        self._has_right_to_left = not self.text.isascii() and bool(RIGHT_TO_LEFT.search(self.text))
        self.is_right_to_left = self._has_right_to_left and (
            len(RIGHT_TO_LEFT.findall(self.text[:600])) > len(OTHER_LETTER.findall(self.text[:600]))
        )
        self._slope = 0.0
        if self.is_invisible:
            # A scan is seldom quite straight.
            # Recognisers level short lines, so only the long ones tell.
            longest = sorted(_LINE.finditer(self.text), key=lambda line: -len(line[0]))
            long = [line.start() for line in longest if len(line[0]) > 0.7 * len(longest[0][0])]
            slopes = (calls.setting(self._handle, start)[3] / 1j**self.turns for start in long)
            self._slope = median([along.imag for along in slopes if along.real > 0.98] or [0])

    def _character(self, index: int) -> str:
        code = calls.code_of(self._handle, index)
        if code == 2 and raw.FPDFText_IsHyphen(self._page, index) == 1:
            return HYPHEN
        return chr(code) if 0 <= code <= 0x10FFFF else UNREADABLE

    def _visible_from(self, index: int) -> int:
        found = _LINE.search(self.text, index) or _LINE.search(self.text)
        return found.start() if found else 0

    def _is_invisible(self, index: int) -> bool:
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(self._page, index))
        return bool(mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    def at_a_glance(self) -> dict[int, list[Piece]] | None:
        """Return the pieces by their direction, measuring most lines only by their ends. None if that will not do."""
        if self.turns or self.is_invisible:
            return None
        matches = list(_LINE.finditer(self.text))
        starts, texts = [line.start() for line in matches], [line[0].rstrip(" ") for line in matches]
        unmapped = list(compress(starts, map(calls.is_unmapped, repeat(self._handle), starts)))
        if 4 * len(unmapped) > len(starts):
            return None
        pieces, doubtful, uneven = self._whole_lines(starts, texts)
        signs = (index for index, sign in self._signs.items() if sign != "•" or index not in starts)
        doubtful.update(bisect_right(starts, index) - 1 for index in (*self._doubtful_numbers(), *unmapped, *signs))
        doubtful.update(self._with_gaps(pieces, uneven))
        found: dict[int, list[Piece]] = {0: []}
        done = gaps = 0
        for number in sorted(doubtful - {-1}):
            found[0] += pieces[done:number]
            done = number + 1
            for direction, parts in self._read(
                range(starts[number], starts[number] + len(texts[number])), None
            ).items():
                found.setdefault(direction, []).extend(parts)
                gaps += len(parts) > 2
            if gaps > _FEW_GAPS:
                return None
        found[0] += pieces[done:]
        return found

    def _whole_lines(self, starts: list[int], texts: list[str]) -> tuple[list[Piece], set[int], list[int]]:
        """Return each line as a piece, the numbers of those that are not plain, and of those of uneven letters."""
        firsts = starts.copy()
        if self._signs or "•" in self.text:
            texts = texts.copy()
            for number, start in enumerate(starts):
                # A list's mark stands apart in a font of its own, so an item is measured from its text.
                if self._signs.get(start, texts[number][0]) == "•":
                    texts[number] = "•" + texts[number][1:]
                    firsts[number] += 2 * texts[number].startswith("• ")
        lasts = [start + len(text) - 1 for start, text in zip(starts, texts, strict=True)]
        boxes = *calls.character_boxes(self._handle, firsts, 0), *calls.character_boxes(self._handle, lasts, 0)
        styles: dict[int, tuple[float, float, bool]] = {}
        pieces, doubtful, uneven = [], set(), []
        for number, (text, left, bottom, second, top, last, end_bottom, right, _) in enumerate(
            zip(texts, *boxes, strict=True)
        ):
            if not (style := styles.get(height := int(50 * (top - bottom)))):
                _, y, size, along = calls.setting(self._handle, firsts[number])
                style = styles[height] = y - bottom, size, along.real > 0.999
            rise, size, is_level = style
            if self._has_right_to_left and RIGHT_TO_LEFT.search(text):
                left, right = last, second
                is_level = is_level and is_plain(text)
            if not is_level or abs(end_bottom - bottom) > 0.3 * size or right <= left or text[0].isspace():
                doubtful.add(number)
            # In Chinese and in typewriter fonts, every character is as wide as the first.
            elif abs((second - left) * len(text) - right + left) > 0.3 * size:
                uneven.append(number)
            pieces.append(Piece(text, left, right, bottom + rise, size, starts[number]))
        return pieces, doubtful, uneven

    def _with_gaps(self, pieces: list[Piece], numbers: list[int]) -> list[int]:
        """Pick out the lines that are wider or narrower than their letters and spaces explain."""
        lines = [pieces[number] for number in numbers]
        usual = [sum(line.text.encode("latin-1", "replace").translate(_WIDTHS)) * line.size / 100 for line in lines]
        stretches = [(line.right - line.left) / width for line, width in zip(lines, usual, strict=True)]
        long = sorted((at for at, line in enumerate(lines) if len(line.text) > 25), key=stretches.__getitem__)
        # A middling line shows how wide the font is, unless it has a gap itself.
        middling = long[len(long) // 2] if len(long) > 2 else None
        most = 0.95 if middling is None or self._has_gap(lines[middling]) else 1.05 * stretches[middling]
        picked, wide, indexes = [], [], []
        for number, line, width, stretch in zip(numbers, lines, usual, stretches, strict=True):
            if stretch < 0.6:
                picked.append(number)
            elif stretch > most and (excess := (stretch - most) * width / line.size - 0.6) > 0:
                first, last = line.order + line.text.find(" "), line.order + line.text.rfind(" ")
                if first < last and _RUNNING_TEXT.search(line.text):
                    wide.append((number, excess / line.text.count(" ")))
                    indexes += [first - 1, first + 1, last - 1, last + 1]
                else:
                    picked.append(number)
        # A justified line's spaces are all alike.
        left, _, right, _ = calls.character_boxes(self._handle, indexes, 0)
        for at, (number, share) in zip(range(0, len(indexes), 4), wide, strict=True):
            gap, other = ((left[side + 1] - right[side]) / pieces[number].size for side in (at, at + 2))
            if abs(gap - other) > 0.15 or not share + 0.25 < gap < 2:
                picked.append(number)
        return picked

    def _has_gap(self, line: Piece) -> bool:
        indexes = [line.order + at for at, letter in enumerate(line.text) if letter != " "]
        left, _, right, _ = calls.character_boxes(self._handle, indexes, 0)
        gaps = sorted(map(sub, left[1:], right))
        # A justified line has many wide spaces, all alike.
        return len(gaps) < 3 or gaps[-1] > 2 * line.size or gaps[-1] - gaps[-3] > 0.7 * line.size

    def _doubtful_numbers(self) -> list[int]:
        """List where numbers start that have a change of font, or a gap, in them or at either end."""
        text = self.text
        places, indexes = [], []
        for number in _NUMBER.finditer(text):
            start, end = number.span()
            before = start - 2 if start > 1 and text[start - 1] == " " else start - 1
            indexes += [before if before >= 0 and not text[before].isspace() else start, start, end - 1]
        left, bottom, right, top = calls.character_boxes(self._handle, indexes, 0)
        for before in range(0, len(indexes), 3):
            first, last = before + 1, before + 2
            height = top[first] - bottom[first]
            follows_a_word = (
                indexes[first] - indexes[before] == 2 and text[indexes[before] - 1 : indexes[before]].isalpha()
            )
            if (
                (top[before] != top[first] and bottom[before] != bottom[first] and not follows_a_word)
                or (top[last] != top[first] and bottom[last] != bottom[first])
                or left[first] - right[before] > 0.8 * height
                or left[last] - left[first] > (right[first] - left[first] + 0.3) * (indexes[last] - indexes[first])
                or calls.is_unmapped(self._handle, indexes[before])
            ):
                places.append(indexes[first])
        return places

    def closely(self, rules: Rules) -> dict[int, list[Piece]]:
        """Return the pieces by their direction, measuring every character."""
        self.unmapped = 0
        return self._read(range(len(self.text)), rules)

    def _read(self, indexes: range, rules: Rules | None) -> dict[int, list[Piece]]:
        letters = self._mended(indexes)
        others: dict[int, list[int]] = {}
        boxes = calls.character_boxes(self._handle, indexes, self.turns)
        every = range(len(indexes))
        pieces = self._pieces(letters, indexes, every, boxes, self.turns, rules, others)
        may_have_marks = len(pieces) > 1 and not (self.is_invisible or self._has_right_to_left)
        if may_have_marks and (placed := with_marks_placed(pieces, indexes.start, letters, every, boxes)):
            others.clear()
            pieces = self._pieces(letters, indexes, placed, boxes, self.turns, rules, others)
        found = {self.turns: pieces}
        for direction, places in others.items():
            if direction == SLANTED:
                spaced = (" " * (at > 0 and letters[at - 1].isspace()) + letters[at] for at in places)
                found[direction] = [Piece("".join(spaced).strip() or " ", 0, 0, 0, 1, indexes[places[0]])]
            else:
                boxes = calls.character_boxes(self._handle, indexes, direction)
                found[direction] = self._pieces(letters, indexes, places, boxes, direction, None, None)
        return found

    def _mended(self, indexes: range) -> list[str]:
        """List the characters, with what can be told of those that the file does not name."""
        text = self.text[indexes.start : indexes.stop]
        letters = list(text)
        for mark in _DIRECTION_MARK.finditer(text):
            letters[mark.start()] = ""
        # A recogniser's font has no glyphs, and its codes are Unicode's.
        errors = () if self.is_invisible else map(calls.is_unmapped, repeat(self._handle), indexes)
        unmapped = list(compress(range(len(text)), errors))
        # Old fonts often name no character, yet are in ASCII's order.
        legible = len(unmapped) > 20 and sum(text[at] in "aeiou0123456789" for at in unmapped) > 0.22 * len(unmapped)
        for at in {*unmapped, *(index - indexes.start for index in self._signs if index in indexes)}:
            letters[at] = self._signs.get(indexes[at]) or sign_for(self._page, indexes[at], self.text)
            if letters[at] == UNREADABLE:
                self.unmapped += 1
                if legible and " " <= text[at] <= "~":
                    letters[at] = text[at]
        return letters

    def _pieces(
        self,
        letters: list[str],
        indexes: range,
        places: Sequence[int],
        boxes: list[list[float]],
        turns: int,
        rules: Rules | None,
        others: dict[int, list[int]] | None,
    ) -> list[Piece]:
        """Join the characters at these places. Those that run in another direction are put in `others`."""
        page = self._handle
        lefts, bottoms, rights, tops = boxes
        # Some recognisers spread a word's letters over its width, and PDFium takes such gaps for spaces.
        is_spread = self.is_invisible and any(letters[at] == " " and rights[at] > lefts[at] for at in places)
        least_gap = 0.3 if is_spread and not self._has_right_to_left else 0.12
        if self._has_right_to_left:
            places = as_seen(letters, list(places), lefts, bottoms, rights, tops)
            if self.is_invisible:
                unmirror(letters, places, lambda at: calls.is_mirrored(page, indexes[at]))
        pieces: list[Piece] = []
        piece = Piece("", 0, 0, math.inf, 1, 0)
        text, space, previous = "", False, 0
        top = bottom = end = baseline = math.inf
        size, touching = 1.0, 0.0
        shift = None
        for at in places:
            letter = letters[at]
            if letter in " \r\n\t\xa0":
                # A space that PDFium made up has no width. An italic f leans over its gap, which cannot be measured.
                space = (
                    space
                    or (letter != "" and rights[at] > lefts[at])
                    or (letter == " " and not is_spread and _leans(text[-1:] + "".join(letters[at + 1 : at + 2])))
                )
                continue
            gap = lefts[at] - end
            if -touching < gap < touching and bottoms[at] == bottom and not (space or shift):
                # Most characters only go on with a word.
                text, end, previous = text + letter, rights[at], at
                continue
            # A tall or a deep letter moves one edge of its box. Another font or line moves both.
            if tops[at] != top and bottoms[at] != bottom:
                x, y, new_size, along = calls.setting(page, indexes[at])
                if others is not None and (direction := _direction(along)) != turns:
                    others.setdefault(direction, []).append(at)
                    continue
                x, y, *_ = calls.turned((x, y, x, y), turns)
                top, bottom, baseline, size = tops[at], bottoms[at], y - self._slope * x, new_size
                # Some publishers' fonts draw a minus in the place of a digit or a letter.
                if (
                    letter < "\u0100"
                    and letter.isalnum()
                    and not self.is_invisible
                    and is_minus(self._page, indexes[at])
                ):
                    letter = "−"
                rise, shift = baseline - piece.baseline, None
                close = -0.5 * piece.size < gap < 0.6 * max(size, piece.size)
                if self.is_invisible:
                    gap = gap if abs(rise) < 0.5 * size else math.inf
                elif close and size < 0.9 * piece.size and 0.15 < rise / piece.size < 0.75:
                    shift = raised
                elif close and size < 0.9 * piece.size and -0.4 < rise / piece.size < -0.08:
                    shift = lowered if text[-1:].isdigit() else None
                elif close and piece.size < 0.9 * size and 0.15 < -rise / size < 0.75 and len(text) < 6:
                    text, piece.baseline, piece.size = raised(text), baseline, size
                elif close and letter.isdigit() and text[-1:].isdigit() and 0.2 < rise / size < 0.6:
                    shift = raised
                elif abs(rise) > 0.4 * max(size, piece.size):
                    gap = math.inf
                touching = 0.06 * size
            if shift:
                letter = shift(letter)
            if -touching < gap < touching and not (space and text[-1:].isalpha()):
                text += letter
            else:
                share = gap / max(size, piece.size)
                mark = letters[at - 1] if at else ""
                spaced = space or share > (least_gap if mark.isspace() or self._has_right_to_left else 0.45)
                if share < 0 and (rights[at] > end - 0.5 * size and lefts[at] >= piece.left - touching):
                    apart = share < -0.6 and lefts[at] != lefts[previous] and spaced
                elif not 0 <= share < (1.2 if self.is_invisible else 0.95 if space else 0.7):
                    apart = True
                else:
                    ruled = rules is not None and rules.down_between(end - 1, lefts[at] + 1, baseline + 0.3 * size)
                    are_two_numbers = not space and share > 0.45 and letter.isdigit() and text[-1:].isdigit()
                    apart = (ruled and share > 0.4) or (
                        (ruled or are_two_numbers) and not calls.drawn_together(page, indexes[previous], indexes[at])
                    )
                if apart:
                    piece.text, piece.right = text, end
                    piece = Piece("", lefts[at], 0, baseline, size, indexes[at])
                    pieces.append(piece)
                    text, end, shift = letters[at] if shift else letter, rights[at], None
                elif spaced or (share > max(0.22, least_gap) and letter.isdigit() and text[-1:].isdigit()):
                    piece.spaces.append((len(text), end, lefts[at]))
                    text += ("\xa0" if mark == "\xa0" else " ") + letter
                else:
                    text += letter
            if rights[at] > end:
                end = rights[at]
            space, previous = False, at
        piece.text, piece.right = text, end
        if self._has_right_to_left:
            for piece in pieces:
                if RIGHT_TO_LEFT.search(piece.text):
                    piece.text, piece.spaces = reading_order(piece.text, self.is_right_to_left), []
        return _unstretched(pieces)


def _leans(pair: str) -> bool:
    return len(pair) == 2 and pair.isalpha() and (pair[0] == "f" or pair[1] in "fj")


def _direction(along: complex) -> int:
    quarters = cmath.phase(along) / (math.pi / 2)
    return round(quarters) % 4 if abs(quarters - round(quarters)) < 0.12 else SLANTED


def _unstretched(pieces: list[Piece]) -> list[Piece]:
    """Join again the words of a justified line, whose spaces are wide but all alike."""
    joined: list[Piece] = []
    start = 0
    for end in range(1, len(pieces) + 1):
        if end < len(pieces) and pieces[end].baseline == pieces[start].baseline:
            continue
        line, start = pieces[start:end], end
        gaps = [b.left - a.right for a, b in pairwise(line)]
        if len(line) > 2 or (gaps and line[0].spaces):
            every = gaps + [right - left for piece in line for _, left, right in piece.spaces]
            size = line[0].size
            if (
                max(every) - min(every) < (0.35 if max(every) < 3 * size else 0.05) * size
                and 0 < max(every) < 8 * size
                and sum(piece.text[0].isalpha() and not piece.text[0].isupper() for piece in line) >= len(line) / 2
            ):
                for piece in line[1:]:
                    line[0].take(piece)
                line = line[:1]
        joined += line
    return joined
