"""How teams and players are doing: records, results, bids and scores."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from assistant.games.actions import Allow, move_of
from assistant.games.activity.game import Activity
from assistant.games.activity.record import Attempt, Ending, TeamRecord
from assistant.games.contest.match import UNNAMED, Bid
from assistant.games.editor import Editor
from assistant.games.table import Game
from assistant.narration.moves import slides_told
from assistant.narration.tellers import PAGE_BREAK, Tellers
from assistant.narration.wording import batches, chip, counted, duration, listed, the
from assistant.rules.board import ANY, Target
from assistant.rules.position import Position
from assistant.solver.host_key import HostKey

TELLERS = Tellers()
_ENDINGS = {
    Ending.SOLVED: "solved it in",
    Ending.STARTED_OVER: "was dropped after",
    Ending.GAVE_UP: "was given up after",
    Ending.UNDER_WAY: "is under way, with",
}


def _outcome(attempt: Attempt) -> str:
    practice = "" if attempt.scored else ", which is unscored,"
    hints = f", and used {counted(attempt.hints, 'hint')}" if attempt.hints else ""
    length = counted(attempt.route.moves, "move")
    return f"Attempt {attempt.number}{practice} {_ENDINGS[attempt.ending]} {length}{hints}."


@TELLERS.add
def record(record: TeamRecord) -> str:
    parts = []
    for attempt in record.attempts:
        parts.append(_outcome(attempt))
        moves = enumerate(attempt.route.moves, start=1)
        parts += [f"Move {n} took {the(s.piece)} {s.direction} to {s.stop}." for n, s in moves]
    return " ".join(parts) or "The record is empty."


@TELLERS.add
def attempts_over(record: TeamRecord) -> str:
    scored = [attempt for attempt in record.attempts if attempt.scored]
    wins = sum(attempt.ending is Ending.SOLVED for attempt in scored)
    head = f"That was the last of {counted(scored, 'attempt')}."
    if record.best is None:
        return f"{head} None reached the target."
    return f"{head} {wins} of them succeeded, the best in {counted(record.best, 'move')}."


@TELLERS.add
def standings(records: Sequence[TeamRecord], planning: Sequence[str | None]) -> str:
    parts = []
    for each in records:
        team, tried = each.team or "You", len(_scored_and_begun(each))
        if each.best is not None:
            parts.append(f"{team} succeeded, and used {counted(tried, 'attempt')}.")
        elif tried:
            parts.append(f"{team} began {counted(tried, 'attempt')}, with no success yet.")
        elif each.team in planning:
            parts.append(f"{team} began writing a first plan.")
        else:
            parts.append(f"{team} made no attempt yet.")
    return " ".join(parts)


def _scored_and_begun(record: TeamRecord) -> list[Attempt]:
    return [attempt for attempt in record.attempts if attempt.scored and attempt.route.moves]


@TELLERS.add
def results(records: Sequence[TeamRecord]) -> str:
    done = sorted((each for each in records if each.best), key=lambda each: each.best or 0)
    parts: list[str] = []
    for best, tied in groupby(done, lambda each: each.best or 0):
        names = [_with_hints(each) for each in tied]
        lead = "The next best came from" if parts else "The best route came from"
        parts.append(f"{lead} {listed(names)}, with {counted(best, 'move')}.")
    if not done:
        return "No route has been completed yet, so there is nothing to compare."
    rest = [each.team for each in records if not each.best]
    return " ".join(
        [*parts, *(f"There is no completed route from {listed(b)}." for b in batches(rest, 6))]
    )


def _with_hints(record: TeamRecord) -> str:
    """Only the hints that came before the best route can have helped it."""
    best = next(
        attempt.number
        for attempt in _scored_and_begun(record)
        if attempt.route.solved and len(attempt.route.moves) == record.best
    )
    hints = sum(attempt.hints for attempt in record.attempts[:best])
    return f"{record.team or 'you'}{' after ' + counted(hints, 'hint') if hints else ''}"


@TELLERS.add
def host_key(key: HostKey) -> str:
    least = counted(key.shortest[0].moves, "move")
    count = len(key.shortest)
    many = f", and exactly {counted(count, 'route')} of that length exist{'s' * (count == 1)}"
    head = f"The minimum is {least}{many if key.complete else ''}."
    shown = key.example or key.shortest[0]
    title = "This is the worked example." if key.example else "This is one such route."
    pages = [" ".join([head, title, *slides_told(list(shown.moves), "went")])]
    for other in key.shortest:
        if set(map(move_of, other.moves)) != set(map(move_of, shown.moves)):
            pages.append(" ".join(["This is another.", *slides_told(list(other.moves), "went")]))
    return PAGE_BREAK.join(pages)


@TELLERS.add
def chip_turned(target: Target, position: Position) -> str:
    if target.colour == ANY:
        return f"Turned the vortex, on {target.cell}, which any robot may take."
    robot = f"{target.colour.title()} stands on {position[target.colour]}."
    return f"Turned the {chip(target)}, on {target.cell}. {robot}"


def _called(player: str) -> str:
    return "you" if player == UNNAMED else player


@TELLERS.add
def to_show(player: str, moves: int) -> str:
    return f"It is for {_called(player)} to show a route of {counted(moves, 'move')} or fewer."


@TELLERS.add
def chip_won(player: str, moves: int, chips: int) -> str:
    who, holds = ("You", "hold") if player == UNNAMED else (player, "holds")
    return f"{who} won the chip in {counted(moves, 'move')}, and now {holds} {chips}!"


@TELLERS.add
def holding(player: str, chips: int) -> str:
    return f"That leaves {_called(player)} with {counted(chips, 'chip')}."


@TELLERS.add
def bid_taken(bid: Bid, lowest: Bid) -> str:
    text = f"Noted {bid.moves} for {_called(bid.player)}."
    return (
        text if bid == lowest else f"{text} The lead stays with {lowest.player}, at {lowest.moves}."
    )


@TELLERS.add
def bids(bids: Sequence[Bid]) -> str:
    said = [f"{moves} from {player}" for player, moves in bids]
    return " ".join(f"In order, the bids include {listed(batch)}." for batch in batches(said, 6))


@TELLERS.add
def scores(scores: Mapping[str, int]) -> str:
    ranked = sorted(scores.items(), key=lambda score: -score[1])
    return " ".join(f"{name} holds {counted(chips, 'chip')}." for name, chips in ranked)


@TELLERS.add
def game_over(scores: Mapping[str, int]) -> str:
    most = max(scores.values())
    best = [name for name, chips in scores.items() if chips == most]
    verb = "share the win" if best[1:] else "won it"
    return f"The game is over, and {listed(best)} {verb} with {counted(most, 'chip')}!"


@TELLERS.add
def solo_over(kept: int, lost: int) -> str:
    verdict = "you won" if kept > lost else "you did not win this time"
    return f"The game is over, and {verdict}, with {counted(kept, 'chip')} kept and {lost} lost."


@TELLERS.add
def allowance(allow: Allow) -> str:
    parts = [f"a head start of {duration(allow.head_start)}"] * bool(allow.head_start)
    if allow.extra != 0:
        parts.append(
            "no time limit" if allow.extra is None else f"{duration(allow.extra)} more to bid"
        )
    return f"From now on {allow.player} will have {listed(parts or ['the same time as everyone'])}."


@TELLERS.add
def timer_starts(seconds: float, delay: float) -> str:
    when = "will start after the head start" if delay > 0 else "has started"
    return f"The timer {when}, with {duration(seconds)}."


def caption(game: Game) -> str:
    """The line under the picture."""
    if isinstance(game, Editor):
        return "Building a board"
    if isinstance(game, Activity):
        scored = game.scored and game.team.scores(game.sheet.attempt)
        attempt = f"Attempt {game.sheet.attempt} of {game.team.allowed}" if scored else "Practice"
        count = counted(game.route.moves, "move")
        parts = [game.team.name, attempt, f"solved in {count}" if game.route.solved else count]
    else:
        match = game.match
        phase = f"{match.showing} showing" if match.showing else match.phase.title()
        parts = [phase, *(f"{name} {chips}" for name, chips in match.scores.items())]
    return ", ".join(part for part in parts if part)
