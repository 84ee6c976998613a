"""Each service, started with the command, settings and files that its manifest gives it."""

import base64
import io
import json
import signal
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import psycopg
import pytest
import yaml
from playwright.sync_api import sync_playwright

from ladle_eval.driver import events_of
from ladle_eval.fakes.model import Reply

from .control_plane import eventually

pytestmark = [pytest.mark.full, pytest.mark.timeout(1200)]

# Longer than a service waits unless its manifest says otherwise.
HELD_SECONDS = 5


@pytest.fixture
def api(node, operator):
    node.run(replicas=2)
    url = node.replicas("agent")[0].url
    with httpx.Client(base_url=url, headers=operator, timeout=120, trust_env=False) as client:
        yield client


def secret(kubectl, key):
    return base64.b64decode(kubectl.get("secrets")["ladle"]["data"][key]).decode()


def test_every_pod_passes_its_probes_and_a_turn_goes_through_all(node, api, model, user):
    turn = {"user_id": user, "message": "I'm allergic to egg. I have leeks and potatoes"}

    reply = api.post("/chat", json=turn).raise_for_status().json()

    assert all(pod.passes("livenessProbe") for pod in node.pods)
    eventually(lambda: api.get("/health").json()["status"] == "ok")
    assert reply["recipes"]
    assert reply["preferences"]["allergens"] == ["egg"]
    assert reply["metadata"]["usage"]["model_calls"]


def test_an_operators_food_file_is_used_and_a_restore_cannot_change_it(api):
    backup = api.get("/admin/backup").raise_for_status().content
    with zipfile.ZipFile(other := io.BytesIO(backup), "a") as archive:
        archive.writestr("foods/more.yaml", "foods: {}")

    [line] = api.post("/screen", json={"lines": ["1 glorp"]}).json()["lines"]
    refused = api.post("/admin/restore", files={"file": other.getvalue()})

    assert line["contains"] == ["sesame"]
    assert "foods/more.yaml, whose folder is read-only" in refused.json()["message"]
    assert api.post("/admin/restore", files={"file": backup}).status_code == 200


@pytest.mark.usefixtures("api")
def test_prometheus_is_told_of_every_replica_and_can_scrape_it(kubectl, node, root):
    config = yaml.safe_load((root / "deploy/kubernetes/monitoring/prometheus.yml").read_text())
    services = kubectl.get("services")

    assert [job["job_name"] for job in config["scrape_configs"]] == ["agent", "mcp", "ai-gateway"]
    for job in config["scrape_configs"]:
        [target], headers = job["dns_sd_configs"], {}
        service = services[target["names"][0]]["spec"]
        assert service["clusterIP"] == "None"
        assert service["selector"] == {"app.kubernetes.io/name": job["job_name"]}
        if file := job.get("authorization", {}).get("credentials_file"):
            headers["Authorization"] = f"Bearer {secret(kubectl, Path(file).name)}"
        for pod in node.replicas(job["job_name"]):
            url = f"http://{pod.address}:{target['port']}/metrics"
            assert "ladle_" in httpx.get(url, headers=headers, trust_env=False).text


@pytest.mark.usefixtures("api")
def test_the_ingress_keeps_each_browser_on_one_replica_and_uses_both(ingress):
    traefik = ingress()
    for name in "abcd":
        with traefik.browser() as browser:
            for _ in range(3):
                browser.get(f"/?{name}").raise_for_status()

    def visits():
        lines = map(json.loads, traefik.log.read_text().splitlines())
        return [(v["RequestPath"], v["ServiceAddr"]) for v in lines if "?" in v["RequestPath"]]

    eventually(lambda: len(visits()) == 12)
    assert len(set(visits())) == 4
    assert len({replica for _, replica in visits()}) == 2


def test_turns_in_flight_finish_when_every_pod_is_told_to_stop(
    kubectl, node, operator, ingress, model, program, postgres, user, monkeypatch
):
    node.run(replicas=1)
    pods = {pod.service: pod for pod in node.pods if pod.is_running}
    api = httpx.Client(base_url=pods["agent"].url, headers=operator, timeout=120, trust_env=False)
    token = api.post("/admin/tokens", json={"user_id": user}).json()["token"]
    api.put(f"/users/{user}/settings", json={"welcomed": True}).raise_for_status()
    waiting, release = threading.Semaphore(0), threading.Event()

    def held(_request):
        waiting.release()
        release.wait(120)
        return Reply("Enjoy.")

    def slow_search():
        call = {"name": "search_recipes", "arguments": {"query": "soup"}}
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call})
        yield body[:20].encode()
        held(None)
        yield body[20:].encode()

    monkeypatch.setattr(model, "script", held)
    to_mcp = {
        "Authorization": f"Bearer {secret(kubectl, 'service-token')}",
        "Accept": "application/json",
        "Content-Type": "application/json",
    }
    turn = {"user_id": user, "message": "I have rice and eggs"}
    with closing(api), ThreadPoolExecutor() as threads, sync_playwright() as playwright:
        url = ingress().url
        page = playwright.chromium.launch(executable_path=program("chromium", None)).new_page()
        page.set_default_timeout(120_000)
        page.context.add_cookies([{"name": "ladle_sign_in", "value": token, "url": url}])
        page.goto(url)
        page.get_by_placeholder("Ask, or add a photo").fill(turn["message"])
        page.keyboard.press("Enter")
        assert waiting.acquire(timeout=120)
        whole = threads.submit(api.post, "/chat", json=turn)
        streamed = threads.submit(api.post, "/chat/stream", json=turn)
        mcp = f"{pods['mcp'].url}/mcp"
        searched = threads.submit(api.post, mcp, content=slow_search(), headers=to_mcp)
        try:
            assert all(waiting.acquire(timeout=120) for _ in range(3))
            for pod in pods.values():
                pod.process.send_signal(signal.SIGTERM)
            time.sleep(HELD_SECONDS)
            assert all(pod.is_running for pod in pods.values())
        finally:
            release.set()

        assert "Enjoy." in whole.result().json()["response"]
        name, last = events_of(streamed.result())[-1]
        assert (name, "Enjoy." in last["response"]) == ("completion", True)
        [found] = searched.result().json()["result"]["content"]
        assert json.loads(found["text"])["recipes"]
        for pod in pods.values():
            assert pod.sandbox.wait(60) == 128 + signal.SIGTERM

    with psycopg.connect(f"{postgres}/ladle") as database:
        stored = database.execute("SELECT * FROM turns WHERE user_id = %s", [user]).fetchall()
    # The browser's is one of these. It would draw it from there, on its next replica.
    assert ["Enjoy." in str(turn) for turn in stored] == [True] * 3
