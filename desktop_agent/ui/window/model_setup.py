"""This module shows the first screen, and starts using a model that was set up there or in the settings."""

from typing import TYPE_CHECKING

from desktop_agent.app.application import App
from desktop_agent.core.model.provider import Model
from desktop_agent.features.local_models.privacy import privacy_of
from desktop_agent.ui_kit.system.tasks import spawn

if TYPE_CHECKING:
    from desktop_agent.ui.settings.dialog import SettingsDialog
    from .main_window import Window
    from .welcome import Welcome


class ModelSetup:
    def __init__(self, app: App, window: "Window") -> None:
        self._app, self._window = app, window
        self.welcome: Welcome | None = None

    def welcome_if_no_model(self) -> None:
        window, chat = self._window, self._window.chats.current
        if not chat.model and not chat.saved and not self.welcome:
            from .welcome import Welcome

            self.welcome = Welcome(self._app, window.preferences)
            self.welcome.form.saved.connect(self._use_model)
            self.welcome.chosen.connect(self._use_model)
            window.screens.setCurrentIndex(window.screens.addWidget(self.welcome))
            self.welcome.setFocus()

    def follow(self, settings: "SettingsDialog") -> None:
        settings.connection_saved.connect(self._use_model)
        settings.local_model_chosen.connect(self._use_local_model)

    def _use_local_model(self, model: Model) -> None:
        window = self._window
        stays = privacy_of(model, window.preferences.current.connection_named(model.connection)).verdict == "stays"
        # A download can outlast the dialog, and the user may be in the middle of another chat by then.
        if window.settings and window.settings.isVisible() and stays:
            window.chats.current.choose(model=model)
        self._use_model(model)

    def _use_model(self, model: Model, notice: str = "") -> None:
        window, chat = self._window, self._window.chats.current
        # A chat under way moves to another provider only through the model picker.
        if not (chat.saved and chat.model) or chat.model.connection == model.connection:
            chat.choose(model=model)
        window.panes.apply_settings()
        if self.welcome and window.screens.currentWidget() is self.welcome:
            self.welcome.local.cancel()
            window.screens.setCurrentWidget(window.panes)
            window.pane.setFocus()
            if notice:
                self._offer_to_store_key(model, notice)

    def _offer_to_store_key(self, model: Model, notice: str) -> None:
        async def store_again() -> None:
            connection = self._window.preferences.current.connection_named(model.connection)
            key = await self._app.keys.get(connection) if connection else None
            if key and (again := await self._app.keys.save(model.connection, key)):
                self._offer_to_store_key(model, again)

        self._window.tell(notice, lambda: spawn(store_again()))
