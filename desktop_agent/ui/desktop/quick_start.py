"""This module sets Python up for a process with a window, before Qt or any of the app is imported."""

import gc
import sys
import threading
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# These packages gather hundreds of typed models, 12 MB in all. The app sends plain JSON and uses none of them.
_CATALOGUES = ("openai.types", "openai.types.responses")


def prepare_python() -> None:
    """Leave out work that the start does not need. Garbage collection stays off until the window is whole."""
    gc.disable()
    # The GUI thread waits this long for a busy thread each time that Qt calls into Python. The default is 5 ms.
    sys.setswitchinterval(0.0005)
    sys.meta_path.insert(0, _CatalogueFinder())


class _CatalogueFinder:
    """This finder puts off running a catalogue's `__init__` until one of its classes is asked for."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _CATALOGUES:
            return None
        specs = (finder.find_spec(name, path) for finder in sys.meta_path if not isinstance(finder, _CatalogueFinder))
        if spec := next(filter(None, specs), None):
            spec.loader = _CatalogueLoader(spec.loader)  # type: ignore[assignment]
        return spec


class _CatalogueLoader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, package: ModuleType) -> None:
        lock, waiting = threading.RLock(), [self._loader]

        def look_up(name: str) -> Any:
            # Any other name is that of a module, which Python then imports by itself.
            if name[0].isupper():
                with lock:
                    if waiting:
                        waiting.pop().exec_module(package)
            if name not in vars(package):
                raise AttributeError(f"module {package.__name__!r} has no attribute {name!r}")
            return vars(package)[name]

        vars(package)["__getattr__"] = look_up
