"""Lasting approvals live in the user's settings, so nothing in a workspace can grant one."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.approval import Mode, Rules
from .settings import Rule, Settings
from .settings_store import SettingsError, SettingsStore


class SavedRules(Rules):
    def __init__(self, store: SettingsStore) -> None:
        self._store = store

    def granted(self, folder: Path) -> set[tuple[str, str]]:
        return {(rule.kind, rule.subject) for rule in self._store.load().rules if rule.folder == str(folder)}

    def grant(self, folder: Path, kind: str, subjects: tuple[str, ...]) -> None:
        new = [Rule(str(folder), kind, subject) for subject in subjects]
        self._save(lambda settings: replace(settings, rules=tuple(dict.fromkeys((*settings.rules, *new)))))

    def set_mode(self, folder: Path, mode: Mode) -> None:
        self._save(lambda settings: settings.with_mode(folder, mode))

    def _save(self, change: Callable[[Settings], Settings]) -> None:
        try:
            self._store.update(change)
        except SettingsError as error:
            raise SessionError(f"Your choice will not be remembered. {error}") from error
