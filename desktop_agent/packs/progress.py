from collections.abc import Callable
from dataclasses import dataclass

from desktop_agent.core.base.wording import byte_size


@dataclass(frozen=True)
class Progress:
    doing: str
    # In bytes. The total is 0 if it is not known.
    done: int = 0
    total: int = 0

    def __str__(self) -> str:
        return f"{self.doing}: {byte_size(self.done)} of {byte_size(self.total)}" if self.total else f"{self.doing}…"


Report = Callable[[Progress], None]


def in_lines(say: Callable[[str], None]) -> Report:
    """Report each tenth of a step only once, for a terminal that prints a line for each."""
    said: set[tuple[str, int]] = set()

    def report(progress: Progress) -> None:
        if (stage := (progress.doing, 10 * progress.done // max(progress.total, 1))) not in said:
            said.add(stage)
            say(str(progress))

    return report
