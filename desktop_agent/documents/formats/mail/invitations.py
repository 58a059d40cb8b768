"""This module writes out the calendar entries that come inside a message."""

import contextlib
import datetime as dt
import re

from .message import field_lines, person

_LINE = re.compile(r'^([\w-]+)((?:;(?:[^":\n]|"[^"\n]*")*)?):(.*)$', re.MULTILINE)
_PARAMETER = re.compile(r';([\w-]+)=(?:"([^"]*)"|([^;]*))')
_METHODS = {"REQUEST": "Invitation", "CANCEL": "Cancellation", "REPLY": "Reply to an invitation", "COUNTER": "Proposal"}
_TIMES = {
    "DTSTART": "Start",
    "DTEND": "End",
    "DUE": "Due",
    "RECURRENCE-ID": "Only the occurrence of",
    "EXDATE": "Except",
    "RDATE": "Also on",
}
_PEOPLE = {"ORGANIZER": "Organiser", "ATTENDEE": "Attendees"}
_TEXTS = {
    "SUMMARY": "Title",
    "DURATION": "Length",
    "LOCATION": "Place",
    "RRULE": "Repeats",
    "STATUS": "Status",
    "URL": "Link",
    "COMMENT": "Comment",
    "DESCRIPTION": "Description",
}


def invitation_text(source: str) -> str:
    """Return the events and tasks in iCalendar text whose lines have been unfolded."""
    kind, inside = "Calendar entry", [""]
    entries: list[dict[str, list[str]]] = []
    for key, rest, value in _LINE.findall(source):
        key, value = key.upper(), value.strip()
        if key == "BEGIN":
            inside.append(value.upper())
            entries += [{}] if inside[-1] in ("VEVENT", "VTODO") else []
        elif key == "END":
            inside = inside[:-1] or [""]
        elif key == "METHOD":
            kind = _METHODS.get(value.upper(), kind)
        # A zone's rules and a reminder have starts and descriptions of their own.
        elif inside[-1] in ("VEVENT", "VTODO"):
            parameters = {name.upper(): quoted or bare for name, quoted, bare in _PARAMETER.findall(rest)}
            entries[-1].setdefault(key, []).append(_value(key, parameters, value))
    labels = {"SUMMARY": ""} | _TIMES | _PEOPLE | _TEXTS
    return "\n\n".join(
        f"[{kind}]\n" + field_lines({label: ", ".join(entry.get(key, ())) for key, label in labels.items()})
        for entry in entries
    )


def _value(key: str, parameters: dict[str, str], value: str) -> str:
    if key in _TIMES:
        return ", ".join(_time(each, parameters.get("TZID", "local time"), key == "DTEND") for each in value.split(","))
    if key in _PEOPLE:
        remarks = ["optional"] if parameters.get("ROLE") == "OPT-PARTICIPANT" else []
        remarks += [answer.lower()] if (answer := parameters.get("PARTSTAT", "")) not in ("", "NEEDS-ACTION") else []
        who = person(parameters.get("CN", ""), re.sub("(?i)^mailto:", "", value))
        return f"{who} ({', '.join(remarks)})" if remarks else who
    return re.sub(r"\\([nN,;\\])", lambda found: " " if found[1] in "nN" else found[1], value)


def _time(value: str, zone: str, is_end: bool) -> str:
    with contextlib.suppress(ValueError, OverflowError):
        moment = dt.datetime.fromisoformat(value)
        if "T" not in value:
            # An entry of whole days is stored as ending on the day after its last.
            return f"{(moment - dt.timedelta(days=is_end)).date()} (all day)"
        return f"{moment:%Y-%m-%d %H:%M} {'UTC' if moment.tzinfo else f'({zone})'}"
    return value
