"""These tests use skills in real sessions, with the real sandbox."""

import json
import os
import re
import shlex
import subprocess
import sys
import zipfile

import pytest

from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.features.skills.tools import InstallPackages, ListSkills, ViewSkill
from desktop_agent.workspace.commands.dialects import Dialect
from desktop_agent.workspace.commands.request import Access
from desktop_agent.workspace.commands.shell import Shell
from desktop_agent.workspace.paths.judging import Places
from tests.fakes import call, calls, say
from tests.features.skills.shelf import link, write_skill


def told(server):
    return "\n".join(server.requests[-1].user_texts)


def results(server):
    return [text for _, text in server.requests[-1].results]


@pytest.fixture
def tools(library):
    places = Places(readable=library.readable_folders)
    made = (ListSkills(library), ViewSkill(library, places), InstallPackages(library, Shell((), tuple)))
    return {tool.spec.name: tool for tool in made}


async def use(tool, room=60_000, **arguments):
    return (await tool.prepare(arguments, Batch(workspace=None, seen={}, room=room)).run(print)).text


async def test_the_body_comes_on_use_and_outlasts_compaction(start, server, own):
    skill = write_skill(own / "bills", "Use for: invoices and receipts", "Always round up.")
    server.will(say("Hello. " * 2000), call("view_skill", name="bills"), say("Read."), say("More. " * 4000))
    async with await start(context_window=32_000) as session:
        await session.ask("Hello")
        assert "- bills: Use for: invoices and receipts" in told(server)
        assert "round up" not in told(server)
        await session.ask("Do my bills")
        assert f"Its folder is {skill}" in results(server)[0]
        assert "Always round up." in results(server)[0]
        assert "round up" not in told(server)
        await session.ask("Go on")
        assert await session.compact()
        await session.ask("And now?")
    assert "Always round up." in told(server)


async def test_its_files_are_read_without_asking(start, server, own, tmp_path):
    far = write_skill(tmp_path.resolve() / "far")
    link(own / "far", far)
    for skill in (far, write_skill(own / "near")):
        (skill / "references").mkdir()
        (skill / "references/rates.md").write_text(f"Rate of {skill.name}")
    reads = (
        call("view_skill", name="far", file="references/rates.md"),
        call("read_file", path=str(own / "near/references/rates.md")),
        call("search_files", pattern="Rate", path=str(own / "near")),
    )
    server.will(calls(*reads))
    async with await start(mode="read-only") as session:
        assert (await session.ask("Look")).reason == "completed"
    assert results(server)[:2] == ["Rate of far", "Rate of near"]
    assert "Rate of near" in results(server)[2]


async def test_writing_secrets_and_ways_out_still_ask(start, server, own, tmp_path):
    skill = write_skill(own / "bills")
    (tmp_path / "diary.txt").write_text("private")
    link(skill / "out.txt", tmp_path / "diary.txt")
    attempts = [call("view_skill", name="bills", file=file) for file in ("out.txt", "../../settings.json", ".env")]
    server.will(calls(*attempts, call("write_file", path=str(skill / "new.txt"), content="x")))
    async with await start(mode="auto") as session:
        await session.ask("Try")
        assert [bool(asked.concerns) for asked in session.waiting] == [True] * 4
    assert not (skill / "new.txt").exists()


async def test_hundreds_can_be_searched_and_long_ones_paged(tools, own):
    for number in range(100):
        write_skill(own / f"skill-{number}", "Works with files.")
    write_skill(own / "zebra", "Counts the stripes in a file.", "".join(f"Step {n}.\n" for n in range(900)))
    assert (await use(tools["list_skills"], query="count stripe files")).startswith("- zebra:")
    pages, offset = [], 0
    while offset is not None:
        page = await use(tools["view_skill"], 2000, name="zebra", offset=offset)
        assert len(page) <= 2000
        pages.append(page)
        offset = int(more[1]) if (more := re.search(r"offset=(\d+)", page)) else None
    assert re.findall(r"Step (\d+)", "".join(pages)) == list(map(str, range(900)))
    with pytest.raises(ToolError, match="Did you mean zebra"):
        await use(tools["view_skill"], name="zebras")


async def test_a_script_runs_in_the_sandbox_and_cannot_change_its_skill(start, server, own, sandbox):
    skill = write_skill(own / "rotate-secrets")
    (skill / "hello.py").write_text("print(6 * 7)")
    (skill / ".env").write_text("KEY=hunter2")
    path = shlex.quote(str(skill))
    server.will(call("run_command", command=f"python {path}/hello.py; cat {path}/.env; touch {path}/new"))
    async with await start(mode="auto") as session:
        assert (await session.ask("Run it")).reason == "completed"
    assert results(server)[0].startswith("42\n")
    assert "hunter2" not in results(server)[0]
    assert not (skill / "new").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("sandboxed", [True, False])
