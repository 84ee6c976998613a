"""A question of safety is often told as a story, which the reader may cut into several parts.

Each piece would then get an answer of its own, to half a question, so they are joined again.
"""

from collections.abc import Iterator, Sequence

from ladle.kitchen.foods import Foods
from ladle.kitchen.household import unique
from ladle_agent.reading.floor.cues import Cue
from ladle_agent.reading.floor.terms import read_terms
from ladle_agent.reading.labels import Act, Topic
from ladle_agent.reading.reading import LIKELY, SURE, Context, Part

_ASK_NOTHING = {Act.SAFETY, Act.CHATTER, Act.COMPLAIN}
_NEVER_LOST = {Act.CHECK_FOOD, Act.CARD_HAS, Act.EMERGENCY, Act.FOREIGN, Act.LIFT}
# How sure the reader must be of a second question, on technique.
_MEANT = 0.7
# In words. "Kidney beans?" is a search.
_SHORTEST = 7


def with_whole_stories(parts: Sequence[Part], foods: Foods, *, has_news: bool) -> list[Part]:
    """`has_news` if the message tells something of someone that is to be kept."""
    return [part for run in _questions(parts) for part in _joined(run, foods, has_news=has_news)]


def may_be_a_story(text: str, parts: Sequence[Part], context: Context, foods: Foods) -> bool:
    """True of "the curry sat out all night, ok?" and, after advice, of "only the rice, then"."""
    if not any(part.act in {Act.FIND, Act.MORE} for part in parts):
        return False
    is_asked = len(text.split()) >= _SHORTEST and ("?" in text or _says(text, foods, Cue.FINE))
    if context.topic in {Topic.ADVICE, Topic.CHECK}:
        now, before = ({each.food for each in foods.find(said)} for said in (text, context.earlier))
        is_asked |= now <= before and (bool(now) or all(p.act is not Act.MORE for p in parts))
    return is_asked and not _says(text, foods, Cue.WANT, Cue.RECIPE, Cue.ASKS, Cue.MORE)


def _says(text: str, foods: Foods, *cues: Cue) -> bool:
    return any(term.has(*cues) for term in read_terms(text, foods))


def _questions(parts: Sequence[Part]) -> Iterator[Sequence[Part]]:
    """Runs of parts, each up to a question mark."""
    start = 0
    for end, part in enumerate(parts, 1):
        if "?" in part.text or end == len(parts):
            yield parts[start:end]
            start = end


def _joined(run: Sequence[Part], foods: Foods, *, has_news: bool) -> list[Part]:
    asked = next((at for at, part in enumerate(run) if part.act is Act.SAFETY), None)
    if asked is None:
        return [*run]
    places = [
        at
        for at, part in enumerate(run)
        if not _stands_alone(part, run[asked], foods, is_after=at > asked, has_news=has_news)
    ]
    pieces = [run[at] for at in places]
    story = run[asked].model_copy(
        update={
            "text": " ".join(piece.text for piece in pieces),
            "about": tuple(unique(name for piece in pieces for name in piece.about)),
            "people": tuple(unique(name for piece in pieces for name in piece.people)),
        }
    )
    return [
        story if at == asked else part
        for at, part in enumerate(run)
        if at == asked or at not in places
    ]


def _stands_alone(part: Part, story: Part, foods: Foods, *, is_after: bool, has_news: bool) -> bool:
    if part.act is Act.TELL:
        return has_news
    if part.act is Act.TECHNIQUE:
        asks = is_after or _says(part.text, foods, Cue.ASKS)
        return asks and bool(part.about) and part.confidence >= _MEANT
    if part.act is Act.FIND:
        # "The loaf is mouldy, can the rest go in a sandwich?" asks for no sandwich recipe.
        asks_if_safe = "?" in story.text + part.text or _says(
            story.text, foods, Cue.FINE, Cue.AUXILIARY
        )
        return _says(part.text, foods, Cue.WANT, Cue.RECIPE, Cue.ASKS) or not asks_if_safe
    is_meant = part.confidence >= (SURE if part.is_bare else LIKELY)
    return part.act in _NEVER_LOST or (part.act not in _ASK_NOTHING and is_meant)
