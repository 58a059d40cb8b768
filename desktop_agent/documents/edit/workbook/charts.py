"""This module adds simple charts, and saves in a chart the figures that it shows."""

import datetime as dt
import itertools
import re
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.values import as_text, storable
from desktop_agent.documents.package import Element, tag_of
from .moving import anchors
from .parts.book import LINKS, Book
from .parts.lists import Scope, cells_named
from .parts.references import LAST_COLUMN, Area, cell_name, fixed
from .parts.sheet import Sheet

_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
_SPACES = f'xmlns:c="{_DRAWING}/chart" xmlns:a="{_DRAWING}/main" xmlns:r="{LINKS}"'
_C = f"{{{_DRAWING}/chart}}"
_COLORS = ("2F5597", "ED7D31", "4CA38D", "FFC000", "8064A2", "5B9BD5", "C0504D", "70AD47", "7F7F7F", "9E480E")
_MOST_POINTS, _MOST_SERIES, _MOST_SLICES = 10_000, 20, 30
# A chart's size in usual columns and rows, and their size in the units of drawings.
_WIDTH, _HEIGHT, _COLUMN_WIDTH, _ROW_HEIGHT = 9, 19, 609_600, 190_500
_Cells = tuple[Sheet, Area]


def add_chart(book: Book, scope: Scope, given: dict[str, Any]) -> None:
    sheet, kind = scope.sheet, given["type"]
    sheet.require("objects", "a chart cannot be added")
    labels, series = _sources(book, scope, given)
    names = [_name_of(each) for each in series]
    if kind == "pie" and (len(series) > 1 or labels[1].size > _MOST_SLICES):
        raise ToolError(
            f"A pie shows one column of up to {_MOST_SLICES} values. Give one as `values`, or use a bar chart."
        )
    words = [name[0].shown(*name[1][:2]) for name in names if name]
    by = (heading := _name_of(labels)) and heading[0].shown(*heading[1][:2])
    title = storable(
        given.get("title") or " by ".join(filter(None, (", ".join(words[:3]), by))) or sheet.name, "The title"
    )
    plots = "".join(
        _series(kind, at, name, labels, cells) for at, (name, cells) in enumerate(zip(names, series, strict=True))
    )
    legend = f'<c:legend><c:legendPos val="{"r" if kind == "pie" else "b"}"/><c:overlay val="0"/></c:legend>'
    chart = (
        f'<c:chartSpace {_SPACES}><c:date1904 val="{int(book.is_1904)}"/><c:roundedCorners val="0"/><c:chart>'
        f'{_title(title)}<c:autoTitleDeleted val="0"/><c:plotArea><c:layout/>{_plot(kind, plots, labels, series[0])}'
        f'</c:plotArea>{legend if kind == "pie" or len(series) > 1 else ""}<c:plotVisOnly val="1"/>'
        f'<c:dispBlanksAs val="gap"/></c:chart><c:spPr>{_fill("FFFFFF")}{_line("D9D9D9")}</c:spPr><c:txPr><a:bodyPr/>'
        f'<a:lstStyle/><a:p><a:pPr><a:defRPr sz="900">{_fill("404040")}</a:defRPr></a:pPr></a:p></c:txPr>'
        "</c:chartSpace>"
    )
    height = max(_HEIGHT, min(labels[1].size, 60) + 6) if kind == "bar" else _HEIGHT
    corner = _place(book, sheet, etree.fromstring(chart), title, height)
    book.notes.append(f"Added a {kind} chart, “{title}”, at {corner} on {sheet.name}.")


