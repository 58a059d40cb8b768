from dataclasses import dataclass
from typing import Annotated

from desktop_agent.core.base.ranges import Between


@dataclass(frozen=True, kw_only=True)
class Caps:
    """Costs are in US dollars, and None means that there is no limit."""

    turn_cost: Annotated[float | None, Between(0)] = 5.0
    # With those of its sub-agents, and each retry.
    turn_requests: Annotated[int | None, Between(0)] = 300
    day_cost: Annotated[float | None, Between(0)] = None
    day_messages: Annotated[int | None, Between(0)] = None
