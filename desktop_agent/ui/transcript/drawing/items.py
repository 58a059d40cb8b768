"""This module draws each item of the timeline, and lets a streaming one grow without being drawn again."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from PySide6.QtGui import QTextCursor

from desktop_agent.core.model.money import Cost
from desktop_agent.ui.chat.timeline import (
    Answer,
    Aside,
    Changes,
    Exchange,
    Footer,
    Item,
    Notice,
    Said,
    Sources,
    Steps,
    Thought,
)
from desktop_agent.ui_kit.style.tokens import Type
from desktop_agent.ui_kit.text.language import is_mirrored, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import spent, tokens
from .markdown import MarkdownWriter
from .message import draw_message
from .parsing import references_in
from .pen import PADDING, SMALL, SMALL_LINK, Ink, Paragraph, Pen
from .pictures import IN_RECEIPT, IN_REPLY, Pictures
from .pieces import Seam, next_piece
from .receipt import draw_receipt
from .sources import draw_sources
from .steps import draw_exchange, draw_steps

# A remainder of this many characters is drawn even when time is up.
_REMNANT = 250
# A finished answer that is shorter is drawn at one go, so that a chat opens complete.
_LONG_ANSWER = 12_000
# A table's cell takes as long to draw as this many characters.
_CELL = 50


@dataclass(eq=False)
class Drawn:
    """This is an item's stretch of the document. It starts with a paragraph break, so it can be cut out whole."""

    item: Item
    version: int = -1
    length: int = 0
    links: dict[str, Callable[[], object]] = field(default_factory=dict)
    # For an answer: how much of its text was drawn, and how much of the text and of the stretch is final.
    text_drawn: int = 0
    text_final: int = 0
    length_final: int = 0
    links_final: int = 0
    live: bool = False
    seam: Seam = field(default_factory=Seam)
    code: list[str] = field(default_factory=list)
    references: dict[str, Any] | None = None

    @property
    def stale(self) -> bool:
        item = self.item
        grown = isinstance(item, Answer) and (len(item.text), item.live) != (self.text_drawn, self.live)
        return grown or self.version != item.version

    @property
    def behind(self) -> bool:
        """Tell whether this is a finished answer of which only the start is drawn so far."""
        return self.stale and isinstance(self.item, Answer) and not (self.item.live or self.live)

    def reset(self, version: int = -1) -> None:
        vars(self).update(vars(Drawn(self.item, version)))

    def take_over(self, item: Item) -> None:
        """Stand for an item of another timeline. Only an answer can stay as drawn: the others' links name the item."""
        old, self.item = self.item, item
        if isinstance(old, Said | Sources | Steps | Thought) and isinstance(item, type(old)):
            item.unfolded = old.unfolded
        same = type(old) is Answer and type(item) is Answer and old.text == item.text and old.version == self.version
        self.version = item.version if same else -1

    def link(self, action: Callable[[], object]) -> str:
        # The model cannot forge one of these: its links are only ever http(s) or mailto.
        address = f"app:{id(self)}.{len(self.links)}"
        self.links[address] = action
        return address


