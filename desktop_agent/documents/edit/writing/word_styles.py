"""This module gives a Word file the styles and numbering that its text needs, using a template's own where it can."""

import re
from functools import cache
from typing import Any

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.parts.numbering import NumberingPart

from desktop_agent.documents.package import Element
from .blocks import MOST_LEVELS, Paragraph
from .languages import Languages
from .templates import COLOURS

INDENT = 360
_GREY, _RULE = '<w:color w:val="59636E"/>', 'w:val="single" w:color="D0D7DE"'
_BOLD, _FIXED = "<w:b/><w:bCs/>", '<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>'
_OWN_NAMES = ("Table Text", "Table Heading", "Report Table", "Code Block", "Task", "Figure", "Divider")


def element(xml: str) -> Element:
    """Parse XML that leaves its namespaces unsaid."""
    return parse_xml(re.sub(r"^<[\w:]+", lambda tag: f"{tag[0]} {nsdecls('w', 'r', 'wp', 'a', 'c')}", xml))


def size(points: float) -> str:
    return f'<w:sz w:val="{round(2 * points)}"/><w:szCs w:val="{round(2 * points)}"/>'


def start(leftward: bool) -> str:
    """Name the side that lines start on. Word reads "left" so in either direction, but other programs do not."""
    return "start" if leftward else "left"


def _spacing(before: int, after: int, line: int = 240) -> str:
    return f'<w:spacing w:before="{20 * before}" w:after="{20 * after}" w:line="{line}" w:lineRule="auto"/>'


def plain_styles(languages: Languages) -> list[Element]:
    """Return the defaults that a file with no template starts from."""
    east, other = languages.usual.get("eastAsia"), languages.usual.get("bidi")
    fonts = f'w:eastAsia="{languages.font(east) or "Calibri"}" w:cs="{languages.font(other) or "Calibri"}"'
    tags = "".join(f' w:{each.slot}="{each.language}"' for each in (east, other) if each)
    return [
        element(
            f'<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" {fonts}/>{size(11)}'
            f'<w:lang w:val="{languages.latin.language}"{tags}/></w:rPr></w:rPrDefault><w:pPrDefault/></w:docDefaults>'
        ),
        element(
            '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/>'
            f"<w:pPr><w:widowControl/>{_spacing(0, 8, 269)}</w:pPr></w:style>"
        ),
    ]


