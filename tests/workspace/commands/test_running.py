import asyncio
import os
import shutil
import subprocess
import sys
import threading
import tracemalloc
from pathlib import Path

import pytest

from desktop_agent.core.protocol.tool import RESULT_LIMIT, ToolError
from desktop_agent.workspace.commands.capture import LIVE_BYTES, Capture
from desktop_agent.workspace.commands.dialects import user_dialect
from desktop_agent.workspace.commands.environment import login_path
from desktop_agent.workspace.commands.environment.variables import child_environment
from tests.fakes.waiting import until
from tests.workspace.commands.bench import posix_only, put

pytestmark = posix_only

WAIT_FOR_GO = "until [ -e go ]; do sleep 0.01; done"


async def test_a_command_runs_in_the_workspace_and_gives_both_streams(bench):
    output = await bench.run("pwd; echo trouble >&2; echo made > new.txt")

    assert (output.text, output.failed) == (f"{bench.folder}\ntrouble\n[Exit code 0.]", False)
    assert [path.name for path in bench.folder.iterdir()] == ["new.txt"]


@pytest.mark.parametrize(("ending", "code"), [("exit 3", 3), ("kill -9 $$", 137), ("kill 0", 143)])
async def test_a_failure_keeps_its_output_and_exit_code(bench, ending, code):
    output = await bench.run(f"echo so far; {ending}")

    assert output.failed
    assert output.text.startswith("so far\n")
    assert output.text.endswith(f"[Exit code {code}.]")


async def test_a_script_runs_with_the_apps_libraries_and_shows_its_own_traceback(bench):
    output = await bench.python("import desktop_agent, psutil\nprint('naïve ✓')\n1 / 0")

    assert output.failed
    assert output.text.startswith("naïve ✓\nTraceback")
    assert "line 3" in output.text


async def test_a_script_can_use_several_processes(bench):
    code = (
        "import multiprocessing\n"
        "def double(n): return 2 * n\n"
        "if __name__ == '__main__':\n"
        "    with multiprocessing.get_context('forkserver').Pool(1) as pool: print(pool.map(double, [1, 2]))"
    )

    assert (await bench.python(code)).text == "[2, 4]\n[Exit code 0.]"


async def test_a_script_longer_than_any_argument_runs_and_leaves_nothing(bench):
    output = await bench.run(f"# {'x' * 3_000_000}\necho $0; ls -A")

    script = Path(output.text.splitlines()[0])
    assert output.text == f"{script}\n[Exit code 0.]"
    assert not script.is_relative_to(bench.folder)
    assert not script.parent.exists()


async def test_there_is_no_input_and_no_terminal(bench):
    output = await bench.run("cat; read answer || echo no input; (: </dev/tty) 2>/dev/null || echo no terminal")

    assert output.text == "no input\nno terminal\n[Exit code 0.]"


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
async def test_git_log_does_not_start_the_configured_pager(bench):
    commit = "commit refs/heads/main\ncommitter A <a@example.com> 1 +0000\ndata 4\nwork\n"
    subprocess.run(["git", "init", "-qb", "main"], cwd=bench.folder, check=True)
    subprocess.run(["git", "fast-import", "--quiet"], input=(commit * 200).encode(), cwd=bench.folder, check=True)
    subprocess.run(["git", "config", "core.pager", "touch paged; less"], cwd=bench.folder, check=True)

    output = await bench.run("git --paginate log --oneline; git var GIT_PAGER")

    assert output.text.count("work") == 200
    assert output.text.endswith("cat\n[Exit code 0.]")
    assert not (bench.folder / "paged").exists()


async def test_output_arrives_on_the_loop_while_the_command_runs(bench):
    threads = set()

    def progress(text):
        threads.add(threading.current_thread())
        bench.live.append(text)
        (bench.folder / "go").touch()

    await bench.prepare("run_command", command=f"echo one; {WAIT_FOR_GO}; echo two").run(progress)

    assert bench.live == ["one\n", "two\n"]
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("source", ["yes", "tr '\\0' x </dev/zero"])
async def test_a_flood_keeps_its_start_and_end_in_bounded_memory(unboxed, source):
    await unboxed.run("true")
    tracemalloc.start()
    try:
        output = await unboxed.run(f"printf START; {source} | head -c 500000000; printf END; exit 4")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert output.text.startswith("START")
    assert output.text.endswith("END\n[Exit code 4.]")
    assert "[500 MB of output left out]" in output.text
    assert len(output.text) < RESULT_LIMIT
    assert peak < 20_000_000
    assert max(map(len, unboxed.live)) < LIVE_BYTES + 100


async def test_output_in_a_legacy_code_page_is_read_after_plain_ascii(unboxed):
    (unboxed.folder / "greeting").write_bytes("Привет, как дела\n".encode("cp866") + "и UTF-8\n".encode())

    running = asyncio.create_task(unboxed.run(f"echo OK; {WAIT_FOR_GO}; cat greeting"))
    await until(lambda: unboxed.live)
    (unboxed.folder / "go").touch()

    assert (await running).text == "OK\nПривет, как дела\nи UTF-8\n[Exit code 0.]"
    assert "".join(unboxed.live) == "OK\nПривет, как дела\nи UTF-8\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own console")
