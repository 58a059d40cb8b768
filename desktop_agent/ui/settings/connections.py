"""This settings page lists, adds, edits and removes connections."""

from PySide6.QtWidgets import QWidget

from desktop_agent.app.application import App
from desktop_agent.config.settings import Connection
from desktop_agent.features.local_models.model_files import FILE_PROTOCOL
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from .connection_form import ConnectionForm


class ConnectionsPage(QWidget):
    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__()
        self._app, self._preferences = app, preferences
        self.list: RowList[Connection] = RowList(tr("Connections"), self._describe)
        self.form = ConnectionForm(app, preferences, tr("Save"))
        self.add_button = Button(tr("Add a connection"), self.list.clearSelection, symbol="plus")
        self.remove_button = Button(tr("Remove"), lambda: spawn(self._remove()))
        actions = row(self.add_button, self.remove_button, STRETCH)
        self.setLayout(column(self.list, actions, rule(), self.form, STRETCH, spacing=Space.APART))
        self.list.selectionModel().selectionChanged.connect(self._edit_chosen)
        self.form.saved.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        settings = self._preferences.current
        self.list.show_items([known for known in settings.connections if known.protocol != FILE_PROTOCOL])
        self.list.fit_to_rows(3)
        self.list.choose(lambda connection: connection.id == settings.connection)
        self._edit_chosen()

    def _describe(self, connection: Connection) -> Row:
        settings = self._preferences.current
        return Row(
            connection.title, connection.base_url, settings.model if connection.id == settings.connection else ""
        )

    def _edit_chosen(self) -> None:
        self.remove_button.setEnabled(self.list.chosen is not None)
        self.form.edit(self.list.chosen)

    async def _remove(self) -> None:
        if connection := self.list.chosen:
            self._app.models.forget_clients()
            problem = await self._preferences.update(lambda settings: settings.without(connection.id))
            if not problem:
                self.refresh()
                problem = await self._app.keys.forget(connection.id) if connection.has_key else ""
            self.form.outcome.say(
                phrase(problem) or tr("Removed {title}.", title=connection.title), "warning" if problem else "muted"
            )
