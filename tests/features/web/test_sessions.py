"""These tests use the web tools through the door."""

import asyncio
import json

import pytest

from desktop_agent import Usage
from desktop_agent.config.settings import Price
from tests.core.watching import of_type, statuses
from tests.fakes import MODEL, call, calls, fail, say, until
from tests.fakes.steps import recording
from tests.saved_settings import change_settings

PAGE = "<title>Tides</title><p>High at six.</p>"
FOUND = "https://sea.example/tides"


def fetch(url, **more):
    return call("fetch_url", url=url, **more)


@pytest.fixture
def hit(web, site):
    url = site.serve("/hit", PAGE)
    web.set(engine="searxng", searxng_url=site.url)
    site.searxng(url)
    return url


@pytest.mark.parametrize("mode", ["read-only", "ask"])
async def test_one_answer_covers_a_search_and_reading_its_results(start, server, site, hit, mode):
    server.will(call("web_search", query="tides"), fetch(hit), say("At six."))
    session = await start(mode=mode)

    asked = await session.ask("When?")
    assert ("tides" in asked.title, site.requests) == (True, [])
    end = await session.answer(asked.call, allow=True, scope="turn")

    assert (end.reason, [source.place for source in end.sources]) == ("completed", [hit])
    assert "High at six." in server.requests[-1].results[-1][1]


async def test_in_auto_what_was_given_is_fetched_also_after_a_restart_and_anything_else_asks(start, server, site, hit):
    mine, linked = site.serve("/mine", f"<a href='/linked'>{site.url}/linked</a>"), f"{site.url}/linked"
    server.will(call("web_search", query="tides"), say("Found."))
    await (await start(mode="auto")).ask(f"Keep {mine} in mind.")

    session = await start(mode="auto")
    server.will(fetch(hit), fetch(mine), calls(fetch(linked), fetch(f"{hit}?secret=1")))
    await session.ask("Read them")

    assert [asked.title for asked in session.waiting] == [f"Fetch {linked}", f"Fetch {hit}?secret=1"]
    assert [request.path for request in site.requests[1:]] == ["/hit", "/mine"]


async def test_an_answer_for_the_turn_covers_one_site(start, server, site):
    server.will(fetch(site.serve("/a", PAGE)), fetch(site.serve("/b", PAGE)), fetch("https://other.example/"))
    session = await start()

    asked = await session.answer((await session.ask("Go")).call, allow=True, scope="turn")

    assert (asked.title, len(site.requests)) == ("Fetch https://other.example/", 2)


async def test_nobody_is_asked_about_an_address_that_would_be_refused(start, server, web, site):
    web.set(allowed_hosts=())
    server.will(fetch(site.url), say("I cannot."))
    session = await start()

    assert (await session.ask("Go")).reason == "completed"
    assert ("Allowed hosts" in server.requests[-1].results[0][1], site.requests) == (True, [])


async def test_reading_on_does_not_ask_again(start, server, site):
    url = site.serve("/a", PAGE)
    server.will(fetch(url), fetch(url, start=5), say("Done."))
    session = await start()

    await session.answer((await session.ask("Go")).call, allow=True)

    assert (statuses(session), len(site.requests)) == (["ok", "ok"], 1)


async def test_a_sub_agents_task_is_not_the_users_word(start, server, site):
    mine, made_up = site.serve("/mine", PAGE), site.serve("/made-up", PAGE)
    server.will(call("delegate", task=f"Read {mine} and {made_up}"), fetch(mine), fetch(made_up))
    session = await start(mode="auto")

    asked = await session.ask(f"Have {mine} read")

    assert (asked.title, [request.path for request in site.requests]) == (f"Fetch {made_up}", ["/mine"])


async def test_stop_hangs_up(start, server, site):
    url = site.stall("/slow")
    server.will(fetch(url))
    session = await start(mode="auto")
    turn = asyncio.ensure_future(session.ask(url))
    await until(lambda: site.requests)

    session.stop()

    assert (await turn).reason == "stopped"
    await until(site.hung_up.is_set)


def searched(protocol, error=""):
    """Build a reply in the shape of the SDKs' types."""
    usage = {"input_tokens": 1000, "output_tokens": 100}
    if protocol == "anthropic":
        page = {"type": "web_search_result", "url": FOUND, "title": "Tides", "encrypted_content": "x"}
        content = {"type": "web_search_tool_result_error", "error_code": error} if error else [page]
        blocks = [
            {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "tides"}},
            {"type": "web_search_tool_result", "tool_use_id": "s1", "content": content},
            {"type": "text", "text": "High at six."},
        ]
        events = [
            {"type": "message_start", "message": {"usage": usage}},
            *({"type": "content_block_start", "index": n, "content_block": block} for n, block in enumerate(blocks)),
            {"type": "message_stop"},
        ]
    else:
        cited = {"type": "url_citation", "url": FOUND, "title": "Tides"}
        action = {"type": "search", "sources": [{"type": "url", "url": FOUND}]}
        output = [
            {"type": "web_search_call", "status": "completed", "action": action},
            {"type": "message", "content": [{"type": "output_text", "text": "High at six.", "annotations": [cited]}]},
        ]
        events = [{"type": "response.completed", "response": {"output": output, "usage": usage}}]
    return recording("".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events).encode())


@pytest.fixture
def own_search(web, home):
    web.set(engine="provider")
    change_settings(home, prices={MODEL: Price(input=500, output=5000)})


def search(input_tokens=1000):
    """Return a reply that calls web_search and costs a dollar, like the search's own tokens."""
    return calls(call("web_search", query="tides"), usage=Usage(input_tokens=input_tokens, output_tokens=100))


@pytest.mark.parametrize("protocol", ["anthropic", "responses"])
async def test_the_providers_search_is_approved_costed_and_sent_only_the_query(start, server, own_search, protocol):
    server.will(search(), searched(protocol), say("At six.", usage=Usage(input_tokens=1000, output_tokens=100)))
    session = await start(protocol)

    asked = await session.ask("A private question")
    assert len(server.requests) == 1
    end = await session.answer(asked.call, allow=True)

    first, aside, last = server.requests
    assert (aside.user_texts, [tool["type"][:10] for tool in aside.body["tools"]]) == (["tides"], ["web_search"])
    assert last.body["tools"] == first.body["tools"]
    assert last.results[0][1] == f"High at six.\n\n1. Tides\n{FOUND}"
    assert ([source.place for source in end.sources], end.cost.dollars) == ([FOUND], pytest.approx(3.01))


async def test_a_cap_stops_the_providers_search(start, server, own_search):
    server.will(search())
    session = await start(mode="auto", max_cost=0.5)

    end = await session.ask("Go")

    assert (end.reason, len(server.requests)) == ("cap_reached", 1)


@pytest.mark.parametrize(
    ("protocol", "replies", "words"),
    [
        ("chat", [], "no search of its own"),
        ("responses", [say("From memory.")], "without searching"),
        ("anthropic", [searched("anthropic", "unavailable")], "(unavailable)"),
        ("anthropic", [fail(400, "Web search is not enabled")], "not enabled"),
    ],
)
async def test_a_provider_that_does_not_search_fails_only_the_call(start, server, own_search, protocol, replies, words):
    server.will(search(), *replies, say("Sorry."))
    session = await start(protocol, mode="auto")

    assert (await session.ask("Go")).reason == "completed"
    (result,) = of_type(session.entries, "call_finished")
    assert (result.status, words in result.text) == ("error", True)
