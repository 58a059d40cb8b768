"""This module lists the ways in which a search pattern may be meant. Each is called a reading."""

import fnmatch
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import regex

_FLAGS = regex.IGNORECASE | regex.MULTILINE
_MOST_GLOBS = 64
# The engine writes out a counted repeat in full, so nested ones can fill the memory before any time-out applies.
_MOST_REPEATS = 20_000
_REPEAT = re.compile(r"(.)\{\s*(\d+)", re.DOTALL)
_RECURSION = re.compile(r"\(\?(R|[-+]?\d|&|P[>&])")
_LIKE_A_REGEX = re.compile(r"[|\\^$\[]|\.[*+?]|\{\d|\(\?")
_ONLY_A_GLOB = re.compile(r"(\S*/)?\*+(\.\S+)?")
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")
# What people and word processors put where a model types the plain sign.
_LOOK_ALIKES = {"'": "['‘’]", '"': '["“”„]', "-": "[-\u2010-\u2014\u2212]"}
# In a document, words can be parted by the end of a line or of a cell, and by the marks for bold text and the like.
_GAP = r"(?:[\s|*_~]|<br>|\[\?\])+"
_EMPHASIS = r"[*~]{0,4}"
_WORD_BREAK = r"(?:[-\xad\u2010]\n?)?"
_GROUPING = "[,.'’ \xa0\u202f]"
_NUMBER = regex.compile(
    rf"(?<![\d.,])(?:(?P<whole>[1-9]\d{{0,2}}(?P<mark>{_GROUPING})\d{{3}}(?:(?P=mark)\d{{3}})*)|(?P<whole>\d+))"
    r"(?:[.,](?P<fraction>\d+))?(?![.,]?\d)"
)


@dataclass(frozen=True, kw_only=True)
class Reading:
    # For a note, where this is not what the arguments asked for.
    taken_as: str = ""
    # Either may match a name. Only `text` is looked for in the content.
    text: regex.Pattern[str] | None = None
    glob: "Glob | None" = None
    # It takes the place of `text` in documents, which break lines and write numbers in their own way.
    loose: regex.Pattern[str] | None = None


class Glob:
    """A glob without a slash is matched against the name, and one with a slash against the end of the path."""

    def __init__(self, pattern: str) -> None:
        globs = [composed(pattern).replace("\\", "/")]
        while len(globs) < _MOST_GLOBS and (index := _first_with_braces(globs)) is not None:
            before, choices, after = _BRACES.split(globs[index], maxsplit=1)
            globs[index : index + 1] = [before + choice.strip() + after for choice in choices.split(",")]
        globs = [*globs, *(part for glob in globs for part in re.split(r"[,;|]", glob))]
        self._globs = [
            [re.compile(fnmatch.translate(name), re.IGNORECASE) if name != "**" else None for name in names]
            for glob in dict.fromkeys(globs)
            if (names := [name for name in glob.strip().split("/") if name not in ("", ".")])
        ]

    @classmethod
    def for_files(cls, pattern: str) -> "Glob":
        """Make a glob that also takes "txt" and ".txt" for "*.txt"."""
        return cls(f"{pattern},*.{pattern.lstrip('.')}" if re.fullmatch(r"\.?\w+", pattern) else pattern)

    def matches(self, names: tuple[str, ...]) -> bool:
        return any(_ends_with(names, glob) for glob in self._globs)


def composed(text: str) -> str:
    """Join accents to their letters, since macOS and some exports store them apart."""
    return unicodedata.normalize("NFC", text)


