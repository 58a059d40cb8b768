"""This module has the functions of text. Numbers are written with a point, and months in English."""

import re
from collections.abc import Callable

from desktop_agent.documents.formats.sheets.number_formats import number_format
from desktop_agent.documents.formulas.cells import array_of
from desktop_agent.documents.formulas.values import (
    IS_1904,
    Array,
    Error,
    Value,
    day_of,
    number,
    number_in,
    require,
    sure,
    text,
)
from .calling import define, function, parts, strict_number, used
from .criteria import wildcards
from .numbers import rounded

_QUOTED = re.compile(r'"[^"]*"|\\.')
_DIGITS_FORMAT = re.compile(r"[-+$€£¥() ]*([#,0]*[#0][-() #0]*,*(\.[0#]*,*)?(E\+0+)?%?)?[-+$€£¥() ]*")
_DATE_FORMAT = re.compile(r"(?i)(yyyy|yy|m{1,5}|d{1,4}|hh?|ss?(\.0{1,3})?|\[hh?\]|\[mm?\]|\[ss?\]|AM/PM|[-/:., ()])+")


def _counted(written: str) -> str:
    # Versions of Excel count an emoji as one character or as two.
    sure(written.isascii() or max(written) <= "\uffff")
    return written


@function("MID", "tii")
def _mid(written: str, start: int, length: int) -> str:
    require(start > 0 and length >= 0, Error.VALUE)
    return _counted(written)[start - 1 : start - 1 + length]


@function("REPLACE", "tiit")
def _replace(written: str, start: int, length: int, new: str) -> str:
    require(start > 0 and length >= 0, Error.VALUE)
    return _counted(written)[: start - 1] + new + written[start - 1 + length :]


@function("SUBSTITUTE", "ttti")
def _substitute(written: str, old: str, new: str, which: int | None = None) -> str:
    require(which is None or which > 0, Error.VALUE)
    pieces = written.split(old) if old else [written]
    require(len(pieces) * len(new) < 2**20, Error.VALUE)
    if which is None:
        return new.join(pieces)
    return old.join(pieces[:which]) + new + old.join(pieces[which:]) if which < len(pieces) else written


def _finder(pattern: Callable[[str], re.Pattern[str]]) -> Callable[..., Value]:
    def find(wanted: str, written: str, start: int = 1) -> Value:
        require(0 < start <= len(written) + 1, Error.VALUE)
        sure(wanted.strip("*") or start <= len(written))
        found = pattern(wanted).search(_counted(written), start - 1)
        return found.start() + 1 if found else Error.VALUE

    return find


@function("REPT", "ti")
def _repeat(written: str, times: int) -> str:
    require(times >= 0 and len(written) * times < 32_768, Error.VALUE)
    return written * times


def _cased(change: Callable[[str], str]) -> Callable[[str], str]:
    def cased(written: str) -> str:
        sure(not re.search("[ßİıΣςµ]", written) and len(change(written)) == len(written))
        return change(written)

    return cased


@function("TEXTJOIN", "gb|r")
def _join(separators: Array, skips_empty: bool, *arguments: Value) -> str:
    sure(len(separators.cells) == 1)
    cells = (cell for each in parts(arguments) for cell in (used if skips_empty else array_of)(each).cells)
    return text(separators.cells[0]).join(piece for piece in map(text, cells) if piece or not skips_empty)


@function("TEXT", "vt")
def _text(value: Value, code: str) -> str:
    sure(type(value) is not bool and code)
    if type(value) is str and (found := number_in(value)) is None:
        sure(not re.search("@|;.*;.*;", code) or code == "@")
        return value
    value = found if type(value) is str else number(value)
    if code in ("@", "General"):
        sure(code == "@" or len(text(value)) < 11)
        return text(value)
    sections = _QUOTED.sub("", code).split(";")
    if len(sections) == 1 and re.search("(?i)[ymdhs]", sections[0]) and _DATE_FORMAT.fullmatch(sections[0]):
        # A length of time and the same unit on the clock do not go together.
        sure(not re.search(r"(?i)\[(.)\1?\].*\1", sections[0]))
        sure(value >= 0 and (not re.search("(?i)[yd]|mmm|^mm?$", sections[0]) or day_of(value)))
        sure(re.search("(?i)[hs]", sections[0]) or day_of(value))
    else:
        sure(len(sections) < 4 and all(map(_DIGITS_FORMAT.fullmatch, sections)) and abs(value) < 1e15)
        # In many countries such a comma is the decimal mark.
        sure(not re.search(r",[0#]{1,2}(?![0#,])", " ".join(sections)))
        # Which section and which sign a number gets that rounds to zero varies.
        sure(len(sections) == 1 or not 0 < abs(value) < 0.5 or re.search("[1-9]", number_format(code).shown(value)))
    # A sheet drops the spaces at the ends, which TEXT keeps.
    spaced = re.sub(r'"[^"]*"|\\.| ', lambda it: it[0].replace(" ", "\u2423") if it[0] != " " else '"\u2423"', code)
    sure("\u2423" not in code)
    return number_format(spaced, IS_1904.get()).shown(value).replace("\u2423", " ")


