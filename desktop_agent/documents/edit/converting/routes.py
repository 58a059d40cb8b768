"""This module chooses the way from a file's true kind to the kind that is wanted. It blocks, and raises ToolError."""

import base64
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Any

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import IMAGE_SUFFIXES
from desktop_agent.documents.formulas.results import recalculate
from desktop_agent.documents.pool import POOL
from desktop_agent.documents.render.libreoffice import converted, find_libreoffice, pdf_filter
from desktop_agent.documents.render.photo_notes import without_photo_notes
from desktop_agent.documents.scans.heic import decoded, is_heic
from desktop_agent.packs.store import Packs
from desktop_agent.workspace.paths.concerns import some_of

_PICTURES = tuple(sorted(IMAGE_SUFFIXES))
_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_MODERN = dict.fromkeys((".doc", ".odt", ".rtf"), ".docx") | dict.fromkeys((".ppt", ".odp"), ".pptx")
_OLDER_SHEETS = (".xls", ".xlsb", ".ods", ".xml")
_TARGETS: dict[str, tuple[str, ...]] = {
    "picture": (*_PICTURES, ".pdf"),
    ".pdf": _PICTURES,
    ".docx": (".pdf",),
    ".pptx": (".pdf", *_PICTURES),
    ".xlsx": (".pdf", *_SEPARATORS),
    **dict.fromkeys((".csv", ".xls.html", *_OLDER_SHEETS), (".xlsx", ".pdf", *_SEPARATORS)),
    **{older: (modern, ".pdf") for older, modern in _MODERN.items()},
}
_NAMES = {"picture": "a picture", ".csv": "a table of text", ".xls.html": "a web page", ".xml": "an XML workbook"}
_PRIVATE = {"ExportNotes": False, "ExportNotesInMargin": False, "ExportNotesPages": False, "ExportHiddenSlides": False}


@dataclass(frozen=True)
class Wish:
    # The target's ending, in lower case.
    suffix: str
    sheet: str = ""
    pages: str = ""
    # In pixels: the longest side, and the width.
    size: int = 0
    width: int = 0
    # "page" or "sheet", if each is to have a file of its own.
    split: str = ""


@dataclass(frozen=True)
class Result:
    content: bytes
    notes: tuple[str, ...]
    # What stands for {page} or {sheet} in its name.
    label: str = ""


@dataclass
class _File:
    """This is a file on its way, with the notes of the steps so far."""

    content: bytes
    name: str
    notes: list[str] = field(default_factory=list)

    def ask(self, job: str, **options: Any) -> Any:
        return POOL.ask(f"edit.converting.{job}", self.content, self.name, options)

    def become(self, made: dict[str, Any]) -> None:
        self.content = base64.b64decode(made["content"])
        self.notes += made["notes"]

    def results(self, job: str, **options: Any) -> list[Result]:
        return [
            Result(base64.b64decode(made["content"]), tuple(dict.fromkeys(self.notes + made["notes"])), made["label"])
            for made in self.ask(job, **options)
        ]

    def through_libreoffice(self, target: str) -> bool:
        if made := converted(self.content, self.name, target):
            self.content = made.content
            self.notes += filter(None, [made.caveat])
        return made is not None

    def as_result(self) -> list[Result]:
        return [Result(self.content, tuple(dict.fromkeys(self.notes)))]


def convert(content: bytes, name: str, wish: Wish, packs: Packs) -> list[Result]:
    file = _File(content, name)
    if is_heic(content[:256]):
        file.content = decoded(content, name, packs, None)
        file.notes.append("The new file does not record the place and time at which the photo was taken.")
    kind, has_macros = file.ask("kinds:true_kind")
    _check(kind, name, wish)
    file.notes += ["Its macros are left out."] * (has_macros and wish.suffix in (".docx", ".xlsx", ".pptx"))
    sizes = {"size": wish.size, "width": wish.width}
    if kind == "picture" and wish.suffix == ".pdf":
        return file.results("pictures:to_pdf", **sizes)
    if kind == "picture":
        return file.results("pictures:to_pictures", suffix=wish.suffix, splits=bool(wish.split), **sizes)
    if wish.suffix in _PICTURES:
        if kind != ".pdf":
            _print(file, kind)
        return file.results("pictures:from_pdf", suffix=wish.suffix, splits=bool(wish.split), pages=wish.pages, **sizes)
    if kind in (".docx", ".pptx", *_MODERN):
        return _document(file, kind, wish)
    return _table(file, kind, wish) if kind in (".csv", ".xls.html") else _workbook(file, kind, wish)


def as_pdf(content: bytes, name: str, packs: Packs) -> Result:
    """Return a PDF as it is, or a picture as a PDF."""
    if b"%PDF-" in content[:1024] and not content.startswith((b"PK", b"\xff\xd8", b"\x89PNG")):
        return Result(content, ())
    if not is_heic(content[:256]) and _File(content, name).ask("kinds:true_kind")[0] != "picture":
        raise ToolError(
            f"{name} is neither a PDF nor a picture. Make it a PDF with convert_file first.", code="unsupported"
        )
    return convert(content, name, Wish(".pdf"), packs)[0]


