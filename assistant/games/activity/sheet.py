"""One team's board, plan and attempts."""

from dataclasses import dataclass, field, replace

from assistant.events.moves import StartedOver
from assistant.events.refusals import NoSuchStep, PlanTooLong, Reason, Refusal
from assistant.games.actions import Action, EditPlan, Move, PlanStep, StartOver
from assistant.games.activity.record import Ending
from assistant.games.change import Changed, changed
from assistant.games.legality import make_move
from assistant.rules.route import Route, begin
from assistant.rules.trail import Trail
from grammar.frozen import Frozen

LONGEST_PLAN = 100


class Plan(Frozen):
    base: Route  # where its first step starts
    steps: tuple[PlanStep, ...]
    checked: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    route: Route
    plan: Plan | None = None
    ended: Trail[tuple[Route, Ending]] = field(default_factory=Trail)

    @property
    def attempt(self) -> int:
        """The attempt on the board, or about to be."""
        return len(self.ended) + 1

    @property
    def open_attempt(self) -> int:
        """The attempt that the next move would belong to. A success has closed its own."""
        return self.attempt + self.route.solved


def apply(sheet: Sheet, action: Action) -> Changed[Sheet] | Refusal:
    match action:
        case Move():
            result = make_move(sheet.route, action)
            if isinstance(result, Refusal):
                return result
            return Changed(Sheet(result.state, sheet.plan, sheet.ended), result.events)
        case StartOver(gave_up):
            return _start_over(sheet, gave_up)
        case EditPlan():
            return _edit_plan(sheet, action)
    return Reason.NOT_IN_THIS_GAME


def _start_over(sheet: Sheet, gave_up: bool) -> Changed[Sheet] | Refusal:
    route = sheet.route
    if not route.moves:
        return Reason.AT_THE_START
    unsolved = Ending.GAVE_UP if gave_up else Ending.STARTED_OVER
    ended = sheet.ended.push((route, Ending.SOLVED if route.solved else unsolved))
    # A plan that began in mid-route means nothing from the start.
    plan = sheet.plan if sheet.plan and not sheet.plan.base.moves else None
    fresh = begin(route.puzzle)
    return changed(Sheet(fresh, plan, ended), StartedOver(position=fresh.position))


def _edit_plan(sheet: Sheet, edit: EditPlan) -> Changed[Sheet] | Refusal:
    old = sheet.plan.steps if sheet.plan else ()
    if not 0 <= edit.index <= edit.index + edit.removed <= len(old):
        return NoSuchStep(count=len(old))
    steps = (*old[: edit.index], *edit.added, *old[edit.index + edit.removed :])
    if len(steps) > LONGEST_PLAN:
        return PlanTooLong(most=LONGEST_PLAN)
    if not steps:
        return changed(replace(sheet, plan=None))
    return changed(replace(sheet, plan=Plan(_base(sheet, edit), steps)))


def _base(sheet: Sheet, edit: EditPlan) -> Route:
    """A mended or rewritten plan is another try from the same place, until that has succeeded."""
    plan, route = sheet.plan, sheet.route
    if plan and not (route.solved and edit.removed == len(plan.steps)):
        return plan.base
    return begin(route.puzzle) if route.solved else route
