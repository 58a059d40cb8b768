import shlex
import sys
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.features.mcp.config import ServerConfig
from desktop_agent.features.mcp.connection.server import Server
from desktop_agent.ui_kit.controls.form import Form, TextBox
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import tr

# Stands for a value that stays in the keyring.
KEPT = "••••••"


class ServerForm(QWidget):
    def __init__(self, save: Callable[[], object], cancel: Callable[[], object]) -> None:
        super().__init__()
        self.editing: Server | None = None
        self._heading = Label(bold=True)
        self.name = QLineEdit(placeholderText="time", maxLength=100)
        self.kind = QComboBox()
        self.kind.addItems([tr("A program on this computer"), tr("A web address")])
        self.command = QLineEdit(placeholderText="uvx mcp-server-time")
        self.address = QLineEdit(placeholderText="https://example.com/mcp")
        self.values = TextBox()
        self.values.setFixedHeight(4 * self.fontMetrics().lineSpacing() + Space.PAGE)
        self._values_label, self._note = Label(wrap=False), Label(role="muted")
        self._values_label.setBuddy(self.values)
        self.save_button = Button(tr("Save and start"), save, role="primary")
        self.cancel_button = Button(tr("Cancel"), cancel)
        self._form = Form()
        self._form.add(tr("Name"), self.name)
        self._form.add(tr("Kind"), self.kind)
        self._form.add(tr("Command"), self.command)
        self._form.add(tr("Address"), self.address)
        self._form.addRow(self._values_label, self.values)
        buttons = row(STRETCH, self.cancel_button, self.save_button)
        self.setLayout(column(self._heading, self._form, self._note, buttons, spacing=Space.APART))
        self.kind.currentIndexChanged.connect(self._arrange)
        for field in (self.name, self.command, self.address):
            field.returnPressed.connect(self.save_button.click)

    def edit(self, server: Server | None) -> None:
        """Fill the form from the server, or empty it for a new one if that is None."""
        self.editing = server
        config = server.config if server else ServerConfig(name="")
        self._heading.setText(tr("Edit {name}", name=config.name) if server else tr("New server"))
        self.save_button.set_label(tr("Save and start") if config.enabled else tr("Save"))
        self.name.setText(config.name)
        self.kind.setCurrentIndex(bool(config.url))
        self.command.setText(config.target if config.command else "")
        self.address.setText(config.url)
        sign = ": " if config.url else "="
        lines = (f"{name}{sign}{KEPT if value is None else value}" for name, value in config.values.items())
        self.values.setPlainText("\n".join(lines))
        self._arrange()

    def config(self) -> ServerConfig:
        """Return the configuration that was typed, or raise SessionError if it cannot be read."""
        before = self.editing.config if self.editing else ServerConfig(name="")
        config = replace(before, name=self.name.text().strip(), values=self._values())
        if self.kind.currentIndex():
            url = self.address.text().strip()
            return replace(config, command="", args=(), cwd="", url=url, sse=before.sse and url == before.url)
        if before.command and self.command.text() == before.target:
            return config
        command, *args = _words(self.command.text()) or [""]
        return replace(config, command=command, args=tuple(args), url="", sse=False)

    def _values(self) -> dict[str, str | None]:
        sign = ":" if self.kind.currentIndex() else "="
        values: dict[str, str | None] = {}
        for number, line in enumerate(self.values.toPlainText().splitlines(), 1):
            name, found, value = (part.strip() for part in line.partition(sign))
            if name and found and (value == KEPT or KEPT[0] not in value):
                values[name] = None if value == KEPT else value
            elif line.strip():
                field = self._values_label.text()
                raise SessionError(
                    tr(
                        "Line {number} of {field} needs a name, “{sign}” and a whole value.",
                        number=number,
                        field=field,
                        sign=sign,
                    )
                )
        return values

    def _arrange(self) -> None:
        web = bool(self.kind.currentIndex())
        self._form.setRowVisible(self.command, not web)
        self._form.setRowVisible(self.address, web)
        self._values_label.setText(tr("Headers") if web else tr("Variables"))
        self.values.setAccessibleName(self._values_label.text())
        self.values.setPlaceholderText(
            tr("Optional, one a line: {example}", example="Authorization: Bearer …" if web else "NAME=value")
        )
        self._note.setText(
            tr("Headers are kept in the keyring. If the server wants you to sign in, you can once it is saved.")
            if web
            else tr(
                "The program runs as you, without protection, whenever Desktop Agent does. Variables are kept in the "
                "keyring, so put secrets there and not in the command."
            )
        )


def _words(command: str) -> list[str]:
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape, words.quotes = "", '"'
    try:
        return list(words)
    except ValueError:
        raise SessionError(tr("The command has a quotation mark that is not closed.")) from None
