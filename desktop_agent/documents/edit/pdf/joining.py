"""This module makes a new PDF from pages of others, with their bookmarks, fields and layers."""

import io
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pypdf import PdfWriter
from pypdf.generic import TextStringObject

from .copying import Copier
from .objects import added, dictionaries, get, is_on, put, resolved, text_of
from .source import Bookmark, Source

# These are made anew, or would no longer be true.
_REBUILT = ("/Type", "/Pages", "/Outlines", "/AcroForm", "/Perms", "/DSS", "/PageLabels")


class Leaf(NamedTuple):
    source: Source
    at: int
    # In degrees, clockwise.
    turn: int = 0


class Joined:
    def __init__(self, leaves: Sequence[Leaf]) -> None:
        self.writer, self.notes = PdfWriter(), list[str]()
        self._root: Any = self.writer.root_object
        self._first = leaves[0].source
        self._has_one_source = all(leaf.source is self._first for leaf in leaves)
        self.writer.pdf_header = max("%PDF-1.7", *(leaf.source.reader.pdf_header[:8] for leaf in leaves))
        # A page that comes again needs annotations of its own, so it counts as another copy of its source.
        times: Counter[tuple[Source, int]] = Counter()
        copies: dict[tuple[Source, int], dict[int, Any]] = {}
        for source, index, _ in leaves:
            times[source, index] += 1
            page = self.writer.add_blank_page(1, 1)
            copies.setdefault((source, times[source, index]), {})[index] = page.indirect_reference
        is_alone = len(copies) == 1 and len(leaves) == len(self._first.pages)
        copiers = [Copier(self.writer, source, pages, is_alone) for (source, _), pages in copies.items()]
        for copier in copiers:
            for index in copier.pages:
                copier.fill_page(index)
            self._add_fields(copier)
            if not is_alone:
                self._add_layers(copier)
                self._add_attachments(copier)
        for page, leaf in zip(self.writer.pages, leaves, strict=True):
            if leaf.turn:
                put(page, "/Rotate", (int(get(page, "/Rotate", 0)) + leaf.turn) % 360)
        self._add_bookmarks(copiers)
        if self._has_one_source:
            self._keep_properties(copiers[0], is_alone, [leaf.at for leaf in leaves])
        for source in dict.fromkeys(leaf.source for leaf in leaves):
            self._note_losses(source, is_alone)

    def content(self, *, locked: bool = True) -> bytes:
        """Write the PDF. One that is made from a single encrypted source keeps that one's lock."""
        reader = self._first.reader
        if locked and self._has_one_source and reader.is_encrypted:
            entry = Copier(self.writer, self._first, {}, True).copy(reader.trailer["/Encrypt"])
            self.writer._encrypt_entry = added(self.writer, resolved(entry)).get_object()
            # The key is made from the file's identifier.
            self.writer._encryption, self.writer._file_identifiers = reader._encryption, get(reader.trailer, "/ID")
        self.writer.write(written := io.BytesIO())
        return written.getvalue()

    def _keep_properties(self, copier: Copier, is_alone: bool, order: list[int]) -> None:
        source = self._first
        kept = [key for key in source.root if key not in _REBUILT] if is_alone else ["/Lang", "/OutputIntents"]
        for key in kept + ["/PageLabels"] * (is_alone and order == sorted(order)):
            if resolved(copied := copier.copy(get(source.root, key))) is not None:
                put(self._root, key, copied)
        if copier.is_whole and isinstance(about := get(source.reader.trailer, "/Info"), dict):
            self.writer.add_metadata({key: text for key in about if isinstance(text := get(about, key), str)})

    def _add_fields(self, copier: Copier) -> None:
        old = copier.source.form
        fields = [each for each in map(copier.copy, copier.source.fields.values()) if resolved(each) is not None]
        if not fields:
            return
        if not (form := get(self._root, "/AcroForm")):
            put(self._root, "/AcroForm", added(self.writer, {"/Fields": [], "/DR": {"/Font": {}}}))
            form = get(self._root, "/AcroForm")
        taken = {text_of(get(field, "/T")) for field in form["/Fields"]} - {""}
        own = {text_of(get(field, "/T")) for field in fields}
        suffix = next(f"_{n}" for n in range(2, 10**6) if not {f"{name}_{n}" for name in own} & (taken | own))
        for field in map(resolved, fields):
            if (name := text_of(get(field, "/T"))) in taken:
                put(field, "/T", TextStringObject(name + suffix))
            for key in ("/DA", "/Q"):
                if key not in field and get(old, key) is not None:
                    put(field, key, get(old, key))
        if clashing := sorted(own & taken):
            self.notes.append(
                f"Fields of {copier.source.name} whose names were taken now end in {suffix}, "
                f"such as {clashing[0]}{suffix}."
            )
        form["/Fields"].extend(fields)
        for name, font in get(get(old, "/DR"), "/Font", {}).items():
            if name not in form["/DR"]["/Font"]:
                put(form["/DR"]["/Font"], name, copier.copy(font))
        if calculated := [copier.copy(field) for field in dictionaries(old, "/CO") if copier.has_copied(field)]:
            put(form, "/CO", [*get(form, "/CO", ()), *calculated])
            if clashing:
                self.notes.append(f"The scripts that calculate totals in {copier.source.name} still use the old names.")
        if "/DA" not in form and get(old, "/DA") is not None:
            put(form, "/DA", get(old, "/DA"))
        if is_on(get(old, "/NeedAppearances")):
            put(form, "/NeedAppearances", True)

    def _add_layers(self, copier: Copier) -> None:
        """Keep layers as they were, or those that are switched off would show."""
        old = get(copier.source.root, "/OCProperties")
        if not (layers := list(filter(copier.has_copied, dictionaries(old, "/OCGs")))):
            return
        if "/OCProperties" not in self._root:
            put(self._root, "/OCProperties", {"/OCGs": [], "/D": {"/Order": [], "/OFF": [], "/AS": []}})
        new, view = self._root["/OCProperties"], get(old, "/D")
        on, off = ({id(layer) for layer in dictionaries(view, key)} for key in ("/ON", "/OFF"))
        for layer in layers:
            is_off = id(layer) in off or (get(view, "/BaseState") == "/OFF" and id(layer) not in on)
            for listed in (new["/OCGs"], new["/D"]["/Order"], *[new["/D"]["/OFF"]] * is_off):
                listed.append(copier.copy(layer))
        new["/D"]["/AS"].extend(map(copier.copy, dictionaries(view, "/AS")))

    def _add_attachments(self, copier: Copier) -> None:
        source = copier.source
        if not get(get(source.root, "/Names"), "/EmbeddedFiles"):
            return
        for attached in source.reader.attachment_list:
            if copier.is_whole:
                self.writer.add_attachment(attached.alternative_name or attached.name, attached.content)
            else:
                self.notes.append(f"The files attached to {source.name} are left out.")

    def _add_bookmarks(self, copiers: list[Copier]) -> None:
        outline = added(self.writer, {"/Type": "/Outlines"})
        items = [item for copier in copiers for item in self._kept_bookmarks(copier, copier.source.bookmarks)]
        if items:
            _chain(outline, items, is_open=True)
            put(self._root, "/Outlines", outline)

    def _kept_bookmarks(self, copier: Copier, bookmarks: list[Bookmark]) -> list[Any]:
        items = []
        for bookmark in bookmarks:
            children = self._kept_bookmarks(copier, bookmark.children)
            if bookmark.page in copier.pages or (bookmark.page is None and (children or copier.is_whole)):
                keys = [key for key in ("/Title", "/Dest", "/A", "/C", "/F") if get(bookmark.item, key) is not None]
                items.append(added(self.writer, {key: copier.copy(get(bookmark.item, key)) for key in keys}))
                _chain(items[-1], children, is_open=get(bookmark.item, "/Count", 0) > 0)
            else:
                items += children
        return items

    def _note_losses(self, source: Source, is_alone: bool) -> None:
        losses = {
            "is digitally signed. The new file only shows the signature, and proves nothing": source.is_signed,
            "also had its form in Adobe's XFA format, which is left out": get(source.form, "/XFA"),
            "has tags for screen readers, which are left out": not is_alone and get(source.root, "/StructTreeRoot"),
            "limits what readers may do, and the new file does not": source.reader.is_encrypted
            and not self._has_one_source,
        }
        self.notes += [f"{source.name} {loss}." for loss, holds in losses.items() if holds]


def _chain(parent: Any, items: list[Any], is_open: bool) -> None:
    for place, item in enumerate(items):
        put(resolved(item), "/Parent", parent)
        if place:
            put(resolved(item), "/Prev", items[place - 1])
            put(resolved(items[place - 1]), "/Next", item)
    if items:
        shown = len(items) + sum(max(0, get(item, "/Count", 0)) for item in items)
        for key, value in (("/First", items[0]), ("/Last", items[-1]), ("/Count", shown if is_open else -shown)):
            put(resolved(parent), key, value)
