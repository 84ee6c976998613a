"""Text or JSON logs. Records lose their content as they are made, before any handler sees them."""

import inspect
import json
import logging
import threading
import traceback
import warnings
from datetime import UTC, datetime
from typing import Any

from ladle.settings import Settings

_OWN_PACKAGES = (
    "__main__",
    "ladle",
    "ladle_agent",
    "ladle_app",
    "ladle_cli",
    "ladle_gateway",
    "ladle_mcp",
)

logger = logging.getLogger(__name__)


def setup_logs(service_name: str, settings: Settings) -> None:
    """LOG_LEVEL applies to Ladle's own loggers. Libraries are heard from WARNING up."""
    logging.setLogRecordFactory(_PrivateRecord)
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(service_name, as_json=settings.log_type == "json"))
    level = logging.getLevelNamesMapping()[settings.log_level]
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    take_over_library_logs()
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(level)
    warnings.showwarning = _log_warning
    threading.excepthook = _log_thread_failure


def take_over_library_logs() -> None:
    """Some libraries bring handlers of their own. Call this again after importing one late."""
    for known in list(logging.root.manager.loggerDict.values()):
        if isinstance(known, logging.Logger) and known.handlers:
            known.handlers.clear()
            known.propagate = True
            known.setLevel(logging.NOTSET)


class _PrivateRecord(logging.LogRecord):
    """Keeps no exception's text and, of a library's message, only the words in its source."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if (self.name or "").partition(".")[0] in _OWN_PACKAGES:
            self.msg = _type_if_exception(self.msg)
            if isinstance(self.args, tuple):
                self.args = tuple(map(_type_if_exception, self.args))
        else:
            if not _is_literal(self.msg, self.pathname):
                self.msg = f"(text withheld) {self.filename}:{self.lineno} in {self.funcName}"
            self.args = ()
        if self.exc_info and self.exc_info[1]:
            self.exc_text = "\n".join(_frames_and_types(self.exc_info[1], set()))
        self.exc_info = None


def _type_if_exception(value: object) -> Any:
    return type(value).__name__ if isinstance(value, BaseException) else value


def _is_literal(message: object, pathname: str) -> bool:
    """Whether the function that logs has this very string among its constants."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_filename != pathname:
        frame = frame.f_back
    return frame is not None and any(message is constant for constant in frame.f_code.co_consts)


def _frames_and_types(error: BaseException, seen: set[int]) -> list[str]:
    """A traceback, causes first, with each exception's type in place of its text."""
    if id(error) in seen:
        return []
    seen.add(id(error))
    causes = [error.__cause__ or error.__context__]
    if isinstance(error, BaseExceptionGroup):
        causes += error.exceptions
    lines = [line for cause in causes if cause for line in _frames_and_types(cause, seen)]
    for frame, number in traceback.walk_tb(error.__traceback__):
        lines.append(
            f'  File "{frame.f_code.co_filename}", line {number}, in {frame.f_code.co_name}'
        )
    return [*lines, type(error).__qualname__]


def _log_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: object = None,
    line: str | None = None,
) -> None:
    logger.warning("%s at %s:%d", category.__name__, filename, lineno)


def _log_thread_failure(failure: threading.ExceptHookArgs) -> None:
    logger.error("A thread failed", exc_info=failure.exc_value)


class _Formatter(logging.Formatter):
    def __init__(self, service_name: str, *, as_json: bool) -> None:
        super().__init__()
        self._service_name = service_name
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        ids = _trace_ids(record)
        if self._as_json:
            fields = {
                "time": time,
                "level": record.levelname,
                "service": self._service_name,
                "logger": record.name,
                "message": record.getMessage(),
                **ids,
            }
            return json.dumps(fields | ({"exception": record.exc_text} if record.exc_text else {}))
        line = (
            f"{time} {record.levelname} {self._service_name} {record.name}: {record.getMessage()}"
        )
        line += "".join(f" {name}={value}" for name, value in ids.items())
        return f"{line}\n{record.exc_text}" if record.exc_text else line


def _trace_ids(record: logging.LogRecord) -> dict[str, str]:
    """The logging instrumentation adds these, as "0" outside a span."""
    fields = vars(record)
    if fields.get("otelTraceID", "0") == "0":
        return {}
    return {"trace_id": fields["otelTraceID"], "span_id": fields["otelSpanID"]}
