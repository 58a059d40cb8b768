"""This module says what a pack is made of. A feature lists its packs in `Feature.packs`."""

import os
from dataclasses import dataclass

# A file at this address is fetched from the mirror that HF_ENDPOINT names, if there is one.
HUB = "https://huggingface.co"
CHANNEL_VARIABLE = "DESKTOP_AGENT_CONDA_CHANNEL"


@dataclass(frozen=True)
class PackFile:
    # Its path in the pack's folder, with forward slashes.
    name: str
    url: str
    size: int
    sha256: str


@dataclass(frozen=True, kw_only=True)
class Pack:
    """A pack counts as not installed once its files, its programs or the name of its `finish` have changed."""

    # Its folder, and its name on the command line.
    name: str
    # These are for people, in English.
    title: str
    about: str
    # These are shown before anything is fetched.
    download_bytes: int
    installed_bytes: int
    files: tuple[PackFile, ...] = ()
    # Match specs for conda-forge.
    programs: tuple[str, ...] = ()
    # "package.module:function", which a child process calls with the folder before that is put in place.
    finish: str = ""
    # The program that it brings. It must answer `--version`. A computer that has it on the path needs no download.
    command: str = ""


def hub_url() -> str:
    return (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
