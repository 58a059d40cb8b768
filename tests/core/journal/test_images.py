import base64
import json

from desktop_agent import tool
from desktop_agent.core.protocol.tool import Output
from tests.fakes import call, fail
from tests.pictures import picture

PNG = picture()
SENT = base64.b64encode(PNG).decode()


def camera(*contents):
    images = tuple(("image/whatever", content) for content in contents)
    return [tool(effect="read", name="camera")(lambda: Output("Here.", images=images))]


def last_request(server):
    return json.dumps(server.requests[-1].body)


async def test_an_image_in_a_result_reaches_the_model_also_after_a_restart(start, server, protocol, journal_file):
    server.will(call("camera"))
    await (await start(protocol, tools=camera(PNG))).ask("Look")
    assert SENT in last_request(server) and "image/png" in last_request(server)

    await (await start(protocol, tools=camera(PNG))).ask("Again")

    assert SENT in last_request(server) and SENT not in journal_file.read_text()


async def test_what_no_provider_would_take_becomes_a_note(start, server):
    server.will(call("camera"))

    await (await start(tools=camera(b"<svg/>", PNG[:-30]))).ask("Look")

    assert "not a PNG" in last_request(server) and "it is damaged" in last_request(server)


async def test_a_server_that_refuses_images_gets_a_note_and_the_chat_goes_on(start, server, protocol):
    server.will(call("camera"), fail(400, "This model does not support image input."))
    session = await start(protocol, tools=camera(PNG))

    assert (await session.ask("Look")).reason == "completed"
    assert (await session.ask("Hello")).reason == "completed"
    assert SENT not in last_request(server) and "image is left out" in last_request(server)
