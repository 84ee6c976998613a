"""Starts the services, says when they are ready, and keeps them running."""

import logging
import signal
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import httpx

from ladle.serving import end_with_supervisor, read_settings
from ladle.telemetry.logs import setup_logs
from ladle_cli.serve import stores
from ladle_cli.serve.data_folder import RunningService, claim, record
from ladle_cli.serve.layout import choose_addresses, environments
from ladle_cli.serve.service import Service, stop
from ladle_cli.serve.settings import ServeSettings
from ladle_cli.serve.sharing import invite_first_member
from ladle_cli.serve.upgrade import back_up_before_upgrade

READY = "Ladle is ready."
_TICK_SECONDS = 0.1
_TRIES_TO_START = 3

logger = logging.getLogger(__name__)


def supervise(*, with_app: bool, reload: bool, share: bool) -> None:
    settings = read_settings(ServeSettings)
    setup_logs("ladle-serve", settings)
    # `ladle restore` runs a Ladle of its own, which must not outlive it.
    end_with_supervisor()
    with claim(settings.ladle_data_dir) as folder_lock:
        addresses = choose_addresses(settings, with_app=with_app)
        if not settings.database_url:
            stores.finish_swap(settings.ladle_data_dir)
            stores.require_sound(settings.ladle_data_dir, addresses)
        back_up_before_upgrade(settings, addresses)
        services = [
            Service(name, addresses[name].url, environment, folder_lock)
            for name, environment in environments(settings, addresses).items()
        ]
        stopping = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: stopping.set())
        print(f"Starting Ladle, with its data in {settings.ladle_data_dir}", flush=True)
        invite = partial(invite_first_member, addresses, settings.app_url) if share else None
        try:
            _keep_running(services, settings, stopping, invite, reload=reload)
        finally:
            stop(services)
            stores.note_made(settings.ladle_data_dir)


def _keep_running(
    services: list[Service],
    settings: ServeSettings,
    stopping: threading.Event,
    when_ready: Callable[[], None] | None,
    *,
    reload: bool,
) -> None:
    data_dir = settings.ladle_data_dir
    ready = False
    recorded = None
    # The services speak plain HTTP, so no certificate need be read.
    no_trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with httpx.Client(timeout=1, verify=no_trust, trust_env=False) as client:
        for edited in _edits(services, stopping) if reload else _ticks(stopping):
            for service in edited:
                logger.info("The code of %s changed. Restarting it", service.name)
            stop(edited)
            for service in services:
                if service.is_due_again and not settings.database_url:
                    stores.require_sound(data_dir, [service.name])
                service.keep_alive()
            stores.note_made(data_dir)
            running = {each.name: RunningService(url=each.url, pid=each.pid) for each in services}
            if running != recorded:
                # On a full disk the old record stands until there is room. Its addresses hold.
                with suppress(OSError):
                    record(data_dir, running)
                    recorded = running
            if not ready:
                _give_up_if_hopeless(services)
                ready = all(_is_settled(service, client) for service in services)
                if ready:
                    _announce(services, when_ready)


def _give_up_if_hopeless(services: list[Service]) -> None:
    for service in services:
        if service.has_bad_setting:
            raise SystemExit("Ladle did not start. Correct the setting named above.")
        if service.name == "agent" and service.deaths >= _TRIES_TO_START:
            raise SystemExit("Ladle did not start: the agent keeps failing, as logged above.")


def _is_settled(service: Service, client: httpx.Client) -> bool:
    """The agent can chat. Any other service has answered or failed: Ladle runs without it."""
    try:
        response = client.get(f"{service.url}/health")
    except httpx.HTTPError:
        return service.name != "agent" and service.deaths > 0
    return service.name != "agent" or response.is_success


def _announce(services: list[Service], then: Callable[[], None] | None) -> None:
    urls = {service.name: service.url for service in services}
    lines = [f"{READY} Ctrl-C stops it."]
    if "app" in urls:
        lines.append(f"  App: {urls['app']}")
    lines.append(f"  API: {urls['agent']}")
    print(*lines, sep="\n", flush=True)
    if then:
        then()


def _ticks(stopping: threading.Event) -> Iterator[list[Service]]:
    while not stopping.is_set():
        yield []
        time.sleep(_TICK_SECONDS)


def _edits(services: list[Service], stopping: threading.Event) -> Iterator[list[Service]]:
    """At each tick, the services whose code has changed."""
    import watchfiles

    code = {service: _folders("ladle") + _folders(service.package) for service in services}
    for changes in watchfiles.watch(
        *{folder for folders in code.values() for folder in folders},
        stop_event=stopping,
        rust_timeout=int(_TICK_SECONDS * 1000),
        yield_on_timeout=True,
    ):
        changed = {folder for _, path in changes for folder in Path(path).parents}
        yield [service for service in services if changed.intersection(code[service])]


def _folders(package: str) -> list[Path]:
    spec = find_spec(package)
    return [Path(folder) for folder in (spec and spec.submodule_search_locations) or []]
