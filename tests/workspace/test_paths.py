import os
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.paths.judging import Places, judge
from desktop_agent.workspace.paths.overlay import Overlay
from desktop_agent.workspace.paths.path_names import windows_name_fault
from desktop_agent.workspace.paths.secret_files import holds_secrets
from tests.links import link


@pytest.fixture
def work(tmp_path):
    folder = tmp_path.resolve() / "work"
    folder.mkdir()
    return folder


def judged(path, workspace, *private):
    return judge(str(path), Batch(workspace=workspace, seen={}), Places(private))


@pytest.mark.parametrize("path", ["a.txt", "./b/../a.txt", "../work/a.txt", "~/work/a.txt"])
def test_every_way_to_a_file_in_the_workspace_is_the_same(work, monkeypatch, path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(work.parent))
    target = judged(path, work)
    assert (target.path, target.shown, target.write_concerns) == (work / "a.txt", "a.txt", ())


def test_a_tilde_in_a_name_is_not_the_home_folder(work):
    assert judged("~$report.docx", work).path == work / "~$report.docx"


@pytest.mark.parametrize("path", ["../a.txt", "../work-two/a.txt", "out/a.txt", "out/../a.txt", "dangling"])
def test_ways_out_of_the_workspace(work, path):
    (work.parent / "other").mkdir()
    if not path.startswith(".."):
        link(work / "out", "../other")
        link(work / "dangling", "../nothing-yet")
    target = judged(path, work)
    assert target.read_concerns == (f"{target.path} is outside the workspace.",)


def test_a_workspace_opened_through_a_link(work):
    link(work.parent / "shortcut", work)
    assert judged("a.txt", work.parent / "shortcut").write_concerns == ()


def test_a_loop_of_links_does_not_hide_a_way_out(work):
    link(work / "loop", "loop")
    link(work / "out", "..")
    try:
        stopped = bool(judged("loop/../out/a.txt", work).read_concerns)
    except ToolError as error:
        stopped = error.code == "invalid_path"
    assert stopped


def test_without_a_folder_the_user_must_pick_one(work):
    for workspace in (None, work / "unplugged"):
        with pytest.raises(ToolError, match="Ask the user to pick a folder"):
            judged("a.txt", workspace)
    assert judged(work / "a.txt", None).read_concerns


def test_a_secret_counts_by_either_name(work):
    link(work / "harmless.txt", ".env")
    link(work / "id_rsa", "plain.txt")
    for name in ("harmless.txt", "id_rsa"):
        assert "passwords or keys" in judged(name, work).read_concerns[0]


@pytest.mark.parametrize("path", [".git/hooks/pre-commit", "nested/.GIT/config", ".git"])
def test_git_internals_may_be_read_but_writing_asks(work, path):
    target = judged(path, work)
    assert (len(target.read_concerns), len(target.write_concerns)) == (0, 1)
    assert judged(".gitignore", work).write_concerns == ()


def test_the_apps_own_folders_ask_even_inside_the_workspace(work):
    assert "app's own" in judged("app/settings.toml", work, work / "app").read_concerns[0]
    assert judged("apple.txt", work, work / "app").read_concerns == ()


@pytest.mark.parametrize(
    "path", ["a\0b", "n" * 256, "a/" * 3000, "\ud83d"], ids=["nul", "long name", "long path", "half a character"]
)
def test_impossible_names(work, path):
    with pytest.raises(ToolError) as caught:
        judged(path, work)
    assert caught.value.code == "invalid_path"


def test_a_name_cannot_disguise_itself_in_an_approval(work):
    assert judged("a\u202etxt.bat", work).shown == "a\\u202etxt.bat"


@pytest.mark.parametrize(
    "path",
    [".env", ".ENV.local", "prod.env", "id_ed25519", "tls/server.pem", ".ssh/config", ".aws/config", ".netrc",
     "credentials.json", ".git-credentials", "secrets/db.txt", "secrets.yaml", ".docker/config.json"],
)  # fmt: skip
def test_secrets(path):
    assert holds_secrets(PurePosixPath("/w", path), PurePosixPath("/w"))


@pytest.mark.parametrize(
    "path", [".env.example", ".env.local.sample", "id_rsa.pub", "environment.txt", "secrets.py", "secretary.txt"]
)
def test_not_secrets(path):
    assert not holds_secrets(PurePosixPath("/secrets/w", path), PurePosixPath("/secrets/w"))


@pytest.mark.parametrize(
    "path",
    ["NUL", "con.txt", "a/COM1 .log", "a.txt:hidden", ".env.", ".git /config", "what?.txt", "D:notes.txt",
     r"\\.\PhysicalDrive0", r"\\?\C:\a", r"\\elsewhere\share\a"],
)  # fmt: skip
def test_names_that_windows_would_misread(path):
    assert windows_name_fault(PureWindowsPath(path), r"\\office\share")


@pytest.mark.parametrize("path", [r"C:\a\b.txt", "../console.txt", ".", "com10", r"\\OFFICE\share\a"])
def test_ordinary_windows_names(path):
    assert windows_name_fault(PureWindowsPath(path), r"\\office\share") is None


def test_letter_case_counts_as_this_file_system_has_it(work):
    (work / "Notes.txt").touch()
    expected = "Notes.txt" if (work / "NOTES.TXT").exists() else "NOTES.TXT"
    assert judged("NOTES.TXT", work).shown == expected


def test_where_case_is_ignored_a_file_has_one_spelling(work, monkeypatch):
    (work / "Reports").mkdir()
    real_lstat = os.lstat
    by_folded_name = {str(path).casefold(): path for path in (work, work / "Reports")}

    def lstat(path):
        return real_lstat(by_folded_name.get(str(path).casefold(), path))

    with monkeypatch.context() as patch:
        patch.setattr(os, "lstat", lstat)
        patch.setattr(Path, "lstat", lstat)
        overlay = Overlay()
        overlay.will_write(work / "Reports/New.txt", b"")
        spelt = overlay.spelt(work.with_name("WORK") / "reports/new.TXT")
    assert str(spelt) == str(work / "Reports/New.txt")


@pytest.mark.parametrize("name", [".env (2)", "credentials (1).json", "token.pem copy", "secrets - Copy.txt"])
def test_a_second_copy_of_a_secrets_file_is_one_too(name):
    assert holds_secrets(PurePosixPath(name), None)
