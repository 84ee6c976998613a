"""What one line puts on the plate: which of USDA's foods, and how much of it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ladle.kitchen.amounts import find_amounts
from ladle.kitchen.foods import Food, Foods
from ladle.kitchen.lexicon import Term
from ladle.kitchen.lines import LineFacts, read_line
from ladle.kitchen.memo import remembering
from ladle.kitchen.nutrition.entries import Row
from ladle.kitchen.nutrition.table import PLAIN, Profile
from ladle.kitchen.nutrition.weighing import Phrase, Weight, weigh
from ladle.kitchen.weights import grams_of
from ladle.kitchen.words import stems, without_markup

_NEXT_FOOD = re.compile(r"(?:,|\+|\band|\bplus) $", re.I)
_SOAKS = re.compile("soak|pressure|overnight")
_MOST_FOODS = 6
_LAST_WORDS = 4
_ZEST = 0.05
_ANY_CUP = 200
# More than this of a stock cube or a powder is what it makes.
_MOST_POWDER = 60


@dataclass(slots=True)
class Portion:
    """With no `row` the food has no figures, and with no `grams` it could not be weighed."""

    line: str
    food: Food | None
    profile: Profile | None
    cues: Mapping[str, int]
    has_amount: bool
    row: Row | None = None
    grams: float | None = None
    note: str = ""


class Method:
    """A recipe's steps, which are read only if a line needs them."""

    def __init__(self, steps: Sequence[str]) -> None:
        self._steps = steps

    @cached_property
    def text(self) -> str:
        return " ".join(self._steps).lower()


def portions_of(facts: LineFacts, method: Method, foods: Foods) -> Iterator[Portion]:
    """One, unless the line gives several foods with their amounts: "1 egg plus 2 yolks"."""
    phrase = _phrase(without_markup(facts.line), foods)
    starts = _later_starts(phrase) if len(facts.terms) > 1 and len(phrase.amounts) > 1 else []
    if not starts:
        yield _portion(facts, phrase, method, foods)
        return
    for start, end in pairwise([0, *starts, len(phrase.text)]):
        text = phrase.text[start:end]
        part = read_line(text, foods)
        if part.terms or not start:
            portion = _portion(part, _phrase(text, foods), method, foods)
            portion.line = facts.line
            yield portion


@remembering(1024)
def _phrase(text: str, foods: Foods, /) -> Phrase:
    words = stems(text)
    return Phrase(text, words, foods.nutrition.cues_in(words), find_amounts(text))


def _later_starts(phrase: Phrase) -> list[int]:
    starts = []
    for amount in phrase.amounts[1:_MOST_FOODS]:
        before = phrase.text[: amount.start]
        if " or " in before:
            break
        is_aside = before.count("(") > before.count(")")
        if amount.role == "amount" and not is_aside and _NEXT_FOOD.search(before[-8:]):
            starts.append(amount.start)
    return starts


def _main_term(terms: Sequence[Term], words: Sequence[str]) -> Term | None:
    """The first of any alternatives. In "walnut bread" the last food is the thing."""
    main = None
    for term in terms:
        # "Non-UHT milk" is still milk.
        is_absent = term.negated and "non" not in words[: term.start]
        if is_absent or not term.food or (main and term.is_purpose):
            continue
        if main and main.food:
            is_holder = main.food.vague and words[main.end : main.end + 1] == [":"]
            if term.start > main.end and not is_holder:
                break
        main = term
    return main


def _portion(facts: LineFacts, phrase: Phrase, method: Method, foods: Foods) -> Portion:
    term = _main_term(facts.terms, phrase.words)
    food = _as_claimed(term, foods) if term else None
    if not (term and food):
        weight = weigh(phrase, None, _ANY_CUP, foods)
        grams = weight.grams if weight else None
        return Portion(facts.line, None, None, phrase.cues, bool(phrase.amounts), None, grams)
    table = foods.nutrition
    profile = table.profile(food)
    cues = _own_cues(term, phrase, foods)
    _imply_state(cues, term, profile, phrase, method, foods)
    state = next((s for s in table.rules.states if s in cues and s in profile.rows), PLAIN)
    weight = _weighed(phrase, food, profile, state, foods)
    if weight and weight.grams > _MOST_POWDER and weight.by != "piece":
        if made := foods.get(table.rules.made_up.get(food.name, "")):
            food, profile = made, table.profile(made)
        if "stock" in profile.kin and state != "unsalted":
            state = PLAIN
            weight = _weighed(phrase, food, profile, state, foods)
    if weight and weight.by == "piece" and state == "cooked":
        state = PLAIN  # A piece is weighed raw.
    portion = Portion(facts.line, food, profile, cues, bool(phrase.amounts))
    portion.row = profile.rows.get(state)
    if weight:
        share, portion.note = _eaten(weight, term, profile, cues, foods)
        portion.grams = weight.grams * share * profile.strength
        if food.name in table.rules.fortified:
            portion.note = "Counted as having added calcium: check the carton"
    return portion


