"""This module reads e-mail from .eml files and from Outlook's .msg files."""

import datetime as dt
import email
import email.policy
import io
import struct
from email.message import Message

import olefile

from desktop_agent.core.base.wording import byte_size
from desktop_agent.documents.document import Document, Section, encrypted, text_of
from desktop_agent.workspace.text.encoding import known_charset

_HEADERS = ("From", "To", "Cc", "Bcc", "Date", "Subject")
# The numbers of Outlook's properties.
_SUBJECT, _SENT, _BODY, _HTML, _CODE_PAGE, _MAIL_CODE_PAGE = 0x0037, 0x0039, 0x1000, 0x1013, 0x3FFD, 0x3FDE
_SENDER, _SENDER_ADDRESSES = 0x0C1A, (0x5D01, 0x0C1F)
_NAME, _ADDRESSES, _ROLE = 0x3001, (0x39FE, 0x3003), 0x0C15
_FILE_NAMES = (0x3707, 0x3704, _NAME)
_ROLES = {1: "To", 2: "Cc", 3: "Bcc"}


def read_eml(content: bytes) -> Document:
    message = email.message_from_bytes(content.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=email.policy.default)
    if message.get_content_type() == "multipart/encrypted" or message.get_param("smime-type") == "enveloped-data":
        raise encrypted()
    notes: list[str] = []
    text, subject = _eml(message, notes), _header(message, "Subject", notes)
    return Document("mail", (Section("", text),), tuple(dict.fromkeys(notes)), subject)


def _eml(message: Message, notes: list[str]) -> str:
    attached: list[str] = []
    body = _body(message, attached, notes)
    return _message_text({name: _header(message, name, notes) for name in _HEADERS}, attached, body, notes)


def _header(message: Message, name: str, notes: list[str]) -> str:
    """Return a header as plain text, since the library's address parser drops a malformed address or fails on it."""
    text = ", ".join(value for key, value in message.raw_items() if key.lower() == name.lower())
    content = text.encode("utf-8", "surrogateescape")
    try:
        text = content.decode()
    except UnicodeError:
        # Older programs write headers in the body's encoding.
        text, doubts = text_of(content, next(filter(None, message.get_charsets()), ""))
        notes += doubts
    return str(email.policy.default.header_fetch_parse("Subject", known_charset(text))).strip()


def _body(part: Message, attached: list[str], notes: list[str]) -> str:
    if isinstance(payload := part.get_payload(), list):
        parts = [each for each in payload if isinstance(each, Message)]
        if part.get_content_type() == "message/rfc822":
            return "".join(f"[Enclosed message]\n{_eml(each, notes)}" for each in parts)
        texts = [text for each in parts if (text := _body(each, attached, notes))]
        # The plain version can be a mere "view this in a browser".
        return max(texts, key=len, default="") if part.get_content_subtype() == "alternative" else "\n\n".join(texts)
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    # A multipart message gets here if its boundaries are missing.
    is_text = part.get_content_type() in ("text/plain", "text/html") or part.get_content_maintype() == "multipart"
    if part.get_filename() or not is_text:
        attached.append(f"{part.get_filename() or part.get_content_type()} ({byte_size(len(content))})")
        return ""
    text, doubts = text_of(content, part.get_content_charset(""))
    notes += doubts
    return _from_html(text) if part.get_content_subtype() == "html" else text.strip()


def read_msg(content: bytes) -> Document:
    notes: list[str] = []
    with olefile.OleFileIO(io.BytesIO(content)) as container:
        message = _Properties(container, "", "", notes)
        folders = sorted(path[0] for path in container.listdir(streams=False, storages=True) if len(path) == 1)
        people: dict[str, list[str]] = {"From": [_person(message.text(_SENDER), message.text(*_SENDER_ADDRESSES))]}
        attached = []
        for folder in folders:
            if folder.startswith("__recip"):
                entry = _Properties(container, f"{folder}/", message.charset, notes)
                role = _ROLES.get(entry.numbers.get(_ROLE, 1) & 3, "To")
                people.setdefault(role, []).append(_person(entry.text(_NAME), entry.text(*_ADDRESSES)))
            elif folder.startswith("__attach"):
                attached.append(_Properties(container, f"{folder}/", message.charset, notes).text(*_FILE_NAMES))
        headers = {role: ", ".join(names) for role, names in people.items()} | {"Subject": message.text(_SUBJECT)}
        if ticks := message.numbers.get(_SENT):
            sent = dt.datetime(1601, 1, 1, tzinfo=dt.UTC) + dt.timedelta(microseconds=ticks // 10)
            headers["Date"] = f"{sent:%Y-%m-%d %H:%M} UTC"
        body = message.text(_BODY) or _from_html(message.text(_HTML))
    text = _message_text(headers, attached, body, notes)
    return Document("mail", (Section("", text),), tuple(dict.fromkeys(notes)), headers["Subject"])


class _Properties:
    def __init__(self, container: "olefile.OleFileIO[str]", folder: str, charset: str, notes: list[str]) -> None:
        self._container, self._folder, self._notes = container, folder, notes
        table = self._stream("__properties_version1.0")[8 if folder else 32 :]
        entries = struct.iter_unpack("<HHIQ", table[: len(table) // 16 * 16])
        # Type 3 is a number of 32 bits, and the rest of its slot can hold anything.
        self.numbers = {key: value & 0xFFFFFFFF if kind == 3 else value for kind, key, _, value in entries}
        page = self.numbers.get(_CODE_PAGE) or self.numbers.get(_MAIL_CODE_PAGE)
        self.charset = charset or (f"cp{page}" if page else "")

    def text(self, *keys: int) -> str:
        """Return the text of the first of these properties that exists."""
        for key in keys:
            for kind, charset in (("001F", "utf-16-le"), ("001E", self.charset), ("0102", "")):
                if content := self._stream(f"__substg1.0_{key:04X}{kind}"):
                    text, doubts = text_of(content if kind == "001F" else content.rstrip(b"\0"), charset)
                    self._notes += doubts
                    return text.rstrip("\0").strip()
        return ""

    def _stream(self, name: str) -> bytes:
        path = self._folder + name
        return self._container.openstream(path).read() if self._container.exists(path) else b""


def _person(name: str, address: str) -> str:
    return f"{name} <{address}>" if name and "@" in address and address != name else name or address


def _from_html(source: str) -> str:
    from .web_page import markdown_of

    return markdown_of(source)[0]


def _message_text(headers: dict[str, str], attached: list[str], body: str, notes: list[str]) -> str:
    lines = [f"{name}: {headers[name]}" for name in _HEADERS if headers.get(name)]
    if attached:
        lines.append(f"Attachments: {', '.join(attached)}")
        notes.append("The attachments are named, but not read.")
    if not body:
        notes.append("The message has no body in plain text or HTML.")
    return "\n".join([*lines, "", body]).strip()
