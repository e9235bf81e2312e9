"""Stands before every request: checks its Host, its Origin and its pace, and sets the policy."""

import time
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.web import limits
from assistant.web.limits import Ration

_FRAMING = "base-uri 'none'; frame-ancestors 'none'"
# A printed page has its style inside it, and no script at all.
PAPER_POLICY = f"default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; {_FRAMING}"
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # with no referrer, a form's Origin would be null
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}
_MOST_ADDRESSES = 2000


class Gate:
    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self._app, self._names = app, names
        self._rations: dict[str, Ration] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        refusal = self._refusal(scope, host, headers.get("origin"))
        if refusal and scope["type"] == "websocket":
            await send({"type": "websocket.close"})
            return

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = MutableHeaders(scope=message)
                given.setdefault("content-security-policy", _policy("" if refusal else host))
                for name, value in _HEADERS.items():
                    given.setdefault(name, value)
            await send(message)

        await (refusal or self._app)(scope, receive, send_with_policy)

    def _refusal(self, scope: Scope, host: str, origin: str | None) -> PlainTextResponse | None:
        name, _, port = host.partition(":")
        # The address that was dialled is ours even if the machine has changed networks since.
        is_ours = name in self._names or name == scope["server"][0]
        has_port = port.isascii() and (port or "80").isdigit()
        # A browser sends a query in ASCII, and Starlette raises on some other bytes.
        if not (is_ours and has_port and scope.get("query_string", b"").isascii()):
            return PlainTextResponse("Open the address that ricochet web printed.", 403)
        if origin is not None and origin.lower() != f"http://{host}":
            return PlainTextResponse("Only the game's own page may use this server.", 403)
        if len(self._rations) > _MOST_ADDRESSES:
            self._rations.clear()
        fresh = Ration(limits.REQUEST_BURST, limits.REQUESTS_A_SECOND)
        ration = self._rations.setdefault(address_of(scope), fresh)
        cost = limits.REQUESTS_PER_SOCKET if scope["type"] == "websocket" else 1
        if not ration.allows(time.monotonic(), cost):
            sentence = f"That is over the limit of {limits.REQUESTS_A_SECOND} requests a second."
            return PlainTextResponse(sentence, 429, {"retry-after": "1"})
        return None


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def _policy(host: str) -> str:
    # Older Safari does not count a WebSocket as 'self'.
    socket = f" ws://{host}" if host else ""
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self'{socket}; form-action 'self'; {_FRAMING}; "
        "require-trusted-types-for 'script'"
    )
