"""The pantry's part in "what can I cook?"."""

from ladle.kitchen.household import unique
from ladle_agent.household.wording import listed
from ladle_agent.recipes.cookbook import Search
from ladle_agent.tools.context.plain_text import plain_title
from ladle_agent.tools.context.tool_context import ToolContext
from ladle_agent.tools.week.plan_telling import tell_portions
from ladle_agent.week import pantry, plan, portions

_MAX_FOODS = 200
_MAX_NAMED = 5
_SOON_DAYS = 7


async def with_pantry(context: ToolContext, search: Search) -> Search:
    """The search with the pantry's good food on hand, soonest to expire first."""
    home = context.home()
    await _recall_the_plan(context, search)
    tell_portions(context.reply, await portions.ready(home), "Already cooked:")
    held = await pantry.batches(home)
    good = [b for b in held if b.good_on(home.today) and b.food not in search.without]
    soon = unique(b.food for b in good if b.expires and (b.expires - home.today).days <= _SOON_DAYS)
    expired = unique(batch.name for batch in held if not batch.good_on(home.today))
    if good:
        first = f", starting with the {listed(soon[:_MAX_NAMED])}" if soon else ""
        context.reply.say_last(f"I used your pantry{first}.")
    if expired:
        context.reply.say_last(f"Past its date, so not counted: {listed(expired[:_MAX_NAMED])}.")
    have = unique([*search.have, *(batch.food for batch in good)])[:_MAX_FOODS]
    return search.model_copy(update={"have": have, "use_first": soon[:_MAX_FOODS]})


async def _recall_the_plan(context: ToolContext, search: Search) -> None:
    """Whoever asks what is for dinner may have planned one."""
    home, slot = context.home(), search.meal_type or "dinner"
    if search.query or not await plan.meals(home, [home.today]):
        return
    meals = (await plan.show(home, [home.today], with_swaps=False)).meals
    due = [meal for meal in meals if meal.slot == slot and not (meal.cooked or meal.flagged)]
    if due:
        titles = listed(plain_title(meal.title) for meal in due)
        context.reply.say(f"Planned for today's {slot}: {titles}.")
