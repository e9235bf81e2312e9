"""One line of talk: act on what is certain, ask about what is likely, and own up to the rest."""

from dataclasses import replace

from assistant.dialogue import moves, questions, teams, timing
from assistant.dialogue.choosing import HANDLERS, choose, handler_for, is_change
from assistant.dialogue.memory import Context, FaceSearch, Gap, LastLine, Offer
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, then
from assistant.games.actions import Action, Address, NoteHint, Redo, TakeBack
from assistant.games.activity import Activity
from assistant.games.contest import Contest
from assistant.games.editor import Editor
from assistant.games.events import Event, Refusal, event
from grammar.commands import Command, Parse, Step

_HOMES: dict[object, str] = {
    Activity: "only_in_activity",
    Contest: "only_in_contest",
    Editor: "only_in_editor",
}


def respond(parses: list[Parse], scene: Scene, *, unsure: bool = False) -> Outcome:
    """`unsure` says that the words themselves may have been misheard."""
    parse = choose(parses, scene)
    if parse is None:
        return _not_understood(parses[0] if parses else None, scene)
    kind = parse.commands[0].kind if parse.commands else None
    pending = scene.context.pending
    if kind in ("yes", "okay") and isinstance(pending, Offer) and not parse.addressed:
        scene = replace(scene.with_context(pending.context), confirmed=True)
        parse, unsure = pending.parse, False
    return timing.follow(scene, _carry_out(parse, scene, unsure=unsure))


def _carry_out(parse: Parse, scene: Scene, *, unsure: bool) -> Outcome:
    start = scene
    if len(parse.addressed) > 1 and isinstance(scene.game, Activity):
        return refuse(scene, "one_team_at_a_time")
    if parse.addressed and isinstance(scene.game, Activity):
        scene = teams.address(parse.addressed[0], scene)
        pending = scene.context.pending
        if isinstance(pending, Offer) and [c.kind for c in parse.commands] in (["yes"], ["okay"]):
            scene = replace(scene.with_context(pending.context), confirmed=True)
            return _carry_out(pending.parse, scene, unsure=False)
    before = scene.context
    scene = replace(scene, before=before)
    if parse.commands and not _is_aside(parse, scene):
        scene = scene.with_context(_aged(before, keep_search=not is_change(parse, scene)))
    outcome = Outcome(scene, "done", ()) if parse.commands else tell(scene, "nothing_said")
    for command in parse.commands:
        outcome = then(outcome, lambda now, command=command: _run(command, parse, now))  # type: ignore[misc]
    if len(parse.commands) > 1 and parse.commands[1].steps and outcome.status != "done":
        # "Undo and runner left" is all or nothing, like any chain.
        reasons = [
            each for each in outcome.events if isinstance(each, Refusal) or each.name == "stayed"
        ]
        return Outcome(scene, "refused", (*reasons, event("nothing_moved")))
    doubt = None if scene.confirmed else _doubt(parse, scene, outcome, unsure=unsure)
    if doubt:
        # An unsure line has not even turned to its team.
        base, context = (start, start.context) if unsure or parse.loose else (scene, before)
        asked = replace(_aged(context), pending=Offer(parse, context))
        return Outcome(base.with_context(asked), "question", (doubt,))
    if parse.loose and outcome.status == "refused" and parse.unknown:
        return _not_understood(parse, start)
    return _remembered(parse, scene, outcome)


def _run(command: Command, parse: Parse, scene: Scene) -> Outcome:
    if command.kind == "remark":
        return tell(scene, "taken_as_remark")
    if command.kind in ("yes", "okay"):
        return _still_asking(scene) or tell(scene, "nothing_asked")
    if command.kind == "wrong_name" and isinstance(scene.game, Activity):
        return _move_last_line(command.names[0], scene)
    if command.kind == "offer":  # "how about runner down" may be a question or a request
        outcome = moves.moves(replace(command, kind="moves", choices=("try",)), scene)
        if outcome.status == "refused":
            return questions.what_if(command, scene)
        told = [each for each in outcome.events if each.name == "moved"]
        doubt = event("shall_i", told=told) if told else event("did_you_mean")
        return replace(outcome, doubt=doubt) if outcome.scene.actions else outcome
    if scene.phase and parse.addressed:
        showing = scene.match.showing
        if command.kind in ("moves", "give_up") and showing not in (None, parse.addressed[0]):
            return refuse(scene, "not_your_turn", player=showing)
        command = replace(command, names=command.names or parse.addressed[:1])
    if handler := handler_for(command, scene):
        return handler.run(command, scene)
    games = HANDLERS[command.kind][0].games
    return refuse(scene, _HOMES.get(games, "not_in_this_game"))


