from collections.abc import Callable
from dataclasses import replace

from desktop_agent.ui.chat.timeline import Changes
from desktop_agent.ui.preview.receipt_words import (
    CHANGE_LOOKS,
    INFERRED,
    can_overwrite,
    change_words,
    conflict_lines,
    name_of,
    set_aside_lines,
    undone_words,
)
from desktop_agent.ui_kit.style.tokens import Type
from desktop_agent.ui_kit.text.language import is_mirrored, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .pen import END_OF_DIRECTION, LEFT_TO_RIGHT, SMALL, SMALL_LINK, Ink, Paragraph, Pen

_ROWS = 4


def draw_receipt(pen: Pen, item: Changes, link: Callable[[str, object], str]) -> None:
    tally, panel = item.tally, replace(Paragraph().in_panel("panel"), below=5, direction="window")
    pen.paragraph(panel)
    pen.write(phrase(tally.headline), Ink(scale=1, bold=True))
    if standing := undone_words(tally):
        pen.write(f"  ·  {standing}", Ink("muted", scale=1))
    for change in tally.first[:_ROWS]:
        undone, about = change.state == "undone", (item, change)
        pen.paragraph(replace(panel, symbol=CHANGE_LOOKS[change.kind]))
        tip = change_words(change) + (f"\n{INFERRED}" if change.inferred else "")
        name = f"{LEFT_TO_RIGHT}{name_of(change)}{END_OF_DIRECTION}" if is_mirrored() else name_of(change)
        pen.write(name, replace(SMALL, tint="text", struck=undone), link=link("review", about), tip=tip)
        if change.state == "lost":
            pen.write("  " + tr("cannot be undone"), replace(SMALL, tint="warning"))
        offers = {
            "review": tr("Diff") if change.kind != "moved" and not change.folder else "",
            "open": tr("Open") if (change.kind, undone) not in (("deleted", False), ("created", True)) else "",
            "reveal": tr("Show in folder"),
        }
        for name, label in offers.items():
            if label:
                pen.write("  ·  ", SMALL)
                pen.write(label.replace(" ", "\u00a0"), SMALL_LINK, link=link(name, about))
    if (more := tally.total - _ROWS) > 0:
        pen.paragraph(panel)
        pen.write(trn("and {n} more", "and {n} more", more), SMALL)
    whereabouts = set_aside_lines(item.restored)
    for line in whereabouts:
        pen.paragraph(replace(panel, symbol=("trash", "muted")))
        pen.write(line, replace(SMALL, tint="text"))
    if tally.inferred and not whereabouts:
        pen.paragraph(panel)
        pen.write(INFERRED, replace(SMALL, scale=Type.CAPTION))
    for line in conflict_lines(item.restored):
        pen.paragraph(panel)
        pen.write(line, replace(SMALL, tint="warning"))

    pen.paragraph(replace(panel, above=14))
    buttons = {
        "undo": tr("Undo") if tally.can_undo else "",
        "redo": tr("Redo") if tally.can_redo else "",
        "overwrite": tr("Replace my changes too") if can_overwrite(item.restored) else "",
        "review": tr("Review…"),
    }
    for name, label in buttons.items():
        if label:
            pen.button(label, link(name, (item, None)))
    pen.close_panel()
