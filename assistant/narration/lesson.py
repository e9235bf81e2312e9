"""The sentences for `events.lesson`."""

from collections.abc import Sequence
from typing import assert_never

from assistant.events.lesson import (
    AllBoards,
    ClockReads,
    LessonEvent,
    LessonNews,
    LessonNote,
    NoSuchNumber,
    OrderMade,
    OrderOutOfRange,
    OrderUnmet,
    PuzzleNamed,
    PuzzleOpened,
    PuzzlesAre,
    RoundsAre,
    ShallSwap,
    TotalsAre,
    WorkHanded,
    WorksheetWritten,
    WorkSwapped,
)
from assistant.games.activity.game import Activity, Team
from assistant.games.activity.record import PuzzleRecord
from assistant.games.lesson import Listed, is_begun
from assistant.games.records import YOU, Total
from assistant.narration.openings import puzzle_made, setting_out
from assistant.narration.wording import (
    chip,
    counted,
    duration,
    listed,
    plural,
    size,
    the,
    whole_seconds,
)

_ORIGINS = {"tutorial": "the tutorial", "daily": "the daily one", "practice": "for practice"}


def sentence(e: LessonEvent) -> str:
    match e:
        case OrderMade():
            return order_made(e)
        case OrderUnmet(longest=0):
            return "I could find no puzzle like that. Try a larger board, or fewer pieces or walls."
        case OrderUnmet():
            nearest = f"The nearest that I found takes {counted(e.longest, 'move')}."
            return f"I could not find such a puzzle. {nearest}{' Shall I set it?' * e.is_offered}"
        case OrderOutOfRange():
            return f"That cannot be made. It can have from {e.least} to {e.most} {e.what}."
        case WorksheetWritten():
            return (
                f"Wrote the worksheet to {e.sheet}, and its key to {e.key}. In the lesson's list, "
                f"it holds {plural(e.numbers, 'number')} {_span(e.numbers)}."
            )
        case PuzzlesAre():
            return " ".join(map(_entry, e.puzzles)) or "No puzzle has been set at this table."
        case NoSuchNumber():
            return f"The list does not have that one. It holds {counted(e.count, 'puzzle')}."
        case PuzzleOpened():
            return f"This is number {e.number} of the lesson{_known_as(e.title)}."
        case PuzzleNamed():
            return f"Number {e.number} of the lesson is now known as {e.title}."
        case TotalsAre():
            lead = f"This is over {counted(e.puzzles, 'puzzle')}."
            return " ".join([lead, *map(_total, e.totals)])
        case AllBoards():
            return " ".join(map(_board_of, e.game.teams))
        case RoundsAre():
            return " ".join(map(_round, e.rounds)) or "No round has ended yet."
        case WorkHanded(work=work):
            what = "attempt" if work.with_moves else "plan"
            how = "been copied" if work.is_copy else "gone"
            return f"The {what} of {work.giver} has {how} to {work.taker}."
        case WorkSwapped():
            return f"All the work of {e.first} and {e.second} on this puzzle has changed hands."
        case ShallSwap():
            return f"Should {e.first} and {e.second} each have all that the other did here?"
        case ClockReads(is_running=True):
            return f"The lesson clock is running, with {_time(e.seconds)} to go."
        case ClockReads():
            return f"The lesson clock is paused at {_time(e.seconds)}. To go on, say run the clock."
        case LessonNews.ALL_RESET:
            return "Every board has gone back to the start."
        case LessonNews.CLOCK_OFF:
            return "The lesson clock has been put away."
        case LessonNews.TIME_IS_UP:
            return "The lesson clock has run out. To hear how it went, say results."
        case LessonNote.SHALL_RESET:
            return "That would end the attempt on each board that has moves. Shall I go ahead?"
        case LessonNote.SHALL_RESTART:
            return "Every team would begin this puzzle afresh, with all its attempts. Shall I?"
        case LessonNote.NO_CLOCK:
            return "No clock is running. For one, you could say set a timer for 20 minutes."
        case LessonNote.NOTHING_TO_HAND:
            return "That team has no plan, and no moves on its board."
        case LessonNote.SAME_TEAM:
            return "That needs two different teams, so name them both."
        case LessonNote.TITLE_IS_UNUSABLE:
            return "A puzzle needs a name of its own, of up to 40 characters, that is no command."
    assert_never(e)


def order_made(e: OrderMade) -> str:
    if len(e.lengths) == 1:
        made = puzzle_made(e.lengths[0], e.seed)
    else:
        numbers = _span(range(e.first, e.first + len(e.lengths)))
        made = (
            f"Made {len(e.lengths)} puzzles, of {listed(e.lengths)} moves, from seed {e.seed}. "
            f"They are numbers {numbers}, and for each in turn you can say next puzzle."
        )
    return f"{made} {setting_out(e.game.puzzle)}"


def _kind_of_puzzle(game: Activity) -> str:
    card = game.card
    origin = f"step {card.number} of the course" if card.number else _ORIGINS.get(card.origin)
    return game.title or origin or size(game.puzzle.board)


def _span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 2 else listed(numbers)


def _known_as(title: str) -> str:
    return f", known as {title}" if title else ""


def _entry(entry: Listed) -> str:
    game = entry.game
    solved = sum(record.best is not None for record in game.records())
    state = "is unsolved" if is_begun(game) else "has not been begun"
    if solved:
        state = f"was solved by {counted(solved, 'team')}" if game.names else "was solved"
    in_play = "" if entry.depth else "is in play and "
    return f"Number {entry.number}, {_kind_of_puzzle(game)}, {in_play}{state}."


def _total(total: Total) -> str:
    hints = f", with {counted(total.hints, 'hint')}" if total.hints else ""
    moves = f", taking {counted(total.moves, 'move')} in all" if total.solved else ""
    return f"{total.team or 'You'} completed {total.solved or 'none'}{moves}{hints}."


def _board_of(team: Team) -> str:
    route = team.history.present.route
    cells = listed(f"{the(piece)} had reached {cell}" for piece, cell in route.position.items())
    state = f"after {counted(route.moves, 'move')}, {cells}" if route.moves else "nothing has moved"
    return f"For {team.name or 'you'}, {state}{', which solved it' * route.solved}."


def _round(record: PuzzleRecord) -> str:
    target = record.puzzle.board.target_on(record.puzzle.goal.cell)
    head = f"In round {record.number}, the {chip(target) if target else 'chip'}"
    if not record.teams:
        return f"{head} was not won."
    [winner] = record.teams
    how = f", after {counted(winner.best, 'move')}" if winner.best else ""
    return f"{head} went to {'you' if winner.team == YOU else winner.team}{how}."


def _time(seconds: float) -> str:
    whole = whole_seconds(seconds)
    if whole <= 90:
        return duration(whole)
    parts = {"hour": whole // 3600, "minute": whole // 60 % 60, "second": whole % 60}
    return listed(counted(amount, unit) for unit, amount in parts.items() if amount)
