"""Tools that bring recipes from the MCP server. The model sees summaries; the cook gets cards."""

import json
from collections.abc import Sequence

from ladle.api.cards import Card
from ladle.api.chat import CardLink, UiAction
from ladle.api.cookbook import SearchResult, SourceProblem
from ladle.api.errors import LadleError
from ladle.kitchen.household import strictest, unique
from ladle_agent import wording
from ladle_agent.cards import make_cards, resized
from ladle_agent.cookbook import Search
from ladle_agent.memory.tastes import subjects
from ladle_agent.tools.arguments import GetRecipes, OpenRecipe, SearchRecipes
from ladle_agent.tools.needs import set_thread_diet
from ladle_agent.tools.tool import TOLD, Tool
from ladle_agent.turn.turn import Turn
from ladle_agent.week.searching import with_pantry

_MAX_SHOWN_IDS = 300
_MAX_RECIPE_TEXT = 4000
# This many new foods at once is a new question, not an addition to the last one.
_NEW_LIST = 3


async def search_recipes(turn: Turn, wanted: SearchRecipes) -> str:
    _carry_over(turn, wanted)
    if wanted.diet:
        await set_thread_diet(turn, wanted.diet)
    search = await _search(turn, more=wanted.more)
    found = await turn.services.cookbook.search(turn.table, search)
    _report(turn, found.problem)
    if not found.recipes and not wanted.more:
        found = await _without_the_words(turn, search) or found
    cards = await make_cards(found.recipes, turn.table, search.have, turn.services.foods)
    shown = turn.reply.show(cards)
    turn.searched = True
    turn.reply.leave_out(found.left_out)
    if search.diets:
        turn.reply.say_last("I can't check that diet, so these are unchecked for it.")
    if not shown:
        turn.failures.add("empty_search")
        turn.reply.say_last(_nothing_found(search, more=wanted.more))
    return json.dumps({"recipes": [_summary(card) for card in shown]}, ensure_ascii=False)


async def get_recipes(turn: Turn, wanted: GetRecipes) -> str:
    found = await turn.services.cookbook.get(wanted.ids)
    _report(turn, found.problem)
    if not found.recipes:
        raise LadleError("not_found", "I couldn't find that recipe: its id does not exist.")
    cards = await make_cards(found.recipes, turn.table, turn.state.have, turn.services.foods)
    shown = turn.reply.show(cards)
    turn.read_outside_recipe |= not all(card.in_cookbook for card in shown)
    return json.dumps(
        {
            "recipes": [_whole(card) for card in shown],
            "not_found": found.unknown,
            "not_fit_for_the_table": [card.id for card in cards if card not in shown],
        },
        ensure_ascii=False,
    )


async def open_recipe(turn: Turn, wanted: OpenRecipe) -> str:
    foods = turn.services.foods
    recipe = await turn.services.cookbook.get_one(shown_id(turn, wanted.position, wanted.id))
    [card] = await make_cards([recipe], turn.table, turn.state.have, foods)
    card = resized(card, foods, servings=wanted.servings, scale=wanted.scale, units=wanted.units)
    turn.reply.withdraw(card.id)
    if not turn.reply.show([card]):
        raise LadleError("refused", "That recipe no longer fits the table, so I won't open it.")

    turn.state.opened_id = card.id
    action = UiAction(recipe_id=card.id, servings=card.servings, units=wanted.units)
    turn.reply.ui_actions.append(action)
    turn.reply.emit(action)
    size = f" for {card.servings}" if card.servings else ""
    units = {"metric": ", in metric", "us": ", in US measures", None: ""}[wanted.units]
    unscaled = ["Lines that I couldn't read are marked, and stay as written."] * bool(card.unscaled)
    turn.say(" ".join([f"Here it is{size}{units}.", *card.notes, *unscaled]))
    return TOLD


def shown_id(turn: Turn, position: int | None, recipe_id: str | None) -> str:
    """The id of the card that the cook means, provided that this thread has shown it."""
    latest = [card.id for card in latest_cards(turn)]
    if recipe_id:
        if recipe_id in latest or recipe_id in turn.state.shown_ids:
            return recipe_id
    elif position is None and turn.state.opened_id in latest:
        return str(turn.state.opened_id)
    elif latest and abs(position or 1) <= len(latest):
        return latest[position - 1 if position and position > 0 else position or 0]
    raise LadleError("not_found", "I haven't shown that recipe here. Which one do you mean?")


def latest_cards(turn: Turn) -> list[CardLink]:
    """The cards that "the second one" counts among: those of the last search that found any."""
    if turn.reply.cards and (turn.searched or not turn.state.latest_cards):
        return links(turn.reply.cards)
    return turn.state.latest_cards


