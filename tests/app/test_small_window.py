import json

import pytest

from desktop_agent import open_session, tool
from desktop_agent.core.base.bundled import prompt
from tests.documents.making import word
from tests.fakes import MODEL, call


@pytest.fixture
def ask(server, folder):
    """Gives the last request of a turn in the one session."""

    async def ask(window, words="Hello", **options):
        usual = {"protocol": "chat", "base_url": server.url("chat"), "model": MODEL, "workspace": folder}
        async with await open_session("chat", context_window=window, **usual, **options) as session:
            assert (await session.ask(words)).reason == "completed"
        return server.requests[-1].body

    return ask


def offered(body):
    return {each["function"]["name"]: each["function"] for each in body["tools"]}


async def test_the_fixed_prompt_at_4096_tokens_is_under_1500_even_in_a_full_folder(ask, folder):
    for number in range(200):
        (folder / f"quarterly report number {number}.txt").touch()

    body = await ask(4096)

    # SmolLM2, whose vocabulary is among the smallest, takes a token for every 3.5 characters of this.
    assert len(json.dumps([body["messages"], body["tools"]])) / 3.2 < 1500
    assert "quarterly report number" in body["messages"][-1]["content"]


async def test_more_room_brings_more_tools_and_then_the_whole_prompt_back(ask):
    small, middling, large = await ask(4096), await ask(8192), await ask(32_000)

    assert {"read_file", "run_command"} < set(offered(small)) < set(offered(middling)) < set(offered(large))
    assert small["messages"][0]["content"].endswith(prompt("short_rules"))
    assert large["messages"][0]["content"] == f"{prompt('system')}\n\n{prompt('ground_rules')}"


async def test_the_users_own_tools_and_prompt_are_left_whole(ask):
    @tool(effect="read")
    def order_status(number: int, verbose: bool = False) -> str:
        """Look up an order."""
        return ""

    body = await ask(4096, extra_tools=[order_status], system_prompt="You look up orders.")

    assert body["messages"][0]["content"] == "You look up orders."
    assert offered(body)["order_status"]["parameters"] == order_status.spec.parameters


async def test_a_tool_that_the_persona_names_stays(ask, tmp_path):
    (tmp_path / "p.toml").write_text('name = "P"\nsystem_prompt = "Plan."\ntools = ["read_file", "update_plan"]')

    assert set(offered(await ask(4096, persona=tmp_path / "p.toml"))) == {"read_file", "update_plan"}


async def test_a_personas_toolset_comes_whole_only_where_there_is_room(ask):
    small, middling = offered(await ask(4096, persona="analyst")), offered(await ask(8192))

    assert "view_skill" in small and set(middling) - set(small) >= {"background_command", "update_plan"}


async def test_a_tool_that_a_note_names_is_offered_from_the_first_step(ask, folder):
    (folder / "AGENTS.md").write_text("Do not delegate. Check prices with fetch_url.")
    (folder / "web_search.py").touch()

    assert set(offered(await ask(4096))) & {"fetch_url", "delegate", "web_search"} == {"fetch_url"}


@pytest.mark.parametrize(("window", "can_recall"), [(4096, False), (8192, True)])
async def test_compaction_points_to_recall_only_where_it_is_offered(server, folder, window, can_recall):
    usual = {"protocol": "chat", "base_url": server.url("chat"), "model": MODEL, "workspace": folder}
    async with await open_session("chat", context_window=window, **usual) as session:
        for number in range(5):
            await session.ask(f"Text {number}: " + "word " * (window // 5))

    sent = json.dumps(server.requests[-1].body["messages"])
    assert "characters left out" in sent and ("recall finds" in sent) == can_recall


async def test_an_argument_that_is_not_shown_still_works_and_errors_name_only_what_is_offered(ask, server, folder):
    (folder / "a.txt").write_text("first\nsecond\n")
    server.will(call("read_file", path="a.txt", start_line=2), call("teleport"))

    body = await ask(4096)

    page, error = (message["content"] for message in body["messages"] if message["role"] == "tool")
    assert "start_line" not in json.dumps(offered(body)["read_file"]) and page.startswith("second")
    assert "read_file" in error and "delegate" not in error


async def test_a_file_is_not_replaced_unread(ask, server, folder):
    (folder / "a.txt").write_text("precious")
    replace = call("write_file", path="a.txt", content="new")
    server.will(replace)
    await ask(4096, mode="auto")
    assert (folder / "a.txt").read_text() == "precious"

    server.will(call("read_file", path="a.txt"), replace)
    await ask(4096, mode="auto")

    assert (folder / "a.txt").read_text() == "new"


async def test_the_model_is_shown_the_files_but_not_hidden_or_secret_ones(ask, folder):
    for name in ("docs/plan.txt", ".ssh/id_rsa", ".env"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()

    assert "holds: ./docs/plan.txt<" in (await ask(4096))["messages"][-1]["content"].replace("\n", "")


@pytest.mark.parametrize("window", [4096, 32_000])
async def test_only_a_small_model_that_repeats_a_step_is_asked_to_answer_without_tools(ask, server, folder, window):
    (folder / "a.txt").write_text("4711")
    server.will(*[call("read_file", path="a.txt")] * 2)

    body = await ask(window)

    assert ("tools" not in body) == (window == 4096) and "4711" in json.dumps(body["messages"])
    assert "tools" in await ask(window)


async def test_the_whole_fixed_prompt_is_under_6000_tokens(ask):
    body = await ask(128_000)

    assert {"edit_workbook", "edit_document", "write_document", "convert_file", "edit_pdf"} < set(offered(body))
    # SmolLM3 takes a token for every 3.57 characters of this, with the spaces that its template adds.
    assert len(json.dumps([body["messages"], body["tools"]], separators=(",", ":"))) / 3.55 < 6000


@pytest.mark.parametrize(
    ("words", "needed"),
    [
        ("Hello", set()),
        ("Put 950 in B4 of budget.xlsx", {"edit_workbook"}),
        ("In lease.docx, make it 45 days", {"edit_document"}),
        ("Write the minutes as a Word document", {"write_document"}),
        ("Convert lease.docx to PDF", {"convert_file"}),
        ("Join a.pdf and b.pdf", {"edit_pdf"}),
    ],
)
async def test_a_small_window_gets_the_office_tool_that_the_user_needs(ask, words, needed):
    usual = set(offered(await ask(4096)))
    body = await ask(4096, words=words)

    assert set(offered(body)) - usual == needed
    assert len(json.dumps([body["messages"], body["tools"]])) / 3.2 < 1500


async def test_a_small_window_gets_the_tool_that_an_error_points_to(ask, server, folder):
    (folder / "a.docx").write_bytes(word("Rent is 900."))
    server.will(call("edit_file", path="a.docx", old="900", new="950"))

    assert "edit_document" in offered(await ask(4096))
