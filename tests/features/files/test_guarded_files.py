"""Files that need an approval tell the model nothing before it."""

import pytest

from desktop_agent.core.protocol.tool import ToolError
from tests.features.files.desk import moves


@pytest.mark.parametrize("tool", ["read_file", "list_files"])
@pytest.mark.parametrize("path", [".env", "../outside.txt"])
def test_a_read_is_asked_for_alike_whatever_is_there(desk, tool, path):
    def asked():
        action = desk.prepare(tool, path=path)
        return action.title, action.concerns, action.preview, action.basis

    absent = asked()
    assert absent[1]
    desk.put(path, b"\0\1\2")
    assert asked() == absent
    (desk.folder / path).unlink()
    (desk.folder / path).mkdir()
    assert asked() == absent


@pytest.mark.parametrize("path", [".env", "../outside.txt"])
@pytest.mark.parametrize(("old", "code"), [("TOKEN=hunter3", "no_match"), ("TOKEN", "ambiguous")])
async def test_a_failing_edit_waits_for_approval_and_quotes_nothing(desk, path, old, code):
    desk.put(path, "TOKEN=hunter2\nOLD_TOKEN=hunter1\n")
    action = desk.prepare("edit_file", path=path, old=old, new="x")
    assert "cannot be made" in action.concerns[-1]
    with pytest.raises(ToolError) as caught:
        await desk.run(action)
    assert caught.value.code == code
    assert "hunter" not in str(caught.value)


async def test_once_approved_a_guarded_file_is_like_any_other(desk):
    desk.put(".env", "A=1\n")
    action = desk.prepare("edit_file", path=".env", old="1", new="2")
    assert action.concerns == (".env may hold passwords or keys.",)
    await desk.run(action)
    assert (await desk.call("read_file", path=".env")).text == "A=2\n"


@pytest.mark.parametrize(
    ("tool", "arguments"), [("move_files", {"moves": moves("../absent>a")}), ("delete_files", {"paths": ["../absent"]})]
)
async def test_that_a_file_elsewhere_is_missing_waits_for_approval(desk, tool, arguments):
    action = desk.prepare(tool, **arguments)
    assert "cannot be made" in action.concerns[-1]
    with pytest.raises(ToolError, match="does not exist"):
        await desk.run(action)
