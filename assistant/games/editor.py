"""Dictating a board, one thing at a time."""

from dataclasses import dataclass, replace

from assistant.games.actions import (
    Action,
    Place,
    SetBlocked,
    SetDiagonal,
    SetGoal,
    SetWall,
    Switch,
)
from assistant.games.events import Changed, Refusal, changed, event, refusal
from assistant.games.history import History
from assistant.games.legality import unfit
from assistant.games.setups import Draft
from assistant.rules.board import ANY, COLOURS, Board, Diagonal, wall_at
from assistant.rules.cells import Cell
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.quarters import recognise

Result = Changed[Draft] | Refusal


@dataclass(frozen=True)
class Editor:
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
        return refusal("draft_needs_piece")
    if draft.goal is None:
        return refusal("draft_needs_target")
    if draft.goal.piece not in (ANY, *draft.position):
        return refusal("draft_needs_owner", piece=draft.goal.piece)
    return Puzzle(recognise(draft.board), draft.position, draft.goal, draft.must_turn)


def edit(draft: Draft, action: Action) -> Result:
    match action:
        case Place(piece, cell) if piece in PIECES:
            return _place(draft, piece, cell)
        case Place(piece):
            return refusal("no_such_piece", piece=piece, pieces=PIECES)
        case SetGoal(None):
            return changed(replace(draft, goal=None), event("target_removed"))
        case SetGoal(Cell() as cell, piece) if piece in (*PIECES, ANY):
            goal = Goal(cell, piece)
            problem = unfit(draft.board, Position(), cell)
            return problem or changed(replace(draft, goal=goal), event("target_set", goal=goal))
        case SetWall():
            return _set_wall(draft, action)
        case SetBlocked():
            return _set_blocked(draft, action)
        case SetDiagonal():
            return _set_diagonal(draft, action)
        case Switch("must_turn", value):
            after = replace(draft, must_turn=bool(value))
            return changed(after, event("must_turn_on" if value else "must_turn_off"))
    return refusal("not_in_this_game")


def _place(draft: Draft, piece: str, cell: Cell | None) -> Result:
    others = draft.position.without(piece)
    if cell is None:
        if piece not in draft.position:
            return refusal("nothing_to_remove")
        return changed(replace(draft, position=others), event("piece_removed", piece=piece))
    after = replace(draft, position=others.placing(piece, cell))
    problem = unfit(draft.board, others, cell)
    return problem or changed(after, event("piece_placed", piece=piece, cell=cell))


def _set_wall(draft: Draft, action: SetWall) -> Result:
    board, cell, side = draft.board, action.cell, action.side
    wall = wall_at(cell, side)
    if cell not in board:
        return refusal("cell_off_board", cell=cell, board=board)
    if cell.beside(side) not in board:
        return changed(draft, event("wall_on_edge", cell=cell, side=side))
    if not action.present and wall not in board.walls:
        return refusal("nothing_to_remove")
    walls = board.walls | {wall} if action.present else board.walls - {wall}
    news = event("wall_added" if action.present else "wall_removed", cell=cell, side=side)
    return changed(_on(draft, replace(board, walls=walls)), news)


def _set_blocked(draft: Draft, action: SetBlocked) -> Result:
    board, cell = draft.board, action.cell
    cleared = replace(board, blocked=board.blocked - {cell})
    if action.present:
        after = _on(draft, replace(board, blocked=board.blocked | {cell}))
        return _not_bare(draft, cleared, cell) or changed(after, event("cell_filled", cell=cell))
    if cell not in board.blocked:
        return refusal("nothing_to_remove")
    return changed(_on(draft, cleared), event("cell_opened", cell=cell))


def _set_diagonal(draft: Draft, action: SetDiagonal) -> Result:
    board, cell = draft.board, action.cell
    cleared = replace(board, diagonals=frozenset(d for d in board.diagonals if d.cell != cell))
    if action.slant is None:
        if board.diagonal_on(cell) is None:
            return refusal("nothing_to_remove")
        return changed(_on(draft, cleared), event("diagonal_removed", cell=cell))
    if action.colour is None or action.colour not in COLOURS:
        return refusal("diagonal_needs_more")
    diagonal = Diagonal(cell, action.slant, action.colour)
    after = _on(draft, replace(board, diagonals=cleared.diagonals | {diagonal}))
    problem = _not_bare(draft, cleared, cell)
    return problem or changed(after, event("diagonal_added", diagonal=diagonal))


def _not_bare(draft: Draft, board: Board, cell: Cell) -> Refusal | None:
    if draft.goal and draft.goal.cell == cell:
        return refusal("cell_has_target", cell=cell)
    return unfit(board, draft.position, cell)


def _on(draft: Draft, board: Board) -> Draft:
    """A printed board that has been altered is no longer that board."""
    if board == draft.board:
        return draft
    return replace(draft, board=replace(board, targets=frozenset(), faces=()))
