"""Services die in mid-turn, and nothing that was acknowledged is lost."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from ladle_eval.fakes.model import Reply, ToolCall
from ladle_eval.fakes.openai import FakeOpenAI

pytestmark = pytest.mark.full


class Pausing:
    """A model that holds a turn open when asked to wait."""

    def __init__(self):
        self.holding, self.resume = threading.Event(), threading.Event()

    def __call__(self, request):
        if request.tool_results:
            return Reply("Enjoy.")
        if "wait" in request.user_text:
            self.holding.set()
            self.resume.wait(60)
        return Reply(calls=[ToolCall("search_recipes", {"have": ["rice"]})])

    def interrupt(self, ladle, allergen, fault):
        """Cause `fault` in mid-turn. Gives the turn's run id, if it was acknowledged."""
        self.holding.clear()
        self.resume.clear()
        body = {"user_id": "ann", "thread_id": "t", "message": f"I'm allergic to {allergen}. wait"}
        with ThreadPoolExecutor() as pool:
            turn = pool.submit(ladle.api.post, "/chat", json=body)
            assert self.holding.wait(60)
            fault()
            self.resume.set()
            try:
                response = turn.result()
            except httpx.TransportError:
                return None
        assert response.status_code in {200, 503}
        return response.json().get("run_id")


def recovered(ladle):
    try:
        health = ladle.api.get("/health")
    except httpx.TransportError:
        return False
    parts = health.json()["parts"]
    return health.is_success and all(parts[name] == "ok" for name in ("mcp", "gateway", "memory"))


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_killing_each_service_and_then_all_loses_nothing(start_ladle, tmp_path):
    model = Pausing()
    acknowledged = []
    with FakeOpenAI(model) as fake:
        with start_ladle(tmp_path, **fake.env) as ladle:
            stack = ladle.stack
            for service, allergen in [("mcp", "egg"), ("gateway", "soy"), ("agent", "sesame")]:
                pid = stack.pids[service]
                acknowledged.append(
                    model.interrupt(ladle, allergen, lambda pid=pid: os.kill(pid, signal.SIGKILL))
                )
                stack.wait_until(
                    lambda service=service, pid=pid: (
                        stack.pids.get(service, pid) != pid and recovered(ladle)
                    ),
                    120,
                )
                reply = ladle.chat("ann", "rice", thread_id="t")
                assert reply["recipes"]
                assert reply["metadata"]["model"] != "ladle-planner"
                acknowledged.append(reply["run_id"])
            processes = psutil.Process(stack.process.pid).children(recursive=True)
            model.interrupt(ladle, "celery", stack.kill)

        with start_ladle(tmp_path, **fake.env) as ladle:
            assert all(map(ended, processes))
            stored = [turn["run_id"] for turn in ladle.get("/users/ann/threads/t")["turns"]]
            assert stored == [run_id for run_id in acknowledged if run_id]
            reply = ladle.chat("ann", "rice", thread_id="t")
            assert reply["preferences"]["allergens"] == ["egg", "soy", "sesame", "celery"]
