"""This module turns a HEIC photo into a JPEG, with a decoder that the app itself does not carry."""

import base64
import sys
import tempfile
from pathlib import Path
from threading import Event

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.pool import POOL
from desktop_agent.packs.store import Packs
from desktop_agent.workspace.commands.environment.interpreter import python_command
from .packs import PHONE_PHOTOS

HEIC_SUFFIXES = frozenset({".heic", ".heif", ".hif"})
_HEVC_BRANDS = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"hevm", b"hevs"}
_GENERAL_BRANDS = {b"mif1", b"msf1"}
_LIBRARIES = ("lib/libheif.so.1", "lib/libheif.1.dylib", "Library/bin/heif.dll", "Library/bin/libheif.dll")
_EXTRA = f"The “{PHONE_PHOTOS.title}” extra under Settings → Extras reads such photos"
# Every decoder runs in a folder of its own, on these two fixed names, so no name of the user's reaches a command.
PHOTO, DECODED = "photo.heic", "decoded.jpg"
_WINDOWS_SCRIPT = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName PresentationCore; "
    f"$photo = [IO.File]::OpenRead('{PHOTO}'); "
    "$frame = [Windows.Media.Imaging.BitmapDecoder]::Create($photo, 'None', 'OnLoad').Frames[0]; "
    "$encoder = New-Object Windows.Media.Imaging.JpegBitmapEncoder; $encoder.QualityLevel = 95; "
    "$encoder.Frames.Add([Windows.Media.Imaging.BitmapFrame]::Create($frame, $null, $null, $null)); "
    f"$decoded = [IO.File]::Create('{DECODED}'); $encoder.Save($decoded); $decoded.Close()"
)


def is_heic(head: bytes) -> bool:
    """Tell a HEIC or HEIF picture by its first 32 bytes or more. AVIF has the same container, and is not one."""
    if head[4:8] != b"ftyp":
        return False
    brands = {head[at : at + 4] for at in range(8, min(int.from_bytes(head[:4]), len(head), 256), 4)}
    return bool(brands & _HEVC_BRANDS or (brands & _GENERAL_BRANDS and not brands & {b"avif", b"avis"}))


def decoded(content: bytes, name: str, packs: Packs, stop: Event | None) -> bytes:
    """Return the photo as an upright JPEG, without the place and time at which it was taken. This blocks."""
    own = _decoder_of_pack(packs)
    command = own or _decoder_of_system(packs)
    if not command:
        raise DocumentError(
            f"it is an iPhone photo (HEIC), which this computer cannot open. {_EXTRA}", "unsupported", name
        )
    # The folder is made here, since a worker that is stopped could not clear it away.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        options = {
            "command": command,
            "folder": folder,
            "environment": packs.environment(),
            # Only sips leaves the turning to the viewer. After the others, the note to turn it is out of date.
            "is_upright": Path(command[0]).name != "sips",
        }
        photo = POOL.ask("scans.jobs:decode", content, name, options, stop)
    if photo:
        return base64.b64decode(photo)
    if own:
        raise DocumentError("it is damaged (it is not a complete HEIC photo)", "damaged", name)
    cause = f"it is an iPhone photo (HEIC) that is damaged, or that this computer cannot open. {_EXTRA}"
    raise DocumentError(cause, "unsupported", name)


def _decoder_of_pack(packs: Packs) -> list[str] | None:
    folder = packs.folder_of(PHONE_PHOTOS)
    found = [folder / library for library in _LIBRARIES if folder and (folder / library).exists()]
    return [*python_command(), "-P", "-m", f"{__package__}.libheif", str(found[0]), PHOTO, DECODED] if found else None


def _decoder_of_system(packs: Packs) -> list[str] | None:
    if sys.platform == "darwin":
        return ["/usr/bin/sips", "-s", "format", "jpeg", "-s", "formatOptions", "95", PHOTO, "--out", DECODED]
    for name in ("heif-dec", "heif-convert"):
        if program := packs.program(PHONE_PHOTOS, name):
            return [str(program), "-q", "95", PHOTO, DECODED]
    if sys.platform == "win32" and (program := packs.program(PHONE_PHOTOS, "powershell")):
        return [str(program), "-NoProfile", "-NonInteractive", "-Command", _WINDOWS_SCRIPT]
    return None
