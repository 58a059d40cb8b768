"""This module chooses the store that keys go to. `keyring` is slow to import, so that happens on first use."""

from typing import Protocol

# Left to itself, `keyring` falls back on whatever is installed, plain-text files included, and never looks again.
_SYSTEM_KEYRINGS = {
    "keyring.backends.Windows.WinVaultKeyring": "Windows Credential Manager",
    "keyring.backends.macOS.Keyring": "macOS Keychain",
    "keyring.backends.SecretService.Keyring": "Secret Service",
    "keyring.backends.libsecret.Keyring": "libsecret",
    "keyring.backends.kwallet.DBusKeyring": "KWallet",
}


class Backend(Protocol):
    """This is the part of a `keyring` backend that the app uses."""

    def get_password(self, service: str, username: str) -> str | None: ...
    def set_password(self, service: str, username: str, password: str) -> None: ...
    def delete_password(self, service: str, username: str) -> None: ...


class NoBackendError(Exception):
    """There is no safe place for keys. The message is a sentence that says why."""


def find_backend() -> Backend:
    """Return the backend that the user set `keyring` to, or else the system's own. This blocks."""
    from keyring.core import load_config, load_env

    try:
        chosen = load_env() or load_config()
    except Exception as error:
        raise NoBackendError(
            "The keyring named in PYTHON_KEYRING_BACKEND or keyringrc.cfg could not be loaded."
        ) from error
    if chosen is None or type(chosen).__module__ == "keyring.backends.chainer":
        return _system_backend()
    if chosen.priority <= 0:
        raise NoBackendError("The keyring is turned off by PYTHON_KEYRING_BACKEND or keyringrc.cfg.")
    # A priority below 1 is how a backend says that it is not recommended.
    name = _class_path(chosen)
    if chosen.priority < 1 or name.startswith("keyrings.alt.") or "plaintext" in name.lower():
        raise NoBackendError(f"The keyring {name} is not used, because it may not protect keys.")
    return chosen


def backend_title(backend: Backend) -> str:
    return _SYSTEM_KEYRINGS.get(_class_path(backend), _class_path(backend))


def _system_backend() -> Backend:
    from keyring.core import load_keyring

    working = []
    for name in _SYSTEM_KEYRINGS:
        try:
            working.append(load_keyring(name))
        except Exception:  # Each fails in its own way on a system that it is not for.
            continue
    if not working:
        raise NoBackendError("No keyring was found on this computer.")
    return max(working, key=lambda backend: backend.priority)


def _class_path(backend: Backend) -> str:
    return f"{type(backend).__module__}.{type(backend).__name__}"
