"""A history groups a record's operations by the file or folder that they affected, through all its renames."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field

from .operations import Logged, Move, Put
from .path_text import join, name_of, parent_of
from .versions import FILE, FOLDER, same

# A name in a folder, wherever that folder is. A drive's root is in no folder.
Slot = tuple["Item | None", str]


@dataclass(slots=True, eq=False)
class Item:
    """An item is one file or folder. A new one under the name of a deleted one is the same item."""

    origin: Slot
    events: "list[Event]" = field(default_factory=list)
    moves: "list[Event]" = field(default_factory=list)

    @property
    def puts(self) -> list[Put]:
        return [event.logged.operation for event in self.events if isinstance(event.logged.operation, Put)]

    @property
    def existed(self) -> bool:
        first = self.events[0].logged.operation
        return isinstance(first, Move) or first.before is not None

    @property
    def remains(self) -> bool:
        last = self.events[-1].logged.operation
        return isinstance(last, Move) or last.after is not None

    @property
    def is_folder(self) -> bool:
        last = self.events[-1].logged.operation
        if isinstance(last, Move):
            return last.folder
        version = last.after or last.before
        return version is not None and version.kind == FOLDER

    @property
    def final_slot(self) -> Slot:
        return self.moves[-1].target if self.moves else self.origin

    @property
    def slot(self) -> Slot:
        """Return where the item is now, when some of its moves may have been undone."""
        return next((move.target for move in reversed(self.moves) if not move.logged.undone), self.origin)

    @property
    def first_path(self) -> str:
        folder, name = self.origin
        return join(folder.first_path, name) if folder else name

    @property
    def final_path(self) -> str:
        folder, name = self.final_slot
        return join(folder.final_path, name) if folder else name

    @property
    def listed_path(self) -> str:
        return self.first_path if self.existed and not self.remains else self.final_path


@dataclass(frozen=True, slots=True, eq=False)
class Event:
    """An event ties an operation to its item. For a put, the source and the target are the same."""

    logged: Logged
    item: Item
    source: Slot
    target: Slot


def path_now(slot: Slot) -> str:
    folder, name = slot
    return join(path_now(folder.slot), name) if folder else name


class History:
    def __init__(self, log: Iterable[Logged]) -> None:
        self.events: list[Event] = []
        self._occupants: dict[Slot, Item] = {}
        self._folders: dict[str, Item] = {}
        for logged in log:
            self._replay(logged)
        self.items = list(dict.fromkeys(event.item for event in self.events))

    def _replay(self, logged: Logged) -> None:
        operation = logged.operation
        if isinstance(operation, Put):
            source = target = self._slot(operation.path)
            item = self._occupant(source)
            if _merge_into_previous(item, operation):
                return
        else:
            source, target = self._slot(operation.source), self._slot(operation.target)
            item = self._occupant(source)
            if operation.folder or operation.source in self._folders or operation.target in self._folders:
                self._folders.clear()
            del self._occupants[source]
            self._occupants[target] = item
        event = Event(logged, item, source, target)
        self.events.append(event)
        item.events.append(event)
        if isinstance(operation, Move):
            item.moves.append(event)

    def _slot(self, path: str) -> Slot:
        parent = parent_of(path)
        if parent == path:
            return None, path
        if parent not in self._folders:
            self._folders[parent] = self._occupant(self._slot(parent))
        return self._folders[parent], name_of(path)

    def _occupant(self, slot: Slot) -> Item:
        if slot not in self._occupants:
            self._occupants[slot] = Item(slot)
        return self._occupants[slot]


def _merge_into_previous(item: Item, put: Put) -> bool:
    """Merge a put into the one before it if the version between them, which the turn made, was too large to keep."""
    if not put.lost or not item.events or put.before is None or put.before.kind != FILE:
        return False
    earlier = item.events[-1].logged
    if not isinstance(earlier.operation, Put) or not same(earlier.operation.after, put.before):
        return False
    first = earlier.operation.before
    earlier.operation = dataclasses.replace(earlier.operation, after=put.after, lost=bool(first and not first.content))
    earlier.inferred = True
    return True
