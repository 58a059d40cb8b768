"""This module switches off whatever in a repository could make Git run programs. Nothing is deleted."""

import contextlib
import itertools
import os
import re
import stat
from collections.abc import Callable, Iterator
from pathlib import Path

from desktop_agent.workspace.commands.sandbox.links import real
from desktop_agent.workspace.paths.systems import read_start

_MOST_BYTES = 1_000_000
# Git has too many settings that name a program to list them, so these are the ones that stay.
_HARMLESS = re.compile(
    r"""
      core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf|eol
        |safecrlf|quotepath|sparsecheckout(cone)?|sharedrepository|worktree)
    | remote\.(url|pushurl|fetch|push|tagopt|mirror|promisor|partialclonefilter) | branch\.(remote|merge|rebase)
    | user\.(name|email) | extensions\.\w+ | submodule\.(url|active|branch) | init\.defaultbranch | index\.sparse
    | pull\.(rebase|ff) | push\.(default|autosetupremote) | lfs\.repositoryformatversion | receive\.denynonfastforwards
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SECTION = re.compile(r'\s*\[(\w+)(?: "[^"\\]*")?\]\s*')
# No backslash, which can continue a line, and no address such as ext::program.
_SETTING = re.compile(r"\s*([\w-]+)\s*(?:=(?![\s\"]*[\w\"+.-]+:\"*:)[^\\]*)?")
_COMMENT = re.compile(r"\s*(?:[#;].*)?")


def disarm(repository: Path, is_guarded: Callable[[Path], bool]) -> Iterator[Path]:
    """Disarm a repository, and yield each file changed. `is_guarded` tells if later commands cannot write a path."""
    if repository.is_symlink() or not repository.is_dir():
        if not is_guarded(_pointed_at(repository)):
            yield _set_aside(repository)
        return
    _make_accessible(repository)
    if os.path.lexists(common := repository / "commondir") and not is_guarded(_pointed_at(common)):
        yield _set_aside(common)
    for config in (repository / "config", repository / "config.worktree"):
        if os.path.lexists(config) and _comment_out(config):
            yield config
    for folder in (repository / "hooks", repository / "modules", repository / "worktrees"):
        if folder.is_symlink():
            yield _set_aside(folder)
        elif folder.name == "hooks" and folder.is_dir():
            _make_accessible(folder)
            # No name that Git runs has a dot, as the samples do.
            yield from (_set_aside(hook) for hook in sorted(folder.iterdir()) if "." not in hook.name)
        elif folder.is_dir():
            for nested in _repositories_below(folder):
                yield from disarm(nested, is_guarded)


def _repositories_below(top: Path) -> Iterator[Path]:
    waiting = [top]
    while waiting:
        _make_accessible(folder := waiting.pop())
        for path in sorted(folder.iterdir()):
            if path.is_symlink() or os.path.lexists(path / "HEAD"):
                yield path
            elif path.is_dir():
                waiting.append(path)


def _pointed_at(pointer: Path) -> Path:
    if pointer.is_symlink():
        return real(pointer)
    named = (_content(pointer) or "").removeprefix("gitdir: ").rstrip("\r\n").partition("\0")[0]
    return real(pointer.parent / named)


def _comment_out(config: Path) -> bool:
    if (text := _content(config)) is None:
        _set_aside(config)
        return True
    lines, section = [], ""
    for line in text.split("\n"):
        if line.lstrip().startswith("["):
            section = header[1] if (header := _SECTION.fullmatch(line)) else ""
            harmless = bool(section)
        else:
            setting = _SETTING.fullmatch(line)
            harmless = bool(_COMMENT.fullmatch(line) or (setting and _HARMLESS.fullmatch(f"{section}.{setting[1]}")))
        lines.append(line if harmless else f"# Switched off by Desktop Agent: {line}")
    # Through a second name, a later command could still change it.
    if (safe := "\n".join(lines)) == text and config.lstat().st_nlink == 1:
        return False
    with (fresh := _free_name(config)).open("xb") as file:
        file.write(os.fsencode(safe))
    fresh.replace(config)
    return safe != text


def _content(path: Path) -> str | None:
    """Return a file's text, or None unless it is an ordinary, readable file of a usual size."""
    with contextlib.suppress(OSError):
        if stat.S_ISREG((status := path.lstat()).st_mode) and status.st_size <= _MOST_BYTES:
            return os.fsdecode(read_start(path, _MOST_BYTES))
    return None


def _set_aside(path: Path) -> Path:
    _make_accessible(path.parent)
    path.rename(_free_name(path))
    return path


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.disabled{number or ''}") for number in itertools.count())
    return next(name for name in names if not os.path.lexists(name))


def _make_accessible(folder: Path) -> None:
    if not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        folder.chmod(stat.S_IMODE(folder.stat().st_mode) | stat.S_IRWXU)
