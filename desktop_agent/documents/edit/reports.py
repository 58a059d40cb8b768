"""This module prints the result of a skill's function for the model."""

import functools
import json
import sys
from collections.abc import Callable, Sequence
from typing import ParamSpec

from desktop_agent.core.protocol.tool import ToolError

Report = dict[str, object]
_Arguments = ParamSpec("_Arguments")


def reported(function: Callable[_Arguments, Report]) -> Callable[_Arguments, None]:
    """Print the result as JSON, or end the script with the reason for refusing."""

    @functools.wraps(function)
    def run(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> None:
        try:
            report = function(*arguments, **options)
        except ToolError as error:
            sys.exit(str(error))
        said = {name: value for name, value in report.items() if value not in ([], {})}
        print(json.dumps(said, ensure_ascii=False, default=str))

    return run


def first(lines: Sequence[str], most: int = 20) -> list[str]:
    return [*lines[:most], f"and {len(lines) - most:,} more"] if len(lines) > most else list(lines)
