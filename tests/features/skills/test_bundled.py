"""These tests check the skills that ship with the app."""

import json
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


def test_all_spare_copies_are_listed_for_deleting(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("DESKTOP_AGENT_SCRATCH", str(tmp_path))
    files = {"a": "1", "a copy": "1", "b": "2", "b copy": "2"}
    report("find-duplicates/scripts/duplicates.py", folder, files, "--limit", "1", "--plan", "spare.json")
    assert sorted(json.loads((tmp_path / "spare.json").read_text())) == [str(folder / "a copy"), str(folder / "b copy")]
