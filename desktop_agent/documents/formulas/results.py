"""This module brings the results that a workbook has saved for its formulas up to date."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from desktop_agent.core.protocol.previews import CellChange
from desktop_agent.documents.pool import POOL
from desktop_agent.documents.render.libreoffice import run_libreoffice


@dataclass(frozen=True)
class Recalculated:
    # The workbook with fresh results saved, stale ones removed, and marked for Excel to calculate where needed.
    content: bytes
    # The formulas whose results changed, as the sheet shows them.
    changed: tuple[CellChange, ...]
    # Such as "Sheet!B4".
    uncalculated: tuple[str, ...]
    notes: tuple[str, ...]
    # How many more results changed than `changed` lists.
    unlisted: int = 0


def recalculate(
    content: bytes, name: str, touched: Sequence[tuple[str, str]] | None, stop: Event | None = None
) -> Recalculated:
    """Calculate the formulas that have no result, and those that the touched cells bear on. This blocks.

    `touched` has the sheet and the range of all that an edit wrote, moved, hid or removed. None means anything.
    """
    done = POOL.ask("formulas.job:recalculate", content, name, {"touched": touched}, stop)
    # LibreOffice sees only calls on plain numbers, and never the workbook.
    if done["questions"] and (
        answers := run_libreoffice(base64.b64decode(done["questions"]), ".xlsx", "xlsx", stop, recalculate=True)
    ):
        options = {"touched": touched, "answered": base64.b64encode(answers).decode()}
        done = POOL.ask("formulas.job:recalculate", content, name, options, stop)
    return Recalculated(
        base64.b64decode(done["content"]) or content,
        tuple(CellChange(*each) for each in done["changed"]),
        tuple(done["uncalculated"]),
        tuple(done["notes"]),
        done["unlisted"],
    )
