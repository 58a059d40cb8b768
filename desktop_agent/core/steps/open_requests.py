"""This module tracks the requests of one turn that have started and not yet ended, with those of its sub-agents."""

import asyncio


class OpenRequests:
    def __init__(self) -> None:
        self._most: dict[object, float] = {}
        self._ended = asyncio.Event()

    @property
    def count(self) -> int:
        return len(self._most)

    @property
    def dollars(self) -> float:
        """Return the most that the requests can cost together."""
        return sum(self._most.values())

    def add(self, request: object, most: float) -> None:
        self._most[request] = most

    def remove(self, request: object) -> None:
        del self._most[request]
        self._ended.set()
        self._ended = asyncio.Event()

    async def until_one_ends(self) -> None:
        await self._ended.wait()
