"""One line of talk: act on what is certain, ask about what is likely, and own up to the rest."""

from dataclasses import replace
from functools import partial

from assistant.dialogue import corrections as last_line
from assistant.dialogue.confirmation import doubt_about
from assistant.dialogue.handlers import moves, teams
from assistant.dialogue.handlers import pause as pausing
from assistant.dialogue.handlers import queries as questions
from assistant.dialogue.handlers import timer as timing
from assistant.dialogue.memory import Context, FaceSearch, Gap, Offer
from assistant.dialogue.ranking import HANDLERS, choose, handler_for, is_change
from assistant.dialogue.scene import Outcome, Scene, ask, refuse, tell, then
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.events import Refusal, event
from grammar.commands import Command, Parse

_HOMES: dict[object, str] = {
    Activity: "only_in_activity",
    Contest: "only_in_contest",
    Editor: "only_in_editor",
}


def respond(parses: list[Parse], scene: Scene, *, unsure: bool = False) -> Outcome:
    """`unsure` says that the words themselves may have been misheard."""
    if scene.memory.paused:
        return pausing.while_paused(parses, scene)
    parse = choose(parses, scene)
    missed, scene = scene.memory.missed_team, scene.remembering(missed_team=None)
    if parse is None:
        return _not_understood(parses[0] if parses else None, scene)
    if missed and not parse.addressed and any(each.steps for each in parse.commands):
        # This may be a second try at the line that named that team.
        offer = Offer(replace(parse, addressed=(missed,)), scene.context)
        return ask(scene.noting(pending=offer), "which_team", team=missed)
    return timing.follow(scene, _carry_out(parse, scene, unsure=unsure))


def _carry_out(parse: Parse, start: Scene, *, unsure: bool = False) -> Outcome:
    scene = start
    kinds = [command.kind for command in parse.commands]
    if parse.addressed and isinstance(scene.game, Activity) and kinds != ["remark"]:
        if len(parse.addressed) > 1:
            return refuse(scene, "one_team_at_a_time")
        scene = teams.address(parse.addressed[0], scene)
    before = scene.context
    if kinds in (["yes"], ["okay"], ["do_that"]) and isinstance(offer := before.pending, Offer):
        return _carry_out(offer.parse, replace(scene.with_context(offer.context), confirmed=True))
    scene = replace(scene, before=before)
    if parse.commands and not _is_aside(parse, scene):
        scene = scene.with_context(_aged(before, keep_search=not is_change(parse, scene)))
    outcome = _run_all(parse, scene)
    if not scene.confirmed and (doubt := doubt_about(parse, scene, outcome, unsure=unsure)):
        # An unsure line has not even turned to its team.
        base, context = (start, start.context) if unsure or parse.loose else (scene, before)
        asked = replace(_aged(context), pending=Offer(parse, context))
        return Outcome(base.with_context(asked), "question", (doubt,))
    # A guess that came to nothing must not turn to another team, or refuse what was never asked.
    strays = scene.team != start.team and is_change(parse, scene) and not scene.confirmed
    if parse.loose and (strays or (outcome.status == "refused" and parse.unknown)):
        return _not_understood(parse, start)
    return last_line.remembered(parse, scene, outcome)


def _run_all(parse: Parse, scene: Scene) -> Outcome:
    outcome = Outcome(scene, "done", ()) if parse.commands else tell(scene, "nothing_said")
    for command in parse.commands:
        outcome = then(outcome, partial(_run, command, parse))
    if len(parse.commands) > 1 and parse.commands[1].steps and outcome.status != "done":
        # "Undo and runner left" is all or nothing, like any chain.
        reasons = [e for e in outcome.events if isinstance(e, Refusal) or e.name == "stayed"]
        return Outcome(scene, "refused", (*reasons, event("nothing_moved")))
    return outcome


def _run(command: Command, parse: Parse, scene: Scene) -> Outcome:
    if command.kind == "remark":
        return tell(scene, "taken_as_remark")
    if command.kind in ("yes", "okay"):
        return _still_asking(scene) or tell(scene, "nothing_asked")
    if command.kind == "wrong_name" and isinstance(scene.game, Activity):
        return last_line.move_to(command.names[0], scene, _carry_out)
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
    if isinstance(scene.game, Editor):
        return refuse(scene, "not_while_building")
    return refuse(scene, _HOMES.get(HANDLERS[command.kind][0].games, "not_in_this_game"))


def _is_aside(parse: Parse, scene: Scene) -> bool:
    handler = handler_for(parse.commands[0], scene)
    return handler is not None and handler.nature == "aside"


def _aged(context: Context, *, keep_search: bool = False) -> Context:
    """Any whole command drops the open question."""
    kept = context.pending if keep_search and isinstance(context.pending, FaceSearch) else None
    said = context.said and replace(context.said, age=context.said.age + 1)
    return replace(context, pending=kept, said=said, supposed=())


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


def _not_understood(parse: Parse | None, scene: Scene) -> Outcome:
    # A yes after other talk must not act on a question that has gone stale.
    pending = scene.context.pending
    aged = replace(_aged(scene.context), pending=None if isinstance(pending, Offer) else pending)
    scene = scene.with_context(aged)
    named = [*parse.addressed, *(n for each in parse.commands for n in each.names)] if parse else []
    if scene.team and named and named[0] != scene.team:
        scene = scene.remembering(missed_team=named[0])
    if parse and parse.remark:
        return replace(tell(scene, "taken_as_remark"), status="not_understood")
    words = parse.unknown if parse else ()
    news = event("not_understood", words=words, game=scene.game)
    return Outcome(scene, "not_understood", (news,))
