from tests.fakes import call, say
from tests.workspace.checkpoints.turns import fill, texts


async def test_http_takes_a_reply_and_rows_to_leave_out(http_client, server, folder):
    fill(folder, {"a": "A", "b": "B"})
    server.will(call("ask_user", question="Which?"), call("delete_files", paths=["a", "b"]), say("Done."))
    async with http_client() as client:

        def answer(asked, **given):
            return client.post("/answer", json={"session": "s", "call": asked["call"], "allow": True} | given)

        question = (await client.post("/ask", json={"prompt": "Go", "session": "s"})).json()["outcome"]
        assert question["preview"] == {"type": "question", "text": "Which?", "choices": []}
        deletion = (await answer(question, reply="The old one")).json()["outcome"]
        assert deletion["optional_rows"] == [0, 1] and "The old one" in server.requests[-1].results[-1][1]
        assert (await answer(deletion, left_out=[2])).status_code == 400
        assert (await answer(deletion, left_out=[1])).json()["text"] == "Done."
    assert texts(folder) == {"b": "B"}


async def test_an_mcp_client_is_offered_no_questions(mcp_client):
    async with mcp_client() as (client, _):
        names = {tool.name for tool in (await client.list_tools()).tools}
    assert "read_file" in names and "ask_user" not in names