def links(cards: Sequence[Card]) -> list[CardLink]:
    return [CardLink(id=card.id, title=card.title) for card in cards]


def remember_cards(turn: Turn) -> None:
    turn.state.latest_cards = latest_cards(turn)
    ids = unique([*turn.state.shown_ids, *(card.id for card in turn.reply.cards)])
    turn.state.shown_ids = ids[-_MAX_SHOWN_IDS:]


def _carry_over(turn: Turn, wanted: SearchRecipes) -> None:
    """Fold the call into the thread's state. What it leaves empty stays as it was."""
    state, foods = turn.state, turn.services.foods
    had = set(state.have)
    turn.change_on_hand(wanted.have, wanted.not_have)
    new_foods = len(set(state.have) - had)
    query = wanted.query.strip()
    is_new_query = query not in {"", state.query}
    is_new_list = not query and (wanted.use_pantry or new_foods >= (_NEW_LIST if had else 1))
    if (is_new_query or is_new_list) and not wanted.more:
        state.query, state.cuisine, state.meal_type, state.use_pantry = "", None, None, False
    if wanted.meal_type and wanted.meal_type != state.meal_type:
        state.query = ""
    state.query = query or state.query
    if wanted.cuisine is not None:
        state.cuisine = wanted.cuisine or None
    if wanted.meal_type is not None:
        state.meal_type = wanted.meal_type or None
    state.use_pantry |= wanted.use_pantry
    if wanted.max_minutes is not None:
        state.max_minutes = wanted.max_minutes or None
    # Having a food or asking for it ends tonight's wish to do without it. A model may repeat
    # its last query, which is no new request.
    asked_for = {mention.food.name for mention in foods.find(query if is_new_query else "")}
    asked_for |= set(state.have) - had
    still_without = [name for name in state.without if name not in asked_for]
    state.without = unique([*still_without, *map(foods.canonical, wanted.without)])


async def _search(turn: Turn, *, more: bool) -> Search:
    state, preferences = turn.state, turn.preferences
    search = Search(
        query=state.query,
        have=state.have,
        without=turn.unwanted,
        likes=subjects(turn.tastes, "like"),
        diets=[state.diet] if state.diet and not strictest([state.diet]) else [],
        cuisine=preferences.cuisine,
        meal_type=preferences.meal_type,
        max_minutes=preferences.max_minutes,
        exclude_ids=[*state.shown_ids, *(card.id for card in turn.reply.cards)] if more else [],
    )
    return await with_pantry(turn, search) if state.use_pantry else search


async def _without_the_words(turn: Turn, search: Search) -> SearchResult | None:
    """When no recipe matches the words, what the meal or cuisine beside them gives."""
    if not (search.query and (search.meal_type or search.cuisine)):
        return None
    # Spoonacular has had its one request for this search.
    wider = search.model_copy(update={"query": "", "cookbook_only": True})
    found = await turn.services.cookbook.search(turn.table, wider)
    if not found.recipes:
        return None
    turn.state.query = ""
    turn.reply.say_last("Nothing matched those exact words, so I went by the rest of your request.")
    return found


def _report(turn: Turn, problem: SourceProblem | None) -> None:
    if problem:
        turn.failures.add(f"spoonacular_{problem.code}")
        turn.reply.say_last(problem.message)


def _nothing_found(search: Search, *, more: bool) -> str:
    found = "no more recipes" if more else "no recipes"
    limits = [f"ready in {search.max_minutes} minutes"] if search.max_minutes else []
    if search.without:
        limits.append("without the foods you'd rather not have")
    described = f" {wording.listed(limits)}" if limits else ""
    return f"I found {found} for that{described}. Try other words, or import more recipes."


def _summary(card: Card) -> dict[str, object]:
    return {
        "id": card.id,
        "title": card.title[:120],
        "minutes": card.total_minutes,
        "have": card.have,
        "missing": card.missing[:8],
        "verdict": card.verdict,
    }


def _whole(card: Card) -> dict[str, object]:
    return _summary(card) | {
        "servings": card.servings,
        "ingredients": _clipped(card.ingredients),
        "instructions": _clipped(card.instructions),
    }


def _clipped(lines: Sequence[str]) -> list[str]:
    return "\n".join(lines)[:_MAX_RECIPE_TEXT].splitlines()


_BULK = "get_recipe_information_bulk"
TOOLS = (
    Tool(
        "search_recipes", SearchRecipes, search_recipes, "Finding recipes", needs="search_recipes"
    ),
    Tool(_BULK, GetRecipes, get_recipes, "Reading the recipe", needs=_BULK),
    Tool("open_recipe", OpenRecipe, open_recipe, "Opening the recipe", needs=_BULK),
)
