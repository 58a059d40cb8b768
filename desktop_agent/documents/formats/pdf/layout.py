"""This module sorts a page's pieces into lines of text and tables."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .direction import RIGHT_TO_LEFT
from .drawing import Rules
from .pieces import BULLETS, LIST_MARK, Line, Piece, flows, is_figure, lines_of, parts_of
from .tables.columns import Column, placed_columns
from .tables.grids import ruled_tables
from .tables.rows import Table, heading_lines, joined, table_of

# These belong to the text on their right, however far that is.
_LEADING = frozenset("$€£¥₹−☐☒☑")
_TYPED_RULE = re.compile(r"[-=─━ ]{4,}")
_SENTENCE_END = re.compile(r" \S*[a-z][.?!]$")
# In sizes of the font.
_FURTHEST_ROW = 4.5


def laid_out(pieces: list[Piece], rules: Rules, earlier: Table | None) -> list[str | Table]:
    """Return the lines and tables in reading order. `earlier` is a table that this page may go on with."""
    if not rules.down and all(a.baseline - b.baseline > 0.45 * b.size for a, b in pairwise(pieces)):
        return [piece.text for piece in pieces]
    grids: dict[Piece, Table] = {}
    taken: set[Piece] = set()
    for table, used in ruled_tables(pieces, rules):
        grids[min(used, key=lambda piece: piece.order)] = table
        taken.update(used)
    blocks: list[str | Table] = []
    for part in parts_of([piece for piece in pieces if piece in grids or piece not in taken] if grids else pieces):
        lines = lines_of([piece for piece in part if piece not in grids] if grids else part)
        for table in sorted((grids[piece] for piece in part if piece in grids), key=lambda table: -table.top):
            above = [line for line in lines if line[0].baseline > table.top]
            blocks += [*_blocks(above, rules, earlier), table]
            lines = lines[len(above) :]
        blocks += _blocks(lines, rules, earlier)
    return blocks


def _blocks(lines: list[Line], rules: Rules, earlier: Table | None) -> Iterator[str | Table]:
    if max(map(len, lines), default=0) < 2:
        yield from [line[0].text for line in lines]
        return
    is_backwards = any(RIGHT_TO_LEFT.search(piece.text) for line in lines for piece in line)
    lines = [_tidied(line, is_backwards) if len(line) > 1 else line for line in lines]
    if any(len(line) > 1 for line in lines):
        lines = [line for line in lines if not all(_TYPED_RULE.fullmatch(piece.text) for piece in line)]
    start = 0
    while start < len(lines):
        if len(lines[start]) == 1:
            yield lines[start][0].text
            start += 1
            continue
        run = lines[start : _end_of_run(lines, start)]
        start += len(run)
        if len(run) == 1 and not earlier:
            yield joined(run[0])
            continue
        columns, spanned = placed_columns(run, heading_lines(run))
        if _are_blocks_of_text(columns, run):
            for column in sorted(columns, key=lambda column: min(piece.order for piece in column.pieces)):
                yield from map(joined, lines_of(column.pieces))
            continue
        table = table_of(run, columns, spanned, rules)
        # A page's number is no amount.
        has_figures = any(is_figure(piece.text) and (len(run[0]) > 2 or not piece.text.isdigit()) for piece in run[0])
        is_table = len(table.rows) > 1 and _is_table(columns, run)
        if is_table or (earlier and has_figures and len(columns) > 1 and table.go_on_from(earlier)):
            yield table
        else:
            yield from map(joined, run)


def _tidied(line: Line, is_backwards: bool) -> Line:
    """Join a sign to its amount, and the parts of a phrase that were drawn apart."""
    tidy = line[:1]
    for piece in line[1:]:
        last = tidy[-1]
        gap = (piece.left - last.right) / piece.size
        is_sign = last.text in _LEADING and (
            is_figure(piece.text) if last.text in "$€£¥₹" else gap < 1.5 and piece.text not in _LEADING
        )
        if piece.text == last.text and abs(piece.left - last.left) < 0.15 * piece.size:
            # Some programs make text bold by drawing it twice.
            continue
        is_next_sentence = 0 < gap < 1.5 and _SENTENCE_END.search(last.text) and piece.text[0].isupper()
        if is_sign or is_next_sentence or (-0.1 < gap < 0.35 and not (is_figure(last.text) or is_figure(piece.text))):
            last.take(piece)
        else:
            tidy.append(piece)
    if _is_list_item(tidy):
        tidy[0].take(tidy.pop())
    elif is_backwards and _is_foreign_item(tidy):
        text = f"{tidy[1].text} {tidy[0].text}"
        tidy[0].take(tidy.pop())
        tidy[0].text, tidy[0].spaces = text, []
    return tidy


def _is_foreign_item(line: Line) -> bool:
    """Tell whether this is an item of a right-to-left list that has only figures or Latin letters."""
    if len(line) != 2 or line[1].left - line[0].right > 2 * line[0].size:
        return False
    text, mark = line
    # A dash beside a figure may be its sign, or an empty cell.
    return mark.text in BULLETS or (bool(LIST_MARK.fullmatch(mark.text)) and not is_figure(text.text))


def _is_list_item(line: Line) -> bool:
    if len(line) != 2:
        return False
    mark, text = sorted(line, key=lambda piece: len(piece.text))
    starts = (mark is line[0]) != bool(RIGHT_TO_LEFT.search(text.text))
    return (
        starts
        and bool(LIST_MARK.fullmatch(mark.text))
        and not is_figure(text.text)
        and line[1].left - line[0].right < 4 * text.size
    )


def _end_of_run(lines: list[Line], start: int) -> int:
    """Return where the lines end that may be one table with the line at `start`."""
    last, closest = start, _FURTHEST_ROW
    for at in range(start + 1, len(lines)):
        line, known = lines[at], lines[last]
        drop = _drop(lines[at - 1], line)
        if last == start and max(piece.size for piece in known) > 1.5 * max(piece.size for piece in line):
            # That was a title.
            break
        if drop > _FURTHEST_ROW and not (
            drop < 2 * _FURTHEST_ROW and len(line) == len(known) > 2 and _agree(known, line)
        ):
            break
        if len(line) == 1:
            # One line may span the columns, as a subheading does, if the table goes on below it.
            resumes = (
                at + 1 < len(lines)
                and len(lines[at + 1]) > 2
                and (_agree(known, lines[at + 1]) or _heads(lines[start : last + 1], lines[at + 1]))
            )
            # Two pieces are little proof of a table: a running head has as many, and so has a line with a tag.
            is_prose = (
                len(known) == 2
                and line[0].left < known[1].left - line[0].size
                and (at - last > 3 or (last == start and drop > 2))
            )
            if (
                at - last > 12
                or (is_prose and not resumes)
                or ((drop > 2.5 * closest or not _agree(known, line)) and not resumes)
            ):
                break
            continue
        following = _drop(line, lines[at + 1]) if at + 1 < len(lines) else drop
        is_set_off = drop > 1.35 * min(closest, following) or at - last > 1
        is_astray = drop > 2 * closest and not all(
            any(a.left < b.right and b.left < a.right for b in known) for a in line
        )
        if (
            is_set_off
            and not (at - last == 2 and _heads(lines[start : last + 1], line))
            and (
                not (_agree(known, line) or any(_share_edges(each, line) for each in lines[max(start, at - 12) : at]))
                or (is_astray and len(line) == 2 == len(known))
                or _starts_a_table(lines[start : last + 1], line, drop / closest)
            )
        ):
            break
        last, closest = at, min(closest, max(drop, 1))
    end = last + 1
    # The last row's cells may wrap too.
    while (
        last > start
        and end < len(lines)
        and len(lines[end]) == 1
        and _drop(lines[end - 1], lines[end]) < min(1.5, 1.05 * closest)
        and _agree(lines[last], lines[end])
        and (
            lines[end][0].left > lines[last][0].right
            or lines[end][0].text[0].islower()
            or lines[end][0].order < lines[last][-1].order
        )
    ):
        end += 1
    return end


def _drop(above: Line, below: Line) -> float:
    return (above[0].baseline - below[0].baseline) / max(above[0].size, below[0].size)


def _agree(one: Line, other: Line) -> bool:
    """Tell whether no piece of either line stands over two of the other."""
    return not any(
        piece.left < a.right and b.left < piece.right
        for line, against in ((one, other), (other, one))
        for a, b in pairwise(against)
        for piece in line
    )


def _heads(above: list[Line], line: Line) -> bool:
    """Tell whether these are the crowded headings of a wide table, whose first row of figures is this line."""
    return (
        4 < len(above[-1]) <= len(line) < 2 * sum(is_figure(piece.text) for piece in line)
        and abs(above[-1][-1].right - line[-1].right) < 2 * line[-1].size
        and not any(is_figure(piece.text) for each in above for piece in each)
    )


def _share_edges(one: Line, other: Line) -> bool:
    shared = sum(any(min(abs(a.left - b.left), abs(a.right - b.right)) < 0.2 * a.size for b in other) for a in one)
    return shared >= 3 and shared >= min(len(one), len(other)) - 1


def _starts_a_table(above: list[Line], line: Line, distance: float) -> bool:
    if any(is_figure(piece.text) for piece in line):
        return False
    if len(above) > 1 and len(line) > max(map(len, above)):
        return True
    return (len(line) > 2 or distance > 1.35) and any(is_figure(piece.text) for piece in above[-1])


def _is_table(columns: list[Column], lines: list[Line]) -> bool:
    """Tell whether two columns or more have text of several lines, and are not words that line up by chance."""
    split = [line for line in lines if len(line) > 1]
    if len(split) < 2 or len(columns) < 2 or (len(columns) == 2 and len(columns[1].lines) < 0.4 * len(lines)):
        return False
    if all(any(b.left - a.right > 1.5 * b.size for a, b in pairwise(line)) for line in split[:3]):
        return sum(len(column.lines) > 1 for column in columns) >= 2
    return sum(_is_in_line(column) for column in columns) >= max(2, len(columns) / 2)


def _is_in_line(column: Column) -> bool:
    pieces = column.pieces
    for edges in ([p.left for p in pieces], [p.right for p in pieces], [(p.left + p.right) / 2 for p in pieces]):
        middle = sorted(edges)[len(edges) // 2]
        if sum(abs(edge - middle) < 0.25 * pieces[0].size for edge in edges) >= max(2, 0.6 * len(edges)):
            return True
    return False


def _are_blocks_of_text(columns: list[Column], lines: list[Line]) -> bool:
    """Tell whether these are columns of prose, or blocks that only stand side by side, as addresses do."""
    if len(columns) > 1 and all(flows(column.pieces) and len(column.lines) > 0.8 * len(lines) for column in columns):
        return True
    if len(columns) != 2 or any(column.has_figures() for column in columns):
        return False
    first, second = sorted(([piece.order for piece in column.pieces] for column in columns), key=min)
    has_labels = any(
        2 * sum(piece.text.endswith(":") for piece in column.pieces) > len(column.pieces) for column in columns
    )
    return max(first) < min(second) and columns[0].lines != columns[1].lines and not has_labels
