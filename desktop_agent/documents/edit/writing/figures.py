"""This module makes pictures and charts ready for either kind of file."""

import io
import re
from dataclasses import dataclass
from typing import Any

from PIL import Image, ImageOps

from desktop_agent.core.protocol.tool import ToolError
from .blocks import Chart, Picture

_LONGEST_SIDE, _MOST_PIXELS = 3000, 150_000_000
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "px": 0.75}
_KINDS = {"column": "COLUMN_CLUSTERED", "bar": "BAR_CLUSTERED", "line": "LINE", "pie": "PIE"}
_VALUE = re.compile(r"([+−-]?)([$€£¥₪₹]?) ?([1-9]\d{0,2}(?:,\d{3})+|\d+)(\.\d+)?(%?)")


@dataclass(frozen=True)
class Loaded:
    content: bytes
    # In points.
    width: float
    height: float

    def size(self, picture: Picture, room: float, headroom: float, most_zoom: float = 1) -> tuple[float, float]:
        wanted = self.width * most_zoom
        if picture.width:
            wanted = picture.width[0] * _POINTS.get(picture.width[1], room / 100)
        zoom = min(wanted / self.width, room / self.width, headroom / self.height)
        return max(1, self.width * zoom), max(1, self.height * zoom)


def loaded(content: bytes, name: str) -> Loaded:
    """Return an upright PNG or JPEG that has no more pixels than print needs, and none of a photo's private details."""
    try:
        image: Image.Image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"))
        if image.width * image.height > _MOST_PIXELS:
            raise Image.DecompressionBombError
        is_photo, dots = image.format in ("JPEG", "MPO"), float(image.info.get("dpi", (96,))[0])
        longest = max(image.size) * 72 / (dots if 96 < dots <= 1200 else 96)
        profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I;16"):
            image = image.point(lambda value: value / 256)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise ToolError(f"{name} has over {_MOST_PIXELS:,} pixels. Use a smaller copy.", code="too_large") from None
    except (OSError, ValueError, SyntaxError):
        raise ToolError(f"{name} is damaged, or is not a PNG, JPEG, GIF, BMP, TIFF or WebP picture.") from None
    image.info.clear()
    image.save(written := io.BytesIO(), "jpeg" if is_photo else "png", quality=92, icc_profile=profile)
    return Loaded(written.getvalue(), *(side * longest / max(image.size) for side in image.size))


def chart_data(chart: Chart) -> tuple[Any, Any]:
    """Return the chart's type and its data, as python-pptx takes them."""
    from pptx.chart import data as charts
    from pptx.enum.chart import XL_CHART_TYPE

    kind, (names, *rows) = chart.kind, [[cell.text for cell in row] for row in chart.table.rows]
    if not chart.table.has_header or not rows or len(names) < 2 or (kind == "pie" and len(names) > 2):
        raise ToolError("A chart's table has headings, a column of labels and columns of numbers: only one for a pie.")
    library: Any = charts
    data = library.CategoryChartData()
    data.categories = [_inert(row[0]) for row in rows]
    for index, name in enumerate(names[1:], 1):
        values: list[float | None] = []
        pattern, decimals = "General", 0
        for text in (row[index].strip() for row in rows):
            if not (found := _VALUE.fullmatch(text)):
                if text:
                    raise ToolError(
                        f"A chart cannot draw {text!r}. Write numbers such as 1200.5, with units in the heading."
                    )
                values.append(None)
                continue
            sign, currency, whole, fraction, percent = found.groups("")
            values.append(float(f"{sign.replace('−', '-')}{whole.replace(',', '')}{fraction}"))
            decimals = max(decimals, len(fraction[1:]))
            pattern = f'"{currency}"' * bool(currency) + f"#,##0.{'0' * decimals}".rstrip(".") + '"%"' * bool(percent)
        data.add_series(_inert(name), values, pattern)
    return XL_CHART_TYPE[_KINDS[kind]], data


def dress(drawn: Any, chart: Chart, size: float) -> None:
    """Give a python-pptx chart a quiet look in the theme's colours."""
    from pptx.enum.chart import XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_TICK_LABEL_POSITION, XL_TICK_MARK
    from pptx.enum.dml import MSO_THEME_COLOR
    from pptx.util import Pt

    kind, plot, names = chart.kind, drawn.plots[0], chart.table.rows[0]
    # Its title is a caption, which every program draws.
    drawn.font.size, drawn.has_title, drawn.has_legend = Pt(size), False, len(names) > 2
    space = drawn._chartSpace
    corners = space.makeelement(space.tag.replace("chartSpace", "roundedCorners"), val="0")
    if space.find(corners.tag) is None:
        space.insert(len(space.findall("{*}date1904")), corners)
    if drawn.has_legend:
        drawn.legend.position, drawn.legend.include_in_layout = XL_LEGEND_POSITION.BOTTOM, False
    plot.vary_by_categories = kind == "pie"
    for index, each in enumerate(plot.series[0].points if kind == "pie" else plot.series):
        fill = each.format.line.fill if kind == "line" else each.format.fill
        if kind == "line":
            each.format.line.width = Pt(size / 5)
        fill.solid()
        fill.fore_color.theme_color = MSO_THEME_COLOR.from_xml(f"accent{index % 6 + 1}")
        fill.fore_color.brightness = (0, 0.5, -0.4)[index // 6 % 3]
    if kind == "pie" or (kind != "line" and len(names[1:]) * len(chart.table.rows[1:]) <= 12):
        for series in plot.series:
            labels = series.data_labels
            labels.show_value, labels.show_category_name = True, kind == "pie"
            labels.position = XL_LABEL_POSITION.OUTSIDE_END
    if kind == "pie":
        return
    if kind != "line":
        plot.gap_width = 70
    drawn.category_axis.reverse_order, drawn.value_axis.has_major_gridlines = kind == "bar", True
    drawn.category_axis.tick_label_position = XL_TICK_LABEL_POSITION.LOW
    drawn.category_axis.major_tick_mark = drawn.value_axis.major_tick_mark = XL_TICK_MARK.NONE
    drawn.value_axis.format.line.fill.background()
    for line in (drawn.value_axis.major_gridlines.format.line, drawn.category_axis.format.line):
        line.color.theme_color, line.color.brightness = MSO_THEME_COLOR.BACKGROUND_1, -0.15


def _inert(label: str) -> str:
    """Keep a label from becoming a formula in the chart's workbook."""
    return f" {label}" if label.startswith(("=", "{=")) else label
