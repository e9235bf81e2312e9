"""Groups the parts of a route into steps: "blocker up left down" is three."""

import operator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from grammar.commands.moves import OTHER, Bearing, Step

PIECE_PARTS = frozenset({"piece", "initial", "pronoun", "with_piece"})
MOTION_PARTS = frozenset(
    {"direction", "edge", "stop", "column", "row", "place", "against", "cell", "bearing"}
)
_OPENERS = frozenset({"piece", "initial", "pronoun", "cell", "start"})


class Part(NamedTuple):
    kind: str  # a terminal or rule of the grammar's `loose_route`, in lower case
    value: Any = None


@dataclass
class _Grouping:
    steps: list[Step] = field(default_factory=list)
    step: Step = field(default_factory=Step)
    doubtful: bool = False
    said_it: bool = False  # the open step has a pronoun
    partners: list[str] = field(default_factory=list)  # the "red" of "red and blue up"
    may_pair: bool = False  # with a verb or a "both", that is no talk of two colours
    has_paired: bool = False

    def close(self) -> None:
        self.steps += [replace(self.step, piece=partner) for partner in self.partners]
        if self.step != Step() or self.said_it:
            self.steps.append(self.step)
        self.step, self.said_it, self.partners = Step(), False, []

    def set(self, **parts: Any) -> None:
        self.step = self.step.but(**parts)


def group(parts: list[Part]) -> tuple[list[Step], bool]:
    """Gives the steps, and whether they could as well have been grouped in another way."""
    grouping = _Grouping()
    parts = without_numbering(_with_both_named(_without_idle_words(parts)))
    kinds = {part.kind for part in parts}
    grouping.may_pair = bool(kinds & {"both", "verb"})
    for index, part in enumerate(parts):
        ahead = _until_link(parts[index + 1 : index + 12])
        if part.kind == "link":
            if grouping.step.has_motion:
                grouping.close()
        elif part.kind in PIECE_PARTS:
            _add_piece(grouping, part, ahead, after_link=parts[index - 1].kind == "link")
        elif part.kind == "rejoin":  # "blocker up and stop at C2"
            if grouping.steps and not grouping.step.has_motion and not grouping.step.piece:
                grouping.step, grouping.said_it = grouping.steps.pop(), False
        elif part.kind in ("cell", "start"):
            # In "red D13, move north" the cell is a stop, or else where red already stands.
            has_verb = [each.kind for each in parts[index + 1 : index + 2]] == ["verb"]
            _add_cell(grouping, part, [] if has_verb and grouping.step.piece else ahead)
        elif part.kind in ("count", "distance"):
            _add_distance(grouping, part, ahead)
        elif part.kind == "bearing":
            _add_bearing(grouping, part.value, ahead)
        elif part.kind in MOTION_PARTS:
            _add_motion(grouping, part)
    grouping.close()
    return grouping.steps, grouping.doubtful or ("both" in kinds and not grouping.has_paired)


def _with_both_named(parts: list[Part]) -> list[Part]:
    """Spells out "both of them down, runner first"."""
    kinds = [part.kind for part in parts]
    at = kinds.index("both") if "both" in kinds else 0
    if kinds[at : at + 4] != ["both", "direction", "piece", "link"] or "piece" in kinds[:at]:
        return parts
    _, way, piece, link = parts[at : at + 4]
    return [*parts[:at], piece, way, link, Part("pronoun", OTHER), way, *parts[at + 3 :]]


def _without_idle_words(parts: list[Part]) -> list[Part]:
    """The "one" of "the wee blue one goes down" and the "that" of "move that blocker up"."""
    kinds = ["", *(part.kind for part in parts), ""]
    idle = ((Part("count", 1), "piece", "verb"), (Part("pronoun", "that"), "verb", "piece"))
    return [part for at, part in enumerate(parts) if (part, kinds[at], kinds[at + 2]) not in idle]


def _until_link(parts: list[Part]) -> list[Part]:
    kinds = [part.kind for part in parts]
    stretch = parts[: kinds.index("link")] if "link" in kinds else parts
    return [
        part
        for part in stretch
        if part.kind not in ("verb", "lead", "hedge", "rejoin", "located", "home", "both")
    ]


def without_numbering(parts: list[Part]) -> list[Part]:
    """In "1. blocker up 2. blocker left" and "step 2, runner down" the numbers are links.

    In "blocker, move one up" the number is a distance, and dropping it would make a wrong move.
    """
    if not any(part.kind in ("count", "label") for part in parts):
        return parts
    numbered, expected = _without_counting(parts), None
    parts = list(numbered)
    for index, part in enumerate(parts):
        ahead = [each.kind for each in parts[index + 1 : index + 3] if each.kind != "verb"]
        opens_step = bool(ahead) and ahead[0] in _OPENERS
        may_number = part.kind == "label" or (part.kind == "count" and index == 0)
        in_turn = part.kind in ("label", "count") and part.value == expected and parts[index + 1 :]
        if (may_number and opens_step) or in_turn:
            numbered[index], expected = Part("link"), part.value + 1
        elif part.kind == "label":
            numbered[index] = Part("count", part.value)
    return numbered


