"""The puzzles that have been set at one table, in order."""

from typing import NamedTuple

from assistant.games.activity.game import Activity
from assistant.games.table import Table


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
