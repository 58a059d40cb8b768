"""This module makes Outlook's .msg files. A property's key is its number, or its set and its number in that set."""

import datetime as dt
import struct

from tests.documents.making import compound

CALENDAR, TASK, CONTACT = 0x62002, 0x62003, 0x62004
_EPOCH = dt.datetime(1601, 1, 1)


class Ansi(bytes):
    """This is text in a code page."""


def minutes(*day):
    return (dt.datetime(*day) - _EPOCH) // dt.timedelta(minutes=1)


def msg(properties, recipients=(), attachments=()):
    """Make a file. In an attachment, a tuple of these three arguments is an attached message."""
    named = []

    def folder(header, values, recipients=(), attachments=()):
        tree, table = {}, bytes(header)
        for key, value in values.items():
            if isinstance(key, tuple):
                named.append(key)
            number = 0x8000 + len(named) - 1 if isinstance(key, tuple) else key
            stream = f"__substg1.0_{number:04X}"
            match value:
                case str():
                    tree[f"{stream}001F"] = value.encode("utf-16-le")
                case bytes():
                    tree[stream + ("001E" if isinstance(value, Ansi) else "0102")] = value
                case tuple():
                    tree[f"{stream}000D"] = folder(24, *value)
                case list():
                    tree[f"{stream}1102"] = bytes(8 * len(value))
                    tree |= {f"{stream}1102-{index:08X}": each for index, each in enumerate(value)}
                case dt.datetime():
                    table += struct.pack(
                        "<HHIQ", 0x40, number, 0, (value - _EPOCH) // dt.timedelta(microseconds=1) * 10
                    )
                case float():
                    table += struct.pack("<HHId", 5, number, 0, value)
                case _:
                    table += struct.pack("<HHIII", 0xB if isinstance(value, bool) else 3, number, 0, value, 0xBAD)
        for kind, parts in (("recip", recipients), ("attach", attachments)):
            tree |= {f"__{kind}_version1.0_#{index:08X}": folder(8, each) for index, each in enumerate(parts)}
        return tree | {"__properties_version1.0": table}

    tree = folder(32, properties, recipients, attachments)
    if named:
        sets = sorted({each for each, _ in named})
        entries = (struct.pack("<IHH", key[1], (sets.index(key[0]) + 3) * 2, at) for at, key in enumerate(named))
        tree["__nameid_version1.0"] = {
            "__substg1.0_00020102": b"".join(struct.pack("<I12x", each) for each in sets),
            "__substg1.0_00030102": b"".join(entries),
        }
    return compound(tree)


def zone(name, behind, winter, summer):
    """Make a zone whose seasons each begin on a Sunday, given as the month, which Sunday of it, and the hour."""
    changes = b"".join(struct.pack("<8H", 0, month, 0, which, hour, 0, 0, 0) for month, which, hour in (winter, summer))
    rule = struct.pack("<BBHHH14x3i", 2, 1, 62, 2, 2007, behind, 0, -60) + changes
    return struct.pack("<BBHHH", 2, 1, 0, 2, len(name)) + name.encode("utf-16-le") + b"\1\0" + rule
