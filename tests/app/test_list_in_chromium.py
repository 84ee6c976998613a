"""The list in the shop: two phones, dead spots, reloads and a plain-HTTP home network."""

import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ladle.api.household import HouseholdSettings
from ladle.api.people import NewPerson
from ladle.api.week import DayChange, NewItem, NewItems
from ladle.client import LadleClient
from ladle.kitchen.recipe import Recipe
from ladle_app.cookies import TOKEN_COOKIE

pytestmark = pytest.mark.full

FAINT_TEXT = Path(__file__).with_name("faint_text.js").read_text(encoding="utf-8")
SAVED = "Everything is saved"
# To the browser this name is no secure place, though it leads to the test's own server.
AT_HOME = "kitchen.test"


@pytest.fixture(scope="module")
def browser(chromium):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    options = [f"--host-resolver-rules=MAP {AT_HOME} 127.0.0.1", "--no-proxy-server"]
    return chromium.browser_type.launch(executable_path=path, args=options)


@pytest.fixture
def operator(stack):
    with LadleClient(stack.url, (stack.data_dir / "api-token").read_text()) as client:
        yield client


@pytest.fixture
def home(operator, user):
    home = operator.user(user)
    home.save_settings(HouseholdSettings(welcomed=True))
    stew = Recipe(title="Stew", ingredients=["3 leeks", "4 carrots", "200 g lentils"], servings=4)
    home.change_day("tomorrow", DayChange(recipe_id=home.add_recipe(stew, private=True).id))
    return home


class Phone:
    def __init__(self, context, url):
        self.context, self.url, self.page = context, url, context.new_page()
        self.page.goto(f"{url}/list/")

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return self

    def row(self, name):
        return self.page.locator("#aisles li", has_text=name)

    def tap(self, name):
        self.row(name).first.locator("label").tap()
        return self

    def press(self, label):
        self.page.get_by_role("button", name=label).tap()
        return self

    def add(self, text):
        self.page.get_by_label("Add to the list").fill(text)
        return self.press("Add")

    def shows(self, *, ticked, to_buy):
        expect(self.page.locator("#aisles input:checked + * .name")).to_have_text(ticked)
        expect(self.page.locator("#aisles input:not(:checked) + * .name")).to_have_text(to_buy)
        return self

    def goes_offline(self):
        self.page.evaluate("navigator.serviceWorker?.ready.then(() => true)")
        self.context.set_offline(True)
        return self

    def comes_back(self):
        self.context.set_offline(False)
        return self.sees(SAVED)

    @property
    def kept(self):
        return self.page.evaluate("Object.values(localStorage).join()")


@pytest.fixture
def phone(browser, stack, operator, home):
    faults = []
    with ExitStack() as phones:

        def opening(host="127.0.0.1", **options):
            url = stack.app_url.replace("127.0.0.1", host)
            size = {"width": 390, "height": 844}
            context = phones.enter_context(
                browser.new_context(viewport=size, has_touch=True, **options)
            )
            context.set_default_timeout(90_000)
            context.on("weberror", lambda fault: faults.append(fault.error))
            token = operator.issue_token(home.user_id).token
            context.add_cookies([{"name": TOKEN_COOKIE, "value": token, "url": url}])
            return Phone(context, url).sees(SAVED)

        yield opening
    assert faults == []


def test_two_phones_end_with_the_same_right_list_though_one_was_offline(phone, home):
    ann, sam = phone(), phone().goes_offline()

    sam.tap("leek").tap("carrot").tap("lentil").tap("lentil").add("6 eggs").tap("6 eggs")
    sam.page.reload()
    sam.sees("Out of reach. 6 changes waiting")
    sam.shows(ticked=["6 eggs", "carrot 4", "leek 3"], to_buy=["lentil 200 g"])
    expect(sam.row("leek")).to_contain_text("Waiting")

    ann.tap("carrot").tap("lentil").add("2 leeks and 4 eggs").sees(SAVED)
    sam.comes_back().sees("Someone else had ticked carrot too").sees("ticked lentil too")

    for each in (ann, sam):
        each.shows(
            ticked=["carrot 4", "leek 3", "egg 6", "lentil 200 g"],
            to_buy=["leek 2 more", "egg 4 more"],
        )
    for _ in range(2):
        sam.page.get_by_role("button", name="Dismiss").first.tap()
    sam.press("Move ticked to the pantry")
    ann.shows(ticked=[], to_buy=["leek 2", "egg 4"])
    pantry = {item.food: item.amount for item in home.pantry().items}
    assert pantry == {"carrot": "4", "leek": "3", "egg": "6", "lentil": "200 g"}


