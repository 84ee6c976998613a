"""What to do about the plan, its habits and cooked portions."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from pydantic import BaseModel

from ladle.api.week import SLOTS
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import unique
from ladle_agent.reading.labels import Act, Topic
from ladle_agent.reading.reading import NO_TIME_LIMIT, Part, Reading
from ladle_agent.tools.arguments import SearchRecipes
from ladle_agent.tools.week.arguments import PlanMeals
from ladle_agent.turn.keyless.agenda import Agenda, Step, doing
from ladle_agent.turn.keyless.replies import admitting
from ladle_agent.turn.keyless.searching import limits_of
from ladle_agent.turn.situation import Situation

_MAX_WORDS = 200
_WHICH_DAY = "For which day? Tap one, or ask again with the day."
_MEALS = (*SLOTS, "lunchbox")
_HABITS = {Act.HABIT, Act.HABIT_END}
_PLANNED_AROUND = {Act.PLAN_NOTE, Act.PLAN_LOCK, Act.PLAN_UNLOCK, Act.BATCH_STORE}


def in_working_order(reading: Reading) -> list[Part]:
    """What a new plan must allow for comes before it, and a meal moves before a note ousts it."""

    def turn(part: Part) -> int:
        if part.act is Act.PLAN_NOTE and reading.of(Act.PLAN_MOVE):
            return 1
        is_allowed_for = part.act in _PLANNED_AROUND and bool(reading.of(Act.PLAN_MAKE))
        return -1 if is_allowed_for or part.act in _HABITS else 0

    return sorted(reading.parts, key=turn)


def seat_changes(reading: Reading, name: str, *, eating: bool) -> list[PlanMeals]:
    """For "Gran is coming on Sunday". Beside a wish for recipes, it is about those."""
    parts = reading.of(Act.TELL if eating else Act.AWAY)
    return [
        _call(
            "joins" if eating else "misses",
            part,
            person=name,
            day=day,
            if_planned=not reading.of(Act.PLAN_MAKE),
        )
        for part in parts
        if name in part.people and not reading.of(Act.FIND)
        for day in part.days
    ]


def _call(action: str, part: Part, **arguments: Any) -> PlanMeals:
    meals = unique(meal for meal in part.meals if meal in _MEALS)
    person = part.people[0] if "lunchbox" in meals and len(part.people) == 1 else ""
    return PlanMeals.model_validate(
        {"action": action, "meals": meals, "person": person, **arguments}
    )


def _courses(part: Part) -> list[str]:
    """Such as a pudding, which is part of a meal."""
    return [meal for meal in part.meals if meal not in _MEALS]


def _wishes(part: Part, situation: Situation) -> dict[str, Any]:
    wishes = limits_of([part], situation)
    wishes["max_minutes"] = wishes["max_minutes"] or (part.haste and situation.max_minutes) or None
    words = filter(None, [part.cuisine, *part.moods, *part.want, *_courses(part)])
    wishes["query"] = " ".join(words)[:_MAX_WORDS]
    wishes["other_limits"] += filter(None, [part.appliance])
    return wishes


def _before(part: Part, situation: Situation) -> Part:
    """The part before it, which "it" or "that meal" may mean, or else itself."""
    parts = situation.reading.parts
    return parts[max(parts.index(part) - 1, 0)]


def _spans(part: Part) -> list[dict[str, Any]]:
    """Its period, or else each of its days."""
    if part.day_count:
        return [{"day": next(iter((*part.days, *part.weekdays)), ""), "days": part.day_count}]
    return [{"day": day, "days": 1} for day in part.days]


def _make(part: Part, situation: Situation, foods: Foods) -> Agenda:
    if others := [course for course in _courses(part) if course not in {"soup", "salad"}]:
        if len(others) == len(part.meals):
            return admitting("only_meals", others[0])
        part = part.model_copy(update={"meals": [m for m in part.meals if m not in others]})
    wishes = _wishes(part, situation) | part.model_dump(include={"servings", "cooks", "leftovers"})
    agenda = doing(*(_call("plan", part, **when, **wishes) for when in _spans(part) or [{}]))
    for day in part.days[1:] if part.day_count else ():
        agenda.add(admitting("one_day_apart", day))
    for course in others:
        agenda.add(admitting("only_meals", course))
    return agenda


def _swap(part: Part, situation: Situation, foods: Foods) -> Agenda:
    wishes, days = _wishes(part, situation), part.days or _before(part, situation).days or ("",)
    meals = _call("swap", part).meals
    return doing(
        *(
            _call("swap", part, day=day, meals=one, **wishes)
            for day in days
            for one in [[meal] for meal in meals] or [[]]
        )
    )


def _dishes(part: Part) -> list[int | str]:
    return [*part.cards, *part.want, *filter(None, [part.other_recipe])]


def _dish(dish: int | str | None) -> dict[str, Any]:
    return {"query": dish} if isinstance(dish, str) else {"card": dish}


def _for_which_day(part: Part, situation: Situation, foods: Foods) -> Agenda:
    def on(day: str) -> list[BaseModel]:
        when = {"to_days": (day,)} if part.act is Act.PLAN_LEFTOVERS else {"days": (day,)}
        return STEPS[part.act](part.model_copy(update=when), situation, foods).requests

    options = {day: on(day) for day in ("Today", "Tomorrow")}
    return Agenda(question=(_WHICH_DAY, options))


def _set(part: Part, situation: Situation, foods: Foods) -> Agenda:
    dishes = _dishes(part)
    if not part.days:
        if named := [dish for dish in dishes if isinstance(dish, str)]:
            return doing(SearchRecipes(query=named[0], servings=part.servings))
        return _for_which_day(part, situation, foods)
    calls = [
        _call("set", part, day=day, servings=part.servings, **_dish(dish))
        for day, dish in zip_longest(
            part.days, dishes[: len(part.days)], fillvalue=dishes[-1] if dishes else None
        )
    ]
    beside = dishes[len(part.days) :]
    return doing(*calls, *(_call("add", part, day=part.days[-1], **_dish(d)) for d in beside))


def _add(part: Part, situation: Situation, foods: Foods) -> Agenda:
    if not (days := part.days or _before(part, situation).days):
        return _for_which_day(part, situation, foods)
    unnamed = None if situation.topic is Topic.CARDS else "side dish"
    dishes: Sequence[int | str | None] = _dishes(part) or _courses(part) or [unnamed]
    return doing(*(_call("add", part, day=day, **_dish(dish)) for day in days for dish in dishes))


def _note(part: Part, situation: Situation, foods: Foods) -> Agenda:
    if not (spans := _spans(part)):
        return _for_which_day(part, situation, foods)
    return doing(*(_call("note", part, query=part.note or "", **when) for when in spans))


def _leftovers(part: Part, situation: Situation, foods: Foods) -> Agenda:
    if not part.days and len(part.meals) == len(part.to_days) == 2:
        # Of two meals, each with its day, the first is the one that is cooked.
        part = part.model_copy(update={"days": part.to_days[:1], "to_days": part.to_days[1:]})
    day, *later = [*part.days] or [""]
    if not (day or part.to_days):
        return _for_which_day(part, situation, foods)
    dish = _dish(next(iter(_dishes(part)), None))
    asked = dish | {"day": day, "frozen": part.frozen, "meals": _call("leftovers", part).meals[-1:]}
    to_days = [*later, *part.to_days] or [""]
    return doing(*(_call("leftovers", part, to_day=to_day, **asked) for to_day in to_days))


def _store(part: Part, situation: Situation, foods: Foods) -> Agenda:
    before = _before(part, situation)
    cooked = before if before.act is Act.COOKED and not (_dishes(part) or part.days) else part
    dishes = _dishes(cooked)
    if dishes[1:]:
        return admitting("one_batch", part.text)
    asked = _dish(next(iter(dishes), None)) | {"day": next(iter(cooked.days), "")}
    return doing(_call("store", part, servings=part.servings, frozen=part.frozen, **asked))


def _move(part: Part, situation: Situation, foods: Foods) -> Agenda:
    days = [*(part.days or _before(part, situation).days), *part.to_days]
    if len(days) == 1 and _call("move", part).meals[1:]:
        days *= 2
    if len(days) != 2:
        return admitting("which_days", part.text)
    return doing(_call("move", part, day=days[0], to_day=days[1]))


def _clear(part: Part, situation: Situation, foods: Foods) -> Agenda:
    if spans := _spans(part):
        return doing(*(_call("clear", part, **when) for when in spans))
    if part.everything:
        return doing(_call("clear", part))
    if not _call("clear", part).meals:
        return admitting("which_days", part.text)
    options: dict[str, list[BaseModel]] = {
        "Today": [_call("clear", part, day="today")],
        "Every day": [_call("clear", part)],
    }
    return Agenda(question=(_WHICH_DAY, options))


def _lock(part: Part, situation: Situation, foods: Foods) -> Agenda:
    days = part.days or _before(part, situation).days
    if not days or (part.day_count or 0) > 1:
        return admitting("which_days", part.text)
    return doing(*(_call(part.act.removeprefix("plan_"), part, day=day) for day in days))


def _show(part: Part, situation: Situation, foods: Foods) -> Agenda:
    # Beside foods or wishes, "what's for dinner?" asks for ideas.
    if situation.reading.of(Act.FIND) and part.days in {(), ("today",), ("tonight",)}:
        return Agenda()
    is_the_week = part.day_count or part.days == ("week",)
    days = (not is_the_week and part.days) or ("",)
    return doing(*(_call("show", part, day=day) for day in days))


def _habit(part: Part, situation: Situation, foods: Foods) -> Agenda:
    asked = _wishes(part, situation) | {"weekdays": " ".join(part.weekdays)}
    if part.act is Act.HABIT_END:
        # Any figure will do: it only says that the habit is one of time.
        asked["max_minutes"] = asked["max_minutes"] or int(part.minutes == NO_TIME_LIMIT) or None
        return doing(_call("end_habit", part, **asked))
    when = {"day": next(iter(part.days), ""), "days": part.day_count}
    return doing(_call("habit", part, **when, **asked))


STEPS: dict[Act, Step] = {
    Act.PLAN_MAKE: _make,
    Act.PLAN_SWAP: _swap,
    Act.PLAN_SET: _set,
    Act.PLAN_ADD: _add,
    Act.PLAN_NOTE: _note,
    Act.PLAN_LEFTOVERS: _leftovers,
    Act.PLAN_MOVE: _move,
    Act.PLAN_CLEAR: _clear,
    Act.PLAN_LOCK: _lock,
    Act.PLAN_UNLOCK: _lock,
    Act.PLAN_SHOW: _show,
    Act.PLAN_SHARE: lambda *_: doing(PlanMeals(action="share")),
    Act.BATCH_STORE: _store,
    **dict.fromkeys(_HABITS, _habit),
}