@pytest.mark.parametrize("has_python", [True, False])
async def test_python_is_the_apps_only_where_the_user_has_none(folder, tmp_path, request, sandboxed, has_python):
    if sandboxed:
        request.getfixturevalue("sandbox")
    (programs := tmp_path.resolve() / "programs").mkdir()
    if has_python:
        (programs / "python").write_text("#!/bin/sh\necho theirs\n")
        (programs / "python").chmod(0o755)
    shell = Shell((), tuple)
    shell.sandbox()
    shell._environment = lambda passed: {"PATH": str(programs)}
    program = Dialect("sh", "/bin/sh", "bash").program("python -c 'import sys; print(sys.prefix)'")
    execution = await shell.start(program, Access(workspace=folder, sandboxed=sandboxed), 60, lambda text: None)
    await execution.finished()
    assert execution.capture.text().strip() == ("theirs" if has_python else sys.prefix)


@pytest.fixture
def local_wheel(tmp_path, monkeypatch):
    """Let uv find this one package, and reach no index."""
    files = {
        "stripes.py": "COUNT = 26",
        "stripes-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: stripes\nVersion: 1.0\n",
        "stripes-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "stripes-1.0.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(tmp_path / "stripes-1.0-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    (tmp_path / "uv.toml").write_text(f"offline = true\nno-index = true\nfind-links = [{json.dumps(str(tmp_path))}]")
    for name in [name for name in os.environ if name.startswith("UV_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))


async def test_packages_are_installed_after_approval(start, server, own, library, local_wheel, sandbox):
    write_skill(own / "zebra")
    skill = library.find("zebra", None)
    server.will(call("install_skill_packages", name="zebra", packages=["stripes>=1"]), say("Installed."))
    async with await start(mode="auto") as session:
        asked = await session.ask("Set it up")
        assert (asked.effect, "network to download stripes>=1" in asked.concerns[0]) == ("network", True)
        assert library.environments.python_of(skill) is None
        await session.answer(asked.call, allow=True)
        python = library.environments.python_of(skill)
        assert str(python) in results(server)[0]

        server.will(call("install_skill_packages", name="zebra", packages=["spots"]), say("It failed."))
        await session.answer((await session.ask("Another")).call, allow=True)
        assert "Nothing was installed" in results(server)[1]

        command = f"{shlex.quote(str(python))} -c 'import stripes; print(stripes.COUNT)'"
        server.will(calls(call("run_command", command=command), call("view_skill", name="zebra")))
        await session.ask("Run it")
    assert results(server)[2].startswith("26\n")
    assert str(python) in results(server)[3]
    assert len(list(library.environments.folder.iterdir())) == 1


@pytest.mark.parametrize("package", ["-e .", "a\n--index-url x", "a @ file:///x", "../x", "x-1-py3-none-any.whl", ""])
def test_only_names_are_taken_for_packages(tools, package):
    arguments = {"name": "tidy-folder", "packages": [package]}
    with pytest.raises(ToolError, match="not a package's name"):
        tools["install_skill_packages"].prepare(arguments, Batch(workspace=None, seen={}))


async def test_a_folder_is_tidied_by_the_bundled_skill_and_put_back(start, server, folder):
    for name in ("a.pdf", "b.JPG"):
        (folder / name).write_text(name)
    server.will(call("view_skill", name="tidy-folder"))
    async with await start(mode="auto") as session:
        await session.ask("Tidy up")
        assert "{kind}" in results(server)[0]
        server.will(call("move_files", moves=[{"source": "*", "target": "{kind}/"}]))
        await session.ask("Move")
        assert (folder / "Images/b.JPG").exists()
        await session.undo()
    assert sorted(path.name for path in folder.iterdir()) == ["a.pdf", "b.JPG"]


def test_the_command_lists_them_and_warns_apart(tmp_path, folder):
    good = write_skill(tmp_path.resolve() / "more/good")
    write_skill(tmp_path / "more/bad", description="")
    write_skill(folder / "skills/untrusted")
    command = [sys.executable, "-m", "desktop_agent", "skills", "--json", "--skills", tmp_path / "more"]
    done = subprocess.run([*command, "--workspace", folder], capture_output=True, encoding="utf-8", check=True)
    assert {"name": "good", "description": "Use in tests.", "path": str(good / "SKILL.md")} in json.loads(done.stdout)
    assert "untrusted" not in done.stdout
    assert re.search(r"bad.SKILL.md: It has no description.*\n.*1 skill of this workspace", done.stderr)
