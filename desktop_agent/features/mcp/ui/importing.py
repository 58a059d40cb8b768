"""This widget shows what the servers of an `mcpServers` file would run, before any of it does."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_agent.features.mcp.config import ServerConfig, names_a_variable
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, CodeView, Label, clear_layout, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import keep_left_to_right, tr

# A variable with one of these in its name is not shown. The others are, since they can change what a program does.
_SECRET_WORDS = ("KEY", "TOKEN", "SECRET", "PASS", "AUTH", "CREDENTIAL", "COOKIE")


class ImportReview(QWidget):
    def __init__(self, accept: Callable[[], object], cancel: Callable[[], object]) -> None:
        super().__init__()
        self.choices: list[tuple[QCheckBox, ServerConfig]] = []
        self._entries = column(spacing=Space.TIGHT)
        self.import_button = Button(tr("Import and start"), accept, role="primary")
        self.cancel_button = Button(tr("Cancel"), cancel)
        note = Label(tr("Programs run as you, without protection. Import only those that you trust."), "muted")
        buttons = row(STRETCH, self.cancel_button, self.import_button)
        self.setLayout(
            column(Label(tr("Servers in this file"), bold=True), note, self._entries, buttons, spacing=Space.APART)
        )

    @property
    def chosen(self) -> list[ServerConfig]:
        return [config for box, config in self.choices if box.isChecked()]

    def offer(self, configs: Sequence[ServerConfig], taken: Collection[str]) -> None:
        clear_layout(self._entries)
        self.choices = []
        for config in configs:
            new = config.name not in taken
            name = config.name.replace("&", "&&")
            if not new:
                name = tr("{name} (you already have one of this name)", name=name)
            elif not config.enabled:
                name = tr("{name} (switched off)", name=name)
            box = QCheckBox(name)
            box.setChecked(new)
            box.setEnabled(new)
            box.toggled.connect(self._count)
            text = _described(config)
            view = CodeView(tr("What {name} runs", name=config.name), text)
            keep_left_to_right(view)
            lines = sum(len(line) // 55 + 1 for line in text.splitlines())
            view.setFixedHeight(min(lines, 20) * view.fontMetrics().lineSpacing() + 26)
            self._entries.addWidget(box)
            self._entries.addWidget(view)
            self.choices.append((box, config))
        self._count()

    def _count(self) -> None:
        self.import_button.setEnabled(bool(self.chosen))


def _described(config: ServerConfig) -> str:
    lines = [config.target, *([tr("in {place}").format(place=config.cwd)] if config.cwd else [])]
    for name, value in config.values.items():
        secret = config.url or any(word in name.upper() for word in _SECRET_WORDS)
        shown = tr("(hidden)") if secret and not names_a_variable(value or "") else value
        lines.append(f"{name}{': ' if config.url else '='}{shown}")
    # Line breaks and invisible characters could hide a part of the command.
    return "\n".join("".join(c if c.isprintable() else ascii(c)[1:-1] for c in line) for line in lines)
