import uuid

import pytest

from ladle.food_files import load_foods


@pytest.fixture(scope="session")
def foods():
    return load_foods()


@pytest.fixture
def add_recipe(ladle):
    """Adds a recipe to the shared cookbook for one test, and returns its id."""
    ids = []

    def add(*lines, **fields):
        recipe = {"title": f"Stew {uuid.uuid4().hex[:6]}", "ingredients": lines, "servings": 4}
        ids.append(ladle.api.post("/recipes", json=recipe | fields).raise_for_status().json()["id"])
        return ids[-1]

    yield add
    for recipe_id in ids:
        ladle.api.delete(f"/recipes/{recipe_id}")
