"""These tests check what is sent to a webhook's server, and what comes back from one that misbehaves."""

import base64
import gzip
import html
import json
from dataclasses import replace
from urllib.parse import quote_plus

import pytest

from desktop_agent.config.secrets.keys import Keys
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.features.personas.webhooks.definition import Webhook
from desktop_agent.features.personas.webhooks.exchange import REPLY_LIMIT
from desktop_agent.features.personas.webhooks.parameters import Parameter
from desktop_agent.features.personas.webhooks.secret_headers import SecretHeaders
from desktop_agent.features.personas.webhooks.tool import WebhookTool
from tests.features.personas.hook_server import SECRET, HookServer, MemoryKeyring

PARAMETERS = (
    Parameter("count", "integer", required=False),
    Parameter("price", "number", required=False),
    Parameter("rush", "boolean", required=False),
    Parameter("sizes", required=False, is_list=True, choices=("S", "M")),
)


@pytest.fixture
def webhook(hook):
    return Webhook("order", "Order", hook.url, PARAMETERS, ("Authorization",))


@pytest.fixture
async def run(webhook):
    secrets = SecretHeaders(Keys(find_backend=MemoryKeyring))
    await secrets.save(webhook, "authorization", SECRET)

    async def run(arguments=None, **changes):
        tool = WebhookTool(replace(webhook, **changes), secrets)
        return await tool.prepare(arguments or {}, Batch(workspace=None, seen={})).run(print)

    return run


async def test_arguments_arrive_typed_with_the_secret_and_past_any_proxy(hook, run, monkeypatch):
    with HookServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/orders"))
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.delenv("NO_PROXY", raising=False)
        output = await run({"count": "07", "price": 1.5, "rush": "true", "sizes": ["M"]})
    assert hook.bodies == [{"tool": "order", "arguments": {"count": 7, "price": 1.5, "rush": True, "sizes": ["M"]}}]
    assert hook.headers[0]["Authorization"] == SECRET
    assert (output.text, output.failed) == ("<b>shipped</b>", False)


@pytest.mark.parametrize(
    "arguments", [{"count": 1.5}, {"count": True}, {"price": "1e999"}, {"rush": 1}, {"sizes": ["XL"]}, {"other": 1}]
)
async def test_wrong_arguments_send_nothing(hook, run, arguments):
    with pytest.raises(ToolError, match=f"^{next(iter(arguments))} "):
        await run(arguments)
    assert not hook.bodies


async def test_a_secret_goes_to_no_other_server_by_name_or_by_redirect(hook, run):
    with HookServer() as other:
        with pytest.raises(ToolError, match="Nothing was sent"):
            await run(url=other.url)
        hook.answer = lambda request: request.reply(status=307, Location=f"{other.url}?key={quote_plus(SECRET)}")
        output = await run()
    assert not other.bodies
    assert output.failed
    assert "key=[secret], which was not followed" in output.text


@pytest.mark.parametrize(
    "spell",
    [
        str,
        json.dumps,
        html.escape,
        quote_plus,
        lambda text: text[7:],
        lambda text: base64.b64encode(text.encode()).decode(),
    ],
)
async def test_an_echoed_secret_is_removed(hook, run, spell):
    hook.answer = lambda request: request.reply(f"Bad key {spell(SECRET)}".encode(), 401)
    assert (await run()).text.strip('"=').replace('"', "") == "HTTP 401 Unauthorized\nBad key [secret]"


async def test_a_secret_is_not_left_half_shown_by_the_cut(hook, run):
    hook.answer = lambda request: request.reply(b"." * (REPLY_LIMIT - 15) + SECRET.encode())
    assert "s3cr" not in (await run()).text


@pytest.mark.parametrize("packed", [False, True])
async def test_an_endless_reply_is_cut(hook, run, packed):
    def endless(request):
        request.reply(**({"Content_Encoding": "gzip"} if packed else {}))
        out = gzip.GzipFile(fileobj=request.wfile, mode="wb") if packed else request.wfile
        with out:
            while True:
                out.write(b"a" * 1_000_000)
                out.flush()

    hook.answer = endless
    text = (await run()).text
    assert text.endswith("a\n[The reply was cut off at 200 kB.]")
    assert len(text) < REPLY_LIMIT + 100


async def test_a_packed_reply_is_read_and_half_of_one_is_not_taken_for_the_whole(hook, run):
    packed = gzip.compress(b"shipped")
    hook.answer = lambda request: request.reply(packed, Content_Encoding="gzip")
    assert (await run()).text == "shipped"
    packed = packed[:-10]
    with pytest.raises(ToolError, match="broke off"):
        await run()


async def test_the_time_out_covers_a_reply_that_never_pauses(hook, run):
    def drip(request):
        request.reply()
        while not hook.hung_up.wait(0.01):
            request.wfile.write(b".")

    hook.answer = drip
    with pytest.raises(ToolError, match=r"within 0.2 seconds.*may have taken effect"):
        await run(timeout=0.2)


async def test_a_failure_is_not_retried(hook, run):
    hook.answer = lambda request: request.reply(status=503, Retry_After="0")
    assert "may have taken effect" in (await run()).text
    hook.answer = lambda request: None
    with pytest.raises(ToolError, match="may have taken effect"):
        await run()
    assert len(hook.bodies) == 2


async def test_a_server_that_is_down_is_said_to_have_got_nothing(run):
    with HookServer() as gone:
        pass
    with pytest.raises(ToolError, match="could not be reached, so nothing was sent"):
        await run(url=gone.url, secret_headers=())
