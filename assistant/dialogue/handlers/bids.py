"""Bids: making one, finding whose it is, and mending one that was misheard."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.gaps import asked_for_number
from assistant.dialogue.handlers import chips
from assistant.dialogue.memory import BidSaid, Unclaimed
from assistant.dialogue.scene import Outcome, Scene, act, ask, refuse, tell, then
from assistant.dialogue.take_back import earlier_bid
from assistant.events.contest import BidNeedsNumber, BidsAre, BidStruck, RoundNote
from assistant.events.questions import HowMany, WasItBid, WhoBids
from assistant.events.refusals import BiddingIsClosed, BidRange, NotPlaying, Reason
from assistant.games.actions import Action, CloseBidding, MakeBid, OverruleBid, TakeBack
from assistant.games.contest.game import Contest
from assistant.games.contest.match import HIGHEST_BID, Match
from assistant.games.contest.rounds import no_round
from assistant.games.contest.timer import untimely
from assistant.games.history import Entry
from grammar.commands.contest import (
    BidCommand,
    BidRequest,
    ChangeBid,
    GiveChip,
    MendBid,
    PlaceBid,
    StrangerBid,
    UnfinishedBid,
)
from grammar.commands.talk import WrongName
from grammar.names import sounds_alike

_FRESH = 20  # seconds for which a bare name surely answers "Who bids?"


def handle(command: BidCommand, scene: Scene) -> Outcome:
    match command:
        case PlaceBid(moves, player):
            player = player or scene.player or asked_for_number(scene.before)
            return _bid(BidSaid(player, moves, scene.began), scene)
        case UnfinishedBid(player):
            if scene.phase != "bidding":
                match = scene.match
                reason = BiddingIsClosed(match.showing) if match.round else no_round(match)
                return refuse(scene, reason)
            return ask(scene.noting(said=BidSaid(player, None, scene.began)), HowMany(player))
        case StrangerBid():
            return _stranger_bid(command, scene)
        case MendBid():
            return _mend(command, scene)
        case ChangeBid(player, moves):
            return act(scene, OverruleBid(player, moves))
        case BidRequest.CLOSE_BIDDING:
            if scene.match.solo and scene.match.round and not scene.match.round.bids:
                return refuse(scene, Reason.SOLO_NEEDS_NO_BID)
            return act(scene, CloseBidding()).remembering(unclaimed=())
        case BidRequest.BIDS:
            queue = tuple(scene.match.queue)
            return tell(scene, BidsAre(queue) if queue else RoundNote.NO_BIDS)
    assert_never(command)


def claim(player: str, scene: Scene) -> Outcome:
    """A name answers the newest "Who bids?"."""
    if not scene.memory.unclaimed:
        return tell(scene, BidNeedsNumber(player))
    *older, newest = scene.memory.unclaimed
    scene = scene.remembering(unclaimed=tuple(older))
    outcome = _place(player, newest.moves, newest.began, scene, ahead_of=newest.ahead_of)
    # Once the talk has moved on, a name may be no more than someone being spoken to.
    if newest.ahead_of and scene.began - newest.began > _FRESH:
        outcome = replace(outcome, doubt=WasItBid(player, newest.moves))
    return (
        replace(outcome, follow_up=WhoBids(older[-1].moves))
        if older and outcome.status == "done"
        else outcome
    )


def is_about_a_bid(scene: Scene) -> bool:
    """Whether "that was Ben" is about a bid or a chip, and not about some other line."""
    if not isinstance(scene.game, Contest):
        return False
    last = scene.before.last
    was_chip = scene.match.round is None and scene.match.last is not None and not scene.scratch
    is_other_line = last is not None and (last.fate == "failed" or scene.before.scratching)
    return isinstance(scene.before.said, BidSaid) or was_chip or not is_other_line


def reassign(wrong: WrongName, scene: Scene) -> Outcome:
    name, said = wrong.name, scene.before.said
    if wrong.bid is not None:
        if not isinstance(said, BidSaid):
            return _bid(BidSaid(name, wrong.bid, scene.began), scene)
        outcome = _instead_of(said, name, wrong.bid, scene)
        # With another name and another number, it may be about a bid further back.
        has_bid = scene.match.round is not None and scene.match.round.bid_of(name) is not None
        return replace(outcome, unsure=has_bid and said.player != name and said.moves != wrong.bid)
    if isinstance(said, BidSaid) and said.moves is not None:
        return _instead_of(said, name, said.moves, scene)
    if scene.memory.unclaimed and scene.author.seat is None:
        return claim(name, scene)
    if scene.match.round or not scene.match.last:
        return refuse(scene, Reason.NO_BID_TO_MEND)
    return chips.handle(GiveChip(name, vague=True), scene)


def _mend(command: MendBid, scene: Scene) -> Outcome:
    said, player = scene.before.said, command.player
    is_anothers = isinstance(said, BidSaid) and player and said.player not in (None, player)
    # "No, Ben five" is a new bid, unless it is the one just given to someone else.
    if not isinstance(said, BidSaid) or (is_anothers and command.moves != said.moves):
        return _bid(BidSaid(player or scene.player, command.moves, scene.began), scene)
    return _instead_of(said, player or said.player, command.moves, scene)


def _instead_of(said: BidSaid, player: str | None, moves: int, scene: Scene) -> Outcome:
    """A misheard bid may go up, or to another player, and keeps the time when it was begun."""
    waiting = scene.memory.unclaimed
    if said.entry and player:
        outcome = _replace_placed(said, said.entry, player, moves, scene)
    elif (
        said.player is None
        and waiting
        and waiting[-1].began == said.began
        and waiting[-1].moves == said.moves
    ):
        mended = replace(waiting[-1], moves=moves)
        scene = scene.remembering(unclaimed=(*waiting[:-1], mended))
        outcome = claim(player, scene) if player else _ask_whose(mended, scene)
    else:
        outcome = _bid(BidSaid(player, moves, said.began), scene)
    return replace(outcome, corrects=True)


def _replace_placed(
    said: BidSaid, entry: Entry[Match], player: str, moves: int, scene: Scene
) -> Outcome:
    old, match = entry.action, scene.match
    assert isinstance(old, MakeBid)
    if player != old.player and (
        late := untimely(player, said.began, match, scene.memory.timing, scene.now)
    ):
        return refuse(scene, late)
    struck = (BidStruck(old.player),) if player != old.player else ()
    if scene.game.history.past.last is entry:
        outcome = _replacing_last(scene, replace(old, player=player, moves=moves))
        return (
            _noted(outcome.also(*struck), player, moves, said.began)
            if outcome.status == "done"
            else outcome
        )
    # Others have bid since, and their bids must stay as they are.
    now = match.round
    is_standing = (
        now
        and match.chip_in_play == entry.before.chip_in_play
        and now.bid_of(old.player) == said.moves
    )
    if not (now and is_standing) or now.route.moves or now.failed:
        return refuse(scene, Reason.PLAY_HAS_MOVED_ON)
    if player == old.player:
        return act(scene, OverruleBid(player, moves)).noting(said=replace(said, moves=moves))
    later = len(now.bids) - 1 - [bid.player for bid in now.bids].index(old.player)
    placed = _noted(
        act(scene, MakeBid(player, moves, later, now.closed)), player, moves, said.began
    )
    return then(placed, lambda after: act(after, earlier_bid(entry, old.player)))


def _stranger_bid(command: StrangerBid, scene: Scene) -> Outcome:
    name = command.name
    heard = (name, *name.split()[-1:])  # the last word, for "this is Ben, I have eight"
    alike = [each for each in scene.game.names if any(sounds_alike(n, each) for n in heard)]
    if len(alike) != 1:
        said = BidSaid(name, command.moves, scene.began)
        return refuse(scene.noting(said=said), NotPlaying(name, scene.match.players))
    outcome = _bid(BidSaid(alike[0], command.moves, scene.began), scene)
    return replace(outcome, doubt=WasItBid(alike[0], command.moves))


def _bid(said: BidSaid, scene: Scene) -> Outcome:
    match, moves, scene = scene.match, said.moves or 0, scene.noting(said=said)
    if said.player or match.solo:
        return _place(said.player or match.players[0], moves, said.began, scene)
    if match.round is None and 1 <= moves <= HIGHEST_BID:
        return refuse(scene, no_round(match))
    if match.round and match.round.closed and not scene.memory.timing.in_time(said.began):
        return refuse(scene, BiddingIsClosed(match.showing))
    waiting = Unclaimed(moves, said.began)
    return _ask_whose(waiting, scene.remembering(unclaimed=(*scene.memory.unclaimed, waiting)))


def _ask_whose(bid: Unclaimed, scene: Scene) -> Outcome:
    if not 1 <= bid.moves <= HIGHEST_BID:
        return refuse(scene, BidRange(HIGHEST_BID))
    scene = scene.noting(said=BidSaid(None, bid.moves, bid.began))
    return Outcome(scene, "done", follow_up=WhoBids(bid.moves))


def _place(player: str, moves: int, began: float, scene: Scene, *, ahead_of: int = 0) -> Outcome:
    match, timing = scene.match, scene.memory.timing
    scene = scene.noting(said=BidSaid(player, moves, began))
    if (
        match.round
        and player in match.players
        and (late := untimely(player, began, match, timing, scene.now))
    ):
        return refuse(scene, late)
    action = MakeBid(player, moves, ahead_of, timing.in_time(began))
    last = scene.game.history.past.last
    if action.begun_in_time and match.round is None and last and last.action == CloseBidding():
        # With no bid standing, the timer took the chip away while this one was being said.
        return _replacing_last(scene, action, CloseBidding())
    return _noted(act(scene, action), player, moves, began)


def _noted(outcome: Outcome, player: str, moves: int, began: float) -> Outcome:
    game = outcome.scene.game
    if outcome.status != "done" or not isinstance(game, Contest):
        return outcome
    return outcome.noting(said=BidSaid(player, moves, began, game.history.past.last))


def _replacing_last(scene: Scene, *actions: Action) -> Outcome:
    outcome = act(scene, TakeBack(1), *actions)
    return replace(outcome, events=outcome.events[1:]) if outcome.status == "done" else outcome
