"""This module opens what a new file starts from, and holds the theme that it has without a template."""

import io
import re
from datetime import UTC, datetime
from typing import Any

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.package import OLE, ZIP, Element, Package
from .blocks import Source
from .languages import Languages

CONTENT = re.compile(r"\{\{\s*content\s*\}\}", re.IGNORECASE)
COLOURS = {"dk1": "1F2328", "lt1": "FFFFFF", "dk2": "17324D", "lt2": "F1F4F8", "accent1": "1F6399"}
COLOURS |= {"accent2": "E09F3E", "accent3": "3A9188", "accent4": "B5524A", "accent5": "7A6BAE", "accent6": "7D8B99"}
COLOURS |= {"hlink": "1F6399", "folHlink": "7A6BAE"}
_MAIN_TYPES = {
    "document": "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml",
    "presentation": "application/vnd.openxmlformats-officedocument.presentationml.presentation.main+xml",
}
# Macros, and what is true only of the file that the template was.
_LEFT_BEHIND = {"vbaProject", "keyMapCustomizations", "attachedToolbars", "extensibility", "origin", "thumbnail"}
_LEFT_BEHIND |= {"extended-properties", "printerSettings", "stylesWithEffects", "viewProps", "core-properties"}


def as_document(content: bytes, shown: str, root: str) -> io.BytesIO:
    """Return a template as an ordinary file whose main part is a "document" or a "presentation"."""
    if content.startswith(OLE):
        raise ToolError(f"{shown} has a password or is in an old format. Ask the user for a plain, newer copy.")
    if not content.startswith(ZIP):
        raise ToolError(f"{shown} is not a Word or PowerPoint file, so it cannot be a template.")
    package = Package(content, shown)
    if package.is_strict:
        raise ToolError(f"{shown} is in Strict Open XML. Ask the user to save a copy in Office's usual format.")
    if not (main := package.main_part()) or not package.xml(main).tag.endswith(f"}}{root}"):
        raise ToolError(f"{shown} is not the kind of file that its name says, so it cannot be this file's template.")
    types = package.xml("[Content_Types].xml")
    types[:] = [entry for entry in types if entry.get("PartName", "").lower() != f"/{main.lower()}"]
    types.append(
        types.makeelement(types.tag.replace("}Types", "}Override"), PartName=f"/{main}", ContentType=_MAIN_TYPES[root])
    )
    package.put("[Content_Types].xml", types)
    return io.BytesIO(package.content())


def drop_links(links: Any, kinds: set[str], used_in: Element = None) -> None:
    """Drop the links of these kinds, but for those that the XML `used_in` still names."""
    used = (
        set()
        if used_in is None
        else set(used_in.xpath("//@*[contains(namespace-uri(), 'relationships') or local-name() = 'relid']"))
    )
    for key, link in list(links.items()):
        if link.reltype.rpartition("/")[2] in kinds and key not in used:
            links.pop(key)


def start_afresh(file: Any, source: Source, languages: Languages) -> None:
    """Take the macros and the history out of a python-docx or python-pptx file, and give it its own properties."""
    package = file.part.package
    # The two libraries name a package's links differently.
    for links in (
        package.rels if hasattr(package, "rels") else package._rels,
        *(each.rels for each in package.iter_parts()),
    ):
        drop_links(links, _LEFT_BEHIND)
    properties = file.core_properties
    properties._element[:] = []
    properties.title, properties.language = " ".join(source.title().split())[:255], languages.main
    properties.author = source.settings.get("author", "")[:255]
    properties.created = properties.modified = datetime.now(UTC).replace(tzinfo=None)


def unfilled(texts: list[str]) -> list[str]:
    names = dict.fromkeys(name for text in texts for name in re.findall(r"\{\{[^{}]{1,60}\}\}", text))
    return [f"The template's {', '.join([*names][:10])} is still to be filled in."] if names else []


def theme(languages: Languages) -> bytes:
    colours = "".join(f'<a:{name}><a:srgbClr val="{value}"/></a:{name}>' for name, value in COLOURS.items())
    east, other = (languages.font(languages.usual.get(slot)) for slot in ("eastAsia", "bidi"))
    fonts = f'<a:latin typeface="Calibri"/><a:ea typeface="{east}"/><a:cs typeface="{other}"/>'
    fill = '<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>'
    lines = "".join(f'<a:ln w="{width}">{fill}</a:ln>' for width in (6350, 12700, 19050))
    return (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
        '<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Plain"><a:themeElements>'
        f'<a:clrScheme name="Plain">{colours}</a:clrScheme>'
        f'<a:fontScheme name="Plain"><a:majorFont>{fonts}</a:majorFont>'
        f"<a:minorFont>{fonts}</a:minorFont></a:fontScheme>"
        f'<a:fmtScheme name="Plain"><a:fillStyleLst>{fill * 3}</a:fillStyleLst><a:lnStyleLst>{lines}</a:lnStyleLst>'
        f"<a:effectStyleLst>{'<a:effectStyle><a:effectLst/></a:effectStyle>' * 3}</a:effectStyleLst>"
        f"<a:bgFillStyleLst>{fill * 3}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"
    ).encode()
