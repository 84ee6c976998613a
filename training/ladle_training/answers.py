"""Fits the matchers that find kitchen answers: one for questions, one for hazards in passing."""

import hashlib
import json
import random
from pathlib import Path

import yaml

from ladle.embeddings import Embedder
from ladle.food_files import load_foods
from ladle.kitchen.foods import Foods
from ladle.kitchen.keeping import keeping_of
from ladle_agent.reading.labels import Act
from ladle_mcp.knowledge.entries import MENTIONS, QUESTIONS, load_entries
from ladle_mcp.knowledge.features import Text, meanings
from ladle_mcp.knowledge.matcher import Matcher
from ladle_training.examples import read_examples
from ladle_training.fitting import Fitting

Labelled = list[tuple[str, str]]

_NO_HAZARD = "none"
_ORDINARY = {Act.FIND, Act.TELL, Act.PANTRY_ADD, Act.CHATTER}
_SWAPS = 8


def questions() -> Labelled:
    return [(ask, entry.id) for entry in load_entries() for ask in entry.asks]


def mentions() -> Labelled:
    listed = yaml.safe_load((Path(__file__).parents[1] / "mentions.yaml").read_bytes())
    return [(text, label) for label, texts in listed.items() for text in texts]


def fingerprint(examples: Labelled) -> str:
    return hashlib.sha256(json.dumps(examples).encode()).hexdigest()


def fit_questions(asked: Labelled, foods: Foods, embedder: Embedder) -> Matcher:
    """An answer's own words count as examples too, and a table's asks are put of other foods."""
    entries, chance = load_entries(), random.Random(1)
    own = [(text, e.id) for e in entries for text in (e.id.replace("-", " "), e.says)]
    subjects = {name for entry in entries for name in entry.about}
    everyday = [food.name for food in foods if food.photo or food.name in subjects]
    meats = [name for name in everyday if (row := keeping_of(name, foods)) and row.done_at]
    tables = {e.id: meats if e.table == "done_at" else everyday for e in entries if e.table}
    swapped = [
        (text.with_foods_as(name), label)
        for ask, label in asked
        if label in tables and len((text := Text.of(ask, foods)).mentions) == 1
        for name in chance.sample(tables[label], _SWAPS)
    ]
    return _fitting([*asked, *own, *swapped], foods, embedder).one_of_many()


def fit_mentions(foods: Foods, embedder: Embedder) -> Matcher:
    """The questions on each hazard count too, and as none, ordinary messages and technique."""
    listed = dict(mentions())
    hazards = set(listed.values())
    ordinary = [each for each in read_examples() if {p.act for p in each.pieces} <= _ORDINARY]
    technique = [ask for entry in load_entries() if entry.kind == "technique" for ask in entry.asks]
    borrowed = [
        *((ask, _NO_HAZARD) for ask in technique[::4] if ask not in listed),
        *((ask, label) for ask, label in questions() if label in hazards),
        *((each.text, _NO_HAZARD) for each in ordinary[::2] if each.text not in listed),
    ]
    return _fitting([*mentions(), *borrowed], foods, embedder).one_or_none(_NO_HAZARD)


def _fitting(examples: Labelled, foods: Foods, embedder: Embedder) -> Fitting:
    texts = [Text.of(text, foods) for text, _ in examples]
    return Fitting(texts, meanings(texts, embedder), [label for _, label in examples])


def main() -> None:
    foods, embedder = load_foods(), Embedder()
    fit_questions(questions(), foods, embedder).save(QUESTIONS, fingerprint(questions()))
    fit_mentions(foods, embedder).save(MENTIONS, fingerprint(mentions()))


if __name__ == "__main__":
    main()
