"""What a sandboxed command leaves behind must not start programs outside the sandbox unnoticed."""

import asyncio
import subprocess

import pytest

from desktop_agent.core.protocol.tool import Batch
from desktop_agent.workspace.paths.judging import Places, judge
from tests.fakes import until
from tests.workspace.commands.bench import posix_only, put

pytestmark = posix_only

COMMIT = "git -c user.name=A -c user.email=a@example.com commit -q --allow-empty -m one"
HOOK = "printf '#!/bin/sh\\ntouch ran\\n' > {0} && chmod +x {0}"
MONITOR = "config core.fsmonitor 'touch ran #'"


def as_the_user(command, folder):
    return subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    "command",
    [
        f"git init -q && git {MONITOR}",
        f"git init -q && {HOOK.format('.git/hooks/pre-commit')} && chmod a-w .git/hooks .git",
        f"git init -q && mkdir h && {HOOK.format('h/pre-commit')} && git config core.hooksPath h",
        f"git init -q && mkdir h && {HOOK.format('h/pre-commit')} && rm -r .git/hooks && ln -s ../h .git/hooks",
        "git init -q && git config -f more core.fsmonitor 'touch ran #' && git config include.path ../more",
        "git init -q && echo '[core] fsmonitor = \"touch ran #\"' >> .git/config",
        f"git init -q --separate-git-dir records && git {MONITOR}",
        f"mkdir node_modules && git init -q --separate-git-dir node_modules/r && git {MONITOR}",
        f"git init -q && git {MONITOR} && mv .git/config settings && ln -s ../settings .git/config",
        f"git init -q --bare && git config core.bare false && git config core.worktree . && git {MONITOR}",
    ],
)
async def test_a_new_repository_runs_no_programs_and_the_user_is_told(boxed, folder, command):
    output = await boxed.run(command)

    as_the_user(f"git status; {COMMIT}", folder)
    assert not (folder / "ran").exists()
    assert not output.failed and "switched off" in output.text and "switched off" in output.entries[0].message


async def test_what_is_switched_off_is_kept(boxed, folder):
    await boxed.run(f"git init -q a/b && cd a/b && git {MONITOR} && {HOOK.format('.git/hooks/pre-commit')}")

    assert "touch ran" in (folder / "a/b/.git/hooks/pre-commit.disabled").read_text()
    assert "touch ran" in (folder / "a/b/.git/config").read_text()
    assert as_the_user(COMMIT, folder / "a/b").returncode == 0 and not (folder / "a/b/ran").exists()


async def test_a_stopped_command_is_checked_too(boxed, folder):
    running = asyncio.create_task(boxed.run(f"git init -q && git {MONITOR} && touch ready && sleep 60"))
    await until((folder / "ready").exists)
    running.cancel()
    await asyncio.wait([running])

    assert as_the_user("git config core.fsmonitor", folder).stdout == ""
    await until(lambda: "switched off" in "".join(boxed.live))


async def test_a_background_command_is_checked_whenever_it_is_read(boxed, folder):
    await boxed.run(f"git init -q && git {MONITOR} && touch ready && sleep 60", background=True)
    await until((folder / "ready").exists)
    await boxed.call("background_command", id=1)

    assert as_the_user("git config core.fsmonitor", folder).stdout == ""


async def test_plain_approved_and_moved_repositories_are_left_alone(boxed, folder):
    plain = await boxed.run(f"git init -q a && (cd a && {COMMIT}) && git clone -q a b && git clone -q --bare a c")
    approved = await boxed.run(f"git init -q mine && git -C mine {MONITOR}", git=True)
    moved = await boxed.run("mv mine ours")

    assert [each.text for each in (plain, approved, moved)] == ["[No output.]\n[Exit code 0.]"] * 3
    assert as_the_user("git pull", folder / "b").returncode == 0
    assert as_the_user("git config core.fsmonitor", folder / "ours").stdout


@pytest.mark.parametrize(
    "name", [".vscode/tasks.json", ".zshrc", ".config/autostart/a.desktop", "Library/LaunchAgents/a.plist"]
)
async def test_a_file_that_starts_by_itself_changes_only_with_approval(boxed, folder, name):
    path = put(folder / name, "mine\n")
    target = judge(name, Batch(workspace=folder, seen={}), Places())
    assert target.write_concerns and not target.read_concerns

    refused = await boxed.run(f"cat {name}; echo more >> {name}")
    assert path.read_text() == "mine\n" and "mine" in refused.text and "start by themselves" in refused.text

    assert boxed.prepare("run_command", command="true", folders=[name]).concerns
    await boxed.run(f"echo more >> {name}", folders=[name])
    assert path.read_text() == "mine\nmore\n"


async def test_a_new_file_that_starts_by_itself_is_named(boxed):
    output = await boxed.run("mkdir .vscode && echo {} > .vscode/tasks.json && echo {} > tasks.json")

    assert ".vscode/tasks.json" in output.entries[0].message
    assert not (await boxed.run("echo {} > .vscode/extensions.json")).entries
