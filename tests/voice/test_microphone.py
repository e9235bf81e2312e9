"""The real program, with the real model, heard and spoken to through PulseAudio."""

import os
import platform
import signal
import subprocess
import sys
import time
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import pytest

import assistant
from assistant import Conversation, solve
from assistant.storage.folders import cache_folder
from assistant.voice.listening.labels import spoken_words
from tests.cli.program import RICOCHET
from tests.voice import sealed
from tests.voice.clips import silence, spoken, steady_voice_file, transcribe
from tests.voice.game import play_in
from tests.voice.room import PATIENCE

ROUTE = "Blocker up, blocker left, runner down, runner right, blocker down, runner left."

SEALED = (sys.executable, sealed.__file__)

pytestmark = pytest.mark.slow


def briskly():
    """A voice that sounds the same in every run, and is soon done."""
    return ["--voice", "--voice-name", str(steady_voice_file()), "--rate", "2"]


def stops(line):
    return [move["to"] for move in line["state"]["moves"]]


def test_the_six_move_route_is_won_in_one_breath_and_read_back(room):
    with room.recording("speaker"), play_in(room, *briskly(), "--rate", "1.1") as game:
        game.wait_for("Listening.")
        game.type("sounds off")  # which cuts the greeting short
        game.let_it_finish()
        room.take_recording()
        won = game.hear(ROUTE)
        game.let_it_finish()

    assert stops(won) == ["C1", "B1", "A5", "E5", "B5", "C5"]
    assert won["state"]["solved"]
    aloud, written = map(spoken_words, (transcribe(room.take_recording()), won["text"]))
    assert SequenceMatcher(None, aloud, written).ratio() > 0.7, aloud


def test_an_installed_copy_listens_and_speaks(room, installed):
    with room.recording("speaker"), play_in(room, *briskly(), command=installed) as game:
        game.wait_for("Listening.")
        game.type("sounds off")  # which cuts the greeting short
        game.let_it_finish()
        assert stops(game.hear("Blocker up.")) == ["C1"]
        game.let_it_finish()


@pytest.mark.skipif(platform.machine() not in sealed.SOCKET_CALLS, reason="an unknown processor")
def test_a_spoken_game_opens_no_network_socket_and_leaves_no_stray_file(room, tmp_path):
    opening = subprocess.run([*SEALED, sys.executable, "-c", "import socket; socket.socket()"])
    assert opening.returncode == -signal.SIGSYS

    ours = tmp_path / "cache" / cache_folder().name
    ours.mkdir(parents=True)
    (ours / "models").symlink_to(cache_folder() / "models")
    variables = {name: str(tmp_path) for name in ("HOME", "TMPDIR", "HF_HOME")}
    variables |= {f"XDG_{n.upper()}_HOME": str(tmp_path / n) for n in ("cache", "config", "data")}
    # These tests have loaded the package, which left its switches in their environment.
    variables |= {"ORT_DISABLE_TELEMETRY": "0", "HF_HUB_DISABLE_TELEMETRY": "0", "CI": ""}
    # PulseAudio's client keeps a cookie in any home that has none, which a desktop's always has.
    variables |= {"PULSE_COOKIE": str(Path(room.environment["XDG_RUNTIME_DIR"]) / "cookie")}
    variables |= {"PYTHONPATH": str(Path(assistant.__file__).parents[1])}
    sealed_game = [*SEALED, *RICOCHET]
    with (
        room.recording("speaker"),
        play_in(
            room, *briskly(), command=sealed_game, variables=variables, folder=tmp_path
        ) as game,
    ):
        game.process.stdin.close()
        game.wait_until_listening()
        assert game.hear("Maybe blocker up.")["status"] == "question"
        game.let_it_finish()
        assert stops(game.hear("Yes.")) == ["C1"]
        game.let_it_finish()
        game.hear("Quit the game.")
        assert game.process.wait(PATIENCE) == 0

    files = [path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()]
    assert {path.parts[1:2] for path in files} == {(ours.name,)}, files


