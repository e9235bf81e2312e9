"""The sentences for `events.saves`."""

from typing import assert_never

from assistant.events.saves import (
    BoardExported,
    Exported,
    LeftUnsaved,
    SaveDamaged,
    SavedAs,
    SavedAsOther,
    SaveEvent,
    SaveFailed,
    SaveIsGone,
    SaveNote,
    SavePassedOver,
    SaveRecovered,
    SavesAre,
)
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.table import layout_of
from assistant.narration.wording import counted, listed, size
from assistant.storage.catalogue import Listing

_MOST_NAMES = 4


def sentence(e: SaveEvent) -> str:
    match e:
        case SavedAs():
            return f"Saved under the name {e.name}."
        case SavedAsOther():
            return f"That name was taken, so this game has been saved under the name {e.name}."
        case SavesAre():
            return _saves(e)
        case SaveIsGone():
            return f"The game that was played last is no longer at {e.path}."
        case SavePassedOver():
            return f"{e.cause} So this is an older game."
        case SaveFailed():
            return (
                f"Warning: I cannot save to {e.path}: {e.cause}. Play can go on, and I will keep "
                "trying."
            )
        case LeftUnsaved():
            return (
                f"Warning: I cannot save to {e.path}: {e.cause}. As I close I will try to put a "
                "copy in the saves folder, where it would be your last game. If that fails too, "
                "the latest changes will be lost."
            )
        case SaveRecovered():
            return (
                f"The save {e.path} is damaged at line {e.line}, and has been left untouched. I "
                f"recovered {counted(e.sound, 'line')} of play, and am saving to {e.copy}."
            )
        case SaveDamaged():
            return (
                f"The save {e.path} is damaged at line {e.line}, so only what is sound has been "
                "used."
            )
        case Exported():
            return f"Wrote the file {e.path}."
        case BoardExported():
            return (
                f"Wrote the file {e.path}. To play it another day, start with it as the puzzle "
                "option."
            )
        case SaveNote.SAVED_ALWAYS:
            return "The game is saved after every change. To name it, say save this as, and a name."
        case SaveNote.NO_SAVES:
            return "There are no saved games yet."
        case SaveNote.SAVING_AGAIN:
            return "Saving works again, and nothing was lost."
        case SaveNote.SAVE_IN_USE:
            return "Another program is using that game, so I am going on in a copy."
        case SaveNote.SAVE_REPLACED:
            return "Another game has been put in this one's file, so I am going on in a copy."
        case SaveNote.RECORD_IS_EARLIER:
            return "This game has no attempts on record, so that is an earlier game's."
    assert_never(e)


def _saves(e: SavesAre) -> str:
    parts = [f"{each.title}, {_date(each, e.year)}{_contents(each)}." for each in e.listings]
    if e.older:
        parts.append(f"I also have {counted(e.older, 'older game')}, counting from Unnamed 1.")
    return " ".join(["To open one of these, say resume, and its name.", *parts])


def _date(listing: Listing, year: int) -> str:
    when = listing.played
    day = f"{when.day} {when:%B}" + (f" {when.year}" if when.year != year else "")
    return f"from {day} at {when.hour}:{when:%M}"


def _contents(listing: Listing) -> str:
    game = listing.game
    if game is None:
        return ", cannot be read" if listing.is_damaged else ""
    names = game.names
    if len(names) > _MOST_NAMES:
        names = (*names[: _MOST_NAMES - 1], counted(len(names) - _MOST_NAMES + 1, "other"))
    who = f" for {listed(names)}" if names else ""
    if isinstance(game, Contest):
        return f", holds Ricochet Robots{who}, with {counted(game.match.won, 'chip')} won"
    board = layout_of(game).board
    if not isinstance(game, Activity):
        return f", holds an unfinished board of {size(board)}"
    moves = sum(len(each.route.moves) for team in game.records() for each in team.attempts)
    kind = "the activity" if game.scored else f"a puzzle of {size(board)}"
    return f", holds {kind}{who}, with {counted(moves, 'move')} made"
