"""This module recognises, by name alone, the files that editors, shells and the desktop run without being asked."""

from pathlib import PurePath

# In lower case. A folder stands for all that is in it.
_PLACES = (
    *(".bashrc", ".bash_profile", ".bash_login", ".bash_logout", ".bash_aliases", ".profile", ".kshrc", ".cshrc"),
    *(".tcshrc", ".zshrc", ".zshenv", ".zprofile", ".zlogin", ".zlogout", ".xprofile", ".xinitrc", ".xsession"),
    *(".xsessionrc", ".gitconfig", ".config/git/config", ".config/fish/config.fish", ".config/fish/conf.d"),
    *("microsoft.powershell_profile.ps1", "powershell/profile.ps1", "windowspowershell/profile.ps1"),
    *(".vscode/tasks.json", ".config/autostart", ".config/systemd/user", "library/launchagents"),
    *("library/launchdaemons", "start menu/programs/startup"),
)
_MARKS = tuple(f"/{place}/" for place in _PLACES)
# Giving a folder one of these names would bring its files into such a place.
_FOLDERS_ABOVE = ("/.vscode/", "/.config/", "/.config/git/", "/.config/fish/", "/.config/systemd/")
LAST_NAMES = frozenset(place.rpartition("/")[2] for place in _PLACES)


def starts_by_itself(path: PurePath) -> bool:
    whole = f"/{path.as_posix().casefold()}/"
    return any(mark in whole for mark in _MARKS)


def can_start_programs(path: PurePath) -> bool:
    """Tell whether a path starts by itself, or is a folder such as `.vscode` that is meant to hold files that do."""
    return starts_by_itself(path) or f"/{path.as_posix().casefold()}/".endswith(_FOLDERS_ABOVE)
