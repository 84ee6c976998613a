"""Real running stacks, shared by the whole run because each takes seconds to start."""

import functools
import os
import shutil
import subprocess
import sys
import uuid
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from ladle.lean import end_start
from ladle.settings import Settings
from ladle_eval.driver import Driver
from ladle_eval.fakes.dialects import FakeGpt
from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import Reply, in_order
from ladle_eval.servers import MissingProgramError, new_database, running_postgres
from ladle_eval.stack import running_ladle

# Recipes link pictures on real sites. Only a test that serves its own turns this on.
os.environ["FETCH_PICTURES"] = "false"
# No server that a test builds may reach the real service.
os.environ["OPEN_FOOD_FACTS_URL"] = ""

_STARTED_ONCE = ("release", "stack_behind", "stopped", "sharing", "examples")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Files that share a stack or a model go to one worker, so that it is started once."""
    needs = defaultdict(set)
    for item in items:
        needs[item.path].update(item.fixturenames)
    for item in items:
        shared = next((name for name in _STARTED_ONCE if name in needs[item.path]), None)
        item.add_marker(
            pytest.mark.xdist_group(shared or f"{item.path.parent.name}-{item.path.stem}")
        )


def pytest_collection_finish():
    # Every library is imported by now, and each full collection would look through them all.
    end_start()


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", action="store_true", help="Keep data in a PostgreSQL server, not in SQLite."
    )


@pytest.fixture(scope="session")
def postgres():
    try:
        with running_postgres() as server:
            yield server
    except MissingProgramError as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def database_url_for(request):
    """Under --postgres each data folder has a database of its own. Otherwise there is none."""
    if not request.config.getoption("--postgres"):
        return lambda _folder: None
    server = request.getfixturevalue("postgres")
    return functools.cache(lambda _folder: new_database(server))


@pytest.fixture(scope="session")
def storage_in(database_url_for):
    """Settings that reach the data of a folder."""
    return lambda folder: Settings(ladle_data_dir=folder, database_url=database_url_for(folder))


@pytest.fixture(scope="session")
def as_first_started(request, tmp_path_factory):
    """Fills an empty folder as a first start would, which takes most of that start's time."""

    @functools.cache
    def template():
        folder = tmp_path_factory.mktemp("first-started")
        subprocess.run([sys.executable, Path(__file__).with_name("seeding.py"), folder], check=True)
        return folder

    def fill(data_dir):
        if not request.config.getoption("--postgres"):
            shutil.copytree(template(), data_dir, dirs_exist_ok=True)
        return data_dir

    return fill


@pytest.fixture(scope="session")
def start_ladle(tmp_path_factory, database_url_for, as_first_started):
    """Starts a Ladle with the given settings. It has no local vision unless asked.

    To test a first start, give it an empty `data_dir`.
    """

    @contextmanager
    def start(data_dir=None, *, vision=False, **env):
        data_dir = data_dir or as_first_started(tmp_path_factory.mktemp("data"))
        if database_url := database_url_for(data_dir):
            env.setdefault("DATABASE_URL", database_url)
        if not vision:
            env.setdefault("VISION_MODEL_DIR", str(tmp_path_factory.mktemp("no-vision")))
        with (
            running_ladle(data_dir, env) as stack,
            Driver(stack, env.get("LADLE_API_TOKEN")) as driver,
        ):
            # Ladle is ready before its index of tastes is.
            stack.wait_until(
                lambda: driver.api.get("/health").json()["parts"]["memory"] != "loading"
            )
            yield driver

    return start


@pytest.fixture(scope="session")
def ladle(start_ladle):
    """Ladle with no settings: the planner answers, from the starter cookbook."""
    with start_ladle() as driver:
        yield driver


@pytest.fixture(scope="session")
def sharing(start_ladle):
    """Ladle that asks for a token. The driver holds the operator's."""
    with start_ladle(LADLE_API_TOKEN="the-operator-of-these-tests") as driver:
        yield driver


@pytest.fixture(scope="session")
def stack_behind(start_ladle):
    """One for each kind of provider, kept running because each file of tests needs both."""
    with ExitStack() as running:

        @functools.cache
        def start(kind):
            fake = running.enter_context(kind(in_order(Reply("Hello."))))
            return running.enter_context(start_ladle(**fake.env)), fake

        yield start


@pytest.fixture(scope="session", params=[FakeGemini, FakeGpt], ids=["gemini", "openai"])
def provider_stack(request, stack_behind):
    return stack_behind(request.param)


@pytest.fixture
def provider(provider_stack):
    """The fake behind `with_provider`. Set its `script`; it must not have seen a broken rule."""
    driver, fake = provider_stack
    fake.outage = None
    driver.stack.wait_for_part("provider")
    fake.requests.clear()
    fake.broken_rules.clear()
    yield fake
    assert not fake.broken_rules


@pytest.fixture
def with_provider(provider_stack):
    return provider_stack[0]


@pytest.fixture
def user():
    return f"cook-{uuid.uuid4().hex[:12]}"