async def test_output_that_is_not_utf8_is_in_the_consoles_code_page(unboxed, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp852")
    (unboxed.folder / "names").write_bytes("Łódź.txt\n".encode("cp852"))

    assert (await unboxed.run("cat names")).text == "Łódź.txt\n[Exit code 0.]"


async def test_the_lines_of_an_output_are_judged_together(unboxed):
    text = "Müller\nJosé\n£5\nÅsa\nZoë\n20°C\nSão Paulo\n€ 12\n"
    (unboxed.folder / "names").write_bytes(text.encode("cp1252"))

    assert (await unboxed.run("cat names")).text == f"{text}[Exit code 0.]"


async def test_a_character_split_over_two_writes_stays_whole(unboxed):
    running = asyncio.create_task(unboxed.run(rf"printf 'costs \342\202'; {WAIT_FOR_GO}; printf '\254'"))
    await until(lambda: unboxed.live)
    (unboxed.folder / "go").touch()

    assert (await running).text == "costs €\n[Exit code 0.]"
    assert unboxed.live == ["costs ", "€"]


@pytest.mark.parametrize("shift", range(3))
def test_cuts_fall_between_characters(shift):
    capture = Capture()
    capture.add(b"x" * shift + "語".encode() * 50_000 + b"x" * shift)

    for text in (capture.text(), capture.take_live(finished=True)):
        assert {letter for letter in text if not letter.isascii()} == {"語"}


def test_output_that_just_fits_is_whole():
    capture, lines = Capture(), "".join(f"{number:07}\n" for number in range(6000))
    for start in range(0, len(lines), 777):
        capture.add(lines[start : start + 777].encode())

    assert capture.text() == lines
    assert capture.since(len(lines) - 8, finished=True) == ("0005999\n", len(lines))


def test_wide_text_amid_plain_output_keeps_its_words_whole():
    capture = Capture()
    capture.add(b"plain\n" * 200 + "one secret word\n".encode("utf-16") + b"a.txt\0b\0c.txt\0")

    assert capture.text().endswith("plain\none secret word\na.txt\nb\nc.txt\n")


def test_colours_and_redrawn_lines_become_plain_text():
    capture = Capture()
    capture.add(b"\x1b[31mred\x1b[0m\r\n10%\r50%\r100%\n\x1b]0;title\x07end\x07")

    assert capture.text() == "red\n100%\nend"


async def test_keys_are_not_passed_on(bench, monkeypatch):
    for name in ("MY_MODEL_KEY", "ANTHROPIC_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "sk-hidden")

    output = await bench.run("env")

    assert "HOME=" in output.text
    assert "sk-hidden" not in output.text


async def test_a_program_that_only_a_noisy_profile_adds_is_found(bench, user_home):
    put(user_home / "tools/greet", "#!/bin/sh\necho hello", executable=True)
    put(user_home / ".bash_profile", 'echo Welcome; echo PATH=/wrong; export PATH="$HOME/tools:$PATH"')

    assert (await bench.run("greet")).text == "hello\n[Exit code 0.]"
    assert shutil.which("greet", path=child_environment(())["PATH"])


def test_a_profile_that_never_finishes_is_given_up(user_home, monkeypatch, unboxed):
    monkeypatch.setattr(login_path, "PROFILE_SECONDS", 0.2)
    put(user_home / ".bash_profile", f"cd {unboxed.folder}; sleep 600")

    assert child_environment(())["PATH"] == "/usr/bin:/bin"
    asyncio.run(until(lambda: not unboxed.processes()))


async def test_a_file_in_the_workspace_cannot_pass_for_a_program(bench, monkeypatch):
    monkeypatch.setenv("PATH", f".::{os.environ['PATH']}")
    put(bench.folder / "date", "#!/bin/sh\necho impostor", executable=True)
    put(bench.folder / "json.py", "raise SystemExit('impostor')")

    assert (await bench.run("date +ok")).text == "ok\n[Exit code 0.]"


@pytest.mark.parametrize("original", ["/opt/mine/lib", None])
async def test_a_bundles_changes_to_the_environment_are_undone(unboxed, tmp_path, monkeypatch, original):
    bundle = tmp_path / "app/_internal"
    monkeypatch.setattr(sys, "_MEIPASS", str(bundle), raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{bundle}:{original}" if original else str(bundle))
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    monkeypatch.setenv("QT_PLUGIN_PATH", f"{bundle}/PySide6/Qt/plugins")
    monkeypatch.setenv("PATH", f"{bundle}:{os.environ['PATH']}")
    monkeypatch.setenv("_PYI_ARCHIVE_FILE", str(tmp_path / "app/app"))

    lines = (await unboxed.run("env")).text.splitlines()

    assert [line for line in lines if "LD_LIBRARY" in line] == ([f"LD_LIBRARY_PATH={original}"] if original else [])
    assert not [line for line in lines if str(bundle.parent) in line]


def test_a_shell_that_is_not_posix_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("SHELL", str(put(tmp_path / "fish", "", executable=True)))
    assert user_dialect().name in ("bash", "sh")

    monkeypatch.setenv("SHELL", "/bin/sh")
    assert user_dialect().executable == "/bin/sh"


async def test_a_shell_that_cannot_start_is_an_error(unboxed, tmp_path, monkeypatch):
    monkeypatch.setenv("SHELL", str(put(tmp_path / "zsh", "#!/nowhere", executable=True)))

    with pytest.raises(ToolError, match="could not be started"):
        await unboxed.run("true")


def test_making_the_shell_imports_nothing_heavy():
    code = (
        "import sys; from desktop_agent.workspace.commands.shell import Shell; Shell((), tuple);"
        "print([name for name in ('psutil', 'tree_sitter', 'pydantic') if name in sys.modules])"
    )

    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
