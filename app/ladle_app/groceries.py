"""The one-line form that adds things to the pantry or the shopping list."""

from collections.abc import Callable

import streamlit as st

from ladle.api.week import NewItems
from ladle_app.feedback import change


def show_adding(add: Callable[[NewItems], object], *, label: str, example: str) -> None:
    # A new key empties the field, which happens only once its words have been accepted.
    key = f"typed-{st.session_state.setdefault('additions', 0)}"
    with st.form("adding", border=False):
        with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
            text = st.text_input(label, placeholder=example, key=key)
            submitted = st.form_submit_button("Add", type="primary")
        if submitted and text.strip():
            with change():
                add(NewItems(text=text))
                st.session_state.additions += 1
