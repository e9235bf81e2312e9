"""The tree of a plain route, whose rules have already told its steps apart."""

from lark import Token, Tree

from grammar.commands.moves import Manner, Moves, Step
from grammar.places import cell_in, tokens_in


def plain_moves(route: Tree[Token], *, asked: bool) -> tuple[Moves, bool]:
    """Gives the moves, and whether they are in doubt, as "runner down, right?" is."""
    trees = [child for child in route.children if isinstance(child, Tree)]
    manner: Manner = "move"
    if any(token.type == "TRYING" for token in tokens_in(route)):
        manner = "try"
    elif trees[0].data == "placing":
        manner = "put"
    steps = [_steps(tree) for tree in trees]
    tag_question = asked and len(steps[-1]) > 1 and steps[-1][-1].direction == "right"
    return Moves(tuple(step for some in steps for step in some), manner), tag_question


def _steps(tree: Tree[Token]) -> list[Step]:
    """Each direction after the first is a step of its own: "blocker up left down"."""
    tokens = tokens_in(tree)
    said = {token.type: str(token) for token in reversed(tokens)}
    cells = {
        str(child.data): cell_in(next(child.find_data("cell")))
        for child in tree.children
        if isinstance(child, Tree)
    }
    first = Step(
        said.get("PIECE"),
        said.get("DIRECTION"),
        cells.get("origin_cell"),
        cells.get("stop"),
        distance=int(said["COUNT"]) if "COUNT" in said else None,
    )
    turns = [Step(direction=str(token)) for token in tokens if token.type == "DIRECTION"]
    return [first, *turns[1:]]
