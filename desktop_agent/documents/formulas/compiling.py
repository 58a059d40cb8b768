"""This module turns a formula's text into a function that calculates it in any cell that shares its shape."""

import re
from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Any, TypeAlias

from .book import Book
from .cells import COLUMNS, ROWS, SMALL, Area, Formula, Grid, Shape, WaitError, area_of, corners
from .functions.calling import CONVERSIONS, FUNCTIONS, READY, Function, applied, as_it_is, converted, spread
from .functions.operators import OPERATORS, QUICK
from .references import crossed, grids_named, moving_area, split_sheet, table_area, table_around
from .values import Array, Error, FormulaError, UnsureError, Value, folded, plain, settled, sure, text, truth, whole

Node: TypeAlias = dict[str, Any]
Run: TypeAlias = Callable[[Formula], Value]
_ERRORS = {error.value: error for error in Error}
# The parser gives the text "#N/A" and the error alike, so such a text is marked first.
_MARK = "\ue000"
_QUOTED = re.compile(r""""(?:[^"]|"")*"|'[^']*'|\[(?:'.|[^][])*\]""")
# The parser wants brackets around a table's column, which a plain name may go without.
_BARE_COLUMNS = re.compile(r""""[^"]*"|(\[#[A-Za-z ]+\] ?, ?)([^][,:'"]+(?::[^][,:'"]+)?)(?=\])""")
_OTHER_FILE = "it uses another file, which is never opened"
_MOST_NAMES = 500


class Mode(Enum):
    """This is what happens to a range that stands where one value is expected."""

    # An ordinary formula takes the cell in its own row or column.
    CROSS = 1
    # An array formula calculates with each cell.
    EACH = 2
    # So does an ordinary formula within a function such as SUMPRODUCT,
    FORCED = 3
    # but not reliably within an IF in there.
    DOUBT = 4


def compile_shape(book: Book, formula: Formula) -> None:
    shape = formula.shape
    compiler = _Compiler(book, formula.grid, shape)
    try:
        shape.run = compiler.operand(_parsed(shape.text), Mode.EACH if shape.is_array else Mode.CROSS, is_last=True)
    except (UnsureError, RecursionError, TypeError, ValueError) as error:
        shape.reads_other_file = bool(re.search(r"\[\d+\]", shape.text))
        shape.is_unclear = True
        shape.run = _unsure(error.cause if isinstance(error, UnsureError) else "it is too deeply nested or unusual")


def _parsed(written: str) -> Node:
    marked = _QUOTED.sub(lambda it: re.sub('^"#', f'"{_MARK}#', it[0]), written)
    marked = _BARE_COLUMNS.sub(lambda it: f"{it[1]}[{it[2].strip().replace(':', ']:[')}]" if it[1] else it[0], marked)
    try:
        import formualizer

        node: Node = formualizer.parse(f"={marked}").to_dict()
    except ImportError:
        raise UnsureError("this kind of computer lacks the part that reads formulas") from None
    except Exception:
        raise UnsureError("it is not written as Excel stores formulas") from None
    return node


def _always(value: Value) -> Run:
    return lambda at: value


def _unsure(cause: str) -> Run:
    def run(at: Formula) -> Value:
        raise UnsureError(cause)

    return run


def _caught(run: Run) -> Run:
    def caught(at: Formula) -> Value:
        try:
            return run(at)
        except FormulaError as failure:
            return failure.error

    return caught


def _doubting(run: Run, is_in_doubt: Callable[[Value], bool]) -> Run:
    def checked(at: Formula) -> Value:
        sure(not is_in_doubt(value := run(at)))
        return value

    return checked


def _as_written(run: Run, node: Node) -> Run:
    """Guard a part whose 0 may be an argument that was left empty, as in IF(A1,"x",), which is no 0 within a text."""
    return _doubting(run, lambda value: type(value) is float and not value) if _may_be_empty(node) else run


def _may_be_empty(node: Node) -> bool:
    is_choice = node["node_type"] == "Function" and _name_of(node) in _CHOOSING
    return node["node_type"] == "Omitted" or (is_choice and any(map(_may_be_empty, node["args"])))


