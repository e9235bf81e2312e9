"""What follows a line for someone who is learning: the tutorial's next step, or a result."""

from dataclasses import replace
from zlib import crc32

from assistant.dialogue.scene import Outcome, Scene
from assistant.dialogue.seating import began_game
from assistant.events import Event
from assistant.events.openings import WelcomeBack
from assistant.events.practice import Coached, LevelMoved, PracticeNote, StreakIs
from assistant.events.talk import HelpIs
from assistant.games.actions import Move, StartOver
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.setups import Card
from assistant.practice.progress import Result, level_after, streak
from assistant.practice.tutorial import TUTORIAL, stage_of
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route, begin
from assistant.solver.engines import is_small
from assistant.solver.shortest import shortest

_GIVING_UP = StartOver(gave_up=True)


def follow(start: Scene, outcome: Outcome) -> Outcome:
    scene = outcome.scene
    if outcome.status == "done" and (ending := _ending(start, scene)):
        outcome = _with_result(ending, outcome)
    is_lost = outcome.status in ("refused", "not_understood") and not scene.route.solved
    if scene.changes or is_lost or any(isinstance(e, WelcomeBack) for e in outcome.events):
        return outcome.also(*next_step(scene))
    if any(isinstance(each, HelpIs) and each.topic is None for each in outcome.events):
        return replace(outcome, events=(*next_step(scene), *outcome.events))
    return outcome


def invitation(scene: Scene, *, is_new: bool) -> list[Event]:
    """For a launch that has no game in hand."""
    if scene.table.lines or scene.game.names:
        return []
    own = scene.own_results
    is_on_course = bool(own) and own[-1].origin in ("tutorial", "course")
    return [PracticeNote.OFFER_COURSE] if is_on_course else [PracticeNote.OFFER_TUTORIAL] * is_new


def next_step(scene: Scene) -> list[Event]:
    is_tutorial = scene.card.origin == "tutorial"
    is_guided = is_tutorial and scene.activity.puzzle == TUTORIAL and not scene.planning
    return [Coached(stage_of(scene.activity))] if is_guided else []


def _ending(start: Scene, scene: Scene) -> Route | None:
    """The route that this line won with or gave up, if it was played alone at this computer."""
    game = scene.game
    has_company = not game.match.solo if isinstance(game, Contest) else bool(game.names)
    if scene.author.seat or has_company or began_game(scene):
        return None
    has_moved = any(isinstance(each, Move) for each in scene.changes)
    if isinstance(game, Contest):
        last = game.match.last
        is_won = has_moved and last and last is not start.match.last and last.route.solved
        return last.route if last and is_won else None
    if has_moved and scene.route.solved:
        return scene.route
    return start.route if _GIVING_UP in scene.changes and not start.route.solved else None


def _with_result(route: Route, outcome: Outcome) -> Outcome:
    scene = outcome.scene
    card = scene.card
    minimum = card.length or _quick_minimum(route.puzzle)
    moves = len(route.moves) if route.solved else 0
    result = Result(
        scene.progress.who,
        scene.today,
        _name_of(route.puzzle),
        card.origin,
        card.number,
        minimum if minimum <= moves or not moves else 0,
        moves,
        _hints(route.puzzle, scene),
    )
    before = scene.own_results
    is_known = any(_gist(each) == _gist(result) for each in before)
    if not is_known:
        outcome = replace(outcome, scene=scene.but(entries=(result,)))
    if not (card.origin and route.solved) or card.origin == "tutorial":
        return outcome
    return _rounded_off(route, card, outcome.also(*([] if is_known else _news(before, result))))


def _rounded_off(route: Route, card: Card, outcome: Outcome) -> Outcome:
    from assistant.dialogue.handlers.practice import reviewing  # most games have no use for it
    from assistant.practice.course import course

    is_last = card.number == len(course())
    onward = PracticeNote.COURSE_IS_DONE if is_last else PracticeNote.OFFER_NEXT
    if len(route.moves) <= card.length or not outcome.scene.activity.hints:
        return outcome.also(onward)
    return replace(outcome, search=reviewing(route, onward, was_asked=False))


def _news(before: list[Result], result: Result) -> list[Event]:
    after, news = [*before, result], list[Event]()
    old, new = level_after(before), level_after(after)
    if old != new and result.origin == "practice":
        news.append(LevelMoved(new, has_risen=new > old))
    days = streak(after, result.day).days
    return [*news, StreakIs(days)] if days > max(streak(before, result.day).days, 1) else news


def _gist(result: Result) -> object:
    """The same puzzle again on the same day is nothing new, unless it has now been solved."""
    return result.puzzle, result.day, bool(result.moves)


def _hints(puzzle: Puzzle, scene: Scene) -> int:
    if isinstance(scene.game, Activity):
        return len(scene.game.team.hints)
    known = scene.context.solution
    return max(scene.context.hints_for(puzzle), bool(known and known[0].puzzle == puzzle))


def _quick_minimum(puzzle: Puzzle) -> int:
    """0 if finding it could hold up the reply."""
    is_quick = is_small(puzzle.board) and len(puzzle.position) <= 2
    return len(shortest(begin(puzzle)).moves) if is_quick else 0


def _name_of(puzzle: Puzzle) -> str:
    board = puzzle.board
    parts = (sorted(board.walls), sorted(board.blocked), sorted(board.diagonals))
    words = [f"{board.columns} {board.rows} {puzzle.must_turn}", *map(str, puzzle.goal[:2])]
    words += [f"{piece} {cell}" for piece, cell in puzzle.position.items()]
    words += [" ".join(map(str, each)) for part in parts for each in part]
    return f"{crc32(', '.join(words).encode()):08x}"
