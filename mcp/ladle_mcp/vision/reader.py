"""Reads one photo with the local models: finds the things in it, then names each."""

import io

import numpy as np
from PIL import Image

from ladle.api.photos import Seen
from ladle_mcp.vision.cache import Vectors
from ladle_mcp.vision.models import Models
from ladle_mcp.vision.naming import Namer
from ladle_mcp.vision.sightings import Sighting
from ladle_mcp.vision.things import MIDDLE, WHOLE, Thing, is_crowded

MAX_CROPS = 16
_CLEARLY_NAMED = 0.7
# With a subject this sure, the things behind it are not worth the wait.
_PLAIN_SUBJECT = 0.9


class PhotoReader:
    def __init__(self, models: Models, namer: Namer) -> None:
        self._models = models
        self._namer = namer

    def read(self, photo: bytes, max_crops: int = MAX_CROPS) -> Sighting:
        """Blocks. Takes a photo from `prepare_photos`."""
        image = Image.open(io.BytesIO(photo))
        whole = self._models.embed(image, WHOLE)
        if not self._namer.shows_food(whole):
            return Sighting()
        found = self._models.find_things(image)
        things = found[:max_crops]
        views = {
            thing: self._models.embed(image, thing.box) for thing in things if thing.stands_out
        }
        subject = [] if self._are_several_foods(views) else self._subject(image, whole, views)
        doubt = 1 - subject[0].confidence if subject else 1
        if doubt > 1 - _PLAIN_SUBJECT:
            background = [thing for thing in things if thing not in views]
            views |= {thing: self._models.embed(image, thing.box) for thing in background}

        # The subject was judged from several views, so its chance is raised. Of many crops a few
        # will be wrong, so theirs are lowered, and further for what is only in the background.
        seen = [Seen(name=best.name, confidence=best.confidence**0.5) for best in subject[:1]]
        seen += subject[1:]
        for thing, view in views.items():
            weight = 1 if thing.stands_out else doubt
            seen += [
                Seen(name=each.name, confidence=weight * each.confidence**1.5)
                for each in self._namer.name(view)
            ]
        crowded = is_crowded(list(views)) or (len(found) > max_crops and len(views) == max_crops)
        return Sighting(self._namer.without_relatives(seen), crowded)

    def _are_several_foods(self, views: dict[Thing, Vectors]) -> bool:
        best = [self._namer.name(view)[0] for view in views.values()]
        clear = [seen for seen in best if seen.confidence >= _CLEARLY_NAMED]
        return len(self._namer.without_relatives(clear)) > 1

    def _subject(
        self, image: Image.Image, whole: Vectors, views: dict[Thing, Vectors]
    ) -> list[Seen]:
        """What the camera was pointed at: the one thing in the middle, or else a heap."""
        main = next((view for thing, view in views.items() if thing.is_central), None)
        closer = self._models.embed(image, MIDDLE) if main is None else 2 * main
        return self._namer.name((whole + closer) / np.linalg.norm(whole + closer))
