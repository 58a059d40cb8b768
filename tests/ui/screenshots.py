"""Pictures of every main state, in each look: python -m tests.ui.screenshots FOLDER [light dark he es zh_CN]"""

import os
import subprocess
import sys
from pathlib import Path

LOOK = "DESKTOP_AGENT_LOOK"


def take(look):
    """The language must be chosen before the window's modules are imported, so each look has its own process."""
    import pytest
    from PySide6.QtWidgets import QApplication

    from desktop_agent.ui_kit.text.language import LANGUAGES, use_language

    use_language(QApplication([]), look if look in LANGUAGES else "en")
    return pytest.main([str(Path(__file__).with_name("test_screenshots.py")), "-n0", "-q"])


def main():
    if LOOK in os.environ:
        return take(os.environ[LOOK])
    if len(sys.argv) < 2:
        return __doc__
    folder, *looks = sys.argv[1:]
    again = [sys.executable, "-m", "tests.ui.screenshots"]
    variables = os.environ | {"DESKTOP_AGENT_SCREENSHOTS": folder}
    return max(subprocess.call(again, env=variables | {LOOK: look}) for look in looks or ["light", "dark", "he"])


if __name__ == "__main__":
    sys.exit(main())
