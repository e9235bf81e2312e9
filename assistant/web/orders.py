"""What the page's forms ask for, as Commands. A name never passes through the grammar."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assistant.dialogue.dispatch import run_sentence
from assistant.dialogue.handlers import new_games
from assistant.dialogue.scene import Outcome, Scene, refuse, tell, then
from assistant.events.refusals import NoSuchSave
from assistant.events.teams import PlayersSeated, TeamsSeated
from assistant.games.setups import ActivitySetup
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session import files
from assistant.session.errands import filed
from assistant.storage import library
from assistant.storage.keeper import Keeper
from assistant.web.messages import StartGame
from grammar.commands import Command
from grammar.commands.games import GameRequest, MakePuzzle, NewBoard, PlayRobots
from grammar.commands.teams import ChangeName, Join, Leave, NameTeams

Order = Callable[[Scene], Outcome]


def start(form: StartGame) -> Order:
    match form.game:
        case "lesson":
            teams = [NameTeams(form.names)] if form.names else []
            return _in_turn(GameRequest.PLAY_ROUTE, *teams)
        case "robots":
            solo = not form.names
            return _in_turn(
                PlayRobots(form.names or None, form.edition, None, solo, form.box_rules)
            )
        case "practice":
            is_small = form.size == STOP_ROUTE.board.columns
            unscored = partial(new_games.start, ActivitySetup(STOP_ROUTE, scored=False))
            board: Order = unscored if is_small else _in_turn(PlayRobots(solo=True))
            puzzle = _in_turn(MakePuzzle(form.level))
            return lambda scene: then(replace(board(scene), events=()), puzzle)
        case "editor":
            return _in_turn(NewBoard((form.size, form.size)))


def enrol(name: str) -> Order:
    return _without_roll_call(_in_turn(Join((name,), as_team=True)))


def drop(name: str) -> Order:
    return _without_roll_call(_in_turn(Leave(name)))


def rename(old: str, new: str) -> Order:
    return _in_turn(ChangeName(old, new))


def open_save(file_name: str, keeper: Keeper | None) -> Order:
    """Only a file that is listed in the saves' folder can be reached."""

    def order(scene: Scene) -> Outcome:
        listed = library.newest_first(keeper.folder) if keeper else []
        path = next((each for each in listed if each.name == file_name), None)
        if path is None or keeper is None:
            return refuse(scene, NoSuchSave(file_name))
        return filed(*files.open_save(path, keeper), scene)

    return order


def save(keeper: Keeper) -> Order:
    return lambda scene: tell(scene, *keeper.flush())


def _in_turn(*commands: Command) -> Order:
    """All or nothing. A form has been read over before it is sent, so nothing asks for a yes."""

    def order(scene: Scene) -> Outcome:
        outcome = tell(scene)
        for command in commands:
            step = then(replace(outcome, events=()), partial(run_sentence, (command,)))
            if step.status != "done":
                return replace(step, scene=scene)
            outcome = replace(step, events=(*outcome.events, *step.events))
        return outcome

    return order


def _without_roll_call(order: Order) -> Order:
    """Thirty arrivals must not each read out all the names."""

    def quietly(scene: Scene) -> Outcome:
        outcome = order(scene)
        kept = (e for e in outcome.events if not isinstance(e, TeamsSeated | PlayersSeated))
        return replace(outcome, events=tuple(kept))

    return quietly
