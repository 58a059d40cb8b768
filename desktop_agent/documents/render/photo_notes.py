"""This module clears what cameras note in photos, such as where they were taken, from a PDF that was just laid out."""

import re

_PHOTO = re.compile(rb"stream\r?\n\xff\xd8")
# The markers of EXIF and XMP, of IPTC, and of a comment.
_NOTES = (0xE1, 0xED, 0xFE)
_PIXELS = 0xDA


def without_photo_notes(pdf: bytes) -> bytes:
    """Overwrite the notes where they stand, so that nothing else in the file moves."""
    cleared = bytearray(pdf)
    for photo in _PHOTO.finditer(pdf):
        at, last = photo.end(), pdf.find(b"endstream", photo.end())
        while at + 4 < last and pdf[at] == 0xFF and pdf[at + 1] != _PIXELS:
            end = at + 2 + int.from_bytes(pdf[at + 2 : at + 4])
            if pdf[at + 1] in _NOTES and at + 4 < end < last:
                cleared[at + 4 : end] = bytes(end - at - 4)
            at = end
    return bytes(cleared)