def _name_of(node: Node) -> str:
    return re.sub(r"^(_XL(FN|WS)\.)+", "", node.get("name", "").upper())


def _call(name: str, *arguments: Node) -> Node:
    return {"node_type": "Function", "name": name, "args": list(arguments)}


class _Compiler:
    def __init__(self, book: Book, grid: Grid, shape: Shape) -> None:
        self._book, self._grid, self._shape = book, grid, shape
        self._origin = shape.row, shape.column
        self._variables: dict[str, list[Value]] = {}
        self._names = 0

    def operand(self, node: Node, mode: Mode, *, is_last: bool = False) -> Run:
        """Compile a part that must give a value or an array, and never a reference."""
        run = self._any(node, mode, is_last)
        if node["node_type"] == "Literal" or node.get("operator") in OPERATORS:
            return run
        if node["node_type"] == "Reference" and (quick := self._one_cell(node["reference"])):
            return quick

        def operand(at: Formula) -> Value:
            kind = type(value := run(at))
            if kind is tuple:
                raise UnsureError("it joins several ranges where one is expected")
            if kind is not Area:
                return value.cells[0] if kind is Array and is_last and mode is Mode.CROSS else value
            if mode is Mode.CROSS or value.size == 1:
                return crossed(value, at)
            if mode is Mode.DOUBT:
                raise UnsureError("its result depends on whether Excel takes it for an array formula")
            return value.array()

        return operand

    def _one_cell(self, written: str) -> Run | None:
        """Read a plain cell in the quickest way, since most references are such."""
        sheet, rest = split_sheet(written)
        edges, grid = corners(rest), self._book.grids.get(folded(sheet)) if sheet else self._grid
        if not grid or not edges or ":" in rest or self._names:
            return None
        (row, is_row_fixed), (column, is_column_fixed) = edges[:2]
        down, across, columns = row - self._origin[0], column - self._origin[1], grid.columns

        def cell(at: Formula) -> Value:
            try:
                value = columns[column if is_column_fixed else at.column + across][
                    row if is_row_fixed else at.row + down
                ]
            except LookupError:
                return None
            if type(value) is Formula:
                raise WaitError([value])
            return value

        return cell

    def _any(self, node: Node, mode: Mode, is_last: bool = False) -> Run:
        match node["node_type"], node.get("operator"):
            case "Literal" | "Omitted" | "Array", _:
                return _always(_constant(node))
            case "Reference", _:
                try:
                    return self._reference(node["reference"])
                except UnsureError as error:
                    # What it named may just have been removed.
                    self._shape.is_unclear |= error.cause != _OTHER_FILE
                    return _unsure(error.cause)
            case "Function", _:
                return self._function(_name_of(node), node["args"], mode)
            case "UnaryOp", "@" | "#" as sign:
                return self._function("SINGLE" if sign == "@" else "ANCHORARRAY", [node["operand"]], mode)
            case "UnaryOp", "+":
                return self.operand(node["operand"], mode)
            case "UnaryOp", sign:
                by = {"node_type": "Literal", "value": -1.0 if sign == "-" else 100.0}
                return self._operator("*" if sign == "-" else "/", node["operand"], by, mode, False)
            case "BinaryOp", ":" | " " | "," as sign:
                self._shape.reads_anywhere |= sign == ":"
                left, right = self._any(node["left"], mode), self._any(node["right"], mode)
                return _caught(lambda at: _joined(str(sign), plain(left(at)), plain(right(at))))
            case "BinaryOp", sign if sign in OPERATORS:
                return self._operator(sign, node["left"], node["right"], mode, is_last)
        raise UnsureError("it uses a function of its own")

    def _operator(self, sign: str, left_node: Node, right_node: Node, mode: Mode, is_last: bool) -> Run:
        left, right = self.operand(left_node, mode), self.operand(right_node, mode)
        if sign not in "+-*/^":
            left, right = _as_written(left, left_node), _as_written(right, right_node)
        operate, quick = OPERATORS[sign], QUICK.get(sign)
        settles, compares = is_last and sign in "+-", sign[0] in "<>"

        def one(first: Value, second: Value) -> Value:
            result = applied(operate, first, second)
            return settled(result, second) if settles and type(result) is type(second) is float else result

        def run(at: Formula) -> Value:
            first, second = left(at), right(at)
            if quick and type(first) is float and type(second) is float and second:
                result = quick(first, second)
                if compares and abs(first - second) > 1e-13 * (abs(first) + 1):
                    return result
                if not compares and -1e308 < result < 1e308:
                    return settled(result, second) if settles else result
            if type(first) is Array or type(second) is Array:
                return spread(one, [first, second], [0, 1])
            return one(first, second)

        return run

    def _reference(self, written: str) -> Run:
        book = self._book
        if box := self._variables.get(folded(written)):
            return lambda at: box[0]
        sheet, rest = split_sheet(written)
        if sheet and sheet != "[0]" and re.search(r"\[|\.xl\w\w?$", sheet):
            self._shape.reads_other_file = True
            raise UnsureError(_OTHER_FILE)
        grids = [self._grid] if sheet in (None, "[0]") else grids_named(book, sheet or "")
        name, bracket, inside = rest.partition("[")
        if edges := corners(rest):
            areas = [moving_area(grid, edges, *self._origin) for grid in grids]
        elif table := book.tables.get(folded(name)) if name else table_around(book, self._grid, *self._origin):
            areas = [table_area(table, inside.removesuffix("]"))]
        elif not bracket and (
            meaning := book.names.get((grids[0], folded(name))) or book.names.get((None, folded(name)))
        ):
            return self._named(meaning)
        else:
            raise UnsureError(f"it uses the name {rest[:60]}, which this workbook does not define")
        self._shape.reads += areas
        if ":" in (sheet or ""):
            return lambda at: tuple(area(at) for area in areas)
        return areas[0] if edges else _caught(areas[0])

    def _named(self, meaning: str) -> Run:
        self._names += 1
        if self._names > _MOST_NAMES:
            raise RecursionError
        outer, self._origin = self._origin, (1, 1)
        try:
            return self._any(_parsed(meaning), Mode.EACH)
        finally:
            self._origin = outer

    def _function(self, name: str, nodes: list[Node], mode: Mode) -> Run:
        inner = Mode.DOUBT if mode is Mode.FORCED else mode
        match name, len(nodes):
            case "IF", 2 | 3:
                return self._choice(
                    lambda test: 0 if test is True or (test is not False and truth(test)) else 1,
                    [*nodes, _call("FALSE")][:3],
                    inner,
                )
            case "CHOOSE", count if count > 1:
                return self._choice(lambda index: whole(index) - 1, nodes, inner)
            case "IFS", count if count and count % 2 == 0:
                return self._function("IF", [*nodes[:2], _call("IFS" if count > 2 else "NA", *nodes[2:])], mode)
            case "SWITCH", count if count > 2:
                otherwise = _call(name, nodes[0], *nodes[3:]) if count > 4 else [*nodes, _call("NA")][3]
                return self._function("IF", [_call("_SAME", *nodes[:2]), nodes[2], otherwise], mode)
            case "IFERROR" | "IFNA", 2:
                return self._fallback(tuple(Error) if name == "IFERROR" else (Error.NA,), nodes, inner)
            case "LET", count if count > 2 and count % 2 and nodes[0]["node_type"] == "Reference":
                return self._let(nodes, mode)
            case "INDIRECT", 1:
                self._shape.reads_anywhere = True
                written = self.operand(nodes[0], mode)
                return _caught(lambda at: self._indirect(written(at), at))
            case "SINGLE", 1:
                run = self._any(nodes[0], Mode.EACH)
                return lambda at: crossed(run(at), at)
        self._shape.reads_clock |= name in ("TODAY", "NOW")
        # SUMIF stretches the range that it adds up to the size of the one that it tests.
        is_stretched = name in ("SUMIF", "AVERAGEIF") and len(nodes) == 3 and _extent(nodes[0]) != _extent(nodes[2])
        self._shape.reads_anywhere |= name in _READING_ANYWHERE or is_stretched
        if (function := FUNCTIONS.get(name)) and function.takes(len(nodes)):
            return self._ordinary(name, function, nodes, mode)
        for node in nodes:
            self._any(node, mode)
        if name == "TABLE":
            return _unsure("it is a what-if data table")
        return _unsure(f"it uses {name.removeprefix('_XLL.')[:40]}, which is left to Excel")

    def _ordinary(self, name: str, function: Function, nodes: list[Node], mode: Mode) -> Run:
        runs: list[Run] = []
        lifted = []
        conversions: list[Any] = []
        for at, node in enumerate(nodes):
            kind = function.kind(at)
            convert = CONVERSIONS[kind.lower()]
            if node["node_type"] == "Omitted":
                is_zero = kind in "ra" and name not in _JOINING
                default = function.default(at) if kind.isupper() else convert(0.0 if is_zero else None)
                runs.append(_always(default))
                convert = as_it_is
            elif kind.lower() in "rc":
                runs.append(self._any(node, mode))
            elif kind.lower() in "ag":
                is_doubted = mode is not Mode.FORCED and name.partition(".")[0] in _NOT_FORCING
                inner = mode if mode is Mode.EACH else Mode.DOUBT if is_doubted else Mode.FORCED
                runs.append(self._any(node, inner))
            else:
                # The functions that were once add-ins refuse a range of several cells.
                runs.append(self.operand(node, Mode.DOUBT if kind.lower() == "d" else mode))
                lifted.append(at)
            if node["node_type"] == "Function" and (kind in "te" or name in _JOINING):
                runs[-1] = _as_written(runs[-1], node)
            # Whether what these give counts as a cell, whose text is passed over, or as a value varies.
            if name in _ADDING and _name_of(node) in ("VLOOKUP", "HLOOKUP", "LOOKUP"):
                runs[-1] = _doubting(runs[-1], lambda value: value is None or type(value) in (str, bool))
            conversions.append(convert)
        calculate, wants_place, is_quirky = function.calculate, function.wants_place, name in _QUIRKY
        ranges = [at for at in range(len(nodes)) if function.kind(at) in "rac" and not wants_place]
        # For each argument that needs converting: its place, how, and the type that is right as it is.
        steps = [(at, do, READY.get(do)) for at, do in enumerate(conversions) if do is not as_it_is]

        def run(at: Formula) -> Value:
            values = [each(at) for each in runs]
            call = partial(calculate, (at, mode is not Mode.CROSS)) if wants_place else calculate
            for index in lifted:
                if type(values[index]) is Array:
                    sure(not is_quirky or at.spills)
                    return spread(lambda *each: converted(call, list(each), steps), values, lifted)
            # A total that each row divides by, or the price of an item that many rows have, is worked out once.
            for index in ranges:
                if type(area := values[index]) is Area and area[3] - area[1] > SMALL:
                    key, known = (name, *values, *map(type, values)), area.grid.known
                    if (result := known.get(key)) is None:
                        result = known[key] = converted(call, values, steps)
                    return result
            return converted(call, values, steps)

        return run

    def _choice(self, pick: Callable[[Value], int], nodes: list[Node], mode: Mode) -> Run:
        test, options = self.operand(nodes[0], mode), [self._any(node, mode) for node in nodes[1:]]

        def chosen(value: Value, *among: Value) -> Value:
            return among[index] if 0 <= (index := pick(value)) < len(among) else Error.VALUE

        def run(at: Formula) -> Value:
            if type(value := test(at)) is not Array:
                return options[index](at) if 0 <= (index := pick(value)) < len(options) else Error.VALUE
            values = [value, *(_unreferenced(option(at), mode) for option in options)]
            return spread(lambda *each: applied(chosen, *each), values, list(range(len(values))))

        return _caught(run)

    def _fallback(self, errors: tuple[Error, ...], nodes: list[Node], mode: Mode) -> Run:
        first, second = (self.operand(node, mode) for node in nodes)

        def run(at: Formula) -> Value:
            if type(value := first(at)) is Array:
                return spread(lambda one, other: other if one in errors else one, [value, second(at)], [0, 1])
            return second(at) if value in errors else value

        return run

    def _let(self, nodes: list[Node], mode: Mode) -> Run:
        box: list[Value] = [None]
        value, outer = self._any(nodes[1], mode), self._variables
        self._variables = outer | {folded(nodes[0]["reference"]): box}
        body = self._any(_call("LET", *nodes[2:]) if len(nodes) > 3 else nodes[2], mode)
        self._variables = outer

        def run(at: Formula) -> Value:
            box[0] = value(at)
            return body(at)

        return run

    def _indirect(self, value: Value, at: Formula) -> Value:
        sure(type(value) is not Array)
        sheet, rest = split_sheet(written := text(value))
        # Such a sheet's name needs quotes.
        sure(not sheet or written.startswith("'") or re.fullmatch(r"[^\W\d][\w.]*", sheet))
        sure(":" not in (sheet or ""))
        found = _Compiler(self._book, at.grid, Shape("", at.row, at.column))._reference(written)(at) if rest else None
        return found if type(found) is Area else area_of(at.grid, "")


