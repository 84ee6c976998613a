"""Messages that only name foods and ask for a meal, which is what most do."""

from ladle.kitchen.foods import Foods
from ladle.kitchen.words import stems
from ladle_agent.reading.floor.phrases import read_data

_WORDS = {name: frozenset(stems(words)) for name, words in read_data("plain").items()}


def is_plain(text: str, foods: Foods) -> bool:
    """Whether it says nothing of a food's age, state or eater. In doubt, it is not."""
    rest = text
    for mention in reversed(foods.find(text)):
        rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    is_known = all(word in _WORDS["words"] or word.isdigit() for word in stems(rest))
    return is_known and _WORDS["doubtful"].isdisjoint(stems(text))
