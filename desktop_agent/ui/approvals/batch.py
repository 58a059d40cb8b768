"""This module turns the rows of a batch of files into a tree of folders, and says what the ticked rows will do."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from desktop_agent.core.protocol.previews import Table
from desktop_agent.ui.preview.views import revealed
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase

Verb = Literal["move", "copy", "delete", "save"]
VERBS: dict[tuple[str, ...], Verb] = {
    ("From", "To"): "move",
    ("From", "To", "Size"): "copy",
    ("To the trash", "Size"): "delete",
}
_REPLACES = ", replaces a file"
# Folders start open for as long as this many rows hold them.
_OPEN_ROWS = 16


@dataclass(eq=False, slots=True)
class Entry:
    """An entry is one row of the preview. `path` is where it ends up, or what is deleted."""

    row: int
    path: str
    source: str = ""
    size: str = ""
    replaces: bool = False
    is_folder: bool = False


@dataclass(eq=False, slots=True)
class Node:
    name: str
    is_folder: bool = False
    entry: Entry | None = None
    children: "list[Node]" = field(default_factory=list)
    depth: int = 0
    is_open: bool = False
    # The rows that its tick stands for.
    ticks: Collection[int] = ()
    # Why it is left as it is.
    stays: str = ""


class Batch:
    def __init__(
        self, verb: Verb, entries: Sequence[Entry], optional: Collection[int], home: str, left: Sequence[Node] = ()
    ) -> None:
        """Build the tree. `home` names the chat's folder, and `left` holds the files that are not touched."""
        self.verb, self._home, self._optional = verb, home, frozenset(optional)
        self.unticked: set[int] = set()
        # The files of a copied folder have rows too, and are what is counted and ticked.
        copied = {each.source: each for each in entries if each.is_folder and verb == "copy"}
        around = {each.row: _enclosing(each, copied).row for each in entries}
        self._nested = {row for row, folder in around.items() if row != folder}
        filled = {around[row] for row in self._nested}
        self._counted = [each for each in entries if each.row not in filled]
        self._renames = verb == "move" and all(_parent(each.source) == _parent(each.path) for each in entries)
        self._sources = {_parent(each.source) for each in entries if each.row not in self._nested}
        self.has_details = any(map(self._is_renamed, entries)) or (len(self._sources) > 1 and not self._renames)
        self.has_details |= bool(left)
        self._needs, self._followers = _dependencies(entries if verb == "move" else ())
        self._inside: dict[Node, list[Entry]] = {}
        self.roots = self._grow(entries)
        if left:
            name = tr("Not copied") if verb == "copy" else tr("Not moved")
            self.roots.append(Node(name, True, children=list(left), stays=_things(len(left), 0)))
        self._open_what_fits()

    @property
    def can_untick(self) -> bool:
        return bool(self._optional)

    @property
    def total(self) -> int:
        return len(self._counted)

    def ticked(self) -> list[Entry]:
        return [each for each in self._counted if each.row not in self.unticked]

    def toggle(self, node: Node | None) -> None:
        """Untick what is wholly ticked, and else tick it. Without a node, this is done to the whole batch."""
        rows = node.ticks if node else self._optional
        if self.unticked.isdisjoint(rows):
            self.unticked.update(_reached(rows, self._followers))
        else:
            self.unticked.difference_update(_reached(rows, self._needs))

    def state(self, node: Node) -> Literal["all", "some", "none"]:
        if self.unticked.isdisjoint(node.ticks):
            return "all"
        return "none" if self.unticked.issuperset(node.ticks) else "some"

    def heading(self) -> str:
        if not (ticked := self.ticked()):
            return tr("Nothing is ticked")
        folders = sum(each.is_folder for each in ticked)
        things = _things(len(ticked) - folders, folders)
        if self.verb == "delete":
            return tr("Delete {things}", things=things)
        if self.verb == "save":
            return tr("Save {things}", things=things)
        if self._renames:
            return tr("Rename {things}", things=things)
        places = {_parent(each.path) for each in ticked}
        into = _things(0, len(places)) if len(places) > 1 else tr("“{folder}”", folder=self._named(places.pop()))
        if self.verb == "move":
            return tr("Move {things} into {folders}", things=things, folders=into)
        return tr("Copy {things} into {folders}", things=things, folders=into)

    def summary(self) -> str:
        """Say what holds for all the rows, or return "" if nothing does."""
        said = []
        if self.verb == "delete":
            said.append(tr("What is deleted goes to the trash."))
        elif self.verb != "save" and len(self._sources) == 1 and not self._renames:
            said.append(tr("From “{folder}”.", folder=self._named(next(iter(self._sources)))))
        if replaced := sum(each.replaces for each in self.ticked()):
            said.append(trn("{n} existing file is replaced.", "{n} existing files are replaced.", replaced))
        if not self.unticked.isdisjoint(self._followers):
            said.append(tr("Moves that depend on an unticked one are unticked too."))
        return " ".join(said)

    def detail(self, node: Node) -> str:
        """Say where a row comes from or what it was called, unless that is the same for all."""
        if not (entry := node.entry):
            return "" if node.is_folder else phrase(node.stays)
        if not entry.source or entry.row in self._nested:
            return ""
        elsewhere = len(self._sources) > 1 and not self._renames
        if self._is_renamed(entry):
            old = revealed(entry.source if elsewhere else _name(entry.source))
            return tr("Was {name}", name=old) if self.verb == "move" else tr("A copy of {name}", name=old)
        return tr("From “{folder}”", folder=self._named(_parent(entry.source))) if elsewhere else ""

    def remark(self, node: Node) -> tuple[str, bool]:
        """Return a row's count or size, and whether something is replaced there."""
        if node.entry and not node.children:
            if node.entry.replaces:
                return tr("Replaces a file"), True
            size = phrase(node.entry.size)
            if node.is_folder:
                return tr("Whole folder: {contents}", contents=size) if size else tr("Whole folder"), False
            return size, False
        if not (inside := self._inside.get(node)):
            return node.stays if node.is_folder else "", False
        ticked = [each for each in inside if each.row not in self.unticked]
        folders, replaced = sum(each.is_folder for each in inside), sum(each.replaces for each in ticked)
        words = _things(len(inside) - folders, folders)
        if len(ticked) < len(inside):
            words = tr("{count} of {total}", count=f"{len(ticked):,}", total=f"{len(inside):,}")
        if replaced:
            words = trn("{things}, {n} replaced", "{things}, {n} replaced", replaced, things=words)
        return words, bool(replaced)

    def _named(self, folder: str) -> str:
        return revealed(folder or self._home)

    @staticmethod
    def _is_renamed(entry: Entry) -> bool:
        return bool(entry.source) and _name(entry.source) != _name(entry.path)

    def _grow(self, entries: Sequence[Entry]) -> list[Node]:
        top, home = Node(""), Node(self._home, True)
        folders: dict[str, Node] = {}
        ticks: dict[Node, set[int]] = {}
        counted = set(self._counted)
        # What moves to the chat's own folder needs a row to be moved into.
        loose = home if self.verb in ("move", "copy") and not self._renames else top
        for entry in entries:
            chain = list(_folders_of(entry.path if entry.is_folder else _parent(entry.path)))
            above = top
            for path in reversed(chain):
                if path not in folders:
                    folders[path] = Node(_name(path), True)
                    above.children.append(folders[path])
                above = folders[path]
            own = (entry.row,) if entry.row in self._optional else ()
            holders = [folders[path] for path in chain] or [loose]
            if entry.is_folder:
                above.entry = entry
            else:
                holders[0].children.append(Node(_name(entry.path), entry=entry, ticks=own))
            for holder in holders:
                ticks.setdefault(holder, set()).update(own)
                if entry in counted:
                    self._inside.setdefault(holder, []).append(entry)
        for node, rows in ticks.items():
            node.ticks = rows
        for node in (*folders.values(), home, top):
            # A folder that holds only another shares its row, so that a long path is not a staircase.
            while node is not top and not node.entry and len(node.children) == 1 and _is_plain(node.children[0]):
                inner = node.children[0]
                node.name, node.children = f"{node.name.rstrip('/')}/{inner.name}", inner.children
            node.children.sort(key=_order)
        return [home, *top.children] if home.children else top.children

    def _open_what_fits(self) -> None:
        level, shown, depth = self.roots, len(self.roots), 0
        while level:
            below = [child for node in level for child in node.children]
            shown += len(below)
            is_alone = sum(bool(node.children) and not node.stays for node in level) == 1
            for node in level:
                node.depth, node.is_open = depth, shown <= _OPEN_ROWS or (is_alone and not node.stays)
            level, depth = below, depth + 1


