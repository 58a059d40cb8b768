"""This is the first screen, which shows until there is a model to talk to."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QScrollArea

from desktop_agent.app.application import App
from desktop_agent.features.local_models.ui.chooser import ModelChooser
from desktop_agent.features.local_models.ui.found_servers import FoundServers
from desktop_agent.ui.settings.connection_form import ConnectionForm
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, centred, column, row
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.tokens import Icon, Space, Type
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr

_RUN_HERE = tr("Run a model on this computer")
_CARD_MARGINS = (Space.PAGE, Space.GROUP) * 2


class Welcome(QScrollArea):
    # A model on this computer. The form has a signal of its own.
    chosen = Signal(object)

    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__(widgetResizable=True)
        mark = QLabel()
        mark.setPixmap(icon("app", size=2 * Icon.MEDIUM).pixmap(2 * Icon.MEDIUM))
        heading = row(
            STRETCH, mark, Label(tr("Welcome to Desktop Agent"), scale=Type.TITLE, bold=True, wrap=False), STRETCH
        )
        self.found = FoundServers(preferences, gap_below=Space.APART)
        self.run_here_button = Button(_RUN_HERE, lambda: self._show_local(True), role="primary", symbol="model")
        promise = Label(tr("No key and no account. Your chats stay here."), "muted", scale=Type.CAPTION)
        promise.setAlignment(Qt.AlignmentFlag.AlignCenter)
        here = column(self.found, self.run_here_button, Space.NEAR, promise, spacing=0, margins=_CARD_MARGINS)

        self.form = ConnectionForm(app, preferences, tr("Start"))
        keys = Label(tr("Keys go to your system's keyring, never into a file."), "muted", scale=Type.CAPTION)
        elsewhere = column(Label(tr("Or connect a provider"), bold=True), self.form, keys, margins=_CARD_MARGINS)
        self._choices = boxed(column(boxed(here, "card"), boxed(elsewhere, "card"), spacing=Space.APART))

        self.local = ModelChooser(app.models.model_store, preferences)
        self.back_button = Button(tr("Back"), lambda: self._show_local(False), role="quiet")
        title = row((Label(_RUN_HERE, bold=True), 1), self.back_button)
        self._local_card = boxed(column(title, self.local, margins=_CARD_MARGINS), "card")
        self._local_card.hide()

        content = boxed(column(heading, Space.NEAR, self._choices, self._local_card), width=540)
        self.setWidget(boxed(column(STRETCH, centred(content), STRETCH, margins=(Space.PAGE, Space.APART) * 2)))
        self.setFocusProxy(self.run_here_button)
        self.found.chosen.connect(self.chosen)
        self.local.chosen.connect(self.chosen)

    def _show_local(self, shown: bool) -> None:
        if not shown:
            self.local.cancel()
        self._choices.setVisible(not shown)
        self._local_card.setVisible(shown)
        (self.local if shown else self.run_here_button).setFocus()
