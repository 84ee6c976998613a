"""One TLS context for a process. Each client would otherwise read every certificate again."""

import ssl
from functools import cache

import httpx


@cache
def tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
