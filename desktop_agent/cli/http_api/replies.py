"""A run's reply is one JSON object, or server-sent events. Either way, a client that leaves stops the turn."""

import asyncio
import json
from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from .runs import Run

KEEP_ALIVE_SECONDS = 15.0


def json_reply(data: object) -> Response:
    return Response(json.dumps(data, default=vars) + "\n", media_type="application/json")


async def whole_reply(run: Run, request: Request) -> Response:
    # The body has been read, so the only message left to come is the disconnect.
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([run.task, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        gone.cancel()
        run.abandon()
    return json_reply(await asyncio.shield(run.task))


class EventStream(StreamingResponse):
    def __init__(self, run: Run) -> None:
        super().__init__(_frames(run), headers={"Cache-Control": "no-store"}, media_type="text/event-stream")
        self._run = run

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._run.abandon()


async def _frames(run: Run) -> AsyncIterator[str]:
    while True:
        try:
            async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                event = await run.events.get()
        except TimeoutError:
            yield ": keep-alive\n\n"
            continue
        if event is None:
            run.task.result()  # A failure breaks the connection, so that the stream does not look whole.
            return
        yield f"data: {json.dumps(event, default=vars)}\n\n"
