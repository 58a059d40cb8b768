"""What comes back, and how a reply ends."""

import asyncio

import pytest

from desktop_agent.core.model.messages import Call, Opaque, Reasoning, Text, text_of
from desktop_agent.core.model.provider import Delta, ProviderError, Usage
from desktop_agent.providers import remote
from tests.fakes import call, calls, cut, fail, raw_call, recording, say, silence, until
from tests.providers.conversation import ask, assistant, chunk, events, user


def anthropic_reply(stop_reason, *blocks):
    starts = [{"type": "content_block_start", "index": i, "content_block": block} for i, block in enumerate(blocks)]
    return events(*starts, {"type": "message_delta", "delta": {"stop_reason": stop_reason}}, {"type": "message_stop"})


async def test_thinking_text_and_calls_stream_in_order(server, provider):
    server.will(calls(call("look", path="é"), call("look"), text="On it", thinking="Let me"))
    deltas = []

    reply = await ask(provider, on_delta=deltas.append)

    assert deltas == [
        Delta("reasoning", "Let "),
        Delta("reasoning", "me"),
        Delta("text", "On "),
        Delta("text", "it"),
        Delta("call", "look"),
        Delta("call", "look"),
    ]
    thinking, text, first, second = reply.parts
    assert (type(thinking), thinking.text, type(text), text.text) == (Reasoning, "Let me", Text, "On it")
    assert (first.id, first.parsed_arguments(), second.parsed_arguments()) == ("call_1", {"path": "é"}, {})
    assert reply.finish == "complete"


async def test_cached_tokens_count_the_same_in_every_protocol(server, provider):
    usage = Usage(input_tokens=1000, output_tokens=50, cache_read_tokens=800, cache_write_tokens=150)
    server.will(say("Yes", usage=usage))

    assert (await ask(provider)).usage == usage


async def test_running_totals_are_not_added_up(server, connect):
    running = [chunk(content="a") | {"usage": {"prompt_tokens": 1000, "completion_tokens": n}} for n in range(1, 51)]
    server.will(events(*running, chunk("stop")), events(*running))
    provider = connect("chat")

    assert (await ask(provider)).usage == Usage(input_tokens=1000, output_tokens=50)
    with pytest.raises(ProviderError, match="broke off"):
        await ask(provider)


@pytest.mark.parametrize("finish", ["cut_off", "refused"])
async def test_an_unfinished_reply_says_so_and_keeps_its_text(server, provider, finish):
    server.will(calls(raw_call("look", '{"pa'), text="Half", finish=finish))

    reply = await ask(provider)

    assert (reply.finish, text_of(reply.parts)) == (finish, "Half")


async def test_a_reply_that_fills_the_limit_is_cut_off_whatever_the_server_says(server, provider):
    server.will(calls(call("look"), usage=Usage(output_tokens=32_000)))

    assert (await ask(provider)).finish == "cut_off"


async def test_a_refusal_carries_its_explanation(server, provider, protocol):
    refusals = {
        "anthropic": say("", finish="refused"),
        "responses": events({"type": "response.refusal.delta", "delta": "By policy"}, {"type": "response.completed"}),
        "chat": events(chunk(refusal="By policy"), chunk("stop")),
    }
    server.will(refusals[protocol])

    reply = await ask(provider)

    assert reply.finish == "refused"
    assert "policy" in reply.detail


async def test_broken_arguments_arrive_as_written(server, provider):
    server.will(raw_call("look", '{"path": '))

    assert (await ask(provider)).parts[0].arguments == '{"path": '


@pytest.mark.parametrize(
    "step",
    [
        cut(call("look", path="a")),
        recording(b""),
        recording(b"event: message_start\ndata: {not json\n\n"),
        recording(b"event: message_start\ndata: \xff\xfe\n\n"),
        recording(b'event: message_start\ndata: [1]\n\nevent: x\ndata: {"choices": 3, "type": []}\n\n'),
    ],
)
async def test_a_stream_without_its_closing_event_gives_no_reply(server, provider, step):
    server.will(step)

    with pytest.raises(ProviderError) as raised:
        await ask(provider)

    assert (raised.value.kind, raised.value.retryable, len(server.requests)) == ("broken_stream", True, 1)


async def test_a_dropped_connection_is_a_broken_stream(server, provider):
    headers = {"content-type": "text/event-stream", "transfer-encoding": "chunked", "connection": "close"}
    server.will(fail(200, b"5\r\n: hi\n\r\n", headers))

    with pytest.raises(ProviderError) as raised:
        await ask(provider)

    assert (raised.value.kind, raised.value.retryable) == ("broken_stream", True)


