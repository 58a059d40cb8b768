"""The folders tell the story only while each is small."""

from collections import Counter


def test_no_folder_has_more_than_twelve_modules(pytestconfig):
    modules = (path for path in (pytestconfig.rootpath / "desktop_agent").rglob("*.py") if path.name != "__init__.py")

    assert {
        str(folder): count for folder, count in Counter(path.parent for path in modules).items() if count > 12
    } == {}
