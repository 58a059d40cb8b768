"""This module finds what an Office file had beside its text and cells, and no longer has."""

import re
from collections import Counter

from desktop_agent.core.base.wording import counted
from .package import ZIP, Package, tag_of

# These are counted where they are placed, since a picture's file can be shared, or stay behind unused.
_PLACED = {"chart": "chart", "pic": "picture", "imagedata": "picture", "comment": "comment", "cm": "comment"}
_PLACED_IN_SHEETS = _PLACED | {"sp": "shape", "cxnSp": "shape"}
_PLACES = re.compile(
    r"(word/(document|header|footer|footnotes|endnotes|comments)|xl/(drawings/|comments)|ppt/(slides|comments)/).*\.xml"
)
_STORED = {
    "picture": r"pictures/.+",
    "embedded object": r"object \d+/content\.xml",
    "pivot table": r"xl/pivottables/.+",
    "slicer": r"xl/slicers/.+",
    "table": r"xl/tables/.+",
    "control": r"xl/ctrlprops/.+",
    "set of macros": r".+/vbaproject\.bin",
    "embedded file": r".+/embeddings/.+",
}
# What is compared in another way, and what programs keep for themselves or make anew on saving.
_NO_LOSS = re.compile(
    r"(docprops|thumbnails|configurations2|objectreplacements|object \d+)/"
    r"|\w+/(media|charts|drawings|theme|printersettings|persons|pivotcache|\w*sheets|slides)/"
    r"|\w+/(calcchain|sharedstrings|fonttable|websettings|styleswitheffects|people|comment)"
)


def missing_parts(before: bytes, after: bytes) -> list[str]:
    """Return a note on what is gone, or none if nothing is."""
    if not (before.startswith(ZIP) and after.startswith(ZIP)):
        return []
    (old, old_others), (new, new_others) = _inventory(Package(before)), _inventory(Package(after))
    gone = old - new
    gone["other part"] = len(old_others - new_others)
    in_order = dict.fromkeys([*_PLACED_IN_SHEETS.values(), *_STORED, "other part"])
    named = [counted(gone[noun], noun) for noun in in_order if gone[noun]]
    return [f"Gone from the file: {', '.join(named)}."] if named else []


def _inventory(package: Package) -> tuple[Counter[str], set[str]]:
    """Count the things that have a word, and list the other parts without the numbers that saving can change."""
    things: Counter[str] = Counter()
    others = set()
    for part in map(str.lower, package.parts()):
        if part.endswith((".rels", ".rdf", "/")):
            continue
        if _PLACES.fullmatch(part):
            nouns = _PLACED_IN_SHEETS if part.startswith("xl/") else _PLACED
            placed = package.xml(part).iter(*(f"{{*}}{tag}" for tag in nouns))
            # A fallback is a second copy, for old programs.
            things.update(nouns[tag_of(each)] for each in placed if not list(each.iterancestors("{*}Fallback")))
        elif noun := next((noun for noun, name in _STORED.items() if re.fullmatch(name, part)), ""):
            things[noun] += 1
        elif not _NO_LOSS.match(part):
            others.add(re.sub(r"\d+", "", part))
    return things, others