def test_with_no_worker_ticks_outlast_the_tab_and_a_lost_answer_doubles_nothing(phone, home):
    sam = phone(AT_HOME).sees("cannot be opened or reloaded with no connection")
    assert not sam.page.evaluate("'serviceWorker' in navigator")

    sam.goes_offline().tap("leek").add("6 eggs").sees("2 changes waiting").page.close()
    sent = []

    def lose_each_first_answer(route):
        sent.append(route.request.post_data)
        url = route.request.url.replace(AT_HOME, "127.0.0.1")
        headers = route.request.all_headers() | {"origin": url.partition("/list/")[0]}
        response = route.fetch(url=url, headers=headers)
        assert response.ok
        route.abort() if sent.count(sent[-1]) == 1 else route.fulfill(response=response)

    sam.context.route("**/changes?*", lose_each_first_answer)
    sam.context.set_offline(False)

    again = Phone(sam.context, sam.url).sees(SAVED)

    again.shows(ticked=["leek 3"], to_buy=["carrot 4", "egg 6", "lentil 200 g"])
    assert len(sent) == 4


def test_two_tabs_share_their_ticks_and_a_refusal_is_told(phone):
    first = phone().goes_offline()
    second = Phone(first.context, first.url)

    first.tap("leek").add("milk until the twelfth of never")
    second.tap("carrot").sees("3 changes waiting")

    second.comes_back().sees("Not done: add “milk until the twelfth of never”")
    first.shows(ticked=["carrot 4", "leek 3"], to_buy=["lentil 200 g"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_aisles_flags_and_markup_reach_the_other_phone(phone, home, scheme):
    ann, sam = phone(color_scheme=scheme), phone()
    markup = "<img src=x onerror=alert()> **b**"
    home.add_person(NewPerson(name="Maya", allergens=["peanut"]))
    home.add_to_list(NewItems(items=[NewItem(name="peanut butter"), NewItem(name=markup)]))

    sam.press("Order the aisles").press("Other").press("Grains").press("Save")

    expect(ann.page.locator("#aisles h2").first).to_have_text("Other")
    expect(ann.row("peanut butter").locator(".warning")).to_contain_text("Maya")
    expect(ann.sees(markup).page.locator("img")).to_have_count(0)
    assert ann.page.evaluate(FAINT_TEXT) == []


def test_it_can_be_installed(phone):
    sam = phone()

    errors = sam.context.new_cdp_session(sam.page).send("Page.getInstallabilityErrors")

    assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}


def test_the_app_leads_here_and_signing_out_clears_the_copy(phone, home):
    sam = phone().sees("leek").goes_offline().comes_back()
    sam.page.get_by_role("link", name="Pantry").tap()
    sam.page.locator(".st-key-bar").get_by_role("link", name="Shopping").tap()
    sam.sees(SAVED).page.get_by_role("link", name="Household").tap()
    assert "leek" in sam.sees("Who can sign in").kept

    sam.page.locator(".sign-out button").tap()

    assert "leek" not in sam.sees("Ask someone at home").kept
    sam.context.set_offline(True)
    sam.page.goto(f"{sam.url}/list/")
    sam.sees("no copy of the list").shows(ticked=[], to_buy=[])


def test_a_phone_that_is_signed_out_from_elsewhere_forgets_the_list(phone, operator, home):
    sam = phone().goes_offline().tap("leek").sees("1 change waiting")
    operator.revoke_tokens(home.user_id)

    sam.context.set_offline(False)

    sam.sees("You are not signed in").sees("signed out before 1 of its changes could be sent")
    assert "leek" not in sam.kept
