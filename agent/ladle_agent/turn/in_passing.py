"""Warnings of hazards that a message mentions and does not ask about. They come before any card."""

import asyncio

from opentelemetry import trace

from ladle.api.errors import LadleError
from ladle.api.kitchen import KitchenAnswers
from ladle.kitchen.hazards import STAND_INS
from ladle.kitchen.household import unique
from ladle.kitchen.screen import judge_line
from ladle_agent.household.wording import listed, whom
from ladle_agent.reading.conditions import conditions_in
from ladle_agent.reading.floor.plain import is_plain
from ladle_agent.reading.labels import Act
from ladle_agent.tools.kitchen import credited
from ladle_agent.turn.turn import Turn

_tracer = trace.get_tracer(__name__)

# What may mention a food on the way to eating it.
USES_FOOD = (Act.FIND, Act.PANTRY_ADD, Act.CHATTER, Act.TELL, Act.BATCH_STORE, Act.PLAN_LEFTOVERS)
_MOST_CONDITIONS = 3
_FEWEST_WORDS, _A_STORY = 3, 12
# A longer message is not tried for plainness, which would hold up the event loop.
_LONGEST_PLAIN = 300
# The reader's chance of safety from which less is needed for a warning, and from which Ladle says
# that it has none to give.
_SUSPECTED, _LIKELY = 0.1, 0.5
# How like a known hazard the words are when a model's are held back, and when Ladle says so.
_LIKE_A_HAZARD, _VERY_LIKE = 0.25, 0.7
_NO_ADVICE = (
    "Something in that may be a matter of food safety, on which I have no advice. If in doubt, "
    "don't eat or serve it, and if anyone is unwell, call a doctor."
)
_BLIND_TO_THE_TABLE = (Act.SAFETY, Act.TECHNIQUE, Act.NUTRITION, Act.CONVERT)
_SPEAK_OF_THE_TABLE = (Act.SUBSTITUTE, Act.ADAPT, Act.LIFT)
_NOTHING = KitchenAnswers(answers=[], concerns_safety=False)


def look_for_hazards(turn: Turn) -> None:
    """Begin while the message is being read. A plain request for a meal is spared the wait."""
    text = turn.dialogue.message
    if len(text) > _LONGEST_PLAIN or not is_plain(text, turn.services.foods):
        turn.hazards = asyncio.create_task(_hazards_in(turn))


async def warn_in_passing(turn: Turn, *, is_answered: bool) -> None:
    """`is_answered` if all of the message was a question of safety, whose answer has looked."""
    reading, reply, state = turn.dialogue.reading, turn.reply, turn.dialogue.state
    # The turn after advice may be pleading against it, in words that are harmless alone.
    reply.may_concern_safety |= state.was_about_safety and bool(turn.dialogue.last_question)
    is_suspected = reading.risk >= _SUSPECTED and not reply.has_safety_advice
    # A short question is all about what it asks, and a food check knows the table's hazards.
    is_a_story = len(turn.dialogue.message.split()) >= _A_STORY and not reading.of(Act.CHECK_FOOD)
    may_hold_one = is_suspected or is_a_story or reading.of(*USES_FOOD)
    found = await turn.hazards if turn.hazards and may_hold_one else _NOTHING
    if is_suspected and not found.answers:
        found = await _hazards_in(turn, is_suspected=True)
    if reading.of(Act.FIND):
        seated = {stage for person in turn.diners.at_their_ages for stage in person.stages}
        turn.diners.stand_ins = tuple(STAND_INS[s] for s in found.stages if s not in seated)
    reply.may_concern_safety |= found.risk >= _LIKE_A_HAZARD
    unsaid = [] if is_answered else [each for each in found.answers if each.text not in reply.text]
    warnings = [*map(credited, unsaid)]
    if is_suspected and reading.risk >= _LIKELY and found.risk >= _VERY_LIKE:
        warnings = warnings or [_NO_ADVICE]
    for warning in warnings:
        reply.say(warning)
        turn.dialogue.question = turn.dialogue.question or turn.dialogue.message
        reply.has_safety_advice = True
    reply.advice += [each.id for each in unsaid]


async def warn_of_barred_foods(turn: Turn) -> None:
    """For a question that puts a food beside the name of someone who is allergic to it.

    Its answer may be about something else, such as how much to use, and so seem to allow it.
    """
    reading, foods = turn.dialogue.reading, turn.services.foods
    names = {*reading.names, *(person.name for person in reading.people)}
    named = tuple(person for person in turn.diners.table if person.name in names)
    if not named or not reading.of(*_BLIND_TO_THE_TABLE) or reading.of(*_SPEAK_OF_THE_TABLE):
        return
    text = " ".join(p.text for p in reading.parts if p.act not in {Act.TELL, Act.CHECK_FOOD})
    verdict = await asyncio.to_thread(judge_line, text, named, foods)
    barred = unique(
        f"{reason.food} for {whom(reason.person)}"
        for reason in verdict.reasons
        if reason.outcome == "excluded" and reason.kind == "allergen" and reason.food
    )
    if barred:
        turn.reply.say(
            f"Ruled out by an allergy, in any amount and however cooked: {listed(barred)}."
        )
        turn.reply.has_safety_advice = True


def warn_of_conditions(turn: Turn) -> None:
    """The screen knows no illness or medicine, so its silence must not pass for a yes."""
    reply = turn.reply
    for condition in turn.dialogue.reading.conditions[:_MOST_CONDITIONS]:
        unchecked = f"I don't screen food for {condition.name}: ask {condition.ask} what to avoid."
        if not condition.says:
            reply.say_last(unchecked)
        elif condition not in conditions_in(reply.text):
            reply.say(f"{unchecked} {condition.says}")
            reply.has_safety_advice = True


async def _hazards_in(turn: Turn, *, is_suspected: bool = False) -> KitchenAnswers:
    text = turn.dialogue.message
    if len(text.split()) < _FEWEST_WORDS:
        return _NOTHING
    try:
        with _tracer.start_as_current_span("tool spot_hazards"):
            today = turn.diners.household.today()
            return await turn.context.kitchen.hazards_in(text, today, is_suspected=is_suspected)
    except LadleError:
        # With the server down there are no cards either, and the loop says so.
        return _NOTHING
