"""A chat's place in the list follows what the user and the model did, and not the app's upkeep."""

import json

from desktop_agent.core.journal.file import JOURNAL_NAME
from desktop_agent.core.model.money import Cost
from desktop_agent.core.model.provider import Usage
from desktop_agent.core.protocol.events import Learned, ModeSet, ProposalAnswered, Restored, Spent, TurnEnded
from desktop_agent.core.protocol.receipts import Tally
from desktop_agent.core.saved.catalog import list_sessions


def test_upkeep_does_not_move_a_chat_up_even_in_a_list_that_was_cached(person, tmp_path):
    person.ask("Older")
    older = person.chat
    with person.qtbot.waitSignal(person.window.chats.current_changed):
        person.window.chats.start_new()
    person.ask("Newer")
    session = person.finish(older.open())
    for upkeep in (
        Spent(purpose="title", usage=Usage(), cost=Cost()),
        Learned(up_to=1),
        ProposalAnswered(learned=1, number=0, accepted=False),
        ModeSet(mode="auto"),
        Restored(turn=1, direction="undo", tally=Tally()),
    ):
        session.add(upkeep)
    assert [each.title for each in person.window.chats.listings] == ["Newer", "Older"]
    person.finish(older.release())

    index, sessions = tmp_path / "sessions.json", person.app.directories.sessions
    assert [each.title for each in list_sessions(sessions, index)] == ["Newer", "Older"]
    stored = json.loads(index.read_text()) | {"format": 2}
    stored["sessions"][older.id][1]["updated"] += 1000
    index.write_text(json.dumps(stored))
    assert [each.title for each in list_sessions(sessions, index)] == ["Newer", "Older"]

    person.window.chats.show(older.listing)
    person.ask("More")
    assert [each.title for each in person.window.chats.listings] == ["Older", "Newer"]


def test_opening_a_chat_after_a_crash_keeps_its_date(person):
    person.ask("Hello")
    chat = person.chat
    before = chat.listing.updated
    person.finish(chat.release())
    journal = chat.folder / JOURNAL_NAME
    journal.write_bytes(journal.read_bytes().rpartition(b"\n")[0].rpartition(b"\n")[0] + b"\n")

    person.restart()

    assert isinstance(person.chat.last_end, TurnEnded) and person.chat.was_interrupted
    assert [each.updated for each in person.finish(person.app.list_sessions())] == [before]
