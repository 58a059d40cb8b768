"""This module translates the window's text. `use_language` must run before the window's modules are imported."""

import re
from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication, QTextOption
from PySide6.QtWidgets import QPlainTextEdit

from desktop_agent.core.base.bundled import RESOURCES

LANGUAGES = {"en": "English", "es": "Español", "he": "עברית", "zh_CN": "简体中文"}
CONTEXT = "app"
# The placeholders that hold counts.
_COUNTS = frozenset(("n", "count", "number", "number2", "total", "undone", "used", "window", "limit"))
_installed: list[QTranslator] = []


def use_language(application: QGuiApplication, choice: str) -> None:
    """Install the translations and text direction of `choice`, which is one of LANGUAGES or "system"."""
    while _installed:
        application.removeTranslator(_installed.pop())
    code = choice if choice in LANGUAGES else _system_language()
    QLocale.setDefault(QLocale.system() if QLocale.system().name().startswith(code) else QLocale(code))
    application.setLayoutDirection(QLocale(code).textDirection())
    if code == "en":
        return
    qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qts_own), (code, str(RESOURCES / "translations"))):
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)
            _installed.append(translator)


def tr(text: str, /, **values: object) -> str:
    """Translate `text` and fill each {name} from `values`. It must be a literal, so that it can be extracted."""
    translated = QCoreApplication.translate(CONTEXT, text)
    return filled(translated, values) if values else translated


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate like `tr`, in the plural form that suits `count`, which fills {n}."""
    translated = QCoreApplication.translate(CONTEXT, many, None, min(count, 2**31 - 1))
    return filled(one if translated == many and count == 1 else translated, {"n": f"{count:,}", **values})


def is_mirrored() -> bool:
    return QGuiApplication.isRightToLeft()


def is_translated() -> bool:
    return bool(_installed)


def filled(text: str, values: Mapping[str, object]) -> str:
    shown = {name: isolated(_grouped(name, str(value))) for name, value in values.items()}
    # Text that is all isolates has no direction of its own, and would run from the left.
    mark = "\N{RIGHT-TO-LEFT MARK}" if is_mirrored() and text.startswith("{") else ""
    return mark + text.format_map(shown)


def isolated(text: str) -> str:
    """Keep a path or a number from reordering the words around it in a right-to-left window."""
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_mirrored() else text


def left_to_right(text: str) -> str:
    return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_mirrored() else text


def keep_left_to_right(view: QPlainTextEdit) -> None:
    """Keep code running from the left, even in a line that starts with a Hebrew word."""
    option = QTextOption(view.document().defaultTextOption())
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    view.document().setDefaultTextOption(option)


def follow_direction(view: QPlainTextEdit, added: str) -> None:
    """Make Hebrew and Arabic lines start at the right, once the text that was `added` has any."""
    option = view.document().defaultTextOption()
    if option.alignment() != Qt.AlignmentFlag.AlignJustify and re.search(r"[\u0590-\u08ff]", added):
        # Plain text has one alignment for all its lines, and only this one follows each line's direction.
        option.setAlignment(Qt.AlignmentFlag.AlignJustify)
        view.document().setDefaultTextOption(option)


def _grouped(name: str, value: str) -> str:
    """Group a count's digits with narrow spaces where the comma is the decimal sign and 3,692 would be misread."""
    if _installed and name in _COUNTS and QLocale().decimalPoint() == ",":
        return value.replace(",", "\N{NARROW NO-BREAK SPACE}")
    return value


def _system_language() -> str:
    for wanted in QLocale.system().uiLanguages():
        locale = QLocale(wanted)
        code = "zh_CN" if locale.script() == QLocale.Script.SimplifiedHanScript else locale.name().partition("_")[0]
        if code in LANGUAGES:
            return code
    return "en"
