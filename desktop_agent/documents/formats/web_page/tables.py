"""This module converts HTML to Markdown in such a way that every value in a table stays under its own column."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bs4 import Tag
from markdownify import MarkdownConverter

from desktop_agent.documents.document import too_large
from desktop_agent.documents.formats.sheets.grid import markdown_table

# As in browsers.
_WIDEST_SPAN, _TALLEST_SPAN = 1000, 65534
_MOST_CELLS = 5_000_000
_LONGEST_VALUE = 500
_NUMBER = re.compile(r"\s*\+?(\d{1,9})")
# It stands for a break within a cell, where the source's own line breaks are mere spaces.
_BREAK = "\u2028"
_BLOCKS = {"br", "p", "div", "li", "dt", "dd", "hr", "center", "address", "section", "article", "blockquote"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
HIDING = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_WAS_A_TABLE = "data-was-a-table"
_GROUP_ORDER = {"thead": -1, "tfoot": 1}


class _Cell(NamedTuple):
    tag: Tag
    row: int
    columns: range


class TableConverter(MarkdownConverter):
    def __init__(self, root: Tag, **options: Any) -> None:
        """Place the cells of the tables below `root`, and turn the tables that are only layout into plain blocks."""
        super().__init__(**options)
        # These go by a tag's id, since tags are compared by their content.
        self._tables: dict[int, list[_Cell]] = {}
        self._texts: dict[int, str] = {}
        self._inner: list[str] = []
        self._moved = 0
        self._room = _MOST_CELLS
        for table in reversed(root.find_all("table")):
            cells = self._placed(table)
            if _is_layout(table, cells):
                for tag in (table, *(cell.tag for cell in cells)):
                    tag.name = "div"
                table[_WAS_A_TABLE] = "yes"
            else:
                self._tables[id(table)] = cells

    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        text: str = super().process_tag(node, parent_tags)  # type: ignore[misc]
        return f" {_BREAK} {text} {_BREAK} " if node.name in _BLOCKS and _in_cell(parent_tags or set()) else text

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "table" not in parent_tags:
            return f" {text} "
        self._texts[id(el)] = "\n".join(filter(None, (" ".join(line.split()) for line in text.split(_BREAK))))
        return ""

    convert_th = convert_td

    def convert_tr(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n{text}\n"

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Write a table below `text`, which is its caption and whatever else is in no cell."""
        rows = self._rows(self._tables[id(el)])
        if _in_cell(parent_tags) and len(rows) < 2:
            return f" {_BREAK} {text} {'; '.join(filter(None, rows[0])) if rows else ''} {_BREAK} "
        table = f"{text.strip()}\n\n{markdown_table(rows)}".strip()
        if _in_cell(parent_tags):
            # A cell in Markdown cannot hold a table.
            self._moved += 1
            self._inner.append(f"[Inner table {self._moved}]\n\n{table}")
            return f" [Inner table {self._moved}, below] "
        inner, self._inner = self._inner, []
        return "\n\n".join(["", table, *inner, ""])

    def _placed(self, table: Tag) -> list[_Cell]:
        cells, number = [], 0
        for rows in _row_groups(table):
            # The columns of each cell that reaches down from above, and the row that it ends before.
            above: list[tuple[range, int]] = []
            for row in rows:
                above = [each for each in above if each[1] > number]
                self._spend(len(above))
                covered, column = sorted((each[0] for each in above), key=lambda span: -span.start), 0
                for tag in row:
                    while covered and covered[-1].start <= column:
                        column = max(column, covered.pop().stop)
                    columns = range(column, column := column + (_span(tag, "colspan", _WIDEST_SPAN) or 1))
                    cells.append(_Cell(tag, number, columns))
                    if (down := _span(tag, "rowspan", _TALLEST_SPAN) or len(rows)) > 1:
                        above.append((columns, number + down))
                number += 1
        return cells

    def _rows(self, cells: list[_Cell]) -> list[list[str]]:
        """Leave out empty rows, and the columns in which no cell begins. A cell's text stands where it begins."""
        columns = sorted({cell.columns.start for cell in cells})
        rows: dict[int, dict[int, str]] = {}
        for cell in cells:
            if text := self._texts.pop(id(cell.tag), ""):
                rows.setdefault(cell.row, {})[cell.columns.start] = text
        self._spend(len(rows) * len(columns))
        return [[row.get(column, "") for column in columns] for row in rows.values()]

    def _spend(self, cells: int) -> None:
        self._room -= cells
        if self._room < 0:
            raise too_large(f"its tables are over the limit of {_MOST_CELLS:,} cells")


