"""Reading a query. It is only ever words: no character in it is an operator."""

from dataclasses import dataclass, field

from ladle.kitchen.foods import Food, Foods
from ladle.kitchen.people import DIETS
from ladle.kitchen.recipe import MealType
from ladle.kitchen.words import fold, singular
from ladle_mcp.search.lexicon import WORD, Lexicon, Phrase, phrases_in, stems

_MOST_WORDS = 60


@dataclass
class Concept:
    """One thing that the query asks for."""

    text: str
    words: Phrase
    food: Food | None = None
    meal: MealType | None = None
    related: list["Concept"] = field(default_factory=list)


@dataclass
class Query:
    concepts: list[Concept] = field(default_factory=list)
    unwanted: list[str] = field(default_factory=list)
    diets: list[str] = field(default_factory=list)
    quick: bool = False

    @property
    def text(self) -> str:
        return " ".join(concept.text for concept in self.concepts)

    @property
    def meal(self) -> MealType | None:
        return next((concept.meal for concept in self.concepts if concept.meal), None)

    @property
    def names_only_a_meal(self) -> bool:
        return len({concept.meal for concept in self.concepts}) == 1 and self.meal is not None


class QueryReader:
    def __init__(self, foods: Foods, lexicon: Lexicon) -> None:
        self._foods = foods
        self._lexicon = lexicon
        self._phrases: dict[Phrase, object] = {**lexicon.related, **lexicon.meal_names}
        self._related = {
            phrase: [Concept(name, stems(name), foods.get(name)) for name in names]
            for phrase, names in lexicon.related.items()
        }

    def read(self, text: str) -> Query:
        query = Query()
        parts = self._parts(WORD.findall(fold(text))[:_MOST_WORDS])
        negated = False
        for part, following in zip(parts, [*(each.text for each in parts[1:]), ""], strict=False):
            if part.text in self._lexicon.negations:
                negated = True
            elif part.text in self._lexicon.quick:
                query.quick = True
            elif part.text == "free" or self._is_filler(part):
                negated = negated and part.text not in {"with", "but", "for"}
            elif following == "free" or (negated and (part.food or part.related)):
                query.unwanted += [part.food.name] if part.food else []
                negated = negated and following in {"or", "nor"}
            elif part.text in DIETS:
                query.diets.append(part.text)
            else:
                query.concepts.append(part)
                negated = False
        return query

    def _is_filler(self, part: Concept) -> bool:
        return not self._lexicon.filler.isdisjoint({part.text, singular(part.text)})

    def _parts(self, words: list[str]) -> list[Concept]:
        """Foods and known phrases as one part each, and every other word as its own."""
        text = " ".join(words)
        parts: list[Concept] = []
        position = 0
        for mention in self._foods.find(text):
            parts += self._phrases_of(text[position : mention.start].split())
            parts.append(self._concept(text[mention.start : mention.end], mention.food))
            position = mention.end
        return parts + self._phrases_of(text[position:].split())

    def _phrases_of(self, words: list[str]) -> list[Concept]:
        known = dict(phrases_in(stems(" ".join(words)), self._phrases))
        parts = []
        start = 0
        while start < len(words):
            end = start + len(known.get(start, (words[start],)))
            parts.append(self._concept(" ".join(words[start:end]), None))
            start = end
        return parts

    def _concept(self, text: str, food: Food | None) -> Concept:
        words = stems(text)
        meal = self._lexicon.meal_names.get(words)
        return Concept(text, words, food, meal, self._related.get(words, []))
