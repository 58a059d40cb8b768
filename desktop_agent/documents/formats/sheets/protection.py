"""This module opens a workbook that Excel encrypted only to protect its structure, which it opens without asking."""

import io
import struct

import msoffcrypto
from msoffcrypto.exceptions import DecryptionError, FileFormatError, ParseError

from desktop_agent.documents.document import encrypted

# The format's specification gives this as the password for when the user has set none.
_NO_PASSWORD = "VelvetSweatshop"


def decrypted(content: bytes) -> bytes:
    try:
        file = msoffcrypto.OfficeFile(io.BytesIO(content))
        file.load_key(password=_NO_PASSWORD)
        file.decrypt(plain := io.BytesIO())
    except (DecryptionError, FileFormatError, ParseError, OSError, ValueError, struct.error):
        raise encrypted() from None
    return plain.getvalue()
