"""This module works out which operations must be restored before which, when only some are restored."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from desktop_agent.workspace.checkpoints.history import Event, History, Item, Slot
from desktop_agent.workspace.checkpoints.operations import Put
from desktop_agent.workspace.checkpoints.path_text import Tops, is_within_any, relative


class Dependencies:
    """Creations, deletions and moves keep their order. An edit waits only for other puts, wherever its file is."""

    def __init__(self, history: History, *, undo: bool) -> None:
        self._history = history
        self._undo = undo
        self.in_order = history.events[::-1] if undo else history.events
        self._needs: dict[Event, list[Event]] = {}
        self._emptying: dict[Event, list[Event]] = {}
        last_put: dict[Item | None, Event] = {}
        last_renaming: dict[Item | Slot, Event] = {}
        last_making: dict[Item | None, Event] = {}
        inside: defaultdict[Item | None, list[Event]] = defaultdict(list)
        for event in (event for event in self.in_order if not event.logged.is_only_named):
            item, operation = event.item, event.logged.operation
            needs: list[Event | None] = []
            if isinstance(operation, Put):
                needs.append(last_put.get(item))
                last_put[item] = event
            if not isinstance(operation, Put) or operation.before is None or operation.after is None:
                keys: set[Item | Slot] = {item, event.source, event.target}
                for key in keys:
                    needs.append(last_renaming.get(key))
                    last_renaming[key] = event
                for folder, _ in (event.source, event.target):
                    needs.append(last_making.get(folder))
                    inside[folder].append(event)
                if isinstance(operation, Put):
                    last_making[item] = event
                    if item in inside:
                        self._emptying[event] = inside.pop(item)
            self._needs[event] = [need for need in needs if need]

    def is_due(self, event: Event) -> bool:
        return (event.logged.undone != self._undo or event.logged.started) and not event.logged.is_only_named

    def waits_for(self, event: Event) -> Event | None:
        return next(filter(self.is_due, self._needs[event]), None)

    def needed_for(self, only: Collection[str], tops: Tops, together: Mapping[Item, Iterable[Item]]) -> set[Item]:
        """Return the named items, those that go `together` with them, and those in their way.

        Each is taken whole, so that none is left under a temporary name.
        """
        names, items = set(only), self._history.items
        chosen = {item for item in items if relative(item.listed_path, tops) in names}
        # A folder that moved takes its files along as they are. One that came or went has no meaning without them.
        if folders := {item.listed_path for item in chosen if item.is_folder and item.existed != item.remains}:
            chosen.update(item for item in items if is_within_any(item.listed_path, folders))
        waiting = list(chosen)
        while waiting:
            item = waiting.pop()
            waiting += (partners := set(together.get(item, ())) - chosen)
            chosen |= partners
            for event in filter(self.is_due, item.events):
                needs = (*self._needs[event], *self._emptying.get(event, ()))
                more = {need.item for need in needs if self.is_due(need)} - chosen
                waiting += more
                chosen |= more
        return chosen

    def emptied_by(self, chosen: set[Item]) -> set[Item]:
        """Return the folders that are due to go and that hold nothing but `chosen`."""
        emptied: set[Item] = set()
        for event, contents in self._emptying.items():
            due = [each.item for each in contents if self.is_due(each)]
            if due and len(event.item.events) == 1 and all(item in chosen or item in emptied for item in due):
                emptied.add(event.item)
        return emptied - chosen
