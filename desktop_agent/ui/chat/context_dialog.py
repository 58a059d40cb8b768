"""In this dialog, the user reads and corrects the summary of a long chat, or compacts the chat now."""

from PySide6.QtWidgets import QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.budget import FULL
from desktop_agent.core.protocol.events import Compacted
from desktop_agent.core.session import Session
from desktop_agent.ui.composer.meter import fullness
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS, Dialog, TextBox
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, choose_wrap_mode, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .chat import Chat


class ContextDialog(Dialog):
    def __init__(self, parent: QWidget, chat: Chat, session: Session) -> None:
        super().__init__(parent, tr("Length of this chat"))
        self._chat, self._session = chat, session
        self._shown: Compacted | None = None
        self.heading = Label(scale=Type.SUBHEADING, bold=True)
        percent = round(FULL * 100)
        how = tr(
            "At {percent}%, the model sums up the earlier part of the chat and goes on from the summary. The chat "
            "itself loses nothing, and the model can look things up in it.",
            percent=percent,
        )
        self.summary = TextBox(tr("Nothing has been summed up yet."))
        self.summary.setAccessibleName(tr("Summary"))
        self._carried, self.outcome = Label(role="muted"), Label()
        self.compact_button = Button(tr("Sum up now"), self._compact)
        self.save_button = Button(tr("Save the correction"), self._save, role="primary")
        buttons = row(self.compact_button, STRETCH, Button(tr("Close"), self.close), self.save_button)
        self.counts = Label(role="muted")
        details = Disclosure(tr("Technical details"), self.counts)
        parts = (self.heading, Label(how, "muted"), (self.summary, 1), self._carried, details, self.outcome, buttons)
        self.setLayout(column(*parts, spacing=Space.NEAR, margins=DIALOG_MARGINS))
        self.resize(min(680, parent.window().width() - 40), min(540, parent.window().height() - 40))
        self.summary.textChanged.connect(self._show_state)
        chat.changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        state, chat = self._session.state, self._chat
        compacted = state.context.compacted
        if compacted is not self._shown:
            self._shown = compacted
            choose_wrap_mode(self.summary, compacted.summary if compacted else "")
            self.summary.setPlainText(compacted.summary if compacted else "")
        self.heading.setText(fullness(state.context.tokens, state.window))
        self.counts.setText(
            tr("About {used} of {window} tokens in use", used=f"{state.context.tokens:,}", window=f"{state.window:,}")
        )
        carried = len(compacted.instructions) if compacted else 0
        self._carried.say(
            trn(
                "The model also keeps {n} message of yours word for word.",
                "The model also keeps {n} messages of yours word for word.",
                carried,
            )
            if carried
            else ""
        )
        free = not chat.running and not state.turn
        edited = bool(compacted and self.summary.toPlainText().strip() != compacted.summary)
        self.summary.setReadOnly(not compacted)
        self.compact_button.setEnabled(free and not edited)
        self.save_button.setEnabled(free and edited)
        waiting = tr("Changes have to wait until the job has ended.") if state.turn else phrase(chat.doing)
        self.outcome.say(phrase(chat.obstacle) if free else waiting, "warning" if free else "muted")

    def _compact(self) -> None:
        async def compact(session: Session) -> None:
            if not await session.compact():
                raise SessionError(tr("Nothing was summed up."))

        self._chat.start_operation(compact)

    def _save(self) -> None:
        try:
            self._session.correct_summary(self.summary.toPlainText())
        except SessionError as error:
            self.outcome.say(phrase(str(error)), "danger")
        else:
            self.outcome.say(tr("Saved. The model gets it with the next message."), "success")
