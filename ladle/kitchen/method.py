"""What a recipe's title and method add to its ingredient list.

Both are prose, so unknown words do not count, and a food's name may be a verb, a comparison, or
a short way to mean something in the list.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ladle.kitchen.claims import find_claims, lift
from ladle.kitchen.food_entries import Food
from ladle.kitchen.grammar import parse
from ladle.kitchen.lexicon import PUNCTUATION, Lexicon, Term, text_at
from ladle.kitchen.lines import LineFacts
from ladle.kitchen.makeup import Makeup
from ladle.kitchen.words import key

Place = Literal["line", "title", "method", "suggestion"]

# How far back, in terms, "resembles" reaches: "resembles very fine, dry breadcrumbs".
_COMPARISON_REACH = 4


@dataclass(frozen=True, slots=True)
class Finding:
    """A food, or else words that were not recognised, and the text where it was found."""

    text: str
    place: Place
    food: str | None
    makeup: Makeup


class Prose:
    """Reads one recipe's title, then its sentences, in the light of its list."""

    def __init__(self, lines: Sequence[LineFacts], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._words = lexicon.vocabulary.method
        self._listed: set[str] = set()  # Foods in the list, and their families.
        self._replaced: set[str] = set()  # Foods for which the list has a stand-in.
        self._made_without: set[str] = set()  # The tags that those stand-ins do without.
        self._list_words: set[str] = set()
        self._made: set[str] = set()  # What the title says that the recipe makes.
        for line in lines:
            for term in line.terms:
                if term.food and not term.negated and not line.heading:
                    self._note(term, term.food)
        self._has_flour = "flour" in self._listed | self._replaced

    def _note(self, term: Term, food: Food) -> None:
        (self._replaced if term.claims else self._listed).update((food.name, *food.families))
        self._made_without |= food.makeup.sure - term.makeup.sure
        if food.replaces:
            self._replaced.add(food.replaces)
            usual = self._lexicon.foods[key(food.replaces)]
            self._made_without |= usual.makeup.sure - term.makeup.sure
        self._list_words.update(term.text.split())

    def read_title(self, title: str) -> Iterator[Finding]:
        terms = parse(title, self._lexicon)
        # A title's claim is about the whole dish: "Vegan mac and cheese".
        claims = dict.fromkeys(claim for *_, claim in find_claims(terms, self._lexicon) if claim)
        suggested = False
        for index, term in enumerate(terms):
            suggested |= term.text in {"for", "for the"}
            if not (food := self._unlisted(term)) or term.negated:
                continue
            lift(term, claims, self._lexicon)
            is_last = text_at(terms, index + 1) in PUNCTUATION | self._words.title_links
            is_dish = bool(term.claims or (food.has and is_last))
            if is_dish:
                self._made.update((food.name, *food.families))
            if food.name in self._replaced or (is_dish and self._is_baked_here(food)):
                continue
            if is_dish or term.text in self._list_words:
                # The list shows what the dish is made of, unless a line was lost.
                missing = Makeup(maybe=term.makeup.sure - self._made_without)
                yield Finding(title, "title", food.name, missing)
            elif suggested or text_at(terms, index + 1) in self._words.likenesses:
                yield Finding(title, "title", food.name, term.makeup.doubted())
            else:
                yield Finding(title, "title", food.name, term.makeup)

    def read_sentence(self, sentence: str) -> Iterator[Finding]:
        terms = parse(sentence, self._lexicon)
        optional = any(term.text in self._words.options for term in terms)
        serving = False
        for index, term in enumerate(terms):
            serving |= term.text in self._words.serving
            if not (food := self._unlisted(term)):
                continue
            if self._is_comparison(terms, index) or (not serving and self._is_verb(terms, index)):
                continue
            if serving or optional:
                # "Serve the cake" names nothing new; "serve on waffles" does.
                before = text_at(terms, index - 1)
                refers_back = before == "the" or before in self._words.serving
                makeup = self._added(term, food, introduced=False) if refers_back else term.makeup
                if makeup:
                    yield Finding(sentence, "suggestion", food.name, makeup.doubted())
            elif makeup := self._added(term, food, introduced=self._is_introduced(terms, index)):
                yield Finding(sentence, "method", food.name, makeup)

    def _added(self, term: Term, food: Food, *, introduced: bool) -> Makeup | None:
        """What a food that is not in the list brings, unless it only refers back."""
        is_mixture = term.text in self._words.mixtures
        if food.name in self._made or (is_mixture and self._is_baked_here(food)):
            return None
        if food.name in self._replaced:
            # After gluten-free flour, "the flour" is that flour; "dust with flour" may not be.
            return term.makeup.doubted() if introduced else None
        if not introduced and (is_mixture or term.text in self._list_words):
            # "The butter" may be the peanut butter.
            return Makeup(maybe=term.makeup.sure)
        return term.makeup

    def _is_introduced(self, terms: list[Term], index: int) -> bool:
        """True of "brush with egg", "a buttered tin" and "flour the board"."""
        nearby = text_at(terms, index - 1), terms[index].text
        return (
            not self._words.introductions.isdisjoint(nearby) or text_at(terms, index + 1) == "the"
        )

    def _unlisted(self, term: Term) -> Food | None:
        food = term.food
        if not food or food.vague or food.name in self._listed:
            return None
        return None if term.text in self._words.not_foods else food

    def _is_baked_here(self, food: Food) -> bool:
        """A cake or a dough is made of the list's own flour, whichever that is."""
        return self._has_flour and "wheat" in food.makeup.sure

    def _is_verb(self, terms: list[Term], index: int) -> bool:
        """True of "cream the sugar" and "toast until golden"; false of "add milk, then cream"."""
        words = self._words
        before, after = text_at(terms, index - 1), text_at(terms, index + 1)
        if terms[index].text in words.usually_verbs:
            return not (before in words.before_nouns | words.introductions or before[0].isdigit())
        if terms[index].text not in words.also_verbs or after in PUNCTUATION | words.after_nouns:
            return False
        if before in PUNCTUATION or before in words.before_verbs:
            return True
        return before in {"and", "to", "or"} and (
            after in words.objects or terms[index + 1].food is not None
        )

    def _is_comparison(self, terms: list[Term], index: int) -> bool:
        """True of "egg-sized" and "until it resembles fine breadcrumbs"."""
        if text_at(terms, index + 1) in self._words.likenesses:
            return True
        for term in reversed(terms[max(index - _COMPARISON_REACH, 0) : index]):
            if term.text in self._words.comparisons:
                return True
            if term.text not in self._lexicon.vocabulary.harmless["descriptions"] | {"a", "an"}:
                return False
        return False
