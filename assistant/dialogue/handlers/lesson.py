"""A lesson of several puzzles: moving between them, and acting on all its teams at once."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import chips, new_games
from assistant.dialogue.memory import Memory
from assistant.dialogue.name_checks import unusable
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, turned_to
from assistant.dialogue.seating import team_lead
from assistant.events.lesson import (
    AllBoards,
    LessonNews,
    LessonNote,
    NoSuchNumber,
    PuzzleNamed,
    PuzzleOpened,
    PuzzlesAre,
    ShallSwap,
    TotalsAre,
    WorkHanded,
    WorkSwapped,
)
from assistant.events.openings import WelcomeBack
from assistant.events.refusals import Reason
from assistant.events.teams import Results
from assistant.games.actions import (
    Action,
    Enrol,
    Entitle,
    HandWork,
    OpenPuzzle,
    Rename,
    StartOver,
    SwapWork,
)
from assistant.games.activity.game import Activity
from assistant.games.lesson import Listed, is_begun, listed_puzzles, present_names
from assistant.games.records import lesson_records, totals
from grammar.commands.lesson import (
    GoToPuzzle,
    HandTo,
    LessonCommand,
    LessonRequest,
    NamePuzzle,
    ResultsOf,
    SwapTeams,
)
from grammar.commands.moves import LAST
from grammar.lattice.splitting import plain_words
from grammar.words.vocabulary import has_meaning


def handle(command: LessonCommand, scene: Scene) -> Outcome:
    puzzles = listed_puzzles(scene.table)
    match command:
        case GoToPuzzle(number) | ResultsOf(number):
            if (entry := _meant(number, puzzles)) is None:
                return refuse(scene, NoSuchNumber(len(puzzles)))
            if isinstance(command, GoToPuzzle):
                return opened(entry, scene)
            return tell(scene, Results(tuple(entry.game.records())))
        case NamePuzzle(title):
            return _name(title, puzzles, scene)
        case HandTo():
            return _hand(command, scene)
        case SwapTeams(first, second):
            if first == second:
                return refuse(scene, LessonNote.SAME_TEAM)
            swapped = _forgetting(act(scene, SwapWork(first, second)), first, second)
            return replace(swapped.also(WorkSwapped(first, second)), doubt=ShallSwap(first, second))
        case LessonRequest.LIST_PUZZLES:
            return tell(scene, PuzzlesAre(puzzles))
        case LessonRequest.TOTALS:
            return chips.scores(scene) if scene.phase else _totals(scene)
        case LessonRequest.ALL_BOARDS:
            return tell(scene, AllBoards(scene.activity))
        case LessonRequest.RESET_ALL:
            return _reset_all(scene)
        case LessonRequest.RESTART_LESSON:
            again = new_games.start_puzzle(scene.activity.puzzle, scene, card=scene.activity.card)
            return replace(again, doubt=LessonNote.SHALL_RESTART)
        case LessonRequest.END_LESSON:
            ended = scene.remembering(clock=None)
            if any(is_begun(each.game) for each in puzzles if each.depth):
                return _totals(ended)
            return tell(ended, Results(tuple(scene.activity.records())))
    assert_never(command)


def opened(entry: Listed, scene: Scene) -> Outcome:
    """The class brings its teams, as they are now called, and the host's switches."""
    if entry.depth:
        actions = [OpenPuzzle(entry.depth), *_catching_up(entry.game, scene)]
        scene = act(scene.afresh(Memory()), *actions).scene
    lead = team_lead(scene)
    return tell(scene, PuzzleOpened(entry.number, entry.game.title), *lead, WelcomeBack(scene.game))


def number_in_play(puzzles: list[Listed]) -> int:
    """With another kind of game in play, the number of the last puzzle."""
    return next((each.number for each in puzzles if not each.depth), len(puzzles))


def _catching_up(game: Activity, scene: Scene) -> list[Action]:
    if not isinstance(left := scene.game, Activity):
        return []
    names, actions = list(game.names), list[Action]()
    for old, new in present_names(scene.table).items():
        if old in names and new not in names:
            names[names.index(old)] = new
            actions.append(Rename(old, new))
    if joined := [name for name in left.names if name not in names]:
        actions.append(Enrol((*names, *joined)))
    return [*actions, *new_games.switches_of(left)]


def _meant(number: int, puzzles: list[Listed]) -> Listed | None:
    """By "the last puzzle" people mean the one that was played before this."""
    if number == LAST:
        others = (each for each in puzzles if each.depth)
        return min(others, key=lambda each: each.depth, default=puzzles[0] if puzzles else None)
    return puzzles[number - 1] if 1 <= number <= len(puzzles) else None


def _name(title: str, puzzles: list[Listed], scene: Scene) -> Outcome:
    words, taken = plain_words(title), [plain_words(e.game.title) for e in puzzles if e.depth]
    if unusable([title]) or words in taken or has_meaning(words):
        return refuse(scene, LessonNote.TITLE_IS_UNUSABLE)
    return act(scene, Entitle(title)).also(PuzzleNamed(number_in_play(puzzles), title))


def _totals(scene: Scene) -> Outcome:
    records = lesson_records(scene.table)
    return tell(scene, TotalsAre(totals(records), len(records)))


def _hand(command: HandTo, scene: Scene) -> Outcome:
    giver, taker = command.giver or scene.team, command.taker
    if giver is None or giver == taker:
        return refuse(scene, LessonNote.SAME_TEAM)
    sheet = scene.activity.team_called(giver).history.present
    if not (sheet.plan or (sheet.route.moves and not command.only_plan)):
        return refuse(scene, Reason.NO_PLAN if sheet.route.moves else LessonNote.NOTHING_TO_HAND)
    # A plan that has been checked is on the board, and its moves are a part of it.
    is_played = bool(sheet.plan and sheet.plan.checked) and not command.is_copy
    with_moves = bool(sheet.route.moves) and (is_played or not command.only_plan)
    work = HandWork(giver, taker, with_moves, command.is_copy)
    return _forgetting(act(turned_to(taker, scene), work), giver, taker).also(WorkHanded(work))


def _reset_all(scene: Scene) -> Outcome:
    played = [team for team in scene.activity.teams if team.history.present.route.moves]
    if not played:
        return refuse(scene, Reason.AT_THE_START)
    after = scene
    for team in played:
        after = act(turned_to(team.name, after), StartOver(gave_up=False)).scene
    outcome = tell(turned_to(scene.team, after), LessonNews.ALL_RESET)
    return replace(_forgetting(outcome, *scene.game.names), doubt=LessonNote.SHALL_RESET)


def _forgetting(outcome: Outcome, *names: str) -> Outcome:
    """What those teams last said was about boards that they no longer have."""
    scene = outcome.scene
    contexts = {
        author: context.but(question=None, last=None, said=None, supposed=(), subject=None)
        if author.name in names
        else context
        for author, context in scene.memory.contexts.items()
    }
    after = scene.but(memory=scene.memory.but(contexts=contexts))
    return replace(outcome, scene=after.noting(subject=None))
