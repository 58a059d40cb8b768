"""This module keeps track of the size of one model's context window."""

import asyncio
import contextlib
import time

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.model.provider import USUAL_WINDOW, Model
from .catalog import listing as catalog
from .catalog.price_table import listed
from .catalog.runners import Runner, load, loaded_size
from .protocols.loose_json import Json
from .transport.client import Client
from .transport.faults import FaultError

# The user can load a model again with another size while the app runs.
RECHECK_SECONDS = 60.0
LOADING_SECONDS = 300.0


class Window:
    def __init__(self, model: Model) -> None:
        self._model = model
        # The size that the server last gave, in a refusal or for the loaded model.
        self._stated = 0
        # What a self-hosted server last said that it had loaded, or 0.
        self.loaded = 0
        self._may_load = True
        self._upper_bound = 0
        self._from_table: int | None = None
        self._checked: float | None = None
        self._checking = asyncio.Lock()

    def learn(self, size: int) -> None:
        self._stated = size

    def check_soon(self) -> None:
        self._checked = None

    async def check(self, runner: Runner, client: Client, key: str, timeout: float) -> None:
        async with self._checking:
            if self._checked is not None and time.monotonic() - self._checked < RECHECK_SECONDS:
                return
            asked = (runner, self._model.name, self._model.base_url, client, key)
            try:
                size, is_loaded = await asyncio.wait_for(loaded_size(*asked), timeout)
                if not is_loaded and self._may_load:
                    # If this fails, the request that follows loads the model or says why it cannot.
                    with contextlib.suppress(FaultError, TimeoutError):
                        await asyncio.wait_for(load(*asked, largest=size), LOADING_SECONDS)
                    size, is_loaded = await asyncio.wait_for(loaded_size(*asked), timeout)
                    self._may_load = is_loaded
            except (FaultError, TimeoutError) as error:
                is_down = isinstance(error, FaultError) and error.stage == "connecting"
                self._checked = None if is_down else time.monotonic()
                return
            if is_loaded:
                self._stated, self.loaded, self._checked = size, size, time.monotonic()
            else:
                self._upper_bound = size

    async def size(self, record: Json, runner: Runner | None) -> int:
        known = self._stated or catalog.window_in(record) or self._upper_bound
        if known or runner:
            return known or USUAL_WINDOW
        if self._from_table is None:
            entry = await run_in_thread(lambda: listed(self._model.base_url, self._model.name))
            self._from_table = entry.window if entry else 0
        return self._from_table or USUAL_WINDOW
