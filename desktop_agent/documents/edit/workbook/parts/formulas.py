"""This module checks a formula as people type it, and gives it the form in which a file stores it."""

import re
from typing import NamedTuple, NoReturn

from desktop_agent.core.protocol.tool import ToolError
from .book import Book
from .functions import ARGUMENTS, GATHERING, KNOWN, NEWER, OUTSIDE, RANGES_AT, SPILLING
from .references import LAST_ROW, TOKEN, area_of, in_brackets, quoted, reference, references_in, unquoted
from .sheet import Sheet

_LONGEST, _DEEPEST = 8192, 64
_OPERATOR = re.compile(r"\s*(<=|>=|<>|[-+*/^&=<>])")
_CONSTANT = r'\s*(?:"(?:[^"]|"")*+"|-?[0-9.]+(?:E[+-]?[0-9]+)?|TRUE|FALSE|#N/A)\s*'
_CONSTANTS = re.compile(rf"\{{{_CONSTANT}(?:[,;]{_CONSTANT})*\}}", re.IGNORECASE)
_PLAIN_LINK = re.compile(r'"(?:https?://|mailto:)[^"]*"|"#.*|\$?[A-Z]+\$?\d+', re.IGNORECASE)
_OUTSIDE = "reaches outside the workbook, which is not allowed. Put the values themselves in the cells"


class Stored(NamedTuple):
    text: str
    # It must be marked as an array formula, or Excel would take one cell of each range.
    is_array: bool
    spills: bool


class _Part(NamedTuple):
    text: str
    is_several: bool = False


def stored(formula: str, book: Book, sheet: Sheet, row: int, column: int) -> Stored:
    parser = _Parser(formula.strip().removeprefix("="), book, sheet, row, column)
    whole = parser.whole()
    return Stored(whole.text, parser.needs_array or whole.is_several, whole.is_several)


