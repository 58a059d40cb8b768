import argparse

from desktop_agent.app.application import App
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.wording import counted, printable
from desktop_agent.core.model.provider import Model
from desktop_agent.core.protocol.events import Restored
from desktop_agent.features.base import SessionRequest
from .terminal import say, say_json, tell
from .turn import on_interrupt


async def restore(app: App, arguments: argparse.Namespace) -> int:
    never_asked = app.models.provider(Model(name=""))
    request = SessionRequest(arguments.session, provider=never_asked, keep_own=True, must_exist=True)
    async with app.holder.hold(request) as held:
        session = held.session
        if app.options.workspace not in (None, session.workspace):
            raise SessionError(
                f"That session worked in {session.workspace}. If you moved that folder, move it back first."
            )
        with on_interrupt(session.stop):
            if arguments.command == "undo" and arguments.back_to is not None:
                results = await session.undo_since(arguments.back_to, overwrite=arguments.overwrite)
            else:
                act = session.undo if arguments.command == "undo" else session.redo
                result = await act(arguments.turn, files=arguments.file, overwrite=arguments.overwrite)
                results = [result] if result else []
    if not results:
        tell(f"There is nothing to {arguments.command}.")
    for result in results:
        if arguments.json:
            say_json(result)
        else:
            _describe(result)
    return int(any(result.left or result.problem or (result.notes and not result.restored) for result in results))


def _describe(result: Restored) -> None:
    verb = "Undid" if result.direction == "undo" else "Redid"
    if result.restored or not result.problem:
        say(f"{verb} {counted(result.restored, 'change')} of turn {result.turn}.")
    for files in result.set_aside:
        place = f"{printable(files.folder)}, since the trash would not take it" if files.folder else "the trash"
        place += f", in the folder “{files.bundle}”" if files.bundle else ""
        say(f"What it removed or replaced is in {place}:")
        for name in files.names:
            say(f"  {printable(name)}")
        if more := files.count - len(files.names):
            say(f"  and {more:,} more")
    for note in result.notes:
        tell(note)
    for conflict in result.conflicts:
        tell(conflict.sentence)
    if more := result.left - len(result.conflicts):
        tell(f"{more:,} more were left alone.")
    if any(conflict.can_overwrite for conflict in result.conflicts):
        tell("--overwrite replaces your changes too, and puts them in the trash.")
    if result.problem:
        tell(result.problem)
