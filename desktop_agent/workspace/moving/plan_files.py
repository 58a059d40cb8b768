"""This module reads the lists of paths that scripts leave in the scratch folder."""

import csv
import io
import json
from typing import Any

from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.paths.file_errors import explaining_errors, missing
from desktop_agent.workspace.paths.judging import SCRATCH, Places, judge
from desktop_agent.workspace.paths.overlay import Overlay
from desktop_agent.workspace.text.encoding import decode
from .copying import open_source
from .patterns import MOST_FILES, too_many

_LARGEST = 20_000_000


def read_plan(name: str, columns: tuple[str, ...], batch: Batch, places: Places) -> list[tuple[str, ...]]:
    """Return the rows of a JSON or CSV file, each with these columns."""
    file = judge(name, batch, places)
    if not file.bounds.is_scratch(file.path) or file.read_concerns:
        raise ToolError(f"plan must be a file in the scratch folder, such as {SCRATCH}/plan.json.", code="invalid_path")
    with explaining_errors(file):
        if not (found := Overlay.of(batch).at(file.path)):
            raise missing(file)
        with open_source(file, found) as opened:
            content = opened.read(_LARGEST + 1)
    if len(content) > _LARGEST:
        raise too_many()
    text = decode(content, file.shown).text
    shape = f"It must be a JSON list of objects, or CSV, with {' and '.join(columns)}."
    try:
        rows = json.loads(text) if file.path.suffix.lower() == ".json" else _csv_rows(text, columns)
    except (ValueError, csv.Error, RecursionError) as error:
        raise ToolError(f"{file.shown} cannot be read: {error}. {shape}", code="invalid_arguments") from None
    if isinstance(rows, dict) and len(rows) == 1:
        (rows,) = rows.values()
    if not isinstance(rows, list) or not rows:
        raise ToolError(f"{file.shown} lists nothing. {shape}", code="invalid_arguments")
    if len(rows) > MOST_FILES:
        raise too_many()
    listed = [_cells(row, columns) for row in rows]
    if () in listed:
        raise ToolError(f"Entry {listed.index(()) + 1} of {file.shown} is wrong. {shape}", code="invalid_arguments")
    return listed


def _csv_rows(text: str, columns: tuple[str, ...]) -> list[Any]:
    rows = [row for row in csv.reader(io.StringIO(text, newline=""), strict=True) if row]
    heading = [cell.strip().lower() for cell in rows[0]] if rows else []
    if not set(columns) <= set(heading):
        return rows
    return [dict(zip(heading, row, strict=True)) for row in rows[1:]]


def _cells(row: object, columns: tuple[str, ...]) -> tuple[str, ...]:
    cells = [row.get(column) for column in columns] if isinstance(row, dict) else row if type(row) is list else [row]
    texts = tuple(cell for cell in cells if isinstance(cell, str) and cell)
    return texts if len(texts) == len(cells) == len(columns) else ()
