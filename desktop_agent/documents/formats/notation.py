"""This module writes out in characters the formatting that changes what text means."""

import re
from collections.abc import Callable

from desktop_agent.documents.package import Element, attribute, tag_of

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋")
# These fonts draw a sign in the place of a Latin-1 character.
_SIGN_FONTS = {
    "Wingdings": {
        **dict(zip("opqr¨xýþüû", "☐☐☐☐☐☒☒☑✓✗", strict=True)),
        **dict(zip("ßàáâçèéêïðñò", "←→↑↓←→↑↓⇦⇨⇧⇩", strict=True)),
        **dict(zip("JKL(*lnuv§Ø¡¤«", "☺😐☹☎✉●■◆❖▪➢○◉★", strict=True)),
    },
    "Wingdings 2": dict(zip("£RSTPO", "☐☑☒☒✓✗", strict=True)),
    "Wingdings 3": dict(zip("pqtu", "▲▼◀▶", strict=True)),
    "Symbol": {
        **dict(zip("abcdefghijklmnopqrstuvwxyz", "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True)),
        **dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True)),
        **dict(zip("£³´¸¹»-®¬·¥¢²ºÖåÒÓÔâãäÞ×", "≤≥×÷≠≈−→←•∞′″≡√∑®©™®©™⇒⋅", strict=True)),
        **dict(zip('\xad¯«Û@µ¶ÑÎÏÇÈÌÆ"$\\^Ðò¨¼¾', "↑↓↔⇔≅∝∂∇∈∉∩∪⊂∅∀∃∴⊥∠∫♦…—", strict=True)),
        **{same: same for same in "0123456789!#%&()*+,./:;<=>?[]_{|}~±°"},
    },
}
_OBJECTS = {
    "excel.chart": "chart",
    "graph": "chart",
    "excel": "worksheet",
    "calc": "worksheet",
    "acro": "PDF",
    "pdf": "PDF",
    "equation": "equation",
    "math": "equation",
    "word": "Word document",
    "powerpoint": "presentation",
    "visio": "Visio drawing",
    "brush": "picture",
    "paint": "picture",
    "outlook": "mail item",
    "package": "file",
}
# This marks each struck run until neighbours are joined. XML cannot hold it, so no text has it.
STRUCK = "\0"
TRACKED = "It has tracked changes, shown in brackets."
_BEFORE_A_PART = {"num": "", "den": "/", "sup": "^", "sub": "_", "lim": "_"}


def raised(text: str) -> str:
    """Write digits and signs as superscripts, so that ten squared does not read as 102."""
    return text.translate(_RAISED)


def lowered(text: str) -> str:
    return text.translate(_LOWERED)


def with_strikes(text: str) -> str:
    """Turn each pair of STRUCK into Markdown's marks, and join the runs that touch."""
    return text.replace(STRUCK * 2, "").replace(STRUCK, "~~")


def linked(text: str, address: str) -> str:
    return f"[{text}]({address})" if address and text.strip() not in ("", address) else text


def picture(description: str = "") -> str:
    return f"[Picture: {' '.join(description.split())}]" if description.strip() else "[Picture]"


def embedded(program: str, name: str = "", is_link: bool = False) -> str:
    """Name an embedded object by the program that made it, such as "Excel.Sheet.12"."""
    what = next((noun for word, noun in _OBJECTS.items() if word in program.lower()), f"{program} object".strip())
    return f"[{'Linked' if is_link else 'Embedded'} {what}{f' {name}' if name else ''}, not read]"


def in_font(text: str, font: str) -> str:
    """Return what a font of signs draws for the text, so that 5 μg does not read as 5 mg."""
    if not font.startswith(("Symbol", "Wingdings", "Webdings")) or font.startswith("Symbola"):
        return text
    signs = _SIGN_FONTS.get(font, {})
    plain = (chr(ord(each) & 0xFF) if "\uf000" <= each <= "\uf0ff" else each for each in text)
    return "".join(each if each.isspace() or each > "\xff" else signs.get(each, "[Symbol]") for each in plain)


def symbol(element: Element) -> str:
    try:
        sign = chr(int(attribute(element, "char"), 16))
    except ValueError:
        return "[Symbol]"
    shown = in_font(sign, attribute(element, "font"))
    return "[Symbol]" if "\ud800" <= shown <= "\uf8ff" else shown


def field_text(code: str) -> str:
    """Return what a Word field shows if it is of a kind for which no result is stored, and otherwise ""."""
    kind, _, rest = " ".join(code.split()).partition(" ")
    match kind.upper():
        case "AUTONUM" | "AUTONUMLGL" | "AUTONUMOUT" | "LISTNUM":
            return "[Automatic number, not read] "
        case "MACROBUTTON" | "GOTOBUTTON":
            return rest.partition(" ")[2]
        case "SYMBOL":
            found = re.match(r'(\d{2,3})\b(?:.*\\f "([^"]+)")?', rest)
            return in_font(chr(int(found[1])), found[2]) if found and found[2] and int(found[1]) > 31 else "[Symbol]"
        case "EQ":
            # A reading aid set above Japanese or Chinese text is left out, as in a Word file of today.
            aided = re.search(r"\\o ?\\a\w\(\\s ?\\up ?\d+\([^()]*\)[,;](.*)\)$", rest)
            return aided[1] if aided else f"[Equation: {rest}]"
    return ""


def equation(element: Element, text_of: Callable[[Element], str]) -> str:
    """Write an equation on one line, such as "(a+b)/2". `text_of` reads a run."""
    tag = tag_of(element)
    if tag in ("r", "ins", "del"):
        return text_of(element)
    parts = [equation(child, text_of) for child in element if not tag_of(child).endswith("Pr")]
    text = "".join(parts)

    def sign(name: str, usual: str) -> str:
        chosen = element.find(f"{{*}}{tag}Pr/{{*}}{name}")
        return usual if chosen is None else attribute(chosen, "val")

    match tag:
        case _ if tag in _BEFORE_A_PART and text:
            return _BEFORE_A_PART[tag] + (text if text.isalnum() else f"({text})")
        case "f" if sign("type", "") == "noBar":
            return f"({text.replace('/', ' over ', 1)})"
        case "f" | "sSup" | "sSub" | "sSubSup":
            # What stands beside it must not join its first or last part.
            return f"({text})"
        case "d":
            return sign("begChr", "(") + sign("sepChr", "|").join(parts) + sign("endChr", ")")
        case "rad" if parts:
            return f"{raised(''.join(parts[:-1]))}√({parts[-1]})"
        case "nary" | "func":
            return (sign("chr", "∫") if tag == "nary" else "") + " ".join(filter(None, parts))
        case "mr":
            return f"[{', '.join(parts)}]"
        case "acc":
            return text + sign("chr", "\u0302")
        case "bar":
            return f"bar({text})"
        case "eqArr":
            return "; ".join(parts)
    return text
