"""This module divides blocks among slides as the Markdown asks, before anything is measured."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from desktop_agent.documents.edit.writing.blocks import Block, Break, Chart, Paragraph, Picture, Source, Span, Table

_NOTES = re.compile(r"(?i)(?:speaker notes?|notes)[:：]\s*")
_LONGEST_SUBTITLE, _MOST_SUBTITLE_LINES = 220, 4


@dataclass
class Topic:
    """A topic is what one heading or rule starts. It takes as many slides as it needs."""

    title: Paragraph | None
    kind: Literal["title", "section", "content"] = "content"
    blocks: list[Paragraph | Table | Picture | Chart] = field(default_factory=list)
    notes: list[Paragraph] = field(default_factory=list)


def topics_of(source: Source) -> list[Topic]:
    topics, in_notes = [Topic(None)], False
    # Where rules divide the slides, lesser headings are subheadings.
    is_ruled = Break("rule") in source.blocks
    deepest = 1 if any(each.kind == "title" for each in source.paragraphs()) else 2
    following: list[Block | None] = [*source.blocks[1:], None]
    for block, after in zip(source.blocks, following, strict=True):
        topic = topics[-1]
        if isinstance(block, Break):
            topics.append(Topic(None))
            in_notes = False
        elif not isinstance(block, Paragraph):
            topic.blocks.append(block)
        elif block.kind in ("title", "heading"):
            is_subtitle = len(topics) == 1 and not topic.blocks and isinstance(after, Break)
            if topic.title and is_ruled and (is_subtitle or block.level > max(deepest, topic.title.level)):
                topic.blocks.append(replace(block, kind="subtitle" if is_subtitle else "heading", level=0))
            elif topic.title or topic.notes or any(not isinstance(each, Picture) for each in topic.blocks):
                topics.append(Topic(block))
            else:
                topic.title = block
            in_notes = False
        else:
            shown, notes = (None, block) if in_notes else _without_notes(block)
            if shown:
                topic.blocks += [span.picture for span in shown.spans if span.picture]
                topic.blocks += [replace(shown, spans=[span for span in shown.spans if span.text])] * bool(shown.text)
            if notes:
                topic.notes += [notes] * bool(notes.text)
                in_notes = True
    topics = [topic for topic in topics if topic.title or topic.blocks or topic.notes]
    for topic in topics:
        topic.kind = "section" if topic.title and not topic.blocks else "content"
    return _with_title_slide(topics[0]) + topics[1:] if topics else []


def _with_title_slide(first: Topic) -> list[Topic]:
    if not first.title:
        return [first]
    lines = [each for each in first.blocks if isinstance(each, Paragraph) and each.kind in ("text", "subtitle")]
    text = "\n".join(each.text for each in lines)
    if len(lines) == len(first.blocks) and len(text) <= _LONGEST_SUBTITLE and text.count("\n") < _MOST_SUBTITLE_LINES:
        return [replace(first, kind="title")]
    if first.title.kind != "title":
        return [first]
    lines = [each for each in lines if each.kind == "subtitle"]
    rest = [each for each in first.blocks if each not in lines]
    return [Topic(first.title, "title", [*lines]), replace(first, blocks=rest)]


def _without_notes(paragraph: Paragraph) -> tuple[Paragraph | None, Paragraph | None]:
    """Split a paragraph at a line that starts the speaker's notes."""
    if paragraph.kind != "code":
        first = [0] if paragraph.kind in ("text", "quote") else []
        for start in (*first, *(found.end() for found in re.finditer("\n", paragraph.text))):
            if found := _NOTES.match(paragraph.text, start):
                notes = replace(part_of(paragraph, found.end(), len(paragraph.text)), kind="text")
                return part_of(paragraph, 0, max(0, start - 1)), notes
    return paragraph, None


def part_of(paragraph: Paragraph, start: int, end: int) -> Paragraph:
    """Return the paragraph with only these of its characters."""
    spans: list[Span] = []
    at = 0
    for span in paragraph.spans:
        text = span.text[max(0, start - at) : max(0, end - at)]
        if text or (span.picture and start <= at <= end):
            spans.append(replace(span, text=text))
        at += len(span.text)
    return replace(paragraph, spans=spans)