def _in_cell(parent_tags: set[str]) -> bool:
    return "table" in parent_tags and not parent_tags.isdisjoint(("td", "th"))


def _own_tags(table: Tag) -> Iterator[Tag]:
    """Yield the tags in a table in their order, without those of the tables in it."""
    waiting = table.contents[::-1]
    while waiting:
        if isinstance(tag := waiting.pop(), Tag) and tag.name != "table" and not tag.has_attr(_WAS_A_TABLE):
            yield tag
            waiting += tag.contents[::-1]


def _row_groups(table: Tag) -> list[list[list[Tag]]]:
    """Return the cells of each row, for the head, the bodies and the foot. No cell spans from one into the next."""
    groups: dict[tuple[int, int], list[list[Tag]]] = {}
    last, row = None, None
    for tag in _own_tags(table):
        if tag.name not in ("tr", "td", "th"):
            continue
        # Browsers start a row for a cell that is in none.
        if tag.name == "tr" or row is None or (tag.parent is not last and _group(tag) is tag.parent):
            group, last = _group(tag), tag.parent if tag.name != "tr" else tag
            groups.setdefault((_GROUP_ORDER.get(group.name, 0), id(group)), []).append(row := [])
        if tag.name != "tr":
            row.append(tag)
    _drop_stand_ins([row for rows in groups.values() for row in rows if row])
    return [groups[key] for key in sorted(groups, key=lambda key: key[0])]


def _drop_stand_ins(rows: list[list[Tag]]) -> None:
    """Remove hidden cells, which take up no column in a browser, unless they make up a whole column."""
    hidden = [
        [tag for tag in row if tag.has_attr("hidden") or HIDING.search(str(tag.get("style", "")))] for row in rows
    ]
    if len(set(map(len, hidden))) > 1:
        for row, tags in zip(rows, hidden, strict=True):
            gone = {id(tag.extract()) for tag in tags if not tag.find("table") and not _is_prose(tag)}
            row[:] = [tag for tag in row if id(tag) not in gone]


def _group(tag: Tag) -> Tag:
    return next(each for each in tag.parents if each.name in ("thead", "tbody", "tfoot", "table"))


def _span(cell: Tag, name: str, most: int) -> int:
    return min(int(found[1]), most) if (found := _NUMBER.match(str(cell.get(name, "")))) else 1


def _is_layout(table: Tag, cells: list[_Cell]) -> bool:
    """Tell whether a table only arranges a page, as most in e-mail do, so that its columns mean nothing."""
    filled = [cell for cell in cells if any(cell.tag.stripped_strings) or cell.tag.find("img", alt=bool)]
    rows: dict[int, list[Tag]] = {}
    for cell in filled:
        rows.setdefault(cell.row, []).append(cell.tag)
    is_headed = len(rows) > 1 and any(cell.tag.name == "th" for cell in filled)
    wide = [row for row in rows.values() if len(row) > 1]
    in_line = not filled or max(cell.columns.start for cell in filled) < min(cell.columns.stop for cell in filled)
    if table.find("table"):
        # A table around real ones is real only where it has a row of plain values itself.
        return len(wide) < 2 or not any(sum(not tag.find("table") for tag in row) > 1 for row in wide)
    if is_headed and wide:
        return False
    if in_line:
        return not is_headed or any(_is_prose(cell.tag) for cell in filled)
    return len(wide) < 2 and any(_is_prose(cell.tag) for cell in filled)


def _is_prose(cell: Tag) -> bool:
    return len(cell.get_text(strip=True)) > _LONGEST_VALUE or cell.find(["h1", "h2", "h3", "pre"]) is not None
