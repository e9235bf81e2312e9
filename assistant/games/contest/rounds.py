"""One round of Ricochet Robots, from turning a chip to settling who has it."""

from dataclasses import replace

from assistant.events import Event
from assistant.events.contest import (
    BidChanged,
    BidStruck,
    BidTaken,
    BidUsedUp,
    ChipGiven,
    ChipTurned,
    ChipWon,
    GameOver,
    Holding,
    RoundNews,
    SoloOver,
    ToShow,
)
from assistant.events.refusals import (
    BiddingIsClosed,
    BidOnlyGoesDown,
    BidRange,
    BidTooLate,
    ChipIsUp,
    NoBidFrom,
    NotPlaying,
    Reason,
    Refusal,
)
from assistant.games.actions import MakeBid, Move, OverruleBid, SettleChip
from assistant.games.change import Changed, changed
from assistant.games.contest.match import HIGHEST_BID, Bid, Match, Round, Tracking
from assistant.games.legality import make_move
from assistant.rules.cells import Cell
from assistant.rules.route import begin

Result = Changed[Match] | Refusal


def no_round(match: Match) -> Refusal:
    return Reason.GAME_IS_OVER if match.phase == "over" else Reason.NO_CHIP_YET


def turn_chip(match: Match, cell: Cell) -> Result:
    chip, now = match.board.target_on(cell), match.round
    if match.phase == "over":
        return Reason.GAME_IS_OVER
    # Until someone bids, a chip that was misnamed may be named again.
    if now and (now.is_begun or now.chip == chip):
        return ChipIsUp(chip=now.chip)
    if chip is None or chip not in match.pile:
        return Reason.CHIP_IS_TAKEN
    number = match.last.number + 1 if match.last else 1
    # Play has gone on, so whichever robots nobody spoke of have stayed where they were.
    tracking = Tracking(lost=match.tracking.lost)
    turned = Round(number, chip, begin(match.puzzle_for(chip)))
    after = replace(match, round=turned, tracking=tracking)
    return changed(after, ChipTurned(target=chip, position=match.robots))


def make_bid(match: Match, now: Round, action: MakeBid) -> Result:
    unshown = not now.route.moves and not now.failed
    if now.closed and not (action.begun_in_time and unshown):
        return BidTooLate(player=action.player)
    if problem := _unsound_bid(match, action.player, action.moves):
        return problem
    standing = now.bid_of(action.player)
    if standing is not None and action.moves >= standing:
        return BidOnlyGoesDown(player=action.player, moves=standing)
    place = max(len(now.bids) - action.ahead_of, 0)
    new = Bid(action.player, action.moves)
    earlier = (bid for bid in now.bids[:place] if bid.player != new.player)
    later = (bid for bid in now.bids[place:] if bid.player != new.player)
    after = replace(match, round=replace(now, bids=(*earlier, new, *later)))
    taken = BidTaken(bid=new, lowest=after.queue[0])
    return changed(after, taken, *([_next_up(after)] if now.closed else []))


def overrule_bid(match: Match, now: Round, action: OverruleBid) -> Result:
    player, moves = action.player, action.moves
    news: Event
    if moves is None:
        if now.bid_of(player) is None:
            return NoBidFrom(player=player)
        bids = tuple(bid for bid in now.bids if bid.player != player)
        news = BidStruck(player=player)
    elif problem := _unsound_bid(match, player, moves):
        return problem
    else:
        # A dict keeps a changed bid in its place, and puts a new one last.
        bids = tuple(Bid(*each) for each in {**dict(now.bids), player: moves}.items())
        news = BidChanged(player=player, moves=moves)
    return reordered(match, replace(match, round=replace(now, bids=bids)), news)


def reordered(before: Match, after: Match, *events: Event) -> Changed[Match]:
    """After the bids or the players changed in mid-showing, someone else may be up."""
    now = after.round
    if now is None or not now.closed or before.queue[:1] == after.queue[:1]:
        return changed(after, *events)
    if after.queue and after.showing == before.showing:
        if after.queue[0].moves > len(now.route.moves):
            return changed(after, *events)
        return fail(after, now, *events)
    return _call_next(after, now, *events)