class _Parser:
    def __init__(self, text: str, book: Book, sheet: Sheet, row: int, column: int) -> None:
        self.needs_array = False
        self._text, self._book, self._sheet, self._cell = text, book, sheet, (row, column)
        self._at = 0
        self._calls: list[str] = []
        # The names that LET and LAMBDA have given, and whether each stands for several values.
        self._variables: dict[str, bool] = {}

    def whole(self) -> _Part:
        if len(self._text) > _LONGEST:
            self._refuse(f"is longer than Excel's limit of {_LONGEST:,} characters")
        part = self._expression()
        if self._text[self._at :].strip():
            self._stuck()
        return part

    def _refuse(self, cause: str) -> NoReturn:
        where = self._sheet.place(*self._cell)
        raise ToolError(f"The formula for {where}, ={self._text[:200]}, {cause}.", code="invalid_formula")

    def _stuck(self) -> NoReturn:
        if (rest := self._text[self._at :].strip()).startswith("|"):
            self._refuse(_OUTSIDE)
        self._refuse(
            f"{f'cannot be read from {rest[:20]!r} on' if rest else 'ends too early'}. Write it as in English Excel, "
            "with commas between arguments, \"double quotes\" around text and 'single quotes' around a sheet's name"
        )

    def _take(self, mark: str) -> bool:
        while self._text[self._at : self._at + 1].isspace():
            self._at += 1
        self._at += (is_there := self._text.startswith(mark, self._at)) and len(mark)
        return is_there

    def _expression(self) -> _Part:
        text, is_several = self._operand()
        while found := _OPERATOR.match(self._text, self._at):
            self._at = found.end()
            other = self._operand()
            text, is_several = text + found[1] + other.text, is_several or other.is_several
            self.needs_array |= is_several and self._calls[-1:] != ["SUMPRODUCT"]
        return _Part(text, is_several)

    def _operand(self) -> _Part:
        signs = ""
        while sign := next((sign for sign in "+-" if self._take(sign)), ""):
            signs += sign
        is_single = self._take("@")
        text, is_several = self._atom()
        while self._take(":"):
            text, is_several = f"{text}:{self._atom().text}", True
        if is_single:
            text, is_several = f"_xlfn.SINGLE({text})", False
        while self._take("%"):
            text += "%"
        self.needs_array |= is_several and (bool(signs) or text[-1] == "%") and self._calls[-1:] != ["SUMPRODUCT"]
        return _Part(signs + text, is_several)

    def _atom(self) -> _Part:
        if self._take("("):
            parts = self._arguments(self._calls[-1] if self._calls[-1:] == ["SUMPRODUCT"] else "")
            if not parts or not all(part.text for part in parts):
                self._refuse("has brackets with something missing in them")
            if len(parts) > 1 and not all(any(references_in(part.text)) for part in parts):
                self._refuse("has a comma outside any function. Write decimals with a point")
            return _Part(f"({','.join(part.text for part in parts)})", any(part.is_several for part in parts))
        if found := _CONSTANTS.match(self._text, self._at):
            self._at = found.end()
            return _Part(found[0], True)
        if not (found := TOKEN.match(self._text, self._at)):
            self._stuck()
        self._at = found.end()
        if self._text.startswith("|", self._at) or re.search(r"\[[^\]]*\.xl\w*\]", found[0], re.IGNORECASE):
            self._refuse(_OUTSIDE)
        sheet = "" if found["sheet"] is None else self._sheets(unquoted(found["sheet"]))
        if found["area"]:
            if (area := reference(found["area"]).area).bottom > LAST_ROW:
                self._refuse(f"names a row past the last one, {LAST_ROW:,}")
            text = sheet + found["area"].upper()
            return _Part(f"_xlfn.ANCHORARRAY({text})", True) if self._take("#") else _Part(text, area.size > 1)
        if found["columns"]:
            return self._table(found["table"], found["columns"])
        if not (name := found["name"]):
            return _Part(found[0])
        name = re.sub(r"^(_xl(fn|ws|pm)\.)+", "", name, flags=re.IGNORECASE)
        return self._call(name) if self._take("(") else self._name(sheet, name)

    def _sheets(self, names: str) -> str:
        if re.search(r"[\[/\\]|\.xl\w+$", names) and names.casefold() not in map(str.casefold, self._book.names):
            self._refuse(_OUTSIDE)
        known = {name.casefold(): name for name in self._book.names}
        if absent := [name for name in names.split(":") if name.casefold() not in known]:
            self._refuse(f"names the sheet {absent[0]!r}, which is not there. There are: {', '.join(known.values())}")
        return quoted(":".join(known[name.casefold()] for name in names.split(":"))) + "!"

    def _name(self, sheet: str, name: str) -> _Part:
        if (key := name.upper()) in ("TRUE", "FALSE"):
            return _Part(key)
        if key in self._variables:
            return _Part(f"_xlpm.{name}", self._variables[key])
        if (
            meaning := self._book.meaning(name, self._book.sheet(unquoted(sheet[:-1])) if sheet else self._sheet)
        ) != "":
            area = area_of(meaning.rpartition("!")[2])
            return _Part(sheet + name, area.size > 1 if area else bool(re.search(r"[:[{]|OFFSET", meaning)))
        if self._book.table(name):
            return _Part(f"{name}[]", True)
        if key in GATHERING and self._calls[-1:] in (["GROUPBY"], ["PIVOTBY"], ["BYROW"], ["BYCOL"]):
            return _Part(f"_xleta.{key}")
        if self._text[self._at :].lstrip()[:1].isalnum():
            self._stuck()
        return self._refuse(f'uses the name {name}, which the workbook does not define. Put text in "double quotes"')

    def _table(self, name: str, inside: str) -> _Part:
        around = (table for table in self._sheet.tables if table.area.holds(*self._cell))
        if not (table := self._book.table(name) if name else next(around, None)):
            self._refuse(f"names the table {name}, which is not there" if name else f"uses {inside} outside a table")
        if inside.startswith("[@"):
            columns = inside[2:-1] if inside[2] in "[]" else f"[{inside[2:]}"
            inside = f"[[#This Row],{columns}]" if columns else "[#This Row]"
        known = {in_brackets(each).casefold() for each in table.headings}
        known |= {"[]", "[#all]", "[#data]", "[#headers]", "[#totals]", "[#this row]"}
        items = re.findall(r"\[(?:'.|[^\[\]'])*\]", inside)
        if absent := [item for item in items if item.casefold() not in known]:
            self._refuse(f"names the column {absent[0]}, but {table.name} has: {', '.join(table.headings)}")
        is_one = len(items) == 2 and items[0].casefold() in ("[#this row]", "[#totals]", "[#headers]")
        return _Part(table.name + inside, not is_one)

    def _arguments(self, function: str) -> list[_Part]:
        self._calls.append(function)
        if len(self._calls) > _DEEPEST:
            self._refuse(f"is nested more than {_DEEPEST} deep")
        parts: list[_Part] = []
        variable = ""
        while not self._take(")"):
            if parts and not self._take(","):
                self._stuck()
            gives_name = function == "LAMBDA" or (function == "LET" and len(parts) % 2 == 0)
            if gives_name and (found := re.match(r"\s*(?:_xlpm\.)?([^\W\d][\w.]*)\s*(?=,)", self._text[self._at :])):
                if area_of(found[1]):
                    self._refuse(f"gives the name {found[1]}, which is a cell's. Choose another")
                self._at += found.end()
                self._variables[variable := found[1].upper()] = False
                parts.append(_Part(f"_xlpm.{found[1]}"))
                continue
            is_empty = self._text[self._at :].lstrip()[:1] in (",", ")")
            parts.append(_Part("") if is_empty else self._expression())
            if function == "LET" and len(parts) % 2 == 0:
                self._variables[variable] = parts[-1].is_several
        self._calls.pop()
        return parts

    def _call(self, name: str) -> _Part:
        if (key := name.upper()) in OUTSIDE or key.startswith("CUBE"):
            self._refuse(_OUTSIDE)
        if key in self._variables and key not in KNOWN:
            name = f"_xlpm.{name}"
        elif key in KNOWN:
            name = "_xlfn." * (key in NEWER) + "_xlws." * (key in ("FILTER", "SORT")) + key
        elif not (self._book.meaning(name, self._sheet) or self._book.has_macros):
            self._refuse(f"uses {name}, which is not a function of Excel. Use the English name")
        parts = self._arguments(key)
        fewest, most, step = (*ARGUMENTS.get(key, (0, 255)), 1)[:3]
        if len(parts) not in range(fewest, most + 1, step):
            wanted = (
                fewest if fewest == most else f"{fewest}, {fewest + 2} or more" if step > 1 else f"{fewest} to {most}"
            )
            self._refuse(f"gives {key} the wrong number of arguments: {len(parts)}, where it takes {wanted}")
        if key == "HYPERLINK" and not _PLAIN_LINK.fullmatch(parts[0].text):
            self._refuse("builds a link that could lead anywhere. Give a whole web address in quotes")
        text = f"{name}({','.join(part.text for part in parts)})"
        if key == "LAMBDA" and self._take("("):
            self.needs_array = True
            return _Part(f"{text}({','.join(part.text for part in self._arguments(''))})", True)
        return _Part(text, self._gives_several(key, parts))

    def _gives_several(self, function: str, parts: list[_Part]) -> bool:
        if function in GATHERING:
            return False
        if function == "LET":
            return parts[-1].is_several
        ranges = RANGES_AT.get(function, ())
        if function in SPILLING or any(part.is_several and at not in ranges for at, part in enumerate(parts)):
            self.needs_array = True
            return True
        # These may give a range, which is no reason for an array formula if a sum then takes it.
        match function:
            case "INDEX":
                return any(part.text in ("", "0") for part in parts[1:3]) or (len(parts) == 2 and _is_block(parts[0]))
            case "XLOOKUP":
                return _is_block(parts[2])
            case "OFFSET":
                return parts[0].is_several or any(part.text not in ("", "1") for part in parts[3:])
        return function == "INDIRECT" and ":" in parts[0].text


def _is_block(part: _Part) -> bool:
    area = area_of(part.text.rpartition("!")[2])
    return len(area.rows) > 1 and len(area.columns) > 1 if area else "]:[" in part.text
