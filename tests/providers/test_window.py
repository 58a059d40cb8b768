"""Finding a model's window, and keeping a request inside it."""

import asyncio

import pytest

from desktop_agent.core.model.provider import USUAL_WINDOW, Model, ProviderError, Usage
from desktop_agent.providers import remote, window
from desktop_agent.providers.connect import make_provider
from desktop_agent.providers.transport.faults import FaultError
from tests.fakes import MODEL, call, calls, fail, say, silence, until
from tests.providers.conversation import answered, ask, user

OLLAMA, LM_STUDIO = "http://127.0.0.1:11434/v1", "http://127.0.0.1:1234/v1"


def limits(server):
    return [request.body.get("max_tokens") or request.body["max_output_tokens"] for request in server.requests]


def running(size, name=f"{MODEL}:latest"):
    return {"models": [{"name": "another", "context_length": 999}, {"name": name, "context_length": size}]}


async def test_the_window_comes_from_the_models_record_once(server, provider):
    server.window = 16_000

    assert await asyncio.gather(provider.context_window(), provider.context_window()) == [16_000, 16_000]
    await ask(provider)
    assert len(server.lookups) == 1


@pytest.mark.parametrize("field", ["max_model_len", "context_length", "context_window", "max_context_length"])
async def test_each_vendors_field_is_read(server, connect, field):
    server.pages["/v1/models"] = {"data": [{"id": "other", field: 1000}, {"id": MODEL, field: 9000}]}

    assert await connect("chat").context_window() == 9000


@pytest.mark.parametrize(
    ("name", "owner", "size"),
    [("gpt-4", "tests", 8192), ("gpt-4", "library", USUAL_WINDOW), ("gpt-4-clone", "tests", USUAL_WINDOW)],
)
async def test_the_table_is_next_but_not_for_a_self_hosted_model(server, name, owner, size):
    server.pages["/v1/models"] = {"data": [{"id": name, "owned_by": owner}]}
    provider = make_provider(Model(name=name, protocol="chat", base_url=server.url("chat")), lambda: asyncio.sleep(0))

    assert await provider.context_window() == size
    await provider.close()


async def test_llama_cpp_gives_the_loaded_size_and_not_the_trained_one(server, connect):
    server.pages = {
        "/v1/models": {"data": [{"id": "a.gguf", "owned_by": "llamacpp", "meta": {"n_ctx_train": 131_072}}]},
        "/props": {"default_generation_settings": {"n_ctx": 4096}},
    }

    assert await connect("chat").context_window() == 4096


async def test_ollama_is_asked_again_until_the_model_is_loaded_and_after_a_while(server, connect, monkeypatch):
    provider = connect("chat", like=OLLAMA)
    server.pages["/api/ps"] = running(2048, name=f"{MODEL}:70b")
    assert await provider.context_window() == USUAL_WINDOW
    server.pages["/api/ps"] = running(4096)
    assert await provider.context_window() == 4096
    server.pages["/api/ps"] = running(64_000)
    assert await provider.context_window() == 4096

    monkeypatch.setattr(window, "RECHECK_SECONDS", 0)

    assert await provider.context_window() == 64_000
    server.pages["/api/ps"] = {"models": None}
    assert await provider.context_window() == 64_000


async def test_lm_studios_maximum_stands_in_until_the_model_is_loaded(server, connect):
    provider, record = connect("chat", like=LM_STUDIO), {"id": MODEL, "max_context_length": 32_768}
    server.pages["/api/v0/models"] = {"data": [record]}
    assert await provider.context_window() == 32_768

    record["loaded_context_length"] = 4096

    assert await provider.context_window() == 4096


@pytest.mark.parametrize("page", [fail(404), fail(401), fail(500), silence(), b"\xff<html>", [[]]])
async def test_a_server_that_will_not_say_gets_the_usual_window(server, connect, page, monkeypatch):
    monkeypatch.setattr(remote, "DISCOVERY_SECONDS", 0.2)
    server.pages = {"/v1/models": page, "/api/ps": page}

    assert await connect("chat", like=OLLAMA).context_window() == USUAL_WINDOW


async def test_a_server_that_was_down_is_asked_again(server, provider, monkeypatch):
    async def refuse(*arguments, **query):
        raise FaultError("connecting")

    server.window = 16_000
    with monkeypatch.context() as patch:
        patch.setattr(remote.Client, "get", refuse)
        assert await provider.context_window() == USUAL_WINDOW

    assert await provider.context_window() == 16_000


async def test_discovery_can_be_stopped_and_starts_again(server, connect, monkeypatch):
    monkeypatch.setattr(remote, "DISCOVERY_SECONDS", 600)
    provider, server.window, server.pages = connect("chat"), 16_000, {"/v1/models": silence()}
    asking = asyncio.create_task(provider.context_window())
    await until(lambda: server.lookups)

    asking.cancel()

    with pytest.raises(asyncio.CancelledError):
        await asking
    server.pages = {}
    assert await provider.context_window() == 16_000


