"""The sentences for `events.plans`."""

from collections.abc import Sequence
from typing import assert_never

from assistant.events.plans import (
    PlanChecked,
    PlanDisagrees,
    PlanEvent,
    PlanFollowsOn,
    PlanIs,
    PlanNews,
    PlanNote,
    PlanStepIdle,
    PlanWritten,
    StepFallsShort,
    StepsSwapped,
    Went,
)
from assistant.games.actions import PlanStep
from assistant.narration.slides import story
from assistant.narration.wording import capital, counted, step, stopping_place, the
from assistant.rules.route import Route

_MOST_IN_A_SENTENCE = 4


def sentence(e: PlanEvent) -> str:
    match e:
        case PlanWritten():
            return plan_written(e)
        case StepsSwapped():
            return f"Steps {e.first} and {e.second} have changed places."
        case PlanFollowsOn():
            return f"It will follow the {counted(e.moves, 'move')} made before it."
        case PlanChecked():
            return plan_checked(e.route)
        case PlanStepIdle():
            return f"Step {e.step} went nowhere, and was not counted."
        case Went():
            return story(e.told, "went")
        case PlanNews.PLAN_CLEARED:
            return "The plan has been cleared."
        case PlanNews.PLAN_FROM_START:
            return "It will run from the printed start."
        case PlanIs():
            return plan(e.steps)
        case PlanDisagrees():
            return f"The plan and the board first disagree at step {e.step}."
        case StepFallsShort():
            return (
                f"{capital(the(e.slide.piece))} would not reach the {e.against}: it would stop "
                f"on {stopping_place(e.slide)}."
            )
        case PlanNote.PLAN_HOW:
            return "To write one, say plan and then the moves."
        case PlanNote.STEP_IS_UNCLEAR:
            return "That step does not say clearly enough what should move, or where."
    assert_never(e)


def plan(steps: Sequence[PlanStep]) -> str:
    return f"The plan has {counted(steps, 'step')}. {_numbered(steps, 1)}"


def _numbered(steps: Sequence[PlanStep], first: int) -> str:
    return " ".join(f"Step {n} reads {step(each)}." for n, each in enumerate(steps, start=first))


def plan_written(e: PlanWritten) -> str:
    steps, total = ", then ".join(map(step, e.steps)), counted(e.total, "step")
    if e.change in ("added", "rewritten") and len(e.steps) > _MOST_IN_A_SENTENCE:
        return f"Wrote {len(e.steps)} steps. The plan has {total}. {_numbered(e.steps, e.step)}"
    match e.change:
        case "added":
            return f"Wrote {steps}. The plan has {total}."
        case "quietly":
            return f"I have noted that. The plan has {total}."
        case "rewritten":
            return f"Began a new plan with {steps}. It has {total}."
        case "mended":
            return f"Step {e.step} was rewritten as {steps}. The plan has {total}."
        case "deleted":
            return f"Step {e.step} has gone. The plan has {total}."


def plan_checked(route: Route) -> str:
    count = counted(route.moves, "move")
    if route.solved:
        return f"The plan works, and solved it in {count}!"
    return f"The plan is legal, but after {count} the puzzle is not solved."
