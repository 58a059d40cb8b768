"""These tests choose a real backend. Each child process has its own home and never sees the user's session bus."""

import os
import shutil
import subprocess
import sys
import uuid

import pytest

from desktop_agent.config.secrets.keyring_backend import NoBackendError, find_backend

PRELUDE = """
import asyncio
from desktop_agent.config.secrets.keys import Keys, KeyUnavailableError
from desktop_agent.config.settings import Connection

run = asyncio.run
cloud = Connection("cloud", "Cloud", "chat", "http://127.0.0.1/v1", has_key=True)
"""

THIRD_PARTY = """
class Vault:
    priority = 3

class Discouraged:
    priority = 0.5

class PlaintextKeyring:
    priority = 3
"""


@pytest.fixture
def private_environment(tmp_path):
    (tmp_path / "run").mkdir(mode=0o700)
    return {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": os.pathsep.join(sys.path),
        "HOME": str(tmp_path),
        "XDG_RUNTIME_DIR": str(tmp_path / "run"),
    }


@pytest.fixture
def choose(tmp_path, monkeypatch):
    (tmp_path / "third_party_keyrings.py").write_text(THIRD_PARTY)
    monkeypatch.syspath_prepend(tmp_path)
    return lambda name: monkeypatch.setenv("PYTHON_KEYRING_BACKEND", name)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("keyring.backends.fail.Keyring", "turned off"),
        ("keyring.backends.null.Keyring", "turned off"),
        ("third_party_keyrings.Discouraged", "may not protect keys"),
        ("third_party_keyrings.PlaintextKeyring", "may not protect keys"),
        ("third_party_keyrings.Misspelt", "could not be loaded"),
    ],
)
def test_a_chosen_backend_that_would_lose_or_expose_keys_is_refused(choose, name, words):
    choose(name)

    with pytest.raises(NoBackendError, match=words):
        find_backend()


def test_a_chosen_password_manager_is_used(choose):
    choose("third_party_keyrings.Vault")

    assert type(find_backend()).__name__ == "Vault"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have the user's keyring")
def test_with_no_session_bus_nothing_is_written_to_disk(private_environment, tmp_path):
    script = """
keys = Keys()
print(run(keys.status()).state)
print(run(keys.save("cloud", "sk-one")))
"""
    output = subprocess.check_output([sys.executable, "-c", PRELUDE + script], env=private_environment, text=True)

    assert output.startswith("absent\nNo keyring was found")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


@pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ["dbus-run-session", "gnome-keyring-daemon"])),
    reason="needs Linux with dbus-run-session and gnome-keyring-daemon",
)
def test_keys_make_the_round_trip_through_gnome_keyring(private_environment, tmp_path):
    script = """
import secretstorage

status = run(Keys().status())
print(status.state, status.backend)
for key in ("sk-long-" * 500, "sk-round-trip"):
    print(repr(run(Keys().save("cloud", key))), run(Keys().get(cloud)) == key)
run(Keys().save("other", "sk-other"))
run(Keys().forget("other"))

collection = secretstorage.get_default_collection(secretstorage.dbus_init())
print([item.get_secret() for item in collection.get_all_items()])
collection.lock()
try:
    run(Keys().get(cloud))
except KeyUnavailableError as error:
    print(error)
"""
    unlock = 'printf test | gnome-keyring-daemon --unlock --components=secrets >/dev/null; exec "$@"'
    command = ["dbus-run-session", "--", "sh", "-c", unlock, "sh", sys.executable, "-c", PRELUDE + script]

    output = subprocess.check_output(command, env=private_environment, text=True)

    assert output.splitlines() == [
        "ready Secret Service",
        "'' True",
        "'' True",
        "[b'sk-round-trip']",
        "The key for Cloud could not be read. The keyring is locked. Unlock the keyring and try again.",
    ]
    files = list(tmp_path.glob(".local/share/keyrings/*.keyring"))
    assert files
    assert not any(b"sk-round-trip" in path.read_bytes() for path in files)


@pytest.mark.skipif(sys.platform != "win32", reason="needs the Windows Credential Manager")
def test_keys_make_the_round_trip_through_the_credential_manager(monkeypatch):
    monkeypatch.delenv("PYTHON_KEYRING_BACKEND")
    # There is no private vault, so the name is one that no real connection has.
    script = f"""
from dataclasses import replace
from win32ctypes.pywin32.win32cred import CredEnumerate

name = "test-{uuid.uuid4()}"
print(run(Keys().status()).state)
try:
    for key in ("sk-long-" * 500, "sk-round-trip"):
        print(repr(run(Keys().save(name, key))), run(Keys().get(replace(cloud, id=name))) == key)
    print(len(CredEnumerate(f"desktop-agent/{{name}}*")))
finally:
    run(Keys().forget(name))
try:
    run(Keys().get(replace(cloud, id=name)))
except KeyUnavailableError:
    print("forgotten")
"""
    output = subprocess.check_output([sys.executable, "-c", PRELUDE + script], text=True)

    assert output.splitlines() == ["ready", "'' True", "'' True", "1", "forgotten"]
