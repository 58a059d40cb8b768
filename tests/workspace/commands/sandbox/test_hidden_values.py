"""Secrets files: which names count, and their values in the output of a command that could not read them."""

import subprocess
from pathlib import PurePath

import pytest

from desktop_agent.core.base.masking import MASK
from desktop_agent.workspace.paths.secret_files import holds_secrets
from tests.workspace.commands.bench import put

SECRET = """passwords.txt|Chrome Passwords.csv|My passwords (2).xlsx|wifi-password.txt|Passwords 2024.docx
password list.ods|recovery-codes.txt|github-recovery-codes.txt|Backup-codes-ana.txt|token.json|access_token.txt
.bash_history|.python_history|ConsoleHost_history.txt|export.1pux|bitwarden_export_20240101.json|lastpass_export.csv
wallet.dat|Contraseñas.xlsx|mis contrasen\u0303as.txt|Contraseñas de Chrome.csv|códigos de recuperación.pdf
סיסמאות.docx|הסיסמאות שלי.txt|קודי גיבוי.txt|密码.txt|我的密碼.xlsx|Chrome 密码.csv|恢复码.txt"""
ORDINARY = """password policy.docx|password.py|passwords.ts|passwords|passwd|reset-password.txt|password.png
how to choose good passwords.pdf|tokenizer.json|design-tokens.json|token.go|history.txt|order_history|backup.txt
passwords.example.txt|política de contraseñas.docx|מדיניות סיסמאות.docx|密码学.pdf|密码政策.docx|重置密码.docx"""


@pytest.mark.parametrize(("names", "secret"), [(SECRET, True), (ORDINARY, False)], ids=["secret", "ordinary"])
def test_files_that_are_plainly_named_as_passwords_are_secrets(names, secret):
    assert [n for n in names.replace("\n", "|").split("|") if holds_secrets(PurePath(n), None) != secret] == []


async def test_the_history_does_not_give_away_a_hidden_file(boxed, folder):
    settings = "HOST=localhost\nMODE=production\nREGION=us-east-1\n"
    put(folder / ".env", f"{settings}DB_PASSWORD=postgres\nexport API_KEY='tr0ub4dor&3' # mine\nSMTP_PASS=two words\n")
    put(folder / "secrets" / "app.json", '{"user": "ana", "password": "c0rrect-horse"}')
    put(folder / "passwords.txt", "bank Sunshine42!\n")
    commit = "git init -q && git add -A && git -c user.name=A -c user.email=a@example.com commit -qm one"
    subprocess.run(commit, shell=True, cwd=folder, check=True)

    output = await boxed.run("git show HEAD:.env HEAD:secrets/app.json HEAD:passwords.txt; echo postgres 'tr0ub4dor&3'")

    for text in (output.text, "".join(boxed.live)):
        assert settings in text and f"DB_PASSWORD={MASK}" in text and f"postgres {MASK}" in text
        assert [value for value in ("tr0ub4dor", "two words", "c0rrect", "Sunshine") if value in text] == []
    assert "tr0ub4dor&3" in (await boxed.run("cat .env", folders=[".env"])).text
