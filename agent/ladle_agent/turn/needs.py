"""What code does about the table before any model runs."""

from collections.abc import Sequence

from ladle.api.chat import ChatRequest
from ladle.kitchen.household import named
from ladle.kitchen.people import COOK, Diner
from ladle_agent.household import seating, wording
from ladle_agent.household.doubts import OpenDoubt
from ladle_agent.household.questions import ButtonChoice
from ladle_agent.household.settling import raise_doubt
from ladle_agent.reading.reading import Doubt, Reading
from ladle_agent.tools.allergies import needs_from
from ladle_agent.tools.context.plain_text import as_plain_text
from ladle_agent.turn.in_passing import look_for_hazards
from ladle_agent.turn.labels import part_from_label
from ladle_agent.turn.thread_reading import read_message
from ladle_agent.turn.turn import Turn

_MAX_UNREAD = 5


async def note_allergies(turn: Turn, request: ChatRequest, *, is_urgent: bool = False) -> str:
    """Seat the table, read the message and commit its allergies. Returns what to tell the cook."""
    await turn.diners.reload_household()
    # First, because an allergy told of someone puts them back at the table.
    if request.eating and turn.diners.household.knows(request.eating):
        await turn.diners.seat(
            await turn.diners.write(seating.seat_only, turn.dialogue.thread_id, request.eating)
        )
    dialogue, diners = turn.dialogue, turn.diners
    dialogue.pasted = await part_from_label(turn.services, request.message or "", diners.household)
    if dialogue.pasted:
        dialogue.message = dialogue.pasted.talk
    if not is_urgent:
        look_for_hazards(turn)
    dialogue.reading = await read_message(
        turn.services,
        dialogue.message,
        diners.household,
        diners.user_id,
        dialogue.thread_id,
        is_urgent=is_urgent,
    )
    noted = await keep_harms(turn, dialogue.reading)
    needs = needs_from(COOK, request.intolerances or [], turn.services.foods)
    if needs.restricted:
        noted += f" {await turn.diners.add_needs(needs, guest=True)}"
    return noted.strip()


async def keep_harms(turn: Turn, reading: Reading) -> str:
    """Commit what people cannot eat, and what is in doubt. Returns what to tell the cook.

    The household must have been loaded. A question is left to the end of the reply.
    """
    diners, before = turn.diners, turn.diners.household
    sentences, newcomers = [], []
    for someone in reading.people:
        if not (someone.allergens or someone.avoid or someone.rules):
            continue
        fields = {"name", "other_names", "born", "allergens", "avoid", "rules"}
        needs = Diner.model_validate(someone.model_dump(include=fields))
        is_new = not named((*before.people, *before.guests), someone.name)
        may_visit = someone.may_be_guest and not someone.is_guest and is_new
        may_visit = may_visit and bool(before.residents)
        sentences.append(await diners.add_needs(needs, guest=someone.is_guest, may_visit=may_visit))
        if may_visit and (person := named(diners.household.people, someone.name)):
            newcomers.append(person)
    if newcomers:
        await _ask_who_lives_here(turn, newcomers)
    for doubt in reading.doubts:
        await _keep_doubt(turn, doubt)
    for words in filter(None, map(as_plain_text, reading.unread_needs[:_MAX_UNREAD])):
        turn.reply.unmet.append(words)
        sentences.append(f"I don't know which food “{words}” is, so I have not kept it. Name it.")
    if reading.has_unnamed_allergy and not reading.is_emergency:
        turn.asked_which_food = True
        sentences.append(wording.WHICH_FOOD)
    return " ".join(sentences)


async def _keep_doubt(turn: Turn, doubt: Doubt) -> None:
    diners = turn.diners
    new = OpenDoubt(thread_id=turn.dialogue.thread_id, **doubt.model_dump())
    if not new.as_needs_of().restricted:
        return
    await diners.write(raise_doubt, new)
    await diners.reload_household()
    diners.suspected += [*doubt.allergens, *doubt.avoid]
    for open_doubt in diners.household.doubts:
        if open_doubt.needs & new.needs:
            turn.questions.ask_about(open_doubt)


async def _ask_who_lives_here(turn: Turn, people: Sequence[Diner]) -> None:
    names, ids = wording.listed(one.name for one in people), [one.id for one in people]
    if len(people) == 1:
        text = f"Does {names} live with you?"
        choices = [ButtonChoice("Lives here"), ButtonChoice("Just visiting", visiting=ids)]
    else:
        text = f"Do {names} live with you?"
        singly = (ButtonChoice(f"Only {one.name} is visiting", visiting=[one.id]) for one in people)
        choices = [
            ButtonChoice("They live here"),
            ButtonChoice("Just visiting", visiting=ids),
            *singly,
        ]
    await turn.questions.ask(text, choices)


async def seat_named_guests(turn: Turn) -> None:
    """A regular guest with needs who is spoken of may be coming, so they count until tapped off."""
    for person in turn.diners.household.people:
        if person.guest and person.restricted and person.name in turn.dialogue.reading.names:
            await turn.diners.bring_to_table(person.name)
