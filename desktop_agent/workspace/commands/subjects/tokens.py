"""This module turns a syntax tree into a row of tokens, and canonical pipelines into subjects.

A grammar is not the shell, and the two disagree about odd white space and escapes. So a command gets subjects only if
every node is of a known kind, and nothing but plain blanks lies between its tokens.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from tree_sitter import Language, Node, Parser

_LONGEST_COMMAND = 4000


class UnmatchableError(Exception):
    """What the command does cannot be told from its text."""


@dataclass(frozen=True)
class Token:
    text: str
    is_word: bool
    # Nothing separates it from the token before.
    attached: bool


@dataclass
class Pipeline:
    parts: list[str] = field(default_factory=list)
    # It can alter what the commands after it mean.
    changes_state: bool = False
    # What follows it: ";", "&&", "||" or "&".
    joint: str = ";"


def tokens(command: str, language: Language, *, branches: Collection[str], words: Collection[str]) -> list[Token]:
    """Split a command into tokens. The end of a line is the token "\\n"."""
    if len(command) > _LONGEST_COMMAND or not command.replace("\n", "").replace("\t", "").isprintable():
        raise UnmatchableError
    source = command.encode()
    root = Parser(language).parse(source).root_node
    if root.has_error:
        raise UnmatchableError
    row, position = [], 0
    for node in _leaves(root, branches, words):
        whole = source[node.start_byte : node.end_byte]
        gap, text = source[position : node.start_byte] + whole[: len(whole) - len(whole.lstrip())], whole.lstrip()
        if gap.strip(b" \t\n"):
            raise UnmatchableError
        if b"\n" in gap:
            row.append(Token("\n", is_word=False, attached=False))
        attached = bool(position) and not gap
        if node.type != "comment":
            row.append(Token(text.decode(), node.type in words, attached))
        elif attached or not re.fullmatch(rb"#.*", text):
            raise UnmatchableError
        position = node.end_byte
    if source[position:].strip(b" \t\n"):
        raise UnmatchableError
    return row


def split_at_joints(row: list[Token]) -> Iterator[tuple[list[Token], str]]:
    """Yield each pipeline's tokens with the operator after it. A leading "&" is PowerShell's call operator."""
    current: list[Token] = []
    for token in row:
        continued = not current or (not current[-1].is_word and current[-1].text in ("|", "|&"))
        if token.is_word or token.text not in ("\n", ";", "&&", "||", "&") or (token.text == "&" and continued):
            current.append(token)
        elif not continued:
            yield current, token.text.replace("\n", ";")
            current = []
        elif token.text != "\n":
            raise UnmatchableError
    if current:
        yield current, ";"


def subjects_of(pipelines: list[Pipeline]) -> tuple[str, ...]:
    # "test -f backup && rm data" must not become a rule for "rm data".
    if any(pipeline.changes_state or pipeline.joint in ("&", "&&", "||") for pipeline in pipelines):
        joined = (" ".join(each.parts) + (";" if each.joint == ";" else f" {each.joint}") for each in pipelines)
        return (" ".join(joined).removesuffix(";"),)
    return tuple(dict.fromkeys(" ".join(pipeline.parts) for pipeline in pipelines))


def _leaves(root: Node, branches: Collection[str], words: Collection[str]) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.type in words or node.type == "comment" or not node.is_named:
            if (node.text or b"").strip():
                yield node
        elif node.type not in branches:
            raise UnmatchableError
        elif node.children:
            waiting += reversed(node.children)
        elif (node.text or b"").strip():
            yield node
