"""Beginning another game. The one before is put aside, never lost."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from assistant.dialogue.memory import Memory
from assistant.dialogue.name_checks import unusable, warnings
from assistant.dialogue.scene import Outcome, Scene, Search, act, refuse, tell
from assistant.dialogue.tracking import asking_on
from assistant.events.contest import BidsAre
from assistant.events.openings import OpeningNews, Welcome, WelcomeBack
from assistant.events.refusals import BadGameId, Reason, Refusal, SizeRange
from assistant.games import editor
from assistant.games.actions import Action, Begin, Correct, Enrol, LoseTrack, Place, Reopen, Switch
from assistant.games.activity.game import SWITCHES, Activity
from assistant.games.contest import timer
from assistant.games.contest.game import Contest, dealt
from assistant.games.contest.match import BY_THE_BOX, Match
from assistant.games.editor import Editor
from assistant.games.setups import (
    ActivitySetup,
    Card,
    ContestSetup,
    Draft,
    Setup,
    about_diagonals,
    dated,
    without_house_rules,
)
from assistant.rules.board import LARGEST_SIDE, SMALLEST_SIDE, Board
from assistant.rules.game_id import GameIdFault, parse_game_id
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.rules.quarters import Edition
from assistant.rules.route import begin
from assistant.solver.shortest import shortest
from assistant.solver.solution import Solution
from grammar.commands.games import (
    GameCommand,
    GameRequest,
    NewBoard,
    OpenId,
    PlayRobots,
    PreviousGame,
)

BOX_RULES = (Switch("must_turn", 1), Switch("winning_chips", BY_THE_BOX))
_SOLVABLE_SECONDS = 10
_NO_CARD = Card()


def handle(command: GameCommand, scene: Scene) -> Outcome:
    game = scene.game
    match command:
        case PlayRobots():
            return play_robots(command, scene)
        case OpenId(code):
            return _open_id(code, scene)
        case NewBoard(size):
            columns, rows = size or (STOP_ROUTE.board.columns, STOP_ROUTE.board.rows)
            if problem := bad_size(columns, rows):
                return refuse(scene, problem)
            return start(Draft(Board(columns, rows)), scene)
        case PreviousGame(contest):
            earlier = enumerate(reversed(scene.table.earlier), start=1)
            contests = [depth for depth, each in earlier if isinstance(each, Contest)]
            return reopen(contests[0] if contests and contest and not scene.phase else 1, scene)
        case GameRequest.NEW_GAME:
            if isinstance(game, Contest):
                return play_robots(PlayRobots(), scene, same_board=bool(game.match.switches.mirror))
            if isinstance(game, Activity):
                return start_puzzle(game.puzzle, scene, card=game.card)
            return start_puzzle(STOP_ROUTE, scene)
        case GameRequest.PLAY_ROUTE:
            return start_puzzle(STOP_ROUTE, scene, scored=True)
        case GameRequest.PLAY_AS_ACTIVITY:
            puzzle = puzzle_in_play(scene)
            if not isinstance(puzzle, Puzzle):
                return refuse(scene, puzzle)
            board, goal = replace(puzzle.board, pinned=None), puzzle.goal._replace(also=None)
            return start_puzzle(replace(puzzle, board=board, goal=goal), scene, scored=True)
        case GameRequest.EDIT_BOARD:
            layout = without_house_rules(scene.layout)
            return start(replace(layout, position=scene.route.puzzle.position), scene)
        case GameRequest.START_PLAYING:
            return _start_playing(scene)
    assert_never(command)


def start(setup: Setup, scene: Scene, *more: Action) -> Outcome:
    begun = act(
        scene.afresh(Memory(just_began=True)), Begin(dated(setup, scene.today)), *more
    ).scene
    was_played = scene.game.history.past and not isinstance(scene.game, Editor)
    return tell(begun, Welcome(begun.game), *[OpeningNews.OLD_GAME_KEPT] * bool(was_played))


def start_puzzle(
    puzzle: Puzzle, scene: Scene, *, scored: bool | None = None, card: Card = _NO_CARD
) -> Outcome:
    """A class keeps its teams, and the host's switches, from one puzzle to the next."""
    games = (scene.game, *reversed(scene.table.earlier))
    game = next((each for each in games if not isinstance(each, Editor)), None)
    if not isinstance(game, Activity):
        return start(ActivitySetup(puzzle, bool(scored), card), scene)
    teams = [Enrol(game.names)] if game.names else []
    is_scored = scored or (game.scored and not card.origin)
    return start(ActivitySetup(puzzle, is_scored, card), scene, *teams, *switches_of(game))


