"""This module recognises, by name alone, the files that usually hold keys and passwords."""

import re
from pathlib import Path, PurePath

from .password_names import names_passwords

_SECRET_FILE = re.compile(
    r"""
      \.env([._-].*)? | .+\.env | \.envrc
    | id_(rsa|dsa|ecdsa|ed25519).* | ssh_host_.*_key
    | .+\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keychain|keychain-db|tfstate|tfvars)
    | [._]netrc | \.(npmrc|pypirc|pgpass|htpasswd|my\.cnf|s3cfg|vault-token) | kubeconfig
    | (.*[._-])?(credentials|secrets?)(\.(json|ya?ml|toml|ini|cfg|conf|xml|properties|txt|csv))?
    | (client_secret|service[_-]account).*\.json
    | logins\.json | key[34]\.db | login\ data | wallet\.dat | tokens\.json | .*\.(token|1pux|1pif|kdb|psafe3|opvault)
    | \.\w+_history | \.z?history | \.histfile | fish_history | consolehost_history\.txt
    """,
    re.VERBOSE | re.DOTALL,
)
# What browsers and file managers add to the name of a second copy.
_COPY_MARK = re.compile(r"(?: ?\(\d+\)|(?: -)? copy(?: \d+)?| \(copy\))+(?=\.\w+$|$)")
_MEANT_FOR_SHARING = re.compile(r"[._-](example|sample|template|dist)(\.\w+)?$|^(example|sample)\.env$|\.pub$")
_KEY_STORES = (
    *(".ssh", ".gnupg", ".aws", ".azure", ".kube", ".password-store", ".docker/config.json"),
    *(".config/gcloud", ".config/gh", ".local/share/keyrings", "library/keychains", "microsoft/credentials"),
)
_SECRET_FOLDERS = frozenset({"secrets", ".secrets", "credentials", ".credentials"})


def key_stores_below(folder: Path) -> list[Path]:
    """List the places that count as secret only while this folder keeps its name, such as `gh` in `.config`."""
    name = f"/{folder.name.casefold()}/"
    return [folder / f"/{store}".partition(name)[2] for store in _KEY_STORES if name in f"/{store}"]


def holds_secrets(path: PurePath, workspace: PurePath | None) -> bool:
    name = _COPY_MARK.sub("", path.name.casefold())
    if (_SECRET_FILE.fullmatch(name) or names_passwords(name)) and not _MEANT_FOR_SHARING.search(name):
        return True
    whole = f"/{path.as_posix().casefold()}/"
    if any(f"/{store}/" in whole for store in _KEY_STORES):
        return True
    # These are everyday words, so above a folder that the user chose they say nothing about its files.
    below = path.relative_to(workspace) if workspace and path.is_relative_to(workspace) else path
    return any(part.casefold() in _SECRET_FOLDERS for part in below.parts)
