"""The parts of one sentence, gathered from Lark's tree by what they are."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_args

from lark import Token, Tree

from grammar.commands.moves import Coordinates, Moves, Steps
from grammar.commands.queries import Chip, ColumnLetter, RowNumber
from grammar.places import cell_in, cells_in, column_in, row_in, tokens_in
from grammar.route.loose import loose_moves
from grammar.route.plain import plain_moves

T = TypeVar("T")


@dataclass
class Slots:
    kind: str
    moves: Moves | None = None  # None if there is no route, or all of it was withdrawn
    doubtful: bool = False
    pieces: list[str] = field(default_factory=list)
    sides: list[str] = field(default_factory=list)
    cells: list[Coordinates] = field(default_factory=list)
    strips: list[RowNumber | ColumnLetter] = field(default_factory=list)
    chips: list[Chip] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # of known teams or players
    texts: list[str] = field(default_factory=list)  # exactly as typed
    choices: list[str] = field(default_factory=list)  # from fixed sets, such as "easy" or "off"
    seed: int | None = None
    wishes: dict[str, list[int]] = field(default_factory=dict)  # a new puzzle's numbers, by rule

    @property
    def steps(self) -> Steps:
        return self.moves.steps if self.moves else ()

    @property
    def number(self) -> int:
        return int(self.numbers[0])

    @property
    def count(self) -> int | None:
        return self.number if self.numbers else None

    def has(self, choice: str) -> bool:
        return choice in self.choices

    def among(self, literal: object) -> Any:
        """The first choice that is one of a Literal's values, or None."""
        return first(choice for choice in self.choices if choice in get_args(literal))


def first(items: Iterable[T]) -> T | None:
    return next(iter(items), None)


def slots_in(sentence: Tree[Token], *, asked: bool) -> Slots:
    """`asked` says that the line ended in a question mark, which only ever adds doubt."""
    slots = Slots(str(sentence.data))
    for branch in sentence.children:
        _gather(slots, branch, asked)
    if slots.kind == "request":
        slots.kind = slots.choices.pop(0)
    slots.doubtful |= slots.has("doubtful")
    if len(slots.cells) > 2:  # ranges may overlap, but "between A1 and A1" must stay a pair
        slots.cells = list(dict.fromkeys(slots.cells))
    return slots


def _gather(slots: Slots, branch: Tree[Token] | Token, asked: bool) -> None:
    if isinstance(branch, Token):
        return _gather_token(slots, branch)
    match branch.data:
        case "plain_route":
            slots.moves, slots.doubtful = plain_moves(branch, asked=asked)
        case "loose_route":
            slots.moves, slots.doubtful = loose_moves(branch, asked=asked)
        case "cell":
            slots.cells.append(cell_in(branch))
        case "stretch":
            slots.cells += cells_in(branch)
        case "exception":
            spared = slots_in(branch, asked=asked).cells
            slots.cells = [cell for cell in slots.cells if cell not in spared]
        case "denied_name":
            pass
        case "row":
            slots.strips.append(RowNumber(row_in(branch)))
        case "column":
            slots.strips.append(ColumnLetter(column_in(branch)))
        case "chip":
            slots.chips.append(Chip(*"/".join(tokens_in(branch)).split("/")))
        case "seed":
            slots.seed = int(tokens_in(branch)[0])
        case "how_many" | "sized" | "wall_count":
            slots.wishes[str(branch.data)] = [int(each) for each in tokens_in(branch)]
        case "crew":
            number, besides = map(int, tokens_in(branch))
            slots.wishes["crew"] = [number + besides]
        case "seconds":
            amounts = [float(token) for token in tokens_in(branch)]
            if tokens_in(branch)[-1].type == "HALF_UNIT":
                amounts[0] += 0.5
            if tokens_in(branch)[0].type in ("DURATION", "HOURS"):
                amounts.insert(0, 1.0)
            pairs = zip(amounts[::2], amounts[1::2], strict=True)
            slots.numbers.append(sum(each * unit for each, unit in pairs))
        case "face":
            slots.choices.append("".join(tokens_in(branch)).upper())
        case _:
            for child in branch.children:
                _gather(slots, child, asked)
    return None


def _gather_token(slots: Slots, token: Token) -> None:
    match token.type:
        case "PIECE" | "PRONOUN" | "OWNER" | "GOAL":
            slots.pieces.append(str(token))
        case "NUMBER" | "AMOUNT" | "LENGTH" | "ORDINAL" | "LAST" | "DECIMAL" | "FEW":
            slots.numbers.append(float(token))
        case "TEXT" | "HEAD" | "STRANGER" | "GAME_ID":
            slots.texts.append(str(token))
        case "NAME":
            slots.names.append(str(token))
        case "SIDE":
            slots.sides.append(str(token))
        case _:
            slots.choices += filter(None, token.split("/"))