def _sources(book: Book, scope: Scope, given: dict[str, Any]) -> tuple[_Cells, list[_Cells]]:
    def first_is_text(sheet: Sheet, area: Area) -> bool:
        return isinstance(sheet.value(area.top, area.left), str)

    if given.get("labels"):
        labels = _filled(*cells_named(book, given["labels"], scope))
    else:
        labels = scope.sheet, (body := scope.listing().body)._replace(right=body.left)
    is_across = len(labels[1].rows) == 1 < len(labels[1].columns)
    blocks = [_filled(*cells_named(book, text, scope)) for text in given.get("values") or ()]
    series = [
        (sheet, area._replace(top=at, bottom=at) if is_across else area._replace(left=at, right=at))
        for sheet, area in blocks or [(scope.sheet, scope.listing().body)]
        for at in (area.rows if is_across else area.columns)
    ]
    if not blocks:
        series = [each for each in series if each != labels and _has_figures(*each)]
        if not given.get("labels") and book.styles.code(scope.sheet.style(*labels[1][:2])) == 0:
            series = [each for each in series if each[1].left != labels[1].left]
    if not 0 < len(series) <= _MOST_SERIES:
        raise ToolError(f"A chart needs 1 to {_MOST_SERIES} columns of numbers. Name them in `values`.")

    def without_first(cells: _Cells) -> _Cells:
        sheet, area = cells
        return sheet, area._replace(left=area.left + 1) if is_across else area._replace(top=area.top + 1)

    # A range may start with its heading.
    series = [without_first(each) if first_is_text(*each) and each[1].size > 1 else each for each in series]
    labels = without_first(labels) if labels[1].size == series[0][1].size + 1 else labels
    for sheet, area in series:
        if (
            area.size != labels[1].size
            or area.size > _MOST_POINTS
            or min(len(labels[1].rows), len(labels[1].columns)) != 1
        ):
            raise ToolError(
                f"The chart's labels ({labels[1]}) and values ({area}) must each be one column or row, of the same "
                f"length and at most {_MOST_POINTS:,} cells."
            )
        if not _has_figures(sheet, area):
            raise ToolError(f"{sheet.name}!{area} has no numbers to draw. Give numbers with no quotes.")
    return labels, series


def _filled(sheet: Sheet, area: Area) -> _Cells:
    """Cut a range such as B:B to the list in it."""
    return sheet, Scope(sheet).listing().body._replace(left=area.left, right=area.right) if area.size > 2**19 else area


def _has_figures(sheet: Sheet, area: Area) -> bool:
    return any(
        (isinstance(value := sheet.value(*cell), float) or (value is None and sheet.formula(*cell)))
        and not isinstance(sheet.book.styles.look(sheet.style(*cell)).moment(40_000), dt.datetime)
        for cell in area.cells()
    )


def _name_of(cells: _Cells) -> _Cells | None:
    sheet, area = cells
    row, column = (area.top, area.left - 1) if len(area.rows) == 1 < len(area.columns) else (area.top - 1, area.left)
    return (sheet, Area(row, column, row, column)) if sheet.shown(row, column) else None


def _fill(color: str) -> str:
    return f'<a:solidFill><a:srgbClr val="{color}"/></a:solidFill>'


def _line(color: str, width: int = 9525) -> str:
    return f'<a:ln w="{width}">{_fill(color)}</a:ln>'


def _title(text: str) -> str:
    run = f'<a:r><a:rPr lang="en-US" sz="1400" b="1">{_fill("262626")}</a:rPr><a:t>{escape(text)}</a:t></a:r>'
    return f'<c:title><c:tx><c:rich><a:bodyPr/><a:p>{run}</a:p></c:rich></c:tx><c:overlay val="0"/></c:title>'


def _series(kind: str, at: int, name: _Cells | None, labels: _Cells, values: _Cells) -> str:
    def source(tag: str, form: str, cells: _Cells) -> str:
        return f"<c:{tag}><c:{form}Ref><c:f>{escape(fixed(cells[0].name, cells[1]))}</c:f></c:{form}Ref></c:{tag}>"

    color = _COLORS[at % len(_COLORS)]
    if kind == "pie":
        look = "".join(
            f'<c:dPt><c:idx val="{point}"/><c:bubble3D val="0"/>'
            f"<c:spPr>{_fill(_COLORS[point % len(_COLORS)])}{_line('FFFFFF', 19050)}</c:spPr></c:dPt>"
            for point in range(values[1].size)
        )
        shown = "".join(
            f'<c:show{each} val="{int(each == "Percent")}"/>'
            for each in ("LegendKey", "Val", "CatName", "SerName", "Percent", "BubbleSize")
        )
        look += f'<c:dLbls><c:numFmt formatCode="0%" sourceLinked="0"/><c:dLblPos val="outEnd"/>{shown}</c:dLbls>'
    elif kind == "line":
        look = f'<c:spPr>{_line(color, 28575)}</c:spPr><c:marker><c:symbol val="none"/></c:marker>'
    else:
        look = f'<c:spPr>{_fill(color)}</c:spPr><c:invertIfNegative val="0"/>'
    are_figures = all(isinstance(labels[0].value(*cell), float) for cell in labels[1].cells())
    return (
        f'<c:ser><c:idx val="{at}"/><c:order val="{at}"/>{source("tx", "str", name) if name else ""}{look}'
        f"{source('cat', 'num' if are_figures else 'str', labels)}{source('val', 'num', values)}"
        + '<c:smooth val="0"/>' * (kind == "line")
        + "</c:ser>"
    )


