"""This module works out which lines of a Markdown file make a memory, and where a new one goes."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from desktop_agent.core.model.messages import well_formed

TITLE = "Memories"
_ITEM = re.compile(r" ?(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)")
_HEADING = re.compile(r"#{1,6}(?:\s+|$)")
_RULE = re.compile(r"(?:[-*_=] *){3,}")
# Control characters, direction overrides and tag characters could hide words from the person who checks a memory.
_HIDDEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff\U000e0000-\U000e007f]"
)
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]*m")


@dataclass(frozen=True)
class Memory:
    text: str
    # The heading that a person put it under, without which it may mean something else.
    heading: str = ""

    def __str__(self) -> str:
        return f"{self.heading}: {self.text}" if self.heading else self.text


def plain(text: str) -> str:
    """Return only what a reader would see of a text."""
    lines = _COLOUR_CODE.sub("", well_formed(text)).splitlines()
    return "\n".join(_HIDDEN.sub("", line).rstrip() for line in lines).strip()


def gist(text: str) -> str:
    """Return a form that is the same for texts that differ only in case, spacing or a final full stop."""
    return " ".join(unicodedata.normalize("NFKC", plain(text)).casefold().split()).rstrip(".。")


def as_item(text: str) -> str:
    return "- " + re.sub(r"\n(?=.)", "\n  ", text)


@dataclass
class Document:
    lines: list[str]
    codec: str = "utf-8"
    bom: bytes = b""
    ending: str = "\n"
    # The file's bytes, if reading them took a guess that writing would make final.
    original: bytes = b""

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)

    def places(self) -> Iterator[tuple[Memory, slice]]:
        """Yield each list item and paragraph as a memory, with its lines."""
        heading = lead_in = ""
        blocks = list(_blocks(self.lines))
        for (kind, text, place), following in zip(blocks, [*blocks[1:], None], strict=False):
            if kind == "heading":
                heading, lead_in = "" if text == TITLE else text.rstrip(":"), ""
            elif kind == "paragraph" and text.endswith(":") and following and following[0] == "item":
                lead_in = text.rstrip(":")
            elif text:
                lead_in = lead_in if kind == "item" else ""
                yield Memory(text, ": ".join(filter(None, (heading, lead_in)))[:200]), place

    def find(self, *memories: Memory) -> list[slice]:
        wanted = {gist(str(memory)) for memory in memories}
        return [place for memory, place in self.places() if gist(str(memory)) in wanted]

    def cut(self, places: list[slice]) -> None:
        for place in reversed(places):
            del self.lines[place]

    def append(self, text: str) -> None:
        item, before = as_item(text).split("\n"), self.lines
        gap = [] if before and (_ITEM.match(before[-1]) or before[-1].startswith("  ")) else [""]
        self.lines = [*before, *gap, *item]
        # Under a person's own heading it could take on another meaning.
        if not before or not self.find(Memory(text)):
            self.lines = [*before, "", f"# {TITLE}", "", *item]


def _blocks(lines: list[str]) -> Iterator[tuple[str, str, slice]]:
    """Yield the kind, text and lines of each heading, item and paragraph."""
    start = 0
    while start < len(lines):
        line, end = lines[start], start + 1
        if line.startswith("<!--"):
            end = _line_after(lines, start, "-->") or end
        elif line.startswith("```") and (closed := _line_after(lines, end, "```")):
            end = closed
            yield "paragraph", plain("\n".join(lines[start:end])), slice(start, end)
        elif mark := _HEADING.match(line):
            yield "heading", plain(line[mark.end() :]), slice(start, end)
        elif line.strip() and not _RULE.fullmatch(line.strip()):
            mark = _ITEM.match(line)
            end = _end_of_block(lines, start)
            rest = (re.sub(r"^(\t| {1,2})", "", line) for line in lines[start + 1 : end])
            text = plain("\n".join((line[mark.end() if mark else 0 :], *rest)))
            underlined = end < len(lines) and re.fullmatch(r"(={3,}|-{3,})\s*", lines[end])
            yield "item" if mark else "heading" if underlined else "paragraph", text, slice(start, end)
        start = end


def _line_after(lines: list[str], start: int, closing: str) -> int | None:
    """Find the line after the end of a comment or fence. The search is short, so an unclosed one swallows nothing."""
    return next((number + 1 for number in range(start, min(start + 200, len(lines))) if closing in lines[number]), None)


def _end_of_block(lines: list[str], start: int) -> int:
    """Find where a block ends. Indented lines belong to an item, and so does a line that an editor wrapped."""
    end, is_item = start + 1, bool(_ITEM.match(lines[start]))
    for number in range(end, len(lines)):
        line = lines[number]
        if not line.strip():
            continue
        if not (is_item and line.startswith(("  ", "\t"))):
            starts_another = _ITEM.match(line.lstrip()) or _HEADING.match(line) or _RULE.fullmatch(line.strip())
            if number > end or starts_another or line.startswith(("<!--", "```")):
                break
        end = number + 1
    return end
