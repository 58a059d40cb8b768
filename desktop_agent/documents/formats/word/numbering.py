"""This module finds the list and the level that each paragraph of a Word file belongs to."""

from dataclasses import replace

from desktop_agent.documents.formats.notation import in_font
from desktop_agent.documents.package import Element, attribute, whole_number
from .counting import LEVELS, Counts, Level, Listing
from .looks import OFF, Looks


class Numbering:
    def __init__(self, root: Element, looks: Looks) -> None:
        self._looks = looks
        children = () if root is None else root
        self._uses = {attribute(each, "numId"): each for each in children if each.tag.endswith("}num")}
        self._designs = {key: each for each in children if (key := attribute(each, "abstractNumId"))}
        self._lists: dict[str, Listing] = {}
        self._of_styles: dict[str, tuple[str, int]] = {}
        self._counts = Counts()

    def label(self, paragraph: Element, story: str) -> str:
        """Count the paragraph and return its bullet or number."""
        key, depth = self._of_style(self._looks.style_of(paragraph))
        if (own := paragraph.find("{*}pPr/{*}numPr")) is not None:
            key, depth = _value(own, "numId") or key, whole_number(own.find("{*}ilvl"), "val", depth)
        return self._counts.label(self._list(key), key, depth, story) if key in self._uses else ""

    def _of_style(self, style: str) -> tuple[str, int]:
        """Return the list and the level that a style gives. Each is inherited by itself."""
        if style not in self._of_styles:
            lineage = {key: each.find("{*}pPr/{*}numPr") for key, each in self._looks.lineage(style).items()}
            key = next(filter(None, (_value(each, "numId") for each in lineage.values())), "")
            linked = {level.style: at for at, level in self._list(key).levels.items()} if key in self._uses else {}
            depths = (_value(each, "ilvl") or str(linked.get(name, "")) for name, each in lineage.items())
            self._of_styles[style] = key, int(next(filter(str.isdecimal, depths), 0))
        return self._of_styles[style]

    def _list(self, key: str) -> Listing:
        if key not in self._lists:
            design = self._design_of(self._uses[key])
            found = self._designs[design].iterfind("{*}lvl") if design in self._designs else ()
            levels, fresh = {whole_number(each, "ilvl", 0): _level(each) for each in found}, set()
            for override in self._uses[key].iterfind("{*}lvlOverride"):
                at = whole_number(override, "ilvl", 0)
                if (own := override.find("{*}lvl")) is not None:
                    levels[at] = _level(own)
                if (start := override.find("{*}startOverride")) is not None and at in levels:
                    levels[at] = replace(levels[at], start=whole_number(start, "val", 0))
                    fresh.add(at)
            self._lists[key] = Listing(design, levels, frozenset(fresh))
        return self._lists[key]

    def _design_of(self, use: Element) -> str:
        """Return the id of a list's design, which may only point to the design of a list style."""
        key = _value(use, "abstractNumId")
        if style := _value(self._designs.get(key), "numStyleLink"):
            named = self._uses.get(_value(self._looks.lineage(style).get(style), "pPr/{*}numPr/{*}numId"))
            owners = (other for other, design in self._designs.items() if _value(design, "styleLink") == style)
            return next(owners, _value(named, "abstractNumId") or key)
        return key


def _level(level: Element) -> Level:
    # A custom format comes first, inside an element that offers a plainer one after it.
    form, legal = level.find(".//{*}numFmt"), level.find("{*}isLgl")
    pattern = _value(level, "lvlText")
    if attribute(form, "val") == "bullet":
        pattern = in_font(pattern, attribute(level.find("{*}rPr/{*}rFonts"), "ascii"))
    return Level(
        start=whole_number(level.find("{*}start"), "val", 0),
        form=attribute(form, "format") or attribute(form, "val"),
        pattern=pattern,
        style=_value(level, "pStyle"),
        is_legal=legal is not None and attribute(legal, "val") not in OFF,
        restarted_by=whole_number(level.find("{*}lvlRestart"), "val", LEVELS),
    )


def _value(parent: Element, path: str) -> str:
    return "" if parent is None else attribute(parent.find(f"{{*}}{path}"), "val")
