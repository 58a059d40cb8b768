"""This module carries out changes, which can add, join and remove paragraphs."""

from collections.abc import Sequence

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.package import Element
from .model import LEVEL, Change, Field, Paragraph, Piece, Text, remove


def apply(text: Text, changes: Sequence[Change]) -> None:
    """Make changes that do not overlap."""
    for change in changes:
        text.cut(change.start)
        text.cut(change.end)
    # Old text goes last, since new text finds its place by it.
    for change in sorted(changes, key=lambda each: (each.start, each.end), reverse=True):
        text.allow(text.pieces(change.start, change.end), removing=True)
        if change.text:
            _insert(text, change)
    emptied: dict[Element, None] = {}
    joined = []
    for change in sorted(changes, key=lambda each: each.start):
        first, *others = paragraphs = text.within(change.start, change.end)
        has_head, has_tail = bool(change.text) or change.start > first.start, change.end < paragraphs[-1].end
        gone = others[:-1] if has_tail else others
        if not has_head and (others or not has_tail):
            gone = [first, *gone]
        emptied |= dict.fromkeys(_holder(text, each) for each in gone)
        if others and has_head and has_tail:
            joined.append(first.element)
    for change in changes:
        for piece in (*text.pieces(change.start, change.end), *_emptied_links(text, change)):
            text.delete(piece)
    for element in emptied:
        text.drop(element)
    for element in joined:
        text.join(element)
    text.touched.update(each.part for change in changes for each in text.within(change.start, change.end))


def fields_changed(text: Text, change: Change) -> list[Field]:
    """List the fields, such as a page number, whose result the change would alter."""
    if change.end > change.start:
        fields = [each for piece in text.pieces(change.start, change.end) for each in piece.fields]
    else:
        before, after = _beside(text.at(change.start), change.start)
        fields = [each for each in before.fields if each in after.fields] if before and after else []
    return [each for each in fields if each.is_worked_out]


def field_refusal(field: Field) -> ToolError:
    advice = "Pass rows to fill it." if field.kind == "MERGEFIELD" else "Change only the words around it."
    return ToolError(
        f"It would change the text of the field {{{field.code.strip()[:80]}}}, which Office works out by itself and "
        f"would put back. {advice}",
        code="unsupported",
    )


def _emptied_links(text: Text, change: Change) -> list[Piece]:
    """List the marks of the links that lose all their words, and so go with them."""
    links = dict.fromkeys(each for piece in text.pieces(change.start, change.end) for each in piece.fields)
    kept = text.pieces(max(change.start - 1, 0), change.start + bool(change.text)) + text.pieces(
        change.end, change.end + 1
    )
    gone = [each for each in links if each.kind == "HYPERLINK" and not any(each in piece.fields for piece in kept)]
    return [Piece("", mark, None) for each in gone if each.last is not None for mark in each.marks]


def _holder(text: Text, paragraph: Paragraph) -> Element:
    """Return the element that has the paragraph's first words, which a new break may have changed."""
    return next(paragraph.pieces[0].node.iterancestors(text.paragraph_tag)) if paragraph.pieces else paragraph.element


def _beside(paragraph: Paragraph, offset: int) -> tuple[Piece | None, Piece | None]:
    before = next((each for each in paragraph.pieces if each.start < offset <= each.end), None)
    return before, next((each for each in paragraph.pieces if each.start <= offset < each.end), None)


def _insert(text: Text, change: Change) -> None:
    paragraph, spot, words = text.at(change.start), etree.Element("spot"), change.text
    if old := text.pieces(change.start, min(change.end, paragraph.end)):
        first = last = old[0]
        for piece in old[1:]:
            if piece.follows_object or piece.fields != first.fields:
                break
            last = piece
        text.put_spot(spot, paragraph, last, after=True)
        look = first.look
        if first.is_special and first.text != first.text.translate(LEVEL):
            is_raised = all(ord(each) in LEVEL for each in words)
            words, look = (words.translate(LEVEL), look) if is_raised else (words, paragraph.usual_look)
    else:
        look = _place_between(text, change, spot)
    lines = [words] if change.is_soft else words.split("\n")
    ends_paragraph = change.end == text.at(change.end).end
    for index, line in enumerate(lines):
        is_last = index == len(lines) - 1
        is_whole = (index > 0 or (change.start == paragraph.start and not old and not is_last)) and (
            not is_last or ends_paragraph
        )
        model = change.models[index] if is_whole and change.models else None
        text.write(spot, line, (model or paragraph).usual_look if is_whole and paragraph.pieces else look)
        holder = next(spot.iterancestors(text.paragraph_tag)) if is_last else text.split(spot)
        if holder is None:
            text.write(spot, "\n", look)
        elif model:
            text.restyle(holder, model.element)
    remove(spot)


def _place_between(text: Text, change: Change, spot: Element) -> Element:
    """Put the marker for text that replaces none, and return the look for it."""
    paragraph = text.at(change.start)
    before, after = _beside(paragraph, change.start)
    piece, other = (after, before) if after and (change.leads or not before) else (before, after)
    text.allow([piece] if piece else [], removing=False)
    text.put_spot(spot, paragraph, piece, after=piece is before)
    if not piece:
        return paragraph.element.find("{*}pPr/{*}rPr") if (end := _ending(paragraph)) is None else end
    # What is added beside a link or a field is no part of it.
    left = [each for each in piece.fields if each.kind != "FORMTEXT" and not (other and each in other.fields)]
    if left and (edge := left[0].last if piece is before else left[0].first) is not None:
        text.put_spot(spot, paragraph, Piece("", edge, None), after=piece is before)
    if piece is before and change.text[0].isspace():
        _pass_marks(spot)
        if after and after.text[0] == change.text[0] == " ":
            piece, other = after, before
    if not piece.is_special or (other and other.is_special and other.fields == piece.fields):
        return piece.look
    return other.look if other and not other.is_special else paragraph.usual_look


def _ending(paragraph: Paragraph) -> Element:
    return paragraph.element.find("{*}endParaRPr")


def _pass_marks(spot: Element) -> None:
    """Move on past the marks that belong to the word before, such as a footnote's."""
    marks = ("{*}footnoteReference", "{*}endnoteReference", "{*}commentReference", "{*}commentRangeEnd")
    while (following := spot.getnext()) is not None and following.find(".//{*}t") is None:
        if next(following.iter(*marks, "{*}bookmarkEnd", "{*}proofErr"), None) is None:
            return
        following.addnext(spot)