class ItemDrawer:
    def __init__(self, act: Callable[[str, object], None], pictures: Pictures) -> None:
        """Keep `act`, which is called with the name of each link that the user clicks and what it is about."""
        self._act = act
        self._pictures = pictures
        self.zoom = 1.0

    def update(self, drawn: Drawn, cursor: QTextCursor, start: int, deadline: float = math.inf) -> None:
        """Bring an item's drawing up to date. Past `deadline`, leave the rest of a long answer to the next call."""
        item, pen = drawn.item, Pen(cursor, self.zoom)
        if drawn.version != item.version:
            if isinstance(item, Changes) and drawn.version >= 0:
                self._pictures.forget(drawn)
            erase(cursor, start, drawn.length)
            drawn.reset(item.version)
            self._draw(drawn, pen)
            drawn.length = drawn.length_final = cursor.position() - start
            drawn.links_final = len(drawn.links)
        if isinstance(item, Answer):
            hurried = item.live or drawn.live or len(item.text) + _CELL * item.text.count("|") > _LONG_ANSWER
            folded = isinstance(item, Thought) and not item.unfolded
            if folded or self._grow(drawn, item, pen, start, deadline if hurried else math.inf):
                drawn.text_drawn, drawn.live = len(item.text), item.live
            else:
                drawn.live |= item.live

    def _draw(self, drawn: Drawn, pen: Pen) -> None:
        match item := drawn.item:
            case Said():
                draw_message(pen, item, partial(self._link, drawn))
            case Sources():
                draw_sources(pen, item, partial(self._link, drawn))
            case Thought():
                symbol = ("down" if item.unfolded else "left" if is_mirrored() else "right", "muted")
                pen.paragraph(Paragraph(indent=1, below=6, symbol=symbol, caption=True))
                label = tr("Thinking…") if item.live else tr("Reasoning")
                pen.write(label, SMALL, link=self._link(drawn, "fold", item))
            case Steps():
                draw_steps(pen, item, partial(self._link, drawn))
            case Exchange():
                draw_exchange(pen, item)
            case Notice(tone="muted"):
                pen.paragraph(Paragraph(direction="window"))
                pen.write(phrase(item.text), replace(SMALL, italic=True))
            case Notice():
                pen.paragraph(replace(Paragraph().in_panel(f"{item.tone}_wash"), above=PADDING))
                pen.write(phrase(item.text), Ink(scale=1))
                pen.close_panel()
            case Aside():
                pen.paragraph(Paragraph(indent=1, below=8, symbol=(item.symbol, "muted")))
                pen.write(" ".join(item.text.split()), SMALL)
                if item.link:
                    pen.write("  ·  ", SMALL)
                    pen.write(item.link, SMALL_LINK, link=self._link(drawn, item.action, None))
            case Changes():
                draw_receipt(pen, item, partial(self._link, drawn), partial(self._pictures.get, drawn, IN_RECEIPT))
            case Footer(steps=steps):
                pen.paragraph(Paragraph(direction="window"))
                count = trn("{n} request to the model", "{n} requests to the model", len(steps))
                detail = "\n".join((count, tr("Tokens: {tokens}", tokens=tokens(item.usage)), spent(item.cost)))
                pen.write(_cost_words(item.cost), Ink("muted", scale=Type.CAPTION), tip=detail)

    def _link(self, drawn: Drawn, name: str, about: object) -> str:
        return drawn.link(lambda: self._act(name, about))

    def _grow(self, drawn: Drawn, item: Answer, pen: Pen, start: int, deadline: float) -> bool:
        """Draw an answer's new text, replacing only its last piece. Return False if time ran out."""
        erase(pen.cursor, start + drawn.length_final, drawn.length - drawn.length_final)
        # A link keeps its address when it is drawn again, or a click during the stream would miss.
        while len(drawn.links) > drawn.links_final:
            drawn.links.popitem()
        shape, ink = (Paragraph(indent=1, bars=(0,)), SMALL) if isinstance(item, Thought) else (Paragraph(), Ink())
        if drawn.references is None:
            drawn.references = references_in(item.text)
        picture = partial(self._pictures.get, drawn, IN_REPLY)
        while True:
            piece = next_piece(item.text, drawn.text_final, drawn.seam, drawn.references)
            writer = MarkdownWriter(pen, partial(self._link, drawn), picture, drawn.code, drawn.seam)
            writer.piece(piece, shape, ink, growing=item.live and piece.length is None)
            drawn.length = pen.cursor.position() - start
            if piece.length is None:
                return True
            drawn.text_final, drawn.length_final = drawn.text_final + piece.length, drawn.length
            drawn.seam, drawn.code, drawn.links_final = piece.seam or Seam(), writer.code, len(drawn.links)
            if time.perf_counter() > deadline and len(item.text) - drawn.text_final > _REMNANT:
                drawn.text_drawn = drawn.text_final
                return False


def _cost_words(cost: Cost) -> str:
    if not cost.dollars:
        return tr("Cost unknown") if cost.unpriced else tr("No cost")
    amount = f"${max(cost.dollars, 0.01):,.2f}"
    if cost.unpriced:
        return tr("Cost at least {amount}", amount=amount) if cost.dollars >= 0.01 else tr("Cost unknown")
    if cost.dollars < 0.01:
        return tr("Cost less than {amount}", amount=amount)
    return tr("Cost about {amount}", amount=amount) if cost.estimated else tr("Cost {amount}", amount=amount)


def erase(cursor: QTextCursor, start: int, length: int) -> None:
    cursor.setPosition(start)
    cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
    cursor.removeSelectedText()
