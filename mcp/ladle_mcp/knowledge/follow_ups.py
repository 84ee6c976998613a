"""What "and from frozen?" means, given the question before it."""

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import unique
from ladle.kitchen.words import fold, stems
from ladle_mcp.knowledge.audiences import Words
from ladle_mcp.knowledge.texts import Text

# A question of this many words stands alone, if it names a food and if it names none.
_WHOLE_WITH_FOOD, _WHOLE = 4, 7
_POINTS_BACK = {"it", "them", "that", "they", "theyre", "its", "thats", "though", "tho"}


def points_back(asked: Text) -> bool:
    """Whether it is about the same thing still, and not another way or another food."""
    return not (asked.mentions or _POINTS_BACK.isdisjoint(stems(asked.said)))


def as_meant(asked: Text, earlier: Text, words: Words, foods: Foods) -> list[Text]:
    """Ways to read it, the fullest first. That is `asked` itself if it leans on nothing."""
    if not earlier.said:
        return [asked]
    others = [word for word in stems(asked.with_foods_as("")) if word.isalpha()]
    if asked.mentions and earlier.mentions and words.fillers.issuperset(others):
        return [Text.of(earlier.with_foods_as(asked.mentions[-1].food.name), foods)]
    opens = any(f"{fold(asked.said)} ".startswith(f"{cue} ") for cue in words.follow_ups)
    is_long = len(asked.said.split()) >= (_WHOLE_WITH_FOOD if asked.mentions else _WHOLE)
    if is_long and not (opens or points_back(asked)):
        return [asked]
    if asked.mentions:
        return [Text.of(f"{asked.said} {earlier.said}", foods), asked]
    subjects = " ".join(unique(each.food.name for each in earlier.mentions))
    return [Text.of(f"{asked.said} {text}", foods) for text in (earlier.said, subjects)]
