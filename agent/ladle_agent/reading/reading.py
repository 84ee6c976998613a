"""The reading: all that Ladle makes of a message. Nothing after it looks at the words again."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict

from ladle.api.cards import Units
from ladle.kitchen.household import People
from ladle.kitchen.people import COOK, Allergen, Diet, Rule
from ladle.kitchen.tag_entries import Demand
from ladle_agent.reading.conditions import Condition
from ladle_agent.reading.labels import Act, Topic

Words = tuple[str, ...]


NO_TIME_LIMIT = 0
# Below this confidence, a part that would change something is not carried out unasked.
LIKELY = 0.5
SURE = 0.85
_LEADING_UP = {Act.CHATTER, Act.COMPLAIN, Act.TELL, Act.COOKED, Act.USED_UP}


@dataclass(frozen=True)
class Context:
    """What a message may lean on."""

    today: date
    people: People = ()
    # Those who count in this conversation only.
    guests: People = ()
    cook: str = COOK
    # The titles of the latest cards.
    cards: Words = ()
    topic: Topic = Topic.START
    # The last message, the people whom it spoke of, and the needs that it told.
    earlier: str = ""
    last_people: Words = ()
    last_needs: Words = ()


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Someone(_Value):
    """A person whom the message speaks of, and what it tells of them."""

    name: str
    # What is told of them holds for this conversation only.
    is_guest: bool = False
    # Only a name was given, so they may live here or be visiting.
    may_be_guest: bool = False
    other_names: Words = ()
    born: str | None = None
    allergens: tuple[Allergen, ...] = ()
    avoid: Words = ()
    rules: tuple[Rule, ...] = ()
    diet: Diet | Literal["none"] | None = None
    likes: Words = ()
    dislikes: Words = ()
    # Said to be no problem, or none any longer. Only a button acts on that.
    cleared: Words = ()


class Doubt(_Value):
    """Foods that may harm someone. They are left out until the cook settles it."""

    allergens: tuple[Allergen, ...] = ()
    avoid: Words = ()
    # The need is plain, and only whose it is is not.
    is_told: bool = False


class Part(_Value):
    """One act of the message, with its foods and slots."""

    act: Act
    confidence: float = 1
    text: str = ""
    people: Words = ()

    have: Words = ()
    gone: Words = ()
    want: Words = ()
    # Dishes that would do in place of those wanted.
    or_else: Words = ()
    without: Words = ()
    about: Words = ()
    items: Words = ()
    # Words that stand where a food would, and name none that Ladle knows.
    unknown: Words = ()

    cuisine: str | None = None
    meal: str | None = None
    moods: Words = ()
    diets: Words = ()
    minutes: int | None = None
    haste: Literal["quick", "quicker"] | None = None
    demands: tuple[Demand, ...] = ()
    # What it must be made in, or what the kitchen has.
    appliances: Words = ()
    lacking: Words = ()
    # Limits on nutrition, and demands that Ladle cannot apply, in the cook's words.
    limits: Words = ()
    keeps_search: bool = False
    from_pantry: bool = False

    # Places among the latest cards: 1 is the first, and -1 the last.
    cards: tuple[int, ...] = ()
    # Words for a recipe that is not among them.
    other_recipe: str | None = None
    servings: int | None = None
    scale: float | None = None
    units: Units | None = None
    unit: str | None = None
    amount: str | None = None
    days: Words = ()
    to_days: Words = ()
    day_count: int | None = None
    # The days of the week among those, or in a habit the days that come round.
    weekdays: Words = ()
    # Every meal that it names, in order. A packed one is "lunchbox".
    meals: Words = ()
    # How many times to cook.
    cooks: int | None = None
    leftovers: bool = False
    frozen: bool = False
    note: str | None = None
    everything: bool = False

    # What a question of nutrition asks for, by the names of `Nutrition`'s fields.
    nutrients: Words = ()
    is_of_the_plan: bool = False
    wants_advice: bool = False
    is_for_dosing: bool = False

    @property
    def appliance(self) -> str | None:
        return self.appliances[-1] if self.appliances else None

    @property
    def is_bare(self) -> bool:
        """Whether it has only its act, and no food or slot."""
        return self == Part(act=self.act, confidence=self.confidence, text=self.text)

    @property
    def is_background(self) -> bool:
        """Whether it only leads up to a question beside it."""
        return self.act in _LEADING_UP or (self.is_bare and self.confidence < LIKELY)


class Reading(_Value):
    parts: tuple[Part, ...] = ()
    people: tuple[Someone, ...] = ()
    # Everyone on record whom it names, in whatever way.
    names: Words = ()
    doubts: tuple[Doubt, ...] = ()
    # An allergy was told, and its food could not be made out.
    has_unnamed_allergy: bool = False
    # Said to be barred, in words that name no food that Ladle knows.
    unread_needs: Words = ()
    conditions: tuple[Condition, ...] = ()
    # The highest chance that some words are about safety, whatever act they were given.
    risk: float = 0
    # It is read as a search, but has no word of wishing, and may only be asking about safety.
    may_be_a_story: bool = False
    is_emergency: bool = False
    is_injection: bool = False
    # The learned reader could not be loaded, so this is all that the rules found.
    is_floor_only: bool = False

    @property
    def needs(self) -> list[str]:
        """Every allergen and other food that it keeps out, for anyone."""
        told = [need for each in self.people for need in (*each.allergens, *each.avoid)]
        return told + [need for each in self.doubts for need in (*each.allergens, *each.avoid)]

    @property
    def speaks_of_diets(self) -> bool:
        return any(part.diets for part in self.parts) or any(each.diet for each in self.people)

    def of(self, *acts: Act) -> list[Part]:
        return [part for part in self.parts if part.act in acts]
