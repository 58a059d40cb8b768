"""The feature that the architecture page shows is one folder and one line, and works."""

import json
import re
import sys
from importlib import import_module

import pytest

from desktop_agent import features
from desktop_agent.app import application
from desktop_agent.app.registry import FEATURES
from tests.fakes import MODEL, call
from tests.ui.person import person_at_the_window


@pytest.fixture
def signature(pytestconfig, tmp_path, monkeypatch):
    page = (pytestconfig.rootpath / "docs/developing/architecture.md").read_text(encoding="utf-8")
    files = re.findall(r"^`desktop_agent/features/(signature/\S+)`.*?```python\n(.*?)```", page, re.S | re.M)
    assert len(files) == 4
    for name, code in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
        (tmp_path / name).with_name("__init__.py").touch()
    monkeypatch.setattr(features, "__path__", [*features.__path__, str(tmp_path)])
    feature = import_module("desktop_agent.features.signature.feature").Signature
    monkeypatch.setattr(application, "FEATURES", [*FEATURES, feature])
    yield
    for name in [name for name in sys.modules if name.startswith("desktop_agent.features.signature")]:
        del sys.modules[name]


def test_its_page_saves_its_setting_and_its_tool_gives_that_to_the_model(signature, qtbot, qapp, server, folder):
    with person_at_the_window(qtbot, qapp) as person:
        person.launch(protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder)
        person.window.open_settings("Signature")
        person.type(person.window.settings.page("Signature").text, ", Mara")
        person.finish(person.window.preferences.finish_saving())
        person.window.settings.close()
        server.will(call("get_signature"))

        person.ask("End the letter")

        assert json.loads(person.app.settings.path.read_text())["signature"] == {"text": "Kind regards, Mara"}
        assert server.requests[1].results[0][1] == "Kind regards, Mara"
        assert ("get_signature",) in person.app.toolsets().values()
