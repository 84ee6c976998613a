"""Who may call the MCP server and the gateway."""

import hmac
from collections.abc import Collection

from pydantic import SecretStr
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ladle.api.errors import LadleError
from ladle.loopback import is_loopback, is_loopback_host_header


class RequireToken:
    """Admits callers that send the token, as a bearer or as Gemini's SDK sends its key.

    With no token, it admits only programs on this machine: no other host and no web page.
    """

    def __init__(
        self, app: ASGIApp, token: SecretStr | None, open_paths: Collection[str] = ("/health",)
    ) -> None:
        self._app = app
        self._token = token
        self._open_paths = open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (
            scope["type"] == "lifespan"
            or scope["path"] in self._open_paths
            or self._admits(HTTPConnection(scope))
        ):
            await self._app(scope, receive, send)
            return
        error = LadleError("unauthorized", "Send LADLE_SERVICE_TOKEN as a bearer token.")
        refusal = JSONResponse(
            error.reply().model_dump(), error.status, {"WWW-Authenticate": "Bearer"}
        )
        await refusal(scope, receive, send)

    def _admits(self, caller: HTTPConnection) -> bool:
        if self._token is None:
            return _is_local_program(caller)
        scheme, _, bearer = caller.headers.get("authorization", "").partition(" ")
        sent = bearer if scheme.lower() == "bearer" else caller.headers.get("x-goog-api-key", "")
        return hmac.compare_digest(sent.strip().encode(), self._token.get_secret_value().encode())


def _is_local_program(caller: HTTPConnection) -> bool:
    return (
        caller.client is not None
        and is_loopback(caller.client.host)
        and is_loopback_host_header(caller.headers.get("host", ""))
        and "origin" not in caller.headers
    )