@pytest.mark.parametrize("flags", [[], ["--headset"]], ids=["speaker", "mistaken for a headset"])
def test_it_does_not_obey_its_own_voice(room, flags):
    room.control("set-default-sink", "mic")
    with room.recording("mic"), play_in(room, *briskly(), "--rate", "1.4", *flags) as game:
        game.wait_for("Listening.")
        for line in ("blocker up", "help"):  # help quotes commands
            game.type(line)
            game.let_it_finish()
        assert np.abs(room.take_recording()).max() > 0.1

        # Utterances are taken in order, so once this one is answered no echo is still to come.
        start = len(game.lines)
        room.say("Where is the runner?")
        game.wait_for("A1", start)

    answered = [line for line in game.lines if line["heard"] and line["text"]]
    assert all(line["state"] == answered[0]["state"] for line in answered), game
    assert stops(answered[0]) == ["C1"]
    # Told that it is on a headset, it does hear itself, and may answer a scrap with a question.
    if not flags:
        assert [line["heard"] for line in answered[:-1]] == ["blocker up", "help"]


def test_a_round_of_ricochet_robots_is_bid_and_shown_by_voice(room):
    setup = ["--game", "robots", "--players", "Anna", "Ben", "--seed", "1"]
    with room.recording("speaker"), play_in(room, *briskly(), *setup) as game:
        game.wait_for("Listening.")
        game.type("be brief")
        game.let_it_finish()
        game.hear("Next chip.")
        talk = Conversation("robots", players=["Anna", "Ben"], seed=1)
        talk.say("next chip")
        route = solve(talk.puzzle()).moves

        game.type("set the timer to ten minutes")
        game.let_it_finish()
        for line in (f"Anna bids {len(route) + 2}.", f"Ben bids {len(route)}."):
            assert game.hear(line)["status"] == "done", game
            game.let_it_finish()
        assert game.hear("Close the bidding.")["state"]["showing"] == "Ben"
        game.let_it_finish()
        shown = game.hear(", ".join(f"{piece} {direction}" for piece, direction in route) + ".")

    assert shown["state"]["scores"] == {"Anna": 0, "Ben": 1}, game


def test_typing_or_speaking_into_a_headset_stops_a_reply(room):
    with room.recording("speaker"), play_in(room, "--voice", "--headset") as game:
        room.wait_for_sound(after=0)
        game.type("pause game")  # over the greeting
        game.wait_until_listening()
        assert len(sounding(room)) < len(
            sounding_alone(game.lines[0]["text"] + game.lines[-1]["text"])
        )

        room.play(np.concatenate([spoken("Runner down."), silence(1.5)]))  # an utterance of its own
        assert stops(game.hear("Resume game.")) == []
        game.let_it_finish()

        room.take_recording()
        rules = game.type("rules")["text"]
        room.wait_for_sound(after=time.monotonic())
        start = len(game.lines)
        room.say("Move the blocker up.")
        game.wait_for("C1", start)
        assert len(sounding(room)) < len(sounding_alone(rules)) * 0.6


def sounding(room):
    sound = room.take_recording()
    return sound[np.abs(sound) > 0.02]


def sounding_alone(text):
    return spoken(text)[np.abs(spoken(text)) > 0.02]


def test_play_goes_on_by_typing_when_the_devices_vanish(room):
    with play_in(room, "--voice") as game:
        game.wait_for("Listening.")
        game.type("runner down")
        room.server.kill()
        game.wait_for("The microphone has stopped")
        assert stops(game.type("runner right")) == ["A5", "E5"]
        game.process.stdin.close()
        assert game.process.wait(PATIENCE) == 0
    assert sum("microphone" in line["text"] for line in game.lines) == 1
    assert sum("speaker" in line["text"] for line in game.lines) == 1


def test_a_microphone_plugged_in_later_is_taken_up(room):
    with play_in(room, "--voice", "--microphone", "usb") as game:
        game.wait_for("No microphone is called usb")
        room.control("load-module", "module-null-sink", "sink_properties=device.description=USB")
        game.wait_for("Listening.")


def doctor(room, *flags):
    return subprocess.Popen(
        [sys.executable, "-m", "assistant", "doctor", *flags],
        env=os.environ | room.environment,
        stdout=subprocess.PIPE,
        text=True,
    )


def test_the_doctor_hears_a_working_microphone(room):
    with doctor(room, "--microphone", "mic") as program:
        next(line for line in program.stdout if line.startswith("Please say"))
        while program.poll() is None:
            room.play(np.concatenate([silence(0.8), spoken("Runner down.")]))
        report = program.stdout.read()
    assert program.returncode == 0, report
    assert "down" in report


def test_the_doctor_names_each_fault(room):
    with doctor(room, "--model", "no such", "--voice-name", "nobody") as program:
        report = program.communicate(timeout=PATIENCE)[0]
    assert program.returncode == 1
    for cause in ("no speech model", "is a monitor", "no voice called nobody", "only silence"):
        assert cause in report
