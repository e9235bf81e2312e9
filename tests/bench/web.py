"""A class of 30 devices, each sending a line a second, with the host's page and the projector.

    python -m tests.bench.web [--seconds 300] [--devices 30]

All of it stays on loopback. Memory is read from /proc, so it needs Linux.
"""

import argparse
import asyncio
import json
import os
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from websockets.asyncio.client import connect

from assistant import Conversation
from assistant.storage import library
from assistant.storage.folders import saves_folder
from assistant.web.serving.assets import load_assets
from tests.web.server import Server

# A line that changes the team's count reaches every screen. Any other reaches its own.
ROUND = [
    *("runner down", "um, blocker up please", "take back", "runner right", "where is the runner"),
    *("blocker left, then down", "hint", "scratch that", "runner to A3", "blocker C3 to C1"),
    *("runner up", "start over"),
]


class Screen:
    def __init__(self, socket, arrivals):
        self.socket, self.arrivals = socket, arrivals
        self.answered, self.refusals = {}, 0
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for text in self.socket:
            now, message = time.perf_counter(), json.loads(text)
            self.refusals += message["type"] in ("refused", "closed")
            for key in message.get("parts", ()):
                if key.startswith("standing:"):
                    self.arrivals[key].append((now, self))
            for done in message.get("done", ()):
                self.answered.pop(done).set_result(now)

    async def send(self, number, **message):
        """Gives the times when it was sent and acknowledged."""
        waiting = self.answered[f"n{number}"] = asyncio.get_running_loop().create_future()
        sent = time.perf_counter()
        await self.socket.send(json.dumps({"id": f"n{number}", **message}))
        return sent, await asyncio.wait_for(waiting, 30)


async def play(screen, name, begins, seconds, screens):
    """Gives each line's time to the last screen that it changed, and how many it missed."""
    delays, missed, arrivals = [], 0, screen.arrivals[f"standing:{name}"]
    for second in range(seconds):
        await asyncio.sleep(begins + second - time.perf_counter())
        arrivals.clear()
        sent, answered = await screen.send(second, type="say", text=ROUND[second % len(ROUND)])
        await asyncio.sleep(max(begins + second + 0.95 - time.perf_counter(), 0.05))
        missed += screens - len({each for _, each in arrivals}) if arrivals else 0
        delays.append(max([answered, *(at for at, _ in arrivals)]) - sent)
    return delays, missed


def usage(pid):
    """Resident megabytes, and seconds of CPU."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6, seconds


async def lesson(server, names, seconds):
    arrivals, screens = defaultdict(list), []
    for role in ("host", "projector", *["guest"] * len(names)):
        socket = await connect(f"ws://127.0.0.1:{server.port}/socket", proxy=None)
        keys = {"token": server.token} if role == "host" else {"code": server.code}
        await socket.send(json.dumps({"type": "hello", "role": role, **keys}))
        screens.append(Screen(socket, arrivals))
    for screen, name in zip(screens[2:], names, strict=True):
        await screen.send("join", type="join", name=name)
    assert len(arrivals.keys() & {f"standing:{name}" for name in names}) == len(names), (
        "not all joined"
    )
    pings = [await screens[n % len(screens)].send(f"p{n}", type="ping") for n in range(100)]
    start, rng, memory = time.perf_counter() + 1, Random(0), []
    playing = asyncio.gather(
        *(
            play(screen, name, start + rng.random(), seconds, len(screens))
            for screen, name in zip(screens[2:], names, strict=True)
        )
    )
    while not playing.done():
        memory.append(usage(server.process.pid))
        await asyncio.wait([playing], timeout=seconds / 5)
    memory.append(usage(server.process.pid))
    delays = sorted(1000 * delay for each, _ in playing.result() for delay in each)
    ping = 1000 * statistics.median(back - sent for sent, back in pings)
    median, worst = statistics.median(delays), delays[-1]
    p95, p99 = (delays[len(delays) * share // 100] for share in (95, 99))
    print(f"{len(delays)} lines acknowledged, {sum(s.refusals for s in screens)} refused")
    print(f"Screens that a change did not reach: {sum(missed for _, missed in playing.result())}")
    print(
        f"To every screen: median {median:.1f} ms, 95% {p95:.1f}, 99% {p99:.1f}, worst {worst:.0f}"
    )
    print(f"The 95th percentile over an idle round trip of {ping:.2f} ms: {p95 / ping:.0f}")
    print("Megabytes at each fifth:", " ".join(f"{size:.1f}" for size, _ in memory[:6]))
    print(f"Memory at the end over that at the first fifth: {memory[-1][0] / memory[1][0]:.2f}")
    busy = memory[-1][1] - memory[0][1]
    print(f"Server's CPU time for each line: {1000 * busy / len(delays):.1f} ms")
    print("Load average over 1 and 5 minutes: {:.1f} and {:.1f}".format(*os.getloadavg()))


def teams_that_differ(names, seconds):
    """The killed server's save, against the same lines said with no server."""
    saved = Conversation.loads(library.newest_first(saves_folder())[0].read_text())
    alone = Conversation()
    alone.say("teams are Owls and Foxes")
    for second in range(seconds):
        alone.say(ROUND[second % len(ROUND)], seat="Owls")
    wanted = alone.state()["teams"]["Owls"]
    return [name for name in names if saved.state()["teams"][name] != wanted]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--devices", type=int, default=30)
    given = parser.parse_args()
    names = [f"Table {number + 1}" for number in range(given.devices)]
    assets = load_assets().values()
    whole, packed = (
        sum(len(getattr(a, form)) for a in assets) / 1000 for form in ("content", "packed")
    )
    print(f"The page: {whole:.0f} kB in {len(assets)} files, and {packed:.0f} kB as sent")
    with tempfile.TemporaryDirectory() as home:
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = home
        with Server("--share") as server:
            asyncio.run(lesson(server, names, given.seconds))
        print(f"Teams whose saved game differs: {len(teams_that_differ(names, given.seconds))}")


if __name__ == "__main__":
    main()
