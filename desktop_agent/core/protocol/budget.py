"""How the model's window is shared out. On a small one, the tools and the standing notes take most of it."""

from dataclasses import dataclass

from .tool import RESULT_LIMIT

FULL = 0.8
# Below this, the whole prompt and every tool would take over a quarter of the window.
SMALL_WINDOW = 16_000
# Of what the fixed part leaves. The rest is for the reply.
_LEAST_FOR_HISTORY = 0.7
_SMALLEST_RESULT = 1_500


@dataclass(frozen=True)
class Budget:
    """In tokens."""

    window: int
    # What no compaction can take out.
    fixed: int

    @property
    def full(self) -> int:
        """A larger request is compacted first."""
        return int(max(self.window * FULL, self.fixed + (self.window - self.fixed) * _LEAST_FOR_HISTORY))

    @property
    def history(self) -> int:
        return max(self.full - self.fixed, self.window // 8)

    @property
    def summary(self) -> int:
        return max(min(self.history // 4, self.window // 6, 16_000), 200)

    @property
    def instructions(self) -> int:
        return min(self.history // 5, 20_000)

    @property
    def tail(self) -> int:
        return min(self.history // 4, 40_000)

    @property
    def unseen(self) -> int:
        """For the results that the model has yet to see, in place of the tail."""
        return self.history // 2

    def result(self, characters_a_token: float) -> int:
        """For one result, in characters."""
        tokens = min(self.window * 3 / 16, self.history * 0.35)
        return max(min(int(tokens * characters_a_token), RESULT_LIMIT), _SMALLEST_RESULT)
