"""This widget chooses a persona's tools, by toolset or one by one."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from desktop_agent.features.base import Toolset
from desktop_agent.ui_kit.controls.widgets import Label, boxed, clear_layout, column
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase


def names_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))


class ToolChooser(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.everything = QCheckBox(tr("All tools"))
        # By the name of the tool or toolset.
        self.boxes: dict[str, QCheckBox] = {}
        self.others = QLineEdit(placeholderText=tr("Other tools by name, with commas between"))
        self.others.setAccessibleName(tr("Other tools"))
        self._shown: tuple[str, ...] = ()
        # The built-in tools of each toolset.
        self.toolsets: Mapping[Toolset, tuple[str, ...]] = {}
        self._members: dict[Toolset, tuple[str, ...]] = {}
        self._webhooks: Sequence[str] = ()
        self._toolsets = column(spacing=Space.NEAR)
        hint = Label(tr("Tick a whole toolset, or single tools under it."), "muted")
        choices = boxed(column(hint, self._toolsets, self.others, spacing=Space.NEAR))
        self.setLayout(column(self.everything, choices, margins=(0, Space.TIGHT, 0, 0)))
        self.everything.toggled.connect(choices.setHidden)
        self.everything.setChecked(True)

    def show_tools(self, tools: tuple[str, ...] | None, webhooks: Sequence[str]) -> None:
        self._shown = tools or ()
        # A webhook's name means the webhook, and not a built-in tool or toolset.
        members = {
            toolset: tuple(webhooks if toolset.name == "webhooks" else (name for name in names if name not in webhooks))
            for toolset, names in self.toolsets.items()
        }
        self._webhooks = webhooks
        if members != self._members:
            self._members = members
            self._build()
        for name, box in self.boxes.items():
            box.setChecked(name in ([each.name for each in members] if tools is None else tools))
        self.others.setText(", ".join(name for name in self._shown if name not in self.boxes))
        self.everything.setChecked(tools is None)

    @property
    def chosen(self) -> tuple[str, ...] | None:
        if self.everything.isChecked():
            return None
        ticked = []
        for toolset, members in self._members.items():
            whole = toolset.name not in self._webhooks and self.boxes[toolset.name].isChecked()
            ticked += [toolset.name] if whole else [name for name in members if self.boxes[name].isChecked()]
        names = tuple(dict.fromkeys((*ticked, *names_in(self.others.text()))))
        # The file's own order stays while the choice does.
        return self._shown if set(names) == set(self._shown) else names

    def _build(self) -> None:
        self.boxes = {}
        clear_layout(self._toolsets)
        for toolset, members in self._members.items():
            self._add(toolset, [name for name in members if name != toolset.name or name in self._webhooks])
        # Qt would put new widgets last in the whole dialog's tab order.
        for earlier, later in pairwise((self.everything, *self.boxes.values(), self.others)):
            QWidget.setTabOrder(earlier, later)

    def _add(self, toolset: Toolset, members: Sequence[str]) -> None:
        whole = QCheckBox(phrase(toolset.title))
        whole.setEnabled(toolset.name not in self._webhooks)
        if whole.isEnabled():
            self.boxes[toolset.name] = whole
        grid = QGridLayout()
        grid.setContentsMargins(Space.PAGE, 0, Space.PAGE, 0)
        grid.setVerticalSpacing(Space.TIGHT)
        for number, name in enumerate(members):
            box = self.boxes[name] = QCheckBox(name)
            box.setMinimumWidth(60)
            grid.addWidget(box, number // 2, number % 2)
            grid.setColumnStretch(number % 2, 1)
        singles = boxed(grid)
        self._toolsets.addWidget(boxed(column(whole, singles, spacing=Space.TIGHT)))
        singles.setVisible(bool(members))
        if members:
            whole.toggled.connect(singles.setHidden)
