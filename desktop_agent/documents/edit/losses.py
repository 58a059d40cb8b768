"""This module finds what a library would lose of an Office file, by comparing it with the library's own copy."""

import math
import re
from collections import Counter
from collections.abc import Iterator

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.formats.sheets.grid import column_name
from desktop_agent.documents.formats.sheets.sheet import Cell
from desktop_agent.documents.formats.sheets.workbook import sheets_of
from desktop_agent.documents.package import Package

# A part with nothing in it, or with only a root that declares namespaces.
_EMPTY = re.compile(rb'(<\?[^>]*>\s*)?(<[\w:]+(\s+(xmlns|mc:)[\w:]*="[^"]*")*\s*(/>|></[\w:]+>))?\s*')
# What openpyxl drops or redraws, in words for the user: the name of a part, and what it then holds.
_FRAGILE = {
    "the styling of charts": (r"xl/charts/", rb""),
    "shapes and text boxes": (r"xl/drawings/.*\.xml", rb"<(\w+:)?(sp|cxnSp|grpSp)[ >]"),
    "cropping and picture effects": (
        r"xl/drawings/.*\.xml",
        rb"<(\w+:)?(srcRect \w|effectLst>|xfrm rot=\"[^0])",
    ),
    "vector pictures": (r"xl/media/.*\.(emf|wmf|svg)", rb""),
    "pictures in cells": (r"xl/richData/", rb""),
    "pictures in headers": (r"xl/worksheets/", rb"<legacyDrawingHF"),
    "sparklines": (r"xl/worksheets/", rb":sparklineGroup"),
    "newer conditional formats": (r"xl/worksheets/", rb"<x14:conditionalFormatting"),
    "newer drop-down lists": (r"xl/worksheets/", rb"<x14:dataValidation"),
    "slicers and timelines": (r"xl/(slicers|timelines)/", rb""),
    "comment threads": (r"xl/threadedComments/", rb""),
    "buttons and other controls": (r"xl/(ctrlProps|activeX)/", rb""),
    "embedded files": (r"xl/embeddings/", rb""),
    "queries and data connections": (r"xl/(connections\.xml|queryTables/|model/)", rb""),
    "the spilling of array formulas": (r"xl/metadata\.xml", rb""),
    "digital signatures": (r"_xmlsignatures/", rb""),
}
# Parts that Office makes anew on saving. The shared strings are compared as cells. A printer's settings are its
# driver's own; the page's size and margins are in the sheet.
_REBUILT = {"calcChain", "thumbnail", "sharedStrings", "printerSettings"}
_CELL_PARTS = re.compile(r"xl/(workbook|sharedStrings|worksheets/[^/]+|tables/[^/]+)\.xml")
# An element with attributes or content.
_TAG = re.compile(rb"<(?:\w+:)?(\w+)(?: +[^/ ]|>(?!</))")
# Wrappers, other spellings of the same text, and what Excel notes for itself. A pageSetup is dropped only if it
# holds nothing but the link to a printer's settings.
_HARMLESS = set(
    b"AlternateContent Choice Fallback extLst ext sst si is t v fileVersion absPath revisionPtr workbookPr "
    b"calcFeatures feature phoneticPr oleSize fileRecoveryPr ArchID extCalcPr pageSetup".split()
)


def lost_parts(original: Package, copy: Package) -> list[str]:
    kinds = _kinds_of_parts(original) - _kinds_of_parts(copy)
    return [f"the part {kind}" for kind in kinds if kind not in _REBUILT]


def lost_features(original: Package, copy: Package) -> list[str]:
    """List what a workbook would lose beside its cells. Whatever is not known to be harmless counts."""
    named = [
        feature
        for feature, (name, mark) in _FRAGILE.items()
        if any(re.match(name, part) and re.search(mark, original.read(part)) for part in original.parts())
    ]
    tags = sorted(tag.decode() for tag in _tags(original) - _tags(copy) - _HARMLESS)
    return named + lost_parts(original, copy) + ([f"the settings {', '.join(tags)}"] if tags else [])


def lost_cells(original: bytes, copy: bytes, shown: str) -> Iterator[str]:
    """Name the cells whose content differs. The app's own reader judges, since openpyxl cannot see what it missed."""
    copies = {sheet.name: sheet for sheet in sheets_of(copy)[0]}
    for sheet in sheets_of(original)[0]:
        if sheet.name not in copies:
            raise ToolError(f"Nothing was changed, since the sheet {sheet.name} of {shown} could not be read.")
        for row, cells in sheet.rows.items():
            kept = copies[sheet.name].rows.get(row, {})
            for column, cell in cells.items():
                if not _alike(cell, kept.get(column, Cell(""))):
                    yield f"{sheet.name}!{column_name(column)}{row + 1}"


def _alike(old: Cell, new: Cell) -> bool:
    if old.formula or new.formula or old.value == new.value:
        return old.formula == new.formula
    if not (isinstance(old.stored, float) and isinstance(new.stored, float)) or old.stored.is_integer():
        return False
    # Saving may round the last of a fraction's 15 digits the other way.
    return math.isclose(old.stored, new.stored, rel_tol=1e-13)


def _kinds_of_parts(package: Package) -> Counter[str]:
    """Count the parts that hold anything by the type of the link to each, or by name where there is no link."""
    owners = (re.sub(r"_rels/([^/]*)\.rels$", r"\1", part) for part in package.parts() if part.endswith(".rels"))
    kinds = {target.lower(): kind for owner in owners for kind, target in package.links(owner).values()}
    return Counter(
        kinds.get(part.lower()) or part
        for part in package.parts()
        if not (part.endswith(".rels") or part.startswith("[") or _EMPTY.fullmatch(package.read(part)))
    )


def _tags(package: Package) -> set[bytes]:
    contents = (package.read(part) for part in package.parts() if _CELL_PARTS.fullmatch(part))
    return {found[1] for content in contents for found in _TAG.finditer(content)}
