from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ladle.kitchen.people import COOK, Person
from ladle_agent.understanding.allergies import ToldAllergy, read_allergies

# Model-written and model-labelled: `message => what is kept`, with `guest:` for this thread only.
SENTENCES = [
    line.rpartition(" =>")[::2]
    for line in Path(__file__).with_name("allergy_sentences.txt").read_text("utf-8").splitlines()
]


def kept(text, foods):
    return {
        ("guest:" if told.guest else "") + need.replace(" ", "_")
        for told in read_allergies(text, foods)
        for need in told.allergens + told.avoid
    }


@pytest.mark.parametrize(("text", "expected"), SENTENCES)
def test_what_is_kept(text, expected, foods):
    assert kept(text.replace("\\n", "\n"), foods) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("I'm allergic to fish", [COOK]),
        ("my daughter's allergic to fish", ["daughter"]),
        ("my daughter Mia is allergic to fish", ["Mia"]),
        ("little one (Ava) has an epipen for fish", ["Ava"]),
        ("priya is allergic to fish", ["Priya"]),
        ("ideas for my son, he has a fish allergy", ["son"]),
        ("my 6yo can't have fish", ["child"]),
        ("me and my wife are both allergic to fish", [COOK, "wife"]),
        ("I'm allergic to fish and so is my son", [COOK, "son"]),
    ],
)
def test_whose_allergy_it_is(text, people, foods):
    assert [told.person for told in read_allergies(text, foods)] == people


def test_each_person_gets_their_own(foods):
    told = read_allergies("Mia is allergic to egg and her friend can't have kiwi", foods)
    assert told == [
        ToldAllergy("Mia", ("egg",), (), guest=False),
        ToldAllergy("friend", (), ("kiwi",), guest=True),
    ]


def test_a_known_name_is_reused(foods):
    known = [Person(name=COOK), Person(name="Zoë")]
    for text in ("zoe is allergic to egg", "she's allergic to egg too"):
        assert [told.person for told in read_allergies(text, foods, known)] == ["Zoë"]


def test_people_keep_their_standing(foods):
    mum = [Person(name="mum")]
    [visitor] = read_allergies("mum can't have egg either", foods, guests=mum)
    [resident] = read_allergies("mum is coming home and is allergic to egg", foods, known=mum)
    assert (visitor.guest, resident.guest) == (True, False)


CHATTER = st.sampled_from(
    ["", "hi!", "long day 😩", "what's for dinner?", "I have rice.", "thanks."]
)


@given(
    before=CHATTER,
    after=CHATTER,
    wording=st.sampled_from(["I'm allergic to {}.", "my son has a {} allergy.", "can't have {}."]),
    allergen=st.sampled_from(["peanut", "egg", "milk", "sesame", "soy", "celery", "mustard"]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
)
def test_chatter_and_case_change_nothing(before, after, wording, allergen, case, foods):
    assert kept(case(f"{before} {wording.format(allergen)} {after}"), foods) == {allergen}


@given(st.text(max_size=120))
def test_any_text_gives_storable_people(foods, text):
    for told in read_allergies(f"{text} is allergic to {text}", foods):
        assert Person(name=told.person, allergens=told.allergens, avoid=told.avoid).restricted