async def test_a_body_that_stays_open_after_the_closing_event_still_gives_its_reply(server, provider, monkeypatch):
    monkeypatch.setattr(remote, "LINGER_SECONDS", 0.01)
    closing = events({"type": "message_stop"}, {"type": "response.completed"}, chunk("stop")).body
    headers = {"content-type": "text/event-stream", "transfer-encoding": "chunked"}
    server.will(fail(200, b"%x\r\n%s\r\n" % (len(closing), closing), headers))

    assert (await ask(provider)).finish == "complete"


async def test_a_paused_turn_goes_back_as_it_came(server, connect):
    search = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "q"}}
    server.will(anthropic_reply("pause_turn", search))
    provider = connect("anthropic")

    reply = await ask(provider)
    await ask(provider, user("Hi"), assistant(*reply.parts))

    assert (reply.finish, reply.parts) == ("paused", (Opaque(search),))
    assert server.requests[1].history[-1] == {"role": "assistant", "content": [search]}


@pytest.mark.parametrize(
    ("protocol", "step"),
    [
        ("anthropic", anthropic_reply("schema_enforcement_failed", {"type": "tool_use", "id": "a", "name": "look"})),
        ("chat", events(chunk(content="So"), chunk("error"))),
        ("chat", events(chunk("function_call_filter: MALFORMED_FUNCTION_CALL"))),
    ],
)
async def test_a_reply_that_the_server_disowns_is_a_retryable_error(server, provider, step):
    server.will(step)

    with pytest.raises(ProviderError) as raised:
        await ask(provider)

    assert (raised.value.kind, raised.value.retryable) == ("server", True)


async def test_text_cut_off_before_its_item_was_closed_is_kept(server, connect):
    server.will(events({"type": "response.output_text.delta", "delta": "Half"}, {"type": "response.incomplete"}))

    reply = await ask(connect("responses"))

    assert (reply.finish, reply.parts) == ("cut_off", (Text("Half"),))


@pytest.mark.parametrize(
    "pieces",
    [
        [("a", None, "look", '{"n":1}'), ("b", None, "look", '{"n":2}')],
        [("", None, "look", '{"n":1}'), ("", None, "look", '{"n":2}')],
        [("a", 0, "look", '{"n":1}'), ("b", 0, "look", '{"n":2}')],
        [("a", 1, "look", '{"n":'), ("b", 2, "look", '{"n":'), ("", 1, "", "1}"), ("", 2, "", "2}")],
        [("a", 0, "look", '{"n":'), ("a", 0, "look", "1}"), ("a", 1, "look", {"n": 2})],
    ],
)
async def test_chat_calls_are_told_apart_however_they_are_numbered(server, connect, pieces):
    deltas = [{"id": i, "index": index, "function": {"name": n, "arguments": a}} for i, index, n, a in pieces]
    server.will(events(*(chunk(tool_calls=[delta]) for delta in deltas), chunk("stop")))

    reply = await ask(connect("chat"))

    assert [(part.name, part.parsed_arguments()) for part in reply.parts] == [("look", {"n": 1}), ("look", {"n": 2})]
    assert all(isinstance(part, Call) and part.id for part in reply.parts)


@pytest.mark.parametrize("step", [silence(), say("one two three", hold_after=1)])
async def test_cancelling_closes_the_stream_and_leaves_the_provider_usable(server, provider, step):
    server.will(step)
    deltas = []
    asking = asyncio.create_task(ask(provider, on_delta=deltas.append))
    await until(lambda: server.requests and (deltas or step == silence()))

    asking.cancel()

    with pytest.raises(asyncio.CancelledError):
        await asking
    await until(lambda: server.disconnects)
    assert len(server.requests) == 1
    assert text_of((await ask(provider)).parts) == "Done."


async def test_cancelling_at_any_await_leaves_the_provider_usable(server, provider):
    await provider.warm_up()
    for awaits in range(60):
        asking = asyncio.create_task(ask(provider))
        for _ in range(awaits):
            await asyncio.sleep(0)
        was_running = asking.cancel()
        await asyncio.wait([asking])
        assert asking.cancelled() == was_running

    assert text_of((await ask(provider)).parts) == "Done."


async def test_a_burst_of_deltas_can_be_stopped_part_way(server, provider):
    server.will(say("word " * 2000))
    deltas = []

    def stop_at_once(delta):
        if not deltas:
            asyncio.get_running_loop().call_soon(asking.cancel)
        deltas.append(delta)

    asking = asyncio.create_task(ask(provider, on_delta=stop_at_once))

    with pytest.raises(asyncio.CancelledError):
        await asking
    assert len(deltas) <= 20


async def test_one_provider_serves_several_sessions_at_once(server, provider):
    server.respond_with(lambda request: say(f"Hello {request.user_texts[0]}", hold_after=1))
    asking = asyncio.gather(*(ask(provider, user(name)) for name in "ABC"))
    await until(lambda: len(server.requests) == 3)

    server.release()

    assert [text_of(reply.parts) for reply in await asking] == ["Hello A", "Hello B", "Hello C"]
    assert len(server.lookups) == 1
