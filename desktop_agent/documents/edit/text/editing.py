"""This module turns a model's edits into changes, all measured against the file as it is, and makes them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import regex

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.text.excerpts import nearest
from .applying import apply, field_refusal, fields_changed
from .differences import changes_of
from .finding import Reading, readings, tokens_of, without_marks
from .kinds.comments import add_comment
from .model import Place, Text
from .rows import add_rows, places_in_tables

MOST_PLACES = 10_000
_PLACES_SHOWN = 5
_OTHER_PARTS = re.compile(r"/(charts/chart|diagrams/data|slideLayouts/|slideMasters/)[^/]*\.xml$")


@dataclass(frozen=True)
class Edit:
    old: str
    new: str
    comment: str = ""
    all: bool = False


def make_edits(text: Text, edits: Sequence[Edit]) -> list[str]:
    """Make all the edits, and return a line on each for the model."""
    planned, report = [], []
    for number, edit in enumerate(edits, 1):
        try:
            places, remark = _places(text, edit)
        except ToolError as error:
            raise ToolError(f"Edit {number}: {error}", code=error.code) from error
        planned += [(number, edit, place) for place in places]
        report.append(remark)
    planned = _without_clashes(planned)
    for _, edit, place in planned:
        if edit.comment and not place.is_copy:
            add_comment(text, place.start, place.end, edit.comment)
    for _, _, place in planned:
        add_rows(text, place)
    apply(text, [change for _, _, place in planned for change in place.changes])
    for row in (row for _, _, place in planned for row in place.gone_rows):
        text.touched.update(each.part for cell in row.cells for each in cell)
        text.remove_row(row)
    for number, edit in enumerate(edits, 1):
        starts = [place.start for each, _, place in planned if each == number and not place.is_copy]
        where = ", ".join(list(dict.fromkeys(text.at(start).place for start in starts))[:10])
        did = "commented on" if edit.new == edit.old else "changed"
        report[number - 1] = f"Edit {number} {did} {counted(len(starts), 'place')}, in {where}.{report[number - 1]}"
    return report


def _places(text: Text, edit: Edit) -> tuple[list[Place], str]:
    for reading in readings(text, edit.old, edit.new):
        for whole_words in (True, False):
            matches = reading.matches(text, whole_start=whole_words, whole_end=whole_words)
            if any(not text.at(match.start()).is_copy for match in matches):
                if not whole_words:
                    _check_ends(text, reading, matches)
                return _in_text(text, edit, reading, matches)
    if "|" in edit.old and (places := list(places_in_tables(text, edit.old, edit.new))):
        return _chosen(text, edit, places), ""
    raise _no_match(text, edit.old)


def _check_ends(text: Text, reading: Reading, matches: list[regex.Match[str]]) -> None:
    """Refuse to change a part of a word or a number, as "30 days" is of "130 days"."""
    new = tokens_of(reading.new) or [""]
    for end in (0, -1):
        if reading.old[end] == new[end] and not reading.old[end][end].isdecimal():
            continue
        whole = {each.start() for each in reading.matches(text, whole_start=end == 0, whole_end=end == -1)}
        if cut := [each for each in matches if each.start() not in whole]:
            lines = "\n".join(_excerpt(text, *each.span(), 30) for each in cut[:_PLACES_SHOWN])
            raise ToolError(
                f"old was found only within a longer word or number. If that is meant, give all of it:\n{lines}",
                code="no_match",
            )


def _in_text(text: Text, edit: Edit, reading: Reading, matches: list[regex.Match[str]]) -> tuple[list[Place], str]:
    if len(matches) > MOST_PLACES:
        raise ToolError(f"old occurs more than {MOST_PLACES:,} times. Make it more specific.", code="too_large")
    if re.search(r"\|\s*\n\s*\|", edit.new) and text.at(matches[0].start()).element.getparent().tag.endswith("}tc"):
        raise ToolError("To add a row, give whole rows in old and new, with every |.", code="invalid_arguments")
    places = [Place(*match.span(), is_copy=text.at(match.start()).is_copy) for match in matches]
    # A table of contents follows its headings.
    listed = [
        each for each in places if any(f.kind == "TOC" for p in text.pieces(each.start, each.end) for f in p.fields)
    ]
    for place in listed if len(listed) < sum(not each.is_copy for each in places) else ():
        place.is_copy = True
    by_start = {match.start(): match for match in matches}
    kept, skipped = [], []
    for place in _chosen(text, edit, places):
        place.changes = [] if edit.new == edit.old else changes_of(text, reading, by_start[place.start])
        fields = [each for change in place.changes for each in fields_changed(text, change)]
        is_simple = all(
            each.text and "\n" not in each.text + text.string[each.start : each.end] for each in place.changes
        )
        if not fields or (place.is_copy and is_simple and all(each.kind == "TOC" for each in fields)):
            kept.append(place)
        elif not place.is_copy:
            skipped.append(fields[-1])
    if skipped and all(place.is_copy for place in kept):
        raise field_refusal(skipped[0])
    if skipped:
        left = f"“{edit.old[:60]}” was left in {counted(len(skipped), 'field')} that Office fills in by itself."
        text.notes[left] = None
    if not edit.comment and not any(place.changes for place in kept):
        raise ToolError(
            "old and new differ only in marks that read_file adds, such as list numbers, which are not text.",
            code="invalid_arguments",
        )
    text.notes |= dict.fromkeys(reading.notes)
    return kept, _left_over(text, edit, reading, set(by_start)) if edit.all else ""


def _chosen(text: Text, edit: Edit, places: list[Place]) -> list[Place]:
    shown = [place for place in places if not place.is_copy]
    if len(shown) > 1 and not edit.all:
        lines = "\n".join(_excerpt(text, place.start, place.end, 50) for place in shown[:_PLACES_SHOWN])
        raise ToolError(
            f"old occurs {len(shown):,} times. Give more of the words around it, or pass all=true in the edit "
            f"to change each one. {'The first are' if len(shown) > _PLACES_SHOWN else 'They are'}:\n{lines}",
            code="ambiguous",
        )
    originals = {text.words_of(text.at(place.start)) for place in shown}
    return [
        place
        for place in places
        if not place.is_copy or edit.all or any(each in text.words_of(text.at(place.start)) for each in originals)
    ]


def _left_over(text: Text, edit: Edit, reading: Reading, changed: set[int]) -> str:
    """Tell where an edit of every occurrence leaves something that the user may have meant too."""
    if _is_elsewhere(text, edit.old):
        text.notes[f"“{edit.old[:60]}” is also in a chart, a diagram or a slide layout, where it was left."] = None
    others = [each for each in reading.matches(text, any_case=True) if each.start() not in changed]
    if not (others := [each for each in others if not text.at(each.start()).is_copy]):
        return ""
    lines = "\n".join(_excerpt(text, *each.span(), 20) for each in others[:_PLACES_SHOWN])
    return f" It left {len(others):,} with other capitals or within a longer word, such as:\n{lines}"


def _is_elsewhere(text: Text, old: str) -> bool:
    parts = (part for part in text.package.parts() if _OTHER_PARTS.search(part) and part not in text.roots)
    return any(old in "".join(text.package.xml(part).itertext("{*}t", "{*}v")) for part in parts)


def _excerpt(text: Text, start: int, end: int, around: int) -> str:
    first, last = text.at(start), text.at(min(end, len(text.string) - 1))
    begin, stop = max(first.start, start - around), min(last.end, end + around, start + 600)
    return f"In {first.place}: {'…' * (begin > first.start)}{text.string[begin:stop]}{'…' * (stop < last.end)}"


def _no_match(text: Text, old: str) -> ToolError:
    message, plain = f"old was not found in {text.package.shown}.", without_marks(old, "")[0].strip()
    if not plain:
        message += " Pictures and the marks of notes are not text, and cannot be changed."
    elif _is_elsewhere(text, plain):
        message += " It is in a chart, a diagram or a slide layout, whose text cannot be changed. Tell the user."
    elif (at := nearest(text.string, plain)) is None:
        message += " Read the file, and copy the words exactly. Charts, equations and comments cannot be changed."
    else:
        message += " Copy the words as they are before any edit of this call. The nearest text is:\n"
        message += _excerpt(text, at, at + len(plain), 80)
    return ToolError(message, code="no_match")


def _without_clashes(planned: list[tuple[int, Edit, Place]]) -> list[tuple[int, Edit, Place]]:
    """Let an edit of every occurrence give way to a longer one of the same words, and refuse other overlaps."""
    owners: dict[int, int] = {}
    kept = []
    for index in sorted(range(len(planned)), key=lambda at: (planned[at][1].all, -len(planned[at][1].old))):
        number, edit, place = planned[index]
        # Characters have odd numbers, and the gaps between them have even ones.
        spots = [at for each in place.changes for at in range(2 * each.start + 1, 2 * each.end) or [2 * each.start]]
        if other := next((owners[at] for at in spots if at in owners), 0):
            if edit.all or place.is_copy:
                continue
            first, second = sorted((other, number))
            raise ToolError(f"Edits {first} and {second} change the same words. Make them one.", code="ambiguous")
        owners |= dict.fromkeys(spots, number)
        kept.append(index)
    return [planned[index] for index in sorted(kept)]
