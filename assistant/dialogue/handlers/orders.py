"""Puzzles to order: harder ones, several at once, or on a board that is made for them."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from assistant.dialogue.handlers import lesson, new_games, new_puzzles
from assistant.dialogue.scene import Outcome, Scene, Search, act, ask, refuse, tell
from assistant.dialogue.seating import offering
from assistant.events import Event
from assistant.events.lesson import OrderMade, OrderOutOfRange, OrderUnmet
from assistant.games.actions import AddPuzzle
from assistant.games.activity.game import Activity
from assistant.games.lesson import listed_puzzles
from assistant.games.setups import ActivitySetup, Card
from assistant.rules.board import COLOURS, Board
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.rules.quarters import SIDE, Edition, deal_board, deal_robots
from assistant.rules.route import begin
from assistant.solver.budget import DEFAULT_MEGABYTES, start_budget
from assistant.solver.census import is_countable
from assistant.solver.new_puzzle import NewPuzzle, lengths_for, new_puzzle
from assistant.solver.shortest import shortest
from assistant.solver.solution import Watch
from assistant.solver.to_order import CREW, Recipe, most_walls, to_order
from grammar.commands.games import MakePuzzle

_MOST_PUZZLES = 12
_LONGEST = 99
_SECONDS = 15  # for each puzzle
_TRIES_TO_DIFFER = 5


class Batch(NamedTuple):
    made: list[NewPuzzle]  # all that were asked for, or else none
    seed: int
    longest: int = 0  # with none, the most that was found


def handle(command: MakePuzzle, scene: Scene) -> Outcome:
    def report(batch: Batch, scene: Scene) -> Outcome:
        first, *later = batch.made
        assert first.puzzle
        begun = new_games.start_puzzle(first.puzzle, scene, card=Card(length=first.length)).scene
        after = listing(later, begun)
        number = lesson.number_in_play(listed_puzzles(after.table))
        lengths = tuple(each.length for each in batch.made)
        return tell(after, OrderMade(lengths, number, batch.seed, after.activity))

    return ordering(command, scene, report)


def ordering(
    command: MakePuzzle, scene: Scene, report: Callable[[Batch, Scene], Outcome]
) -> Outcome:
    """`report` is given only a batch that was made. The rest is explained here."""
    like = new_puzzles.pattern_of(scene) or STOP_ROUTE
    if problem := _impossibility(command, like):
        return refuse(scene, problem)
    seed, dice = new_puzzles.seed_for(scene, command.seed)
    present = new_games.puzzle_in_play(scene)
    known = scene.card.length

    def run(watch: Watch) -> Batch:
        floor = known
        if command.harder and not known and isinstance(present, Puzzle):
            found = shortest(begin(present), seconds=_SECONDS, watch=watch)
            floor = len(found.moves) or found.at_least
        return _batch(command, like, floor, seed, watch)

    def conclude(batch: Batch, scene: Scene) -> Outcome:
        if batch.made:
            return report(batch, replace(scene, dice=dice) if command.seed is None else scene)
        if not batch.longest or command.count > 1 or command.harder:
            return refuse(scene, OrderUnmet(batch.longest, is_offered=False))
        nearest = replace(command, length=batch.longest, seed=seed)
        return ask(offering(nearest, scene), OrderUnmet(batch.longest, is_offered=True))

    return Outcome(scene, "done", search=Search(run, conclude))


def listing(puzzles: list[NewPuzzle], scene: Scene) -> Scene:
    """Adds them to the lesson, and leaves the game in play as it is."""
    is_scored = isinstance(scene.game, Activity) and scene.game.scored
    setups = [
        ActivitySetup(each.puzzle, is_scored, Card(scene.today, length=each.length))
        for each in puzzles
        if each.puzzle
    ]
    return act(scene, *map(AddPuzzle, setups)).scene if setups else scene


def _impossibility(command: MakePuzzle, like: Puzzle) -> Event | None:
    columns, rows = command.size or (like.board.columns, like.board.rows)
    if problem := new_games.bad_size(columns, rows):
        return problem
    if not 1 <= command.count <= _MOST_PUZZLES:
        return OrderOutOfRange("puzzles", 1, _MOST_PUZZLES)
    if command.length is not None and not 1 <= command.length <= _LONGEST:
        return OrderOutOfRange("moves", 1, _LONGEST)
    most = min(len(CREW), columns * rows - 1)
    if command.pieces is not None and not 1 <= command.pieces <= most:
        return OrderOutOfRange("pieces", 1, most)
    if isinstance(command.walls, int) and command.walls > most_walls(columns, rows):
        return OrderOutOfRange("walls", 0, most_walls(columns, rows))
    return None


def _batch(command: MakePuzzle, like: Puzzle, floor: int, seed: int, watch: Watch) -> Batch:
    rng, made = Random(seed), list[NewPuzzle]()
    like = _printed_if_fitting(command, like, rng)
    sized = replace(like, board=Board(*command.size)) if command.size else like
    lengths = lengths_for("hard" if command.harder else command.level, sized)
    for _ in range(command.count):
        if command.length is not None and not (command.harder and command.length <= floor):
            lengths = range(command.length, command.length + 1)
        elif command.harder and floor:
            lengths = range(floor + 1, floor + 2)
        for _ in range(_TRIES_TO_DIFFER):
            new = _one(command, like, lengths, rng, watch)
            if new not in made:
                break
        if new.puzzle is None:
            return Batch([], seed, new.exists[-1] if new.exists else 0)
        made.append(new)
        floor, like = new.length, new.puzzle if command.harder else like
    return Batch(sorted(made, key=lambda each: each.length), seed)


def _printed_if_fitting(command: MakePuzzle, like: Puzzle, rng: Random) -> Puzzle:
    """Sixteen by sixteen means the boxed game's board, unless the walls are to be otherwise."""
    is_boxed = command.size == (SIDE, SIDE) or (like.board.faces and not command.size)
    robots = (*COLOURS, "silver")[: command.pieces or max(len(like.position), len(COLOURS))]
    if not is_boxed or isinstance(command.walls, int) or (command.pieces or 0) > len(robots):
        return STOP_ROUTE if like.board.faces else like
    if like.board.faces and command.pieces is None:
        return like
    board = like.board if like.board.faces else deal_board(Edition.FIRST, rng)
    return replace(like, board=board, position=deal_robots(board, robots, rng))


def _one(command: MakePuzzle, like: Puzzle, lengths: range, rng: Random, watch: Watch) -> NewPuzzle:
    """On the same board if that is wanted and will do, and otherwise on one that is made."""
    board, is_printed = like.board, bool(like.board.faces)
    keeps_board = command.size is None and command.walls is None
    is_surveyed = not is_countable(like) and (command.harder or command.pieces is not None)
    if is_printed or (keeps_board and command.pieces is None and not is_surveyed):
        made = new_puzzle(like, lengths, rng, seconds=_SECONDS, watch=watch)
        if made.puzzle or watch.stopped or (is_printed and not command.harder):
            return made
    usual = len(like.position) if len(like.position) <= 3 else 2
    recipe = Recipe(
        lengths,
        command.size or (board.columns, board.rows),
        may_grow=command.size is None,
        walls=command.walls if isinstance(command.walls, int) else None,
        pieces=command.pieces or max(usual, 2),
        must_turn=like.must_turn,
        first_board=board if keeps_board and not is_printed else None,
    )
    return to_order(recipe, rng, start_budget(_SECONDS, DEFAULT_MEGABYTES, watch))
