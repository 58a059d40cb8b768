"""This settings page lists what can be downloaded, so that the app can do more."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from desktop_agent.packs.pack import Pack
from desktop_agent.packs.store import Packs
from desktop_agent.ui_kit.controls.pack_row import PackRow
from desktop_agent.ui_kit.controls.widgets import STRETCH, Label, column, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import tr


class ExtrasPage(QWidget):
    def __init__(self, packs: Packs, offered: Sequence[Pack]) -> None:
        super().__init__()
        self.rows = {pack.name: PackRow(packs, pack) for pack in offered}
        about = tr(
            "These parts are large, so they are downloaded only if you ask. They work on this computer, and send your "
            "files nowhere. You can close Settings while one is downloading."
        )
        ruled = (piece for row in self.rows.values() for piece in (rule(), row))
        self.setLayout(column(Label(about, "muted"), *ruled, STRETCH, spacing=Space.GROUP))
