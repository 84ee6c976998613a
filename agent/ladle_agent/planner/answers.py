"""How to answer a message. The grammar decides where it can, and the examples where it cannot."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from ladle_agent.planner.cards import read_opening
from ladle_agent.planner.intents import Intent, Intents
from ladle_agent.planner.limits import read_minutes
from ladle_agent.planner.message import Message
from ladle_agent.planner.questions import asks_what_is_kept, read_food_check
from ladle_agent.planner.roles import Role, Roles
from ladle_agent.planner.search import read_search
from ladle_agent.situation import Situation
from ladle_agent.tools.arguments import (
    AskToLiftAllergy,
    Decline,
    RecallMemory,
    SearchRecipes,
    SearchTroubleshooting,
)
from ladle_agent.understanding.cues import DIETS, MEALS, REQUESTS, Cue

# How well an intent must fit to be acted on, and to overrule what the grammar found.
_LIKELY = 0.3
_SURE = 0.55
_CULINARY = (Cue.DISH, Cue.KITCHEN, Cue.ALLERGY, Cue.FREE, Cue.EATS, *MEALS, *DIETS)
_SMALL_TALK = {Intent.GREETING, Intent.THANKS, Intent.HELP, Intent.CHATTER}


@dataclass(frozen=True)
class Answer:
    request: BaseModel | None = None
    # A key of data/replies.yaml.
    reply: str | None = None


def choose_answer(
    message: Message,
    roles: Roles,
    needs: Sequence[BaseModel],
    situation: Situation,
    intents: Intents,
) -> Answer:
    search = read_search(message, roles, situation)
    if situation.brought_foods or situation.photos:
        return Answer(search)
    if not message.clauses:
        return Answer(reply="unclear")
    if request := read_opening(message, situation) or read_food_check(message):
        return Answer(request)
    if _is_plain_request(message, roles) and not message.has(Cue.CHORE):
        return Answer(search)
    if asks_what_is_kept(message) and not needs:
        return Answer(RecallMemory())
    intent, fit = intents.best(message.plain_text)
    # Nothing changes until the cook presses the button.
    if any(isinstance(need, AskToLiftAllergy) for need in needs) and not _adds_anything(search):
        return Answer()
    if needs or situation.noted:
        return _after_needs(message, search, situation, intent)
    return _aside(message, roles, situation, intent, fit) or _search_or_talk(
        message, search, situation, intent, fit
    )


def _is_plain_request(message: Message, roles: Roles) -> bool:
    """Whether every word that matters is about finding food."""
    on_hand = roles.terms(Role.ON_HAND)
    if len(on_hand) >= 3:
        return True
    for clause in message.clauses:
        is_understood = not any(term.is_plain for term in clause.terms)
        names_food = clause.foods or clause.has(Cue.DISH, Cue.CUISINE, *MEALS)
        asks = clause.has(Cue.WANT, Cue.RECIPE) or (clause.has(Cue.COOK) and clause.is_question)
        offers = any(term in on_hand for term in clause.terms) and not message.is_question
        if is_understood and names_food and (asks or offers):
            return True
    return False


def _after_needs(
    message: Message, search: SearchRecipes, situation: Situation, intent: Intent
) -> Answer:
    """An allergy, diet or taste was told. Cards already shown may no longer suit."""
    if intent is Intent.RECALL and message.is_question:
        return Answer(RecallMemory())
    asks = message.has(*REQUESTS) or (message.is_question and intent is Intent.RECIPES)
    if _adds_anything(search) or asks or situation.cards:
        return Answer(search)
    return Answer(reply="noted")


def _is_off_topic(message: Message, situation: Situation, intent: Intent, fit: float) -> bool:
    if message.has(Cue.CHORE):
        return not message.has(*MEALS, Cue.STOCKED) and not (
            intent is Intent.RECIPES and fit >= _SURE
        )
    is_culinary = (
        message.has(*_CULINARY)
        or any(clause.foods for clause in message.clauses)
        or read_minutes(message, situation.max_minutes)
    )
    # With little said that the grammar does not know, a message is far more often a follow-up.
    is_thin = sum(term.is_plain for term in message.terms) < (3 if situation.cards else 1)
    if is_culinary or is_thin:
        return intent is Intent.OFF_TOPIC and fit >= _SURE
    # A how-to with no word of the kitchen in it only looks like a cooking question.
    is_lookalike = intent is Intent.QUESTION and fit < _SURE and not situation.cards
    return is_lookalike or (intent is Intent.OFF_TOPIC and fit >= _LIKELY)


def _aside(
    message: Message, roles: Roles, situation: Situation, intent: Intent, fit: float
) -> Answer | None:
    """The answer to a message that is not after recipes, whatever foods it names."""
    if _is_off_topic(message, situation, intent, fit):
        return Answer(Decline())
    if intent is Intent.RECALL and fit >= _LIKELY and not roles.terms(Role.ON_HAND):
        return Answer(RecallMemory())
    if intent is Intent.TROUBLE and fit >= _SURE:
        return Answer(SearchTroubleshooting(query=message.text[:500]))
    is_follow_up = roles.terms(Role.LACKING, Role.UNWANTED) or (
        situation.cards and message.has(Cue.TWEAK, Cue.MORE, Cue.QUICKER, *DIETS)
    )
    if intent is Intent.QUESTION and (fit >= _SURE or message.is_question) and not is_follow_up:
        topic = " ".join(roles.names(Role.WANTED, Role.MENTIONED, Role.ON_HAND)[:4])
        # A recipe's steps often hold the answer, but must not push aside the cards on show.
        helps = topic and not situation.cards and not message.claims
        if helps or not topic or fit >= _SURE:
            return Answer(SearchRecipes(query=topic) if helps else None, "question")
    return None


def _search_or_talk(
    message: Message, search: SearchRecipes, situation: Situation, intent: Intent, fit: float
) -> Answer:
    if intent is Intent.MORE and fit >= _LIKELY and situation.cards:
        return Answer(search.model_copy(update={"more": True}))
    is_only_a_guess = not _adds_anything(search.model_copy(update={"query": ""})) and not any(
        term.food or term.has(Cue.DISH) for term in message.terms
    )
    if intent in _SMALL_TALK and fit >= _SURE and is_only_a_guess:
        return Answer(reply=intent)
    if _adds_anything(search):
        return Answer(search)
    if intent in {Intent.RECIPES, Intent.MORE} and (fit >= _SURE or message.has(*REQUESTS)):
        is_open = not (situation.have or situation.last_query or situation.cards)
        return Answer(SearchRecipes(use_pantry=is_open))
    has_a_reply = intent in {*_SMALL_TALK, Intent.QUESTION} and fit >= _LIKELY
    return Answer(reply=intent if has_a_reply else "unclear")


def _adds_anything(search: SearchRecipes) -> bool:
    return search != SearchRecipes()