def _designs(colours: dict[str, str]) -> dict[str, tuple[str, str, str]]:
    """Return each style's type, its paragraph or table properties, and its character properties."""
    dark = f'<w:color w:val="{colours["dk2"]}" w:themeColor="text2"/>'
    accent = f'<w:color w:val="{colours["accent1"]}" w:themeColor="accent1"/>'
    line = f'w:val="single" w:color="{colours["accent1"]}" w:themeColor="accent1"'
    keep, shade = "<w:keepNext/><w:keepLines/>", '<w:shd w:val="clear" w:color="auto" w:fill="F1F4F8"/>'
    sides = "".join(f'<w:{side} {_RULE} w:sz="4" w:space="5"/>' for side in ("top", "left", "bottom", "right"))
    panel = f"<w:pBdr>{sides}</w:pBdr>"
    ruled = f'<w:pBdr><w:top {line} w:sz="4" w:space="6"/><w:bottom {line} w:sz="4" w:space="6"/></w:pBdr>'
    paragraphs = {
        "Title": (
            f'{keep}<w:pBdr><w:bottom {line} w:sz="12" w:space="6"/></w:pBdr>{_spacing(0, 12)}',
            _BOLD + dark + size(26),
        ),
        "Subtitle": (_spacing(0, 14), _GREY + size(13)),
        "Quote": (f'{ruled}{_spacing(10, 12, 269)}<w:ind w:left="{INDENT}" w:right="{INDENT}"/>', f"<w:i/>{dark}"),
        "Code Block": (
            f'{panel}{_spacing(8, 12)}<w:ind w:left="110" w:right="110"/>',
            f"{_FIXED}<w:noProof/>{size(9.5)}",
        ),
        "caption": (f'<w:keepLines/>{_spacing(0, 12)}<w:jc w:val="center"/>', _GREY + size(9.5)),
        "Figure": (f'{_spacing(6, 8)}<w:ind w:firstLine="0"/>', ""),
        "Divider": (f'<w:pBdr><w:bottom {_RULE} w:sz="6" w:space="1"/></w:pBdr>{_spacing(0, 12)}', size(4)),
        "Table Text": (f'{_spacing(3, 3)}<w:ind w:left="0" w:firstLine="0"/><w:jc w:val="left"/>', size(10)),
        "Table Heading": (
            f'<w:keepNext/>{_spacing(4, 4)}<w:ind w:left="0" w:firstLine="0"/><w:jc w:val="left"/>',
            _BOLD + dark + size(10),
        ),
        "Task": (_spacing(0, 4, 259), ""),
        "header": (_spacing(0, 0), _GREY + size(9)),
        "footer": (_spacing(0, 0), _GREY + size(9)),
    }
    for level, (points, before) in enumerate(((16, 18), (13, 14), (11.5, 12), (11, 10), (11, 10), (11, 10))):
        look = _BOLD + "<w:i/>" * (level > 3) + (dark, accent, dark, _GREY, dark, _GREY)[level] + size(points)
        paragraphs[f"heading {level + 1}"] = f'{keep}{_spacing(before, 5)}<w:outlineLvl w:val="{level}"/>', look
    for level, ending in enumerate(("", " 2", " 3", " 4", " 5"), 1):
        paragraphs[f"List Bullet{ending}"] = paragraphs[f"List Number{ending}"] = _spacing(0, 4, 259), ""
        paragraphs[f"List Continue{ending}"] = f'{_spacing(0, 4, 259)}<w:ind w:left="{INDENT * level + 120}"/>', ""
    table = (
        f'<w:tblPr><w:tblBorders><w:bottom {_RULE} w:sz="4"/><w:insideH {_RULE} w:sz="4"/></w:tblBorders>'
        '<w:tblCellMar><w:left w:w="110" w:type="dxa"/><w:right w:w="110" w:type="dxa"/></w:tblCellMar></w:tblPr>'
        f'<w:tblStylePr w:type="firstRow">'
        f'<w:tcPr><w:tcBorders><w:bottom {line} w:sz="8"/></w:tcBorders>{shade}</w:tcPr>'
        f'</w:tblStylePr><w:tblStylePr w:type="lastRow"><w:tcPr><w:tcBorders><w:top {line} w:sz="8"/></w:tcBorders>'
        "</w:tcPr></w:tblStylePr>"
    )
    return {name: ("paragraph", *design) for name, design in paragraphs.items()} | {
        "Report Table": ("table", table, ""),
        "Hyperlink": (
            "character",
            "",
            f'<w:color w:val="{colours["hlink"]}" w:themeColor="hyperlink"/><w:u w:val="single"/>',
        ),
        "HTML Code": ("character", "", f"{_FIXED}<w:noProof/>{size(10)}"),
    }


