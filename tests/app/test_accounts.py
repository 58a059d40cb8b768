"""Prices, and the ledger of each day's spending."""

import contextlib
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, datetime

import pytest

from desktop_agent.app.accounts import SavedAccounts
from desktop_agent.config.ledger import Ledger
from desktop_agent.config.settings import Connection, Price
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.model.money import Cost, Day
from desktop_agent.core.model.provider import Model, Usage

ANTHROPIC, GATEWAY = "https://api.anthropic.com", "https://gateway.example/v1"
OPENROUTER = "https://openrouter.ai/api/v1"
# $1 for input, $5 for output, $0.10 for cache reads and $1.25 for cache writes.
HAIKU = Model(name="claude-haiku-4-5", base_url=ANTHROPIC)
USAGE = Usage(input_tokens=1000, cache_read_tokens=800, cache_write_tokens=100, output_tokens=50)


class Clock:
    def __init__(self):
        self.now = datetime(2026, 6, 10, 12).timestamp()

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def settings(tmp_path):
    return SettingsStore(tmp_path / "settings.json")


@pytest.fixture
def ledger(tmp_path):
    return tmp_path / "data" / "ledger.sqlite"


@pytest.fixture
def accounts(ledger, settings, clock):
    with contextlib.closing(SavedAccounts(ledger.parent, settings, clock=clock)) as accounts:
        yield accounts


@pytest.fixture
def travel():
    if sys.platform == "win32":
        pytest.skip("a process cannot choose its own time zone on Windows")
    with pytest.MonkeyPatch.context() as patch:
        yield lambda zone: patch.setenv("TZ", zone)
    time.tzset()


def set_price(settings, name, price):
    settings.update(lambda old: replace(old, prices={name: price}))


def run_sql(path, statement):
    path.parent.mkdir(exist_ok=True)
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def test_cached_tokens_are_charged_at_their_own_rates(accounts):
    assert accounts.tariff(HAIKU)(USAGE) == pytest.approx((100 * 1 + 800 * 0.1 + 100 * 1.25 + 50 * 5) / 1e6)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        (ANTHROPIC, "claude-haiku-4-5-20251001"),
        (GATEWAY, "Claude-Haiku-4-5"),
        (GATEWAY, "anthropic/claude-haiku-4-5"),
        ("http://127.0.0.1:4000/v1", "claude-haiku-4-5"),
        (OPENROUTER, "anthropic/claude-haiku-4.5"),
    ],
)
def test_a_model_is_found_under_its_other_names(accounts, url, name):
    assert accounts.tariff(Model(name=name, base_url=url))(USAGE) == accounts.tariff(HAIKU)(USAGE)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        (ANTHROPIC, "claude-opus-4-10"),
        (ANTHROPIC, "claude-haiku-4-5-turbo"),
        (ANTHROPIC, "gpt-4o"),
        (GATEWAY, "deepseek-r1-distill-qwen-7b"),
        (GATEWAY, "deepseek-r1:8b"),
        (GATEWAY, "my-gemini-1.5-pro-clone"),
        (GATEWAY, "reseller/claude-haiku-4-5"),
        ("https://api.openai.com/v1", "whisper-1"),
        ("http://127.0.0.1:11434/v1", "deepseek-r1"),
        ("http://localhost:8080/v1", "gpt-4o"),
        ("not a url", ""),
    ],
)
def test_a_price_is_unknown_rather_than_guessed(accounts, url, name):
    assert accounts.tariff(Model(name=name, base_url=url))(USAGE) is None


def test_a_model_that_is_listed_as_free_costs_nothing(accounts):
    assert accounts.tariff(Model(name="deepseek/deepseek-r1:free", base_url=OPENROUTER))(USAGE) == 0


@pytest.mark.parametrize("preset", ["ollama", "lmstudio", "llamacpp"])
def test_a_self_hosted_model_has_only_the_users_price(accounts, settings, preset):
    settings.update(lambda old: replace(old, connections=(Connection("mine", "Mine", "chat", GATEWAY, preset),)))
    model = Model(name="deepseek-r1", base_url=GATEWAY, connection="mine")
    assert accounts.tariff(model)(USAGE) is None

    set_price(settings, model.name, Price(0, 0))

    assert accounts.tariff(model)(USAGE) == accounts.tariff(model)(Usage()) == 0


