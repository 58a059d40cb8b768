"""This module finds what a library would lose of an Office file, by comparing it with the library's own copy."""

import re
from collections import Counter

from desktop_agent.documents.package import Package

# A part with nothing in it, or with only a root that declares namespaces.
_EMPTY = re.compile(rb'(<\?[^>]*>\s*)?(<[\w:]+(\s+(xmlns|mc:)[\w:]*="[^"]*")*\s*(/>|></[\w:]+>))?\s*')
# Parts that Office makes anew on saving. A printer's settings are its driver's own.
_REBUILT = {"thumbnail", "printerSettings"}


def lost_parts(original: Package, copy: Package) -> list[str]:
    kinds = _kinds_of_parts(original) - _kinds_of_parts(copy)
    return [f"the part {kind}" for kind in kinds if kind not in _REBUILT]


def _kinds_of_parts(package: Package) -> Counter[str]:
    """Count the parts that hold anything by the type of the link to each, or by name where there is no link."""
    owners = (re.sub(r"_rels/([^/]*)\.rels$", r"\1", part) for part in package.parts() if part.endswith(".rels"))
    kinds = {target.lower(): kind for owner in owners for kind, target in package.links(owner).values()}
    return Counter(
        kinds.get(part.lower()) or part
        for part in package.parts()
        if not (part.endswith(".rels") or part.startswith("[") or _EMPTY.fullmatch(package.read(part)))
    )
