"""Replies recorded from the real services. They are kept outside the repository."""

import json
from pathlib import Path

import pytest

from desktop_agent.core.model.messages import Call, Reasoning, text_of
from desktop_agent.core.model.provider import ProviderError
from tests.fakes import recording
from tests.providers.conversation import answered, ask, user

STREAMS = Path(__file__).resolve().parents[3] / "shared" / "streams"
INDEX = json.loads((STREAMS / "index.json").read_bytes()) if (STREAMS / "index.json").exists() else []
ERRORS = {
    "responses/error-quota.sse": ("out_of_credit", False),
    "chat/groq-error.sse": ("server", True),
    "chat/openrouter-error.sse": ("rejected", False),
}

pytestmark = pytest.mark.skipif(not INDEX, reason="the recorded streams are not beside this checkout")


def recordings(*, error):
    chosen = [entry for entry in INDEX if entry["error"] == error]
    return pytest.mark.parametrize("entry", chosen, ids=[entry["file"] for entry in chosen])


@pytest.fixture
def provider(server, connect, entry):
    server.will(recording((STREAMS / entry["file"]).read_bytes()))
    return connect(entry["protocol"])


@recordings(error=False)
async def test_a_recording_gives_what_its_index_says(provider, entry):
    deltas = []

    reply = await ask(provider, on_delta=deltas.append)

    made = [{"name": p.name, "arguments": p.parsed_arguments()} for p in reply.parts if isinstance(p, Call)]
    assert (text_of(reply.parts), made, reply.finish) == (entry["text"], entry["calls"], "complete")
    assert any(isinstance(part, Reasoning) for part in reply.parts) == entry["reasoning"]
    assert (reply.usage.input_tokens, reply.usage.output_tokens) == (entry["input_tokens"], entry["output_tokens"])
    assert "".join(delta.text for delta in deltas if delta.kind == "text") == entry["text"]
    assert [delta.text for delta in deltas if delta.kind == "call"] == [each["name"] for each in made]


@recordings(error=False)
async def test_a_recorded_reply_can_be_sent_back(server, provider, entry):
    reply = await ask(provider)

    await ask(provider, user("Hi"), *answered(*reply.parts), user("And?"))

    sent = server.requests[1]
    assert "".join(sent.assistant_texts).split() == entry["text"].split()
    assert len(sent.results) == len(entry["calls"])
    lines = (STREAMS / entry["file"]).read_bytes().splitlines()
    recorded = [json.loads(line.removeprefix(b"data: ")) for line in lines if line.startswith(b"data: {")]
    signatures = [e["delta"]["signature"] for e in recorded if "signature_delta" in str(e.get("delta"))]
    assert all(signature in json.dumps(sent.history) for signature in signatures)
    items = [event["item"] for event in recorded if event.get("type") == "response.output_item.done"]
    if any(item.get("encrypted_content") for item in items):
        assert sent.history[1 : 1 + len(items)] == items


@recordings(error=True)
async def test_a_recorded_error_is_raised(provider, entry):
    with pytest.raises(ProviderError) as raised:
        await ask(provider)

    assert (raised.value.kind, raised.value.retryable) == ERRORS[entry["file"]]
