"""Guessing which legacy code page some text is in."""

import codecs
import re

from .languages import LANGUAGES, fit

_SAMPLE_BYTES = 8000
# Added to a reading's surprise, so that a rare code page needs more evidence than a common one.
_RARITY = {"cp1252": 0, "cp1251": 1, "cp1255": 3, "cp1257": 3, "cp850": 6, "mac_roman": 6, "koi8_r": 4, "cp866": 4}
_DECLARATION = re.compile(rb"(?:coding|charset)\s*[:=]\s*[\"']?([\w-]{3,20})", re.IGNORECASE)
# Lines of plain ASCII would only dilute the evidence.
_TELLING = re.compile(rb"[\x80-\xff][^\r\n]*[\r\n]?")


def guess_code_page(content: bytes) -> str:
    sample = _telling_lines(content)
    return _declared(content[:1024], sample) or _by_language(sample) or _by_statistics(sample)


def _telling_lines(content: bytes) -> bytes:
    lines, size = [], 0
    for found in _TELLING.finditer(content):
        lead = content[max(0, found.start() - 20) : found.start()]
        lines.append(re.split(rb"[\r\n]", lead)[-1] + found[0])
        size += len(lines[-1])
        if size > _SAMPLE_BYTES:
            break
    # Cut only at the very end, since a cut may fall inside a character.
    return b"".join(lines)[:_SAMPLE_BYTES]


def _decoded(sample: bytes, codec: str) -> str | None:
    try:
        return codecs.getincrementaldecoder(codec)().decode(sample, final=len(sample) < _SAMPLE_BYTES)
    except UnicodeError:
        return None


def _extends_ascii(codec: str) -> bool:
    return not codec.startswith("utf") and _decoded(b"Az09,\r\n", codec) == "Az09,\r\n"


def _declared(head: bytes, sample: bytes) -> str | None:
    if not (found := _DECLARATION.search(head)):
        return None
    try:
        codec = codecs.lookup(found[1].decode()).name
        " ".encode(codec)  # Refuses codecs that are not for text, such as zlib.
        # As in browsers: files that claim these nearly always use the Windows extension of them.
        codec = {"iso8859-1": "cp1252", "shift_jis": "cp932", "gb2312": "gb18030"}.get(codec, codec)
        return codec if _extends_ascii(codec) and _decoded(sample, codec) else None
    except (LookupError, UnicodeError):
        return None


def _by_language(sample: bytes) -> str | None:
    fits = [
        (fit(text, language), codec)
        for language in LANGUAGES
        for codec in language.codecs
        if (text := _decoded(sample, codec)) is not None
    ]
    best, codec = min(fits, key=lambda each: each[0].surprise + _RARITY.get(each[1], 2))
    return codec if best.foreign <= 0.1 else None


def _by_statistics(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, preemptive_behaviour=False)
    return next((match.encoding for match in matches if _extends_ascii(match.encoding)), "cp1252")
