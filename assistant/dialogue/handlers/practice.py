"""Sets the tutorial, a step of the course, today's puzzle or one for the player's level."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import assert_never

from assistant.dialogue.handlers import chips, lesson, new_games, new_puzzles, progress
from assistant.dialogue.scene import Outcome, Scene, Search, refuse, tell
from assistant.events.practice import (
    NoSuchCourseStep,
    PracticeNews,
    PracticeNote,
    PracticeSet,
    Reviewed,
    StepSet,
)
from assistant.events.refusals import NoSuchPuzzle, Reason
from assistant.games.actions import Enrol
from assistant.games.activity.game import Activity
from assistant.games.lesson import is_begun, listed_puzzles
from assistant.games.setups import ActivitySetup, Card
from assistant.practice.course import course
from assistant.practice.progress import level_after, steps_done
from assistant.practice.puzzles import daily_puzzle, practice_puzzle
from assistant.practice.review import Review, review
from assistant.practice.tutorial import TUTORIAL, TUTORIAL_CARD
from assistant.rules.route import Route
from assistant.solver.new_puzzle import NewPuzzle
from assistant.solver.solution import Watch
from grammar.commands.contest import ChipRequest
from grammar.commands.games import MakePuzzle
from grammar.commands.practice import (
    CourseStep,
    PracticeCommand,
    PracticeRequest,
    ProgressQuery,
    SignIn,
)


def handle(command: PracticeCommand, scene: Scene) -> Outcome:
    match command:
        case SignIn() | ProgressQuery():
            return progress.handle(command, scene)
        case PracticeRequest.TUTORIAL:
            teams = [Enrol(scene.game.names)] if scene.team else []
            begun = new_games.start(ActivitySetup(TUTORIAL, False, TUTORIAL_CARD), scene, *teams)
            return replace(begun, events=(PracticeNews.TUTORIAL_BEGINS, *begun.events[1:]))
        case PracticeRequest.COURSE:
            return _step_in_hand(scene)
        case CourseStep(number):
            return _step(number, scene)
        case PracticeRequest.DAILY_PUZZLE:
            return _daily(scene)
        case PracticeRequest.PRACTISE:
            return _practise(scene)
        case PracticeRequest.NEXT_PUZZLE:
            return _next(scene)
        case PracticeRequest.REVIEW:
            return _review(scene)
    assert_never(command)


def reviewing(route: Route, *events: PracticeNote, was_asked: bool) -> Search[Review | None]:
    """`events` follow what it finds."""

    def report(found: Review | None, scene: Scene) -> Outcome:
        news = Reviewed(found, was_asked) if found else PracticeNote.REVIEW_GAVE_UP
        return tell(scene, news, *events)

    return Search(lambda watch: review(route, watch), report)


def _step(number: int, scene: Scene) -> Outcome:
    if not 1 <= number <= len(course()):
        return refuse(scene, NoSuchCourseStep(len(course())))
    step = course()[number - 1]
    begun = new_games.start_puzzle(step.puzzle, scene, card=step.card)
    return tell(begun.scene, StepSet(step, len(course())))


def _step_in_hand(scene: Scene) -> Outcome:
    """The course goes on from the latest step that was solved, and then comes back for any gaps."""
    own = [] if scene.team else scene.own_results
    done = steps_done(own)
    waiting = [each.number for each in course() if each.number not in done]
    number = next((each.number for each in reversed(own) if each.number), 0)
    following = [each for each in waiting if each >= number] or waiting
    return _step(following[0], scene) if following else tell(scene, PracticeNote.COURSE_IS_DONE)


def _daily(scene: Scene) -> Outcome:
    day = scene.today
    for each in listed_puzzles(scene.table):
        is_todays = (each.game.card.origin, each.game.card.day) == ("daily", day)
        if is_todays and each.game.route.moves and not each.game.route.solved:
            return lesson.opened(each, scene)
    return _setting(Card(origin="daily"), lambda watch: daily_puzzle(day, watch), scene)


def _practise(scene: Scene) -> Outcome:
    if scene.game.names[1:]:  # a table has no one level
        return new_puzzles.handle(MakePuzzle(), scene)
    like = new_puzzles.pattern_of(scene)
    printed = like if like and like.board.faces else None
    level = level_after(scene.own_results)
    seed, dice = new_puzzles.seed_for(scene)
    return _setting(
        Card(origin="practice"),
        lambda watch: practice_puzzle(level, printed, Random(seed), watch),
        replace(scene, dice=dice),
    )


def _setting(card: Card, make: Callable[[Watch], NewPuzzle], scene: Scene) -> Outcome:
    def report(made: NewPuzzle, scene: Scene) -> Outcome:
        if made.puzzle is None:
            return refuse(scene, NoSuchPuzzle(made.exists, made.gave_up))
        begun = new_games.start_puzzle(made.puzzle, scene, card=card._replace(length=made.length))
        return tell(begun.scene, PracticeSet(begun.scene.activity))

    return Outcome(scene, "done", search=Search(make, report))


def _next(scene: Scene) -> Outcome:
    """Whatever follows the puzzle in play, in the series that it came from."""
    if scene.phase == "ready":
        return chips.handle(ChipRequest.NEXT_CHIP, scene)
    card = scene.card
    if card.origin == "course" and card.number < len(course()):
        return _step(card.number + 1, scene)
    if card.origin in ("tutorial", "course"):
        is_done = len(steps_done(scene.own_results)) == len(course())
        return _practise(scene) if is_done else _step_in_hand(scene)
    if card.origin:
        return _practise(scene)
    puzzles = listed_puzzles(scene.table)
    present = lesson.number_in_play(puzzles)
    later = [each for each in puzzles[present:] if each.game.card.length or is_begun(each.game)]
    return lesson.opened(later[0], scene) if later else new_puzzles.handle(MakePuzzle(), scene)


def _review(scene: Scene) -> Outcome:
    if isinstance(scene.game, Activity) and not scene.game.hints:
        return refuse(scene, Reason.HINTS_ARE_OFF)
    route = scene.match.last.route if scene.phase and scene.match.last else scene.route
    if not route.solved:
        return refuse(scene, PracticeNote.NOTHING_TO_REVIEW)
    return Outcome(scene, "done", search=reviewing(route, was_asked=True))
