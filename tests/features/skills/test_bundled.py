"""These tests check the skills that ship with the app."""

import json
import os
import subprocess
import sys

from desktop_agent.core.base.bundled import SKILLS


def report(script, folder, files, *arguments):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    before = sorted(folder.rglob("*"))
    done = subprocess.run([sys.executable, "-S", SKILLS / script, ".", *arguments], cwd=folder, capture_output=True)
    assert (done.returncode, done.stderr, sorted(folder.rglob("*"))) == (0, b"", before)
    return json.loads(done.stdout)


def test_they_all_load_cleanly(library):
    scan = library.scan(None)
    assert [skill.name for skill in scan.skills] == sorted(folder.name for folder in SKILLS.iterdir())
    assert scan.failures == scan.warnings == ()


def test_tidying_never_collides_and_leaves_what_is_in_use(folder):
    loose = ["a.pdf", "x.tar.gz", "Other", "film.mp4.part", ".hidden", "report.docx", "~$port.docx"]
    files = dict.fromkeys([*loose, "documents/A.pdf", "Archives/x.tar.gz"], "")
    plan = report("tidy-folder/scripts/plan.py", folder, files)
    assert {move["source"]: move["target"] for move in plan["moves"]} == {
        "a.pdf": "documents/a (2).pdf",
        "x.tar.gz": "Archives/x (2).tar.gz",
        "Other": "Other files/Other",
    }
    assert set(plan["left_alone"]) == set(loose[3:])


def test_tidying_by_month(folder):
    (folder / "a.pdf").touch()
    os.utime(folder / "a.pdf", (1_700_000_000, 1_700_000_000))
    plan = report("tidy-folder/scripts/plan.py", folder, {}, "--by", "month")
    assert plan["moves"] == [{"source": "a.pdf", "target": "2023-11/a.pdf"}]


def test_duplicates_are_whole_matches_and_never_the_same_file(folder):
    long = "x" * 70_000
    files = {"a (1).txt": long + "a", "sub/a.txt": long + "a", "b.txt": long + "b", "empty": "", "void": ""}
    found = report("find-duplicates/scripts/duplicates.py", folder, files, str(folder))
    assert found["groups"] == [{"bytes": 70_001, "keep": "sub/a.txt", "copies": ["a (1).txt"]}]
    assert found["wasted_bytes"] == 70_001


def test_sizes_add_up(folder):
    files = {"a.txt": "x" * 5, "app/node_modules/b/c.js": "x" * 30, "app/d.js": "x" * 10}
    sizes = report("what-takes-space/scripts/sizes.py", folder, files)
    assert (sizes["total_bytes"], sizes["subfolders"]) == (45, {"app": 40, "(loose files)": 5})
    assert sizes["rebuildable"] == {"app/node_modules": 30}
    assert sizes["largest"][0]["path"] == "app/node_modules/b/c.js"
