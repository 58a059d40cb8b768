"""This module builds the environment of the programs that the app starts."""

import os
import sys
from collections.abc import Collection
from fnmatch import fnmatchcase
from pathlib import Path

from .login_path import login_path
from .usual_variables import DESKTOP_VARIABLES, is_usual

_PROVIDERS = (
    "ANTHROPIC OPENAI AZURE_OPENAI GEMINI GOOGLE OPENROUTER MISTRAL GROQ XAI DEEPSEEK TOGETHER FIREWORKS CEREBRAS "
    "COHERE PERPLEXITY MOONSHOT DASHSCOPE OLLAMA"
)
_USUAL_KEYS = frozenset(
    {f"{provider}_API_KEY" for provider in _PROVIDERS.split()}
    | {"ANTHROPIC_AUTH_TOKEN", "OPENAI_ADMIN_KEY", "AZURE_OPENAI_AD_TOKEN", "AWS_BEARER_TOKEN_BEDROCK"}
)
_LIBRARY_PATHS = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_UNATTENDED = {
    "TERM": "dumb",
    "NO_COLOR": "1",
    "PAGER": "cat",
    "GIT_PAGER": "cat",
    "MANPAGER": "cat",
    "AWS_PAGER": "",
    "EDITOR": "false",
    "VISUAL": "false",
    "GIT_EDITOR": "true",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "GH_PROMPT_DISABLED": "1",
    "SSH_ASKPASS_REQUIRE": "never",
    "PIP_NO_INPUT": "1",
    "DEBIAN_FRONTEND": "noninteractive",
    "PYTHONUNBUFFERED": "1",
    "PYTHONIOENCODING": "utf-8",
}
# These lead to a prompt, or describe the shell that started the app.
_ATTENDED = frozenset(
    {"SSH_ASKPASS", "SUDO_ASKPASS", "GPG_TTY", "FORCE_COLOR", "CLICOLOR_FORCE", "PWD", "OLDPWD", "SHLVL", "_"}
)


def child_environment(secret_variables: Collection[str]) -> dict[str, str]:
    """Return the user's environment, with the login shell's PATH and without keys. This blocks the first time."""
    environment = _without_keys(secret_variables)
    return environment | {"PATH": login_path(environment)}


def command_environment(secret_variables: Collection[str], passed: Collection[str] = ()) -> dict[str, str]:
    """Return the allow-listed variables and those in `passed`, set up for a command whose prompts nobody can answer."""
    withheld = {*withheld_variables(secret_variables, passed), *_ATTENDED}
    inherited = child_environment(secret_variables)
    return {name: value for name, value in inherited.items() if name not in withheld} | _UNATTENDED


def server_environment(secret_variables: Collection[str]) -> tuple[dict[str, str], tuple[str, ...]]:
    """Return the allow-listed and desktop variables, since a server may open windows, and the names withheld."""
    withheld = withheld_variables(secret_variables, DESKTOP_VARIABLES)
    inherited = child_environment(secret_variables)
    # The names that commands get with values of the app's own choosing are on no allow-list.
    left_out = {*withheld, *_ATTENDED, *_UNATTENDED} - {*DESKTOP_VARIABLES}
    return {name: value for name, value in inherited.items() if name not in left_out}, withheld


def withheld_variables(secret_variables: Collection[str], passed: Collection[str] = ()) -> tuple[str, ...]:
    """Name the app's variables that a command would get only if they were in `passed`, where `*` matches anything."""
    return tuple(
        name
        for name, value in sorted(_without_keys(secret_variables).items())
        if not (is_usual(name, value) or name in _ATTENDED or name in _UNATTENDED)
        and not any(fnmatchcase(name.upper(), pattern.upper()) for pattern in passed)
    )


def restore_environment() -> None:
    """Take back the launcher's changes, for the programs that Qt, libraries and scripts start, such as a browser."""
    # Linux reads the library path once, when a process starts.
    if sys.platform == "linux":
        restored = _without_bundle(dict(os.environ))
        for name in os.environ.keys() - restored.keys():
            del os.environ[name]
        os.environ.update(restored)
    elif sys.platform == "win32" and (bundle := bundle_folder()):
        import ctypes

        # Python finds its DLLs in a folder named either way. Only the launcher's way passes to child processes.
        os.add_dll_directory(str(bundle))
        ctypes.WinDLL("kernel32").SetDllDirectoryW(None)


def bundle_folder() -> Path | None:
    """Return the folder of the app's libraries in a PyInstaller build, or None in any other."""
    folder = getattr(sys, "_MEIPASS", None)
    return Path(folder) if folder else None


def _without_keys(secret_variables: Collection[str]) -> dict[str, str]:
    secret = _USUAL_KEYS | {name.upper() for name in secret_variables}
    return _without_bundle({name: value for name, value in os.environ.items() if name.upper() not in secret})


def _without_bundle(environment: dict[str, str]) -> dict[str, str]:
    """Remove the bundle's libraries and Qt plugins from an environment, since other programs crash on them."""
    if not (bundle := bundle_folder()):
        return environment
    for name in _LIBRARY_PATHS:
        if (original := environment.pop(f"{name}_ORIG", None)) is not None:
            environment[name] = original
    # A macOS app has its data beside its libraries.
    root = bundle.parent if bundle.parent.name == "Contents" else bundle
    restored = {}
    for name, value in environment.items():
        kept = [entry for entry in value.split(os.pathsep) if not Path(entry).is_relative_to(root)]
        if kept and not name.startswith(("_PYI_", "_MEIPASS")):
            restored[name] = os.pathsep.join(kept)
    return restored
