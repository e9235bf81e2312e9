"""The user's settings and taught words, remembered in one JSON file."""

import json
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from assistant.storage.whole_files import write_whole

FORMAT_VERSION = 1
DETAILS = ("brief", "normal", "detailed")
RANGES = {"submit_pause": (0.0, 60.0), "speech_pause": (0.2, 10.0), "rate": (0.5, 3.0)}


@dataclass(frozen=True)
class Settings:
    plain: bool = False
    nato: bool = False
    detail: str = "normal"
    words: tuple[tuple[str, str], ...] = ()  # each taught word, and what it means
    greeted: bool = False
    closing_word: str = "submit"
    submit_pause: float = 0.0  # seconds without a key that submit a line; 0 is off
    microphone: str = ""  # empty names mean the default
    model: str = ""
    voice: str = ""
    rate: float = 1.0
    speech_pause: float = 0.5  # seconds of silence that end an utterance
    wake_word: str = ""
    headset: bool = False
    sounds: bool = True


def load_settings(path: Path) -> tuple[Settings, bool]:
    """Gives every sound setting, and whether the file was wholly sound."""
    try:
        stored = _read(path)
    except OSError:
        stored = None
    if stored is None:
        return Settings(), False
    names = [field.name for field in fields(Settings) if field.name in stored]
    sound = {name: value for name in names if (value := _checked(name, stored[name])) is not None}
    is_whole = len(sound) == len(names) and dict(sound.get("words", ())) == stored.get("words", {})
    return replace(Settings(), **sound), is_whole


def save_settings(path: Path, before: Settings, after: Settings) -> None:
    """Writes only what changed, to keep a newer release's keys and another program's changes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    stored = _read(path)
    if stored is None:
        path.replace(path.with_suffix(".damaged"))
    old, new = asdict(before), asdict(after)
    changed = {name: value for name, value in new.items() if value != old[name]}
    if "words" in changed:
        changed["words"] = _merged_words((stored or {}).get("words"), before, after)
    merged = {"version": FORMAT_VERSION, **(stored or {}), **changed}
    write_whole(path, json.dumps(merged, indent=2).encode() + b"\n")


def _merged_words(stored: object, before: Settings, after: Settings) -> dict[str, object]:
    """Another open copy may have taught or forgotten a word meanwhile."""
    old, new = dict(before.words), dict(after.words)
    found = stored if isinstance(stored, dict) else old
    kept = {word: meaning for word, meaning in found.items() if word in new or word not in old}
    return kept | {word: meaning for word, meaning in new.items() if old.get(word) != meaning}


def _read(path: Path) -> dict[str, Any] | None:
    """None if it is damaged. One that cannot be opened may be sound, and raises OSError."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _checked(name: str, value: object) -> Any:
    if name == "words":
        if not isinstance(value, dict):
            return None
        return tuple(each for each in value.items() if isinstance(each[1], str))
    if name == "detail":
        return value if value in DETAILS else None
    if name in RANGES:
        least, most = RANGES[name]
        return float(value) if isinstance(value, int | float) and least <= value <= most else None
    return value if type(value) is type(getattr(Settings, name)) else None
