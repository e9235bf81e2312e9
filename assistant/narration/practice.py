"""The sentences for `events.practice`."""

from typing import assert_never

from assistant.events.practice import (
    Coached,
    CourseIs,
    DayWas,
    LevelMoved,
    NoSuchCourseStep,
    PracticeEvent,
    PracticeNews,
    PracticeNote,
    PracticeSet,
    ProgressIs,
    ProgressNotKept,
    Reviewed,
    ShallErase,
    SignedIn,
    StepSet,
    StreakIs,
    TrendIs,
    WereTheyYours,
)
from assistant.narration.openings import setting_out
from assistant.narration.wording import counted, listed, the
from assistant.practice.progress import (
    Tally,
    first_solves,
    level_after,
    steps_done,
    streak,
    tally,
)
from assistant.practice.tutorial import Stage

_COACHING = {
    Stage.SLIDE: "A piece slides until something is in its way. To try that, say runner down.",
    Stage.OVERSHOOT: (
        "It went all the way, since only the edge could stop it. The target, D5, is in this row. "
        "To head for it, say runner right."
    ),
    Stage.TAKE_BACK: (
        "Passing over the target does not count, as the runner has to stop there. Any move can be "
        "reversed. To do so, say take back."
    ),
    Stage.PLACE_BLOCKER: (
        "The runner needs something to stop against, just beyond the target. That is what the "
        "blocker is for. To bring it to E5, say blocker down."
    ),
    Stage.FINISH: (
        "Now one slide wins, and you can find it yourself. If unsure, ask where can the runner go."
    ),
    Stage.STRAYED: "That is a fair move, but it leads away from this lesson, so say take back.",
    Stage.DONE: (
        "That is the whole game, and fewer moves is better. The course brings one new idea at a "
        "time, up to the big board. To begin it, say next puzzle."
    ),
}
_SAME_TREND = 0.25  # moves


def sentence(e: PracticeEvent) -> str:
    match e:
        case PracticeNews.TUTORIAL_BEGINS:
            return (
                "Here is a first game, one step at a time. The board has columns A to E from the "
                "left, and rows 1 to 5 from the top. The runner starts in the top left corner, on "
                "A1, and the blocker at the right edge, on E2. The aim is for the runner to stop "
                "on the target, D5, in the bottom row."
            )
        case Coached():
            return _COACHING[e.stage]
        case StepSet(step=step):
            return (
                f"This is step {step.number} of {e.steps}, called {step.title}. {step.idea} "
                f"{setting_out(step.puzzle)} It can be done in {counted(step.length, 'move')}."
            )
        case CourseIs():
            steps = (
                f"Number {each.number} is called {each.title}"
                f"{', and is done' * (each.number in e.done)}."
                for each in e.steps
            )
            lead = f"You have done {len(e.done)} of its {len(e.steps)} steps."
            return " ".join([lead, "For any one, say course step, and its number.", *steps])
        case NoSuchCourseStep():
            return f"The course has steps from 1 to {e.steps}."
        case PracticeSet(game=game):
            kind = "everyone's puzzle for today" if game.card.origin == "daily" else "for practice"
            length = counted(game.card.length, "move")
            return f"This is {kind}, and it can be done in {length}. {setting_out(game.puzzle)}"
        case Reviewed():
            return reviewed(e)
        case ProgressIs():
            return progress_is(e)
        case DayWas():
            day = "Today" if e.is_today else "Yesterday"
            return f"{day} you solved {_tallied(e.tally)}."
        case TrendIs():
            return trend_is(e)
        case SignedIn():
            others = f" I also keep that of {listed(map(_named, e.others))}." if e.others else ""
            solved = counted(e.solved, "puzzle")
            return f"I am keeping the progress of {_named(e.who)}, who has solved {solved}.{others}"
        case LevelMoved():
            way = "up" if e.has_risen else "down"
            return f"Your practice goes {way} to puzzles of {e.level} moves."
        case StreakIs():
            return f"You have now solved one on {e.days} days running."
        case WereTheyYours():
            return (
                f"I have {counted(e.solved, 'puzzle')} solved under no name. For a fresh record, "
                f"you could say practise as {e.who}. Or were those yours?"
            )
        case ShallErase():
            solved = counted(e.solved, "solved puzzle")
            return f"The progress of {_named(e.who)}, with {solved}, would go for good. Shall I?"
        case ProgressNotKept():
            return f"I could not write to the progress file: {e.cause}."
        case PracticeNote.OFFER_TUTORIAL:
            return "If you are new to this, say tutorial."
        case PracticeNote.OFFER_COURSE:
            return "To pick up where you were, say continue the course."
        case PracticeNote.HOW_TO_SWITCH:
            return "For someone else, say practise as, and then their name."
        case PracticeNote.OFFER_NEXT:
            return "To go on, say next puzzle."
        case PracticeNote.COURSE_IS_DONE:
            return (
                "You have reached the end of the course. For the whole game, say play Ricochet "
                "Robots, or for more puzzles, say practice."
            )
        case PracticeNote.NOTHING_TO_REVIEW:
            return (
                "I can look over a route once it has solved the puzzle. Until then, ask for a hint."
            )
        case PracticeNote.REVIEW_GAVE_UP:
            return "I could not tell in the time where that route lost a move."
        case PracticeNote.NO_PROGRESS:
            return "You have solved no puzzle yet. For an easy start, say tutorial."
        case PracticeNote.TOO_SOON_FOR_TREND:
            return "It is too soon to see a trend."
        case PracticeNote.PROGRESS_IS_DAMAGED:
            return "Some of the progress file cannot be read. It is kept, and I have used the rest."
        case PracticeNote.PROGRESS_ERASED:
            return "That progress has been erased."
        case PracticeNote.PROGRESS_IS_FOR_ONE:
            return "Progress is kept for someone who plays alone, and this game has several names."
    assert_never(e)


