"""The tree of a loose route, as the run of parts that `grouping` and `repairs` work on."""

from collections.abc import Iterator

from lark import Token, Tree

from grammar.commands.moves import OPPOSITES, Bearing, Moves
from grammar.places import cell_in, column_in, row_in, tokens_in
from grammar.route.grouping import Part
from grammar.route.repairs import repaired

_KINDS = {"SIGN": "direction", "DISTANCE": "distance"}
_CELL_ROLES = {"to": "stop", "stop_at": "stop", "origin": "start"}


def loose_moves(route: Tree[Token], *, asked: bool) -> tuple[Moves | None, bool]:
    """Gives the moves, or None if all were withdrawn, and whether they are in doubt."""
    return repaired([part for branch in route.children for part in _parts(branch)], asked=asked)


def _parts(branch: Tree[Token] | Token) -> Iterator[Part]:
    if isinstance(branch, Token) and branch.type.startswith("KEYED"):
        for word in branch.split("/"):
            yield Part("direction" if word in OPPOSITES else "initial", word)
        return
    if isinstance(branch, Token):
        kind = _KINDS.get(branch.type, branch.type.lower())
        if kind == "bearing":
            yield Part(kind, Bearing(*branch.split("/")))
            return
        if kind == "home":
            yield from (Part(kind), Part("place", "target"))
            return
        yield Part(kind, int(branch) if kind in ("count", "distance") else str(branch))
        return
    match kind := str(branch.data):
        case "cell":
            yield Part(kind, cell_in(branch))
        case "column":
            yield Part(kind, column_in(branch))
        case "row":
            yield Part(kind, row_in(branch))
        case "label":
            yield Part(kind, int(tokens_in(branch)[0]))
        case "located":
            yield from (Part(kind), *_parts(branch.children[0]))
        case "tally":
            yield Part("link")
        case "near":
            said = {token.type: str(token) for token in tokens_in(branch)}
            relation = said.get("STRIP_OF") or said["NEAR"]
            yield Part("bearing", Bearing(relation, said.get("PIECE", "target")))
        case "copy":
            yield Part("bearing", Bearing("same", str(tokens_in(branch)[0])))
        case "to_letter":
            yield from (Part("hedge"), Part("column", column_in(branch)))
        case _:
            [inner] = _parts(branch.children[0])
            if kind == "stop_at":
                yield Part("rejoin")
            if kind not in _CELL_ROLES:
                yield inner._replace(kind=kind)
            else:
                yield inner._replace(kind=_CELL_ROLES[kind]) if inner.kind == "cell" else inner
