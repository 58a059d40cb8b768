"""This module reads RTF. What anydoc would lose or misread is first rewritten as ordinary text."""

import re
from dataclasses import dataclass, field, replace

from desktop_agent.documents.document import Document
from desktop_agent.documents.formats import notation
from .blocks import PART, parts_of, text_document

# A run of text, a control word with its number, or any other sign. The file is held as Latin-1, byte for byte.
_TOKEN = re.compile(
    r"(?P<text>(?:\\u-?\d+ ?|\\'\w\w|\\[\\{}~_-]|[^\\{}]+)+)|\\(?P<word>[a-zA-Z]+)(?P<number>-?\d+)? ?|\\?.", re.DOTALL
)
_CHARACTER = re.compile(r"\\u(-?\d+) ?(?:\\'\w\w|\?)?|\\'([0-9a-fA-F]{2})|\\?([^\r\n])")
_FONT = re.compile(r"\\f(\d+)\b(?:(?!\\f\d)[^;]){0,200}?(?:\\[a-z]+\d* |\})(Symbol|Wingdings(?: \d)?|Webdings)\s*[;{]")
_LAST_CELL = re.compile(r"(?:[{}\s]|\\(?!nestcell|u-?\d)[a-z]+-?\d*\b){0,400}\\\*\\nesttableprops")
_MOVED = {
    **dict.fromkeys(("header", "headerl", "headerr", "headerf"), "header"),
    **dict.fromkeys(("footer", "footerl", "footerr", "footerf"), "footer"),
    "annotation": "comment",
}
_NOT_TEXT = {"fonttbl", "colortbl", "stylesheet", "info", "pict", "fldinst", "pntext"}
_SHOWN_DESPITE_STAR = {"annotation", "footnote", "shpinst"}
_ENDS = {"par", "cell", "row", "sect", "footnote", "shptxt"}
_SETTINGS = {"deleted", "revised", "revauth", "revauthdel", "v", "f", "up", "dn"}
_RAISED_BY = 4
_CUT_OFF = "The file ends too early, so its last part may be missing."


def read_rtf(content: bytes) -> Document:
    rewriter = _Rewriter(content[max(content.find(b"{\\rtf"), 0) :].decode("latin-1"))
    return text_document(parts_of(rewriter.rewritten().encode("latin-1"), "rtf"), rewriter.notes)


@dataclass
class _Group:
    out: list[str]
    start: int = 0
    name: str = ""
    is_text: bool = True
    look: dict[str, int] = field(default_factory=dict)


class _Rewriter:
    def __init__(self, source: str) -> None:
        self.notes: dict[str, None] = {}
        self._source = source
        self._fonts = {int(number): name for number, name in _FONT.findall(source)}
        self._authors: list[str] = []
        self._commenter = self._program = self._answer = ""
        # Each item of a list is stored with the label that was shown. anydoc would count for itself, and miscount.
        self._has_labels = "\\listtext" in source
        self._moved: list[list[str]] = []
        self._comments = 0
        # The brackets that closed last, and where, so that a run with the same ones can join them.
        self._last: tuple[list[str], list[str], int] | None = None

    def rewritten(self) -> str:
        body: list[str] = []
        groups, at, is_starred = [_Group(body)], 0, False
        while token := _TOKEN.match(self._source, at):
            at, group, piece = token.end(), groups[-1], token[0]
            if piece == "{":
                groups.append(replace(group, start=at, name=""))
            elif piece == "}":
                if len(groups) <= 2:
                    break
                groups.pop()
                group.out.append(piece)
                if group.name:
                    groups[-1].out.append(self._after(group, self._source[group.start : token.start()]))
                continue
            elif piece == "\\*":
                is_starred = True
                continue
            elif token["word"] == "bin":
                at += max(int(token["number"] or 0), 0)
                piece = self._source[token.start() : at]
            elif token["word"]:
                piece = self._word(group, token, is_starred)
            elif token["text"] and group.is_text and piece.strip("\r\n"):
                self._text(group, piece)
                continue
            is_starred = is_starred and not piece.strip("\r\n") and not token["word"]
            group.out.append(piece)
        else:
            self.notes[_CUT_OFF] = None
            body.append("}" * (len(groups) - 2))
        return "".join([*body, "\\par ", *(piece for part in self._moved for piece in part), "}"])

    def _word(self, group: _Group, token: re.Match[str], is_starred: bool) -> str:
        word, number = token["word"], int(token["number"] or 1)
        if word in _MOVED and group.is_text:
            self._last, group.name = None, _MOVED[word]
            group.out.append("}")
            author = self._commenter if word == "annotation" else ""
            group.out, group.look = [f"\\pard\\plain {_escaped(PART + group.name)}\\par {author}{{"], {}
            self._moved.append(group.out)
            return ""
        # anydoc shifts the cells of an inner table, so each of its rows becomes a line of the outer cell.
        if word in ("nesttableprops", "nonesttables"):
            group.out.append("}" + "\\par " * (word == "nesttableprops"))
            group.out, group.is_text = [], False
        elif word == "nestcell":
            self._last = None
            return "" if _LAST_CELL.match(self._source, token.end()) else " | "
        elif word == "ls" and self._has_labels and group.is_text:
            return ""
        elif word in ("listtext", "field", "formfield"):
            group.name = word
            if word == "listtext":
                group.out.append("}")
                group.out, group.is_text = [], False
        elif word == "itap":
            return f"\\itap{min(number, 1)} "
        elif word in _NOT_TEXT or (is_starred and word not in _SHOWN_DESPITE_STAR) or word == "sp":
            group.is_text, group.name = False, word
        elif word == "object":
            group.name, self._program = word, ""
        elif word == "plain":
            group.look = {}
        elif word in ("super", "sub", "nosupersub"):
            group.look = group.look | {"height": {"super": 1, "sub": -1}.get(word, 0) * bool(number)}
        elif word in _SETTINGS:
            group.look = group.look | {word: number}
        elif word in _ENDS:
            self._last = None
        return "\\*" * is_starred + token[0]

    def _after(self, group: _Group, inside: str) -> str:
        """Return the text that stands for a group that has ended."""
        text = inside.partition(group.name)[2].strip()
        match group.name:
            case "revtbl":
                self._authors = re.findall(r"\{([^{}]*);\}", text)
            case "atnauthor":
                self._commenter = f"{text}: "
            case "listtext":
                return _label(text)
            case "formfield":
                self._answer = _answer(text)
            case "field":
                answer, self._answer = self._answer, ""
                code, _, result = text.partition("\\fldrslt")
                return answer or ("" if _texts(result).strip() else _field_text(code))
            case "objclass":
                self._program = text
            case "object":
                return _escaped(notation.embedded(self._program))
            case "header" | "footer":
                group.out.append("\\par ")
            case "comment":
                group.out.append("\\par ")
                self._comments += 1
                return f"[^comment{self._comments}]"
        return ""

    def _text(self, group: _Group, text: str) -> None:
        look = group.look
        font, height = self._fonts.get(look.get("f", -1), ""), look.get("height", 0)
        if len(text.strip()) < 4 and look.get("up", 0) >= _RAISED_BY:
            height = 1
        if font or height:
            text = _CHARACTER.sub(lambda found: _character(found, font, height), text)
        labels = ["Hidden"] if look.get("v") else []
        for word, author, change in (("revised", "revauth", "Inserted"), ("deleted", "revauthdel", "Deleted")):
            if look.get(word):
                self.notes[notation.TRACKED] = None
                known = 0 <= (number := look.get(author, -1)) < len(self._authors)
                labels.append(f"{change} by {self._authors[number] if known else 'someone'}")
        if labels and self._last and self._last[0] == labels and self._last[1] is group.out:
            group.out[self._last[2]] = ""
        else:
            group.out += [f"[{label}: " for label in labels]
        group.out += [text, "]" * len(labels)]
        self._last = labels, group.out, len(group.out) - 1