def _check(kind: str, name: str, wish: Wish) -> None:
    if kind not in _TARGETS:
        raise ToolError(
            f"{name} is not an Office file, a table, a PDF or a picture, so it cannot be converted. "
            "To make a document of its text, read it and call write_document.",
            code="unsupported",
        )
    what = _NAMES.get(kind, f"a {kind} file")
    if wish.suffix not in _TARGETS[kind]:
        hint = " To change its pages, call edit_pdf." if kind == wish.suffix == ".pdf" else ""
        if wish.suffix in (".docx", ".pptx", ".md", ".txt") and wish.suffix != kind:
            hint = " For a new document with its text, read it and call write_document or write_file."
        raise ToolError(
            f"{name} is {what}, which can become {', '.join(_TARGETS[kind])}, "
            f"but not {wish.suffix or 'a name with no ending'}.{hint}",
            code="unsupported",
        )
    has_sheets, has_pages = kind in (".xlsx", *_OLDER_SHEETS), kind in (".pdf", ".pptx") and wish.suffix in _PICTURES
    unfit = {
        "sheet is for a workbook that becomes a PDF or a CSV file": wish.sheet
        and (not has_sheets or wish.suffix == ".xlsx"),
        "{sheet} is for a workbook that becomes CSV files": wish.split == "sheet"
        and not (has_sheets and wish.suffix in _SEPARATORS),
        "pages is for pages that become pictures; edit_pdf chooses pages of a PDF": wish.pages and not has_pages,
        "{page} is for pages that become pictures; edit_pdf splits a PDF": wish.split == "page"
        and wish.suffix not in _PICTURES,
        "size and width are for pictures": (wish.size or wish.width) and kind != "picture" and not has_pages,
    }
    if cause := next((cause for cause, holds in unfit.items() if holds), ""):
        raise ToolError(f"{name} is {what}, and {cause}. Call again without it.", code="invalid_arguments")


def _document(file: _File, kind: str, wish: Wish) -> list[Result]:
    original = file.content
    if kind in _MODERN and not file.through_libreoffice(_MODERN[kind][1:]):
        if find_libreoffice():
            file.notes.append("LibreOffice could not open it, or must not, since it takes in other files.")
        return file.results("text_only:convert", suffix=wish.suffix)
    if wish.suffix == ".pdf":
        _print(file, _MODERN.get(kind, kind), original if kind in _MODERN else b"")
    else:
        file.notes.append("LibreOffice converted it, so details of its layout may differ.")
    return file.as_result()


def _print(file: _File, kind: str, older: bytes = b"") -> None:
    """Turn a Word file or a deck into a PDF. If it was made from an `older` file, that one is drawn more truly."""
    file.become(prepared := file.ask("printing:prepared"))
    if older and not prepared["is_changed"]:
        file.content, modern = older, file.content
    else:
        modern = file.content
    if not file.through_libreoffice(pdf_filter("writer" if kind == ".docx" else "impress", **_PRIVATE)):
        file.content = modern
        file.become(file.ask("printing:to_pdf"))
    file.content = without_photo_notes(file.content)
    file.notes += file.ask("printing:on_fonts", fonts=prepared["fonts"])


def _table(file: _File, kind: str, wish: Wish) -> list[Result]:
    if kind == ".xls.html":
        file.content = base64.b64decode(file.ask("from_csv:from_web_page"))
    if wish.suffix in _SEPARATORS:
        return file.results("from_csv:to_csv", separator=_SEPARATORS[wish.suffix])
    file.become(file.ask("from_csv:to_workbook", title=PurePath(file.name).stem)[0])
    return file.as_result() if wish.suffix == ".xlsx" else _workbook(file, ".xlsx", wish)


def _workbook(file: _File, kind: str, wish: Wish) -> list[Result]:
    if kind == ".xlsx":
        _calculate(file)
    elif wish.suffix not in _SEPARATORS and file.through_libreoffice("xlsx"):
        kind = ".xlsx"
    else:
        file.notes.append("Any formulas have the results that were last saved.")
    if wish.suffix in _SEPARATORS:
        return file.results(
            "sheets:to_csv", sheet=wish.sheet, separator=_SEPARATORS[wish.suffix], splits=bool(wish.split)
        )
    if wish.suffix == ".xlsx":
        file.notes += ["LibreOffice converted it, so details of its look may differ."] * (kind == ".xlsx")
        return file.as_result() if kind == ".xlsx" else file.results("sheets:to_values")
    if kind == ".xlsx" and find_libreoffice():
        fitted = replace(file, notes=list(file.notes))
        fitted.become(file.ask("sheet_pages:for_libreoffice", sheet=wish.sheet))
        if fitted.through_libreoffice(pdf_filter("calc", **_PRIVATE)):
            fitted.content = without_photo_notes(fitted.content)
            return fitted.as_result()
    pdfs = []
    for tables in file.results("sheet_pages:as_tables", sheet=wish.sheet):
        file.content = tables.content
        file.notes += tables.notes
        file.become(file.ask("sheet_pages:to_pdf"))
        pdfs.append(file.content)
    file.content = b"".join(pdfs)
    file.become(file.ask("sheet_pages:joined", sizes=list(map(len, pdfs))))
    return file.as_result()


def _calculate(file: _File) -> None:
    """Give the formulas fresh results. Saved ones stay, with a note, only if nothing shows them to be stale."""
    has_formulas, is_distrusted = file.ask("kinds:formula_state")
    if not has_formulas:
        return
    fresh = recalculate(base64.b64decode(file.ask("kinds:plain")), file.name, None)
    gone = set(fresh.uncalculated)
    changed = [each for each in fresh.changed if f"{each.sheet}!{each.cell}" not in gone]
    if changed or is_distrusted:
        file.content = fresh.content
    elif gone:
        file.notes.append(
            f"These formulas could not be calculated here, so any results are the saved ones: "
            f"{some_of(list(fresh.uncalculated), 10)}."
        )
