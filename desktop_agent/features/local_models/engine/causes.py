"""This module explains why the engine stopped, from its exit code and its last output."""

import re

from desktop_agent.core.base.wording import printable
from .process import Process

_OUT_OF_MEMORY = re.compile(r"out of memory|failed to allocate|unable to allocate|bad_alloc|OutOf\w*Memory", re.I)
_COMPLAINT = re.compile(r"\berror\b|failed|couldn't|GGML_ASSERT|what\(\)", re.I)
# These follow the line that gives the reason.
_GENERAL = re.compile(r"exiting due to|failed to (load|fit|create|init)|while trying to fit", re.I)
_KILLED = 128 + 9
_ILLEGAL_INSTRUCTION = (128 + 4, 0xC000001D)
_FREE_MEMORY = "Close other programs, or choose a smaller model."


def cause_of(process: Process) -> str:
    lines = process.last_lines
    if any(map(_OUT_OF_MEMORY.search, lines)):
        return f"It ran out of memory. {_FREE_MEMORY}"
    if process.exit_code == _KILLED:
        return f"It was killed, which the system does when memory runs out. {_FREE_MEMORY}"
    if process.exit_code in _ILLEGAL_INSTRUCTION:
        return "It needs instructions that this processor lacks. Put a llama-server built for it on the path."
    if any("unknown model architecture" in line for line in lines):
        return "This llama.cpp does not know the model's architecture. Update the engine, or choose another model."
    complaints = [line for line in lines if _COMPLAINT.search(line)]
    telling = [line for line in complaints if not _GENERAL.search(line)] or complaints or lines
    code = "" if process.exit_code is None else f"Its exit code was {process.exit_code}."
    return f"{code} It said: {printable(telling[-1][:300])}".strip() if telling else code or "It gave no reason."
