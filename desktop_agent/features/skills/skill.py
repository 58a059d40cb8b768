import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.wording import printable

FILE_NAME = "SKILL.md"
DESCRIPTION_LIMIT = 1024
STANDARD_NAME = re.compile(r"(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*")

# Where names collide, the earlier source wins.
Source = Literal["option", "workspace", "user", "added", "bundled"]


class SkillError(SessionError):
    """This error's message is for the user."""


@dataclass(frozen=True)
class Skill:
    name: str
    # This is on one line, and never shortened.
    description: str
    # This is the SKILL.md, in its resolved folder.
    file: Path
    source: Source
    # Its author wants it used only when the user names it.
    manual: bool = False

    @property
    def folder(self) -> Path:
        return self.file.parent


@dataclass(frozen=True)
class Problem:
    file: Path
    reason: str

    def __str__(self) -> str:
        return printable(f"{self.file}: {self.reason}")


@dataclass(frozen=True)
class Scan:
    # Both are sorted by name.
    skills: tuple[Skill, ...] = ()
    disabled: tuple[Skill, ...] = ()
    # A failure did not load. A warning is about a skill that loaded in spite of a fault.
    failures: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()

    def named(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if skill.name.casefold() == name.casefold()), None)