def _without_counting(parts: list[Part]) -> list[Part]:
    """Counting aloud: "blocker up, one, blocker left, two, runner down, three"."""
    counts = [at for at, part in enumerate(parts) if part.kind == "count"]
    in_order = [parts[at].value for at in counts] == list(range(1, len(counts) + 1))
    if counts[1:] and in_order and all(at and parts[at - 1].kind in MOTION_PARTS for at in counts):
        # Two numbers in order may well be distances.
        counted = [Part("link") if part.kind == "count" else part for part in parts]
        return counted if counts[2:] else [*counted, Part("hedge")]
    return list(parts)


def _add_piece(grouping: _Grouping, part: Part, ahead: list[Part], *, after_link: bool) -> None:
    step = grouping.step
    named = part.value if part.kind != "pronoun" or part.value == OTHER else None
    # "Down with the runner" and "up, blocker" name the piece last.
    trails = part.kind == "with_piece" or not ahead or ahead[-1].kind in PIECE_PARTS
    if step.has_motion and not (trails and step.piece is None):
        if part.kind == "with_piece" and not ahead and named == step.piece:
            return
        grouping.close()
    elif step.piece and step.start and named and named != step.piece and after_link:
        grouping.close()
    elif step.piece and named and named != step.piece:
        grouping.doubtful |= not (after_link and grouping.may_pair)
        if after_link:
            grouping.partners.append(step.piece)
            grouping.has_paired = True
    elif (step.piece and part.kind == "initial") or (named and grouping.said_it):
        grouping.doubtful = True
    if named:
        grouping.set(piece=named)
    else:
        grouping.said_it = True


def _add_cell(grouping: _Grouping, part: Part, ahead: list[Part]) -> None:
    step = grouping.step
    following = ahead[0].kind if ahead else None
    leads_on = following in MOTION_PARTS or following in ("count", "distance")
    if part.kind == "start":
        if (
            step.start
            or (step.has_end and leads_on)
            or (step.direction and following == "direction")
        ):
            grouping.close()
        grouping.set(start=part.value)
    elif step.has_end:
        # After "A1 to A5" a cell opens a new pair, or is the next stop of the same piece.
        in_line = sum(map(operator.eq, step.stop or (), part.value)) == 1
        lists_stops = in_line and following == "cell" and bool(step.piece or not step.start)
        lists_stops |= [each.kind for each in ahead[:2]] == ["cell", "stop"] and in_line
        grouping.close()
        grouping.set(**{"start" if leads_on and not lists_stops else "stop": part.value})
    elif step.start is None and (
        following in ("stop", "cell") or (leads_on and not step.direction)
    ):
        grouping.set(start=part.value)
    else:
        grouping.set(stop=part.value)


def _add_distance(grouping: _Grouping, part: Part, ahead: list[Part]) -> None:
    if grouping.step.distance is not None:
        grouping.close()
    step = grouping.step
    # "Two left" is more often table talk than a move.
    if part.kind == "count" and step == Step() and not (grouping.steps or grouping.said_it):
        grouping.doubtful = grouping.doubtful or not any(p.kind in PIECE_PARTS for p in ahead)
    grouping.set(distance=part.value)


def _add_bearing(grouping: _Grouping, bearing: Bearing, ahead: list[Part]) -> None:
    step = grouping.step
    if bearing.relation == "too":  # "runner down, and the blocker too"
        if step.piece and not (step.has_motion or ahead):
            grouping.doubtful |= not grouping.steps
            grouping.set(bearing=Bearing("same"))
    elif bearing.relation in ("across", "along"):
        grouping.set(bearing=step.bearing or bearing)
    elif bearing.relation == "retrace":
        if not (step.direction or any(part.kind == "direction" for part in ahead[:1])):
            grouping.set(bearing=Bearing("opposite"))
    else:
        if bearing.relation in ("same", "opposite") and step.direction:
            grouping.doubtful |= not ahead  # "red up, the same way" may be one move
            grouping.close()
        grouping.set(bearing=bearing)


def _add_motion(grouping: _Grouping, part: Part) -> None:
    step = grouping.step
    if part.kind == "direction":
        if step.has_motion and (step.direction or step.has_end):
            grouping.close()
        grouping.set(direction=part.value)
    elif part.kind == "edge":
        if step.direction == "right" and part.value != "right":
            grouping.doubtful = True  # "right to the top"
        elif step.direction not in (None, part.value):
            grouping.doubtful = True  # "up to the bottom"
            grouping.close()
        grouping.set(direction=part.value, against="edge")
    else:
        clashes = getattr(step, part.kind) is not None
        if clashes or (part.kind != "against" and step.stop and part.kind != "place"):
            grouping.close()
        grouping.set(**{part.kind: part.value})
