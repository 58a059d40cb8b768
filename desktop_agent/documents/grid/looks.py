"""This module reads the fonts, colours and alignments of an .xlsx workbook."""

import colorsys
import re

from openpyxl.styles.colors import COLOR_INDEX

from desktop_agent.documents.package import Element, Package, attribute, whole_number
from .book import Look

# A colour names one of the theme's by its place in this list, which is not their order in the theme.
_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")
_ACROSS = {"left": "left", "right": "right", "center": "center", "centerContinuous": "center"}
_RGB = re.compile(r"[0-9A-Fa-f]{6}$")


def looks_of(package: Package) -> list[Look]:
    """Return the look of each of the workbook's styles, in their order."""
    parts = {kind: part for kind, part in package.links(package.main_part()).values() if package.has(part)}
    if "styles" not in parts:
        return []
    styles = package.xml(parts["styles"])
    colours = _Colours(styles, package.xml(parts["theme"]) if "theme" in parts else styles)
    fonts, fills, borders = (
        dict(enumerate(styles.iterfind(f"{{*}}{kind}s/{{*}}{kind}"))) for kind in ("font", "fill", "border")
    )
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    usual = _size(fonts.get(0)) or 11

    def look(style: Element) -> Look:
        font, fill = fonts.get(whole_number(style, "fontId", 0)), fills.get(whole_number(style, "fillId", 0))
        border, alignment = borders.get(whole_number(style, "borderId", 0)), _child(style, "alignment")
        is_solid = attribute(_child(fill, "patternFill"), "patternType") == "solid"
        code = style.get("numFmtId")
        return Look(
            bold=_is_on(_child(font, "b")),
            italic=_is_on(_child(font, "i")),
            underlined=_is_on(_child(font, "u")),
            struck=_is_on(_child(font, "strike")),
            size=round(min(2.5, max(0.8, (_size(font) or usual) / usual)), 2),
            ink=colours.of(_child(font, "color")),
            fill=colours.of(_child(fill, "fgColor" if is_solid else "color")),
            across=_ACROSS.get(attribute(alignment, "horizontal"), ""),
            indent=min(15, whole_number(alignment, "indent", 0)),
            wraps=attribute(alignment, "wrapText") in ("1", "true"),
            line_above=attribute(_child(border, "top"), "style") not in ("", "none"),
            line_below=attribute(_child(border, "bottom"), "style") not in ("", "none"),
            red_if_negative=";[red]" in codes[code].lower() if code in codes else code in ("6", "8", "38", "40"),
        )

    return [look(style) for style in styles.iterfind("{*}cellXfs/{*}xf")]


def number_in(element: Element, name: str) -> float:
    """Return an attribute that measures something, or 0 if it is missing or no such number."""
    return float(text) if re.fullmatch(r"-?\d{0,6}\.?\d+([Ee]-\d+)?", text := attribute(element, name)) else 0


class _Colours:
    def __init__(self, styles: Element, theme: Element) -> None:
        own = [each.get("rgb", "") for each in styles.iterfind("{*}colors/{*}indexedColors/{*}rgbColor")]
        self._indexed = dict(enumerate((own or COLOR_INDEX)[:64]))
        entries = (theme.find(f".//{{*}}clrScheme/{{*}}{name}/*") for name in _THEME)
        self._themed = dict(enumerate(attribute(each, "lastClr") or attribute(each, "val") for each in entries))

    def of(self, colour: Element) -> str:
        named = self._themed.get(whole_number(colour, "theme", -1)) or attribute(colour, "rgb")
        if not (found := _RGB.search(named or self._indexed.get(whole_number(colour, "indexed", -1), ""))):
            return ""
        hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(found[0])))
        tint = max(-1, min(1, number_in(colour, "tint")))
        light += tint * (light if tint < 0 else 1 - light)
        return "#" + bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, light, saturation)).hex()


def _child(parent: Element, tag: str) -> Element:
    return None if parent is None else parent.find(f".//{{*}}{tag}")


def _is_on(mark: Element) -> bool:
    return mark is not None and mark.get("val") not in ("0", "false", "none")


def _size(font: Element) -> float:
    return number_in(_child(font, "sz"), "val")
