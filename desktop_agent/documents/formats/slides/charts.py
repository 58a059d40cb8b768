"""This module writes out a chart's figures, from the copy of them that the chart keeps."""

import math
from collections.abc import Iterator

from desktop_agent.documents.formats.sheets.number_formats import number_format
from desktop_agent.documents.formats.sheets.wording import number_text, value_text
from desktop_agent.documents.package import Element, attribute, tag_of, whole_number
from .text import text_of

_NO_VALUE = "(no value)"
# A point's text by its place in the series.
_Points = dict[int, str]


def chart_text(root: Element) -> str:
    title = _title(root.find("{*}chart"))
    lines = [f"[Chart: {title}]" if title else "[Chart]"]
    if axes := [title for axis in root.iterfind("{*}chart/{*}plotArea/*") if (title := _title(axis))]:
        lines.append(f"Axes: {'; '.join(axes)}")
    return "\n".join([*lines, *_Chart(root).lines()])


class _Chart:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._is_1904 = (system := root.find("{*}date1904")) is not None and system.get("val", "1") in ("1", "true")

    def lines(self) -> Iterator[str]:
        labels: _Points = {}
        # Series that were filtered out lie deeper, and are not drawn.
        for series in self._root.iterfind("{*}chart/{*}plotArea/*/{*}ser"):
            plot = series.getparent()
            shown_as = _own_format(series, "{*}dLbls") or _own_format(plot, "{*}dLbls") or self._axis(plot, "valAx")
            if (values := series.find("{*}yVal")) is not None:
                across, sizes = self._points(series.find("{*}xVal")), self._points(series.find("{*}bubbleSize"))
                points = [
                    f"(x = {across.get(at, _NO_VALUE if across else at + 1)}, y = {value}"
                    + (f", size = {sizes[at]})" if at in sizes else ")")
                    for at, value in self._points(values, shown_as).items()
                ]
            else:
                labels = self._labels(series.find("{*}cat"), self._axis(plot, "dateAx", "catAx")) or labels
                points = _pairs(labels, self._points(series.find("{*}val"), shown_as))
            yield _line(series, points)
        # Waterfalls, tree maps and the other newer kinds keep their figures apart from their series.
        tables = {each.get("id"): each for each in self._root.iterfind("{*}chartData/{*}data")}
        for series in self._root.iter("{*}series"):
            if (table := tables.get(attribute(series.find("{*}dataId"), "val"))) is not None:
                values = self._points(table.find("{*}numDim/{*}lvl"))
                yield _line(series, _pairs(self._labels(table.find("{*}strDim"), ""), values))

    def _axis(self, plot: Element, *kinds: str) -> str:
        keys = {each.get("val") for each in plot.iterfind("{*}axId")}
        axes = [
            each
            for each in plot.getparent()
            if tag_of(each) in kinds and attribute(each.find("{*}axId"), "val") in keys
        ]
        # An axis of shares of the whole says nothing of the figures' own unit.
        is_of_shares = "valAx" in kinds and attribute(plot.find("{*}grouping"), "val") == "percentStacked"
        if not axes or is_of_shares:
            return ""
        return _own_format(axes[-1], ".") or ("yyyy-mm-dd" if tag_of(axes[-1]) == "dateAx" else "")

    def _labels(self, source: Element, shown_as: str) -> _Points:
        """Return each category's name after those of its groups. A group lasts until the next one starts."""
        if source is None:
            return {}
        innermost, *groups = [self._points(each, shown_as) for each in source.findall(".//{*}lvl") or [source]]
        labels, current = {}, [""] * len(groups)
        for at in sorted(set(innermost).union(*groups)):
            current = [group.get(at) or name for group, name in zip(groups, current, strict=True)]
            labels[at] = " / ".join(filter(None, [*reversed(current), innermost.get(at)]))
        return labels

    def _points(self, source: Element, shown_as: str = "") -> _Points:
        points = {}
        code = "" if source is None else source.findtext(".//{*}formatCode") or source.get("formatCode", "")
        for point in () if source is None else source.iter("{*}pt"):
            text = point.findtext("{*}v") or (point.text or "").strip()
            if tag_of(point.getparent()) in ("numCache", "numLit") or point.getparent().get("formatCode"):
                text = self._number(text, shown_as or point.get("formatCode") or code)
            points[whole_number(point, "idx", 0)] = text
        return dict(sorted(points.items()))

    def _number(self, text: str, code: str) -> str:
        try:
            number = float(text)
        except ValueError:
            return text or _NO_VALUE
        if (form := number_format(code, self._is_1904)).is_general or not math.isfinite(number):
            return value_text(number)
        if (moment := form.moment(number)) is not None:
            return value_text(moment)
        return number_text(number, form.shown(number), form.scale(number))


def _title(owner: Element) -> str:
    if owner is None or (title := owner.find("{*}title")) is None:
        return ""
    return " ".join((" ".join(each.text or "" for each in title.iter("{*}v")) or text_of(title)).split())


def _own_format(parent: Element, path: str) -> str:
    """Return the number format that labels or an axis have, unless they take that of the figures."""
    form = parent.find(f"{path}/{{*}}numFmt")
    code = "" if attribute(form, "sourceLinked") in ("1", "true") else attribute(form, "formatCode")
    return "" if code == "General" else code


def _pairs(labels: _Points, values: _Points) -> list[str]:
    places = sorted(labels | values) if values else ()
    return [f"{labels.get(at) or f'point {at + 1}'} = {values.get(at, _NO_VALUE)}" for at in places]


def _line(series: Element, points: list[str]) -> str:
    name = " ".join(each.text or "" for each in series.iterfind("{*}tx//{*}v")) or "Series"
    return f"{name}: {', '.join(points) or 'no figures are stored in the chart'}"
