"""The time from the closing pause to the first word of the reply, through PulseAudio.

    python -m tests.bench.voice_latency

Both ends are timed by recording the virtual microphone and speaker, so every buffer is counted.
The status is 1 if the median misses its target.
"""

import os
import statistics
import sys
import tempfile

from assistant.storage.settings import Settings
from tests.bench.voice_cost import LINES
from tests.voice.game import Game, play_in
from tests.voice.room import Room, open_room

MOST_SECONDS = 0.4


def delays(game: Game, microphone: Room) -> list[float]:
    found = []
    for line in LINES * 2:
        if game.hear(line)["text"]:
            game.let_it_finish()
            ended = microphone.sounded_at[-1]
            found.append(next(at for at in game.room.sounded_at if at > ended) - ended)
    return found


def main() -> int:
    with tempfile.TemporaryDirectory() as home, open_room() as room:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        microphone = Room(room.environment, room.server)
        with (
            room.recording("speaker"),
            microphone.recording("mic"),
            play_in(room, "--voice") as game,
        ):
            game.wait_for("Listening.")
            game.type("sounds off")  # so that the first sound is a word
            game.let_it_finish()
            seconds = [delay - Settings().speech_pause for delay in delays(game, microphone)]
    median = statistics.median(seconds)
    print(
        f"From the pause to the first word: median {median:.2f} s (at most {MOST_SECONDS}), "
        f"from {min(seconds):.2f} to {max(seconds):.2f}, over {len(seconds)} replies"
    )
    return median > MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
