"""The sentences for `events.contest`."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from assistant.events.contest import (
    BidChanged,
    BidNeedsNumber,
    BidsAre,
    BidStruck,
    BidTaken,
    BidUsedUp,
    BoardLaid,
    ChipGiven,
    ChipsLeft,
    ChipTurned,
    ChipWon,
    ContestEvent,
    FaceFound,
    GameOver,
    GaveUp,
    Holding,
    LowestBid,
    NoFaceFits,
    RoundNews,
    RoundNote,
    ScoresAre,
    SoloOver,
    SoloScore,
    ToShow,
)
from assistant.games.contest.match import UNNAMED, Bid
from assistant.narration.wording import batches, called, chip, counted, listed, where
from assistant.rules.board import ANY, Target
from assistant.rules.position import Position


def sentence(e: ContestEvent) -> str:
    match e:
        case ChipTurned():
            return chip_turned(e.target, e.position)
        case BidTaken():
            return bid_taken(e.bid, e.lowest)
        case BidChanged():
            return f"The bid from {called(e.player)} now stands at {e.moves}."
        case BidStruck():
            return f"The bid from {called(e.player)} has been struck out."
        case ToShow():
            return to_show(e.player, e.moves)
        case BidUsedUp():
            return f"That used up the bid of {e.moves}."
        case GaveUp():
            return f"That is the end of the try from {e.player}."
        case ChipWon():
            return chip_won(e.player, e.moves, e.chips)
        case ChipGiven():
            return chip_given(e)
        case Holding():
            return holding(e.player, e.chips)
        case GameOver():
            return game_over(e.scores)
        case SoloOver():
            return solo_over(e.kept, e.lost)
        case BoardLaid():
            return f"Laid faces {listed(e.faces)}. {where(e.position)}."
        case RoundNews.ROBOTS_BACK:
            return "The robots went back."
        case RoundNews.CHIP_SHUFFLED_BACK:
            return "The chip was shuffled back."
        case RoundNews.CHIP_SET_ASIDE:
            return "The chip was set aside."
        case RoundNews.CHIP_LOST:
            return "That chip is lost."
        case BidsAre():
            return bids(e.bids)
        case LowestBid():
            return f"The lowest bid is {e.moves}, from {called(e.player)}."
        case BidNeedsNumber():
            return f"For a bid from {e.name}, give the name and a number."
        case ScoresAre():
            return scores(e.scores)
        case SoloScore():
            return f"You have kept {counted(e.kept, 'chip')}, and lost {e.lost}."
        case ChipsLeft():
            return f"The pile holds {counted(e.count, 'chip')}."
        case FaceFound():
            return f"That is face {e.face}."
        case NoFaceFits():
            return f"No face has its {e.colour} target on {e.cell} there."
        case RoundNote.NO_BIDS:
            return "There are no bids waiting."
        case RoundNote.MARKER_USED:
            return "That face has the same marker colour as one already found."
        case RoundNote.PLACE_ROBOTS:
            return (
                "Next tell me where the robots stand, with phrases such as put red on A1, and "
                "then which chip you turned."
            )
    assert_never(e)


def chip_turned(target: Target, position: Position) -> str:
    if target.colour == ANY:
        return f"Turned the vortex, on {target.cell}, which any robot may take."
    robot = f"{target.colour.title()} stands on {position[target.colour]}."
    return f"Turned the {chip(target)}, on {target.cell}. {robot}"


def to_show(player: str, moves: int) -> str:
    return f"It is for {called(player)} to show a route of {counted(moves, 'move')} or fewer."


def chip_won(player: str, moves: int, chips: int) -> str:
    who, holds = ("You", "hold") if player == UNNAMED else (player, "holds")
    return f"{who} won the chip in {counted(moves, 'move')}, and now {holds} {chips}!"


def chip_given(e: ChipGiven) -> str:
    holder = "you, and you now hold" if e.player == UNNAMED else f"{e.player}, who now holds"
    return f"The {chip(e.chip)} went to {holder} {e.chips}."


def holding(player: str, chips: int) -> str:
    return f"That leaves {called(player)} with {counted(chips, 'chip')}."


def bid_taken(bid: Bid, lowest: Bid) -> str:
    text = f"Noted {bid.moves} for {called(bid.player)}."
    return (
        text if bid == lowest else f"{text} The lead stays with {lowest.player}, at {lowest.moves}."
    )


def bids(bids: Sequence[Bid]) -> str:
    said = [f"{moves} from {called(player)}" for player, moves in bids]
    return " ".join(f"In order, the bids include {listed(batch)}." for batch in batches(said, 6))


def scores(scores: Mapping[str, int]) -> str:
    ranked = sorted(scores.items(), key=lambda score: -score[1])
    return " ".join(f"{name} holds {counted(chips, 'chip')}." for name, chips in ranked)


def game_over(scores: Mapping[str, int]) -> str:
    most = max(scores.values())
    best = [name for name, chips in scores.items() if chips == most]
    verb = "share the win" if best[1:] else "won it"
    return f"The game is over, and {listed(best)} {verb} with {counted(most, 'chip')}!"


def solo_over(kept: int, lost: int) -> str:
    verdict = "you won" if kept > lost else "you did not win this time"
    return f"The game is over, and {verdict}, with {counted(kept, 'chip')} kept and {lost} lost."
