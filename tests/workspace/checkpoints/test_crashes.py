import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from desktop_agent.core.protocol.checkpoints import ProgressWatch, Reach
from desktop_agent.workspace.checkpoints.scan import lateness
from desktop_agent.workspace.checkpoints.store import claims
from tests.workspace.checkpoints import doomed
from tests.workspace.checkpoints.trees import differences, make_repository, picture
from tests.workspace.checkpoints.turns import Turn, fill, left_alone, texts

# A number above 200 tries every point.
KILLS = int(os.environ.get("DESKTOP_AGENT_UNDO_KILLS", "14"))


class Scene:
    def __init__(self, place, open_store):
        self.folder, self._store_folder = place.resolve() / "work", place / "store"
        names = ("edited", "linked", "becomes a folder", "deleted/deep/x", "a", "b", "album/1", "album/2")
        fill(self.folder, {name: name for name in names})
        os.link(self.folder / "linked", place / "twin")
        (self.folder / "edited").chmod(0o640)
        make_repository(self.folder)
        self.before = picture(self.folder)
        self.turn = Turn(open_store(self._store_folder), self.folder)

    def run(self, job, calls):
        command = [sys.executable, "-m", doomed.__name__, job, str(calls), self._store_folder, self.folder]
        return subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True, check=False)

    def points(self, job):
        whole = self.run(job, 10**6)
        assert whole.returncode == doomed.SURVIVED, whole.stderr
        calls = int(whole.stdout)
        return sorted({calls * number // KILLS for number in range(KILLS)})

    def kill(self, job, calls):
        """The number of calls varies a little from run to run, so at the last points it may get to the end."""
        assert self.run(job, calls).stderr == ""

    def restores_to(self, restore, wanted):
        assert restore().conflicts == ()
        assert differences(picture(self.folder), wanted) == {}


@pytest.fixture
def new_scene(tmp_path_factory, open_store):
    return lambda: Scene(tmp_path_factory.mktemp("scene"), open_store)


def test_a_kill_at_any_point_of_a_checkpoint_loses_nothing(new_scene):
    for point in new_scene().points("checkpoint"):
        scene = new_scene()
        scene.kill("checkpoint", point)
        after = picture(scene.folder)
        if point % 2:
            scene.turn.store.collect()

        assert bool(scene.turn.changes()) == (after != scene.before), point
        scene.restores_to(scene.turn.undo, scene.before)
        scene.restores_to(scene.turn.redo, after)


@pytest.mark.parametrize("first", ["undo", "redo"])
def test_a_kill_at_any_point_of_an_undo_loses_nothing(new_scene, first):
    def worked_on():
        scene = new_scene()
        doomed.work(scene.turn.store, scene.folder)
        fill(scene.folder, {"edited": "the user's, which the undo overwrites"})
        (scene.folder / "edited").chmod(0o600)
        return scene

    for point in worked_on().points("undo"):
        scene = worked_on()
        after = picture(scene.folder)
        scene.kill("undo", point)

        if first == "undo":
            scene.restores_to(lambda scene=scene: scene.turn.undo(overwrite=True), scene.before)
        scene.restores_to(scene.turn.redo, after)


def abandon(checkpoint):
    """Leaves the store as a kill does."""
    checkpoint._claim.close(unfinished=True)


def wait_until_files_are_newer(folder, moment):
    while (folder.parent / "clock").touch() or (folder.parent / "clock").stat().st_mtime_ns <= moment:
        pass


def test_the_next_session_finishes_what_a_crash_left_before_it_changes_more(turn, open_store, folder):
    fill(folder, {"inner/a": "old"})
    checkpoint = turn.store.begin("turn", folder, Reach(anywhere=True), ProgressWatch())
    fill(folder, {"inner/a": "newer", "b": "b"})
    abandon(checkpoint)

    Turn(open_store(), folder / "inner", "other").write("c", "c")

    assert turn.receipt() == ["created b", "changed inner/a"]


def test_what_changed_long_after_a_crash_is_not_silently_reverted(turn, folder, monkeypatch):
    monkeypatch.setattr(lateness, "_GRACE_NANOSECONDS", 0)
    fill(folder, {"agent": "old", "mine/edited": "old", "mine/deleted": "older", "mine/moved": "oldest"})
    before = picture(folder)
    checkpoint = turn.store.begin("turn", folder, Reach(anywhere=True), ProgressWatch())
    fill(folder, {"agent": "newer"})
    wait_until_files_are_newer(folder, time.time_ns())
    abandon(checkpoint)
    wait_until_files_are_newer(folder, time.time_ns())
    fill(folder, {"mine/edited": "mine", "mine/new": "mine"})
    (folder / "mine/deleted").unlink()
    (folder / "mine/moved").rename(folder / "mine/renamed")

    assert left_alone(turn.undo()) == {f"mine/{name}": True for name in ("edited", "deleted", "new", "renamed")}
    assert texts(folder) == {"agent": "old", "mine/edited": "mine", "mine/new": "mine", "mine/renamed": "oldest"}
    assert turn.undo(overwrite=True).conflicts == ()
    assert picture(folder) == before


def test_the_heartbeat_goes_on_while_a_checkpoint_is_open(turn, tmp_path, monkeypatch):
    monkeypatch.setattr(claims, "_HEARTBEAT_SECONDS", 0.01)
    with turn.command():
        (claim,) = (tmp_path / "store/claims").iterdir()
        os.utime(claim, (0, 0))
        while not claim.stat().st_mtime:
            time.sleep(0.01)
    assert not claim.exists()
