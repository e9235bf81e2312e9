"""A game as lines of JSON: its set-up, and then the Actions of each line of play."""

import codecs
import json
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

from assistant.games.actions import Action, Address, Begin, Enrol, Reopen
from assistant.games.activity.game import Activity
from assistant.games.change import Changed
from assistant.games.setups import Setup
from assistant.games.table import Table, apply_line, new_game
from assistant.storage.margin import Margin
from assistant.storage.save_format import (
    FORMAT,
    FORMAT_VERSION,
    read_actions,
    read_setup,
    write_actions,
    write_setup,
)
from grammar.frozen import Frozen

_UNSOUND = (ValueError, LookupError, TypeError, OverflowError, RecursionError)
_LONGEST_HEADER = 1_000_000  # bytes; the fullest board takes a twentieth of that


class Replay(Frozen):
    setup: Setup
    table: Table
    sound: bytes  # the header, and every line that was used
    timer_used: float | None
    damaged_at: int | None  # the first line that was not sound
    margin: Margin


def header(setup: Setup) -> bytes:
    return _encode({"format": FORMAT, "version": FORMAT_VERSION, "setup": write_setup(setup)})


def line(
    before: Table,
    actions: Sequence[Action],
    after: Table,
    timer_used: float | None,
    notes: Mapping[str, Any] | None = None,
) -> bytes:
    """With its team and revision, a line shows whether any before it for that board is missing."""
    record: dict[str, Any] = {"actions": write_actions(actions)}
    if isinstance(before.game, Activity) and before.game.team.name is not None:
        record["team"] = before.game.team.name
    record["revision"] = after.game.history.revision
    if also := _other_revisions(before, after):
        record["also"] = also
    if timer_used is not None:
        record["timer"] = round(timer_used, 1)
    return _encode({**record, **notes} if notes else record)


def read(file: BinaryIO, name: str) -> bytes:
    """A save may be any size, so its first line decides whether the rest is worth reading."""
    start = b""
    while b"\n" not in start and len(start) < _LONGEST_HEADER and (more := file.read(65536)):
        start += more
    if start:
        _setup(start.removeprefix(codecs.BOM_UTF8).partition(b"\n")[0], name)
    return start + file.read()


def comes_back(lines: bytes) -> bool:
    """Whether these lines begin one new game, and end by going back to the game before it."""
    first, *rest = (read_actions(json.loads(text)["actions"]) for text in lines.splitlines())
    # Seating teams anew may put a game aside too.
    later = [each for line in rest for each in line if isinstance(each, Begin | Reopen | Enrol)]
    return any(isinstance(each, Begin) for each in first) and later == [Reopen(1)]


def replay(data: bytes, name: str | None) -> Replay:
    """Raises ValueError, naming the cause, if there is no game in it to recover."""
    first, *rest = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
    setup = _setup(first, name)
    table, margin = Table(new_game(setup)), Margin()
    lines, timer_used, damaged_at = [first + b"\n"], None, None
    for number, text in enumerate(rest, start=2):
        if not text.strip():
            continue
        try:
            before, record = table, json.loads(text)
            table, timer_used = _replay_line(table, record)
            margin.read(record, before, table)
            lines.append(text + b"\n")
        except _UNSOUND:
            damaged_at = damaged_at or number
    return Replay(setup, table, b"".join(lines), timer_used, damaged_at, margin)


def replay_text(text: str) -> Replay:
    """Recovers nothing, since a program could not tell that a part of its game was missing."""
    if not isinstance(text, str):
        raise ValueError(f"A save must be given as text, not as {type(text).__name__}.")
    if not text.strip():
        raise ValueError("The text is empty, so it holds no save.")
    found = replay(text.encode("utf-8", "replace"), None)
    if found.damaged_at:
        raise ValueError(f"The save is damaged at line {found.damaged_at}.")
    return found


def _setup(first: bytes, name: str | None) -> Setup:
    """`name` is the file's, or None for text that came from no file."""
    file, save = (f"The file {name}", f"The save {name}") if name else ("The text", "The save")
    untouched = ", and has been left untouched" if name else ""
    try:
        head = json.loads(first)
    except _UNSOUND:
        head = None
    if not (isinstance(head, dict) and head.get("format") == FORMAT):
        is_ours = FORMAT.encode() in first[:100]
        cause = "is damaged in its first line" if is_ours else "is not a Ricochet save"
        raise ValueError(f"{file} {cause}{untouched}.")
    version = head.get("version")
    if type(version) is int and version > FORMAT_VERSION:
        raise ValueError(
            f"{save} is from a newer release (format {version}){untouched}; upgrade to open it."
        )
    try:
        return read_setup(head["setup"])
    except _UNSOUND:
        raise ValueError(f"{save} has a damaged set-up{untouched}.") from None


def _replay_line(table: Table, record: Any) -> tuple[Table, float | None]:
    actions = read_actions(record["actions"])
    team, game = record.get("team"), table.game
    # Only after a lost line can the team in turn differ from the one that this line went to.
    if isinstance(game, Activity) and team != game.team.name:
        actions.insert(0, Address(team))
    result = apply_line(table, actions, same_line=not actions)
    if not isinstance(result, Changed) or not _follows_on(table, result.state, record):
        raise ValueError("the line does not follow from those before it")
    timer = record.get("timer")
    if timer is not None and not 0 <= timer < 1e9:
        raise ValueError("the timer is unsound")
    return result.state, timer


def _follows_on(before: Table, after: Table, record: Any) -> bool:
    also = record.get("also", {})
    # A line from a team's own seat leaves the team in turn alone, and needs none of its lines.
    is_elsewhere = bool(also) and after.game.history is before.game.history
    is_in_step = is_elsewhere or after.game.history.revision == record["revision"]
    return bool(is_in_step and _other_revisions(before, after) == also)


def _other_revisions(before: Table, after: Table) -> dict[str | None, int]:
    """Moving a line from one team to another changes a board besides the one in turn."""
    old, new = before.game, after.game
    if not (isinstance(old, Activity) and isinstance(new, Activity) and old.names == new.names):
        return {}
    return {
        team.name: team.history.revision
        for was, team in zip(old.teams, new.teams, strict=True)
        if team is not new.team and team.history.revision != was.history.revision
    }


def _encode(record: dict[str, Any]) -> bytes:
    return json.dumps(record).encode("ascii") + b"\n"
