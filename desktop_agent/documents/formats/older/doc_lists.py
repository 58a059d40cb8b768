"""This module reads the rules of a Word 97 to 2003 file's lists, which anydoc counts otherwise than Word."""

import io
import struct
from dataclasses import replace

from desktop_agent.documents.formats.word.counting import LEVELS, Level, Listing
from .doc_file import DocFile, number

DESIGNS, USES = 73, 74
_FORMS = {
    0: "decimal", 1: "upperRoman", 2: "lowerRoman", 3: "upperLetter", 4: "lowerLetter", 5: "ordinal",
    6: "cardinalText", 7: "ordinalText", 8: "hex", 9: "chicago", 10: "ideographDigital", 11: "japaneseCounting",
    12: "aiueo", 13: "iroha", 14: "decimalFullWidth", 18: "decimalEnclosedCircle", 20: "aiueoFullWidth",
    21: "irohaFullWidth", 22: "decimalZero", 23: "bullet", 24: "ganada", 25: "chosung",
    28: "decimalEnclosedCircleChinese", 30: "ideographTraditional", 33: "taiwaneseCounting", 35: "taiwaneseCounting",
    37: "chineseCounting", 38: "chineseLegalSimplified", 39: "chineseCounting", 45: "hebrew1", 46: "arabicAlpha",
    47: "hebrew2", 48: "arabicAbjad", 53: "thaiLetters", 54: "thaiNumbers", 58: "russianLower", 59: "russianUpper",
    255: "none",
}  # fmt: skip
# In a pattern, the characters from 0 to 8 stand for the levels' numbers.
_PLACES = {at: f"%{at + 1}" for at in range(LEVELS)}


def lists_of(file: DocFile) -> dict[int, Listing]:
    """Return each list by the number that paragraphs know it by."""
    if not file.table(DESIGNS) or not file.table(USES):
        return {}
    # The levels follow the table, beyond its stated size.
    stream = io.BytesIO(file.table(DESIGNS, beyond=True))
    heads = [struct.unpack("<I22xBx", stream.read(28)) for _ in range(number(stream.read(2)))]
    designs = {key: {at: _level(stream) for at in range(1 if flags & 1 else LEVELS)} for key, flags in heads}
    stream, lists = io.BytesIO(file.table(USES, beyond=True)), {}
    uses = [struct.unpack("<I8xB3x", stream.read(16)) for _ in range(number(stream.read(4)))]
    for key, (design, overrides) in enumerate(uses, 1):
        levels, fresh = dict(designs.get(design, {})), set()
        stream.read(4)
        for _ in range(overrides):
            start, flags = struct.unpack("<II", stream.read(8))
            at, restarts, has_format = flags & 15, flags & 0x10, flags & 0x20
            if has_format:
                levels[at] = _level(stream)
            elif restarts and at in levels:
                levels[at] = replace(levels[at], start=start)
            fresh |= {at} if restarts else set()
        lists[key] = Listing(str(design), levels, frozenset(fresh))
    return lists


def _level(stream: io.BytesIO) -> Level:
    start, form, flags, run_size, paragraph_size, limit = struct.unpack("<IBB18xBBBx", stream.read(28))
    stream.read(run_size + paragraph_size)
    pattern = stream.read(2 * number(stream.read(2))).decode("utf-16-le", "replace").translate(_PLACES)
    return Level(start, _FORMS.get(form, "decimal"), pattern, "", bool(flags & 4), limit if flags & 8 else LEVELS)
