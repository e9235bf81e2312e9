"""The time from the end of speech to the first sound of the reply, through PulseAudio.

    python -m tests.bench.voice_latency

Both ends are timed by recording the virtual microphone and speaker, so every buffer is counted.
The status is 1 if the median to the first sound misses its target.
"""

import os
import statistics
import sys
import tempfile

from tests.bench.voice_cost import LINES
from tests.voice.game import Game, play_in
from tests.voice.room import Room, open_room

MOST_SECONDS = 1.2


def delays(game: Game, microphone: Room) -> list[float]:
    found = []
    for line in LINES:
        if game.hear(line)["text"]:
            game.let_it_finish()
            ended = microphone.sounded_at[-1]
            found.append(next(at for at in game.room.sounded_at if at > ended) - ended)
    return found


def report(what: str, seconds: list[float]) -> float:
    median = statistics.median(seconds)
    print(f"{what}: median {median:.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}")
    return median


def main() -> int:
    with tempfile.TemporaryDirectory() as home, open_room() as room:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        microphone = Room(room.environment, room.server)
        with (
            room.recording("speaker"),
            microphone.recording("mic"),
            play_in(room, "--voice") as game,
        ):
            game.wait_until_listening()
            first_sound = report("To the first sound", delays(game, microphone))
            game.type("sounds off")
            game.let_it_finish()
            report("To the first word, with the short sounds off", delays(game, microphone))
    return first_sound > MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
