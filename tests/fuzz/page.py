"""The targets in the page's server: messages, HTTP requests and the stored room, with no socket."""

import asyncio
import json
from contextlib import closing
from math import inf
from pathlib import Path
from random import Random
from unittest.mock import patch

from assistant.session.startup import open_session
from assistant.storage.folders import rooms_folder
from assistant.web import limits
from assistant.web.guests.room_file import find_room
from assistant.web.messages import read_message
from assistant.web.serving import routes
from assistant.web.serving.gate import Gate
from tests.fuzz import lines
from tests.fuzz.files import spoilt_file
from tests.fuzz.mutation import odd_number, odd_text, spoil_json, spoil_text
from tests.fuzz.watching import Watcher
from tests.web.company import Company, Page, evening, lesson

_MESSAGES = [
    {"type": "hello", "role": "guest", "token": "abc", "code": "BCDFG", "run": "0a", "seen": 3},
    {"type": "ping"},
    {"type": "suggest", "text": "runner "},
    {"type": "join", "name": "Bears"},
    {"type": "start", "game": "robots", "names": ["Al", "Bo"], "edition": "mixed", "size": 6},
    {"type": "start", "game": "lesson", "names": ["Owls"], "box_rules": True, "level": "easy"},
    {"type": "start", "game": "practice", "level": "easy", "size": 5},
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
_PAPERS = ("kit", "example", "key", "record", "csv", "board", "worksheet", "large", "answers")
_REQUESTS = [
    *(("GET", path) for path in ("/", "/host", "/projector", "/socket", "/static/js/main.js")),
    *(("POST", path) for path in ("/listen", "/hear", "/speak")),
    *(("POST", f"/print/{what}") for what in _PAPERS),
]
_STATUSES = {200, 204, 304, 307, 400, 403, 404, 405, 413, 422}
_VERSION_1 = Path(__file__).parents[1] / "web" / "version1"


def message(rng: Random, watcher: Watcher, folder: Path) -> None:
    """Lines, the host's orders and every other message, each from any kind of page."""
    game = rng.choice(("activity", "robots"))
    company, guest, other = lesson() if game == "activity" else evening()
    company.waits = False
    pages = [guest, guest, guest, company.host, company.visitor(), company.visitor("projector")]
    # Or a slow line would count as a flood, and a seed would not repeat its case.
    with closing(company.session), patch.object(limits, "SECONDS_PER_MESSAGE", inf):
        for _ in range(120):
            text = _spoilt_message(rng, game, company)
            with watcher.on(text):
                with watcher.allowing_refusal():
                    read_message(text)
                    watcher.accepted += 1
                _send(text, rng.choice(pages), company, other)


def _spoilt_message(rng: Random, game: str, company: Company) -> str:
    line = {"type": "say", "text": lines.any_line(rng, game)[:600], "age": 5, "stamp": ""}
    sample = line if rng.random() < 0.5 else dict(rng.choice(_MESSAGES))
    sample["id"] = f"a{rng.randrange(999)}"
    if "device" in sample:
        sample["device"] = rng.choice(company.hub.roster.devices).id
    text = json.dumps(sample)
    for _ in range(rng.choice((0, 1, 1, 2, 3))):
        is_deep = rng.random() < 0.7
        text = spoil_json(rng, text) if is_deep else spoil_text(rng, text, lambda: odd_text(rng))
    return text


def _send(text: str, page: Page, company: Company, other: Page) -> None:
    company.now += 1
    company.settle()
    # A search of the host's may end at any moment, and change what it likes.
    may_change = page is company.host or None in company.session.searches()
    before = _kept_from_guests(company, other)
    page.visitor.is_closed = False  # an unsound message closes it, and the case goes on
    if lookup := page.visitor.receive(text):
        page.visitor.post(lookup.answer())
    company.deliver()
    assert may_change or _kept_from_guests(company, other) == before


def _kept_from_guests(company: Company, other: Page) -> object:
    session, parts = company.session, other.parts
    sheet = parts.get(f"sheet:{parts.get('me')}")
    return sheet, session.settings, session.finished, session.paused, company.hub.roster.locked


class _Speech:
    """Stands in for the models."""

    def __init__(self, *_) -> None:
        pass

    def prepare(self) -> None:
        pass

    def hear(self, recording: bytes) -> list:
        return [("what a day", None)] if recording else []

    def render(self, text: str) -> bytes:
        return text.encode()


def request(rng: Random, watcher: Watcher, folder: Path) -> None:
    """Methods, paths, headers and bodies, on a game that has had a few lines."""
    game = rng.choice(lines.GAMES)
    company = Company("robots", ["Anna", "Ben"]) if game == "robots" else Company()
    company.waits = False
    for line in (lines.OPENINGS[game], *(lines.real_command(rng, game) for _ in range(8))):
        company.host.say(line)
    # The key to a chip takes the solver seconds, and reads no more of the request.
    samples = [each for each in _REQUESTS if game == "activity" or each[1] != "/print/key"]
    token = company.hub.roster.token = "the-host-s-token"  # fixed, so that a seed repeats its case

    async def serve() -> None:
        app = Gate(routes.Site(company.hub, None).app(), ["localhost"])
        for _ in range(40):
            scope, body = _spoilt_request(rng, *rng.choice(samples), token)
            with watcher.on((scope, body[:200])):
                status, headers, content = await _answer(app, scope, body)
            assert status in _STATUSES
            assert b"default-src 'none'" in headers[b"content-security-policy"]
            assert token.encode() not in content
            if status < 300:
                assert scope["method"] != "POST" or token in f"{scope['headers']}{body}"
                watcher.accepted += 1

    with (
        closing(company.session),
        patch.multiple(routes, PageSpeech=_Speech, _WRONG_TOKEN_SECONDS=0),
    ):
        asyncio.run(serve())


def _spoilt_request(rng: Random, method: str, path: str, token: str) -> tuple[dict, bytes]:
    def spoilt(text: str, chance: float = 0.1) -> str:
        if rng.random() > chance:
            return text
        return spoil_text(rng, text, lambda: rng.choice((odd_text(rng), odd_number(rng))))

    is_form = path.startswith("/print")
    text = f"token={token}&paper=A4" if is_form else lines.any_line(rng, "activity")
    body = spoilt(text, 0.3).encode(errors="surrogatepass") * (method == "POST")
    headers = {
        "host": "localhost:8716",
        "origin": "http://localhost:8716",
        "authorization": "" if is_form else f"Bearer {token}",
        "content-length": str(len(body)),
        "accept-encoding": "gzip, deflate",
        "if-none-match": 'W/"0123456789abcdef"',
    }
    scope = {
        "type": "http",
        "method": rng.choice(("GET", "HEAD", "POST", "PUT")) if rng.random() < 0.1 else method,
        "path": spoilt(path, 0.2).encode(errors="replace").decode(),
        "query_string": _in_header(spoilt(f"token={token}")).replace(b" ", b"+"),
        "headers": [
            (name.encode(), _in_header(spoilt(value)))
            for name, value in headers.items()
            if rng.random() < 0.95
        ],
        "server": ("127.0.0.1", 8716),
        "client": ("127.0.0.1", 50000),
    }
    return scope, body


def _in_header(text: str) -> bytes:
    """Without the bytes for which the HTTP library would refuse the request itself."""
    return text.encode(errors="surrogatepass").translate(None, b"\0\n\r\v\f").strip()


async def _answer(app: Gate, scope: dict, body: bytes) -> tuple[int, dict, bytes]:
    half, sent = len(body) // 2, []
    chunks = [
        {"type": "http.request", "body": body[:half], "more_body": True},
        {"type": "http.request", "body": body[half:]},
    ]

    async def receive() -> dict:
        return chunks.pop(0) if chunks else {"type": "http.disconnect"}

    async def send(part: dict) -> None:
        sent.append(part)

    await app(dict(scope), receive, send)
    start, *rest = sent
    return start["status"], dict(start["headers"]), b"".join(part["body"] for part in rest)


def room(rng: Random, watcher: Watcher, folder: Path) -> None:
    """A restart, with the room's file spoilt, or the receipts and scratch boards in its save."""
    save, stored = folder / "served.ricochet", json.loads((_VERSION_1 / "room.json").read_text())
    records = (_VERSION_1 / "served.ricochet").read_text().splitlines()
    rooms_folder().mkdir(parents=True)
    path = rooms_folder() / "room.json"
    path.write_text(json.dumps(stored | {"save": str(save)}))
    if rng.random() < 0.6:
        spoilt_file(rng, path.read_text(), folder).replace(path)
    else:
        index = rng.randrange(1, len(records))
        records[index] = spoil_json(rng, records[index])
    save.write_text("".join(f"{each}\n" for each in records))
    with watcher.on((path.read_bytes(), records)):
        session = open_session(save=save, overrides={}, background=True, served=True)
        with closing(session):
            roster = find_room(rooms_folder(), [str(save)])
            watcher.accepted += roster is not None
            company = Company(session=session, roster=roster)
            assert company.host.closed is None
            for device in company.host.parts["room"]["devices"]:
                company.host.send("admit", device=device["id"])
            anna = company.visitor(token="anna-s-token")
            assert anna.closed is None
            anna.say("read the scratch board | try red up | bid 5")
            company.guests("Anna", "Dan")
