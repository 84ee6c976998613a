"""English plurals of foods and units, so that words agree with their numbers."""

_IRREGULAR = {
    "leaf": "leaves",
    "loaf": "loaves",
    "half": "halves",
    "foot": "feet",
    "goose": "geese",
    "tomato": "tomatoes",
    "potato": "potatoes",
    "mango": "mangoes",
    "chilli": "chillies",
    "chili": "chilies",
}
_SINGULAR = {many: one for one, many in _IRREGULAR.items()}
_UNCHANGING = frozenset(
    {"asparagus", "bacon", "bread", "broccoli", "celery", "cinnamon", "cod", "corn", "couscous"}
    | {"dough", "fennel", "garlic", "ginger", "haddock", "lemongrass", "mackerel", "milk"}
    | {"okra", "pastry", "salmon", "shrimp", "squid", "stock", "sweetcorn", "trout", "zucchini"}
)
_ENDING_IN_IE = ("cookies", "brownies", "pies", "smoothies", "veggies")


def plural(word: str) -> str:
    """The word's plural, in its own letter case. A plural stays as it is."""
    lower = word.lower()
    if lower in _UNCHANGING or (lower.endswith(("s", "fish")) and not lower.endswith("ss")):
        return word
    if lower in _IRREGULAR:
        return _cased(_IRREGULAR[lower], word)
    if lower.endswith(("ss", "x", "ch", "sh")):
        return _cased(lower + "es", word)
    if lower.endswith("y") and not lower.endswith(("ay", "ey", "oy")):
        return _cased(lower[:-1] + "ies", word)
    return _cased(lower + "s", word)


def just_one(word: str) -> str:
    """The reverse of `plural`."""
    lower = word.lower()
    if lower in _SINGULAR:
        return _cased(_SINGULAR[lower], word)
    if not lower.endswith("s") or lower.endswith(("ss", "us")):
        return word
    if lower.endswith("ies") and not lower.endswith(_ENDING_IN_IE):
        return _cased(lower[:-3] + "y", word)
    takes_es = lower.endswith(("sses", "xes", "ches", "shes", "oes"))
    return word[:-2] if takes_es and lower not in {"quiches", "brioches", "sloes"} else word[:-1]


def _cased(word: str, like: str) -> str:
    if like.isupper():
        return word.upper()
    return like[0] + word[1:]
