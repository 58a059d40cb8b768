"""This module finds the subjects of a command for a POSIX shell."""

import re

import tree_sitter_bash
from tree_sitter import Language

from .tokens import Pipeline, Token, UnmatchableError, split_at_joints, subjects_of, tokens

_LANGUAGE = Language(tree_sitter_bash.language())
_BRANCHES = frozenset(
    {"program", "list", "pipeline", "command", "command_name", "redirected_statement", "file_redirect"}
    | {"declaration_command", "unset_command", "variable_assignments"}
)
_DECLARATIONS = ("export", "declare", "typeset", "readonly", "local", "unset")
_WORDS = frozenset(
    {"word", "number", "string", "raw_string", "concatenation", "variable_assignment", "variable_name"}
    | {"file_descriptor", *_DECLARATIONS}
)
_REDIRECTIONS = frozenset({"<", ">", ">>", ">|", ">&", "<&", "&>", "&>>"})
_KEYWORDS = re.compile(
    r"if|then|else|elif|fi|for|foreach|while|until|do|done|case|esac|select|function|end|repeat|time|coproc|nocorrect"
)
# The builtins of bash and zsh that leave something behind in the shell, or can run one that does.
_STATEFUL = re.compile(
    r"""cd|chdir|pushd|popd|dirs|\.|source|eval|exec|builtin|command|noglob|-|trap|set|shift|umask|u?n?limit|shopt
    |(un)?(alias|hash|setopt)|rehash|unfunction|functions|autoload|emulate|enable|disable|zmodload|zparseopts|zformat
    |zstyle|export|declare|typeset|readonly|local|unset|integer|float|private|let|read|readarray|mapfile|getopts|getln
    |vared|wait|fc|r|history|bind|compgen|jobs""",
    re.VERBOSE,
)
_ASSIGNMENT = re.compile(r"[A-Za-z_][A-Za-z0-9_]*\+?=")
# Dollar signs, backticks and braces expand, and the rest would end the word.
_PIECE = re.compile(
    r"""'(?P<single>[^']*)' | "(?P<double>(?:[^"\\$`]|\\[^\n])*)" | \\(?P<escaped>[^\n])
    | (?P<bare>[^\s'"\\$`{}()<>|&;]+)""",
    re.VERBOSE,
)


def bash_subjects(command: str) -> tuple[str, ...]:
    try:
        row = tokens(command, _LANGUAGE, branches=_BRANCHES, words=_WORDS)
        return subjects_of([_pipeline(part, joint) for part, joint in split_at_joints(row)])
    except UnmatchableError:
        return ()


def _pipeline(row: list[Token], joint: str) -> Pipeline:
    pipeline, name, previous = Pipeline(joint=joint), "", Token("|", is_word=False, attached=False)
    for token in row:
        if token.is_word and ((token.attached and previous.is_word) or token.text.startswith("#")):
            raise UnmatchableError
        if not token.is_word:
            _add_operator(pipeline, token, previous)
            name = name if token.text in _REDIRECTIONS else ""
        elif not previous.is_word and previous.text in _REDIRECTIONS:
            duplicates = previous.text.endswith("&") and token.text.isdigit()
            pipeline.parts[-1] += token.text if duplicates else f" {_canonical(token.text)}"
        elif name:
            pipeline.parts.append(_canonical(token.text))
            pipeline.changes_state |= name in ("printf", "print") and pipeline.parts[-1].startswith("-")
        elif assignment := _ASSIGNMENT.match(token.text):
            pipeline.parts.append(assignment[0] + _canonical(token.text[assignment.end() :]))
        else:
            name = _command_name(token.text)
            pipeline.parts.append(name)
            # Digits may be the start of a redirection, with the real name still to come.
            pipeline.changes_state |= bool(_STATEFUL.fullmatch(name)) or name.isdigit()
        previous = token
    pipeline.changes_state |= not name
    return pipeline


def _add_operator(pipeline: Pipeline, token: Token, previous: Token) -> None:
    if token.text not in (*_REDIRECTIONS, "|", "|&") or (token.attached and not previous.is_word):
        raise UnmatchableError
    if token.text[0] in "<>" and token.attached and previous.text.isdigit():
        pipeline.parts[-1] += token.text
    else:
        pipeline.parts.append(token.text)
    # To dash, "&>" sends the command to the background and starts another.
    pipeline.changes_state |= token.text.startswith("&")


def _command_name(text: str) -> str:
    """Return the canonical name. Refuse a keyword or assignment, which depends on quoting, and any pattern."""
    name = _canonical(text)
    if _KEYWORDS.fullmatch(name) or re.search(r"[=*?\[!]", name):
        raise UnmatchableError
    return name


def _canonical(text: str) -> str:
    value, is_pattern, position = "", False, 0
    while position < len(text):
        if not (piece := _PIECE.match(text, position)):
            raise UnmatchableError
        position = piece.end()
        if (bare := piece["bare"]) is not None:
            # The home folder, and in zsh the path of a program.
            if re.search(r"(^|[=:])(~|=.)", value[-1:] + bare + text[position : position + 1]):
                raise UnmatchableError
            is_pattern |= bool(re.search(r"[*?\[]", bare))
            value += bare
        elif piece["double"] is not None:
            value += re.sub(r'\\([$`"\\])', r"\1", piece["double"])
        else:
            value += piece["single"] or piece["escaped"] or ""
    if is_pattern:
        return text
    if re.fullmatch(r"[\w@%+=:,./^~-]+", value) and not re.search(r"(^|[=:])(~|=.)", value):
        return value
    return "'" + value.replace("'", r"'\''") + "'"
