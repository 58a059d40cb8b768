"""This settings page lists, switches, adds and explains skills."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_agent.config.settings import Settings
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.base.wording import printable
from desktop_agent.features.skills.library import SkillLibrary
from desktop_agent.features.skills.skill import FILE_NAME, Problem, Scan, Skill, SkillError, Source
from desktop_agent.ui_kit.controls.choosers import choose_file, choose_folder
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, column, row, rule
from desktop_agent.ui_kit.system.activation import ActivationWatcher
from desktop_agent.ui_kit.system.opening import open_file, show_in_folder
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import names_words, phrase
from desktop_agent.ui_kit.text.wording import breakable, folder_name
from desktop_agent.workspace.paths.concerns import some_of
from .form import SkillForm

_SOURCES: dict[Source, str] = {
    "option": tr("Command line"),
    "workspace": tr("This folder"),
    "user": tr("Yours"),
    "added": tr("Added folder"),
    "bundled": tr("Built in"),
}


@dataclass(frozen=True)
class _SkillFolder:
    path: str
    # None for an added folder. For a workspace, the user's answer.
    trusted: bool | None = None


class SkillsPage(QWidget):
    def __init__(self, library: SkillLibrary, preferences: Preferences, workspace: Callable[[], Path | None]) -> None:
        super().__init__()
        self._library, self._preferences, self._workspace = library, preferences, workspace
        self._scan = Scan()
        self._loads = 0
        self._wanted = ""
        self.form: SkillForm | None = None
        self.new_button = Button(tr("New…"), self._write_new, symbol="plus")
        self.install_folder_button = Button(
            tr("Install folder…"), lambda: choose_folder(self, tr("Install skills"), self.install)
        )
        self.install_zip_button = Button(
            tr("Install zip…"),
            lambda: choose_file(self, tr("Install skills"), tr("Packed skills (*.zip *.skill)"), self.install),
        )
        self.outcome = Label()
        self.outcome.hide()
        self.list: RowList[Skill | Problem] = RowList(tr("Skills"), self._describe)
        self.list.setMinimumHeight(150)
        self.list.selectionModel().selectionChanged.connect(self._show_chosen)
        self.detail = Label(role="muted")
        self.enabled = QCheckBox(tr("Use this skill"))
        self.enabled.clicked.connect(self._switch)
        self.open_button = Button(tr("Open"), self._open, tip=tr("Open its instructions in your editor"))
        self.show_button = Button(tr("Show in folder"), self._show_in_folder)
        self.places: RowList[_SkillFolder] = RowList(tr("Other folders of skills"), _describe_place)
        self.add_button = Button(
            tr("Add folder…"), lambda: choose_folder(self, tr("Add a folder of skills"), self.add_folder)
        )
        self.remove_button = Button(
            tr("Remove"), self._remove_place, tip=tr("The folder and its files stay as they are")
        )
        self.setLayout(
            column(
                Label(
                    tr(
                        "A skill is a set of instructions for one kind of job. The assistant picks one when it fits. "
                        "To pick one yourself, type / in a chat."
                    ),
                    "muted",
                ),
                row(self.new_button, self.install_folder_button, self.install_zip_button, STRETCH),
                self.outcome,
                (self.list, 1),
                self.detail,
                row(self.enabled, STRETCH, self.open_button, self.show_button),
                rule(),
                row((Label(tr("Other folders of skills"), bold=True), 1), self.add_button, self.remove_button),
                self.places,
            )
        )
        self._show_chosen()
        preferences.changed.connect(self._refresh_if_shown)
        ActivationWatcher(self).activated.connect(self._refresh_if_shown)

    def refresh(self) -> None:
        self._loads += 1
        self._show_places(self._preferences.current)
        spawn(self._load(self._loads))

    def install(self, source: Path) -> None:
        def copy_in() -> tuple[list[str], list[Problem]]:
            from desktop_agent.features.skills.adding import install

            return install(source, self._library.own_folder)

        async def run() -> None:
            self.outcome.say(tr("Installing…"), "muted")
            try:
                names, left = await run_to_completion(copy_in)
            except SkillError as error:
                self.outcome.say(breakable(phrase(str(error))), "danger")
                return
            lines = [tr("Installed {names}.", names=names_words(some_of(names)))]
            lines += [tr("Left out {problem}", problem=_problem_words(problem)) for problem in left[:3]]
            if len(left) > 3:
                lines.append(tr("{count} more were left out.", count=f"{len(left) - 3:,}"))
            self._added(names[0], breakable("\n".join(lines)), "warning" if left else "success")

        spawn(run())

    def add_folder(self, folder: Path) -> None:
        self._preferences.change(
            lambda now: replace(now, skill_folders=tuple(dict.fromkeys((*now.skill_folders, str(folder)))))
        )

    def _refresh_if_shown(self) -> None:
        if self.window().isVisible():
            self.refresh()

    async def _load(self, number: int) -> None:
        workspace = self._workspace()
        scan = await run_in_thread(lambda: self._library.scan(workspace))
        if number != self._loads or (scan == self._scan and not self._wanted):
            return
        earlier, scrolled = self.list.chosen, self.list.verticalScrollBar().value()
        self._scan, wanted, self._wanted = scan, self._wanted, ""
        self.list.show_items([*scan.failures, *sorted((*scan.skills, *scan.disabled), key=lambda skill: skill.name)])
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        if wanted:
            self.list.choose(lambda item: isinstance(item, Skill) and item.name == wanted)
        elif earlier:
            self.list.choose(lambda item: item.file == earlier.file)
        if not self.list.chosen:
            self.list.choose_first()
        self._show_chosen()

    def _describe(self, item: Skill | Problem) -> Row:
        if isinstance(item, Problem):
            named = item.file.parent if item.file.name.lower() == FILE_NAME.lower() else item.file
            return Row(
                printable(folder_name(named)), phrase(printable(item.reason)), tr("Not loaded"), ("alert", "danger")
            )
        if item in self._scan.disabled:
            return Row(item.name, item.description, tr("Off"), ("circle", "muted"))
        look = ("alert", "warning") if self._warnings(item) else ("check", "success")
        return Row(item.name, item.description, _SOURCES[item.source], look)

    def _warnings(self, skill: Skill) -> list[str]:
        return [warning.reason for warning in self._scan.warnings if warning.file == skill.file]

    def _show_chosen(self) -> None:
        item = self.list.chosen
        self.enabled.setVisible(isinstance(item, Skill))
        self.enabled.setChecked(item in self._scan.skills)
        for button in (self.open_button, self.show_button):
            button.setEnabled(item is not None)
        if isinstance(item, Problem):
            self.detail.say(breakable(_problem_words(item)), "danger")
        elif item and (warnings := self._warnings(item)):
            self.detail.say(breakable(phrase(printable(" ".join(warnings)))), "warning")
        else:
            text = item.description if item else ""
            self.detail.say(breakable(text if len(text) <= 300 else f"{text[:300]}…"), "muted")

    def _switch(self, on: bool) -> None:
        if isinstance(skill := self.list.chosen, Skill):

            def change(now: Settings) -> Settings:
                others = tuple(name for name in now.disabled_skills if name != skill.name)
                return replace(now, disabled_skills=others if on else (*others, skill.name))

            self._preferences.change(change)

    def _open(self) -> None:
        if item := self.list.chosen:
            spawn(open_file(item.file))

    def _show_in_folder(self) -> None:
        if item := self.list.chosen:
            spawn(show_in_folder(item.file))

    def _write_new(self) -> None:
        # Kept until it has made a skill, so that a stray Esc loses nothing.
        if not self.form:
            self.form = SkillForm(self, self._library.own_folder)
            self.form.created.connect(self._created)
        self.form.open()

    def _created(self, name: str) -> None:
        if self.form:
            self.form.deleteLater()
        self.form = None
        self._added(name, tr("Created. To try it, type /{name} in a chat.", name=name), "success")

    def _added(self, name: str, message: str, role: str) -> None:
        self._wanted = name
        self.outcome.say(message, role)
        self.refresh()

    def _show_places(self, settings: Settings) -> None:
        places = [
            *map(_SkillFolder, settings.skill_folders),
            *(_SkillFolder(*each) for each in settings.trusted_workspaces.items()),
        ]
        if places != self.places.items:
            self.places.show_items(places)
            self.places.choose_first()
        self.places.fit_to_rows(2)
        self.remove_button.setEnabled(bool(places))

    def _remove_place(self) -> None:
        if not (place := self.places.chosen):
            return

        def without(now: Settings) -> Settings:
            if place.trusted is None:
                return replace(now, skill_folders=tuple(path for path in now.skill_folders if path != place.path))
            answers = {path: answer for path, answer in now.trusted_workspaces.items() if path != place.path}
            return replace(now, trusted_workspaces=answers)

        self._preferences.change(without)


def _problem_words(problem: Problem) -> str:
    return str(problem).replace(problem.reason, phrase(problem.reason))


def _describe_place(place: _SkillFolder) -> Row:
    remark, look = {
        None: (tr("Added"), ("folder", "muted")),
        True: (tr("Trusted folder"), ("shield", "accent")),
        False: (tr("Ignored folder"), ("skip", "muted")),
    }[place.trusted]
    return Row(printable(folder_name(place.path)), printable(place.path), remark, look)
