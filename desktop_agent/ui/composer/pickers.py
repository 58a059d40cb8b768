"""These buttons under the message box choose a chat's folder, mode and model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QMenu, QStyle, QWidget

from desktop_agent.core.model.provider import Model
from desktop_agent.core.protocol.approval import Mode
from desktop_agent.features.local_models.model_files import FILE_PROTOCOL, model_on
from desktop_agent.ui_kit.controls.choosers import choose_folder
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import Button, column, rule
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.wording import folder_name, tooltip

MODES: dict[Mode, tuple[str, str]] = {
    "read-only": (tr("Read only"), tr("changes nothing")),
    "ask": (tr("Ask first"), tr("asks before each change")),
    "auto": (tr("Auto"), tr("asks only if a step is risky or cannot be undone")),
}

_ICON_ALONE = 38
_LONGEST_LABEL = 170
_SHORT_LABEL = 100
_SHORTEST_LABEL = 44


class Picker(Button):
    def __init__(self, symbol: str, name: str) -> None:
        super().__init__("", self.offer, role="quiet", symbol=symbol)
        self._name = name
        self._label = ""
        self.setMinimumWidth(_ICON_ALONE)

    def sizeHint(self) -> QSize:
        """Ask for the width of the whole label, so that shortening it does not change the layout again."""
        label = min(self.fontMetrics().horizontalAdvance(f" {self._label}") + 4, _LONGEST_LABEL)
        return QSize(_ICON_ALONE + label, super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        room = self.width() - _ICON_ALONE - self.fontMetrics().horizontalAdvance(" ")
        fitted = self.fontMetrics().elidedText(self._label, Qt.TextElideMode.ElideRight, room)
        self.set_label(fitted if fitted == self._label or len(fitted) > 3 else "")

    def offer(self) -> None:
        raise NotImplementedError

    def _show(self, label: str, tip: str) -> None:
        if label != self._label:
            self._label = label
            self.updateGeometry()
            self._fit()
        self.setToolTip(tooltip(tip))
        self.setAccessibleName(f"{self._name}: {label}")

    def _pop_up(self, choices: list[tuple[str, bool, Callable[[], object]] | None]) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for choice in choices:
            if choice is None:
                menu.addSeparator()
                continue
            label, chosen, action = choice
            entry = menu.addAction(label.replace("&", "&&"), action)
            if chosen:
                entry.setIcon(icon("check", "text"))
        menu.popup(self._above(menu.sizeHint().height()))

    def _above(self, height: int) -> QPoint:
        corner = self.mapToGlobal(QPoint(0, -height - Space.TIGHT))
        return QPoint(corner.x(), max(corner.y(), self.screen().availableGeometry().top()))


class PickerRow(QWidget):
    """This row lays out the pickers. When room is short, those that matter least lose their labels first."""

    def __init__(self, *pickers: Picker, most_important: tuple[Picker, ...]) -> None:
        super().__init__()
        self._pickers = pickers
        self._by_importance = sorted(pickers, key=lambda picker: picker not in most_important)
        for picker in pickers:
            picker.setParent(self)
        self.setMinimumWidth(_ICON_ALONE * len(pickers))

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), self._pickers[0].sizeHint().height())

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.Resize, kinds.Show, kinds.LayoutRequest, kinds.LayoutDirectionChange):
            self._share_out()
        return super().event(event)

    def _share_out(self) -> None:
        widths = dict.fromkeys(self._pickers, _ICON_ALONE)
        for most in (_ICON_ALONE + _SHORT_LABEL, self.width()):
            for picker in self._by_importance:
                wanted = min(picker.sizeHint().width(), most)
                width = min(wanted, widths[picker] + self.width() - sum(widths.values()))
                if width == wanted or width >= _ICON_ALONE + _SHORTEST_LABEL:
                    widths[picker] = width
        left = 0
        for picker, width in widths.items():
            place = QRect(left, 0, width, self.height())
            picker.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), place))
            left += width


class FolderPicker(Picker):
    chosen = Signal(object)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__("folder", tr("Folder"))
        self._preferences = preferences
        self._folder: Path | None = None

    def show_folder(self, folder: Path | None) -> None:
        self._folder = folder
        self._show(folder_name(folder) if folder else tr("Choose a folder"), str(folder or tr("The folder to work in")))

    def offer(self) -> None:
        recent = [Path(name) for name in self._preferences.current.recent_workspaces]
        if not recent:
            self.browse()
            return
        known = [(str(folder), folder == self._folder, partial(self.chosen.emit, folder)) for folder in recent]
        self._pop_up([*known, None, (tr("Choose a folder…"), False, self.browse)])

    def browse(self) -> None:
        choose_folder(self, tr("Choose the folder to work in"), self.chosen.emit, self._folder)


class FolderAdder(Picker):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__("plus", tr("Add a folder"))
        self.setToolTip(tooltip(tr("Add another folder to work in")))
        self.setAccessibleName(tr("Add a folder"))

    def sizeHint(self) -> QSize:
        return QSize(_ICON_ALONE, super().sizeHint().height())

    def offer(self) -> None:
        choose_folder(self, tr("Add another folder to work in"), self.chosen.emit)


class ModePicker(Picker):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__("shield", tr("Permissions"))
        self._mode: Mode = "ask"

    def show_mode(self, mode: Mode) -> None:
        self._mode = mode
        self._show(MODES[mode][0], ": ".join(MODES[mode]))

    def offer(self) -> None:
        self._pop_up([(": ".join(MODES[mode]), mode == self._mode, partial(self.chosen.emit, mode)) for mode in MODES])


class ModelPicker(Picker):
    chosen = Signal(object)
    manage = Signal()
    run_here = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__("model", tr("Model"))
        self._preferences = preferences
        self._model: Model | None = None

    def show_model(self, model: Model | None) -> None:
        self._model = model
        if model and model.protocol == FILE_PROTOCOL:
            self._show(Path(model.base_url).stem, model.base_url)
        else:
            self._show(
                model.name if model else tr("Choose a model"),
                tr("{model} at {address}", model=model.name, address=model.base_url) if model else "",
            )

    def offer(self) -> None:
        connections = self._preferences.current.connections
        servers = {model_on(c, ""): c.title for c in connections if c.protocol != FILE_PROTOCOL}
        offered = {model_on(c, name): c.title for c in connections for name in c.models}
        if self._model:
            offered = {self._model: offered.get(self._model, self._model.base_url)} | offered
        popup = _ModelPopup(self, offered, servers, self._model)
        popup.chosen.connect(self.chosen)
        popup.manage.connect(self.manage)
        popup.run_here.connect(self.run_here)
        popup.move(self._above(popup.height()))
        popup.show()


class _ModelPopup(QFrame):
    """This pop-up searches the models, since a gateway can list hundreds. It also offers an unlisted name."""

    chosen = Signal(object)
    manage = Signal()
    run_here = Signal()

    def __init__(
        self, parent: QWidget, offered: dict[Model, str], servers: dict[Model, str], current: Model | None
    ) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self._offered, self._servers = offered, servers
        self.search = QLineEdit(placeholderText=tr("Search, or type a model's name"))
        self.search.setAccessibleName(tr("Search models"))
        self.list: RowList[tuple[Model, str]] = RowList(
            tr("Models"), lambda item: Row(item[0].name, item[1], tr("in use") if item[0] == current else "")
        )
        self.run_here_button = Button(tr("Run a model on this computer…"), self.close, role="nav", symbol="model")
        self.run_here_button.clicked.connect(self.run_here)
        manage = Button(tr("Manage connections…"), self.close, role="nav", symbol="settings")
        manage.clicked.connect(self.manage)
        self.setLayout(
            column(
                self.search,
                (self.list, 1),
                rule(),
                self.run_here_button,
                manage,
                spacing=Space.TIGHT,
                margins=(6, 6, 6, 6),
            )
        )
        self.resize(340, min(150 + 52 * max(len(offered), 2), 440))
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._choose)
        self.search.installEventFilter(self)
        self.list.clicked.connect(self._choose)
        self._filter("")
        self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        arrow = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        return arrow and event.type() == QEvent.Type.KeyPress and QApplication.sendEvent(self.list, event)

    def _filter(self, text: str) -> None:
        name, words = text.strip(), text.lower().split()
        found = [
            (m, title) for m, title in self._offered.items() if all(w in f"{m.name} {title}".lower() for w in words)
        ]
        if name and all(model.name != name for model, _ in found):
            found += [
                (replace(server, name=name), tr("Try this name on {server}", server=title))
                for server, title in self._servers.items()
            ]
        self.list.show_items(found)
        self.list.choose_first()

    def _choose(self) -> None:
        if item := self.list.chosen:
            self.close()
            self.chosen.emit(item[0])
