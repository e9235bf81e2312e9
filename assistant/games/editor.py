"""Dictating a board, one thing at a time."""

from dataclasses import replace

from assistant.events.editor import (
    CellFilled,
    CellOpened,
    DiagonalAdded,
    DiagonalRemoved,
    EditorNews,
    PiecePlaced,
    PieceRemoved,
    TargetSet,
    WallAdded,
    WallOnEdge,
    WallRemoved,
)
from assistant.events.openings import SwitchSet
from assistant.events.refusals import (
    CellHasTarget,
    CellUnfit,
    DraftNeedsOwner,
    NoSuchPiece,
    Reason,
    Refusal,
)
from assistant.games.actions import (
    Action,
    Place,
    SetBlocked,
    SetDiagonal,
    SetGoal,
    SetWall,
    Switch,
)
from assistant.games.change import Changed, changed
from assistant.games.history import History
from assistant.games.legality import unfit
from assistant.games.setups import Draft
from assistant.rules.board import ANY, COLOURS, Board, Diagonal, wall_at
from assistant.rules.cells import Cell
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import Goal, Misfit, Puzzle
from assistant.rules.quarters import recognise
from grammar.frozen import Frozen

Result = Changed[Draft] | Refusal


class Editor(Frozen):
    history: History[Draft]
    names: tuple[str, ...] = ()

    @property
    def draft(self) -> Draft:
        return self.history.present

    def with_history(self, history: History[Draft]) -> "Editor":
        return Editor(history)


def apply(game: Editor, action: Action, line: int) -> Changed[Editor] | Refusal:
    result = edit(game.draft, action)
    if isinstance(result, Refusal):
        return result
    return Changed(Editor(game.history.after_any_change(action, result.state, line)), result.events)


def finished(draft: Draft) -> Puzzle | Refusal:
    if not draft.position:
        return Reason.DRAFT_NEEDS_PIECE
    if draft.goal is None:
        return Reason.DRAFT_NEEDS_TARGET
    if draft.goal.piece not in (ANY, *draft.position):
        return DraftNeedsOwner(piece=draft.goal.piece)
    return Puzzle(recognise(draft.board), draft.position, draft.goal, draft.must_turn)


def edit(draft: Draft, action: Action) -> Result:
    match action:
        case Place(piece, cell) if piece in PIECES:
            return _place(draft, piece, cell)
        case Place(piece):
            return NoSuchPiece(piece=piece, pieces=PIECES)
        case SetGoal(None):
            return changed(replace(draft, goal=None), EditorNews.TARGET_REMOVED)
        case SetGoal(Cell() as cell, piece) if piece in (*PIECES, ANY):
            goal = Goal(cell, piece)
            problem = unfit(draft.board, Position(), cell)
            return problem or changed(replace(draft, goal=goal), TargetSet(goal=goal))
        case SetWall():
            return _set_wall(draft, action)
        case SetBlocked():
            return _set_blocked(draft, action)
        case SetDiagonal():
            return _set_diagonal(draft, action)
        case Switch("must_turn", value):
            after = replace(draft, must_turn=bool(value))
            return changed(after, SwitchSet("must_turn", value))
    return Reason.NOT_IN_THIS_GAME


def _place(draft: Draft, piece: str, cell: Cell | None) -> Result:
    others = draft.position.without(piece)
    if cell is None:
        if piece not in draft.position:
            return Reason.NOTHING_TO_REMOVE
        return changed(replace(draft, position=others), PieceRemoved(piece=piece))
    after = replace(draft, position=others.placing(piece, cell))
    problem = unfit(draft.board, others, cell)
    return problem or changed(after, PiecePlaced(piece=piece, cell=cell))


def _set_wall(draft: Draft, action: SetWall) -> Result:
    board, cell, side = draft.board, action.cell, action.side
    wall = wall_at(cell, side)
    if cell not in board:
        return CellUnfit(Misfit.OFF_BOARD, cell, board)
    if cell.beside(side) not in board:
        return changed(draft, WallOnEdge(cell=cell, side=side))
    if not action.present and wall not in board.walls:
        return Reason.NOTHING_TO_REMOVE
    walls = board.walls | {wall} if action.present else board.walls - {wall}
    news = WallAdded(cell, side) if action.present else WallRemoved(cell, side)
    return changed(_on(draft, replace(board, walls=walls)), news)


def _set_blocked(draft: Draft, action: SetBlocked) -> Result:
    board, cell = draft.board, action.cell
    cleared = replace(board, blocked=board.blocked - {cell})
    if action.present:
        after = _on(draft, replace(board, blocked=board.blocked | {cell}))
        return _not_bare(draft, cleared, cell) or changed(after, CellFilled(cell=cell))
    if cell not in board.blocked:
        return Reason.NOTHING_TO_REMOVE
    return changed(_on(draft, cleared), CellOpened(cell=cell))


def _set_diagonal(draft: Draft, action: SetDiagonal) -> Result:
    board, cell = draft.board, action.cell
    cleared = replace(board, diagonals=frozenset(d for d in board.diagonals if d.cell != cell))
    if action.slant is None:
        if board.diagonal_on(cell) is None:
            return Reason.NOTHING_TO_REMOVE
        return changed(_on(draft, cleared), DiagonalRemoved(cell=cell))
    if action.colour is None or action.colour not in COLOURS:
        return Reason.DIAGONAL_NEEDS_MORE
    diagonal = Diagonal(cell, action.slant, action.colour)
    after = _on(draft, replace(board, diagonals=cleared.diagonals | {diagonal}))
    problem = _not_bare(draft, cleared, cell)
    return problem or changed(after, DiagonalAdded(diagonal=diagonal))


def _not_bare(draft: Draft, board: Board, cell: Cell) -> Refusal | None:
    if draft.goal and draft.goal.cell == cell:
        return CellHasTarget(cell=cell)
    return unfit(board, draft.position, cell)


def _on(draft: Draft, board: Board) -> Draft:
    """A printed board that has been altered is no longer that board."""
    if board == draft.board:
        return draft
    return replace(draft, board=replace(board, targets=frozenset(), faces=()))
