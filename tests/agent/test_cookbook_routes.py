"""Importing, editing and exporting, through the agent."""

import json

RECIPE = {
    "@type": "Recipe",
    "name": "Kohlrabi Zigzag",
    "recipeYield": "2",
    "recipeIngredient": ["1  kohlrabi, <b>peeled</b>", "1 1/4 cups walnuts", "a glug of blorp"],
    "recipeInstructions": ["Slice and toss."],
}


def test_an_import_is_searchable_at_once_and_repeatable(ladle, user):
    file = {"file": ("mine.jsonl", f"{json.dumps(RECIPE)}\n{{broken\n")}

    first = ladle.api.post("/cookbook/import", files=file).json()
    again = ladle.api.post(
        "/cookbook/import", files=file, headers={"Accept": "application/x-ndjson"}
    )

    assert (first["imported"], len(first["skipped"])) == (1, 1)
    assert json.loads(again.text.splitlines()[-1])["report"]["imported"] == 0
    card = ladle.get("/recipes/search", q="kohlrabi zigzag", user_id=user)["recipes"][0]
    assert card["ingredients"] == RECIPE["recipeIngredient"]
    assert RECIPE["name"] in ladle.api.get("/cookbook/export").text
    doubled = ladle.get(f"/recipes/{card['id']}", servings=4)
    assert doubled["ingredients"][1] == "2½ cups walnuts"
    assert ladle.api.delete(f"/recipes/{card['id']}").status_code == 200


def test_a_recipe_is_added_edited_favoured_and_deleted(ladle, user):
    ladle.seat(user, {"name": "Mia", "allergens": ["egg"]})
    recipe = {"title": "Quince Quibble", "ingredients": ["2 quinces", "1 tbsp blorp"]}

    added = ladle.api.post("/recipes", params={"user_id": user}, json=recipe).json()
    path = f"/recipes/{added['id']}"
    ladle.api.put(f"/users/{user}/favourites/{added['id']}")
    ladle.api.put(path, json=recipe | {"ingredients": ["2 eggs"]})

    assert added["verdict"] == "check"
    assert "1 tbsp blorp" in added["cautions"][0]
    [favourite] = ladle.get(f"/users/{user}/favourites")["recipes"]
    assert (favourite["id"], favourite["verdict"]) == (added["id"], "excluded")
    assert ladle.api.delete(path).status_code == 200
    assert ladle.api.get(path).status_code == 404
    assert ladle.get(f"/users/{user}/favourites")["recipes"] == []


def test_a_page_on_a_private_address_is_refused(ladle):
    response = ladle.api.post("/cookbook/import", json={"url": f"{ladle.stack.url}/docs"})

    assert response.status_code == 400
    assert "private" in response.json()["message"]
