"""From "pause game" until "resume game" nothing else is obeyed, and the timer waits."""

from assistant.dialogue.handlers import timer as timing
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, tell
from assistant.games.events import refusal
from grammar.commands import Command, Parse

HANDLERS = Handlers()


@HANDLERS.add("change", "pause")
def pause(command: Command, scene: Scene) -> Outcome:
    timer = scene.memory.timer
    held = bool(timer and timer.since is not None)
    timer = timer and timer.paused(scene.now)
    return tell(scene.remembering(paused=True, pause_holds_timer=held, timer=timer), "paused")


@HANDLERS.add("change", "resume")
def resume(command: Command, scene: Scene) -> Outcome:
    """With no pause to end, it runs the timer that a resumed save has waiting."""
    memory, scene = scene.memory, scene.remembering(paused=False, pause_holds_timer=False)
    if memory.timer and (memory.pause_holds_timer or not memory.paused):
        running = timing.hold_or_run(Command("timer"), scene)
        if running.status == "done":
            return running
    return tell(scene, "listening_again" if memory.paused else "not_paused")


def while_paused(parses: list[Parse], scene: Scene) -> Outcome:
    """One misheard word is forgiven: a player with no hands has no other way out of a pause."""
    wake = Command("resume")
    near = (parse for parse in parses if len(parse.unknown) <= 1 and not parse.remark)
    if any(parse.commands == (wake,) for parse in near):
        return resume(wake, scene)
    return Outcome(scene, "refused", (refusal("paused"),))
