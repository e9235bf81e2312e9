"""The sentences for `events.saves`."""

from collections.abc import Sequence
from typing import assert_never

from assistant.events.saves import (
    BoardExported,
    Exported,
    SaveDamaged,
    SavedAs,
    SavedAsOther,
    SaveEvent,
    SaveFailed,
    SaveNote,
    SaveRecovered,
    SavesAre,
)
from assistant.narration.wording import batches, counted, listed


def sentence(e: SaveEvent) -> str:
    match e:
        case SavedAs():
            return f"Saved under the name {e.name}."
        case SavedAsOther():
            return f"That name was taken, so this game has been saved under the name {e.name}."
        case SavesAre():
            return saves(e.names, e.unnamed)
        case SaveFailed():
            return (
                f"Warning: I cannot save to {e.path}: {e.cause}. Play can go on, and I will keep "
                "trying."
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
    assert_never(e)


def saves(names: Sequence[str], unnamed: int) -> str:
    parts = [f"Named games include {listed(batch)}." for batch in batches(names, 8)]
    if unnamed:
        parts.append(f"I also have {counted(unnamed, 'unnamed game')}.")
    return " ".join([*parts, "To open one, say resume, and its name or my last game."])
