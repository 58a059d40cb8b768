"""This module folds text into the words that the index holds. Changing it needs a new `database.FOLDING`."""

import functools
import operator
import re
import unicodedata

# Thai, Lao, Burmese, Khmer, kana, Han and Hangul. Their words are not set apart, so each two characters count as one.
_UNSPACED = (
    "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U000323af"
)
_UNSPACED_RUN = re.compile(f"([{_UNSPACED}]+)")
# A line may end in the middle of an unspaced word, and Hebrew abbreviations have a quotation mark inside.
_INSIDE_A_WORD = re.compile(f"[\n\"'׳״’”](?:(?<=[{_UNSPACED}]\n)(?=[{_UNSPACED}])|(?<=[א-ת][^\n])(?=[א-ת]))")
# Accents, niqqud, harakat and variation selectors. In other scripts a mark is part of the spelling.
_OPTIONAL_MARK = re.compile("[\u0300-\u08ff\u1ab0-\u1aff\u1dc0-\u1dff\ufb1e\ufe00-\ufe2f\U000e0100-\U000e01ef]")
_SAME_LETTER = {
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),
    **dict(zip("ٱىیکة", "اييكه", strict=True)),
    **dict(zip("ıłøđ", "ilod", strict=True)),
    "æ": "ae",
    "œ": "oe",
    "\N{ARABIC TATWEEL}": "",
    "\N{ZERO WIDTH SPACE}": " ",
}
_HEBREW_OR_UNSPACED = re.compile(f"[א-ת{_UNSPACED}]")
_ASCII = bytes(range(128))
# For UTF-8, whose other bytes stay as they are.
_ASCII_FOLDING = bytes(byte if chr(byte).isalnum() else 32 for byte in _ASCII.lower()) + bytes(range(128, 256))
# All but Han, Hangul and the commonest letters of Cyrillic, Hebrew and Arabic, which folding leaves alone.
_MAY_CHANGE = re.compile(
    "[^\u4e00-\u9fff\uac00-\ud7a3\u0430-\u0438\u043a-\u044f\u05d0-\u05d9\u05db\u05dc\u05de\u05e0-\u05e2\u05e4"
    "\u05e6-\u05ea\u0627\u0628\u062a-\u063a\u0641-\u0648\u064a]"
)


def indexed_words(text: str) -> tuple[bytes, bytes]:
    """Return all the words of the text, and then only those of spaced scripts, both in UTF-8.

    An unspaced run ends with its last character alone, so that every character begins some word.
    """
    folded, has_unspaced = _folded(text)
    if not has_unspaced:
        return folded, folded
    parts = _UNSPACED_RUN.split(folded.decode())
    spaced = " ".join(parts[::2])
    parts[1::2] = [f"{_pairs(run)} {run[-1]}" for run in parts[1::2]]
    return " ".join(parts).encode(), spaced.encode()


def query_words(query: str) -> list[str]:
    """Split a query into words of only letters and digits, so that none can pass for FTS5's syntax in quotes."""
    return _UNSPACED_RUN.sub(lambda run: f" {_pairs(run[0]) or run[0]} ", _folded(query)[0].decode()).split()


def is_unspaced(word: str) -> bool:
    return bool(_UNSPACED_RUN.match(word))


def _folded(text: str) -> tuple[bytes, bool]:
    """Return the folded text, and whether it has an unspaced script."""
    if text.isascii():
        return text.encode().translate(_ASCII_FOLDING), False
    # NFKC would join a trade mark's TM to the name before it.
    text = unicodedata.normalize("NFKC", text.replace("™", " "))
    others = text.encode(errors="surrogatepass").translate(None, _ASCII).decode(errors="surrogatepass")
    if joins := bool(_HEBREW_OR_UNSPACED.search(others)):
        text = _INSIDE_A_WORD.sub("", text)
    # Replacing the few characters that change is quicker than translating.
    for character in set(_MAY_CHANGE.findall(others)):
        if (folded := _fold_whole(character)) != character:
            text = text.replace(character, folded)
    return text.encode().translate(_ASCII_FOLDING), joins and bool(_UNSPACED_RUN.search(others))


@functools.cache
def _fold_whole(character: str) -> str:
    parts = character if is_unspaced(character) else unicodedata.normalize("NFD", character.casefold())
    return "".join(map(_fold, parts))


def _fold(character: str) -> str:
    category = unicodedata.category(character)
    if character in _SAME_LETTER:
        return _SAME_LETTER[character]
    if category == "Cf" or (category[0] == "M" and _OPTIONAL_MARK.match(character)):
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(character))
    return character if category[0] in "LMN" else " "


def _pairs(run: str) -> str:
    return " ".join(map(operator.add, run, run[1:]))
