"""What a model saw, and how that becomes the list that a cook is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ladle.api.photos import Detection, Seen

_LEAST_WORTH_OFFERING = 0.05
_MAX_MAYBES = 8


@dataclass(frozen=True)
class Sighting:
    """A name may come more than once."""

    seen: Sequence[Seen] = ()
    crowded: bool = False


def summarise(sightings: Sequence[Sighting], min_confidence: float) -> Detection:
    ranked = _best_of_each(seen for sighting in sightings for seen in sighting.seen)
    doubts = [seen for seen in ranked if _LEAST_WORTH_OFFERING <= seen.confidence < min_confidence]
    return Detection(
        ingredients=[seen for seen in ranked if seen.confidence >= min_confidence],
        maybe=doubts[:_MAX_MAYBES],
        crowded=any(sighting.crowded for sighting in sightings),
    )


def _best_of_each(everything: Iterable[Seen]) -> list[Seen]:
    best: dict[str, float] = {}
    for seen in sorted(everything, key=lambda seen: -seen.confidence):
        best.setdefault(seen.name, round(seen.confidence, 2))
    return [Seen(name=name, confidence=confidence) for name, confidence in best.items()]
