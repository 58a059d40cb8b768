"""The list of chats is read in a thread, at any moment. Only on Windows is a reader in a writer's way."""

import threading
from unittest.mock import Mock

import pytest

from desktop_agent.core.base import in_use
from desktop_agent.core.journal.labels import LABELS_NAME, Labels, change_labels, read_labels, write_labels
from desktop_agent.core.saved.deleting import DeletedSessions


@pytest.fixture
def chat_being_read(tmp_path):
    write_labels(chat := tmp_path / "sessions/chat", Labels(title="Old"))
    with (chat / LABELS_NAME).open("rb") as file:
        (reader := threading.Timer(0.15, file.close)).start()
        yield chat
        reader.join()


def test_a_chat_is_renamed_while_it_is_being_read(chat_being_read):
    change_labels(chat_being_read, lambda _: Labels(title="New"))

    assert read_labels(chat_being_read).title == "New"


def test_a_chat_is_deleted_while_it_is_being_read(chat_being_read, tmp_path):
    deleted = DeletedSessions(chat_being_read.parent, tmp_path / "bin").delete("chat", "Old")

    assert not chat_being_read.exists() and read_labels(deleted.folder).title == "Old"


def test_a_file_that_is_seldom_free_is_waited_for(monkeypatch):
    monkeypatch.setattr(in_use, "_PATIENCE_SECONDS", 60)
    replace = Mock(side_effect=[PermissionError] * 50 + ["replaced"])

    assert in_use.when_not_in_use(replace) == "replaced"


def test_a_file_that_is_never_free_fails_with_the_systems_reason(monkeypatch):
    monkeypatch.setattr(in_use, "_PATIENCE_SECONDS", 0.01)

    with pytest.raises(PermissionError, match="Access denied"):
        in_use.when_not_in_use(Mock(side_effect=PermissionError("Access denied")))
