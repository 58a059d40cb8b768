"""This module finds credentials by their shapes alone, so that hashes, account numbers and prose are left alone."""

import re
from collections.abc import Iterator
from functools import cache

Span = tuple[int, int]

# The tokens that detect-secrets lacks: those of GitHub's newer kind, model providers, Google, npm, Slack's apps,
# signed webhooks, Shopify, DigitalOcean, Docker and age.
_MORE_TOKENS = (
    r"github_pat_\w{30}",
    r"sk-[\w-]{24,}",
    r"AIza[\w-]{35}",
    r"GOCSPX-[\w-]{28}",
    r"ya29\.[\w-]{30}",
    *(rf"{prefix}[A-Za-z0-9]{{32}}" for prefix in ("hf_", "gsk_", "xai-", "npm_")),
    r"xapp-\d-[\w-]{30}",
    r"1//0[\w-]{30}",
    r"whsec_[A-Za-z0-9+/]{24,}={0,2}",
    r"shp(?:at|ca|pa|ss)_[A-Za-z0-9]{32}",
    r"do[opr]_v1_[A-Za-z0-9]{32}",
    r"dckr_[op]at_[\w-]{24}",
    r"AGE-SECRET-KEY-1[A-Z0-9]{50}",
)
# Names that only start as a token does, such as a page's address or an invoice's number.
_LOOKALIKE = re.compile(
    r"sk-(?!ant-|proj-)(?:(?![A-Za-z0-9]{20})[\w-])*|(?!AKIA)A[A-Z0-9]{3}(?:[A-Z]+|\w*[0189]\w*)"
    # Discord's tokens start with a number's digits in base64.
    r"|(?!(?:[MNO][DTjz][AEIMQUYcgk][w-z0-5]){4})[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]+"
)
# A token starts a word, or follows an escape such as \n, %3D or a terminal's colour, or half of a misread character.
_INSIDE_A_WORD = re.compile(
    r"(?<=[A-Za-z0-9])(?<![^\0-\x7f].)(?<!\\[nrt])(?<!%[0-9A-Fa-f]{2})(?<![\[;]\dm)(?<![\[;]\d\dm)(?<!\[m)"
)
_REST_OF_WORD = re.compile(r"[\w-]*", re.ASCII)
_LONG_WORD = re.compile(r"[\w+/-]{20}", re.ASCII)

# A call or a look-up in a program is not the value itself.
_NOT_CODE = r"(?![A-Za-z_][\w.]{0,200}(?:\(.{0,200}\)|\[.{0,200}\]))"
# In these, the first group is the secret, and the rest says that it is one.
_LABELLED = tuple(
    re.compile(pattern, re.ASCII)
    for pattern in (
        r""":\\?/\\?/[^\s/:"'<>?#\[,;|]{0,200}:(?!\d{1,5}[,;|)/?#])([^\s/"<>]{1,2000}"""
        # A password may hold a slash, but a drive's letter or a stand-in for a port starts a path.
        r"""|(?<!/[A-Za-z]:)(?![${%]|(?i:port)\b)[^\s"<>@]{1,2000})@(?=[\w\[${])""",
        # What starts as a port does is still a password in a database's address, which has no @ in its path.
        r"(?:postgres(?:ql)?|mysql|mariadb|mongodb|rediss?|amqps?)(?:\+\w{1,20})?://[\w.-]{0,200}:"
        r"""(\d{1,5}[/?#][^\s"<>@=]{0,2000}={0,2})@(?=\w)""",
        r"://((?=[A-Za-z_-]{0,200}\d)[\w-]{20,2000})(?::(?:x-oauth-basic)?)?@",
        r"[?&;](?i:(?:access|auth|private|refresh|id|x-amz-security)[_-]?token|api[_-]?key|(?:client_)?secret"
        rf"|password)={_NOT_CODE}([\w.~%+/=!*@-]{{4,}})",
        rf"[?&;](?i:token|sig|x-(?:amz|goog)-signature)={_NOT_CODE}([\w.~%+/=-]{{16,}})",
        r"discord(?:app)?\.com\\?/api\\?/(?:v\d+\\?/)?webhooks\\?/\d+\\?/([\w-]{30,})",
        r"""(?i:authorization)["']?\s?[:=]\s?["']?(?i:bearer|basic|token) ([\w.~+/=-]{16,})""",
        r"""(?i:secret_?access_?key|aws_?session_?token)["']?[ \t]{0,40}[:=][ \t]{0,40}["']?([A-Za-z0-9/+=]{40,})""",
        r""":_authToken=["']?([\w.+/=-]{16,})""",
    )
)
_PLACEHOLDER = re.compile(
    r"\$\w+|\$?\{.*\}|\$\(.*\)|%\w+%|%s|\*+|x+|\.+|pass(word)?|x-oauth-basic"
    r"|(your|insert|replace|example)[_-]([a-z]+[_-])*(password|secret|token|key)([_-][a-z]+)*"
    r"|((your|my|some|example|db|api|access|auth|secret|token|key|pass(word)?|goes|here)[_-]?){2,}",
    re.IGNORECASE,
)

