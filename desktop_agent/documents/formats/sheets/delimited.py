"""This module reads CSV and its relatives. Every field stays the text that it is."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from desktop_agent.core.base.wording import counted
from desktop_agent.documents.document import MOST_CHARACTERS, Document, Section, Span, text_of
from .grid import enough_lines, row_line

# Where two fit equally the earlier wins: commas turn up inside fields far more often than the others do.
_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_SAMPLE_CHARACTERS = 200_000
_SAMPLE_ROWS = 200
# An address or a remark in one field seldom has more lines than this.
_TALL_ROW = 10
_DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)


class _Table:
    def __init__(self, text: str) -> None:
        csv.field_size_limit(max(len(text) + 1, csv.field_size_limit()))
        declared = _DECLARED.match(text)
        self._text = "\n" + text[declared.end() :] if declared else text
        self.separator = declared[1] if declared else max(_SEPARATORS, key=self._fit)
        sample = self._sample(self.separator)
        self.width = _usual_width(sample)
        if self.width == 1:
            self.separator = ","
        # A title has one field, perhaps padded with empty ones.
        starts = (line for line, row in sample if sum(map(bool, row)) > 1 and len(row) * 2 > self.width)
        self.header_line = next(starts, sample[0][0] if sample else 1)

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        return _rows(self._text, self.separator)

    def _sample(self, separator: str) -> list[tuple[int, list[str]]]:
        return list(islice(_rows(self._text[:_SAMPLE_CHARACTERS], separator), _SAMPLE_ROWS))

    def _fit(self, separator: str) -> int:
        sample = self._sample(separator)
        width = _usual_width(sample)
        fitting = sum(len(row) == width for _, row in sample)
        return fitting if width > 1 and (fitting > 1 or len(sample) < 3) else 0


def separator_of(text: str) -> str:
    """Return the separator that a table declares or seems to use. The text must have plain line endings."""
    return _Table(text[:_SAMPLE_CHARACTERS]).separator


def read_table(content: bytes, charset: str, span: Span | None = None) -> Document:
    text, notes = text_of(content, charset)
    table, (first_line, characters) = _Table(text), span or (1, MOST_CHARACTERS)
    total = sum(1 for _ in table.rows())
    lines = (
        " ".join(filter(None, row)).replace("\n", " ") if line < table.header_line else row_line(row)
        for line, row in islice(table.rows(), first_line - 1, None)
    )
    section = Section("", "\n".join(enough_lines(lines, characters)), first_line=first_line, total_lines=total)
    return Document("table", (section,), notes if total else ("The table is empty.",))


def describe_table(content: bytes, charset: str = "") -> tuple[str, bool]:
    """Return sentences on a table's shape, and whether it is plain: commas, a header on line 1 and even rows."""
    table = _Table(text_of(content, charset)[0])
    count, uneven, first_uneven, tall = 0, 0, 0, 0
    for line, row in table.rows():
        if not tall and "".join(row).count("\n") >= _TALL_ROW:
            tall = line
        if line > table.header_line:
            count += 1
            if len(row) != table.width:
                uneven, first_uneven = uneven + 1, first_uneven or line
    said = (
        f"A table of {counted(table.width, 'column')}, separated by "
        f"{_SEPARATORS.get(table.separator, repr(table.separator))}. "
        f"It starts on line {table.header_line}, with {counted(count, 'row')} below that."
    )
    if uneven:
        said += f" The number of fields differs in {counted(uneven, 'row')}, first on line {first_uneven}."
    if tall:
        said += f" The row on line {tall} takes many lines. If a quotation mark was left open, there are more rows."
    return said, table.separator == "," and table.header_line == 1 and not (uneven or tall)


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that has anything in it, with the line that it starts on."""
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1
    for row in reader:
        if any(field.strip() for field in row):
            yield line, row
        line = reader.line_num + 1


def _usual_width(sample: list[tuple[int, list[str]]]) -> int:
    widths = Counter(len(row) for _, row in sample)
    # A short table can have more lines of title than rows.
    repeated = [width for width in widths if width > 1 and widths[width] * 4 >= len(sample)]
    return max(repeated or widths, key=lambda width: (widths[width], width), default=1)
