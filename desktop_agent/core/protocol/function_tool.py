import inspect
import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any, get_type_hints

from pydantic import BaseModel, Field, create_model

from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from .checkpoints import Reach
from .tool import Action, Batch, Effect, Output, Progress, Tool
from .typed_tool import Arguments, TypedTool

# The effects that a caller's own tool can have.
_CONCERNS = {
    "read": (),
    "write": ("The app cannot see what this tool changes.",),
    "execute": ("The app cannot see what this tool runs.",),
    "network": ("The app cannot see what this tool sends.",),
}


def tool(*, effect: Effect, name: str | None = None) -> Callable[[Callable[..., Any]], Tool]:
    """Decorate a function, plain or async. Its parameters are the arguments, and its docstring the description."""
    if effect not in _CONCERNS:
        raise ValueError(f"The effect must be one of {', '.join(_CONCERNS)}, not {effect!r}.")
    return lambda function: _FunctionTool(function, name or function.__name__, effect)


class _FunctionTool(TypedTool[BaseModel]):
    def __init__(self, function: Callable[..., Any], name: str, effect: Effect) -> None:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            raise ValueError(f"A tool's name is 1 to 64 letters, digits, dashes or underscores, not {name!r}.")
        hints = get_type_hints(function, include_extras=True)
        fields: dict[str, Any] = {}
        for parameter in inspect.signature(function).parameters.values():
            if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                raise ValueError(f"{name}: the parameter {parameter} cannot be passed by name.")
            default = ... if parameter.default is parameter.empty else parameter.default
            # Aliased, since names such as "json" and "schema" are taken on a pydantic model.
            fields[f"of_{parameter.name}"] = (hints.get(parameter.name, Any), Field(default, alias=parameter.name))
        super().__init__(name, inspect.getdoc(function) or name, create_model(name, __base__=Arguments, **fields))
        self._function = function
        self._effect: Effect = effect

    def plan(self, arguments: BaseModel, batch: Batch) -> Action:
        call = partial(self._function, **{name.removeprefix("of_"): value for name, value in arguments})

        async def run(progress: Progress) -> Output:
            if inspect.iscoroutinefunction(self._function):
                value = await call()
            else:
                value = await (run_in_thread if self._effect == "read" else run_to_completion)(call)
            if isinstance(value, Output):
                return value
            return Output(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))

        words = self.spec.name.replace("_", " ")
        return Action(
            title=words.capitalize(),
            label=f"Running {words}",
            effect=self._effect,
            run=run,
            concerns=_CONCERNS[self._effect],
            reach=Reach(anywhere=True) if batch.workspace and self._effect in ("write", "execute") else None,
            kind=f"tool:{self.spec.name}",
        )
