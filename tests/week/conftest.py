import uuid
from datetime import timedelta

import pytest

from ladle.api.household import HouseholdSettings
from ladle.api.people import NewPerson
from ladle.client import LadleClient
from ladle.food_files import load_foods
from ladle.kitchen.recipe import Recipe


@pytest.fixture(scope="session")
def foods():
    return load_foods()


@pytest.fixture
def add_recipe(ladle):
    """Adds a recipe to the shared cookbook for one test, and returns its id."""
    ids = []

    def add(*lines, **fields):
        recipe = {"title": f"Stew {uuid.uuid4().int % 10**6}", "ingredients": lines, "servings": 4}
        ids.append(ladle.api.post("/recipes", json=recipe | fields).raise_for_status().json()["id"])
        return ids[-1]

    yield add
    for recipe_id in ids:
        ladle.api.delete(f"/recipes/{recipe_id}")


@pytest.fixture
def cook(ladle, user):
    with LadleClient(ladle.stack.url) as client:
        yield client.user(user)


@pytest.fixture
def ids(cook):
    """Two live here, and Gran visits."""
    cook.add_person(NewPerson(name="Ann"))
    cook.add_person(NewPerson(name="Theo", allergens=["egg"]))
    people = cook.add_person(NewPerson(name="Gran", allergens=["milk"], guest=True)).people
    cook.save_settings(HouseholdSettings(everyone_listed=True))
    return {person.name: person.id for person in people}


@pytest.fixture
def day(cook):
    today = cook.plan().today
    return lambda ahead: today + timedelta(ahead)


@pytest.fixture
def dish(cook):
    def add(*lines, title="Pot", servings=4, **fields):
        recipe = Recipe(title=title, ingredients=[*lines], servings=servings, **fields)
        return cook.add_recipe(recipe, private=True).id

    return add
