"""This module tells which encoding Outlook stored an item's text in, where that is not Unicode."""

_CODECS = {
    1200: "utf-16-le",
    10000: "mac-roman",
    20127: "ascii",
    20866: "koi8-r",
    21866: "koi8-u",
    38598: "iso8859-8",
    51932: "euc-jp",
    51949: "euc-kr",
    52936: "hz",
    54936: "gb18030",
    65000: "utf-7",
    65001: "utf-8",
    **dict.fromkeys((50220, 50221, 50222), "iso2022-jp-ext"),
    **{28590 + part: f"iso8859-{part}" for part in range(1, 16)},
}
# For each of Windows' code pages, the others that mail in its script is sent in.
_SENT_AS = {
    874: (),
    932: (50220, 50221, 50222, 51932),
    936: (52936, 54936),
    949: (51949,),
    950: (),
    1250: (28592,),
    1251: (20866, 21866, 28595),
    1252: (),
    1253: (28597,),
    1254: (28599,),
    1255: (28598, 38598),
    1256: (28596,),
    1257: (28594, 28603),
    1258: (),
}
# And the languages that use it. A whole locale stands here where its language has several scripts.
_LANGUAGES = {
    874: (0x1E,),
    932: (0x11,),
    936: (0x04,),
    949: (0x12,),
    950: (0x0404, 0x0C04, 0x1404),
    1250: (0x05, 0x0E, 0x15, 0x18, 0x1A, 0x1B, 0x1C, 0x24, 0x42),
    1251: (0x02, 0x19, 0x22, 0x23, 0x28, 0x2F, 0x3F, 0x40, 0x44, 0x50, 0x82C, 0x843, 0xC1A, 0x1C1A, 0x201A, 0x281A),
    1253: (0x08,),
    1254: (0x1F, 0x2C, 0x43),
    1255: (0x0D,),
    1256: (0x01, 0x20, 0x29),
    1257: (0x25, 0x26, 0x27),
    1258: (0x2A,),
}
_BY_MAIL_PAGE = {other: page for page, others in _SENT_AS.items() for other in (page, *others)}
_BY_LOCALE = {locale: page for page, locales in _LANGUAGES.items() for locale in locales}


def codec_of(page: int) -> str:
    return _CODECS.get(page, f"cp{page}") if page else ""


def stored_codec(page: int, mail_page: int, locale: int) -> str:
    """Go by the item's own code page, or else by the script that it was sent in, or else by its author's language."""
    by_locale = _BY_LOCALE.get(locale) or _BY_LOCALE.get(locale & 0x3FF, 1252) if locale else 0
    # UTF-16 says how the item's other, Unicode, properties are stored.
    return codec_of((page != 1200 and page) or _BY_MAIL_PAGE.get(mail_page) or by_locale or mail_page)
