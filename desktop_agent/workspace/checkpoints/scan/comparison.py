"""This module compares two snapshots, and lists the operations between them in an order that can be run backwards."""

import secrets
from collections import defaultdict
from collections.abc import Iterator

from desktop_agent.workspace.checkpoints.operations import Move, Operation, Put
from desktop_agent.workspace.checkpoints.path_text import join, name_of, parent_of
from desktop_agent.workspace.checkpoints.store.blobs import Blobs
from desktop_agent.workspace.checkpoints.store.listings import listing_of, tree_of
from desktop_agent.workspace.checkpoints.versions import (
    FILE,
    FOLDER,
    LEFT_OUT,
    NOT_KEPT,
    REPOSITORY,
    Version,
    alike,
    same,
    same_content,
)

# Moves that wait for one another are followed this far. Then one steps aside, as it must in a swap.
_LONGEST_CHAIN = 40


class _Node:
    __slots__ = ("_blobs", "_children", "name", "parent", "partner", "placed", "version")

    def __init__(self, blobs: Blobs, parent: "_Node | None", name: str, version: Version) -> None:
        self._blobs = blobs
        self._children: dict[str, _Node] | None = None
        self.parent = parent
        self.name = name
        self.version = version
        # The same file or folder in the other snapshot.
        self.partner: _Node | None = None
        # In the later snapshot: the node of the earlier one that has been brought here.
        self.placed: _Node | None = None

    @property
    def path(self) -> str:
        return join(self.parent.path, self.name) if self.parent else ""

    @property
    def is_repository(self) -> bool:
        return self.version.kind == FOLDER and name_of(self.name) == REPOSITORY

    @property
    def is_open(self) -> bool:
        """Tell whether this is a folder whose entries are known and are compared one by one."""
        return self.version.kind == FOLDER and self.version.digest is not None and not self.is_repository

    @property
    def children(self) -> "dict[str, _Node]":
        if self._children is None:
            listing = listing_of(self._blobs, self.version) if self.is_open else {}
            self._children = {name: _Node(self._blobs, self, name, version) for name, version in listing.items()}
        return self._children

    @property
    def root(self) -> str:
        return self.parent.root if self.parent and self.parent.parent else self.name

    def tree(self) -> "Iterator[_Node]":
        yield self
        if self.is_open:
            for child in self.children.values():
                yield from child.tree()

    def detach(self) -> None:
        if self.parent:
            del self.parent.children[self.name]


def compare(blobs: Blobs, before: str, after: str, *, git: bool) -> list[Operation]:
    if before == after:
        return []
    old, new = (_Node(blobs, None, "", Version(FOLDER, 0, 0, 0, 0, digest)) for digest in (before, after))
    return _Rearrangement(blobs, git).run(old, new, _match_identities(blobs, old, new))


def _match_identities(blobs: Blobs, old_top: _Node, new_top: _Node) -> list[_Node]:
    """Pair up the nodes that were renamed, and return those of the later snapshot."""
    gone: defaultdict[int, list[_Node]] = defaultdict(list)
    arrived: list[_Node] = []

    def sort_out(old: _Node | None, new: _Node | None) -> None:
        if old and new and old.version.inode == new.version.inode and same_content(old.version, new.version):
            if old.is_open and new.is_open and old.version.content != new.version.content:
                for name in {**old.children, **new.children}:
                    sort_out(old.children.get(name), new.children.get(name))
            return
        for node in old.tree() if old else ():
            gone[node.version.inode].append(node)
        arrived.extend(new.tree() if new else ())

    sort_out(old_top, new_top)
    gone.pop(0, None)
    # Hard links share an inode, so those that kept their path or their name choose first.
    for likeness in (lambda node: node.path, lambda node: node.name, lambda node: None):
        for new in arrived:
            for old in () if new.partner else gone.get(new.version.inode, ()):
                if (
                    not old.partner
                    and likeness(old) == likeness(new)
                    and _is_same_thing(blobs, old.version, new.version)
                ):
                    old.partner, new.partner = new, old
                    break
    if len(new_top.children) > 1:
        _match_across_roots([old for nodes in gone.values() for old in nodes], arrived)
    return [new for new in arrived if new.partner]


