"""Lists of what is kept: saves, taught words and settings."""

from collections.abc import Mapping, Sequence

from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.table import Game
from assistant.narration.tellers import Tellers
from assistant.narration.wording import batches, counted, duration, listed

TELLERS = Tellers()


@TELLERS.add
def saves(names: Sequence[str], unnamed: int) -> str:
    parts = [f"Named games include {listed(batch)}." for batch in batches(names, 8)]
    if unnamed:
        parts.append(f"I also have {counted(unnamed, 'unnamed game')}.")
    return " ".join([*parts, "To open one, say resume, and its name or my last game."])


@TELLERS.add
def taught(words: Sequence[tuple[str, str]]) -> str:
    return " ".join(f"The word {word} stands for {meaning}." for word, meaning in words)


@TELLERS.add
def settings(values: Mapping[str, object], game: Game) -> str:
    values = {name: value for name, value in values.items() if name not in ("words", "greeted")}
    if isinstance(game, Contest):
        switches = game.match.switches
        values = {
            "timer": switches.timer and duration(switches.timer),
            "must-turn": bool(switches.must_turn),
            "winning chips": game.match.winning_count,
            "underdog": bool(switches.underdog),
            **values,
        }
    elif isinstance(game, Activity):
        values = {"hints": game.hints, "plan first": game.plan_first, "quiet": game.quiet, **values}

    def said(name: str, value: object) -> object:
        if not value and name in ("microphone", "model", "voice"):
            return "the default"
        return ("on" if value else "off") if isinstance(value, bool) or not value else value

    return " ".join(
        f"The {n.replace('_', ' ')} setting is {said(n, v)}." for n, v in values.items()
    )
