import errno
import os
import sys

import pytest

from desktop_agent.workspace.checkpoints import attributes
from tests.workspace.checkpoints.turns import fill, posix_only, texts

pytestmark = posix_only


@pytest.fixture
def tagged(folder):
    if sys.platform != "linux":
        pytest.skip("Python has no calls for extended attributes here")
    fill(folder, {"album/photo": "pixels"})
    try:
        for name in ("album", "album/photo"):
            os.setxattr(folder / name, "user.xdg.tags", b"holiday\0\xff")
    except OSError:
        pytest.skip("this file system has no extended attributes")


@pytest.mark.parametrize(
    "script", ["rm -r album", "echo new > x; mv x album/photo", "cat album/* > x; mv x album/photo"]
)
def test_extended_attributes_come_back(turn, folder, tagged, script):
    turn.shell(script)

    assert turn.undo().notes == ()
    for name in ("album", "album/photo"):
        assert os.getxattr(folder / name, "user.xdg.tags") == b"holiday\0\xff"


def test_attributes_that_the_system_refuses_are_named(turn, folder, tagged, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOTSUP, "Not supported")

    turn.shell("rm album/photo")
    monkeypatch.setattr(attributes, "_set", refuse)

    assert turn.undo().notes == (
        "These are back without some of their tags or other extended attributes: album/photo.",
    )
    assert texts(folder) == {"album/photo": "pixels"}


@pytest.mark.parametrize("script", ["rm a", "rm a docs/b", "rm -r docs", "mv docs moved; rm a", "echo new > x; mv x a"])
def test_hard_links_are_joined_again(turn, folder, script):
    fill(folder, {"docs/b": "shared", "twin": "shared"})
    os.link(folder / "docs/b", folder / "a")
    turn.shell(script)

    assert turn.undo().notes == ()
    assert (folder / "a").samefile(folder / "docs/b") and (folder / "a").stat().st_nlink == 2
    assert texts(folder) == {"a": "shared", "docs/b": "shared", "twin": "shared"}


@pytest.mark.parametrize("other", ["../outside", "edited"])
def test_a_hard_link_that_cannot_be_joined_again_is_named(turn, folder, other):
    fill(folder, {"a": "shared"})
    os.link(folder / "a", folder / other)
    turn.shell("rm a")
    (folder / other).write_text("edited since")

    assert turn.undo().notes == ("These are back, but are no longer hard links to all their other names: a.",)
    assert ((folder / "a").read_text(), (folder / other).read_text()) == ("shared", "edited since")
