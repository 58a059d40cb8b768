"""This package turns HTML into Markdown."""

import contextlib
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from bs4.element import NavigableString

from desktop_agent.documents.document import Document, Section, text_of
from desktop_agent.documents.formats.notation import in_font, lowered, raised
from .tables import HIDING, TableConverter

_UNSEEN = ["script", "style", "template", "svg", "canvas", "iframe", "object", "title"]
_AROUND = ["nav", "aside", "footer", "header", "dialog", "button", "select", "noscript"]
_AROUND_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog"}
_FONT = re.compile(r"""font-family\s*:\s*["']?([^;,"']+)""", re.IGNORECASE)
_HEIGHT = re.compile(r"vertical-align\s*:\s*(sup|sub)", re.IGNORECASE)
_STRUCK = re.compile(r"text-decoration(-line)?\s*:[^;]*line-through", re.IGNORECASE)


def read_html(content: bytes, charset: str, base_url: str, main_only: bool) -> Document:
    declared = EncodingDetector.find_declared_encoding(content, is_html=True) or ""
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    source, notes = text_of(content, charset or ("" if declared.startswith("utf-16") else declared))
    text, title = markdown_of(source, base_url, main_only)
    if not text:
        notes += ("The page has no text. It may need JavaScript to show any.",)
    return Document("html", (Section("", text),), notes, title)


def markdown_of(source: str, base_url: str = "", main_only: bool = False) -> tuple[str, str]:
    """Return the page's text and its title."""
    page = BeautifulSoup(source, "lxml")
    title = " ".join(page.title.get_text().split()) if page.title else ""
    if base := page.find("base", href=True):
        base_url = _absolute(base_url, str(base["href"]))
    for tag in page.find_all(_UNSEEN):
        tag.extract()
    root = _main_part(page) if main_only else page
    for tag in root.find_all(["a", "img"]):
        key = "href" if tag.name == "a" else "src"
        address = str(tag.get(key, "")).strip()
        useless = not address or address.lower().startswith(("data:", "javascript:", "cid:", "#"))
        tag[key] = "" if useless else _absolute(base_url, address)
        if useless and tag.name == "img":
            tag.replace_with(str(tag.get("alt", "")))
    _spell_out(root)
    converter = TableConverter(root, heading_style="ATX", bullets="-", escape_asterisks=False, escape_underscores=False)
    return re.sub(r"\n\s*\n(\s*\n)+", "\n\n", converter.convert_soup(root)).strip(), title


def _spell_out(root: Tag) -> None:
    """Write out signs, raised, lowered and struck text, and what a form was filled in with."""
    for tag in root.find_all(True):
        style = str(tag.get("style", ""))
        if tag.name in ("span", "font") and in_font("a", font := _font_of(tag)) != "a":
            _change_text(tag, partial(in_font, font=font), until=_font_of)
        height = found[1].lower() if tag.name == "span" and (found := _HEIGHT.search(style)) else tag.name
        if height in ("sup", "sub"):
            _change_text(tag, raised if height == "sup" else lowered)
        if _is_struck(tag) and not _is_marked(tag) and not any(map(_is_struck, tag.parents)):
            _change_text(tag, lambda text: re.sub(r"(?s)\S(.*\S)?", r"~~\g<0>~~", text), until=_is_marked)
    for tag in root.find_all("select"):
        chosen = tag.find_all("option", selected=True) or tag.find_all("option", limit=1)
        tag.replace_with(", ".join(option.get_text(strip=True) for option in chosen))
    for tag in root.find_all("input"):
        kind = str(tag.get("type", "")).lower()
        if kind in ("checkbox", "radio"):
            tag.replace_with("☒" if tag.has_attr("checked") else "☐")
        elif kind not in ("hidden", "password", "submit", "button", "reset", "image"):
            tag.replace_with(str(tag.get("value", "")))


def _change_text(tag: Tag, change: Callable[[str], str], until: Callable[[Tag], object] = lambda tag: False) -> None:
    """Change the text within a tag, but not within the inner tags for which `until` holds."""
    waiting = list(tag.children)
    while waiting:
        if type(child := waiting.pop()) is NavigableString:
            child.replace_with(change(child))
        elif isinstance(child, Tag) and not until(child):
            waiting += child.children


def _font_of(tag: Tag) -> str:
    found = _FONT.search(str(tag.get("style", "")))
    return (found[1] if found else str(tag.get("face", "")).partition(",")[0]).strip().title()


def _is_struck(tag: Tag) -> bool:
    return _is_marked(tag) or tag.name == "strike" or bool(_STRUCK.search(str(tag.get("style", ""))))


def _is_marked(tag: Tag) -> bool:
    """Tell whether the converter marks this tag's text as struck by itself."""
    return tag.name in ("s", "del")


def _main_part(page: BeautifulSoup) -> Tag:
    marked = page.select("main, [role=main]")
    root = max(marked, key=_length, default=page)
    root = root if _length(root) else page
    whole = _length(root)
    for tag in root.find_all(_is_around):
        # Some sites put everything into a header, or hide it until a script has run.
        if _length(tag) < whole * 0.9:
            tag.extract()
    return root


def _is_around(tag: Tag) -> bool:
    if tag.name in ("header", "footer", "aside") and tag.find_parent(["article", "main"]):
        return False
    hidden = tag.has_attr("hidden") or bool(HIDING.search(str(tag.get("style", ""))))
    return hidden or tag.name in _AROUND or tag.get("role") in _AROUND_ROLES


def _length(tag: Tag) -> int:
    return len(tag.get_text(strip=True))


def _absolute(base_url: str, address: str) -> str:
    with contextlib.suppress(ValueError):
        return urljoin(base_url, address)
    return address
