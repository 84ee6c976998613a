from collections import Counter
from datetime import date, timedelta

import pytest

from ladle.kitchen.pantry import Batch
from ladle.kitchen.people import Person
from ladle.kitchen.planning import WeekPlanner, Wishes, fitting_dinners
from ladle.kitchen.recipe import Recipe
from ladle.kitchen.screen import judge_line
from ladle_agent.week.substitutes import load_stand_ins

WEEK = [date(2027, 3, 8) + timedelta(offset) for offset in range(7)]
BASE = ["1 onion", "2 carrots", "1 leek", "1 lemon"]


def recipe(name, *lines, **fields):
    return Recipe(id=name, title=name, ingredients=[*lines], **fields)


def planned(recipes, foods, wishes=None, batches=(), days=WEEK, seed=""):
    dinners = fitting_dinners(recipes, wishes or Wishes(), foods)
    return list(WeekPlanner(dinners, batches, foods, seed=seed).fill(days, {}).values())


def test_clear_dinners_come_first_and_unfit_ones_never(foods):
    recipes = [
        recipe("doubtful", "1 tbsp zorblat paste", *BASE, total_minutes=20),
        recipe("nutty", "50 g peanuts", *BASE, total_minutes=20),
        recipe("disliked", "1 fennel bulb", *BASE, total_minutes=20),
        recipe("slow", "1 kg beef", *BASE, total_minutes=200),
        recipe("untimed", "1 kg lamb", *BASE),
        recipe("spoonacular-1", "1 cod fillet", *BASE, total_minutes=20),
        recipe("plain", "1 turnip", "1 beetroot", "1 parsnip", "2 pears", "dill", total_minutes=20),
    ]
    wishes = Wishes([Person(name="Mia", allergens=("peanut",))], [], ["fennel"], 30)
    assert [d.recipe.id for d in planned(recipes, foods, wishes)] == ["plain", "doubtful"]


@pytest.mark.parametrize("seed", "abcde")
def test_food_about_to_expire_is_cooked_first(foods, seed):
    recipes = [
        recipe("turnip", "1 turnip", *BASE),
        recipe("later", "1 cauliflower", *BASE),
        recipe("soon", "200 g spinach", "1 pear", *BASE),
    ]
    batches = [
        Batch("a", "", "cauliflower", None, WEEK[5]),
        Batch("b", "", "spinach", None, WEEK[1]),
    ]
    assert [d.recipe.id for d in planned(recipes, foods, None, batches, seed=seed)] == [
        "soon",
        "later",
        "turnip",
    ]


@pytest.mark.parametrize("seed", "abcde")
def test_no_main_ingredient_comes_more_than_three_times(foods, seed):
    cuts = ["chicken thighs", "chicken breasts"]
    cheap = [recipe(f"chicken {n}", f"4 {cuts[n % 2]}", *BASE) for n in range(10)]
    herbs = ["dill", "sage", "mint", "basil", "thyme", "chives", "cumin", "mace", "okra", "kale"]
    dear = [recipe(main, main, *herbs, *BASE) for main in ("beef", "cod", "tofu", "lamb")]
    assert Counter(d.main for d in planned(cheap + dear, foods, seed=seed))["chicken"] == 3


def test_dinners_that_share_foods_are_preferred(foods):
    others = [["okra", "kale", "dill", "pear"], ["yam", "mint", "plum", "corn"]]
    recipes = [recipe("first", "beef", *BASE), recipe("shares", "cod", *BASE)]
    recipes += [recipe(f"apart {n}", "tofu", *lines) for n, lines in enumerate(others)]
    first, *rest = fitting_dinners(recipes, Wishes(), foods)
    assert (
        WeekPlanner(rest[::-1], [], foods).options(WEEK[1], {WEEK[0]: first})[0].recipe.id
        == "shares"
    )


@pytest.fixture(scope="module")
def stand_ins(foods):
    return load_stand_ins(foods)


def test_almond_milk_is_never_offered_to_someone_allergic_to_nuts(stand_ins):
    def offered(table):
        return [line for one in stand_ins.find("milk", table)[0] for line in one.use]

    assert "250 ml almond milk" in offered([])
    careful = offered([Person(name="Mia", allergens=("tree_nut", "milk"))])
    assert "250 ml rice milk" in careful
    assert not [line for line in careful if "almond" in line or "evaporated" in line]


def test_a_substitute_is_scaled_to_the_line_and_found_by_family(stand_ins):
    first = stand_ins.find("50 g unsalted butter, melted", [])[0][0]
    assert first.use == ["40 ml sunflower oil"]


def test_every_substitute_is_screened(stand_ins, foods):
    table = [
        Person(name="A", allergens=("gluten", "soy", "tree_nut"), diet="vegan", avoid=("lemon",))
    ]
    covered = [food.name for food in foods if stand_ins.find(food.name, [])[0]]
    assert len(covered) >= 120
    lines = {line for name in covered for one in stand_ins.find(name, table)[0] for line in one.use}
    assert {judge_line(line, table, foods).outcome for line in lines} <= {"clear", "check"}


def test_versions_of_one_dish_do_not_share_a_week(foods):
    titles = ["Shakshuka", "Shakshuka II", "Shakshuka (Eggs in Tomato)", "Leek pie"]
    dinners = planned([recipe(title, "2 eggs", *BASE) for title in titles], foods)
    assert sorted(dinner.recipe.title[:4] for dinner in dinners) == ["Leek", "Shak"]
