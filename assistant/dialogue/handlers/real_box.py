"""Matching the board to a real box on the table, or dealing one."""

from collections.abc import Sequence

from assistant.dialogue.handlers import editor as editing
from assistant.dialogue.handlers import queries as questions
from assistant.dialogue.memory import FaceSearch
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, ask, refuse, then
from assistant.games.actions import LayBoard
from assistant.games.contest.game import Contest
from assistant.games.events import event
from assistant.rules.board import COLOURS, Board
from assistant.rules.cells import Cell
from assistant.rules.quarters import (
    CORNERS,
    FACES,
    Edition,
    assemble,
    deal_board,
    deal_robots,
    marker_clash,
    placed,
)
from grammar.commands import Command

HANDLERS = Handlers()
# The real board has no letters or numbers printed on it.
_SPANS = (("A1", "H8"), ("I1", "P8"), ("I9", "P16"), ("A9", "H16"))


@HANDLERS.add("change", "name_faces", only=Contest)
def name_faces(command: Command, scene: Scene) -> Outcome:
    faces = command.choices
    if unknown := [face for face in faces if face not in FACES]:
        return refuse(scene, "no_such_face", face=unknown[0])
    if len(faces) != CORNERS:
        return refuse(scene, "four_faces")
    if clash := marker_clash(faces):
        return refuse(scene, "marker_clash", faces=clash, marker=FACES[clash[0]].marker)
    return _lay_real(faces, scene)


@HANDLERS.add("change", "find_faces", only=Contest)
def find_faces(command: Command, scene: Scene) -> Outcome:
    match = scene.match
    if match.round or match.won or match.aside:
        return refuse(scene, "board_in_use")
    return _ask(FaceSearch((), tuple(FACES), COLOURS[0]), scene)


@HANDLERS.add("change", "target", "is_on", only=Contest)
def says_where(command: Command, scene: Scene) -> Outcome:
    """While a face is being sought, "the red target is on E2" and "red is on E2" both answer."""
    search = scene.before.pending
    if isinstance(search, FaceSearch) and command.cells:
        if command.pieces not in ((), (search.colour,)):
            return _ask(search, scene)
        return narrow(search, command.cells[0], scene)
    if command.kind == "is_on":
        return editing.is_on(command, scene)
    return questions.where(Command("where", pieces=("target",)), scene)


def narrow(search: FaceSearch, answer: tuple[int, int], scene: Scene) -> Outcome:
    corner, cell = len(search.found), Cell(*answer)

    def fits(face: str) -> bool:
        target = placed(face, corner).target_on(cell)
        return target is not None and target.colour == search.colour

    left = tuple(filter(fits, search.candidates))
    if not left:
        used = [face for face in FACES if fits(face) and marker_clash((*search.found, face))]
        reason = event("marker_used" if used else "no_face_fits", cell=cell, colour=search.colour)
        return then(Outcome(scene, "done", (reason,)), lambda same: _ask(search, same))
    if len(left) > 1:
        return _ask(
            FaceSearch(search.found, left, COLOURS[COLOURS.index(search.colour) + 1]), scene
        )
    found = (*search.found, *left)
    if len(found) == CORNERS:
        return _lay_real(found, scene)
    free = tuple(face for face in FACES if not marker_clash((*found, face)))
    told = Outcome(scene, "done", (event("face_found", face=left[0]),))
    return then(told, lambda same: _ask(FaceSearch(found, free, COLOURS[0]), same))


@HANDLERS.add("change", "deal_robots", only=Contest)
def scatter(command: Command, scene: Scene) -> Outcome:
    return _lay(scene.match.board, list(scene.match.robots), scene)


def deal(edition: Edition, scene: Scene) -> Outcome:
    return _lay(deal_board(edition, scene.rng), edition.robots, scene)


def _ask(search: FaceSearch, scene: Scene) -> Outcome:
    corner = len(search.found)
    facts = {"corner": corner, "colour": search.colour, "span": _SPANS[corner]}
    return ask(scene.noting(pending=search), "where_is_target", **facts)


def _lay(board: Board, robots: Sequence[str], scene: Scene) -> Outcome:
    return act(scene, LayBoard(board, deal_robots(board, robots, scene.rng)))


def _lay_real(faces: Sequence[str], scene: Scene) -> Outcome:
    outcome = _lay(assemble(faces), list(scene.match.robots), scene)
    if outcome.status != "done":
        return outcome
    return Outcome(outcome.scene, "done", (event("faces", faces=faces), event("place_robots")))
