"""These are the worker's jobs that take attachments out of a message."""

from desktop_agent.documents.document import DocumentError
from .message import folded
from .reading import opened

_LONGEST_LIST = 2000


def extract(content: bytes, name: str, wanted: str) -> tuple[str, bytes]:
    """Return the file name and the bytes of an attachment, such as "bill.pdf" or "Fwd.msg/bill.pdf".

    An attached message comes as a text file, in which its own attachments have the names that find them here.
    """
    held = dict(opened(content).within())
    key = folded(wanted.replace("\\", "/"))
    found = [path for path in held if folded(path) == key] or [path for path in held if folded(held[path].name) == key]
    if len(found) != 1:
        listed = f"Its attachments are: {', '.join(held)[:_LONGEST_LIST]}" if held else "It has no attachments"
        many = "several attachments" if found else "no attachment"
        raise DocumentError(f"it has {many} named {wanted[:200]!r}. {listed}", "out_of_range")
    attachment, prefix = held[found[0]], f"{found[0]}/"
    if message := attachment.message:
        notes = "".join(f"\n[{note}]" for note in message.all_notes(prefix))
        return f"{attachment.name}.txt", f"{message.text(prefix)}\n{notes}".strip().encode(errors="replace")
    if attachment.content is None:
        raise DocumentError(f"its attachment {found[0]} is a link or an embedded object, and not a file", "unsupported")
    return attachment.name, attachment.content


def every_file(content: bytes, name: str) -> dict[str, bytes | None]:
    """Return the attachments by their full names, without the attached messages, whose text is in the message's."""
    return {path: each.content for path, each in opened(content).within() if not each.message or each.message.encrypted}
