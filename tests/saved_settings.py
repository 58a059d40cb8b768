"""Settings as the window would have left them."""

import json
from dataclasses import asdict, replace

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings import Settings
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.features.web.settings import WEB
from tests.fakes import MODEL


def save_connection(home, connection, **more):
    path = Directories.under(home).settings_file
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(asdict(Settings((connection,), connection.id, MODEL, **more))))


def saved_settings(home):
    return SettingsStore(Directories.under(home).settings_file, [WEB]).load()


def change_settings(home, **changes):
    SettingsStore(Directories.under(home).settings_file, [WEB]).update(lambda settings: replace(settings, **changes))