def _code(sheet: Sheet, area: Area) -> str:
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    code = sheet.book.styles.code(sheet.style(area.top, area.left))
    return code if isinstance(code, str) else BUILTIN_FORMATS.get(code, "General").replace("mm-dd-yy", "yyyy-mm-dd")


def _ticks(code: str) -> str:
    marks = '<c:majorTickMark val="none"/><c:minorTickMark val="none"/>'
    return f'<c:numFmt formatCode={quoteattr(code)} sourceLinked="0"/>{marks}'


def _plot(kind: str, series: str, labels: _Cells, values: _Cells) -> str:
    if kind == "pie":
        return f'<c:pieChart><c:varyColors val="1"/>{series}<c:firstSliceAng val="0"/></c:pieChart>'
    is_bar, axes, series = kind == "bar", '<c:axId val="1"/><c:axId val="2"/>', f'<c:varyColors val="0"/>{series}'
    if kind == "line":
        plot = f'<c:lineChart><c:grouping val="standard"/>{series}<c:marker val="1"/>{axes}</c:lineChart>'
    else:
        plot = (
            f'<c:barChart><c:barDir val="{"bar" if is_bar else "col"}"/><c:grouping val="clustered"/>'
            f'{series}<c:gapWidth val="70"/>{axes}</c:barChart>'
        )
    figures = [value for cell in values[1].cells() if isinstance(value := values[0].value(*cell), float)]
    # Round steps need no decimals.
    is_coarse = figures and max(figures) - min(figures) >= 20
    code = re.sub(r"(?<=0)\.0+", "", _code(*values)) if is_coarse else _code(*values)
    # Bars are listed from the top, like their rows.
    side, other, order, end = ("l", "b", "maxMin", "max") if is_bar else ("b", "l", "minMax", "autoZero")
    return (
        f'{plot}<c:catAx><c:axId val="1"/><c:scaling><c:orientation val="{order}"/></c:scaling>'
        f'<c:delete val="0"/><c:axPos val="{side}"/>{_ticks(_code(*labels))}<c:tickLblPos val="low"/>'
        f'<c:spPr>{_line("A6A6A6")}</c:spPr><c:crossAx val="2"/><c:crosses val="autoZero"/><c:auto val="0"/></c:catAx>'
        '<c:valAx><c:axId val="2"/><c:scaling><c:orientation val="minMax"/></c:scaling><c:delete val="0"/>'
        f'<c:axPos val="{other}"/><c:majorGridlines><c:spPr>{_line("E5E5E5")}</c:spPr></c:majorGridlines>'
        f'{_ticks(code)}<c:tickLblPos val="nextTo"/><c:spPr><a:ln><a:noFill/></a:ln></c:spPr><c:crossAx val="1"/>'
        f'<c:crosses val="{end}"/><c:crossBetween val="between"/></c:valAx>'
    )