def _texts(stored: str) -> str:
    return "".join(token["text"] or "" for token in _TOKEN.finditer(stored))


def _label(stored: str) -> str:
    """Return an item's stored label as text, with a dash for any bullet."""
    text = _texts(stored).strip()
    is_bullet = re.fullmatch(r"[^\\\w]|o|\\'\w\w|\\u(-\d+|[689]\d{3,4}) ?(\\'\w\w|.)?", text)
    if is_bullet and not re.match(r"\\u93[1-9]\d", text):
        return "- "
    return "{" + re.sub(r"(\\[a-z]+\d* ) +", r"\1", re.sub(r"\\(tab|pard)\b ?", "", stored)) + "{} }" if text else ""


def _field_text(stored: str) -> str:
    """Return, as RTF, what a field without a result shows."""
    code = _texts(re.sub(r"\{\\\*\\(?!fldinst)[^{}]*\}", "", stored))
    # Escaped characters stay so, with a null for their backslash meanwhile.
    code = re.sub(r"\\([\\{}])?|[\r\n]", lambda found: found[1] or "\0" * (found[0] == "\\"), code)
    shown = re.sub(r"[\\{}\x80-\uffff]", lambda found: _escaped(found[0]), notation.field_text(code))
    # Their encoding is that of their font.
    fonts = re.findall(r"\\f\d+", stored.partition("\\'")[0])[-1:] if "\0'" in shown else []
    return "{" + "".join(f"{font} " for font in fonts) + shown.replace("\0", "\\") + "}" if shown else ""


def _answer(field: str) -> str:
    """Read a check box or a list of a form."""
    settings = {word: int(number) for word, number in re.findall(r"\\ff(type|res|defres)(\d+)", field)}
    # 25 means that the field still has its default.
    chosen = settings.get("defres", 0) if settings.get("res", 25) == 25 else settings["res"]
    if settings.get("type") == 1:
        return _escaped("☒" if chosen else "☐")
    return "".join(re.findall(r"\\ffl ([^{}]*)", field)[chosen : chosen + 1])


def _character(found: re.Match[str], font: str, height: int) -> str:
    plain = chr(int(found[1]) & 0xFFFF) if found[1] else chr(int(found[2], 16)) if found[2] else found[3]
    shown = notation.in_font(plain, font)
    shown = notation.raised(shown) if height > 0 else notation.lowered(shown) if height else shown
    return found[0] if shown == plain and not font else _escaped(shown)


def _escaped(text: str) -> str:
    return "{\\uc0 " + "".join(f"\\u{ord(each) - 0x10000 * (ord(each) > 0x7FFF)} " for each in text) + "}"
