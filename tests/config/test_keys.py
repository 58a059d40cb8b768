import asyncio
import threading
from dataclasses import replace

import pytest
from keyring.errors import InitError, KeyringLocked, NoKeyringError, PasswordDeleteError

from desktop_agent.config.secrets.keyring_backend import NoBackendError
from desktop_agent.config.secrets.keys import Keys, KeyUnavailableError
from desktop_agent.config.settings import Connection

CLOUD = Connection("cloud", "Cloud", "chat", "http://127.0.0.1/v1", has_key=True)
LONG = "".join(f"{number:04}" for number in range(1000))
OTHER_LONG = LONG[::-1]


class FakeKeyring:
    """This keyring fails above 1,280 UTF-16 units, and not with a KeyringError, as the Windows store does."""

    def __init__(self):
        self.entries = {}
        self.error = None
        self.before_set = lambda: None
        self.before_get = lambda: None

    def get_password(self, service, username):
        self.before_get()
        if self.error:
            raise self.error
        return self.entries.get((service, username))

    def set_password(self, service, username, password):
        self.before_set()
        if len(password.encode("utf-16-le")) > 2560:
            raise OSError(1783, "The stub received bad data")
        self.entries[service, username] = password

    def delete_password(self, service, username):
        if self.entries.pop((service, username), None) is None:
            raise PasswordDeleteError


class Prompt:
    """This holds up the first call that meets it, like an unlock prompt that nobody answers."""

    def __init__(self):
        self.shown = threading.Event()
        self._answered = threading.Event()
        self._thread = None

    def __call__(self):
        if not self.shown.is_set():
            self._thread = threading.current_thread()
            self.shown.set()
            self._answered.wait()

    async def appears(self):
        await asyncio.to_thread(self.shown.wait)

    async def answer(self):
        await self.appears()
        self._answered.set()
        await asyncio.to_thread(self._thread.join)


@pytest.fixture
def keyring():
    return FakeKeyring()


@pytest.fixture
def start(keyring):
    """Each call is a new run of the app on the same keyring."""
    return lambda **options: Keys(find_backend=lambda: keyring, **options)


def no_keyring():
    raise NoBackendError("No keyring was found on this computer.")


async def test_a_pasted_key_is_trimmed_and_there_on_the_next_start(start):
    assert await start().save("cloud", "\u200b sk-one\u00a0\r\n") == ""

    assert await start().get(CLOUD) == "sk-one"
    assert (await start().status()).state == "ready"


async def test_a_blank_key_replaces_nothing(start):
    keys = start()
    await keys.save("cloud", "sk-one")

    assert "empty" in await keys.save("cloud", " \n")
    assert await keys.get(CLOUD) == await start().get(CLOUD) == "sk-one"


async def test_a_key_is_read_from_the_keyring_once(start, keyring):
    await start().save("cloud", "sk-one")
    keys = start()
    await keys.get(CLOUD)
    keyring.error = KeyringLocked()

    assert await keys.get(CLOUD) == "sk-one"


async def test_a_server_without_a_key_never_touches_the_keyring():
    assert await Keys(find_backend=no_keyring).get(replace(CLOUD, has_key=False)) is None


async def test_a_named_variable_is_the_only_source(start, monkeypatch):
    keys, connection = start(), replace(CLOUD, key_variable="CLOUD_KEY")
    await keys.save("cloud", "sk-stored")

    monkeypatch.setenv("CLOUD_KEY", "sk-variable\n")
    assert await keys.get(connection) == "sk-variable"
    monkeypatch.setenv("CLOUD_KEY", " ")
    with pytest.raises(KeyUnavailableError, match="CLOUD_KEY, which is empty"):
        await keys.get(connection)
    monkeypatch.delenv("CLOUD_KEY")
    with pytest.raises(KeyUnavailableError, match="CLOUD_KEY, which is not set"):
        await keys.get(connection)


@pytest.mark.parametrize("key", ["sk-one", LONG], ids=["short", "long"])
async def test_a_forgotten_key_leaves_nothing_behind(start, keyring, key):
    keys = start()
    await keys.save("cloud", key)

    assert await keys.forget("cloud") == await keys.forget("cloud") == ""

    assert keyring.entries == {}
    with pytest.raises(KeyUnavailableError, match="Cloud is missing from the keyring"):
        await keys.get(CLOUD)


async def test_without_a_keyring_the_key_lasts_for_this_run():
    keys = Keys(find_backend=no_keyring)

    notice = await keys.save("cloud", "sk-one")

    assert "No keyring was found" in notice
    assert "in memory for this run only" in notice
    assert "environment variable" in notice
    assert await keys.get(CLOUD) == "sk-one"
    assert await keys.forget("cloud") == ""
    with pytest.raises(KeyUnavailableError, match="No keyring was found"):
        await keys.get(CLOUD)


