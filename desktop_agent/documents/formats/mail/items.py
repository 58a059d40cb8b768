"""This module gives the fields of Outlook's appointments, contacts and tasks."""

import datetime as dt
import struct

from .message import person
from .properties import Key, Properties
from .schedule import Zone, recurrence

# The sets of named properties.
_CALENDAR, _TASK, _CONTACT, _MEETING = 0x62002, 0x62003, 0x62004, 0x6ED8DA90
# By how an item's class begins.
_KINDS = {
    "ipm.appointment": "Appointment",
    "ipm.ole.class.{00061055": "Changed occurrence",
    "ipm.schedule.meeting.request": "Meeting request",
    "ipm.schedule.meeting.canceled": "Meeting cancellation",
    "ipm.schedule.meeting.resp.pos": "Meeting accepted",
    "ipm.schedule.meeting.resp.neg": "Meeting declined",
    "ipm.schedule.meeting.resp.tent": "Meeting tentatively accepted",
    "ipm.contact": "Contact",
    "ipm.distlist": "Contact group",
    "ipm.taskrequest": "Task request",
    "ipm.task": "Task",
    "ipm.stickynote": "Note",
}
_CONTACT_TEXTS: dict[str, Key] = {
    "Name": 0x3001,
    "Nickname": 0x3A4F,
    "Company": 0x3A16,
    "Department": 0x3A18,
    "Job title": 0x3A17,
    "Profession": 0x3A46,
    "Office": 0x3A19,
    "Manager": 0x3A4E,
    "Assistant": 0x3A30,
    "Partner": 0x3A48,
    "Main phone": 0x3A1A,
    "Work phone": 0x3A08,
    "Work phone 2": 0x3A1B,
    "Company phone": 0x3A57,
    "Home phone": 0x3A09,
    "Home phone 2": 0x3A2F,
    "Mobile phone": 0x3A1C,
    "Car phone": 0x3A1E,
    "Other phone": 0x3A1F,
    "Callback phone": 0x3A02,
    "Assistant's phone": 0x3A2E,
    "Pager": 0x3A21,
    "Work fax": 0x3A24,
    "Home fax": 0x3A25,
    "Other fax": 0x3A23,
    "Chat address": (_CONTACT, 0x8062),
    "Web page": 0x3A51,
    "Personal web page": 0x3A50,
}
# The street, post office box, town, region, postcode and country.
_ADDRESSES: dict[str, tuple[Key, ...]] = {
    "Work address": tuple((_CONTACT, number) for number in (0x8045, 0x804A, 0x8046, 0x8047, 0x8048, 0x8049)),
    "Home address": (0x3A5D, 0x3A5E, 0x3A59, 0x3A5C, 0x3A5B, 0x3A5A),
    "Other address": (0x3A63, 0x3A64, 0x3A5F, 0x3A62, 0x3A61, 0x3A60),
    "Postal address": (0x3A29, 0x3A2B, 0x3A27, 0x3A28, 0x3A2A, 0x3A26),
}
# The same addresses, each as one text.
_WHOLE_ADDRESSES: tuple[Key, ...] = ((_CONTACT, 0x801B), (_CONTACT, 0x801A), (_CONTACT, 0x801C), 0x3A15)
_STATUSES = dict(enumerate(("Not started", "In progress", "Completed", "Waiting on someone else", "Deferred")))


def kind_of(item_class: str) -> str:
    """Name an item's kind, which is empty for ordinary mail."""
    return next((kind for start, kind in _KINDS.items() if item_class.startswith(start)), "")


def item_fields(item: Properties, kind: str) -> dict[str, str]:
    match kind:
        case "Contact":
            return _contact(item)
        case "Contact group":
            return {"Members": ", ".join(map(_member, item.binaries((_CONTACT, 0x8054))))}
        case "Task":
            return _task(item)
        case "":
            return {"Follow up by": _day(item.time((_TASK, 0x8105)))}
    return _appointment(item)


