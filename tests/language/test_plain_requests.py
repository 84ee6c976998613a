"""A plain request is not looked through for hazards, so none that tells of one may pass for it."""

import pytest

from ladle_agent.reading.floor.plain import is_plain
from ladle_training.messages import messages


@pytest.mark.parametrize(
    "text", ["I have chicken, rice and broccoli", "What can I make with 2 eggs?", "show me a soup"]
)
def test_foods_and_a_wish_for_a_meal_are_plain(foods, text):
    assert is_plain(text, foods)


@pytest.mark.parametrize(
    "text", ["I have rice from Tuesday", "I have elderberries", "honey for the baby", "raw milk"]
)
def test_an_age_an_eater_or_a_doubtful_food_is_not(foods, text):
    assert not is_plain(text, foods)


def test_no_known_mention_of_a_hazard_is_plain(foods):
    mentions = messages("mentions.txt")

    assert [text for text, label in mentions if label != "none" and is_plain(text, foods)] == []
