"""What holds for each frozen home, those of later formats too."""

import json
import re

import pytest

from desktop_agent.core.journal.codec import decode, encode
from desktop_agent.core.protocol.events import Entry, UnknownEntry
from tests.formats.frozen import HOMES, files_of, holds

NAMES = sorted(folder.name for folder in HOMES.iterdir() if folder.is_dir())


def journal_lines(name):
    journals = [content for path, content in files_of(HOMES / name).items() if path.endswith("journal.jsonl")]
    assert journals
    return [line for content in journals for line in content.splitlines()]


@pytest.mark.parametrize("name", NAMES)
def test_every_field_of_every_entry_is_still_read(name):
    for line in journal_lines(name):
        entry = decode(line)
        assert not isinstance(entry, UnknownEntry), entry.type
        assert holds(json.loads(encode(entry)), json.loads(line)), entry.type


def test_every_kind_of_entry_has_a_frozen_sample():
    kinds = {kind.type for kind in Entry.__subclasses__() if kind is not UnknownEntry}
    frozen = {json.loads(line)["type"] for name in NAMES for line in journal_lines(name)}

    assert kinds - frozen == set(), "Have make.py cause these, and freeze a new home."


@pytest.mark.parametrize("name", NAMES)
def test_a_home_is_small_and_names_no_real_place(name):
    real = re.compile(rb"(?<![\w.])/(work|tmp|root|home|Users)/")

    assert [path for path, content in files_of(HOMES / name).items() if real.search(content)] == []
    assert sum(path.stat().st_size for path in (HOMES / name).rglob("*") if path.is_file()) < 300_000
