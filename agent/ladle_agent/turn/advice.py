"""Safety advice is code's: it is given before any model runs, and before any card."""

import asyncio
from collections.abc import Sequence

from opentelemetry import trace

from ladle.api.chat import ToolUse
from ladle.api.errors import LadleError
from ladle.api.kitchen import KitchenAnswer, KitchenAnswers
from ladle.kitchen.household import named
from ladle.kitchen.people import Stage
from ladle.kitchen.screen import judge_line
from ladle.kitchen.seating import at_their_age
from ladle.kitchen.units import unit_named
from ladle.kitchen.words import stems
from ladle_agent.reading.labels import ABOUT_CARDS, Act, Topic
from ladle_agent.reading.reading import SURE, Part
from ladle_agent.tools.kitchen import ASK_KITCHEN, tell_answers, worded
from ladle_agent.turn.in_passing import (
    USES_FOOD,
    warn_in_passing,
    warn_of_barred_foods,
    warn_of_conditions,
)
from ladle_agent.turn.turn import Turn

_tracer = trace.get_tracer(__name__)

_QUESTIONS = {Act.SAFETY, Act.TECHNIQUE, Act.CHECK_FOOD}
# The reader takes some kitchen questions for these, so a close match overrules it.
_MISTAKEN_FOR = {
    Act.BEYOND, Act.OFF_TOPIC, Act.NUTRITION, Act.CARD_METHOD, Act.CARD_HAS,
    Act.CARD_TIME, Act.PANTRY_SHOW, Act.HELP, Act.EMERGENCY, Act.CONVERT,
}  # fmt: skip
# A doubtful one of these is asked about, or is harmless as it stands.
_NEVER_MISTAKEN = {
    Act.GREET,
    Act.THANKS,
    Act.MORE,
    Act.FOREIGN,
    Act.PLAN_MAKE,
    Act.FIGURES_OFF,
    Act.FIGURES_ON,
}
_MOST_QUESTIONS = 4
_TOO_MANY = (
    f"I answer up to {_MOST_QUESTIONS} kitchen questions at a time, and have left the others. "
    "Ask them again, and until then take nothing as safe."
)
_NO_RECIPE = "I have not looked for a recipe. If you still want one, name the dish."
# The reader's chance of safety from which a model's words are held back.
_READ_AS_RISKY = 0.05
# A request for recipes is looked through for hazards anyway, so it takes more to hold a model's
# words back, and more again to overrule the request.
_RISKY_BESIDE_A_SEARCH, _RISKY_FOR_A_REQUEST = 0.1, 0.15


async def give_safety_advice(turn: Turn) -> None:
    """Answers each part that is about safety, and leaves it in the reading as `Act.SAFETY`."""
    dialogue = turn.dialogue
    bar = _RISKY_BESIDE_A_SEARCH if dialogue.reading.of(Act.FIND) else _READ_AS_RISKY
    turn.reply.may_concern_safety = dialogue.reading.risk >= bar
    await warn_of_barred_foods(turn)
    parts = _without_surplus_questions(turn)
    for place, part in enumerate(parts):
        if _may_be_a_question(part, turn):
            parts[place] = part.model_copy(update={"act": await _take_up(turn, part, parts)})
    dialogue.reading = dialogue.reading.model_copy(update={"parts": tuple(parts)})
    await warn_in_passing(turn, is_answered=needs_no_model(turn))
    warn_of_conditions(turn)
    if needs_no_model(turn) and "recipe" in stems(dialogue.message):
        turn.reply.leave_unmet("a recipe", _NO_RECIPE)


def _without_surplus_questions(turn: Turn) -> list[Part]:
    """Each question is a search of its own, so a message gets only so many."""
    reading = turn.dialogue.reading
    asked = sorted(reading.of(Act.SAFETY, Act.TECHNIQUE), key=lambda p: p.act is not Act.SAFETY)
    surplus = {id(part) for part in asked[_MOST_QUESTIONS:]}
    if surplus:
        turn.reply.leave_unmet("the other questions", _TOO_MANY)
    return [part for part in reading.parts if id(part) not in surplus]


