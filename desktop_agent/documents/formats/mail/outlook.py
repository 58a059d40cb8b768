"""This module reads Outlook's .msg files."""

import io

import olefile

from desktop_agent.documents.document import DocumentError, damaged
from .items import item_fields, kind_of
from .message import Mail, from_html, fullest, person, suffix_for
from .mime import unwrap
from .properties import Container, Properties

# The numbers of Outlook's properties.
_CLASS, _SUBJECT, _SENT, _RECEIVED, _BODY, _RTF, _HTML = 0x001A, 0x0037, 0x0039, 0x0E06, 0x1000, 0x1009, 0x1013
_SENDER, _SENDER_ADDRESSES = 0x0C1A, (0x5D01, 0x0C1F)
_AUTHOR, _AUTHOR_ADDRESSES = 0x0042, (0x5D02, 0x0065)
_NAME, _ADDRESSES, _ROLE = 0x3001, (0x39FE, 0x3003), 0x0C15
_FILE_NAMES, _CONTENT, _MEDIA_TYPE = (0x3707, 0x3704, _NAME), 0x3701, 0x370E
# By a recipient's role: its header, its name in a meeting, and the property that lists the same people by name.
_ROLES = {1: ("To", "Attendees", 0x0E04), 2: ("Cc", "Optional attendees", 0x0E03), 3: ("Bcc", "Resources", 0x0E02)}


def msg_mail(content: bytes, depth: int) -> Mail:
    with olefile.OleFileIO(io.BytesIO(content)) as file:
        if not file.exists("__properties_version1.0"):
            raise damaged("its content is not that of a message")
        mail = Mail(depth)
        return _filled(mail, Properties(Container(file), "", 32, mail.notes))


def _filled(mail: Mail, item: Properties) -> Mail:
    item_class = item.text(_CLASS).lower()
    kind = kind_of(item_class)
    mail.fields = _headers(item, kind) | item_fields(item, kind)
    mail.body = _body(item, mail.notes)
    for each in item.parts("__attach"):
        name, content, media_type = each.text(*_FILE_NAMES), each.binary(_CONTENT), each.text(_MEDIA_TYPE).lower()
        mail.encrypted |= name.lower() == "message.rpmsg"
        notes: list[str] = []
        if held := each.message(_CONTENT, notes):
            inner = _filled(Mail(mail.depth + 1, notes=notes), held)
            name = name or inner.fields["Subject"] or "message"
            mail.attach(name if name.lower().endswith(".msg") else f"{name}.msg", "", message=inner)
        elif content and (".smime" in item_class or name.lower() == "smime.p7m" or media_type == "multipart/signed"):
            unwrap(content, mail)
        else:
            mail.attach(name, suffix_for(media_type), content)
    return mail


def _headers(item: Properties, kind: str) -> dict[str, str]:
    sender = person(item.text(_SENDER), item.text(*_SENDER_ADDRESSES))
    if (author := item.text(_AUTHOR)) and author != item.text(_SENDER):
        sender = " on behalf of ".join(filter(None, (sender, person(author, item.text(*_AUTHOR_ADDRESSES)))))
    is_meeting = kind in ("Appointment", "Meeting request", "Meeting cancellation")
    # In a contact or a task, the sender is whoever typed it in.
    role = "Organiser" if is_meeting else "Saved by" if kind in ("Contact", "Contact group", "Task") else "From"
    headers = ({"Kind": kind} if kind else {}) | {role: sender}
    people: dict[int, list[str]] = {}
    for each in item.parts("__recip"):
        people.setdefault((each.number(_ROLE) or 1) & 3 or 1, []).append(
            person(each.text(_NAME), each.text(*_ADDRESSES))
        )
    for number, (header, in_meeting, names) in _ROLES.items():
        headers[in_meeting if is_meeting else header] = ", ".join(people.get(number, ())) or item.text(names)
    if sent := item.time(_SENT) or item.time(_RECEIVED):
        # "Date" would be taken for that of the appointment.
        headers["Written" if kind else "Date"] = f"{sent:%Y-%m-%d %H:%M} UTC"
    return headers | {"Subject": item.text(_SUBJECT)}


def _body(item: Properties, notes: list[str]) -> str:
    plain, stored = item.text(_BODY), item.binary(_HTML)
    if html := item.decoded(stored.rstrip(b"\0"), item.mail_codec or _declared(stored)) if stored else item.text(_HTML):
        return fullest([plain, from_html(html)])
    if not (packed := item.binary(_RTF)):
        return plain
    from .rich_text import rich_text

    try:
        return fullest([plain, rich_text(packed, only_for_tables=bool(plain))])
    except DocumentError as error:
        notes.append(f"The formatted text of the message cannot be read, because {error.cause}.")
        return plain


def _declared(html: bytes) -> str:
    from bs4.dammit import EncodingDetector

    return EncodingDetector.find_declared_encoding(html, is_html=True) or ""
