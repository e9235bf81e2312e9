"""What is fuzzed. Each target plays out one seeded case, and raises on a wrong result."""

import io
import json
import sys
from collections.abc import Callable
from contextlib import closing, nullcontext, redirect_stdout, suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

from assistant.cli.arguments import parse_arguments
from assistant.cli.play import run_play
from assistant.games.activity.record import PuzzleRecord
from assistant.meaning.supply import SUPPLY
from assistant.rules.game_id import parse_game_id
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session.logbook import Logbook
from assistant.session.session import Session
from assistant.session.startup import open_session, setup_for
from assistant.sheets.exporters.progress_csv import progress_csv
from assistant.sheets.exporters.puzzle_text import puzzle_text
from assistant.sheets.exporters.record_csv import lesson_csv, record_csv
from assistant.sheets.importers.puzzle_files import open_puzzles
from assistant.sheets.importers.route_files import check_route
from assistant.storage import journal
from assistant.storage.folders import bookmarks_folder, saves_folder, settings_file
from assistant.storage.library import titles
from assistant.storage.puzzle_json import format_puzzle
from assistant.storage.settings import Settings, load_settings
from assistant.web.views.practice import progress_json
from tests.fuzz import lines
from tests.fuzz.files import encoded, spoilt_file
from tests.fuzz.mutation import odd_text, spoil_json, spoil_text
from tests.fuzz.page import message, request, room
from tests.fuzz.watching import Watcher
from tests.sheets.lesson import EXAMPLE, RECORDS

_GAME_ID = "0765+42+2E21BD0F+93"
_DICTATED = """Monday
1. New board six by six. Put the runner on A1, blocker on C3.
2. Wall below C2, block D4; green rising diagonal on E2  # hard
- Remove the wall below C2. Target C5 for the runner. Must turn. Start playing.
"""
_ROUTES = [
    "Worked example\nMove blocker C3→C1, blocker C1→B1, runner A1→A5, runner A5→E5, "
    "blocker B1→B5, runner E5→C5. The runner now stops on the target.",
    "Our route: red up then left\n2. green down to B16\n- blue right, up\nyellow to the edge",
    "\n".join(f"{n}. {m.piece} {m.direction}" for n, m in enumerate(EXAMPLE.moves, 1)),
    record_csv(RECORDS),
    lesson_csv([PuzzleRecord(n, "", "2031-05-12", STOP_ROUTE, tuple(RECORDS)) for n in (1, 2)]),
    "1. → red East\n2. ↓ red South\n3. ← red West",
    "Team,Attempt,Move,Token,Direction\n,,1,blocker,up\nHélène,1,2,blocker,left\n,2,1,runner,down",
    "sep=;\nTeam Owls\nMove;Token;Direction;Stop\n1;blocker;up;C1\n2;“runner”;down;A5\n3;__;__;__",
    "Attempt 1\n| Move | Token | Direction | Stop |\n|---|---|---|---|\n| 1 | red | down | |\n",
]
_STEMS = ("lesson 1", "Lesson-One", "game-play", "unnamed-1", "the game", "_", "李明")
_PROGRESS = Path(__file__).parents[1] / "practice" / "progress-version1.jsonl"
_ABOUT_PROGRESS = ("my progress", "who am I", "practise as Anna", "am I getting better", "course")
_ABOUT_SETTINGS = ("settings", "rudder down", "runner up submit", "forget rudder", "speak faster")
_SOUND_FORMATS = ("WAV PCM_16", "WAV FLOAT", "WAV IMA_ADPCM", "FLAC PCM_16", "MP3 MPEG_LAYER_III")
_AFTER_RECOVERY = ("read the record", "scores", "take back", "redo", "previous game", "next chip")


def line(rng: Random, watcher: Watcher, folder: Path) -> None:
    game = rng.choice(lines.GAMES)
    talk = lines.begin(game, rng.randrange(1000))
    for _ in range(40):
        _say(talk, lines.any_line(rng, game), watcher)
        json.dumps([talk.state(), talk.puzzle()])


