"""Putting recipes in order.

Relevance, from the query or else the foods on hand, decides which recipes are matches. Tastes, meal
and cuisine then only change the order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ladle.kitchen.restrictions import avoidance
from ladle.kitchen.screen import forbidden_for
from ladle_mcp.search.entries import Field
from ladle_mcp.search.index import Mask, Scores
from ladle_mcp.search.matching import FoodMatch, Matcher
from ladle_mcp.search.query import Query
from ladle_mcp.search.request import Search

# A match has at least this share of the best recipe's relevance.
_MATCH = 0.6
_MATCH_BY_FOODS = 0.5
_SUITS_THE_MEAL = 0.5

_MEANING = 0.9
_WHOLE_TITLE = 0.2
_LEAST_WORDS = 0.2
_LEAST_COSINE = 0.3
_LEAST_COSINE_ALONE = 0.42
_COMPARED = 1000

_ON_HAND = 0.35
_MEAL = 0.5
_MEALS_FIRST = 0.06
_CUISINE = 0.6
_DIET = 0.4
_LIKES = 0.12
_USE_FIRST = 0.3
_QUICK = 0.2
_APPEAL = 0.02
_APPEAL_WHEN_BROWSING = 0.15


@dataclass(frozen=True)
class Wishes:
    """A search's texts, already read."""

    query: Query
    meal_type: Query
    cuisine: Query
    diets: Query
    likes: Sequence[Query]


@dataclass(frozen=True)
class Tier:
    """Recipe ids, best first, by the verdict that the index expects."""

    clear: Iterator[str]
    check: Iterator[str]


@dataclass(frozen=True)
class Ranking:
    matches: Tier
    nearest: Tier
    left_out: list[str]


def rank(matcher: Matcher, search: Search, wishes: Wishes, vector: Scores | None) -> Ranking:
    index = matcher.index
    forbidden = forbidden_for(search.table(), matcher.foods).tags
    excluded = index.having_any(Field.HOLDS.terms(forbidden))
    check = index.having_any(Field.MAY_HOLD.terms(forbidden))
    disliked = [
        avoidance(name, matcher.foods) for name in (*search.without, *wishes.query.unwanted)
    ]
    eligible = index.present()
    eligible &= ~index.having_any(Field.HOLDS.terms(tag for each in disliked for tag in each.tags))
    if search.max_minutes:
        eligible &= index.column("minutes") <= search.max_minutes

    relevance, scores, share = _score(matcher, search, wishes, vector, eligible & ~excluded)
    scores += _leanings(matcher, search, wishes)
    relevance *= eligible
    wanted = (relevance > 0) & ~index.having_ids(search.exclude_ids)
    fitting = wanted & ~excluded
    matches = relevance >= share * (relevance * ~excluded).max(initial=0)
    unrestricted = _in_order(scores, wanted & (relevance >= share * relevance.max(initial=0)))
    page = [row for _, row in zip(range(search.end), unrestricted, strict=False)][search.offset :]

    def tier(rows: Mask) -> Tier:
        clear, doubtful = (_in_order(scores, rows & part) for part in (~check, check))
        return Tier(map(index.ids.__getitem__, clear), map(index.ids.__getitem__, doubtful))

    left_out = [index.ids[row] for row in page if excluded[row]]
    return Ranking(tier(fitting & matches), tier(fitting & ~matches), left_out)


def _score(
    matcher: Matcher, search: Search, wishes: Wishes, vector: Scores | None, fitting: Mask
) -> tuple[Scores, Scores, float]:
    """Each recipe's relevance and score, and the share of the best relevance that makes a match."""
    query, appeal = wishes.query, matcher.index.column("appeal")
    meal = (query.meal if query.names_only_a_meal else None) or wishes.meal_type.meal
    suits = matcher.suits(meal or "dinner")
    have = list(dict.fromkeys(map(matcher.foods.canonical, search.have)))
    on_hand = matcher.foods_used(have)

    if query.concepts and not query.names_only_a_meal:
        relevance = _by_query(matcher, query, vector)
        if relevance.any() or not have:
            scores = relevance + suits * (_MEAL if meal else _MEALS_FIRST) + appeal * _APPEAL
            if have:
                scores += _ON_HAND * _by_foods(on_hand, len(have), suits)
            return relevance, scores, _MATCH

    if not all(food and food.staple for food in map(matcher.foods.get, have)):
        relevance = _narrowed(on_hand.used, suits, fitting) if meal else on_hand.used
        return relevance, _by_foods(on_hand, len(have), suits) + appeal * _APPEAL, _MATCH_BY_FOODS

    # Another word for the meal, such as "baking", must not be held to dinners.
    if wishes.meal_type.concepts and not meal:
        suits = np.maximum(suits * _SUITS_THE_MEAL, matcher.words(wishes.meal_type.concepts).share)
    relevance = _narrowed(np.ones_like(suits), suits, fitting)
    return relevance, suits * _MEAL + appeal * _APPEAL_WHEN_BROWSING, _MATCH


