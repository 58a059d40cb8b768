"""This module reads the Internet's format for mail, which .eml files hold."""

import base64
import email
import email.policy
import re
from email.message import Message

from desktop_agent.documents.document import damaged, text_of
from desktop_agent.workspace.text.encoding import known_charset
from .invitations import invitation_text
from .message import Mail, from_html, fullest, suffix_for

_HEADERS = ("From", "To", "Cc", "Bcc", "Reply-To", "Date", "Subject")
_UTF8_MARK = b"\xef\xbb\xbf"
# The line that begins each message in a mailbox file.
_NEXT_MESSAGE = re.compile(rb"(?<=\n)(?=From \S+ +\w{3} \w{3} +\d+ \d\d:\d\d.*\n[\w-]+:)")
_SIGNED = "The message is signed. The signature was not checked."
_SIGNATURES = ("pkcs7-signature", "pgp-signature")


def eml_mail(content: bytes, depth: int) -> Mail:
    # An editor that saves a message as Unicode leaves the names of its parts' old encodings in it.
    resaved = content.startswith((_UTF8_MARK, b"\xff\xfe", b"\xfe\xff")) or b"\0" in content[:4]
    if resaved:
        content = content[3:] if content.startswith(_UTF8_MARK) else text_of(content)[0].encode()
    if not (content := content.lstrip().removeprefix(b">")):
        raise damaged("the file is empty")
    first, *others = _NEXT_MESSAGE.split(content) if content.startswith(b"From ") else [content]
    mail = _Parts(Mail(depth), resaved).whole(_parsed(first))
    for other in others:
        _Parts(mail, resaved).enclose(_parsed(other), "")
    return mail


def unwrap(content: bytes, mail: Mail) -> None:
    """Fill in the body and the attachments from signed or encrypted content, as Outlook keeps it."""
    parts = _Parts(mail, resaved=False)
    # The binary form starts with this byte, which no header does.
    mail.body = (parts.sealed(content) if content.startswith(b"0") else parts.body(_parsed(content))) or mail.body


class _AsWritten(email.policy.Compat32):
    """It leaves headers alone. The library's strict parser drops malformed addresses and names, or fails on them."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return re.sub(r"[\r\n]", "", value)


def _parsed(content: bytes) -> Message:
    return email.message_from_bytes(content, policy=_AsWritten())


class _Parts:
    def __init__(self, mail: Mail, resaved: bool) -> None:
        self._mail, self._resaved = mail, resaved
        self._invitations: list[str] = []

    def whole(self, message: Message) -> Mail:
        self._mail.fields = {name: self._words(", ".join(message.get_all(name, ())), message) for name in _HEADERS}
        self._mail.body = self.body(message)
        return self._mail

    def body(self, message: Message) -> str:
        text = self._text(message)
        if "-----BEGIN PGP MESSAGE-----" in text:
            self._mail.notes.append("The PGP block is encrypted, so what it says cannot be read.")
        return "\n\n".join(filter(None, [*dict.fromkeys(self._invitations), text]))

    def enclose(self, message: Message, name: str) -> None:
        inner = _Parts(Mail(self._mail.depth + 1), self._resaved).whole(message)
        self._mail.attach(name or f"{inner.fields['Subject'] or 'message'}.eml", ".eml", message=inner)

    def sealed(self, content: bytes) -> str:
        """Return the text inside an S/MIME envelope, which can be read if it is only signed."""
        from asn1crypto.cms import ContentInfo

        try:
            envelope = ContentInfo.load(content)
            signed = envelope["content_type"].native == "signed_data"
            inside = envelope["content"]["encap_content_info"]["content"].native if signed else None
        except ValueError:
            inside = None
        if not inside:
            self._mail.encrypted = True
            return ""
        self._mail.notes.append(_SIGNED)
        return self._text(_parsed(inside))

    def _words(self, text: str, message: Message) -> str:
        """Decode a header's value, or a file's name."""
        # Older programs write headers in the body's encoding.
        text = self._decoded(text.encode("utf-8", "surrogateescape"), next(filter(None, message.get_charsets()), ""))
        return str(email.policy.default.header_fetch_parse("Subject", known_charset(text))).strip()

    def _decoded(self, content: bytes, charset: str, *, maybe_utf8: bool = True) -> str:
        if maybe_utf8 and "\ufffd" not in (text := content.decode(errors="replace")) and "\x1b" not in text:
            return text.replace("\r\n", "\n")
        text, doubts = text_of(content, charset)
        self._mail.notes += doubts
        return text

    def _text(self, part: Message) -> str:
        kind = part.get_content_type()
        if kind == "multipart/encrypted":
            self._mail.encrypted = True
            return ""
        if part.is_multipart():
            return self._of_several(part, [each for each in part.get_payload() if isinstance(each, Message)])
        if encoding := _transfer_encoding(part):
            # The library decodes nothing if so much as a space follows the name.
            part.replace_header("Content-Transfer-Encoding", encoding)
        content, name = part.get_payload(decode=True), self._words(part.get_filename(""), part)
        assert isinstance(content, bytes)
        if kind.endswith(_SIGNATURES):
            self._mail.notes.append(_SIGNED)
            return ""
        # A signed file of another name, such as bill.pdf.p7m, is an ordinary attachment.
        if name.lower() == "smime.p7m" or (kind.endswith("pkcs7-mime") and not name):
            return self.sealed(content)
        self._mail.encrypted |= name.lower() == "message.rpmsg"
        is_calendar = kind in ("text/calendar", "application/ics") or name.lower().endswith(".ics")
        if is_calendar and b"BEGIN:VCALENDAR" in content[:1000].upper():
            # A line can be folded in the middle of a character.
            self._invitations.append(invitation_text(self._characters(part, re.sub(rb"\r?\n[ \t]", b"", content))))
        # A multipart message gets here if its boundaries are missing.
        is_text = kind in ("text/plain", "text/html", "text/enriched", "text/rfc822-headers") or "multipart/" in kind
        if name or not is_text or part.get_content_disposition() == "attachment":
            self._mail.attach(name, ".ics" if is_calendar else suffix_for(kind), content)
            return ""
        text = self._characters(part, content)
        if str(part.get_param("format")).lower() == "flowed":
            joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
            text = re.sub(r"(?m)(?<!^--) \n(?=[^>\n])", joint, text)
        return from_html(text) if kind == "text/html" else text.strip()

    def _characters(self, part: Message, content: bytes) -> str:
        as_typed = _transfer_encoding(part) not in ("base64", "quoted-printable")
        return self._decoded(content, part.get_content_charset(""), maybe_utf8=self._resaved and as_typed)

    def _of_several(self, part: Message, parts: list[Message]) -> str:
        kind = part.get_content_subtype()
        if kind in ("rfc822", "global", "news"):
            for each in parts:
                # The standard forbids this, so the library does not undo it.
                packed = _transfer_encoding(part) == "base64" and not each.keys()
                inner = _parsed(base64.b64decode(f"{each.get_payload()}==")) if packed else each
                self.enclose(inner, self._words(part.get_filename(""), part))
            return ""
        if part.get_content_maintype() == "message":
            # A report on a delivery says everything in fields.
            return "\n".join(each.as_string().strip() for each in parts).strip()
        texts = [text for each in parts if (text := self._text(each))]
        return fullest(texts) if kind == "alternative" else "\n\n".join(texts)


def _transfer_encoding(part: Message) -> str:
    found = re.search(r"[\w-]+", str(part.get("Content-Transfer-Encoding", "")))
    return found[0].lower() if found else ""
