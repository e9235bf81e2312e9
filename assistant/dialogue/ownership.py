"""Whose change each one in a history is. Nobody reverses another's without naming them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from assistant.dialogue.memory import Author
from assistant.dialogue.scene import Scene
from assistant.events.refusals import NotYours, Reason, Refusal
from assistant.games.actions import KeepRoute, MakeBid, Move, OverruleBid, StartOver
from assistant.games.contest.match import Match
from assistant.games.history import Entry


def signed(scene: Scene) -> Scene:
    """Records who made the line's changes, unless it was the shared microphone with no name."""
    if not scene.named:
        return scene
    authors = scene.memory.authors.push((scene.table.lines, scene.author))
    return replace(scene, memory=replace(scene.memory, authors=authors))


def objection(entries: Iterable[Entry[Any]], scene: Scene) -> Refusal | None:
    """Why the speaker may not take these back, or restore them."""
    me = scene.author
    for entry in entries:
        author = _author(entry, scene)
        owner = _owner(entry, scene)
        if scene.named and me.name in (owner, author.name):
            continue
        if me.seat == author.seat and not (scene.named and owner and me.seat is None):
            continue
        other = owner or author.name
        return NotYours(other, me.seat is None) if other else Reason.NOTHING_OF_YOURS
    return None


def _author(entry: Entry[Any], scene: Scene) -> Author:
    for line, author in reversed(scene.memory.authors):
        if line <= entry.line:
            is_here = author.seat is None or author.seat in scene.game.names
            return author if line == entry.line and is_here else Author()
    return Author()


def _owner(entry: Entry[Any], scene: Scene) -> str | None:
    """Whose work it is, whoever said it. None for what the whole table did."""
    if not isinstance(entry.before, Match):
        return scene.team
    match entry.action:
        case MakeBid(player=player) | KeepRoute(player=player):
            return player
        case OverruleBid(player=player) if _author(entry, scene).seat is None:
            return player
        case Move() | StartOver():
            return entry.before.showing or entry.before.players[0]
    return None
