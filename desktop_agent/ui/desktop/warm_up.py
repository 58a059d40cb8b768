"""This module loads what the first message will need, in a thread, while the user is still typing it."""

import contextlib
import sys
from importlib import import_module

from desktop_agent.app.application import App
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread, without_collecting
from desktop_agent.core.model.provider import Model, ProviderError
from desktop_agent.ui.transcript.drawing.parsing import parser
from desktop_agent.ui_kit.text.highlight import load_common_languages


async def warm_up(app: App, model: Model | None) -> None:
    await run_in_thread(lambda: _load_engine(app))
    if model:
        with contextlib.suppress(ProviderError):  # The first request reports it.
            await app.models.provider(model).warm_up()
        with contextlib.suppress(SessionError):
            await run_in_thread(lambda: app.accounts.tariff(model))
    await run_in_thread(load_common_languages)
    await run_in_thread(app.shell.sandbox)
    app.collect_checkpoints()
    app.knowledge.refresh()


def _load_engine(app: App) -> None:
    with contextlib.nullcontext() if "pydantic" in sys.modules else without_collecting():
        import_module("desktop_agent.core.session")
        import_module("desktop_agent.providers.connect")
        parser()
        app.builder.built_in_tools()
