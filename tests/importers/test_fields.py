import json

import pytest

from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import to_schema_org


@pytest.fixture
def recipe_with(read):
    def recipe_with(**fields):
        node = {"@type": "Recipe", "name": "Toast", "recipeIngredient": ["bread"]} | fields
        [recipe] = read(json.dumps(node))
        return recipe

    return recipe_with


@pytest.mark.parametrize(
    ("minutes", "spellings"),
    [
        (45, ["PT2700S", "pt45m", "PT0.75H", "P0Y0M0DT0H45M0.000S", 45, "45", "0:45", "¾ hour"]),
        (45, ["40-45 mins", "PT40-45M", "40 to 45 minutes", "about 45 Min.", "PT45 minutes"]),
        (2880, ["P2D", "2 days", "PT48H", "two days"]),
        (150, ["2½ hours", "2 1/2 hrs", "2-1/2 hours", "2,5 Std.", "2h30", "2 hr, 30 min"]),
        (150, ["two and a half hours", "2 hours and a half", "2 hours 20-30 min", "02:30:00"]),
        (60, ["an hour", "45 min - 1 hour", {"minValue": "PT50M", "maxValue": "PT1H"}]),
        (30, ["half an hour", "a half hour"]),
        (1, ["PT20S"]),
        (None, ["a while", "PT0M", "PT", "P", "", 0, None, -5, "PT-5M", "P1M", True, "9" * 400]),
        (None, ["10 min plus overnight", "2 months 5 days", "1/0 hours", float("inf"), "5 sleeps"]),
    ],
)
def test_durations(recipe_with, minutes, spellings):
    for written in spellings:
        assert recipe_with(totalTime=written).total_minutes == minutes, written


@pytest.mark.parametrize(
    ("servings", "spellings"),
    [
        (4, [4, 4.0, "4", "Serves 4", "4-6", "4 to 6 people", "four", ["1 loaf", "4 servings"]]),
        (4, ["2 litres (4 portions)", {"value": 4}, "enough for a family of four", ["0", "4"]]),
        (24, ["2 dozen", "Makes 24 biscuits"]),
        (None, [0, "0", "", None, "some", "500 g", "2-3 cups", "9-inch tart", "a big jar", 1e99]),
        (None, [-2, "-2"]),
    ],
)
def test_servings(recipe_with, servings, spellings):
    for written in spellings:
        assert recipe_with(recipeYield=written).servings == servings, written


def test_a_total_is_added_up_only_from_both_parts(recipe_with):
    assert recipe_with(prepTime="PT5M", cookTime="PT1H").total_minutes == 65
    assert recipe_with(prepTime="PT5M").total_minutes is None
    assert recipe_with(prepTime=5, cookTime=5, totalTime="overnight").total_minutes is None


@pytest.mark.parametrize(
    ("identifier", "kept"),
    [("starter-toast", "starter-toast"), ("1", ""), ("toast", ""), ("starter-../x", "")],
)
def test_only_ladles_identifiers_become_ids(recipe_with, identifier, kept):
    assert recipe_with(identifier=identifier).id == kept


def test_an_export_cannot_claim_a_spoonacular_id(recipe_with):
    exported = to_schema_org(Recipe(id="spoonacular-1", title="Toast", ingredients=["bread"]))
    assert recipe_with(**exported).id == ""


def test_characters_that_databases_refuse_are_removed(recipe_with):
    recipe = recipe_with(name="To\0ast\ud800", recipeIngredient=["pea\0nut\udfff &#0;"])
    assert (recipe.title, recipe.ingredients) == ("Toast", ["peanut &#0;"])


@pytest.mark.parametrize(
    "name", ["<b>Hot toast</b>", "Hot\n toast", "Hot\ttoast", "Hot&nbsp;toast"]
)
def test_a_title_is_one_plain_line(recipe_with, name):
    assert recipe_with(name=name).title == "Hot toast"


@pytest.mark.parametrize(
    ("amount", "line"), [("2.5000000000", "2.5 oats"), ("0.333", "1/3 oats"), ("0.000", "oats")]
)
def test_an_apps_amount_may_be_text(read, amount, line):
    item = {"amount": amount, "quantity": amount, "food": {"name": "oats"}}
    for export in ({"recipe_ingredient": [item]}, {"steps": [{"ingredients": [item]}]}):
        [recipe] = read(json.dumps({"name": "Porridge"} | export))
        assert recipe.ingredients == [line]
