"""One line of talk: act on what is certain, ask about what is likely, and own up to the rest.

A line is tried on values. Each person's share of it is then kept whole, or leaves nothing but the
memory of having been said.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.dialogue import coaching, corrections, last_line, round_memory
from assistant.dialogue.confirmation import doubt_about
from assistant.dialogue.dispatch import run_sentence
from assistant.dialogue.handlers import bids, real_box, talk
from assistant.dialogue.memory import Author, Offer, Share
from assistant.dialogue.ownership import signed
from assistant.dialogue.scene import Outcome, Scene, ask, refuse, rolled_back, tell, turned_to
from assistant.dialogue.seating import (
    aged,
    began_game,
    context_of,
    entered,
    is_aside,
    named_share,
    names_in,
    search_behind,
    share_of,
    stored,
    stray_team,
    team_lead,
)
from assistant.dialogue.tracking import with_warning
from assistant.dialogue.traits import is_change, traits
from assistant.dialogue.understanding import Understanding
from assistant.events import Event
from assistant.events.questions import WhichTeam
from assistant.events.refusals import Reason
from assistant.events.talk import ForName, NotUnderstood, TakenAs, TalkNote
from assistant.events.teams import LineStays, TakenOff
from grammar.commands.contest import PlaceBid
from grammar.commands.moves import MoveRequest, UndoRequest
from grammar.commands.queries import PlainQuery
from grammar.commands.talk import TalkRequest, WrongName
from grammar.parser import Parse
from grammar.words.vocabulary import is_ordinary

_AGREEMENTS = ((TalkRequest.YES,), (TalkRequest.OKAY,), (MoveRequest.DO_THAT,))


def respond(heard: Understanding, scene: Scene) -> Outcome:
    outcome = _answer(heard, scene)
    outcome = outcome if scene.memory.paused else coaching.follow(scene, outcome)
    return replace(outcome, events=(*heard.notes, *outcome.events)) if heard.notes else outcome


def _answer(heard: Understanding, scene: Scene) -> Outcome:
    if scene.memory.paused:
        return talk.while_paused([*heard.parses, *heard.others, *heard.candidates], scene)
    if not heard.parses:
        return _not_understood(heard, scene)
    shares = [share_of(parse, scene) for parse in heard.parses]
    if team := stray_team(shares[0], scene):
        offer = Offer((named_share(shares[0].parse, team, scene),), settles=False)
        asking = entered(shares[0], scene)
        return ask(stored(asking.noting(question=offer, last=None)), WhichTeam(team))
    outcome = round_memory.follow(scene, _carry_out_all(shares, scene))
    return _finished(with_warning(outcome), scene, keeps_turn=scene.author.seat is not None)


def conclude(author: Author, scene: Scene, report: Callable[[Scene], Outcome]) -> Outcome:
    """Goes on with a line whose search has ended. Other lines may have come between."""
    share = Share(Parse(()), author, author.seat is not None, context_of(author, scene.memory))
    outcome = report(entered(share, scene))
    latest = outcome.scene.memory.latest
    after = stored(outcome.scene)
    if not began_game(after):
        after = replace(after, memory=replace(after.memory, latest=latest))
    return _finished(replace(outcome, scene=after), scene, keeps_turn=True)


def _finished(outcome: Outcome, start: Scene, *, keeps_turn: bool) -> Outcome:
    """The turn belongs to the shared microphone, so a seat of one's own does not take it."""
    scene = outcome.scene
    if (keeps_turn or outcome.errand) and scene.actions:
        if not scene.changes:
            scene = rolled_back(scene, start)
        elif start.team in scene.game.names and not began_game(scene):
            scene = turned_to(start.team, scene)
    if outcome.follow_up is None:
        return replace(outcome, scene=scene)
    events = (*outcome.events, outcome.follow_up)
    return replace(outcome, scene=scene, status="question", events=events)


def _carry_out_all(shares: Sequence[Share], scene: Scene) -> Outcome:
    if len(shares) == 1:
        return _carry_out(shares[0], scene)
    outcomes = []
    for share in shares:
        outcomes.append(_among_others(share, scene))
        scene = replace(outcomes[-1].scene, author=Author(scene.author.seat))
    return _accounted_for(outcomes)


def _among_others(share: Share, start: Scene) -> Outcome:
    """A search or an errand is the whole of a reply, so it needs a line to itself."""
    outcome = _carry_out(share, start)
    if not (outcome.search or outcome.errand):
        return outcome
    scene = entered(share, start)
    refusal = refuse(scene, Reason.NEEDS_OWN_LINE)
    settled = _settled(share.parse, start, scene, refusal)
    return replace(settled, events=(*team_lead(scene), *refusal.events))


def _accounted_for(outcomes: list[Outcome]) -> Outcome:
    """One reply for several people. What failed comes last, and is what a correction mends."""
    done = [each for each in outcomes if each.status == "done"]
    asked = [each for each in outcomes if each.status == "question"]
    ordered = [
        *done,
        *(each for each in outcomes if each.status not in ("done", "question")),
        *asked,
    ]
    events: list[Event] = []
    for each in ordered:
        name = each.scene.player if each.status == "refused" else None
        events += [ForName(name), *each.events] if name else each.events
    focus = ordered[-1].scene
    scene = replace(
        outcomes[-1].scene, author=focus.author, named=focus.named, context=focus.context
    )
    offers = [q for each in asked if isinstance(q := each.scene.context.question, Offer)]
    if len(offers) > 1:
        scene = scene.noting(question=Offer(tuple(s for each in offers for s in each.shares)))
    if asked:
        return Outcome(stored(scene), "done", tuple(events[:-1]), follow_up=events[-1])
    return Outcome(stored(scene), "done" if done else "refused", tuple(events))