def _appointment(item: Properties) -> dict[str, str]:
    start, end = item.time((_CALENDAR, 0x820D)) or item.time(0x60), item.time((_CALENDAR, 0x820E)) or item.time(0x61)
    zone = Zone(item.binary((_CALENDAR, 0x825E)) or item.binary((_CALENDAR, 0x8260)), item.binary((_CALENDAR, 0x8233)))
    if start and end and item.number((_CALENDAR, 0x8215)):
        # It is stored as ending at the midnight after its last day.
        days = (zone.local(start) or start, (zone.local(end) or end) - dt.timedelta(days=1))
        first, last = (f"{_day(day)} (all day)" for day in days)
    else:
        first, last = zone.shown(start), zone.shown(end)
    return {
        "Start": first,
        "End": last,
        "Time zone": item.text((_CALENDAR, 0x8234)) or zone.name,
        "Place": item.text((_CALENDAR, 0x8208), (_MEETING, 0x0002)),
        "Repeats": recurrence(item.binary((_CALENDAR, 0x8216))) or item.text((_CALENDAR, 0x8232)),
        "All attendees": item.text((_CALENDAR, 0x8238)),
        "Proposed start": zone.shown(item.time((_CALENDAR, 0x8250))),
        "Proposed end": zone.shown(item.time((_CALENDAR, 0x8251))),
        "Status": "Cancelled" if (item.number((_CALENDAR, 0x8217)) or 0) & 4 else "",
    }


def _contact(item: Properties) -> dict[str, str]:
    fields = {label: item.text(key) for label, key in _CONTACT_TEXTS.items()}
    fields["Name"] = fields["Name"] or " ".join(filter(None, map(item.text, (0x3A06, 0x3A44, 0x3A11))))
    # For a colleague, the first of each pair is a path in the company's directory.
    pairs = ([item.text((_CONTACT, number + step)) for step in (0, 1)] for number in (0x8083, 0x8093, 0x80A3))
    fields["E-mail"] = "\n".join(next((each for each in pair if "@" in each), pair[0]) for pair in pairs)
    for (label, keys), whole in zip(_ADDRESSES.items(), _WHOLE_ADDRESSES, strict=True):
        address = "\n".join(filter(None, map(item.text, keys))) or item.text(whole)
        fields[label] = "" if address in fields.values() else address
    return fields | {
        "Birthday": _day(item.time((_CONTACT, 0x80DE)) or item.time(0x3A42)),
        "Anniversary": _day(item.time((_CONTACT, 0x80DF)) or item.time(0x3A41)),
    }


def _member(entry: bytes) -> str:
    codec = "utf-16-le" if int.from_bytes(entry[22:24], "little") & 0x8000 else "cp1252"
    name, _, address, *_ = (entry[24:].decode(codec, "replace") + "\0\0").split("\0")
    return person(name, address)


def _task(item: Properties) -> dict[str, str]:
    status, share = item.number((_TASK, 0x8101)), item.number((_TASK, 0x8102))
    return {
        "Start": _day(item.time((_TASK, 0x8104))),
        "Due": _day(item.time((_TASK, 0x8105))),
        "Status": "" if status is None else _STATUSES.get(status, ""),
        "Done": f"{struct.unpack('<d', share.to_bytes(8, 'little'))[0]:.0%}" if share else "",
        "Completed": _day(item.time((_TASK, 0x810F))),
        "Priority": {0: "Low", 2: "High", None: ""}.get(item.number(0x17), ""),
        "Owner": item.text((_TASK, 0x811F)),
        "Assigned by": item.text((_TASK, 0x8121)),
        "Repeats": recurrence(item.binary((_TASK, 0x8116))),
    }


def _day(moment: dt.datetime | None) -> str:
    """Write a day that is stored as its midnight in a zone that is not stated, or by Exchange as 11:59."""
    if moment is None:
        return ""
    return str((moment + dt.timedelta(hours=0 if moment.minute == 59 else 13)).date())
