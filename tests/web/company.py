"""A room full of pages, with no network and with a clock that the test turns."""

import json
from itertools import count
from random import Random

from assistant.session.session import Session
from assistant.session.startup import setup_for
from assistant.storage.folders import rooms_folder
from assistant.web.guests.roster import Roster
from assistant.web.hub import Hub
from assistant.web.visitor import Visitor

DENIED = "Only the host can do that"
_IDS = count()


class Page:
    def __init__(self, company, address="10.0.0.2", **hello):
        self.company, self.parts, self.heard, self.raw = company, {}, [], []
        self.token, self.closed, self.answers, self.done = hello.get("token"), None, {}, []
        self.visitor = Visitor(company.hub, address, lambda: None)
        company.pages.append(self)
        self.post({"type": "hello", **hello})

    def post(self, message):
        if lookup := self.visitor.receive(json.dumps(message)):
            self.visitor.post(lookup.answer())
        self.company.deliver()

    def send(self, kind, **parts):
        """Gives all that this page was told in answer."""
        self.company.now += 1  # so that no test runs into the limit on messages
        before = len(self.heard)
        self.post({"type": kind, "id": f"m{next(_IDS)}", **parts})
        self.company.settle()
        return " ".join(self.heard[before:])

    def say(self, script):
        return [self.send("say", text=line.strip()) for line in script.split("|")][-1]

    def suggestions(self, text):
        self.send("suggest", text=text)
        return self.answers["suggestions"]["phrases"]

    def take(self):
        for text in self.visitor.outgoing():
            self.raw.append(text)
            message = self.answers[json.loads(text)["type"]] = json.loads(text)
            self.token = message.get("token") or self.token
            self.closed = message.get("reason", self.closed)
            self.done += message.get("done", [])
            self.heard += [each["text"] for each in message.get("entries", ()) if each["text"]]
            self.heard += [message["text"]] if message["type"] in ("refused", "closed") else []
            merged = self.parts | message.get("parts", {})
            self.parts = {name: part for name, part in merged.items() if part is not None}

    def leave(self):
        self.company.pages.remove(self)
        self.visitor.leave()


class Company:
    def __init__(self, game="route", players=(), *, session=None, roster=None, shared=True):
        self.now, self.pages, self.waits = 1000.0, [], True
        rng = Random(1)
        self.session = session or Session(
            setup_for(game, None, players, "first", rng),
            rng,
            clock=lambda: self.now,
            background=True,
            served=True,
        )
        addresses = ["10.0.0.1:8716"] if shared else None
        self.hub = Hub(self.session, roster or Roster(), rooms_folder(), addresses)
        self.host = Page(self, "127.0.0.1", role="host", token=self.hub.roster.token)

    def visitor(self, role="guest", **hello):
        return Page(self, role=role, **{"code": self.hub.roster.code, **hello})

    def guests(self, *names):
        pages = [self.visitor() for _ in names]
        for page, name in zip(pages, names, strict=True):
            page.send("join", name=name)
        return pages

    def device(self, name, admission="seated"):
        devices = self.host.parts["room"]["devices"]
        return next(d["id"] for d in devices if (d["name"], d["admission"]) == (name, admission))

    def deliver(self):
        for page in self.pages:
            page.take()

    def settle(self):
        for job in self.session.searches().values() if self.waits else ():
            job.finishes_within(None)
        self.hub.tick()
        self.deliver()

    def stops(self, team):
        return " ".join(move["to"] for move in self.session.state()["teams"][team]["moves"])


def lesson():
    company = Company()
    return company, *company.guests("Owls", "Foxes")


def evening():
    company = Company("robots", ["Anna", "Ben", "Cara"])
    company.host.say("next chip")
    return company, *company.guests("Anna", "Ben")
