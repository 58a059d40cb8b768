from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SandboxStatus:
    kind: Literal["bubblewrap", "sandbox-exec", "none"]
    # For the user: what is protected, or why nothing is and what to do about it.
    message: str
