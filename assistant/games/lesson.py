"""The puzzles that have been set at one table, in order, and what was done on each."""

from dataclasses import replace
from typing import NamedTuple

from assistant.games.activity.game import Activity
from assistant.games.activity.record import Attempt, Ending, PuzzleRecord, TeamRecord
from assistant.games.contest.game import Contest
from assistant.games.contest.match import UNNAMED, Round
from assistant.games.table import Table

YOU = "You"  # in a record, the player who gave no name


class Listed(NamedTuple):
    number: int  # from 1
    game: Activity
    depth: int  # 0 for the game in play, and 1 for the one before it


def listed_puzzles(table: Table) -> list[Listed]:
    # A copy kept for removed teams has no serial. It is listed only while it is in play, and last.
    found = [
        (depth, game)
        for depth, game in enumerate((table.game, *reversed(table.earlier)))
        if isinstance(game, Activity) and (game.serial or not depth)
    ]
    found.sort(key=lambda each: each[1].serial or table.next_serial)
    # Setting the same puzzle afresh before anyone has begun it makes no second entry.
    following = [game.puzzle for _, game in found[1:]]
    kept = [
        (depth, game)
        for (depth, game), after in zip(found, [*following, None], strict=False)
        if not depth or after != game.puzzle or game.title or is_begun(game)
    ]
    return [Listed(number, game, depth) for number, (depth, game) in enumerate(kept, start=1)]


def number_called(title: str, table: Table) -> int | None:
    wanted = title.casefold().removeprefix("the ")
    titles = {e.game.title.casefold().removeprefix("the "): e for e in listed_puzzles(table)}
    return titles[wanted].number if wanted and wanted in titles else None


def is_begun(game: Activity) -> bool:
    return any(team.history.past or team.hints for team in game.teams)


def last_recorded(table: Table) -> Activity | Contest | None:
    """The game in play, or else the latest one put aside, that has an attempt or a round."""
    for game in (table.game, *reversed(table.earlier)):
        if isinstance(game, Contest) and game.match.last:
            return game
        if isinstance(game, Activity) and any(team.attempts for team in game.records()):
            return game
    return None


def present_names(table: Table) -> dict[str, str]:
    """What each team that has been renamed, in whichever puzzle, is called now."""
    names: dict[str, str] = {}
    for each in listed_puzzles(table):
        for renaming in each.game.renamings:
            names = {
                old: renaming.new if new == renaming.old else new for old, new in names.items()
            }
            names[renaming.old] = renaming.new
    return {old: new for old, new in names.items() if old not in table.game.names}


def lesson_records(table: Table) -> list[PuzzleRecord]:
    """Of the puzzle in play, and of every other that has been begun."""
    names = present_names(table)

    def renamed(record: TeamRecord, game: Activity) -> TeamRecord:
        name = names.get(record.team or "")
        return record if name is None or name in game.names else replace(record, team=name)

    return [
        PuzzleRecord(
            number,
            game.title,
            game.card.day,
            game.puzzle,
            tuple(renamed(each, game) for each in game.records()),
        )
        for number, game, depth in listed_puzzles(table)
        if not depth or is_begun(game)
    ]


def round_records(game: Contest) -> list[PuzzleRecord]:
    """Each round that has ended. Its one team is whoever holds the chip."""
    match = game.match
    states = (*(entry.before for entry in game.history.past), match)
    rounds = {each.last.number: each.last for each in states if each.last}
    last_for = {each.chip: each.number for each in rounds.values()}
    owners = dict(match.won)
    return [
        _round_record(each, owners.get(each.chip) if last_for[each.chip] == number else None, game)
        for number, each in rounds.items()
    ]


def _round_record(played: Round, winner: str | None, game: Contest) -> PuzzleRecord:
    ending = Ending.SOLVED if played.route.solved else Ending.AWARDED
    attempt = Attempt(1, played.route, ending, scored=True, hints=0)
    teams = (TeamRecord(YOU if winner == UNNAMED else winner, (attempt,)),) if winner else ()
    return PuzzleRecord(played.number, "", game.day, played.route.puzzle, teams, played.bids)


class Total(NamedTuple):
    team: str | None
    solved: int
    moves: int  # of its best routes
    hints: int


def totals(records: list[PuzzleRecord]) -> list[Total]:
    """The most puzzles solved first, and then the fewest moves."""
    by_team: dict[str | None, list[TeamRecord]] = {}
    for team in (each for record in records for each in record.teams):
        by_team.setdefault(team.team, []).append(team)
    found = [
        Total(
            name,
            sum(each.best is not None for each in own),
            sum(each.best or 0 for each in own),
            sum(attempt.hints for each in own for attempt in each.attempts),
        )
        for name, own in by_team.items()
        if name is not None or len(by_team) == 1
    ]
    return sorted(found, key=lambda each: (-each.solved, each.moves))
