"""Matching the board to a real box on the table, or dealing one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import assert_never

from assistant.dialogue.handlers import new_games
from assistant.dialogue.memory import FaceSearch
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, then
from assistant.dialogue.tracking import asking_on, is_mirrored
from assistant.events import Event
from assistant.events.board import FacesAre
from assistant.events.contest import FaceFound, NoFaceFits, RoundNote
from assistant.events.mirror import MirrorNote, TargetMayBeOn
from assistant.events.questions import WhereIsTarget
from assistant.events.refusals import MarkerClash, NoSuchFace, Reason
from assistant.games.actions import LayBoard, LoseTrack
from assistant.games.contest.game import Contest
from assistant.games.contest.match import Match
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
from grammar.commands.games import (
    BoxCommand,
    BoxRequest,
    Deal,
    EditTarget,
    IsOn,
    NameFaces,
    PlayRobots,
)
from grammar.commands.moves import Coordinates

# Each quarter's first and last cell, which a question gives because a real board has no labels.
_SPANS = (("A1", "H8"), ("I1", "P8"), ("I9", "P16"), ("A9", "H16"))


def handle(command: BoxCommand, scene: Scene) -> Outcome:
    if not isinstance(scene.game, Contest):
        begun = replace(new_games.play_robots(PlayRobots(), scene), events=())
        return then(begun, lambda after: handle(command, after))
    match = scene.match
    match command:
        case NameFaces(faces):
            return _name_faces(faces, scene)
        case BoxRequest.FIND_FACES:
            if is_in_use(match):
                return refuse(scene, Reason.BOARD_IN_USE)
            return ask_about(FaceSearch((), tuple(FACES), COLOURS[0]), scene)
        case BoxRequest.DEAL_ROBOTS:
            return _lay(match.board, scene)
        case Deal(edition, seed):
            action, dice = scene.dice.throw(
                partial(_dealt, Edition(edition or match.edition)), seed
            )
            return act(replace(scene, dice=dice), action)
    assert_never(command)


def is_in_use(match: Match) -> bool:
    """Whether a chip is face up, held or set aside, which ties the game to its board."""
    return bool(match.round or match.won or match.aside)


def answer_about_face(command: IsOn | EditTarget, search: FaceSearch, scene: Scene) -> Outcome:
    """Both "the red target is on E2" and "red is on E2" answer."""
    if command.cell is None or command.piece not in (None, search.colour):
        return ask_about(search, scene)
    return narrow(search, command.cell, scene)


def narrow(search: FaceSearch, answer: Coordinates, scene: Scene) -> Outcome:
    corner, cell = len(search.found), Cell(*answer)

    def fits(face: str) -> bool:
        target = placed(face, corner).target_on(cell)
        return target is not None and target.colour == search.colour

    left = tuple(filter(fits, search.candidates))
    if not left:
        used = [face for face in FACES if fits(face) and marker_clash((*search.found, face))]
        return ask_about(search, scene).also(
            RoundNote.MARKER_USED if used else NoFaceFits(search.colour, cell)
        )
    if len(left) > 1:
        return ask_about(FaceSearch(search.found, left, _next_colour(search)), scene)
    found = (*search.found, *left)
    if len(found) == CORNERS:
        return _lay_real(found, scene)
    free = tuple(face for face in FACES if not marker_clash((*found, face)))
    return ask_about(FaceSearch(found, free, COLOURS[0]), scene).also(FaceFound(left[0]))


def helped(search: FaceSearch, scene: Scene, *, gives_up: bool) -> Outcome:
    """Explains the question. If that has not been enough, asks for another colour."""
    news: Event = MirrorNote.HOW_TO_COUNT
    if gives_up and search.was_helped:
        search, news = replace(search, colour=_next_colour(search)), MirrorNote.ANOTHER_COLOUR
    faces = (placed(face, len(search.found)) for face in search.candidates)
    cells = {each.cell for face in faces for each in face.targets if each.colour == search.colour}
    asked = ask_about(replace(search, was_helped=True), scene)
    return asked.also(news, TargetMayBeOn(search.colour, tuple(sorted(cells))))


def _next_colour(search: FaceSearch) -> str:
    return COLOURS[(COLOURS.index(search.colour) + 1) % len(COLOURS)]


def _name_faces(faces: tuple[str, ...], scene: Scene) -> Outcome:
    if unknown := [face for face in faces if face not in FACES]:
        return refuse(scene, NoSuchFace(unknown[0]))
    if len(faces) != CORNERS:
        return refuse(scene, Reason.FOUR_FACES)
    if twins := marker_clash(faces):
        return refuse(scene, MarkerClash(tuple(twins), FACES[twins[0]].marker))
    return _lay_real(faces, scene)


def ask_about(search: FaceSearch, scene: Scene) -> Outcome:
    corner = len(search.found)
    question = WhereIsTarget(corner, search.colour, _SPANS[corner])
    return Outcome(scene.noting(question=search), "done", follow_up=question)


def _dealt(edition: Edition, source: Random) -> LayBoard:
    board = deal_board(edition, source)
    return LayBoard(board, deal_robots(board, edition.robots, source))


def _lay(board: Board, scene: Scene) -> Outcome:
    robots, dice = scene.dice.throw(partial(deal_robots, board, list(scene.match.robots)))
    return act(replace(scene, dice=dice), LayBoard(board, robots))


def _lay_real(faces: Sequence[str], scene: Scene) -> Outcome:
    outcome = _lay(assemble(faces), scene)
    if outcome.status != "done":
        return outcome
    if is_mirrored(scene):
        return asking_on(act(outcome.scene, LoseTrack()).also(FacesAre(tuple(faces))))
    return tell(outcome.scene, FacesAre(tuple(faces)), RoundNote.PLACE_ROBOTS)
