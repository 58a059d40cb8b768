"""This settings page shows the knowledge base's folders, how indexing stands, and a search to try."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_agent.core.base.wording import printable
from desktop_agent.features.knowledge.index.passages import from_best_match
from desktop_agent.features.knowledge.knowledge_base import LONGEST_QUERY, KnowledgeBase
from desktop_agent.features.knowledge.meaning.pack import MEANING, is_supported
from desktop_agent.features.knowledge.records import Folder, KnowledgeError, Overview, Passage, Problem
from desktop_agent.ui_kit.controls.choosers import choose_folder
from desktop_agent.ui_kit.controls.pack_row import PackRow
from desktop_agent.ui_kit.controls.progress_bar import ProgressBar
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.opening import open_file, show_in_folder
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import breakable, folder_name

_ABOUT = tr(
    "The assistant searches the documents in these folders, and names its sources. The index stays on this computer: "
    "the model is sent only the passages that a search finds."
)
_PATIENCE = 1
_ROWS_IN_VIEW = 4.5


class KnowledgePage(QWidget):
    def __init__(self, base: KnowledgeBase, preferences: Preferences) -> None:
        super().__init__()
        self._base, self._preferences = base, preferences
        self._overview = Overview()
        self._loading: asyncio.Task[None] | None = None
        self._outdated = False
        self._searching: asyncio.Task[None] | None = None
        self._query = ""
        self.add_button = Button(tr("Add folder…"), self._choose, symbol="plus")
        self.remove_button = Button(tr("Remove"), self._remove, tip=tr("The folder and its files stay as they are"))
        self.update_button = Button(
            tr("Update"), lambda: self._base.update(retry=True), tip=tr("Read new and changed files")
        )
        self.stop_button = Button(tr("Stop"), self._base.stop, tip=tr("What is indexed so far is kept"))
        self.refusal = Label(role="danger")
        self.refusal.hide()
        self.folders: RowList[Folder] = RowList(tr("Folders in the knowledge base"), _describe_folder)
        self.status = Label(role="muted")
        self.progress = ProgressBar(tr("Indexing"))
        self.problems_heading = Label(bold=True)
        self.problems: RowList[Problem] = RowList(tr("Files that were not read in full"), _describe_problem)
        self.problems.activated.connect(lambda at: spawn(show_in_folder(self.problems.items[at.row()].path)))
        self.query = QLineEdit(placeholderText=tr("Try a search"), maxLength=LONGEST_QUERY)
        self.query.setAccessibleName(tr("Try a search"))
        self.query.returnPressed.connect(self._search)
        self.search_button = Button(tr("Search"), self._search)
        self.found = Label(role="muted")
        self.results: RowList[Passage] = RowList(tr("Passages found"), self._describe_passage)
        self.results.activated.connect(lambda at: spawn(open_file(self.results.items[at.row()].path)))
        self._search_area = boxed(
            column(rule(), Space.TIGHT, row((self.query, 1), self.search_button), self.found, self.results)
        )
        self.meaning = PackRow(base.packs, MEANING)
        unsupported = Label(tr("Search by meaning is not available on this kind of computer."), "muted")
        self.setLayout(
            column(
                Label(_ABOUT, "muted"),
                row(self.add_button, self.remove_button, STRETCH, self.update_button, self.stop_button),
                self.refusal,
                self.folders,
                self.progress,
                self.status,
                self._search_area,
                self.problems_heading,
                self.problems,
                rule(),
                self.meaning if is_supported() else unsupported,
                STRETCH,
            )
        )
        self._show_results([], "")
        self._show_overview()
        self._base.listeners.append(self._follow)

    def refresh(self) -> None:
        self.refusal.say("")
        self._reload()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._base.refresh()
        self._follow()

    def _remove(self) -> None:
        if folder := self.folders.chosen:
            self._show_results([], "")
            spawn(self._change(self._base.remove, folder.path))

    async def _change(self, change: Callable[[Path], Awaitable[Path]], folder: Path) -> None:
        try:
            await change(folder)
        except KnowledgeError as error:
            self.refusal.say(breakable(phrase(str(error))))
            return
        self._preferences.changed.emit()
        self.refresh()

    def _choose(self) -> None:
        choose_folder(self, tr("Add a folder of documents"), lambda folder: spawn(self._change(self._base.add, folder)))

    def _follow(self) -> None:
        if self.isVisible():
            self._show_activity()
            self._reload()

    def _reload(self) -> None:
        self._outdated = True
        if not self._loading or self._loading.done():
            self._loading = spawn(self._load())

    async def _load(self) -> None:
        while self._outdated:
            self._outdated = False
            try:
                self._overview = await self._base.overview()
            except KnowledgeError:  # The update meets the same fault, and mends or reports it.
                self._overview = Overview(tuple(map(Folder, await self._base.folders())))
            self._show_overview()

    def _show_overview(self) -> None:
        overview, earlier = self._overview, self.folders.chosen
        _fill(self.folders, list(overview.folders))
        if earlier:
            self.folders.choose(lambda folder: folder.path == earlier.path)
        if not self.folders.chosen:
            self.folders.choose_first()
        _fill(self.problems, list(overview.problems))
        heading = trn("{n} file not read in full", "{n} files not read in full", overview.problem_count)
        if overview.problem_count > len(overview.problems):
            heading = " ".join((heading, tr("(the first {count})", count=f"{len(overview.problems):,}")))
        self.problems_heading.say(heading if overview.problems else "")
        self._search_area.setVisible(bool(overview.folders))
        self.remove_button.setEnabled(bool(overview.folders))
        self._show_activity()

    def _show_activity(self) -> None:
        activity, has_folders = self._base.activity, bool(self._overview.folders)
        busy = activity.busy and has_folders
        self.stop_button.setVisible(busy)
        self.update_button.setVisible(not busy)
        self.update_button.setEnabled(has_folders)
        self.progress.setVisible(busy and activity.total > 0)
        self.progress.setMaximum(max(activity.total, 1))
        self.progress.setValue(activity.done)
        if not has_folders and not activity.failure:
            self.status.say(tr("No folder has been added yet."), "muted")
        else:
            sentence = phrase(activity.sentence) or trn(
                "Up to date, with {n} document.", "Up to date, with {n} documents.", self._overview.documents
            )
            role = {"failed": "danger", "stopped": "warning"}.get(activity.phase, "muted")
            self.status.say(breakable(sentence), role)

    def _search(self) -> None:
        async def search(query: str) -> None:
            try:
                passages = await self._base.search(query, patience=_PATIENCE)
            except KnowledgeError as error:
                self._show_results([], breakable(phrase(str(error))))
                return
            self._query = query
            found = (
                trn("{n} passage, best first.", "{n} passages, best first.", len(passages))
                if passages
                else tr("Nothing matches.")
            )
            unfinished = [tr("Not every file is indexed yet.")] if self._base.activity.sentence else []
            self._show_results(passages, " ".join((found, *unfinished)))

        if self._searching:
            self._searching.cancel()
        if query := self.query.text().strip():
            self._searching = spawn(search(query))
        else:
            self._show_results([], "")

    def _show_results(self, passages: list[Passage], sentence: str) -> None:
        _fill(self.results, passages)
        self.results.viewport().update()
        self.found.say(sentence)

    def _describe_passage(self, passage: Passage) -> Row:
        # Isolated, so that Hebrew and Arabic run from the right.
        text = f"\N{FIRST STRONG ISOLATE}{from_best_match(passage.text, self._query)}"
        notes = [phrase(printable(passage.location))] if passage.location else []
        notes += [tr("similar meaning")] * passage.by_meaning + [tr("recognised text")] * passage.recognised
        return Row(printable(passage.path.name), text, " · ".join(notes))


def _fill(rows: RowList[Any], items: list[Any]) -> None:
    if items != rows.items:
        rows.show_items(items)
    rows.fit_to_rows(_ROWS_IN_VIEW)


def _describe_folder(folder: Folder) -> Row:
    look = ("folder", "muted") if folder.available else ("alert", "warning")
    return Row(printable(folder_name(folder.path)), printable(str(folder.path)), phrase(folder.contents), look)


def _describe_problem(problem: Problem) -> Row:
    folder = printable(folder_name(problem.path.parent))[:30]
    return Row(printable(folder_name(problem.path)), phrase(problem.cause), folder, ("alert", "warning"))
