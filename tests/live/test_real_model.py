"""Opt in by naming a server, which may be slow and may cost money: see docs/developing/testing.md."""

import os

import pytest

from tests.fakes import PROTOCOLS
from tests.ui.person import person_at_the_window

URL = os.environ.get("DESKTOP_AGENT_LIVE_URL", "").rstrip("/").removesuffix("/v1")
SPOKEN = os.environ.get("DESKTOP_AGENT_LIVE_PROTOCOLS", ",".join(PROTOCOLS)).split(",")

pytestmark = [
    pytest.mark.skipif(not URL, reason="set DESKTOP_AGENT_LIVE_URL to test against a real model"),
    pytest.mark.timeout(1200),
]


@pytest.fixture
def person(qtbot, qapp):
    with person_at_the_window(qtbot, qapp, patience=1200) as person:
        yield person


def launch(person, protocol, folder, **options):
    person.launch(
        protocol=protocol,
        base_url=URL if protocol == "anthropic" else f"{URL}/v1",
        model=os.environ.get("DESKTOP_AGENT_LIVE_MODEL", "any"),
        api_key_env="DESKTOP_AGENT_LIVE_KEY" if "DESKTOP_AGENT_LIVE_KEY" in os.environ else None,
        workspace=folder,
        max_steps=4,
        **options,
    )


@pytest.mark.parametrize("protocol", SPOKEN)
def test_the_model_reads_a_file_and_answers_from_it(person, folder, protocol):
    (folder / "notes.txt").write_text("The door code is 4711.\n")
    launch(person, protocol, folder)

    person.ask("Read the file notes.txt and tell me the door code")

    done = [(traced.call.name, traced.state) for traced in person.chat.timeline.trace.calls.values()]
    assert ("read_file", "ok") in done, person.transcript
    assert "4711" in person.chat.last_end.text, person.transcript


def test_a_write_is_approved_in_the_dialog_and_lands_on_disk(person, folder):
    launch(person, SPOKEN[-1], folder)

    person.ask("Write the text hello to the file greeting.txt")

    assert person.chat.waiting, person.transcript
    assert person.approval().title.text() == "Write greeting.txt"
    assert not (folder / "greeting.txt").exists()
    while person.chat.waiting:
        person.allow()
    assert "hello" in (folder / "greeting.txt").read_text().lower()


@pytest.mark.timeout(3000)
def test_a_conversation_goes_on_past_a_small_window(person, folder, tmp_path):
    # Without tools, which a weak model would call for pages on end.
    (tmp_path / "plain.toml").write_text('name = "Plain"\nsystem_prompt = "Be brief."\ntools = []')
    launch(person, SPOKEN[-1], folder, persona=str(tmp_path / "plain.toml"))
    person.ask("My cat is called Biscuit. Reply with the word OK.")
    window = person.chat.session.state.window
    if window > 16_000:
        pytest.skip(f"filling a window of {window:,} tokens would be slow or costly")

    session = person.chat.session
    fixed, day, said = session.usage.input_tokens, 0, 0
    while fixed + said <= window:
        day += 1
        diary = " ".join(f"On day {day} at minute {minute} the weather was mild and dry." for minute in range(70))
        person.box.set_text(f"{diary} ")
        person.send("Reply with the word OK.")
        person.sees(f"On day {day} ")  # Only the start of a long message shows.
        person.waits()
        # By the server's count of the first day, which no later one is shorter than.
        said = day * ([e.usage.input_tokens for e in session.entries if e.type == "model_replied"][1] - fixed)
        assert not person.chat.last_end or person.chat.last_end.reason != "error", person.transcript[-500:]

    compactions = [entry for entry in session.entries if entry.type == "compacted"]
    print(f"Over {fixed + said:,} tokens in a window of {window:,}, with {len(compactions)} compactions")
    assert compactions and "Biscuit" in compactions[-1].instructions[0]
    assert not [entry for entry in session.entries if entry.type == "warned"]