def _match_across_roots(gone: list[_Node], arrived: list[_Node]) -> None:
    """Pair up the files that were copied and then removed, which is how they move between drives or mounts."""

    def unpaired(nodes: list[_Node], others: list[_Node]) -> list[_Node]:
        # A path that is in both snapshots was changed in its place.
        in_both = {node.path for node in others if not node.partner}
        files = (node for node in nodes if node.version.kind == FILE and node.version.digest and not node.partner)
        return [node for node in files if node.version.links == 1 and node.path not in in_both]

    earlier, later = unpaired(gone, arrived), unpaired(arrived, gone)
    for by_name in (True, False):
        # Under each likeness, by root.
        left: defaultdict[object, defaultdict[str, list[_Node]]] = defaultdict(lambda: defaultdict(list))
        for old in earlier:
            if not old.partner:
                left[_likeness(old, by_name)][old.root].append(old)
        for new in later:
            for root, nodes in left[_likeness(new, by_name)].items():
                if nodes and root != new.root and not new.partner:
                    old = nodes.pop()
                    old.partner, new.partner = new, old


def _likeness(node: _Node, by_name: bool) -> object:
    version = node.version
    return version.content, version.modified, version.mode, version.attributes, by_name and node.name


def _is_same_thing(blobs: Blobs, old: Version, new: Version) -> bool:
    """Tell whether two versions are of one file or folder. The inode alone proves nothing, since it is soon reused."""
    if old.inode != new.inode or not same_content(old, new):
        return False
    if old.modified == new.modified or old.kind != FOLDER:
        return old.modified == new.modified
    earlier = {(entry.inode, entry.modified) for entry in listing_of(blobs, old).values()}
    return any((entry.inode, entry.modified) in earlier for entry in listing_of(blobs, new).values())


