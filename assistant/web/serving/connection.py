"""Carries one page's messages over its WebSocket."""

import asyncio
import logging
from concurrent.futures import Executor

from starlette.websockets import WebSocket, WebSocketDisconnect

from assistant.web.hub import Hub
from assistant.web.limits import HELLO_SECONDS
from assistant.web.serving.gate import address_of
from assistant.web.visitor import Lookup, Visitor

_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # the second is for a socket that has closed
_REFUSED = 1008
_LOG = logging.getLogger("assistant")


class Connection:
    def __init__(self, socket: WebSocket, hub: Hub, worker: Executor) -> None:
        self._socket, self._worker = socket, worker
        self._has_news = asyncio.Event()
        self._lookups: dict[str, Lookup] = {}  # only the latest of each kind is worth answering
        self._has_lookups = asyncio.Event()
        self._visitor = Visitor(hub, address_of(socket.scope), self._has_news.set)

    async def run(self) -> None:
        timer = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._visitor.expect_hello)
        tasks: list[asyncio.Task[None]] = []
        try:
            await self._socket.accept()
            tasks = [
                asyncio.create_task(each()) for each in (self._read, self._write, self._answer)
            ]
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in ended:
                task.result()
        except Exception:  # the page connects again, and is told the truth from the start
            _LOG.exception("A page's connection failed.")
        finally:
            timer.cancel()
            for task in tasks:
                task.cancel()
            self._visitor.leave()

    async def _read(self) -> None:
        while (frame := await self._socket.receive())["type"] == "websocket.receive":
            if lookup := self._visitor.receive(frame.get("text") or ""):
                self._lookups[lookup.kind] = lookup
                self._has_lookups.set()
            await asyncio.sleep(0)  # or a full buffer would keep every other page waiting

    async def _write(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            letters, is_last = self._visitor.outgoing(), self._visitor.is_closed
            try:
                for letter in letters:
                    await self._socket.send_text(letter)
                if is_last:
                    await self._socket.close(_REFUSED)
                    return
            except _GONE:
                return

    async def _answer(self) -> None:
        loop = asyncio.get_running_loop()
        while await self._has_lookups.wait():
            self._has_lookups.clear()
            while self._lookups:
                _, lookup = self._lookups.popitem()
                self._visitor.post(await loop.run_in_executor(self._worker, lookup.answer))
