"""Failures, with a stable code and words that a cook can act on."""

from typing import Literal

from pydantic import BaseModel

Code = Literal[
    "bad_request",
    "unauthorized",
    "forbidden",
    "not_found",
    "turn_in_progress",
    "changed",
    "too_large",
    "refused",
    "busy",
    "unavailable",
]

_STATUS: dict[Code, int] = {
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "turn_in_progress": 409,
    "changed": 412,
    "too_large": 413,
    "refused": 422,
    "busy": 429,
    "unavailable": 503,
}


class ErrorReply(BaseModel):
    error: Code
    message: str
    retryable: bool
    thread_id: str | None = None
    session_id: str | None = None


class LadleError(Exception):
    """A failure that Ladle expected and can explain."""

    def __init__(self, code: Code, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.code: Code = code
        self.message = message
        self.retry_after = retry_after
        self.thread_id: str | None = None

    @property
    def status(self) -> int:
        return _STATUS[self.code]

    def reply(self) -> ErrorReply:
        return ErrorReply(
            error=self.code,
            message=self.message,
            retryable=self.code in {"turn_in_progress", "busy", "unavailable"},
            thread_id=self.thread_id,
            session_id=self.thread_id,
        )
