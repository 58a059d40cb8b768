"""Opt in by naming a GGUF file. It installs the real engine from conda-forge: see docs/developing/testing.md."""

import os
import shutil

import psutil
import pytest

from desktop_agent.packs.pack import CHANNEL_VARIABLE
from tests.features.local_models.parts import pick_file
from tests.ui.person import person_at_the_window

FILE = os.environ.get("DESKTOP_AGENT_LIVE_GGUF", "")

pytestmark = [
    pytest.mark.skipif(not FILE, reason="set DESKTOP_AGENT_LIVE_GGUF to install the engine and run a real model"),
    pytest.mark.timeout(1800),
]


@pytest.fixture
def newcomer(qtbot, qapp, home, monkeypatch, no_downloads):
    monkeypatch.delenv(CHANNEL_VARIABLE)
    with person_at_the_window(qtbot, qapp, patience=1500) as person:
        yield person
    shutil.rmtree(home / "data/local", ignore_errors=True)


def test_from_an_empty_home_with_no_key_a_model_answers_about_a_file(newcomer, folder, home):
    (folder / "notes.txt").write_text("The door code is 4711.\n")
    assert not list(home.iterdir())
    welcome = newcomer.launch(workspace=folder, max_steps=4).welcome
    newcomer.click(welcome.run_here_button)
    newcomer.until(lambda: welcome.local.inventory)
    if welcome.local.inventory.has_engine:
        pytest.skip("llama-server is on the path, so it would not be installed")

    pick_file(newcomer, welcome.local.file_button, FILE)
    newcomer.until(lambda: not welcome.local.is_busy)
    assert newcomer.box.isVisible(), welcome.local.outcome.text()
    statuses = []
    newcomer.chat.changed.connect(lambda: statuses.append(newcomer.chat.doing))
    newcomer.ask("Read the file notes.txt and tell me the door code")

    print(*dict.fromkeys(statuses), newcomer.transcript, sep="\n")
    done = [(traced.call.name, traced.state) for traced in newcomer.chat.timeline.trace.calls.values()]
    assert ("read_file", "ok") in done and "4711" in newcomer.chat.last_end.text
    assert any(status.startswith("Loading") for status in statuses)
    (engine,) = [child for child in psutil.Process().children(recursive=True) if child.name().startswith("llama-ser")]
    assert engine.exe().startswith(str(home.resolve()))
    newcomer.quit()
    assert not engine.is_running()
