"""This module gives a form's fields their values, or refuses with what they would take."""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from pypdf.generic import TextStringObject

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.paths.concerns import some_of
from . import fields as flags
from .appearances import draw_texts, draw_tick
from .fields import Field, button_labels, fields_of, folded, on_state
from .joining import Joined
from .objects import get, is_on, put, text_of

_TICKED = ("true", "yes", "on", "ticked", "checked", "x", "1", "☒")
_CLEARED = ("false", "no", "off", "not ticked", "unticked", "unchecked", "0", "☐", "", "nothing chosen")
_MOST_LISTED = 60
_LONGEST_VALUE = 20_000


def fill(joined: Joined, values: dict[str, Any]) -> list[str]:
    """Fill in the values, and return notes."""
    fields = fields_of(joined.writer)
    if not fields:
        raise _refusal("This PDF has no form fields, so it cannot be filled in. Tell the user.")
    chosen = [(_named(fields, name), value) for name, value in values.items()]
    buttons = [field for field, _ in chosen if field.kind == "/Btn"]
    labels = button_labels(joined.content(locked=False), buttons) if buttons else {}
    texts = []
    for field, value in chosen:
        if field.kind == "/Btn":
            _press(joined, field, value, labels[field.name])
        else:
            texts.append((field, _choose(field, value) if field.kind == "/Ch" else _write(field, value)))
    form, notes = get(joined.writer.root_object, "/AcroForm"), []
    if is_on(form.pop("/NeedAppearances", None)):
        # Viewers would draw every value again, in fonts that lack most scripts. So what they would add is added here.
        for field in fields.values():
            if not any(field is each for each, _ in chosen):
                texts += _undrawn(joined, field)
    if small := draw_texts(joined.writer, texts):
        notes.append(f"The text is very small in {some_of(small)}, so that it fits.")
    if calculated := [name for name, field in fields.items() if values and get(field.entry("/AA"), "/C")]:
        notes.append(
            f"The form calculates {some_of(calculated, 10)} with scripts, which were not run. "
            "Those fields are not up to date unless they were filled in too."
        )
    return notes