def _is_aside(parse: Parse, scene: Scene) -> bool:
    handler = handler_for(parse.commands[0], scene)
    return handler is not None and handler.nature == "aside"


def _aged(context: Context, *, keep_search: bool = False) -> Context:
    """Any whole command drops the open question."""
    kept = context.pending if keep_search and isinstance(context.pending, FaceSearch) else None
    said = context.said and replace(context.said, age=context.said.age + 1)
    return replace(context, pending=kept, said=said)


def _still_asking(scene: Scene) -> Outcome | None:
    """A yes answers no open question, but need not drop it."""
    gap = scene.before.pending
    if not isinstance(gap, Gap):
        return None
    question = (
        event("which_way")
        if gap.missing == "direction"
        else event("which_piece", pieces=tuple(scene.layout.position))
    )
    return Outcome(scene.with_context(scene.before), "question", (question,))


def has_effect(parse: Parse, scene: Scene, outcome: Outcome) -> bool:
    """Whether a line did more than answer, or turn to a team."""
    before, after = scene.memory, outcome.scene.memory
    return is_change(parse, scene) and bool(
        any(not isinstance(action, Address) for action in outcome.scene.actions)
        or outcome.errand
        or outcome.search
        or after.timer != before.timer
        or after.scratch is not before.scratch
    )


def _doubt(parse: Parse, scene: Scene, outcome: Outcome, *, unsure: bool) -> Event | None:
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
    return bare and parse.by_sound and scene.before.pending is None


def _remembered(parse: Parse, scene: Scene, outcome: Outcome) -> Outcome:
    after = outcome.scene
    made = [each for each in after.actions if not isinstance(each, Address | NoteHint)]
    if made and after.table.earlier is scene.table.earlier:
        outcome = outcome.remembering(just_began=False)
    if not isinstance(after.game, Activity) or not parse.commands:
        return outcome
    if not is_change(parse, scene) or parse.commands[0].kind in ("wrong_name", "remark", "name"):
        return outcome
    reverse = _reverse(made, len(after.game.history.past) - len(scene.game.history.past))
    if (
        reverse is None
        or after.team != scene.team
        or after.table.earlier is not scene.table.earlier
    ):
        return outcome.remembering(last=None)
    return outcome.remembering(last=LastLine(after.team, parse, scene.before, reverse))


def _reverse(made: list[Action], grown: int) -> tuple[Action, ...] | None:
    """What would put a team's board back as it was before a line. None if nothing can."""
    if not any(isinstance(each, TakeBack) for each in made):
        return (TakeBack(grown),) if grown else ()
    return (Redo(),) if len(made) == 1 else None


def _move_last_line(team: str, scene: Scene) -> Outcome:
    last = scene.memory.last
    if last is None or last.team is None or last.team == team:
        return teams.turn_to(Command("name", names=(team,)), scene).also(event("no_line_to_move"))
    origin = teams.address(last.team, scene)
    taken = act(origin, *last.reverse).scene if last.reverse else origin
    taken = taken.with_context(replace(last.context, said=None, pending=None))
    outcome = _carry_out(replace(last.parse, addressed=(team,), loose=False), taken, unsure=False)
    return outcome.also(event("taken_off", team=last.team)) if last.reverse else outcome


def _not_understood(parse: Parse | None, scene: Scene) -> Outcome:
    # A yes after other talk must not act on a question that has gone stale.
    pending = scene.context.pending
    aged = replace(_aged(scene.context), pending=None if isinstance(pending, Offer) else pending)
    scene = scene.with_context(aged)
    if parse and parse.remark:
        return replace(tell(scene, "taken_as_remark"), status="not_understood")
    words = parse.unknown if parse else ()
    news = event("not_understood", words=words, game=scene.game)
    return Outcome(scene, "not_understood", (news,))
