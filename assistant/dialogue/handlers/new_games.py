"""Beginning another game. The one before is put aside, never lost."""

from dataclasses import replace
from random import Random

from assistant.dialogue.handlers import real_box as box
from assistant.dialogue.handlers import teams
from assistant.dialogue.handlers import timer as timing
from assistant.dialogue.memory import Memory
from assistant.dialogue.names import split_names, unusable, warnings
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, Search, act, refuse, refused, then
from assistant.games import editor
from assistant.games.actions import Action, Begin, Enrol, Reopen, Switch
from assistant.games.activity import game as activity
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest, dealt
from assistant.games.contest.match import BY_THE_BOX
from assistant.games.contest.timer import Timer
from assistant.games.editor import Editor
from assistant.games.events import Refusal, event
from assistant.games.setups import ActivitySetup, Draft, Setup
from assistant.rules.board import LARGEST_SIDE, SMALLEST_SIDE, Board
from assistant.rules.game_id import GameIdFault, parse_game_id
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.rules.quarters import Edition
from assistant.rules.route import begin
from assistant.solver.shortest import shortest
from assistant.solver.solution import Solution
from grammar.commands import Command

HANDLERS = Handlers()
BOX_RULES = (Switch("must_turn", 1), Switch("winning_chips", BY_THE_BOX))
_SOLVABLE_SECONDS = 10


def start(setup: Setup, scene: Scene, *more: Action) -> Outcome:
    outcome = act(replace(scene, memory=Memory(just_began=True)), Begin(setup), *more)
    news = [event("welcome", game=outcome.scene.game)]
    if scene.game.history.past and not isinstance(scene.game, Editor):
        news.append(event("old_game_kept"))
    return replace(outcome, events=tuple(news))


def start_puzzle(puzzle: Puzzle, scene: Scene, *, scored: bool | None = None) -> Outcome:
    """A class keeps its teams, and the host's switches, from one puzzle to the next."""
    games = (scene.game, *reversed(scene.table.earlier))
    game = next((each for each in games if not isinstance(each, Editor)), None)
    if not isinstance(game, Activity):
        return start(ActivitySetup(puzzle, bool(scored)), scene)
    switches = [Switch(name, getattr(game, name)) for name in activity.SWITCHES]
    seats = [Enrol(game.names)] if game.names else []
    return start(ActivitySetup(puzzle, scored or game.scored), scene, *seats, *switches)


def reopen(depth: int, scene: Scene) -> Outcome:
    outcome = act(scene, Reopen(depth))
    if outcome.status != "done":
        return outcome
    return resumed(outcome.scene, None)


def resumed(scene: Scene, timer_used: float | None) -> Outcome:
    """Takes up a game that was put aside or saved. Its timer waits until it is told to run."""
    scene = replace(scene, memory=Memory())
    events = [event("welcome_back", game=scene.game)]
    if scene.phase == "bidding" and scene.match.queue:
        events.append(event("bids", bids=scene.match.queue))
    seconds = scene.match.switches.timer if scene.phase and timing.is_timed(scene.match) else 0
    if seconds and (timer_used is not None or scene.match.queue or scene.match.solo):
        timer = Timer(timer_used or 0.0)
        scene = scene.remembering(timer=timer)
        events.append(event("timer_is_paused", seconds=max(seconds - timer.used, 0)))
    return Outcome(scene, "done", tuple(events))


@HANDLERS.add("change", "previous_game")
def previous_game(command: Command, scene: Scene) -> Outcome:
    earlier = scene.table.earlier[::-1]
    contests = [depth for depth, game in enumerate(earlier, 1) if isinstance(game, Contest)]
    wants_contest = "contest" in command.choices and not isinstance(scene.game, Contest)
    return reopen(contests[0] if contests and wants_contest else 1, scene)


@HANDLERS.add("change", "play_route", "play_as_activity")
def play_activity(command: Command, scene: Scene) -> Outcome:
    puzzle = STOP_ROUTE if command.kind == "play_route" else puzzle_in_play(scene)
    if isinstance(puzzle, Refusal):
        return refused(scene, puzzle)
    return start_puzzle(puzzle, scene, scored=True)


@HANDLERS.add("change", "new_game")
def new_game(command: Command, scene: Scene) -> Outcome:
    if isinstance(scene.game, Contest):
        return play_robots(command, scene)
    return start_puzzle(
        scene.game.puzzle if isinstance(scene.game, Activity) else STOP_ROUTE, scene
    )


