"""This module tries a failed request again, and tells the listeners that it does."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from desktop_agent.core.model.provider import ProviderError
from desktop_agent.core.protocol.events import Retrying
from .spending import Spending
from .turn_context import TurnContext

T = TypeVar("T")

# Seconds before each further attempt, unless the server names its own.
RETRY_DELAYS = (0.5, 1.0, 2.0, 4.0, 8.0)
LONGEST_WAIT = 600.0


async def with_retries(
    context: TurnContext,
    spending: Spending,
    attempt: Callable[[], Awaitable[T]],
    forget: Callable[[], None] = lambda: None,
) -> T:
    """Call `attempt` until it succeeds or may not be retried. `forget` drops what a failed attempt streamed."""
    delays, attempts = list(RETRY_DELAYS), len(RETRY_DELAYS) + 1
    while True:
        context.halt.check()
        try:
            return await attempt()
        except ProviderError as error:
            context.halt.check()
            if not (error.retryable and delays) or (error.retry_after or 0) > LONGEST_WAIT:
                raise
            await spending.check()  # Now, so that nobody waits for an attempt that a cap forbids.
            context.halt.check()
            backoff = delays.pop(0) * random.uniform(0.8, 1.2)
            delay = backoff if error.retry_after is None else max(error.retry_after, 0)
            forget()
            context.recorder.emit(
                Retrying(message=str(error), attempt=attempts - len(delays), attempts=attempts, delay=delay)
            )
            await asyncio.sleep(delay)