def close_bidding(match: Match, now: Round) -> Result:
    if now.closed and now.bids:
        return BiddingIsClosed(player=match.showing)
    return _call_next(match, now)


def show_move(match: Match, now: Round, move: Move) -> Result:
    if not now.closed and not match.solo:
        return Reason.STILL_BIDDING
    result = make_move(now.route, move)
    if isinstance(result, Refusal):
        return result
    now = replace(now, route=result.state, closed=True)
    match = replace(match, round=now)
    player, made = match.showing, len(now.route.moves)
    if now.route.solved and player:
        won = (*match.won, (now.chip, player))
        after = replace(match, robots=now.route.position, won=won, round=None, last=now)
        news = ChipWon(player=player, moves=made, chips=after.scores[player])
        return changed(after, news, *result.events, *ending(after))
    if match.queue and made >= match.queue[0].moves:
        return fail(match, now, *result.events, BidUsedUp(moves=made))
    return Changed(match, result.events)


def fail(match: Match, now: Round, *events: Event) -> Changed[Match]:
    """The player who is showing is out, and the robots go back."""
    now = replace(now, failed=(*now.failed, match.showing or match.players[0]))
    return _call_next(match, now, *events)


def settle_chip(match: Match, action: SettleChip) -> Result:
    settled = match.last if action.last else match.round
    if settled is None:
        return Reason.NO_LAST_CHIP if match.round else Reason.NO_CHIP_YET
    if action.player is not None and action.player not in match.players:
        return NotPlaying(name=action.player, players=match.players)
    chip = settled.chip
    news: Event
    if action.last and match.round and match.round.chip == chip:
        return ChipIsUp(chip=chip)
    won = tuple(each for each in match.won if each[0] != chip)
    aside = tuple(each for each in match.aside if each != chip)
    if action.player is not None:
        after = replace(match, won=(*won, (chip, action.player)), aside=aside)
        news = ChipGiven(chip=chip, player=action.player, chips=after.scores[action.player])
    elif action.aside:
        after = replace(match, won=won, aside=(*aside, chip))
        news = RoundNews.CHIP_LOST if match.solo else RoundNews.CHIP_SET_ASIDE
    else:
        after, news = replace(match, won=won, aside=aside), RoundNews.CHIP_SHUFFLED_BACK
    if not action.last:
        after = replace(after, round=None, last=replace(settled, route=begin(settled.route.puzzle)))
        return changed(after, news, *_robots_back(settled), *ending(after))
    losers = [name for name, chips in after.scores.items() if chips < match.scores[name]]
    losses = [Holding(player=name, chips=after.scores[name]) for name in losers]
    return changed(after, news, *losses, *ending(after))


def ending(match: Match) -> list[Event]:
    if match.phase != "over":
        return []
    if match.solo:
        return [SoloOver(kept=match.kept, lost=len(match.aside))]
    return [GameOver(scores=match.scores)]


def _unsound_bid(match: Match, player: str, moves: int) -> Refusal | None:
    if player not in match.players:
        return NotPlaying(name=player, players=match.players)
    return None if 1 <= moves <= HIGHEST_BID else BidRange(most=HIGHEST_BID)


def _call_next(match: Match, now: Round, *events: Event) -> Changed[Match]:
    events = (*events, *_robots_back(now))
    match = replace(match, round=replace(now, closed=True, route=begin(now.route.puzzle)))
    if match.queue:
        return changed(match, *events, _next_up(match))
    settled = settle_chip(match, SettleChip(None, aside=match.solo, last=False))
    assert isinstance(settled, Changed)
    return changed(settled.state, *events, *settled.events)


def _robots_back(now: Round) -> list[Event]:
    return [RoundNews.ROBOTS_BACK] if now.route.moves else []


def _next_up(match: Match) -> Event:
    return ToShow(player=match.queue[0].player, moves=match.queue[0].moves)
