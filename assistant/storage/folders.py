"""Where the user's files are kept."""

from pathlib import Path

import platformdirs

_NAME = "ricochet-assistant"


def settings_file() -> Path:
    return platformdirs.user_config_path(_NAME, appauthor=False) / "settings.json"


def saves_folder() -> Path:
    return platformdirs.user_data_path(_NAME, appauthor=False) / "saves"


def rooms_folder() -> Path:
    return platformdirs.user_data_path(_NAME, appauthor=False) / "rooms"


def exports_folder() -> Path:
    return platformdirs.user_documents_path() / "Ricochet"


def fault_log() -> Path:
    return platformdirs.user_data_path(_NAME, appauthor=False) / "faults.log"


def cache_folder() -> Path:
    return platformdirs.user_cache_path(_NAME, appauthor=False)
