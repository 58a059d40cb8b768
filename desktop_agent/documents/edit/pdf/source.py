"""A source is an opened PDF that knows which of its objects belong to which pages."""

import io
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from pypdf import PdfReader
from pypdf.constants import UserAccessPermissions
from pypdf.errors import PyPdfError

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import MOST_PAGES
from .objects import built, dictionaries, get, inherited, is_on, lineage, put, resolved, text_of

_RANGE = re.compile(r"(\d{1,9}|last|end)?(-)?(\d{1,9}|last|end)?")


@dataclass(frozen=True)
class Bookmark:
    item: Any
    # The index of the page that it leads to, or None if it leads to none.
    page: int | None
    children: list["Bookmark"]


class Source:
    def __init__(self, content: bytes, name: str) -> None:
        self.content, self.name = content, name
        try:
            self.reader = PdfReader(io.BytesIO(content))
            if self.reader.is_encrypted and not self.reader.decrypt(""):
                raise ToolError(
                    f"{name} needs a password to open. Ask the user to save a copy without one.", code="encrypted"
                )
            self.pages: list[Any] = list(self.reader.pages)
        except (PyPdfError, NotImplementedError, ValueError, KeyError, AttributeError) as error:
            raise ToolError(f"{name} is damaged, or locked in an unusual way ({error}).", code="damaged") from error
        if not 0 < len(self.pages) <= MOST_PAGES:
            raise ToolError(
                f"{name} has {len(self.pages):,} pages, and must have 1 to {MOST_PAGES:,}.", code="too_large"
            )
        self.root: Any = self.reader.root_object
        self.form = get(self.root, "/AcroForm", {})
        if get(self.form, "/XFA") and (is_on(get(self.root, "/NeedsRendering")) or not get(self.form, "/Fields")):
            raise ToolError(
                f"{name} is an XFA form, whose pages only Adobe Reader can draw. The user can fill it in there, "
                "and print it to a PDF whose pages can be changed.",
                code="unsupported",
            )
        if get(self.root, "/Collection") is not None:
            raise ToolError(f"{name} is a portfolio of other files. Ask the user to save those.", code="unsupported")
        self._indexes = {id(resolved(page.indirect_reference)): index for index, page in enumerate(self.pages)}
        self._named = {str(key).lstrip("/"): each.dest_array for key, each in self.reader.named_destinations.items()}
        # By id(), the pages that an annotation or a field is on, and the page that a link leads to.
        self.owners: dict[int, set[int]] = defaultdict(set)
        self.leads_to: dict[int, int] = {}
        # By id(), the fields at the top of the tree. Some forms forget to list theirs.
        self.fields = {id(field): field for field in dictionaries(self.form, "/Fields")}
        self.is_signed = False
        for index, page in enumerate(self.pages):
            for annotation in dictionaries(page, "/Annots"):
                self._note(annotation, index)
        self.is_signed |= any(map(is_signature, self.fields.values()))
        self.bookmarks = self._bookmarks(get(self.root, "/Outlines"), set())

    def chosen(self, pages: str) -> list[int]:
        """Return the indexes of pages that are named as in "1-3,7,5-". A range can run backwards."""
        total, indexes = len(self.pages), list[int]()
        plain = re.sub(r"\s*[-–]\s*", "-", pages.lower().strip())
        if plain in ("", "all", "odd", "even"):
            indexes = list(range(plain == "even", total, 1 if plain in ("", "all") else 2))
            plain = "" if indexes else "2"
        for part in re.findall(r"[^,;\s]+", plain):
            if not (found := _RANGE.fullmatch(part)) or not found[1] or len(indexes) > MOST_PAGES:
                raise ToolError(f'Give pages as in "1-3,7,5-" or "last", not {pages[:80]!r}.', code="invalid_arguments")
            ends = found[1], found[3] or ("last" if found[2] else found[1])
            first, last = (int(end) if end.isdecimal() else total for end in ends)
            if wrong := [number for number in (first, last) if not 1 <= number <= total]:
                raise ToolError(
                    f"{self.name} has {counted(total, 'page')}, so there is no page {wrong[0]}.",
                    code="invalid_arguments",
                )
            indexes += range(first - 1, last) if first <= last else range(first - 1, last - 2, -1)
        return indexes or self.chosen("all")

    def require(self, deed: str, permissions: UserAccessPermissions) -> None:
        """Refuse unless the author allows one of these."""
        allowed = self.reader.user_access_permissions
        if allowed is not None and not allowed & permissions:
            raise ToolError(
                f"{self.name} is encrypted, and its author does not allow {deed}. Ask the user for an unlocked copy.",
                code="encrypted",
            )

    def index_of(self, page: Any) -> int | None:
        return self._indexes.get(id(resolved(page)))

    def _note(self, annotation: Any, index: int) -> None:
        self.owners[id(annotation)].add(index)
        if get(annotation, "/Subtype") == "/Widget":
            for field in (line := list(lineage(annotation))):
                self.owners[id(field)].add(index)
            self.fields.setdefault(id(line[-1]), line[-1])
            self.is_signed |= is_signature(annotation)
        elif (page := self._settle_destination(annotation)) is not None:
            self.leads_to[id(annotation)] = page

    def _settle_destination(self, item: Any) -> int | None:
        """Make a link name its page directly, since two sources can use one name. Return the page's index."""
        holder, key = (get(item, "/A"), "/D") if get(get(item, "/A"), "/S") == "/GoTo" else (item, "/Dest")
        place = get(holder, key)
        if isinstance(place, str | bytes):
            place = self._named.get(text_of(place).lstrip("/"))
        if not isinstance(place, list) or not place:
            return None
        index = place[0] if isinstance(place[0], int) else self.index_of(getattr(place[0], "indirect_reference", None))
        if index is None or not 0 <= index < len(self.pages):
            return None
        put(holder, key, built([self.pages[index].indirect_reference, *place[1:]]))
        return int(index)

    def _bookmarks(self, parent: Any, known: set[int]) -> list[Bookmark]:
        found, item = [], get(parent, "/First")
        while isinstance(item, dict) and id(item) not in known:
            known.add(id(item))
            found.append(Bookmark(item, self._settle_destination(item), self._bookmarks(item, known)))
            item = get(item, "/Next")
        return found


def is_signature(field: Any) -> bool:
    return bool(inherited(field, "/FT") == "/Sig" and get(inherited(field, "/V"), "/ByteRange"))
