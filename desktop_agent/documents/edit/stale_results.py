"""This module finds the formulas whose stored results no longer hold once some cells have changed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError
from openpyxl.utils import range_boundaries

# A sheet's name in lower case, a row and a column.
Address = tuple[str, int, int]
_Area = tuple[str, int, int, int, int]
_INDIRECT = re.compile(r"\b(INDIRECT|OFFSET)\(", re.IGNORECASE)
_RANGE = re.compile(r"[A-Z]{1,3}\d+(:[A-Z]{1,3}\d+)?|[A-Z]{1,3}:[A-Z]{1,3}|\d+:\d+")
_MOST_CHECKS = 20_000_000


def stale(formulas: Mapping[Address, str], changed: Iterable[Address]) -> set[Address]:
    """Return the formulas that depend on the changed cells. One in doubt, as with a named range, counts too."""
    found: set[Address] = set()
    readers: defaultdict[_Area, list[Address]] = defaultdict(list)
    for address, formula in formulas.items():
        if (areas := _areas(formula, address[0])) is None:
            found.add(address)
        for area in areas or ():
            readers[area].append(address)
    ranges = [area for area in readers if area[1:3] != area[3:]]
    waiting, checks = [*changed, *found], 0
    while waiting:
        sheet, row, column = waiting.pop()
        if (checks := checks + len(ranges)) > _MOST_CHECKS:
            return set(formulas)
        around = [a for a in ranges if a[0] == sheet and a[1] <= row <= a[3] and a[2] <= column <= a[4]]
        for area in ((sheet, row, column, row, column), *around):
            waiting += (new := set(readers.pop(area, ())) - found)
            found |= new
    return found


def _areas(formula: str, own_sheet: str) -> list[_Area] | None:
    try:
        tokens = Tokenizer(f"={formula}").items
    except (TokenizerError, IndexError):
        return None
    if not formula or _INDIRECT.search(formula) or any(":" in t.value for t in tokens if t.type == Token.FUNC):
        return None
    areas = []
    for token in tokens:
        if token.subtype == Token.RANGE:
            sheet, _, cells = token.value.rpartition("!")
            if ":" in sheet or not _RANGE.fullmatch(cells := cells.replace("$", "").upper()):
                return None
            left, top, right, bottom = range_boundaries(cells)
            name = sheet.strip("'").replace("''", "'").casefold() or own_sheet
            areas.append((name, top or 1, left or 1, bottom or 2**20, right or 2**14))
    return areas