class Styles:
    def __init__(self, document: Any) -> None:
        self._part, self._root = document.part, document.styles.element
        self._designs = _designs(COLOURS | self._theme_colours())
        self._found: dict[str, Element] = {}
        self._by_id = cache(lambda key: next((each for each in self._root if each.get(qn("w:styleId")) == key), None))
        self._numbers: dict[object, int] = {}
        self._shapes: dict[tuple[str, bool], int] = {}
        self._normal = "".join(
            self._root.xpath("w:style[@w:type='paragraph'][@w:default='1' or @w:default='true']/@w:styleId")[:1]
        )

    def id_of(self, name: str) -> str:
        """Return the id of the style with this English name, which is added if the file lacks it."""
        if name not in self._found:
            self._found[name] = self._added(name) if (own := self._own(name)) is None else own
        return str(self._found[name].get(qn("w:styleId")))

    def sets_paragraphs_apart(self) -> bool:
        """Say whether plain paragraphs have a gap or an indent. Some templates leave that to empty lines."""
        looks = "(w:docDefaults/w:pPrDefault | w:style[@w:type='paragraph'][@w:default='1'])/w:pPr/*"
        return bool(self._root.xpath(f"{looks}[@w:after > 0 or @w:before > 0 or @w:firstLine > 0]"))

    def is_ragged(self, name: str) -> bool:
        """Say whether the style's lines keep to the side that they start on."""
        key, seen = self.id_of(name) if name else self._normal, set()
        while key not in seen and (style := self._by_id(key)) is not None:
            if sides := style.xpath("w:pPr/w:jc/@w:val"):
                return sides[0] in ("left", "start")
            seen.add(key)
            key = "".join(style.xpath("w:basedOn/@w:val"))
        return True

    def numbering(self, item: Paragraph, name: str) -> str:
        """Return the XML that makes a paragraph of this style an item of its list."""
        self.id_of(name)
        level, shape = item.level - 1, None
        # The template's own bullets and numbers come first.
        if own := self._found[name].xpath("w:pPr/w:numPr/w:numId/@w:val"):
            shapes = self._numbering().xpath(f"w:num[@w:numId='{int(own[0])}']/w:abstractNumId/@w:val")
            if shapes and item.level <= 5:
                shape, level = int(shapes[0]), int("".join(self._found[name].xpath("w:pPr/w:numPr/w:ilvl/@w:val")) or 0)
        shape = self._shape(item.kind, item.leftward) if shape is None else shape
        key = item.series if item.kind == "number" else shape
        if key not in self._numbers:
            root = self._numbering()
            last = max(self._numbers.values(), default=0) or max(map(int, root.xpath("w:num/@w:numId")), default=0)
            number = element(f'<w:num w:numId="{last + 1}"><w:abstractNumId w:val="{shape}"/></w:num>')
            root.insert_element_before(number, "w:numIdMacAtCleanup")
            if item.kind == "number":
                number.add_lvlOverride(ilvl=level).add_startOverride(item.series[1])
            self._numbers[key] = number.numId
        return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{self._numbers[key]}"/></w:numPr>'

    def _own(self, name: str) -> Element:
        styles = self._root.xpath(f"w:style[@w:type='{self._designs[name][0]}'][@w:styleId]")
        wanted = name.lower().replace(" ", "")
        for path in ("w:name/@w:val", "@w:styleId"):
            for style in styles:
                if "".join(style.xpath(path)).lower().replace(" ", "") == wanted:
                    return style
        # Some programs store a heading's name in the user's language.
        ranked = f"w:pPr/w:outlineLvl[@w:val='{int(name[-1]) - 1}']" if name.startswith("heading") else "self::none"
        return next((style for style in styles if style.xpath(ranked)), None)

    def _added(self, name: str) -> Element:
        kind, block, letters = self._designs[name]
        key, taken = name.title().replace(" ", ""), self._root.xpath("w:style/@w:styleId")
        while key in taken:
            key += "0"
        if kind == "paragraph":
            follows = f'<w:next w:val="{self._normal}"/>' * (name.startswith("heading") or "itle" in name)
            block = (
                f'<w:basedOn w:val="{self._normal}"/>{follows}' * bool(self._normal)
                + f"<w:qFormat/><w:pPr>{block}</w:pPr>"
            )
        custom = ' w:customStyle="1"' * (name in _OWN_NAMES)
        letters = f"<w:rPr>{letters}</w:rPr>" * bool(letters)
        style = element(
            f'<w:style w:type="{kind}"{custom} w:styleId="{key}"><w:name w:val="{name}"/>{block}{letters}</w:style>'
        )
        self._root.append(style)
        return style

    def _shape(self, kind: str, leftward: bool) -> int:
        if (key := (kind, leftward)) not in self._shapes:
            root, levels = self._numbering(), ""
            for level in range(MOST_LEVELS):
                form, text = ("decimal", "lowerLetter", "lowerRoman")[level % 3], f"%{level + 1}."
                if kind == "bullet":
                    form, text = "bullet", "•–"[level % 2]
                levels += (
                    f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/>'
                    f'<w:lvlJc w:val="left"/><w:pPr><w:ind w:{start(leftward)}="{INDENT * (level + 1) + 120}" '
                    f'w:hanging="{INDENT}"/></w:pPr>{"<w:rPr><w:rtl/></w:rPr>" * leftward}</w:lvl>'
                )
            self._shapes[key] = 1 + max(map(int, root.xpath("w:abstractNum/@w:abstractNumId")), default=0)
            shape = (
                f'<w:abstractNum w:abstractNumId="{self._shapes[key]}"><w:multiLevelType w:val="multilevel"/>{levels}'
            )
            root.insert_element_before(element(f"{shape}</w:abstractNum>"), "w:num", "w:numIdMacAtCleanup")
        return self._shapes[key]

    def _numbering(self) -> Element:
        if not any(link.reltype == RELATIONSHIP_TYPE.NUMBERING for link in self._part.rels.values()):
            root = parse_xml(f"<w:numbering {nsdecls('w')}/>")
            part = NumberingPart(PackURI("/word/numbering.xml"), CONTENT_TYPE.WML_NUMBERING, root, self._part.package)
            self._part.relate_to(part, RELATIONSHIP_TYPE.NUMBERING)
        return self._part.numbering_part.element

    def _theme_colours(self) -> dict[str, str]:
        themes = [link.target_part.blob for link in self._part.rels.values() if link.reltype == RELATIONSHIP_TYPE.THEME]
        found = re.findall(rb'<a:(dk2|accent1|hlink)>\s*<a:\w+ [^>]*?"([0-9A-Fa-f]{6})"', b"".join(themes))
        return {name.decode(): value.decode() for name, value in reversed(found)}
