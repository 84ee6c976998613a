"""A typed, synchronous client for Ladle's API. Every failure is a `LadleError`."""

from ladle.client.service import LadleClient
from ladle.client.user import UserClient

__all__ = ["LadleClient", "UserClient"]