_READING_ANYWHERE = ("OFFSET", "INDIRECT", "CELL", "SHEET", "SHEETS", "FORMULATEXT")
_CHOOSING = ("IF", "IFS", "IFERROR", "IFNA", "CHOOSE", "SWITCH")
_JOINING = ("CONCAT", "TEXTJOIN")
_ADDING = ("SUM", "PRODUCT", "AVERAGE", "MEDIAN", "MAX", "MIN", "COUNT")
# Only in a spilling formula do these give one result for each of several values.
_QUIRKY = ("INDEX", "VLOOKUP", "HLOOKUP", "OFFSET")
# In an ordinary formula, these take an array but need not calculate one.
_NOT_FORCING = (
    "MATCH",
    "VLOOKUP",
    "HLOOKUP",
    "LARGE",
    "SMALL",
    "PERCENTILE",
    "QUARTILE",
    "TRANSPOSE",
    "ROWS",
    "COLUMNS",
)


def _unreferenced(value: Value, mode: Mode) -> Value:
    sure(type(value) is not tuple and (type(value) is not Area or mode is Mode.EACH or value.size == 1))
    return value.array() if type(value) is Area else value


def _extent(node: Node) -> object:
    """Return something that is equal for two references only if they have one size in every cell."""
    rest = split_sheet(node.get("reference", ""))[1]
    if not (edges := corners(rest)):
        return found[1] if (found := re.fullmatch(r"(.+?)\[[^\[\]#@]+\]", rest)) else object()
    (top, a), (left, b), (bottom, c), (right, d) = edges
    return bottom - top, right - left, a == c or (top, a), b == d or (left, b)


def _constant(node: Node) -> Value:
    if node["node_type"] == "Array":
        return Array.of_rows([[_constant(each) for each in row] for row in node["rows"]])
    if node["node_type"] == "UnaryOp":
        return _constant(node["operand"]) * (-1 if node["operator"] == "-" else 1)
    sure(node["node_type"] in ("Literal", "Omitted"))
    if type(value := node.get("value", 0.0)) is not str:
        return value if type(value) is bool else float(value)
    sure(not value.startswith("#") or value in _ERRORS)
    return _ERRORS.get(value) or value.removeprefix(_MARK)


def _joined(sign: str, left: Value, right: Value) -> Value:
    parts = [part for each in (left, right) for part in (each if type(each) is tuple else [each])]
    sure(all(type(part) is Area and part.grid is parts[0].grid for part in parts))
    if sign == ",":
        return tuple(parts)
    sure(len(parts) == 2)
    if sign == " ":
        return left.overlap(right) or Error.NULL
    _, tops, lefts, bottoms, rights = zip(*parts, strict=True)
    return Area(left.grid, min(tops), min(lefts), min(ROWS, max(bottoms)), min(COLUMNS, max(rights)))
