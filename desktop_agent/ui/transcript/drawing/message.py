"""This module draws a message of the user's, with what was attached to it."""

from collections.abc import Callable
from dataclasses import replace

from desktop_agent.core.protocol.events import Attachment
from desktop_agent.ui.chat.timeline import Said
from desktop_agent.ui.preview.receipt_words import symbol_of
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .pen import PADDING, PICTURE, SMALL, SMALL_LINK, Ink, Paragraph, Pen

_LONGEST = 3_000


def draw_message(pen: Pen, item: Said, link: Callable[[str, object], str]) -> None:
    panel = Paragraph().in_panel("accent_wash")
    shapes = iter([replace(panel, above=PADDING)])
    later = replace(panel, above=6)
    pictures = [each for each in item.attachments if _is_picture(each)]
    if pictures:
        pen.paragraph(next(shapes))
        for each in pictures:
            address = f"picture:{each.images[0]}"
            pen.picture(address, PICTURE.width(), link=link("attachment", each), tip=each.path or each.name)
    for each in (each for each in item.attachments if not _is_picture(each)):
        pen.paragraph(
            replace(
                next(shapes, later), symbol=("alert", "warning") if each.unread else (symbol_of(each.name), "muted")
            )
        )
        pen.write(
            " ".join(each.name.split()), replace(SMALL, tint="text"), link=link("attachment", each), tip=each.path
        )
        if each.summary:
            pen.write(f"  ·  {' '.join(phrase(each.summary).split())}", SMALL)
    if item.text.strip():
        pen.paragraph(next(shapes, later))
        long = len(item.text) > _LONGEST
        pen.write((item.text[:_LONGEST] + "…") if long and not item.unfolded else item.text, Ink())
        if long:
            pen.paragraph(replace(later, caption=True))
            whole = trn("Show all {n} character", "Show all {n} characters", len(item.text))
            label = tr("Show less") if item.unfolded else whole
            pen.write(label, SMALL_LINK, link=link("fold", item))
    pen.close_panel()


def _is_picture(attachment: Attachment) -> bool:
    return bool(attachment.images) and not attachment.name.lower().endswith(".pdf")
