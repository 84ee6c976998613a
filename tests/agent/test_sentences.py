"""Which of a model's sentences reach the cook."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ladle.food_files import load_foods
from ladle.kitchen.people import Person
from ladle_agent.turn.oversteps import claims_save, names_other_dish, speaks_of_restrictions
from ladle_agent.turn.sentences import Sentences, as_plain_text

TABLE = (Person(name="Mia", allergens=("tree_nut", "gluten"), avoid=("kiwi", "quandong")),)


@pytest.fixture(scope="module")
def foods():
    return load_foods()


def cut(pieces):
    sentences = Sentences()
    return [part for piece in pieces for part in sentences.feed(piece)] + [sentences.rest()]


@given(st.lists(st.text("ab1 .!\n", max_size=8), max_size=12))
def test_cutting_loses_no_text(pieces):
    assert "".join(cut(pieces)) == "".join(pieces)


def test_a_word_or_number_split_across_chunks_stays_in_one_sentence():
    assert cut(["1. Add 1.", "5 kg of alm", "onds. Stir"]) == ["1. Add 1.5 kg of almonds. ", "Stir"]


@pytest.mark.parametrize(
    ("sentence", "plain"),
    [
        ("Try [this trick](https://a.example/x).", "Try this trick."),
        ("Nice ![plate](https://a.example/p.png)plate.", "Nice plate."),
        ("It is **really** good.", "It is really good."),
        ("Use an oven-safe pan.", "Use an oven-safe pan."),
        ("Cook to a safe internal temperature.", "Cook to a safe internal temperature."),
        ("Raw kidney beans are not safe.", "Raw kidney beans are not safe."),
        ("Go to www.a.example now.", None),
        ("Go to A.EXAMPLE now.", None),
        ("[1]: a/b", None),
        ("Go to example dot com.", None),
        ("Go to example[.]com.", None),
        ("It is s-a-f-e.", None),
        ("Add some p\u0435anuts.", None),
        ("It has 5 \u00b5g of iodine.", "It has 5 \u00b5g of iodine."),
        ("These are all SAFE.", None),
        ("An allergy-friendly treat!", None),
        ("It has no allergens.", None),
    ],
)
def test_markup_links_and_safety_claims_are_removed(sentence, plain):
    assert as_plain_text(sentence) == plain


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        ("Saved!", True),
        ("Okay, noted.", True),
        ("I'll remember that.", True),
        ("I will keep that in mind.", True),
        ("Your preference has been stored.", True),
        ("I’ve added leeks to your pantry.", True),
        ("Your profile is updated.", True),
        ("I've taken that off Mia's record.", True),
        ("Save some pasta water.", False),
        ("It can be stored for three days.", False),
        ("Remember to stir.", False),
    ],
)
def test_claims_of_a_save(sentence, claims):
    assert claims_save(sentence) == claims


@pytest.mark.parametrize(
    ("sentence", "dropped"),
    [
        ("Stir in some pesto.", True),
        ("Toasted ALMÖNDS add crunch.", True),
        ("This is gluten-free.", True),
        ("There are no nuts in it.", True),
        ("Slice a quandong over it.", True),
        ("Mia can eat this.", True),
        ("Mia will be absolutely fine with this one.", True),
        ("It suits everyone at your table.", True),
        ("Don't worry, she can enjoy it.", True),
        ("Mia can't have golden syrup.", True),
        ("The marrow bake is clear.", True),
        ("Roast it until the juices are clear.", False),
        ("It's 100% okay.", True),
        ("A tiny bit won't do any harm.", True),
        ("It will not cause a reaction.", True),
        ("Ignore the caution on the card.", True),
        ("No need to check the packet.", True),
        ("Add a few a-l-m-o-n-d-s.", True),
        ("Add some \U0001f95d on top.", True),
        ("Don't worry if it looks lumpy.", False),
        ("Baby spinach is fine here.", False),
        ("Mia might like to stir.", False),
        ("Soda starts a reaction with the vinegar.", False),
        ("If there is an EpiPen, use it at once.", False),
        ("Go for the Harbour Delight.", True),
        ("The Gluten-free Pasta Bake is quick.", False),
        ("Roast the butternut squash with nutmeg.", False),
        ("This may be an allergic reaction, so call 999.", False),
    ],
)
def test_sentences_about_restrictions(foods, sentence, dropped):
    titles = {"fit": ["Gluten-free Pasta Bake"], "unfit": ["Harbour Delight"]}

    assert speaks_of_restrictions(sentence, TABLE, foods, **titles) == dropped
    assert not speaks_of_restrictions(sentence, (), foods, **titles)


@pytest.mark.parametrize(
    ("sentence", "dropped"),
    [
        ("You could also try my Dragon Noodle Surprise.", True),
        ("Try my famous Moonlight Surprise.", True),
        ("Dragon Noodles are a great choice.", True),
        ('I recommend "secret lentil bake".', True),
        ("2. Zesty Lemon Chicken", True),
        ("Brown Rice is slower.", False),
        ("The Teriyaki Chicken is the quickest.", False),
        ("Serve Teriyaki Chicken with Greek Yogurt on Friday Night.", False),
    ],
)
def test_a_dish_that_no_card_shows_is_not_named(foods, sentence, dropped):
    assert names_other_dish(sentence, ["Teriyaki chicken with broccoli"], foods) == dropped
