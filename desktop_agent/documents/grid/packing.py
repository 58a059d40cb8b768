"""This module turns a sheet into a page, with its cells packed in tiles."""

import base64
import json
import math
import re
import textwrap
import zlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import groupby

from desktop_agent.documents.formats.sheets.sheet import Cell
from .book import TILE_COLUMNS, TILE_ROWS, Area, Box, Look, Mark, Page, place_of, tile_of
from .reading import LaidSheet, text_on_sheet

# By row and then column: how a cell changed, and what it shows in the other version.
Marks = dict[int, dict[int, tuple[Mark, str]]]
MOST_ROWS, MOST_COLUMNS = 2**20, 2**10
_LONGEST_TEXT = 32_767
# Widths and heights are fitted to this many rows.
_MEASURED_ROWS = 500
_USUAL_WIDTH, _WIDEST_FITTED, _WIDEST, _MOST_LINES = 9, 36, 100, 8
_AMOUNT = re.compile(r"[-+−(]?[$€£¥₪]? ?\d[\d.,' \u00a0]*(%| ?[$€£¥₪])?\)?")
# In digits: what a cell loses to its padding, and to letters that are wider than digits.
_MARGIN = 3
_PLAIN, _EMPTY = Look(), Cell("")


def page_of(sheet: LaidSheet, marks: Marks, looks: dict[Look, int]) -> Page:
    """Pack a sheet, and add the looks that it uses to `looks`. A hidden row or column that changed is shown."""
    layout = sheet.layout
    comments: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for name, text in sheet.comments.items():
        if place := place_of(name):
            comments[place[0]][place[1]] = text[:_LONGEST_TEXT]
    corners = ([place_of(corner) for corner in name.split(":")] for name in sheet.merged)
    areas = [(*each[0], *each[-1]) for each in corners if each[0] and each[-1]]
    marked = {at for cells in marks.values() for at in cells}
    last_row = max((*sheet.rows, *marks, *comments), default=-1)
    last_column = max(
        (*sheet.columns, *marked, *(at for each in comments.values() for at in each), *(each[3] for each in areas)),
        default=-1,
    )
    flat = layout.flat_rows.union(*(range(span.start, min(span.stop, MOST_ROWS)) for span in sheet.hidden_rows))
    flat -= {row for row, cells in marks.items() if cells}
    narrow = {at for span in sheet.hidden_columns for at in range(span.start, min(span.stop, MOST_COLUMNS))} - marked
    rows = [number for number in range(min(last_row + 1, MOST_ROWS)) if number not in flat]
    columns = [at for at in range(min(last_column + 1, MOST_COLUMNS)) if at not in narrow]
    column_indexes = {at: index for index, at in enumerate(columns)}

    # By the tile that holds them, or under "" if no one tile does.
    merged: defaultdict[str, list[Area]] = defaultdict(list)
    # The last column of each merged area, by the indexes of its first cell.
    spans: dict[tuple[int, int], int] = {}
    for top, left, bottom, right in areas:
        top, bottom = bisect_left(rows, top), bisect_right(rows, bottom) - 1
        left, right = bisect_left(columns, left), bisect_right(columns, right) - 1
        if top <= bottom and left <= right:
            spans[top, left] = right
            key = tile_of(top, left)
            merged[key if key == tile_of(bottom, right) else ""].append((top, left, bottom, right))

    longest = [""] * len(columns)

    def boxes(index: int) -> list[tuple[int, Box]]:
        number, found = rows[index], []
        cells, styled = sheet.rows.get(number, {}), layout.looks.get(number, {})
        changed, remarks = marks.get(number, {}), comments.get(number, {})
        for at in {*cells, *styled, *changed, *remarks}:
            if (column := column_indexes.get(at)) is None:
                continue
            cell, look = cells.get(at, _EMPTY), styled.get(at, _PLAIN)
            text = text_on_sheet(cell)[:_LONGEST_TEXT]
            is_number = bool(_AMOUNT.fullmatch(text)) if sheet.is_text else not isinstance(cell.stored, str | None)
            if look.red_if_negative and isinstance(cell.stored, float) and cell.stored < 0:
                look = look._replace(ink="#d00000")
            if is_number and len(text) > len(longest[column]) and (index, column) not in spans:
                longest[column] = text[:_WIDEST_FITTED]
            mark, other = changed.get(at, (None, ""))
            style = 0 if look is _PLAIN else looks.setdefault(look, len(looks))
            found.append((column, Box(text, style, is_number, cell.formula, mark, other, remarks.get(at, ""))))
        return found

    filled = sheet.rows.keys() | layout.looks.keys() | marks.keys() | comments.keys()
    indexes = [index for index, number in enumerate(rows) if number in filled]
    tiles = {key: _packed(([], areas)) for key, areas in merged.items() if key}
    for _, band in groupby(indexes, lambda index: index // TILE_ROWS):
        parts = defaultdict(list)
        for index in band:
            for at, box in boxes(index):
                parts[at // TILE_COLUMNS].append((index, at, *box))
        for part in parts.values():
            key = tile_of(*part[0][:2])
            tiles[key] = _packed((part, merged.get(key, [])))

    first = {index: boxes(index) for index in indexes[:_MEASURED_ROWS]}
    widths = _widths(sheet, columns, first, spans)
    runs = [index for index, number in enumerate(rows) if not index or number != rows[index - 1] + 1]
    drawn = [(place_of(each.at) or (0, 0))[0] for each in sheet.drawn]
    return Page(
        name=sheet.name,
        hidden=sheet.hidden,
        height=len(rows),
        run_indexes=runs or [0],
        run_numbers=[rows[index] for index in runs] or [0],
        columns=list(zip(columns, widths, longest, strict=True)),
        tall_rows=_tall_rows(first, widths, spans, list(looks)),
        heading=bisect_left(rows, layout.frozen_rows) - 1,
        right_to_left=layout.right_to_left,
        drawn_at=min(drawn, default=-1),
        hidden_rows=len(flat & sheet.rows.keys()),
        hidden_columns=len(narrow & sheet.columns),
        is_cut=sheet.height > len(sheet.rows) or last_row >= MOST_ROWS or max(sheet.columns, default=0) >= MOST_COLUMNS,
        is_changed=any(marks.values()),
        tiles=tiles,
        merged=merged[""],
    )


def _packed(tile: object) -> str:
    return base64.b64encode(
        zlib.compress(json.dumps(tile, separators=(",", ":"), check_circular=False).encode(), 3)
    ).decode()


def _widths(
    sheet: LaidSheet, columns: list[int], first: dict[int, list[tuple[int, Box]]], spans: dict[tuple[int, int], int]
) -> list[float]:
    """Return each column's own width, or else one that fits its text."""
    fitted = [_USUAL_WIDTH] * len(columns)
    for index, boxes in first.items():
        # A title stands alone in its row, and runs on.
        for at, box in boxes if sum(bool(box.text) for _, box in boxes) > 1 or len(columns) == 1 else ():
            if (index, at) not in spans:
                fitted[at] = max(fitted[at], min(_WIDEST_FITTED, len(box.text) + 1))
    return [min(_WIDEST, sheet.layout.widths.get(at, width)) for at, width in zip(columns, fitted, strict=True)]


def _tall_rows(
    first: dict[int, list[tuple[int, Box]]], widths: list[float], spans: dict[tuple[int, int], int], looks: list[Look]
) -> list[tuple[int, float]]:
    """Work out the heights afresh, since the saved ones are for another font."""

    def lines(index: int, at: int, box: Box) -> float:
        look = looks[box.look]
        if box.is_number or not look.wraps:
            return look.size
        room = max(1, sum(widths[at : spans.get((index, at), at) + 1]) - _MARGIN) / look.size
        wrapped = sum(max(1, len(textwrap.wrap(line, math.ceil(room)))) for line in box.text[:1000].split("\n"))
        return look.size * min(_MOST_LINES, wrapped)

    heights = (
        (index, max((lines(index, *each) for each in row if each[1].text), default=1)) for index, row in first.items()
    )
    return [(index, height) for index, height in heights if height > 1]
