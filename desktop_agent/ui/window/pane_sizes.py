"""This module remembers how wide the side panes are, and whether they show."""

from typing import Literal

from desktop_agent.ui.desktop.window_state import WindowState

Side = Literal["sidebar", "activity"]

_USUAL: dict[Side, int] = {"sidebar": 240, "activity": 290}
_ROOM_FOR_BOTH = 1000
_NARROWEST, _WIDEST = 170, 700


class PaneSizes:
    def __init__(self, window_state: WindowState) -> None:
        self._window_state = window_state

    def width(self, side: Side) -> int:
        saved = self._window_state.get(f"{side}_width")
        return min(max(saved, _NARROWEST), _WIDEST) if isinstance(saved, int) else _USUAL[side]

    def shows(self, side: Side, window_width: int) -> bool:
        """Tell whether a side pane shows. The activity log gives way in a narrow window."""
        return not self._window_state.get(f"{side}_hidden") and (side == "sidebar" or has_room(window_width))

    def widths(self, window_width: int) -> list[int]:
        return [self.width(side) * self.shows(side, window_width) for side in _USUAL]

    def keep_width(self, side: Side, width: int) -> None:
        self._window_state.set(f"{side}_width", width)

    def keep_shown(self, side: Side, shown: bool) -> None:
        self._window_state.set(f"{side}_hidden", None if shown else True)


def has_room(window_width: int) -> bool:
    return window_width >= _ROOM_FOR_BOTH
