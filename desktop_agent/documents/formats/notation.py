"""This module writes out in characters the formatting that changes what text means."""

from collections.abc import Callable

from desktop_agent.documents.package import Element, attribute, tag_of

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋")
# These fonts draw a sign in the place of a Latin-1 character.
_SIGN_FONTS = {
    "Wingdings": dict(zip("oq¨xýþüûàè", "☐☐☐☒☒☑✓✗→→", strict=True)),
    "Wingdings 2": dict(zip("£RSTPO", "☐☑☒☒✓✗", strict=True)),
    "Symbol": dict(zip("abdeglmpqstwDSW±°£³´¸¹»-®·", "αβδεγλμπθστωΔΣΩ±°≤≥×÷≠≈−→•", strict=True)),
}
_BEFORE_A_PART = {"num": "", "den": "/", "sup": "^", "sub": "_", "lim": "_"}


def raised(text: str) -> str:
    """Write digits and signs as superscripts, so that ten squared does not read as 102."""
    return text.translate(_RAISED)


def lowered(text: str) -> str:
    return text.translate(_LOWERED)


def symbol(element: Element) -> str:
    try:
        code = int(attribute(element, "char"), 16)
    except ValueError:
        return "[Symbol]"
    if 0xFF < code < 0xD800:
        return chr(code)
    return _SIGN_FONTS.get(attribute(element, "font"), {}).get(chr(code & 0xFF), "[Symbol]")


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
        case "eqArr":
            return "; ".join(parts)
    return text
