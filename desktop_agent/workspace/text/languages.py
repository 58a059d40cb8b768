"""How much a decoded text looks like a language that its code page is used for.

General detectors need more text than a short file has. Frequent characters and a few spelling habits need little.
"""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

Script = Literal["latin", "alphabet", "east_asian"]


@dataclass(frozen=True)
class Language:
    codecs: tuple[str, ...]
    script: Script
    frequent: str
    # East Asian standards put their everyday characters in one block: its first and last code in the first codec.
    everyday: tuple[bytes, bytes] = (b"", b"")


class Fit(NamedTuple):
    # The negative log of the text's likelihood, so lower is better. Comparable between readings of the same bytes.
    surprise: float
    # The share of the characters outside ASCII that the language has no use for.
    foreign: float


_WESTERN = ("éèàçêôîûùâëïœ", "äöüß", "áéíñóú", "ãçéáíóõêúâô", "àèéìòù", "åäöæøé", "éëïèöü", "áðéíóúýþæö")
_CENTRAL = ("ąćęłńóśźż", "áčéěířšůýž", "áäčéíľôšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_PUNCTUATION = "、。，：！？（）「」・\u3000"
_JAPANESE = (
    "のにはをたがでてとしれさあるいもすなかっこらまりうくんきけよだちつおえせそどめわやみーンスルトイラリクアッタ"
    "日一人年大十二本中長出三時行見月分後前生五間上東四今金九入学高円子外八六下来気小七山話女北午百書先名川千水"
    "男西電校語土木食車何南万天火右左会社国事自者業発地合市内部田場員方定代明京目通理体主用当新数品番号額計所"
)
_SIMPLIFIED = (
    "的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发后作里用道行所然家"
    "种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心本前开但因只从想实日者意无力与长把机十民第公"
    "此已工使情明性知全三又关点正业外将两高间由问很最重并物手应向头文体新金名数量号期价额单品编姓王李张市电件表注"
)
_TRADITIONAL = (
    "的一是不了在人有我他這個們中來上大為和國地到以說時要就出會可也你對生能而子那得於著下自之年過發後作裡用道行所然家"
    "種事成方多經麼去法學如都同現當沒動面起看定天分還進好小部其些主樣理心本前開但因只從想實日者意無力與長把機十民第公"
    "此已工使情明性知全三又關點正業外將兩高間由問很最重並物手應向頭文體新金名數量號期價額單品編姓王李張市電件表註"
)
_KOREAN = (
    "이다는의에을하고가지로한기서은사를도리대자어시인수나정있일그아적들해부으것구상보전제주게라과만장스성소국니면동"
    "원여우요내화문위마회경비었방신연공무계학실세생거조유중치모미개관할용습했등명금번호김박안름액품"
)

# A tie goes to the earlier one, so the commonest come first.
LANGUAGES = (
    *(Language(("cp1252",), "latin", accents) for accents in _WESTERN),
    *(Language(("cp1250", "iso8859_2"), "latin", accents) for accents in _CENTRAL),
    Language(("cp1254",), "latin", "çğıİöşü"),
    *(Language(("cp1257",), "latin", accents) for accents in ("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž")),
    *(Language(("cp850", "mac_roman"), "latin", accents) for accents in _WESTERN[:4]),
    Language(("cp1251", "koi8_r", "cp866"), "alphabet", "оеаинтсрвлкмдпі"),
    Language(("cp1253",), "alphabet", "αοετινσςρπκμηάίέό"),
    Language(("cp1255",), "alphabet", "יוהלמארבתשנעם"),
    Language(("cp1256",), "alphabet", "اليمونرتبةعدهف"),
    Language(("cp874",), "alphabet", "านรอกเงม่้ัยวีดลทสิ"),
    Language(("euc_jp", "cp932"), "east_asian", _PUNCTUATION + _JAPANESE, (b"\xa1\xa1", b"\xcf\xd3")),
    Language(("gb18030",), "east_asian", _PUNCTUATION + _SIMPLIFIED, (b"\xb0\xa1", b"\xd7\xf9")),
    Language(("cp949",), "east_asian", _KOREAN, (b"\xb0\xa1", b"\xc8\xfe")),
    Language(("cp950",), "east_asian", _PUNCTUATION + _TRADITIONAL, (b"\xa4\x40", b"\xc6\x7e")),
)

_SIGNS = frozenset("€£¥¢§©®™°±²³µ¼½¾×÷«»„“”‘’´–—…•·¡¿ºª№،؟\xa0")
_FREQUENT_SIGNS = frozenset("€£°«»„“”’–…\xa0")
_SURPRISE_OF_ASCII = 3.0
_SURPRISE_OF_FREQUENT_SIGN = 3.0
_SURPRISE_OF_SIGN = 5.0
_SURPRISE_OF_FOREIGN = 14.0
_SURPRISE_OF_ODDITY = 4.0
_ORDINARY_CHARACTERS: dict[Script, int] = {"latin": 60, "alphabet": 50, "east_asian": 3000}
# Over shapes (see `_shape`): capitals and signs inside a word, and whatever is unlike the script.
_IN_A_WORD = "(?<=[ae])E|(?<=e)A|(?<=[aeAE])s(?=[aeAE])"
_ODDITIES: dict[Script, re.Pattern[str]] = {
    "latin": re.compile(_IN_A_WORD + "|(?<=[eEs]{2})[eEs]|(?<![aA])[eE][eE](?![aA])"),
    "alphabet": re.compile(_IN_A_WORD + "|(?<=[aA])[eE]|(?<=[eE])[aA]"),
    "east_asian": re.compile("(?<=a)[eE]|(?<=[eE])a"),
}


def fit(text: str, language: Language) -> Fit:
    surprise, foreign, beyond_ascii = 0.0, 0, 0
    counts = Counter(text)
    for character, count in counts.items():
        cost = _surprise(character, language)
        surprise += count * (_SURPRISE_OF_FOREIGN if cost is None else cost)
        foreign += count if cost is None else 0
        beyond_ascii += 0 if character.isascii() else count
    shapes = text.translate({ord(character): _shape(character) for character in counts})
    surprise += _SURPRISE_OF_ODDITY * len(_ODDITIES[language.script].findall(shapes))
    return Fit(surprise, foreign / max(1, beyond_ascii))


def _surprise(character: str, language: Language) -> float | None:
    if character.isascii():
        return _SURPRISE_OF_ASCII
    if character.lower() in language.frequent or character in language.frequent:
        return math.log(max(10, len(language.frequent)) / 0.65) + character.isupper()
    if language.script == "east_asian":
        first, last = language.everyday
        ordinary = first <= character.encode(language.codecs[0], "ignore") <= last
    elif character in _SIGNS:
        return _SURPRISE_OF_FREQUENT_SIGN if character in _FREQUENT_SIGNS else _SURPRISE_OF_SIGN
    else:
        ordinary = unicodedata.category(character)[0] in "LM"
    return math.log(_ORDINARY_CHARACTERS[language.script] / 0.3) if ordinary else None


def _shape(character: str) -> str:
    """a and A for ASCII letters, e and E for others, s for a sign that has no place inside a word."""
    if character.isalpha():
        shape = "a" if character.isascii() else "e"
        return shape.upper() if character.isupper() else shape
    return " " if character.isascii() or character in "’´–—…\xa0" or unicodedata.category(character) == "Mn" else "s"