@pytest.mark.parametrize(
    ("error", "state", "words"),
    [
        (KeyringLocked(), "locked", "is locked"),
        (InitError(), "locked", "is locked"),
        (NoKeyringError(), "absent", "No keyring"),
        (OSError("could not store sk-new"), "not_answering", "OSError"),
    ],
)
async def test_a_failing_keyring_keeps_its_key_and_a_retry_works(start, keyring, error, state, words):
    await start().save("cloud", "sk-one")
    keys = start()
    keyring.error = error

    with pytest.raises(KeyUnavailableError, match=words):
        await keys.get(CLOUD)
    assert (await keys.status()).state == state
    notice = await start().save("cloud", "sk-new")
    assert words in notice
    assert "sk-new" not in notice

    keyring.error = None
    assert await keys.get(CLOUD) == "sk-one"


async def test_forgetting_says_when_the_key_stays_in_a_locked_keyring(start, keyring):
    keyring.error = KeyringLocked()

    assert "may still be in it" in await start().forget("cloud")


async def test_a_keyring_that_hangs_is_reported(start, keyring):
    keyring.before_get = prompt = Prompt()
    with pytest.raises(KeyUnavailableError, match="not answering"):
        await start(timeout=0.01).get(CLOUD)
    await prompt.answer()

    keyring.before_get = prompt = Prompt()
    assert (await start(timeout=0.01).status()).state == "not_answering"
    await prompt.answer()


async def test_a_retry_works_while_the_first_read_still_hangs(start, keyring):
    await start().save("cloud", "sk-one")
    keys = start()
    keyring.before_get = prompt = Prompt()
    first = asyncio.create_task(keys.get(CLOUD))
    await prompt.appears()

    assert await keys.get(CLOUD) == "sk-one"

    assert not first.done()
    await prompt.answer()
    assert await first == "sk-one"


async def test_a_save_reported_as_failed_does_not_land_later(start, keyring):
    await start().save("cloud", "sk-one")
    keys = start(timeout=0.01)
    keyring.before_get = prompt = Prompt()

    assert "not answering" in await keys.save("cloud", "sk-two")
    await prompt.answer()

    assert await keys.get(CLOUD) == "sk-two"
    assert await start().get(CLOUD) == "sk-one"


async def test_a_slow_save_does_not_overwrite_a_later_one(start, keyring):
    keys = start()
    keyring.before_get = prompt = Prompt()
    slow = asyncio.create_task(keys.save("cloud", "sk-one"))
    await prompt.appears()

    await keys.save("cloud", "sk-two")
    await prompt.answer()
    await slow

    assert await keys.get(CLOUD) == await start().get(CLOUD) == "sk-two"


@pytest.mark.parametrize(
    "key",
    [LONG, "x" * 1280, "x" * 1281, "🔑" * 1000, "desktop-agent-parts:ab:2"],
    ids=["4,000", "at the limit", "over the limit", "wide characters", "like a pointer"],
)
async def test_any_key_reads_back_identical_and_is_replaced_without_leftovers(start, keyring, key):
    assert await start().save("cloud", key) == ""
    assert await start().get(CLOUD) == key

    await start().save("cloud", "sk-short")
    assert list(keyring.entries.values()) == ["sk-short"]


@pytest.mark.parametrize("previous", ["sk-one", OTHER_LONG], ids=["short", "long"])
@pytest.mark.parametrize("failing_write", range(5))
async def test_a_failure_at_any_write_keeps_the_previous_key(start, keyring, previous, failing_write):
    await start().save("cloud", previous)
    before, writes = dict(keyring.entries), iter(range(100))

    def fail_in_turn():
        if next(writes) >= failing_write:
            raise OSError

    keyring.before_set = fail_in_turn

    assert "in memory for this run only" in await start().save("cloud", LONG)
    assert keyring.entries == before
    assert await start().get(CLOUD) == previous


@pytest.mark.parametrize("key", ["x" * 500, LONG], ids=["one entry", "parts"])
async def test_a_keyring_that_cuts_keys_short_is_caught(start, keyring, key):
    await start().save("cloud", "sk-one")
    store = keyring.set_password
    keyring.set_password = lambda service, username, password: store(service, username, password[:255])

    assert "did not keep the whole key" in await start().save("cloud", key)
    assert await start().get(CLOUD) == "sk-one"


async def test_a_key_with_a_part_deleted_is_never_returned_short(start, keyring):
    await start().save("cloud", LONG)
    del keyring.entries[next(iter(keyring.entries))]

    with pytest.raises(KeyUnavailableError, match="missing from the keyring"):
        await start().get(CLOUD)


async def test_a_long_key_replaced_while_it_is_read_comes_back_whole(start, keyring):
    await start().save("cloud", LONG)
    prompt, reads = Prompt(), iter(range(100))
    keyring.before_get = lambda: next(reads) == 2 and prompt()
    reading = asyncio.create_task(start().get(CLOUD))
    await prompt.appears()

    await start().save("cloud", OTHER_LONG)
    await prompt.answer()

    assert await reading == OTHER_LONG
