"""This module turns a column of text into numbers or dates. The whole column must settle any ambiguous value."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from functools import partial

from desktop_agent.core.protocol.tool import ToolError
from .values import Value, as_text

_AMOUNT = re.compile(r"(?P<before>\D*?)(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?P<power>[eE][-+]?\d{1,2})?(?P<after>\D*)")
# Not any three capitals, or the id INV7 would pass for an amount. ¤ stands for every currency sign.
_CURRENCY = re.compile(
    r"AED|ARS|AUD|BGN|BRL|CAD|CHF|CLP|CNY|COP|CZK|DKK|EGP|EUR|GBP|HKD|HUF|IDR|ILS|INR|ISK|JPY|KES|KRW|MAD|MXN|MYR|NGN|"
    r"NIS|NOK|NZD|PEN|PHP|PKR|PLN|RMB|RON|RUB|SAR|SEK|SGD|THB|TRY|TWD|UAH|USD|VND|ZAR|"
    r"[A-Z]{0,2}¤|kr\.?|zł|Kč|Ft|Fr\.|Rs\.?|lei|руб\.?|円|元|"
)
_CLOCK = re.compile(r"[T ,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?$", re.IGNORECASE)
_MONTHS = (
    "january januar janvier enero,february februar février febrero,march märz mars marzo,april avril abril,"
    "may mai mayo,june juni juin junio,july juli juillet julio,august août agosto,september septembre septiembre,"
    "october oktober octobre octubre,november novembre noviembre,december dezember décembre diciembre"
)


def _number(text: str, point: str) -> Decimal | None:
    if not (found := _AMOUNT.fullmatch(text.replace("−", "-").replace("–", "-").replace("’", "'"))):
        return None
    around = "".join("¤" if unicodedata.category(each) == "Sc" else each for each in found["before"] + found["after"])
    signs = re.sub(r"[^-+()]", "", around)
    if signs not in ("", "+", "-", "()") or not _CURRENCY.fullmatch(re.sub(r"[-+() %]", "", around)):
        return None
    whole, _, fraction = found["digits"].partition(point)
    grouped = re.fullmatch(r"\d*|[1-9]\d{0,2}(?:([.,' ])\d{2,3})*[.,' ]\d{3}", whole)
    if not grouped or not re.fullmatch(r"\d*", fraction):
        return None
    number = Decimal(f"{re.sub('[., ]', '', whole).replace(chr(39), '') or 0}.{fraction}{found['power'] or ''}")
    return (-number if signs in ("-", "()") else number).scaleb(-2 if "%" in around else 0)


def _date(text: str, order: str) -> date | None:
    clock = _CLOCK.search(text)
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b| de\b|[年月日]", " ", _CLOCK.sub("", text)))
    if len(parts) == 1 and re.fullmatch(r"\d{8}", parts[0]):
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    if len(parts) != 3:
        return None
    if named := [index for index, part in enumerate(parts) if not part.isdecimal()]:
        word = parts[named[0]].lower()
        months = [number for number, names in enumerate(_MONTHS.split(","), 1) if f" {word}" in f" {names}"]
        if len(months) != 1 or named not in ([0], [1]):
            return None
        parts[named[0]], order = str(months[0]), "dmy" if named == [1] else "mdy"
    field = dict(zip("ymd" if len(parts[0]) == 4 else order, parts, strict=True))
    try:
        if len(field["y"]) not in (2, 4):
            return None
        year = int(field["y"]) if len(field["y"]) == 4 else datetime.strptime(field["y"], "%y").year
        day = date(year, int(field["m"]), int(field["d"]))
        if not clock:
            return day
        hour = int(clock[1]) % 12 + 12 * (clock[4].lower() == "pm") if clock[4] else int(clock[1])
        moment = time(hour, int(clock[2]), int(clock[3] or 0))
    except ValueError:
        return None
    return day if moment == time() else datetime.combine(day, moment)


_READERS: Mapping[str, Callable[[str], Value]] = {
    "number.": partial(_number, point="."),
    "number,": partial(_number, point=","),
    "date-dmy": partial(_date, order="dmy"),
    "date-mdy": partial(_date, order="mdy"),
    "date-ymd": partial(_date, order="ymd"),
}
_AMBIGUOUS = {"number": ("number.", "number,"), "date": ("date-dmy", "date-mdy")}


def convert(values: Sequence[Value], kind: str, place: Callable[[int], str]) -> tuple[list[Value], list[int]]:
    """Return the new values, and the positions of those that are not of the kind and stay as they were."""
    if kind == "text":
        return [as_text(value) or None for value in values], []
    if kind not in _AMBIGUOUS and kind not in _READERS:
        raise ToolError(f"There is no type {kind!r}. The types are: text {' '.join([*_AMBIGUOUS, *_READERS])}")
    texts = {index: _plain(value) for index, value in enumerate(values) if isinstance(value, str)}
    kinds = _AMBIGUOUS.get(kind, (kind,))
    readings = [{index: _READERS[each](text) for index, text in texts.items()} for each in kinds]
    one, other = readings[0], readings[-1]
    # A reading is vouched for by a value that only it can read.
    vouched = [
        reading
        for reading, rival in ((one, other), (other, one))
        if any(reading[index] is not None and rival[index] is None for index in texts)
    ]
    wanted = date if kind.startswith("date") else int | float | Decimal
    converted, unread = list(values), []
    for index, value in enumerate(values):
        if index in texts:
            options = {each[index] for each in (vouched or readings)} - {None}
            if len(options) > 1:
                raise ToolError(
                    f"{place(index)}: {value!r} could be {as_text(one[index])} or {as_text(other[index])}. "
                    f"Give the type {kinds[0]!r} for the first or {kinds[-1]!r} for the second; ask the user if unsure."
                )
            if options or not texts[index]:
                converted[index] = next(iter(options), None)
        if converted[index] is not None and not isinstance(converted[index], wanted):
            unread.append(index)
    return converted, unread


def _plain(text: str) -> str:
    visible = "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")
    return " ".join(visible.split())
