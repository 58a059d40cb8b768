"""This is the first screen, which shows until there is a model to talk to."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QLabel, QScrollArea

from desktop_agent.app.application import App
from desktop_agent.features.local_models.ui.chooser import ModelChooser
from desktop_agent.features.local_models.ui.found_servers import FoundServers
from desktop_agent.ui.settings.connection_form import ConnectionForm
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, centred, column, row
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.tokens import Icon, Space, Type
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr

_RUN_HERE = tr("Set it up on this computer")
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
        about = Label(
            tr(
                "It does office jobs in your folders: it reads, sorts and writes documents and spreadsheets, "
                "asks before it changes them, and lets you undo it."
            )
        )
        ask = Label(tr("First, choose where its AI model runs. You can change this later."), "muted")
        for label in (about, ask):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.found = FoundServers(preferences, gap_below=Space.APART)
        self.run_here_button = Button(_RUN_HERE, lambda: self._show_local(True), symbol="model")
        promise = tr("Free and private, with no account. It needs a large download, and is usually slower.")
        offer = row((_choice(tr("On this computer"), promise), 1), self.run_here_button, spacing=Space.GROUP)
        here = column(self.found, offer, spacing=0, margins=_CARD_MARGINS)

        self.form = ConnectionForm(app, preferences, tr("Start"))
        terms = tr("Better at hard jobs. It needs an account, and the service sees what the assistant reads.")
        elsewhere = column(
            _choice(tr("With an online AI service"), terms), self.form, spacing=Space.APART, margins=_CARD_MARGINS
        )
        self._choices = boxed(column(boxed(here, "card"), boxed(elsewhere, "card"), spacing=Space.APART))

        self.local = ModelChooser(app.models.model_store, preferences)
        self.back_button = Button(tr("Back"), lambda: self._show_local(False), role="quiet")
        title = row((Label(tr("Choose a model for this computer"), bold=True), 1), self.back_button)
        self._local_card = boxed(column(title, self.local, margins=_CARD_MARGINS), "card")
        self._local_card.hide()

        content = boxed(column(heading, about, ask, Space.TIGHT, self._choices, self._local_card), width=640)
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


def _choice(title: str, terms: str) -> QBoxLayout:
    return column(Label(title, bold=True), Label(terms, "muted"), spacing=Space.HAIR)
