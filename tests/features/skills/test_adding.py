"""Skills can be created, or installed from folders and zip files."""

import stat
import zipfile

import pytest

from desktop_agent.features.skills import adding
from desktop_agent.features.skills.adding import create, install
from desktop_agent.features.skills.skill import SkillError
from tests.features.skills.shelf import link, names, write_skill

TEXT = "---\nname: {}\ndescription: Packed.\n---\nGo."


@pytest.fixture
def pack(tmp_path):
    def pack(members):
        with zipfile.ZipFile(tmp_path / "pack.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return tmp_path / "pack.zip"

    return pack


def test_what_is_typed_comes_back(library, own):
    description = 'Use for: "quotes", #tags, C:\\paths and 日本語'
    create("typed", description, "---\nSteps", own)
    assert library.scan(None).named("typed").description == description
    for name in ("typed", "../up", "con", ""):
        with pytest.raises(SkillError):
            create(name, "Other", "Steps", own)
    assert library.scan(None).named("typed").description == description


def test_a_collection_is_installed_without_its_links(library, own, pack):
    symlink = zipfile.ZipInfo("repo-main/skills/a/out")
    symlink.external_attr = (stat.S_IFLNK | 0o777) << 16
    members = {f"repo-main/skills/{name}/SKILL.md": TEXT.format(name) for name in "ab"}
    installed, left = install(pack(members | {symlink: "../../..", "repo-main\\skills\\a\\x.py": ""}), own)
    assert installed == names(library.scan(None)) == ["a", "b"]
    assert [problem.file.name for problem in left] == ["out"]
    assert sorted(path.name for path in (own / "a").iterdir()) == ["SKILL.md", "x.py"]


def test_a_folder_is_copied_without_its_links(own, tmp_path):
    source = write_skill(tmp_path / "Download", name="bills")
    link(source / "out", write_skill(tmp_path / "far"))
    assert install(source, own)[0] == ["bills"]
    assert [path.name for path in (own / "bills").iterdir()] == ["SKILL.md"]
    with pytest.raises(SkillError, match="already"):
        install(source, own)
    with pytest.raises(SkillError, match="holds your skills folder"):
        install(own.parent, own)


@pytest.mark.parametrize(
    ("members", "reason"),
    [
        ({"../../escaped": "x"}, "unsafe path"),
        ({"..\\escaped": "x"}, "unsafe path"),
        ({"C:escaped": "x"}, "unsafe path"),
        ({"bomb": "0" * 100_000}, "limits"),
        ({f"file-{number}": "" for number in range(11)}, "limits"),
        ({"a/" * 30 + "x": ""}, "limits"),
    ],
)
def test_a_bad_zip_leaves_nothing(own, pack, monkeypatch, members, reason):
    monkeypatch.setattr(adding, "MOST_BYTES", 50_000)
    monkeypatch.setattr(adding, "MOST_FILES", 10)
    with pytest.raises(SkillError, match=reason):
        install(pack({"SKILL.md": TEXT.format("a")} | members), own)
    assert list(own.parent.rglob("*")) == [own]


def test_what_holds_no_skill_is_explained(own, pack):
    with pytest.raises(SkillError, match=r"no SKILL\.md in pack\.zip"):
        install(pack({"readme.txt": ""}), own)
    with pytest.raises(SkillError, match="must begin"):
        install(source := pack({"SKILL.md": "Hello"}), own)
    source.write_bytes(source.read_bytes()[:40])
    with pytest.raises(SkillError, match="damaged"):
        install(source, own)
