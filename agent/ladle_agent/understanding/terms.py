"""Words grouped into terms: a food, a cue phrase, or a word that is neither."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from ladle.kitchen.foods import Foods
from ladle.kitchen.words import fold
from ladle_agent.understanding.cues import Cue
from ladle_agent.understanding.lexicon import Lexicon
from ladle_agent.understanding.words import Speller

_LEXICON = Lexicon(Cue, "grammar", "people", "allergies", "requests", "dishes")
_PUNCTUATION = {".": Cue.STOP, "?": Cue.STOP, "\n": Cue.STOP, ",": Cue.PAUSE}
# Any other cue overrules a food of the same name: "kid", "side", "veggie".
_EDIBLE = frozenset({Cue.DISH, Cue.ALLERGEN})


@dataclass(frozen=True, eq=False)
class Term:
    """Compared by identity, so that two mentions of one food can play different parts."""

    text: str
    # Its last word as the cook typed it.
    typed: str
    cues: frozenset[Cue] = frozenset()
    food: str | None = None

    def has(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    def among(self, cues: Collection[Cue]) -> Cue | None:
        return next((cue for cue in sorted(self.cues) if cue in cues), None)

    @property
    def is_possessive(self) -> bool:
        """Or short for "is": "Mia's" is both."""
        return (
            self.typed.lower().endswith("'s") and not self.has(Cue.BE, Cue.SELF) and not self.food
        )

    @property
    def is_plain(self) -> bool:
        return not self.cues and not self.food and self.text.isalpha()


def read_terms(text: str, foods: Foods) -> list[Term]:
    """The longest food or phrase wins at each word."""
    words = _speller(foods).read(text)
    texts = [word.text for word in words]
    named = _foods_by_start(texts, foods)
    terms, start = [], 0
    while start < len(words):
        length, cues = _LEXICON.match(texts, start)
        food_length, food = named.get(start, (0, None))
        if mark := _PUNCTUATION.get(texts[start]):
            cues = frozenset({mark})
        elif food_length > length:
            # "Chicken soup" is a dish because "soup" is.
            length = food_length
            cues = _LEXICON.match(texts[start + length - 1 : start + length], 0)[1] & {Cue.DISH}
        elif food_length < length or not cues & _EDIBLE:
            food = None
        end = start + (length or 1)
        phrase = " ".join(texts[start:end])
        food = food or (phrase if Cue.ALLERGEN in cues else None)
        if phrase == "peppers":
            # "Pepper" is the spice, but nobody counts that.
            phrase, food = "bell peppers", "bell pepper"
        terms.append(Term(phrase, words[end - 1].typed, cues, food))
        start = end
    return terms


def _foods_by_start(words: list[str], foods: Foods) -> dict[int, tuple[int, str | None]]:
    # "Dairy free cheese" must tell of dairy, so no food's name may swallow "free".
    visible = ["_x_" if word == "free" or word in _PUNCTUATION else word for word in words]
    text = " ".join(visible)
    offsets = accumulate((len(word) + 1 for word in visible), initial=0)
    index_at = {offset: index for index, offset in enumerate(offsets)}
    return {
        index_at[mention.start]: (
            text.count(" ", mention.start, mention.end) + 1,
            mention.food.name,
        )
        for mention in foods.find(text)
        if mention.start in index_at
    }


@lru_cache(maxsize=1)
def _speller(foods: Foods) -> Speller:
    names = {
        word for food in foods for name in (food.name, *food.also) for word in fold(name).split()
    }
    plurals = {f"{word}s" for word in names if not word.endswith("s")}
    return Speller(_LEXICON.words | names | plurals)
