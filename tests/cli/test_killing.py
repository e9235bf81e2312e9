"""The program is killed without warning, over and over, and never loses an acknowledged move."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cli.program import objects, receive, run, send, start

pytestmark = pytest.mark.slow

GAMES, KILLS_EACH, LINES_SENT = 4, 50, 20
LAP = [("down", "A5"), ("right", "E5"), ("up", "E1"), ("left", "A1")]  # never wins


def moves_in(turn):
    """A route here is so many moves round the edge, so its length says everything."""
    route = [(move["direction"], move["to"]) for move in turn["state"]["moves"]]
    assert route == [LAP[step % 4] for step in range(len(route))]
    return len(route)


def script(chance, length):
    """Lines to send, and the length of the route before and after each."""
    lines, lengths = [], [length]
    for _ in range(LINES_SENT):
        back = lengths[-1] > 0 and chance.random() < 0.4
        lines.append("take back" if back else f"runner {LAP[lengths[-1] % 4][0]}")
        lengths.append(lengths[-1] + (-1 if back else 1))
    return lines, lengths


def kill_in_play(chance, save, allowed):
    """Gives the lengths that the save may now hold, and how long the program took to start."""
    launched = time.monotonic()
    with start("--json", "--save", save) as process:
        resumed = moves_in(receive(process))
        start_up = time.monotonic() - launched
        lines, lengths = script(chance, resumed)
        send(process, "\n".join(lines))
        written = [process.stdout.readline() for _ in range(chance.randrange(LINES_SENT // 2))]
        time.sleep(chance.uniform(0, 0.004))
        process.kill()
        written += process.stdout.readlines()
        assert process.stderr.read() == b""
    assert resumed in allowed
    acknowledged = [moves_in(json.loads(line)) for line in written if line.endswith(b"\n")]
    count = len(acknowledged)
    assert acknowledged == lengths[1 : count + 1]
    # The one line in hand may have reached the disk without its reply.
    return lengths[count : count + 2], start_up


def kill_while_starting(chance, save, start_up):
    with start("--json", "--save", save) as process:
        time.sleep(start_up * chance.uniform(0.7, 1))  # the save is opened after the imports
        process.kill()


def survive(seed, save):
    chance = random.Random(seed)
    allowed, start_up = [0], 0.2
    for _ in range(KILLS_EACH):
        if chance.random() < 0.15:
            kill_while_starting(chance, save, start_up)
        else:
            allowed, start_up = kill_in_play(chance, save, allowed)
    resumed = moves_in(objects(run("--json", "--save", save))[0])
    assert resumed in allowed
    return resumed


def test_every_acknowledged_move_survives_200_kills(tmp_path):
    saves = [tmp_path / f"game-{number}.ricochet" for number in range(GAMES)]
    with ThreadPoolExecutor(GAMES) as pool:
        assert sum(pool.map(survive, range(GAMES), saves)) > 0