def readings(pattern: str, *, as_regex: bool) -> Iterator[Reading]:
    """Yield a pattern's readings, the likeliest first. Each is for when the one before finds nothing."""
    pattern = composed(pattern).replace("\r\n", "\n")
    wild = any(sign in pattern for sign in "*?") or bool(_BRACES.search(pattern))
    expression = _expression(pattern)
    if not pattern or _ONLY_A_GLOB.fullmatch(pattern):
        yield Reading(glob=Glob(pattern or "*"), taken_as="a glob for names")
        if not pattern:
            return
    if as_regex and expression:
        yield Reading(text=expression)
    if not (as_regex and expression and pattern == re.escape(pattern)):
        taken_as = "plain text" if expression else "plain text, since it is not a regular expression that can be used"
        text = regex.compile(_plain_source(pattern), _FLAGS)
        loose = regex.compile(_loose_source(pattern), _FLAGS)
        yield Reading(text=text, glob=Glob(pattern) if wild else None, loose=loose, taken_as=taken_as * as_regex)
    if not as_regex and expression and _LIKE_A_REGEX.search(pattern):
        yield Reading(text=expression, taken_as="a regular expression")
    if "*" in pattern and not _ONLY_A_GLOB.fullmatch(pattern) and pattern.strip("*"):
        pieces = (_plain_source(piece) for piece in pattern.split("*") if piece)
        yield Reading(text=regex.compile(".*?".join(pieces), _FLAGS), taken_as="text in which * stands for anything")


def _plain_source(pattern: str) -> str:
    words = regex.split(r"[^\S\n]+", pattern)
    return r"[^\S\n]+".join("".join(_LOOK_ALIKES.get(sign) or regex.escape(sign) for sign in word) for word in words)


def _loose_source(pattern: str) -> str:
    pieces, at = [], 0
    for number in _NUMBER.finditer(pattern):
        pieces += [_loose_words(pattern[at : number.start()]), _loose_number(number)]
        at = number.end()
    return "".join([*pieces, _loose_words(pattern[at:])])


def _loose_words(text: str) -> str:
    pieces = []
    for found in regex.finditer(r"(?s)(\s+)|.", text):
        sign, at = found[0], found.start()
        # Typesetters leave at least two letters before a hyphen.
        pieces += [_WORD_BREAK] if at > 1 and text[at - 2 : at + 1].isalpha() else []
        pieces += [_EMPHASIS] if at and not found[1] and not text[at - 1].isspace() else []
        pieces += [_GAP if found[1] else _LOOK_ALIKES.get(sign) or regex.escape(sign), r"\n?" * (sign in "-/")]
    return "".join(pieces)


def _loose_number(number: regex.Match[str]) -> str:
    """Match a number as it was typed, or else with other separators, and with more or fewer zeros at its end."""
    digits, fraction = regex.sub(r"\D", "", number["whole"]), number["fraction"] or ""
    whole = regex.sub(r"(?<=\d)(?=(?:\d{3})+$)", f"{_GROUPING}?", digits)
    # A third zero would make it a thousand.
    ending = rf"[.,]{fraction.rstrip('0')}0*" if fraction.strip("0") else r"(?:[.,]00?)?"
    return rf"(?:{_loose_words(number[0])}|(?<!\d[.,]?){whole}{ending}(?![.,]?\d))"


def _expression(pattern: str) -> regex.Pattern[str] | None:
    counts = [(before in ")}" or before.isspace(), max(1, int(count))) for before, count in _REPEAT.findall(pattern)]
    of_groups = math.prod(count for group, count in counts if group)
    if of_groups * max(1, sum(count for group, count in counts if not group)) > _MOST_REPEATS:
        return None
    try:
        return None if _RECURSION.search(pattern) else regex.compile(pattern, _FLAGS)
    except (regex.error, ValueError, KeyError, OverflowError, RecursionError):
        return None


def _first_with_braces(globs: list[str]) -> int | None:
    return next((index for index, glob in enumerate(globs) if _BRACES.search(glob)), None)


def _ends_with(names: tuple[str, ...], glob: list[re.Pattern[str] | None]) -> bool:
    """Tell whether a path's last names match a glob, in which None stands for any number of folders."""
    # How many names may be left over, after the glob's parts so far have matched from the end.
    left = {len(names)}
    for part in reversed(glob):
        if part is None:
            left = set(range(max(left) + 1))
        else:
            left = {count - 1 for count in left if count and part.match(composed(names[count - 1]))}
        if not left:
            return False
    return True
