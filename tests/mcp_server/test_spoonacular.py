import asyncio
from contextlib import aclosing, closing

import httpx
import psycopg
import pytest
from prometheus_client import CollectorRegistry
from pydantic import SecretStr

from ladle.database import Database
from ladle_eval.fakes.spoonacular import KEY, MARK, FakeSpoonacular
from ladle_mcp.search.request import Search
from ladle_mcp.sources import Sources
from ladle_mcp.spoonacular.client import Meters, Spoonacular
from ladle_mcp.spoonacular.replies import read_recipes


@pytest.fixture
def fake():
    with FakeSpoonacular() as fake:
        yield fake


@pytest.fixture
def key():
    return KEY


@pytest.fixture
async def sources(fake, key, cookbook, storage, foods, recipe):
    await cookbook.add(recipe("Plain rice", "200 g rice", total_minutes=20))
    with closing(Database(storage, "cookbook")) as database:
        client = Spoonacular(fake.url, SecretStr(key), database, Meters(CollectorRegistry()))
        async with aclosing(client):
            yield Sources(cookbook, client, foods)


def titles(result):
    return [recipe.title for recipe in result.recipes]


def every_row(database_url):
    with psycopg.connect(database_url) as database:
        listed = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        rows = [database.execute(f"SELECT * FROM {name}").fetchall() for (name,) in listed]
    return repr(rows).encode()


async def test_wrong_flags_show_no_unfit_recipe_and_no_text_reaches_the_disk(
    start_server, fake, database_url_for
):
    with start_server(spoonacular_api_key=KEY, spoonacular_base_url=fake.url) as server:
        found = await server.call("search_recipes", diets=["Vegan"], allergens=["milk"], limit=30)
        async with httpx.AsyncClient() as http:
            metrics = (await http.get(f"{server.url}/metrics")).text
        on_disk = b"".join(path.read_bytes() for path in server.data_dir.iterdir())
        if database_url := database_url_for(server.data_dir):
            on_disk += every_row(database_url)

    outside = [recipe for recipe in found["recipes"] if recipe["source"] == "Harbour Kitchen"]
    assert [recipe["id"] for recipe in outside] == [
        f"spoonacular-{n}" for n in (902, 903, 905, 908)
    ]
    assert found["recipes"][0]["id"].startswith("starter-")
    assert found["recipes"][1] == outside[0]
    assert outside[0]["instructions"][-1] == f"Serve in {MARK} bowls & eat hot."
    assert [recipe["total_minutes"] for recipe in outside[:2]] == [30, None]
    assert fake.points_used == pytest.approx(1.85)
    assert "ladle_spoonacular_points_total 1.85" in metrics
    assert b"starter-" in on_disk
    assert MARK.encode() not in on_disk
    assert b"Harbour" not in on_disk


async def test_needs_are_sent_in_spoonaculars_words(sources, fake):
    needs = {"allergens": ("milk", "celery"), "diets": ("pescatarian", "keto"), "avoid": ("kiwi",)}
    await sources.search(Search(have=("rice", "peas"), **needs))
    expected = {
        "includeIngredients": "rice,peas",
        "sort": "max-used-ingredients",
        "intolerances": "dairy",
        "excludeIngredients": "celery,kiwi",
        "diet": "pescetarian,ketogenic",
    }
    assert expected.items() <= fake.calls[0].parameters.items()


async def test_a_chat_phrase_is_sent_as_its_dish(sources, fake):
    found = await sources.search(Search("I'd love some pasta for dinner, no anchovies"))
    sent = fake.calls[0].parameters
    assert (sent["query"], sent["type"]) == ("pasta", "main course")
    assert titles(found)[0] == "Harbour tomato pasta"
    assert "Harbour anchovy pasta" not in titles(found)


async def test_45_minutes_is_unknown_and_so_outside_any_limit(sources):
    assert titles(await sources.search(Search("lentil soup", max_minutes=60))) == []


async def test_cookbook_only_spends_nothing(sources, fake):
    assert titles(await sources.search(Search("rice"), cookbook_only=True)) == ["Plain rice"]
    assert fake.calls == []


async def test_a_long_queue_is_not_joined(sources, fake):
    results = await asyncio.gather(*(sources.search(Search("rice")) for _ in range(6)))
    unsent = len(results) - len(fake.calls)
    assert sum(result.problem is not None for result in results) >= unsent > 0
    assert any(result.problem is None for result in results)
    assert all("Plain rice" in titles(result) for result in results)


async def test_details_are_fetched_when_a_search_gives_no_lines(sources, fake):
    fake.lines_in_search = False
    found = await sources.search(Search("rice", allergens=("egg",)))
    assert titles(found) == ["Plain rice", "Harbour chickpea rice", "Harbour chicken rice"]


async def test_recipes_by_id_keep_their_order(sources):
    found = await sources.get(["spoonacular-904", "spoonacular-1", "902", "spoonacular-x"])
    assert [recipe.id for recipe in found.recipes] == ["spoonacular-904", "spoonacular-902"]
    assert found.unknown == ["spoonacular-1", "spoonacular-x"]


@pytest.mark.parametrize(
    ("failure", "code"),
    [
        ("rate_limited", "rate_limited"),
        ("server_error", "unreachable"),
        ("not_json", "unreachable"),
        ("hang", "unreachable"),
    ],
)
async def test_a_failure_leaves_the_cookbook_answering(sources, fake, failure, code):
    fake.failure = failure
    found = await sources.search(Search("rice"))
    assert (titles(found), found.problem.code) == (["Plain rice"], code)


@pytest.mark.parametrize(("key", "code"), [("wrong", "bad_key"), (KEY, "quota_spent")])
async def test_a_bad_key_or_spent_quota_is_not_tried_again_at_once(sources, fake, code):
    fake.points_left = 0
    assert (await sources.search(Search("rice"))).problem.code == code
    by_id = await sources.get(["spoonacular-902"])
    assert (by_id.problem.code, by_id.unknown, len(fake.calls)) == (code, [], 1)


def test_odd_replies_are_read_or_left_out():
    sparse = {
        "id": 1,
        "title": "Toast",
        "servings": 0,
        "sourceUrl": "javascript:alert(1)",
        "extendedIngredients": [{"original": None, "name": "bread"}, {"original": "<1 tsp butter"}],
        "analyzedInstructions": None,
        "instructions": "<ol><li>Toast.</li><li>Spread.</li></ol>",
    }
    (recipe,) = read_recipes([None, {"id": 2}, sparse | {"extendedIngredients": [3]}, sparse])
    assert (recipe.ingredients, recipe.instructions) == (
        ["bread", "<1 tsp butter"],
        ["Toast.", "Spread."],
    )
    assert (recipe.servings, recipe.source_url, recipe.source) == (None, None, "Spoonacular")
