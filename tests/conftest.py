"""Real running stacks, shared by the whole run because each takes seconds to start."""

import uuid
from contextlib import contextmanager

import pytest
from hypothesis import settings

from ladle_eval.driver import Driver
from ladle_eval.fakes.gemini import FakeGemini
from ladle_eval.fakes.model import Reply, in_order
from ladle_eval.fakes.openai import FakeOpenAI
from ladle_eval.stack import running_ladle

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def start_ladle(tmp_path_factory):
    """Starts a Ladle with the given settings. It has no local vision unless asked."""

    @contextmanager
    def start(data_dir=None, *, vision=False, **env):
        if not vision:
            env.setdefault("VISION_MODEL_DIR", str(tmp_path_factory.mktemp("no-vision")))
        with (
            running_ladle(data_dir or tmp_path_factory.mktemp("data"), env) as stack,
            Driver(stack, env.get("LADLE_API_TOKEN")) as driver,
        ):
            yield driver

    return start


@pytest.fixture(scope="session")
def ladle(start_ladle):
    """Ladle with no settings: the planner answers, from the starter cookbook."""
    with start_ladle() as driver:
        yield driver


@pytest.fixture(scope="session", params=[FakeGemini, FakeOpenAI], ids=["gemini", "openai"])
def provider_stack(request, start_ladle):
    with request.param(in_order(Reply("Hello."))) as fake, start_ladle(**fake.env) as driver:
        yield driver, fake


@pytest.fixture
def provider(provider_stack):
    """The fake behind `with_provider`. Set its `script`; it must not have seen a broken rule."""
    _, fake = provider_stack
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
