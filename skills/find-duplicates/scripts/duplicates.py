"""Print the groups of files that have the same content. It changes none of them."""

import argparse
import hashlib
import json
import os
import re
import stat
from collections import defaultdict
from pathlib import Path

SKIPPED = {"node_modules", "__pycache__", "venv"}
COPY_NAME = re.compile(r"\(\d+\)|\bcopy\b", re.IGNORECASE)
HEAD = 65_536


def in_cloud(status: os.stat_result) -> bool:
    """Reading it would download it. These are the marks of Windows and of macOS."""
    return bool(getattr(status, "st_file_attributes", 0) & 0x441000 or getattr(status, "st_flags", 0) & 0x40000000)


def by_size(folders: list[Path], least: int, not_read: list[str]) -> dict[int, list[Path]]:
    sizes, seen = defaultdict(list), set()
    for folder in folders:
        for parent, subfolders, names in os.walk(folder, onerror=lambda error: not_read.append(str(error.filename))):
            subfolders[:] = sorted(name for name in subfolders if name[0] != "." and name not in SKIPPED)
            for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
                try:
                    status = path.lstat()
                except OSError:
                    not_read.append(str(path))
                    continue
                # One file that is reached twice is no copy of itself, and deleting it would lose it.
                identity = (status.st_dev, status.st_ino or path.resolve())
                if stat.S_ISREG(status.st_mode) and status.st_size >= least and identity not in seen:
                    seen.add(identity)
                    if not in_cloud(status):
                        sizes[status.st_size].append(path)
    return sizes


def alike(paths: list[Path], whole: bool, not_read: list[str]) -> list[list[Path]]:
    groups = defaultdict(list)
    for path in paths:
        try:
            with path.open("rb") as file:
                digest = hashlib.sha256(file.read(HEAD))
                while whole and (chunk := file.read(1 << 20)):
                    digest.update(chunk)
            groups[digest.digest()].append(path)
        except OSError:
            not_read.append(str(path))
    return [group for group in groups.values() if len(group) > 1]


def report(folders: list[Path], least: int, limit: int, plan: Path | None) -> dict[str, object]:
    not_read: list[str] = []
    found = []
    for size, paths in by_size(folders, least, not_read).items():
        for same_start in alike(paths, False, not_read) if len(paths) > 1 else []:
            for group in alike(same_start, True, not_read) if size > HEAD else [same_start]:
                group.sort(key=lambda path: (bool(COPY_NAME.search(path.name)), len(path.parts), len(path.name)))
                found.append((size * (len(group) - 1), size, [path.as_posix() for path in group]))
    found.sort(reverse=True)
    spare = [name for _, _, names in found for name in names[1:]]
    if plan:
        plan.write_text(json.dumps([str(Path(name).absolute()) for name in spare]))
    return {
        "spare_copies": len(spare),
        "wasted_bytes": sum(wasted for wasted, _, _ in found),
        "groups": [{"bytes": size, "keep": names[0], "copies": names[1:]} for _, size, names in found[:limit]],
        "more_groups": len(found[limit:]),
        "not_read": not_read[:20],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--min-size", type=int, default=1, help="in bytes")
    parser.add_argument("--limit", type=int, default=30, help="the most groups to print")
    parser.add_argument("--plan", help="the name of a file in the scratch folder, to list all the spare copies in")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        if not folder.is_dir():
            parser.exit(1, f"{folder} is not a folder.\n")
    plan = Path(os.environ["DESKTOP_AGENT_SCRATCH"], arguments.plan) if arguments.plan else None
    print(json.dumps(report(arguments.folders, arguments.min_size, arguments.limit, plan), ensure_ascii=False))


if __name__ == "__main__":
    main()
