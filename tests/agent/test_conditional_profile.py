"""`ETag` and `If-Match` on the profile."""

from concurrent.futures import ThreadPoolExecutor

import pytest

MIA = {"name": "Mia", "allergens": ["peanut"], "diet": None, "avoid": []}


@pytest.fixture
def path(user):
    return f"/users/{user}/profile"


def put(ladle, path, people, *tags):
    return ladle.api.put(path, json={"people": people}, headers=[("If-Match", tag) for tag in tags])


def test_a_stale_profile_cannot_lift_an_allergy_told_since(ladle, user, path):
    stale = put(ladle, path, [MIA]).headers["ETag"]
    ladle.chat(user, "Mia is allergic to sesame")

    refused = put(ladle, path, [MIA], stale)

    assert refused.status_code == 412
    assert (refused.json()["error"], refused.json()["retryable"]) == ("changed", False)
    assert ladle.get(path)["people"][0]["allergens"] == ["peanut", "sesame"]
    assert put(ladle, path, [MIA]).json() == ladle.get(path) == {"people": [MIA]}


def test_a_put_gives_the_tag_that_a_get_then_would(ladle, path):
    empty = ladle.api.get(path).headers["ETag"]

    saved = put(ladle, path, [{"name": " Zoë ", "allergens": ["Tree nut"]}], empty)

    assert saved.headers["ETag"] == ladle.api.get(path).headers["ETag"] != empty


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["*"], 200),
        (['"other", "{}"'], 200),
        (['"other"', '"{}"'], 200),
        (['W/"{}"'], 412),
        (["{}"], 412),
        (['"*"'], 412),
        ([""], 412),
    ],
)
def test_only_a_strong_tag_or_a_star_matches(ladle, path, lines, status):
    version = put(ladle, path, [MIA]).headers["ETag"].strip('"')

    assert put(ladle, path, [], *(line.format(version) for line in lines)).status_code == status
    assert ladle.get(path)["people"] == ([] if status == 200 else [MIA])


def test_of_writers_who_read_the_same_profile_one_wins(ladle, path):
    tag = put(ladle, path, [MIA]).headers["ETag"]

    with ThreadPoolExecutor(12) as threads:
        replies = [*threads.map(lambda n: put(ladle, path, [{"name": f"P{n}"}], tag), range(12))]

    assert sorted(reply.status_code for reply in replies) == [200] + [412] * 11
    assert ladle.get(path) in [reply.json() for reply in replies]
