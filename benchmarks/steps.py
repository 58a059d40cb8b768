"""Times the app's own part of a step, early and late in one long turn. docs/developing/measurements.md has the figures.

The model is a script in the same process, and the rest is real: session, tools, journal, checkpoints and ledger.
Times are CPU time of all threads, since a busy machine stretches the clock.
"""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from desktop_agent import open_session
from desktop_agent.config.directories import Directories
from desktop_agent.config.settings import Price
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.model.caps import Caps
from desktop_agent.core.model.messages import Call, Text
from desktop_agent.core.model.provider import Delta, Model, Provider, Reply, Request, Usage
from desktop_agent.core.protocol.events import TurnEnded
from desktop_agent.providers.catalog.profiles import profile_for
from desktop_agent.providers.protocols.adapters import ADAPTERS

EARLY, LATE = 10, 500
# Each figure is the median of the steps this near to it.
NEAR = 7
GOAL = 2.0
CACHE_MARK = ', "cache_control": {"type": "ephemeral"}'
WINDOWS = {"never compacted": 10_000_000, "32,000-token window": 32_000}
TEXT = "".join(f"Line {line} of a file in which nothing much happens.\n" for line in range(40))


class Wire:
    """One protocol's request bodies."""

    def __init__(self, protocol: str) -> None:
        self._write = ADAPTERS[protocol].write
        self._profile = profile_for(Model(name="scripted", protocol=protocol, base_url="http://127.0.0.1"))
        self._last = ""
        self.seconds: list[float] = []
        self.compared = self.broken = 0

    def take(self, request: Request, *, compacted: bool) -> None:
        began = time.thread_time()
        body = self._write("scripted", request, self._profile)
        self.seconds.append(time.thread_time() - began)
        history = body.pop("input", None) or body.pop("messages")
        # Without its closing brackets, so that a longer history starts with it.
        text = json.dumps([body, history]).replace(CACHE_MARK, "").removesuffix("]]")
        if self._last and not compacted:
            self.compared += 1
            self.broken += not text.startswith(self._last)
        self._last = text


class Script(Provider):
    """Each step reads one file and edits the one that was read before."""

    model = Model(name="scripted")

    def __init__(self) -> None:
        self.requests: list[tuple[Request, bool]] = []
        self.seconds: list[float] = []
        self.summaries = 0
        self._compacted = False
        self._began = time.process_time()

    async def reply(self, request: Request, on_delta: Callable[[Delta], None]) -> Reply:
        if not request.tools:
            self.summaries += 1
            self._compacted = True
            return Reply((Text("Goal: edit the files."),), usage=Usage(input_tokens=1_000, output_tokens=10))
        now = time.process_time()
        self.seconds.append(now - self._began)
        self._began = now
        self.requests.append((request, self._compacted))
        self._compacted, step = False, len(self.requests)
        on_delta(Delta("text", "Next."))
        read = Call(f"read_{step}", "read_file", json.dumps({"path": f"{step}.txt"}))
        change = {"path": f"{step - 1}.txt", "old": "Line 0 ", "new": "The first line "}
        edit = Call(f"edit_{step}", "edit_file", json.dumps(change))
        calls = () if step > LATE + NEAR else (read, edit) if step > 1 else (read,)
        return Reply((Text("Next."), *calls), usage=Usage(input_tokens=1_000, output_tokens=50))


@dataclass
class Medians:
    early: float
    late: float

    @classmethod
    def of(cls, seconds: list[float]) -> "Medians":
        return cls(*(statistics.median(seconds[step - NEAR : step + NEAR + 1]) for step in (EARLY, LATE)))

    def __str__(self) -> str:
        return f"{self.early * 1000:7.2f} ms{self.late * 1000:9.2f} ms{self.late / self.early:8.2f}×"


async def play(place: Path, window: int) -> Script:
    workspace, home, script = place / "work", place / "home", Script()
    workspace.mkdir()
    for number in range(LATE + NEAR + 1):
        (workspace / f"{number}.txt").write_text(f"File {number}\n{TEXT}")
    # With a price and caps, each step also reads the ledger.
    SettingsStore(Directories.under(home).settings_file).update(
        lambda settings: replace(
            settings,
            prices={"scripted": Price(input=1, output=5)},
            caps=Caps(turn_cost=None, turn_requests=None, day_cost=1_000),
        )
    )
    options: dict[str, Any] = {"mode": "auto", "max_steps": 2 * LATE, "context_window": window}
    async with await open_session(provider=script, workspace=workspace, home=home, **options) as session:
        outcome = await session.ask("Edit all the files.")
        edited = session.receipts[0].tally.total if session.receipts else 0
    if not (isinstance(outcome, TurnEnded) and outcome.reason == "completed" and edited == LATE + NEAR - 1):
        sys.exit(f"The job was not done: {edited} files were edited, and it ended with {outcome}")
    return script


def measure(name: str, window: int, rounds: int) -> bool:
    scripts = []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as place:
            scripts.append(asyncio.run(play(Path(place).resolve(), window)))
    own = sorted((Medians.of(script.seconds) for script in scripts), key=lambda each: each.late / each.early)
    middle, ratios = own[len(own) // 2], ", ".join(f"{each.late / each.early:.2f}" for each in own)
    print(f"\n{name}, {scripts[-1].summaries} summaries\n{'':22}{f'step {EARLY}':>10}{f'step {LATE}':>12}")
    print(f"  {'the app':<20}{middle}  (goal: {GOAL:g}× or less; each round: {ratios})")
    holds = middle.late <= GOAL * middle.early
    # Afterwards, so that neither the encoding nor its garbage is in the app's time.
    for protocol in ADAPTERS:
        wire = Wire(protocol)
        for request, compacted in scripts[-1].requests:
            wire.take(request, compacted=compacted)
        kept = f"{wire.compared - wire.broken} of {wire.compared} requests repeat the one before"
        print(f"  {f'{protocol} adapter':<20}{Medians.of(wire.seconds)}  {kept}", flush=True)
        holds &= not wire.broken
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    held = [measure(name, window, rounds) for name, window in WINDOWS.items()]
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
