"""What was done on each puzzle of a lesson, or in each round of Ricochet Robots."""

from dataclasses import replace
from typing import NamedTuple

from assistant.games.activity.game import Activity
from assistant.games.activity.record import Attempt, Ending, PuzzleRecord, TeamRecord
from assistant.games.contest.game import Contest
from assistant.games.contest.match import UNNAMED, Round
from assistant.games.lesson import is_begun, listed_puzzles, present_names
from assistant.games.table import Table

YOU = "You"  # in a record, the player who gave no name


def last_recorded(table: Table) -> Activity | Contest | None:
    """The game in play, or else the latest one put aside, that has an attempt or a round."""
    for game in (table.game, *reversed(table.earlier)):
        if isinstance(game, Contest) and game.match.last:
            return game
        if isinstance(game, Activity) and any(team.attempts for team in game.records()):
            return game
    return None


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
