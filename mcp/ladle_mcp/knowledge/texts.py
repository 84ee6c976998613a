"""A message with the foods that it names."""

from dataclasses import dataclass

from ladle.kitchen.foods import Foods, Mention
from ladle.kitchen.household import unique

_MOST_HINTS = 5


@dataclass(frozen=True)
class Text:
    said: str
    mentions: tuple[Mention, ...]

    @classmethod
    def of(cls, said: str, foods: Foods) -> "Text":
        return cls(said, tuple(foods.find(said, typos=True)))

    def with_foods_as(self, word: str) -> str:
        text = self.said
        for mention in reversed(self.mentions):
            text = text[: mention.start] + word + text[mention.end :]
        return text

    @property
    def food_names(self) -> set[str]:
        """Those that it names, and their families."""
        return {name for each in self.mentions for name in (each.food.name, *each.food.families)}

    @property
    def hints(self) -> str:
        """Everyday words for its rarer or misspelt foods, such as "yogurt" for labneh."""
        said = self.said.lower()
        names = (name for each in self.mentions for name in (each.food.name, each.food.family))
        return " ".join(unique(name for name in names if name and name not in said)[:_MOST_HINTS])
