"""Runs an ASGI app on loopback, in a thread."""

import threading
import time
from typing import Self

import uvicorn
from starlette.types import ASGIApp

from ladle.serving import bind


class LocalServer:
    """`with LocalServer(app) as server:` serves `app` at `server.url`. Port 0 picks a free one."""

    def __init__(self, app: ASGIApp, port: int = 0) -> None:
        self._listener = bind("127.0.0.1", port)
        self.port: int = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=0,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(
            target=self._server.run, args=([self._listener],), daemon=True
        )

    def __enter__(self) -> Self:
        self._thread.start()
        while not self._server.started:
            if not self._thread.is_alive():
                self._listener.close()
                raise RuntimeError("The server did not start.")
            time.sleep(0.005)
        return self

    def __exit__(self, *_exception: object) -> None:
        self._server.should_exit = True
        self._thread.join()
