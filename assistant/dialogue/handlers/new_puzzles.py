"""Another puzzle with the board and the pieces of the one in play."""

from dataclasses import replace
from random import Random

from assistant.dialogue.handlers import new_games
from assistant.dialogue.scene import Outcome, Scene, Search, refuse, tell
from assistant.events.openings import PuzzleMade
from assistant.events.refusals import NoSuchPuzzle, Reason
from assistant.games.dice import Dice
from assistant.games.setups import Card, without_house_rules
from assistant.rules.board import ANY
from assistant.rules.puzzle import Goal, Puzzle
from assistant.solver.new_puzzle import NewPuzzle, lengths_for, new_puzzle
from grammar.commands.games import MakePuzzle

_SEEDS = 100_000


def handle(command: MakePuzzle, scene: Scene) -> Outcome:
    if (like := pattern_of(scene)) is None:
        return refuse(scene, Reason.DRAFT_NEEDS_PIECE)
    lengths = lengths_for(command.level, like)
    if command.length is not None:
        lengths = range(command.length, command.length + 1)
    seed, dice = seed_for(scene, command.seed)

    def report(made: NewPuzzle, scene: Scene) -> Outcome:
        if made.puzzle is None:
            return refuse(scene, NoSuchPuzzle(made.exists, made.gave_up))
        if command.seed is None:  # only now, since a search that fails must leave them alone
            scene = replace(scene, dice=dice)
        begun = new_games.start_puzzle(made.puzzle, scene, card=Card(length=made.length)).scene
        length = made.length if command.length else None  # a length nobody gave is a hint
        return tell(begun, PuzzleMade(length, seed, begun.game))

    search = Search(lambda watch: new_puzzle(like, lengths, Random(seed), watch=watch), report)
    return Outcome(scene, "done", search=search)


def pattern_of(scene: Scene) -> Puzzle | None:
    """The board and the pieces that a new puzzle is to be like."""
    layout = without_house_rules(scene.layout)
    if not layout.position:
        return None
    goal = layout.goal if layout.goal and layout.goal.piece in layout.position else None
    goal = goal or Goal(next(iter(layout.position.values())), ANY)
    return Puzzle(layout.board, layout.position, goal, layout.must_turn)


def seed_for(scene: Scene, named: int | None = None) -> tuple[int, Dice]:
    """The seed that was named, or else a random one, and the dice after throwing for it."""
    drawn, dice = scene.dice.throw(lambda source: source.randrange(_SEEDS))
    return drawn if named is None else named, dice
