"""Every failure leaves the API in one shape."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ladle.api.errors import LadleError

_log = logging.getLogger(__name__)


def error_response(error: LadleError) -> JSONResponse:
    headers = {"Retry-After": str(error.retry_after or 5)} if error.code == "busy" else {}
    if error.code == "unauthorized":
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(error.reply().model_dump(), error.status, headers)


def as_ladle_error(error: Exception) -> LadleError:
    match error:
        case LadleError():
            return error
        case HTTPException(__cause__=LadleError() as cause):
            return cause
        case RequestValidationError():
            faults = [
                f"{'.'.join(map(str, fault['loc'][1:] or fault['loc']))[:80]}: {fault['msg']}"
                for fault in error.errors()[:3]
            ]
            return LadleError("bad_request", f"That request is not right. {'; '.join(faults)}")
        case HTTPException(status_code=404):
            return LadleError("not_found", "There is nothing at that address.")
        case HTTPException():
            return LadleError("bad_request", str(error.detail))
        case ClientDisconnect():
            return LadleError("bad_request", "The request was not sent whole.")
        case SQLAlchemyError():
            _log.error("The database failed", exc_info=error)
            return LadleError("unavailable", "Ladle's database is not answering. Try again soon.")
    _log.error("A request failed", exc_info=error)
    return LadleError("unavailable", "Something went wrong inside Ladle. Try again.")


def handle_errors(app: FastAPI) -> None:
    async def respond(_: Request, error: Exception) -> JSONResponse:
        response = error_response(as_ladle_error(error))
        if isinstance(error, HTTPException) and error.status_code == 405:
            response.status_code = 405
            response.headers.update(error.headers or {})
        return response

    expected = (
        LadleError,
        RequestValidationError,
        HTTPException,
        ClientDisconnect,
        SQLAlchemyError,
    )
    for kind in expected:
        app.add_exception_handler(kind, respond)
