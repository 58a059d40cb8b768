"""These tests check which environment variables a server gets."""

import json
import sys

from desktop_agent.features.mcp.config import ServerConfig
from tests.features.mcp.servers import PLAIN
from tests.features.mcp.using import connected, use


async def test_a_server_gets_the_usual_variables_and_those_that_it_names(hub, monkeypatch):
    for name in ("SHOP_TOKEN", "BANK_TOKEN", "DESKTOP_SESSION", "JAVA_HOME"):
        monkeypatch.setenv(name, "given")
    own = {"SHOP_TOKEN": "${SHOP_TOKEN}"}
    await connected(hub, ServerConfig(name="plain", command=sys.executable, args=(str(PLAIN),), values=own))

    got = json.loads((await use(hub, "plain", "surroundings")).text)

    assert {name for name, value in got.items() if value == "given"} == {"SHOP_TOKEN", "DESKTOP_SESSION", "JAVA_HOME"}


async def test_a_server_that_misses_a_variable_is_explained(hub, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", "given")
    await hub.save(
        ServerConfig(name="shop", command=sys.executable, args=("-c", "import os; os.environ['SHOP_TOKEN']"))
    )
    await hub.settled()

    assert "SHOP_TOKEN=${SHOP_TOKEN}" in hub.named("shop").message
