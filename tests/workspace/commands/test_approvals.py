import pytest

from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.features.commands.tools import command_tools
from desktop_agent.workspace.commands.dialects import user_dialect
from desktop_agent.workspace.paths.judging import Places
from tests.workspace.commands.bench import posix_only


def test_a_sandboxed_command_has_no_concerns(boxed):
    action = boxed.prepare("run_command", command="git  status")

    assert (action.title, action.effect, action.kind, action.concerns) == ("Run git status", "execute", "command", ())
    assert (action.subjects, action.reach) == (("git status",), Reach(anywhere=True, guarded=True))
    assert (action.preview.text, action.preview.folder) == ("git  status", str(boxed.folder))
    assert action.preview.sandboxed
    assert not list(boxed.folder.iterdir())


@pytest.mark.parametrize(
    ("needs", "kind"),
    [({}, "command"), ({"network": True}, "command+network"), ({"network": True, "git": True}, "command+git+network")],
)
def test_commands_and_scripts_with_the_same_access_are_of_one_kind(boxed, needs, kind):
    command, script = (
        boxed.prepare("run_command", command="ls", **needs),
        boxed.prepare("run_python", code="1", **needs),
    )

    assert command.kind == script.kind == kind
    assert len(command.concerns) == len(script.concerns) == len(needs)
    assert command.reach.git == ("git" in needs)
    assert (script.title, script.subjects, script.preview.language) == ("Run a Python script", (), "python")


def test_without_a_sandbox_it_asks_and_git_is_within_reach(unboxed):
    action = unboxed.prepare("run_command", command="ls", background=True)

    assert action.kind == "command+background+unsandboxed"
    assert "no sandbox" in action.concerns[0]
    assert "cannot be undone" in action.concerns[1]
    assert action.reach.git
    assert not action.preview.sandboxed


def test_another_folder_is_allowed_once_only(boxed, user_home):
    action = boxed.prepare("run_command", command="ls", folders=["~/Reports", "~/Reports/", "inside"])

    (concern,) = action.concerns
    assert str(user_home / "Reports") in concern
    assert user_home / "Reports" in action.reach.named
    assert (action.kind, action.subjects) == ("", ())


def test_asking_for_the_git_folder_is_asking_for_git(boxed):
    assert boxed.prepare("run_command", command="ls", folders=[".git"]).kind == "command+git"


def test_the_apps_own_folders_cannot_be_asked_for(boxed, private):
    with pytest.raises(ToolError, match="app's own settings"):
        boxed.prepare("run_command", command="ls", folders=[str(private)])


@posix_only
async def test_a_folder_swapped_for_a_link_after_approval_is_refused(unboxed, user_home):
    action = unboxed.prepare("run_command", command="touch ran", folders=["~/Reports"])
    with pytest.raises(ToolError, match="does not exist"):
        await action.run(print)
    (user_home / "Reports").symlink_to(user_home)

    with pytest.raises(ToolError, match="leads somewhere else"):
        await action.run(print)


@pytest.mark.parametrize("command", ["echo " + "long " * 100, "echo one\necho two", "echo" + " " * 5000 + "; rm x"])
def test_a_title_is_one_short_line_that_shows_when_there_is_more(unboxed, command):
    title = unboxed.prepare("run_command", command=command).title

    assert title.endswith("…")
    assert len(title) < 100
    assert title.isprintable()


@pytest.mark.parametrize(
    "arguments", [{"command": " "}, {"command": "a\0b"}, {"command": "\ud800"}, {"command": "ls", "timeout": 0}]
)
def test_bad_arguments_are_refused(unboxed, arguments):
    with pytest.raises(ToolError) as caught:
        unboxed.prepare("run_command", **arguments)

    assert caught.value.code == "invalid_arguments"


def test_with_no_workspace_the_model_is_told_to_ask_for_one(unboxed):
    unboxed.folder = None

    with pytest.raises(ToolError, match="Ask the user to pick a folder"):
        unboxed.prepare("run_python", code="1")


def test_descriptions_name_the_shell_and_do_not_depend_on_the_sandbox(make_bench):
    with_one, without = (command_tools(Places(), make_bench(sandboxed=each).shell) for each in (True, False))

    assert [tool.spec for tool in with_one] == [tool.spec for tool in without]
    assert user_dialect().name in without[0].spec.description


def test_checking_a_background_command_needs_no_approval(unboxed):
    assert unboxed.prepare("background_command", id=1, stop=True).effect == "internal"