@function("FIXED", "nIb")
def _fixed(value: float, places: int = 2, is_ungrouped: bool = False) -> str:
    sure(places < 16 and abs(value) < 1e15)
    code = ("0" if is_ungrouped else "#,##0") + ("." + "0" * places) * (places > 0)
    return number_format(code).shown(rounded(value, places))


define("v", VALUE=strict_number)


@function("NUMBERVALUE", "tTT")
def _number_value(written: str, point: str = ".", group: str | None = None) -> float:
    group = group or ("," if point == "." else "\0")
    sure(len(point) == len(group) == 1 and point != group)
    before, _, after = written.replace(" ", "").partition(point)
    sure(re.fullmatch(r"-?\d+\|\d*%?", digits := f"{before.replace(group, '').removesuffix('%')}|{after}"))
    return number(digits.replace("|", ".")) / (100 if before.endswith("%") else 1)


def _around(is_before: bool) -> Callable[..., Value]:
    def part(
        written: str, mark: str, which: int = 1, any_case: int = 0, at_end: int = 0, missing: Value = Error.NA
    ) -> Value:
        sure(mark and written and 0 < abs(which) <= len(written))
        spans = [found.span() for found in re.finditer(re.escape(mark), written, re.IGNORECASE if any_case else 0)]
        sure(which > 0 or len(mark) == 1 or mark[0] != mark[-1])
        spans = [*spans, *[(len(written),) * 2] * bool(at_end)] if which > 0 else [*[(0, 0)] * bool(at_end), *spans]
        if abs(which) > len(spans):
            return missing
        start, end = spans[which - (which > 0)]
        return written[:start] if is_before else written[end:]

    return part


@function("TEXTSPLIT", "tGGB")
def _split(written: str, across: Array | None = None, down: Array | None = None, skips_empty: bool = False) -> Array:
    def pieces(whole: str, marks: Array | None) -> list[str]:
        sure(not marks or all(map(text, marks.cells)))
        found = re.split("|".join(re.escape(text(mark)) for mark in marks.cells), whole) if marks else [whole]
        return [piece for piece in found if piece or not skips_empty]

    sure(written)
    rows: list[list[Value]] = [pieces(row, across) for row in pieces(written, down)]
    sure(rows and all(rows))
    return Array.of_rows([row + [Error.NA] * (max(map(len, rows)) - len(row)) for row in rows])


@function("CHAR", "i")
def _character(code: int) -> str:
    require(0 < code < 256, Error.VALUE)
    # The others differ between Windows and macOS. 160 is asked for as Windows has it.
    sure(code < 128 or code == 160)
    return chr(code)


def _code(written: str, limit: int) -> int:
    require(written, Error.VALUE)
    sure(ord(written[0]) < limit)
    return ord(written[0])


define(
    "t",
    LEN=lambda written: len(_counted(written)),
    UPPER=_cased(str.upper),
    LOWER=_cased(str.lower),
    PROPER=_cased(lambda written: re.sub(r"[^\W\d_]+", lambda word: word[0].capitalize(), written)),
    TRIM=lambda written: re.sub(" +", " ", written).strip(" "),
    CLEAN=lambda written: re.sub("[\0-\x1f]", "", written),
    CODE=lambda written: _code(written, 128),
    UNICODE=lambda written: _code(written, 0x110000),
)
define("i", UNICHAR=lambda code: chr(code) if 0 < code < 0xD800 or 0xFFFF < code < 0x110000 else _character(-1))
define(
    "ti",
    LEFT=lambda written, length=1: _mid(written, 1, length),
    RIGHT=lambda written, length=1: _mid(written[::-1], 1, length)[::-1],
)
define("tti", FIND=_finder(lambda wanted: re.compile(re.escape(wanted))), SEARCH=_finder(wildcards))
define("tt", EXACT=lambda one, other: one == other)
define("|t", CONCATENATE=lambda *pieces: "".join(pieces))
define("|r", CONCAT=lambda *each: _join(Array([""]), True, *each))
define("ttIIIE", TEXTBEFORE=_around(True), TEXTAFTER=_around(False))
