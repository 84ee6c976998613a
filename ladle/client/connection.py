"""The one path that every request takes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, BinaryIO, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from ladle.api.errors import ErrorReply, LadleError
from ladle.loopback import is_loopback
from ladle.tls import tls

Model = TypeVar("Model", bound=BaseModel)

# The longest silence, in seconds, that each kind of call may keep.
QUICK = 30.0
THINKING = 120.0
BULK = 1800.0
_CONNECTING = 5.0


def segment(name: object) -> str:
    """An id as one part of a path. Dots are quoted too, or `..` would climb out of it."""
    return quote(str(name), safe="").replace(".", "%2E")


def error_from(reply: ErrorReply, retry_after: str = "") -> LadleError:
    seconds = int(retry_after) if retry_after.isdecimal() else None
    error = LadleError(reply.error, reply.message, retry_after=seconds)
    error.thread_id = reply.thread_id
    return error


class Connection:
    def __init__(self, url: str, token: str | None) -> None:
        if token and not (token.isascii() and token.isprintable()):
            raise LadleError("unauthorized", "That is not a Ladle token. Copy it again.")
        self.url = url
        try:
            self._http = httpx.Client(
                base_url=url,
                headers={"Authorization": f"Bearer {token.strip()}"} if token else {},
                verify=tls(),
                trust_env=not is_loopback(httpx.URL(url).host),
            )
        except httpx.InvalidURL as error:
            raise LadleError("bad_request", f"{url} is not a web address.") from error

    def close(self) -> None:
        self._http.close()

    @contextmanager
    def open(
        self,
        method: str,
        path: str,
        body: BaseModel | None = None,
        *,
        query: Mapping[str, Any] | None = None,
        file: tuple[str, BinaryIO] | list[tuple[str, BinaryIO]] | None = None,
        accept: str = "*/*",
        headers: Mapping[str, str] | None = None,
        deadline: float = QUICK,
        tolerate: int | None = None,
    ) -> Iterator[httpx.Response]:
        """A reply, still unread. Whatever goes wrong in reading it is a `LadleError` too."""
        files = [file] if isinstance(file, tuple) else file or []
        try:
            with self._http.stream(
                method,
                path,
                json=body.model_dump(mode="json", exclude_unset=True) if body else None,
                params={name: value for name, value in (query or {}).items() if value is not None},
                files=[("file", each) for each in files] or None,
                headers={"Accept": accept, **(headers or {})},
                timeout=httpx.Timeout(deadline, connect=_CONNECTING),
            ) as response:
                if not response.is_success and response.status_code != tolerate:
                    reply = ErrorReply.model_validate_json(response.read())
                    raise error_from(reply, response.headers.get("retry-after", ""))
                yield response
        except httpx.ReadTimeout as error:
            raise LadleError("unavailable", "Ladle took too long to answer. Try again.") from error
        except httpx.HTTPError as error:
            raise self.unreachable() from error
        except ValidationError as error:
            message = f"What answered at {self.url} is not Ladle, or is another version of it."
            raise LadleError("unavailable", message) from error

    def call(
        self,
        reply: type[Model],
        method: str,
        path: str,
        body: BaseModel | None = None,
        **options: Any,
    ) -> Model:
        with self.open(method, path, body, **options) as response:
            return reply.model_validate_json(response.read())

    def download(self, path: str, deadline: float = QUICK, **query: object) -> Iterator[bytes]:
        with self.open("GET", path, query=query, deadline=deadline) as response:
            yield from response.iter_bytes()

    def unreachable(self) -> LadleError:
        message = f"Ladle is not answering at {self.url}. Check that it is running, and try again."
        return LadleError("unavailable", message)
