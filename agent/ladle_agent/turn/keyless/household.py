"""What to do about news and questions of the household. Its allergies are already kept."""

from collections.abc import Iterator

from pydantic import BaseModel

from ladle.kitchen.equipment import equipment_named
from ladle.kitchen.foods import Foods
from ladle.kitchen.household import kept_from, named
from ladle.kitchen.nutrition.asking import read_limits
from ladle.kitchen.nutrition.limits import NutritionLimits
from ladle.kitchen.people import DIETS, RULES, Diner
from ladle.kitchen.restrictions import resolve_all
from ladle_agent.reading.labels import Act, Topic
from ladle_agent.reading.reading import Part, Reading, Someone
from ladle_agent.tools.absences import EVERYONE_ELSE
from ladle_agent.tools.arguments import (
    AskNutrition,
    AskToLiftAllergy,
    ForgetMemory,
    NotePerson,
    RecallMemory,
    SaveMemory,
    SearchRecipes,
    SearchTroubleshooting,
)
from ladle_agent.tools.week.arguments import PlanMeals, UsePantry
from ladle_agent.turn.keyless.agenda import Agenda, Step, doing
from ladle_agent.turn.keyless.food_check import check_food
from ladle_agent.turn.keyless.plan import seat_changes
from ladle_agent.turn.keyless.replies import admitting, saying
from ladle_agent.turn.situation import Situation

_MAX_FACT = 500


def plan_news(reading: Reading, situation: Situation, foods: Foods) -> Agenda:
    agenda = Agenda()
    for person in reading.people:
        agenda.requests += _notes(person, situation)
        agenda.requests += _comings(person, situation)
        agenda.requests += _lifts(person, situation, foods, is_asked=bool(reading.of(Act.LIFT)))
    if reading.of(Act.LIFT) and not any(p.cleared or p.diet for p in reading.people):
        agenda.add(admitting("lift_what", reading.of(Act.LIFT)[0].text))
    for part in reading.of(Act.TELL):
        held, others = read_limits(part.limits, NutritionLimits(), foods)
        if held and not reading.of(Act.FIND, Act.PLAN_MAKE):
            agenda.requests.append(AskNutrition(limits=[*part.limits]))
        for demand in (*part.diets, *others):
            if demand not in {*DIETS, *RULES, "none"}:
                agenda.add(admitting("unchecked_diet", demand))
        is_asked_about = reading.doubts or reading.has_unnamed_allergy or reading.unread_needs
        if not (reading.people or is_asked_about or agenda.unmet or held):
            agenda.add(Agenda() if part.servings else admitting("nothing_kept", part.text))
        has_company = any(person.is_guest for person in reading.people)
        if part.servings and not (has_company or reading.of(Act.FIND, Act.PLAN_MAKE)):
            agenda.add(_offer_size(part.servings, reading))
    return agenda


def _offer_size(size: int, reading: Reading) -> Agenda:
    """It may be only tonight's, so it is asked about, unless the turn may have another question."""
    if any(part.act not in {Act.TELL, Act.GREET, Act.CHATTER} for part in reading.parts):
        return saying("size_not_kept")
    answers: dict[str, list[BaseModel]] = {"Yes": [PlanMeals(cooking_for=size)], "No": []}
    return Agenda(question=(f"Shall I size the plan and the list for {size} from now on?", answers))


def _notes(person: Someone, situation: Situation) -> Iterator[BaseModel]:
    facts = person.model_dump(include={"diet", "likes", "dislikes", "born", "other_names"})
    known = named(situation.household, person.name)
    has_needs = person.allergens or person.avoid or person.rules
    if has_needs:
        facts |= {"born": None, "other_names": ()}
    is_coming = (known.guest if known else person.is_guest) and not (has_needs or person.cleared)
    # In "there's me, Sam and the baby", a bare name lives here.
    told = situation.reading.of(Act.TELL)
    is_listed = any({situation.cook, person.name} <= {*part.people} for part in told)
    may_visit = person.may_be_guest and not is_listed
    is_introduced = person.name.istitle() and not (known or may_visit or has_needs)
    if not (known or person.is_guest or person.born or person.diet or person.name.istitle()):
        # "The kids" are nobody in particular, so their tastes are the household's.
        if person.likes or person.dislikes:
            yield SaveMemory(likes=[*person.likes], dislikes=[*person.dislikes])
    elif any(facts.values()) or is_coming or is_introduced:
        eating = True if is_coming else None
        yield NotePerson(person=person.name, guest=person.is_guest, eating=eating, **facts)


