"""This module turns extended attributes, such as tags, access lists and the mark of a download, into text and back."""

import base64
import contextlib
import json
import os
import sys

# They are stored in the folder's listing, which is read often.
_LARGEST = 64 * 1024

if sys.platform == "linux":

    def _names(file: int | str) -> list[str]:
        # The system gives each new file its own security labels.
        names = os.listxattr(file)
        return names and [name for name in names if not name.startswith("security.")]

    _get, _set = os.getxattr, os.setxattr

elif sys.platform == "darwin":
    import ctypes

    _libc = ctypes.CDLL(None, use_errno=True)
    _libc.listxattr.restype = _libc.getxattr.restype = ctypes.c_ssize_t
    _SET_BY_THE_SYSTEM = ("com.apple.provenance", "com.apple.macl", "com.apple.rootless")

    def _checked(result: int) -> int:
        if result < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        return result

    def _names(file: str) -> list[str]:
        if not (size := _checked(_libc.listxattr(os.fsencode(file), None, ctypes.c_size_t(0), 0))):
            return []
        buffer = ctypes.create_string_buffer(size)
        size = _checked(_libc.listxattr(os.fsencode(file), buffer, ctypes.c_size_t(size), 0))
        return [name for name in os.fsdecode(buffer.raw[:size]).split("\0") if name not in ("", *_SET_BY_THE_SYSTEM)]

    def _get(file: str, name: str) -> bytes:
        buffer = ctypes.create_string_buffer(_LARGEST)
        size = _libc.getxattr(os.fsencode(file), os.fsencode(name), buffer, ctypes.c_size_t(_LARGEST), 0, 0)
        return buffer.raw[: _checked(size)]

    def _set(file: str, name: str, value: bytes) -> None:
        _checked(_libc.setxattr(os.fsencode(file), os.fsencode(name), value, ctypes.c_size_t(len(value)), 0, 0))

else:
    from pathlib import Path

    def _names(file: str) -> list[str]:
        # This stream makes Windows and Office treat a download with care.
        return [name for name in ["Zone.Identifier"] if os.path.lexists(f"{file}:{name}")]

    def _get(file: str, name: str) -> bytes:
        return Path(f"{file}:{name}").read_bytes()

    def _set(file: str, name: str, value: bytes) -> None:
        Path(f"{file}:{name}").write_bytes(value)


def read_attributes(path: str, descriptor: int | None = None) -> str:
    """Return a file's attributes, or "". One that cannot be kept is listed without a value, so undo can say so."""
    if sys.platform == "linux":
        file = path if descriptor is None else descriptor
    else:
        file = path
    try:
        names = _names(file)
    except OSError:
        return ""
    if not names:
        return ""
    values: dict[str, str | None] = dict.fromkeys(sorted(names))
    for name in names:
        with contextlib.suppress(OSError):
            if len(value := _get(file, name)) < _LARGEST:
                values[name] = base64.b64encode(value).decode()
    return json.dumps(values)


def write_attributes(path: str, attributes: str) -> bool:
    """Give a file the attributes that were read, and return whether it took them all."""
    whole = True
    for name, value in json.loads(attributes or "{}").items():
        with contextlib.suppress(OSError):
            if value is not None:
                _set(path, name, base64.b64decode(value))
                continue
        whole = False
    return whole