def _as_claimed(term: Term, foods: Foods) -> Food | None:
    """Dairy-free milk must not be given the calcium of a cow's."""
    food = term.food
    if not (food and term.claims):
        return food
    lifted = food.makeup.sure - term.makeup.sure
    if any(tag.startswith("animal:") for tag in lifted):
        kinds = foods.nutrition.rules.plant_kinds
        kin = (kinds[name] for name in (food.name, *food.families) if name in kinds)
        return foods.get(next(kin, food.name))
    return food


def _own_cues(term: Term, phrase: Phrase, foods: Foods) -> dict[str, int]:
    """The line's cues that are about its food."""
    rules, words = foods.nutrition.rules, phrase.words
    # Beyond here the line may speak of another food: "whole milk, or skimmed".
    end = next((at for at in range(term.end, len(words)) if words[at] == "or"), len(words))
    cues = {
        cue: at
        for cue, at in phrase.cues.items()
        if cue not in rules.states
        or at < term.end
        or (at < end and (cue not in rules.leading or _stands_alone(words, at)))
    }
    # What follows "plus more" is about that, and "if using a blender" is no option.
    if phrase.amounts and (more := cues.get("extra", 0)) >= term.end:
        cues = {cue: at for cue, at in cues.items() if at < more or cue in rules.states}
    if (at := cues.get("optional")) and words[at] == "if" and len(words) - at > _LAST_WORDS:
        del cues["optional"]
    at = cues.get("tinned", 0)
    if at >= term.end and words[at] == "can" and "".join(words[at + 1 : at + 2]).isalpha():
        del cues["tinned"]  # "You can use frozen".
    return cues


def _imply_state(
    cues: dict[str, int], term: Term, profile: Profile, phrase: Phrase, method: Method, foods: Foods
) -> None:
    """Adds that the food is cooked or tinned, where that goes without saying."""
    rules = foods.nutrition.rules
    by_volume = bool(phrase.amounts) and phrase.amounts[0].unit.kind == "volume"
    is_roasted = cues.get("roasted", term.end) < term.start and "meat" in profile.kin
    if "raw" in cues and "tinned" not in cues:
        cues.pop("cooked", None)
    elif is_roasted or (by_volume and not rules.cooked_by_the_cup.isdisjoint(profile.kin)):
        if not re.search("mince|ground|roast", term.text):
            cues["cooked"] = 0
    elif "drained" in cues and "tinned" in profile.rows and "cooked" not in cues:
        cues["tinned"] = 0
    elif rules.usually_cooked & profile.kin and not ("dried" in cues or _SOAKS.search(method.text)):
        cues.setdefault("cooked", 0)


def _stands_alone(words: Sequence[str], at: int) -> bool:
    """As "cooked" does in "rice (cooked)", and not in "rice (cooked as the pack says)"."""
    return words[at - 1] == "(" and words[at + 1 : at + 2] == [")"]


def _weighed(
    phrase: Phrase, food: Food, profile: Profile, state: str, foods: Foods
) -> Weight | None:
    cup = None
    if any(amount.unit.kind == "volume" for amount in phrase.amounts):
        row = profile.rows.get(state)
        cup = (
            profile.cups.get(state)
            or ("coarse" in phrase.cues and profile.cups.get("coarse"))
            or grams_of("cup", food, foods)
            or (row and row.cup)
            or _ANY_CUP
        )
    return weigh(phrase, food, cup, foods)


def _eaten(
    weight: Weight, term: Term, profile: Profile, cues: Mapping[str, int], foods: Foods
) -> tuple[float, str]:
    """The share of what was bought that reaches the plate, and why it is not all."""
    rules, kin = foods.nutrition.rules, profile.kin
    if weight.by == "volume":
        return 1, ""
    if "tinned" in cues:
        is_drained = "drained_weight" in cues or profile.drained == 1 or weight.by == "piece"
        return (1, "") if is_drained else (profile.drained, "Drained")
    if "citrus" in kin and "zest" in cues and "juice" not in cues:
        return _ZEST, "The zest alone"
    is_prepared = cues.get("prepared", term.end) < term.start or "flesh" in cues
    if kin.isdisjoint(("meat", "seafood")):
        is_whole = weight.by == "piece" or (weight.by == "weight" and not is_prepared)
        share = profile.eaten if is_whole else 1
        return share, "Only the part that is eaten" if share < 1 else ""
    if "bone_in" in cues or "in_shell" in cues:
        share = min(profile.eaten, rules.on_the_bone)
    elif is_prepared or not cues.keys().isdisjoint(("boneless", "cooked")):
        share = 1
    elif "fish" in kin and cues.get("whole", term.end) < term.start:
        share = rules.whole_fish
    else:
        share = profile.eaten
    return share, "Without bones or shells" if share < 1 else ""
