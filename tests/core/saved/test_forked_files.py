"""A fork needs nothing from the folder of the chat that it came from."""

import json
import shutil
from pathlib import Path

from desktop_agent.core.attaching import PastedText
from desktop_agent.core.protocol.events import ModelReplied, UserMessage
from desktop_agent.core.saved.going_back import in_fork
from tests.fakes import call, say

PASTE = PastedText.of("a line\n" * 20_000 + "the end")


def first(session, kind):
    return next(each for each in session.entries if isinstance(each, kind))


async def test_a_fork_reads_a_long_paste_after_the_original_is_erased(start, server, protocol, journal_file):
    session = await start(protocol)
    server.will(say("Seen.", thinking="A long one."))
    await session.ask("Here", attachments=[PASTE])
    name = await session.fork(first(session, ModelReplied).id, "Fork")
    await session.close()
    shutil.rmtree(journal_file.parent)

    fork = await start(protocol, name=name)
    (pasted,) = first(fork, UserMessage).attachments
    assert Path(pasted.path).read_bytes() == PASTE.content
    server.will(call("read_file", path=pasted.path, start_line=20_001))
    assert (await fork.ask("How does it end?")).reason == "completed"
    assert "the end" in json.dumps(server.requests[-1].body)


async def test_a_fork_has_a_copy_of_the_paste_in_its_draft(start, journal_file):
    session = await start()
    await session.ask("Here", attachments=[PASTE])
    name = await session.fork(first(session, UserMessage).id, "Fork")
    assert [each.read_bytes() for each in journal_file.parent.with_name(name).glob("files/*")] == [PASTE.content]
    drafted = in_fork(first(session, UserMessage).attachments[0], fork := journal_file.parent.with_name(name))
    assert list(fork.resolve().glob("files/*")) == [Path(drafted.path)]
