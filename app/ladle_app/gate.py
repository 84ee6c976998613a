"""Which requests reach the pages, and the cookie that keeps a visitor signed in."""

import asyncio
import re
from urllib.parse import parse_qs, quote, unquote

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from ladle.api.errors import LadleError
from ladle.client import LadleClient
from ladle.serving import is_loopback
from ladle_app.settings import AppSettings

TOKEN_COOKIE = "ladle_token"

_COOKIE_SECONDS = 180 * 24 * 3600
_MAX_FORM_BYTES = 2048
_PUBLIC = ("/health", "/static/")
_UPLOADS = "/_stcore/upload_file/"
_HEADERS = {"X-Frame-Options": "DENY", "Referrer-Policy": "same-origin"}


class Gate:
    """Other sites' pages never get in. Other hosts get in only to be asked for a token."""

    def __init__(self, app: ASGIApp, settings: AppSettings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan":
            try:
                await self._admit(HTTPConnection(scope))
            except LadleError as error:
                refusal = PlainTextResponse(error.message, error.status)
                app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    async def _admit(self, caller: HTTPConnection) -> None:
        host, path = caller.headers.get("host", ""), caller.scope["path"]
        if caller.headers.get("origin") not in {None, f"http://{host}", f"https://{host}"}:
            raise LadleError("forbidden", "Ladle does not answer other sites' pages.")
        if path.startswith(_PUBLIC) or self._is_local(caller):
            return
        if self._settings.app_auto_sign_in or await self._accepts(None):
            raise LadleError("forbidden", "Without a sign-in, Ladle answers this machine only.")
        if path.startswith(_UPLOADS) and not await self._accepts(
            unquote(caller.cookies.get(TOKEN_COOKIE, ""))
        ):
            raise LadleError("unauthorized", "Sign in first.")

    def _is_local(self, caller: HTTPConnection) -> bool:
        host = re.sub(r":\d+$", "", caller.headers.get("host", "")).strip("[]")
        # In a container, which is what signs in by itself, no caller has a loopback address.
        near = self._settings.app_auto_sign_in or (
            caller.client and is_loopback(caller.client.host)
        )
        return bool(near) and is_loopback(host)

    async def _accepts(self, token: str | None) -> bool:
        def ask() -> None:
            with LadleClient(self._settings.ladle_url, token) as client:
                client.whoami()

        try:
            await asyncio.to_thread(ask)
        except LadleError as error:
            if error.code == "unauthorized":
                return False
            raise LadleError("unavailable", "Ladle is not answering. Try again soon.") from error
        return True


async def sign_in(request: Request) -> Response:
    """Keep the form's token where no script can read it. A form with none signs out."""
    if int(request.headers.get("content-length", _MAX_FORM_BYTES)) >= _MAX_FORM_BYTES:
        return PlainTextResponse("That is too long to be a token.", 413)
    form = parse_qs((await request.body()).decode(errors="replace"))
    token = form.get("token", [""])[0].strip()
    response = RedirectResponse("/", 303)
    response.set_cookie(
        TOKEN_COOKIE,
        quote(token, safe=""),
        max_age=_COOKIE_SECONDS if token else 0,
        secure=request.headers.get("origin", "").startswith("https://"),
        httponly=True,
        samesite="strict",
    )
    return response
