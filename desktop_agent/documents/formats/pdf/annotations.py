"""This module reads a page's form fields and comments, neither of which is part of its text."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from .calls import Box, turned
from .pieces import Piece

_CHOICES = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_BUTTONS = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_DRAWN = (raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_STAMP)
# In points.
_FURTHEST_LABEL = 40


@dataclass
class _Field:
    name: str
    kind: int
    # For a button, the value that it has when it is chosen.
    value: str
    box: Box
    is_ticked: bool


class Annotations:
    def __init__(self, pdf: pdfium.PdfDocument, page: pdfium.PdfPage, turns: int) -> None:
        self.fields: list[_Field] = []
        self.comments: list[str] = []
        self.has_drawing = False
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            annotation = raw.FPDFPage_GetAnnot(page, index)
            kind = raw.FPDFAnnot_GetSubtype(annotation)
            if kind == raw.FPDF_ANNOT_WIDGET and pdf.formenv:
                self.fields.append(_field(pdf.formenv, annotation, turns))
            elif kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP):
                self.has_drawing |= kind in _DRAWN
                if comment := _string_from(raw.FPDFAnnot_GetStringValue, annotation, b"Contents"):
                    self.comments.append(f"[Comment: {comment}]")
            raw.FPDFPage_CloseAnnot(annotation)

    def choices(self, pieces: list[Piece], right_to_left: bool) -> list[str]:
        """Say what is chosen in each set of buttons, by the words beside it."""
        groups: dict[str, list[_Field]] = {}
        for field in self.fields:
            if field.kind in _BUTTONS:
                groups.setdefault(field.name, []).append(field)
        lines = []
        for name, buttons in groups.items():
            sides = [
                [_label(button.box, pieces, side) for button in buttons] for side in (not right_to_left, right_to_left)
            ]
            # Labels are on the same side of all the buttons, and after them unless those before are much nearer.
            after, before = (sum(distance for distance, _ in side) for side in sides)
            labels = [text for _, text in sides[2 * before < after]]
            if len(buttons) == 1 and buttons[0].kind == raw.FPDF_FORMFIELD_CHECKBOX:
                value = ("ticked" if buttons[0].is_ticked else "not ticked") + (f" ({labels[0]})" if labels[0] else "")
            else:
                distinct = len(set(labels)) == len(labels) and all(labels)
                chosen = [
                    label if distinct else b.value for b, label in zip(buttons, labels, strict=True) if b.is_ticked
                ]
                value = ", ".join(chosen) or "nothing chosen"
            lines.append(f"[Field {name}: {value}]")
        return lines

    def placed_among(self, pieces: list[Piece]) -> list[Piece]:
        """Return the page's pieces with one for each field, so that a value is read beside its label."""
        after: dict[Piece | None, list[Piece]] = {}
        for field in self.fields:
            left, bottom, right, top = field.box
            text = "☐☒"[field.is_ticked] if field.kind in _BUTTONS else f"[Field {field.name}: {field.value}]"
            level = [piece for piece in pieces if bottom - 3 < piece.baseline < top - 2]
            near = min(
                level or pieces,
                key=lambda p: abs(p.baseline - top) + min(abs(p.right - left), abs(p.left - right)),
                default=None,
            )
            baseline, size = (near.baseline, near.size) if near and level else (max(bottom + 2, top - 12), 10)
            after.setdefault(near, []).append(
                Piece(text, left, max(right, left + 1), baseline, size, near.order if near else 0)
            )
        return [each for piece in pieces for each in (piece, *after.get(piece, ()))] + after.get(None, [])


def _field(form: Any, annotation: Any, turns: int) -> _Field:
    kind = raw.FPDFAnnot_GetFormFieldType(form, annotation)
    value = _string_from(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
    is_ticked = False
    if kind in _BUTTONS:
        state = _string_from(raw.FPDFAnnot_GetStringValue, annotation, b"AS")
        is_ticked = state != "Off" if state else bool(raw.FPDFAnnot_IsChecked(form, annotation))
        value = _string_from(raw.FPDFAnnot_GetFormFieldExportValue, form, annotation)
    elif kind in _CHOICES:
        options = range(raw.FPDFAnnot_GetOptionCount(form, annotation))
        chosen = [at for at in options if raw.FPDFAnnot_IsOptionSelected(form, annotation, at)]
        value = ", ".join(_string_from(raw.FPDFAnnot_GetOptionLabel, form, annotation, at) for at in chosen) or value
    raw.FPDFAnnot_GetRect(annotation, rect := raw.FS_RECTF())
    (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
    name = _string_from(raw.FPDFAnnot_GetFormFieldName, form, annotation)
    return _Field(name, kind, " ".join(value.splitlines()), turned((left, bottom, right, top), turns), is_ticked)


def _label(box: Box, pieces: list[Piece], on_the_right: bool) -> tuple[float, str]:
    """Return how far the nearest text on one side of a box is, and that text."""
    left, bottom, right, top = box
    level = (piece for piece in pieces if bottom - 2 < piece.baseline + 0.3 * piece.size < top + 2)
    distances = ((piece.left - right if on_the_right else left - piece.right, piece.text) for piece in level)
    return min(
        ((max(far, 0), text) for far, text in distances if -3 < far < _FURTHEST_LABEL),
        default=(10 * _FURTHEST_LABEL, ""),
    )


def _string_from(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size + 2)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:size].decode("utf-16-le", "replace").rstrip("\0")
