"""The household page."""

import httpx
import pytest

from ladle.api.chat import ChatRequest
from ladle.kitchen.people import Person

MAYA = {"name": "Maya", "allergens": ["peanut", "egg"]}


def test_a_person_is_added_and_removed(open_page, cook):
    screen = open_page("household")
    assert "Nobody is here yet" in screen.text

    screen.tap("Add a person").set("pills", "Allergies", ["tree_nut"]).tap("Save")
    assert "Give this person a name" in screen.text
    assert "Maya no tree nut" in screen.fill("Name", "Maya").tap("Save").text

    screen.tap("Edit").tap("Yes, remove this person")
    assert cook.profile().people == []


def test_saving_keeps_what_was_told_since_the_form_was_drawn(open_page, ladle, user, cook):
    ladle.seat(user, MAYA)
    screen = open_page("household").tap("Edit")

    ladle.chat(user, "Maya is allergic to sesame and kiwi")
    ladle.chat(user, "Sam is allergic to fish")
    screen.fill("Name", "May").set("pills", "Allergies", ["peanut", "milk"]).tap("Save")

    assert cook.profile().people == [
        Person(name="May", allergens=("peanut", "milk", "sesame"), avoid=("kiwi",)),
        Person(name="Sam", allergens=("fish",)),
    ]


@pytest.mark.parametrize("button", ["Save", "Yes, remove this person"])
def test_an_allergy_told_just_before_the_write_is_kept(
    open_page, ladle, user, cook, monkeypatch, button
):
    ladle.seat(user, MAYA)
    screen = open_page("household").tap("Edit").set("pills", "Allergies", ["peanut"])
    send, untold = httpx.Client.send, ["Maya is allergic to sesame"]

    def overtaken(self, request, **options):
        if request.method == "PUT" and untold:
            ladle.chat(user, untold.pop())
        return send(self, request, **options)

    monkeypatch.setattr(httpx.Client, "send", overtaken)
    screen.tap(button)

    kept = ("peanut", "sesame") if button == "Save" else ("peanut", "egg", "sesame")
    assert cook.profile().people == [Person(name="Maya", allergens=kept)]


def test_adding_a_known_name_takes_nothing_from_them(open_page, ladle, user, cook):
    ladle.seat(user, MAYA)

    screen = open_page("household").tap("Add a person").fill("Name", "maya")
    screen.set("pills", "Allergies", ["soy"]).tap("Save")

    assert [set(person.allergens) for person in cook.profile().people] == [{"peanut", "egg", "soy"}]


def test_someone_who_has_changed_is_not_removed_unseen(open_page, ladle, user, cook):
    ladle.seat(user, {"name": "Maya"})
    screen = open_page("household").tap("Edit")
    ladle.chat(user, "Maya is allergic to sesame")

    assert "has changed" in screen.tap("Yes, remove this person").text
    assert cook.profile().people[0].allergens == ("sesame",)


def test_a_memory_is_forgotten(open_page, client, user, cook):
    client.chat(ChatRequest(user_id=user, message="I don't like fennel"))
    screen = open_page("household")
    assert "fennel" in screen.text

    assert "fennel" not in screen.tap("Forget").text
    assert cook.memories().memories == []


def test_the_time_zone_is_set_and_everything_erased(open_page, ladle, user, cook):
    ladle.seat(user, MAYA)
    screen = open_page("household").set("selectbox", "Time zone", "Asia/Tokyo").tap("Set")
    assert cook.settings().timezone == "Asia/Tokyo"

    assert "Maya" not in screen.tap("Yes, erase my data").text
    assert cook.settings().timezone is None
