"""This module runs the app's own Python, which in a frozen bundle has no `python` executable."""

import builtins
import io
import os
import pkgutil
import re
import runpy
import sys
import traceback
import types
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.workspace.commands.request import Program

_USAGE = "usage: desktop-agent python [-BEIPsSuV] [-W ARG] [-X ARG] [-c CODE | -m MODULE | FILE | -] [ARGS]"
# Names the folder of a skill's packages, in a bundle.
PACKAGES_VARIABLE = "DESKTOP_AGENT_PACKAGES"
_WORKER = "--multiprocessing-fork"


def python_command() -> list[str]:
    if not getattr(sys, "frozen", False):
        return [sys.executable]
    # On Windows, the program that shows the window has no standard streams.
    console = Path(sys.executable).with_name("desktop-agent.exe") if sys.platform == "win32" else sys.executable
    return [str(console), "python"]


def is_meant_for_python(arguments: list[str]) -> bool:
    """Tell whether these are Python's arguments, since scripts and uv take a bundle's `sys.executable` for Python."""
    return bool(arguments and re.fullmatch(rf"-[BEIPsSuVWXcm].*|-|{_WORKER}|[^-].*\.py", arguments[0], re.DOTALL))


def python_program(code: str) -> Program:
    return Program(runner=(*python_command(), "-u", "-X", "utf8"), file_name="script.py", text=code)


@dataclass
class _Invocation:
    switches: set[str] = field(default_factory=set)
    # What follows each -X.
    extras: list[str] = field(default_factory=list)
    # "c" or "m", or empty for a file or standard input.
    mode: str = ""
    target: str = ""
    arguments: list[str] = field(default_factory=list)


def run_python_main(arguments: list[str]) -> int:
    """Take over this process as `python ARGUMENTS` would, and return its exit status."""
    if arguments[:1] == [_WORKER]:
        from multiprocessing.spawn import freeze_support

        sys.argv[1:] = arguments
        freeze_support()
    try:
        invocation = _parse(arguments)
    except ValueError as error:
        print(f"{error}\n{_USAGE}", file=sys.stderr)
        return 2
    if invocation.switches & {"h", "V"}:
        print(_USAGE if "h" in invocation.switches else f"Python {sys.version.split()[0]}")
        return 0
    _configure(invocation)
    try:
        return _run(invocation)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        _report(error)
        return 130 if isinstance(error, KeyboardInterrupt) else 1


def _parse(arguments: list[str]) -> _Invocation:
    invocation, rest = _Invocation(), list(arguments)
    while rest and rest[0].startswith("-") and rest[0] != "-":
        option = rest.pop(0)
        if option == "--":
            break
        letters = {"--version": "V", "--help": "h"}.get(option, option[1:])
        while letters and letters[0] in "BEIPsSuVh":
            invocation.switches.add(letters[0])
            letters = letters[1:]
        if not letters:
            continue
        if letters[0] not in "cmWX":
            raise ValueError(f"Unknown option: {option}")
        if not letters[1:] and not rest:
            raise ValueError(f"Argument expected for the -{letters[0]} option")
        value = letters[1:] or rest.pop(0)
        if letters[0] in "cm":
            invocation.mode, invocation.target, invocation.arguments = letters[0], value, rest
            return invocation
        if letters[0] == "X":
            invocation.extras.append(value)
    invocation.target, invocation.arguments = rest[0] if rest else "", rest[1:]
    return invocation


def _configure(invocation: _Invocation) -> None:
    sys.dont_write_bytecode |= "B" in invocation.switches
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if "utf8" in invocation.extras:
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
            if "u" in invocation.switches:
                stream.reconfigure(line_buffering=True, write_through=True)
    if getattr(sys, "frozen", False):
        # A bundle starts without `site`, which is what adds these.
        vars(builtins).update(exit=sys.exit, quit=sys.exit)
        if sys.platform == "darwin" and not invocation.switches & {"I", "P"}:
            # OpenSSL looks where the Python that made the bundle kept its certificates. The app's own helpers, which
            # start with these switches, use the keychain.
            os.environ.setdefault("SSL_CERT_FILE", "/etc/ssl/cert.pem")
        if sys.platform == "win32":
            from multiprocessing import spawn

            # Or it takes the program for the script, and a worker never loads the script's functions.
            vars(spawn)["WINEXE"] = False
        if not invocation.switches & {"E", "I"}:
            _extend_path()


def _extend_path() -> None:
    if packages := os.environ.get(PACKAGES_VARIABLE):
        import site

        sys.path.insert(0, packages)
        site.addsitedir(packages)
    # Last, since it may be meant for another Python, and the app's workers must still find the app's libraries.
    sys.path += filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))


def _run(invocation: _Invocation) -> int:
    target = invocation.target

    def look_first_in(folder: str) -> None:
        if not invocation.switches & {"I", "P"}:
            sys.path.insert(0, folder)

    sys.argv = [f"-{invocation.mode}" if invocation.mode else target, *invocation.arguments]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    # What `python -m` itself calls: unlike run_module, it leaves the module in place for threads and exit handlers.
    run_module: Callable[[str, bool], object] = vars(runpy)["_run_module_as_main"]
    if invocation.mode == "m":
        look_first_in(str(Path.cwd()))
        run_module(target, True)
    elif invocation.mode == "c":
        look_first_in("")
        _execute(target, "<string>", main)
    elif target in ("", "-"):
        look_first_in("")
        if sys.stdin.isatty():
            import code

            code.interact(local=vars(main), exitmsg="")
        else:
            _execute(sys.stdin.buffer.read(), "<stdin>", main)
    elif pkgutil.get_importer(target) is not None and Path(target).suffix != ".py":
        sys.path.insert(0, target)
        run_module("__main__", False)
    else:
        script = Path(target).absolute()
        try:
            source = script.read_bytes()
        except OSError as error:
            print(f"can't open file {str(script)!r}: {error.strerror}", file=sys.stderr)
            return 2
        look_first_in(str(Path(os.path.realpath(script)).parent))
        main.__file__ = str(script)
        _execute(source, str(script), main)
    return 0


def _execute(source: str | bytes, name: str, main: types.ModuleType) -> None:
    exec(compile(source, name, "exec", dont_inherit=True), vars(main))


def _report(error: BaseException) -> None:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    hook = traceback.print_exception if sys.excepthook is sys.__excepthook__ else sys.excepthook
    hook(type(error), error.with_traceback(frames), frames)
