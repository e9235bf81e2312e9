"""Starts the real server, and talks to it as a page would."""

import http.client
import json
import re
import subprocess
import sys
from pathlib import Path
from secrets import token_hex

from websockets.sync.client import connect

from tests.cli.program import environment

LAUNCH = [sys.executable, str(Path(__file__).with_name("launch.py"))]
PATIENCE = 30  # seconds; reached only when something is wrong


class Server:
    def __init__(self, *flags, command=LAUNCH, **variables):
        self.process = subprocess.Popen(
            [*command, "web", "--no-browser", "--port", "0", *map(str, flags)],
            stdout=subprocess.PIPE,
            env=environment(**variables),
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        found = re.fullmatch(r"(http://127\.0\.0\.1:(\d+))/host\?token=(\S+)", self.address)
        assert found, self.address
        self.origin, self.port, self.token = found[1], int(found[2]), found[3]
        self.process.stdout.readline()
        self.code = self.process.stdout.readline()[-7:-2] if "--share" in flags else None

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def request(self, method, path, body=None, **headers):
        """Gives the status, the headers and the body."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=4 * PATIENCE)
        try:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, body, named)
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def socket(self, **options):
        address = f"ws://127.0.0.1:{self.port}/socket"
        return connect(address, proxy=None, open_timeout=PATIENCE, **options)


class Caller:
    """A page with no browser."""

    def __init__(self, socket, **hello):
        self.socket, self.parts, self.heard = socket, {}, []
        self.socket.send(json.dumps({"type": "hello", **hello}))
        self.welcome = self.next()

    def next(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.parts |= message.get("parts", {})
        self.heard += [entry["text"] for entry in message.get("entries", ())]
        self.heard += [message["text"]] if message["type"] in ("refused", "closed") else []
        return message

    def send(self, kind, **parts):
        """Waits for the acknowledgement, and gives the last thing said."""
        message = {"type": kind, "id": token_hex(6), **parts}
        self.socket.send(json.dumps(message))
        while message["id"] not in self.next().get("done", ()):
            pass
        return self.heard[-1] if self.heard else ""

    def say(self, text, **parts):
        return self.send("say", text=text, **parts)
