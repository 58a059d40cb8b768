"""Time a read-only command in a large workspace beside one in an empty folder. The manual has the figures.

The two take turns in one run, so that a busy machine slows both alike. The time runs from preparing the call to its
result, in the real sandbox.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from desktop_agent.core.protocol.tool import Batch, SubAgentTask
from desktop_agent.features.commands.tools import command_tools
from desktop_agent.workspace.commands.shell import Shell
from desktop_agent.workspace.paths.judging import Places

CALLS = {"run_command": {"command": "true"}, "run_python": {"code": "pass"}}


def grow(tree: Path, files: int, files_a_folder: int) -> list[Path]:
    chance, folders = random.Random(files), [tree]
    for number in range(files):
        if number % files_a_folder == 0:
            folders.append(chance.choice(folders[: len(folders) // 4 + 1]) / f"folder{number}")
            folders[-1].mkdir()
        (folders[-1] / f"file{number}.txt").touch()
    return folders


async def measure(top: Path, files: int, files_a_folder: int, rounds: int) -> None:
    empty, large, private = top / "empty", top / "large", top / "private"
    for folder in (empty, large, private):
        folder.mkdir()
    folders, shell = grow(large, files, files_a_folder), Shell((private,), tuple)
    if shell.sandbox().kind == "none":
        sys.exit(shell.sandbox().message)
    tools = {tool.spec.name: tool for tool in command_tools(Places((private,)), shell)}

    async def call(workspace: Path, tool: str, arguments: dict[str, str]) -> tuple[float, str]:
        began = time.perf_counter()
        batch = Batch(workspace=workspace, scratch=private / "session/scratch", seen={})
        action = tools[tool].prepare({**arguments, "read_only": True}, batch)
        assert action.only_scratch and not isinstance(action.run, SubAgentTask)
        output = await action.run(lambda text: None)
        return time.perf_counter() - began, output.text

    first, _ = await call(large, "run_command", CALLS["run_command"])
    print(f"{files:,} files in {len(folders):,} folders. The first command took {first:.2f} s.")
    for changing in (False, True):
        for tool, arguments in CALLS.items():
            seconds: dict[Path, list[float]] = {empty: [], large: []}
            for number in range(rounds):
                if changing:
                    (random.choice(folders) / f"{tool}{number}.txt").touch()
                for workspace, taken in seconds.items():
                    taken.append((await call(workspace, tool, arguments))[0])
            little, much = (statistics.median(taken) * 1000 for taken in seconds.values())
            state = "a new file each time" if changing else "nothing changed"
            print(f"{tool}, {state}: {much:.0f} ms against {little:.0f} ms, or {much / little:.2f} times")
    (secret := folders[-1] / ".env").write_text("just now")
    _, text = await call(large, "run_command", {"command": f"cat '{secret}'"})
    if "just now" in text:
        sys.exit("A new secrets file was not hidden.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=100_000)
    parser.add_argument("--files-a-folder", type=int, default=12)
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as top:
        asyncio.run(measure(Path(top).resolve(), options.files, options.files_a_folder, options.rounds))


if __name__ == "__main__":
    main()
