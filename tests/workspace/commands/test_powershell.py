"""How a command is handed to PowerShell, wherever there is one."""

import sys

import pytest

pytestmark = pytest.mark.usefixtures("powershell")


@pytest.mark.parametrize(
    ("command", "start", "summary"),
    [
        ("Write-Output 'Привет \"x\"' # note", 'Привет "x"\n', "Finished"),
        ("[pscustomobject]@{ Size = 5 }", "\nSize\n", "Finished"),
        (f"& '{sys.executable}' -c 'raise SystemExit(7)'", "[No output.]", "Exit code 7"),
        ("Get-Item missing", "Get-Item", "Exit code 1"),
        ("Read-Host Name", "Read-Host", "Exit code 1"),
    ],
)
async def test_output_and_exit_code(unboxed, command, start, summary):
    output = await unboxed.run(command)

    assert (output.text[: len(start)], output.summary) == (start, summary)
