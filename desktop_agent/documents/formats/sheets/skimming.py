"""This module counts a block of an .xlsx sheet's rows without parsing it, which is several times faster.

It knows only the way in which Excel and LibreOffice write rows. A block with anything else is left to the parser.
"""

import re
from typing import NamedTuple

_FILLED = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]*>(?:<f[^>]*/>)?<(?:v|f[^>/]*|is><t[^>/]*)>[^<]')
_HIDDEN = re.compile(rb'<row r="(\d+)"[^>]* hidden="(?:1|true)"')
_FIRST_OF_A_FILL = re.compile(rb'<c r="(\w+)"[^>]*>(<f [^>]*\bsi=[^>/]*>[^<]+</f>)')


class Skimmed(NamedTuple):
    filled_rows: int
    hidden_rows: list[int]
    letters: set[str]
    last_row: int
    # The cell's name and the XML of each formula that later cells may be filled from.
    shared_formulas: list[tuple[bytes, bytes]]


def skim(block: bytes, empty_strings: list[int]) -> Skimmed | None:
    """Count the block's rows, or return None unless it is whole rows that are fully understood."""
    is_rows = block.lstrip().startswith(b"<row ") and block.endswith(b"</row>")
    if not is_rows or b"<!" in block or block.count(b"<row") != block.count(b'<row r="'):
        return None
    for index in empty_strings:
        block = block.replace(b' t="s"><v>%d</v></c>' % index, b"/>")
        if re.search(rb' t="s" [^>]*><v>%d<' % index, block):
            return None
    if not (cells := _FILLED.findall(block)) or len(cells) != block.count(b"</c>"):
        return None
    letters, rows = map(set, zip(*cells, strict=True))
    return Skimmed(
        len(rows),
        [int(row) for row in _HIDDEN.findall(block) if row in rows],
        {each.decode() for each in letters},
        int(block.rpartition(b'<row r="')[2].partition(b'"')[0]),
        _FIRST_OF_A_FILL.findall(block) if b' ref="' in block else [],
    )
