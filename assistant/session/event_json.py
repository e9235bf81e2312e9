"""Events as the JSON values that programs are given. docs/interface.md says which are promised."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import Any

from assistant.events import Event
from assistant.events.contest import BidChanged, BidTaken, ChipWon
from assistant.events.moves import Moved
from assistant.events.plans import PlanChecked
from assistant.events.talk import ForName
from assistant.rules.slide import Slide


def as_json(events: Sequence[Event]) -> list[dict[str, Any]]:
    won = next((each for each in events if isinstance(each, ChipWon)), None)
    found: list[dict[str, Any]] = []
    team = None
    for event in events:
        audience = {"audience": str(event.audience)}
        match event:
            case ForName():
                team = event.name
            case ChipWon():
                pass  # told first, but it happened after the last move
            case Moved():
                found += _move(event, team, won)
            case PlanChecked():
                found += [value for each in event.made for value in _move(each, team, won)]
            case BidTaken():
                found.append(
                    {
                        "type": "bid",
                        **audience,
                        "player": event.bid.player,
                        "moves": event.bid.moves,
                    }
                )
            case BidChanged():
                found.append(
                    {"type": "bid", **audience, "player": event.player, "moves": event.moves}
                )
            case Enum():
                found.append({"type": event.name.lower(), **audience})
            case _:
                found.append({"type": _type_of(type(event).__name__), **audience})
    return found


def move_json(slide: Slide) -> dict[str, str]:
    ends = {"from": str(slide.start), "to": str(slide.stop)}
    return {"piece": slide.piece, "direction": slide.direction.value, **ends}


def _move(moved: Moved, team: str | None, won: ChipWon | None) -> list[dict[str, Any]]:
    move = {"type": "move", "audience": str(moved.audience), **move_json(moved.slide), "team": team}
    if not moved.route.solved:
        return [move]
    who = {"team": team, "player": won.player if won else None}
    win = {
        "type": "win",
        "audience": str((won or moved).audience),
        **who,
        "moves": len(moved.route.moves),
    }
    return [move, win]


@cache
def _type_of(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", class_name).lower()
