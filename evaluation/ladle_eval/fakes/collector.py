"""An OTLP collector that keeps what it is sent."""

import base64

from google.protobuf.json_format import MessageToDict
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ladle_eval.fakes.server import LocalServer
from ladle_eval.traces import Span, read_spans


class FakeCollector(LocalServer):
    def __init__(self, *more_routes: Route) -> None:
        routes = [Route("/v1/traces", self._export, methods=["POST"]), *more_routes]
        super().__init__(Starlette(routes=routes))
        self.env = {"OTEL_EXPORTER_OTLP_ENDPOINT": self.url}
        # Every byte, for checks that something was not sent.
        self.received = b""
        self.spans: list[Span] = []

    def trace(self, trace_id: str) -> list[Span]:
        return [span for span in self.spans if span.trace_id == trace_id]

    def store(self, spans: list[Span]) -> None:
        self.spans += spans

    async def _export(self, request: Request) -> Response:
        body = await request.body()
        self.received += body
        await run_in_threadpool(self.store, _decode(body))
        return Response()


def _decode(body: bytes) -> list[Span]:
    otlp = MessageToDict(ExportTraceServiceRequest.FromString(body))
    # OTLP's JSON has ids in hex, where protobuf's own has base64.
    for resource in otlp.get("resourceSpans", []):
        for scope in resource["scopeSpans"]:
            for span in scope["spans"]:
                for key in span.keys() & {"traceId", "spanId", "parentSpanId"}:
                    span[key] = base64.b64decode(span[key]).hex()
    return read_spans(otlp)
