"""This module moves files to the trash of Linux desktops, as freedesktop.org specifies it.

Send2Trash will not do here: it refuses broken links and read-only files, and it makes a trash folder at the top of a
drive even if that is the workspace.
"""

import sys

if sys.platform != "win32":
    import contextlib
    import os
    import stat
    import threading
    from datetime import datetime
    from itertools import count
    from pathlib import Path
    from urllib.parse import quote

    from desktop_agent.workspace.files.renaming import short_stem_and_suffix
    from desktop_agent.workspace.moving.single_move import move
    from . import NoTrashError

    def put_in_trash(path: Path, origin: Path, workspace: Path | None, stop: threading.Event) -> None:
        trash, origin = _choose_trash(origin, workspace)
        if trash.is_relative_to(path) or path.is_relative_to(trash):
            raise NoTrashError("it is in the trash already, or holds it")
        record = f"[Trash Info]\nPath={quote(bytes(origin))}\nDeletionDate={datetime.now():%Y-%m-%dT%H:%M:%S}\n"
        stem, suffix = short_stem_and_suffix(path)
        for number in count(1):
            name = f"{stem or '_'}{f' {number}' if number > 1 else ''}{suffix}"
            info = trash / "info" / f"{name}.trashinfo"
            try:
                # Making the record is what reserves the name.
                info.touch(0o600, exist_ok=False)
            except FileExistsError:
                continue
            except OSError as error:
                raise NoTrashError(f"{trash}: {error.strerror}") from error
            try:
                info.write_text(record, "ascii")
                move(path, trash / "files" / name, stop)
                return
            except BaseException as error:
                info.unlink(missing_ok=True)
                if not isinstance(error, FileExistsError):
                    raise

    def _choose_trash(path: Path, workspace: Path | None) -> tuple[Path, Path]:
        """Return the trash to use, and the path as it records it. The drive's own trash saves making a copy."""
        data = Path(os.environ.get("XDG_DATA_HOME", ""))
        home = Path(os.path.realpath((data if data.is_absolute() else Path.home() / ".local/share") / "Trash"))
        drive = _drive(path)
        own = drive / f".Trash-{os.getuid()}"
        intrudes = workspace is not None and own.is_relative_to(workspace) and not os.path.lexists(own)
        if drive != _drive(home / "files") and not intrudes:
            with contextlib.suppress(OSError):
                with contextlib.suppress(FileExistsError):
                    own.mkdir(0o700)
                # On a shared drive, anyone could have put a link or a folder of their own there.
                if stat.S_ISDIR((status := own.lstat()).st_mode) and status.st_uid == os.getuid():
                    return _make_folders(own), path.relative_to(drive)
        try:
            return _make_folders(home), path
        except OSError as error:
            raise NoTrashError(f"{home}: {error.strerror}") from error

    def _drive(path: Path) -> Path:
        return next(folder for folder in path.parents if os.path.ismount(folder))

    def _make_folders(trash: Path) -> Path:
        for folder in (trash, trash / "files", trash / "info"):
            folder.mkdir(0o700, parents=True, exist_ok=True)
        return trash
