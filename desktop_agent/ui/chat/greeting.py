"""An empty chat shows this greeting, with first jobs that suit the folder."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, centred, clear_layout, column, row
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.tokens import Icon, Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.wording import folder_name

_KINDS = {
    "code": "py js ts tsx jsx go rs java kt c h cpp cs rb php swift",
    "sheets": "csv tsv xlsx xls ods",
    "pdfs": "pdf",
    "texts": "docx odt md txt pptx eml",
    "pictures": "jpg jpeg png gif webp heic",
}
_KIND_OF = {f".{suffix}": kind for kind, suffixes in _KINDS.items() for suffix in suffixes.split()}
_JOBS = 3
_CLUTTER = 12
_WIDEST = 460
_ROOM_FOR_MARK = 340


def jobs_for(names: list[str]) -> list[tuple[str, str]]:
    """Suggest jobs, each with its icon, for a folder with these files. The commonest kinds of file come first."""
    kinds = {name: kind for name in names if (kind := _KIND_OF.get(PurePosixPath(name).suffix.lower()))}
    first = {kind: name for name, kind in reversed(kinds.items())}
    offers = {
        "code": ("box", tr("Explain how this project is organised and how to run it")),
        "sheets": ("file", tr("Summarise {name} and point out anything odd", name=first.get("sheets"))),
        "pdfs": ("file", tr("Make a table of the PDFs with each one's date and subject")),
        "texts": ("edit", tr("Summarise {name} in five points", name=first.get("texts"))),
        "pictures": ("move", tr("Sort the pictures into folders by month")),
    }
    jobs = [offers[kind] for kind, _ in Counter(kinds.values()).most_common()]
    if sum("/" not in name for name in names) > _CLUTTER and "code" not in first:
        jobs.insert(0, ("folder", tr("Tidy this folder into subfolders by topic")))
    if names:
        jobs += [
            ("folder", tr("Tell me what is in this folder")),
            ("clock", tr("List the files that changed this week")),
        ]
        jobs.append(("copy", tr("Find duplicate files")))
    else:
        jobs += [
            ("file", tr("Make a spreadsheet for a monthly budget")),
            ("edit", tr("Write a one-page project plan as a Word document")),
        ]
    return jobs[:_JOBS]


class Greeting(QWidget):
    suggested = Signal(str)

    def __init__(self, browse: Callable[[], object]) -> None:
        super().__init__()
        self._folder: Path | None = None
        self._mark = QLabel()
        self._mark.setPixmap(icon("app", size=Icon.MARK).pixmap(Icon.MARK, Icon.MARK))
        self._heading = Label(scale=Type.TITLE, bold=True)
        self._line = Label(role="muted")
        for label in (self._mark, self._heading, self._line):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._choose = Button(tr("Choose a folder…"), browse, symbol="folder")
        self.jobs: list[Button] = []
        self._jobs = column()
        words = column(
            self._mark, self._heading, self._line, Space.NEAR, row(STRETCH, self._choose, STRETCH), self._jobs
        )
        page = column(STRETCH, centred(boxed(words, width=_WIDEST)), STRETCH, margins=(Space.PAGE, 0, Space.PAGE, 0))
        page.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(page)
        # It shares its place with the transcript, which must be able to shrink.
        self.setMinimumSize(1, 1)
        self._say()

    def show_folder(self, folder: Path | None) -> None:
        if folder != self._folder:
            self._folder = folder
            self._say()
            self._show_jobs([])
            if folder:
                spawn(self._suggest(folder))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._mark.setVisible(self.height() >= _ROOM_FOR_MARK)

    def _say(self) -> None:
        self._choose.setVisible(self._folder is None)
        if self._folder:
            self._heading.setText(tr("What shall we do in {folder}?", folder=folder_name(self._folder)[:40]))
            self._line.setText(tr("You see every step, can stop at any moment, and can undo what it changes."))
        else:
            self._heading.setText(tr("What shall we work on?"))
            self._line.setText(tr("Choose a folder for the agent to work in, or just ask a question."))

    async def _suggest(self, folder: Path) -> None:
        names = await run_in_thread(partial(_sample, folder))
        if folder == self._folder:
            self._show_jobs(jobs_for(names))

    def _show_jobs(self, jobs: list[tuple[str, str]]) -> None:
        clear_layout(self._jobs)
        self.jobs = []
        for symbol, job in jobs:
            label = self.fontMetrics().elidedText(job, Qt.TextElideMode.ElideMiddle, _WIDEST - 3 * Space.PAGE)
            button = Button(label, partial(self.suggested.emit, job), symbol=symbol)
            button.setAccessibleName(job)
            button.setStyleSheet(f"text-align: left; padding: {Space.NEAR}px {Space.APART}px")
            self._jobs.addWidget(button)
            self.jobs.append(button)


def _sample(folder: Path) -> list[str]:
    from desktop_agent.ui.composer.workspace_files import file_names

    return file_names(folder, depth=3, limit=400)
