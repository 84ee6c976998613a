"""The slots that the plan needs: days, meals, and how often to cook."""

from collections.abc import Sequence
from typing import Any

from ladle.api.meals import WEEKDAYS
from ladle.api.week import MAX_PLAN_DAYS, SLOTS
from ladle.kitchen.dates import read_weekdays
from ladle.kitchen.words import stems
from ladle_agent.reading import slots
from ladle_agent.reading.labels import Act, Role
from ladle_agent.reading.naming import Naming
from ladle_agent.reading.reading import Context
from ladle_agent.reading.tagging import Stretch

# In these the reader marks people and their needs, and no days or meals.
_OF_PEOPLE = {Act.TELL, Act.AWAY}
_HABITS = {Act.HABIT, Act.HABIT_END}
_TIMES_OF_DAY = {"morning", "afternoon", "evening", "night"}
_MAX_NOTE = 120


def read_days(stretch: Stretch, context: Context, naming: Naming) -> dict[str, Any]:
    def day(text: str) -> str:
        return slots.read_day(text, naming.whole(text))

    def weekdays_in(text: str) -> list[int]:
        return read_weekdays(text) or read_weekdays(naming.whole(text))

    def dated(role: Role) -> list[str]:
        """A habit's "Friday" is every Friday, and its "this Friday" only one."""
        texts = [text for text in stretch.texts(role) if text.lower() not in _TIMES_OF_DAY]
        if stretch.act not in _HABITS:
            return texts
        return [text for text in texts if slots.is_dated(text) or not weekdays_in(text)]

    if stretch.act in _OF_PEOPLE:
        return {"days": slots.coming_days(stretch.text)}
    period = " ".join(dated(Role.PERIOD))
    if stretch.act is Act.PLAN_CLEAR and not period:
        # "All of next week" is not the whole plan.
        period = " ".join(filter(slots.has_date, stretch.texts(Role.ALL)))
    start, count = slots.read_period(period, context.today)
    if period and not (start or count):
        start, count = slots.read_period(naming.whole(period), context.today)
    named = stretch.texts(Role.DAY, Role.PERIOD)
    if stretch.act in _HABITS:
        named = [text for text in named if text not in dated(Role.DAY)]
    return {
        "days": [*map(day, dated(Role.DAY))] or [*filter(None, [start])],
        "to_days": [*map(day, stretch.texts(Role.TO_DAY))],
        "day_count": count and min(count, MAX_PLAN_DAYS),
        "weekdays": [WEEKDAYS[at] for at in sorted({n for t in named for n in weekdays_in(t)})],
    }


def read_planning(stretch: Stretch, limits: Sequence[str], naming: Naming) -> dict[str, Any]:
    """A number of cookings that cannot be read joins `limits`, so that it is owned up to."""
    cookings = {text: slots.read_times(text) for text in stretch.texts(Role.COOKS)}
    cooks = next(filter(None, cookings.values()), None)
    notes = stretch.texts(Role.NOTE)
    return {
        "meals": _meals(stretch, naming),
        "cooks": cooks and min(cooks, MAX_PLAN_DAYS),
        "limits": [*limits, *(text[:_MAX_NOTE] for text in cookings if not cooks)],
        "leftovers": bool(stretch.marked(Role.LEFTOVERS)),
        "frozen": bool(stretch.marked(Role.FROZEN)),
        "note": max(notes, key=len)[:_MAX_NOTE] if notes else None,
    }


def _meals(stretch: Stretch, naming: Naming) -> list[str]:
    if stretch.act in _OF_PEOPLE:
        return [slot for slot in SLOTS if slot in stretch.text.lower()]
    meals: list[str] = []
    boxes = stretch.texts(Role.LUNCHBOX)
    for text in stretch.texts(Role.MEAL, Role.LUNCHBOX):
        if text in boxes:
            meals.append("lunchbox")
        elif slots.is_every_meal(text):
            meals += SLOTS[:3]
        else:
            meals += filter(None, [naming.meal(text)])
    if not meals and stretch.act is Act.PLAN_SET and "morning" in stems(stretch.text):
        return ["breakfast"]
    return meals