def reviewed(e: Reviewed) -> str:
    minimum, slip = e.review
    if slip is None:
        return f"No move was lost, as nothing shorter than {counted(minimum, 'move')} exists."
    lost = (
        f"The minimum is {minimum}. You first lost ground on move {slip.number}, when "
        f"{the(slip.made.piece)} went {slip.made.direction} to {slip.made.stop}."
    )
    piece, direction = slip.better
    return (
        f"{lost} A shortest way would have sent {the(piece)} {direction}." if e.was_asked else lost
    )


def progress_is(e: ProgressIs) -> str:
    days, best = streak(e.results, e.today)
    run = f"Your streak stands at {counted(days, 'day')}"
    steps = len(steps_done(e.results))
    parts = [
        f"{f'{e.who}, you' if e.who else 'You'} have solved "
        f"{_tallied(tally(first_solves(e.results)))}.",
        f"{run}, and your best was {best}." if best > days else f"{run}.",
        f"Your level is puzzles of {level_after(e.results)} moves.",
    ]
    return " ".join(
        parts + [f"You have done {steps} of the course's {e.steps} steps."] * bool(steps)
    )


def trend_is(e: TrendIs) -> str:
    before, now = e.earlier.over or 0, e.lately.over or 0
    verdict = "You are holding steady."
    if abs(now - before) > _SAME_TREND:
        verdict = f"Your routes have been getting {'tighter' if now < before else 'looser'}."
    return (
        f"{verdict} Your last {e.lately.solved} averaged {_mean(now)} over the minimum, with "
        f"{counted(e.lately.hints, 'hint')}. The {e.earlier.solved} before them averaged "
        f"{_mean(before)}, with {counted(e.earlier.hints, 'hint')}."
    )


def _tallied(counts: Tally) -> str:
    if not counts.solved:
        return "no new puzzle"
    over = "" if counts.over is None else f", averaging {_mean(counts.over)} over the minimum"
    return f"{counted(counts.solved, 'puzzle')}{over}, with {counted(counts.hints, 'hint')}"


def _mean(moves: float) -> str:
    return counted(round(moves, 1), "move")


def _named(who: str) -> str:
    return who or "the guest"
