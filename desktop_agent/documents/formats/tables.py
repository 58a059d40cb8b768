"""This module writes out a text document's tables, which can hold other tables."""

from collections.abc import Iterable, Sequence

from .sheets.grid import markdown_table


class Tables:
    """A cell in Markdown cannot hold a table, so it holds a label, and the inner table follows the outer one."""

    def __init__(self) -> None:
        self._depth = self._count = 0
        self._inner: list[str] = []

    def written(self, rows: Iterable[Sequence[str]]) -> str:
        """`rows` must be lazy, since a table is known to be an inner one by being written while they are read."""
        if is_inner := self._depth > 0:
            self._count += 1
            self._inner.append("")
        label, place = f"[Inner table {self._count}]", len(self._inner) - 1
        self._depth += 1
        text = markdown_table(list(rows))
        self._depth -= 1
        if is_inner:
            self._inner[place] = f"{label}\n{text}"
            return label
        inner, self._inner = self._inner, []
        return "\n\n".join([text, *inner])
