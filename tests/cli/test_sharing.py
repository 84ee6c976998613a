"""`ladle serve --share`, and the verbs for who can sign in. Every call goes over loopback."""

import re
import socket
import stat
from types import SimpleNamespace

import psutil
import pytest

from ladle.api.members import Acceptance
from ladle.client import LadleClient
from ladle_cli.serve.network import lan_address
from ladle_cli.serve.sharing import kept_token, prepare_to_share
from ladle_eval.stack import running_ladle


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    env = {
        "VISION_MODEL_DIR": str(tmp_path_factory.mktemp("no-vision")),
        "APP_URL": "https://ladle.example/",
    }
    with running_ladle(tmp_path_factory.mktemp("data"), env, options=["--share"]) as stack:
        stack.wait_until(lambda: "ladle users invite" in stack.log)
        yield stack


@pytest.fixture
def ladle(stack):
    """What `run` runs against."""
    return SimpleNamespace(stack=stack)


def accept(stack, printed, name):
    [code] = re.findall(r"https://ladle\.example/join\?code=(\w+)", printed)
    with LadleClient(stack.url) as stranger:
        return stranger.joining().accept(code, Acceptance(name=name, device="iPhone"))


@pytest.mark.full
def test_sharing_listens_on_the_network_and_invites_to_the_default_household(stack):
    sockets = psutil.Process(stack.pids["agent"]).net_connections()
    token = stack.data_dir / "api-token"

    assert "0.0.0.0" in {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}
    assert stat.S_IMODE(token.stat().st_mode) == 0o600
    assert token.read_text() not in stack.log
    assert "█" in stack.log
    assert accept(stack, stack.log, "Sam").user_id == "default"


def test_the_verbs_find_the_token_and_replace_a_lost_phone(stack, run):
    lost = accept(stack, run("users", "invite", "ann").stdout, "Ann")
    assert run("users", "members", "ann").stdout.split("\t")[:3] == [
        lost.member.id,
        "Ann",
        "iPhone",
    ]

    assert run("users", "sign-out", lost.member.id, "ann").returncode == 0

    assert run("users", "members", "ann").stdout == ""


def test_the_kept_token_goes_only_to_the_ladle_that_serves_its_folder(stack):
    assert kept_token(stack.data_dir, stack.url.replace("127.0.0.1", "localhost"))
    assert kept_token(stack.data_dir, stack.url.replace("127.0.0.1", "elsewhere.example")) is None
    assert kept_token(stack.data_dir, "http://127.0.0.1:1") is None


def test_the_token_is_made_once_and_not_at_all_if_one_is_set(tmp_path, monkeypatch):
    def share(folder, **env):
        monkeypatch.setattr("os.environ", {"LADLE_DATA_DIR": str(tmp_path / folder), **env})
        prepare_to_share(host_is_chosen=False)
        return [path.read_text() for path in tmp_path.glob(f"{folder}/*")]

    monkeypatch.chdir(tmp_path)
    [token] = share("kept")

    assert len(token) > 40
    assert share("kept") == [token]
    assert share("given", LADLE_API_TOKEN="the operator's own") == []


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"bridge100": "192.168.64.1", "utun3": "10.8.0.2", "en0": "10.0.0.9"}, "10.0.0.9"),
        ({"unplugged": "192.168.0.2", "eth1": "172.20.1.5"}, "172.20.1.5"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
    ],
)
def test_the_link_has_the_address_that_a_phone_can_reach(monkeypatch, interfaces, expected):
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)

    assert lan_address() == expected
