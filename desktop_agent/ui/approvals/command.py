"""This module shows a command as its purpose, then what the app guarantees, and only then its code."""

import re

from PySide6.QtWidgets import QFrame, QWidget

from desktop_agent.core.protocol.previews import Script
from desktop_agent.ui.preview.views import ScriptView, revealed
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.widgets import STRETCH, Fact, Label, boxed, column
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import names_words, phrase
from desktop_agent.ui_kit.text.wording import breakable, folder_name

# A waiting approval holds a digest of these sentences, so the facts are read from them.
_CONFINED = re.compile(
    r"In the sandbox: it can change only the workspace(?P<asked> and what it asked for)?, (?:including|except) \.git, "
    r"and (?P<network>can|cannot) use the network\.(?: The workspace includes (?P<others>.+)\.)?"
)
_READ_ONLY = "In the sandbox: it cannot change your files or use the network."


class Purpose(QFrame):
    def __init__(self, purpose: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.words = Label(tr("“{purpose}”", purpose=breakable(revealed(purpose))), scale=Type.READING)
        whose = Label(tr("In the assistant's own words"), "muted", scale=Type.CAPTION)
        self.setLayout(column(whose, self.words, spacing=Space.HAIR, margins=(Space.APART, Space.NEAR) * 2))


class CommandView(QWidget):
    def __init__(self, script: Script, *, can_undo: bool) -> None:
        super().__init__()
        facts = [Fact(breakable(words), symbol, "success") for words, symbol in _guarantees(script, can_undo)]
        heading = [Label(tr("What Desktop Agent guarantees"), bold=True)] if facts else []
        place = Label(tr("Runs in {folder}", folder=breakable(revealed(script.folder))), "muted", scale=Type.CAPTION)
        code = boxed(column((ScriptView(script), 1), place, spacing=Space.TIGHT))
        self.code = Disclosure(tr("The code"), code, shown=not (script.purpose and script.sandboxed))
        self.setLayout(column(*heading, *facts, (self.code, 1000), STRETCH, margins=(0, Space.TIGHT, 0, 0)))
        self.setFocusProxy(self.code.button)


def _guarantees(script: Script, can_undo: bool) -> list[tuple[str, str]]:
    """List what holds whatever the code does, each with its icon."""
    offline = (tr("It cannot use the internet."), "globe")
    if not script.sandboxed:
        return []
    if script.confinement == _READ_ONLY:
        return [(tr("It cannot change your files."), "shield"), offline]
    if not (confined := _CONFINED.fullmatch(script.confinement)):
        return [(phrase(revealed(script.confinement)), "shield")]
    folder = revealed(folder_name(script.folder))
    if confined["others"]:
        others = names_words(revealed(confined["others"]))
        folders = tr("the folders “{folder}” and {others}", folder=folder, others=others)
    else:
        folders = tr("the folder “{folder}”", folder=folder)
    if confined["asked"]:
        reach = tr("It can change files only in {folders}, and in the places named above.", folders=folders)
    else:
        reach = tr("It can change files only in {folders}.", folders=folders)
    undo = (tr("You can undo what it changes in {folders}.", folders=folders), "undo")
    return [(reach, "folder"), *[offline] * (confined["network"] == "cannot"), *[undo] * can_undo]