_KEY_EDGE = re.compile(r"-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----")
_KEY_LINE = re.compile(r"(?:(?<=\\[nr])|(?<![\\A-Za-z0-9+/]))[A-Za-z0-9+/]{16,}={0,2}")
# This is longer than a key's headers, and than what a listing puts before each line.
_WIDEST_GAP = 120
_FULL_LINE = 40
_LONGEST_KEY = 16_000


def secret_spans(text: str) -> list[Span]:
    """Return the start and the end of each secret, in order. They do not overlap, and none holds a line break."""
    spans: list[Span] = []
    for start, end in sorted((*_labelled(text), *_tokens(text), *_private_keys(text), *_between_nuls(text))):
        if spans and start <= spans[-1][1]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans


@cache
def token_patterns() -> tuple[re.Pattern[str], ...]:
    """Return the patterns of known tokens, which check nothing online. The first call blocks to load detect-secrets."""
    from detect_secrets.plugins import (
        aws,
        azure_storage_key,
        discord,
        github_token,
        gitlab_token,
        jwt,
        mailchimp,
        pypi_token,
        sendgrid,
        slack,
        square_oauth,
        stripe,
        telegram_token,
    )

    # Its other detectors guess from randomness or from nearby words, or match ordinary capitals and account numbers.
    return (
        *aws.AWSKeyDetector.denylist,
        *azure_storage_key.AzureStorageKeyDetector.denylist,
        *discord.DiscordBotTokenDetector.denylist,
        *github_token.GitHubTokenDetector.denylist,
        *gitlab_token.GitLabTokenDetector.denylist,
        *mailchimp.MailchimpDetector.denylist,
        *pypi_token.PypiTokenDetector.denylist,
        *sendgrid.SendGridDetector.denylist,
        *slack.SlackDetector.denylist,
        *square_oauth.SquareOAuthDetector.denylist,
        *stripe.StripeDetector.denylist,
        *telegram_token.TelegramBotTokenDetector.denylist,
        # The second branch passes over a word that is no token, which would otherwise be tried again at each "eyJ".
        *(re.compile(rf"{each.pattern}|eyJ(?P<no>[\w=-]*)") for each in jwt.JwtTokenDetector.denylist),
        *(re.compile(pattern, re.ASCII) for pattern in _MORE_TOKENS),
    )


def _tokens(text: str) -> Iterator[Span]:
    for pattern in token_patterns() if _LONG_WORD.search(text) else ():
        at = 0
        while found := pattern.search(text, at):
            start, at = found.span()
            # Telegram's addresses put its tokens straight after "bot".
            if found.lastgroup == "no" or (_INSIDE_A_WORD.match(text, start) and not text.endswith("/bot", 0, start)):
                continue
            # Issuers lengthen their tokens.
            at = rest.end() if (rest := _REST_OF_WORD.match(text, at)) else at
            if text[at - 1] in "\"'":
                yield found.span(1)  # A quoted value after its name.
            elif not _LOOKALIKE.fullmatch(text, start, at):
                yield start, at


def _between_nuls(text: str) -> Iterator[Span]:
    """Find secrets in UTF-16 that is read as UTF-8, as when PowerShell's >> has added to a file."""
    for run in re.finditer("(?:[^\0\n]\0){8,}[^\0\n]?", text) if "\0" in text else ():
        yield from ((run.start() + 2 * start, run.start() + 2 * end - 1) for start, end in secret_spans(run[0][::2]))


def _labelled(text: str) -> Iterator[Span]:
    for pattern in _LABELLED:
        yield from (found.span(1) for found in pattern.finditer(text) if not _PLACEHOLDER.fullmatch(found[1]))


def _private_keys(text: str) -> Iterator[Span]:
    """Find a key's lines from either its BEGIN or its END line, since a page or a cut may hold only one."""
    edges = list(_KEY_EDGE.finditer(text))
    limits = [0, *(at for edge in edges for at in edge.span()), len(text)]
    for number, edge in enumerate(edges):
        if edge[1] == "BEGIN":
            lines = [*_KEY_LINE.finditer(text, edge.end(), min(edge.end() + _LONGEST_KEY, limits[2 * number + 3]))]
        else:
            earliest = max(edge.start() - _LONGEST_KEY, limits[2 * number])
            lines = [*_KEY_LINE.finditer(text, earliest, edge.start())][::-1]
        key = [edge.span()]
        for line in lines:
            if max(line.start() - key[-1][1], key[-1][0] - line.end()) > _WIDEST_GAP:
                break
            key.append(line.span())
        # Code that only mentions an edge has long names around it, but no full line.
        if any(end - start >= _FULL_LINE for start, end in key[1:]):
            yield from key[1:]
