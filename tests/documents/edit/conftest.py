import json
import runpy

import pytest

from desktop_agent.core.base.bundled import SKILLS


@pytest.fixture
def skill(folder, monkeypatch, capsys):
    """Call a function of a skill's script in the workspace, and return what it printed."""
    monkeypatch.chdir(folder)

    def run(name, function, /, *arguments, **options):
        script = runpy.run_path(str(SKILLS / name / "scripts" / f"{name.replace('-', '_')}.py"))
        script[function](*arguments, **options)
        return json.loads(capsys.readouterr().out)

    return run
