"""This module puts right-to-left text, as it stands on the page, into the order that it is read in."""

import math
import re
import unicodedata
from collections.abc import Callable

_LETTERS = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")
_LETTER = rf"[^\W\d_{_LETTERS}]"
OTHER_LETTER = re.compile(_LETTER)
_WORD = rf"[^\W_{_LETTERS}]"
_NUMBER = r"(?:(?<!\w)[-−+])?[$€£₪#]?(?:\d{1,3}(?:\xa0\d{3})+(?!\d)|\d+)(?:[-.,:/٫٬]\d+)*[%٪$€£₪]?"
_STRETCH = re.compile(rf"(?:(?<!\w)[-−+](?=\d))?[$€£₪#]?{_WORD}(?:[^{_LETTERS}]*{_WORD})?(?:[%٪$€£₪]|\+\+)?")
_RIGHT_TO_LEFT_STRETCH = re.compile(rf"[{_LETTERS}](?:(?:(?!{_LETTER}).)*[{_LETTERS}])?")
_BRACKET = re.compile(r"(?<!\S)[)\]](?=\S)|(?<=\S)[(\[](?=[\s.,:;،]|$)")
_OTHER_WAY = str.maketrans("()[]", ")(][")
_ALEF_LAM = re.compile("[\u0622\u0623\u0625\u0627]\u0644")
_PLAIN = re.compile(rf"(?:[{_LETTERS}][{_LETTERS} ,.]*+(?:(?<= )[0-9]++(?:[.,][0-9]++)*+ (?=[{_LETTERS}]))?)++")
_NUMBERED = re.compile(rf"^-(\d\d?(?:-\d\d?)*)(?= [{_LETTERS}])")
# A sentence ends on its right, or there are other letters at both ends and nothing ends it on its left.
_RUNS_RIGHTWARDS = re.compile(rf"(?![.,:;?!])(?:.*\w[)\"”]?[.?!]$|[\W\d]*{_LETTER}.*{_LETTER}[\W\d]*$)")
_OTHER_WORD = re.compile(rf"{_WORD}[^\s{_LETTERS}]*{_WORD}")


def is_plain(line: str) -> bool:
    """Tell whether a line has only words, and single numbers between them, which PDFium puts in the right order."""
    return bool(_PLAIN.fullmatch(line)) and not _ALEF_LAM.search(line)


def as_seen(
    letters: list[str],
    places: list[int],
    lefts: list[float],
    bottoms: list[float],
    rights: list[float],
    tops: list[float],
) -> list[int]:
    """Sort each line that has right-to-left letters from left to right, whatever order PDFium has put it in."""
    lines: list[list[int]] = [[]]
    level = math.inf
    for at in places:
        if not letters[at]:
            continue
        if not letters[at].isspace():
            if not bottoms[at] - 0.1 * (tops[at] - bottoms[at]) < level < tops[at]:
                lines.append([])
            level = (bottoms[at] + tops[at]) / 2
        elif rights[at] <= lefts[at]:
            continue
        lines[-1].append(at)
    for line in lines:
        if RIGHT_TO_LEFT.search("".join(letters[at] for at in line)):
            middles = {at: lefts[at] + rights[at] for at in line}
            for at in line:
                if (
                    at - 1 in middles
                    and middles[at] == middles[at - 1]
                    and _ALEF_LAM.match(letters[at] + letters[at - 1])
                ):
                    # Lam and alef are one sign, whose letters PDFium gives in either order.
                    letters[at - 1], letters[at] = letters[at], letters[at - 1]
                elif len(letters[at]) == 1 and unicodedata.combining(letters[at]):
                    # A vowel mark goes after its letter, which is on its left before the line is reversed.
                    near = (each for each in range(at - 3, at + 4) if each in middles and letters[each].isalpha())
                    base = min(near, key=lambda each: abs(middles[each] - middles[at]), default=at)
                    middles[at], lefts[at], rights[at] = middles[base] - 0.01, lefts[base], rights[base]
            line.sort(key=middles.__getitem__)
    return [at for line in lines for at in line]


def unmirror(letters: list[str], places: list[int], is_mirrored: Callable[[int], bool]) -> None:
    """Turn back the numbers that a recogniser has written from right to left, like the words around them."""
    # Such a word's characters are next to one another in the file too, which tells where it ends.
    seen = [
        at
        for before, at in zip([0, *places], places, strict=False)
        for at in ([at] if abs(at - before) == 1 else [-1, at])
    ]
    for word in _OTHER_WORD.finditer("".join(letters[at] or " " if at >= 0 else " " for at in seen)):
        if is_mirrored(seen[word.start()]):
            for at, letter in zip(seen[word.start() : word.end()], word[0][::-1], strict=True):
                letters[at] = letter


def reading_order(seen: str, page_is_right_to_left: bool) -> str:
    """Reorder characters that are given from left to right. Numbers and Latin words keep their own order."""
    may_run_rightwards = not page_is_right_to_left or _RUNS_RIGHTWARDS.match(seen)
    if may_run_rightwards and len(OTHER_LETTER.findall(seen)) > len(RIGHT_TO_LEFT.findall(seen)):
        return _RIGHT_TO_LEFT_STRETCH.sub(lambda stretch: _reversed(stretch[0]), seen)
    # A heading's number is followed by a dash, which looks like a minus on its left.
    return _NUMBERED.sub(r"\1-", _reversed(seen))


def _reversed(seen: str) -> str:
    def backwards(stretch: re.Match[str]) -> str:
        text = stretch[0]
        return text[::-1] if OTHER_LETTER.search(text) else re.sub(_NUMBER, lambda number: number[0][::-1], text)

    # Programs differ on whether a mirrored bracket is stored by its shape or by its meaning, so its place decides.
    return _BRACKET.sub(lambda bracket: bracket[0].translate(_OTHER_WAY), _STRETCH.sub(backwards, seen)[::-1])
