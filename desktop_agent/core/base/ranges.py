"""A type hint can state the range of a number, and the settings file is checked against it."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Between:
    """This range includes both of its ends."""

    lowest: float
    highest: float = math.inf

    def __str__(self) -> str:
        return f"at least {self.lowest}" if self.highest == math.inf else f"from {self.lowest} to {self.highest}"