def batch_of(table: Table, title: str, optional: Collection[int], home: str) -> Batch:
    """Read a table whose columns are among VERBS. For a long one, this blocks."""
    verb, entries, left = VERBS[table.columns], list[Entry](), list[Node]()
    # A summary by folder may come first, and ends with an empty row.
    first = next((number + 1 for number, cells in enumerate(table.rows) if not any(cells)), 0)
    # The title's counts tell where the moves end, since a target could be named like a reason to stay.
    moves = sum(int(count.replace(",", "")) for count in re.findall(r"\d[\d,]*", title))
    for number, (source, *rest) in enumerate(table.rows[first:], first):
        is_folder, path = source.endswith("/"), _plain(source)
        if verb == "delete":
            entries.append(Entry(number, path, size=rest[0], is_folder=is_folder))
        elif number - first >= moves if verb == "move" else not (is_folder or rest[1]):
            left.append(Node(path, stays=rest[0].partition(": ")[2]))
        else:
            size = rest[1] if verb == "copy" else ""
            entries.append(
                Entry(number, _plain(rest[0]), path, size.removesuffix(_REPLACES), size.endswith(_REPLACES), is_folder)
            )
    return Batch(verb, entries, optional, home, left)


def in_view(nodes: Sequence[Node]) -> list[Node]:
    """List the nodes in order, each followed by what is in it if it is open."""
    listed, waiting = [], list(reversed(nodes))
    while waiting:
        listed.append(node := waiting.pop())
        if node.is_open:
            waiting.extend(reversed(node.children))
    return listed


