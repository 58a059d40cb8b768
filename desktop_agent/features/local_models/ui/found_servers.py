"""This widget offers the models of servers that already run on this computer."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_agent.config.settings import Connection
from desktop_agent.features.local_models.finding import find_servers, ports_to_try
from desktop_agent.features.local_models.model_files import model_on
from desktop_agent.features.local_models.privacy import privacy_of
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import Label, column
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase

_ROWS_IN_VIEW = 3.5


class FoundServers(QWidget):
    """The widget looks for servers each time that it comes into view, and takes no room while there are none."""

    chosen = Signal(object)

    def __init__(self, preferences: Preferences, gap_below: int) -> None:
        super().__init__()
        self._preferences = preferences
        self.has_looked = False
        self.list: RowList[tuple[Connection, str]] = RowList(tr("Models found on this computer"), _describe)
        self.list.setCursor(Qt.CursorShape.PointingHandCursor)
        self.note = Label(role="muted")
        heading = Label(tr("Found on this computer"), bold=True)
        self._content = QWidget()
        self._content.setLayout(
            column(heading, self.list, self.note, spacing=Space.TIGHT, margins=(0, 0, 0, gap_below))
        )
        self._content.hide()
        self.setLayout(column(self._content))
        self.list.clicked.connect(self._use_chosen)

    def showEvent(self, event: QShowEvent) -> None:
        spawn(self._look())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._use_chosen()
        else:
            super().keyPressEvent(event)

    async def _look(self) -> None:
        servers = await find_servers(ports_to_try())
        self.list.show_items([(server, name) for server in servers for name in server.models])
        self.list.fit_to_rows(_ROWS_IN_VIEW)
        notes = [
            tr("{title} is running, but has no chat model yet.", title=server.title)
            for server in servers
            if not server.models
        ]
        self.note.say(" ".join(notes), "muted")
        self._content.setVisible(bool(servers))
        self.has_looked = True

    def _use_chosen(self) -> None:
        if self.list.currentIndex().isValid():
            spawn(self._use(*self.list.items[self.list.currentIndex().row()]))

    async def _use(self, server: Connection, name: str) -> None:
        saved = next((c for c in self._preferences.current.connections if c.base_url == server.base_url), server)
        connection = replace(saved, models=server.models)
        if problem := await self._preferences.update(lambda settings: settings.using(connection, name)):
            self.note.say(phrase(problem), "danger")
        else:
            self.chosen.emit(model_on(connection, name))


def _describe(item: tuple[Connection, str]) -> Row:
    server, name = item
    if privacy_of(model_on(server, name), server).verdict == "leaves":
        return Row(name, tr("{server}, in its cloud", server=server.title), tr("Use"), look=("globe", "muted"))
    return Row(name, server.title, tr("Use"), look=("model", "success"))
