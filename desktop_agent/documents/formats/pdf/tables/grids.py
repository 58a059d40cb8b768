"""This module finds the tables that have lines ruled between their columns."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from desktop_agent.documents.formats.pdf.drawing import NEAR, Rule, Rules
from desktop_agent.documents.formats.pdf.pieces import Line, Piece, flows, is_figure, lines_of
from .columns import Column, columns_of, placed_columns
from .rows import Table, heading_lines, table_of

# More than any table has, and few enough to compare each with those that it may touch.
_MOST_RULES = 3000


def ruled_tables(pieces: list[Piece], rules: Rules) -> Iterator[tuple[Table, list[Piece]]]:
    """Yield each table with the pieces that it is made of."""
    if len(rules.down) > _MOST_RULES or len(rules.across) > _MOST_RULES:
        return
    free = pieces
    for box, down in sorted(
        _frames(rules), key=lambda frame: (frame[0][2] - frame[0][0]) * (frame[0][3] - frame[0][1])
    ):
        left, bottom, right, top = box
        inside = [p for p in free if bottom < p.baseline + 0.3 * p.size < top and left < (p.left + p.right) / 2 < right]
        inner = [rule for rule in down if left + 2 * NEAR < rule.at < right - 2 * NEAR]
        for lines, walls in _stretches(lines_of(inside), inner):
            if table := _table(lines, walls, left, right, rules):
                used = [piece for line in lines for piece in line]
                taken = set(used)
                free = [piece for piece in free if piece not in taken]
                yield table, used


def _frames(rules: Rules) -> Iterator[tuple[tuple[float, float, float, float], list[Rule]]]:
    """Yield the bounds of each set of rules that touch, and its upright rules."""
    frames: list[tuple[set[Rule], list[Rule]]] = []
    for rule in rules.down:
        across = {
            other
            for other in rules.across_between(rule.start - NEAR, rule.end + NEAR)
            if other.start - 2 * NEAR <= rule.at <= other.end + 2 * NEAR
        }
        if across:
            down = [rule]
            for frame in [frame for frame in frames if not frame[0].isdisjoint(across)]:
                frames.remove(frame)
                across |= frame[0]
                down += frame[1]
            frames.append((across, down))
    for across, down in frames:
        left, right = min(rule.start for rule in across), max(rule.end for rule in across)
        yield (left, min(rule.start for rule in down), right, max(rule.end for rule in down)), sorted(down)


def _stretches(lines: list[Line], down: list[Rule]) -> Iterator[tuple[list[Line], list[list[float]]]]:
    """Yield the runs of lines that share upright rules, with the places of the rules that cross each line."""
    run: list[Line] = []
    walls: list[list[float]] = []
    shared: set[float] = set()
    waiting: list[Line] = []
    for line in lines:
        y = line[0].baseline + 0.3 * line[0].size
        crossing = [rule.at for rule in down if rule.start <= y <= rule.end]
        if not crossing:
            waiting.append(line)
            continue
        if run and (len(waiting) > 2 or shared.isdisjoint(crossing)):
            yield run, walls
            run, walls, shared = [], [], set()
        # A shaded heading often has no rules of its own between its cells.
        if run or (0 < len(waiting) <= 2 and len(waiting[0]) == len(crossing) + 1):
            run += waiting
            walls += [[] for _ in waiting]
        run.append(line)
        walls.append(crossing)
        shared.update(crossing)
        waiting = []
    if run and len(waiting) == 1 and len(waiting[0]) > 1:
        yield run + waiting, [*walls, []]
    elif run:
        yield run, walls


def _table(lines: list[Line], walls: list[list[float]], left: float, right: float, rules: Rules) -> Table | None:
    edges = [left, *sorted({x for crossing in walls for x in crossing}), right]
    ruled: list[list[Line]] = [[[] for _ in lines] for _ in edges[1:]]
    merged: list[tuple[int, Piece]] = []
    heading = heading_lines(lines)
    for number, (line, crossing) in enumerate(zip(lines, walls, strict=True)):
        for piece in line:
            # Text that is too long for its cell runs on to the right.
            x = min(piece.left + piece.size, (piece.left + piece.right) / 2)
            at = bisect_right(crossing, x)
            first = bisect_left(edges, crossing[at - 1]) if at else 0
            last = bisect_left(edges, crossing[at]) if at < len(crossing) else len(edges) - 1
            if last - first == 1:
                ruled[first][number].append(piece)
            elif sum(edges[first] < other.left < edges[last] for other in line) > 1:
                merged.append((bisect_right(edges, (piece.left + piece.right) / 2, 1, len(ruled)) - 1, piece))
            elif number < heading - 1 and crossing:
                # A heading over several columns belongs to each of them.
                merged += [(at, piece) for at in range(first, last)]
            elif is_figure(piece.text) and edges[last] - piece.right < piece.left - edges[first]:
                merged.append((last - 1, piece))
            else:
                merged.append((first, piece))
    columns: list[Column] = []
    for at, inside in enumerate(ruled):
        own = [piece for line in inside for piece in line]
        if (
            len(own) > 24
            and len(edges) <= 4
            and flows(own)
            and len(rules.across_between(own[-1].baseline, own[0].baseline)) < 2
        ):
            return None
        parts = [Column(edges[at], edges[at + 1], own)]
        # Some tables are ruled only between groups of columns.
        split = [line for line in inside if len(line) > 1]
        if len(split) > 1 and 3 * len(split) > sum(map(bool, inside)):
            found, spanned = placed_columns(inside, 0)
            if len(found) == len(columns_of(split)[0]) and len(spanned) < len(split):
                parts = found
        parts[0].pieces += [piece for place, piece in merged if place == at]
        if parts[0].pieces or edges[at + 1] - edges[at] > 1.5 * lines[0][0].size:
            columns += parts
    filled = sum(bool(column.pieces) for column in columns)
    # A chart's grid has few labels for its many lines.
    if filled < 2 or (len(lines) > 1 and all(len(line) == 1 for line in lines) and filled < len(columns)):
        return None
    return table_of(lines, columns, set(), rules)
