"""Commands that begin a game, build its board, or ask the solver about it."""

from enum import Enum, auto
from typing import Literal

from grammar.commands.moves import Coordinates
from grammar.frozen import Frozen

Difficulty = Literal["easy", "medium", "hard"]


class PlayRobots(Frozen):
    players: tuple[str, ...] | None = None  # None keeps those who are playing
    edition: str | None = None
    seed: int | None = None
    solo: bool = False
    box_rules: bool = False


class OpenId(Frozen):
    code: str


class NewBoard(Frozen):
    size: tuple[int, int] | None = None


class PreviousGame(Frozen):
    contest: bool = False  # the last game of Ricochet Robots, past any practice since


class GameRequest(Enum):
    NEW_GAME = auto()
    PLAY_ROUTE = auto()
    PLAY_AS_ACTIVITY = auto()
    EDIT_BOARD = auto()
    START_PLAYING = auto()


GameCommand = PlayRobots | OpenId | NewBoard | PreviousGame | GameRequest


class NameFaces(Frozen):
    faces: tuple[str, ...]


class Deal(Frozen):
    edition: str | None = None
    seed: int | None = None


class BoxRequest(Enum):
    FIND_FACES = auto()
    DEAL_ROBOTS = auto()


BoxCommand = NameFaces | Deal | BoxRequest


class IsOn(Frozen):
    """As in "red is on E2", which places a piece, answers a question, or is a mere remark."""

    piece: str
    cell: Coordinates


class EditTarget(Frozen):
    cell: Coordinates | None
    piece: str | None = None
    remove: bool = False


class EditWalls(Frozen):
    cells: tuple[Coordinates, ...]
    sides: tuple[str, ...]  # none for the wall between two cells
    remove: bool = False


class EditBlocks(Frozen):
    cells: tuple[Coordinates, ...]
    remove: bool = False


class EditDiagonals(Frozen):
    cells: tuple[Coordinates, ...]
    slant: Literal["/", "\\"] | None = None  # None unless just one was said
    colour: str | None = None
    remove: bool = False


class RemovePiece(Frozen):
    piece: str


class ClearCells(Frozen):
    cells: tuple[Coordinates, ...]


EditorCommand = (
    IsOn | EditTarget | EditWalls | EditBlocks | EditDiagonals | RemovePiece | ClearCells
)


class MakePuzzle(Frozen):
    level: Difficulty = "medium"
    length: int | None = None
    seed: int | None = None
    count: int = 1
    harder: bool = False  # than the puzzle in play
    size: tuple[int, int] | None = None
    walls: int | Literal["some"] | None = None
    pieces: int | None = None

    @property
    def is_to_order(self) -> bool:
        """Whether it asks for anything besides a level, a length and a seed."""
        return self != MakePuzzle(self.level, self.length, self.seed)


class HintRequest(Enum):
    HINT = auto()
    SOLVABLE = auto()
    FEWEST = auto()
    WAS_SHORTEST = auto()
    SOLUTION = auto()
    HOST_KEY = auto()


HintCommand = MakePuzzle | HintRequest
