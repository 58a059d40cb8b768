"""These functions put skills on disk for tests."""

from dataclasses import replace

from tests import links


def write_skill(folder, description="Use in tests.", body="Do the thing.", *, name=None):
    folder.mkdir(parents=True, exist_ok=True)
    text = f"---\nname: {name or folder.name}\ndescription: {description}\n---\n\n{body}\n"
    (folder / "SKILL.md").write_bytes(text.encode())
    return folder


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    links.link(path, target)


def change(settings, **values):
    settings.update(lambda now: replace(now, **values))


def names(scan):
    return [skill.name for skill in scan.skills if skill.source != "bundled"]
