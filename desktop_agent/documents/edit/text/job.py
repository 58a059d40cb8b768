"""This module edits a Word file or a deck, or fills it in for each row of a table, in a worker process."""

import base64
import re
from typing import Any

from desktop_agent.core.base.wording import byte_size, counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.files import editable_part, open_package
from desktop_agent.documents.edit.values import storable
from desktop_agent.documents.formats.word.looks import OFF
from desktop_agent.documents.package import OLE, Element, Package, attribute
from .editing import Edit, make_edits
from .filling import PLACEHOLDER, file_name, fill_in, fillers, placeholders_of, table_of
from .kinds.deck import DeckText, P
from .kinds.merge_fields import flatten_merge_fields
from .kinds.word import WordText
from .kinds.word_reading import W
from .model import Text

_MOST_BYTES = 200_000_000
_TYPES = "[Content_Types].xml"
_FROM_TEMPLATE = {
    b"wordprocessingml.template.main": b"wordprocessingml.document.main",
    b"presentationml.template.main": b"presentationml.presentation.main",
}


def edit(content: bytes, name: str, edits: list[dict[str, Any]], track: bool, as_document: bool) -> dict[str, Any]:
    wanted = _edits(edits)
    text = _opened(content, name, as_document)
    _respect_settings(text, track=track, only_comments=all(each.new == each.old for each in wanted))
    report = make_edits(text, wanted)
    if text.is_tracked and any(each.new != each.old for each in wanted):
        reason = "" if track else ", since the document has tracking switched on"
        text.notes[f"The changes are tracked{reason}."] = None
    # The pages of the preview do not show comments.
    for comment in filter(None, (" ".join(each.comment.split())[:500] for each in wanted)):
        text.notes[f"Added the comment “{comment}”."] = None
    return {"files": [("", text.content())], "notes": list(text.notes), "report": report}


def fill(
    content: bytes,
    name: str,
    edits: list[dict[str, Any]],
    as_document: bool,
    rows: dict[str, Any],
    target: str,
    most: int,
) -> dict[str, Any]:
    """`rows` has the table's content, name, sheet and optional columns."""
    text = _opened(content, name, as_document)
    _respect_settings(text, track=False, only_comments=False)
    is_form = isinstance(text, WordText) and text.is_form

    def anew(content: bytes) -> Text:
        again = type(text)(Package(content, name), text.main)
        if isinstance(again, WordText):
            again.is_template, again.is_form = True, is_form
        return again

    if isinstance(text, WordText):
        flatten_merge_fields(text)
    notes = dict(text.notes)
    template = anew(text.content())
    report = make_edits(template, _edits(edits))
    notes |= template.notes
    blank = template.content()
    names = placeholders_of(anew(blank)) | {found[1] for found in PLACEHOLDER.finditer(target)}
    table = table_of(base64.b64decode(rows["content"]), rows["name"], rows["sheet"], names)
    _check_size(len(table.rows), table.name, target, len(blank), most)
    files: list[tuple[str, bytes]] = []
    taken: set[str] = set()
    for filler in fillers(table, names, rows["optional"]):
        fill_in(letter := anew(blank), filler)
        files.append((file_name(target, filler, taken), letter.content()))
        notes |= letter.notes
    notes |= dict.fromkeys(note.removesuffix(" If letters look wrong, pass encoding=.") for note in table.notes)
    report.append(f"It made {counted(len(files), 'file')}, one for each row of {table.name}.")
    return {"files": files, "notes": list(notes), "report": report}


def _check_size(count: int, table: str, target: str, size: int, most: int) -> None:
    if not 0 < count <= most:
        kind = target.rpartition(".")[2]
        raise ToolError(f"{table} has {counted(count, 'row')}, and one call makes 1 to {most:,} .{kind} files.")
    if count > 1 and not PLACEHOLDER.search(target):
        raise ToolError("Each file needs its own name, so put a {{Column}} in target.", code="invalid_arguments")
    if count * size > _MOST_BYTES:
        cause = f"The files would take {byte_size(count * size)}, and the limit is {byte_size(_MOST_BYTES)}."
        raise ToolError(f"{cause} Use fewer rows at a time.", code="too_large")


def _edits(given: list[dict[str, Any]]) -> list[Edit]:
    edits = []
    for number, each in enumerate(given, 1):
        words = (re.sub("\r\n?|\v", "\n", each[key]) for key in ("old", "new", "comment"))
        old, new, comment = (storable(one, f"Edit {number}") for one in words)
        edits.append(Edit(old, new, comment, each["all"]))
    return edits


def _opened(content: bytes, name: str, as_document: bool) -> Text:
    if content.startswith(OLE):
        raise ToolError(
            f"{name} has a password, or is in an old format. "
            "Ask the user to save a copy as .docx or .pptx, with no password.",
            code="unsupported",
        )
    package = open_package(content, name)
    if any(part.lower().startswith("_xmlsignatures/sig") for part in package.parts()):
        raise ToolError(
            f"{name} is digitally signed, and any change would break the signature. Ask the user for an unsigned copy.",
            code="protected",
        )
    if as_document:
        types = package.read(_TYPES)
        for template, document in _FROM_TEMPLATE.items():
            types = types.replace(template, document)
        package.put(_TYPES, types)
    if "presentation" in package.main_part().lower():
        return DeckText(package, editable_part(package, f"{P}presentation", ".pptx"))
    return WordText(package, editable_part(package, f"{W}document", ".docx"))


def _respect_settings(text: Text, *, track: bool, only_comments: bool) -> None:
    package = text.package
    if not isinstance(text, WordText):
        if track and not only_comments:
            raise ToolError(
                "PowerPoint has no tracked changes. Leave out track, and give each edit a comment or save a copy "
                "with target. Tell the user.",
                code="unsupported",
            )
        if package.xml(text.main).find(f"{P}modifyVerifier") is not None:
            raise _protected(package, "needs a password to be changed")
        return
    part = next(filter(package.has, package.related(text.main, "settings").values()), "")
    settings: dict[str, Element] = {each.tag: each for each in package.xml(part)} if part else {}
    if any(attribute(settings.get(f"{W}writeProtection"), key) for key in ("hash", "hashValue")):
        raise _protected(package, "needs a password to be changed")
    protection = settings.get(f"{W}documentProtection")
    allowed = attribute(protection, "edit") if attribute(protection, "enforcement") not in ("", *OFF) else ""
    if allowed == "readOnly":
        raise _protected(package, "is protected against changes")
    if allowed == "comments" and not only_comments:
        raise _protected(package, "is protected, and allows only comments")
    is_on = f"{W}trackRevisions" in settings and attribute(settings[f"{W}trackRevisions"], "val") not in OFF
    text.is_tracked, text.is_form = track or is_on or allowed == "trackedChanges", allowed == "forms"


def _protected(package: Package, cause: str) -> ToolError:
    return ToolError(f"{package.shown} {cause}. Ask the user to take the protection off in Office.", code="protected")
