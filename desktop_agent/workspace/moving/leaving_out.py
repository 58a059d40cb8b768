"""This module tells which moves of a plan can still be made once the user has left some out."""

from collections import defaultdict
from collections.abc import Sequence, Set
from pathlib import Path

from .move_plan import Move


def still_possible(moves: Sequence[Move], left_out: Set[int]) -> list[Move]:
    """Drop those moves, and each that counts on a dropped one, as the two halves of a swap do."""
    followers, dropped, unvisited = _followers(moves), set(left_out), list(left_out)
    while unvisited:
        blocked = followers[unvisited.pop()] - dropped
        dropped |= blocked
        unvisited += blocked
    return [move for index, move in enumerate(moves) if index not in dropped]


def _followers(moves: Sequence[Move]) -> defaultdict[int, set[int]]:
    """For each move, find those that need the name it frees, take what it brings, or take a folder that it alters."""
    followers: defaultdict[int, set[int]] = defaultdict(set)
    freed = {move.source.path: index for index, move in enumerate(moves) if move.made_way}
    filled: dict[Path, int] = {}
    altered: defaultdict[Path, list[int]] = defaultdict(list)
    for index, move in enumerate(moves):
        source, target = move.source.path, move.target.path
        needed = [freed.get(path) for path in (target, *target.parents)]
        if not move.made_way:
            needed += [filled.get(path) for path in (source, *source.parents)]
        for other in (*needed, *altered.get(source, ())):
            if other is not None:
                followers[other].add(index)
        freed[source] = filled[target] = index
        for folder in {*source.parents, *target.parents}:
            altered[folder].append(index)
    return followers
