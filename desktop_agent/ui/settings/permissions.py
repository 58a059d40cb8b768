"""This settings page lists and removes what was allowed for good, and passes variables to commands."""

import os
from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from desktop_agent.config.settings import Rule, Settings
from desktop_agent.ui.composer.pickers import MODES
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.form import ChoiceBox, Form
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, column, row
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.wording import rule_words
from desktop_agent.workspace.commands.environment.variables import withheld_variables


@dataclass(frozen=True)
class _Passed:
    folder: str
    variable: str


# The pair is a folder with its mode.
_Grant = Rule | _Passed | tuple[str, str]


class PermissionsPage(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._note = Label(role="muted")
        self.list: RowList[_Grant] = RowList(tr("Lasting approvals"), _describe)
        self.remove_button = Button(tr("Remove"), lambda: self._remove([self.list.chosen]))
        self.clear_button = Button(tr("Remove all"), lambda: self._remove(list(self.list.items)))
        self.folder = ChoiceBox(tr("No folder has been opened yet"))
        self.variable = ChoiceBox(tr("Choose a variable"))
        self.variable.setAccessibleName(tr("Variable"))
        self.pass_button = Button(tr("Allow"), self._pass)
        self.folder.activated.connect(self._offer_variables)
        self.variable.currentIndexChanged.connect(lambda index: self.pass_button.setEnabled(index >= 0))
        self.pass_button.setEnabled(False)
        form = Form()
        form.add(tr("Folder"), self.folder)
        form.add(tr("Variable"), row((self.variable, 1), self.pass_button))
        about = tr(
            "Some programs read a password or a setting from an environment variable. Commands get only harmless "
            "ones. If the assistant says that one is missing, allow it here. The model may then see its value."
        )
        passing = column(Label(tr("Give commands a variable"), bold=True), Label(about, "muted"), form)
        self.advanced = Disclosure(tr("Advanced"), boxed(passing))
        buttons = row(self.remove_button, self.clear_button, STRETCH)
        self.setLayout(column(self._note, (self.list, 1), buttons, self.advanced))
        preferences.changed.connect(self.refresh)

    def refresh(self) -> None:
        settings = self._preferences.current
        passed = [_Passed(folder, name) for folder, names in settings.passed_variables.items() for name in names]
        self.list.show_items([*settings.folder_modes.items(), *settings.rules, *passed])
        self.list.choose_first()
        some = bool(self.list.items)
        self._note.setText(
            tr("These go ahead without asking. Remove one, and the assistant asks again.")
            if some
            else tr("Nothing is allowed for good. What you choose under “Always allow” in an approval is listed here.")
        )
        self.remove_button.setEnabled(some)
        self.clear_button.setEnabled(some)
        chosen = self.folder.currentText()
        self.folder.clear()
        self.folder.addItems(list(dict.fromkeys((*settings.recent_workspaces, *settings.passed_variables))))
        self.folder.setCurrentIndex(max(self.folder.findText(chosen), 0))
        self._offer_variables()

    def _offer_variables(self) -> None:
        settings, folder = self._preferences.current, self.folder.currentText()
        keys = [connection.key_variable for connection in settings.connections]
        self.variable.clear()
        self.variable.addItems(withheld_variables(keys, settings.passed_variables.get(folder, ())))
        self.variable.setEnabled(bool(folder))

    def _pass(self) -> None:
        chosen, name = self.folder.currentText(), self.variable.currentText()

        def with_it(settings: Settings) -> Settings:
            folder = os.path.realpath(chosen)
            names = tuple(dict.fromkeys((*settings.passed_variables.get(folder, ()), name)))
            return replace(settings, passed_variables=settings.passed_variables | {folder: names})

        self._preferences.change(with_it)

    def _remove(self, grants: list[_Grant | None]) -> None:
        def without(settings: Settings) -> Settings:
            modes = dict(item for item in settings.folder_modes.items() if item not in grants)
            rules = tuple(saved for saved in settings.rules if saved not in grants)
            passed = {
                folder: kept
                for folder, names in settings.passed_variables.items()
                if (kept := tuple(name for name in names if _Passed(folder, name) not in grants))
            }
            return replace(settings, folder_modes=modes, rules=rules, passed_variables=passed)

        self._preferences.change(without)


def _describe(grant: _Grant) -> Row:
    if isinstance(grant, _Passed):
        title = tr("Commands get the variable {name}", name=grant.variable)
        return Row(title, tr("in {place}", place=grant.folder), look=("check", "success"))
    if isinstance(grant, Rule):
        return Row(
            rule_words(grant.kind, (grant.subject,)), tr("in {place}", place=grant.folder), look=("check", "success")
        )
    title = next(": ".join(words) for mode, words in MODES.items() if mode == grant[1])
    return Row(title, tr("in {place}", place=grant[0]), look=("shield", "accent"))
