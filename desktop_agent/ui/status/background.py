"""This panel shows the commands that were left running on purpose, from every chat."""

from PySide6.QtWidgets import QFrame

from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, CodeView, Label, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.workspace.commands.background import BackgroundCommand
from desktop_agent.workspace.commands.shell import Shell


class Background(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.list: RowList[BackgroundCommand] = RowList(tr("Background commands"), _describe)
        self.output = CodeView(tr("Output of the background command"))
        self.output.setFixedHeight(120)
        self.stop_button = Button(tr("Stop"), self._stop, role="quiet", symbol="stop")
        heading = row(
            Label(tr("In the background"), bold=True, wrap=False),
            STRETCH,
            self.stop_button,
            margins=(Space.NEAR, 0) * 2,
        )
        inside = column(
            heading,
            self.list,
            row(self.output, margins=(Space.TIGHT, 0) * 2),
            spacing=Space.TIGHT,
            margins=(Space.NEAR,) * 4,
        )
        self.setLayout(column(rule(), inside, spacing=0))
        self.list.selectionModel().selectionChanged.connect(self._show_chosen)
        self.hide()

    def refresh(self) -> bool:
        """Show the commands as they are now, and return True if one has just started."""
        commands = list(self._shell.background)
        started = bool(commands) and commands[-1] not in self.list.items
        if commands != self.list.items:
            self.list.show_items(commands)
            self.list.fit_to_rows(3)
            self.list.choose(lambda command: command is commands[-1])
        self.list.viewport().update()
        self._show_chosen()
        self.setVisible(bool(commands))
        return started

    def _show_chosen(self) -> None:
        command = self.list.chosen
        self.stop_button.setEnabled(bool(command and command.running))
        self.output.show_tail(command.output() if command else "")

    def _stop(self) -> None:
        if command := self.list.chosen:
            spawn(command.stop())


def _describe(command: BackgroundCommand) -> Row:
    if command.running:
        return Row(command.title, tr("Running"), look=("running", "accent"))
    ended = tr("Ended") if not command.exit_code else tr("Ended with code {code}", code=command.exit_code)
    return Row(command.title, ended, look=("stop", "muted"))
