"""This module tells which way text runs, which language it is in, and which fonts and paper suit it."""

import contextlib
import locale
import os
import plistlib
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import regex

from desktop_agent.core.protocol.tool import ToolError


@dataclass(frozen=True)
class Script:
    # Office keeps a font and a language for each of "latin", "eastAsia" and "bidi", which is any complex script.
    slot: str
    language: str
    # The font that comes with Office, and those that macOS and Linux have.
    fonts: tuple[str, str, str] = ("", "", "")


_EAST_ASIAN = {
    "zh-CN": ("Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC"),
    "zh-TW": ("Microsoft JhengHei", "PingFang TC", "Noto Sans CJK TC"),
    "ja-JP": ("Yu Gothic", "Hiragino Sans", "Noto Sans CJK JP"),
    "ko-KR": ("Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR"),
}
_INDIC = {"Devanagari": "hi", "Bengali": "bn", "Gujarati": "gu", "Gurmukhi": "pa", "Tamil": "ta", "Telugu": "te"}
_COMPLEX = {
    "Hebrew": Script("bidi", "he-IL", ("Arial", "Arial", "Arial")),
    # Noto's Arabic draws dots apart from their letters, which spoils the text that is copied from a PDF.
    "Arabic": Script("bidi", "ar-SA", ("Arial", "Arial", "DejaVu Sans")),
    "Thai": Script("bidi", "th-TH", ("Leelawadee UI", "Thonburi", "Noto Sans Thai")),
    "Lao": Script("bidi", "lo-LA", ("Leelawadee UI", "Lao Sangam MN", "Noto Sans Lao")),
    "Khmer": Script("bidi", "km-KH", ("Leelawadee UI", "Khmer Sangam MN", "Noto Sans Khmer")),
} | {
    name: Script("bidi", f"{tag}-IN", ("Nirmala UI", f"{name} Sangam MN", f"Noto Sans {name}"))
    for name, tag in (_INDIC | {"Kannada": "kn", "Malayalam": "ml"}).items()
}
_SCRIPTS = regex.compile(
    r"(?P<wide>[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\u3000-\u30ff\uff00-\uffef]+)|"
    + "|".join(rf"(?P<{name}>\p{{{name}}}(?:[\p{{M}}\u200c\u200d ।]*\p{{{name}}})*[\p{{M}}।]*)" for name in _COMPLEX)
)
# What gives away a language that shares its script with others.
_SIGNS = {
    "en": r"\b(?:the|and|of|with|for|is)\b",
    "de-DE": r"\b(?:der|und|das|nicht|für|mit|wir)\b",
    "fr-FR": r"\b(?:les|et|est|pour|vous|nous|du)\b",
    "es-ES": r"\b(?:el|los|las|y|una|usted)\b",
    "it-IT": r"\b(?:il|di|che|della|è|gli)\b",
    "pt-BR": r"\b(?:não|uma|com|os|são|em)\b|ção\b",
    "nl-NL": r"\b(?:het|een|van|voor|niet|wij)\b",
    "pl-PL": r"\b\w*[łżę]",
    "tr-TR": r"\b\w*[ğı]",
    "ru-RU": r"\b\w*[ыэи]",
    "uk-UA": r"[іїєґ]",
    "el-GR": r"\b[α-ω]{3}",
}
_LEFTWARD, _RIGHTWARD = r"[\p{bc=R}\p{bc=AL}]", r"\p{bc=L}"
_SYMBOLS = regex.compile(r"(?:[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*)+")
_NUMBER = r"(?:(?<!\w)[+−-])?[$€£]?[0-9]+(?:[.,:/-][0-9]+)*%?"
# What runs against its paragraph, by whether the paragraph runs leftward.
_AGAINST = {
    True: regex.compile(rf"[0-9]*{_RIGHTWARD}(?:[^\p{{bc=R}}\p{{bc=AL}}\n]*[\p{{bc=L}}0-9])?[\p{{M}}+#%]*|{_NUMBER}"),
    False: regex.compile(rf"{_LEFTWARD}(?:[^\p{{bc=L}}\n]*{_LEFTWARD})?\p{{M}}*"),
}
_LETTER_REGIONS = {"US", "CA", "MX", "PH", "PR", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "DO", "BZ"}
# In twentieths of a point.
_PAPERS = {
    "a4": (11906, 16838),
    "letter": (12240, 15840),
    "legal": (12240, 20160),
    "a3": (16838, 23811),
    "a5": (8391, 11906),
}


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def runs_leftward(text: str, around: bool | None) -> bool:
    """Go by the words, not the first letter, since a Hebrew sentence can start with a Latin name."""
    if text.isascii():
        return bool(around) and not re.search("[A-Za-z]", text)
    left, right = (len(regex.findall(rf"{side}[\w.@/:-]*", text)) for side in (_LEFTWARD, _RIGHTWARD))
    if not left or not right:
        return bool(left) or (not right and bool(around))
    starts_leftward = bool(regex.match(rf"\P{{bc=L}}*?{_LEFTWARD}", text))
    return left > right or (around is not None and (4 if starts_leftward else 2 * around) * left >= right)


