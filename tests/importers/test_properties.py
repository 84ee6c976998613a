import json
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ladle.api.errors import LadleError
from ladle.kitchen.recipe import Recipe
from ladle_mcp.importers import to_schema_org

quick = settings(
    derandomize=True, max_examples=80, deadline=None, suppress_health_check=list(HealthCheck)
)
awkward = st.sampled_from(["&amp;", "<b>", ",", "\n", "½", '"', "\\", "{", "]"])
letters = st.characters(exclude_categories=["Cs"], exclude_characters="\0")
texts = st.lists(awkward | letters, min_size=1, max_size=8).map("".join).map(str.strip).filter(bool)
links = st.none() | st.from_regex(r"https://[a-z]{1,5}\.example/[a-z?&=]{0,5}", fullmatch=True)
numbers = st.none() | st.integers(1, 10_000)
recipes = st.builds(
    Recipe,
    id=st.from_regex(r"[a-z0-9][a-z0-9-]{0,9}", fullmatch=True),
    title=texts,
    source=texts,
    ingredients=st.lists(texts, min_size=1, max_size=4),
    **dict.fromkeys(["instructions", "keywords"], st.lists(texts, max_size=3)),
    **dict.fromkeys(["description", "cuisine", "category", "license"], st.none() | texts),
    **dict.fromkeys(["source_url", "image"], links),
    **dict.fromkeys(["servings", "total_minutes", "prep_time_min", "cook_time_min"], numbers),
)
words = st.text("abcdefgé", min_size=3, max_size=8)
parts = st.lists(st.tuples(st.integers(2, 999), words, words, words), min_size=1, max_size=5)

KEYS = (
    "@type name text url image steps ingredients instruction directions uid slug food unit note "
    "quantity amount value recipeIngredient recipeInstructions recipeYield totalTime keywords "
    "recipe_ingredient itemListElement requiredQuantity working_time settings notes recipes "
    "recipes_ingredients id recipe_id referencedRecipe step_recipe_data is_header title"
)
SHAPES = [
    {"@type": "Recipe", "name": "A", "recipeIngredient": ["b"]},
    {"name": "A", "recipe_ingredient": [{"note": "b"}]},
    {"name": "A", "uid": "1", "ingredients": "b"},
    {"name": "A", "steps": [{"ingredients": [{"note": "b"}]}]},
    {"recipes": [{"id": "1", "name": "A"}], "recipes_ingredients": []},
]
keys = st.sampled_from(KEYS.split())
any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text("1/.-\0\ud800 hé", max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=8,
)


@quick
@given(st.lists(recipes, min_size=1, max_size=2), st.sampled_from([None, 2]), st.booleans())
def test_an_export_imports_unchanged(read, originals, indent, ascii_only):
    nodes = [to_schema_org(recipe) for recipe in originals]
    assert read(json.dumps(nodes, indent=indent, ensure_ascii=ascii_only)) == originals
    assert read("\n".join(json.dumps(node, ensure_ascii=ascii_only) for node in nodes)) == originals


@quick
@given(parts)
def test_no_format_loses_a_line_or_any_part_of_one(read, parts):
    lines = [f"{amount} {unit} {food}, {note}" for amount, unit, food, note in parts]
    values = [{"value": a, "unitText": u, "name": f, "description": n} for a, u, f, n in parts]
    items = [
        {"quantity": a, "amount": a, "unit": {"name": u}, "food": {"name": f}, "note": n}
        for a, u, f, n in parts
    ]
    schema = json.dumps({"@type": "Recipe", "name": "A", "recipeIngredient": lines})
    files = [
        schema,
        f'<script type="application/ld+json">{schema}</script>',
        json.dumps({"@type": "Recipe", "name": "A", "recipeIngredient": values}),
        json.dumps({"name": "A", "recipe_ingredient": items}),
        json.dumps({"name": "A", "steps": [{"ingredients": [item]} for item in items]}),
        json.dumps({"name": "A", "uid": "1", "ingredients": "\n".join(lines)}),
        " and ".join(f"@{food}{{{amount}%{unit}}}({note})" for amount, unit, food, note in parts),
    ]
    for file in files:
        [recipe] = read(file)
        assert recipe.ingredients == lines


@settings(quick, max_examples=300)
@given(st.sampled_from(SHAPES), st.dictionaries(keys, any_json, max_size=4))
def test_odd_fields_give_storable_results_or_a_plain_error(read, shape, fields):
    with suppress(LadleError):
        for result in read(json.dumps(shape | fields)):
            assert "\\u0000" not in result.model_dump_json()


@quick
@given(st.integers(0, 10_000), st.binary(min_size=1, max_size=4), st.booleans())
def test_a_damaged_archive_never_gives_a_changed_recipe(read, zipped, place, noise, cut):
    archive = zipped({"a.json": json.dumps(SHAPES[0]), "b.json": json.dumps(SHAPES[2])})
    place %= len(archive)
    with suppress(LadleError):
        results = read(archive[:place] + noise + (b"" if cut else archive[place + len(noise) :]))
        assert all(one.ingredients == ["b"] for one in results if isinstance(one, Recipe))
