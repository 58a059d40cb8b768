from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QListView, QWidget

from desktop_agent.ui_kit.text.language import tr


class _Chooser(QFileDialog):
    def __init__(self, parent: QWidget, title: str, folder: Path | None, take: Callable[..., object]) -> None:
        super().__init__(parent.window(), title, str(folder or Path.home()))
        self.accepted.connect(lambda: take(*map(Path, self.selectedFiles())))
        self.finished.connect(self.deleteLater)

    def accept(self) -> None:
        # Where the system has no dialog, Qt's own selects each folder that a path passes through as it is typed. It can
        # leave one selected, and then returns that too, or instead.
        typed, rows = self.findChild(QLineEdit, "fileNameEdit"), self.findChild(QListView, "listView")
        if typed and rows and typed.isModified():
            rows.clearSelection()
        super().accept()


def choose_folder(parent: QWidget, title: str, take: Callable[[Path], object], start: Path | None = None) -> None:
    chooser = _Chooser(parent, title, start, take)
    chooser.setFileMode(QFileDialog.FileMode.Directory)
    chooser.setOption(QFileDialog.Option.ShowDirsOnly)
    chooser.open()


def choose_file(parent: QWidget, title: str, kind: str, take: Callable[[Path], object]) -> None:
    """Ask for one existing file. `kind` is a filter, such as `JSON (*.json)`."""
    chooser = _Chooser(parent, title, None, take)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.setNameFilters([kind, tr("All files (*)")])
    chooser.open()


def choose_files(parent: QWidget, title: str, take: Callable[..., object], start: Path | None = None) -> None:
    """Ask for existing files, and call `take` with each of them as an argument."""
    chooser = _Chooser(parent, title, start, take)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
    chooser.open()


def choose_where_to_save(parent: QWidget, title: str, kind: str, take: Callable[[Path], object], offer: Path) -> None:
    chooser = _Chooser(parent, title, offer.parent, take)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setNameFilter(f"{kind} (*{offer.suffix})")
    chooser.setDefaultSuffix(offer.suffix)
    chooser.selectFile(offer.name)
    chooser.open()
