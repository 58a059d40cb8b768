"""What an office tool showed is exactly what it writes, or it writes nothing."""

import itertools
from pathlib import Path

import pytest

from desktop_agent.core.protocol.approval import fingerprint
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.core.protocol.typed_tool import Arguments
from desktop_agent.features.office.bench import Made, NewFile
from desktop_agent.features.office.office_tool import OfficeTool


class StampArguments(Arguments):
    source: str
    targets: list[str]
    replace: bool = False


class Stamp(OfficeTool):
    """Like a tool that writes the time into a file, this never makes the same bytes twice."""

    name, description, arguments = "stamp", "Stamp copies.", StampArguments
    count = itertools.count()

    def titles(self, arguments, bench):
        return "Stamp", "Stamping"

    def make(self, arguments, bench):
        if (text := bench.read(arguments.source).content).startswith(b"bad"):
            raise ToolError(f"It says {text!r}.")
        stamped = text + b" %d" % next(self.count)
        return Made(tuple(NewFile(path, stamped, arguments.replace, ("Stamped.",)) for path in arguments.targets))


@pytest.fixture
def office(desk_with):
    desk = desk_with(Stamp)
    desk.put("a.txt", "one")
    return desk


async def test_preparing_again_gives_the_bytes_that_were_shown(office):
    shown, again = (office.prepare("stamp", source="a.txt", targets=["b.txt"]) for _ in range(2))
    draft = Path(shown.preview.files[0].after)
    expected = draft.read_text()
    assert (fingerprint(again), office.names()) == (fingerprint(shown), ["a.txt"])
    assert f"+{expected}" in shown.preview.files[0].diff.text
    assert (await office.run(again)).text == "Saved b.txt.\n[Stamped.]"
    assert (office.tree()["b.txt"], draft.exists()) == (expected, False)


@pytest.mark.parametrize("changed", ["source", "target", "draft"])
def test_an_approval_lapses_when_anything_behind_it_changes(office, changed):
    arguments = {"source": "a.txt", "targets": ["b.txt"], "replace": True}
    shown = office.prepare("stamp", **arguments)
    places = {"source": office.folder / "a.txt", "target": office.folder / "b.txt"}
    places.get(changed, Path(shown.preview.files[0].after)).write_text("two")
    assert fingerprint(office.prepare("stamp", **arguments)) != fingerprint(shown)


@pytest.mark.parametrize(("appears", "code"), [("c.txt", "changed"), (".~lock.c.txt#", "file_in_use")])
async def test_no_file_is_written_if_one_of_them_cannot_be(office, appears, code):
    office.put("c.txt", "old")
    action = office.prepare("stamp", source="a.txt", targets=["b.txt", "c.txt"], replace=True)
    office.put(appears, "theirs")
    before = office.tree()
    with pytest.raises(ToolError) as caught:
        await office.run(action)
    assert (caught.value.code, office.tree()) == (code, before)


async def test_only_its_own_unchanged_file_is_replaced_without_being_told_to(office):
    for _ in range(2):
        await office.call("stamp", source="a.txt", targets=["b.txt"])
    office.put("b.txt", "the user's")
    assert (await office.refusal("stamp", source="a.txt", targets=["b.txt"])).code == "exists"


async def test_two_files_cannot_share_a_name(office):
    assert "Several files" in str(await office.refusal("stamp", source="a.txt", targets=["b.txt", "B.TXT"]))


async def test_a_call_can_use_what_an_earlier_one_of_the_reply_makes(office):
    first, second = office.prepare_reply(
        ("stamp", {"source": "a.txt", "targets": ["b.txt"]}), ("stamp", {"source": "b.txt", "targets": ["c.txt"]})
    )
    await office.run(first)
    await office.run(second)
    assert office.tree()["c.txt"].startswith(office.tree()["b.txt"] + " ")


def test_a_guarded_source_asks_and_tells_nothing_before_that(office):
    office.put(".env", "KEY=1")
    action = office.prepare("stamp", source=".env", targets=["b.txt"])
    assert (action.concerns, action.kind) == ((".env may hold passwords or keys.",), "")
    office.put(".env", "bad KEY=1")
    assert "KEY" not in repr(office.prepare("stamp", source=".env", targets=["b.txt"]))


async def test_it_writes_no_instructions_for_later_chats(office):
    assert (await office.refusal("stamp", source="a.txt", targets=["AGENTS.md"])).code == "standing_order"


def test_a_draft_in_the_scratch_folder_needs_no_approval(office):
    target = str(office.folder.with_name("session") / "scratch/b.txt")
    assert not office.prepare("stamp", source="a.txt", targets=[target]).changes_things
    assert office.prepare("stamp", source="a.txt", targets=[target, "b.txt"]).changes_things
