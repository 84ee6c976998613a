"""Telling a label from the cook's own words."""

import pytest

from ladle.kitchen.labels.pasted import find_label

LIST = "Wheat flour, sugar, palm oil, emulsifier (soya lecithin), salt"


@pytest.mark.parametrize(
    ("before", "label", "after"),
    [
        ("", f"Ingredients: {LIST}. Contains: wheat, soya. May contain nuts.", ""),
        ("", LIST, ""),
        ("", "INGREDIENTS\nOats\nSugar\nGlucose syrup\nSalt", ""),
        ("", "Ingredients: maize, arachis oil, salt.", ""),
        ("", "Contains: milk", ""),
        ("is this ok for Maya? ", f"Ingredients: {LIST}.", ""),
        ("can she have this ", f"ingredients: {LIST}", ""),
        ("Can Maya eat this: ", "rice, sugar, cocoa, barley malt, salt", ""),
        ("is this ok for Maya ", LIST, ""),
        ("Tom is allergic to sesame. ", f"{LIST}.", ""),
        ("", f"Ingredients: {LIST}.", " My son is allergic to sesame, is it ok?"),
        ("", f"Ingredients: {LIST}. Contains milk", " is this ok for my son"),
        ("", f"Ingredients: {LIST}", " Maya is allergic to sesame"),
        ("", f"Ingredients: {LIST}.", " Tom has a sesame allergy"),
        ("", f"Ingredients: {LIST}.", " No sesame for Tom"),
        ("the packet says ", "may contain nuts", ", is that ok?"),
        ('The label says "', LIST, '" - can we have it?'),
        ("", f"{LIST}. Allergy advice: not suitable for nut allergy sufferers.", ""),
        ("is this ok? ", "Zutaten: Zucker, Weizenmehl, Haselnüsse, Salz.", ""),
    ],
)
def test_a_label_is_parted_from_the_talk_around_it(foods, before, label, after):
    pasted = find_label(before + label + after, foods, ["maya"])
    assert pasted.label.startswith(label)
    assert all(word in pasted.talk for word in f"{before} {after}".split() if word.isalpha())
    assert not {"flour", "lecithin", "nuts", "milk"} & set(pasted.talk.lower().split())


def test_a_list_keeps_the_foods_before_a_stray_stop_or_dash(foods):
    for opening in ("Peanuts. ", "Peanuts, glucose - fructose syrup, "):
        assert find_label(opening + LIST, foods).label.startswith("Peanuts")


@pytest.mark.parametrize(
    "message",
    [
        "eggs, spinach, feta, tomatoes, olive oil, salt",
        "Ingredients: chicken, rice, broccoli",
        "my ingredients: flour, sugar, salt, eggs. what can I make?",
        "I have flour, baking soda, cream of tartar, xanthan gum, sugar and salt",
        "Ingredients: 2 cups flour, 1 tsp baking soda, 1 cup sugar, 3 eggs",
        "avoid anything that may contain nuts",
        "Maya is allergic to milk, egg, soy, sulphites and E102",
        "allergies: milk, egg, peanuts, sulphites, msg",
        "Allergens: milk, egg",
        "no msg, no sulphites, no nitrites, no aspartame",
        "a recipe that contains chicken, rice, peas",
        "does it contain milk, egg or nuts?",
        "add milk, eggs, corn syrup, whey, cocoa butter to the shopping list",
        "is pesto, hummus, mayo or tahini ok for Maya?",
        "the label says may contain nuts and I'm allergic",
        "call me on 4006381333931",
        "is this safe: made stew yesterday, went out, forgot all about it, came home late, oh dear",
        "Mein Sohn hat eine Erdnussallergie, keine Nüsse, keine Milch, kein Ei, und kein Soja",
    ],
)
def test_other_lists_and_numbers_are_left_to_the_reader(foods, message):
    assert find_label(message, foods, ["maya"]) is None


@pytest.mark.parametrize(
    "message", ["4006381333931", "barcode 4 006381 333931", "is 4006381333931 ok for Maya?"]
)
def test_a_barcode_in_a_message(foods, message):
    assert find_label(message, foods).barcode.replace(" ", "") == "4006381333931"
