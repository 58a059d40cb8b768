"""This module remembers how wide the side panes are, and whether they show."""

from typing import Literal

from desktop_agent.ui.desktop.window_state import WindowState

Side = Literal["sidebar", "activity"]

_USUAL: dict[Side, int] = {"sidebar": 240, "activity": 290}
_ROOM_FOR_BOTH = 1000
_NARROWEST, _WIDEST = 170, 700
# The share of the window, in percent, that the side panel takes for a preview or an approval.
_WIDE_SHARE = 46
NARROWEST_CHAT, NARROWEST_PREVIEW = 340, 378
# The list of chats gives way to a preview rather than leave the chat less than this.
_ROOM_TO_READ = 400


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

    def wide_width(self, window_width: int) -> int:
        """Return how wide the side panel is for a preview or an approval."""
        saved = self._window_state.get("preview_share")
        width = round(
            window_width * (saved if isinstance(saved, int | float) and 0 < saved < 100 else _WIDE_SHARE) / 100
        )
        return max(min(width, window_width - NARROWEST_CHAT), NARROWEST_PREVIEW)

    def sidebar_fits(self, window_width: int) -> bool:
        """Tell whether the list of chats has room beside the chat and the widened panel."""
        return window_width - self.width("sidebar") - self.wide_width(window_width) >= _ROOM_TO_READ

    def keep_wide_width(self, width: int, window_width: int) -> None:
        self._window_state.set("preview_share", round(100 * width / window_width, 2))

    def keep_width(self, side: Side, width: int) -> None:
        self._window_state.set(f"{side}_width", width)

    def keep_shown(self, side: Side, shown: bool) -> None:
        self._window_state.set(f"{side}_hidden", None if shown else True)


def has_room(window_width: int) -> bool:
    return window_width >= _ROOM_FOR_BOTH
