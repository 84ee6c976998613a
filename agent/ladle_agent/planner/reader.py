"""From a message to the tool calls that answer it."""

from dataclasses import dataclass, field
from uuid import uuid4

from langchain_core.messages import ToolCall
from pydantic import BaseModel

from ladle.embeddings import Embedder
from ladle.kitchen.foods import Foods
from ladle_agent.planner.cards import read_opening
from ladle_agent.planner.intents import Intent, Intents, count_words
from ladle_agent.planner.message import Message
from ladle_agent.planner.needs import read_needs
from ladle_agent.planner.roles import Role, Roles, read_roles
from ladle_agent.planner.search import names, read_search
from ladle_agent.situation import Situation
from ladle_agent.tools import arguments
from ladle_agent.understanding.claims import Stance
from ladle_agent.understanding.cues import MEALS, Cue

_TOOL_NAMES: dict[type[BaseModel], str] = {
    arguments.SearchRecipes: "search_recipes",
    arguments.DetectIngredients: "detect_ingredients",
    arguments.OpenRecipe: "open_recipe",
    arguments.CheckFood: "check_food",
    arguments.AskToLiftAllergy: "ask_to_lift_allergy",
    arguments.SetDiet: "set_diet",
    arguments.SaveMemory: "save_memory",
    arguments.RecallMemory: "recall_memory",
    arguments.ForgetMemory: "forget_memory",
    arguments.SearchTroubleshooting: "search_troubleshooting",
    arguments.Decline: "decline",
}
# How sure the examples must be to overrule a message's foods, and to refuse one with none.
_OVERRULES = 0.6
_REFUSES = 0.4


@dataclass(frozen=True)
class Plan:
    calls: list[ToolCall] = field(default_factory=list)
    # A key of data/replies.yaml, for what no tool will say.
    reply: str | None = None


def tool_call(request: BaseModel) -> ToolCall:
    return ToolCall(
        name=_TOOL_NAMES[type(request)],
        args=request.model_dump(exclude_defaults=True),
        id=f"call_{uuid4().hex}",
        type="tool_call",
    )


class Reader:
    """Built once, and shared by every turn."""

    def __init__(self, foods: Foods, embedder: Embedder | None) -> None:
        self._foods = foods
        self._intents = Intents(embedder.embed if embedder else count_words)

    def plan(self, text: str, situation: Situation) -> Plan:
        """Blocks. The first call also fits the examples."""
        message = Message.read(text, situation, self._foods)
        roles = read_roles(message)
        needs = read_needs(message, roles, situation, self._foods)
        answer, reply = self._answer(message, roles, situation, has_needs=bool(needs))
        return Plan([tool_call(request) for request in (*needs, *answer)], reply)

    def _answer(
        self, message: Message, roles: Roles, situation: Situation, *, has_needs: bool
    ) -> tuple[list[BaseModel], str | None]:
        search = read_search(message, roles, situation)
        if situation.brought_foods or situation.photos:
            return [search], None
        if not message.clauses:
            return [], "unclear"
        if opening := read_opening(message, situation):
            return [opening], None
        if check := _food_check(message):
            return [check], None
        weights = self._intents.weigh(message.plain_text)
        intent = max(weights, key=lambda intent: weights[intent])
        is_sure = weights[intent] >= _OVERRULES
        tells = has_needs or bool(situation.noted)
        is_plain_request = _is_plain_request(message, roles)
        names_something = bool(search.model_dump(exclude_defaults=True))
        asks = message.has(Cue.WANT, Cue.RECIPE, Cue.COOK, *MEALS)
        is_question = any(clause.is_question for clause in message.clauses)

        if (
            intent is Intent.RECALL
            and not has_needs
            and not is_plain_request
            and (is_question or not tells)
        ):
            return [arguments.RecallMemory()], None
        if intent is Intent.TROUBLE and is_sure and not tells and not is_plain_request:
            return [arguments.SearchTroubleshooting(query=message.text[:500])], None
        if intent is Intent.OFF_TOPIC and not tells and not is_plain_request:
            is_culinary = (
                any(t.food or t.has(Cue.DISH, Cue.ALLERGY, *MEALS) for t in message.terms)
                or search.more
            )
            if weights[intent] >= (_OVERRULES if is_culinary else _REFUSES):
                return [arguments.Decline()], None
        if (
            intent is Intent.QUESTION
            and not is_plain_request
            and not tells
            and (is_question or is_sure)
        ):
            topic = " ".join(
                names(roles[Role.WANTED] + roles[Role.MENTIONED] + roles[Role.ON_HAND])[:4]
            )
            if topic and not situation.cards:
                return [arguments.SearchRecipes(query=topic)], "question"
            return [], "question"
        if (
            intent in {Intent.GREETING, Intent.THANKS, Intent.HELP}
            and is_sure
            and not tells
            and not is_plain_request
            and not any(roles.values())
        ):
            return [], str(intent)
        if (
            names_something
            or (asks and (intent is Intent.RECIPES or tells))
            or (intent is Intent.RECIPES and is_sure and not tells)
            or (tells and situation.cards)
        ):
            is_open = not (search.query or search.have or situation.have or situation.last_query)
            return [search.model_copy(update={"use_pantry": is_open})], None
        if tells:
            return [], "noted"
        return [], "unclear" if intent in {
            Intent.RECIPES,
            Intent.OFF_TOPIC,
            Intent.RECALL,
            Intent.TROUBLE,
        } else str(intent)


def _is_plain_request(message: Message, roles: Roles) -> bool:
    """Whether the grammar alone shows that recipes are wanted."""
    on_hand = roles[Role.ON_HAND]
    is_question = any(clause.is_question for clause in message.clauses)
    if len(on_hand) >= 3 or (
        on_hand
        and all(c.is_list or c.has(Cue.HAVE) and c.foods for c in message.clauses)
        and not is_question
        and len(message.terms) <= 4 * len(on_hand)
    ):
        return True
    return any(
        clause.has(Cue.WANT, Cue.RECIPE)
        and (clause.foods or clause.has(Cue.DISH, *MEALS))
        and not any(t.is_plain for t in clause.terms)
        for clause in message.clauses
    )


def _food_check(message: Message) -> arguments.CheckFood | None:
    """ "Is pesto OK for Mia?", "does soy sauce have gluten in it?"."""
    if message.has(Cue.RECIPE, Cue.WANT, Cue.COOK):
        return None
    for at, clause in enumerate(message.clauses):
        if not clause.is_question or not clause.terms[0].has(Cue.AUXILIARY):
            continue
        asked = [c for c in message.clauses[at : at + 2] if c.sentence == clause.sentence]
        named = [t for c in asked for t in c.terms if t.food or t.has(Cue.DISH)]
        suits = any(
            c.has(Cue.SUITS, Cue.FREE, Cue.VEGAN, Cue.VEGETARIAN, Cue.PESCATARIAN) for c in asked
        )
        eats = clause.terms[0].text in {"can", "could"} and any(
            t.text in {"eat", "have"} for t in clause.terms
        )
        holds = (
            len(named) == 2
            and (any(c.has(Cue.HAVE) for c in asked))
            and clause.terms[0].text != "can"
        )
        if named and (suits or eats or holds):
            food = named[-1] if clause.has(Cue.HAVE) and "there" in message.plain_text else named[0]
            return arguments.CheckFood(food=food.text[:200])
    return None
