"""Uses the app as home 2 needs. make_2.py runs this in a copy of the first release, so it keeps the old names."""

import asyncio
import hashlib
import json
import sys
from pathlib import Path
from unittest import mock

import httpx2

from desktop_agent.app import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.keys import Keys
from desktop_agent.config.options import Options
from desktop_agent.config.settings import Connection, Settings
from desktop_agent.mcp_client.config import ServerConfig
from desktop_agent.personas.definition import Parameter, Webhook
from desktop_agent.personas.store import Persona
from tests.fakes import MODEL, FakeServer, call, say, until
from tests.formats.bank import ADDRESS, open_bank
from tests.personas.hook_server import MemoryKeyring

PLACE = Path.home()
WAITING = {
    "write": call("write_file", path="gas.txt", content="Gas, 60\n"),
    "edit": call("edit_file", path="rent.txt", old="Paid: no", new="Paid: yes"),
    "move": call("move_files", moves=[{"source": "lamp.txt", "target": "2026/lamp.txt"}]),
    "delete": call("delete_files", paths=["spare.txt"]),
    "command": call("run_command", command="cp rent.txt copy.txt"),
    "folders": call("run_command", command="cp ../inbox/invoice.txt .", folders=["../inbox"]),
    "webhook": call("bill", number=7),
}


async def set_up(app, server):
    connection = Connection("office", "Office", "anthropic", server.url("anthropic"), "anthropic", "", False, (MODEL,))
    app.settings.update(lambda _: Settings(connections=(connection,), connection="office", model=MODEL))
    number = Parameter(name="number", type="integer", description="On the bill")
    app.webhooks.save(hook := Webhook("bill", "Look up a bill", f"{ADDRESS}/bills", (number,), ("X-Pass",), 30))
    await app.webhooks.secrets.save(hook, "X-Pass", "made up")
    app.personas.save(Persona("", "Clerk", "You keep the books.", MODEL, None, ("files", "commands", "webhooks")))


async def finish_a_command(app, server):
    command = "echo 1300 > sums.txt; rm draft.txt; mkdir filed; mv ink.txt filed; echo Done > report.txt"
    server.will(call("run_command", command=command), say("Closed."))
    async with await app.open_session("finished", workspace=PLACE / "books", persona="Clerk") as session:
        asked = await session.ask("Close the month")
        assert (await session.answer(asked.call, allow=True)).reason == "completed"


async def leave_approvals(app, server):
    """Also writes digests.json, which has the text behind each digest that names a place, so that it can be moved."""
    with mock.patch("hashlib.sha256", wraps=hashlib.sha256) as hashing:
        for name, step in WAITING.items():
            server.will(step)
            async with await app.open_session(name, workspace=PLACE / "books", persona="Clerk") as session:
                assert (await session.ask(f"Try a {name}")).type == "approval_asked"
    hashed = [each.args[0] for each in hashing.call_args_list if each.args and bytes(PLACE) in each.args[0]]
    texts = {hashlib.sha256(text).hexdigest(): text.decode() for text in hashed if text.startswith((b"('", b"[('"))}
    (PLACE / "digests.json").write_text(json.dumps(texts, indent=1))


async def index_papers(app, server):
    await app.knowledge.add(PLACE / "papers")
    await app.knowledge.settled()
    assert await app.knowledge.search("deposit")


async def crash(app, server):
    """No session may be opened after this, since that would finish the checkpoint."""
    command = "echo Spoilt > ann.txt; rm -r old; echo Half > half.txt; sleep 600"
    server.will(call("run_command", command=command))
    options = ["--session", "crashed", "--workspace", PLACE / "letters", "--persona", "Clerk", "--mode", "auto"]
    half = PLACE / "letters/half.txt"
    doomed = await asyncio.create_subprocess_exec(sys.executable, "-m", "desktop_agent", "run", *options, "Rewrite")
    try:
        await until(lambda: half.exists() and half.read_bytes())
    finally:
        doomed.kill()
        await doomed.wait()


async def sign_in(app, server):
    """This comes last, since only this process can reach the bank."""

    async def browser(url):
        async with httpx2.AsyncClient(follow_redirects=True) as client:
            await client.get(url)

    for name in ("lasting", "expiring"):
        await app.mcp.save(ServerConfig(name=name, url=f"{ADDRESS}/{name}"))
        await app.mcp.settled()
        (bank := app.mcp.named(name)).start(browser)
        await until(lambda bank=bank: bank.state not in ("signing_in", "starting"))
        assert bank.state == "connected", bank.message


async def use(server):
    keyring = MemoryKeyring()
    app = App(Directories.find(), Options(), Keys(find_backend=lambda: keyring))
    for step in (set_up, finish_a_command, leave_approvals, index_papers, crash, sign_in):
        await step(app, server)
    await app.close()
    entries = [[*names, value] for names, value in keyring.entries.items()]
    (PLACE / "keyring.json").write_text(json.dumps(entries, indent=1))


if __name__ == "__main__":
    with FakeServer() as model, open_bank():
        asyncio.run(use(model))
        assert model.rejections == []
