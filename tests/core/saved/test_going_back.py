"""Going back and forking leave a history that servers accept, and a model that knows how the files stand."""

import io
import json
import random

import pytest
from PIL import Image

from desktop_agent import SessionError
from desktop_agent.core.journal.images import image_path
from desktop_agent.core.protocol.events import ModelReplied, UserMessage
from desktop_agent.core.saved.going_back import changes_after, cut_at
from tests.fakes import PROTOCOLS, call, calls, say, until


def messages(session, kind=UserMessage):
    return [entry for entry in session.state.history if isinstance(entry, kind)]


def sent(server):
    return json.dumps(server.requests[-1].history)


@pytest.mark.parametrize("seed", range(3, 9))
async def test_any_mix_of_turns_compactions_going_back_and_forks_keeps_the_promises(start, server, folder, seed):
    chance, protocol = random.Random(seed), PROTOCOLS[seed % len(PROTOCOLS)]
    session = await start(protocol, mode="auto")
    said, dropped, written = [], [], []
    for number in range(14):
        if said and chance.random() < 0.45:
            place = chance.randrange(len(said))
            message, state = messages(session)[place], session.state
            if chance.random() < 0.5 and (receipts := changes_after(state, cut_at(state.history, message))):
                await session.undo_since(receipts[0].turn)
            if chance.random() < 0.25:
                session = await start(protocol, name=await session.fork(message.id, "Fork"), mode="auto")
                assert session.usage.input_tokens == 0
                written = [name for name in written if int(name[4:6]) >= int(said[place][4:6])]
            else:
                usage = session.usage
                await session.go_back(message.id)
                assert session.usage == usage
            said, dropped = said[:place], dropped + said[place:]
            if chance.random() < 0.4:
                session = await start(protocol, name=session.id, mode="auto")
        said.append(f"said{number:02}")
        server.clear()
        if chance.random() < 0.6:
            written.append(f"file{number:02}.txt")
            server.will(calls(call("write_file", path=written[-1], content="x"), thinking="Hm"))
        server.will(say("Done. " * 300, thinking="So"))

        assert (await session.ask(said[-1])).reason == "completed"

        assert [message.text for message in messages(session)] == said
        assert [text for text in said if text not in sent(server)] == []
        assert [text for text in dropped if text in sent(server)] == []
        if not session.state.context.compacted and session.id == "chat":
            assert [name for name in written if (folder / name).exists() and name not in sent(server)] == []
        if chance.random() < 0.2:
            server.will(say("A summary."))
            await session.compact()


async def test_the_model_hears_of_files_that_stay_and_not_of_those_undone(start, server, folder):
    session = await start(mode="auto")
    for name in ("kept.txt", "undone.txt"):
        server.will(call("write_file", path=name, content="x"), say("Done."))
        await session.ask("Write")
    await session.undo()

    await session.go_back(messages(session)[0].id)
    await session.ask("Again")

    assert "kept.txt (created)" in sent(server) and "undone.txt" not in sent(server)
    await session.undo()
    assert list(folder.iterdir()) == []


async def test_an_undo_of_an_earlier_turn_is_told_again(start, server):
    session = await start(mode="auto")
    server.will(call("write_file", path="early.txt", content="x"), say("Done."))
    await session.ask("Write")
    await session.ask("Second")
    await session.undo()

    await session.go_back(messages(session)[1].id)
    await session.ask("Again")

    assert "undid these changes of yours. Do not make them again unless asked: early.txt" in sent(server)


async def test_going_back_to_before_a_compaction_brings_back_the_words(start, server):
    session = await start()
    for number in range(4):
        server.will(say(f"answer{number} " + "word " * 3000))
        await session.ask(f"Question {number}")
    server.will(say("The summary."))
    assert await session.compact()

    await session.go_back(messages(session)[1].id)
    await session.ask("Instead")

    assert "answer0" in sent(server) and "The summary." not in sent(server) and "answer1" not in sent(server)


async def test_a_message_sent_in_the_middle_of_a_turn_can_be_taken_back(start, server, protocol):
    session = await start(protocol)
    server.will(calls(call("list_files", path="."), text="Let me look", hold_after=1), say("Done."))
    session.send("First")
    await until(lambda: server.requests)
    with pytest.raises(SessionError, match="still working"):
        await session.go_back(messages(session)[0].id)
    session.send("Meanwhile")
    server.release()
    await session.wait()

    await session.go_back(messages(session)[1].id)
    session = await start(protocol)
    await session.ask("Instead")

    assert "Meanwhile" not in sent(server) and len(server.requests[-1].results) == 1


async def test_a_fork_from_a_reply_has_its_results_and_only_its_own_pictures(start, server, home, protocol):
    session = await start(protocol)
    server.will(call("list_files", path="."), say("Listed."))
    await session.ask("Look", attachments=[picture("red")])
    await session.ask("Later", attachments=[picture("blue")])

    fork = await start(protocol, name=await session.fork(messages(session, ModelReplied)[0].id, "Fork"))
    await fork.ask("Go on")

    assert len(server.requests[-1].results) == 1 and "Listed." not in sent(server)
    kept = [image_path(home / "data/sessions" / fork.id, m.attachments[0].images[0]) for m in messages(session)]
    assert [path.exists() for path in kept] == [True, False]


def picture(colour):
    content = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(content, "PNG")
    return content.getvalue()
