"""This module reads Markdown as a flat list of blocks, and refuses what would otherwise be lost on the way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count, pairwise
from typing import Literal, TypeAlias
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.values import storable
from .languages import is_wide, runs_leftward

MOST_LEVELS, MOST_COLUMNS, MOST_CELLS = 9, 63, 50_000
_SETTING = r"(?i:title|subtitle|author|date|lang|language|paper|header|footer)"
_SETTINGS = re.compile(rf"\s*---[ \t]*\n((?:{_SETTING}:.*\n)+)---[ \t]*(?:\n|$)")
_AMOUNT = re.compile(r"[(+−–-]?\s?(?:[A-Z]{0,3}[^\w\s]?\s?)?[+−-]?\d[\d.,'’\s]*(?:[^\d\s]{1,4}\s?[^\w\s]?)?\)?")
_WIDTH = re.compile(r"\{\s*width=\"?([1-9]\d{0,3}(?:\.\d+)?)(%|cm|mm|in|px)\"?\s*\}")
# Any other kind of address could start a program, or sign in to another computer.
_FOLLOWABLE = re.compile(r"(?i)https?://|mailto:|tel:|#|[\w.][^:]*$")
# Such stars multiply or mask, and dropping them would turn 5*3 into 53.
_NO_EMPHASIS = re.compile(r"\d\*+\d|[A-Za-z\d]\*[A-Za-z\d]|[\d)%]\*[\d($€£]")
_ALIGNMENTS = {"text-align:right": "right", "text-align:center": "center", "text-align:left": "start"}


@dataclass(frozen=True)
class Picture:
    name: str
    description: str
    caption: str
    width: tuple[float, str] | None = None


@dataclass(frozen=True)
class Span:
    text: str = ""
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    link: str = ""
    picture: Picture | None = None


@dataclass
class Paragraph:
    kind: Literal["title", "subtitle", "heading", "text", "quote", "code", "bullet", "number", "task", "caption"]
    spans: list[Span]
    # A heading's rank, or how many lists it is in.
    level: int = 0
    # Which list it is an item of, and the number that the list starts at.
    series: tuple[int, int] = (0, 1)
    number: int = 0
    leftward: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass
class Table:
    rows: list[list[Paragraph]]
    # For each column: "start", "center" or "right".
    alignments: list[str]
    has_header: bool
    leftward: bool

    @property
    def has_total(self) -> bool:
        spans = [span for cell in self.rows[-1] for span in cell.spans if span.text.strip()]
        return len(self.rows) > 2 and bool(spans) and all(span.bold for span in spans)


@dataclass
class Chart:
    kind: str
    caption: str
    table: Table


@dataclass
class Break:
    kind: Literal["rule", "page"]


Block: TypeAlias = Paragraph | Table | Picture | Chart | Break


@dataclass
class Source:
    settings: dict[str, str]
    blocks: list[Block] = field(default_factory=list)
    leftward: bool = False
    # The file's name, which is its title if it has no heading.
    name: str = ""

    def paragraphs(self) -> Iterator[Paragraph]:
        for block in self.blocks:
            if isinstance(block, Paragraph):
                yield block
            elif isinstance(block, Table | Chart):
                yield from (cell for row in (block.table if isinstance(block, Chart) else block).rows for cell in row)

    def pictures(self) -> list[Picture]:
        within = [span.picture for each in self.paragraphs() for span in each.spans if span.picture]
        return [block for block in self.blocks if isinstance(block, Picture)] + within

    def text(self) -> str:
        beside = [self.settings.get("header", ""), self.settings.get("footer", "")]
        beside += [each.caption for each in self.pictures()]
        beside += [block.caption for block in self.blocks if isinstance(block, Chart)]
        return "\n".join([*(each.text for each in self.paragraphs()), *beside])

    def title(self) -> str:
        return next((each.text for each in self.paragraphs() if each.kind in ("title", "heading")), self.name)

    def plain(self, kind: Literal["caption", "text"], text: str) -> Paragraph:
        return Paragraph(kind, [Span(text)], leftward=runs_leftward(text, self.leftward))


def read(markdown: str, for_slides: bool) -> Source:
    markdown = re.sub(r"\r\n?", "\n", storable(markdown, "The text")).removeprefix("\ufeff")
    source = Source({})
    if found := _SETTINGS.match(markdown):
        pairs = (line.split(":", 1) for line in found[1].rstrip("\n").split("\n"))
        source.settings = {key.lower(): re.sub(r"^([\"'])(.*)\1$", r"\2", value.strip()) for key, value in pairs}
        markdown = "\n" * found[0].count("\n") + markdown[found.end() :]
    source.blocks = [*_Reader(for_slides).blocks(markdown)]
    _give_title(source)
    if not any(not isinstance(block, Break) for block in source.blocks):
        raise ToolError("There is nothing to write. Give the whole text as `markdown`.", code="invalid_arguments")
    if sum(sum(map(len, block.rows)) for block in source.blocks if isinstance(block, Table)) > MOST_CELLS:
        raise ToolError(f"Tables can have {MOST_CELLS:,} cells in all. Use edit_workbook.", code="too_large")
    source.leftward = runs_leftward("\n".join(each.text for each in source.paragraphs() if each.kind != "code"), None)
    _give_directions(source)
    return source


def _give_title(source: Source) -> None:
    """Make a title of the settings, or of an opening heading that is the only one of its rank."""
    headings = [each for each in source.paragraphs() if each.kind == "heading"]
    first = next((block for block in source.blocks if not isinstance(block, Picture | Break)), None)
    title, at = source.settings.get("title", ""), 0
    opens = bool(headings) and first is headings[0] and headings[0].level == 1
    if opens and (headings[0].text == title if title else all(each.level > 1 for each in headings[1:])):
        headings[0].kind, at = "title", source.blocks.index(headings[0]) + 1
        del headings[0]
    elif title:
        source.blocks.insert(0, Paragraph("title", [Span(title)], 1))
        at = 1
    if at and all(each.level > 1 for each in headings):
        for each in headings:
            each.level -= 1
    byline = " · ".join(filter(None, map(source.settings.get, ("author", "date"))))
    if lines := "\n".join(filter(None, (source.settings.get("subtitle"), byline))):
        source.blocks.insert(at, Paragraph("subtitle", [Span(lines)]))


def _give_directions(source: Source) -> None:
    lists: dict[int, list[Paragraph]] = {}
    for block in source.blocks:
        if isinstance(block, Table):
            block.leftward = runs_leftward(" ".join(cell.text for cell in block.rows[0]), source.leftward)
            for cell in (cell for row in block.rows for cell in row):
                cell.leftward = runs_leftward(cell.text, block.leftward) and any(map(str.isalpha, cell.text))
        elif isinstance(block, Paragraph) and block.kind != "code":
            block.leftward = runs_leftward(block.text, source.leftward)
            if block.series[0]:
                lists.setdefault(block.series[0], []).append(block)
    # An item that is only a product's name stays with the others.
    for items in lists.values():
        if runs_leftward(" ".join(item.text for item in items), source.leftward):
            for item in items:
                item.leftward |= len(item.text.split()) < 4


class _Reader:
    def __init__(self, for_slides: bool) -> None:
        self._parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 30}).enable(["table", "strikethrough"])
        self._parser.inline.ruler.at("emphasis", _emphasis)
        self._parser.validateLink = lambda url: True  # type: ignore[method-assign]
        if for_slides:
            # Or the line above a slide's closing --- would become a heading.
            self._parser.disable("lheading")
        self._series = count(1)

    def blocks(self, markdown: str) -> Iterator[Block]:
        found: dict[str, dict[str, dict[str, str]]] = {}
        tokens = self._parser.parse(markdown, found)
        used = {each.attrs.get("href", each.attrs.get("src")) for token in tokens for each in token.children or ()}
        if any(key[0] == "^" or each["href"] not in used for key, each in found.get("references", {}).items()):
            # A line such as "[1]: Smith" would vanish as a link's definition.
            tokens = self._parser.disable("reference").parse(markdown)
        _require_whole(tokens, markdown.split("\n"))
        for node in SyntaxTreeNode(tokens).children:
            yield from self._block(node, 0, False)

    def _block(self, node: SyntaxTreeNode, depth: int, quoted: bool) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield Paragraph("heading", _spans(node), int(node.tag[1]))
            case "paragraph" if node.children[0].content in ("\\pagebreak", "\\newpage"):
                yield Break("page")
            case "paragraph":
                spans = _spans(node)
                pictures = [span.picture for span in spans if span.picture]
                if pictures and not any(span.text.strip() or span.link for span in spans):
                    yield from pictures
                else:
                    yield Paragraph("quote" if quoted else "text", spans, depth)
            case "bullet_list" | "ordered_list":
                yield from self._list(node, depth + 1, quoted)
            case "blockquote":
                for child in node.children:
                    yield from self._block(child, depth, True)
            case "fence" if node.info.lower().split()[:1] == ["chart"]:
                inside = [*self.blocks(node.content)]
                if len(inside) != 1 or not isinstance(inside[0], Table):
                    raise ToolError("A chart block holds one Markdown table: labels, then a column for each series.")
                yield _chart(node.info.strip()[len("chart") :].strip(), inside[0])
            case "fence" | "code_block":
                yield Paragraph("code", [Span(node.content.rstrip("\n").expandtabs(4))], depth)
            case "hr":
                yield Break("rule")
            case "table":
                yield _table([row.children for group in node.children for row in group.children])

    def _list(self, node: SyntaxTreeNode, depth: int, quoted: bool) -> Iterator[Block]:
        series = next(self._series), int(node.attrs.get("start", 1))
        # Typed numbers stay as they are, unless they are all the same, which asks for counting.
        are_typed, number = len({item.info for item in node.children}) > 1, series[1] - 1
        for item in node.children:
            number += 1
            if are_typed and int(item.info) != number:
                series = next(self._series), (number := int(item.info))
            has_text = bool(item.children) and item.children[0].type == "paragraph"
            spans = _spans(item.children[0]) if has_text else []
            first = Paragraph("number" if node.type == "ordered_list" else "bullet", spans, depth, series, number)
            if spans and not spans[0].code and (box := re.match(r"\[([ xX])\] ", spans[0].text)):
                spans[:1] = Span("☐" if box[1] == " " else "☑"), replace(spans[0], text=spans[0].text[3:])
                first.kind = "task" if first.kind == "bullet" else first.kind
            yield first
            for child in item.children[has_text:]:
                yield from self._block(child, depth, quoted)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Let stars open and close next to Chinese or Japanese, which has no spaces, but never inside a calculation."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    if state.src[start] == "*" and (is_wide(before) or is_wide(after)) and state.pos - start > 1:
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    if _NO_EMPHASIS.fullmatch(before + state.src[start : state.pos] + after):
        for delimiter in state.delimiters[known:]:
            delimiter.open = delimiter.close = False
    return True


def _spans(block: SyntaxTreeNode) -> list[Span]:
    spans = [span for span in _within(block, Span()) if span.text or span.picture]
    for index, (span, following) in enumerate(pairwise(spans)):
        if span.picture and (width := _WIDTH.match(following.text)):
            spans[index] = replace(span, picture=replace(span.picture, width=(float(width[1]), width[2])))
            spans[index + 1] = replace(following, text=following.text[width.end() :])
    return spans


def _within(parent: SyntaxTreeNode, look: Span) -> Iterator[Span]:
    for node in parent.children:
        match node.type:
            case "text" | "code_inline":
                if node.type == "text" and (
                    found := re.search(r"!\[[^\]]{0,300}\]\(([^)]{0,300} [^)]{0,300})\)", node.content)
                ):
                    raise ToolError(f"A picture's path that has spaces goes in angle brackets: ![…](<{found[1]}>).")
                yield replace(look, text=storable(node.content, "The text"), code=node.type == "code_inline")
            case "softbreak" | "hardbreak":
                yield replace(look, text="\n")
            case "image":
                description = "".join(span.text for span in _within(node, Span()))
                name, caption = unquote(str(node.attrs["src"])), str(node.attrs.get("title", ""))
                yield replace(look, picture=Picture(name, description, caption))
            case "link" if _FOLLOWABLE.match(address := str(node.attrs["href"])):
                yield from _within(node, replace(look, link=address))
            case "link":
                yield from _within(node, look)
                if node.attrs["href"] and node.markup != "autolink":
                    yield replace(look, text=storable(f" ({unquote(str(node.attrs['href']))})", "A link"))
            case kind:
                bold, italic = look.bold or kind == "strong", look.italic or kind == "em"
                yield from _within(node, replace(look, bold=bold, italic=italic, struck=look.struck or kind == "s"))


def _chart(words: str, table: Table) -> Chart:
    kind, _, caption = words.partition(" ")
    if kind in ("scatter", "area", "doughnut", "donut", "radar", "stacked", "bubble"):
        raise ToolError(f"A chart can be column, bar, line or pie, not {kind}.")
    if kind.lower() not in ("column", "bar", "line", "pie"):
        kind, caption = "column", words
    # A lone series has no legend to name it.
    name = table.rows[0][1].text if len(table.alignments) == 2 else ""
    return Chart(kind.lower(), caption.strip(' "') or name, table)


def _table(nodes: list[list[SyntaxTreeNode]]) -> Table:
    if len(nodes[0]) > MOST_COLUMNS:
        raise ToolError(f"A table can have {MOST_COLUMNS} columns. Split it, or use edit_workbook.", code="too_large")
    rows = [[Paragraph("text", _spans(cell)) for cell in row] for row in nodes]
    alignments = []
    for index, heading in enumerate(nodes[0]):
        values = [text for row in rows[1:] if (text := row[index].text.strip()) not in ("", "-", "–", "—")]
        amounts = sum(len(text) < 40 and bool(_AMOUNT.fullmatch(text)) for text in values)
        usual = "right" if index and values and amounts >= 0.75 * len(values) else "start"
        alignments.append(_ALIGNMENTS.get(str(heading.attrs.get("style")), usual))
    has_header = len(rows) == 1 or any(cell.spans for cell in rows[0])
    return Table(rows if has_header else rows[1:], alignments, has_header, False)


def _require_whole(tokens: list[Token], lines: list[str]) -> None:
    """Raise ToolError for text that the parser would silently drop."""
    width = 0
    for token in tokens:
        width = 0 if token.type == "table_open" else width + (token.type == "th_open")
        if not token.map:
            continue
        if token.type in ("list_item_open", "blockquote_open") and token.level >= 2 * MOST_LEVELS:
            raise ToolError(
                f"Line {token.map[0] + 1} of the text is nested too deeply. Use {MOST_LEVELS} levels at most."
            )
        if token.type == "tr_open" and width:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].lstrip("> \t").removeprefix("|"))
            if "".join(cells[width:]).strip():
                raise ToolError(
                    f"Line {token.map[0] + 1} of the text has more cells than its table has headings. "
                    "Add a heading, or write a bar inside a cell as \\|."
                )
