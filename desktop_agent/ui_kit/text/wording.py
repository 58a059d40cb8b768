"""This module puts numbers, times, paths and permissions into the window's words."""

import html
import re
from pathlib import Path

from PySide6.QtCore import QDate, QDateTime, QLocale

from desktop_agent.core.base.wording import byte_size, printable
from desktop_agent.core.model.money import Cost
from desktop_agent.core.model.provider import Usage
from .language import left_to_right, tr, trn
from .phrases import phrase

_KINDS = {
    "write": tr("change files"),
    "web": tr("search the web and read pages that you or a search gave"),
    "webhook": tr("call this webhook"),
    "read-outside": tr("read files outside this chat's folders"),
    "write-outside": tr("change files outside this chat's folders"),
}
_ACCESS = {
    "": tr("with protection"),
    "unsandboxed": tr("without protection"),
    "network": tr("with the internet"),
    "git": tr("changing Git's records"),
    "background": tr("in the background"),
}


def duration(seconds: float) -> str:
    if seconds < 1:
        return tr("{number} ms", number=f"{max(seconds * 1000, 1):.0f}")
    if seconds < 60:
        return tr("{number} s", number=f"{seconds:.1f}")
    return tr("{minutes} min {seconds} s", minutes=int(seconds // 60), seconds=int(seconds % 60))


def tokens(usage: Usage) -> str:
    cache = []
    if usage.cache_read_tokens:
        cache.append(tr("{count} cache read", count=f"{usage.cache_read_tokens:,}"))
    if usage.cache_write_tokens:
        cache.append(tr("{count} cache write", count=f"{usage.cache_write_tokens:,}"))
    sent = tr("{count} in", count=f"{usage.input_tokens:,}") + (f" ({', '.join(cache)})" if cache else "")
    return " · ".join((sent, tr("{count} out", count=f"{usage.output_tokens:,}")))


def spent(cost: Cost) -> str:
    if cost.dollars or not cost.unpriced:
        return phrase(str(cost))
    return tr("cost unknown")


def size_words(size: int) -> str:
    return left_to_right(byte_size(size)) if size >= 1_000 else trn("{n} byte", "{n} bytes", size)


def moment(seconds: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(seconds))
    days = when.date().daysTo(QDate.currentDate())
    if days == 1:
        return tr("Yesterday")
    if days <= 0:
        return QLocale().toString(when.time(), QLocale.FormatType.ShortFormat)
    return QLocale().toString(when.date(), tr("d MMM") if days < 300 else tr("d MMM yyyy"))


def breakable(text: str, every: int = 30) -> str:
    """Let long words break, since a label breaks only between words and a long path would widen the page."""
    return re.sub(rf"\S{{{every}}}(?=\S)", "\\g<0>\u200b", text)


def folder_name(folder: Path | str) -> str:
    return Path(folder).name or str(folder)


def tooltip(text: str) -> str:
    """Escape plain text as HTML for a tooltip, since Qt would otherwise guess whether it is HTML."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text[:2000])}</p>" if text else ""


def kind_words(kind: str) -> str:
    """Describe a kind of action in words that can follow "to"."""
    family, _, access = kind.partition("+")
    if family == "command":
        return tr("run commands and scripts {access}", access=_access_words(access))
    if kind.startswith("fetch:"):
        return tr("fetch any page of {site}", site=printable(kind.removeprefix("fetch:")))
    if kind.startswith("mcp:"):
        return tr("use the tools of {server}", server=kind.removeprefix("mcp:"))
    return _KINDS.get(kind) or tr("use {tool}", tool=kind.removeprefix("tool:"))


def rule_words(kind: str, subjects: tuple[str, ...]) -> str:
    family, _, access = kind.partition("+")
    named = ", ".join(printable(subject) for subject in subjects)
    if family == "command":
        return tr("Run {command} ({access})", command=named, access=_access_words(access))
    if kind.startswith("fetch:"):
        return tr("Fetch any page of {site}", site=printable(kind.removeprefix("fetch:")))
    if kind.startswith("mcp:"):
        return tr("Use {tool} of {server}", tool=named.rpartition(" #")[0], server=printable(kind.removeprefix("mcp:")))
    match kind:
        case "web":
            return tr("Search the web and read pages that you or a search gave")
        case "read-outside":
            return tr("Read files in {folder}", folder=named)
        case "write-outside":
            return tr("Change files in {folder}", folder=named)
        case "webhook":
            return tr("Call {webhook}", webhook=named)
        case "write":
            return " ".join((tr("Change files"), named)).strip()
    return " ".join((tr("Use {tool}", tool=kind.removeprefix("tool:")), named)).strip()


def _access_words(access: str) -> str:
    return ", ".join(_ACCESS.get(word, word) for word in access.split("+"))


def spaced(name: str) -> str:
    """Turn a program's name for something, such as add_row, into words."""
    words = re.sub(r"[\s_]+|(?<=[a-z])(?=[A-Z])", " ", name).strip()
    return words[:1].upper() + words[1:]
