"""The images of a conversation are files beside the journal, and are read only to be sent."""

import base64
import contextlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from desktop_agent.core.base.scaling import ImageError, fitted
from .file import Journal

MOST_IMAGES = 8
# What every provider takes in one request.
_MOST_SENT = 100
_MOST_BYTES_SENT = 20_000_000


def image_path(journal_folder: Path, name: str) -> Path:
    return journal_folder / "files" / Path(name).name


def keep_image(journal: Journal, content: bytes) -> str:
    """Store the image and return its name, or raise ImageError. This blocks."""
    scaled, kind = fitted(content)
    try:
        return journal.keep(scaled, f".{kind}").name
    except OSError as error:
        raise ImageError(f"it could not be saved: {error.strerror}") from error


def keep_images(journal: Journal, images: Iterable[bytes]) -> tuple[tuple[str, ...], str]:
    """Store the images. Return the names of those that were kept, and a note on the others. This blocks."""
    names: list[str] = []
    notes: list[str] = []
    for number, content in enumerate(images, 1):
        try:
            if len(names) == MOST_IMAGES:
                raise ImageError(f"a result can have only {MOST_IMAGES}")
            names.append(keep_image(journal, content))
        except ImageError as error:
            notes.append(f"\n[Image {number} is left out, because {error}.]")
    return tuple(names), "".join(notes[:MOST_IMAGES])


def load_images(journal: Journal, names: Sequence[str]) -> dict[str, tuple[str, str]]:
    """Map names to media type and base64, leaving out missing images and the oldest of too many. This blocks."""
    loaded, size = {}, 0
    for name in reversed(names[-_MOST_SENT:]):
        path = image_path(journal.folder, name)
        with contextlib.suppress(OSError):
            content = path.read_bytes()
            if (size := size + len(content)) > _MOST_BYTES_SENT:
                break
            loaded[name] = (f"image/{path.suffix[1:]}", base64.b64encode(content).decode())
    return loaded