def _dependencies(moves: Sequence[Entry]) -> tuple[dict[int, set[int]], dict[int, set[int]]]:
    """Return the rows that each move needs, and the rows that need it.

    A move needs one that frees its new name, brings what it takes, or alters the folder that it takes.
    """
    needs, followers = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    freed, filled, altered = defaultdict[str, list[int]](list), dict[str, int](), defaultdict[str, list[int]](list)
    for move in moves:
        freed[move.source].append(move.row)
    for move in moves:
        sources, targets = list(_folders_of(move.source)), list(_folders_of(move.path))
        freeing = (row for path in targets for row in freed.get(path, ()))
        bringing = (filled[path] for path in sources if path in filled)
        for row in {*freeing, *bringing, *altered.get(move.source, ())} - {move.row}:
            needs[move.row].add(row)
            followers[row].add(move.row)
        filled[move.path] = move.row
        for folder in {*sources[1:], *targets[1:]}:
            altered[folder].append(move.row)
    return needs, followers


def _reached(rows: Collection[int], links: dict[int, set[int]]) -> set[int]:
    reached, waiting = set(rows), list(rows)
    while waiting:
        waiting += (further := links.get(waiting.pop(), set()) - reached)
        reached |= further
    return reached


def _things(files: int, folders: int) -> str:
    words = trn("{n} file", "{n} files", files), trn("{n} folder", "{n} folders", folders)
    if files and folders:
        return tr("{files} and {folders}", files=words[0], folders=words[1])
    return words[bool(folders)]


def _enclosing(entry: Entry, copied: dict[str, Entry]) -> Entry:
    around = (copied.get(path) for path in _folders_of(_parent(entry.source))) if copied else ()
    inside = (each for each in around if each and entry.path == each.path + entry.source[len(each.source) :])
    return next(inside, entry)


def _order(node: Node) -> tuple[bool, bool, str]:
    """Put folders first, by name, and then what replaces a file. The rest keep their order."""
    return not node.is_folder, not (node.entry and node.entry.replaces), node.name.casefold() * node.is_folder


def _is_plain(node: Node) -> bool:
    return node.is_folder and not node.entry


def _folders_of(path: str) -> Iterator[str]:
    while path:
        yield path
        path = "" if path == "/" else _parent(path)


def _plain(path: str) -> str:
    return path.replace(os.sep, "/").removesuffix("/")


def _parent(path: str) -> str:
    above, slash, _ = path.rpartition("/")
    return above or slash


def _name(path: str) -> str:
    return path.rpartition("/")[2] or path
