"""Lark's tree into Commands. No Lark type goes further than this."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lark import Token, Tree

from grammar.commands import Cell, Command
from grammar.route.grouping import Part
from grammar.route.repairs import route_in

Branch = Tree[Token] | Token

_SLOTS = {
    **dict.fromkeys(("PIECE", "PRONOUN", "OWNER", "GOAL"), "pieces"),
    **dict.fromkeys(("NUMBER", "AMOUNT", "LENGTH", "ORDINAL", "DECIMAL"), "numbers"),
    **dict.fromkeys(("TEXT", "HEAD", "STRANGER", "GAME_ID"), "texts"),
    "NAME": "names",
    "SIDE": "sides",
}
_PART_KINDS = {"SIGN": "direction", "DISTANCE": "distance"}


def commands_in(tree: Tree[Token], *, asked: bool) -> tuple[Command, ...]:
    """`asked` says that the line ended in a question mark, which only ever adds doubt."""
    return tuple(_command(child, asked) for child in tree.children if isinstance(child, Tree))


def _command(sentence: Tree[Token], asked: bool) -> Command:
    command = Command(str(sentence.data))
    for child in sentence.children:
        if isinstance(child, Tree) and child.data == "route":
            parts = [part for branch in child.children for part in _parts(branch)]
            command = route_in(command, parts, asked=asked)
        elif isinstance(child, Tree) and child.data == "seed":
            command = replace(command, seed=int(_tokens(child)[0]))
        else:
            for slot, value in _values(child):
                command = replace(command, **{slot: (*getattr(command, slot), value)})  # type: ignore[arg-type]
    if command.kind == "request":
        kind, *choices = command.choices
        doubtful = "doubtful" in choices
        return Command(kind, choices=() if doubtful else tuple(choices), doubtful=doubtful)
    return command


def _values(branch: Branch) -> Iterator[tuple[str, Any]]:
    if isinstance(branch, Token):
        slot = _SLOTS.get(branch.type, "choices")
        if slot == "choices":
            yield from ((slot, choice) for choice in branch.split("/") if choice)
        else:
            yield slot, float(branch) if slot == "numbers" else str(branch)
    elif branch.data in ("cell", "column", "row"):
        yield f"{branch.data}s", _place(branch)
    elif branch.data == "seconds":
        amounts = [float(token) for token in _tokens(branch)]
        units = amounts[1::2] or [1.0]
        yield "numbers", sum(each * unit for each, unit in zip(amounts[::2], units, strict=True))
    elif branch.data == "face":
        yield "choices", "".join(_tokens(branch)).upper()
    else:
        for child in branch.children:
            yield from _values(child)


def _tokens(tree: Tree[Token]) -> list[Token]:
    return [child for child in tree.children if isinstance(child, Token)]


def _place(tree: Tree[Token]) -> Cell | int:
    said = {token.type: str(token) for token in _tokens(tree)}
    if "CELL" in said:
        said = {"LETTER": said["CELL"][0], "NUMBER": said["CELL"][1:]}
    if tree.data == "row":
        return int(said.get("NUMBER") or said["ORDINAL"]) - 1
    column = ord(said["LETTER"]) - ord("a")
    return (column, int(said["NUMBER"]) - 1) if tree.data == "cell" else column


def _parts(branch: Branch) -> Iterator[Part]:
    if isinstance(branch, Token):
        kind = _PART_KINDS.get(branch.type, branch.type.lower())
        yield Part(kind, int(branch) if kind in ("count", "distance") else str(branch))
    elif branch.data in ("cell", "column", "row"):
        yield Part(str(branch.data), _place(branch))
    elif branch.data == "label":
        yield Part("label", int(_tokens(branch)[0]))
    elif branch.data == "to_letter":
        yield from (Part("hedge"), Part("column", ord(_tokens(branch)[0]) - ord("a")))
    else:
        [inner] = _parts(branch.children[0])
        if branch.data == "stop_at":
            yield Part("rejoin")
        kinds = {"to": "stop", "stop_at": "stop", "origin": "start"}
        if branch.data in kinds:
            yield inner._replace(kind=kinds[branch.data]) if inner.kind == "cell" else inner
        else:
            yield inner._replace(kind=str(branch.data))
