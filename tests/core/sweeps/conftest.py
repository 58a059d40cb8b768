import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from .scenario import model_side
from .victim import CAN_FORK

pytest.register_assert_rewrite("tests.core.sweeps.promises", "tests.core.sweeps.long_promises")


@pytest.fixture
def server(server, monkeypatch):
    monkeypatch.setattr("desktop_agent.core.steps.retrying.RETRY_DELAYS", (0, 0))
    server.respond_with(model_side())
    return server


@pytest.fixture(scope="session")
def play_and_die(pytestconfig):
    command = [sys.executable, "-m", "tests.core.sweeps.victim"]
    options = {"cwd": pytestconfig.rootpath, "text": True}
    with ExitStack() as running:
        if CAN_FORK:
            forker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)
            running.enter_context(forker)

        def play(run, model, point):
            job = json.dumps([type(run).__name__, str(run.root), model.protocol, model.base_url, point])
            if not CAN_FORK:
                return subprocess.run(command, input=job, **options).returncode
            print(job, file=forker.stdin, flush=True)
            return int(forker.stdout.readline())

        yield play