def pipe(rng: Random, watcher: Watcher, folder: Path) -> None:
    """Bytes on standard input, in any encoding. All that is written must be lines of JSON."""
    game, ending = rng.choice(lines.GAMES), rng.choice(("\n", "\n", "\r\n", "\r"))
    said = [lines.OPENINGS[game], *(lines.any_line(rng, game) for _ in range(15))]
    said[rng.randrange(len(said))] *= rng.choice((1, 1, 1000))
    (path := folder / "input").write_bytes(encoded(rng, ending.join(said)))
    flags = ["--json", "--seed", "1", *["--game", "robots"] * (game == "robots")]
    with (
        watcher.on(path.read_bytes()),
        path.open() as given,
        patch.object(sys, "stdin", given),
        patch.object(SUPPLY, "fetching", nullcontext),
        redirect_stdout(io.StringIO()) as written,
    ):
        assert run_play(parse_arguments(flags)) == 0
    assert written.getvalue().isascii()
    _, *turns = map(json.loads, written.getvalue().splitlines())
    assert turns
    watcher.accepted += any(turn["status"] == "done" for turn in turns)


def puzzle(rng: Random, watcher: Watcher, folder: Path) -> None:
    path = spoilt_file(rng, rng.choice(_puzzle_samples()), folder)
    name = str(path)
    if rng.random() < 0.05:
        name = spoil_text(rng, _GAME_ID, lambda: odd_text(rng, 1)).replace("/", "")
    opened = None
    with watcher.on(path.read_bytes() if name == str(path) else name), watcher.allowing_refusal():
        [(_, opened), *_] = open_puzzles(name)
        watcher.accepted += 1
    if opened:
        exported = puzzle_text(opened)
        path.write_text(exported)
        assert [puzzle_text(again) for _, again in open_puzzles(str(path))] == [exported]


def route(rng: Random, watcher: Watcher, folder: Path) -> None:
    sample = rng.choice(_ROUTES)
    board = parse_game_id(_GAME_ID) if " red " in sample else STOP_ROUTE
    path = spoilt_file(rng, sample, folder)
    with watcher.on(path.read_bytes()), watcher.allowing_refusal():
        won, report = check_route(path, board)
        watcher.accepted += 1
        assert report.replace("\n", "").isprintable()
        assert not won or "Solved in" in report


def save(rng: Random, watcher: Watcher, folder: Path) -> None:
    game, text = _played_save(rng.randrange(45))
    records = text.splitlines()
    for _ in range(rng.randint(1, 3)):
        index = rng.randrange(len(records))
        records[index] = spoil_json(rng, records[index])
    text = "\n".join(records)
    if rng.random() < 0.4:
        text = spoil_text(rng, text, lambda: rng.choice((odd_text(rng), rng.choice(records))))
    data, replay = text.encode(errors="surrogatepass"), None
    with watcher.on(data), watcher.allowing_refusal():
        replay = journal.replay(data, "fuzzed.jsonl")
        watcher.accepted += 1
    if replay:
        session = Session(setup_for("route", None, (), "first", rng), rng)
        session.take_up(replay, [])
        session.greeting()
        assert _say(session, "read the board", watcher) == "done"
        for said in (*(lines.real_command(rng, game) for _ in range(6)), *_AFTER_RECOVERY):
            _say(session, said, watcher)
            json.dumps(session.state())


def library(rng: Random, watcher: Watcher, folder: Path) -> None:
    """Whatever the saves are called, and however the files about them are spoilt."""
    for _ in range(rng.randint(1, 3)):
        chosen = folder / f"{rng.choice(_STEMS)}.ricochet" if rng.random() < 0.5 else None
        session = open_session(save=chosen, overrides={}, background=False)
        name = rng.choice((odd_text(rng, 2), lines.any_word(rng), rng.choice(_STEMS)))
        for said in ("runner down", "rudder means runner", f"save this as {name}"):
            _say(session, said, watcher)
        session.close()
    for file in (settings_file(), *bookmarks_folder().glob("*")):
        if rng.random() < 0.5:
            spoilt_file(rng, file.read_text(), folder).replace(file)
    session = open_session(overrides={}, background=False)
    for said in ("list saved games", "tiller means blocker", "resume my last game"):
        _say(session, said, watcher)
    for path, title in titles(saves_folder()).items():
        _say(session, f"resume {title}", watcher)
        assert session.keeper.replay().sound == path.read_bytes()
        watcher.accepted += 1
    session.close()


