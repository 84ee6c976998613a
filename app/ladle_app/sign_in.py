"""The cookie that keeps a visitor signed in."""

from collections.abc import Mapping
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

TOKEN_COOKIE = "ladle_token"

_COOKIE_SECONDS = 180 * 24 * 3600
_MAX_FORM_BYTES = 2048


async def sign_in(request: Request) -> Response:
    """Keep the form's token where no script can read it. A form with none signs out."""
    if int(request.headers.get("content-length", _MAX_FORM_BYTES)) >= _MAX_FORM_BYTES:
        return PlainTextResponse("That is too long to be a token.", 413)
    form = await request.form(max_files=0)
    token = str(form.get("token", "")).strip()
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


def token_in(cookies: Mapping[str, str]) -> str | None:
    return unquote(cookies.get(TOKEN_COOKIE, "")) or None
