"""What one turn leaves for the reading of the next, and that reading."""

import asyncio

import sqlalchemy as sa
from opentelemetry import trace

from ladle.kitchen.household import unique
from ladle.kitchen.labels.pasted import find_label
from ladle_agent.household.households import Household
from ladle_agent.reading.labels import ABOUT_CARDS, Act, Topic
from ladle_agent.reading.reading import Context, Reading
from ladle_agent.storage import threads
from ladle_agent.tools.check_food import CHECK_FOOD
from ladle_agent.turn.services import Services
from ladle_agent.turn.turn import Turn

_tracer = trace.get_tracer(__name__)

_TOPICS = {"plan_meals": Topic.PLAN, "shopping_list": Topic.LIST, "pantry": Topic.PANTRY}
_AFTER_ACTS = {
    Act.TELL: Topic.NEEDS,
    Act.LIFT: Topic.NEEDS,
    Act.CHECK_FOOD: Topic.CHECK,
    Act.SAFETY: Topic.ADVICE,
    Act.TECHNIQUE: Topic.ADVICE,
}


async def read_message(
    services: Services,
    text: str,
    household: Household,
    user_id: str,
    thread_id: str | None,
    *,
    is_urgent: bool | None = None,
) -> Reading:
    """The text as the next message of a thread, or with none as a first. Changes nothing."""

    def context_of(connection: sa.Connection) -> Context:
        state = threads.read_state(connection, user_id, thread_id or "")
        last = threads.read_turns(connection, user_id, thread_id or "", 1)
        earlier = last[0].message if last else ""
        pasted = find_label(earlier, services.foods)
        return Context(
            today=household.today(),
            people=household.people,
            guests=(*household.guests, *(doubt.as_needs_of() for doubt in household.doubts)),
            cook=household.cook,
            cards=tuple(card.title for card in state.latest_cards),
            topic=Topic(state.topic),
            earlier=pasted.talk if pasted else earlier,
            last_people=tuple(state.last_people),
            last_needs=tuple(state.last_needs),
        )

    if not text:
        return Reading()
    context = await services.database.read(context_of)
    with _tracer.start_as_current_span("read"):
        return await asyncio.to_thread(services.reader.read, text, context, is_urgent=is_urgent)


def remember_subject(turn: Turn) -> None:
    """Keep what "it", "she" and "and eggs" would lean on in the next message."""
    state, reading = turn.dialogue.state, turn.dialogue.reading
    needs = reading.needs
    spoken_of = [*(name for part in reading.parts for name in part.people), *reading.names]
    spoken_of += [person.name for person in reading.people if person.allergens or person.avoid]
    # The latest mention counts.
    others = [name for name in unique(spoken_of[::-1])[::-1] if name != turn.diners.household.cook]
    state.last_people = others or ([] if needs else state.last_people)
    state.last_needs = unique(needs) or state.last_needs
    state.last_question = turn.dialogue.question or " ".join(
        part.text for part in reading.of(Act.CHECK_FOOD)
    )
    checks = [use for use in turn.tool_uses if use.name == CHECK_FOOD.name and not use.failed]
    state.last_checked = [str(use.arguments["food"]) for use in checks]
    swaps = (use for use in turn.tool_uses if use.name == "find_substitutes" and not use.failed)
    state.last_replaced = [str(use.arguments["food"]) for use in swaps]
    state.was_about_safety = turn.reply.has_safety_advice
    state.last_advice = turn.reply.advice
    week = [_TOPICS[use.name] for use in turn.tool_uses if use.name in _TOPICS]
    last = next((part.act for part in reading.parts[::-1] if part.act is not Act.CHATTER), None)
    if last in _AFTER_ACTS:
        state.topic = _AFTER_ACTS[last]
    elif week and not reading.of(Act.FIND, Act.USED_UP):
        state.topic = week[-1]
    elif turn.reply.cards or last in ABOUT_CARDS:
        state.topic = Topic.CARDS
    elif week:
        state.topic = week[-1]
