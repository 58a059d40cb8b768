"""This module copies objects from a source into a new PDF, and stops at whatever belongs to a page that is left out.

pypdf's own copying follows every reference, so it would carry such a page along unseen.
"""

import io
import re
from collections.abc import Iterator
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NameObject, NullObject, StreamObject

from .objects import added, built, get, resolved
from .source import Source

_NAME = re.compile(rb"/[^\s\0/\[\]<>(){}%]*")
_USED_BY_NAME = ("/XObject", "/Pattern", "/Shading", "/Font", "/ExtGState", "/Properties")
_LISTS = ("/Kids", "/Annots", "/Fields", "/CO")
# These lead to the whole document: a drawing program's own copy of it, and its tags.
_OF_THE_WHOLE = ("/PieceInfo", "/StructParent", "/StructParents", "/DPart")


class Copier:
    def __init__(self, writer: PdfWriter, source: Source, pages: dict[int, Any], is_alone: bool) -> None:
        """`pages` has the new reference of each kept page, by index. `is_alone` means that the result is all of it."""
        self.source, self.pages, self._writer = source, pages, writer
        self.is_whole = len(pages) == len(source.pages)
        self._dropped = () if is_alone else _OF_THE_WHOLE
        self._copies: dict[int, Any] = {}
        self._waiting: list[tuple[Any, Any]] = []

    def copy(self, value: Any) -> Any:
        """Return the copy, which is a reference if the value has one. A long chain takes no deep recursion."""
        copied = self._copy(getattr(value, "indirect_reference", None) or value)
        self._finish()
        return copied

    def fill_page(self, index: int) -> None:
        articles = ["/B"] if self._dropped else []
        self._fill(self.source.pages[index], self.pages[index].get_object(), "/Parent", *articles)
        self._finish()

    def has_copied(self, value: Any) -> bool:
        return id(resolved(value)) in self._copies

    def _finish(self) -> None:
        while self._waiting:
            self._fill(*self._waiting.pop())

    def _copy(self, value: Any) -> Any:
        found = resolved(value)
        if not isinstance(found, dict | list):
            return NullObject() if found is None else found
        if (index := self.source.index_of(found)) is not None:
            return self.pages.get(index, NullObject())
        if id(found) in self._copies:
            return self._copies[id(found)]
        if self._is_left_out(found):
            return NullObject()
        if isinstance(found, list):
            return ArrayObject(self._copy(each) for item in found for each in _parted(item))
        made = StreamObject() if isinstance(found, StreamObject) else DictionaryObject()
        if not (
            isinstance(value, IndirectObject) or isinstance(found, StreamObject) or id(found) in self.source.owners
        ):
            self._fill(found, made)
            return made
        self._waiting.append((found, made))
        return self._copies.setdefault(id(found), added(self._writer, made))

    def _is_left_out(self, found: Any) -> bool:
        if get(found, "/Type") in ("/Page", "/Pages", "/Catalog") or get(found, "/ByteRange"):
            return True
        if (target := self.source.leads_to.get(id(found))) is not None and target not in self.pages:
            return True
        if owners := self.source.owners.get(id(found)):
            return self.pages.keys().isdisjoint(owners)
        # A field that is on no page may hold a value from any of them.
        is_field = isinstance(get(found, "/T"), str | bytes) and any(key in found for key in ("/FT", "/Kids", "/V"))
        return not self.is_whole and is_field

    def _fill(self, original: Any, made: Any, *skipped: str) -> None:
        if isinstance(original, StreamObject):
            made._data, skipped = original._data, (*skipped, "/Length")
        for key, value in original.items():
            if key in skipped or key in self._dropped:
                continue
            if key == "/Resources" and not self.is_whole:
                value = _used_resources(original)
            elif key == "/DR" and not self.is_whole and get(value, "/Font") is not None:
                value = built({"/Font": get(value, "/Font")})
            copied = self._copy(value)
            if key in _LISTS and isinstance(copied, list):
                if key == "/Kids" and get(original, "/Opt") and get(original, "/FT") == "/Btn":
                    # A radio button's meaning goes by its position.
                    pairs = zip(original["/Opt"], copied, strict=False)
                    made[NameObject("/Opt")] = built(
                        [resolved(each) for each, kid in pairs if resolved(kid) is not None]
                    )
                    skipped = (*skipped, "/Opt")
                copied = ArrayObject(each for each in copied if not isinstance(each, NullObject))
            if not isinstance(copied, NullObject):
                made[key] = copied


def _parted(item: Any) -> list[Any]:
    """Part a name from what follows it after a zero byte, which AutoCAD writes for a space and pypdf reads past."""
    if not isinstance(item, NameObject) or "\0" not in item:
        return [item]
    return ArrayObject.read_from_stream(io.BytesIO(b"[%s ]" % item.replace("\0", " ").encode()), None)


def _used_resources(owner: Any) -> Any:
    """Return only the resources that are drawn with, since many programs give all pages one list of pictures."""
    resources = get(owner, "/Resources", {})
    names: set[str] = set()
    waiting = list(_drawings(owner))
    while waiting:
        written = set(_NAME.findall(waiting.pop().get_data()))
        new = {NameObject.read_from_stream(io.BytesIO(each + b" "), None) for each in written} - names
        names |= new
        # A drawing with no resources of its own uses those of its page.
        for inner in (get(get(resources, kind), name) for name in new for kind in ("/XObject", "/Font")):
            if get(inner, "/Subtype") in ("/Form", "/Type3") and get(inner, "/Resources") is None:
                waiting += _drawings(inner)
    return built(
        {
            kind: {name: each for name, each in get(resources, kind, {}).items() if name in names}
            if kind in _USED_BY_NAME
            else listed
            for kind, listed in resources.items()
        }
    )


def _drawings(owner: Any) -> Iterator[Any]:
    contents = get(owner, "/Contents")
    for each in (
        owner,
        *(contents if isinstance(contents, list) else [contents]),
        *get(owner, "/CharProcs", {}).values(),
    ):
        if isinstance(resolved(each), StreamObject):
            yield resolved(each)