@HANDLERS.add("change", "play_robots")
def play_robots(command: Command, scene: Scene) -> Outcome:
    old = scene.game.match if isinstance(scene.game, Contest) else None
    names = scene.game.names if old and "solo" not in command.choices else ()
    if command.texts:
        names = split_names(command.texts[0])
        if problem := unusable(names):
            return refused(scene, problem)
    setup = dealt(_edition(command, scene), names, _dice(command, scene))
    switches: list[Action] = list(BOX_RULES) if "box_rules" in command.choices else []
    if old:
        kept = [Switch(*each) for each in vars(old.switches).items()]
        switches = [*kept, *(each for each in old.allowances if each.player in names), *switches]
    return start(setup, scene, *switches).also(*warnings(names, names, list(setup.robots)))


@HANDLERS.add("change", "name_players", only=(Activity, Editor))
def players_without_a_game(command: Command, scene: Scene) -> Outcome:
    if isinstance(scene.game, Editor):
        return refuse(scene, "not_playing_yet")
    outcome = teams.name_all(command, scene)
    return replace(outcome, doubt=event("seat_these", names=split_names(command.texts[0])))


@HANDLERS.add("change", "deal", only=Contest)
def deal(command: Command, scene: Scene) -> Outcome:
    return box.deal(_edition(command, scene), replace(scene, rng=_dice(command, scene)))


@HANDLERS.add("change", "name_faces", "find_faces", only=(Activity, Editor))
def real_box(command: Command, scene: Scene) -> Outcome:
    begun = replace(play_robots(Command("play_robots"), scene), events=())
    handler = box.name_faces if command.kind == "name_faces" else box.find_faces
    outcome = then(begun, lambda after: handler(command, after))
    return replace(outcome, scene=scene) if outcome.status == "refused" else outcome


@HANDLERS.add("change", "open_id")
def open_id(command: Command, scene: Scene) -> Outcome:
    puzzle = parse_game_id(command.texts[0])
    if isinstance(puzzle, GameIdFault):
        return refuse(scene, "bad_game_id", fault=puzzle)
    outcome = start(ActivitySetup(puzzle, scored=False), scene)
    return outcome.also(event("id_has_diagonals")) if puzzle.board.diagonals else outcome


@HANDLERS.add("change", "new_board")
def new_board(command: Command, scene: Scene) -> Outcome:
    size = [int(side) for side in command.numbers] or [
        STOP_ROUTE.board.columns,
        STOP_ROUTE.board.rows,
    ]
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in size):
        return refuse(scene, "size_range", least=SMALLEST_SIDE, most=LARGEST_SIDE)
    return start(Draft(Board(size[0], size[1])), scene)


@HANDLERS.add("change", "edit_board", only=(Activity, Contest))
def edit_board(command: Command, scene: Scene) -> Outcome:
    return start(replace(scene.layout, position=scene.route.puzzle.position), scene)


@HANDLERS.add("change", "start_playing")
def start_playing(command: Command, scene: Scene) -> Outcome:
    if not isinstance(scene.game, Editor):
        return Outcome(scene, "done", (event("welcome_back", game=scene.game),))
    puzzle = editor.finished(scene.game.draft)
    if isinstance(puzzle, Refusal):
        return refused(scene, puzzle)
    search = Search(
        lambda watch: shortest(begin(puzzle), seconds=_SOLVABLE_SECONDS, watch=watch), _warn
    )
    return replace(start_puzzle(puzzle, scene), search=search)


def puzzle_in_play(scene: Scene) -> Puzzle | Refusal:
    """From its start. Between chips it is the last round's."""
    if isinstance(scene.game, Editor):
        return editor.finished(scene.game.draft)
    if isinstance(scene.game, Activity):
        return scene.game.puzzle
    played = scene.match.round or scene.match.last
    return played.route.puzzle if played else Refusal("no_chip_yet", {})


def _warn(solution: Solution, scene: Scene) -> Outcome:
    """Only that it cannot be solved is volunteered, never how it can."""
    names = {"impossible": "board_is_impossible", "gave_up": "board_is_unproved"}
    found = [event(names[solution.status])] if solution.status in names else []
    return Outcome(scene, "done", tuple(found))


def _edition(command: Command, scene: Scene) -> Edition:
    named = [Edition(choice) for choice in command.choices if choice in list(Edition)]
    usual = scene.game.match.edition if isinstance(scene.game, Contest) else Edition.FIRST
    return named[-1] if named else usual


def _dice(command: Command, scene: Scene) -> Random:
    """A seed is set into the conversation's own dice, so that the chips repeat as well."""
    if command.seed is not None:
        scene.rng.seed(command.seed)
    return scene.rng