@pytest.mark.parametrize(
    ("price", "millionths"), [(Price(2, 10), 2500), (Price(2, 10, 0, 4), 1100), (Price(0, 0, 1), 800)]
)
def test_the_users_price_goes_first(accounts, settings, price, millionths):
    accounts.tariff(HAIKU)
    set_price(settings, HAIKU.name, price)

    assert accounts.tariff(HAIKU)(USAGE) == pytest.approx(millionths / 1e6)


@pytest.mark.parametrize("own", [False, True])
def test_odd_usage_is_never_free_and_never_fails(accounts, settings, own):
    if own:
        set_price(settings, HAIKU.name, Price(1, 5, 0.1))
    tariff, absurd = accounts.tariff(HAIKU), Usage(input_tokens=10**400)

    assert tariff(Usage()) is None
    assert tariff(Usage(input_tokens=5, cache_read_tokens=1000)) == pytest.approx(100 / 1e6)
    accounts.record(Model(name="\udcff"), absurd, tariff(absurd))
    assert accounts.today().cost.dollars > 1000


def test_nothing_heavy_is_imported_or_written_until_it_is_needed(accounts, ledger):
    code = "import sys, desktop_agent.app.accounts; print({'genai_prices', 'sqlite3', 'openai'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
    assert accounts.today() == Day()
    assert not ledger.parent.exists()


def test_days_add_up_and_keep_unknown_apart(accounts, clock):
    clock.set("2026-06-08 23:59:59")
    accounts.record(HAIKU, USAGE, 4.0)
    clock.set("2026-06-10 00:00")
    for dollars in (0.25, None, 0.5):
        accounts.record(HAIKU, USAGE, dollars)
    accounts.admit(["a"], None)

    assert accounts.days(3) == [
        (date(2026, 6, 10), Day(Cost(0.75, 1), 1)),
        (date(2026, 6, 9), Day()),
        (date(2026, 6, 8), Day(Cost(4.0))),
    ]


def test_a_message_counts_once_and_only_new_ones_meet_the_cap(accounts, clock, ledger):
    assert accounts.admit(["first"], 2)
    assert accounts.admit(["first", "second", "second"], 2)
    assert not accounts.admit(["second", "third"], 2)
    assert accounts.admit(["second"], 2)
    assert accounts.admit([], 0)
    assert accounts.today().messages == 2

    clock.set("2026-06-11 00:00")

    assert accounts.admit(["second", "third"], 2)
    assert accounts.today().messages == 1
    assert b"second" not in ledger.read_bytes()


@pytest.mark.parametrize(
    ("zone", "first", "last"),
    [
        ("EST5EDT,M3.2.0,M11.1.0", "2026-03-08 00:00-05:00", "2026-03-08 23:59:59-04:00"),
        ("EST5EDT,M3.2.0,M11.1.0", "2026-11-01 00:00-04:00", "2026-11-01 23:59:59-05:00"),
        # Cuba's clocks skip midnight in spring, and pass it twice in autumn.
        ("CST5CDT,M3.2.0/0,M11.1.0/1", "2026-03-08 01:00-04:00", "2026-03-08 23:59:59-04:00"),
        ("CST5CDT,M3.2.0/0,M11.1.0/1", "2026-11-01 00:00-04:00", "2026-11-01 23:59:59-05:00"),
    ],
)
def test_a_day_on_which_the_clocks_change_is_whole(accounts, clock, travel, zone, first, last):
    travel(zone)
    for moment, offset, dollars in ((first, -1, 1), (first, 0, 2), (last, 0, 4), (last, 1, 8)):
        clock.set(moment)
        clock.now += offset
        accounts.record(HAIKU, USAGE, dollars)

    assert [day.cost.dollars for _, day in accounts.days(3)] == [8, 6, 1]


