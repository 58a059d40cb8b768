"""The calls of one reply can build on each other."""

import random

import pytest

from desktop_agent.core.protocol.tool import ToolError
from tests.features.files.desk import moves
from tests.links import link


def shown(actions):
    return [(action.title, action.concerns, action.preview, action.basis, action.reach) for action in actions]


@pytest.mark.parametrize("existing", [None, b"caf\xe9\r\n", "zero\r\n".encode("utf-16")])
async def test_later_calls_look_the_same_before_and_after_the_earlier_ones_run(desk, existing):
    path = "new/notes.txt"
    if existing:
        desk.put(path, existing)
        await desk.call("read_file", path=path)
    calls = [
        ("write_file", {"path": path, "content": "one\ntwo\n"}),
        ("edit_file", {"path": path, "old": "one", "new": "1"}),
        ("edit_file", {"path": f"./{path}", "old": "1\ntwo", "new": "1\n2"}),
        ("write_file", {"path": path, "content": "1\n2\n3\n"}),
        ("list_files", {"path": "new"}),
        ("read_file", {"path": path}),
    ]
    actions = desk.prepare_reply(*calls)
    assert actions[2].preview.text == "@@ -1,2 +1,2 @@\n 1\n-two\n+2\n"
    for i, action in enumerate(actions):
        assert shown(desk.prepare_reply(*calls[i:])) == shown(actions[i:])
        output = await desk.run(action)
    assert output.text == "1\n2\n3\n"


@pytest.mark.parametrize(("first", "second", "code"), [("a/b", "a", "is_folder"), ("a", "a/b", "not_a_folder")])
def test_one_name_cannot_become_both_a_file_and_a_folder(desk, first, second, code):
    with pytest.raises(ToolError) as caught:
        desk.prepare_reply(*(("write_file", {"path": path, "content": ""}) for path in (first, second)))
    assert caught.value.code == code


def write(path, content="new"):
    return "write_file", {"path": path, "content": content}


def edit(path, old, new):
    return "edit_file", {"path": path, "old": old, "new": new}


def move(*pairs):
    return "move_files", {"moves": moves(*pairs)}


def delete(*paths):
    return "delete_files", {"paths": list(paths)}


async def run_checking_that_nothing_looks_different(desk, calls):
    actions = desk.prepare_reply(*calls)
    for i, action in enumerate(actions):
        assert shown(desk.prepare_reply(*calls[i:])) == shown(actions[i:])
        await desk.run(action)


@pytest.mark.parametrize(
    ("calls", "changed"),
    [
        ([move("a>b"), edit("b", "a", "z")], {"a": None, "b": "z"}),
        ([write("b"), ("read_file", {"path": "b"}), move("b>n/"), move("n>m")], {"m/b": "new"}),
        ([("read_file", {"path": "a"}), move("a>b"), delete("b")], {"a": None}),
        ([delete("a"), write("a/b")], {"a": None, "a/b": "new"}),
        ([delete("d"), write("d/x")], {"d/x": "new", "d/up": None}),
        ([move("d>e"), edit("e/x", "d/", "")], {"d/x": None, "d/up": None, "e/x": "x", "e/up": "-> ../a"}),
        ([move("d/x>x"), write("d/y"), delete("d")], {"d/x": None, "d/up": None, "x": "d/x"}),
        ([delete("d/up"), write("d/up")], {"d/up": "new"}),
        ([move("d/up>n/m/"), write("n/m/up")], {"d/up": None, "n/m/up": "-> ../a", "n/a": "new"}),
        ([write("~$a"), delete("~$a"), write("a")], {"a": "new"}),
    ],
)
async def test_moves_and_deletions_among_other_calls(desk, calls, changed):
    desk.fill("a", "d/x")
    link(desk.folder / "d/up", "../a")
    expected = {name: text for name, text in (desk.tree() | changed).items() if text}
    await run_checking_that_nothing_looks_different(desk, calls)
    assert desk.tree() == expected


@pytest.mark.parametrize("first", [move("d>e"), delete("d")])
def test_what_has_gone_cannot_be_edited(desk, first):
    desk.fill("d/x")
    with pytest.raises(ToolError, match="does not exist"):
        desk.prepare_reply(first, edit("d/x", "x", "y"))


def test_a_link_that_will_lead_out_of_the_workspace_asks(desk):
    desk.fill("a", "d/x")
    link(desk.folder / "d/up", "../a")
    assert "outside" in desk.prepare_reply(move("d/up>up"), write("up"))[1].concerns[0]


@pytest.mark.parametrize("seed", range(6))
async def test_any_reply_that_can_be_prepared_runs_as_shown(desk, seed):
    chance = random.Random(seed)
    desk.fill("a", "b/a", "b/b/c", "c/b")
    link(desk.folder / "b/c", "b")

    def path():
        return "/".join(chance.choices("abc", k=chance.randint(1, 3)))

    calls = []
    while len(calls) < 8:
        pairs = [f"{path()}>{path()}{chance.choice(['', '', '/'])}" for _ in range(chance.randint(1, 3))]
        call = chance.choices([move(*pairs), write(path(), path()), delete(path())], [30, 1, 1])[0]
        try:
            desk.prepare_reply(*calls, call)
        except ToolError:
            continue
        calls.append(call)
    await run_checking_that_nothing_looks_different(desk, calls)