class _Rearrangement:
    """This changes the earlier tree, in memory, until it is the later one, and records each operation."""

    def __init__(self, blobs: Blobs, git: bool) -> None:
        self._blobs = blobs
        self._git = git
        self._operations: list[Operation] = []
        self._waiting: set[_Node] = set()
        self._arranged: list[tuple[_Node, _Node]] = []

    def run(self, old: _Node, new: _Node, moved: list[_Node]) -> list[Operation]:
        new.placed = old
        self._arrange(new)
        for node in moved:
            self._place(node)
        for folder, wanted in self._arranged:
            for leftover in _leftovers(folder, wanted):
                self._delete(leftover)
        return self._operations

    def _arrange(self, wanted: _Node) -> None:
        folder = self._place(wanted)
        if not wanted.is_open or not folder.is_open or folder.version.content == wanted.version.content:
            return
        self._arranged.append((folder, wanted))
        # What goes, goes first: where letter case is ignored, it may be in the way of a name that only looks different.
        for leftover in _leftovers(folder, wanted):
            if not any(_leaving(leftover)):
                self._delete(leftover)
        for leftover in _leftovers(folder, wanted):
            if leftover.partner:
                self._place(leftover.partner)
        for child in wanted.children.values():
            self._arrange(child)

    def _place(self, wanted: _Node) -> _Node:
        if wanted.placed:
            return wanted.placed
        assert wanted.parent
        folder = self._place(wanted.parent)
        node, occupant = wanted.partner, folder.children.get(wanted.name)
        if not node and occupant and not occupant.partner and occupant.version.kind == wanted.version.kind:
            node = occupant
        if occupant and occupant is not node:
            self._waiting.add(wanted)
            self._vacate(occupant)
            self._waiting.remove(wanted)
        if node is None:
            node = self._create(folder, wanted)
        else:
            if node is not occupant:
                self._move(node, folder, wanted.name)
            self._update(node, wanted)
        wanted.placed = node
        return node

    def _vacate(self, occupant: _Node) -> None:
        folder, name = occupant.parent, occupant.name
        assert folder
        for destination in list(_leaving(occupant)):
            if len(self._waiting) < _LONGEST_CHAIN and not self._has_to_wait(destination):
                self._place(destination)
        if folder.children.get(name) is not occupant:
            return
        if any(_leaving(occupant)):
            aside = join(parent_of(name), f"{name_of(name)[:40]}.{secrets.token_hex(4)}.moving")
            self._move(occupant, folder, aside)
        else:
            self._delete(occupant)

    def _has_to_wait(self, node: _Node | None) -> bool:
        return node is not None and (node in self._waiting or self._has_to_wait(node.parent))

    def _move(self, node: _Node, folder: _Node, name: str) -> None:
        source = node.path
        node.detach()
        node.parent, node.name = folder, name
        folder.children[name] = node
        self._operations.append(Move(source, node.path, node.version.kind == FOLDER, node.version.mark))

    def _create(self, folder: _Node, wanted: _Node) -> _Node:
        version = wanted.version
        if wanted.is_repository:
            self._operations.append(Put(wanted.path, None, version, whole=True))
        elif not _is_left_out(version):
            self._operations.append(Put(wanted.path, None, _without_entries(version)))
        empty = version._replace(content=self._blobs.add(b"")) if wanted.is_open else version
        node = folder.children[wanted.name] = _Node(self._blobs, folder, wanted.name, empty)
        return node

    def _update(self, node: _Node, wanted: _Node) -> None:
        before, after = node.version, wanted.version
        if not wanted.is_repository:
            if not same(before, after):
                lost = not before.content and not same_content(before, after)
                self._operations.append(Put(wanted.path, _without_entries(before), _without_entries(after), lost=lost))
            elif _was_refilled(wanted.name, before, after):
                self._operations.append(Put(wanted.path, before, after, lost=True))
            return
        differs = before.digest and after.digest and before.digest != after.digest
        if differs and (self._git or not _is_same_thing(self._blobs, before, after)):
            self._put_repository(wanted.path, before, after)
        if self._git and before.mode != after.mode:
            self._operations.append(Put(wanted.path, _without_entries(before), _without_entries(after)))

    def _delete(self, node: _Node) -> None:
        version = node.version
        if node.is_repository:
            self._put_repository(node.path, version, None)
        elif _is_left_out(version):
            self._operations.append(Put(node.path, version, None, lost=True))
        else:
            for child in list(node.children.values()):
                self._delete(child)
            self._operations.append(Put(node.path, _without_entries(version), None, lost=not version.content))
        node.detach()

    def _put_repository(self, path: str, before: Version, after: Version | None) -> None:
        old, new = (dict(tree_of(self._blobs, path, version)) for version in (before, after))
        if old.keys() != new.keys() or not all(alike(version, new[each]) for each, version in old.items()):
            lost = any(not was.content and not same_content(was, new.get(each)) for each, was in old.items())
            self._operations.append(Put(path, before, after, whole=True, lost=lost))


def _leaving(node: _Node) -> Iterator[_Node]:
    """Yield the destinations of the outermost things at or in `node` that have yet to move."""
    if node.partner:
        yield node.partner
    elif node.is_open:
        for child in node.children.values():
            yield from _leaving(child)


def _leftovers(folder: _Node, wanted: _Node) -> list[_Node]:
    return [child for name, child in folder.children.items() if name not in wanted.children]


def _is_left_out(version: Version) -> bool:
    return version.kind == FOLDER and version.content == LEFT_OUT


def _was_refilled(name: str, before: Version, after: Version) -> bool:
    """Tell whether a left-out folder was replaced, or gained or lost entries. A mere cache does that all the time."""
    changed = (before.inode, before.modified) != (after.inode, after.modified)
    return changed and _is_left_out(before) and _is_left_out(after) and "cache" not in name


def _without_entries(version: Version) -> Version:
    return version._replace(content=NOT_KEPT) if version.kind == FOLDER else version
