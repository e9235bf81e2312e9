"""Keeps a game in step with a real board, on which the moves are made out of hearing."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import assert_never

from assistant.events.editor import PiecePlaced
from assistant.events.mirror import LeftUnknown, MirrorNews, RobotsPlaced
from assistant.events.refusals import NoSuchPiece, Reason
from assistant.games.actions import Award, Correct, LoseTrack, SettleChip, Vouch
from assistant.games.change import Changed, changed
from assistant.games.contest import rounds
from assistant.games.contest.match import FIFTH_ROBOTS, Match, Tracking
from assistant.games.contest.rounds import Result
from assistant.games.legality import unfit
from assistant.rules.board import ANY, Board
from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.route import begin


def apply(match: Match, action: Award | Correct | Vouch | LoseTrack) -> Result:
    match action:
        case Award(player):
            return _award(match, player)
        case Correct(places):
            return _correct(match, {each.piece: each.cell for each in places if each.cell})
        case Vouch(known):
            return _vouch(match, known)
        case LoseTrack():
            robots = tuple(match.robots)
            return changed(replace(match, tracking=Tracking(robots, robots)))
    assert_never(action)


def found(tracking: Tracking, pieces: Collection[str]) -> Tracking:
    """After the table has said where these robots stand."""
    return replace(
        tracking,
        asked=tuple(each for each in tracking.asked if each not in pieces),
        lost=tuple(each for each in tracking.lost if each not in pieces),
    )


def in_question(tracking: Tracking) -> tuple[str, ...]:
    """Lost robots are asked about one at a time, and the others all at once."""
    return tuple(each for each in tracking.asked if each in tracking.lost)[:1] or tracking.asked


def _award(match: Match, player: str) -> Result:
    played = match.round or match.last
    if played is None:
        return Reason.NO_CHIP_YET
    standing = match.position
    # The robots stay where any dictated moves left them, so nothing is said of their going back.
    unshown = replace(played, route=begin(played.route.puzzle)) if match.round else None
    settling = SettleChip(player, aside=False, last=match.round is None)
    settled = rounds.settle_chip(replace(match, round=unshown), settling)
    if not isinstance(settled, Changed):
        return settled
    cell, piece, also = played.route.puzzle.goal
    after, pinned = replace(settled.state, robots=standing), match.ruled_board.pinned
    tracking = Tracking(tuple(each for each in standing if each != pinned), match.tracking.lost)
    if piece == ANY or also:
        return Changed(replace(after, tracking=replace(tracking, arrival=cell)), settled.events)
    given, *ending = settled.events
    after = _set_down(replace(after, tracking=tracking), {piece: cell})
    return changed(after, given, PiecePlaced(piece, cell), *ending)


def _correct(match: Match, places: Mapping[str, Cell]) -> Result:
    standing = match.position
    tracking = match.tracking
    firm = Position(each for each in standing.items() if each[0] not in (*places, *tracking.lost))
    for piece, cell in places.items():
        is_fifth = piece in FIFTH_ROBOTS and len({*standing, *places}) == len(standing) + 1 == 5
        if piece not in standing and not is_fifth:
            return NoSuchPiece(piece, tuple(standing))
        # Whichever robot stood on the target has made way for the one that won there.
        others = Position(each for each in firm.items() if each[1] != tracking.arrival)
        if problem := unfit(match.board, firm if firm.piece_on(cell) in places else others, cell):
            return problem
        firm = firm.placing(piece, cell)
    return changed(_set_down(match, places), RobotsPlaced(Position(places)))


def _set_down(match: Match, places: Mapping[str, Cell]) -> Match:
    """A robot that was thought to be on one of those cells cannot be, so it is lost."""
    now, tracking = match.round, found(match.tracking, places)
    before = match.position
    standing = _making_way(match.board, before, places)
    ousted = [each for each in before if each not in places and standing[each] != before[each]]
    tracking = Tracking(
        tracking.asked,
        tuple(each for each in standing if each in (*tracking.lost, *ousted)),
        None if tracking.arrival in places.values() else tracking.arrival,
    )
    if now is None:
        return replace(match, robots=standing, tracking=tracking)
    # A robot that has not moved in this route must have begun the round there too.
    moved = {slide.piece for slide in now.route.moves}
    taken = {match.robots[piece] for piece in moved}
    still = {p: cell for p, cell in standing.items() if p not in moved and cell not in taken}
    after = replace(match, robots=_making_way(match.board, match.robots, still), tracking=tracking)
    puzzle = replace(now.route.puzzle, position=after.robots)
    if after.fifth != match.fifth:
        puzzle = replace(after.puzzle_for(now.chip), must_turn=puzzle.must_turn)
    route = replace(now.route, puzzle=puzzle, position=standing)
    return replace(after, round=replace(now, route=route))


def _making_way(board: Board, position: Position, places: Mapping[str, Cell]) -> Position:
    """Sets robots down, and parks any that is in their way on the first free cell."""
    cells = {**position, **places}
    for piece, cell in position.items():
        if piece not in places and cell in places.values():
            free = (each for each in board.cells() if board.can_hold(each))
            cells[piece] = next(each for each in free if each not in cells.values())
    return Position(cells)


def _vouch(match: Match, known: bool) -> Result:
    tracking = match.tracking
    if known:
        # A lost robot cannot have stayed, since it was nowhere.
        asked = tuple(each for each in tracking.asked if each in tracking.lost)
        after = replace(match, tracking=replace(tracking, asked=asked))
        return changed(after, MirrorNews.OTHERS_STAYED)
    unknown = tracking.asked if tracking.arrival else in_question(tracking)
    asked = tuple(each for each in tracking.asked if each not in unknown)
    lost = tuple(each for each in match.robots if each in (*tracking.lost, *unknown))
    return changed(replace(match, tracking=Tracking(asked, lost)), LeftUnknown(unknown))
