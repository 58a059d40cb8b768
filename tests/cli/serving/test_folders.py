import pytest

from desktop_agent.features.base import SessionRequest
from tests.fakes import call, say

WRITE = {"path": "@Downloads/a.txt", "content": "new"}


@pytest.fixture
def downloads(tmp_path):
    (tmp_path / "Downloads").mkdir()
    return tmp_path.resolve() / "Downloads"


def test_the_command_line_keeps_a_sessions_folders(command, model, server, downloads):
    server.will(call("write_file", **WRITE), say("Done."))

    assert command("run", *model, "--folder", str(downloads / "none"), "Go").status == 2
    assert command("run", *model, "--session", "s", "--folder", str(downloads), "Go").status == 3
    assert command("approve", "--session", "s").status == 0 and (downloads / "a.txt").exists()
    assert command("undo", "--session", "s").status == 0 and not (downloads / "a.txt").exists()


async def test_the_http_server_reaches_only_its_own_folders(http_client, server, downloads):
    server.will(call("write_file", **WRITE), say("Done."))
    async with http_client(folders=(downloads,), mode="auto") as client:
        await client.post("/ask", json={"prompt": "Go", "session": "s"})
        assert (downloads / "a.txt").exists()
        assert (await client.post("/ask", json={"prompt": "Go", "folders": ["."]})).status_code == 400
    async with http_client() as client:
        assert (await client.post("/ask", json={"prompt": "Go", "session": "s"})).status_code == 403


async def test_the_mcp_server_works_in_the_folders_that_it_was_given(mcp_client, make_app, downloads):
    async with mcp_client(session="s", folders=(downloads,), mode="auto") as (client, holder):
        assert "@Downloads" in (await holder.tools_and_instructions())[1]
        assert not (await client.call_tool("write_file", WRITE)).is_error and (downloads / "a.txt").exists()
    async with mcp_client(session="s"), await make_app().builder.open(SessionRequest("s")) as session:
        assert session.folders == ()
