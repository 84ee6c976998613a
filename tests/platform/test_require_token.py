import httpx
import pytest
from pydantic import SecretStr
from starlette.responses import Response

from ladle.service_token import RequireToken


async def status(token, path="/", headers=None, client="127.0.0.1"):
    app = RequireToken(Response(), token and SecretStr(token))
    transport = httpx.ASGITransport(app, client=(client, 1))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        return (await http.get(path, headers=headers)).status_code


@pytest.mark.parametrize(
    ("path", "headers", "expected"),
    [
        ("/", {"Authorization": "Bearer right"}, 200),
        ("/", {"Authorization": "bearer  right"}, 200),
        ("/", {"x-goog-api-key": "right"}, 200),
        ("/health", {}, 200),
        ("/health/more", {}, 401),
        ("/", {}, 401),
        ("/", {"Authorization": "Bearer wrong"}, 401),
        ("/", {"Authorization": "Basic right"}, 401),
        ("/", {"Authorization": b"Bearer \xe9"}, 401),
    ],
)
async def test_the_token_admits(path, headers, expected):
    assert await status("right", path, headers) == expected


async def test_without_a_token_only_local_programs_are_admitted():
    assert await status(None) == 200
    assert await status(None, headers={"Host": "[::1]:8002"}) == 200
    assert await status(None, headers={"Host": "example.org"}) == 401
    assert await status(None, headers={"Host": "[broken"}) == 401
    assert await status(None, headers={"Origin": "https://example.org"}) == 401
    assert await status(None, client="192.0.2.1") == 401
