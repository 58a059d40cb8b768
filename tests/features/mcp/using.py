"""These helpers use a hub's tools without a session."""

from desktop_agent.core.protocol.tool import Batch
from desktop_agent.features.mcp import offering
from desktop_agent.features.mcp.names import model_name
from desktop_agent.features.mcp.tools import ReachableTools

WINDOW = 200_000


def anything(tool):
    return True


async def connected(hub, config):
    await hub.save(config)
    await hub.settled()
    server = hub.named(config.name)
    assert server.state == "connected", server.message
    return server


def offered(hub, declared=None, allowed=anything, window=WINDOW):
    tools = offering.session_tools(ReachableTools(lambda: hub.servers, allowed), declared, window)
    return {tool.spec.name: tool for tool in tools}


def announcement(hub, tools, window):
    return offering.announcement(ReachableTools(lambda: hub.servers, anything), tools, window)


def prepare(tool, /, **arguments):
    return tool.prepare(arguments, Batch(workspace=None, seen={}))


async def run(tool, /, **arguments):
    return await prepare(tool, **arguments).run(lambda text: None)


async def use(hub, server, name, /, **arguments):
    return await run(offered(hub)["call_tool"], name=model_name(server, name), arguments=arguments)
