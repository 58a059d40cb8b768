"""This module has rarer functions, whose result counts only if formualizer and LibreOffice give the same one."""

import math
from contextvars import ContextVar

from desktop_agent.documents.formulas.values import IS_1904, Array, UnsureError, Value, plain, sure
from .calling import function
from .library import answer

# What LibreOffice said for each formula of constants. One that it is still to be asked has None.
ANSWERS: ContextVar[dict[str, Value]] = ContextVar("answers")
_MOST_QUESTIONS = 5_000
# By the kinds of their arguments. None of them reads anything but those.
_NAMES = {
    "|v": "CONVERT HEX2DEC BIN2DEC OCT2DEC DEC2OCT FACTDOUBLE SQRTPI GAMMALN FISHER FISHERINV ERF ERFC "
    "DOLLARDE DOLLARFR "
    "VDB PRICE YIELD ACCRINT ACCRINTM DISC INTRATE RECEIVED PRICEDISC YIELDDISC PRICEMAT TBILLPRICE TBILLYIELD "
    "COUPNUM COUPDAYS COUPDAYBS COUPNCD COUPPCD TDIST TINV FDIST FINV CHIDIST CHIINV F.DIST F.DIST.RT F.INV F.INV.RT "
    "T.DIST.RT CHISQ.DIST CHISQ.INV CHISQ.INV.RT GAMMA.DIST BETA.DIST LOGNORM.DIST LOGNORM.INV "
    "WEIBULL.DIST HYPGEOM.DIST",
    "g": "MDETERM SKEW.P",
    "gg": "SUMX2MY2 SUMX2PY2 SUMXMY2 F.TEST CHISQ.TEST",
    "ggv": "TREND GROWTH",
    "ggvv": "T.TEST TTEST",
    "vg": "FVSCHEDULE",
}


def _written(value: Value) -> str:
    if type(value) is Array:
        sure(len(value.cells) < 200 and all(type(plain(cell)) is float for cell in value.cells))
        return "{" + ";".join(",".join(map(repr, row)) for row in value.rows()) + "}"
    sure(type(value) in (float, bool) or (type(value) is str and value.isascii() and value.isalnum()))
    return f'"{value}"' if type(value) is str else repr(value).upper()


def _confirm(name: str, kinds: str) -> None:
    @function(name, kinds)
    def calculate(*arguments: Value) -> Value:
        sure(not IS_1904.get() and len(arguments) >= len(kinds.removeprefix("|")))
        call, answers = f"{name}({','.join(map(_written, arguments))})", ANSWERS.get({})
        question = f"={'_xlfn.' * ('.' in name)}{call}"
        own = answer(f"=INDEX({call},1,1)" if name in ("TREND", "GROWTH") else f"={call}")
        other = answers.setdefault(question, None) if len(answers) < _MOST_QUESTIONS else answers.get(question)
        if other is None:
            raise UnsureError(f"it uses {name}, which is left to Excel")
        sure(own == other or (type(own) is not str and type(other) is float and math.isclose(own, other, rel_tol=1e-9)))
        return other


for _kinds, _names in _NAMES.items():
    for _name in _names.split():
        _confirm(_name, _kinds)
