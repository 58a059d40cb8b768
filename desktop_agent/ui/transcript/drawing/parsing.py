import contextlib
import re
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.tree import SyntaxTreeNode as Node

_DEFINITION = re.compile(r"^\[[^\]\n]{1,200}\]: .{1,2000}$", re.MULTILINE)
_CODE_OR_PATH = re.compile(r'`[^`]*`|\]\(((?:[^()<>"\n]|\([^()<>\n]{0,40}\)){1,260}?\.\w{1,8}(?:#page=\d+)?)\)')
_MOST_DEFINITIONS = 200


@cache
def parser() -> "MarkdownIt":
    import markdown_it.tree

    made = markdown_it.MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    # The writer decides what a link may open. One that is refused here would be shown with all its brackets.
    made.validateLink = lambda url: True  # type: ignore[method-assign]
    made.core.ruler.before("inline", "spaced_paths", _enclose_spaced_paths)
    return made


def _enclose_spaced_paths(state: "StateCore") -> None:
    """Let a link lead to a file with spaces in its name, which Markdown allows only between angle brackets."""
    for token in state.tokens:
        if token.type == "inline" and "](" in token.content:
            token.content = _CODE_OR_PATH.sub(lambda found: f"](<{found[1]}>)" if found[1] else found[0], token.content)


def top_blocks(source: str, references: dict[str, Any]) -> list["Node"]:
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

    with contextlib.suppress(RecursionError):
        tokens = parser().parse(source, {"references": dict(references)})
        # The parser silently drops whatever is nested past its limit.
        if all(token.level < parser().options["maxNesting"] - 1 for token in tokens):
            return SyntaxTreeNode(tokens).children
    return [SyntaxTreeNode([Token("code_block", "", 0, content=source, map=[0, 1])], create_root=False)]


def references_in(source: str) -> dict[str, Any]:
    """Collect the addresses of links written as [text][name], which may be given far from them."""
    found: dict[str, Any] = {}
    if "]: " in source:
        parser().parse("\n\n".join(_DEFINITION.findall(source)[:_MOST_DEFINITIONS]), {"references": found})
    return found


def language_of(fence: "Node") -> str:
    return next(iter(fence.info.split()), "")[:30]
