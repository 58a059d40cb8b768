"""This module draws a receipt. It leads with the files that were made or changed, and keeps Undo quiet."""

from collections.abc import Callable
from dataclasses import replace

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.ui.chat.timeline import Changes
from desktop_agent.ui.preview.receipt_words import (
    MAY_BE_YOURS,
    can_overwrite,
    change_words,
    conflict_lines,
    look_of,
    other_lines,
    results_first,
    set_aside_lines,
    symbol_of,
    undone_words,
)
from desktop_agent.ui_kit.text.language import isolated, left_to_right, tr, trn
from .pen import SMALL, SMALL_LINK, Ink, Paragraph, Pen
from .pictures import Picture

_RESULTS = 4
_DELETIONS = 2
_Link = Callable[[str, object], str]


def draw_receipt(pen: Pen, item: Changes, link: _Link, picture: Callable[[str], Picture | None]) -> None:
    tally, panel = item.tally, replace(Paragraph().in_panel("panel"), below=6, direction="window")
    changes = sorted(tally.first, key=results_first)
    files = [change for change in changes if not change.folder]
    results = [change for change in files if change.kind in ("created", "changed")][:_RESULTS]
    deleted = [change for change in files if change.kind == "deleted" and tally.files["deleted"] <= _DELETIONS]
    if standing := undone_words(tally):
        pen.paragraph(replace(panel, symbol=("undo", "muted")))
        pen.write(standing, Ink(scale=1, bold=True))
    for change in (*results, *deleted):
        _draw_file(pen, item, change, panel, link, with_open=len(results) > 1)
        pictured = symbol_of(change.path) == "picture" and _is_there(change)
        if pictured and (found := picture(str(item.place_of(change)))):
            pen.paragraph(replace(panel, below=8))
            pen.picture(found.address, found.width, link=link("preview", (item, change)), tip=change.path)
    # The lines below count all that is not named above.
    named_undone = sum(change.state == "undone" for change in (*results, *deleted))
    rest_is_undone = tally.states.get("undone", 0) - named_undone == tally.total - len(results) - len(deleted)
    for symbol, words in other_lines(tally, (*results, *deleted)):
        pen.paragraph(replace(panel, symbol=(symbol, "muted")))
        ink = Ink(
            scale=1, bold=not (results or standing), struck=rest_is_undone or (tally.can_redo and not tally.can_undo)
        )
        pen.write(words, ink, link=link("review", (item, None)))
    unnamed_losses = tally.states.get("lost", 0) - sum(change.state == "lost" for change in (*results, *deleted))
    losses = [trn("{n} change cannot be undone.", "{n} changes cannot be undone.", unnamed_losses)]
    for line in set_aside_lines(item.restored):
        pen.paragraph(replace(panel, symbol=("trash", "muted")))
        pen.write(line, replace(SMALL, tint="text"))
    for line in (*(losses if unnamed_losses else ()), *conflict_lines(item.restored)):
        pen.paragraph(panel)
        pen.write(line, replace(SMALL, tint="warning"))
    _draw_actions(pen, item, changes, results, panel, link)
    pen.close_panel()


def _draw_file(pen: Pen, item: Changes, change: Change, panel: Paragraph, link: _Link, *, with_open: bool) -> None:
    folder, _, name = printable(change.path).rpartition("/")
    undone, about = change.state == "undone", (item, change)
    pen.paragraph(replace(panel, symbol=look_of(change)))
    ink = Ink(scale=1, bold=change.kind != "deleted" and not undone, struck=undone)
    pen.write(left_to_right(name), ink, link=link("preview", about), tip=printable(change.path))
    words = change_words(replace(change, state="applied") if undone else change)
    pen.write(f"  ·  {words}", replace(SMALL, tint="warning") if change.state == "lost" else SMALL)
    if folder:
        pen.write("  ·  " + tr("in {folder}", folder=isolated(folder)), SMALL)
    if with_open and _is_there(change):
        pen.write("  ·  ", SMALL)
        pen.write(tr("Open"), SMALL_LINK, link=link("open", about))


def _draw_actions(
    pen: Pen, item: Changes, changes: list[Change], results: list[Change], panel: Paragraph, link: _Link
) -> None:
    tally, whole = item.tally, (item, None)
    there = next(filter(_is_there, changes), None)
    if can_overwrite(item.restored):
        pen.paragraph(replace(panel, above=14, below=10))
        pen.button(tr("Replace my changes too"), link("overwrite", whole))
    pen.paragraph(replace(panel, above=14 if there else 4))
    if there:
        if results == [there]:
            pen.button(tr("Open"), link("open", (item, there)))
        pen.button(tr("Show in folder"), link("reveal", (item, there)))
        pen.write(" ", SMALL)
    pen.write(tr("Review…"), SMALL_LINK, link=link("review", whole))
    for name, label, possible in (("undo", tr("Undo"), tally.can_undo), ("redo", tr("Redo"), tally.can_redo)):
        if possible:
            pen.write("  ·  ", SMALL)
            pen.write(label, SMALL, link=link(name, whole), tip=MAY_BE_YOURS if tally.inferred else "")


def _is_there(change: Change) -> bool:
    return (change.kind, change.state == "undone") not in (("deleted", False), ("created", True))
