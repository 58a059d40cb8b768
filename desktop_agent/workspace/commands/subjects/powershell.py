import re

import tree_sitter_powershell
from tree_sitter import Language

from .tokens import Pipeline, Token, UnmatchableError, split_at_joints, subjects_of, tokens

_LANGUAGE = Language(tree_sitter_powershell.language())
_BRANCHES = frozenset(
    {"program", "statement_list", "empty_statement", "pipeline", "pipeline_chain", "pipeline_chain_tail", "command"}
    | {"command_elements", "command_argument_sep", "command_invokation_operator", "command_name_expr"}
    | {"array_literal_expression", "unary_expression", "redirection", "redirected_file_name"}
    | {"file_redirection_operator", "merging_redirection_operator"}
)
_WORDS = frozenset(
    {"command_name", "path_command_name", "generic_token", "command_parameter", "string_literal", "integer_literal"}
)
_OPERATOR = re.compile(r"[|&]|[1-6*]?>>?|[2-6*]>&1")
# PowerShell takes these for quotes and hyphens, and the grammar does not.
_TYPOGRAPHIC = re.compile("[\u2013-\u2015\u2018-\u201e]")
_BARE = re.compile(r"[\w./\\:*?=+~-]+")
# Scripts and modules run in the same session, and drives such as Env: and Alias: are its state.
_STATEFUL_NAME = re.compile(
    r"""(.*\\)?(cd.*|chdir|sl|pushd|popd|set|sv|nv|rv|clv|sal|nal|ipal|ipmo|nmo|rmo|iex|icm|ihy|r|ndr|rdr|mount|tee
    |[a-z]:|\.|\w+-(location|variable|alias|module|psdrive|expression|command|history|type|typedata|strictmode)
    |tee-object|.*\.ps[dm]?1'?)""",
    re.VERBOSE | re.IGNORECASE,
)
_STATEFUL_ARGUMENT = re.compile(r"(env|alias|function|variable):|^-([oeiwp]v$|(out|error|info|warn|pipe)\w*v)", re.I)


def powershell_subjects(command: str) -> tuple[str, ...]:
    if _TYPOGRAPHIC.search(command) or re.search(r"#requires", command, re.IGNORECASE):
        return ()
    try:
        row = tokens(command.replace("\r\n", "\n"), _LANGUAGE, branches=_BRANCHES, words=_WORDS)
        return subjects_of([_pipeline(part, joint) for part, joint in split_at_joints(row)])
    except UnmatchableError:
        return ()


def _pipeline(row: list[Token], joint: str) -> Pipeline:
    pipeline, named, previous = Pipeline(joint=joint), False, "|"
    for token in row:
        # Inside a word, even ">" is only a letter.
        if token.attached and "|" not in (token.text, previous):
            raise UnmatchableError
        if not token.is_word:
            if not _OPERATOR.fullmatch(token.text):
                raise UnmatchableError
            part, named = token.text, named and token.text != "|"
        elif named:
            part = _canonical(token.text)
            pipeline.changes_state |= bool(_STATEFUL_ARGUMENT.search(part))
        else:
            part, named = _canonical(token.text), True
            # Without the call operator, a string is a value and runs nothing.
            if token.text[0] in "'\"" and previous != "&":
                raise UnmatchableError
            pipeline.changes_state |= bool(_STATEFUL_NAME.fullmatch(part))
        pipeline.parts.append(part)
        previous = token.text
    return pipeline


def _canonical(text: str) -> str:
    if _BARE.fullmatch(text):
        return text
    if re.fullmatch(r"'([^']|'')*'", text):
        value = text[1:-1].replace("''", "'")
    elif re.fullmatch(r'"[^"$`]*"', text):
        value = text[1:-1]
    else:
        raise UnmatchableError
    # Without its quotes, anything else could be a parameter, a number or a pattern.
    return value if re.fullmatch(r"[A-Za-z][\w./\\-]*", value) else "'" + value.replace("'", "''") + "'"
