"""An empty chat shows this greeting, with first jobs that suit the folder."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, centred, clear_layout, column, row
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.tokens import Icon, Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.wording import folder_name, tooltip

_KINDS = {
    "code": "py js ts tsx jsx go rs java kt c h cpp cs rb php swift",
    "sheets": "csv tsv xlsx xls ods",
    "pdfs": "pdf",
    "word": "docx",
    "decks": "pptx odp",
    "texts": "odt md txt eml",
    "pictures": "jpg jpeg png gif webp heic",
}
_KIND_OF = {f".{suffix}": kind for kind, suffixes in _KINDS.items() for suffix in suffixes.split()}
_SAMPLE_FILES = {"Sample budget.xlsx", "Sample contract.docx", "Sample customers.xlsx", "Sample letter template.docx"}
_JOBS = 3
_CLUTTER = 12
_WIDEST = 520
_ROOM_FOR_MARK = 440


def jobs_for(names: list[str]) -> list[tuple[str, str]]:
    """Suggest jobs, each with its icon, for a folder with these files. The commonest kinds of file come first."""
    if _SAMPLE_FILES.issubset(names):
        return [
            ("sheet", tr("Put the receipts into a spreadsheet with a total and a chart")),
            ("sheet", tr("Raise the rent in the budget to 1,350 a month")),
            ("copy", tr("Fill in the letter template for each customer")),
            ("edit", tr("Change the contract to 45 days to pay, as a tracked change")),
            ("folder", tr("Sort the loose files into folders by topic")),
        ]
    kinds = {name: kind for name in names if (kind := _KIND_OF.get(PurePosixPath(name).suffix.lower()))}
    counts = Counter(kinds.values())
    # The shortest, so that the button shows all that a click sends.
    named = {kind: name for name, kind in sorted(kinds.items(), key=lambda item: -len(item[0]))}
    offers = {
        "code": ("box", tr("Explain how this project is organised and how to run it")),
        "sheets": ("sheet", tr("Check the figures in {name} and point out anything odd", name=named.get("sheets"))),
        "pdfs": ("sheet", tr("List the PDFs in a spreadsheet, with dates and amounts"))
        if counts["pdfs"] > 1
        else ("file", tr("Summarise {name} in five points", name=named.get("pdfs"))),
        "word": ("edit", tr("Proofread {name} with tracked changes", name=named.get("word"))),
        "decks": ("slides", tr("Write a one-page handout from {name}", name=named.get("decks"))),
        "texts": ("file", tr("Turn {name} into a tidy Word document", name=named.get("texts"))),
        "pictures": ("move", tr("Sort the pictures into folders by month")),
    }
    jobs = [offers[kind] for kind, _ in counts.most_common()]
    if sum("/" not in name for name in names) > _CLUTTER and "code" not in named:
        jobs.insert(0, ("folder", tr("Tidy this folder into subfolders by topic")))
    if "sheets" in named:
        jobs.append(("file", tr("Write a one-page report with a chart from {name}", name=named["sheets"])))
    if names:
        jobs += [("folder", tr("Tell me what is in this folder")), ("copy", tr("Find duplicate files"))]
    else:
        jobs += [
            ("sheet", tr("Make a spreadsheet for a monthly budget")),
            ("edit", tr("Write a one-page project plan as a Word document")),
        ]
    return jobs[:_JOBS]


class _Job(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click on the button that was in this place a moment ago."""


class Greeting(QWidget):
    # The user clicked this job.
    job_chosen = Signal(str)
    # This job is to go into the message box.
    suggested = Signal(str)
    sample_wanted = Signal()

    def __init__(self, browse: Callable[[], object]) -> None:
        super().__init__()
        self._folder: Path | None = None
        self._mark = QLabel()
        self._mark.setPixmap(icon("app", size=Icon.MARK).pixmap(Icon.MARK, Icon.MARK))
        self._heading = Label(scale=Type.TITLE, bold=True)
        self._line = Label(role="muted")
        for label in (self._mark, self._heading, self._line):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.own_button = Button(tr("Choose my own folder"), browse, role="primary", symbol="folder")
        self.sample_button = Button(tr("Try it on a sample folder"), self.sample_wanted.emit, symbol="spark")
        self._choose = boxed(row(STRETCH, boxed(column(self.own_button, self.sample_button)), STRETCH))
        self.jobs: list[Button] = []
        self._jobs = column()
        words = column(self._mark, self._heading, self._line, Space.NEAR, self._choose, self._jobs)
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
            self._line.setText(tr("Click a job to start it, or describe your own below."))
        else:
            self._heading.setText(tr("What shall we work on?"))
            self._line.setText(
                tr("The assistant reads, sorts and writes the documents and spreadsheets in a folder that you choose.")
            )

    async def _suggest(self, folder: Path) -> None:
        names = await run_in_thread(partial(_some_names, folder))
        if folder == self._folder:
            self._show_jobs(jobs_for(names))

    def _show_jobs(self, jobs: list[tuple[str, str]]) -> None:
        clear_layout(self._jobs)
        self.jobs = []
        for symbol, job in jobs:
            label = self.fontMetrics().elidedText(job, Qt.TextElideMode.ElideMiddle, _WIDEST - 3 * Space.PAGE)
            button = _Job(label, partial(self.job_chosen.emit, job), symbol=symbol, tip=tooltip(job))
            button.setAccessibleName(job)
            button.setStyleSheet(f"text-align: left; padding: {Space.NEAR}px {Space.APART}px")
            self._jobs.addWidget(button)
            self.jobs.append(button)


def _some_names(folder: Path) -> list[str]:
    from desktop_agent.ui.composer.workspace_files import file_names

    return file_names(folder, depth=3, limit=400)
