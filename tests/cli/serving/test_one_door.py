import json

from desktop_agent.features.base import SessionRequest
from tests.fakes import call, say


async def test_a_denied_action_is_denied_alike_whoever_asks(make_app, mcp_client, http_client, server, folder, user):
    note = {"path": "note.txt", "content": "hello\n"}
    write = call("write_file", **note)
    told = {}

    async with await make_app(mode="read-only").builder.open(SessionRequest(workspace=folder)) as session:
        server.will(write, say("Denied."))
        await session.ask("Write it")
        told["model"] = server.requests[-1].results[-1][1]

        server.will(call("delegate", task="Write it"), write, say("Denied."), say("It was denied."))
        await session.ask("Have it written")
        [(_, told["sub-agent"])] = server.requests[-2].results

    async with mcp_client(mode="read-only", user=user) as (client, _):
        told["MCP"] = (await client.call_tool("write_file", note)).content[0].text

    async with http_client(mode="read-only") as client:
        server.will(write, say("Denied."))
        await client.post("/ask", json={"prompt": "Write it"})
        [(_, told["HTTP"])] = server.requests[-1].results

    assert json.loads(told["model"])["error"] == "denied"
    assert told == dict.fromkeys(told, told["model"])
    assert (user.shown, list(folder.iterdir())) == ([], [])