async def test_only_an_unavailable_key_is_raised(connect):
    async def locked():
        raise ProviderError("Unlock the keyring.", kind="key_unavailable")

    for provider in (connect("chat", url="nonsense"), connect("chat", key="sk-é"), connect("smoke", url="")):
        assert await provider.context_window() == USUAL_WINDOW
    with pytest.raises(ProviderError, match="Unlock"):
        await connect("chat", key=locked).context_window()


@pytest.mark.parametrize(
    ("said", "size"),
    [
        ("prompt is too long: 210000 tokens > 200000 maximum", 200_000),
        ("input length and `max_tokens` exceed context limit: 199999 + 600 > 200000, decrease it", 200_000),
        ("This model's maximum context length is 8192 tokens. However, your messages resulted in 9000 tokens.", 8192),
        ("Input tokens exceed the configured limit of 272,000 tokens. Your messages resulted in 300,000.", 272_000),
        ("request (9021 tokens) exceeds the available context size (8192 tokens), try increasing it", 8192),
        ("The decoder prompt (length 5000) is longer than the maximum model length of 4096.", 4096),
        ("You passed 9000 input tokens. However, the model's context length is only 8192 tokens", 8192),
        ("The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).", 1_048_576),
        ("Prompt contains 40000 tokens, too large for model with 32768 maximum context length", 32_768),
        ({"error": {"type": "exceed_context_size_error", "n_prompt_tokens": 9021, "n_ctx": 8192}}, 8192),
        ("prompt is too long: 210000 tokens", None),
        ("Your prompt length is 9000 tokens, which exceeds the context window.", None),
    ],
)
async def test_a_refusal_gives_the_window_and_never_the_prompts_size(server, connect, said, size):
    server.will(fail(400, said))

    with pytest.raises(ProviderError) as raised:
        await ask(connect("chat"))

    assert (raised.value.kind, raised.value.window) == ("too_long", size)


async def test_a_hidden_window_is_learnt_from_a_refusal_that_names_it(server, provider, protocol):
    server.window, server.hides_window = 1000, True
    server.will(say("Kept for later."))
    assert await provider.context_window() == USUAL_WINDOW

    with pytest.raises(ProviderError) as raised:
        await ask(provider, user("word " * 1000))

    assert (raised.value.kind, server.too_long, server.rejections) == ("too_long", 1, [])
    assert await provider.context_window() == (USUAL_WINDOW if protocol == "responses" else 1000)
    assert (await ask(provider)).parts[0].text == "Kept for later."


async def test_a_fake_with_a_window_reports_what_it_counted(server, provider):
    server.window = 1000
    server.will(call("look"), say("Hi", usage=Usage(input_tokens=100, output_tokens=20)))

    counted, scripted = await ask(provider, user("x" * 391), tools=()), await ask(provider, user("x" * 391))

    assert counted.usage.input_tokens == server.requests[0].tokens == 100
    assert scripted.usage.input_tokens == 100 < server.requests[1].tokens


async def test_max_output_lowers_the_limit_for_one_request(server, provider):
    for max_output in (500, None, 100_000, 0):
        await ask(provider, max_output=max_output)

    assert limits(server) == [500, 32_000, 32_000, 16]


async def test_a_reply_that_used_all_of_max_output_was_cut_off(server, provider):
    server.will(say("And", usage=Usage(output_tokens=500)))

    assert (await ask(provider, max_output=500)).finish == "cut_off"


@pytest.mark.parametrize(("max_output", "budget"), [(4000, 2000), (1500, None)])
async def test_the_thinking_budget_stays_inside_max_output(server, connect, max_output, budget):
    types = {"adaptive": {"supported": False}, "enabled": {"supported": True}}
    server.pages[f"/v1/models/{MODEL}"] = {"id": MODEL, "capabilities": {"thinking": {"types": types}}}

    await ask(connect("anthropic"), max_output=max_output)

    assert server.requests[0].body.get("thinking", {}).get("budget_tokens") == budget


@pytest.mark.parametrize("tools_callable", [True, False])
async def test_a_request_without_tools_tells_earlier_calls_in_words(server, provider, tools_callable):
    server.will(calls(call("look", path="a.txt"), thinking="Hmm."))
    earlier = await ask(provider)
    history = user("Hi"), *answered(*earlier.parts, text="two lines"), user("Sum up.")

    await ask(provider, *history, tools=(), tools_callable=tools_callable)

    request = server.requests[-1]
    assert not {"tools", "tool_choice"} & set(request.body)
    assert not {"call", "result"} & {item.kind for item in request.items}
    assert "a.txt" in request.assistant_texts[0]
    assert "two lines" in "".join(request.user_texts)
