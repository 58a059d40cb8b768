"""This module says what kind a loose file is, and why a pattern must leave one where it is."""

from collections.abc import Set
from pathlib import PurePath

from desktop_agent.workspace.orders.order_files import ORDER_NAMES
from desktop_agent.workspace.paths.overlay import Found

_KINDS = {
    "Documents": "pdf doc docx docm odt rtf txt md pages epub tex",
    "Spreadsheets": "xls xlsx xlsm xlsb ods csv tsv numbers",
    "Presentations": "ppt pptx pptm ppsx odp",
    "Images": "jpg jpeg png gif webp avif heic bmp tif tiff svg raw cr2 cr3 arw nef dng psd xmp aae",
    "Audio": "mp3 m4a wav flac ogg opus aac",
    "Video": "mp4 mov mkv webm avi wmv m4v srt vtt",
    "Archives": "zip rar 7z tar gz tgz bz2 xz zst",
    "Installers": "exe msi dmg pkg deb rpm appimage apk iso",
}
_KIND_OF = {f".{ending}": kind for kind, endings in _KINDS.items() for ending in endings.split()}
PROJECT_MARKS = frozenset({".git", "pyproject.toml", "package.json", "cargo.toml", "makefile", "go.mod", "pom.xml"})
_JOURNALS = ("-wal", "-shm", "-journal")
_HIDDEN_ON_WINDOWS = 0x6


def kind_name(name: str) -> str:
    return _KIND_OF.get(PurePath(name).suffix.lower(), "Other")


def reason_to_leave(name: str, found: Found, beside: Set[str], *, moving: bool) -> str:
    """Return the reason, or "" if there is none. `beside` has all the names in its folder, in folded case."""
    name = name.casefold()
    path = PurePath(name)
    if found.kind != "file" or path.suffix in (".lnk", ".desktop"):
        return "a link or shortcut"
    hidden = name.startswith((".", "~$")) or getattr(found.status, "st_file_attributes", 0) & _HIDDEN_ON_WINDOWS
    if hidden or name in ("desktop.ini", "thumbs.db"):
        return "a hidden or system file"
    if path.suffix in (".part", ".partial", ".crdownload", ".download", ".tmp") or f"{name}.part" in beside:
        return "still being written"
    if not moving:
        return ""
    if name in ORDER_NAMES:
        return "instructions for this folder"
    if any(lock in beside for lock in (f"~${name}", f"~${name[1:]}", f"~${name[2:]}", f".~lock.{name}#")):
        return "open in another program"
    if any(name + end in beside or (name.endswith(end) and name.removesuffix(end) in beside) for end in _JOURNALS):
        return "part of a database in use"
    return "a saved page that needs its folder" if f"{path.stem}_files" in beside else ""
