"""What a page may send. Anything else raises ValueError, with the cause in one sentence."""

import json
import re
from collections.abc import Callable
from typing import Any, Literal, get_args

from assistant.dialogue.name_checks import MOST_NAMES
from assistant.rules.quarters import Edition
from assistant.web.limits import LARGEST_MESSAGE
from grammar.commands.games import Difficulty
from grammar.frozen import Frozen

Role = Literal["host", "guest", "projector"]
GameKind = Literal["lesson", "robots", "practice", "editor"]


class Hello(Frozen):
    role: Role
    token: str = ""
    code: str = ""
    run: str = ""  # of the server that the page last heard from
    seen: int = 0  # the last entry of the log that it has from that run


class Ping(Frozen):
    pass


class SayLine(Frozen):
    text: str
    age: int = 0  # milliseconds since it was begun


class Suggest(Frozen):
    text: str


class JoinAs(Frozen):
    name: str


class StartGame(Frozen):
    game: GameKind
    names: tuple[str, ...] = ()
    edition: str = "first"
    box_rules: bool = False
    level: Difficulty = "medium"
    size: int = 5


class ListSaves(Frozen):
    pass


class OpenGame(Frozen):
    save: str


class AddSeat(Frozen):
    name: str


class RenameSeat(Frozen):
    name: str
    to: str


class DropSeat(Frozen):
    name: str


class RemoveDevice(Frozen):
    device: str


class AdmitDevice(Frozen):
    device: str


class LockRoom(Frozen):
    locked: bool


class ShowRoute(Frozen):
    name: str = ""
    attempt: int = 0  # 0 shows the puzzle again


HostOrder = (
    StartGame
    | OpenGame
    | AddSeat
    | RenameSeat
    | DropSeat
    | RemoveDevice
    | AdmitDevice
    | LockRoom
    | ShowRoute
)
Message = Hello | Ping | SayLine | Suggest | JoinAs | ListSaves | HostOrder


class Envelope(Frozen):
    message: Message
    id: str = ""  # a message that has one is acknowledged, and acts once however often it is sent
    stamp: str = ""  # of the game as the page saw it, on a message that has had to wait


Check = Callable[[Any], bool]


def _text(longest: int) -> Check:
    return lambda value: isinstance(value, str) and len(value) <= longest


def _one_of(*choices: str) -> Check:
    return lambda value: isinstance(value, str) and value in choices


def _count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**53


def _flag(value: Any) -> bool:
    return isinstance(value, bool)


def _names(value: Any) -> bool:
    return isinstance(value, list) and len(value) <= 2 * MOST_NAMES and all(map(_WORD, value))


def _id(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[A-Za-z0-9]{0,24}", value))


# Wider than the game allows, so that a long name gets the game's own refusal.
_WORD, _LINE = _text(250), _text(LARGEST_MESSAGE)
_ROLE = _one_of(*get_args(Role))
_START = {
    "game": _one_of(*get_args(GameKind)),
    "names": _names,
    "edition": _one_of(*Edition),
    "box_rules": _flag,
    "level": _one_of("easy", "medium", "hard"),
    "size": _count,
}
_KINDS: dict[str, tuple[Callable[..., Message], dict[str, Check]]] = {
    "hello": (Hello, {"role": _ROLE, "token": _WORD, "code": _WORD, "run": _WORD, "seen": _count}),
    "ping": (Ping, {}),
    "say": (SayLine, {"text": _LINE, "age": _count}),
    "suggest": (Suggest, {"text": _WORD}),
    "join": (JoinAs, {"name": _WORD}),
    "start": (StartGame, _START),
    "saves": (ListSaves, {}),
    "open": (OpenGame, {"save": _WORD}),
    "add": (AddSeat, {"name": _WORD}),
    "rename": (RenameSeat, {"name": _WORD, "to": _WORD}),
    "drop": (DropSeat, {"name": _WORD}),
    "remove": (RemoveDevice, {"device": _WORD}),
    "admit": (AdmitDevice, {"device": _WORD}),
    "lock": (LockRoom, {"locked": _flag}),
    "show": (ShowRoute, {"name": _WORD, "attempt": _count}),
}
_ENVELOPE: dict[str, Check] = {"id": _id, "stamp": _WORD}


def read_message(text: str) -> Envelope:
    if len(text) > LARGEST_MESSAGE:
        raise ValueError(f"The message is over the limit of {LARGEST_MESSAGE:,} bytes.")
    try:
        given = json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError("The message is not JSON.") from None
    kind = given.get("type") if isinstance(given, dict) else None
    if not isinstance(kind, str) or kind not in _KINDS:
        raise ValueError("The message is of no known type.")
    make, checks = _KINDS[kind]
    try:
        message = make(**_checked(given, checks))
    except TypeError:
        raise ValueError(f"The {kind} message lacks a part.") from None
    return Envelope(message, **_checked(given, _ENVELOPE))


def _checked(given: dict[str, Any], checks: dict[str, Check]) -> dict[str, Any]:
    for key, check in checks.items():
        if key in given and not check(given[key]):
            raise ValueError(f"The message has an unsound {key}.")
    return {key: _plain(given[key]) for key in checks if key in given}


def _plain(value: Any) -> Any:
    """JSON can spell half a character, which no file or socket can hold."""
    if isinstance(value, list):
        return tuple(map(_plain, value))
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else value
