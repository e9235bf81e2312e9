"""Cells, rows, columns and ranges, from their rules in the grammar."""

from itertools import product

from lark import Token, Tree

from grammar.commands.moves import Coordinates

_BEYOND_ANY_BOARD = 26  # a range stops at this row, which is enough for it to be refused


def tokens_in(tree: Tree[Token]) -> list[Token]:
    return [child for child in tree.children if isinstance(child, Token)]


def cell_in(tree: Tree[Token]) -> Coordinates:
    return column_in(tree), row_in(tree)


def column_in(tree: Tree[Token]) -> int:
    letter = next(each for each in tokens_in(tree) if each.type != "NUMBER")
    return ord(letter[0]) - ord("a")


def row_in(tree: Tree[Token]) -> int:
    number = next(each for each in tokens_in(tree) if each.type != "LETTER")
    return int(number[1:] if number.type == "CELL" else number) - 1


def cells_in(stretch: Tree[Token]) -> list[Coordinates]:
    """Every cell of a range such as "D4 to F4" or "D4 to 6". Two corners give their rectangle."""
    first, *others = (cell_in(each) for each in stretch.children if isinstance(each, Tree))
    last = others[0] if others else (first[0], row_in(stretch))
    columns, rows = (
        range(min(*ends, _BEYOND_ANY_BOARD), min(max(ends), _BEYOND_ANY_BOARD) + 1)
        for ends in zip(first, last, strict=True)
    )
    return [(column, row) for row, column in product(rows, columns)]