def _comings(person: Someone, situation: Situation) -> list[PlanMeals]:
    known = named(situation.household, person.name)
    is_guest = known.guest if known else person.is_guest
    return seat_changes(situation.reading, person.name, eating=True) if is_guest else []


def _lifts(
    person: Someone, situation: Situation, foods: Foods, *, is_asked: bool
) -> Iterator[BaseModel]:
    table = (*situation.household, *situation.guests)
    disliked = {taste.subject for taste in situation.tastes if taste.kind == "dislike"}
    for name in person.cleared:
        holders = [each for each in table if _is_held_by(each, name, foods)]
        own = named(holders, person.name)
        if foods.canonical(name) in situation.without and not holders:
            yield SearchRecipes(have=[name])
        elif foods.canonical(name) in disliked and not holders:
            yield ForgetMemory(about=[name])
        # "I'm not allergic to egg" says nothing about a child who is.
        elif own or is_asked or any(not holder.id for holder in holders):
            yield AskToLiftAllergy(food=name, person=own and own.name)


def _is_held_by(person: Diner, name: str, foods: Foods) -> bool:
    allergens, avoid = resolve_all([name], foods)
    return name in person.rules or not kept_from([person]).isdisjoint((*allergens, *avoid))


def _away(part: Part, situation: Situation, foods: Foods) -> Agenda:
    names = [name for name in part.people if name != situation.cook] or [EVERYONE_ELSE]
    if len(changes := seat_changes(situation.reading, names[0], eating=False)) == 1:
        return doing(changes[0].model_copy(update={"person": ", ".join(names)}))
    return doing(*(NotePerson(person=name, eating=False) for name in names))


def _remember(part: Part, situation: Situation, foods: Foods) -> Agenda:
    lacks = [*part.lacking, *["oven"] * ("no oven" in part.demands)]
    if any(equipment_named(name, foods) for name in (*part.appliances, *lacks)):
        return doing(SaveMemory(owns=[*part.appliances], lacks=lacks))
    agenda = doing(SaveMemory(text=part.text[:_MAX_FACT]))
    agenda.add(saying("only_a_note"))
    return agenda


def _forget(part: Part, situation: Situation, foods: Foods) -> Agenda:
    about = [*part.about, *part.without, *part.gone, *part.appliances, *part.lacking]
    about += ["oven"] * ("no oven" in part.demands)
    if about == ["everything"] or (part.everything and not about):
        return doing(ForgetMemory(everything=True))
    if not about:
        return saying("forget_what")
    table = (*situation.household, *situation.guests)
    strict = [name for name in about if any(_is_held_by(each, name, foods) for each in table)]
    tastes = [name for name in about if name not in strict]
    lifts = [AskToLiftAllergy(food=name) for name in strict]
    return doing(*lifts, *([ForgetMemory(about=tastes)] if tastes else []))


def _undo(part: Part, situation: Situation, foods: Foods) -> Agenda:
    if situation.topic is Topic.PANTRY:
        return doing(UsePantry(action="undo"))
    if situation.topic in {Topic.LIST, Topic.PLAN}:
        return admitting("no_undo", part.text)
    return Agenda(offers_undo=True)


STEPS: dict[Act, Step] = {
    Act.AWAY: _away,
    Act.REMEMBER: _remember,
    Act.FORGET: _forget,
    Act.UNDO: _undo,
    Act.CHECK_FOOD: check_food,
    Act.RECALL: lambda *_: doing(RecallMemory()),
    Act.TROUBLE: lambda part, *_: doing(SearchTroubleshooting(query=part.text[:_MAX_FACT])),
}