def _place(book: Book, sheet: Sheet, chart: Element, title: str, height: int) -> str:
    """Put a chart to the right of the cells and below whatever is drawn there, and return the cell at its corner."""
    package, kind = book.package, "application/vnd.openxmlformats-officedocument.{}+xml"
    spaces = f'xmlns:xdr="{_DRAWING}/spreadsheetDrawing" xmlns:a="{_DRAWING}/main"'
    if not sheet.related("drawing"):
        part, empty = package.free_name("xl/drawings/drawing{}.xml"), f"<xdr:wsDr {spaces}/>".encode()
        link = package.add(part, empty, kind.format("drawing"), sheet.part, "drawing")
        sheet.child("drawing").set(f"{{{LINKS}}}id", link)
    drawing = book.xml(owner := sheet.related("drawing")[0])
    book.charts.append(part := package.free_name("xl/charts/chart{}.xml"))
    link = package.add(part, chart, kind.format("drawingml.chart"), owner, "chart")
    row, column = 1, min(sheet.extent().right + 1, LAST_COLUMN - _WIDTH - 1)
    for anchor in anchors(book, sheet):
        size = anchor.find("{*}ext")
        top, left = (int(anchor.findtext(f"{{*}}from/{{*}}{name}")) for name in ("row", "col"))
        bottom = int(anchor.findtext("{*}to/{*}row") or top + int(size.get("cy")) // _ROW_HEIGHT + 1)
        if int(anchor.findtext("{*}to/{*}col") or left + int(size.get("cx")) // _COLUMN_WIDTH + 1) >= column:
            row = max(row, bottom + 1)
    widths = itertools.accumulate(sheet.width(each) for each in range(column + 1, column + 41))
    across = next((count for count, width in enumerate(widths, 1) if width >= 9 * _WIDTH), _WIDTH)
    corners = "".join(
        f"<xdr:{tag}><xdr:col>{x}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>{y}</xdr:row><xdr:rowOff>0</xdr:rowOff>"
        f"</xdr:{tag}>"
        for tag, x, y in (("from", column, row), ("to", min(column + across, LAST_COLUMN - 1), row + height))
    )
    number = max((int(each.get("id", "0")) for each in drawing.iter("{*}cNvPr")), default=1) + 1
    anchor = (
        f'<xdr:twoCellAnchor {spaces} editAs="oneCell">{corners}<xdr:graphicFrame macro=""><xdr:nvGraphicFramePr>'
        f'<xdr:cNvPr id="{number}" name="Chart {number}" descr={quoteattr(title)}/><xdr:cNvGraphicFramePr/>'
        '</xdr:nvGraphicFramePr><xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm><a:graphic>'
        f'<a:graphicData uri="{_DRAWING}/chart"><c:chart {_SPACES} r:id="{link}"/></a:graphicData>'
        "</a:graphic></xdr:graphicFrame><xdr:clientData/></xdr:twoCellAnchor>"
    )
    drawing.append(etree.fromstring(anchor))
    return cell_name(row + 1, column + 1)


def save_figures(book: Book, part: str) -> None:
    """Copy the cells' values into a chart, for the programs that draw it without reading the sheet."""
    for source in book.xml(part).iter(f"{_C}numRef", f"{_C}strRef"):
        try:
            sheet, area = book.locate(source.findtext(f"{_C}f", ""), None)
        except ToolError:
            # Its cells are in another file, or in several ranges.
            continue
        if area.size > _MOST_POINTS or min(len(area.rows), len(area.columns)) > 1:
            continue
        is_figures, old = tag_of(source) == "numRef", source.find(re.sub("Ref$", "Cache", source.tag))
        source.insert(1, saved := source.makeelement(re.sub("Ref$", "Cache", source.tag)))
        if is_figures:
            code = None if old is None else old.findtext(f"{_C}formatCode")
            etree.SubElement(saved, f"{_C}formatCode").text = code or _code(sheet, area)
        etree.SubElement(saved, f"{_C}ptCount", val=str(area.size))
        for at, cell in enumerate(area.cells()):
            value = sheet.value(*cell)
            if text := (as_text(value) if isinstance(value, float) else "") if is_figures else sheet.shown(*cell):
                etree.SubElement(etree.SubElement(saved, f"{_C}pt", idx=str(at)), f"{_C}v").text = re.sub(
                    r"[\x00-\x08\x0b-\x1f]", " ", text
                )
        if old is not None:
            source.remove(old)