def progress(rng: Random, watcher: Watcher, folder: Path) -> None:
    records = _PROGRESS.read_text().splitlines()
    index = rng.randrange(len(records))
    records[index] = spoil_json(rng, records[index])
    path = spoilt_file(rng, "\n" + "\n".join(records), folder)
    with watcher.on(path.read_bytes()):
        logbook = Logbook(path)
        json.dumps(progress_json(logbook.progress, "2031-05-13"))
        progress_csv(logbook.progress.results)
    watcher.accepted += bool(logbook.progress.results)
    session = Session(setup_for("route", None, (), "first", rng), rng, logbook=logbook)
    for said in (*_ABOUT_PROGRESS, "erase my progress", "yes"):
        _say(session, said, watcher)


def settings(rng: Random, watcher: Watcher, folder: Path) -> None:
    words = {"rudder": "runner", "zap": "take back"}
    sample = {"version": 1, **asdict(Settings(wake_word="robot")), "words": words}
    spoilt_file(rng, json.dumps(sample, indent=2), folder).replace(settings_file())
    with watcher.on(settings_file().read_bytes()):
        watcher.accepted += load_settings(settings_file())[1]
        with closing(open_session(overrides={}, background=True)) as session:
            session.greeting()
            for said in (*_ABOUT_SETTINGS, "zap", "tiller means blocker"):
                session.say(said)
    assert ("tiller", "blocker") in load_settings(settings_file())[0].words


def sound(rng: Random, watcher: Watcher, folder: Path) -> None:
    """A recording with a few bytes changed, mostly in its header. It needs the voice extra."""
    import numpy as np
    import soundfile

    from assistant.voice.fault import VoiceFault
    from assistant.voice.sound import read_sound

    path, (kind, subtype) = folder / "recording", rng.choice(_SOUND_FORMATS).split()
    tone = np.sin(np.arange(4000) / 9)[:, np.newaxis].repeat(rng.choice((1, 2)), axis=1) / 2
    soundfile.write(path, tone, rng.choice((8000, 16_000, 44_100)), subtype, format=kind)
    data = bytearray(path.read_bytes())
    for _ in range(rng.randint(1, 3)):
        data[rng.randrange(rng.choice((64, 64, len(data))))] = rng.randrange(256)
    path.write_bytes(data[: rng.randrange(len(data))] if rng.random() < 0.2 else data)
    with watcher.on(path.read_bytes()), suppress(VoiceFault):
        read_sound(path)
        watcher.accepted += 1


TARGETS: dict[str, Callable[[Random, Watcher, Path], None]] = {
    each.__name__: each
    for each in (
        *(line, pipe, puzzle, route, save, library, progress, settings, sound),
        *(message, request, room),
    )
}


def _say(talk, text: str, watcher: Watcher) -> str:
    with watcher.on(text):
        return talk.say(text).status


@cache
def _puzzle_samples() -> list[str]:
    printed = parse_game_id("C765+42+2E21BD0F+93")
    data = [format_puzzle(p.board, p.position, p.goal, True) for p in (STOP_ROUTE, printed)]
    return [
        *(_DICTATED, _DICTATED, puzzle_text(printed), _GAME_ID, f"Game ID: {_GAME_ID}\nBlock A5."),
        *(json.dumps(data[0], indent=1), json.dumps(data[1]), json.dumps(data)),
        "\n".join(json.dumps(data[0] | {"id": number}) for number in range(3)),
    ]


class _Notebook:
    """Stands in for a Keeper, and keeps the save's lines in memory."""

    def __init__(self, setup) -> None:
        self.lines = [journal.header(setup)]

    def add(self, line: bytes, *, begins_game: bool) -> list:
        self.lines.append(line)
        return []


@cache
def _played_save(seed: int) -> tuple[str, str]:
    rng, game = Random(seed), lines.GAMES[seed % 3]
    robots = game == "robots"
    setup = setup_for("robots" if robots else "route", None, ["Anna", "Ben"] * robots, "first", rng)
    notebook = _Notebook(setup)
    session = Session(setup, rng, keeper=notebook, clock=lambda: 0.0)
    session.say(lines.OPENINGS[game])
    for _ in range(80):
        if "export" not in (said := lines.real_command(rng, game)):
            session.say(said)
    return game, b"".join(notebook.lines).decode()
