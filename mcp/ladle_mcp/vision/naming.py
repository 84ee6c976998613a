"""From the embedding of a view to the names of foods."""

from collections.abc import Mapping, Sequence

import numpy as np

from ladle.api.photos import Seen
from ladle_mcp.vision.cache import Vectors
from ladle_mcp.vision.vocabulary import Vocabulary

# The model's own scale from cosines to logits.
_SHARPNESS = 112.7
_SURE_OF_THE_KIND = 0.8
_RIVALS = 3


class Namer:
    def __init__(self, vocabulary: Vocabulary, embeddings: Mapping[str, Vectors]) -> None:
        def vectors(prompts: list[str]) -> Vectors:
            return np.array([embeddings[prompt] for prompt in prompts])

        entries = vocabulary.entries
        self._names = [entry.name for entry in entries]
        self._prompts = np.concatenate([_steadied(vectors(entry.prompts)) for entry in entries])
        self._first_prompts = np.cumsum([0] + [len(entry.prompts) for entry in entries[:-1]])
        self._priors = np.array([entry.prior for entry in entries])
        # A row for each food, which marks that food and every kind of it.
        self._kinds = np.eye(len(entries), dtype=bool)
        for kind, entry in enumerate(entries):
            self._kinds[[self._names.index(family) for family in entry.families], kind] = True
        self._clutter = vectors(vocabulary.clutter)
        self._food_scenes = vectors(vocabulary.food_scenes)
        self._other_scenes = vectors(vocabulary.other_scenes)

    def shows_food(self, photo: Vectors) -> bool:
        food = max(_odds(self._food_scenes, photo).max(), self._food_odds(photo).max())
        return bool(food > _odds(self._other_scenes, photo).max())

    def name(self, view: Vectors) -> list[Seen]:
        """The likeliest name for the one thing in a view, and then its rivals."""
        odds = self._food_odds(view)
        chances = odds / (odds.sum() + _odds(self._clutter, view).sum())
        names = []
        for _ in range(1 + _RIVALS):
            with_kinds = self._kinds @ chances
            family = with_kinds.argmax()
            # "Cheese" is better than a doubtful "gouda".
            sure = self._kinds[family] & (with_kinds >= _SURE_OF_THE_KIND * with_kinds[family])
            food = min(np.flatnonzero(sure), key=lambda index: self._kinds[index].sum())
            names.append(Seen(name=self._names[food], confidence=with_kinds[food]))
            chances = chances * ~self._kinds[family]
        return names

    def without_relatives(self, everything: Sequence[Seen]) -> list[Seen]:
        """Of "salmon" and "smoked salmon", only the likelier: they are most often one thing."""
        kept: list[Seen] = []
        taken = np.zeros(len(self._names), bool)
        for seen in sorted(everything, key=lambda seen: -seen.confidence):
            food = self._names.index(seen.name)
            if not taken[food]:
                kept.append(seen)
                taken |= self._kinds[food] | self._kinds[:, food]
        return kept

    def _food_odds(self, view: Vectors) -> Vectors:
        best = np.maximum.reduceat(_odds(self._prompts, view), self._first_prompts)
        return np.asarray(best * self._priors)


def _steadied(prompts: Vectors) -> Vectors:
    """Moves each of a food's prompts halfway to their mean, so that its wording counts less."""
    moved = prompts + prompts.mean(axis=0)
    return np.asarray(moved / np.linalg.norm(moved, axis=1, keepdims=True))


def _odds(prompts: Vectors, view: Vectors) -> Vectors:
    return np.asarray(np.exp(_SHARPNESS * (prompts @ view).astype(float)))
