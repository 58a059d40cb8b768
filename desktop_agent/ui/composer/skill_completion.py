import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextEdit

from desktop_agent.app.application import App
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.features.skills.skill import Skill
from desktop_agent.ui_kit.controls.rows import Row
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .completion import Completion

_TYPING = re.compile(r"\s*(?:/[\w-]+\s+)*/([\w-]*)")
_FURTHEST = 500


class SkillCompletion(Completion[Skill]):
    def __init__(self, app: App, box: QTextEdit, workspace: Callable[[], Path | None]) -> None:
        super().__init__(box, tr("Skills"))
        self._app, self._workspace = app, workspace
        self._skills: tuple[Skill, ...] = ()

    def _describe(self, choice: Skill) -> Row:
        return Row(f"/{choice.name}", choice.description)

    def _typed_before(self, cursor: QTextCursor) -> str | None:
        if cursor.position() > _FURTHEST:
            return None
        cursor.movePosition(QTextCursor.MoveOperation.Start, QTextCursor.MoveMode.KeepAnchor)
        found = _TYPING.fullmatch(cursor.selectedText())
        return found[1] if found else None

    def _look_up(self, typed: str, *, afresh: bool) -> None:
        if afresh:
            spawn(self._load())
        typed = typed.casefold()
        fitting = [skill for skill in self._skills if typed in skill.name]
        self._offer(sorted(fitting, key=lambda skill: not skill.name.startswith(typed)))

    async def _load(self) -> None:
        workspace = self._workspace()
        skills = (await run_in_thread(lambda: self._app.skills.scan(workspace))).skills
        if skills != self._skills:
            self._skills = skills
            if self._typed is not None:
                self._look_up(self._typed, afresh=False)

    def _insert(self, choice: Skill, cursor: QTextCursor) -> None:
        end = cursor.position()
        while re.fullmatch(r"[\w-]", self._box.document().characterAt(end)):
            end += 1
        cursor.setPosition(end + (self._box.document().characterAt(end) == " "), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(f"{choice.name} ")
