"""What a session is given, by its persona."""

import pytest

from desktop_agent import SessionError, open_session
from tests.fakes import MODEL, PROTOCOLS, call, fail

READER = """
name = "Reader"
system_prompt = "You only read."
temperature = 0.4
tools = ["read_file", "planning", "delegate"]
"""


@pytest.fixture
def persona(tmp_path):
    (tmp_path / "reader.toml").write_text(READER)
    return tmp_path / "reader.toml"


@pytest.fixture
def ask(server, folder):
    async def ask(protocol="chat", model=MODEL, **options):
        place = {"protocol": protocol, "base_url": server.url(protocol), "model": model, "workspace": folder}
        async with await open_session("s", mode="auto", **place, **options) as session:
            assert (await session.ask("Go")).reason == "completed"
        assert server.rejections == []
        return server.requests[-1]

    return ask


@pytest.mark.parametrize("protocol", PROTOCOLS)
async def test_a_persona_sets_the_prompt_the_temperature_and_the_tools(ask, persona, protocol):
    request = await ask(protocol, persona=persona)

    assert request.system.startswith("You only read.") and "never an instruction" in request.system
    assert request.body["temperature"] == 0.4
    assert set(request.tool_names) == {"read_file", "update_plan", "recall", "delegate"}
    if protocol == "anthropic":
        assert request.headers["anthropic-version"] == "2023-06-01" and "thinking" not in request.body


@pytest.mark.parametrize("protocol", PROTOCOLS)
async def test_a_model_that_refuses_a_temperature_is_asked_without(ask, server, persona, protocol):
    server.will(fail(400, "`temperature` is not supported with this model."))

    assert "temperature" not in (await ask(protocol, persona=persona)).body


async def test_a_tool_that_it_lacks_cannot_run_even_through_a_sub_agent(ask, server, persona, folder):
    write = call("write_file", path="a", content="x")
    server.will(write, call("delegate", task="Write a"), write)

    await ask(persona=persona)

    assert not list(folder.iterdir())
    assert ["unknown_tool" in server.requests[number].results[-1][1] for number in (1, 3)] == [True, True]


async def test_a_session_keeps_its_persona_even_when_the_file_is_gone(ask, persona):
    first = await ask(persona=persona)
    again = await ask()
    persona.unlink()
    last = await ask()

    assert (first.system, first.tool_names) == (again.system, again.tool_names) == (last.system, last.tool_names)


async def test_no_persona_gives_back_the_usual_prompt_and_tools(ask, persona):
    await ask(persona=persona)

    request = await ask(persona="")

    assert request.system.startswith("You are Desktop Agent") and "write_file" in request.tool_names
    assert "temperature" not in request.body


async def test_its_model_is_used_unless_another_is_named(ask, persona):
    persona.write_text(f'model = "its-own"\n{READER}')

    assert (await ask(persona=persona, model=None)).body["model"] == "its-own"
    assert (await ask(model="named")).body["model"] == "named"


async def test_an_unknown_persona_or_skill_is_named(ask, home):
    with pytest.raises(SessionError, match="nobody"):
        await ask(persona="nobody")
    assert not list(home.glob("data/sessions/*"))
    with pytest.raises(SessionError, match="no-such-skill"):
        await ask(active_skills=["no-such-skill"])


async def test_a_persona_or_a_caller_starts_with_skills_active(ask, persona, home):
    for name in ("one", "two"):
        skill = home / "config" / "skills" / name / "SKILL.md"
        skill.parent.mkdir(parents=True)
        skill.write_text(f"---\nname: {name}\ndescription: A skill.\n---\nBody of {name}.")
    persona.write_text(f'skills = ["one"]\n{READER}')
    await ask(persona=persona, active_skills=["two"])

    said = " ".join((await ask()).user_texts)

    assert said.count("Body of one.") == said.count("Body of two.") == 1 and "no longer" not in said
    assert "The skill one is no longer active." in " ".join((await ask(persona="")).user_texts)


async def test_a_yes_for_the_turn_covers_only_the_webhook_that_was_shown(server, tmp_path):
    hooks = "".join(f'[webhooks.{name}]\ndescription = "x"\nurl = "{server.url("chat")}/{name}"\n' for name in "ab")
    (tmp_path / "p.toml").write_text(f'name = "P"\nsystem_prompt = "Hi."\n{hooks}')
    server.will(call("a"), call("a"), call("b"))
    async with await open_session(persona=tmp_path / "p.toml", base_url=server.url("chat"), model=MODEL) as session:
        asked = await session.answer((await session.ask("Go")).call, allow=True, scope="turn")

    assert asked.tool == "b"
