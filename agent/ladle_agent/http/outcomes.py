"""Counts each request by route and status, and words any failure that nothing else caught."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ladle_agent.http.errors import as_ladle_error, error_response
from ladle_agent.metrics import Metrics


class Outcomes:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answered = False

        async def counting(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                route = getattr(scope.get("route"), "path", "other")
                self._metrics.requests.labels(route, message["status"]).inc()
            await send(message)

        try:
            await self._app(scope, receive, counting)
        except Exception as error:
            if answered or scope["type"] != "http":
                raise
            await error_response(as_ladle_error(error))(scope, receive, counting)
