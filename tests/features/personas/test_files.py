"""These tests cover persona files and the file of saved webhooks."""

import subprocess
import sys
from dataclasses import replace

import pytest

from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.config.secrets.keys import Keys
from desktop_agent.core.base.errors import SessionError
from desktop_agent.features.personas.store import Persona
from desktop_agent.features.personas.webhooks.definition import Webhook
from desktop_agent.features.personas.webhooks.parameters import Parameter
from desktop_agent.features.personas.webhooks.saved import Webhooks
from tests.features.personas.hook_server import ORDERS

URL = "http://127.0.0.1:8000/orders"
TEXT = ORDERS.format(url=URL)
STATUS = Webhook("order_status", "Look up an order", URL, (Parameter("number", "integer", "Order number"),))


@pytest.fixture
def file(personas):
    path = personas.folder / "shop.toml"
    path.write_bytes(TEXT.encode())
    return path


@pytest.fixture
def webhooks(personas):
    return Webhooks(Directories.find(), Keys())


def test_a_persona_is_found_by_name_file_name_or_path(personas, file):
    expected = Persona("shop", "Orders", "You look up orders.", "", 0.4, ("read_file", "order_status"), (), (STATUS,))
    assert personas.find("ORDERS") == personas.find("Shop") == expected
    assert personas.find(str(file)) == replace(expected, ref=str(file.resolve()))
    with pytest.raises(SessionError, match=r"no persona “odrers”.*Orders"):
        personas.find("odrers")


@pytest.mark.parametrize(
    ("codec", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n"), ("utf-8", "\r")]
)
def test_it_reads_however_an_editor_saved_it(personas, file, codec, end):
    prompt = "Vous répondez à la clientèle.\nSoyez bref, s’il vous plaît.\n"
    file.write_bytes(TEXT.replace('"You look up orders."', f'"""\n{prompt}"""').replace("\n", end).encode(codec))
    persona = personas.find("shop")
    assert (persona.system_prompt, persona.webhooks) == (prompt, (STATUS,))
    assert personas.save(replace(persona, model="small")) == replace(persona, model="small")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Orders"', "“Orders”", "line 1.*straight quotes"),
        ("0.4", "0,4", "line 3.*with a point"),
        ("0.4", '"warm"', "temperature must be a number from 0 to 2"),
        ("tools =", "tool =", "Did you mean tools"),
        ('["read_file", "order_status"]', '"files"', "tools must be a list"),
        ('colour = "teal"', "version = 2", "Update Desktop Agent"),
        ('"integer"', '"date"', "parameters.number.type must be one of"),
        ("http://", "file://", "must start with http"),
        ("http://", "http://ann:pw@", "leave the password out"),
        ("url =", 'headers.Authorization = "x"\nurl =', "secret_headers"),
        ("url =", 'tools = ["files"]\nurl =', "Move it above"),
    ],
)
def test_a_broken_file_is_explained_and_never_overwritten(personas, file, old, new, words):
    persona = personas.find("shop")
    file.write_bytes(broken := TEXT.replace(old, new).encode())
    with pytest.raises(SessionError, match=f"shop.toml.*{words}"):
        personas.find("shop")
    with pytest.raises(SessionError, match=words):
        personas.save(persona)
    listed, failures = personas.all()
    assert listed
    assert [failure.path for failure in failures] == [file]
    assert file.read_bytes() == broken


def test_saving_keeps_comments_and_unknown_keys(personas, file):
    more = replace(STATUS, parameters=(*STATUS.parameters, Parameter("tags", "string", "", False, True, ("a", "b"))))
    hooks = (replace(more, secret_headers=("X-Key",), timeout=5), replace(STATUS, name="other"))
    changed = replace(personas.find("shop"), temperature=1, skills=("tidy",), model="m", webhooks=hooks)
    assert personas.save(changed) == changed
    for kept in ("# cool", 'colour = "teal"', "# Ask Ann", "# as printed"):
        assert kept in file.read_text()
    bare = replace(changed, temperature=None, tools=None, webhooks=())
    assert personas.save(bare) == bare


@pytest.mark.parametrize("prompt", ['\nC:\\new """x"""\n"', "a\r\nb\x00\x1b", "日本語\n\\\n'''"])
def test_any_prompt_comes_back_as_typed(personas, prompt):
    saved = personas.save(Persona("", "../Con: 1", prompt, tools=()))
    assert (saved.system_prompt, saved.tools, saved.path.parent) == (prompt, (), personas.folder)


def test_editing_a_bundled_persona_saves_a_copy_and_deleting_that_restores_it(personas):
    original = personas.find("reader")
    assert personas.save(replace(original, model="small")).source == "edited"
    assert personas.find("reader").model == "small"
    with pytest.raises(SessionError, match="already a persona"):
        personas.save(Persona("", "READER", ""))
    personas.delete("reader")
    assert personas.find("reader") == original


async def test_the_names_on_offer_are_those_of_the_real_tools(personas):
    app = App(Directories.find(), Options())
    real = {(tool.toolset, tool.spec.name) for tool in app.builder.built_in_tools()}
    toolsets = {toolset.name: names for toolset, names in app.toolsets().items()}
    await app.close()
    assert real == {(toolset, name) for toolset, names in toolsets.items() for name in names}
    bundled, failures = personas.all()
    assert not failures
    assert {name for persona in bundled for name in persona.tools} <= {*toolsets, *(name for _, name in real)}


def test_saved_webhooks_are_renamed_and_deleted_and_a_persona_s_own_wins(personas, file, webhooks):
    webhooks.save(replace(STATUS, name="first", description="Saved"))
    webhooks.save(replace(STATUS, name="second"))
    webhooks.save(replace(STATUS, description="Saved"), "first")
    with pytest.raises(SessionError, match="already a webhook"):
        webhooks.save(STATUS, "second")
    webhooks.delete("second")
    assert [tool.spec.description for tool in webhooks.tools(None)] == ["Saved"]
    assert [tool.spec.description for tool in webhooks.tools(personas.find("shop"))] == ["Look up an order"]


def test_a_broken_webhook_leaves_the_others_and_a_broken_file_stops_nothing(webhooks):
    webhooks.save(STATUS)
    webhooks.file.write_text(webhooks.file.read_text() + "\n[webhooks.half]\nurl = 3\n")
    assert webhooks.all() == ([STATUS], [f"{webhooks.file}: webhooks.half.url must be text in quotes."])
    webhooks.file.write_text("[webhooks")
    assert webhooks.tools(None) == []
    with pytest.raises(SessionError, match="not valid TOML"):
        webhooks.save(STATUS)
    assert webhooks.file.read_text() == "[webhooks"


def test_importing_loads_no_large_library():
    code = "import sys, desktop_agent.features.personas.feature\n"
    code += "print(*{'pydantic', 'tomlkit', 'httpx2', 'chardet'} & set(sys.modules))"
    assert not subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip()
