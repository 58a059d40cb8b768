"""This module sets Python up for a process with a window, before Qt or any of the app is imported."""

import dataclasses
import gc
import sys
from collections.abc import Callable
from functools import partial
from typing import Any


def prepare_python() -> None:
    """Leave out work that the start does not need. Garbage collection stays off until the window is whole."""
    gc.disable()
    # The GUI thread waits this long for a busy thread each time that Qt calls into Python. The default is 5 ms.
    sys.setswitchinterval(0.0005)
    if sys.version_info < (3, 13):  # Later versions compile a class's methods all at once, which is quick enough.
        vars(dataclasses)["_create_fn"] = partial(_compiled_on_first_call, vars(dataclasses)["_create_fn"])


def _compiled_on_first_call(
    compile_method: Callable[..., Any], name: str, *source: object, **scope: Any
) -> Callable[..., Any]:
    """Stand in for a method of one of the app's dataclasses. They have over a thousand, and most are never called."""
    if not (scope.get("globals") or {}).get("__name__", "").startswith("desktop_agent."):
        return compile_method(name, *source, **scope)  # type: ignore[no-any-return]
    compiled: list[Callable[..., Any]] = []

    def stand_in(self: object, /, *arguments: object, **named: object) -> Any:
        if not compiled:
            compiled.append(compile_method(name, *source, **scope))
            compiled[0].__qualname__ = stand_in.__qualname__
            for owner in type(self).__mro__:
                if vars(owner).get(name) is stand_in:
                    setattr(owner, name, compiled[0])
        return compiled[0](self, *arguments, **named)

    stand_in.__name__ = name
    return stand_in
