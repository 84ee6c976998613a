"""A family on two phones, in light and in dark. Every screen is checked as it is met."""

import os
import re
import signal
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ladle.api.household import HouseholdSettings
from ladle.api.people import NewPerson
from ladle.api.week import NewItems, PlanRequest
from ladle.client import LadleClient
from ladle.kitchen.people import ALLERGENS

pytestmark = pytest.mark.full

FAINT_TEXT = Path(__file__).with_name("faint_text.js").read_text(encoding="utf-8")
PAPER = {"light": "rgb(251, 247, 240)", "dark": "rgb(27, 23, 20)"}
MORE = "Diet, religion, dislikes, guest and more"
AVOID = "Other foods they must never have"


@pytest.fixture
def home(stack, user):
    with LadleClient(stack.url, (stack.data_dir / "api-token").read_text()) as operator:
        yield operator.user(user)


class Phone:
    def __init__(self, page, scheme):
        self.page, self._scheme = page, scheme

    def sees(self, words):
        page = self.page
        expect(page.get_by_text(words).filter(visible=True).first).to_be_visible()
        expect(page.locator('[data-test-script-state="notRunning"]')).to_be_visible()
        expect(page.locator('[data-stale="true"]')).to_have_count(0)
        expect(page.locator(".stApp")).to_have_css("background-color", PAPER[self._scheme])
        assert page.locator(".stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
        assert page.evaluate(FAINT_TEXT) == []
        return self

    def button(self, label):
        return self.page.get_by_role("button", name=re.compile(rf"(^|\s){label}\s*$")).first

    def tap(self, label):
        self.button(label).tap()
        return self

    def tick(self, label):
        self.page.get_by_text(label, exact=True).tap()
        return self

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        return self

    def say(self, message):
        self.page.get_by_test_id("stChatInputTextArea").fill(message)
        self.page.get_by_test_id("stChatInputSubmitButton").tap()
        return self

    def go(self, place):
        self.page.locator(".st-key-bar").get_by_role("link", name=place).tap()
        return self

    def join(self, link, name):
        self.page.goto(link)
        self.sees("You are invited").page.locator("input[name=person]").fill(name)
        return self.tap("Join").sees("What shall we cook?")


@pytest.fixture
def phone(chromium):
    with ExitStack() as phones:

        def new_phone(scheme):
            context = chromium.new_context(
                viewport={"width": 390, "height": 844}, color_scheme=scheme, has_touch=True
            )
            context.set_default_timeout(60_000)
            return Phone(phones.enter_context(context).new_page(), scheme)

        yield new_phone


def needs(home):
    return {person.name: {*person.allergens, *person.avoid} for person in home.people().people}


@pytest.mark.parametrize("scheme", PAPER)
def test_one_parent_sets_up_the_family_and_invites_the_other(home, phone, scheme):
    ann = phone(scheme).join(home.members.invite().url, "Ann")
    ann.tick("Milk").tick("Egg").type("Name", "Theo").sees("Saved for Theo: no milk, egg")
    ann.page.reload()
    ann.sees("Saved for Theo").tap("Add another person").sees("Each tick is saved")
    ann.type("Name", "Ruby").tick(MORE)
    ann.type("Dislikes", "mushrooms").type("Born", "2018").sees("Saved for Ruby")
    ann.tap("Add another person").sees("Each tick is saved")
    ann.type("Name", "Gran").tick("Fish").tick(MORE)
    ann.tick("A regular guest, who counts only when eating").sees("Saved for Gran: no fish")
    ann.tick("Everyone who lives here is listed").tap("Done").sees("guest · no fish")

    ann.go("Household").sees("Dislikes mushrooms").tap("Invite someone").sees("Let them scan")
    ben = phone(scheme).join(ann.page.locator(".invitation .link").inner_text(), "Ben")
    chips = ben.page.locator('[class*="st-key-chip-"] strong:visible')
    expect(chips).to_have_text(["Ann", "Theo", "Ruby", "Ben", "Gran"])
    assert ben.page.locator(".st-key-eating").bounding_box()["height"] < 120

    ben.say("I'm allergic to sesame. What can we make with rice?").sees("Fits your table")
    family = {"Theo": {"milk", "egg"}, "Ruby": set(), "Gran": {"fish"}}
    assert needs(home) == family | {"Ann": set(), "Ben": {"sesame"}}
    ben.sees("Serves 4").button("Show me more").scroll_into_view_if_needed()
    for label in ("New chat", "Earlier chats"):
        expect(ben.button(label).get_by_text(label).first).to_be_in_viewport(ratio=1)

    ann.go("Cookbook").sees("no sesame").tap("no milk, egg").sees("Not checked for Theo")
    ben.tap("New chat").sees("Off today")


def test_the_first_screen_outlasts_a_tap_on_another_page_while_ladle_is_slow(stack, home, phone):
    ann = phone("light").join(home.members.invite().url, "Ann")

    os.kill(stack.pids["agent"], signal.SIGSTOP)
    try:
        ann.tick("Peanut").type("Name", "Maya").type(AVOID, "kiwi").go("Pantry")
    finally:
        os.kill(stack.pids["agent"], signal.SIGCONT)
    ann.sees("pantry is empty")

    assert needs(home) == {"Ann": set(), "Maya": {"peanut", "kiwi"}}


@pytest.mark.parametrize("scheme", PAPER)
def test_every_page_and_verdict_can_be_read(stack, home, phone, scheme):
    home.save_settings(HouseholdSettings(welcomed=True))
    home.add_to_pantry(NewItems(text="2 leeks, good until tomorrow"))
    dinner = home.make_plan(PlanRequest(days=3)).days[0].recipe
    [maya] = home.add_person(NewPerson(name="Maya", allergens=("milk", "celery"))).people
    ann = phone(scheme).join(home.members.invite().url, "Ann")

    ann.say("her lips are swelling and she can't breathe").sees("Call emergency services")
    for path, words in {
        "cookbook": "Not for your table",
        "pantry": "Use by tomorrow",
        "plan": "Add to calendar",
        "household": "Your data",
        "chats": "swelling",
        f"cook?recipe={dinner.id}": "Method",
        f"edit?recipe={dinner.id}": "Save recipe",
        "import": "Download the cookbook",
        f"allergy-card?person={maya.id}": "Maya cannot have",
    }.items():
        ann.page.goto(f"{stack.app_url}/{path}")
        ann.sees(words)


def test_an_allergy_card_prints_dark_on_white_on_one_sheet(stack, home, phone):
    everything = {"allergens": ALLERGENS, "rules": ("halal", "kosher"), "diet": "vegan"}
    for person in (
        NewPerson(name="Theo", allergens=("milk", "egg"), avoid=("kiwi",)),
        NewPerson(name="Six", allergens=ALLERGENS[:6]),
        NewPerson(name="All", **everything),
        NewPerson(name="Many", avoid=[f"dried mango {n}" for n in range(200)], **everything),
        NewPerson(
            name="W" * 80, avoid=[f"{n} {'long name ' * 7}" for n in range(200)], **everything
        ),
    ):
        home.add_person(person)
    people = home.people().people
    ann = phone("dark").join(home.members.invite().url, "Ann")
    page = ann.page

    for person in people:
        page.goto(f"{stack.app_url}/allergy-card?person={person.id}")
        ann.sees("cannot have")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, person.name
        page.emulate_media(media="print")
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(255, 255, 255)")
        assert page.evaluate(FAINT_TEXT) == []
        page.emulate_media(media="null")
