"""This module recognises the names that people and password managers give to lists of passwords and tokens."""

import re
import unicodedata

_DOCUMENTS = frozenset(
    {"txt", "csv", "tsv", "rtf", "pdf", "doc", "docx", "odt", "pages", "xls", "xlsx", "xlsm", "ods", "numbers"}
)
# A page of a manual or a program's translations is often called "password", so these need a plainer name.
_ENDINGS = _DOCUMENTS | {"md", "json", "xml", "zip", "pickle"}
_GAP = r"[\s._-]"
_WORD = r"[^\s._-]+"
# What follows the name of a copy: "(2)", a date, "old".
_COPY = r"(?:[\s._()\d-]|list|export|backup|copy|old|new|final|copia|שלי|עותק|副本|备份|列表|导出)*"
_PASSWORD_LIST = re.compile(
    rf"""
      (?:{_WORD}{_GAP}+){{0,2}} (?:(?:my)?passwords | contrase[ñn]as(?:{_GAP}de{_GAP}{_WORD})? | [הו]?סי?סמאות) {_COPY}
    | passwords{_GAP}(?:for|and){_GAP}(?:{_WORD}{_GAP}?){{1,2}}
    | (?:.*{_GAP})? (?:(?:recovery|backup|2fa){_GAP}?codes | (?:recovery|seed){_GAP}?(?:key|phrase)) (?:{_GAP}.*)?
    | .*(?:c[oó]digos{_GAP}de{_GAP}(?:recuperaci[oó]n|respaldo) | קודי{_GAP}(?:גיבוי|שחזור)).*
    | .*(?:恢复|恢復|复原|復原|备用|備用)(?:代|验证|驗證)?[码碼] {_COPY}
    | (?:bitwarden|lastpass|1password|keepass(?:xc)?|dashlane|nordpass|proton{_GAP}?pass){_GAP}?(?:\w+_)?export.*
    | 1password{_GAP}emergency{_GAP}kit.*
    | \.?token | (?:.*{_GAP})?(?:access|refresh|api|o?auth|bot|github|gitlab){_GAP}?tokens? | api{_GAP}?keys?
    """,
    re.VERBOSE,
)
_SINGLE_PASSWORD = re.compile(
    rf"(?:(?:{_WORD}{_GAP}+)?(?:password|passwd|contrase[ñn]a|ה?סי?סמ[הא])|.{{0,10}}密[码碼][本表]?){_COPY}"
)
_ABOUT_PASSWORDS = re.compile(
    r"(?<![a-z])(?:reset|forgot|chang(?:e|ing)|common|strong|weak|about|pol[ií]tica|cambiar|restablecer)(?![a-z])"
    r"|מדיניות|איפוס|重置|修改|忘记|忘記|如何"
)


def names_passwords(name: str) -> bool:
    """Tell whether a name in lower case is that of a list of passwords, and not of a text or program about them."""
    stem, _, ending = name.rpartition(".")
    if ending not in _ENDINGS:
        return False
    stem = unicodedata.normalize("NFC", stem)
    plain = _PASSWORD_LIST.fullmatch(stem) or (ending in _DOCUMENTS and _SINGLE_PASSWORD.fullmatch(stem))
    return bool(plain) and not _ABOUT_PASSWORDS.search(stem)
