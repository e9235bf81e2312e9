"""Self-corrections and negations within a route: what is left once the speaker has finished."""

from dataclasses import dataclass, field, replace

from grammar.commands.moves import OPPOSITES, Manner, Mending, Moves, Step
from grammar.route.false_directions import settle_right, settle_up
from grammar.route.grouping import MOTION_PARTS, PIECE_PARTS, Part, group
from grammar.route.table_talk import sounds_like_talk, without_lifting

_MARKERS = frozenset({"repair", "cancel", "not"})
_HESITATIONS = frozenset({"maybe", "wait"})
_MANNERS: tuple[Manner, ...] = ("scratch", "put", "try")
_STRENGTH: tuple[Mending, ...] = ("maybe", "no", "meant")


@dataclass
class _Route:
    steps: list[Step] = field(default_factory=list)
    doubtful: bool = False
    mending: Mending | None = None
    denied: Step | None = None
    repairing: list[Part] = field(default_factory=list)  # markers that await their replacement

    def grouped(self, parts: list[Part]) -> list[Step]:
        steps, doubtful = group(parts)
        self.doubtful |= doubtful
        return steps


def repaired(parts: list[Part], *, asked: bool) -> tuple[Moves | None, bool]:
    """Gives the moves, or None if all were withdrawn, and whether they are in doubt."""
    parts, may_be_up = settle_up(parts)
    parts, doubtful, opened_with_right = settle_right(without_lifting(parts), asked=asked)
    route = _Route(doubtful=doubtful or may_be_up or sounds_like_talk(parts))
    for marker, stretch in _stretches(_in_order(parts)):
        if marker and marker.kind == "not":
            stretch = _negate(route, marker, stretch)
        elif marker:
            route.repairing.append(marker)
        _go_on(route, stretch)
    if any(marker.value not in _HESITATIONS for marker in route.repairing):
        route.steps = []
    route.doubtful |= bool(route.repairing)
    if any(part.kind == "instead" for part in parts) and not route.denied:
        if route.mending == "maybe":  # "actually, down instead"
            route.mending = "meant"
        elif not (route.mending or any(part.kind in _MARKERS for part in parts)):
            route.mending = "no"
    verbs = {part.value for part in parts if part.kind == "verb"}
    if not route.steps and (verbs != {""} or any(part.kind in _MARKERS for part in parts)):
        return None, route.doubtful
    manners = [manner for manner in _MANNERS if manner in verbs]
    manner: Manner = manners[0] if manners else "move"
    moves = Moves(tuple(route.steps), manner, route.mending, route.denied, opened_with_right)
    return moves, route.doubtful


def _in_order(parts: list[Part]) -> list[Part]:
    """Puts "runner down after blocker left" and "before X, Y" into the order of doing."""
    at = next((index for index, part in enumerate(parts) if part.kind == "order"), None)
    if at is None:
        return parts
    head, tail = parts[:at], parts[at + 1 :]
    if parts[at].value == "after" and not any(part.kind in PIECE_PARTS for part in tail):
        return [*head, Part("link"), *_in_order(tail)]  # "runner right, after go down"
    opens = not any(part.kind in MOTION_PARTS for part in head)
    if opens:
        cut = _scope(tail, one_part=False)
        head, tail = tail[:cut], tail[cut:]
    swapped = opens == (parts[at].value == "before")
    return [*tail, Part("link"), *head] if swapped else [*head, Part("link"), *tail]


def _stretches(parts: list[Part]) -> list[tuple[Part | None, list[Part]]]:
    stretches: list[tuple[Part | None, list[Part]]] = [(None, [])]
    for part in parts:
        if part.kind in _MARKERS:
            stretches.append((part, []))
        else:
            stretches[-1][1].append(part)
    return stretches


