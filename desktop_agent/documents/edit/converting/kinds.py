"""These worker jobs tell what a file really is, and what of it a conversion leaves out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from desktop_agent.core.base.wording import counted
from desktop_agent.documents.formats.choosing import kind_of
from desktop_agent.documents.package import Package
from desktop_agent.documents.render.drawing import true_suffix, unpacked, usual
from desktop_agent.workspace.paths.concerns import some_of

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II[*+]\0|MM\0[*+]|BM....\0\0\0\0|\0\0\x01\0|....ftyp(avi[fs]|mif1)",
    re.DOTALL,
)
_MACROS = ("_VBA_PROJECT".encode("utf-16-le"), b"vbaProject.bin", b"Basic/script-lc.xml")


@dataclass(frozen=True)
class Made:
    content: bytes
    notes: list[str] = field(default_factory=list)
    # What stands for {page} or {sheet} in its name.
    label: str = ""


def true_kind(content: bytes, name: str) -> tuple[str, bool]:
    """Return the ending that fits the content, or else a word such as "picture", and whether it has macros."""
    if _PICTURE.match(content):
        return "picture", False
    kind = kind_of(content, name)
    if suffix := true_suffix(content, name):
        return suffix, any(mark in content for mark in _MACROS)
    if kind == "html" and name.lower().endswith((".xls", ".xlsx")):
        return ".xls.html", False
    is_table = kind == "table" or (kind == "text" and name.lower().endswith((".txt", ".tab", ".dat")))
    return ".csv" if is_table else ".xml" if kind == "workbook" else kind, False


def formula_state(content: bytes, name: str) -> tuple[bool, bool]:
    """Tell whether an .xlsx workbook has formulas, and whether it says that their saved results are not to be used."""
    package = Package(unpacked(content))
    sheets = package.related(main := package.main_part(), "worksheet").values()
    has_any = any(re.search(rb"<(\w+:)?f[ >]", package.read(part)) for part in filter(package.has, sheets))
    return has_any, bool(re.search(rb"fullCalcOnLoad=.(1|true)", package.read(main)))


def left_out(things: Mapping[str, int]) -> list[str]:
    """Return a note that counts what is left out, given by its nouns, or no note if there is nothing."""
    named = [counted(count, noun, f"{noun}es" * noun.endswith("x")) for noun, count in things.items() if count]
    return [f"Left out: {some_of(named, len(named))}."] if named else []


def plain(content: bytes, name: str) -> bytes:
    return usual(content)
