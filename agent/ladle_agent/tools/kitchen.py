"""The `ask_kitchen` tool, and the words in which a kitchen answer is given."""

import asyncio

from ladle.api.kitchen import KitchenAnswer, KitchenAnswers
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import People, unique
from ladle.kitchen.screen import judge_line
from ladle_agent.household.wording import listed, plain, whom
from ladle_agent.tools.arguments import AskKitchen
from ladle_agent.tools.context.tool_context import ToolContext
from ladle_agent.tools.tool import TOLD, Tool

CAUTIOUS_RULE = (
    "I don't know the answer to that, and on safety I won't guess. If in doubt, don't eat or "
    "serve it: throw it out, or ask a doctor, a pharmacist or your food safety authority. "
    "Heat or freezing cannot mend food that sat out for over 2 hours, is too old or smells wrong."
)
_NOT_KNOWN = (
    "I don't know the answer to that one. Try other words, and name the food. If it is a matter of "
    "safety and you are in doubt, don't risk it."
)
_NOT_SURE = "I'm not sure that I have the answer, so don't take this as a yes. My nearest advice:"
_MAY_NOT_COVER = (
    "If that does not cover your case, don't risk it. Heat cannot mend food that sat out for over "
    "2 hours, is too old, or smells or tastes wrong."
)
_NO_MORE = "Beyond that I don't know. If in doubt, don't eat or serve it."
_MAY_NOT_FIT = "That is the nearest answer I have."
_NONE_STORED = "Ladle has no answer to that. If it is not about safety, you may answer briefly."
_MAX_UNMET = 80


def worded(found: KitchenAnswers, table: People, foods: Foods, question: str) -> str:
    """The answers and what they leave unsaid for the table, or else that there are none. Blocks."""
    paragraphs = [_one(answer, table, foods) for answer in found.answers]
    if found.concerns_safety:
        paragraphs += _for_the_table(question, " ".join(paragraphs), table, foods)
    if not paragraphs:
        return CAUTIOUS_RULE if found.concerns_safety else _NOT_KNOWN
    if not found.answers:
        paragraphs.append(_NO_MORE)
    elif not any(answer.sure for answer in found.answers):
        unsure = [_NOT_SURE, *paragraphs, _MAY_NOT_COVER]
        paragraphs = unsure if found.concerns_safety else [*paragraphs, _MAY_NOT_FIT]
    return "\n\n".join(paragraphs)


def credited(answer: KitchenAnswer) -> str:
    if answer.kind == "technique":
        return answer.text
    credit = f"Source: {listed(answer.sources)}" if answer.sources else "General advice"
    return f"{answer.text} ({credit}.)"


def _one(answer: KitchenAnswer, table: People, foods: Foods) -> str:
    whole = answer.model_copy(update={"text": " ".join([answer.text, *answer.tips])})
    # A method for a food that is barred is still told, since it may be cooked for others.
    subjects = foods.find(answer.text) if answer.kind == "technique" else []
    barred = unique(
        (found.food.name, reason.person)
        for found in subjects
        for reason in judge_line(found.food.name, table, foods).reasons
        if reason.outcome == "excluded"
    )
    if not barred:
        return credited(whole)
    names, people = listed(food for food, _ in barred), listed(whom(who) for _, who in barred)
    return f"{credited(whole)} Ruled out for {people}: {names}."


def _for_the_table(question: str, said: str, table: People, foods: Foods) -> list[str]:
    """What the screen holds against the question's foods, where no answer speaks of them."""
    spoken_of = {found.food.name for found in foods.find(said)}
    sentences = []
    for name in unique(found.food.name for found in foods.find(question, typos=True)):
        for reason in judge_line(name, table, foods).reasons if name not in spoken_of else ():
            if reason.kind == "hazard":
                sentences.append(reason.ground or "")
            elif reason.outcome == "excluded" and not said:
                need = plain(reason.restriction or "")
                sentences.append(f"No: {name} is ruled out for {whom(reason.person)} ({need}).")
                break
    return [" ".join(unique(sentences))] if sentences else []


def tell_answers(context: ToolContext, question: str, found: KitchenAnswers, words: str) -> None:
    """After safety advice, no language model's words are passed on in the turn."""
    reply = context.reply
    if reply.advice and words in {CAUTIOUS_RULE, _NOT_KNOWN}:
        # "I don't know the answer to that" would seem to take back the advice.
        reply.say(_NO_MORE)
    elif any(answer.text not in reply.text for answer in found.answers) or (
        not found.answers and CAUTIOUS_RULE not in reply.text
    ):
        reply.say(words)
    reply.advice += [answer.id for answer in found.answers if answer.kind == "safety"]
    reply.has_safety_advice |= bool(reply.advice or (found.concerns_safety and not found.answers))
    if not found.answers:
        reply.unmet.append(
            question[:_MAX_UNMET] if context.dialogue.cook_said(question) else "that"
        )
    context.dialogue.question = found.read_as


async def ask_kitchen(context: ToolContext, asked: AskKitchen) -> str:
    table, today = context.diners.table, context.diners.household.today()
    earlier, told = context.dialogue.last_question, context.dialogue.state.last_advice
    found = await context.kitchen.ask(asked.question, table, today, earlier=earlier, told=told)
    if not (found.answers or found.concerns_safety or asked.admit):
        return _NONE_STORED
    tell_answers(
        context,
        asked.question,
        found,
        await asyncio.to_thread(worded, found, table, context.foods, asked.question),
    )
    return TOLD


ASK_KITCHEN = Tool("ask_kitchen", AskKitchen, ask_kitchen, "Looking that up", needs="ask_kitchen")
