"""This module splits code into runs of text, each with the name of its colour."""

from functools import cache, lru_cache
from itertools import groupby
from typing import Any

# Longer code stays plain, so that it cannot hold up the window.
_LONGEST = 20_000
_TINTS = {
    "Token.Comment": "muted",
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token.Literal.String": "success",
    "Token.Literal.Number": "warning",
    "Token.Name.Function": "accent",
    "Token.Name.Class": "accent",
    "Token.Name.Builtin": "accent",
    "Token.Name.Tag": "accent",
    "Token.Name.Decorator": "warning",
    "Token.Name.Attribute": "warning",
    "Token.Generic.Inserted": "success",
    "Token.Generic.Deleted": "danger",
    "Token.Generic.Heading": "accent",
    "Token.Generic.Subheading": "accent",
}


@lru_cache(maxsize=200)
def highlighted(code: str, language: str) -> list[tuple[str, str]]:
    lexer = _lexer(language.lower()) if language and len(code) <= _LONGEST else None
    if not lexer:
        return [(code, "text")]
    tokens = groupby(lexer.get_tokens(code + "\n"), key=lambda token: _tint(token[0]))
    runs = [("".join(text for _, text in run), tint) for tint, run in tokens]
    if runs:
        runs[-1] = (runs[-1][0].removesuffix("\n"), runs[-1][1])
    # Some lexers tidy their input, and the user must see the code as it is.
    return runs if "".join(text for text, _ in runs) == code else [(code, "text")]


def load_common_languages() -> None:
    """Load the usual lexers ahead of need. This blocks, since each takes tens of milliseconds."""
    for language in ("python", "bash", "json", "javascript"):
        _lexer(language)


@lru_cache(maxsize=100)
def _lexer(language: str) -> Any:
    from pygments.lexers import get_all_lexers, get_lexer_by_name

    # An unknown name would make Pygments search every installed package for plug-ins.
    known = any(language in aliases for _, aliases, _, _ in get_all_lexers(plugins=False))
    return get_lexer_by_name(language, stripnl=False) if known else None


@cache
def _tint(kind: Any) -> str:
    return _TINTS.get(str(kind)) or (_tint(kind.parent) if kind.parent else "text")
