"""This module turns Markdown, code and plain text into blocks. No link or picture survives as more than its words."""

from collections.abc import Iterator
from typing import Any

from .parts import Block

_TINTS = {
    "Token.Comment": "muted",
    "Token.Keyword": "keyword",
    "Token.Literal.String": "success",
    "Token.Literal.Number": "warning",
    "Token.Name.Function": "accent",
    "Token.Name.Class": "accent",
    "Token.Name.Builtin": "accent",
    "Token.Name.Tag": "accent",
    "Token.Name.Attribute": "warning",
}
_STYLES = {"strong": "bold", "em": "italic", "s": "struck"}
_DEEPEST = 30
# Longer code stays plain, since colouring it would take seconds.
_LONGEST_COLOURED = 200_000


def plain_blocks(text: str, kind: str, first_line: int = 1) -> list[Block]:
    lines = text.removesuffix("\n").split("\n") if text else []
    return [Block(kind, [[(line, "")] if line else []], 0, number) for number, line in enumerate(lines, first_line)]


def code_blocks(text: str, name: str, first_line: int = 1) -> list[Block]:
    from pygments.lexers import find_lexer_class_for_filename

    lexer = find_lexer_class_for_filename(name) if len(text) <= _LONGEST_COLOURED else None
    tokens = list(lexer().get_tokens_unprocessed(text)) if lexer else []
    # Some lexers tidy their input, and the user must see the text as it is.
    if not tokens or "".join(piece for _, _, piece in tokens) != text:
        return plain_blocks(text, "code", first_line)
    lines: list[list[tuple[str, str]]] = [[]]
    for _, kind, token in tokens:
        tint = next((f"tint:{_TINTS[str(each)]}" for each in kind.split() if str(each) in _TINTS), "")
        for count, piece in enumerate(token.split("\n")):
            if count:
                lines.append([])
            if lines[-1] and lines[-1][-1][1] == tint:
                lines[-1][-1] = (lines[-1][-1][0] + piece, tint)
            elif piece:
                lines[-1].append((piece, tint))
    whole = lines if lines[-1] else lines[:-1]
    return [Block("code", [runs], 0, number) for number, runs in enumerate(whole, first_line)]


def markdown_blocks(text: str, *, with_addresses: bool) -> list[Block]:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    options = {"html": False, "inline_definitions": True, "maxNesting": _DEEPEST}
    tokens = MarkdownIt("commonmark", options).enable(["table", "strikethrough"]).parse(text)
    # The parser drops whatever lies deeper.
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        return plain_blocks(text, "text")
    return list(_blocks(SyntaxTreeNode(tokens), "text", 0, with_addresses))


def _blocks(parent: Any, kind: str, depth: int, addresses: bool) -> Iterator[Block]:
    for node in parent.children:
        line = node.map[0] + 1 if node.map else 0
        match node.type:
            case "paragraph":
                yield Block(kind, [list(_runs(node, "", addresses))], depth, line)
            case "heading":
                yield Block(node.tag, [list(_runs(node, "", addresses))], depth, line)
            case "bullet_list" | "ordered_list":
                for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                    first, *rest = list(_blocks(item, "text", depth + 1, addresses)) or [Block("text", [[]], depth + 1)]
                    marker = [(f"{number}. \t" if node.type == "ordered_list" else "•  \t", "")]
                    if first.kind != "text":
                        first, rest = Block("text", [[]], depth + 1, first.line), [first, *rest]
                    yield first._replace(kind="item", cells=[marker + first.cells[0]])
                    yield from rest
            case "blockquote":
                yield from _blocks(node, "quote", depth + 1, addresses)
            case "fence" | "code_block":
                yield from (each._replace(depth=depth) for each in plain_blocks(node.content, "code", line + 1))
            case "definition":
                words = f"[{node.meta['label']}] {node.meta['url']} {node.meta['title']}"
                yield Block("text", [[(words.strip(), "muted")]], depth, line)
            case "hr":
                yield Block("rule", [[]], depth, line)
            case "tr":
                cells = [list(_runs(cell, "bold" * (cell.type == "th"), addresses)) for cell in node.children]
                yield Block("row", cells, depth, line)
            case _:
                yield from _blocks(node, kind, depth, addresses)


def _runs(parent: Any, style: str, addresses: bool) -> Iterator[tuple[str, str]]:
    for node in parent.children:
        match node.type:
            case "text":
                yield node.content, style
            case "code_inline":
                yield node.content, f"{style} fixed".strip()
            case "softbreak":
                yield " ", style
            case "hardbreak":
                yield "\n", style
            case "link" | "image":
                address = node.attrs.get("href") or node.attrs.get("src")
                words = list(_runs(node, style, addresses))
                yield from [("[", "muted"), *words, ("]", "muted")] if node.type == "image" and words else words
                if address and (addresses or not words):
                    yield f" ({address})", "muted"
            case _:
                yield from _runs(node, f"{style} {_STYLES.get(node.type, '')}".strip(), addresses)
