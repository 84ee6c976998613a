"""The pantry: what is in the kitchen, soonest to expire first."""

from datetime import date
from functools import partial

import streamlit as st

from ladle.api.chat import ChatRequest
from ladle.api.week import NewItem, Pantry, PantryItem
from ladle_app.feedback import change
from ladle_app.groceries import show_adding
from ladle_app.look.drawing import draw, literal
from ladle_app.paging import page_of
from ladle_app.parts import acting_button, show_part
from ladle_app.portions import show_portions
from ladle_app.visit import Conversation, Visit


def show(visit: Visit) -> None:
    pantry = visit.user.pantry()
    items = pantry.items
    with st.container(horizontal=True, vertical_alignment="center"):
        draw("heading", "Pantry")
        if items and st.button("What can I cook?", icon=":material/skillet:"):
            visit.conversation = Conversation(queued=ChatRequest(message="What can I cook?"))
            visit.go("chat")
    show_adding(visit)
    show_portions(visit.user)
    if not items:
        advice = "Type what you have above, or send a photo in chat and add what it finds."
        draw("empty", "kitchen", "The pantry is empty", advice)
        return
    show_part(partial(_show_rows, visit), visit.user.pantry, pantry)


def _show_rows(visit: Visit, pantry: Pantry) -> None:
    items = pantry.items
    if not items:
        # The last one has just gone, which changes the rest of the page.
        st.rerun()
    rows = st.container(key="panel-rows")
    for item in page_of(items, key="pantry", size=50):
        with rows:
            if visit.scratch.get("editing") == item.id:
                _show_form(visit, item)
            else:
                _show_item(visit, item, pantry.today)


def _show_item(visit: Visit, item: PantryItem, today: date | None) -> None:
    name = literal(item.name)
    # With a key, the browser moves a row up when one above it goes, and need not make it again.
    row = st.container(
        key=f"item-{item.id}",
        horizontal=True,
        wrap=False,
        vertical_alignment="center",
        gap="xsmall",
    )
    with row:
        draw("pantry_item", item, today)
        if item.guessed_expires and st.button(
            f"Keep the guessed date for {name}",
            icon=":material/event_available:",
            type="tertiary",
            key=f"icon-date-{item.id}",
        ):
            with change(f"Kept that date for {item.name}."):
                dated = NewItem(name=item.name, amount=item.amount, expires=item.guessed_expires)
                visit.user.edit_pantry_item(item.id, dated)
        st.button(
            f"Edit {name}",
            icon=":material/edit:",
            type="tertiary",
            key=f"icon-edit-{item.id}",
            on_click=visit.scratch.update,
            kwargs={"editing": item.id},
        )
        acting_button(
            f"Remove {name}",
            partial(visit.user.remove_pantry_item, item.id),
            f"Removed {item.name}.",
            icon=":material/close:",
            type="tertiary",
            key=f"icon-remove-{item.id}",
        )


def _show_form(visit: Visit, item: PantryItem) -> None:
    with st.form(f"edit-{item.id}"):
        with st.grid(3, min_column_width=140):
            name = st.text_input("Food", item.name)
            amount = st.text_input("Amount", item.amount or "", placeholder="Such as 700 g")
            expires = st.text_input(
                "Use by", str(item.expires or ""), placeholder="Such as Friday or 3 March"
            )
        with st.container(horizontal=True):
            saved = st.form_submit_button("Save", type="primary")
            st.form_submit_button("Cancel", on_click=visit.scratch.clear)
        if saved:
            with change():
                edited = NewItem(name=name, amount=amount, expires=expires)
                visit.user.edit_pantry_item(item.id, edited)
                visit.scratch.clear()