class Languages:
    """These are the languages of one document. `is_printed` picks this computer's fonts in place of Office's."""

    def __init__(self, text: str, stated: str, is_printed: bool) -> None:
        if stated and not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", stated):
            raise ToolError(f"The language must be a tag such as en-GB or de, not {stated!r}.")
        self._stated, self._column = stated, {"win32": 0, "darwin": 1}.get(sys.platform, 2) if is_printed else 0
        self._han = _han_language(text, "zh-CN", stated)
        self._arabic = "ur-PK" if re.search("[ٹڈڑںے]", text) else "fa-IR" if re.search("[پچژگکی]", text) else "ar-SA"
        self.latin = Script("latin", _latin_language(text[:20_000].lower()))
        sizes: Counter[Script] = Counter()
        for line in text.split("\n"):
            for found in _SCRIPTS.finditer(line):
                sizes[self._script(found, line)] += len(found[0]) * (3 if found["wide"] else 1)
        # The most used script of each slot.
        self.usual = {script.slot: script for script, _ in reversed(sizes.most_common())}
        if stated and all(script.language != stated for script in sizes):
            self.latin = Script("latin", stated)
        sizes[self.latin] = len(regex.findall(r"[\p{Latin}\p{Cyrillic}\p{Greek}]", text))
        self.main = stated or sizes.most_common(1)[0][0].language

    def font(self, script: Script | None) -> str:
        return script.fonts[self._column] if script else ""

    def pieces(self, texts: Sequence[str], leftward: bool) -> Iterator[tuple[int, str, Script, bool]]:
        """Cut a paragraph's texts where the script or direction changes. Give each piece's index, script and way."""
        whole = "".join(texts)
        scripts, ways = [self.latin] * len(whole), [leftward] * len(whole)
        for found in _AGAINST[leftward].finditer(whole):
            start, end = found.span()
            # A bracket that closes one of the stretch's own must run the same way.
            end += whole[end : end + 1] == ")" and found[0].count("(") > found[0].count(")")
            ways[start:end] = [not leftward] * (end - start)
        for found in _SCRIPTS.finditer(whole):
            scripts[found.start() : found.end()] = [self._script(found, whole)] * len(found[0])
        # A symbol has a run to itself, or the font that is found for it would be used for the words around it too.
        symbols = {at for found in _SYMBOLS.finditer(whole) for at in range(*found.span())}
        complex_script = next((each for each in scripts if each.slot == "bidi"), self.usual.get("bidi", self.latin))
        looks = [
            (complex_script if way and each is self.latin else each, way, at in symbols)
            for at, (each, way) in enumerate(zip(scripts, ways, strict=True))
        ]
        start = 0
        for index, text in enumerate(texts):
            if not text:
                yield index, "", self.latin, False
            for (script, way, _), same in groupby(looks[start : start + len(text)]):
                end = start + len([*same])
                yield index, whole[start:end], script, way
                start = end

    def _script(self, found: "regex.Match[str]", paragraph: str) -> Script:
        if found["wide"]:
            language = _han_language(paragraph[:2000], self._han, self._stated, is_whole=False)
            script = Script("eastAsia", language, _EAST_ASIAN[language])
        else:
            script = _COMPLEX[str(found.lastgroup)]
            script = Script("bidi", self._arabic, script.fonts) if found["Arabic"] else script
        return Script(script.slot, self._stated, script.fonts) if self._stated[:2] == script.language[:2] else script


def _han_language(text: str, otherwise: str, stated: str, is_whole: bool = True) -> str:
    if regex.search(r"[\p{Hiragana}\p{Katakana}]", text):
        return "ja-JP"
    if regex.search(r"\p{Hangul}", text):
        return "ko-KR"
    if re.search("[这们说为个对时发经务报现过长业门项议]", text):
        return "zh-CN"
    if re.search("[這們說對發經會與國學體]", text) or re.match("zh-(TW|HK|Hant)", stated):
        return "zh-TW"
    return "ja-JP" if is_whole and stated.startswith("ja") else otherwise


def _latin_language(text: str) -> str:
    language = max(_SIGNS, key=lambda each: len(re.findall(_SIGNS[each], text)))
    mine = _user_locale("LC_MESSAGES")
    return mine if mine[:3] == f"{language[:2]}-" else "en-US" if language == "en" else language


def paper_size(wanted: str) -> tuple[int, int]:
    """Return the width and height of a paper such as "A4 landscape", which is the region's if none is named."""
    name = re.sub("landscape|portrait|[ ,]", "", wanted.lower())
    name = name or ("letter" if _user_locale("LC_PAPER")[-2:] in _LETTER_REGIONS else "a4")
    if name not in _PAPERS:
        raise ToolError(f"The paper must be A3, A4, A5, Letter or Legal, and can be landscape. {wanted!r} is not.")
    width, height = _PAPERS[name]
    return (height, width) if "landscape" in wanted.lower() else (width, height)


def _user_locale(category: str) -> str:
    """Return a tag such as "en-GB", or "" if the system does not say."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    elif sys.platform == "darwin" and "_" not in name:
        with contextlib.suppress(OSError, ValueError, KeyError):
            name = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())[
                "AppleLocale"
            ]
    return f"{found[1]}-{found[2]}" if (found := re.match(r"([a-z]{2,3})(?:-\w{4})?_([A-Z]{2})", name)) else ""
