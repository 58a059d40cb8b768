"""The door and users' saved rules rely on these codes."""

import pytest

from desktop_agent.core.protocol.checkpoints import Reach
from tests.features.files.desk import moves
from tests.links import link


@pytest.mark.parametrize(
    ("tool", "arguments", "kind", "folders"),
    [
        ("read_file", {"path": "../out/a"}, "read-outside", ["out"]),
        ("list_files", {"path": "../out"}, "read-outside", ["out"]),
        ("search_files", {"pattern": "x", "path": "../out"}, "read-outside", ["out"]),
        ("write_file", {"path": "../out/new/b", "content": ""}, "write-outside", ["out/new"]),
        ("edit_file", {"path": "../out/a", "old": "a", "new": "b"}, "write-outside", ["out"]),
        ("move_files", {"moves": moves("a>../out/b", "../out/a>../far/")}, "write-outside", ["far", "out"]),
        ("delete_files", {"paths": ["../out/a"]}, "write-outside", ["out"]),
        ("delete_files", {"paths": ["../out/a", "a"]}, "", []),
        ("read_file", {"path": "../out/.env"}, "", []),
        ("write_file", {"path": ".git/config", "content": ""}, "", []),
        ("edit_file", {"path": "../out/a", "old": "absent", "new": "b"}, "", []),
    ],
)
def test_what_a_lasting_approval_can_cover(desk, tool, arguments, kind, folders):
    desk.fill("a", "../out/a")
    action = desk.prepare(tool, **arguments)
    assert (action.kind, action.subjects) == (kind, tuple(str(desk.folder.parent / name) for name in folders))


def test_a_change_reaches_the_real_file(desk):
    real = desk.put("real.txt", "a")
    link(desk.folder / "link.txt", "real.txt")
    for action in desk.prepare_reply(
        ("write_file", {"path": "link.txt", "content": "b"}),
        ("edit_file", {"path": "link.txt", "old": "b", "new": "c"}),
    ):
        assert (action.kind, action.subjects, action.reach) == ("write", ("",), Reach(paths=(real,)))