def _go_on(route: _Route, stretch: list[Part]) -> None:
    if route.steps and [part.kind for part in stretch] == ["count"]:  # "up one, I mean two"
        stretch = [Part("distance", stretch[0].value)]
    steps = route.grouped(stretch)
    if not steps:
        return
    markers, route.repairing = route.repairing, []
    if not route.steps:
        said = [marker.value for marker in markers if marker.kind == "repair"]
        route.mending = max(map(_strength, said), key=_STRENGTH.index, default=None)
        route.doubtful |= set(said) == {"wait"} and not steps[0].piece  # "wait up"
        # A leading "cancel that" is about the line before, which this sentence cannot undo.
        route.doubtful |= any(marker.kind == "cancel" for marker in markers)
    elif markers and stretch[0].kind == "link" and all(m.value in _HESITATIONS for m in markers):
        route.doubtful = True  # "runner down, wait, then right"
    elif markers or not route.steps[-1].has_motion:
        # After several steps, a new chain may as well stand for all of them as for the last.
        restarts = len(steps) > 1 and bool(steps[0].piece)
        cancels = any(marker.kind == "cancel" for marker in markers)
        route.doubtful |= len(route.steps) > 1 and (restarts or cancels)
        # "The runner no go right" forbids it.
        is_bare = not (route.steps[-1].has_motion or steps[0].piece)
        route.doubtful |= is_bare and any(marker.value != "should" for marker in markers)
        if route.steps == steps[:1] and Part("repair", "meant") in markers:
            route.mending = "meant"  # "down, I meant down" is about the line before
        if Part("repair", "should") in markers and route.steps == [Step(route.steps[0].piece)]:
            route.mending = route.mending or "maybe"  # "yellow should have gone left"
        steps[0] = mend(route.steps.pop(), steps[0])
    route.steps += steps


def _strength(marker: str) -> Mending:
    said = "meant" if marker == "should" else marker
    return next((each for each in _STRENGTH if each == said), "maybe")


def mend(old: Step, new: Step) -> Step:
    """What is said again replaces its like, and the rest stands."""
    same_piece = new.piece in (None, old.piece) and new.start is None
    start = old.start if same_piece else new.start
    piece = new.piece or (old.piece if new.start is None or old.start or old.stop else None)
    if new.bearing and new.bearing.relation in ("same", "opposite") and old.direction:
        way = old.direction if new.bearing.relation == "same" else OPPOSITES[old.direction]
        return replace(new, piece=piece, start=start, direction=way, bearing=None)
    if new.has_motion:
        return replace(new, piece=piece, start=start)
    if new.distance is not None and old.stop and old.distance is None:  # "A4, no, 5"
        return replace(old, piece=piece, start=start, stop=(old.stop[0], new.distance - 1))
    distance = old.distance if new.distance is None else new.distance
    return replace(old, piece=piece, start=start, distance=distance)


def _negate(route: _Route, marker: Part, stretch: list[Part]) -> list[Part]:
    """Takes the denied words off the front of a stretch, and gives back what is still meant."""
    contrast = marker.value == "contrast"
    unfinished = bool(route.steps) and not route.steps[-1].has_motion
    cut = _scope(stretch, one_part=contrast and unfinished)
    denied, rest = next(iter(route.grouped(stretch[:cut])), Step()), stretch[cut:]
    route.denied = denied
    if route.steps and (denied == Step() or denies(denied, route.steps[-1])):
        route.repairing.append(Part("repair", "no"))
    if not rest:
        return rest
    if not denied.has_motion and [part.kind for part in rest[:2]] == ["link", "verb"]:
        rest = rest[1:]  # "leave the runner and move the blocker"
    opens_clause = rest[0].kind in ("verb", "lead", "but", "instead")
    if not opens_clause and not (contrast and (route.steps or rest[0].kind != "link")):
        if rest[0].kind not in PIECE_PARTS:
            return []  # "don't move it up and then left" denies it all
        route.doubtful = True
    route.doubtful |= contrast and bool(denied.piece) and denied.has_motion and not opens_clause
    names_piece = any(part.kind in ("piece", "initial", "start") for part in rest)
    if denied.piece and not names_piece and not route.steps:
        return [Part("piece", denied.piece), *rest] if denied.has_motion else []
    return rest


def _scope(stretch: list[Part], *, one_part: bool) -> int:
    """A denial takes one verb, one piece and one motion, in that order."""
    has_piece = has_motion = False
    for index, part in enumerate(stretch):
        started = has_piece or has_motion
        verb_follows = part.kind in ("verb", "lead") and started
        if verb_follows and not has_motion:
            # "Don't let the runner go down" goes on; "not the runner, move the blocker" does not.
            verb_follows = any(later.kind in PIECE_PARTS for later in stretch[index : index + 2])
        if (
            verb_follows
            or (started and (one_part or part.kind in ("link", "but", "instead")))
            or (started and part.kind in PIECE_PARTS - {"with_piece"})
            or (has_motion and part.kind == "direction")
            or (has_motion and not has_piece and part.kind == stretch[index - 1].kind == "stop")
        ):
            return index
        has_piece |= part.kind in PIECE_PARTS
        has_motion |= part.kind in MOTION_PARTS
    return len(stretch)


def denies(denied: Step, step: Step) -> bool:
    said = {name: value for name, value in vars(denied).items() if value is not None}
    return all(getattr(step, name) == value for name, value in said.items())
