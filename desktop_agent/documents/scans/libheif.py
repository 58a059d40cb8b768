"""This program decodes a HEIC photo with the extra's library, which comes without a program of its own.

It has a process to itself, since the library needs a newer C++ runtime than a worker may have loaded already.
"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_int, c_void_p

from PIL import Image

from desktop_agent.core.base.scaling import MOST_PIXELS

_RGB, _INTERLEAVED_RGBA, _INTERLEAVED_CHANNEL = 1, 11, 10


class _Outcome(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", c_char_p))


def convert(library: str, photo: str, decoded: str) -> None:
    heif = ctypes.CDLL(library)
    heif.heif_context_alloc.restype = heif.heif_image_get_plane_readonly.restype = c_void_p

    def call(name: str, *arguments: object) -> None:
        heif_function = getattr(heif, name)
        heif_function.restype = _Outcome
        if (outcome := heif_function(*arguments)).code:
            sys.exit(outcome.message.decode())

    call("heif_init", None)
    context, handle, image, stride = c_void_p(heif.heif_context_alloc()), c_void_p(), c_void_p(), c_int()
    call("heif_context_read_from_file", context, photo.encode(), None)
    call("heif_context_get_primary_image_handle", context, byref(handle))
    if heif.heif_image_handle_get_width(handle) * heif.heif_image_handle_get_height(handle) > MOST_PIXELS:
        sys.exit("It has too many pixels.")
    # This also turns, mirrors and crops the photo as the file says.
    call("heif_decode_image", handle, byref(image), _RGB, _INTERLEAVED_RGBA, None)
    size = (
        heif.heif_image_get_width(image, _INTERLEAVED_CHANNEL),
        heif.heif_image_get_height(image, _INTERLEAVED_CHANNEL),
    )
    pixels = heif.heif_image_get_plane_readonly(image, _INTERLEAVED_CHANNEL, byref(stride))
    seen = Image.frombytes("RGBA", size, ctypes.string_at(pixels, stride.value * size[1]), "raw", "RGBA", stride.value)
    flat = Image.new("RGB", size, "white")
    flat.paste(seen, mask=seen)
    flat.save(decoded, quality=95)


if __name__ == "__main__":
    convert(*sys.argv[1:])
