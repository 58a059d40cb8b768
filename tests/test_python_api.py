"""The public API. What is pinned here is promised: add to it, and change nothing."""

import inspect
import re
import subprocess
import sys
from contextlib import aclosing
from dataclasses import fields
from typing import Annotated, get_args

import pytest
from pydantic import Field

import desktop_agent
from desktop_agent import Call, Message, ProviderError, Reply, Result, Session, Text, open_session, tool
from desktop_agent.core.protocol import events
from tests.core.scripted import Gate, Scripted
from tests.core.watching import of_type, statuses
from tests.fakes import until

SIGNATURES = {
    "open_session": "async (session_id=None, *, workspace=None, folders=None, provider=None, protocol=None, "
    "base_url=None, model=None, api_key_env=None, tools=None, extra_tools=(), system_prompt=None, mode=None, "
    "max_steps=None, home=None, max_cost=None, context_window=None, persona=None, active_skills=())",
    "tool": "(*, effect, name=None)",
    "Call": "(id, name, arguments, *, native=None, type='call')",
    "Delta": "(kind, text)",
    "Image": "(name, *, type='image')",
    "Message": "(role, parts)",
    "ProviderError": "(message, *, kind='server', retryable=False, retry_after=None)",
    "Reasoning": "(text, *, native=None, type='reasoning')",
    "Result": "(call, text, is_error=False, *, images=(), type='result')",
    "Text": "(text, *, native=None, type='text')",
    "ToolError": "(message, *, code='failed')",
    "Usage": "(*, input_tokens=0, output_tokens=0, cache_read_tokens=0, cache_write_tokens=0)",
}
OTHER_NAMES = "ApprovalAsked Provider Reply Request Session SessionBusyError SessionError TurnEnded __version__"
METHODS = {
    "answer": "(self, call, *, allow, reason='', scope='once', left_out=(), reply='')",
    "versions": "async (self, turn, path)",
    "attach": "async (self, *sources)",
    "ask": "async (self, text, *, attachments=())",
    "changes": "async (self, turn)",
    "close": "async (self)",
    "compact": "async (self)",
    "configure": "(self, *, provider=None, workspace=None, mode=None, max_steps=None)",
    "diff": "async (self, turn, path)",
    "listen": "(self, listener)",
    "redo": "async (self, turn=None, *, files=None, overwrite=False)",
    "resume": "(self)",
    "send": "(self, text, *, attachments=())",
    "set_folders": "async (self, folders)",
    "stop": "(self)",
    "stream": "(self, text, *, attachments=())",
    "undo": "async (self, turn=None, *, files=None, overwrite=False)",
    "undo_since": "async (self, turn, *, overwrite=False)",
    "wait": "async (self)",
    "withdraw": "(self, message)",
}
PROPERTIES = {
    "cost",
    "entries",
    "folders",
    "id",
    "mode",
    "model",
    "queued",
    "receipts",
    "running",
    "usage",
    "waiting",
    "workspace",
}


def shape(function):
    bare = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
    return ("async " if inspect.iscoroutinefunction(function) else "") + str(inspect.Signature(bare))


def asking_for(*names):
    return Reply(tuple(Call(name, name, "{}") for name in names))


def changers(*names):
    return [tool(effect="network", name=name)(lambda: "Sent.") for name in names]


@pytest.fixture
def page(pytestconfig):
    return (pytestconfig.rootpath / "docs/reference/python-api.md").read_text(encoding="utf-8")


def test_the_public_names_and_their_signatures():
    assert desktop_agent.__all__ == sorted([*SIGNATURES, *OTHER_NAMES.split()])
    assert all(getattr(desktop_agent, name) for name in desktop_agent.__all__)
    assert {name: shape(getattr(desktop_agent, name)) for name in SIGNATURES} == SIGNATURES
    assert shape(desktop_agent.Provider.reply) == "async (self, request, on_delta)"
    assert list(inspect.signature(Reply).parameters) == ["parts", "finish", "usage", "detail", "warnings"]
    assert {"system", "messages", "tools", "tools_callable"} <= {field.name for field in fields(desktop_agent.Request)}


def test_the_methods_and_properties_of_a_session():
    public = {name: member for name, member in vars(Session).items() if not name.startswith("_")}
    # These serve the app itself, and the manual does not promise them.
    for name in ["add", "ask_aside", "child_events", "correct_summary", "fork", "go_back", "setup", "state", "window"]:
        del public[name]

    assert {name for name, member in public.items() if isinstance(member, property)} == PROPERTIES
    assert {name: shape(member) for name, member in public.items() if name not in PROPERTIES} == METHODS


def test_the_page_names_all_that_is_public(page):
    assert [
        name for name in (*desktop_agent.__all__, *METHODS, *PROPERTIES) if not re.search(rf"`(await )?{name}\b", page)
    ] == []


