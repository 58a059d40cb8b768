"""The range of a number, for type hints that the settings file is checked against."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Between:
    """Both ends are included."""

    lowest: float
    highest: float = math.inf

    def __str__(self) -> str:
        return f"at least {self.lowest}" if self.highest == math.inf else f"from {self.lowest} to {self.highest}"
