"""Two phones with stale copies, and a cook at home, in seeded orders. Food is counted each step."""

import random
import uuid
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

import pytest

from ladle.api.meals import MealChange, NewMeal
from ladle.api.shopping import ListChange
from ladle.api.week import CookRequest

FOODS = ("leek", "carrot")
DISHES = ({"leek": 2}, {"leek": 3, "carrot": 4}, {"carrot": 1})
STEPS = 45


@dataclass
class Phone:
    items: list = field(default_factory=list)
    # As things stood when it took its copy.
    bought: Counter = field(default_factory=Counter)
    unticks: Counter = field(default_factory=Counter)
    # By item: its own ticks since, or none once it has unticked it.
    ticks: dict = field(default_factory=dict)
    outbox: list = field(default_factory=list)


class Family:
    def __init__(self, home, recipes, chance):
        self.home, self.recipes, self.chance = home, recipes, chance
        self.today = home.pantry().today
        self.phones = [Phone(), Phone()]
        # The test's own books.
        self.coming, self.cooked = {}, {}
        self.asked_for, self.put_away = {}, set()
        self.unticks, self.sent = Counter(), []
        self.look()

    def look(self):
        self.items = self.home.shopping_list().items
        self.pantry = amounts(self.home.pantry().items)

    def additions(self, *, checked):
        rows = (item.row for item in self.items if item.checked == checked)
        return [key.partition(".")[0] for row in rows for key in row.added]

    def total_of(self, additions):
        return sum((self.asked_for[each] for each in additions), Counter())

    @property
    def at_home(self):
        return self.pantry + amounts(item for item in self.items if item.checked)

    @property
    def bought(self):
        """All that has ever come home, apart from what was added by hand."""
        eaten = sum((used for _, _, used in self.cooked.values()), Counter())
        bought = self.at_home + eaten
        bought.subtract(self.total_of([*self.additions(checked=True), *self.put_away]))
        return bought

    def step(self):
        weights = {
            self.tap: 7, self.add: 2, self.send: 7, self.send_again: 1, self.catch_up: 5,
            self.unpack: 1, self.plan: 3, self.replan: 3, self.cook: 2, self.uncook: 1,
        }  # fmt: skip
        [move] = self.chance.choices([*weights], [*weights.values()])
        self.checked(move, self.chance.choice(self.phones))

    def checked(self, move, phone):
        before, ticked = self.bought, self.additions(checked=True)
        least, most = move(phone) or (Counter(), Counter())
        self.look()
        listed = [*self.additions(checked=True), *self.additions(checked=False)]
        self.put_away |= {*ticked} - {*listed}
        assert sorted([*listed, *self.put_away]) == sorted(self.asked_for)
        needed = sum((self.recipes[each] for each in self.coming.values()), Counter())
        for_the_plan = self.at_home - self.total_of(self.additions(checked=True))
        to_buy = needed - for_the_plan + self.total_of(self.additions(checked=False))
        assert amounts(item for item in self.items if not item.checked) == to_buy
        for food in FOODS:
            assert least[food] <= self.bought[food] - before[food] <= most[food], move.__name__

    def queue(self, phone, item=None, **change):
        named = {"food": item.food, "row": item.row} if item else {}
        phone.outbox.append(made := ListChange(id=uuid.uuid4().hex, **named, **change))
        return made.id

    def tap(self, phone):
        if phone.items:
            item = self.chance.choice(phone.items)
            if ticks := phone.ticks.get(item.id, item.row.ticks):
                self.queue(phone, item, action="untick", ticks=[*ticks])
                phone.ticks[item.id] = []
            else:
                phone.ticks[item.id] = [self.queue(phone, item, action="tick")]

    def add(self, phone):
        text = f"{self.chance.randint(1, 5)} {self.chance.choice(FOODS)}"
        self.queue(phone, action="add", text=text)

    def unpack(self, phone):
        self.queue(phone, action="put_away")

    def send(self, phone):
        """Returns the least and the most by which that may change what has been bought."""
        if not phone.outbox:
            return None
        change = phone.outbox.pop(0)
        self.home.change_list(change)
        self.sent.append(change)
        if change.action == "add":
            number, food = change.text.split()
            self.asked_for[change.id] = Counter({food: int(number)})
        if not (food := change.food):
            return None
        seen = sum(map(int, change.row.amounts)) - sum(map(int, change.row.added.values()))
        if change.action == "untick":
            self.unticks[food] += 1
            return Counter({food: -seen}), Counter()
        if phone.unticks[food] != self.unticks[food]:
            return Counter(), Counter({food: seen})
        # Whatever the other phone has bought since the copy was taken is the same food.
        rest = Counter({food: max(0, seen - (self.bought[food] - phone.bought[food]))})
        return rest, rest

    def send_again(self, _):
        if self.sent:
            self.home.change_list(self.chance.choice(self.sent))

    def catch_up(self, phone):
        while phone.outbox:
            self.checked(self.send, phone)
        self.caught_up(phone)
        return self.anything

    def caught_up(self, phone):
        phone.items = self.home.latest_list("an old version").shopping.items
        assert phone.items == self.items
        phone.bought, phone.unticks, phone.ticks = self.bought, self.unticks.copy(), {}

    @property
    def anything(self):
        """For a move whose every part has been checked."""
        return Counter(dict.fromkeys(FOODS, -1000)), Counter(dict.fromkeys(FOODS, 1000))

    def some_day(self):
        return self.today + timedelta(self.chance.randint(1, 6))

    def plan(self, _):
        recipe_id = self.chance.choice([*self.recipes])
        plan = self.home.add_meal(NewMeal(date=self.some_day(), recipe_id=recipe_id, servings=4))
        known = {*self.coming, *(meal_id for meal_id, _, _ in self.cooked.values())}
        [meal] = [meal for meal in plan.meals if meal.id not in known]
        self.coming[meal.id] = recipe_id

    def replan(self, _):
        if not self.coming:
            return
        meal_id, how = self.chance.choice([*self.coming]), self.chance.random()
        if how < 0.5:
            taken = {meal.date for meal in self.home.plan().meals}
            free = next(d for n in range(99) if (d := self.some_day() + timedelta(n)) not in taken)
            self.home.change_meal(meal_id, MealChange(date=free))
        elif how < 0.8:
            self.coming[meal_id] = self.chance.choice([*self.recipes])
            self.home.change_meal(meal_id, MealChange(recipe_id=self.coming[meal_id]))
        else:
            self.home.remove_meal(meal_id)
            del self.coming[meal_id]

    def cook(self, _):
        if self.coming:
            meal_id = self.chance.choice([*self.coming])
            request = CookRequest(recipe_id=self.coming.pop(meal_id), meal_id=meal_id)
            cooked, second_tap = self.home.cook(request), self.home.cook(request)
            assert second_tap.id == cooked.id
            used = self.recipes[request.recipe_id] & self.at_home
            self.cooked[cooked.id] = meal_id, request.recipe_id, used

    def uncook(self, _):
        if self.cooked:
            self.home.undo_cooking(cooked_id := self.chance.choice([*self.cooked]))
            meal_id, self.coming[meal_id], _ = self.cooked.pop(cooked_id)


def amounts(items):
    return sum((Counter({item.food: int(item.amount)}) for item in items), Counter())


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(3, 20))]
)
def test_no_order_of_events_loses_or_doubles_food(cook, add_recipe, seed):
    recipes = {
        add_recipe(*(f"{number} {food}" for food, number in dish.items())): Counter(dish)
        for dish in DISHES
    }
    family = Family(cook, recipes, random.Random(seed))
    for move in (family.plan, family.plan, family.catch_up):
        for phone in family.phones:
            family.checked(move, phone)

    for _ in range(STEPS):
        family.step()

    for phone in family.phones * 2:
        family.checked(family.catch_up, phone)
    assert family.phones[0].items == family.phones[1].items
    assert any(change.action == "tick" for change in family.sent)