def _named(fields: dict[str, Field], name: str) -> Field:
    alike = [each for each in fields if folded(each) == folded(name)]
    if not (field := fields.get(name) or (fields[alike[0]] if len(alike) == 1 else None)):
        names = [name for name, each in fields.items() if not each.has(flags.READ_ONLY | flags.PUSH)]
        if len(names) > _MOST_LISTED:
            names = list(dict.fromkeys([*difflib.get_close_matches(name, names, _MOST_LISTED // 2, 0), *names]))
        raise _refusal(f"The form has no field {name!r}. It has: {_listed(names)}.")
    causes = {
        "is read-only": field.has(flags.READ_ONLY),
        "is for a digital signature, which the user must add": field.kind == "/Sig",
        "is a button to click, and holds no value": field.kind == "/Btn" and field.has(flags.PUSH),
        "is for a password, which must not be saved in a file": field.kind == "/Tx" and field.has(flags.PASSWORD),
    }
    if cause := next((cause for cause, holds in causes.items() if holds), ""):
        raise _refusal(f"The field {field.name!r} {cause}. Leave it out.")
    return field


def _write(field: Field, value: Any) -> str:
    if isinstance(value, bool | list | dict):
        raise _refusal(f"The field {field.name!r} takes text, not {value!r}.")
    text = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", _as_text(value))).replace("\t", " ")
    if found := re.search("[\x00-\x09\x0b-\x1f\ud800-\udfff\ufffe\uffff]", text):
        raise _refusal(f"The value of {field.name!r} has the character U+{ord(found[0]):04X}. Remove it.")
    if "\n" in text and not field.has(flags.MULTILINE):
        raise _refusal(f"The field {field.name!r} holds one line. Give its value with no line break.")
    if len(text) > (limit := int(field.entry("/MaxLen", 0)) or _LONGEST_VALUE):
        raise _refusal(f"The field {field.name!r} holds {limit:,} characters, and the value has {len(text):,}.")
    _store(field, TextStringObject(text.replace("\n", "\r")))
    return text


def _choose(field: Field, value: Any) -> str:
    options = field.options
    names = [[shown for _, shown in options], [stored for stored, _ in options]]
    wanted = list(map(_as_text, value if isinstance(value, list) else [value]))
    if field.has(flags.MULTIPLE) and len(wanted) == 1 and not _matches(wanted[0], names):
        wanted = wanted[0].split(", ")
    if len(wanted := [each for each in wanted if each]) > 1 and not field.has(flags.MULTIPLE):
        raise _refusal(f"The field {field.name!r} takes only one of: {_listed(names[0])}.")
    if unknown := [each for each in wanted if not _matches(each, names)]:
        if field.has(flags.COMBO) and field.has(flags.EDITABLE):
            return _write(field, unknown[0])
        raise _refusal(f"The field {field.name!r} has no choice {unknown[0]!r}. It has: {_listed(names[0])}.")
    places = sorted({_matches(each, names)[0] for each in wanted})
    stored = [TextStringObject(options[place][0]) for place in places] or [TextStringObject("")]
    _store(field, stored if len(stored) > 1 else stored[0])
    for holder in field.holders if places else ():
        put(holder, "/I", places)
    return "\n".join(options[place][1] for place in places)


def _press(joined: Joined, field: Field, value: Any, labels: list[str]) -> None:
    states, text = [on_state(widget) for widget in field.widgets], _as_text(value)
    labels = labels if len(labels) == len(states) else [""] * len(states)
    exported = [stored for stored, _ in field.options][: len(states)]
    is_box = len(set(states)) == 1 and not (field.has(flags.RADIO) and len(states) > 1)
    # The words that people see come first: a button that is labelled "2" is often stored as "1".
    places = [] if isinstance(value, bool) else _matches(text, [labels, exported, [state[1:] for state in states]])
    if is_box and folded(text) in _CLEARED and places:
        raise _refusal(f"The box {field.name!r} is itself called {text!r}. Give true to tick it, or false.")
    if len(found := {states[place] for place in places}) == 1:
        state = found.pop()
    elif is_box and (folded(text) in _TICKED or folded(text).startswith("ticked (")):
        state = states[0]
    elif folded(text) in (_CLEARED if is_box else ("", "off", "nothing chosen")):
        state = "/Off"
    else:
        shown = dict.fromkeys(label or state[1:] for label, state in zip(labels, states, strict=True))
        choices = "true or false" if is_box else _listed(list(shown))
        raise _refusal(f"The field {field.name!r} has no choice {text!r}. It takes: {choices}.")
    _store(field, state)
    for widget, own in zip(field.widgets, states, strict=True):
        put(widget, "/AS", own if own == state else "/Off")
        draw_tick(joined.writer, widget, own)


def _undrawn(joined: Joined, field: Field) -> list[tuple[Field, str]]:
    if field.kind == "/Btn" and not field.has(flags.PUSH):
        for widget in field.widgets:
            draw_tick(joined.writer, widget, on_state(widget))
    if field.kind not in ("/Tx", "/Ch") or field.has(flags.PASSWORD):
        return []
    value, shown = field.entry("/V", ""), dict(field.options)
    text = "\n".join(shown.get(each, each) for each in map(text_of, value if isinstance(value, list) else [value]))
    is_drawn = all(get(get(widget, "/AP"), "/N") is not None for widget in field.widgets)
    return [(field, re.sub(r"\r\n?", "\n", text))] if text or not is_drawn else []


def _store(field: Field, value: Any) -> None:
    for holder, widget in zip(field.holders, field.widgets, strict=True):
        for key in ("/V", "/RV", "/I"):
            widget.pop(key, None)
            holder.pop(key, None)
        put(holder, "/V", value)


def _matches(wanted: str, namings: Sequence[Sequence[str]]) -> list[int]:
    """Return the places of the choices that are called so, by the first way of naming them that has any."""
    for names in namings if wanted else ():
        for form in (str, folded):
            if places := [place for place, name in enumerate(names) if form(name) == form(wanted)]:
                return places
    return []


def _as_text(value: Any) -> str:
    if isinstance(value, float):
        return f"{Decimal(repr(value)):f}".removesuffix(".0")
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _listed(names: list[str]) -> str:
    return some_of([repr(name) for name in names], _MOST_LISTED) if names else "none"


def _refusal(sentence: str) -> ToolError:
    return ToolError(sentence, code="invalid_arguments")