def test_today_follows_the_user_to_another_time_zone(accounts, clock, travel):
    travel("UTC0")
    clock.set("2026-06-10 10:00Z")
    accounts.record(HAIKU, USAGE, 1.0)
    clock.set("2026-06-10 16:00Z")
    accounts.record(HAIKU, USAGE, 2.0)
    assert accounts.today().cost == Cost(3.0)

    travel("JST-9")

    assert accounts.days(2) == [(date(2026, 6, 11), Day(Cost(2.0))), (date(2026, 6, 10), Day(Cost(1.0)))]


def test_years_of_use_add_no_work_to_today(accounts, ledger, monkeypatch):
    accounts.record(HAIKU, USAGE, 1.0)
    connect, instructions = sqlite3.connect, []

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: instructions.append(1), 1)
        return database

    past = "WITH RECURSIVE past(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM past WHERE n < 20000)"
    run_sql(ledger, f"{past} INSERT INTO requests SELECT n, 'old', 1, 1, 0, 0, 1, 0, NULL, NULL, NULL FROM past")
    run_sql(ledger, f"{past} INSERT INTO messages SELECT n, n FROM past")
    monkeypatch.setattr(sqlite3, "connect", counting)

    assert accounts.today() == Day(Cost(1.0))
    assert 0 < len(instructions) < 1000


SPENDER = """
import sys
from pathlib import Path
from desktop_agent.app.accounts import Model, SavedAccounts, SettingsStore, Usage
folder, name, now = Path(sys.argv[1]), sys.argv[2], float(sys.argv[3])
accounts = SavedAccounts(folder, SettingsStore(folder / "none.json"), clock=lambda: now)
for number in range(10):
    accounts.record(Model(name=name), Usage(), 0.5)
    print(accounts.admit([f"{name} {number}"], 25))
"""


def test_processes_and_threads_lose_nothing_and_share_one_cap(accounts, ledger, clock):
    def in_process(name):
        command = [sys.executable, "-c", SPENDER, ledger.parent, name, str(clock.now)]
        return subprocess.check_output(command, text=True).count("True")

    def in_thread(number):
        accounts.record(HAIKU, USAGE, 0.5)
        return accounts.admit([str(number)], 25)

    with ThreadPoolExecutor(8) as pool:
        admitted = [*(pool.submit(in_process, name) for name in "abc"), *(pool.submit(in_thread, n) for n in range(10))]

    assert sum(each.result() for each in admitted) == 25
    assert accounts.today() == Day(Cost(20.0), 25)


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "move it away"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "move it away"),
        (lambda path: run_sql(path, "PRAGMA user_version = 0"), "move it away"),
        (lambda path: run_sql(path, "PRAGMA user_version = 3"), "Update the app"),
    ],
)
def test_a_damaged_or_newer_ledger_is_reported_and_left_alone(accounts, ledger, spoil, advice):
    accounts.record(HAIKU, USAGE, 1.0)
    spoil(ledger)
    before = ledger.read_bytes()

    for use in (accounts.today, lambda: accounts.record(HAIKU, USAGE, 1.0), lambda: accounts.admit(["a"], None)):
        with pytest.raises(SessionError, match=advice) as raised:
            use()
        assert str(ledger) in str(raised.value)

    assert ledger.read_bytes() == before
    ledger.rename(ledger.with_name("moved"))
    accounts.record(HAIKU, USAGE, 2.0)
    assert accounts.today().cost == Cost(2.0)


def test_a_ledger_that_cannot_be_written_is_explained(accounts, ledger):
    ledger.parent.write_text("a file where the folder should be")

    with pytest.raises(SessionError, match="permissions"):
        accounts.record(HAIKU, USAGE, 1.0)


def test_a_ledger_that_is_held_is_not_called_damaged(accounts, ledger):
    accounts.record(HAIKU, USAGE, 1.0)
    with contextlib.closing(sqlite3.connect(ledger, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")

        with pytest.raises(SessionError, match="Another program is holding"):
            Ledger(ledger, patience=0).totals([(0, 1)])