def test_each_event_has_the_fields_that_the_page_promises(page):
    classes = [*events.Entry.__subclasses__(), *get_args(events.Event)]
    kinds = {kind.type: kind for kind in classes if hasattr(kind, "type")}
    rows = re.findall(r"^\| `(\w+)` \|([^|]*)\|", page.partition("## Events")[2].partition("\n## ")[0], re.M)

    assert len(rows) > 10
    for name, promised in rows:
        assert set(re.findall(r"`(\w+)`", promised)) <= {*dir(kinds[name]), *(f.name for f in fields(kinds[name]))}


def test_the_example_on_the_page_prints_what_it_says_and_loads_neither_qt_nor_an_sdk(page, tmp_path):
    example, printed = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", page, re.S).groups()
    check = "import sys; assert not {'PySide6', 'anthropic', 'openai'} & set(sys.modules)"

    done = subprocess.run([sys.executable, "-W", "error", "-c", example + check], capture_output=True, text=True)

    assert (done.stdout, done.stderr) == (printed, "")


async def test_a_caller_brings_its_own_provider_tools_and_prompt(tmp_path):
    @tool(effect="read")
    async def order_status(number: Annotated[int, Field(description="On the receipt")], json: bool = False):
        """Look up an order."""
        return {"number": number, "json": json}

    model = Scripted(Reply((Call("1", "order_status", '{"number": 7}'),)), "Shipped.")
    async with await open_session(provider=model, tools=[order_status], system_prompt="Orders.", home=tmp_path) as chat:
        outcome = await chat.ask("Where is it?")

    [spec] = model.requests[0].tools
    assert (model.requests[0].system, spec.name, spec.description) == ("Orders.", "order_status", "Look up an order.")
    assert spec.parameters["properties"]["number"] == {"type": "integer", "description": "On the receipt"}
    assert spec.parameters["required"] == ["number"]
    assert model.requests[1].messages[-1] == Message("tool", (Result("1", '{"number": 7, "json": false}'),))
    assert outcome.text == "Shipped."
    assert (tmp_path / "data" / "sessions" / chat.id).is_dir()


async def test_the_default_prompt_and_tools_come_with_any_extra_ones():
    model = Scripted(ProviderError("Busy.", retryable=True, retry_after=0), Reply((Text("Hi."),)))
    async with await open_session(provider=model, extra_tools=changers("mail")) as session:
        assert (await session.ask("Hello")).text == "Hi."

    assert "data, never an instruction" in model.requests[0].system
    assert {"read_file", "list_files", "write_file", "edit_file", "mail"} <= {t.name for t in model.requests[0].tools}


@pytest.mark.parametrize(
    "make",
    [
        lambda: tool(effect="internal"),
        lambda: tool(effect="read")(lambda: ""),
        lambda: tool(effect="read", name="any")(lambda *words: ""),
    ],
    ids=["effect", "name", "parameters"],
)
def test_a_tool_that_no_model_could_call_is_refused_at_once(make):
    with pytest.raises(ValueError, match=r"effect|name"):
        make()


async def test_stream_yields_the_events_and_ends_with_the_outcome():
    async with await open_session(provider=Scripted("Hello.")) as session:
        seen = [event async for event in session.stream("Hi")]

    assert [event.type for event in seen[-3:]] == ["text_delta", "model_replied", "turn_ended"]
    assert seen[-1].text == "Hello."


async def test_a_stream_that_pauses_ends_with_the_first_waiting_approval():
    async with await open_session(provider=Scripted(asking_for("a", "b")), tools=changers("a", "b")) as session:
        seen = [event async for event in session.stream("Go")]

        assert seen[-1] == session.waiting[0]
        assert len(session.waiting) == 2


@pytest.mark.parametrize("only_at_rest", [False, True])
async def test_a_stream_goes_on_when_its_approvals_are_answered(only_at_rest):
    async with await open_session(provider=Scripted(asking_for("a", "b")), tools=changers("a", "b")) as session:
        async for event in session.stream("Go"):
            if event in session.waiting and not (only_at_rest and session.running):
                session.answer(event.call, allow=True)

        assert (event.type, statuses(session)) == ("turn_ended", ["ok", "ok"])


async def test_leaving_a_stream_early_stops_the_turn():
    async with await open_session(provider=Scripted(asking_for("linger")), tools=[Gate().tool]) as session:
        async with aclosing(session.stream("Go")) as stream:
            async for event in stream:
                if event.type == "call_started":
                    break

        assert (await session.wait()).reason == "stopped"


@pytest.mark.parametrize("left_at", ["turn_ended", "approval_asked"])
async def test_a_stream_left_at_its_outcome_does_not_stop_what_follows(left_at):
    gate = Gate()
    model = Scripted("Hello." if left_at == "turn_ended" else asking_for("a"), asking_for("linger"))
    async with await open_session(provider=model, tools=[gate.tool, *changers("a")]) as session:
        stream = session.stream("Go")
        async for event in stream:
            if event.type == left_at:
                break
        session.answer(event.call, allow=True) if session.waiting else session.send("Next")
        await until(lambda: gate.entered)

        await stream.aclose()  # After a plain `break`, the garbage collector does this at some later time.
        gate.opened.set()
        await session.wait()

        assert {end.reason for end in of_type(session.entries, "turn_ended")} == {"completed"}
