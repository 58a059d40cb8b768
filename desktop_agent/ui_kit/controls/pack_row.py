"""This row shows one pack, with the buttons that download, stop, resume and remove it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.packs.errors import PackError
from desktop_agent.packs.pack import Pack
from desktop_agent.packs.store import Packs, Status
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import size_words
from .progress_bar import ProgressBar
from .questions import confirm
from .widgets import Button, Label, column, row

_BAR_STEPS = 1_000


class PackRow(QWidget):
    """Several rows may show one pack. They all follow its download, whichever of them started it."""

    # The pack was installed or removed.
    changed = Signal()

    def __init__(self, packs: Packs, pack: Pack) -> None:
        super().__init__()
        self._packs, self._downloads, self._pack = packs, packs.downloads, pack
        # None until it has been looked up.
        self.status: Status | None = None
        self._lookups, self._is_removing = 0, False
        self._title = phrase(pack.title)
        self.state = Label(role="muted", scale=Type.SMALL)
        self.problem = Label(role="danger").selectable()
        self.bar = ProgressBar(self._title)
        self.bar.setMaximum(_BAR_STEPS)
        self.remove_button = Button(tr("Remove"), self._ask_to_remove)
        # This one button also stops and resumes, so that it keeps the keyboard's focus.
        self.download_button = Button(tr("Download"), self._start_or_stop)
        buttons = row(self.remove_button, self.download_button)
        for button in (self.remove_button, self.download_button):
            button.setAccessibleDescription(self._title)
            buttons.setAlignment(button, Qt.AlignmentFlag.AlignTop)
        words = column(Label(self._title, bold=True), Label(phrase(pack.about)), self.state, spacing=Space.TIGHT)
        self.setLayout(column(row((words, 1), buttons, spacing=Space.GROUP), self.bar, self.problem))
        stop_listening = self._downloads.listen(self._follow)
        self.destroyed.connect(lambda: stop_listening())
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        spawn(self._look_up())

    def _follow(self, pack: Pack) -> None:
        if pack != self._pack:
            return
        if pack in self._downloads.progress:
            self._arrange()
        else:
            spawn(self._look_up())

    async def _look_up(self) -> None:
        self._lookups = mine = self._lookups + 1
        status = await run_in_thread(lambda: self._packs.status(self._pack))
        if mine == self._lookups and isValid(self):
            before, self.status = self.status, status
            self._arrange()
            if before and before.is_installed != status.is_installed:
                self.changed.emit()

    def _arrange(self) -> None:
        status, progress = self.status, self._downloads.progress.get(self._pack)
        self.bar.setVisible(progress is not None)
        self.problem.say(phrase(self._downloads.problems.get(self._pack, "")))
        self.remove_button.setVisible(bool(status and status.disk_bytes) and not progress and not self._is_removing)
        self.download_button.setVisible(
            bool(progress or (status and not status.is_installed)) and not self._is_removing
        )
        if progress:
            self.download_button.set_label(tr("Stop"))
            self.state.say(phrase(str(progress)), "muted")
            # A step with no size of its own leaves the bar where it is.
            if progress.total:
                self.bar.setValue(_BAR_STEPS * progress.done // progress.total)
        elif self._is_removing:
            self.state.say(tr("Removing…"), "muted")
        elif status:
            self.bar.setValue(0)
            words, role, action = self._describe(status)
            self.state.say(words, role)
            self.download_button.set_label(action)

    def _describe(self, status: Status) -> tuple[str, str, str]:
        """Return the sentence about the pack's state, its role, and the label of the download button."""
        download, installed = size_words(self._pack.download_bytes), size_words(self._pack.installed_bytes)
        sizes = tr(
            "The download is about {download}, and takes {installed} on disk.", download=download, installed=installed
        )
        if status.is_installed:
            return tr("Installed. It takes {size} on disk.", size=size_words(status.disk_bytes)), "success", ""
        if status.arrived_bytes:
            stopped = tr("Stopped after {size}.", size=size_words(status.arrived_bytes))
            return f"{stopped} {sizes}", "muted", tr("Resume")
        if status.on_path:
            here = tr("Already on this computer, so you need not download it.")
            return here, "success", tr("Download anyway ({size})", size=download)
        if status.disk_bytes:
            damaged = tr("The copy on this computer is incomplete or out of date.")
            return f"{damaged} {sizes}", "warning", tr("Download")
        return sizes, "muted", tr("Download")

    def _start_or_stop(self) -> None:
        if self._pack in self._downloads.progress:
            self._downloads.stop(self._pack)
        else:
            self._downloads.start(self._pack)

    def _ask_to_remove(self) -> None:
        question = tr(
            "Remove “{title}” and free {size}? It can be downloaded again.",
            title=self._title,
            size=size_words(self.status.disk_bytes if self.status else 0),
        )
        confirm(self, self._title, question, tr("Remove"), lambda: spawn(self._remove()))

    async def _remove(self) -> None:
        self._downloads.problems.pop(self._pack, None)
        self._is_removing = True
        self._arrange()
        try:
            await run_to_completion(lambda: self._packs.remove(self._pack))
        except PackError as error:
            self._downloads.problems[self._pack] = str(error)
        finally:
            self._is_removing = False
        self._downloads.tell(self._pack)
