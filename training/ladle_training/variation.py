"""Fresh variants of the examples, so that the reader learns wordings and not foods or names."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ladle.kitchen.foods import Foods
from ladle_agent.reading.labels import OWNED, PEOPLE, REPLY_ACTS, Role, Topic
from ladle_training.examples import Example, Piece

_NEEDS = {Role.ALLERGY, Role.BAN, Role.CLEARED}
_OF_FOODS = _NEEDS | {
    Role.HAVE, Role.GONE, Role.WANT, Role.WITHOUT, Role.LIKE, Role.DISLIKE, Role.ITEM, Role.ABOUT,
}  # fmt: skip
_ALIKE = {Role.CUISINE, Role.DAY, Role.TO_DAY}
_JOINTS = (". ", ". ", ", ", ", ", " and ", " also ", ". oh and ", " ", "\n")
_TOPICS = [topic for topic in Topic if topic is not Topic.REPLY]
_FOLLOWS = {"plan_": Topic.PLAN, "list_": Topic.LIST, "pantry_": Topic.PANTRY} | dict.fromkeys(
    ["card_", "open", "more", "favourite", "unfavourite", "never_again", "adapt"], Topic.CARDS
)
_USUAL = {Topic.CARDS: 0.75, Topic.PLAN: 0.3, Topic.LIST: 0.25, Topic.PANTRY: 0.15}
_SWAPPED, _JOINED, _UNPUNCTUATED, _MISTYPED = 0.5, 0.15, 0.15, 0.03


class Variation:
    def __init__(self, examples: Sequence[Example], foods: Foods, chance: random.Random) -> None:
        self._foods, self._chance = foods, chance
        self._messages = [each for each in examples if each.pieces[0].act not in REPLY_ACTS]
        pools: defaultdict[str, set[str]] = defaultdict(set)
        for piece in (piece for example in examples for piece in example.pieces):
            pools[self._kind(piece)].add(piece.text)
        pools["food"] |= {food.name for food in foods if food.photo}
        self._pools = {kind: sorted(texts) for kind, texts in pools.items() if kind}

    def of(self, example: Example) -> Example:
        """A variant, which always has a topic."""
        chance = self._chance
        if example.pieces[0].act in REPLY_ACTS:
            return replace(example, topic=Topic.REPLY)
        if chance.random() < _JOINED:
            example = self._joined(example, chance.choice(self._messages))
        names: dict[str, str] = {}
        pieces = [replace(piece, text=self._swapped(piece, names)) for piece in example.pieces]
        if chance.random() < _UNPUNCTUATED:
            pieces = [replace(piece, text=_unpunctuated(piece)) for piece in pieces]
        pieces = [replace(piece, text=mistyped(piece.text, chance)) for piece in pieces]
        return Example(tuple(pieces), example.topic or self._topic(example))

    def _topic(self, example: Example) -> Topic:
        """Any turn may come before it, and most often the one that its act follows from."""
        act = example.pieces[0].act
        usual = next((topic for start, topic in _FOLLOWS.items() if act.startswith(start)), None)
        if usual and self._chance.random() < _USUAL[usual]:
            return usual
        return self._chance.choice([*[Topic.START] * 4, *[Topic.CARDS] * 3, *_TOPICS])

    def _kind(self, piece: Piece) -> str:
        """Pieces of one kind can take each other's place. Empty if nothing can take this one's."""
        text = piece.text
        if piece.role is Role.NAME or (piece.role is Role.GUEST and text.istitle()):
            return "name" if text.isalpha() else ""
        if piece.role in _ALIKE:
            return piece.role if text.isalpha() else ""
        food = self._foods.get(text) if piece.role in _OF_FOODS else None
        if food and not food.vague:
            return "allergen" if piece.role in _NEEDS else "food"
        return "dish" if piece.role is Role.WANT else ""

    def _swapped(self, piece: Piece, names: dict[str, str]) -> str:
        kind, chance = self._kind(piece), self._chance
        if kind == "name":
            return names.setdefault(piece.text.lower(), chance.choice(self._pools[kind]))
        if not kind or chance.random() > _SWAPPED:
            return piece.text
        # Any food can be an allergy and any allergen can be in the fridge: only wording tells.
        if kind in {"food", "allergen"}:
            kind = chance.choice([kind, kind, "food", "allergen"])
        return chance.choice(self._pools[kind])

    def _joined(self, first: Example, second: Example) -> Example:
        def has_people(example: Example) -> bool:
            return any(piece.role in PEOPLE | OWNED for piece in example.pieces)

        is_one_act = first.pieces[-1].act is second.pieces[0].act
        if second.topic or is_one_act or (has_people(first) and has_people(second)):
            return first
        joint = self._chance.choice(_JOINTS)
        act = (second.pieces[0] if joint.strip(" .,\n") else first.pieces[-1]).act
        return replace(first, pieces=(*first.pieces, Piece(joint, act), *second.pieces))


def mistyped(text: str, chance: random.Random) -> str:
    words = text.split(" ")
    for at, word in enumerate(words):
        if len(word) > 3 and word.isalpha() and chance.random() < _MISTYPED:
            cut = chance.randrange(1, len(word) - 1)
            left, letter, right = word[:cut], word[cut], word[cut + 1 :]
            slips = [right, letter * 2 + right, right[0] + letter + right[1:]]
            words[at] = left + chance.choice(slips)
    return " ".join(words)


def _unpunctuated(piece: Piece) -> str:
    return piece.text if piece.role else piece.text.translate(str.maketrans(",.?!", "    "))