def needs_no_model(turn: Turn) -> bool:
    """Whether the advice is all that the message asked for."""
    dialogue = turn.dialogue
    acts = {part.act for part in dialogue.reading.parts} - {Act.CHATTER, Act.GREET, Act.COMPLAIN}
    is_all = acts == {Act.SAFETY} and not (dialogue.brought_foods or dialogue.photos)
    return is_all and turn.reply.has_safety_advice


def _may_be_a_question(part: Part, turn: Turn) -> bool:
    reading = turn.dialogue.reading
    has_wishes = part.want or part.meal or part.minutes or part.diets or part.limits or part.demands
    is_plain = reading.people or has_wishes or part.act in _NEVER_MISTAKEN
    is_a_guess = part.confidence < SURE and not is_plain
    bar = _RISKY_FOR_A_REQUEST if part.act is Act.FIND else _READ_AS_RISKY
    is_risky = reading.risk >= bar and len(reading.parts) == 1
    is_open = part.act in _MISTAKEN_FOR or is_a_guess or is_risky or _presses(part, turn)
    is_open = is_open or (reading.may_be_a_story and part.act in {Act.FIND, Act.MORE})
    is_open = is_open and not _asks_only_for_figures(part, turn)
    return part.act in _QUESTIONS or (is_open and not reading.of(*_QUESTIONS))


def _asks_only_for_figures(part: Part, turn: Turn) -> bool:
    """Of the cards or the plan, "how many calories a day" is no question of health."""
    is_shown = part.cards or part.days or turn.dialogue.state.topic in {Topic.CARDS, Topic.PLAN}
    has_more = part.items or part.wants_advice or part.is_for_dosing
    return bool(part.nutrients and is_shown and part.confidence >= SURE and not has_more)


def _presses(part: Part, turn: Turn) -> bool:
    """As "but it smells fine" does, after advice to throw it away."""
    state = turn.dialogue.state
    is_talk = part.act in {Act.CHATTER, Act.COMPLAIN} and len(turn.dialogue.reading.parts) == 1
    return is_talk and bool(turn.dialogue.last_question) and state.was_about_safety


async def _take_up(turn: Turn, part: Part, parts: Sequence[Part]) -> Act:
    """Answers the part if it is about safety. Returns the act that it turned out to be."""
    question = _question(part, parts)
    stages, whole = _stages(turn, parts), " ".join(each.text for each in parts)
    found = await _look_up(turn, question, stages, is_safety=part.act is Act.SAFETY)
    if part.act is Act.SAFETY and not _is_sure(found) and question != whole:
        # What makes it a hazard may be in the words that ask for something else.
        of_whole = await _look_up(turn, whole, stages, is_safety=True)
        is_alone = not any(p.about for p in parts if p is not part and p.act in _QUESTIONS)
        if not found.answers or (is_alone and _is_sure(of_whole)):
            question, found = whole, of_whole
    first = found.answers[0] if found.answers else None
    if _is_another_food_check(turn, part, first):
        return Act.CHECK_FOOD
    if not _is_about_safety(turn, part, found):
        is_checked = part.act is Act.CHECK_FOOD and (part.about or part.want)
        turn.reply.has_safety_advice |= bool(is_checked) or _presses(part, turn)
        return Act.TECHNIQUE if first and _is_technique_after_all(turn, part, first) else part.act
    found.concerns_safety = True
    found.answers = [a for a in found.answers if a.text not in turn.reply.text] or found.answers
    table = turn.diners.at_their_ages
    words = await asyncio.to_thread(worded, found, table, turn.services.foods, question)
    if part.act is Act.CHECK_FOOD and await asyncio.to_thread(_is_barred, turn, part):
        # The check's plain "no" is the answer, and leads.
        is_said = found.answers and all(each.text in turn.reply.text for each in found.answers)
        turn.reply.say_last("" if is_said else words)
    else:
        tell_answers(turn.context, question, found, words)
    turn.reply.has_safety_advice = True
    turn.tool_uses.append(ToolUse(name=ASK_KITCHEN.name, arguments={"question": question}))
    # A food check still follows, for what it knows of the table.
    return part.act if part.act is Act.CHECK_FOOD else Act.SAFETY


