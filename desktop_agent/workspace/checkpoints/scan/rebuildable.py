"""This module recognises a virtual environment or a cache by what it holds, since its name proves nothing."""

from collections.abc import Collection

from desktop_agent.workspace.checkpoints.path_text import join
from desktop_agent.workspace.paths.systems import read_start

_ENVIRONMENT_MARK, _CACHE_MARK = "pyvenv.cfg", "CACHEDIR.TAG"
MARKS = frozenset((_ENVIRONMENT_MARK, _CACHE_MARK))

_CACHE_SIGNATURE = b"Signature: 8a477f597d28d172789f06886806bc55"
_ENVIRONMENT_PARTS = MARKS | {
    *("bin", "lib", "lib64", "include", "share", "etc", "man"),
    *("Scripts", "Lib", "Include", ".gitignore", ".lock", ".DS_Store"),
}


def is_rebuildable(folder: str, names: Collection[str]) -> bool:
    if _ENVIRONMENT_MARK in names:
        # An environment can be made in the midst of somebody's work.
        return _ENVIRONMENT_PARTS.issuperset(names)
    if _CACHE_MARK not in names:
        return False
    try:
        return read_start(join(folder, _CACHE_MARK), len(_CACHE_SIGNATURE)) == _CACHE_SIGNATURE
    except OSError:
        return False
