"""This module makes a table's rows from its columns, and carries its heading on to the next page."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, pairwise

from desktop_agent.documents.formats.pdf.direction import RIGHT_TO_LEFT
from desktop_agent.documents.formats.pdf.drawing import Rules
from desktop_agent.documents.formats.pdf.pieces import Line, Piece, is_figure
from .columns import Column

_DIGIT = re.compile(r"\d")
_DAY = re.compile(r"\d\d?[-. ]*[^\W\d]{3,9}\.?(?:[- ]*\d{2,4})?|[^\W\d]{3}\.? \d\d?(?:, \d{4})?")
_YEAR = re.compile(r"(?:19|20)\d\d")
# A line's text by the number of its column.
_Cells = dict[int, str]


@dataclass
class Table:
    columns: list[Column]
    rows: list[list[str]]
    top: float
    size: float
    # Its heading is that of an earlier table, which it goes on from.
    continued: bool = False

    @property
    def has_heading(self) -> bool:
        first = [cell for cell in self.rows[0] if cell]
        return not (any(cell.endswith(":") for cell in first) or _has_values(first) or _DAY.fullmatch(self.rows[0][0]))

    def text(self, right_to_left: bool) -> str:
        rows = [[cell.replace("|", "\\|") for cell in (row[::-1] if right_to_left else row)] for row in self.rows]
        if len(rows[0]) == 2 and all(row[0].endswith(":") or not all(row) for row in rows) and all(rows[0]):
            return "\n".join(" ".join(row).strip() for row in rows)
        if self.continued or (len(rows) > 1 and self.has_heading):
            rows.insert(1, ["---"] * len(self.columns))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def go_on_from(self, earlier: "Table") -> bool:
        """Take the heading and the columns of an earlier table, if this has no heading and stands as that does."""
        over_figures = [cell for cell, column in zip(self.rows[0], self.columns, strict=True) if column.has_figures()]
        is_headed = self.has_heading and (any(over_figures) or not over_figures)
        if is_headed and (len(self.columns) >= len(earlier.columns) or _has_values(earlier.rows[-1])):
            return False
        if any(row[0].endswith(":") for row in self.rows[:3]):
            return False
        if not any(column.has_figures() for column in self.columns) and len(self.columns) < len(earlier.columns) - 1:
            return False
        # Facing pages can have different margins.
        for shift in (0, earlier.columns[0].left - self.columns[0].left):
            places = [_place(column, shift, earlier) for column in self.columns]
            if None not in places and len(set(places)) == len(places):
                cells = [dict(zip(places, row, strict=True)) for row in self.rows]
                self.rows = [
                    earlier.rows[0],
                    *([row.get(at, "") for at in range(len(earlier.columns))] for row in cells),
                ]
                self.columns, self.continued = earlier.columns, True
                return True
        return False


def _place(column: Column, shift: float, table: Table) -> int | None:
    left, right = column.left + shift, column.right + shift
    under = [at for at, other in enumerate(table.columns) if other.left < right - 1 and left + 1 < other.right]
    if not under and column.has_figures():
        # Figures can stand to the right of a heading that has had none under it yet.
        under = [at for at, other in enumerate(table.columns) if other.right <= left + 1][-1:]
        return under[0] if under and not any(row[under[0]] for row in table.rows[1:]) else None
    if len(under) != 1:
        return None
    other = table.columns[under[0]]
    earlier = [row[under[0]] for row in table.rows[1:9] if row[under[0]]]
    # Words do not go on from figures, nor figures from words.
    if earlier and column.pieces:
        if all(map(is_figure, earlier)) and not any(_DIGIT.search(piece.text) for piece in column.pieces):
            return None
        if column.has_figures() and not any(map(_DIGIT.search, earlier)):
            return None
    in_line = min(abs(left - other.left), abs(right - other.right), abs(left + right - other.left - other.right) / 2)
    return under[0] if in_line < table.size or other.left <= left < right <= other.right else None


def _has_values(cells: list[str]) -> bool:
    return any(is_figure(cell) and not _YEAR.fullmatch(cell) for cell in cells)


def heading_lines(lines: list[Line]) -> int:
    """Count the lines above the first that has figures, which are taken for the heading."""
    count = next((at for at, line in enumerate(lines[:5]) if _has_values([piece.text for piece in line])), 1)
    while count > 1 and (len(lines[count - 1]) == 1 or _drop(lines, count - 1) > 2.2):
        count -= 1
    return count


def _drop(lines: list[Line], number: int) -> float:
    """Return how far a line is below the one before, in sizes of its font."""
    return (lines[number - 1][0].baseline - lines[number][0].baseline) / lines[number][0].size


def table_of(lines: list[Line], columns: list[Column], spanned: set[int], rules: Rules) -> Table:
    levels = {piece.baseline: number for number, line in enumerate(lines) for piece in line}
    found: list[dict[int, list[Piece]]] = [defaultdict(list) for _ in lines]
    for at, column in enumerate(columns):
        for piece in column.pieces:
            found[levels[piece.baseline]][at].append(piece)
    cells = [{at: joined(pieces) for at, pieces in line.items()} for line in found]
    left, right = columns[0].left, columns[-1].right
    bands = [[0]]
    for number, (above, below) in enumerate(pairwise(lines), 1):
        between = rules.across_between(below[0].baseline + 0.4 * below[0].size, above[0].baseline)
        width = sum(max(0, min(rule.end, right) - max(rule.start, left)) for rule in between)
        boxed = any(
            rules.down_between(rule.start - 2, rule.start + 2, rule.at)
            for rule in between
            if left < rule.end and rule.start < right and rule.end - rule.start > 24
        )
        if width > 0.6 * (right - left) or boxed:
            bands.append([])
        bands[-1].append(number)
    rows: list[_Cells] = []
    heading = heading_lines(lines)
    for band in bands:
        if len(band) == 1 or (
            len(bands) > 1 and _is_one_row([cells[number] for number in band], band, len(bands), len(lines))
        ):
            groups = [band]
        else:
            groups = _rows_by_spacing(band, lines, cells, heading, spanned)
        for group in (
            part for each in groups for part in (_by_labels(each, cells) if each[0] and each[1:] else [each])
        ):
            rows.append(row := cells[group[0]])
            for number in group[1:]:
                for at, text in cells[number].items():
                    row[at] = f"{row[at]} {text}" if at in row else text
    grid = [[row.get(at, "") for at in range(len(columns))] for row in rows]
    return Table(columns, grid, lines[0][0].baseline, lines[0][0].size)


def joined(pieces: list[Piece]) -> str:
    """Join the pieces of one line, keeping apart two numbers that could be taken for one."""
    if len(pieces) == 1:
        return pieces[0].text
    texts = [piece.text for piece in sorted(pieces, key=lambda piece: piece.left)]
    if RIGHT_TO_LEFT.search("".join(texts)):
        texts.reverse()
    return texts[0] + "".join(("   " if a[-1].isdigit() and b[0].isdigit() else " ") + b for a, b in pairwise(texts))


def _is_one_row(cells: list[_Cells], band: list[int], bands: int, lines: int) -> bool:
    """Tell whether the lines between two rules are one row of wrapped cells."""
    with_figures = [line for line in cells if len(line) > 1 and _has_values(list(line.values()))]
    places = [at for line in with_figures for at, text in line.items() if is_figure(text)]
    if len(places) > len(set(places)) or len(with_figures) > 2:
        return False
    if bands <= 3 and not _starts_once(cells):
        return False
    if (bands > 3 and len(band) < 0.6 * lines) or (band[0] == 0 and len(band) <= 4):
        return len(with_figures) < 2 or bands > 3
    # With rules only around the heading and the total, a line that starts afresh in every column is a row.
    return sum(map(_starts_afresh, cells)) < 2 and len(with_figures) < 2


def _are_stacked(cells: list[_Cells]) -> bool:
    """Tell whether figures stand over figures in several columns, as years do over amounts."""
    places = [at for line in cells for at, text in line.items() if is_figure(text)]
    return len(places) > len(set(places)) + 1


def _by_labels(group: list[int], cells: list[_Cells]) -> list[list[int]]:
    """Cut a row where a label and its value have another such pair under them."""
    groups: list[list[int]] = [[]]
    labels: set[int] = set()
    for number in group:
        line = cells[number]
        pairs = {at for at in line if at + 1 in line and not line[at + 1].endswith(":")}
        if any(not line[at][0].islower() for at in pairs & labels):
            groups.append([])
            labels = set()
        groups[-1].append(number)
        labels |= {at for at in pairs if line[at].endswith(":") and len(line[at + 1]) < 30}
    return groups


def _starts_afresh(line: _Cells) -> bool:
    return len(line) > 1 and 0 in line and not _in_lower_case(line)


def _starts_once(cells: list[_Cells]) -> bool:
    """Tell whether the first column's text could be one cell's, with no empty line in it."""
    return sum(0 in line and 0 not in above for above, line in pairwise([{}, *cells])) < 2


def _drawn_as_one(band: list[int], lines: list[Line], cells: list[_Cells]) -> set[int]:
    """Return the lines that go on with a row, as is plain where a table is drawn a whole cell at a time."""
    orders = [[piece.order for piece in lines[number]] for number in band]
    latest = list(accumulate(map(max, orders), max))
    earliest = list(accumulate(map(min, reversed(orders)), min))[::-1]
    cuts = [0, *(at for at in range(1, len(band)) if latest[at - 1] < earliest[at]), len(band)]
    found: set[int] = set()
    for start, end in pairwise(cuts):
        group = cells[band[start] : band[end - 1] + 1]
        if (
            end - start > 1
            and _starts_once(group)
            and sum(map(_starts_afresh, group)) < 2
            and sum(_has_values(list(line.values())) for line in group) < 2
            and not _are_stacked(group)
        ):
            found.update(band[start + 1 : end])
    return found


def _rows_by_spacing(
    band: list[int], lines: list[Line], cells: list[_Cells], heading: int, spanned: set[int]
) -> list[list[int]]:
    """Group lines into rows where no rule parts them. Two lines of figures are never one row."""
    drops = {number: _drop(lines, number) for number in band[1:]}
    between_rows = sorted(drops.values())[len(drops) * 4 // 5]
    furthest = max(1.7, min(2.3, 1.05 * between_rows))
    drawn_as_one = _drawn_as_one(band, lines, cells)
    groups = [[band[0]]]
    row = dict(cells[band[0]])
    for number, drop in drops.items():
        line = cells[number]
        has_values = _has_values(list(line.values()))
        if number in drawn_as_one:
            wraps = True
        elif (
            number + 1 in drawn_as_one
            or drop > (furthest if _in_lower_case(line) else 1.7)
            or (has_values and drop > 0.85 and _has_values(list(row.values())))
        ):
            wraps = False
        elif any(is_figure(text) and is_figure(row.get(at, "")) for at, text in line.items()):
            wraps = number < heading
        elif number < heading:
            wraps = len(line) != len(row) or _in_lower_case(line) or drop < 0.9 * between_rows or number - 1 in spanned
            wraps = wraps and (len(row) > 1 or number - 1 not in spanned)
        elif drop < 0.85:
            wraps = True
        elif number in spanned or number - 1 in spanned or any(is_figure(row.get(at, "")) for at in line):
            wraps = False
        else:
            is_close = drop < 0.87 * between_rows and number != heading
            starts_afresh = 0 in line and 0 in row and len(line) > 1 < len(row) and not line[0][0].islower()
            wraps = not starts_afresh and (
                (is_close and (line.keys() != row.keys() or _in_lower_case(line) or len(line) == 1))
                or (not has_values and number != heading and _hangs_under(line, row))
            )
        if wraps:
            groups[-1].append(number)
            row = line | row
        else:
            groups.append([number])
            row = dict(line)
    return groups


def _in_lower_case(line: _Cells) -> bool:
    return any(text[0].islower() for text in line.values())


def _hangs_under(line: _Cells, row: _Cells) -> bool:
    is_indented = min(line) > min(row) and max(line) < max(row) and _has_values(list(row.values()))
    return line.keys() < row.keys() and (is_indented or _in_lower_case(line))
