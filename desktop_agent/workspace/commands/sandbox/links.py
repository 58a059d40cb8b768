import os
from collections.abc import Iterable
from pathlib import Path

_MOST_LINKS = 40


def real(path: Path | str) -> Path:
    return Path(os.path.realpath(path))


def within(path: Path, folders: Iterable[Path]) -> bool:
    parts = path.parts
    return any(parts[: len(folder.parts)] == folder.parts for folder in folders)


def links_on_the_way(path: Path) -> dict[Path, Path]:
    """Map each link that is followed in resolving an absolute path to its target."""
    links: dict[Path, Path] = {}
    reached, ahead = Path(path.anchor), list(path.parts[1:])
    for _ in range(_MOST_LINKS):
        while ahead:
            name = ahead.pop(0)
            step = reached.parent if name == ".." else reached / name
            try:
                links[step] = step.readlink()
            except OSError:
                reached = step
            else:
                ahead[:0] = links[step].parts
                break
    return links