def _carry_out(share: Share, start: Scene) -> Outcome:
    if share.author.name not in (None, *start.game.names):  # gone since the question was asked
        return tell(start, TalkNote.DROPPED)
    parse, scene = share.parse, entered(share, start)
    if parse.commands in _AGREEMENTS and isinstance(offer := scene.before.question, Offer):
        answered = rolled_back(stored(scene.noting(question=None)), start)
        return _carry_out_all(offer.shares, replace(answered, confirmed=offer.settles))
    if search := search_behind(scene.before.question):
        if parse.commands == (TalkRequest.NO,):
            asked = real_box.ask_about(search, scene)
            return replace(asked, scene=stored(asked.scene))
        context = scene.before.but(question=search)
        scene = scene.but(before=context, context=context)
    if not is_aside(parse):
        keep_search = not is_change(parse, scene.game)
        scene = replace(scene, context=aged(scene.context, keep_search=keep_search))
    match parse.commands:
        case (WrongName() as wrong,) if not bids.is_about_a_bid(scene):
            outcome, is_settled = _hand_over(wrong, scene)
        case _:
            outcome, is_settled = _tried(parse, scene), False
    if not scene.confirmed and (doubt := doubt_about(parse, scene, outcome)):
        said = last_line.unplayed(outcome.scene.context.said, parse)
        asking = ask(scene.noting(question=Offer((share,)), said=said), *doubt)
        outcome = replace(asking, corrects=outcome.corrects or is_settled)
    elif is_settled:
        kept = outcome.scene if outcome.status == "done" else rolled_back(outcome.scene, start)
        return replace(outcome, scene=kept)
    elif parse.loose and parse.unknown and outcome.status == "refused":
        # A guess must not refuse what was never asked.
        return _not_understood(Understanding((), [parse]), start)
    elif parse.phrase and not scene.confirmed:
        settled = _settled(parse, start, scene, outcome)
        return replace(settled, events=(TakenAs(parse.phrase), *settled.events))
    return _settled(parse, start, scene, outcome)


def _tried(parse: Parse, scene: Scene) -> Outcome:
    if len(names_in(parse)) < 2 or parse.commands == (TalkRequest.REMARK,):
        return run_sentence(parse.commands, scene)
    if isinstance(parse.commands[0] if parse.commands else None, PlaceBid):
        return replace(run_sentence(parse.commands, scene), unsure=True)
    return refuse(scene, Reason.ONE_AT_A_TIME)


def _settled(parse: Parse, start: Scene, scene: Scene, outcome: Outcome) -> Outcome:
    """Keeps the line or drops it, and notes it as the line just said."""
    after = outcome.scene
    made = after.play_since(scene)
    if outcome.status != "done":
        context = scene.context if began_game(after) else after.context
        after = replace(rolled_back(scene, start), context=context)
    elif made and not began_game(after):
        after = signed(after.remembering(just_began=False).noting(scratching=False))
    elif not made and _takes_no_turn(parse):
        after = rolled_back(after, start)
    outcome = last_line.noted(parse, scene, replace(outcome, scene=after))
    is_personal = all(traits(each, scene.game).personal for each in parse.commands)
    has_lead = isinstance(next(iter(outcome.events), None), ForName)
    lead = team_lead(scene) if is_personal and not (has_lead or began_game(after)) else ()
    return replace(outcome, scene=stored(outcome.scene), events=(*lead, *outcome.events))


def _takes_no_turn(parse: Parse) -> bool:
    """A remark, or a word that only drops or asks about a line, does not turn to its team."""
    idle = (UndoRequest.SCRATCH_LINE, PlainQuery.WHY)
    return all(isinstance(each, TalkRequest) or each in idle for each in parse.commands)


def _hand_over(wrong: WrongName, scene: Scene) -> tuple[Outcome, bool]:
    """Gives the outcome, and whether it is now the other speaker's line, and settled as that."""
    handover = corrections.handover(wrong, scene)
    if not isinstance(handover, corrections.Handover):
        return replace(refuse(scene, handover), corrects=True), False
    for share in handover.shares:
        outcome = _carry_out(share, replace(handover.scene, confirmed=False))
        if outcome.status != "question":
            break
    first = scene.author.name
    if outcome.status == "done" and first and len(handover.scene.changes) > len(scene.changes):
        return replace(outcome.also(TakenOff(first)), unsure=handover.is_altered), True
    if outcome.status == "done" or not handover.was_played:
        return outcome, True
    stays = (LineStays(first),) if first else ()
    return Outcome(scene, "refused", (*outcome.reasons, *stays), corrects=True), False


def _not_understood(heard: Understanding, start: Scene) -> Outcome:
    guess = next(iter(heard.candidates), None)
    parse = guess or Parse(())
    # It is seated as a plain question would be, since it answers and corrects nothing.
    share = share_of(Parse((PlainQuery.BOARD,), addressed=names_in(parse)[:1]), start)
    scene = last_line.missed(guess, entered(share, start))
    strange = tuple(each for each in parse.unknown if each.isalnum() and not is_ordinary(each))
    blamed = strange if len(parse.unknown) == 1 else ()
    is_talk = heard.is_talk and not blamed
    news = NotUnderstood(blamed, heard.nearest, is_talk, scene.game, scene.planning)
    return Outcome(rolled_back(stored(scene), start), "not_understood", (*team_lead(scene), news))
