"""This module reads what a Git index has staged, since Git rewrites the file whenever it looks at the work tree."""

import hashlib
import struct

_FIXED_PART = 62
_HAS_MORE_FLAGS = 0x4000


def staged_in(index: bytes) -> list[bytes] | None:
    """List each entry's mode, object, flags and path. Return None for any format but versions 2 and 3 with SHA-1."""
    if index[:8] not in (b"DIRC\0\0\0\2", b"DIRC\0\0\0\3") or hashlib.sha1(index[:-20]).digest() != index[-20:]:
        return None
    entries, at = [], 12
    try:
        for _ in range(struct.unpack_from(">I", index, 8)[0]):
            (flags,) = struct.unpack_from(">H", index, at + _FIXED_PART - 2)
            end = index.index(b"\0", at + _FIXED_PART + (2 if flags & _HAS_MORE_FLAGS else 0))
            entries.append(index[at + 24 : at + 28] + index[at + 40 : end])
            at += (end - at + 8) // 8 * 8
    except (struct.error, ValueError):
        return None
    return entries
