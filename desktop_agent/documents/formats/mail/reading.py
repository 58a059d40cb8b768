"""This module opens a message of either format, with the messages that are attached to it as files."""

import contextlib

from desktop_agent.documents.document import Document, DocumentError, Section
from desktop_agent.documents.package import OLE
from .message import Mail
from .mime import eml_mail
from .outlook import msg_mail


def read_eml(content: bytes) -> Document:
    return _document(opened(content))


# The content tells the format.
read_msg = read_eml


def opened(content: bytes, depth: int = 0) -> Mail:
    mail = msg_mail(content, depth) if content.startswith(OLE) else eml_mail(content, depth)
    if mail.encrypted and not depth:
        cause = "it is an encrypted message. The recipient's mail program can open it, and print it to a PDF"
        raise DocumentError(cause, "encrypted")
    for name, each in list(mail.within()):
        if each.content and (name.lower().endswith(".eml") or _is_msg(name, each.content)):
            # One that is damaged stays a file, and says so when it is read.
            with contextlib.suppress(DocumentError, OSError):
                each.message = opened(each.content, depth + 1 + name.count("/"))
    return mail


def _is_msg(name: str, content: bytes) -> bool:
    return name.lower().endswith(".msg") and content.startswith(OLE)


def _document(mail: Mail) -> Document:
    empty = () if mail.body or "Kind" in mail.fields else ("The message has no text of its own.",)
    return Document("mail", (Section("", mail.text()),), (*empty, *mail.all_notes()), mail.fields.get("Subject", ""))
