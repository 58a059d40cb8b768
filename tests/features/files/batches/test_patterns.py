import json
import os
import sys

import pytest

from desktop_agent.core.protocol.approval import fingerprint
from desktop_agent.workspace.paths.judging import SCRATCH
from tests.fakes import call, say
from tests.features.files.desk import moves


async def test_tidying_never_collides_and_leaves_what_is_in_use(desk):
    left = [
        "film.mp4.part",
        ".hidden",
        "report.docx",
        "~$port.docx",
        "AGENTS.md",
        "p.html",
        "b.db",
        "b.db-wal",
        "s.lnk",
    ]
    filed = ["documents/A.pdf", "Archives/x.tar.gz", "p_files/i.png"]
    desk.fill("a.pdf", "x.tar.gz", "Other", *left, *filed)
    action = desk.prepare("move_files", moves=moves("*>{kind}"))
    assert {name for name, fate in action.preview.rows if fate.startswith("Stays")} == set(left)
    output = await desk.run(action)
    moved = {"documents/a (2).pdf": "a.pdf", "Archives/x (2).tar.gz": "x.tar.gz", "Other files/Other": "Other"}
    assert desk.tree() == {name: name for name in left + filed} | moved
    assert "open in another program: 1" in output.text
    assert not any(name in output.text for name in (*left, "a.pdf"))


async def test_named_files_and_earlier_patterns_go_first(desk):
    desk.fill("Invoice [1].PDF", "b.pdf", "c.jpg", "d.png", "keep.jpg")
    os.utime(desk.folder / "Invoice [1].PDF", (1_700_000_000, 1_700_000_000))
    plan = moves("invoice [*>{year}-{month}/", "*.{jpg,png}>p/", "*>{ext}/", "keep.jpg>p/c.jpg")
    await desk.call("move_files", moves=plan)
    assert desk.tree() == {
        "2023-11/Invoice [1].PDF": "Invoice [1].PDF",
        "pdf/b.pdf": "b.pdf",
        "p/c.jpg": "keep.jpg",
        "p/c (2).jpg": "c.jpg",
        "p/d.png": "d.png",
    }


@pytest.mark.skipif(sys.platform == "win32", reason="names cannot hold ? there")
async def test_a_name_that_exists_is_no_pattern(desk):
    desk.fill("why?", "whys")
    await desk.call("move_files", moves=moves("why?>d/"))
    assert set(desk.tree()) == {"d/why?", "whys"}


@pytest.mark.parametrize(
    ("pair", "code"),
    [
        ("*.zip>d/", "not_found"),
        ("*.txt>*.md", "invalid_arguments"),
        ("*.txt>all.txt", "invalid_arguments"),
        ("**/*.txt>d/", "invalid_arguments"),
        ("*>{day}/", "invalid_arguments"),
        ("*>.", "no_change"),
        ("app/*>{kind}/", "is_project"),
    ],
)
async def test_patterns_that_are_refused(desk, pair, code):
    desk.fill("a.txt", "app/package.json")
    assert (await desk.refusal("move_files", moves=moves(pair))).code == code


def test_a_pattern_reveals_nothing_elsewhere_and_lapses_with_a_new_file(desk):
    desk.fill("a", "../other/b")
    assert "outside" in desk.prepare("copy_files", copies=moves("../other/z*>d/")).concerns[0]
    shown = fingerprint(desk.prepare("move_files", moves=moves("*>d/")))
    desk.fill("b")
    assert fingerprint(desk.prepare("move_files", moves=moves("*>d/"))) != shown


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.json", json.dumps(moves("a>d/x", "b>d/x", "c>a"))),
        ("p.csv", "\ufefftarget,source\r\nd/x,a\r\nd/x,b\r\na,c\r\n"),
        ("p.csv", "a,d/x\nb,d/x\nc,a"),
    ],
)
async def test_a_plan_file_lists_the_moves(desk, scratch, name, text):
    desk.fill("a", "b", "c")
    (scratch / name).write_bytes(text.encode())
    await desk.call("move_files", plan=f"{SCRATCH}/{name}")
    assert desk.tree() == {"d/x": "a", "d/x (2)": "b", "a": "c"}


async def test_plans_for_deleting_and_bad_plans(desk, scratch):
    desk.fill("a", "b", "p.json")
    (scratch / "p.json").write_text('["a", "b"]')
    assert desk.prepare("delete_files", plan=f"{SCRATCH}/p.json").title == "Delete 2 files"
    assert "Entry 1" in str(await desk.refusal("move_files", plan=f"{SCRATCH}/p.json"))
    assert "scratch folder" in str(await desk.refusal("move_files", plan="p.json"))
    (scratch / "p.json").write_text(json.dumps(["a"] * 20_001))
    assert (await desk.refusal("delete_files", plan=f"{SCRATCH}/p.json")).code == "too_large"


async def test_many_files_take_one_approval_and_one_undo(start, server, folder):
    names = sorted(f"{number}.{('pdf', 'jpg')[number % 2]}" for number in range(300))
    for name in names:
        (folder / name).write_text(name)
    server.will(call("move_files", moves=moves("*>{kind}/")), say("Done."))
    session = await start()
    await session.ask("Tidy up")
    (asked,) = session.waiting
    assert asked.preview.rows[:2] == (("150 files", "Documents"), ("150 files", "Images"))
    assert sorted(row[0] for row in asked.preview.rows[3:]) == names
    await session.answer(asked.call, allow=True)
    assert len(list(folder.glob("Images/*.jpg"))) == len(list(folder.glob("Documents/*.pdf"))) == 150
    await session.undo()
    assert sorted(path.name for path in folder.iterdir()) == names
