"""The theme holds the colours and fonts of the whole window, in light and dark."""

from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from desktop_agent.core.base.bundled import RESOURCES
from .tokens import Radius


@dataclass(frozen=True, kw_only=True)
class Colours:
    page: str
    side: str
    panel: str
    raised: str
    hover: str
    selected: str
    border: str
    outline: str
    text: str
    muted: str
    accent: str
    accent_hover: str
    accent_wash: str
    on_accent: str
    success: str
    success_wash: str
    warning: str
    warning_wash: str
    danger: str
    danger_wash: str
    keyword: str


LIGHT = Colours(
    page="#ffffff",
    side="#f7f7f8",
    panel="#f4f4f6",
    raised="#ffffff",
    hover="#eeeef1",
    selected="#e6e7ec",
    border="#e4e4e8",
    outline="#cfd0d6",
    text="#1b1c20",
    muted="#5f616b",
    accent="#3558d4",
    accent_hover="#2a49ba",
    accent_wash="#edf1fd",
    on_accent="#ffffff",
    success="#176f38",
    success_wash="#e2f5e7",
    warning="#855400",
    warning_wash="#fdf3dc",
    danger="#b72a26",
    danger_wash="#fdebea",
    keyword="#8437b8",
)
DARK = Colours(
    page="#1b1c1f",
    side="#151618",
    panel="#24252a",
    raised="#26272c",
    hover="#2c2d33",
    selected="#33353c",
    border="#2e2f35",
    outline="#45474f",
    text="#e9e9ec",
    muted="#a3a5af",
    accent="#8ea7ff",
    accent_hover="#a5b9ff",
    accent_wash="#262d45",
    on_accent="#12162a",
    success="#6fd08f",
    success_wash="#1b3324",
    warning="#e9bb62",
    warning_wash="#382e19",
    danger="#ff918a",
    danger_wash="#3f2222",
    keyword="#d2a2f7",
)


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self._choice = ""
        QApplication.styleHints().colorSchemeChanged.connect(self._paint)

    def choose(self, choice: str) -> None:
        """Switch to the "system", "light" or "dark" theme."""
        if choice != self._choice:
            self._choice = choice
            schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
            # This also reaches the title bar and the system's own dialogs.
            QApplication.styleHints().setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))
            self._paint()

    def _paint(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = DARK if self._choice == "dark" or (self._choice == "system" and system_is_dark) else LIGHT
        if colours is self.colours and application.styleSheet():
            return
        self.colours = colours
        application.setPalette(_palette(colours))
        sheet = Template((RESOURCES / "themes" / "widgets.qss").read_text(encoding="utf-8"))
        radii = {"control_radius": Radius.CONTROL, "panel_radius": Radius.PANEL, "card_radius": Radius.CARD}
        values = vars(colours) | {name: f"{radius}px" for name, radius in radii.items()}
        application.setStyleSheet(
            sheet.safe_substitute(values, tick=LIGHT.accent, icons=(RESOURCES / "icons").as_posix())
        )
        self.changed.emit()


@cache
def theme() -> Theme:
    return Theme()


def colour(name: str) -> QColor:
    return QColor(getattr(theme().colours, name))


def font(scale: float = 1.0, *, bold: bool = False, fixed: bool = False) -> QFont:
    base = QApplication.font()
    chosen = QFont(_fixed_family()) if fixed else QFont(base)
    chosen.setPointSizeF(base.pointSizeF() * scale)
    if bold:
        chosen.setWeight(QFont.Weight.DemiBold)
    return chosen


@cache
def _fixed_family() -> str:
    # Qt's own choice on Windows is Courier New.
    wanted = (name for name in ("Cascadia Mono", "Consolas", "Menlo") if QFontDatabase.hasFamily(name))
    return next(wanted, QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family())


def _palette(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.raised), QColor(colours.page))
    role = QPalette.ColorRole
    for roles, value in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.Base, role.ToolTipBase), colours.raised),
        ((role.AlternateBase,), colours.panel),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Link, role.LinkVisited, role.Accent), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(value))
    return palette
