"""This strip above the composer asks, once, whether to use a workspace's own skills."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QFrame

from desktop_agent.app.application import App
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.controls.widgets import Button, Label, OneLine, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.activation import ActivationWatcher
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import names_words
from desktop_agent.workspace.paths.concerns import some_of


class SkillTrust(QFrame):
    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__()
        self._app, self._preferences = app, preferences
        self._folder: Path | None = None
        # The resolved folder that the question on screen is about.
        self._asked: Path | None = None
        self._answers = preferences.current.trusted_workspaces
        self._looks = 0
        self.question = OneLine()
        self.trust_button = Button(tr("Trust"), lambda: self._answer(True))
        self.ignore_button = Button(tr("Ignore"), lambda: self._answer(False), role="quiet")
        advice = Label(
            tr("Skills are instructions for the assistant. Trust them only if you know where they came from."),
            "muted",
            scale=Type.CAPTION,
        )
        words = column(self.question, advice, spacing=0)
        self.setProperty("role", "strip")
        self.setAccessibleName(tr("The skills of this folder"))
        self.setLayout(
            row(
                (words, 1),
                self.ignore_button,
                self.trust_button,
                margins=(Space.APART, Space.NEAR, Space.NEAR, Space.NEAR),
            )
        )
        self.hide()
        preferences.changed.connect(self._follow_settings)
        ActivationWatcher(self).activated.connect(self._look_again)

    def show_folder(self, workspace: Path | None) -> None:
        if workspace != self._folder:
            self._folder = workspace
            self.hide()
            self._look_again()

    def _follow_settings(self) -> None:
        if self._answers != self._preferences.current.trusted_workspaces:
            self._answers = self._preferences.current.trusted_workspaces
            self._look_again()

    def _look_again(self) -> None:
        self._looks += 1
        if self._folder:
            spawn(self._look(self._folder, self._looks))

    async def _look(self, folder: Path, number: int) -> None:
        real = await run_in_thread(folder.resolve)
        names = [skill.name for skill in await run_in_thread(lambda: self._app.skills.awaiting_trust(real))]
        if number == self._looks:
            self._asked, listed = real, names_words(some_of(names or [""]))
            self.question.setText(
                trn(
                    "This folder has {n} skill: {listed}",
                    "This folder has {n} skills: {listed}",
                    len(names),
                    listed=listed,
                )
            )
            self.setVisible(bool(names))

    def _answer(self, trusted: bool) -> None:
        answer = {str(self._asked): trusted}
        self._preferences.change(lambda now: replace(now, trusted_workspaces=now.trusted_workspaces | answer))
