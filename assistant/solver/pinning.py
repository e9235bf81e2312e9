"""The house rule of a piece that never moves, which no search needs to know of."""

from dataclasses import replace

from assistant.rules.route import Route


def with_pinned_as_block(route: Route) -> Route:
    """Such a piece stops the others just as a blocked cell does, so the same moves win."""
    board = route.puzzle.board
    if board.pinned is None or board.pinned not in route.position:
        return route
    position = route.position.without(board.pinned)
    board = replace(board, blocked=board.blocked | {route.position[board.pinned]}, pinned=None)
    puzzle = replace(route.puzzle, board=board, position=position)
    return replace(route, puzzle=puzzle, position=position)
