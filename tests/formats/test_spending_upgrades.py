"""The caps and the ledger that the first release stored."""

import contextlib
import json
import sqlite3
import sys
from dataclasses import replace

import pytest

from desktop_agent.app.accounts import SavedAccounts
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.model.caps import Caps
from desktop_agent.core.model.money import Cost
from desktop_agent.core.model.provider import Model, Usage
from tests.formats.test_homes_1_and_3 import MADE_AT

# As the first release saved it when only a day's cost was capped.
FIRST_SETTINGS = '{"version": 1, "caps": {"turn_cost": null, "day_cost": 10, "day_messages": null}}'


def test_a_turn_that_had_no_cap_by_default_gets_the_new_one_until_the_user_chooses_none(tmp_path):
    (path := tmp_path / "settings.json").write_text(FIRST_SETTINGS)
    store = SettingsStore(path)
    assert store.load().caps == Caps(turn_cost=5, turn_requests=300, day_cost=10)
    assert (store.problems, path.read_text()) == ([], FIRST_SETTINGS)

    store.update(lambda old: replace(old, theme="dark"))
    assert (json.loads(path.read_text())["version"], SettingsStore(path).load().caps.turn_cost) == (2, 5)

    store.update(lambda old: replace(old, caps=replace(old.caps, turn_cost=None)))
    assert SettingsStore(path).load().caps == Caps(turn_cost=None, day_cost=10)


async def test_the_first_ledger_keeps_every_row_and_takes_estimates(app):
    path = app.directories.data / "ledger.sqlite"

    def query(statement):
        with contextlib.closing(sqlite3.connect(path)) as ledger:
            return ledger.execute(statement).fetchall()

    accounts = SavedAccounts(app.directories.data, app.settings, clock=lambda: MADE_AT["1"])
    before, rows = accounts.today(), query("SELECT * FROM requests")
    assert rows and query("PRAGMA user_version") == [(1,)]

    accounts.record(Model(name="m"), Usage(input_tokens=1), 1.0, estimated=True)

    assert query("PRAGMA user_version") == [(2,)]
    assert [row[:7] for row in query("SELECT * FROM requests")[:-1]] == rows
    assert accounts.today() == replace(before, cost=Cost(pytest.approx(before.cost.dollars + 1), 0, 1))
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0
