"""A turn of reads, writes, approvals and retries, for the sweeps to interrupt.

To sweep a new feature, add its calls to `REPLIES`, its tools to `Run.open`, and what it leaves behind to `EFFECTS`.
"""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from desktop_agent import ApprovalAsked, open_session, tool
from desktop_agent.core.model.provider import Model
from desktop_agent.core.protocol.tool import SubAgentTask, Tool
from desktop_agent.features.files.feature import file_tools
from desktop_agent.providers.connect import make_provider
from desktop_agent.workspace.paths.judging import Places
from tests.fakes import MODEL, calls, cut, fail, raw_call, say


def named(call_id, name, **arguments):
    return raw_call(name, json.dumps(arguments), call_id)


REPLIES = [
    fail(429, headers={"retry-after": "0"}),
    calls(
        named("read_north", "read_file", path="north.txt"),
        named("read_south", "read_file", path="south.txt"),
        thinking="Both files.",
        text="Reading them.",
    ),
    calls(
        named("write_report", "write_file", path="report.txt", content="draft\n"),
        named("edit_report", "edit_file", path="report.txt", old="draft", new="final"),
        named("write_scrap", "write_file", path="scrap.txt", content="one\n"),
        named("edit_scrap", "edit_file", path="scrap.txt", old="one", new="two"),
        named("mail", "send_mail", to="Ada"),
        thinking="Now write.",
        text="Writing it.",
    ),
    cut(calls(named("never_whole", "send_mail", to="Bob"), text="One more.")),
    say("All done.", thinking="Finished."),
]
FILES = {"north.txt": "12\n", "south.txt": "30\n"}
NEED_NO_APPROVAL = {"read_north", "read_south"}
ALLOWED = {"write_report", "edit_report", "mail"}
# The file that each call changes, and what it then holds, in the order of the calls.
EFFECTS = {
    "write_report": ("report.txt", "draft\n"),
    "edit_report": ("report.txt", "final\n"),
    "mail": ("outbox.txt", "Ada\n"),
}
QUEUED = "Keep it short."
AFTERWARDS = "Where were we?"

_CALLS = [call for reply in REPLIES for call in getattr(reply, "calls", ())]


def model_side():
    """Each run has its own place in the script, so a request that arrives late cannot disturb the next run."""
    scripts = {}

    def respond(request):
        if AFTERWARDS in request.user_texts:
            return say("Right here.")
        opening = next(text for text in request.user_texts if text.startswith("Run "))
        return next(scripts.setdefault(opening, iter(REPLIES)), say("Nothing is left."))

    return respond


def provider_for(protocol, url):
    async def no_key():
        return None

    return make_provider(Model(name=MODEL, protocol=protocol, base_url=url), no_key)


@asynccontextmanager
async def connected(server, protocol):
    provider = provider_for(protocol, server.url(protocol))
    try:
        yield provider
    finally:
        await provider.close()


@dataclass(frozen=True)
class Run:
    """One play of the scenario. All of it is in files, so it can be judged after its process has died."""

    root: Path

    @classmethod
    def under(cls, parent, name):
        run = cls(parent.resolve() / name)
        run.workspace.mkdir(parents=True)
        for file, text in FILES.items():
            (run.workspace / file).write_bytes(text.encode())
        return run

    @property
    def workspace(self):
        return self.root / "work"

    def note(self, log, line):
        with (self.root / log).open("a") as file:
            file.write(f"{line}\n")

    def notes(self, log):
        return (self.root / log).read_text().splitlines() if (self.root / log).exists() else []

    async def open(self, provider):
        tools = [Witnessed(each, self, _CALLS) for each in (*FILE_TOOLS, _send_mail(self.workspace))]
        return await open_session("swept", provider=provider, tools=tools, workspace=self.workspace, home=self.root)

    async def play(self, session, interrupted=lambda: False):
        def type_meanwhile(event):
            if event.type == "call_started" and event.call == "read_north" and not interrupted():
                session.send(QUEUED)

        session.listen(type_meanwhile)
        return await answer_all(session, await session.ask(f"Run {self.root.name}"), interrupted)


async def answer_all(session, outcome, interrupted=lambda: False, allowed=ALLOWED):
    while isinstance(outcome, ApprovalAsked) and not interrupted():
        outcome = await session.answer(outcome.call, allow=outcome.call.rpartition("/")[2] in allowed)
    return outcome


FILE_TOOLS = file_tools(Places(private=()))


def _send_mail(workspace):
    @tool(effect="network")
    def send_mail(to: str) -> str:
        with (workspace / "outbox.txt").open("ab") as outbox:
            outbox.write(f"{to}\n".encode())
        return "Sent."

    return send_mail


class Witnessed(Tool):
    """Notes the moment at which a call really starts, whatever the journal says."""

    def __init__(self, inner, run, scripted):
        self.spec, self.for_sub_agents = inner.spec, inner.for_sub_agents
        self._inner, self._run, self._scripted = inner, run, scripted

    def prepare(self, arguments, batch):
        action = self._inner.prepare(arguments, batch)
        if isinstance(action.run, SubAgentTask):
            return action
        call = next(c.id for c in self._scripted if (c.name, json.loads(c.arguments)) == (self.spec.name, arguments))

        async def run(progress):
            self._run.note("started", call)
            return await action.run(progress)

        return replace(action, run=run)
