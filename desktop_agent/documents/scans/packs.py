"""This module describes the two extras that pictures may need, and trims them once they are unpacked."""

import shutil
from pathlib import Path

from desktop_agent.packs.pack import Pack

TEXT_RECOGNITION = Pack(
    name="text-recognition",
    title="Text recognition",
    about="Reads the text in scans and photos on this computer, so that you can search them and use any model.",
    download_bytes=221_000_000,
    installed_bytes=234_000_000,
    programs=("tesseract>=5.3,<6",),
    finish=f"{__name__}:trim_recognition",
    command="tesseract",
)
PHONE_PHOTOS = Pack(
    name="iphone-photos",
    title="iPhone photos",
    about="Opens the HEIC photos that iPhones take, if this computer cannot open them by itself.",
    download_bytes=25_000_000,
    installed_bytes=111_000_000,
    programs=("libheif>=1.17,<2",),
    finish=f"{__name__}:trim",
)


def trim(folder: Path) -> None:
    """Delete what only serves to build other programs, and the manuals. On Windows, all is under Library."""
    for root in (folder, folder / "Library"):
        for unused in ("include", "share/doc", "share/man", "share/info", "lib/cmake", "lib/pkgconfig"):
            shutil.rmtree(root / unused, ignore_errors=True)
        for archive in (*root.glob("lib/*.a"), *root.glob("lib/*.lib")):
            archive.unlink()


def trim_recognition(folder: Path) -> None:
    """Also delete the languages that are never chosen."""
    from .languages import USED

    trim(folder)
    for model in list(folder.rglob("*.traineddata")):
        if model.stem not in USED:
            model.unlink()
