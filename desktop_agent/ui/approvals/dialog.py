from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from desktop_agent.core.protocol.approval import PLACED_KINDS, Scope
from desktop_agent.core.protocol.events import ApprovalAsked
from desktop_agent.core.protocol.previews import Script
from desktop_agent.ui.preview.views import preview_view, revealed
from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS, Dialog
from desktop_agent.ui_kit.controls.widgets import COLUMN, STRETCH, Banner, Button, Fact, Label, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import isolated, tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import kind_words, rule_words, tooltip

# A click or key that was meant for whatever was there before must not land on Allow.
ARMING_MS = 400
_LONGEST_RULE = 80


class ApprovalDialog(Dialog):
    """The dialog is not modal, so the user can read, switch chats or send a message. Closing it answers nothing."""

    # Whether it is allowed, for how long, and the reason if it is not.
    answered = Signal(bool, str, str)

    def __init__(self, parent: QWidget, approval: ApprovalAsked, waiting: int) -> None:
        super().__init__(parent, tr("Approval needed"))
        asks = tr("A sub-agent asks to") if approval.parent else tr("The agent asks to")
        heading = Label("  ·  ".join((asks, tr("1 of {waiting}", waiting=waiting))) if waiting > 1 else asks, "muted")
        self.title = Label(_title(approval), scale=Type.HEADING, bold=True)
        purpose = approval.preview.purpose if isinstance(approval.preview, Script) else ""
        self.purpose = Label(tr("In the agent's own words: “{purpose}”", purpose=isolated(revealed(purpose))))
        warnings = "\n".join(phrase(revealed(warning)) for warning in (*approval.concerns, *approval.gaps))
        self.warnings = Banner(warnings, "warning")
        self.preview = preview_view(approval.preview, approval.arguments)
        self.undo = Fact(
            phrase(approval.undo_promise), "undo", "warning" if approval.effect == "network" else "success"
        )
        self.reason = QLineEdit(placeholderText=tr("Reason, if you decline (the agent reads it)"))
        self.reason.setAccessibleName(tr("Reason for declining"))
        self.reason.returnPressed.connect(self._decline)
        self.decline_button = _keyed(Button(tr("Decline"), self._decline), "Alt+D")
        self.allow_button = _keyed(Button(tr("Allow"), partial(self._allow, "once"), role="primary"), "Alt+A")
        action = kind_words(approval.kind)
        for_turn = tr("Until this turn ends, do not ask again to {action}", action=action)
        if approval.kind in PLACED_KINDS:
            for_turn += f" ({', '.join(approval.subjects)})"
        self.turn_button = _keyed(Button(tr("Allow for this turn"), partial(self._allow, "turn")), "Alt+T", for_turn)
        self.always_button = Button(tr("Always"), symbol="down")
        self._offer_lasting(approval)
        self.setLayout(
            column(
                column(heading, self.title, spacing=Space.HAIR),
                self.purpose,
                self.warnings,
                (self.preview, 1),
                self.undo,
                self.reason,
                row(self.always_button, STRETCH, self.decline_button, self.turn_button, self.allow_button),
                spacing=Space.NEAR,
                margins=DIALOG_MARGINS,
            )
        )
        self.purpose.setVisible(bool(purpose))
        self.warnings.setVisible(bool(warnings))
        self.undo.setVisible(bool(approval.undo_promise))
        self.turn_button.setVisible("turn" in approval.scopes)
        self.always_button.setVisible(not self.always_button.menu().isEmpty())
        self._arm(False)
        width = max(min(max(parent.width() - 2 * Space.PAGE, 560), COLUMN), self.minimumSizeHint().width())
        self.resize(width, min(max(self.heightForWidth(width), self.sizeHint().height()), parent.height() - 120))
        # The focus starts on something that does nothing with Enter or Space.
        self.preview.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(ARMING_MS, self, lambda: self._arm(True))

    def _offer_lasting(self, approval: ApprovalAsked) -> None:
        rule = rule_words(approval.kind, approval.subjects)
        if len(approval.subjects) > 1 or len(rule) > _LONGEST_RULE:
            rule = (
                tr("exactly this")
                if len(approval.subjects) == 1
                else tr("each of these {count} by itself", count=len(approval.subjects))
            )
        lasting: dict[Scope, str] = {
            "folder": tr("Always allow in this folder: {rule}", rule=rule),
            "auto": tr("Switch this folder to Auto: ask only about what undo and the sandbox do not cover"),
        }
        menu = QMenu(self)
        for scope, words in lasting.items():
            if scope in approval.scopes:
                choice = menu.addAction(words.replace("&", "&&"), partial(self._allow, scope))
                choice.setToolTip(tooltip("\n".join(approval.subjects)) if scope == "folder" else "")
        menu.setToolTipsVisible(True)
        self.always_button.setMenu(menu)

    def _arm(self, armed: bool) -> None:
        for button in (self.allow_button, self.turn_button, self.always_button):
            button.setEnabled(armed)

    def _allow(self, scope: Scope) -> None:
        self.answered.emit(True, scope, "")

    def _decline(self) -> None:
        self.answered.emit(False, "once", self.reason.text())


def _title(approval: ApprovalAsked) -> str:
    # A command and a purpose are shown whole below, and would only be cut short here.
    if isinstance(approval.preview, Script):
        return tr("Run a Python script") if approval.preview.language == "python" else tr("Run a command")
    return phrase(revealed(approval.title)[:300])


def _keyed(button: Button, keys: str, tip: str = "") -> Button:
    button.setShortcut(QKeySequence(keys))
    button.setToolTip(tooltip(f"{tip} ({keys})" if tip else keys))
    return button
