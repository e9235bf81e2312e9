"""Whether a line must wait for a yes. It is tried first, so only a real change is asked about."""

from assistant.dialogue.memory import FaceSearch, Gap
from assistant.dialogue.ranking import is_change
from assistant.dialogue.scene import Outcome, Scene
from assistant.games.actions import Address
from assistant.games.events import Event, event
from grammar.commands import Parse, Step


def has_effect(parse: Parse, scene: Scene, outcome: Outcome) -> bool:
    """Whether a line did more than answer, or turn to a team."""
    before, after = scene.memory, outcome.scene.memory
    return is_change(parse, scene) and bool(
        any(not isinstance(action, Address) for action in outcome.scene.actions)
        or outcome.errand
        or outcome.search
        or after.timer != before.timer
        or after.paused != before.paused
        or after.scratch is not before.scratch
    )


def doubt_about(parse: Parse, scene: Scene, outcome: Outcome, *, unsure: bool) -> Event | None:
    """The question to ask before a line takes effect, if it needs one."""
    if outcome.status == "question" and outcome.doubt and not outcome.events:
        return outcome.doubt
    actions = [each for each in outcome.scene.actions if not isinstance(each, Address)]
    if not has_effect(parse, scene, outcome):
        return None
    if outcome.doubt and outcome.doubt.name != "did_you_mean":
        return outcome.doubt
    doubtful = any(command.doubtful for command in parse.commands) or _only_sounds_so(parse, scene)
    if not (unsure or parse.loose or doubtful or outcome.doubt):
        return None
    return event("did_you_mean", actions=actions, words=parse.used, events=outcome.events)


def _only_sounds_so(parse: Parse, scene: Scene) -> bool:
    """Many a short remark sounds like a cell or a bid: "be for", "Anna won", "Ben too"."""
    steps = [step for command in parse.commands for step in command.steps]
    is_cell = len(steps) == 1 and steps[0] == Step(stop=steps[0].stop)
    bare = (is_cell or parse.commands[0].kind == "bid") and len(parse.used) <= 2
    return bare and parse.by_sound and not isinstance(scene.before.pending, Gap | FaceSearch)
