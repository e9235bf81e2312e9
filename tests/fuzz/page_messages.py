"""Fuzzes what a page sends: the parser alone, and then a room that is sent what passed it.

python -m tests.fuzz.page_messages message SECONDS [--seed N]
"""

import json
import logging
import sys
from pathlib import Path
from random import Random

from assistant.web.messages import read_message
from tests.fuzz import lines
from tests.fuzz.mutation import odd_text, spoil_json, spoil_text
from tests.fuzz.watching import Watcher
from tests.web.company import evening, lesson

_SAMPLES = [
    {"type": "hello", "role": "guest", "token": "abc", "code": "BCDFG", "run": "0a", "seen": 3},
    {"type": "ping"},
    {"type": "suggest", "text": "runner "},
    {"type": "join", "name": "Bears"},
    {"type": "start", "game": "robots", "names": ["Al", "Bo"], "edition": "mixed", "size": 6},
    {"type": "start", "game": "lesson", "names": ["Owls"], "box_rules": True, "level": "easy"},
    {"type": "start", "game": "editor", "size": 6},
    {"type": "saves"},
    {"type": "open", "save": "game-monday.ricochet"},
    {"type": "add", "name": "Seals"},
    {"type": "rename", "name": "Foxes", "to": "Hawks"},
    {"type": "drop", "name": "Ben"},
    {"type": "remove", "device": "0123456789"},
    {"type": "admit", "device": "0123456789"},
    {"type": "lock", "locked": True},
    {"type": "show", "name": "Owls", "attempt": 1},
]


class _Faults(logging.Handler):
    """The session logs a fault of its own and plays on, which here must fail the run."""

    def emit(self, record):
        raise AssertionError(repr(record.exc_info))


def message(rng: Random, watcher: Watcher, folder: Path) -> None:
    game = rng.choice(("activity", "robots"))
    company, guest, other = lesson() if game == "activity" else evening()
    company.waits = False
    pages = [guest, guest, guest, company.host, company.visitor(), company.visitor("projector")]
    handler = _Faults()
    logging.getLogger("assistant").addHandler(handler)
    try:
        for _ in range(120):
            text, page = _spoilt(rng, game, company), rng.choice(pages)
            with watcher.on(text), watcher.allowing_refusal():
                read_message(text)
                watcher.accepted += 1
                _send(text, page, company, other)
    finally:
        logging.getLogger("assistant").removeHandler(handler)
        company.session.close()


def _spoilt(rng: Random, game: str, company) -> str:
    sample = {"type": "say", "text": lines.any_line(rng, game)[:600], "age": 5, "stamp": ""}
    sample = (sample if rng.random() < 0.5 else rng.choice(_SAMPLES)) | {
        "id": f"a{rng.randrange(999)}"
    }
    if "device" in sample:
        sample["device"] = rng.choice(company.hub.roster.devices).id
    text = json.dumps(sample)
    for _ in range(rng.choice((0, 1, 1, 2, 3))):
        is_deep = rng.random() < 0.7
        text = spoil_json(rng, text) if is_deep else spoil_text(rng, text, lambda: odd_text(rng))
    return text


def _send(text: str, page, company, other) -> None:
    company.now += 1
    company.settle()
    before = _others_own(company, other)
    page.visitor.is_closed = False  # a second hello closes it, and the case goes on
    if query := page.visitor.receive(text):
        page.visitor.post(query())
    company.deliver()
    assert (
        page is company.host or company.session.searches() or _others_own(company, other) == before
    )


def _others_own(company, other) -> object:
    """What no page but the host's may change."""
    session, parts = company.session, other.parts
    sheet = parts.get(f"sheet:{parts.get('me')}")
    return sheet, session.settings, session.finished, session.paused, company.hub.roster.locked


if __name__ == "__main__":
    from tests.fuzz import run

    run.TARGETS["message"] = message
    sys.exit(run.main())
