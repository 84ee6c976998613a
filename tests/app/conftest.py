"""The real pages, driven by Streamlit's AppTest against a real Ladle."""

import html
import io
import re
import shutil
from functools import cache

import pytest
import streamlit as st
from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright
from streamlit.components.v2 import manifest_scanner
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from ladle.client import LadleClient
from ladle.kitchen.recipe import Recipe
from ladle.serving import bind
from ladle_app.visit import Visit
from ladle_eval.stack import running_ladle

_PATIENCE_SECONDS = 120

# Each AppTest would read every installed package's metadata again, which is most of its time.
manifest_scanner.scan_component_manifests = cache(manifest_scanner.scan_component_manifests)


def _script(url):
    from ladle_app import shell
    from ladle_app.settings import AppSettings
    from ladle_app.turns import Turns

    shell.show(AppSettings(ladle_url=url, _env_file=None), Turns())


def _plain(label):
    return re.sub(r"(`+) (.*?) \1|\*\*", lambda found: found[2] or "", label)


class Screen:
    """A page as a cook meets it: its words, and its controls by their labels."""

    def __init__(self, url, page, query, visit=None):
        self.app = AppTest.from_function(_script, args=(url,), default_timeout=_PATIENCE_SECONDS)
        if visit:
            self.app.session_state["visit"] = visit
        self.app.query_params.update(query)
        # AppTest's `switch_page` knows only pages that are files.
        self.app._page_hash = calc_hash(page)
        self.run()

    def run(self):
        self.app.run()
        assert not self.app.exception
        return self

    @property
    def html(self):
        return "\n".join(element.proto.body for element in self.app.html)

    @property
    def text(self):
        shown = re.sub(r"<(style|script)>.*?</\1>", "", self.html, flags=re.DOTALL)
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", shown)).split())

    @property
    def titles(self):
        return [html.unescape(title) for title in re.findall(r"<h3>(.*?)</h3>", self.html)]

    @property
    def chips(self):
        return [_plain(chip.label) for chip in self._chips()]

    def tap_chip(self, name):
        next(chip for chip in self._chips() if _plain(chip.label).startswith(name)).click()
        return self.run()

    def go(self, page):
        """As a link in the navigation bar does."""
        self.app.query_params.clear()
        self.app._page_hash = calc_hash(page)
        return self.run()

    def all(self, kind, label):
        return [widget for widget in getattr(self.app, kind) if _plain(widget.label) == label]

    def _chips(self):
        return [button for button in self.app.button if str(button.key).startswith("chip-")]

    def set(self, kind, label, value):
        self.all(kind, label)[0].set_value(value)
        return self

    def fill(self, label, text):
        return self.set("text_input", label, text)

    def tap(self, label, nth=0):
        self.all("button", label)[nth].click()
        return self.run()

    def say(self, message):
        self.app.chat_input[0].set_value(message)
        return self.run()


@pytest.fixture(autouse=True)
def no_cookies(monkeypatch):
    """AppTest would answer with a mock for any cookie."""
    monkeypatch.setattr(type(st.context), "cookies", {})


@pytest.fixture
def client(ladle):
    with LadleClient(ladle.stack.url) as client:
        yield client


@pytest.fixture
def cook(client, user):
    """The API, as the user that `open_page` signs in."""
    return client.user(user)


@pytest.fixture
def open_page(ladle, client, user):
    def open_page(page, *, through=client, **query):
        return Screen(ladle.stack.url, page, query, Visit(through, through.user(user)))

    return open_page


@pytest.fixture
def first_visit():
    """A page that has to sign itself in."""
    return lambda url, page: Screen(url, page, {})


@pytest.fixture
def add_recipe(cook):
    """Adds to the cook's own recipes."""

    def add(title, *ingredients, **fields):
        recipe = Recipe(title=title, ingredients=[*ingredients], **fields)
        return cook.add_recipe(recipe, private=True)

    return add


@pytest.fixture
def dead_url():
    """A port of our own, at which nothing listens."""
    with bind("127.0.0.1", 0) as held:
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def drawn_photo():
    picture, file = Image.new("RGB", (640, 480), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((200, 120, 440, 360), "orange")
    picture.save(file, "JPEG")
    return file.getvalue()


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "These tests need Chromium on the PATH."
    expect.set_options(timeout=_PATIENCE_SECONDS * 500)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    """Ladle with its app, shared as on a home network."""
    env = {"VISION_MODEL_DIR": str(tmp_path_factory.mktemp("no-vision"))}
    options = ["--share", "--host", "127.0.0.1"]
    with running_ladle(tmp_path_factory.mktemp("data"), env, app=True, options=options) as stack:
        yield stack