def _narrowed(relevance: Scores, suits: Scores, fitting: Mask) -> Scores:
    """Keep to the meal asked for, unless that leaves nothing."""
    for kept in (suits >= _SUITS_THE_MEAL, suits > 0):
        if (narrowed := relevance * kept)[fitting].any():
            return narrowed
    return relevance.copy()


def _by_query(matcher: Matcher, query: Query, vector: Scores | None) -> Scores:
    words = matcher.words(query.concepts)
    whole_title = np.minimum(words.words_in_title / matcher.index.column("title_words"), 1)
    # Until a recipe is embedded, its words stand in for its meaning.
    cosine = words.share / 2
    if vector is not None and matcher.index.size:
        by_words = np.argpartition(-words.share, min(_COMPARED, len(cosine) - 1))[:_COMPARED]
        rows = np.union1d(by_words, matcher.index.vectors.shortlist(vector))
        measured = matcher.index.vectors.cosines(vector, rows)
        cosine[rows] = np.where(measured == 0, cosine[rows], measured)
    by_words_alone = words.share >= _LEAST_WORDS
    least = _LEAST_COSINE if words.words_in_title.any() else _LEAST_COSINE_ALONE
    relevance = words.share * (1 + _WHOLE_TITLE * whole_title) + _MEANING * np.maximum(cosine, 0)
    return np.asarray(relevance * (by_words_alone | (cosine >= least)), np.float32)


def _by_foods(on_hand: FoodMatch, named: int, suits: Scores) -> Scores:
    """Of a few foods, each one used outweighs any shopping. Of a fridgeful, shopping matters."""
    weight = max(1, named / 5)
    shopping = on_hand.missing / (on_hand.missing + 5)
    in_title = np.minimum(on_hand.in_title, 2) / 10
    score = on_hand.used + weight * (0.7 * suits + in_title - shopping)
    return np.asarray(score / min(named, 5 + weight), np.float32)


def _leanings(matcher: Matcher, search: Search, wishes: Wishes) -> Scores:
    index = matcher.index
    lean = np.zeros(index.size, np.float32)
    other_meal = Query() if wishes.meal_type.meal else wishes.meal_type
    for wish, weight in ((wishes.cuisine, _CUISINE), (other_meal, _MEAL), (wishes.diets, _DIET)):
        for concept in wish.concepts:
            lean += weight / len(wish.concepts) * matcher.words([concept]).share
    if asked := (*wishes.query.diets, *wishes.cuisine.diets, *wishes.meal_type.diets):
        unfit = forbidden_for(Search(diets=asked).table(), matcher.foods).tags
        lean += np.float32(2 * _DIET) * ~index.having_any(Field.HOLDS.terms(unfit))
    if wishes.likes:
        liked = sum(matcher.words(like.concepts).share for like in wishes.likes)
        lean += _LIKES * np.minimum(liked, 1.5)
    for position, name in enumerate(search.use_first):
        lean += np.float32(_USE_FIRST / (1 + position / 2)) * matcher.uses(name)
    if wishes.query.quick:
        lean += _QUICK * (20 / (20 + index.column("minutes")) + 3 / (3 + index.column("needs")))
    return lean


def _in_order(scores: Scores, mask: Mask) -> Iterator[int]:
    """Rows from the best down. Most searches stop early, so only the top is sorted at a time."""
    rows: NDArray[np.intp] = np.flatnonzero(mask)
    batch = 64
    while len(rows):
        values = scores[rows]
        rest = max(len(rows) - batch, 0)
        top = values >= np.partition(values, rest)[rest]
        yield from rows[top][np.argsort(-values[top], kind="stable")].tolist()
        rows, batch = rows[~top], batch * 4
