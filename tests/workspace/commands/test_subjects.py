import random
import shutil
import subprocess

import pytest

from desktop_agent.workspace.commands.subjects.bash import bash_subjects
from desktop_agent.workspace.commands.subjects.powershell import powershell_subjects
from tests.workspace.commands.bench import posix_only, put


@pytest.mark.parametrize(
    ("command", "subjects"),
    [
        ('git  "status"', ["git status"]),
        ("'git' sta\\tus # look\n", ["git status"]),
        ("git status; git diff", ["git status", "git diff"]),
        ("test -f ok &&  rm x", ["test -f ok && rm x"]),
        ("git status; rm x\nls; ls", ["git status", "rm x", "ls"]),
        ("ls || rm x", ["ls || rm x"]),
        ("git log|\n head -5", ["git log | head -5"]),
        ("git diff HEAD~1 --stat=80", ["git diff HEAD~1 --stat=80"]),
        ('git commit -m "it\'s \\"done\\""', ["git commit -m 'it'\\''s \"done\"'"]),
        ("git status>out 2>&1", ["git status > out 2>&1"]),
        ("make; ls > out", ["make", "ls > out"]),
        ("echo 2>out; echo 2 >out", ["echo 2> out", "echo 2 > out"]),
        ('A=1 B="x y" make', ["A=1 B='x y' make"]),
        ("rm *.txt; rm '*.txt'; rm \\*.txt", ["rm *.txt", "rm '*.txt'"]),
        ("echo 'a; b' '$HOME' '~' ''", ["echo 'a; b' '$HOME' '~' ''"]),
        ("cd app &&  npm test", ["cd app && npm test"]),
        ("ls\n'cd' ..\nls", ["ls; cd ..; ls"]),
        ("export PATH=bin; ls", ["export PATH=bin; ls"]),
        ("PATH=bin; ls", ["PATH=bin; ls"]),
        ("printf -v PATH bin; ls", ["printf -v PATH bin; ls"]),
        ("source env.sh && ls", ["source env.sh && ls"]),
        ("ls && serve &", ["ls && serve &"]),
    ],
)
def test_bash_subjects(command, subjects):
    assert list(bash_subjects(command)) == subjects


@pytest.mark.parametrize(
    "command",
    [
        *("git status $(rm x)", "git status `rm x`", 'echo "$(rm x)"', "echo $HOME", "echo $'a'", "echo $((1))"),
        *("cat <(rm x)", "echo {a,b}", "ls ~", "ls a=~/b", "ls =rm", "A=$B ls", "ls > $OUT", "cat <<E\nx\nE"),
        *("if ls; then ls; fi", "for a in b; do ls; done", "(ls)", "{ ls; }", "f() { ls; }", "! ls", "time ls"),
        *("echo 'open", "ls &&", "ls ;; ls", "'A=1' ls", "l? x", "# nothing", "ls " * 5000),
        # The grammar and the shell read these differently.
        *("git\rstatus", "git\\\nstatus", "ls\n\\\nrm x", "git\xa0status", "git \\ status\\\n"),
    ],
    ids=lambda command: ascii(command[:30]),
)
def test_bash_commands_that_no_rule_covers(command):
    assert bash_subjects(command) == ()


@posix_only
@pytest.mark.parametrize("shell", list(filter(None, map(shutil.which, ["bash", "dash", "zsh"]))))
def test_a_real_shell_reads_a_command_and_its_subjects_alike(folder, shell):
    put(folder / "a", "")
    pieces = [*"ab  ''\"\"\\*?#=~:!-^%,\t\n", "; show ", " && show ", "\nshow ", "\\ ", "[a]", "2", "é", "$", "\\\n"]
    chance = random.Random(7)
    commands = ["show " + "".join(chance.choices(pieces, k=chance.randint(1, 8))) for _ in range(3000)]
    matchable = {command: found for command in commands if (found := bash_subjects(command))}
    plain = {command: found for command, found in matchable.items() if all(s.startswith("show") for s in found)}

    def read(texts):
        start = "[ -z $ZSH_VERSION ] || setopt nonomatch\nshow() { printf '<%s>' \"$#\" \"$@\"; printf '\\1'; }\n"
        script = start + "".join(f"{text}\nprintf '\\0'\n" for text in texts)
        printed = subprocess.run([shell], input=script, cwd=folder, capture_output=True, text=True).stdout
        return [set(part.split("\1")) for part in printed.split("\0")[:-1]]

    assert len(plain) > 500
    originals, canonical = read(plain), read("\n".join(found) for found in plain.values())
    assert [command for command, one, other in zip(plain, originals, canonical, strict=True) if one != other] == []


@pytest.mark.parametrize(
    ("command", "subjects"),
    [
        ('git  "status"', ["git status"]),
        ("git status; git diff\r\nls # look", ["git status", "git diff", "ls"]),
        ("git status; git log -n 5", ["git status", "git log -n 5"]),
        ("git status && git log", ["git status && git log"]),
        ("Get-ChildItem *.txt|Sort-Object -Property Length", ["Get-ChildItem *.txt | Sort-Object -Property Length"]),
        ("git status > out.txt 2>&1", ["git status > out.txt 2>&1"]),
        ("rm -Force; rm '-Force'; rm '*'", ["rm -Force", "rm '-Force'", "rm '*'"]),
        ('& "C:\\My Tools\\a.exe" x', ["& 'C:\\My Tools\\a.exe' x"]),
        ("CD app; npm test", ["CD app; npm test"]),
        ("Set-Item Env:PATH bin; git status", ["Set-Item Env:PATH bin; git status"]),
        (".\\setup.ps1; git status", [".\\setup.ps1; git status"]),
    ],
)
def test_powershell_subjects(command, subjects):
    assert list(powershell_subjects(command)) == subjects


@pytest.mark.parametrize(
    "command",
    [
        *("git status $(rm x)", "git status (rm x)", 'echo "$env:HOME"', "echo $a", "echo @a", "$a = 1", "echo a,b"),
        *("if (1) { ls }", "ls | % { rm $_ }", "git log --% x", "'git' status", "[IO.File]::Delete('x')", "ls 'open"),
        *("git`\nstatus", "echo 'a\u2019; rm x; \u2018b'", "git status>out", "#requires -Modules x\nls", "exit 1"),
        "git status\rrm x",
    ],
    ids=ascii,
)
def test_powershell_commands_that_no_rule_covers(command):
    assert powershell_subjects(command) == ()
