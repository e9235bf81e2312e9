"""Runs the server until it is interrupted, or the host says quit."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

import uvicorn

from assistant.web.hub import Hub
from assistant.web.limits import LARGEST_MESSAGE
from assistant.web.serving.gate import Gate
from assistant.web.serving.routes import Site

_TICK = 0.1  # seconds
_TICK_WHILE_SEARCHING = 0.01
_FAREWELL = 0.3  # for the last reply to reach every page
# Each write to a socket gives a searching thread a turn, and a line writes to every socket.
_SWITCH_INTERVAL = 0.0003


def serve(hub: Hub, listener: socket.socket, names: Collection[str]) -> None:
    log = logging.getLogger("uvicorn")
    log.handlers, log.propagate = logging.getLogger("assistant").handlers, False
    sys.setswitchinterval(_SWITCH_INTERVAL)
    hub.room.session.weigh("help")  # builds the parser now, and not during the first line
    gc.freeze()
    asyncio.run(_run(hub, listener, names))


async def _run(hub: Hub, listener: socket.socket, names: Collection[str]) -> None:
    worker = ThreadPoolExecutor(1, "suggestions")
    config = uvicorn.Config(
        Gate(Site(hub, worker).app(), names),
        http="h11",
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        lifespan="off",
        proxy_headers=False,  # or a guesser could claim a new address with each guess
        server_header=False,
        log_config=None,
        log_level="error",
        access_log=False,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    ticking = asyncio.create_task(_tick(hub, server))
    try:
        await server.serve([listener])
    finally:
        ticking.cancel()
        worker.shutdown(wait=False, cancel_futures=True)


async def _tick(hub: Hub, server: uvicorn.Server) -> None:
    session = hub.room.session
    while not session.finished:
        try:
            hub.tick()
        except Exception:  # the timer must outlive a fault in what it shows
            logging.getLogger("assistant").exception("The room could not be brought up to date.")
        await asyncio.sleep(_TICK_WHILE_SEARCHING if session.searches() else _TICK)
    await asyncio.sleep(_FAREWELL)
    for screen in hub.screens:
        screen.close("ended", "The host has closed the game. It is saved, and can be resumed.")
    await asyncio.sleep(_FAREWELL)
    server.should_exit = True
