"""A later release's file is refused in words and left as it is. The other formats have this test beside their own."""

import json

import pytest

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.journal.labels import Labels, change_labels
from desktop_agent.ui.window.main_window import Window


def test_newer_labels_are_not_changed(tmp_path):
    (tmp_path / "labels.json").write_text(newer := json.dumps({"format": 2, "title": {"en": "Books"}}))

    with pytest.raises(SessionError, match="newer version"):
        change_labels(tmp_path, lambda _: Labels(pinned=True))

    assert (tmp_path / "labels.json").read_text() == newer


def test_the_window_says_that_it_keeps_no_drafts_in_a_newer_file(newcomer, place, monkeypatch):
    (place / "home/data/window.json").write_text(newer := json.dumps({"format": 2, "drafts": ["Mine"]}))
    told = []
    monkeypatch.setattr(Window, "tell", lambda _, message: told.append(message))

    newcomer.launch()
    newcomer.type(newcomer.box, "Typed")
    newcomer.quit()

    assert ["newer version" in message and "drafts" in message for message in told] == [True]
    assert (place / "home/data/window.json").read_text() == newer
