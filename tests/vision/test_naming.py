"""The rules around the models, on made-up vectors."""

from pathlib import Path

import numpy as np
import pytest
import yaml

import ladle_mcp.vision
from ladle.api.photos import Seen
from ladle_eval.score_photos import Result, missed_targets, score
from ladle_mcp.vision.naming import Namer
from ladle_mcp.vision.things import is_crowded, pick_things
from ladle_mcp.vision.vocabulary import load_vocabulary


@pytest.fixture(scope="module")
def vocabulary(foods):
    return load_vocabulary(foods)


@pytest.fixture(scope="module")
def namer(vocabulary):
    """Each food has an axis of its own, and all else shares the last."""
    axes = np.eye(len(vocabulary.entries) + 1)
    embeddings = dict.fromkeys(vocabulary.prompts, axes[-1])
    for axis, entry in zip(axes, vocabulary.entries, strict=False):
        embeddings |= dict.fromkeys(entry.prompts, axis)
    return Namer(vocabulary, embeddings)


def test_the_vocabulary_is_large_and_its_data_names_only_its_foods(vocabulary):
    data = Path(ladle_mcp.vision.__file__).parent / "data"
    prompts, priors = (
        yaml.safe_load((data / f"{n}.yaml").read_bytes()) for n in ("prompts", "priors")
    )
    named = {
        *prompts["looks"],
        *prompts["unlike_their_family"],
        *priors["everyday"],
        *priors["rare"],
    }
    known = {entry.name for entry in vocabulary.entries}
    assert len(known) >= 400
    assert named - known == set()


@pytest.mark.parametrize(
    ("looks_like", "name"),
    [
        (["feta"], "feta"),
        (["feta", "mozzarella"], "cheese"),
        (["quince", "lemon"], "lemon"),
        (["watermelon", "cantaloupe"], "watermelon"),
    ],
)
def test_a_doubt_goes_to_the_family_or_the_commoner_food(vocabulary, namer, looks_like, name):
    view = np.array([0.15 * (entry.name in looks_like) for entry in vocabulary.entries] + [0])
    assert namer.name(view)[0].name == name


def test_a_food_and_its_kind_are_listed_once(namer):
    seen = {"smoked salmon": 0.6, "salmon": 0.9, "onion": 0.8, "spring onion": 0.7}
    kept = namer.without_relatives([Seen(name=n, confidence=c) for n, c in seen.items()])
    assert [each.name for each in kept] == ["salmon", "onion", "spring onion"]


@pytest.mark.parametrize("sureness", [1, 0.05], ids=["a tidy scene", "a packed scene"])
def test_each_thing_is_picked_once(sureness):
    boxes, chances, looks = zip(
        ((0.2, 0.2, 0.2, 0.2), 0.5, 0),  # a tomato
        ((0.21, 0.2, 0.2, 0.2), 0.4, 1),  # the same again
        ((0.6, 0.2, 0.2, 0.2), 0.4, 0),  # another tomato
        ((0.6, 0.7, 0.3, 0.3), 0.3, 2),  # a carton
        ((0.6, 0.7, 0.1, 0.1), 0.2, 3),  # its label
        ((0.5, 0.5, 0.95, 0.95), 0.2, 4),  # the table
        ((0.1, 0.8, 0.1, 0.1), 0.01, 5),  # a shadow
        strict=True,
    )
    things = pick_things(np.array(boxes), np.array(chances) * sureness, np.eye(6)[list(looks)])
    assert np.allclose([thing.box.centre for thing in things], [(0.2, 0.2), (0.6, 0.7)])


def test_many_small_things_are_a_crowd():
    boxes = np.array([(0.1 * place, 0.5, 0.08, 0.1) for place in range(1, 10)])
    things = pick_things(boxes, np.full(9, 0.3), np.eye(9))
    assert is_crowded(things)
    assert not is_crowded(things[:4])


def test_the_scorer_counts_and_never_passes_on_nothing(foods):
    results = [
        Result("shop-01.jpg", "single", ["beet|beetroot"], ["beetroot", "turnip"]),
        Result("shop-02.jpg", "single", ["lime"], []),
        Result("fridge-01.jpg", "multi", ["cheese", "egg", "ham"], ["feta", "milk"]),
    ]
    scores = score(results, foods.is_a)
    assert scores["one food: first name right"] == scores["fridges: precision"] == (1, 2)
    assert scores["fridges: recall"] == (1, 3)
    assert set(scores) - set(missed_targets(scores)) == {
        "one food: names in the list",
        "fridges: recall",
    }
