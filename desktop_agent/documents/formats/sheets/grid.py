"""This module writes rows of cells as text, one line for each row."""

from collections.abc import Iterable, Sequence


def enough_lines(lines: Iterable[str], characters: int) -> list[str]:
    """Take lines until their text is longer than `characters`, or there are no more."""
    taken = []
    for line in lines:
        taken.append(line)
        if (characters := characters - len(line) - 1) < -1:
            break
    return taken


def row_line(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|").replace("\n", "<br>") for cell in cells) + " |"


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    width = max(map(len, rows), default=0)
    lines = [row_line([*row, *[""] * (width - len(row))]) for row in rows]
    return "\n".join([*lines[:1], row_line(["---"] * width), *lines[1:]]) if width else ""


def column_name(index: int) -> str:
    """Return a column's letters, where 0 is A."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def cell_name(row: int, column: int) -> str:
    """Return a name such as B3, where both numbers count from 0."""
    return f"{column_name(column)}{row + 1}"


def area_name(top: int, bottom: int, left: int, right: int) -> str:
    return f"{cell_name(top, left)}:{cell_name(bottom, right)}"
