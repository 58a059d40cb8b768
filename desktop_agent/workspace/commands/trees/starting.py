"""This module starts a process tree outside the sandbox, in this system's way."""

import sys

from .tree import Launch, ProcessTree


def start_tree(launch: Launch) -> ProcessTree:
    if sys.platform == "win32":
        from .job import JobTree

        return JobTree(launch)
    from .kept import KeptTree

    return KeptTree(launch)
