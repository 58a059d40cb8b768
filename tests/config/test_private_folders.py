import stat
import subprocess
import sys

import pytest

from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has access lists in place of modes")

FOLDERS = ("cache", "config", "data", "logs")


def modes(home):
    return {folder.name: stat.S_IMODE(folder.stat().st_mode) for folder in home.iterdir()}


def test_the_first_command_makes_every_folder_private_whatever_the_umask(home):
    subprocess.run([sys.executable, "-m", "desktop_agent", "sessions"], umask=0, check=True, capture_output=True)

    assert modes(home) == dict.fromkeys(FOLDERS, 0o700)


async def test_folders_that_were_left_open_are_closed(home):
    for name in FOLDERS:
        (home / name).mkdir()
        (home / name).chmod(0o755)

    await App(Directories.find(), Options()).close()

    assert modes(home) == dict.fromkeys(FOLDERS, 0o700)