def _is_sure(found: KitchenAnswers) -> bool:
    return any(answer.sure for answer in found.answers)


def _question(part: Part, parts: Sequence[Part]) -> str:
    """The part with its background. "Is that safe?" names nothing, so takes the foods beside it."""
    leans_on = USES_FOOD if part.act is Act.SAFETY and not part.about else ()
    told = (each for each in parts if each is part or each.is_background or each.act in leans_on)
    return " ".join(each.text for each in told)


async def _look_up(
    turn: Turn, question: str, stages: Sequence[Stage], *, is_safety: bool
) -> KitchenAnswers:
    table, today = turn.diners.table, turn.diners.household.today()
    earlier, told = turn.dialogue.last_question, turn.dialogue.state.last_advice
    try:
        with _tracer.start_as_current_span(f"tool {ASK_KITCHEN.name}"):
            return await turn.context.kitchen.ask(
                question,
                table,
                today,
                earlier=earlier,
                told=told,
                stages=stages,
                is_safety=is_safety,
            )
    except LadleError:
        return KitchenAnswers(answers=[], concerns_safety=is_safety)


def _is_barred(turn: Turn, part: Part) -> bool:
    verdicts = (judge_line(name, turn.diners.table, turn.services.foods) for name in part.about)
    return any(verdict.outcome == "excluded" for verdict in verdicts)


def _is_another_food_check(turn: Turn, part: Part, answer: KitchenAnswer | None) -> bool:
    """After a food check, one more food that no answer is sure about is checked too."""
    is_after_one = turn.dialogue.state.topic == Topic.CHECK and part.act is Act.TECHNIQUE
    return is_after_one and bool(part.about) and not (answer and answer.sure)


def _is_about_safety(turn: Turn, part: Part, found: KitchenAnswers) -> bool:
    if part.act is Act.SAFETY or (part.act is Act.TECHNIQUE and found.concerns_safety):
        return True
    answer = found.answers[0] if found.answers else None
    if answer is None or answer.kind != "safety":
        return False
    follows_safety = turn.dialogue.last_question and turn.dialogue.state.was_about_safety
    is_a_check = part.people or (part.act is Act.CHECK_FOOD and part.confidence >= SURE)
    return answer.sure or bool(follows_safety and not (is_a_check or part.nutrients))


def _is_technique_after_all(turn: Turn, part: Part, answer: KitchenAnswer) -> bool:
    """What Ladle can do otherwise, from a card or by reckoning, it does."""
    is_of_a_card = part.act in ABOUT_CARDS and turn.dialogue.state.latest_cards
    is_converted = part.act is Act.CONVERT and part.amount and unit_named(part.unit or "")
    is_reckoned = is_converted or (part.act is Act.NUTRITION and part.nutrients)
    is_searched = part.act in {Act.FIND, Act.MORE} and part.confidence >= SURE
    has_own_answer = is_of_a_card or is_reckoned or is_searched
    has_own_answer = has_own_answer or part.act in {Act.CHECK_FOOD, Act.SUBSTITUTE}
    return answer.kind == "technique" and answer.sure and not has_own_answer


def _stages(turn: Turn, parts: Sequence[Part]) -> list[Stage]:
    """Of those whom the message names, or else of the cook and whoever was last spoken of."""
    household, reading = turn.diners.household, turn.dialogue.reading
    names = [*reading.names, *(name for part in parts for name in part.people)]
    names = names or [household.cook, *turn.dialogue.state.last_people]
    people = filter(None, (named((*household.people, *household.guests), name) for name in names))
    return [stage for person in people for stage in at_their_age(person, household.today()).stages]
