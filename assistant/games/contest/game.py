"""Ricochet Robots as a whole: the table's set-up and switches around its rounds."""

from dataclasses import field, fields, replace
from random import Random

from assistant.events import Event
from assistant.events.contest import BoardLaid, GaveUp
from assistant.events.editor import PiecePlaced, PieceRemoved
from assistant.events.openings import OpeningNews, SwitchSet
from assistant.events.refusals import NoSuchPiece, Reason, Refusal, RobotMustStay
from assistant.events.scratch import RouteKept
from assistant.events.teams import PlayersSeated, Renamed
from assistant.events.timer import AllowanceSet
from assistant.games.actions import (
    Action,
    Allow,
    Award,
    CloseBidding,
    Correct,
    EndGame,
    Enrol,
    KeepRoute,
    LayBoard,
    LoseTrack,
    MakeBid,
    Move,
    OverruleBid,
    Place,
    Rename,
    SettleChip,
    StartOver,
    Switch,
    TurnChip,
    Vouch,
)
from assistant.games.change import Changed, changed
from assistant.games.contest import mirror, rounds
from assistant.games.contest.match import (
    BY_THE_BOX,
    FIFTH_ROBOTS,
    UNNAMED,
    Match,
    Switches,
    Tracking,
)
from assistant.games.contest.rounds import Result
from assistant.games.history import History
from assistant.games.legality import unfit
from assistant.games.setups import ContestSetup
from assistant.rules.board import COLOURS
from assistant.rules.cells import Cell
from assistant.rules.quarters import Edition, deal_board, deal_robots
from assistant.rules.route import begin
from grammar.frozen import Frozen

SWITCHES = tuple(switch.name for switch in fields(Switches))
SWITCH_RANGES = {"timer": range(3601), "winning_chips": range(BY_THE_BOX, 18), "fifth": range(3)}


class Contest(Frozen):
    history: History[Match]
    day: str = field(default="", compare=False)

    @property
    def match(self) -> Match:
        return self.history.present

    @property
    def names(self) -> tuple[str, ...]:
        return () if self.match.players == (UNNAMED,) else self.match.players

    def with_history(self, history: History[Match]) -> "Contest":
        return Contest(history, self.day)


def dealt(edition: Edition, players: tuple[str, ...], rng: Random) -> ContestSetup:
    board = deal_board(edition, rng)
    return ContestSetup(board, deal_robots(board, edition.robots, rng), players, edition)


def new_contest(setup: ContestSetup) -> Contest:
    players = setup.players or (UNNAMED,)
    return Contest(History(Match(setup.board, setup.robots, players, setup.edition)), setup.day)


def apply(game: Contest, action: Action, line: int) -> Changed[Contest] | Refusal:
    result = _apply(game.match, action)
    if isinstance(result, Refusal):
        return result
    return Changed(
        game.with_history(game.history.after_any_change(action, result.state, line)), result.events
    )


def _apply(match: Match, action: Action) -> Result:
    match action:
        case TurnChip(cell):
            return rounds.turn_chip(match, cell)
        case SettleChip():
            return rounds.settle_chip(match, action)
        case Enrol(names) if names:
            return _seat(match, names)
        case Rename(old, new) if old in match.players and new not in match.players:
            return _rename(match, old, new)
        case Switch(name, value) if name in SWITCHES and value in SWITCH_RANGES.get(name, (0, 1)):
            return _switch(match, name, value)
        case Allow(player) if player in match.players:
            others = tuple(each for each in match.allowances if each.player != player)
            after = replace(match, allowances=(*others, action))
            return changed(after, AllowanceSet(allow=action))
        case LayBoard(board, robots):
            if match.board != board and (match.round or match.won or match.aside):
                return Reason.BOARD_IN_USE
            if match.round:
                return Reason.ROUND_UNDER_WAY
            last = match.last if match.board == board else None
            after = replace(match, board=board, robots=robots, last=last)
            return changed(after, BoardLaid(faces=board.faces, position=robots))
        case Place(piece, cell):
            return _place(match, piece, cell)
        case Award() | Correct() | Vouch() | LoseTrack():
            return mirror.apply(match, action)
        case EndGame():
            after = replace(match, round=None, ended=True)
            return changed(after, *rounds.ending(after))
    return _in_round(match, action)


