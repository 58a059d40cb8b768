"""This module logs each error that nothing expected, and signals it so that the user can be told."""

import asyncio
import sys
import threading
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, Signal

from desktop_agent.core.base.errors import log_failure


class ErrorReporter(QObject):
    # The kind of error, from any thread. Its message may quote the conversation, so it goes nowhere.
    happened = Signal(str)

    def report(self, what: str, error: BaseException) -> None:
        log_failure(what, error)
        self.happened.emit(type(error).__name__)

    def catch_all(self, loop: asyncio.AbstractEventLoop) -> None:
        def in_loop(_loop: object, context: dict[str, Any]) -> None:
            if error := context.get("exception"):
                # The user hears of a failed callback, but not of a connection that nobody waits for any more.
                (self.report if "handle" in context else log_failure)("The event loop reported a failure", error)

        def in_thread(failure: threading.ExceptHookArgs) -> None:
            if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
                self.report("A thread failed", failure.exc_value)

        sys.excepthook = lambda kind, error, trace: self.report("The window failed", error)
        threading.excepthook = in_thread
        loop.set_exception_handler(in_loop)


@cache
def error_reporter() -> ErrorReporter:
    return ErrorReporter()
