"""The server's paths. The page itself is public, and holds nothing of any game."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, Future
from functools import partial
from threading import Thread
from typing import TypeVar
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from assistant.reply import Reply
from assistant.web import limits
from assistant.web.hub import Hub
from assistant.web.serving.assets import load_assets
from assistant.web.serving.connection import Connection
from assistant.web.serving.gate import PAPER_POLICY, address_of
from assistant.web.speech import SAMPLE_RATE, PageSpeech

T = TypeVar("T")
_WRONG_TOKEN_SECONDS = 0.5
_LONGEST_FORM = 1000  # bytes
_PAGES = ("kit", "example", "key", "record", "worksheet", "large", "answers")
_DOWNLOADS = {
    "csv": ("record.csv", "text/csv", "utf-8-sig"),  # a spreadsheet goes by the byte-order mark
    "board": ("board.txt", "text/plain", "utf-8"),
}
_REMARK = Reply("not_understood", "I took that for a remark, so nothing moved.")


class Site:
    """Made inside the running event loop."""

    def __init__(self, hub: Hub, worker: Executor) -> None:
        self._hub, self._worker = hub, worker
        self._assets = load_assets()
        self._loop = asyncio.get_running_loop()
        self._speech = PageSpeech(hub.room.session, self._notify_from_thread)
        self._is_hearing = False

    def app(self) -> Starlette:
        def post(path: str, answer: Callable[[Request], Awaitable[Response]]) -> Route:
            return Route(path, answer, methods=["POST"])

        return Starlette(
            routes=[
                *(Route(path, self._page) for path in ("/", "/host", "/projector")),
                Route("/static/{name:path}", self._asset),
                WebSocketRoute("/socket", self._socket),
                post("/listen", self._listen),
                post("/hear", self._hear),
                post("/speak", self._speak),
                post("/print/{what}", self._print),
            ]
        )

    async def _page(self, request: Request) -> Response:
        if request.url.path == "/" and self._hub.addresses is None:
            return RedirectResponse("/host")
        return self._assets["index.html"].response(request)

    async def _asset(self, request: Request) -> Response:
        if asset := self._assets.get(request.path_params["name"]):
            return asset.response(request)
        raise HTTPException(404)

    async def _socket(self, socket: WebSocket) -> None:
        await Connection(socket, self._hub, self._worker).run()

    async def _listen(self, request: Request) -> Response:
        await self._require_host(request)
        await _in_thread(self._speech.prepare)
        return Response(status_code=204)

    async def _hear(self, request: Request) -> Response:
        await self._require_host(request)
        too_long = f"A recording may last {limits.LONGEST_RECORDING} seconds, so say less at once."
        recording = await _body(request, 2 * SAMPLE_RATE * limits.LONGEST_RECORDING, too_long)
        if self._is_hearing:
            raise HTTPException(429, "I am still working out the last recording, so wait a moment.")
        self._is_hearing = True
        try:
            heard = await _in_thread(partial(self._speech.hear, recording))
        finally:
            self._is_hearing = False
        for line, reply in heard:
            self._hub.room.answered(None, line, reply or _REMARK)
        self._hub.refresh()
        if not heard:
            raise HTTPException(
                422, "I heard no words, so move closer to the microphone and try again."
            )
        return Response(status_code=204)

    async def _speak(self, request: Request) -> Response:
        await self._require_host(request)
        too_long = f"I read {limits.LONGEST_UTTERANCE} characters at a time."
        text = (await _body(request, limits.LONGEST_UTTERANCE, too_long)).decode("utf-8", "replace")
        return Response(
            await _in_thread(partial(self._speech.render, text)), media_type="audio/wav"
        )

    async def _print(self, request: Request) -> Response:
        """A form brings the token, since an address may be printed with its page."""
        from assistant.sheets.exporters.exports import render  # Jinja2 is slow to import

        form = await _body(request, _LONGEST_FORM, "That form is too long.")
        await self._require_host(request, parse_qs(form.decode("latin-1")).get("token", [""])[0])
        what, table = request.path_params["what"], self._hub.room.scene.table
        if what not in (*_PAGES, *_DOWNLOADS):
            raise HTTPException(404)
        is_csv = what == "csv"
        text = await _in_thread(partial(render, "record" if is_csv else what, table, csv=is_csv))
        if what in _DOWNLOADS:
            name, media_type, encoding = _DOWNLOADS[what]
            headers = {"content-disposition": f'attachment; filename="{name}"'}
        else:
            media_type, encoding = "text/html", "utf-8"
            headers = {"content-security-policy": PAPER_POLICY}
        return Response(text.encode(encoding, "replace"), 200, headers, media_type)

    async def _require_host(self, request: Request, token: str = "") -> None:
        token = token or request.headers.get("authorization", "").removeprefix("Bearer ")
        if not self._hub.roster.is_host(token):
            self._hub.lockout.note_wrong(address_of(request.scope), self._hub.now)
            await asyncio.sleep(_WRONG_TOKEN_SECONDS)
            raise HTTPException(403, "Only the host can do that.")

    def _notify_from_thread(self, sentence: str) -> None:
        self._loop.call_soon_threadsafe(self._notify, sentence)

    def _notify(self, sentence: str) -> None:
        self._hub.room.logs[None].tell(sentence)
        self._hub.refresh()


async def _body(request: Request, most: int, too_long: str) -> bytes:
    """Refuses at the first byte over, and before any if the length is declared."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise HTTPException(413, too_long)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise HTTPException(413, too_long)
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)


async def _in_thread(work: Callable[[], T]) -> T:
    """A pool's thread would be waited for at exit, though it may be fetching a model."""
    future: Future[T] = Future()

    def run() -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(future)
    except ValueError as error:
        raise HTTPException(422, str(error)) from None