def _in_round(match: Match, action: Action) -> Result:
    now = match.round
    if now is None:
        return rounds.no_round(match)
    match action:
        case Move():
            return rounds.show_move(match, now, action)
        case MakeBid():
            return rounds.make_bid(match, now, action)
        case OverruleBid():
            return rounds.overrule_bid(match, now, action)
        case CloseBidding():
            return rounds.close_bidding(match, now)
        case StartOver() if now.closed or match.solo:
            news = [] if match.solo else [GaveUp(player=match.showing)]
            return rounds.fail(match, now, *news)
        case StartOver():
            return Reason.NOBODY_IS_SHOWING
        case KeepRoute(player, moves):
            kept = (*(each for each in now.kept if each.player != player), action)
            after = replace(match, round=replace(now, kept=kept))
            return changed(after, RouteKept(player, len(moves)))
    return Reason.NOT_IN_THIS_GAME


def _seat(match: Match, names: tuple[str, ...]) -> Result:
    after = replace(match, players=names)
    if match.players == (UNNAMED,):
        # One name is the solo player's own. Several begin a contest, which needs all the chips.
        won = tuple((chip, names[0]) for chip, _ in match.won)
        after = replace(after, won=won) if after.solo else replace(after, won=(), aside=())
    if match.round:
        bids = tuple(bid for bid in match.round.bids if bid.player in names)
        after = replace(after, round=replace(match.round, bids=bids))
        if match.round.closed and not match.round.bids and names != match.players:
            return Reason.ROUND_UNDER_WAY
    result = rounds.reordered(match, after, PlayersSeated(players=names))
    return result if match.round else changed(after, *result.events, *rounds.ending(after))


def _rename(match: Match, old: str, new: str) -> Result:
    if match.round:
        return Reason.ROUND_UNDER_WAY

    def renamed(name: str) -> str:
        return new if name == old else name

    after = replace(
        match,
        players=tuple(map(renamed, match.players)),
        won=tuple((chip, renamed(owner)) for chip, owner in match.won),
        allowances=tuple(replace(each, player=renamed(each.player)) for each in match.allowances),
    )
    return changed(after, Renamed(old=old, new=new))


def _switch(match: Match, name: str, value: int) -> Result:
    after = replace(match, switches=replace(match.switches, **{name: value}))
    if name == "mirror" and not value:
        after = replace(after, tracking=Tracking())
    shown = after.winning_count if name == "winning_chips" else value
    news: list[Event] = [SwitchSet(name, shown)]
    if name in ("must_turn", "fifth") and (now := match.round):
        # Bids were made under the old rule, so it changes in mid-round only before the first.
        if now.is_begun:
            news.append(OpeningNews.FROM_NEXT_CHIP)
        else:
            after = _with_fresh_puzzle(after)
    return rounds.reordered(match, after, *news, *rounds.ending(after))


def _place(match: Match, piece: str, cell: Cell | None) -> Result:
    if match.round and match.round.is_begun:
        return Reason.ROUND_UNDER_WAY
    others = match.robots.without(piece)
    if piece not in (*COLOURS, *FIFTH_ROBOTS) or (piece not in match.robots and len(others) > 4):
        return NoSuchPiece(piece=piece, pieces=tuple(match.robots))
    if cell is None and piece in COLOURS:
        return RobotMustStay(piece=piece)
    if cell is not None and (problem := unfit(match.board, others, cell)):
        return problem
    robots = others if cell is None else others.placing(piece, cell)
    after = replace(match, robots=robots, tracking=mirror.found(match.tracking, [piece]))
    news = PieceRemoved(piece) if cell is None else PiecePlaced(piece, cell)
    return changed(_with_fresh_puzzle(after), news)


def _with_fresh_puzzle(match: Match) -> Match:
    """Sets the chip that is face up anew, after a change to the robots or the rules."""
    if (now := match.round) is None:
        return match
    return replace(match, round=replace(now, route=begin(match.puzzle_for(now.chip))))