def switches_of(game: Activity) -> list[Switch]:
    return [Switch(name, getattr(game, name)) for name in SWITCHES]


def bad_size(columns: int, rows: int) -> SizeRange | None:
    fits = all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (columns, rows))
    return None if fits else SizeRange(SMALLEST_SIDE, LARGEST_SIDE)


def reopen(depth: int, scene: Scene) -> Outcome:
    outcome = act(scene, Reopen(depth))
    return resumed(outcome.scene, None) if outcome.status == "done" else outcome


def resumed(scene: Scene, timer_used: float | None) -> Outcome:
    """Takes up a game that was put aside or saved."""
    outcome = tell(scene.afresh(Memory()), WelcomeBack(scene.game))
    if not isinstance(scene.game, Contest):
        return outcome
    if scene.phase == "bidding" and scene.match.queue:
        outcome = outcome.also(BidsAre(tuple(scene.match.queue)))
    timed = timer.taken_up(scene.match, timer_used)
    return outcome.remembering(timing=timed.state).also(*timed.events)


def play_robots(command: PlayRobots, scene: Scene, *, same_board: bool = False) -> Outcome:
    old = scene.game.match if isinstance(scene.game, Contest) else None
    names = scene.game.names if old and not command.solo else ()
    if command.players is not None:
        names = command.players
        if problem := unusable(names):
            return refuse(scene, problem)
    edition = Edition(command.edition or (old.edition if old else Edition.FIRST))
    setup, dice = scene.dice.throw(partial(dealt, edition, names), command.seed)
    if old and same_board:
        setup = ContestSetup(old.board, old.robots, names, edition)
    switches: list[Action] = list(BOX_RULES) if command.box_rules else []
    if old:
        # A fresh deal is not the board on the table, so it is not mirrored.
        rules = {**vars(old.switches), "mirror": scene.match.switches.mirror * bool(same_board)}
        kept = [Switch(*each) for each in rules.items() if each[1] or each[0] == "timer"]
        switches = [*kept, *(each for each in old.allowances if each.player in names), *switches]
    unknown = _still_lost(old) if old and same_board else []
    begun = start(setup, replace(scene, dice=dice), *switches, *unknown)
    return asking_on(begun.also(*warnings(names, names, list(setup.robots))))


def _still_lost(old: Match) -> list[Action]:
    """A robot whose place was only a guess must not pass for known in the next game."""
    lost = old.tracking.lost
    known = tuple(Place(*each) for each in old.robots.items() if each[0] not in lost)
    return [LoseTrack(), *([Correct(known)] if known else [])] if lost else []


def puzzle_in_play(scene: Scene) -> Puzzle | Refusal:
    """From its start. Between chips it is the last round's."""
    if isinstance(scene.game, Editor):
        return editor.finished(scene.game.draft)
    if isinstance(scene.game, Activity):
        return scene.game.puzzle
    played = scene.match.round or scene.match.last
    return played.route.puzzle if played else Reason.NO_CHIP_YET


def _open_id(code: str, scene: Scene) -> Outcome:
    puzzle = parse_game_id(code)
    if isinstance(puzzle, GameIdFault):
        return refuse(scene, BadGameId(puzzle))
    free_play = ActivitySetup(puzzle, scored=False)
    outcome = start_puzzle(puzzle, scene) if scene.team else start(free_play, scene)
    return replace(outcome, events=(*about_diagonals(puzzle), *outcome.events))


def _start_playing(scene: Scene) -> Outcome:
    if not isinstance(scene.game, Editor):
        return tell(scene, WelcomeBack(scene.game))
    puzzle = editor.finished(scene.game.draft)
    if not isinstance(puzzle, Puzzle):
        return refuse(scene, puzzle)
    route = begin(puzzle)
    search = Search(lambda watch: shortest(route, seconds=_SOLVABLE_SECONDS, watch=watch), _warn)
    return replace(start_puzzle(puzzle, scene), search=search)


def _warn(solution: Solution, scene: Scene) -> Outcome:
    """Only that it cannot be solved is volunteered, never how it can."""
    if solution.status == "solved":
        return tell(scene)
    is_proved = solution.status == "impossible"
    return tell(
        scene, OpeningNews.BOARD_IS_IMPOSSIBLE if is_proved else OpeningNews.BOARD_IS_UNPROVED
    )
